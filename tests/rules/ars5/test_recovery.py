import pytest

from certamen.testing import use
from tests.rules.ars5.cast import fighter, first, magus, mods, rule, spell, summed, wounds


@pytest.fixture
def rest(arena):
    def build(cast, *scenes, **keys):
        return arena(
            cast, scenes=[{"downtime": s} if isinstance(s, str) else s for s in scenes], **keys
        )

    return build


def doing(who, **line):
    return {"activities": [{"who": who, **line}]}


@rule("recovery.fatigue")
@pytest.mark.parametrize(
    ("lost", "time", "left"),
    [
        (1, "119 seconds", 1),
        (1, "2 minutes", 0),
        (4, "100 minutes", 1),
        (5, "2 hours", 4),
        (7, "3 hours", 5),
        (7, "4 hours", 4),
    ],
)
def test_short_term_fatigue_comes_back_worst_level_first(rest, lost, time, left):
    state = rest(fighter("A", fatigue=lost), time).run()["A"]
    assert (state.fatigue, state.active) == (left, left < 5)


@rule("recovery.fatigue")
@pytest.mark.parametrize(
    ("time", "left"), [("30 minutes", 2), ("7 hours", 2), ("8 hours", 1), ("2 days", 0)]
)
def test_one_short_and_two_long_term_levels_need_half_an_hour_and_two_nights(rest, time, left):
    assert rest(fighter("A", fatigue=3, long_fatigue=2), time).run()["A"].fatigue == left


@rule("recovery.fatigue")
def test_rest_takes_twice_as_long_when_busy(rest):
    busy = doing("A", undertake="study", **{"for": "1 hour"})
    assert rest(fighter("A", fatigue=3), busy).run()["A"].fatigue == 2


@rule("fatigue.long-term")
def test_a_forced_march_costs_a_long_term_level_a_day(rest):
    march = doing("A", undertake="forced-march", **{"for": "3 days"})
    assert rest(fighter("A"), march).run()["A"].long_fatigue == 3


@rule("creatures.might")
def test_the_might_pool_refills_over_a_day(rest):
    assert rest(fighter("A", might=24, might_spent=20), "6 hours").run()["A"].might_spent == 14


@rule("recovery.wounds")
@pytest.mark.parametrize(
    ("wound", "time", "stable", "better"),
    [("light", "1 week", 4, 10), ("medium", "1 month", 6, 12), ("heavy", "1 season", 9, 15)],
)
def test_a_wound_worsens_holds_or_improves(rest, wound, time, stable, better):
    def outcome(total):
        patient = fighter("A", characteristics={"sta": total - 5}, **{f"{wound}_wounds": 1})
        return [
            m.now - m.was for m in rest(patient, time).rig("A", recovery=5).run().find("mended")
        ]

    assert [outcome(t) for t in (stable - 1, stable, better - 1, better)] == [[1], [], [], [-1]]


@rule("recovery.wounds")
def test_time_and_the_bonus_for_holding_carry_from_scene_to_scene(rest):
    fight = (
        rest(fighter("A", light_wounds=1), "5 days", "5 days", "11 days")
        .rig("A", recovery=[4, 4, 4])
        .run()
    )
    assert [roll.total for roll in fight.find("rolled")] == [4, 7, 10]
    assert fight["A"].light_wounds == 0


@rule("recovery.wounds")
def test_all_wounds_mend_at_once_and_an_improved_one_starts_afresh(rest):
    patient = fighter("A", light_wounds=3, medium_wounds=1, virtues="rapid-convalescence")
    fight = rest(patient, "37 days").rig("A", recovery=[7, 7, 7, 9, 7]).run()
    assert [(m.was, m.now) for m in fight.find("mended")] == [(1, 0)] * 3 + [(2, 1), (1, 0)]


@rule("recovery.wounds")
@pytest.mark.parametrize(
    ("dice", "status", "heavy"),
    [([9], "active", 2), ([8, 9], "incapacitated", 0), ([2, 2, 2], "dead", 0)],
)
def test_the_incapacitated_roll_twice_a_day_and_sink_by_one(rest, dice, status, heavy):
    fight = (
        rest(fighter("A", incapacitating_wounds=2), f"{12 * len(dice)} hours")
        .rig("A", recovery=dice)
        .run()
    )
    assert (fight["A"].status, fight["A"].heavy_wounds) == (status, heavy)


@rule("recovery.wounds")
def test_a_medic_and_magic_add_to_the_roll_while_the_spell_lasts(rest):
    care = [
        {"who": "witch", "tend": "A"},
        {"who": "healer", "perform": "purification of the festering wounds", "at": "A"},
    ]
    patient = fighter("A", medium_wounds=1, characteristics={"sta": -2})
    fight = rest([patient, "witch", "healer"], {"downtime": "37 days", "activities": care})
    fight.rig("A", recovery=[2, 8]).run()
    assert [summed(roll.mods) for roll in fight.find("rolled", purpose="recovery")] == [
        -2 + 4 + 9,
        -2 + 4,
    ]


@rule("recovery.strain")
@pytest.mark.parametrize(
    ("effort", "light", "rolls"),
    [("labour", 1, 1), ("lab-work", 2, 0), ("lab-work", 3, 1), ("travel", 5, 0), ("study", 6, 1)],
)
def test_doing_more_than_wounds_allow_calls_for_a_roll_that_cannot_improve(
    rest, effort, light, rolls
):
    fight = (
        rest(fighter("A", light_wounds=light), doing("A", undertake=effort))
        .rig("A", recovery=[1, 9] * rolls)
        .run()
    )
    assert (len(fight.find("rolled")), fight["A"].light_wounds) == (rolls, light)


@rule("recovery.strain")
def test_fighting_strains_an_old_wound_once_but_not_a_fresh_one(ring):
    fight = ring(
        first(light_wounds=1, medium_wounds=1),
        fighter("B", attack=-50),
        options={"old_wounds_reopen": True},
    )
    fight.rig("A", recovery=5, attack=9).rig("B", defense=2).order("B", "attack").play(
        "A", "attack"
    )
    assert (wounds(fight["A"]), fight["B"].light_wounds) == ((1, 0, 1, 0), 1)
    assert [strain.who for strain in fight.play("A", "attack").find("strained")] == ["A"]


def ritualist(**changes):
    rite = spell(
        "rite",
        level=30,
        ritual=True,
        range="touch",
        effects={"modify": {"soak": 1}},
        duration="year",
    )
    return magus(
        spells=[rite],
        vis={"ignem": 8},
        abilities={"artes-liberales": 1, "philosophiae": 1},
        **changes,
    )


@rule("magic.ritual")
@pytest.mark.parametrize(
    ("total", "works", "levels"),
    [(30, 1, 1), (25, 1, 2), (24, 1, 3), (20, 1, 3), (19, 0, 4), (14, 0, 5)],
)
def test_a_ritual_takes_time_vis_and_long_term_fatigue(rest, total, works, levels):
    fight = (
        rest(ritualist(characteristics={"sta": total - 27}), doing("M", perform="rite"))
        .rig("M", casting=5)
        .run()
    )
    assert (fight["M"].has("rite"), fight["M"].long_fatigue, fight["M"].pawns) == (works, levels, 2)
    assert fight.happened("spent").seconds == 90 * 60


@rule("magic.ritual")
def test_a_ritual_eight_short_with_two_levels_left_also_wounds(rest):
    fight = rest(ritualist(fatigue=3), doing("M", perform="rite")).rig("M", casting=3).run()
    assert (fight.happened("cast").total, fight["M"].has("rite")) == (22, True)
    assert (fight["M"].status, wounds(fight["M"])) == ("unconscious", (1, 0, 0, 0))


@rule("magic.ritual")
def test_a_ritual_is_too_slow_for_a_fight(ring):
    assert "90 minutes" in ring(ritualist(), fighter("B")).attempt("M", cast="rite").why


@rule("magic.effects")
@pytest.mark.parametrize(
    ("ritual", "left"),
    [
        ("the chirurgeon's healing touch", (1, 0, 0, 1)),
        ("incantation of the body made whole", (0, 0, 0, 0)),
    ],
)
def test_healing_rituals_close_wounds(rest, ritual, left):
    patient = fighter("A", light_wounds=2, incapacitating_wounds=1)
    fight = (
        rest([patient, use("healer", confidence=0)], doing("healer", perform=ritual, at="A"))
        .rig("healer", casting=5)
        .run()
    )
    assert (wounds(fight["A"]), fight["A"].active) == (left, not any(left))


@rule("magic.formulaic", "magic.spontaneous")
def test_in_calm_a_spell_takes_a_simple_die_and_a_ceremony_adds_learning(rest):
    charm = {"effects": {"modify": {"soak": 1}}, "level": 10}
    caster = magus(
        spells=[spell(**charm)], improvises=[spell("charm", **charm)], abilities={"philosophiae": 3}
    )
    fight = rest(caster, doing("M", perform="bolt"), doing("M", perform="charm", ceremonial=True))
    fight.rig("M", casting=[0, 5]).run()
    assert [c.total for c in fight.find("cast")] == [30, 14]
    assert (mods(fight, "M", "casting")["Philosophiae"], fight.happened("spent").seconds) == (
        3,
        1800,
    )


@rule("magic.twilight")
def test_a_magus_comes_back_when_twilight_has_run(rest):
    side = [
        magus(virtues="twilight-prone", warping=15, tactics="enter-twilight"),
        first(attack=500),
    ]
    side[0]["orders"] = {"cast": "bolt", "round": 1}
    side[1]["orders"] = {"do": "wait", "round": 1}
    fight = rest(side, {"fight": {"blue": fighter("B", attack=-99, init=-99)}}, "1 hour", "1 hour")
    fight.rig("M", casting=0, botch=0, comprehension=2, twilight=9).run()
    fight.in_order("twilit", "time_passed", "time_passed", ("rose", {"who": "M"}))
