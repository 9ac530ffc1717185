"""Spoils good data in a few places, for the fuzzers."""

import copy

from hypothesis import strategies as st

JUNK = [
    *(None, True, False, 0, 1, -1, 2, 0.001, 0.5, 99, 1e6, -1e6, 1e30, 10**30),
    *("", " ", "no", "me", "a", "0", "-3", "1d6", "50%", "nan", "inf", "é", "²", "\0", "\n", "{}"),
    *([], [[]], [None], ["a"], [0, 0], [1, 2, 3], [[0, 0], [0, 0]], [[0, 0], [9, 9]], [{}]),
    *({}, {"": ""}, {"use": "a"}, {"name": None}, {"x": 1, "y": 1}),
]


def places(node):
    """Each list or mapping within some data, with each of its keys."""
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def mangle(random, data, keys=()):
    """A copy in which some values are junk, moved, wrapped or gone, or under one of `keys`."""
    data = copy.deepcopy(data)
    for _ in range(random.choice([1, 1, 2, 3])):
        if not (spots := list(places(data))):
            break
        (node, key), (other, its_key) = random.choice(spots), random.choice(spots)
        value = copy.deepcopy(random.choice([random.choice(JUNK)] * 2 + [other[its_key]]))
        match random.choice(["set", "set", "set", "add", "add", "wrap", "remove"]):
            case "add" if isinstance(node, list):
                node.insert(key, value)
            case "add" if keys:
                node[random.choice(keys)] = value
            case "wrap":
                node[key] = [node[key]]
            case "remove":
                del node[key]
            case _:
                node[key] = value
    return data


def mangled(data, keys=()):
    return st.randoms(use_true_random=True).map(lambda random: mangle(random, data, keys))
