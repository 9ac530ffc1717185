"""How harm reaches its victims: with a blow, as an aura, on a death, or as a spell does."""

from certamen.importers.powers.phrases import says
from certamen.importers.powers.sketch import OUR_RADIUS, REACH, SWATHES, Sketch, given, without

_DRAWS_BLOOD = "if ~(inflicts|causes) an? wound|draws? blood|(wounded|injured) (by|VICTIM)"
_OUR_ARC = 60


def deliver(sketch: Sketch) -> None:
    found, printed, width = sketch.found, sketch.printed, sketch.width()
    touches = printed.get("range", found.value("range")) == "touch"
    near = printed.get("range", "touch") in ("touch", "personal")
    at_arm_s_length = near and not (width or "paces" in printed)
    venom = _is_venom(sketch)
    rides = venom or found.has("rides") or (sketch.constant and touches)
    nearing = {one.sentence for one in found.all("nearing")}
    neared = any(one.sentence in nearing for one in [*found.all("around"), *sketch.played])
    lingers = found.has("around") and (neared or found.has("each_round"))
    commands = sketch.has_an_effect_with("charm")
    radiates = says(sketch.text.plain, "NEARBY") and not (touches or commands)
    aimed = touches or "paces" in printed or printed.get("range", "personal") != "personal"
    if found.has("fall"):
        _as_a_hook(sketch, "fall", width, "others")
    elif found.has("struck") and at_arm_s_length:
        _as_a_hook(sketch, "struck", REACH)
    elif rides and at_arm_s_length and sketch.subject.is_a_power:
        draws_blood = says(sketch.text.plain, _DRAWS_BLOOD)
        sketch.implied |= given(with_attack=True, any_hit=not (venom or draws_blood))
    elif lingers or (sketch.constant and (width or radiates)):
        _as_a_hook(sketch, "round-start", width)
    elif (sketch.constant or sketch.subject.passive) and not (aimed or commands):
        sketch.effects = []  # It is no action, and nothing that was read sets it off.
    elif not _as_a_swathe(sketch):
        _as_a_spell(sketch)


def _is_venom(sketch: Sketch) -> bool:
    name, found = sketch.subject.name.lower(), sketch.found
    otherwise = says(f"{name} {sketch.text.plain}", "THROWN") or found.has("range")
    return found.has("venom") or (says(name, "venom%|poison%|bite|sting") and not otherwise)


def _as_a_hook(sketch: Sketch, moment: str, radius: float, affects: str = "foes") -> None:
    ours = REACH if says(sketch.text.plain, "melee|close combat|arm's") else OUR_RADIUS
    if moment != "struck" and "radius" not in sketch.printed:
        radius = sketch.ours(int(radius) or ours)
    hook = {"on": moment, "radius": radius, "affects": affects}
    sketch.effects = [without(effect, "each_round", "at") | hook for effect in sketch.effects]
    sketch.drop("radius", "paces", "target")
    sketch.printed["range"] = "personal"
    sketch.implied |= given(constant=sketch.constant or sketch.subject.free or moment == "fall")


def _as_a_swathe(sketch: Sketch) -> bool:
    """Whether it is a cone or a line from its user, whose length is known."""
    found, printed = sketch.found, sketch.printed
    breadth, length = found.value("breadth"), printed.get("paces") or found.value("around")
    voiced = printed.get("range") == "voice" and found.has(*SWATHES)
    if not (length or voiced) or not (breadth or found.has(*SWATHES)) or found.has("radius"):
        return False
    if found.has("arc"):
        printed["arc"] = found.value("arc")
    elif found.has("cone") and not breadth:
        printed["arc"] = _OUR_ARC
        sketch.rulings.append(f"The {_OUR_ARC} degrees are ours.")
    else:
        printed["cone" if found.has("cone") else "line"] = breadth or sketch.ours(REACH)
    sketch.drop("radius", "range", *["target"] * (printed.get("target") != "group"))
    sketch.printed |= given(paces=length)
    return True


def _as_a_spell(sketch: Sketch) -> None:
    """What is for all who see or hear its user is taken to fill a room around it."""
    printed, width = sketch.printed, int(sketch.width())
    placed = printed.keys() & {"range", "radius", "paces"}
    if sketch.implied.get("target") == "room" and not placed:
        sketch.drop("target")
        sketch.implied |= {"range": "personal", "radius": sketch.ours(width)}
    elif printed.get("range") == "personal":
        if width and "radius" not in printed and "paces" in printed:
            printed["radius"] = printed.pop("paces")
        elif "radius" not in printed:
            printed |= {"radius": sketch.ours(width)} if width else {"range": "touch"}
    elif "paces" not in printed:
        if sketch.found.has("cloud") and not width:
            printed["radius"] = sketch.ours(OUR_RADIUS)
        sketch.implied |= given(range=sketch.found.value("range"))
        sketch.assume("range", "Voice Range is assumed.")
