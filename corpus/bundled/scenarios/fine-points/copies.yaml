- name: A copy of a bestowed Aura is a creature
  strict: false
  cards:
    - name: Clinging Nymph
      mana_cost: "{0}"
      type_line: "Enchantment Creature — Nymph"
      power: "1"
      toughness: "1"
      oracle_text: "Bestow {0}\nEnchanted creature gets +1/+1."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Create a token that's a copy of target enchantment.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: You gain 1 life for each creature you control.}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Clinging Nymph, Trick, Second Trick]}
    B: {}
  script:
    - {cast: Clinging Nymph, with: bestow, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Trick, targets: [Clinging Nymph]}
    - resolve: all
    - cast: Second Trick
    - resolve: all
    - expect: [{player: A, life: 22}]

- name: The haste of riot is not copied
  strict: false
  cards:
    - {name: Street Brawler, mana_cost: "{0}", type_line: "Creature — Goblin", power: "1", toughness: "1", oracle_text: Riot}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Create a token that's a copy of target creature.}
  players:
    A: {hand: [Street Brawler]}
    B: {hand: [Trick]}
  script:
    - {by: A, choose: [false]}
    - {by: A, cast: Street Brawler}
    - resolve: all
    - expect: [{card: Street Brawler, has: [haste]}]
    - {by: B, cast: Trick, targets: [Street Brawler]}
    - resolve: all
    - expect: [{card: {card: Street Brawler, player: B}, lacks: [haste]}]

- name: A copied ability knows nothing of what its new holder chose
  strict: false
  cards:
    - name: Kin Mirror
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "As this artifact enters, choose a creature type.\n{0}: This artifact becomes a copy of target creature until end of turn."
    - name: Kin Lord
      mana_cost: "{0}"
      type_line: "Creature — Golem"
      power: "1"
      toughness: "1"
      oracle_text: "As this creature enters, choose a creature type.\nOther creatures you control of the chosen type get +1/+1."
  players:
    A: {battlefield: [Reedbank Otter], hand: [Kin Mirror, Kin Lord]}
    B: {}
  script:
    - {by: A, choose: [Otter, Otter]}
    - {by: A, cast: Kin Lord}
    - resolve: all
    - {by: A, cast: Kin Mirror}
    - resolve: all
    - {by: A, activate: Kin Mirror, targets: [Kin Lord]}
    - resolve: all
    - expect: [{card: Reedbank Otter, power: 3, toughness: 3}]

- name: A copy of a cloaked permanent has ward
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Cloak the top card of your library.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Create a token that's a copy of target creature.}
    - {name: Third Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy each creature with ward.}
  players:
    A: {library: [Reedbank Otter], hand: [Trick, Second Trick, Third Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - {cast: Second Trick, targets: [Reedbank Otter]}
    - resolve: all
    - cast: Third Trick
    - resolve: all
    - expect: [{zone: battlefield, player: A, count: 0}]

- name: Each card of a merged permanent is put into the graveyard
  strict: false
  cards:
    - {name: Graft Cat, mana_cost: "{0}", type_line: "Creature — Cat", power: "3", toughness: "3", oracle_text: "Mutate {0}"}
    - name: Grave Watch
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever a creature card is put into your graveyard from anywhere, you gain 1 life.\nWhenever a creature dies, you gain 10 life."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy all creatures.}
  players:
    A: {battlefield: [Reedbank Otter, Grave Watch], hand: [Graft Cat, Trick]}
    B: {}
  script:
    - {cast: Graft Cat, with: mutate, targets: [Reedbank Otter]}
    - resolve: all
    - cast: Trick
    - resolve: all
    - expect: [{player: A, life: 32}]

- name: A copied ability doesn't ask about its new holder's kicker
  strict: false
  cards:
    - name: Brief Spark
      mana_cost: "{0}"
      type_line: "Creature — Elemental"
      power: "5"
      toughness: "3"
      oracle_text: "Kicker {0}\nAt the beginning of the end step, if this creature wasn't kicked, sacrifice it."
    - {name: Keen Lancer, mana_cost: "{0}", type_line: "Creature — Knight", power: "2", toughness: "2", oracle_text: "Kicker {0}"}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature becomes a copy of another target creature.}
  players:
    A: {hand: [Brief Spark, Keen Lancer, Trick]}
    B: {}
  script:
    - {by: A, choose: [true, true]}
    - {by: A, cast: Brief Spark}
    - resolve: all
    - {by: A, cast: Keen Lancer}
    - resolve: all
    - {by: A, cast: Trick, targets: [Keen Lancer, Brief Spark]}
    - resolve: all
    - at: {step: end}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Brief Spark, count: 1}]

- name: A card that merges with a copy still counts
  strict: false
  cards:
    - {name: Graft Cat, mana_cost: "{0}", type_line: "Creature — Cat", power: "5", toughness: "5", oracle_text: "Mutate {0}"}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target creature becomes a copy of another target creature until end of turn.
  players:
    A: {battlefield: [Reedbank Otter], hand: [Graft Cat, Trick]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Trick, targets: [Reedbank Otter, Saltflat Ox]}
    - resolve: all
    - {cast: Graft Cat, with: mutate, targets: [{card: Saltflat Ox, player: A}]}
    - resolve: all
    - expect: [{card: Graft Cat, power: 5, toughness: 5}]

- name: A copy whose colour is set lacks the ability that defined it
  strict: false
  cards:
    - {name: Pale Drone, mana_cost: "{0}", type_line: "Creature — Eldrazi", power: "1", toughness: "1", oracle_text: Devoid}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Create a token that's a copy of target creature card in your graveyard, except it's black."
  players:
    A: {graveyard: [Pale Drone], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Pale Drone]}
    - resolve: all
    - expect: [{card: Pale Drone, lacks: [devoid]}]

- name: A face-down copy turns up by the morph that it copied
  strict: false
  cards:
    - {name: Shy Crab, mana_cost: "{0}", type_line: "Creature — Crab", power: "1", toughness: "1", oracle_text: "Morph {9}"}
    - {name: Shy Angel, mana_cost: "{0}", type_line: "Creature — Angel", power: "4", toughness: "4", oracle_text: "Morph {0}"}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target creature becomes a copy of another target creature until end of turn.
  players:
    A: {battlefield: [3 Forest], hand: [Shy Crab, Trick]}
    B: {battlefield: [Shy Angel]}
  script:
    - {cast: Shy Crab, with: morph}
    - resolve: all
    - {cast: Trick, targets: [Shy Crab, Shy Angel]}
    - resolve: all
    - activate: Shy Crab
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Shy Angel, count: 1}]

- name: The cards under a token are exiled in its stead
  strict: false
  cards:
    - {name: Graft Cat, mana_cost: "{0}", type_line: "Creature — Cat", power: "5", toughness: "5", oracle_text: "Mutate {0}"}
    - name: Void Line
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If a card would be put into an opponent's graveyard from anywhere, exile it instead."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Create a 1/1 white Soldier creature token.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature.}
  players:
    A: {hand: [Graft Cat, Trick, Second Trick]}
    B: {battlefield: [Void Line]}
  script:
    - cast: Trick
    - resolve: all
    - {by: A, choose: [bottom]}
    - {by: A, cast: Graft Cat, with: mutate, targets: [Soldier Token]}
    - resolve: all
    - {by: A, cast: Second Trick, targets: [Soldier Token]}
    - resolve: all
    - expect: [{zone: exile, player: A, card: Graft Cat, count: 1}]

- name: The owner orders the cards of a merged permanent
  strict: false
  cards:
    - {name: Graft Cat, mana_cost: "{0}", type_line: "Creature — Cat", power: "5", toughness: "5", oracle_text: "Mutate {0}"}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put target creature on top of its owner's library.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Draw a card.}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Graft Cat, Trick, Second Trick]}
    B: {}
  script:
    - {cast: Graft Cat, with: mutate, targets: [Reedbank Otter]}
    - resolve: all
    - {by: A, choose: [Graft Cat, Reedbank Otter]}
    - {by: A, cast: Trick, targets: [Graft Cat]}
    - resolve: all
    - {by: A, cast: Second Trick}
    - resolve: all
    - expect: [{zone: hand, player: A, card: Graft Cat, count: 1}]

- name: A manifested copy turns up by its card
  strict: false
  cards:
    - {name: Tall Elk, mana_cost: "{0}", type_line: "Creature — Elk", power: "5", toughness: "5"}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Manifest the top card of your library.}
    - name: Second Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target creature becomes a copy of another target creature until end of turn.
  players:
    A: {library: [Forest, Forest], hand: [Trick, Second Trick]}
    B: {battlefield: [Tall Elk]}
  script:
    - cast: Trick
    - resolve: all
    - {cast: Second Trick, targets: [Forest, Tall Elk]}
    - resolve: all
    - expect: [{player: A, cannot_activate: Forest}]

- name: Each card of a merged permanent is exiled with the counter
  strict: false
  cards:
    - {name: Graft Cat, mana_cost: "{0}", type_line: "Creature — Cat", power: "5", toughness: "5", oracle_text: "Mutate {0}"}
    - name: Void Walker
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If a card would be put into an opponent's graveyard from anywhere, instead exile it with a void counter on it."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature.}
    - name: Second Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: You gain 1 life for each creature card in exile with a void counter on it.
  players:
    A: {battlefield: [Reedbank Otter], hand: [Graft Cat, Trick, Second Trick]}
    B: {battlefield: [Void Walker]}
  script:
    - {cast: Graft Cat, with: mutate, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Trick, targets: [Graft Cat]}
    - resolve: all
    - cast: Second Trick
    - resolve: all
    - expect: [{player: A, life: 22}]

- name: What has become a copy of a flip card can flip
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target creature becomes a copy of another target creature until end of turn.
  players:
    A: {battlefield: [Reedbank Otter], hand: [Trick]}
    B: {battlefield: [Apprentice Pilot]}
  script:
    - {cast: Trick, targets: [Reedbank Otter, Apprentice Pilot]}
    - resolve: all
    - attack: [Apprentice Pilot]
    - resolve: all
    - at: {step: main2}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Oriel the Wayfinder, count: 1}]

- name: A copy of a namesake has limits of its own, and the printed ones stay used
  strict: false
  cards:
    - name: Single Spring
      mana_cost: "{0}"
      type_line: "Creature — Elemental"
      power: "1"
      toughness: "1"
      oracle_text: "{0}: You gain 1 life. Activate only once."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target creature you control becomes a copy of target creature an opponent controls until end of turn.
  players:
    A: {battlefield: [Single Spring], hand: [Trick]}
    B: {battlefield: [Single Spring]}
  script:
    - activate: {card: Single Spring, player: A}
    - cast: Trick
    - resolve: all
    - at: {step: main1, turn: 3}
    - {activate: {card: Single Spring, player: A}, illegal: true}

- name: Turning a merged permanent face up turns up all of its cards
  strict: false
  cards:
    - {name: Shy Leech, mana_cost: "{0}", type_line: "Creature — Leech", power: "1", toughness: "1", oracle_text: "Lifelink\nMorph {9}"}
    - {name: Top Beast, mana_cost: "{0}", type_line: "Creature — Beast", power: "4", toughness: "4", oracle_text: "Mutate {0}"}
    - {name: Veil, mana_cost: "{0}", type_line: Instant, oracle_text: Turn target creature face down.}
    - {name: Unveil, mana_cost: "{0}", type_line: Instant, oracle_text: Turn target face-down creature face up.}
  players:
    A: {battlefield: [3 Forest], hand: [Shy Leech, Top Beast, Veil, Unveil]}
    B: {}
  script:
    - {cast: Shy Leech, with: morph}
    - resolve: all
    - {cast: Top Beast, with: mutate}
    - resolve: all
    - expect: [{card: Top Beast, lacks: [lifelink]}]
    - cast: Veil
    - resolve: all
    - cast: Unveil
    - resolve: all
    - expect: [{card: Top Beast, has: [lifelink]}]

- name: The back face of a copied spell has no mana value
  strict: false
  cards:
    - name: Dusk Page // Dusk Hound
      layout: transform
      card_faces:
        - {name: Dusk Page, mana_cost: "{1}", type_line: "Creature — Human", power: "1", toughness: "1", oracle_text: "{0}: Transform this creature."}
        - {name: Dusk Hound, type_line: "Creature — Dog", power: "2", toughness: "2", oracle_text: "{0}: You gain life equal to this creature's mana value."}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Copy target creature spell.}
    - {name: Quell, mana_cost: "{0}", type_line: Instant, oracle_text: Counter target spell.}
  players:
    A: {battlefield: [Forest], hand: [Dusk Page, Trick, Quell]}
    B: {}
  script:
    - cast: Dusk Page
    - cast: Trick
    - resolve: top
    - resolve: top
    - cast: Quell
    - resolve: all
    - activate: Dusk Page
    - resolve: all
    - activate: Dusk Hound
    - resolve: all
    - expect: [{player: A, life: 20}]

- name: Copies of several spells go on the stack in the order that their controller picks
  strict: false
  cards:
    - {name: Small Boon, mana_cost: "{0}", type_line: Instant, oracle_text: You gain 1 life.}
    - {name: Large Boon, mana_cost: "{0}", type_line: Instant, oracle_text: You gain 5 life.}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Copy any number of target instant spells.}
  players:
    A: {hand: [Small Boon, Large Boon, Trick]}
    B: {}
  script:
    - cast: Small Boon
    - cast: Large Boon
    - {cast: Trick, targets: [Small Boon, Large Boon]}
    - choose: [{order: [Large Boon, Small Boon]}]
    - resolve: top
    - resolve: top
    - expect: [{player: A, life: 21}]

- name: A copy effect gives no size to what is no creature
  strict: false
  cards:
    - name: Living Sandbar
      type_line: Land
      oracle_text: "{0}: This land becomes a 3/3 creature until end of turn. It's still a land."
    - name: Mimic Hull
      mana_cost: "{0}"
      type_line: Artifact — Vehicle
      power: "2"
      toughness: "2"
      oracle_text: "{0}: This Vehicle becomes a copy of target creature until end of turn, except it's 4/3 and it's a Vehicle artifact in addition to its other types."
    - name: Launch
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target artifact becomes an artifact creature until end of turn.
  players:
    A: {battlefield: [Living Sandbar, Mimic Hull], hand: [Launch]}
    B: {}
  script:
    - {activate: Living Sandbar}
    - resolve: all
    - {activate: Mimic Hull, targets: [Living Sandbar]}
    - resolve: all
    - {cast: Launch}
    - resolve: all
    - expect: [{zone: graveyard, card: Mimic Hull, count: 1}]

- name: A copy of a namesake that copied nothing may copy again
  strict: false
  cards:
    - name: Blank Face
      mana_cost: "{0}"
      type_line: Creature — Shapeshifter
      power: "1"
      toughness: "1"
      oracle_text: You may have this creature enter as a copy of any creature on the battlefield.
  players:
    A: {battlefield: [Blank Face, Saltflat Ox], hand: [Blank Face]}
    B: {}
  script:
    - {cast: Blank Face}
    - choose: [true, Blank Face, true, Saltflat Ox]
    - resolve: all
    - expect: [{zone: battlefield, card: Saltflat Ox, count: 2}]

- name: What is no creature has no creature types from changeling
  strict: false
  cards:
    - name: Living Sandbar
      type_line: Land
      oracle_text: "{0}: This land becomes a 3/3 creature until end of turn. It's still a land."
    - name: Any Face
      mana_cost: "{0}"
      type_line: Creature — Shapeshifter
      power: "1"
      toughness: "1"
      oracle_text: You may have this creature enter as a copy of any creature on the battlefield, except it has changeling.
    - name: Roll Call
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: You gain 1 life for each Goblin you control.
  players:
    A: {battlefield: [Living Sandbar], hand: [Any Face, Roll Call]}
    B: {}
  script:
    - {activate: Living Sandbar}
    - resolve: all
    - {cast: Any Face}
    - resolve: all
    - {cast: Roll Call}
    - resolve: all
    - expect: [{player: A, life: 20}, {zone: battlefield, card: Living Sandbar, count: 2}]
