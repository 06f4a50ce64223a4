- name: X may describe the card that a cost discards
  strict: false
  cards:
    - name: Ledger of Weights
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "Discard a card with mana value X: You gain X life."
  players:
    A: {battlefield: [Ledger of Weights], hand: [Saltflat Ox]}
    B: {}
  script:
    - {activate: Ledger of Weights, x: 4}
    - resolve: all
    - expect: [{player: A, life: 24}]

- name: Two cards are exiled, or none is
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Exile two cards from your graveyard. If you can't, you lose 1 life."
  players:
    A: {graveyard: [Reedbank Otter], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{player: A, life: 19}, {zone: graveyard, player: A, card: Reedbank Otter, count: 1}]

- name: A cost takes a permanent of two kinds for the part that needs it
  strict: false
  cards:
    - {name: Plain Urn, mana_cost: "{0}", type_line: Artifact}
    - name: Double Altar
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Sacrifice an artifact and a creature: You gain 1 life."
  players:
    A: {battlefield: [Ballast Golem, Plain Urn, Double Altar]}
    B: {}
  script:
    - activate: Double Altar
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: A discard that wards off an ability is caused by it
  strict: false
  cards:
    - name: Wary Ox
      mana_cost: "{0}"
      type_line: "Creature — Ox"
      power: "4"
      toughness: "4"
      oracle_text: "When a spell or ability an opponent controls causes you to discard this card, you gain 5 life."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target player loses 1 life unless they discard a card.}
  players:
    A: {hand: [Trick]}
    B: {hand: [Wary Ox]}
  script:
    - {cast: Trick, targets: [B]}
    - resolve: all
    - expect: [{player: B, life: 25}]

- name: The lands that a cost taps are those that its mana can spare
  strict: false
  cards:
    - name: Gate Toll
      mana_cost: "{W}"
      type_line: Sorcery
      oracle_text: "As an additional cost to cast this spell, tap an untapped land you control.\nYou gain 1 life."
  players:
    A: {battlefield: [Plains, Forest], hand: [Gate Toll]}
    B: {}
  script:
    - cast: Gate Toll
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: A reduction applies to either of two costs
  strict: false
  cards:
    - name: Odd Flail
      mana_cost: "{0}"
      type_line: "Artifact — Equipment"
      oracle_text: "Equipped creature gets +1/+1.\nEquip—Pay {3} or discard a card."
    - name: Thrift Post
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Equip abilities you activate cost {1} less to activate."
  players:
    A: {battlefield: [Odd Flail, Thrift Post, Reedbank Otter, 2 Forest]}
    B: {}
  script:
    - {activate: Odd Flail, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{card: Reedbank Otter, power: 3, toughness: 3}]

- name: What helps to pay is no mana, and so isn't spent as any colour
  strict: false
  cards:
    - name: Open Vault
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: You may spend mana as though it were mana of any color to cast sorcery spells.
    - {name: Red Chorus, mana_cost: "{R}", type_line: Sorcery, oracle_text: "Convoke\nYou gain 1 life."}
    - {name: Moss Cub, mana_cost: "{G}", type_line: "Creature — Bear", power: "1", toughness: "1"}
  players:
    A: {battlefield: [Open Vault, Moss Cub], hand: [Red Chorus]}
    B: {}
  script:
    - expect: [{player: A, cannot_cast: Red Chorus}]

- name: A creature that makes mana without tapping can convoke too
  strict: false
  cards:
    - name: Root Wall
      mana_cost: "{0}"
      type_line: "Creature — Wall"
      power: "0"
      toughness: "5"
      oracle_text: "Put a -0/-1 counter on this creature: Add {G}. Activate only once each turn."
    - {name: Green Chorus, mana_cost: "{1}{G}", type_line: Sorcery, oracle_text: "Convoke\nYou gain 1 life."}
  players:
    A: {battlefield: [Root Wall], hand: [Green Chorus]}
    B: {}
  script:
    - cast: Green Chorus
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: A creature that is sacrificed to its own ability is gone
  strict: false
  cards:
    - name: Pale Council
      mana_cost: "{0}"
      type_line: "Creature — Spirit"
      power: "4"
      toughness: "4"
      oracle_text: "Sacrifice a creature: Exile this creature. Return it to the battlefield under its owner's control at the beginning of the next end step."
  players:
    A: {battlefield: [Pale Council]}
    B: {}
  script:
    - activate: Pale Council
    - resolve: all
    - at: {step: end}
    - resolve: all
    - expect: [{zone: graveyard, player: A, card: Pale Council, count: 1}]

- name: One payment taps a creature and then sacrifices it
  strict: false
  cards:
    - name: Spark Mite
      mana_cost: "{0}"
      type_line: "Creature — Insect"
      power: "0"
      toughness: "1"
      oracle_text: "{T}: Add {G}.\nSacrifice this creature: Add {C}."
    - {name: Twin Bud, mana_cost: "{1}{G}", type_line: Sorcery, oracle_text: You gain 1 life.}
  players:
    A: {battlefield: [Spark Mite], hand: [Twin Bud]}
    B: {}
  script:
    - cast: Twin Bud
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: A reduction may hang on a later target
  strict: false
  cards:
    - name: Pike's Lunge
      mana_cost: "{3}{G}"
      type_line: Instant
      oracle_text: "This spell costs {3} less to cast if it targets a tapped creature.\nTarget creature you control fights target creature you don't control."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Tap target creature.}
  players:
    A: {battlefield: [Saltflat Ox, Forest], hand: [Pike's Lunge, Trick]}
    B: {battlefield: [Reedbank Otter]}
  script:
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Pike's Lunge, targets: [Saltflat Ox, Reedbank Otter]}
    - resolve: all
    - expect: [{zone: graveyard, player: B, card: Reedbank Otter, count: 1}]

- name: A card that was discarded for its own ability is one source
  strict: false
  cards:
    - name: Reed Sniper
      mana_cost: "{9}"
      type_line: "Creature — Goblin"
      power: "1"
      toughness: "1"
      oracle_text: "{0}, Discard this card: It deals 2 damage to any target."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Prevent all damage a source of your choice would deal this turn.
  players:
    A: {hand: [Trick]}
    B: {hand: [Reed Sniper]}
  script:
    - {by: B, activate: Reed Sniper, targets: [A]}
    - {by: A, choose: [Reed Sniper]}
    - {by: A, cast: Trick}
    - resolve: all
    - expect: [{player: A, life: 20}]

- name: A greater X may bring the reduction that pays for it
  strict: false
  cards:
    - name: Big Drover
      mana_cost: "{0}"
      type_line: "Creature — Elf"
      power: "1"
      toughness: "1"
      oracle_text: "Creature spells you cast with mana value 6 or greater cost {5} less to cast."
    - {name: Brood Worm, mana_cost: "{X}{3}{G}", type_line: "Creature — Worm", power: "1", toughness: "1"}
  players:
    A: {battlefield: [Big Drover, Forest], hand: [Brood Worm]}
    B: {}
  script:
    - expect: [{player: A, can_cast: Brood Worm}]

- name: A reduction takes the symbol that suits the payer
  strict: false
  cards:
    - {name: Straw King, mana_cost: "{2/W}{2/G}", type_line: Artifact}
    - {name: Cheap Smith, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Spells you cast cost {2} less to cast."}
  players:
    A: {battlefield: [Cheap Smith, Plains], hand: [Straw King]}
    B: {}
  script:
    - cast: Straw King
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Straw King, count: 1}]

- name: Two instances of emerge reduce the cost once
  strict: false
  cards:
    - {name: Deep Gryff, mana_cost: "{9}", type_line: "Creature — Horror", power: "3", toughness: "3", oracle_text: "Emerge {6}"}
    - name: Deep Call
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Each creature spell you cast has emerge. The emerge cost is equal to its mana cost.
    - {name: Fat Frog, mana_cost: "{3}", type_line: "Creature — Frog", power: "1", toughness: "1"}
  players:
    A: {battlefield: [Deep Call, Fat Frog, 2 Forest], hand: [Deep Gryff]}
    B: {}
  script:
    - expect: [{player: A, cannot_cast: Deep Gryff}]

- name: A target may reduce either of two costs
  strict: false
  cards:
    - name: Odd Crown
      mana_cost: "{0}"
      type_line: "Artifact — Equipment"
      oracle_text: "Equipped creature gets +2/+0.\nEquip {2} or {B}"
    - name: Keen Squire
      mana_cost: "{0}"
      type_line: "Creature — Knight"
      power: "1"
      toughness: "1"
      oracle_text: "Equip abilities you activate that target this creature cost {3} less to activate."
  players:
    A: {battlefield: [Odd Crown, Keen Squire]}
    B: {}
  script:
    - {activate: Odd Crown, targets: [Keen Squire]}
    - resolve: all
    - expect: [{card: Keen Squire, power: 3, toughness: 1}]

- name: The counters of a cumulative upkeep are one event
  strict: false
  cards:
    - name: Generous Oak
      mana_cost: "{0}"
      type_line: Creature — Treefolk
      power: "1"
      toughness: "1"
      oracle_text: Cumulative upkeep—Put a +1/+1 counter on a creature an opponent controls.
    - name: Thick Bark
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead.
  players:
    A: {battlefield: [{card: Generous Oak, counters: {age: 1}}]}
    B: {battlefield: [Saltflat Ox, Thick Bark]}
  script:
    - {at: {turn: 1, step: main1}}
    - expect: [{card: Saltflat Ox, power: 7}]

- name: Two draws can't be paid under a limit of one
  strict: false
  cards:
    - name: Thirsty Wheel
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Cumulative upkeep—Draw a card.
    - name: Short Rations
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Each player can't draw more than one card each turn.
  players:
    A: {battlefield: [{card: Thirsty Wheel, counters: {age: 1}}, Short Rations]}
    B: {}
  script:
    - expect: [{zone: graveyard, card: Thirsty Wheel, count: 1}]
