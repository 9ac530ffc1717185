"""However a block is laid out, wrapped or marked up, it reads the same."""

import re
import textwrap

import pytest

from tests.importers.samples import BLOCKS, OGRE, REEVE, lines, read, read_all

NUMBERS = ("characteristics", "size", "soak", "abilities", "fatigue_levels", "body_levels")


def plain(text):
    return re.sub(r"\*|#+ |(?m:^[-|]+$)|\| ?", "", text)


def run_on(text):
    name, _, rest = plain(text).partition("\n")
    return f"{name}\n{' '.join(rest.split())}"


def wrapped(text, width, between="\n"):
    return "\n".join(between.join(textwrap.wrap(line, width)) for line in text.splitlines())


def hyphenated(text):
    return re.sub(r"\b(Charac|Incapac|Uncon|Def|Dam|Fa|Abil)(?=[a-z]{3})", r"\1-\n", plain(text))


LAYOUTS = {
    "plain text": plain,
    "no blank lines": lambda text: re.sub(r"\n+", "\n", plain(text)),
    "one paragraph": run_on,
    "quoted": lambda text: re.sub(r"(?m)^", "> > ", text),
    "Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "hyphenated": hyphenated,
    "soft hyphens": lambda text: hyphenated(text).replace("-\n", "\xad"),
    "a wiki": lambda text: re.sub(r"#+ (.*)", r"== \1 ==", text).replace("**", "'''"),
    "HTML": lambda text: re.sub(r"\*\*(.*?)\*\*", r"<b>\1</b>", text).replace("–", "&minus;"),
    "a forum": lambda text: re.sub(r"\*\*(.*?)\*\*", r"[b]\1[/b]", text),
    "underscores": lambda text: text.replace("*", "_"),
    "bullets": lambda text: re.sub(r"(?m)^(?=[A-Z][\w ]+:)", "* ", plain(text)),
    "colons outside": lambda text: re.sub(r":(\*+)", r"\1:", text),
    "no colons": lambda text: text.replace(":**", "**"),
    "capitals": lambda text: re.sub(r"\*\*.*?\*\*", lambda label: label[0].upper(), text),
    "colour codes": lambda text: re.sub(r"(?m)^(.+)$", "\x1b[1m\\1\x1b[0m", text),
    "TeX": lambda text: re.sub(r"[+–]\d+", r"$\g<0>$", text),
    "tabs": lambda text: re.sub(r"(?m)^\| | \|$", "", text).replace(" | ", "\t"),
    "spaced signs": lambda text: re.sub(
        r" ([+–])(\d)", r" \1\xa0\2".replace(r"\xa0", "\xa0"), text
    ),
    "no plus signs": lambda text: text.replace(" +", " "),
    "a cell a line": lambda text: plain(text.replace(" | ", "\n")),
    **{f"dash {ord(d):x}": lambda text, d=d: text.replace("–", d) for d in "-‐‑‒—−"},
    **{f"{n} wide": lambda text, n=n: wrapped(run_on(text), n) for n in (24, 31, 38, 45, 60)},
    **{f"{n} wide, spaced": lambda text, n=n: wrapped(plain(text), n, "\n\n") for n in (28, 40)},
}


def facts(combatant):
    return combatant.name, combatant.attacks, [combatant.entry.get(key) for key in NUMBERS]


def test_a_fifth_edition_block_is_read_whole():
    osric = read(REEVE)
    assert (osric.name, osric.size, osric.soak, osric.unread) == ("Osric the Reeve", 0, 6, [])
    assert lines(osric) == [
        ("Dodge", -2, None, 2, None),
        ("Long sword and round shield", 0, 12, 9, 8),
        ("Short bow", -3, 7, 2, 8),
    ]
    assert list(osric.entry["characteristics"].values()) == [-1, 1, 0, -2, 2, 1, 1, -1]
    assert osric.entry["abilities"] == {"awareness": 2, "bows": 3, "brawl": 3, "single-weapon": 4}
    assert [line.get("range") for line in osric.entry["attacks"]] == [None, None, 15]


def test_a_fourth_edition_block_is_read_whole():
    ogre = read(OGRE, "ars4")
    assert (ogre.name, ogre.size, ogre.soak, ogre.unread) == ("Fen Ogre", 2, 13, [])
    assert lines(ogre) == [
        ("Brawling (fist)", 2, 3, -1, 9),
        ("Tree & Round Shield", 5, 6, 3, 15),
        ("Sling", -1, 2, None, 12),
    ]
    assert ogre.entry["fatigue_levels"] == [0, 0, -1, -1, -3, -5]
    assert ogre.entry["body_levels"] == [0, 0, 0, -1, -3, -5]
    assert (ogre.entry["might"], ogre.entry["realm"]) == (15, "faerie")


@pytest.mark.parametrize("rules", BLOCKS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_layout_makes_no_difference(layout, rules):
    block = BLOCKS[rules]
    assert facts(read(LAYOUTS[layout](block), rules)) == facts(read(block, rules))


@pytest.mark.parametrize("layout", ["quoted", "plain text", "no blank lines", "a wiki"])
def test_many_blocks_in_a_file_are_kept_apart(layout):
    wraith = REEVE.replace("Osric the Reeve", "Wraith").replace(
        "**Char", "Infernal Might: 9\n**Char"
    )
    found = read_all(LAYOUTS[layout](REEVE + wraith + REEVE))
    assert [c.name for c in found] == ["Osric the Reeve", "Wraith", "Osric the Reeve (2)"]
    assert [c.entry.get("might") for c in found] == [None, 9, None]
    assert [len(c.attacks) for c in found] == [3, 3, 3]


def test_a_block_may_be_only_its_totals():
    short = "Guard\nCombat: Axe: Init +1, Attack +9, Defense +6, Damage +7\nSoak: +4\n"
    found = read_all(short + "\n" + short.replace("Guard", "Sergeant").replace("+4", "+8"))
    assert [(c.name, c.soak) for c in found] == [("Guard", 4), ("Sergeant", 8)]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Name: Osric", "Osric"),
        ("**Osric**", "Osric"),
        ("Osric\n=====", "Osric"),
        ("# Osric\n\n## Statistics", "Osric"),
        ("# Reeves\n\n## Osric\n\n*Sample Grog*", "Osric"),
        ("", "pasted"),
    ],
)
def test_the_name_is_the_title_or_else_the_files(title, name):
    assert read(REEVE.replace("### Osric the Reeve", title)).name == name
