- name: The defending player is the one that it would attack
  strict: false
  cards:
    - name: Shoal Drake
      mana_cost: "{0}"
      type_line: "Creature — Drake"
      power: "2"
      toughness: "2"
      oracle_text: "This creature can't attack unless defending player controls an Ox.\nThis creature attacks each combat if able."
  players:
    A: {battlefield: [Shoal Drake]}
    B: {}
    C: {battlefield: [Saltflat Ox]}
  script:
    - at: {step: main2}
    - resolve: all
    - expect: [{player: B, life: 20}, {player: C, life: 18}]

- name: Each opponent counts the creatures that attack them
  strict: false
  cards:
    - name: War Horn
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever you attack, each opponent loses life equal to the number of creatures attacking them."
  players:
    A: {battlefield: [War Horn, Reedbank Otter]}
    B: {}
  script:
    - attack: [Reedbank Otter]
    - resolve: all
    - expect: [{player: B, life: 19}]

- name: After blockers is a time in a combat that had them
  strict: false
  cards:
    - name: Late Feint
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Cast this spell only during combat after blockers are declared.\nYou gain 1 life."
  players:
    A: {battlefield: [Reedbank Otter], hand: [Late Feint]}
    B: {}
  script:
    - attack: [Reedbank Otter]
    - resolve: all
    - expect: [{player: A, cannot_cast: Late Feint}]
    - at: {step: blockers}
    - resolve: all
    - expect: [{player: A, can_cast: Late Feint}]

- name: A creature that is no longer goaded needn't attack
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Goad target creature.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature is no longer goaded.}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Second Trick]}
    B: {hand: [Trick]}
  script:
    - {by: B, cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {by: A, cast: Second Trick, targets: [Reedbank Otter]}
    - resolve: all
    - at: {step: main2}
    - resolve: all
    - expect: [{player: B, life: 20}]

- name: A limit on blockers counts a creature once
  strict: false
  cards:
    - {name: Duel Ring, mana_cost: "{0}", type_line: Enchantment, oracle_text: No more than one creature can block each combat.}
    - name: Wide Guard
      mana_cost: "{0}"
      type_line: "Creature — Wall"
      power: "0"
      toughness: "9"
      oracle_text: This creature can block any number of creatures.
  players:
    A: {battlefield: [Duel Ring, Reedbank Otter, Saltflat Ox]}
    B: {battlefield: [Wide Guard]}
  script:
    - attack: [Reedbank Otter, Saltflat Ox]
    - resolve: all
    - {by: B, block: [{card: Wide Guard, attacker: Reedbank Otter}, {card: Wide Guard, attacker: Saltflat Ox}]}
    - resolve: all
    - at: {step: main2}
    - resolve: all
    - expect: [{player: B, life: 20}]

- name: Enlisting a creature with negative power takes nothing away
  strict: false
  cards:
    - {name: Keen Sergeant, mana_cost: "{0}", type_line: "Creature — Human", power: "3", toughness: "3", oracle_text: Enlist}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature gets -4/-0 until end of turn.}
  players:
    A: {battlefield: [Keen Sergeant, Reedbank Otter], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {by: A, choose: [true, Reedbank Otter]}
    - {by: A, attack: [Keen Sergeant]}
    - resolve: all
    - expect: [{card: Keen Sergeant, power: 3, toughness: 3}]

- name: Two goads by one player are one
  strict: false
  cards:
    - {name: Drum Charm, mana_cost: "{0}", type_line: Enchantment, oracle_text: Creatures your opponents control are goaded.}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Goad target creature.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Goad target creature.}
  players:
    A: {battlefield: [Reedbank Otter]}
    B: {battlefield: [Drum Charm], hand: [Trick]}
    C: {battlefield: [Saltflat Ox], hand: [Second Trick]}
  script:
    - {by: B, cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {by: C, cast: Second Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {by: A, attack: [{card: Reedbank Otter, defender: B}]}
    - resolve: all
    - at: {step: main2}
    - resolve: all
    - expect: [{player: B, life: 18}]

- name: A creature that blocks two pays its toll once
  strict: false
  cards:
    - name: Toll Angel
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Creatures can't block unless their controller pays {1} for each of those creatures."
    - name: Wide Guard
      mana_cost: "{0}"
      type_line: "Creature — Soldier"
      power: "0"
      toughness: "9"
      oracle_text: This creature can block any number of creatures.
  players:
    A: {battlefield: [Toll Angel, Reedbank Otter, Saltflat Ox]}
    B: {battlefield: [Wide Guard, Forest]}
  script:
    - attack: [Reedbank Otter, Saltflat Ox]
    - resolve: all
    - {by: B, block: [{card: Wide Guard, attacker: Reedbank Otter}, {card: Wide Guard, attacker: Saltflat Ox}]}
    - resolve: all
    - at: {step: main2}
    - resolve: all
    - expect: [{player: B, life: 20}]

- name: A trampler counts on the damage that a newer one assigns, which then has to
  strict: false
  cards:
    - {name: Old Tusker, mana_cost: "{0}", type_line: "Creature — Boar", power: "3", toughness: "3", oracle_text: "Trample\nWhenever this creature deals combat damage to a player, you gain that much life."}
    - {name: Young Tusker, mana_cost: "{0}", type_line: "Creature — Boar", power: "3", toughness: "3", oracle_text: Trample}
    - {name: Broad Sentry, mana_cost: "{0}", type_line: "Creature — Wall", power: "0", toughness: "2", oracle_text: This creature can block any number of creatures.}
  players:
    A: {battlefield: [Old Tusker, Young Tusker]}
    B: {battlefield: [Broad Sentry]}
  script:
    - attack: [Old Tusker, Young Tusker]
    - block: [{card: Broad Sentry, attacker: Old Tusker}, {card: Broad Sentry, attacker: Young Tusker}]
      by: B
    - choose: [{number: 0}, {number: 3}]
    - at: {step: main2}
    - expect: [{player: A, life: 23}, {player: B, life: 16}]

- name: Sixteen blockers obey the most requirements
  strict: false
  cards:
    - {name: Mite, mana_cost: "{0}", type_line: "Creature — Insect", power: "1", toughness: "1"}
    - {name: Single Horn, mana_cost: "{0}", type_line: "Creature — Elk", power: "1", toughness: "1", oracle_text: All creatures able to block this creature do so.}
    - {name: Double Horn, mana_cost: "{0}", type_line: "Creature — Elk", power: "1", toughness: "1", oracle_text: "All creatures able to block this creature do so.\nAll creatures able to block this creature do so."}
  players:
    A: {battlefield: [Single Horn, Double Horn]}
    B: {battlefield: [16 Mite]}
  script:
    - attack: [Single Horn, Double Horn]
    - by: B
      illegal: true
      block:
        - {card: Mite, attacker: Single Horn}
        - {card: Mite, attacker: Double Horn}
        - {card: Mite, attacker: Double Horn}
        - {card: Mite, attacker: Double Horn}
        - {card: Mite, attacker: Double Horn}
        - {card: Mite, attacker: Double Horn}
        - {card: Mite, attacker: Double Horn}
        - {card: Mite, attacker: Double Horn}
        - {card: Mite, attacker: Double Horn}
        - {card: Mite, attacker: Double Horn}
        - {card: Mite, attacker: Double Horn}
        - {card: Mite, attacker: Double Horn}
        - {card: Mite, attacker: Double Horn}
        - {card: Mite, attacker: Double Horn}
        - {card: Mite, attacker: Double Horn}
        - {card: Mite, attacker: Double Horn}
