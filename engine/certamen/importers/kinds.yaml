# The words by which a creature's name or looks tell its body. Each entry is a regular expression.
animal: >-
  adder, ape, asp, basilisk, bat, bear, beast, bee, beetle, bird, boar, bull, camel, cat, cattle,
  charger, cock, cockatrice, cockerel, cow, crab, crocodile, crow, deer, destrier, dog, dolphin,
  donkey, dove, eagle, eel, elephant, elk, falcon, fish, fox, frog, goat, goose, gr[iy](ffin|ffon|phon),
  hare, hart, hawk, horse, hound, hyena, leopard, lion(ess)?, lizard, lynx, manticore, mare, mastiff,
  mice, monkey, mouse, mule, otter, owl, ox, panther, pig, pony, rabbit, ram, rat, raven, salamander,
  scorpion, seal, serpent, shark, sheep, snake, sow, spider, squirrel, stag, stallion, steed, stoat,
  swan, tiger, toad, tortoise, turtle, unicorn, viper, vulture, wasp, weasel, whale, wol(f|ves), worm,
  dragon, drake, wyrm, wyvern, lindwurm, orm
human: >-
  m[ae]n, wom[ae]n, child, children, boy, girl, youth, maiden, crone, hag, lady, lord, king, queen,
  prince(ss)?, knight, warrior, soldier, monk, nun, priest(ess)?, witch, wizard, nobleman, human,
  humanoid, giant(ess)?, troll, ogre(ss)?, dwar(f|ves), el(f|ves), goblin, nymph, corpse, skeleton
other: >-
  elemental, tree, oak, yew, willow, vine, plant, mandrake, statue, golem, automaton, cloak, pot,
  sword, flame, cloud, vortex, whirlwind, shadow
