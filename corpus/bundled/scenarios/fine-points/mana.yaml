- name: Floating mana is spent so that the next spell can follow
  strict: false
  cards:
    - {name: Red Spark, mana_cost: "{R}", type_line: Instant, oracle_text: You gain 1 life.}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: "Add {R}{G}{G}."}
  players:
    A: {hand: [Reedbank Otter, Red Spark, Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - cast: Reedbank Otter
    - resolve: all
    - cast: Red Spark
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: A spell that counts colours is paid with as many as can be
  strict: false
  cards:
    - name: Prism Draught
      mana_cost: "{3}"
      type_line: Sorcery
      oracle_text: You gain 1 life for each color of mana spent to cast this spell.
    - {name: Prism Field, type_line: Land, oracle_text: "{T}: Add one mana of any color."}
  players:
    A: {battlefield: [3 Prism Field], hand: [Prism Draught]}
    B: {}
  script:
    - cast: Prism Draught
    - resolve: all
    - expect: [{player: A, life: 23}]

- name: The colour is chosen for each mana
  strict: false
  cards:
    - {name: Split Seed, mana_cost: "{B}{G}", type_line: Instant, oracle_text: You gain 1 life.}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: "Add {B} or {G} for each creature you control."}
  players:
    A: {battlefield: [Reedbank Otter, Saltflat Ox], hand: [Split Seed, Trick]}
    B: {}
  script:
    - {by: A, choose: [black, green]}
    - {by: A, cast: Trick}
    - resolve: all
    - expect: [{player: A, can_cast: Split Seed}]

- name: Mana and more mana from one tap is one event
  strict: false
  cards:
    - name: Deep Cell
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "{T}: Add {B}, then add an additional {B} for each creature you control."
    - name: Tap Tally
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever you tap a permanent for mana, you gain 1 life."
  players:
    A: {battlefield: [Deep Cell, Tap Tally, Reedbank Otter]}
    B: {}
  script:
    - activate: Deep Cell
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: An ability that taps a source of mana taps the one that can be spared
  strict: false
  cards:
    - name: Leaf Drum
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "{T}, Tap an untapped permanent you control: Add one mana of any color."
    - {name: Twin Bud, mana_cost: "{G}{G}", type_line: Sorcery, oracle_text: You gain 1 life.}
  players:
    A: {battlefield: [Leaf Drum, Forest, Island], hand: [Twin Bud]}
    B: {}
  script:
    - cast: Twin Bud
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: A payment uses a mana ability as often as it can be paid for
  strict: false
  cards:
    - name: Twin Prism
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "This artifact enters with two charge counters on it.\nRemove a charge counter from this artifact: Add one mana of any color."
    - {name: Ash Altar, mana_cost: "{0}", type_line: Artifact, oracle_text: "Sacrifice a creature: Add {C}{C}."}
    - {name: Dear Wish, mana_cost: "{4}{W}{U}", type_line: Sorcery, oracle_text: You gain 1 life.}
    - {name: Dearer Wish, mana_cost: "{7}", type_line: Sorcery, oracle_text: You gain 1 life.}
  players:
    A: {battlefield: [Twin Prism, Ash Altar, Reedbank Otter, Saltflat Ox], hand: [Dear Wish, Dearer Wish]}
    B: {}
  script:
    - expect: [{player: A, cannot_cast: Dearer Wish}]
    - cast: Dear Wish
    - resolve: all
    - expect: [{player: A, life: 21}, {zone: graveyard, player: A, card: Reedbank Otter, count: 1}, {zone: graveyard, player: A, card: Saltflat Ox, count: 1}]

- name: A payment counts on a mana trigger that is doubled
  strict: false
  cards:
    - name: Rich Dryad
      mana_cost: "{0}"
      type_line: "Creature — Dryad"
      power: "1"
      toughness: "1"
      oracle_text: "Whenever you tap a land for mana, add {G}."
    - name: Echo Orb
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If a triggered ability of a creature you control triggers, that ability triggers an additional time."
    - {name: Dear Wish, mana_cost: "{3}", type_line: Sorcery, oracle_text: You gain 1 life.}
  players:
    A: {battlefield: [Rich Dryad, Echo Orb, Forest], hand: [Dear Wish]}
    B: {}
  script:
    - cast: Dear Wish
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: Mana for kicked spells pays for a multikicked one
  strict: false
  cards:
    - {name: Loud Throne, type_line: Land, oracle_text: "{T}: Add {G}{G}. Spend this mana only to cast kicked spells."}
    - name: Pack Hound
      mana_cost: "{G}"
      type_line: "Creature — Dog"
      power: "1"
      toughness: "1"
      oracle_text: "Multikicker {G}\nThis creature enters with a +1/+1 counter on it for each time it was kicked."
  players:
    A: {battlefield: [Loud Throne], hand: [Pack Hound]}
    B: {}
  script:
    - cast: Pack Hound
    - resolve: all
    - expect: [{card: Pack Hound, power: 2, toughness: 2}]

- name: A land that chooses a colour could produce any
  strict: false
  cards:
    - name: Dim Stone
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "{T}: Add one mana of any color that a land an opponent controls could produce."
    - {name: Odd City, type_line: Land, oracle_text: "{T}: Choose a color. Add one mana of that color."}
    - {name: Green Wish, mana_cost: "{G}", type_line: Sorcery, oracle_text: You gain 1 life.}
  players:
    A: {battlefield: [Dim Stone], hand: [Green Wish]}
    B: {battlefield: [Odd City]}
  script:
    - cast: Green Wish
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: Mana that lasts is spent last
  strict: false
  cards:
    - name: Slow Vent
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "{T}: Add {R}. Until end of turn, you don't lose this mana as steps and phases end."
    - {name: Red Wish, mana_cost: "{R}", type_line: Instant, oracle_text: You gain 1 life.}
  players:
    A: {battlefield: [Slow Vent, Mountain], hand: [Red Wish, Red Wish]}
    B: {}
  script:
    - activate: Slow Vent
    - resolve: all
    - activate: Mountain
    - resolve: all
    - cast: Red Wish
    - resolve: all
    - at: {step: main2}
    - resolve: all
    - cast: Red Wish
    - resolve: all
    - expect: [{player: A, life: 22}]

- name: Restricted mana brings a bonus that is free
  strict: false
  cards:
    - {name: Old Steps, type_line: Land, oracle_text: "{T}: Add one mana of any color. Spend this mana only to cast a creature spell."}
    - name: Bright Flare
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever a player taps a land for mana, that player adds one mana of any type that land produced."
    - {name: White Wish, mana_cost: "{W}", type_line: Sorcery, oracle_text: You gain 1 life.}
  players:
    A: {battlefield: [Old Steps, Bright Flare], hand: [White Wish]}
    B: {}
  script:
    - cast: White Wish
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: A payment uses a limited ability as often as it may
  strict: false
  cards:
    - name: Ash Imp
      mana_cost: "{0}"
      type_line: "Creature — Imp"
      power: "1"
      toughness: "1"
      oracle_text: "{1}: Add {B}. Activate no more than three times each turn."
    - {name: Black Wish, mana_cost: "{B}{B}", type_line: Sorcery, oracle_text: You gain 1 life.}
  players:
    A: {battlefield: [Ash Imp, 2 Forest], hand: [Black Wish]}
    B: {}
  script:
    - cast: Black Wish
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: A permanent is tapped for mana by its controller, whoever gets the mana
  strict: false
  cards:
    - {name: Alms Well, mana_cost: "{0}", type_line: Artifact, oracle_text: "{T}: Choose a player. That player adds {G}."}
    - {name: Toll Book, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you tap an artifact for mana, you gain 1 life."}
  players:
    A: {battlefield: [Alms Well, Toll Book]}
    B: {battlefield: [Toll Book]}
  script:
    - choose: [B]
    - activate: Alms Well
    - resolve: all
    - expect: [{player: A, life: 21}, {player: B, life: 20}]

- name: The payer picks which mana is spent as though it were any colour
  strict: false
  cards:
    - {name: Grey Lens, mana_cost: "{0}", type_line: Artifact, oracle_text: You may spend mana as though it were mana of any color to cast sorcery spells.}
    - {name: Prism Boon, mana_cost: "{R}{R}", type_line: Sorcery, oracle_text: You gain 1 life for each color of mana spent to cast this spell.}
  players:
    A: {battlefield: [Grey Lens, 2 Swamp, Island], hand: [Prism Boon]}
    B: {}
  script:
    - activate: Swamp
    - activate: Swamp
    - activate: Island
    - choose: [black, blue]
    - cast: Prism Boon
    - resolve: all
    - expect: [{player: A, life: 22}]
