title: The border raid
about: >-
  Two knights and their men ride down a band of raiders, under the optional rules of Lords of Men:
  charges, wounded horses, morale, breaking weapons and lasting wounds.
rules: ars5
distance: 110
options:
  charges: yes
  shock_of_the_charge: yes
  wounded_horses: yes
  moving_horses: yes
  evasion: yes
  interceptors: yes
  fast_casting_priority: yes
  reckless_disengagement: yes
  ready_missiles: yes
  bruises: yes
  clash_of_weapons: yes
  lasting_wounds: yes
  mitigated_wounds: yes
  group_morale: yes
sides:
  riders:
    - {use: mounted-knight, name: Sir Guy, tactics: {move: nearest, round: 1}}
    - {use: mounted-knight, name: Sir Hugh}
    - {use: soldier, name: Sergeant, count: 4, group: foot}
    - {use: tough-guy, name: Bailiff, tactics: {scuffle: nearest}}
  raiders:
    - {use: soldier, name: Raider, count: 5, group: band}
    - {use: berserker, name: Ulf, tactics: {attack: Sir Guy's destrier, when: Sir Guy.standing}}
    - use: hunter
      name: Poacher
      tactics:
        - {do: flee, reckless: yes, when: me.attackers > 0}
        - {shoot: Sir Guy}
    - {use: hoplite, name: Hedge Wizard, tactics: counter}
    - {use: soldier, name: Guard, defends: Hedge Wizard}
