melee.exchange:
  title: An exchange of blows
  origin: ruling
  text: Each fighter rolls one stress die a round and adds it to both Attack and Defense.
  option: melee_dice
