"""What the table chose and rolled later in a log, offered again to a fight that went otherwise."""

from collections import defaultdict, deque
from collections.abc import Iterable
from typing import Any

from certamen.core.choices import Moment
from certamen.core.events import Action, Chose, Event, Rolled, RoundBegan
from certamen.log.recording import GIVEN, WRITTEN
from certamen.log.resuming import Scribe
from certamen.scenario.loading import Scenario

SOURCE = "fork"


class Echo(Scribe):
    """Keeps a "what if" paired with its original, as the seed does for seeded dice.

    Dice come again by roller and purpose; a choice comes again in its round, if it is still legal.
    """

    def __init__(self, scenario: Scenario, this_round: int, later: Iterable[Event]) -> None:
        super().__init__()
        self._faces: dict[tuple[str, int, str], deque[int]] = defaultdict(deque)
        self._choices: dict[tuple[int, str, str], deque[Action]] = defaultdict(deque)
        written = scenario.setup.written_dice
        for event in later:
            if isinstance(event, RoundBegan):
                this_round = event.round
            elif isinstance(event, Chose) and event.source not in WRITTEN:
                self._choices[this_round, event.who, event.moment].append(event.action)
            elif isinstance(event, Rolled) and event.source in GIVEN:
                faces = () if (event.who, event.purpose) in written else event.faces
                self._faces[event.who, event.sides, event.purpose].extend(faces)

    def face(self, who: str, sides: int, purpose: str) -> int:
        faces = self._faces.get((who, sides, purpose))
        return faces.popleft() if faces else 0

    def choose(self, fight: Any, me: Any, moment: Moment, attempt: int) -> Chose | None:
        actions = self._choices.get((fight.world.round, me.name, moment.name))
        if not actions or fight.refusal(me, action := actions.popleft(), moment):
            return None
        return Chose(me.name, action, moment.name, SOURCE)
