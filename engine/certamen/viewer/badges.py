"""The short form of each name that fits on a token."""

import re
from collections.abc import Iterable
from itertools import zip_longest


def badges(names: Iterable[str]) -> list[str]:
    """`G3` for Grog 3, `Ys` for Ysolde, `OT` for Old Tom; and no two alike.

    A later name takes a letter that tells it from the earlier: `Ma` for Maria, `Mt` for Martin.
    """
    holders: dict[str, str] = {}
    for name in names:
        words: list[str] = re.findall(r"\w[\w']*", name) or [name]
        first, last = words[0], words[-1]
        tail = "" if len(words) == 1 else last[-3:] if last.isdigit() else last[0]
        short = first[0] + (tail or first[1:2])
        pairs = zip_longest(name, holders.get(short, ""), fillvalue="")
        others = (first[0] + mine + tail for mine, its in pairs if mine != its and mine.isalnum())
        free = (badge for badge in (short, *others) if badge not in holders)
        holders[next(free, f"#{len(holders) + 1}")] = name
    return list(holders)
