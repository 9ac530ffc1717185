"""A small fight that every rule set can play."""

import certamen


def brawl(rules="ars4", ann=(), **more):
    """Ann and Bob against two raiders. `ann` is laid over her entry."""
    sides = {
        "guards": [
            {"use": "soldier", "name": "Ann", **dict(ann)},
            {"use": "soldier", "name": "Bob"},
        ],
        "raiders": [{"use": "soldier", "name": "Raider", "count": 2}],
    }
    return certamen.build({"rules": rules, "sides": sides, **more}, name="brawl")


def logged(seed=1, out=None, **how):
    return certamen.run(brawl(**how), seed, out=out).log


def first(log, kind, **fields):
    """The number of the first such event, and the event."""
    return next(
        (number, event)
        for number, event in enumerate(certamen.Log(log), 1)
        if isinstance(event, kind) and all(getattr(event, k) == v for k, v in fields.items())
    )
