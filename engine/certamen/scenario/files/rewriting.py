"""Changes what a scenario's text says, and keeps its comments and layout."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import dropwhile, islice, takewhile
from typing import Any, NamedTuple

from certamen.core.errors import BadInput
from certamen.scenario.files.document import tidy, without_json_comments
from certamen.scenario.files.spans import Span, read_spans
from certamen.scenario.files.yaml_writer import (
    after_dash,
    as_key,
    as_read,
    block,
    inline,
    pair,
    under_key,
)

_Keys = dict[str, Any]

_MERGE = "<<"
_UP_TO_A_DASH = re.compile(r"(?:\s|#.*|[&!]\S+)*+(?=-)")
_COMMA = re.compile(r"(?:\s|#.*)*+,[ \t]*")
_BY_HAND = "this change cannot be made without upsetting the file's layout; make it in the text"


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


def rewritten(text: str, data: Any, suffix: str = ".yaml") -> str:
    """The text, changed only where it does not already say `data`. It is YAML or JSON.

    It mends the differences and reads the text again, until there is none. So what comes back has
    been seen to say `data`, whatever aliases and merges it has.
    """
    if suffix == ".toml":
        raise BadInput("a TOML file can be changed only in its text; YAML and JSON can be edited")
    wanted, is_json = tidy(as_read(data)), suffix == ".json"
    line_end = "\r\n" if "\r\n" in text else "\n"
    text = text.replace("\r\n", "\n")
    tried: set[str] = set()
    while text not in tried:
        tried.add(text)
        bare = without_json_comments(text) if is_json else text
        try:
            said, root = read_spans(bare)
        except BadInput:
            if len(tried) == 1:
                raise
            break
        if said == wanted:
            return text.replace("\n", line_end)
        text = _spliced(text, _Mender(bare, is_json).mend(root, said, wanted, None), root)
    raise BadInput(_BY_HAND)


def _spliced(text: str, splices: Iterable[_Splice], root: Span) -> str:
    """Only the first if there is an alias, since that one may mend the rest."""
    pieces: list[str] = []
    done = 0
    for start, end, new in islice(splices, 1 if _has_an_alias(root) else None):
        if start > done or not pieces:  # One that touches another waits for the next reading.
            pieces += text[done:start], new
            done = end
    return "".join(pieces) + text[done:]


def _has_an_alias(span: Span) -> bool:
    return span.kind == "alias" or any(map(_has_an_alias, span.items))


class _Mender:
    def __init__(self, text: str, is_json: bool) -> None:
        self.text = text
        self.is_json = is_json

    def mend(self, span: Span, old: Any, new: Any, parent: Span | None) -> Iterator[_Splice]:
        """Steps from `old`, which the span says, toward `new`."""
        is_mapping = span.kind == "mapping" and old and new
        if is_mapping and isinstance(new, dict):
            yield from self._mend_mapping(span, old, new)
        elif span.kind == "list" and isinstance(new, list) and old and new:
            yield from self._mend_list(span, old, new)
        elif is_mapping and isinstance(new, list) and parent:
            yield self._as_a_list(span, parent)
        elif span.kind == "alias" and _adds_keys(old, new):
            yield _Splice(span.start, span.end, f"{{{_MERGE}: {self._written(span)}}}")
        else:
            yield self._replace(span, new, parent)

    def _mend_mapping(self, span: Span, old: _Keys, new: _Keys) -> Iterable[_Splice]:
        written = {item.key: item for item in span.items}
        for was, now in zip(old, new, strict=False):
            if was in written and was not in new and now not in old and old[was] == new[now]:
                item = written[was]
                return [_Splice(item.key_start, item.key_end, as_key(now, self.is_json))]
        missing = {k for k in new if k not in written and (k not in old or old[k] != new[k])}
        if missing:
            earlier = [
                written[k] for k in takewhile(lambda k: k not in missing, new) if k in written
            ]
            run = takewhile(missing.__contains__, dropwhile(lambda k: k not in missing, new))
            index = span.items.index(earlier[-1]) + 1 if earlier else len(span.items)
            return [self._insert(span, index, {key: new[key] for key in run})]
        if changed := [k for k in old if k in written and k in new and old[k] != new[k]]:
            return (step for k in changed for step in self.mend(written[k], old[k], new[k], span))
        unwanted = next(key for key in old if key not in new)
        if unwanted not in written:
            return [self._replace(span, new, None)]  # It comes from a merge, which must go.
        return [self._remove(span, span.items.index(written[unwanted]))]

    def _mend_list(self, span: Span, old: list[Any], new: list[Any]) -> Iterable[_Splice]:
        if len(old) == len(new):
            changed = (
                each for each in zip(span.items, old, new, strict=True) if each[1] != each[2]
            )
            return (step for each in changed for step in self.mend(*each, span))
        matcher = SequenceMatcher(None, [*map(_gist, old)], [*map(_gist, new)], autojunk=False)
        wanted = len(new) - len(old)
        for _, first, last, new_first, new_last in matcher.get_opcodes():
            gain = (new_last - new_first) - (last - first)
            if wanted > 0 and gain > 0:
                return [self._insert(span, last, new[new_last - gain :][: min(gain, wanted)])]
            if wanted < 0 and gain < 0:
                return [self._remove(span, n) for n in range(last + max(gain, wanted), last)]
        raise AssertionError

    # Splices

    def _replace(self, span: Span, new: Any, parent: Span | None) -> _Splice:
        is_spread = parent is not None and parent.is_block
        if parent is None and (span.is_block or span.start == span.end) and new:
            spread = block(new, self._column(span.start))
            return _Splice(span.start, span.end, spread + "\n" * (span.start == span.end))
        if span.key is None:
            text = after_dash(new, self._column(span.start)) if is_spread else self._inline(new)
            return _Splice(span.start, span.end, " " * (span.start == span.end) + text)
        column = self._column(span.key_start)
        text = under_key(span.key, new, column) if is_spread else f" {self._inline(new)}"
        gap = self.text[span.after_colon : span.start]
        if gap and gap.isspace() and "\n" not in gap + text:
            return _Splice(span.start, span.end, text[1:])
        return self._under_its_key(span, text)

    def _under_its_key(self, span: Span, text: str) -> _Splice:
        """Any comment beside the key stays on the key's line."""
        end = self._line_end(span.end)
        comment = self.text[span.end : end]
        if "\n" in self.text[span.after_colon : span.start]:
            comment = self.text[span.after_colon : self._line_end(span.after_colon)]
        if not comment.lstrip().startswith("#"):
            return _Splice(span.after_colon, span.end, text)
        first, line_end, rest = text.partition("\n")
        return _Splice(span.after_colon, end, first + comment + line_end + rest)

    def _as_a_list(self, span: Span, parent: Span) -> _Splice:
        """One item stood for a list of one."""
        written = self._written(span)
        if span.is_block:
            return _Splice(span.start, span.end, "- " + re.sub(r"\n(?=.)", "\n  ", written))
        if not parent.is_block or span.key is None:
            return _Splice(span.start, span.end, f"[{written}]")
        indent = " " * (self._column(span.key_start) + 2)
        return _Splice(span.after_colon, span.end, f"\n{indent}- " + written.replace("\n", "\n  "))

    def _insert(self, span: Span, index: int, more: dict[str, Any] | list[Any]) -> _Splice:
        """Some keys or items, before that at `index`."""
        if span.is_block:
            first = self._lead(span, 0)
            indent = " " * self._column(first)
            text = block(more, len(indent))
            if not index:
                return _Splice(first, first, f"{text}\n{indent}")
            end = self._line_end(span.items[index - 1].end)
            is_airy = not indent and span.kind == "mapping" and "\n" in text and "\n\n" in self.text
            return _Splice(end, end, "\n" * (1 + is_airy) + indent + text)
        beside = span.items[max(index - 1, 0)]
        before = self.text[beside.lead - self._column(beside.lead) : beside.lead]
        comma = f",\n{before}" if before.isspace() else ", "
        if isinstance(more, dict):
            text = comma.join(pair(key, value, self.is_json) for key, value in more.items())
        else:
            text = comma.join(map(self._inline, more))
        if index:
            return _Splice(beside.end, beside.end, comma + text)
        return _Splice(beside.lead, beside.lead, text + comma)

    def _remove(self, span: Span, index: int) -> _Splice:
        item, start = span.items[index], self._lead(span, index)
        line_start = start - self._column(start)
        starts_a_line = not self.text[line_start:start].strip()
        if span.is_block and starts_a_line:
            return _Splice(line_start, self._line_end(item.end) + 1, "")
        if span.is_block:  # It shares its line with a dash, which the next one moves up to.
            following = self._lead(span, index + 1)
            has_comment = "#" in self.text[item.end : following]
            return _Splice(start, item.end if has_comment else following, "")
        if comma := _COMMA.match(self.text, item.end):
            is_alone = starts_a_line and comma.end() == self._line_end(item.end)
            return _Splice(line_start - 1 if is_alone else start, comma.end(), "")
        return _Splice(span.items[index - 1].end, item.end, "")

    # Places in the text

    def _lead(self, span: Span, index: int) -> int:
        """Where an item starts, with its key or its dash."""
        if span.kind == "mapping" or not span.is_block:
            return span.items[index].lead
        dash = _UP_TO_A_DASH.match(self.text, span.items[index - 1].end if index else span.start)
        return dash.end() if dash else self.text.rindex("-", 0, span.items[index].start)

    def _column(self, at: int) -> int:
        return at - self.text.rfind("\n", 0, at) - 1

    def _line_end(self, at: int) -> int:
        end = self.text.find("\n", at)
        return len(self.text) if end < 0 else end

    def _written(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def _inline(self, value: Any) -> str:
        return inline(value, self.is_json)


def _adds_keys(old: Any, new: Any) -> bool:
    return isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys()


def _gist(value: Any) -> str:
    """The same for equal values, whatever the order of their keys."""
    if isinstance(value, dict):
        return repr(sorted((key, _gist(item)) for key, item in value.items()))
    return repr([*map(_gist, value)] if isinstance(value, list) else value)
