"""A game through `advance`: requests, answers, and the machine that keeps them in step."""

import pytest

import certamen
from certamen.core.events import Action, Rolled
from certamen.core.table_events import Noted, Undone
from certamen.table.requests import Auto, Choice, Die, End, Pause, Undo
from tests.log.fights import brawl
from tests.support import RULE_SETS


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_any_listed_action_is_a_legal_answer(rule_set):
    with certamen.open_game(brawl(rule_set, max_rounds=3), seed=1) as game:
        request, asked = game.advance(), 0
        while not isinstance(request, End):
            asked += 1
            fighting = [a for a in getattr(request, "actions", ()) if a.do not in ("yield", "flee")]
            request = game.advance(fighting[asked % len(fighting)] if fighting else None)
    assert (game.state, request.world) == ("over", certamen.replay(game.journal.path).world)
    assert certamen.audit(game.journal.path).passed


def test_the_machine_is_in_the_state_of_the_request_and_refuses_other_answers():
    with certamen.open_game(brawl(), seed=1, control="Ann", roll="Ann") as game:
        assert (game.advance(), game.state) == (Pause("round"), "paused")
        assert (game.advance(), game.state) == (Die("Ann", 10, "initiative", False), "rolling")
        for wrong in (Action("wait"), 11, Undone(1)):
            with pytest.raises(certamen.BadInput):
                game.advance(wrong)
        assert game.advance(1) == Die("Ann", 10, "initiative", True)
        choice = game.advance(7)
        assert (type(choice), choice.who, game.state) == (Choice, "Ann", "choosing")
        with pytest.raises(certamen.BadInput, match="no answer while the game is choosing"):
            game.advance(5)
        with pytest.raises(certamen.BadInput, match="Bob is not a foe"):
            game.advance(Action("attack", at="Bob"))
        assert game.advance(Noted("Rain")) == choice
        assert game.advance(Undo()) == Die("Ann", 10, "initiative", False)
        assert isinstance(game.advance(Auto()), End)
        with pytest.raises(certamen.BadInput, match="while the game is over"):
            game.advance()
    typed = [e for e in certamen.Log(game.journal.path) if getattr(e, "source", "") == "typed"]
    assert [(type(roll), roll.value) for roll in typed] == [(Rolled, 14)]


def test_an_undo_reads_no_log_and_one_past_the_kept_points_does(monkeypatch):
    monkeypatch.setattr("certamen.table.game._POINTS_KEPT", 2)
    with certamen.open_game(brawl(), seed=1, pause="never") as game:
        requests = [game.advance() for _ in range(5)]
        with monkeypatch.context() as patch:
            patch.setattr("certamen.table.game.Resumption", None)
            assert game.advance(Undo(2)) == requests[2]
        assert game.advance(Undo(2)) == requests[0]


def test_diagnostics_say_which_line_applied_and_why_the_others_did_not(capsys):
    lines = [{"do": "flee", "round": 2}, {"do": "yield", "when": "allies == 0"}]
    lines += [{"attack": "Bob"}, {"attack": "weakest"}, {"do": "wait"}]
    certamen.enable_diagnostics()
    try:
        certamen.Encounter(brawl(ann={"tactics": lines}), 1).step()
        certamen.estimate(brawl(ann={"tactics": lines}), 3, workers=1)
    finally:
        certamen.diagnostics.LOGGERS.clear()
    said = capsys.readouterr().err.splitlines()
    wanted = ["another round", "`when` does not", "not a foe", "line applies", "an earlier line"]
    assert [part in line for part, line in zip(wanted, said, strict=False)] == [True] * 5
    assert 'by="this process" fights=' in said[-1]
