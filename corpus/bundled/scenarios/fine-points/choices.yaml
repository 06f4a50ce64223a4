- name: That creature is no planeswalker
  strict: false
  cards:
    - name: Clinging Flame
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Clinging Flame deals 3 damage to any target. If that creature would die this turn, exile it instead."
    - {name: Idle Walker, mana_cost: "{0}", type_line: Planeswalker, loyalty: "2", oracle_text: "+1: You gain 1 life."}
  players:
    A: {hand: [Clinging Flame]}
    B: {battlefield: [Idle Walker]}
  script:
    - {cast: Clinging Flame, targets: [Idle Walker]}
    - resolve: all
    - expect: [{zone: graveyard, player: B, card: Idle Walker, count: 1}]

- name: A clash that was optional can be lost
  strict: false
  cards:
    - name: Wager Oak
      mana_cost: "{0}"
      type_line: "Creature — Treefolk"
      power: "1"
      toughness: "1"
      oracle_text: "{0}: You may clash with an opponent. If you win, you gain 5 life."
  players:
    A: {battlefield: [Wager Oak], library: [Reedbank Otter]}
    B: {library: [Saltflat Ox]}
  script:
    - activate: Wager Oak
    - resolve: all
    - expect: [{player: A, life: 20}]

- name: The rest go to the graveyard if none is taken
  strict: false
  cards:
    - name: Sift the Silt
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Look at the top two cards of your library. You may put any number of them into your hand and the rest into your graveyard.
  players:
    A: {hand: [Sift the Silt], library: [Reedbank Otter, Saltflat Ox]}
    B: {}
  script:
    - {by: A, choose: [false]}
    - {by: A, cast: Sift the Silt}
    - resolve: all
    - expect: [{zone: graveyard, player: A, count: 3}]

- name: An option to draw two is closed by a limit of one
  strict: false
  cards:
    - {name: Thin Air, mana_cost: "{0}", type_line: Enchantment, oracle_text: Each player can't draw more than one card each turn.}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: You may draw two cards.}
  players:
    A: {battlefield: [Thin Air], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{zone: hand, player: A, count: 0}]

- name: Otherwise is for an option that was declined
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "You may sacrifice a creature. If you do, draw a card. Otherwise, you gain 1 life."
  players:
    A: {battlefield: [Reedbank Otter], hand: [Trick]}
    B: {}
  script:
    - {by: A, choose: [false]}
    - {by: A, cast: Trick}
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: Any number may be none
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: "Discard any number of cards. When you do, you gain 1 life."}
  players:
    A: {hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: An empty pile can be chosen
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Reveal the top two cards of your library. An opponent separates those cards into two piles. Put one pile into your hand and the other into your graveyard.
  players:
    A: {library: [Reedbank Otter, Saltflat Ox], hand: [Trick]}
    B: {}
  script:
    - {by: B, choose: [Reedbank Otter, Saltflat Ox]}
    - {by: A, cast: Trick}
    - resolve: all
    - expect: [{zone: hand, player: A, count: 2}]

- name: An artifact and a creature are two permanents if they can be
  strict: false
  cards:
    - {name: Plain Urn, mana_cost: "{0}", type_line: Artifact}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target player sacrifices an artifact and a creature of their choice.
  players:
    A: {hand: [Trick]}
    B: {battlefield: [Ballast Golem, Plain Urn]}
  script:
    - {cast: Trick, targets: [B]}
    - resolve: all
    - expect: [{zone: battlefield, player: B, count: 0}]

- name: Each round of a search finds another card
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Exile all cards from your graveyard. For each card exiled this way, you may search your library for a creature card with the same name as that card. Put those cards onto the battlefield, then shuffle."
  players:
    A: {graveyard: [2 Reedbank Otter], library: [2 Reedbank Otter], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Reedbank Otter, count: 2}]

- name: A search that is forbidden finds all the others
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Players can't search libraries this turn.}
    - name: Second Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Search your graveyard and library for all creature cards and exile them. Then shuffle.
  players:
    A: {graveyard: [Reedbank Otter], library: [Reedbank Otter], hand: [Trick, Second Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - cast: Second Trick
    - resolve: all
    - expect: [{zone: exile, player: A, count: 1}]

- name: A life total below zero is doubled too
  strict: false
  cards:
    - {name: Stubborn Heart, mana_cost: "{0}", type_line: Enchantment, oracle_text: You don't lose the game for having 0 or less life.}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: You lose 24 life.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Double your life total.}
  players:
    A: {battlefield: [Stubborn Heart], hand: [Trick, Second Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - cast: Second Trick
    - resolve: all
    - expect: [{player: A, life: -8}]

- name: The player picks how many to discard at random
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Discard any number of cards at random.}
  players:
    A: {hand: [Reedbank Otter, Saltflat Ox, Trick]}
    B: {}
  script:
    - {by: A, choose: [{number: 1}]}
    - {by: A, cast: Trick}
    - resolve: all
    - expect: [{zone: hand, player: A, count: 1}]

- name: A search for all may leave some in the library
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Search your library for all creature cards and exile them. Then shuffle.
  players:
    A: {library: [Reedbank Otter, Saltflat Ox], hand: [Trick]}
    B: {}
  script:
    - {by: A, choose: [Reedbank Otter]}
    - {by: A, cast: Trick}
    - resolve: all
    - expect: [{zone: exile, player: A, count: 1}]

- name: That much is what was called for
  strict: false
  cards:
    - name: Thick Hide
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If a source would deal damage to you, prevent 1 of that damage."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Trick deals damage to target player equal to the greatest power among creatures you control and you gain that much life.
  players:
    A: {battlefield: [Saltflat Ox], hand: [Trick]}
    B: {battlefield: [Thick Hide]}
  script:
    - {cast: Trick, targets: [B]}
    - resolve: all
    - expect: [{player: B, life: 17}, {player: A, life: 24}]

- name: An exchange between two permanents of one player does nothing
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target creature until end of turn.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Exchange control of two target creatures.}
  players:
    A: {battlefield: [Saltflat Ox], hand: [Trick, Second Trick]}
    B: {battlefield: [Reedbank Otter]}
  script:
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Second Trick, targets: [Reedbank Otter, Saltflat Ox]}
    - resolve: all
    - at: {turn: 2, step: main1}
    - resolve: all
    - expect: [{zone: battlefield, player: B, card: Reedbank Otter, count: 1}]

- name: A villainous choice may be of what can't be done
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Each opponent faces a villainous choice — That player discards a card, or you gain 5 life."
    - name: Second Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Target opponent faces a villainous choice — They lose 1 life, or you gain 5 life."
  players:
    A: {hand: [Trick, Second Trick]}
    B: {}
  script:
    - {by: B, choose: [{mode: 1}]}
    - {by: A, cast: Trick}
    - resolve: all
    - expect: [{player: A, life: 20}]
    - {by: B, choose: [{mode: 2}]}
    - {by: A, cast: Second Trick, targets: [B]}
    - resolve: all
    - expect: [{player: A, life: 25}]

- name: A search of two zones may leave out the library
  strict: false
  cards:
    - name: Sly Clerk
      mana_cost: "{0}"
      type_line: "Creature — Human"
      power: "1"
      toughness: "1"
      oracle_text: "Whenever an opponent shuffles their library, you gain 1 life."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Search your library and/or graveyard for an artifact card, reveal it, and put it into your hand. If you search your library this way, shuffle."
  players:
    A: {library: [Forest], hand: [Trick]}
    B: {battlefield: [Sly Clerk]}
  script:
    - {by: A, choose: [{library: false}]}
    - {by: A, cast: Trick}
    - resolve: all
    - expect: [{player: B, life: 20}]

- name: Nothing is true of the mana value of no card
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Exile up to one target card from a graveyard. If its mana value is 1 or less, you gain 1 life."
  players:
    A: {hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{player: A, life: 20}]

- name: An Equipment that can't be attached isn't offered
  strict: false
  cards:
    - {name: Plain Blade, mana_cost: "{0}", type_line: "Artifact — Equipment", oracle_text: "Equip {9}"}
    - name: Pure Monk
      mana_cost: "{0}"
      type_line: "Creature — Human"
      power: "1"
      toughness: "1"
      oracle_text: Protection from artifacts
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "You may attach an Equipment you control to target creature. If you do, you gain 1 life."
  players:
    A: {battlefield: [Plain Blade, Pure Monk], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Pure Monk]}
    - resolve: all
    - expect: [{player: A, life: 20}]

- name: A player whose library another shuffles hasn't shuffled it
  strict: false
  cards:
    - name: Sly Clerk
      mana_cost: "{0}"
      type_line: "Creature — Human"
      power: "1"
      toughness: "1"
      oracle_text: "Whenever an opponent shuffles their library, you gain 1 life."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Shuffle target card from a graveyard into its owner's library.}
  players:
    A: {battlefield: [Sly Clerk], hand: [Trick]}
    B: {graveyard: [Reedbank Otter]}
  script:
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{player: A, life: 20}, {zone: library, player: B, card: Reedbank Otter, count: 1}]

- name: A short library can be looked at
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "You may look at the top four cards of your library. If you do, put one of them into your hand."
  players:
    A: {library: [Reedbank Otter, Saltflat Ox], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{zone: hand, player: A, count: 1}]

- name: Each opponent who does brings a counter of its own
  strict: false
  cards:
    - name: Scale Charm
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Each opponent may draw a card. For each opponent who does, put a +1/+1 counter on each creature you control."
  players:
    A: {battlefield: [Scale Charm, Reedbank Otter], hand: [Trick]}
    B: {}
    C: {battlefield: [Saltflat Ox]}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{card: Reedbank Otter, counters: {"+1/+1": 4}}]

- name: A player who is an illegal target doesn't shuffle
  strict: false
  cards:
    - name: Mind Probe
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "Whenever a player shuffles their library, this artifact deals 2 damage to that player."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target player shuffles up to two target cards from their graveyard into their library.
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: You gain hexproof until end of turn.}
  players:
    A: {battlefield: [Mind Probe], hand: [Trick]}
    B: {graveyard: [Reedbank Otter], hand: [Second Trick]}
  script:
    - {cast: Trick, targets: [B, Reedbank Otter]}
    - {by: B, cast: Second Trick}
    - resolve: all
    - expect: [{player: B, life: 20}, {zone: graveyard, player: B, card: Reedbank Otter, count: 1}]

- name: A short library gives what it has to an option
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: You may exile the top three cards of your library.}
  players:
    A: {library: [Reedbank Otter], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{zone: exile, player: A, card: Reedbank Otter, count: 1}]

- name: All who don't pay sacrifice at once
  strict: false
  cards:
    - name: Grim Painter
      mana_cost: "{0}"
      type_line: "Creature — Vampire"
      power: "0"
      toughness: "1"
      oracle_text: "Whenever this creature or another creature dies, you gain 1 life."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Each opponent sacrifices a permanent of their choice unless they pay {1}."
  players:
    A: {hand: [Trick]}
    B: {battlefield: [Grim Painter]}
    C: {battlefield: [Saltflat Ox]}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{player: B, life: 22}]

- name: Many cards from a single graveyard are found
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Exile six target cards from a single graveyard.}
  players:
    A: {graveyard: [Saltflat Ox, Saltflat Ox], hand: [Trick]}
    B: {graveyard: [14 Reedbank Otter]}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{zone: exile, player: B, card: Reedbank Otter, count: 6}]

- name: Another player may be made to mill their last card
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: You may have target player mill two cards.}
  players:
    A: {hand: [Trick]}
    B: {library: [Reedbank Otter]}
  script:
    - {cast: Trick, targets: [B]}
    - resolve: all
    - expect: [{zone: graveyard, player: B, card: Reedbank Otter, count: 1}]

- name: A token's size is not negative
  strict: false
  cards:
    - {name: High Song, mana_cost: "{0}", type_line: Enchantment, oracle_text: Creatures you control get +1/+1.}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature gets -9/-0 until end of turn.}
    - name: Second Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Create an X/X black Horror creature token, where X is target creature's power."
  players:
    A: {battlefield: [High Song], hand: [Trick, Second Trick]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Trick, targets: [Saltflat Ox]}
    - resolve: all
    - {cast: Second Trick, targets: [Saltflat Ox]}
    - resolve: all
    - expect: [{card: Horror Token, power: 1, toughness: 1}]

- name: A permanent that has left can't take the option to change
  strict: false
  cards:
    - name: Mask Dancer
      mana_cost: "{0}"
      type_line: "Creature — Shapeshifter"
      power: "1"
      toughness: "1"
      oracle_text: "{0}: You may have this creature become a copy of target creature until end of turn. If you do, you gain 3 life."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature.}
  players:
    A: {battlefield: [Mask Dancer, Saltflat Ox], hand: [Trick]}
    B: {}
  script:
    - {activate: Mask Dancer, targets: [Saltflat Ox]}
    - {cast: Trick, targets: [Mask Dancer]}
    - resolve: all
    - expect: [{player: A, life: 20}]

- name: A large total is found beside a negative power
  strict: false
  cards:
    - {name: Sunken Idol, mana_cost: "{0}", type_line: "Creature — Golem", power: "-1", toughness: "3"}
    - {name: Mite, mana_cost: "{0}", type_line: "Creature — Insect", power: "1", toughness: "1"}
    - name: Great Levy
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: You lose 5 life unless you sacrifice any number of creatures with total power 13 or greater.
  players:
    A: {battlefield: [Sunken Idol, 13 Mite], hand: [Great Levy]}
    B: {}
  script:
    - cast: Great Levy
    - resolve: all
    - expect: [{player: A, life: 20}, {zone: graveyard, player: A, card: Mite, count: 13}]

- name: Of a face-down pile, the card is a random one
  strict: false
  cards:
    - name: Stow Away
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Exile all cards from your hand face down.
    - name: Rummage
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Put a card an opponent owns from exile into that player's graveyard.
  players:
    A: {hand: [Rummage]}
    B: {hand: [Stow Away, Saltflat Ox, 60 Island]}
  script:
    - {cast: Stow Away, by: B}
    - resolve: all
    - {cast: Rummage}
    - choose: [Saltflat Ox]
    - resolve: all
    - expect: [{zone: graveyard, player: B, card: Island, count: 1}]

- name: After a mill of more than was meant, "it" is the card that fits
  strict: false
  cards:
    - name: Twice the Silt
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: If an opponent would mill one or more cards, they mill twice that many cards instead.
    - name: Dredge Up
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Target player mills a card. If a creature card was milled this way, you gain life equal to its mana value.
  players:
    A: {battlefield: [Twice the Silt], hand: [Dredge Up]}
    B: {library: [Saltflat Ox, Ember Dart, 5 Island]}
  script:
    - {cast: Dredge Up, targets: [B]}
    - resolve: all
    - expect: [{player: A, life: 24}]

- name: What uses a choice that was not made does not happen
  strict: false
  cards:
    - name: Fair Colors
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: If you control a land, choose a color. Creatures you control get +1/+1 and gain protection from the chosen color until end of turn.
  players:
    A: {battlefield: [Saltflat Ox], hand: [Fair Colors]}
    B: {}
  script:
    - {cast: Fair Colors}
    - resolve: all
    - expect: [{card: Saltflat Ox, power: 4}]

- name: The controller orders the targets that each take cards from their library
  strict: false
  cards:
    - name: Potluck
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Choose any number of target players or planeswalkers. For each of them, exile the top card of your library, then Potluck deals damage equal to that card's mana value to that player or planeswalker.
  players:
    A: {hand: [Potluck], library: [Saltflat Ox, Ember Dart, 3 Island]}
    B: {}
  script:
    - {cast: Potluck, targets: [A, B]}
    - choose: [{order: [B, A]}]
    - resolve: all
    - expect: [{player: A, life: 19}, {player: B, life: 16}]

- name: The rest are those that either version of an instruction left
  strict: false
  cards:
    - name: Sift
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Look at the top three cards of your library. Put one of them into your hand. If you control a Bird, put two of them into your hand instead. Put the rest into your graveyard.
  players:
    A: {battlefield: [Island], hand: [2 Sift, Harbor Gull]}
    B: {}
  script:
    - {cast: Sift}
    - resolve: all
    - expect: [{zone: graveyard, player: A, card: Mountain, count: 2}]
    - {cast: Harbor Gull}
    - resolve: all
    - {cast: Sift}
    - resolve: all
    - expect: [{zone: hand, player: A, count: 3}, {zone: graveyard, player: A, card: Mountain, count: 3}]

- name: Your own part of what each player discarded
  strict: false
  cards:
    - name: Squall
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Each player discards a card. If you discarded a land card this way, you gain 3 life.
  players:
    A: {hand: [2 Squall, Saltflat Ox, Island]}
    B: {hand: [Forest]}
  script:
    - {cast: Squall}
    - choose: [Saltflat Ox]
    - resolve: all
    - expect: [{player: A, life: 20}]
    - {cast: Squall}
    - resolve: all
    - expect: [{player: A, life: 23}]

- name: Each player's own step asks that player
  strict: false
  cards:
    - name: Toll Gate
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: At the beginning of each player's upkeep, that player may pay 2 life. If they do, they scry 1. Otherwise, they mill a card.
  players:
    A: {battlefield: [Toll Gate]}
    B: {}
  script:
    - {by: B, choose: [false]}
    - {at: {turn: 2, step: main1}}
    - expect: [{player: B, life: 20}, {zone: graveyard, player: B, count: 1}]

- name: Beholding as an effect
  strict: false
  cards:
    - name: Gaze
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: You may behold a Bird. If you do, you gain 2 life.
  players:
    A: {hand: [Gaze, Harbor Gull]}
    B: {}
  script:
    - {cast: Gaze}
    - resolve: all
    - expect: [{player: A, life: 22}]

- name: Nothing to behold
  strict: false
  cards:
    - name: Gaze
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: You may behold a Bird. If you do, you gain 2 life.
  players:
    A: {hand: [Gaze, Saltflat Ox]}
    B: {}
  script:
    - {cast: Gaze}
    - resolve: all
    - expect: [{player: A, life: 20}]

- name: The blighted creature
  strict: false
  cards:
    - name: Wither Rite
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: You may blight 1. If you do, tap the blighted creature.
  players:
    A: {battlefield: [Seawall Sentry, Saltflat Ox], hand: [Wither Rite]}
    B: {}
  script:
    - {cast: Wither Rite}
    - choose: [true, Saltflat Ox]
    - resolve: all
    - expect: [{card: Saltflat Ox, power: 3, tapped: true}, {card: Seawall Sentry, tapped: false}]

- name: To decline any number is to take none
  strict: false
  cards:
    - name: Cast Off
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: You may sacrifice any number of creatures. Draw that many cards plus one.
  players:
    A: {battlefield: [Saltflat Ox], hand: [Cast Off]}
    B: {}
  script:
    - {cast: Cast Off}
    - choose: [false]
    - resolve: all
    - expect: [{zone: hand, player: A, count: 1}]
