fight.start:
  title: Starting out of action
  origin: ruling
  text: One whose sheet has it out of the fight takes no part, until healing or rest raises it.
fight.order:
  title: Order of action
  origin: ruling
  text: The highest initiative acts first. Ties are rolled again among those who tied.
fight.choice:
  title: Who chooses
  origin: ruling
  text: >-
    A combatant follows the table, then its orders for the round, then the first line of its
    tactics that applies, then the built-in play. An order that the rules forbid is refused.
fight.movement:
  title: Moving
  origin: ruling
  text: >-
    With no field, the plane is open: combatants go straight, and block nobody's way. On a field they
    take the shortest way round walls and foes, may pass through friends, and stop only where there
    is room. A step in mud, water or rough ground costs two.
field.layout:
  title: The field
  origin: ruling
  text: >-
    Walls reach the roof, and stop feet, wings, missiles and sight. Nobody climbs more than a pace
    without stairs, or squeezes through less than half its own width. A blow of up to two paces and
    a half cannot pass another's body.
field.doors:
  title: Doors
  origin: ruling
  text: >-
    A shut door is a wall. One who has hands opens it in passing, for three paces of the move. A bar
    is lifted only from its own side.
field.battering:
  title: Battering
  origin: ruling
  text: >-
    One who has no other way batters the door. That ends the move, and takes a d10 plus brawn, at
    least 1, from the door's strength. At 0 it is broken for good.
field.falling:
  title: Flying and falling
  origin: ruling
  text: >-
    A flier keeps five paces up, unless it is told otherwise or comes down to strike. It falls if it
    is struck down or can no longer fly. One who is thrown over an edge falls too, and from the
    bottom of a drop there is no way back into the fight.
field.fire:
  title: Fire
  origin: ruling
  text: >-
    A fire burns whoever goes through it, and whoever is in it as a round ends. Nobody goes through
    one who can go round.
field.exits:
  title: Ways out
  origin: ruling
  text: >-
    One who flees, and has no clear run, makes for the nearest exit that no foe bars, and gets away
    on reaching it. One who is caught with no way out yields.
fight.conditions:
  title: Conditions
  origin: ruling
  text: >-
    A condition ends at the close of its last round, and replaces any other of the same name.
    What a caster sustains ends when the caster falls; a summoned creature leaves with its spell.
fight.surprise:
  title: Surprise
  origin: ruling
  text: A surprised combatant takes no action in the first round.
  shows: {event: condition_began, condition.name: surprised}
fight.fleeing:
  title: Fleeing and yielding
  origin: ruling
  text: >-
    One who ran last round and has no foe within reach gets away. One who yields is out of the
    fight at once, and is not attacked. The routed flee in spite of their tactics.
fight.morale:
  title: Morale
  origin: ruling
  text: >-
    A side's strength is the harm that it deals times the harm that it can take. One whose side has
    lost enough of its number, and is far enough outmatched, flees; a person yields instead to a
    foe in reach who may spare him. Its `morale` says how soon: `cowardly` at a loss of 15% if it
    is the weaker; `timid` at 40% and a quarter of the foes' strength; `steady` at 65% and 4%;
    `brave` at 80% and 1.5%; `fearless` never. After round 20, half the foes' strength is
    too little for any but the fearless. Animals are timid; the undead, the mindless, spirits,
    demons, angels and the summoned are fearless; and all others are steady. Nobody breaks whose
    side has a `victory` line, or whose own tactics say when to flee or yield.
  shows: {event: chose, source: morale}
fight.screening:
  title: Screening
  origin: ruling
  text: >-
    One who goes for a foe who is not attacking in melee is met instead by any other foe who stands
    in or close by his way, is not casting or shooting, and is fighting no more than one other.
fight.triggers:
  title: Triggers
  origin: ruling
  text: A scenario's trigger fires once, between phases, when its condition first holds.
fight.end:
  title: The end of a fight
  origin: ruling
  text: >-
    After each phase, a side wins if it has met its objective or is the only one standing. It is a
    draw if nobody stands, if two sides meet objectives together, or at the round cap; or if
    all stand idle on a field where nobody has a way to a foe. A side also wins a stalemate in which
    all its foes are helpless. Being the last to stand does not win while time alone will bring a foe.
fight.table:
  title: The game master's word
  origin: ruling
  text: >-
    An overruling takes effect before the next phase or choice of action, or before the fight is
    decided. An undo returns to an earlier moment with the same seeded dice still to come.
    A game that an older revision of the rules began keeps its past, and goes on by today's.
  shows: table
campaign.scenes:
  title: Scenes of a campaign
  origin: ruling
  text: >-
    The cast keeps its tracks and timed conditions from scene to scene; those who fled or yielded
    come back, and other sides leave. The campaign ends early if a fight leaves none of the cast
    standing or escaped. Its winner is that of its own objectives, or else of its last fight.
campaign.downtime:
  title: Downtime
  origin: ruling
  text: >-
    Each combatant does its activities in order, alongside the others. Downtime lasts as long as it
    was given or as the busiest needs, and recovery follows at its end. A month is 30 days, a
    season 3 months and a year 4 seasons.
effects.limits:
  title: What an effect works on
  origin: ruling
  text: >-
    An effect does nothing to a creature of the wrong kind or size, or to one that is immune or makes
    its save. The mindless cannot be swayed; the unbreathing cannot be choked or poisoned.
effects.hooks:
  title: Effects that wait
  origin: ruling
  text: >-
    A hook acts when its moment comes and its `when` holds. In all that one moment sets off, each
    hook acts at most once. Of two casters' like spells, only the stronger modifier counts. What
    comes `every` so many rounds comes in those whose number is a multiple of that.
effects.zones:
  title: Zones and walls
  origin: ruling
  text: >-
    A zone acts on those in it as it appears and as each round opens, and on whoever enters. What it
    leaves lasts that round, unless it must be escaped; a zone that does no more than that catches
    nobody anew who stays in it. A dispel aimed at it or next to it ends it, and a
    `breach` ends a solid wall.
effects.charm:
  title: Charm
  origin: ruling
  text: >-
    The charmed fight for the caster's side until the caster falls. A side that has only charmed
    members left has lost, and they are enthralled.
effects.confusion:
  title: Confusion
  origin: ruling
  text: >-
    As each round opens the confused roll a d10. On 1 or 2 they run, on 3 to 5 they stand dazed, on
    6 to 8 they turn on their friends, and otherwise they act as they would.
effects.invisibility:
  title: Invisibility
  origin: ruling
  text: >-
    Nothing can be aimed at an invisible foe until it is found. It is found through the next round if
    it attacks, or if a searcher rolls 7 on a d10, at +2 from near, −2 from far and −3 if it is
    deafened. Even then it is wholly concealed.
effects.defences:
  title: Attacks that come to nothing
  origin: ruling
  text: >-
    A ward, an immunity, a lack of body, a deflection or an image stops an attack before it is rolled.
    Each image is as likely to be struck as its maker, and is then gone.
effects.shape:
  title: Another shape
  origin: ruling
  text: One in another shape fights as that creature, and keeps its own wounds and its own tactics.
effects.bodies:
  title: Taking a body
  origin: ruling
  text: >-
    One that is incorporeal takes a body after some rounds, and can put it off again at once. With or
    without a body, it goes round walls and through doors as others do.
  shows: {event: condition_began, condition.name: manifesting}
effects.possession:
  title: Possession
  origin: ruling
  text: >-
    The possessed save as each round opens. On a failure they fight for their possessor, and on a
    success they stand dazed. It lasts until the possessor falls.
  shows: {event: condition_began, condition.tags: possessed}
effects.swallowing:
  title: Being swallowed
  origin: ruling
  text: >-
    The swallowed go where their eater goes, can get at nothing else, and are out of everyone's
    reach. They save each round to get out, and are freed if it falls. Acid begins three rounds on.
  shows: {event: condition_began, condition.tags: swallowed}
effects.death:
  title: Slaying
  origin: ruling
  text: An effect that kills leaves its victim dead, however much it could take.
effects.devices:
  title: Devices
  origin: ruling
  text: A device takes an action and no roll. Its uses come back a day after the first of them.
effects.mounts:
  title: Mounts
  origin: ruling
  text: >-
    A mount is wherever its rider is, and can be struck. If it is felled the rider is thrown, and is
    prone. If the rider falls, it has fled.
effects.rulings:
  title: Magic that is not written down
  origin: ruling
  text: >-
    A spell with no effects is cast, paid for and resisted as any other. It then does nothing, until
    the game master rules what it does.
