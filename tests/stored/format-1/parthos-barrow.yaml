title: The barrow
about: A fire mage and her escort meet a necromancer, who raises help and tries to keep it standing.
rules: parthos
distance: 80
sides:
  wardens:
    - {use: fire-mage, name: Ysolde}
    - {use: priest, name: Brother Odo}
    - {use: soldier, name: Guard, count: 2}
  barrow:
    - {use: necromancer, name: Morcant}
    - {use: warded-mage, name: Sable}
    - {use: ogre, name: Barrow Troll}
