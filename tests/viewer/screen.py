"""Reads a page as its reader sees it, and a log as `replay` reports it, in the same terms."""

import certamen
from certamen.scenario.library import Library
from tests.support import lines_of

DESKTOP = (1280, 800)
PHONE = (390, 844)
A4 = (680, 1000)
"""Within margins of 15 mm. Open a page at this size, and call `as_printed`."""

_CARDS = """() => [...document.querySelectorAll(".card:not([hidden])")].map((card) => {
  const text = (selector) => card.querySelector(selector).textContent;
  const values = (key) => Object.fromEntries([...card.querySelectorAll(`[data-${key}]`)]
    .map((item) => [item.dataset[key], item.querySelector("b").textContent]));
  return [text(".name"), {
    side: card.closest(".side").querySelector("h2 bdi").textContent,
    status: text(".status"),
    tracks: values("track"),
    facts: values("fact"),
    conditions: [...card.querySelectorAll(".chip")].map((chip) => chip.textContent),
  }];
})"""


def go_to(page, event):
    page.evaluate(
        """(event) => new Promise((done) => {
          addEventListener("hashchange", () => done(), { once: true });
          history.replaceState(null, "", "#");
          location.hash = `event=${event}`;
        })""",
        event,
    )


def event_shown(page):
    return int(page.evaluate("document.getElementById('scrub').value"))


def marked(page):
    """The event whose line is marked in the story."""
    return int(page.evaluate("document.querySelector('#lines .current').dataset.event"))


def shown(page):
    cards = dict(page.evaluate(_CARDS))
    for card in cards.values():
        card["tracks"] = {name: text for name, text in card["tracks"].items() if text.strip("0/")}
    return cards


def replayed(log, event):
    tracks = certamen.Log(log).rules.tracks
    state = certamen.replay(log, event=event).as_json()["state"]
    lines = lines_of(log)[: event + 1]
    homes = {line["who"]: line["side"] for line in lines if line["type"] == "joined"}
    shapes = {line["who"]: line.get("shape") for line in lines if line["type"] == "shaped"}
    return {
        one["name"]: _card(one, tracks, homes[one["name"]], shapes.get(one["name"]))
        for one in state["combatants"]
    }


def _card(one, tracks, home, shape):
    figures = {t.name: [one["tracks"][n] for n in (t.name, t.limit) if n] for t in tracks}
    return {
        "side": one["side"],
        "status": one["status"],
        "tracks": {name: "/".join(map(str, ns)) for name, ns in figures.items() if any(ns)},
        "facts": {
            "at": ", ".join(str(n + 0.0).removesuffix(".0") for n in one["at"]),
            **({"aloft": f"{one['height']:g}"} if one["height"] else {}),
            **({"shape": shape.replace("-", " ")} if shape else {}),
            **({"charmed from": home} if home != one["side"] else {}),
            "harm taken": str(one["harm_taken"]),
            "harm dealt": str(one["harm_dealt"]),
            **one["details"],
        },
        "conditions": one["conditions"] if one["status"] == "active" else [],
    }


def first(kind, log="fight.jsonl", **fields):
    """The number and the line of a log's first event of a kind."""
    lines = enumerate(lines_of(log))
    return next(
        (n, line) for n, line in lines if line["type"] == kind and fields.items() <= line.items()
    )


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def as_printed(page):
    """Applies the styles for print, in place of those for a screen."""
    page.evaluate("""() => {
      for (const { media } of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
        const swap = (word) => (word === "print" ? "screen" : "print");
        if (media) media.mediaText = media.mediaText.replace(/print|screen/g, swap);
      }
    }""")
    return page


def tables_too_wide(page):
    """The first words of each table that is wider than its box, or has a cell that spills."""
    return page.evaluate("""() => [...document.querySelectorAll("table")].filter((table) => {
      const spills = (box) => box.clientWidth && box.scrollWidth > box.clientWidth + 1;
      const boxes = [table.parentElement, ...table.querySelectorAll("td")];
      return boxes.some(spills) || table.getBoundingClientRect().right > innerWidth;
    }).map((table) => table.innerText.slice(0, 40))""")


def whole_library(rule_set, rounds=4, each=1, most=None):
    """A fight with one of everything in a rule set's library."""
    names = Library(certamen.rules.load(rule_set)).names("combatants")[:most]
    sides = {"red": ["soldier", *names[::2]], "blue": ["soldier", *names[1::2]]}
    entries = {side: [{"use": n, "count": each} for n in uses] for side, uses in sides.items()}
    return certamen.build({"rules": rule_set, "max_rounds": rounds, "sides": entries})


def soldiers(red, blue, **more):
    sides = {"red": {"use": "soldier", **red}, "blue": {"use": "soldier", **blue}}
    return certamen.build({"sides": {name: [entry] for name, entry in sides.items()}, **more})


CAMPAIGN = {
    "sides": {"covenant": [{"use": "soldier", "name": "Grog", "count": 4}]},
    "scenes": [
        {"title": "The ford", "fight": {"wolves": [{"use": "soldier", "name": "Wolf"}]}},
        {"title": "Camp", "downtime": "8 hours"},
        {"title": "The tower", "fight": {"guards": [{"use": "soldier", "name": "Guard"}]}},
    ],
}
