import certamen
from certamen import rules as rule_sets
from certamen.mechanics.effects.effect import Effect
from certamen.mechanics.effects.sheets import Device
from certamen.mechanics.effects.status import is_magic
from certamen.mechanics.effects.telling import tell
from certamen.odds.csv_export import _rows
from certamen.scenario.library import Library

POWERS = [
    {"name": "Spit", "effects": {"harm": 5}},
    {"name": "Sting", "effects": {"wound": "light"}, "omits": "It itches for a round."},
    {"name": "Glower", "about": "Foes quail."},
    {"name": "Count Coins", "outside": True},
]


def odds_of(powers, **keys):
    imp = {"name": "Imp", "might": 5, "powers": powers, **keys}
    data = {"rules": "ars5", "sides": {"pit": [imp], "grogs": ["soldier"]}}
    return certamen.estimate(certamen.build(data), fights=2, seed=1, workers=1)


def test_odds_count_each_side_s_magic_and_list_only_what_could_matter():
    odds = odds_of(POWERS)
    assert {side: str(count) for side, count in odds.magic.items()} == {
        "pit": "1 of 3 simulated, 1 in part, 1 not at all"
    }
    assert odds.as_json()["magic"]["pit"]["outside"] == 1
    assert ("pit", None, "magic_partly", 1) in [row[1:5] for row in _rows(odds)]
    assert odds.unread == {
        "Imp": ("part of the power Sting: It itches for a round.", "the power Glower: Foes quail.")
    }


def test_a_power_that_is_given_effects_is_no_longer_listed():
    given = [{"name": "Glower", "about": "Foes quail.", "effects": "fear"}]
    assert odds_of(given, unread=["the power Glower: Foes quail."]).unread == {}


def test_a_mechanism_with_no_phrase_is_told_by_its_description():
    from pydantic import Field

    class Newer(Effect):
        rust: int = Field(default=0, description="Points of armour lost. They stay lost.")

    effect = Newer(rust=2, harm="5", kind="acid", save=9)
    told = tell(Device.model_construct(name="Flask", effects=(effect,)))
    assert told == "+5 acid damage, rust 2 (points of armour lost), unless it rolls 9"


def test_all_the_magic_of_every_library_can_be_told():
    for name in rule_sets.names():
        library = Library(rule_sets.load(name))
        for shelf, model in library.models.items():
            for entry in library.names(shelf) if is_magic(model) else ():
                magic = model.model_validate(entry, context=library)
                assert tell(magic) or not magic.effects
