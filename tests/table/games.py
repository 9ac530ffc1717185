"""Plays the brawl at a table whose answers are given beforehand."""

import certamen
from certamen.table.console import Script
from tests.log.fights import brawl


class Played:
    def __init__(self, source, answers, **how):
        script = Script(answers)
        self.outcome = certamen.play(source, script, **how)
        self.log, self.world = self.outcome.log, self.outcome.world
        self.shown = "\n".join(script.shown)
        self.last_prompt = script.shown[-1]

    def events(self, kind, **fields):
        found = (event for event in certamen.Log(self.log) if isinstance(event, kind))
        return [e for e in found if all(getattr(e, k) == v for k, v in fields.items())]

    def resume(self, *answers, **how):
        return Played(self.log, answers, **{"pause": "never", **how})

    def audited(self):
        """The verdict once the game has been finished, which must pass."""
        log = self.log if self.world.over else self.resume("auto").log
        verdict = certamen.audit(log)
        assert verdict.passed, verdict.message
        return verdict


def game(*answers, scenario=None, **how):
    """The table chooses for Ann alone, and stops only when it is asked something."""
    how = {"seed": 1, "control": "Ann", "pause": "never", **how}
    return Played(scenario or brawl(), answers, **how)
