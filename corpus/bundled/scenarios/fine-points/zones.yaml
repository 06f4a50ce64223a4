- name: A player who has left still counts in history
  strict: false
  cards:
    - name: Spoils Clerk
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "{0}: You gain 1 life for each opponent that was dealt damage this turn."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Trick deals 2 damage to each opponent.}
  players:
    A: {battlefield: [Spoils Clerk], hand: [Trick]}
    B: {life: 2}
    C: {battlefield: [Saltflat Ox]}
  script:
    - cast: Trick
    - resolve: all
    - activate: Spoils Clerk
    - resolve: all
    - expect: [{player: A, life: 22}]

- name: A permanent that a finality counter exiles is not exiled with itself
  strict: false
  cards:
    - name: Lone Jailer
      mana_cost: "{0}"
      type_line: "Creature — Human"
      power: "1"
      toughness: "1"
      oracle_text: "When this creature enters, exile target artifact.\nWhen this creature leaves the battlefield, return the exiled card to the battlefield under its owner's control."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put a finality counter on target creature.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature.}
  players:
    A: {battlefield: [Lone Jailer], hand: [Trick, Second Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Lone Jailer]}
    - resolve: all
    - {cast: Second Trick, targets: [Lone Jailer]}
    - resolve: all
    - expect: [{zone: exile, player: A, card: Lone Jailer, count: 1}]

- name: A card that is face down in exile has no types
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Exile the top card of your library face down.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: You gain 1 life for each creature card in exile.}
  players:
    A: {library: [Reedbank Otter], hand: [Trick, Second Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - cast: Second Trick
    - resolve: all
    - expect: [{player: A, life: 20}]

- name: A token in a library is not its top card
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Create a Treasure token.}
    - name: Second Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Put target artifact on top of its owner's library. Draw a card.
  players:
    A: {library: [Reedbank Otter], hand: [Trick, Second Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - {cast: Second Trick, targets: [Treasure Token]}
    - resolve: all
    - expect: [{zone: hand, player: A, card: Reedbank Otter, count: 1}]

- name: A card put into a graveyard from anywhere is read there
  strict: false
  cards:
    - name: Grave Assayer
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever a creature card is put into your graveyard from anywhere, you gain life equal to its mana value."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy all creatures.}
  players:
    A: {battlefield: [Grave Assayer, Reedbank Otter, 5 Island], hand: [Pond Mimic, Trick]}
    B: {}
  script:
    - cast: Pond Mimic
    - resolve: all
    - cast: Trick
    - resolve: all
    - expect: [{player: A, life: 27}]

- name: What is exiled for a while returns as its jailer's owner leaves
  strict: false
  cards:
    - name: Brief Cell
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "When this enchantment enters, exile target creature until this enchantment leaves the battlefield."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: You lose the game.}
  players:
    A: {hand: [Brief Cell, Trick]}
    B: {battlefield: [Reedbank Otter]}
    C: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Brief Cell, targets: [Reedbank Otter]}
    - resolve: all
    - cast: Trick
    - resolve: all
    - expect: [{zone: battlefield, player: B, card: Reedbank Otter, count: 1}]

- name: A milled card that is exiled instead was not put into a graveyard
  strict: false
  cards:
    - name: Open Grave
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If a card would be put into a graveyard from anywhere, exile it instead."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Mill a card, then you gain 1 life for each creature card put into your graveyard this way."
  players:
    A: {battlefield: [Open Grave], library: [Reedbank Otter], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{player: A, life: 20}]

- name: A card that has moved is in neither zone that it was asked about
  strict: false
  cards:
    - name: Fading Saint
      mana_cost: "{0}"
      type_line: "Creature — Angel"
      power: "1"
      toughness: "1"
      oracle_text: "{0}: If this card is in your graveyard or on the battlefield, you gain 1 life."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature.}
  players:
    A: {battlefield: [Fading Saint], hand: [Trick]}
    B: {}
  script:
    - activate: Fading Saint
    - {cast: Trick, targets: [Fading Saint]}
    - resolve: all
    - expect: [{player: A, life: 20}]

- name: This card and a target card both come from the graveyard
  strict: false
  cards:
    - name: Drifting Dune
      mana_cost: "{0}"
      type_line: "Creature — Elemental"
      power: "1"
      toughness: "1"
      oracle_text: "{0}: Return this card and target land card from your graveyard to the battlefield."
  players:
    A: {graveyard: [Drifting Dune, Forest]}
    B: {}
  script:
    - {activate: Drifting Dune, targets: [Forest]}
    - resolve: all
    - expect: [{zone: battlefield, player: A, count: 2}]

- name: A target that was exiled by the ability is no longer in the graveyard
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "You may exile a creature card from your graveyard. If you do, return target card from your graveyard to your hand."
  players:
    A: {graveyard: [Reedbank Otter], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{zone: exile, player: A, card: Reedbank Otter, count: 1}]

- name: A sacrificed card is not followed into a library
  strict: false
  cards:
    - name: Soul Snatcher
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever an opponent sacrifices a nontoken permanent, put that card onto the battlefield under your control."
    - name: Deathless Idol
      mana_cost: "{0}"
      type_line: "Creature — Golem"
      power: "1"
      toughness: "1"
      oracle_text: "If this card would be put into a graveyard from anywhere, shuffle it into its owner's library instead."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Sacrifice a creature.}
  players:
    A: {battlefield: [Soul Snatcher]}
    B: {battlefield: [Deathless Idol], hand: [Trick]}
  script:
    - {by: B, cast: Trick}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Deathless Idol, count: 0}]

- name: A later mode doesn't follow its target from where an earlier one put it
  strict: false
  cards:
    - name: Twin Tide
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: "Choose one or both —\n• Put target creature on top of its owner's library.\n• Return target creature to its owner's hand."
  players:
    A: {battlefield: [Reedbank Otter], hand: [Twin Tide]}
    B: {}
  script:
    - {cast: Twin Tide, modes: [1, 2], targets: [Reedbank Otter, Reedbank Otter]}
    - resolve: all
    - expect: [{zone: hand, player: A, count: 0}]

- name: What leaves the game with its owner leaves the battlefield
  strict: false
  cards:
    - name: Door Ward
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever a creature leaves the battlefield, you gain 1 life."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target player loses 20 life.}
  players:
    A: {battlefield: [Door Ward], hand: [Trick]}
    B: {}
    C: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Trick, targets: [C]}
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: What was exiled is judged as it left
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature becomes a Pirate until end of turn.}
    - name: Second Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Exile target creature you control, then return that card to the battlefield under its owner's control. If a Pirate was exiled this way, you gain 1 life."
  players:
    A: {battlefield: [Reedbank Otter], hand: [Trick, Second Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Second Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: A card that is sent back to its own zone hasn't left it
  strict: false
  cards:
    - name: Costly Vale
      type_line: Land
      oracle_text: "If this land would enter, sacrifice two untapped lands instead. If you do, put this land onto the battlefield. If you don't, put it into its owner's graveyard."
    - name: Grave Watch
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever one or more cards leave your graveyard, you gain 1 life."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Return target land card from your graveyard to the battlefield.}
  players:
    A: {battlefield: [Grave Watch], graveyard: [Costly Vale], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Costly Vale]}
    - resolve: all
    - expect: [{zone: graveyard, player: A, card: Costly Vale, count: 1}, {player: A, life: 20}]

- name: A card that was shuffled away instead can't be found
  strict: false
  cards:
    - name: Deep Colossus
      mana_cost: "{0}"
      type_line: "Artifact Creature — Golem"
      power: "9"
      toughness: "9"
      oracle_text: "If Deep Colossus would be put into a graveyard from anywhere, reveal Deep Colossus and shuffle it into its owner's library instead."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Mill a card. You may put a permanent card from among the cards milled this way onto the battlefield.
  players:
    A: {library: [Deep Colossus], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{zone: battlefield, player: A, count: 0}]

- name: A card that can't enter is no creature to copy or to exile later
  strict: false
  cards:
    - name: Grave Seal
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Creature cards in graveyards can't enter the battlefield.
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return target creature card from your graveyard to the battlefield. Create a token that's a copy of that creature.
    - name: Second Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return target creature card from your graveyard to the battlefield. Exile it at the beginning of the next end step.
  players:
    A: {battlefield: [Grave Seal], graveyard: [Reedbank Otter], hand: [Trick, Second Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Second Trick, targets: [Reedbank Otter]}
    - resolve: all
    - at: {step: end}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Reedbank Otter, count: 0}, {zone: graveyard, player: A, card: Reedbank Otter, count: 1}]

- name: A card that is shuffled back was milled all the same
  strict: false
  cards:
    - name: Deep Colossus
      mana_cost: "{0}"
      type_line: "Artifact Creature — Golem"
      power: "9"
      toughness: "9"
      oracle_text: "If Deep Colossus would be put into a graveyard from anywhere, reveal Deep Colossus and shuffle it into its owner's library instead."
    - name: Mill Watch
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever a player mills a nonland card, you gain 1 life."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Mill a card.}
  players:
    A: {battlefield: [Mill Watch], library: [Deep Colossus], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{player: A, life: 21}, {zone: library, player: A, card: Deep Colossus, count: 1}]

- name: A station card has no size in a graveyard
  strict: false
  cards:
    - name: Far Frigate
      mana_cost: "{0}"
      type_line: "Artifact — Spacecraft"
      power: "3"
      toughness: "5"
      oracle_text: "Station\n2+ | Flying"
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Exile target card from a graveyard. You gain life equal to its toughness.
  players:
    A: {graveyard: [Far Frigate], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Far Frigate]}
    - resolve: all
    - expect: [{player: A, life: 20}]

- name: A milled card that is shuffled in instead is not found
  strict: false
  cards:
    - name: Back Titan
      mana_cost: "{9}"
      type_line: "Creature — Golem"
      power: "9"
      toughness: "9"
      oracle_text: "If Back Titan would be put into a graveyard from anywhere, reveal Back Titan and shuffle it into its owner's library instead."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Mill a card. You gain life equal to its mana value.}
  players:
    A: {library: [Back Titan, Forest], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{player: A, life: 20}]

- name: A discarded card may be exiled before its own effect applies
  strict: false
  cards:
    - name: Stubborn Mule
      mana_cost: "{0}"
      type_line: Creature — Horse
      power: "1"
      toughness: "1"
      oracle_text: If a spell or ability an opponent controls causes you to discard this card, put it onto the battlefield instead of putting it into your graveyard.
    - name: Open Sea
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: If a card would be put into a graveyard from anywhere, exile it instead.
    - name: Shakedown
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Each opponent discards a card.
  players:
    A: {battlefield: [Open Sea], hand: [2 Shakedown]}
    B: {hand: [2 Stubborn Mule]}
  script:
    - {cast: Shakedown}
    - resolve: all
    - expect: [{zone: battlefield, card: Stubborn Mule, count: 1}]
    - {cast: Shakedown}
    - {choose: [{order: [{mode: 2}]}], by: B}
    - resolve: all
    - expect: [{zone: exile, card: Stubborn Mule, count: 1}]

- name: With no card to shuffle in, there is no shuffle
  strict: false
  cards:
    - name: Deck Watcher
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Whenever a player shuffles their library, that player loses 1 life.
    - name: Second Thoughts
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Shuffle a card from your hand into your library.
  players:
    A: {battlefield: [Deck Watcher], hand: [Second Thoughts]}
    B: {}
  script:
    - {cast: Second Thoughts}
    - resolve: all
    - expect: [{player: A, life: 20}]

- name: Whoever is told to shuffle an empty set shuffles another's library
  strict: false
  cards:
    - name: Deck Watcher
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Whenever a player shuffles their library, that player loses 1 life.
    - name: Scatter Bones
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Shuffle all creature cards from target player's graveyard into that player's library.
  players:
    A: {battlefield: [Deck Watcher], hand: [Scatter Bones]}
    B: {}
  script:
    - {cast: Scatter Bones, targets: [B]}
    - resolve: all
    - expect: [{player: B, life: 20}]

- name: A commander that goes home instead of being shuffled away still causes the shuffle
  strict: false
  cards:
    - name: Deck Watcher
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Whenever a player shuffles their library, that player loses 1 life.
    - name: Old Admiral
      mana_cost: "{0}"
      type_line: Legendary Creature — Human
      power: "1"
      toughness: "1"
      oracle_text: If Old Admiral would be put into a graveyard from anywhere, reveal Old Admiral and shuffle it into its owner's library instead.
  players:
    A: {commanders: [Old Admiral], battlefield: [Deck Watcher, Mountain], hand: [Ember Dart]}
    B: {}
  script:
    - {cast: Old Admiral}
    - resolve: all
    - {cast: Ember Dart, targets: [Old Admiral]}
    - resolve: all
    - expect: [{zone: command, card: Old Admiral, count: 1}, {player: A, life: 19}]

- name: An exiled card has its own name, and not that of the permanent that it was
  strict: false
  cards:
    - name: Blank Face
      mana_cost: "{0}"
      type_line: Creature — Shapeshifter
      power: "1"
      toughness: "1"
      oracle_text: You may have this creature enter as a copy of any creature on the battlefield.
    - name: Root Out
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Exile target creature. If the exiled card is a creature card, search your library for a card with the same name as that card and exile it.
  players:
    A: {hand: [Blank Face, Root Out], library: [Saltflat Ox, Blank Face, 3 Island]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Blank Face}
    - resolve: all
    - {cast: Root Out, targets: [{card: Saltflat Ox, player: A}]}
    - resolve: all
    - expect: [{zone: exile, card: Blank Face, count: 2}]

- name: A reflexive trigger reads the card in exile
  strict: false
  cards:
    - name: Bone Pile
      mana_cost: "{0}"
      type_line: Creature — Skeleton
      power: "*"
      toughness: "*"
      oracle_text: This creature's power and toughness are each equal to the number of cards in your graveyard.
    - name: Pick Over
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "{0}: Exile target creature card from your graveyard. When you do, you gain life equal to that card's power."
  players:
    A: {battlefield: [Pick Over], graveyard: [Bone Pile, 2 Island]}
    B: {}
  script:
    - {activate: Pick Over}
    - resolve: all
    - expect: [{player: A, life: 22}]

- name: What a departed player controlled is exiled as an event
  strict: false
  cards:
    - name: Salvage Rights
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Put target creature card from a graveyard onto the battlefield under your control. You lose the game.
    - name: Lookout
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Whenever one or more cards are put into exile, you gain 1 life.
  players:
    A: {battlefield: [Lookout], graveyard: [Saltflat Ox]}
    B: {hand: [Salvage Rights]}
    C: {}
  script:
    - {cast: Salvage Rights, by: B}
    - resolve: all
    - expect: [{player: A, life: 21}, {zone: exile, card: Saltflat Ox, count: 1}]

- name: Each championed card returns to its owner
  strict: false
  cards:
    - name: Usurper
      mana_cost: "{0}"
      type_line: Creature — Elf
      power: "1"
      toughness: "1"
      oracle_text: Champion a creature
    - name: Echo Hall
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: If a creature entering causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.
    - name: Press Gang
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Gain control of target creature.
  players:
    A: {battlefield: [Echo Hall, Saltflat Ox, Mountain], hand: [Press Gang, Usurper, Ember Dart]}
    B: {battlefield: [Harbor Gull]}
  script:
    - {cast: Press Gang, targets: [Harbor Gull]}
    - resolve: all
    - {cast: Usurper}
    - resolve: all
    - {cast: Ember Dart, targets: [Usurper]}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Saltflat Ox, count: 1}, {zone: battlefield, player: B, card: Harbor Gull, count: 1}]

- name: A land enters untapped, whatever else is said
  strict: false
  cards:
    - name: Fair Wind
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Lands you control enter untapped.
    - name: Slow Bay
      type_line: Land
      oracle_text: This land enters tapped.
    - name: Dredge Up
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Return target land card from your graveyard to the battlefield tapped.
  players:
    A: {battlefield: [Fair Wind], graveyard: [Island], hand: [Slow Bay, Dredge Up]}
    B: {}
  script:
    - {play: Slow Bay}
    - {cast: Dredge Up, targets: [Island]}
    - resolve: all
    - expect: [{card: Slow Bay, tapped: false}, {card: Island, tapped: false}]

- name: A card that was destroyed is put into a graveyard this way, unless it is exiled
  strict: false
  cards:
    - name: Purge
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Destroy all creatures. Return a creature card put into your graveyard this way to the battlefield. You gain 1 life for each creature destroyed this way.
  players:
    A: {battlefield: [Saltflat Ox], graveyard: [Seawall Sentry], hand: [Purge]}
    B: {battlefield: [Harbor Gull]}
  script:
    - {cast: Purge}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Saltflat Ox, count: 1}, {zone: battlefield, player: A, card: Seawall Sentry, count: 0}, {zone: battlefield, player: B, card: Harbor Gull, count: 0}, {player: A, life: 22}]

- name: A later sentence says how a card enters
  strict: false
  cards:
    - name: Raise
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Return target creature card from your graveyard to the battlefield. If its mana value is 3 or less, it enters with a +1/+1 counter on it.
  players:
    A: {graveyard: [Saltflat Ox, Harbor Gull], hand: [2 Raise]}
    B: {}
  script:
    - {cast: Raise, targets: [Saltflat Ox]}
    - resolve: all
    - {cast: Raise, targets: [Harbor Gull]}
    - resolve: all
    - expect: [{card: Saltflat Ox, power: 4}, {card: Harbor Gull, power: 2}]

- name: A land may enter tapped all the same
  strict: false
  cards:
    - name: Fair Wind
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Lands you control enter untapped.
    - name: Slow Bay
      type_line: Land
      oracle_text: This land enters tapped.
  players:
    A: {battlefield: [Fair Wind], hand: [Slow Bay]}
    B: {}
  script:
    - choose: [Fair Wind]
    - {play: Slow Bay}
    - expect: [{card: Slow Bay, tapped: true}]

- name: What didn't come back isn't sacrificed
  strict: false
  cards:
    - name: Loan
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Destroy target creature. If a creature card is put into a graveyard this way, return it to the battlefield tapped. Sacrifice it at the beginning of the next end step.
    - name: Boulder
      mana_cost: "{0}"
      type_line: Creature — Wall
      power: "1"
      toughness: "1"
      oracle_text: Indestructible
  players:
    A: {battlefield: [Boulder], hand: [Loan]}
    B: {}
  script:
    - {cast: Loan, targets: [Boulder]}
    - resolve: all
    - {at: {turn: 2, step: upkeep}}
    - expect: [{zone: battlefield, player: A, card: Boulder, count: 1}]

- name: A copy of "that card" is no copy of what the permanent was
  strict: false
  cards:
    - name: Reliquary
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Whenever a nontoken creature you control dies, exile it. Create a token that's a copy of that card.
    - name: Mask
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target creature becomes a copy of another target creature.
    - name: Doom
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Destroy target creature.
  players:
    A: {battlefield: [Reliquary, Saltflat Ox], hand: [Mask, Doom]}
    B: {battlefield: [Harbor Gull]}
  script:
    - {cast: Mask, targets: [Saltflat Ox, Harbor Gull]}
    - resolve: all
    - {cast: Doom, targets: [{card: Harbor Gull, player: A}]}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Saltflat Ox, count: 1}]

- name: A planeswalker that its loyalty counters make a creature still enters with its own
  cards:
    - name: Patron's Seal
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Each planeswalker you control enters with an additional loyalty counter on it.
    - name: Masked Pilot
      mana_cost: "{0}"
      type_line: Planeswalker
      loyalty: "3"
      oracle_text: As long as Masked Pilot has one or more loyalty counters on it, it's a 2/2 Pilot creature.
  players:
    A: {battlefield: [Patron's Seal], hand: [Masked Pilot]}
    B: {}
  script:
    - {cast: Masked Pilot}
    - resolve: all
    - expect: {card: Masked Pilot, counters: {loyalty: 4}}

- name: A token used to craft is no card, and a card that has left exile no longer counts
  strict: false
  cards:
    - {name: Call, mana_cost: "{0}", type_line: Instant, oracle_text: "Create a 3/3 green Beast creature token."}
    - {name: Recall, mana_cost: "{0}", type_line: Instant, oracle_text: "Put target face-up exiled card into its owner's graveyard."}
  players:
    A: {battlefield: [Driftwood Heap, Forest], graveyard: [Reedbank Otter], hand: [Call, Recall]}
  script:
    - cast: Call
    - resolve: all
    - activate: Driftwood Heap
    - resolve: all
    - expect: [{card: Driftwood Giant, power: 2}]
    - {cast: Recall, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{card: Driftwood Giant, power: 0}]

- name: A crafted creature has its power as it enters, and a copy of it was crafted from nothing
  strict: false
  cards:
    - {name: Watch, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever a creature with power 4 or greater enters, you gain 5 life."}
    - {name: Echo, mana_cost: "{0}", type_line: Instant, oracle_text: "Create a token that's a copy of target creature."}
  players:
    A: {battlefield: [Driftwood Heap, Forest, Watch], graveyard: [2 Reedbank Otter]}
    B: {hand: [Echo]}
  script:
    - activate: Driftwood Heap
    - resolve: all
    - {cast: Echo, by: B, targets: [Driftwood Giant]}
    - resolve: all
    - expect: [{player: A, life: 25}, {card: Driftwood Giant, player: B, power: 0}]

- name: A card used to craft keeps defining its own power in exile
  strict: false
  cards:
    - {name: Grove Shape, mana_cost: "{0}", type_line: Creature — Elemental, power: "*", toughness: "1", oracle_text: "Grove Shape's power is equal to the number of lands you control."}
  players:
    A: {battlefield: [Driftwood Heap, Forest], graveyard: [Grove Shape, Reedbank Otter], hand: [Mountain]}
  script:
    - activate: Driftwood Heap
    - resolve: all
    - expect: [{card: Driftwood Giant, power: 3}]
    - play: Mountain
    - expect: [{card: Driftwood Giant, power: 4}]

- name: Materials that are called cards come only from the graveyard
  strict: false
  cards:
    - name: Bone Frame // Bone Idol
      layout: transform
      card_faces:
        - {name: Bone Frame, mana_cost: "{0}", type_line: Artifact, oracle_text: "Craft with two creature cards {0}"}
        - {name: Bone Idol, type_line: Artifact}
  players:
    A: {battlefield: [Bone Frame, Saltflat Ox], graveyard: [Reedbank Otter]}
    B: {battlefield: [Bone Frame], graveyard: [2 Reedbank Otter]}
  script:
    - expect: [{player: A, cannot_activate: Bone Frame}]
    - at: {turn: 2, step: main1}
    - {activate: Bone Frame, by: B}
    - resolve: all
    - expect: [{zone: battlefield, player: B, card: Bone Idol, count: 1}]
