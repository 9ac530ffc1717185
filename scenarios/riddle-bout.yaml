title: Steel at dawn
about: >-
  A fencer steps from a doorway at a knight. Mail and a great helm leave little but the shins and
  hands, so he goes low, and hopes never to be where the mace is.
rules: riddle
distance: 2
surprised: Sir Hugh
sides:
  challenger:
    - name: Lucan
      use: duellist
      tactics:
        - {attack: Sir Hugh, zone: legs, stance: aggressive, round: 1}
        - {attack: Sir Hugh, zone: legs}
        - {do: evade, when: me.pain > 0}
  champion:
    - {name: Sir Hugh, use: knight}
