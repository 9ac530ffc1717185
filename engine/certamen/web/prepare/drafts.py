"""The scenarios that pages have open. The file is the only store, so each change is saved."""

import threading
from math import dist
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

import certamen
from certamen.core import limits
from certamen.core.errors import BadInput
from certamen.report.saving import FileKind
from certamen.scenario.files.document import insist_on_the_limits, read_text, within_the_limit
from certamen.scenario.files.rewriting import rewritten
from certamen.scenario.loading import Scenario
from certamen.web.calls import Stale
from certamen.web.folder import MAPS, SCENARIOS, Folder
from certamen.web.maps import Pictures
from certamen.web.prepare import forms, outline
from certamen.web.prepare.draft import Draft, version_of
from certamen.web.prepare.edits import AnyEdit, Place, Remove, RenameSide, UseMap, squad_at
from certamen.web.prepare.places import Data, Where

Edits = Annotated[list[AnyEdit], Meta(max_length=limits.EDITS)]

_SCENARIO = FileKind("the scenario", forced=True)
_DRAFTS_KEPT = 8
_MAY_LEAVE_ERRORS = (Remove, RenameSide, UseMap)
"""Other lines may name what these take away. They are then shown as errors, to be mended."""
_A_SHIFT = 0.25


class Drafts:
    def __init__(self, folder: Folder, pictures: Pictures) -> None:
        self.folder = folder
        self.pictures = pictures
        self._lock = threading.RLock()
        self._latest: dict[Path, Draft] = {}

    def open(self, file: str, seen: str = "", scene: int = 0) -> dict[str, Any] | None:
        """None if the page has the version on disk already."""
        path = self.folder.file(file, SCENARIOS)
        with self._lock:
            if version_of(text := read_text(path)) == seen:
                return None
            return self._shown(self._keep(Draft.of(text, path, self.folder.root)), scene)

    def save(self, file: str, version: str, text: str, scene: int = 0) -> dict[str, Any]:
        """Text as it was typed, errors and all."""
        with self._lock:
            before, text = self._as_seen(file, version, scene), within_the_limit(text)
            if "\r\n" in before.text:  # A browser's box of text has only bare line ends.
                text = text.replace("\r\n", "\n").replace("\n", "\r\n")
            return self._saved(before, Draft.of(text, before.path, self.folder.root), scene)

    def save_copy(self, file: str, text: str) -> str:
        """Beside a file that has changed under the page. Returns the copy's name."""
        path = self.folder.inside(self.folder.root / file)
        suffix = path.suffix.lower() if path.suffix.lower() in SCENARIOS else SCENARIOS[0]
        copy = self.folder.free(f"{path.stem}-mine", suffix, path.parent)
        return self.folder.name(_SCENARIO.save(copy, within_the_limit(text)))

    def edit(self, file: str, version: str, edits: Edits, scene: int = 0) -> dict[str, Any]:
        """All of them, or none. Those that would bring an error into the file are refused."""
        with self._lock:
            before = self._as_seen(file, version, scene)
            after = self._edited(before, edits)
            if pins := [p for e in edits if isinstance(e, Place) for p in _pins(before, after, e)]:
                pinned = self._edited(after, pins)
                after = after if pinned.problems else pinned
            known = {problem.message for problem in before.problems}
            faults = [problem.message for problem in after.problems if problem.message not in known]
            if faults and not all(isinstance(edit, _MAY_LEAVE_ERRORS) for edit in edits):
                raise BadInput(*faults)
            return self._saved(before, after, scene)

    def _edited(self, draft: Draft, edits: list[Any]) -> Draft:
        if not isinstance(draft.data, dict):
            raise BadInput("mend the errors in the scenario's text first")
        data = Data(draft.data, draft.scenario.library if draft.scenario else None)
        try:
            for edit in edits:
                edit.apply(data, draft.scenario)
                insist_on_the_limits(data.top)
        except ValueError as error:
            raise BadInput(str(error)) from None
        except (LookupError, TypeError, AttributeError, OverflowError):
            raise BadInput("that change does not fit the scenario; make it in the text") from None
        text = rewritten(draft.text, data.top, draft.path.suffix.lower())
        return Draft.of(text, draft.path, self.folder.root)

    def _as_seen(self, file: str, version: str, scene: int) -> Draft:
        draft = self.current(file)
        if version_of(draft.text) != version:
            raise Stale(self._shown(draft, scene))
        return draft

    def _saved(self, before: Draft, after: Draft, scene: int) -> dict[str, Any]:
        if after.text != before.text:
            with _SCENARIO.open(after.path) as file:
                file.write(within_the_limit(after.text))
                # Checking the new text takes time, in which another program may have written.
                self._as_seen(self.folder.name(before.path), version_of(before.text), scene)
        return self._shown(self._keep(after), scene)

    def current(self, file: str) -> Draft:
        path = self.folder.file(file, SCENARIOS)
        with self._lock:
            text, latest = read_text(path), self._latest.get(path)
            if latest and latest.text == text:
                return latest
            return self._keep(Draft.of(text, path, self.folder.root))

    def _keep(self, draft: Draft) -> Draft:
        self._latest.pop(draft.path, None)
        self._latest = dict([*self._latest.items(), (draft.path, draft)][-_DRAFTS_KEPT:])
        return draft

    def _shown(self, draft: Draft, scene: int) -> dict[str, Any]:
        return {
            "text": draft.text,
            "version": version_of(draft.text),
            "problems": outline.in_place(draft.problems, draft.path, self.folder),
            "is_ready": bool(draft.scenario) and not draft.lacks_a_side,
            "outline": draft.scenario and outline.outline(draft, scene, self.pictures),
        }

    # What is asked of a scenario as it stands

    def _drawn(self, file: str) -> Scenario:
        draft = self.current(file)
        if draft.scenario is None:
            raise BadInput(*draft.problems)
        return draft.scenario

    def scenario(self, file: str) -> Scenario:
        """Ready to play."""
        if self.current(file).lacks_a_side:
            raise BadInput("a fight needs two sides with someone on each")
        return self._drawn(file)

    def remarks(self, file: str) -> list[dict[str, Any]]:
        scenario = self.scenario(file)
        return outline.in_place(certamen.remarks(scenario), Path(scenario.source.file), self.folder)

    def sheet(self, file: str, where: Where) -> dict[str, Any]:
        scenario = self._drawn(file)
        return forms.sheet(scenario, squad_at(scenario, where))

    def library(self, file: str) -> list[dict[str, str]]:
        return forms.combatants(self._drawn(file).library)

    def maps(self) -> list[str]:
        return [self.folder.name(path) for path in self.folder.files(MAPS)]

    def run(self, file: str, seed: int, called: str) -> str:
        """Play one fight into a log, and return its name."""
        scenario = self.scenario(file)
        out = self.folder.free_log(f"{scenario.name}-{called}")
        return self.folder.name(certamen.run(scenario, seed, out=out).log)

    def play(self, file: str) -> str:
        """Start a game at the table, and return its log's name."""
        scenario = self.scenario(file)
        out = self.folder.free_log(f"{scenario.name}-game")
        with certamen.open_game(scenario, out=out) as game:
            game.advance()
        return self.folder.name(out)


def _pins(before: Draft, after: Draft, moved: Place) -> list[Place]:
    """Those with no `at` stand by their fellows, and would move too. These hold them in place."""
    if before.scenario is None or after.scenario is None:
        return []
    now = {one.where: one for one in outline.drawn(after.scenario, moved.scene)}
    return [
        Place([*one.where], outline.middle(one), moved.scene)
        for one in outline.drawn(before.scenario, moved.scene)
        if [*one.where] != moved.where and isinstance(one.where[-1], int) and one.at is None
        if dist(outline.middle(one), outline.middle(now[one.where])) > _A_SHIFT
    ]
