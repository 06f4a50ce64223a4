- name: A Vehicle becomes crewed as the ability resolves
  strict: false
  cards:
    - name: Parade Wagon
      mana_cost: "{0}"
      type_line: "Artifact — Vehicle"
      power: "3"
      toughness: "3"
      oracle_text: "Whenever this Vehicle becomes crewed, you gain 1 life.\nCrew 1"
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target artifact.}
  players:
    A: {battlefield: [Parade Wagon, Reedbank Otter], hand: [Trick]}
    B: {}
  script:
    - activate: Parade Wagon
    - {cast: Trick, targets: [Parade Wagon]}
    - resolve: all
    - expect: [{player: A, life: 20}]

- name: That player is who controlled it as it entered
  strict: false
  cards:
    - name: Border Toll
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever a creature an opponent controls enters, that player loses 1 life."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Create a 1/1 white Soldier creature token.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target creature.}
  players:
    A: {battlefield: [Border Toll], hand: [Second Trick]}
    B: {hand: [Trick]}
  script:
    - {by: B, cast: Trick}
    - resolve: top
    - {by: A, cast: Second Trick, targets: [Soldier Token]}
    - resolve: all
    - expect: [{player: B, life: 19}, {player: A, life: 20}]

- name: A delayed trigger is not doubled
  strict: false
  cards:
    - name: Twin Bell
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If a triggered ability of a permanent you control triggers, that ability triggers an additional time."
    - name: Slow Spring
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "{0}: You gain 1 life at the beginning of the next end step."
  players:
    A: {battlefield: [Twin Bell, Slow Spring]}
    B: {}
  script:
    - activate: Slow Spring
    - resolve: all
    - at: {step: end}
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: A reflexive trigger has an intervening if
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "You gain 1 life. When you do, if you control an artifact, tap target creature. It gains flying until end of turn."
  players:
    A: {battlefield: [Reedbank Otter], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{card: Reedbank Otter, lacks: [flying]}]

- name: The defending player is that of the creature that triggered it
  strict: false
  cards:
    - name: Raid Caller
      mana_cost: "{0}"
      type_line: "Creature — Goblin"
      power: "0"
      toughness: "1"
      oracle_text: "Whenever a creature you control attacks, defending player loses 1 life."
  players:
    A: {battlefield: [Raid Caller, Reedbank Otter]}
    B: {}
    C: {battlefield: [Saltflat Ox]}
  script:
    - attack: [{card: Raid Caller, defender: B}, {card: Reedbank Otter, defender: C}]
    - resolve: all
    - expect: [{player: B, life: 19}, {player: C, life: 19}]

- name: A sentence after a quoted one is its own
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Create a 1/1 white Soldier creature token with \"This token can't block.\" If you control an artifact, you gain 3 life."
  players:
    A: {battlefield: [Reedbank Otter], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Soldier Token, count: 1}, {player: A, life: 20}]

- name: Only the events that may cause a trigger count towards it
  strict: false
  cards:
    - {name: Still Orb, mana_cost: "{0}", type_line: Artifact, oracle_text: Creatures entering don't cause abilities to trigger.}
    - name: Tally Imp
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever one or more artifacts you control enter, you gain that much life."
    - {name: Plain Urn, mana_cost: "{0}", type_line: Artifact}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return all artifact cards from your graveyard to the battlefield.
  players:
    A: {battlefield: [Still Orb, Tally Imp], graveyard: [Ballast Golem, Plain Urn], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: Any event of a group may cause a trigger to be doubled
  strict: false
  cards:
    - name: Echo Orb
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If a creature entering causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time."
    - name: Tally Imp
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever one or more artifacts you control enter, you gain 1 life."
    - {name: Plain Urn, mana_cost: "{0}", type_line: Artifact}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return all artifact cards from your graveyard to the battlefield.
  players:
    A: {battlefield: [Echo Orb, Tally Imp], graveyard: [Plain Urn, Ballast Golem], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{player: A, life: 22}]

- name: What follows exerting is an ability of the creature
  strict: false
  cards:
    - name: Keen Runner
      mana_cost: "{0}"
      type_line: "Creature — Human"
      power: "1"
      toughness: "1"
      oracle_text: "You may exert this creature as it attacks. When you do, you gain 1 life."
    - name: Echo Orb
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If a triggered ability of a creature you control triggers, that ability triggers an additional time."
  players:
    A: {battlefield: [Keen Runner, Echo Orb]}
    B: {}
  script:
    - attack: [Keen Runner]
    - resolve: all
    - expect: [{player: A, life: 22}]

- name: The first card drawn in a draw step needn't be the turn's own draw
  strict: false
  cards:
    - name: Twin Ledger
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "If you would draw a card except the first one you draw in each of your draw steps, draw two cards instead."
    - {name: Silt Imp, mana_cost: "{0}", type_line: "Creature — Imp", power: "1", toughness: "1", oracle_text: Dredge 1}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Draw a card.}
  players:
    A: {battlefield: [Twin Ledger], graveyard: [Silt Imp], library: [9 Forest], hand: [Trick]}
    B: {library: [9 Forest]}
  script:
    - at: {turn: 3, step: upkeep}
    - resolve: all
    - {by: A, choose: [Silt Imp]}
    - at: {turn: 3, step: draw}
    - resolve: all
    - {by: A, cast: Trick}
    - resolve: all
    - expect: [{zone: hand, player: A, count: 2}]

- name: The order of like triggers can be given
  strict: false
  cards:
    - name: Fickle Seal
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever a creature enters, destroy all other creatures."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return all creature cards from your graveyard to the battlefield.
  players:
    A: {battlefield: [Fickle Seal], graveyard: [Reedbank Otter, Saltflat Ox], hand: [Trick]}
    B: {}
  script:
    - {by: A, choose: [{order: [Reedbank Otter, Saltflat Ox]}]}
    - {by: A, cast: Trick}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Reedbank Otter, count: 0}]

- name: Day doesn't turn in a skipped untap step
  strict: false
  cards:
    - name: Moon Pup
      mana_cost: "{0}"
      type_line: "Creature — Wolf"
      power: "1"
      toughness: "1"
      oracle_text: "If it's neither day nor night, it becomes day as this creature enters.\nWhenever day becomes night or night becomes day, you gain 1 life."
    - {name: Long Frost, mana_cost: "{0}", type_line: Enchantment, oracle_text: Players skip their untap steps.}
  players:
    A: {battlefield: [Long Frost], hand: [Moon Pup], library: [9 Forest]}
    B: {library: [9 Forest]}
  script:
    - cast: Moon Pup
    - resolve: all
    - at: {turn: 3, step: main1}
    - resolve: all
    - expect: [{player: A, life: 20}]

- name: What asks about a choice that was never made doesn't trigger
  strict: false
  cards:
    - name: Hue Doll
      mana_cost: "{0}"
      type_line: "Artifact Creature — Scarecrow"
      power: "4"
      toughness: "4"
      oracle_text: "As this creature enters, choose a color.\nWhen you control no permanents of the chosen color, sacrifice this creature."
    - {name: Moss Cub, mana_cost: "{G}", type_line: "Creature — Bear", power: "1", toughness: "1"}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target creature becomes a copy of another target creature until end of turn.
  players:
    A: {battlefield: [Saltflat Ox, Moss Cub], hand: [Hue Doll, Trick]}
    B: {}
  script:
    - {by: A, choose: [green]}
    - {by: A, cast: Hue Doll}
    - resolve: all
    - {by: A, cast: Trick, targets: [Saltflat Ox, Hue Doll]}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Hue Doll, count: 2}]

- name: An effect has ended before its event triggers anything
  strict: false
  cards:
    - name: Beast Caller
      mana_cost: "{0}"
      type_line: "Creature — Elf"
      power: "1"
      toughness: "1"
      oracle_text: "Whenever you cast a creature spell, you gain 1 life."
    - {name: Free Pup, mana_cost: "{0}", type_line: "Creature — Dog", power: "1", toughness: "1"}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target creature loses all abilities until a player casts a creature spell.
  players:
    A: {battlefield: [Beast Caller], hand: [Free Pup, Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Beast Caller]}
    - resolve: all
    - cast: Free Pup
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: Echo's upkeep passes while it is phased out
  strict: false
  cards:
    - {name: Loud Troll, mana_cost: "{0}", type_line: "Creature — Troll", power: "3", toughness: "3", oracle_text: "Echo {9}"}
    - name: Thin Cloak
      mana_cost: "{0}"
      type_line: "Enchantment — Aura"
      oracle_text: "Enchant creature\nEnchanted creature has phasing."
  players:
    A: {hand: [Loud Troll, Thin Cloak], library: [5 Forest]}
    B: {library: [5 Forest]}
  script:
    - cast: Loud Troll
    - resolve: all
    - {cast: Thin Cloak, targets: [Loud Troll]}
    - resolve: all
    - at: {turn: 5, step: main1}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Loud Troll, count: 1}]

- name: A state triggers before state-based actions end it
  strict: false
  cards:
    - name: Shy Mammoth
      mana_cost: "{0}"
      type_line: "Creature — Elephant"
      power: "4"
      toughness: "5"
      oracle_text: "When you control a creature with toughness 1 or less, sacrifice this creature."
    - {name: Rot Wand, mana_cost: "{0}", type_line: Artifact, oracle_text: "{0}: Target creature gets -9/-9 until end of turn."}
  players:
    A: {battlefield: [Shy Mammoth, Rot Wand, Saltflat Ox]}
    B: {}
  script:
    - {activate: Rot Wand, targets: [Saltflat Ox]}
    - resolve: all
    - expect: [{zone: graveyard, player: A, card: Shy Mammoth, count: 1}]

- name: A delayed trigger on discarding cards triggers once for them all
  strict: false
  cards:
    - name: Make Do
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Whenever you discard cards this turn, you gain 1 life.
    - name: Jettison
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Discard two cards.
  players:
    A: {hand: [Make Do, Jettison, 2 Island]}
    B: {}
  script:
    - {cast: Make Do}
    - resolve: all
    - {cast: Jettison}
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: A long run of triggers that drains a player is no draw
  strict: false
  cards:
    - name: Leech Pact
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever you gain life, each opponent loses that much life.\nWhenever an opponent loses life, you gain that much life."
    - name: Alms
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: You gain 1 life.
  players:
    A: {battlefield: [Leech Pact], hand: [Alms]}
    B: {life: 300}
  script:
    - {cast: Alms}
    - resolve: all
    - expect: [{winner: A}]

- name: Evolve doesn't compare with what is no longer a creature
  strict: false
  cards:
    - name: Sickly Polyp
      mana_cost: "{0}"
      type_line: Creature — Ooze
      power: "-1"
      toughness: "1"
      oracle_text: Evolve
    - name: Petrify
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target creature becomes an artifact.
  players:
    A: {battlefield: [4 Plains, Sickly Polyp], hand: [Saltflat Ox, Petrify]}
    B: {}
  script:
    - {cast: Saltflat Ox}
    - resolve: top
    - {cast: Petrify, targets: [Saltflat Ox]}
    - resolve: all
    - expect: [{card: Sickly Polyp, toughness: 1}]

- name: A creature that mutes entries mutes its own return from a graveyard
  strict: false
  cards:
    - name: Muffler
      mana_cost: "{0}"
      type_line: Creature — Spirit
      power: "1"
      toughness: "1"
      oracle_text: Creatures entering don't cause abilities to trigger.
    - name: Sexton
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Whenever one or more cards leave your graveyard, you gain 1 life.
    - name: Raise
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Return target creature card from your graveyard to the battlefield.
  players:
    A: {battlefield: [Sexton], graveyard: [Muffler], hand: [Raise]}
    B: {}
  script:
    - {cast: Raise}
    - resolve: all
    - expect: [{player: A, life: 20}, {zone: battlefield, card: Muffler, count: 1}]

- name: What follows a static prevention is an ability of the creature
  strict: false
  cards:
    - name: Spiteful Hull
      mana_cost: "{0}"
      type_line: Creature — Wall
      power: "1"
      toughness: "1"
      oracle_text: If damage would be dealt to this creature, prevent that damage. When damage is prevented this way, you gain that much life.
    - name: Echo Hall
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: If a triggered ability of a creature you control triggers, that ability triggers an additional time.
  players:
    A: {battlefield: [Spiteful Hull, Echo Hall, Mountain], hand: [Ember Dart]}
    B: {}
  script:
    - {cast: Ember Dart, targets: [Spiteful Hull]}
    - resolve: all
    - expect: [{player: A, life: 24}]

- name: Each spell but the first, and each time that an ability resolves
  strict: false
  cards:
    - name: Metronome
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: Whenever you cast a spell other than your first spell each turn, you gain 1 life if this is the first time this ability has resolved this turn. If it's the second time, you gain 5 life.
    - name: Tick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Scry 1.
  players:
    A: {battlefield: [Metronome], hand: [4 Tick]}
    B: {}
  script:
    - {cast: Tick}
    - resolve: all
    - expect: [{player: A, life: 20}]
    - {cast: Tick}
    - resolve: all
    - expect: [{player: A, life: 21}]
    - {cast: Tick}
    - resolve: all
    - {cast: Tick}
    - resolve: all
    - expect: [{player: A, life: 26}]

- name: Leaving without dying
  strict: false
  cards:
    - name: Ferry Bell
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Whenever a creature you control leaves the battlefield without dying, you gain 1 life.
    - name: Undertow
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return target creature to its owner's hand.
  players:
    A: {battlefield: [Ferry Bell, Saltflat Ox, Harbor Gull, Mountain], hand: [Undertow, Ember Dart]}
    B: {}
  script:
    - {cast: Ember Dart, targets: [Harbor Gull]}
    - resolve: all
    - expect: [{player: A, life: 20}]
    - {cast: Undertow, targets: [Saltflat Ox]}
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: Mana was spent to cast the spell, and not the creature
  strict: false
  cards:
    - name: Critic
      mana_cost: "{0}"
      type_line: Creature — Wizard
      power: "1"
      toughness: "1"
      oracle_text: Whenever you cast a spell, put a +1/+1 counter on this creature. If one or more mana was spent to cast it, you gain 1 life.
  players:
    A: {battlefield: [Critic, Island], hand: [Harbor Gull]}
    B: {}
  script:
    - {cast: Harbor Gull}
    - resolve: all
    - expect: [{player: A, life: 21}]
