- name: A card that is cast from another player's hand doesn't rebound
  strict: false
  cards:
    - {name: Echoing Boon, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 2 life.\nRebound"}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: You may cast an instant or sorcery spell from target opponent's hand without paying its mana cost.
  players:
    A: {hand: [Trick]}
    B: {hand: [Echoing Boon]}
  script:
    - {cast: Trick, targets: [B]}
    - resolve: all
    - expect: [{player: A, life: 22}, {zone: graveyard, player: B, card: Echoing Boon, count: 1}]

- name: Borrowed abilities include those that a later effect gives
  strict: false
  cards:
    - name: Patchwork Adept
      mana_cost: "{0}"
      type_line: "Creature — Ooze"
      power: "1"
      toughness: "1"
      oracle_text: Patchwork Adept has all activated abilities of each other creature you control.
    - {name: Well Charter, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Otters you control have \"{0}: You gain 1 life.\""}
  players:
    A: {battlefield: [Patchwork Adept, Reedbank Otter], hand: [Well Charter]}
    B: {}
  script:
    - cast: Well Charter
    - resolve: all
    - activate: Patchwork Adept
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: Equipped creature is whichever is equipped as the ability resolves
  strict: false
  cards:
    - name: Restless Blade
      mana_cost: "{0}"
      type_line: "Artifact — Equipment"
      oracle_text: "Whenever equipped creature attacks, untap it. Put a +1/+1 counter on equipped creature.\nEquip {0}"
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Attach target Equipment to target creature.}
  players:
    A: {battlefield: [Restless Blade, Reedbank Otter, Saltflat Ox], hand: [Trick]}
    B: {}
  script:
    - {activate: Restless Blade, targets: [Reedbank Otter]}
    - resolve: all
    - attack: [Reedbank Otter]
    - {cast: Trick, targets: [Restless Blade, Saltflat Ox]}
    - resolve: all
    - expect: [{card: Reedbank Otter, tapped: false}, {card: Saltflat Ox, counters: {"+1/+1": 1}}]

- name: What goes with exiling instead waits for the whole event
  strict: false
  cards:
    - name: Pyre Warden
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If a creature an opponent controls would die, instead exile it and put a hit counter on it."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature.}
    - name: Second Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: You gain 1 life for each card in exile with a hit counter on it.
  players:
    A: {battlefield: [Pyre Warden], hand: [Trick, Second Trick]}
    B: {battlefield: [Reedbank Otter]}
  script:
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - cast: Second Trick
    - resolve: all
    - expect: [{player: A, life: 21}]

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

- name: Each source is prevented by itself
  strict: false
  cards:
    - name: Tally Ward
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If a source would deal damage to you, prevent that damage and put a charge counter on this enchantment."
  players:
    A: {battlefield: [Reedbank Otter, Saltflat Ox]}
    B: {battlefield: [Tally Ward]}
  script:
    - attack: [Reedbank Otter, Saltflat Ox]
    - resolve: all
    - at: {step: main2}
    - resolve: all
    - expect: [{card: Tally Ward, counters: {charge: 2}}]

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

- name: A land that is paid for enters as it was going to
  strict: false
  cards:
    - name: Toll Field
      type_line: Land
      oracle_text: "If this land would enter, sacrifice a creature instead. If you do, put this land onto the battlefield. If you don't, put it into its owner's graveyard."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Search your library for a land card, put it onto the battlefield tapped, then shuffle."
  players:
    A: {battlefield: [Reedbank Otter], library: [Toll Field], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{card: Toll Field, tapped: true}, {zone: graveyard, player: A, card: Reedbank Otter, count: 1}]

- name: Two effects that add a token add one each, and those are tapped too
  strict: false
  cards:
    - name: Mint Charter
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If you would create one or more Treasure tokens, instead create those tokens plus an additional Treasure token."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Create a tapped Treasure token.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: You gain 1 life for each tapped artifact you control.}
  players:
    A: {battlefield: [2 Mint Charter], hand: [Trick, Second Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Treasure Token, count: 3}]
    - cast: Second Trick
    - resolve: all
    - expect: [{player: A, life: 23}]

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

- name: A legendary sorcery needs a legend
  strict: false
  cards:
    - {name: Last Decree, mana_cost: "{0}", type_line: Legendary Sorcery, oracle_text: You gain 2 life.}
    - {name: Old Regent, mana_cost: "{0}", type_line: "Legendary Creature — Human", power: "1", toughness: "1"}
  players:
    A: {hand: [Last Decree, Old Regent]}
    B: {}
  script:
    - expect: [{player: A, cannot_cast: Last Decree}]
    - cast: Old Regent
    - resolve: all
    - expect: [{player: A, can_cast: Last Decree}]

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

- name: A permission may fit only the face-down spell
  strict: false
  cards:
    - {name: Grey Lectern, mana_cost: "{0}", type_line: Artifact, oracle_text: You may cast colorless spells from your graveyard.}
    - {name: Veiled Stag, mana_cost: "{G}", type_line: "Creature — Elk", power: "3", toughness: "3", oracle_text: "Morph {0}"}
  players:
    A: {battlefield: [Grey Lectern, 3 Forest], graveyard: [Veiled Stag]}
    B: {}
  script:
    - {cast: Veiled Stag, with: morph}
    - resolve: all
    - expect: [{zone: graveyard, player: A, count: 0}]

- name: A morph with no abilities stays face down
  strict: false
  cards:
    - {name: Veiled Stag, mana_cost: "{0}", type_line: "Creature — Elk", power: "3", toughness: "3", oracle_text: "Morph {0}"}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature loses all abilities until end of turn.}
  players:
    A: {battlefield: [3 Forest], hand: [Veiled Stag, Trick]}
    B: {}
  script:
    - {cast: Veiled Stag, with: morph}
    - resolve: all
    - expect: [{player: A, can_activate: Veiled Stag}]
    - {cast: Trick, targets: [Veiled Stag]}
    - resolve: all
    - expect: [{player: A, cannot_activate: Veiled Stag}]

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

- name: Each exalted counter is an instance
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put two exalted counters on target creature.}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - attack: [Reedbank Otter]
    - resolve: all
    - expect: [{card: Reedbank Otter, power: 4, toughness: 4}]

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

- name: An Aura sees its host go to the graveyard with it
  strict: false
  cards:
    - name: Last Harvest
      mana_cost: "{0}"
      type_line: "Enchantment — Aura"
      oracle_text: "Enchant creature\nWhen enchanted creature is put into a graveyard, you gain 3 life."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy all permanents.}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Last Harvest, Trick]}
    B: {}
  script:
    - {cast: Last Harvest, targets: [Reedbank Otter]}
    - resolve: all
    - cast: Trick
    - resolve: all
    - expect: [{player: A, life: 23}]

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

- name: Damage is redirected to the creature that was chosen
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Choose a creature you control. Until your next turn, all damage that would be dealt to creatures you control is dealt to that creature instead."
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Second Trick deals 3 damage to target creature.}
  players:
    A: {battlefield: [Reedbank Otter, Saltflat Ox], hand: [Trick, Second Trick]}
    B: {}
  script:
    - {by: A, choose: [Saltflat Ox]}
    - {by: A, cast: Trick}
    - resolve: all
    - {by: A, cast: Second Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Reedbank Otter, count: 1}]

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

- name: Targets with a total are all illegal once it is passed
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Destroy any number of target creatures with total power 4 or less.
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature gets +1/+1 until end of turn.}
  players:
    A: {battlefield: [Reedbank Otter, Bog Shambler], hand: [Trick, Second Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Reedbank Otter, Bog Shambler]}
    - {cast: Second Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{zone: battlefield, player: A, count: 2}]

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

- name: An effect on graveyards doesn't change how a card enters from one
  strict: false
  cards:
    - {name: Dull Keeper, mana_cost: "{0}", type_line: Enchantment, oracle_text: Cards in graveyards lose all abilities.}
    - name: Coiled Spring
      mana_cost: "{0}"
      type_line: "Artifact Creature — Construct"
      power: "1"
      toughness: "1"
      oracle_text: This creature enters with two +1/+1 counters on it.
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return target creature card from your graveyard to the battlefield.
  players:
    A: {battlefield: [Dull Keeper], graveyard: [Coiled Spring], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Coiled Spring]}
    - resolve: all
    - expect: [{card: Coiled Spring, power: 3, toughness: 3}]

- name: A chosen source has to fit as it deals its damage
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "The next time a green source of your choice would deal damage to you this turn, prevent that damage."
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature becomes blue until end of turn.}
    - {name: Third Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature deals 2 damage to you.}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Trick, Second Trick, Third Trick]}
    B: {}
  script:
    - {by: A, choose: [Reedbank Otter]}
    - {by: A, cast: Trick}
    - resolve: all
    - {by: A, cast: Second Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {by: A, cast: Third Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{player: A, life: 18}]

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

- name: Counters come as a permanent is turned face up
  strict: false
  cards:
    - name: Coiled Hydra
      mana_cost: "{0}"
      type_line: "Creature — Hydra"
      power: "0"
      toughness: "0"
      oracle_text: "Morph {0}\nAs this creature is turned face up, put three +1/+1 counters on it."
  players:
    A: {battlefield: [3 Forest], hand: [Coiled Hydra]}
    B: {}
  script:
    - {cast: Coiled Hydra, with: morph}
    - resolve: all
    - activate: Coiled Hydra
    - resolve: all
    - expect: [{card: Coiled Hydra, power: 3, toughness: 3}]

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

- name: The shielded player chooses which source to prevent
  strict: false
  cards:
    - {name: Thirsty Bat, mana_cost: "{0}", type_line: "Creature — Bat", power: "2", toughness: "2", oracle_text: Lifelink}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Prevent the next 2 damage that would be dealt to you this turn.}
  players:
    A: {battlefield: [Reedbank Otter, Thirsty Bat]}
    B: {hand: [Trick]}
  script:
    - {by: B, cast: Trick}
    - resolve: all
    - {by: B, choose: [{number: 0}, {number: 2}]}
    - {by: A, attack: [Reedbank Otter, Thirsty Bat]}
    - resolve: all
    - at: {step: main2}
    - resolve: all
    - expect: [{player: B, life: 18}, {player: A, life: 20}]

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

- name: The player picks which of two umbras is destroyed
  strict: false
  cards:
    - {name: Moth Umbra, mana_cost: "{0}", type_line: "Enchantment — Aura", oracle_text: "Enchant creature\nUmbra armor"}
    - {name: Toad Umbra, mana_cost: "{0}", type_line: "Enchantment — Aura", oracle_text: "Enchant creature\nUmbra armor"}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature.}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Moth Umbra, Toad Umbra, Trick]}
    B: {}
  script:
    - {cast: Moth Umbra, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Toad Umbra, targets: [Reedbank Otter]}
    - resolve: all
    - {by: A, choose: [Toad Umbra]}
    - {by: A, cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{zone: graveyard, player: A, card: Toad Umbra, count: 1}, {zone: battlefield, player: A, card: Moth Umbra, count: 1}]

- name: A loop of gains is one gain
  strict: false
  cards:
    - name: Glad Acolyte
      mana_cost: "{0}"
      type_line: "Creature — Human"
      power: "1"
      toughness: "1"
      oracle_text: "Whenever you gain life, put a +1/+1 counter on this creature."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "For each creature you control, each opponent loses 1 life and you gain 1 life."
  players:
    A: {battlefield: [Glad Acolyte, Reedbank Otter], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{player: A, life: 22}, {card: Glad Acolyte, power: 2, toughness: 2}]

- name: Damage for each player is dealt at once
  strict: false
  cards:
    - name: Spark Tally
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever a spell you control deals damage, you gain 1 life."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "For each player, Trick deals damage to that player equal to the number of creatures they control."
  players:
    A: {battlefield: [Spark Tally, Reedbank Otter], hand: [Trick]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{player: A, life: 20}, {player: B, life: 19}]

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

- name: Of several creatures, the next time is for one
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "The next time a creature would deal damage to you this turn, prevent that damage."
  players:
    A: {battlefield: [Reedbank Otter, Saltflat Ox]}
    B: {hand: [Trick]}
  script:
    - {by: B, cast: Trick}
    - resolve: all
    - {by: A, attack: [Reedbank Otter, Saltflat Ox]}
    - resolve: all
    - at: {step: main2}
    - resolve: all
    - expect: [{player: B, life: 16}]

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

- name: Flash for a turn is no leave to cast from a graveyard
  strict: false
  cards:
    - {name: Slow Gift, mana_cost: "{0}", type_line: Sorcery, oracle_text: You gain 1 life.}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: You may cast spells this turn as though they had flash.}
  players:
    A: {graveyard: [Slow Gift], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{player: A, cannot_cast: Slow Gift}]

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

- name: Two clauses that put counters on one creature are one event
  strict: false
  cards:
    - name: Thick Scales
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Put a +1/+1 counter on target creature and a +1/+1 counter on target Otter.
  players:
    A: {battlefield: [Thick Scales, Reedbank Otter], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Reedbank Otter, Reedbank Otter]}
    - resolve: all
    - expect: [{card: Reedbank Otter, power: 5, toughness: 5}]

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

- name: A card is cast only from where the instruction says
  strict: false
  cards:
    - name: Scrap Reader
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever you discard a card, you may cast it from your graveyard without paying its mana cost."
    - name: Open Grave
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If a card would be put into a graveyard from anywhere, exile it instead."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Discard a card.}
  players:
    A: {battlefield: [Scrap Reader, Open Grave], hand: [Reedbank Otter, Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{zone: exile, player: A, card: Reedbank Otter, count: 1}]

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

- name: One shield covers you and your permanents together
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Prevent the next 1 damage that would be dealt to you and/or permanents you control this turn.
    - name: Second Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Second Trick deals 1 damage to each creature and each player.
  players:
    A: {battlefield: [Reedbank Otter, Bog Shambler], hand: [Trick, Second Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - cast: Second Trick
    - resolve: all
    - expect: [{player: A, life: 19}]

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

- name: Paying more for flash goes with any other leave to cast
  strict: false
  cards:
    - name: Sudden Rite
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: "You may cast this spell as though it had flash if you pay {1} more to cast it.\nYou gain 1 life."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Exile the top card of your library. You may cast that card this turn.
  players:
    A: {battlefield: [Forest], library: [Sudden Rite], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - at: {step: end}
    - resolve: all
    - cast: Sudden Rite
    - resolve: all
    - expect: [{player: A, life: 21}, {card: Forest, tapped: true}]

- name: Other enchantments are other than the Aura
  strict: false
  cards:
    - name: Kin Mask
      mana_cost: "{0}"
      type_line: "Enchantment — Aura"
      oracle_text: "Enchant creature\nEnchanted creature gets +1/+1 for each other enchantment on the battlefield."
  players:
    A: {battlefield: [Reedbank Otter], hand: [Kin Mask]}
    B: {}
  script:
    - {cast: Kin Mask, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{card: Reedbank Otter, power: 2, toughness: 2}]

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

- name: What a card was to enter as is forgotten if it doesn't enter
  strict: false
  cards:
    - name: Grave Seal
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Creature cards in graveyards can't enter the battlefield.
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return target creature card from your graveyard to the battlefield. It's a Zombie in addition to its other types.
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target enchantment.}
    - name: Third Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return target creature card from your graveyard to the battlefield.
  players:
    A: {battlefield: [Grave Seal], graveyard: [Reedbank Otter], hand: [Trick, Second Trick, Third Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Second Trick, targets: [Grave Seal]}
    - resolve: all
    - {cast: Third Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{card: Reedbank Otter, lacks: [Zombie]}]

- name: Each of several cards that may be cast is optional
  strict: false
  cards:
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Exile the top two cards of your library. You may cast those cards without paying their mana costs.
  players:
    A: {library: [Reedbank Otter, Saltflat Ox], hand: [Trick]}
    B: {}
  script:
    - {by: A, choose: [true, Saltflat Ox]}
    - {by: A, cast: Trick}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Saltflat Ox, count: 1}, {zone: exile, player: A, card: Reedbank Otter, count: 1}]

- name: Deathtouch that did nothing is forgotten
  strict: false
  cards:
    - {name: Marble Nymph, mana_cost: "{0}", type_line: "Enchantment Creature — Nymph", power: "1", toughness: "4"}
    - {name: Small Asp, mana_cost: "{0}", type_line: "Creature — Snake", power: "1", toughness: "1", oracle_text: Deathtouch}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature gains indestructible until end of turn.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target Snake deals 1 damage to target Nymph.}
  players:
    A: {battlefield: [Marble Nymph, Small Asp], hand: [Trick, Second Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Marble Nymph]}
    - resolve: all
    - {cast: Second Trick, targets: [Small Asp, Marble Nymph]}
    - resolve: all
    - at: {turn: 2, step: main1}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Marble Nymph, count: 1}]

- name: An Equipment whose creature has died equips nothing
  strict: false
  cards:
    - name: Mirror Helm
      mana_cost: "{0}"
      type_line: "Artifact — Equipment"
      oracle_text: "At the beginning of your end step, create a token that's a copy of equipped creature.\nEquip {0}"
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature.}
  players:
    A: {battlefield: [Mirror Helm, Reedbank Otter], hand: [Trick]}
    B: {}
  script:
    - {activate: Mirror Helm, targets: [Reedbank Otter]}
    - resolve: all
    - at: {step: end}
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Reedbank Otter, count: 0}]

- name: Damage that is dealt all the same is still combat damage
  strict: false
  cards:
    - name: Sly Otter
      mana_cost: "{0}"
      type_line: "Creature — Otter"
      power: "2"
      toughness: "2"
      oracle_text: "Whenever this creature deals combat damage to a player, you gain 5 life."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "The next time a source of your choice would deal damage to you this turn, instead that source deals that much damage to you and Trick deals that much damage to that source's controller."
  players:
    A: {battlefield: [Sly Otter]}
    B: {hand: [Trick]}
  script:
    - {by: B, choose: [Sly Otter]}
    - {by: B, cast: Trick}
    - resolve: all
    - {by: A, attack: [Sly Otter]}
    - resolve: all
    - at: {step: main2}
    - resolve: all
    - expect: [{player: B, life: 18}, {player: A, life: 23}]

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

- name: Another player's hand is not your hand
  strict: false
  cards:
    - name: Far Thinker
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever you cast a spell from anywhere other than your hand, you gain 1 life."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: You may cast a creature spell from target opponent's hand without paying its mana cost.
  players:
    A: {battlefield: [Far Thinker], hand: [Trick]}
    B: {hand: [Reedbank Otter]}
  script:
    - {cast: Trick, targets: [B]}
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: A card that can't enter from a graveyard is judged as it is there
  strict: false
  cards:
    - name: Grave Seal
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Creature cards in graveyards can't enter the battlefield.\nEach noncreature artifact is a 1/1 artifact creature."
    - {name: Plain Urn, mana_cost: "{0}", type_line: Artifact}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return target artifact card from your graveyard to the battlefield.
  players:
    A: {battlefield: [Grave Seal], graveyard: [Plain Urn], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Plain Urn]}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Plain Urn, count: 1}]

- name: What is done instead of damage waits for the rest of it
  strict: false
  cards:
    - name: Brittle Lich
      mana_cost: "{0}"
      type_line: "Creature — Zombie"
      power: "0"
      toughness: "9"
      oracle_text: "If damage would be dealt to this creature, you lose that much life and sacrifice this creature instead."
  players:
    A: {battlefield: [Brittle Lich]}
    B: {battlefield: [Reedbank Otter, Saltflat Ox]}
  script:
    - attack: [Brittle Lich]
    - resolve: all
    - {by: B, block: [{card: Reedbank Otter, attacker: Brittle Lich}, {card: Saltflat Ox, attacker: Brittle Lich}]}
    - resolve: all
    - at: {step: main2}
    - resolve: all
    - expect: [{player: A, life: 14}]

- name: A pair is broken at once, and so can form again
  strict: false
  cards:
    - name: Bond Stag
      mana_cost: "{0}"
      type_line: "Creature — Elk"
      power: "2"
      toughness: "2"
      oracle_text: "Soulbond\nAs long as this creature is paired with another creature, each of those creatures gets +2/+2."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "Exile target creature you control, then return it to the battlefield under your control."
  players:
    A: {battlefield: [Reedbank Otter], hand: [Bond Stag, Trick]}
    B: {}
  script:
    - cast: Bond Stag
    - resolve: all
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{card: Reedbank Otter, power: 4, toughness: 4}]

- name: Phasing out breaks a pair
  strict: false
  cards:
    - name: Bond Stag
      mana_cost: "{0}"
      type_line: "Creature — Elk"
      power: "2"
      toughness: "2"
      oracle_text: "Soulbond\nAs long as this creature is paired with another creature, each of those creatures gets +2/+2."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature phases out.}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Bond Stag, Trick]}
    B: {}
  script:
    - cast: Bond Stag
    - resolve: all
    - {cast: Trick, targets: [Bond Stag]}
    - resolve: all
    - at: {turn: 3, step: main1}
    - resolve: all
    - expect: [{card: Reedbank Otter, power: 2, toughness: 2}, {card: Bond Stag, power: 2, toughness: 2}]

- name: A keyword counter outlasts phasing
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put a flying counter on target creature.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature phases out.}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Trick, Second Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Second Trick, targets: [Reedbank Otter]}
    - resolve: all
    - at: {turn: 3, step: main1}
    - resolve: all
    - expect: [{card: Reedbank Otter, has: [flying]}]

- name: A second keyword counter is newer than the loss of its keyword
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put a flying counter on target creature.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature loses flying until end of turn.}
    - {name: Third Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put a flying counter on target creature.}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Trick, Second Trick, Third Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Second Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Third Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{card: Reedbank Otter, has: [flying]}]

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

- name: An Aura that was exiled doesn't come back with its host's death
  strict: false
  cards:
    - name: Loyal Halo
      mana_cost: "{0}"
      type_line: "Enchantment — Aura"
      oracle_text: "Enchant creature\nWhen enchanted creature dies, return this card to its owner's hand."
    - name: Void Line
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If an enchantment card would be put into a graveyard from anywhere, exile it instead."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature.}
  players:
    A: {battlefield: [Reedbank Otter, Void Line], hand: [Loyal Halo, Trick]}
    B: {}
  script:
    - {cast: Loyal Halo, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{zone: hand, player: A, count: 0}]

- name: Counters that come from several permanents arrive at once
  strict: false
  cards:
    - name: Scale Charm
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead."
    - name: Greedy Grub
      mana_cost: "{0}"
      type_line: "Creature — Worm"
      power: "1"
      toughness: "1"
      oracle_text: "When this creature enters, move all +1/+1 counters from all creatures onto it."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put a +1/+1 counter on each creature.}
  players:
    A: {battlefield: [Scale Charm], hand: [Greedy Grub, Trick]}
    B: {battlefield: [Reedbank Otter, Saltflat Ox]}
  script:
    - cast: Trick
    - resolve: all
    - cast: Greedy Grub
    - resolve: all
    - expect: [{card: Greedy Grub, counters: {"+1/+1": 3}}]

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

- name: Encore's tokens enter together
  strict: false
  cards:
    - {name: Second Act, mana_cost: "{0}", type_line: "Creature — Human", power: "1", toughness: "1", oracle_text: "Encore {0}"}
    - name: Tally Imp
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever one or more tokens you control enter, you gain 1 life."
  players:
    A: {battlefield: [Tally Imp], graveyard: [Second Act]}
    B: {}
    C: {battlefield: [Saltflat Ox]}
  script:
    - activate: Second Act
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Second Act, count: 2}, {player: A, life: 21}]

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

- name: A spell may be cast that needs an earlier one of the same effect
  strict: false
  cards:
    - {name: Plain Gift, mana_cost: "{W}", type_line: Instant, oracle_text: You gain 2 life.}
    - {name: Mimic Word, mana_cost: "{0}", type_line: Instant, oracle_text: Copy target instant spell with mana value 1.}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Exile the top two cards of your library. You may cast any number of spells from among them without paying their mana costs.
  players:
    A: {library: [Plain Gift, Mimic Word], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{player: A, life: 24}]

- name: Each owner may cast only their own exiled card
  strict: false
  cards:
    - name: Spell Jailer
      mana_cost: "{0}"
      type_line: "Creature — Spirit"
      power: "1"
      toughness: "1"
      oracle_text: "{0}: Exile target card from a graveyard.\nWhen this creature leaves the battlefield, the exiled card's owner may cast that card without paying its mana cost."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature.}
  players:
    A: {battlefield: [Spell Jailer], graveyard: [Reedbank Otter], hand: [Trick]}
    B: {graveyard: [Saltflat Ox]}
  script:
    - {activate: Spell Jailer, targets: [Reedbank Otter]}
    - resolve: all
    - {activate: Spell Jailer, targets: [Saltflat Ox]}
    - resolve: all
    - {cast: Trick, targets: [Spell Jailer]}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Reedbank Otter, count: 1}, {zone: battlefield, player: B, card: Saltflat Ox, count: 1}]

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

- name: A leveler's card lacks the abilities of its levels
  strict: false
  cards:
    - name: Apt Pupil
      mana_cost: "{0}"
      type_line: "Creature — Human"
      power: "1"
      toughness: "1"
      oracle_text: "Level up {1}\nLEVEL 1+\n2/2\n{0}: You gain 1 life."
    - name: Grave Mime
      mana_cost: "{0}"
      type_line: "Creature — Ooze"
      power: "1"
      toughness: "1"
      oracle_text: This creature has all activated abilities of all creature cards in all graveyards.
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put a level counter on target creature.}
  players:
    A: {battlefield: [Grave Mime], graveyard: [Apt Pupil], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Grave Mime]}
    - resolve: all
    - expect: [{player: A, cannot_activate: Grave Mime, ability: "{0}"}]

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

- name: One permanent's replacement effects apply in the order that is given
  strict: false
  cards:
    - name: Bone Guard
      mana_cost: "{0}"
      type_line: "Creature — Skeleton"
      power: "1"
      toughness: "1"
      oracle_text: "{0}: Regenerate this creature."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put a shield counter on target creature.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature.}
  players:
    A: {battlefield: [Bone Guard], hand: [Trick, Second Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Bone Guard]}
    - resolve: all
    - activate: Bone Guard
    - resolve: all
    - {by: A, choose: [{order: [{card: Bone Guard, ability: "{0}"}]}]}
    - {by: A, cast: Second Trick, targets: [Bone Guard]}
    - resolve: all
    - expect: [{card: Bone Guard, counters: {shield: 1}}]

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

- name: A sacrifice for a replacement effect is that effect's doing
  strict: false
  cards:
    - name: Safe Keeper
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Spells and abilities your opponents control can't cause you to sacrifice permanents.
    - {name: Big Maw, mana_cost: "{0}", type_line: "Creature — Beast", power: "1", toughness: "1", oracle_text: Devour 1}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Each player puts a creature card from their graveyard onto the battlefield.
  players:
    A: {battlefield: [Safe Keeper, Reedbank Otter], graveyard: [Big Maw]}
    B: {hand: [Trick]}
  script:
    - {by: A, choose: [true, Reedbank Otter]}
    - {by: B, cast: Trick}
    - resolve: all
    - expect: [{card: Big Maw, power: 2, toughness: 2}]

- name: A bestowed Aura is a creature as soon as its host is gone
  strict: false
  cards:
    - name: Star Satyr
      mana_cost: "{0}"
      type_line: "Enchantment Creature — Satyr"
      power: "1"
      toughness: "1"
      oracle_text: "Bestow {0}\nEnchanted creature gets +1/+1."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Destroy target creature. You gain 1 life for each creature you control.
  players:
    A: {battlefield: [Reedbank Otter], hand: [Star Satyr, Trick]}
    B: {}
  script:
    - {cast: Star Satyr, with: bestow, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: An Aura that has moved still means the creature whose upkeep it was
  strict: false
  cards:
    - name: Slow Rot
      mana_cost: "{0}"
      type_line: "Enchantment — Aura"
      oracle_text: "Enchant creature\nAt the beginning of the end step of enchanted creature's controller, destroy that creature."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Attach target Aura to target creature.}
  players:
    A: {battlefield: [Reedbank Otter, Saltflat Ox], hand: [Slow Rot, Trick]}
    B: {}
  script:
    - {cast: Slow Rot, targets: [Reedbank Otter]}
    - resolve: all
    - at: {step: end}
    - {cast: Trick, targets: [Slow Rot, Saltflat Ox]}
    - resolve: all
    - expect: [{zone: graveyard, player: A, card: Reedbank Otter, count: 1}, {zone: battlefield, player: A, card: Saltflat Ox, count: 1}]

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

- name: The opponent who pays tribute puts the counters on
  strict: false
  cards:
    - {name: Toll Beast, mana_cost: "{0}", type_line: "Creature — Beast", power: "1", toughness: "1", oracle_text: Tribute 1}
    - name: Kind Patron
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever you put one or more counters on a creature you don't control, you gain 1 life."
  players:
    A: {hand: [Toll Beast]}
    B: {battlefield: [Kind Patron]}
  script:
    - cast: Toll Beast
    - resolve: all
    - expect: [{player: B, life: 21}]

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

- name: Two worlds that enter at once both go
  strict: false
  cards:
    - {name: Odd Sky, mana_cost: "{0}", type_line: World Enchantment}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return all enchantment cards from your graveyard to the battlefield.
  players:
    A: {graveyard: [Odd Sky, Odd Sky], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{zone: battlefield, player: A, count: 0}]

- name: A permanent is judged with the counters that it is to enter with
  strict: false
  cards:
    - name: Far Titan
      mana_cost: "{9}"
      type_line: "Enchantment Creature — Avatar"
      power: "5"
      toughness: "5"
      oracle_text: "Impending 2—{0}"
    - {name: Slow Gate, mana_cost: "{0}", type_line: Enchantment, oracle_text: Creatures your opponents control enter tapped.}
  players:
    A: {hand: [Far Titan]}
    B: {battlefield: [Slow Gate]}
  script:
    - {cast: Far Titan, with: impending}
    - resolve: all
    - expect: [{card: Far Titan, tapped: false}]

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

- name: Becoming a copy as it enters comes before other replacement effects
  strict: false
  cards:
    - name: Hex Mirror
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "As this artifact enters, you may have it become a copy of any creature on the battlefield until end of turn."
    - {name: Root Snare, mana_cost: "{0}", type_line: Enchantment, oracle_text: Artifacts enter tapped.}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy each tapped creature.}
  players:
    A: {battlefield: [Root Snare], hand: [Hex Mirror, Trick]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - cast: Hex Mirror
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Saltflat Ox, count: 1}]
    - cast: Trick
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Saltflat Ox, count: 1}]

- name: A land may reveal a card that enters with it
  strict: false
  cards:
    - name: Shy Port
      type_line: Land
      oracle_text: "As this land enters, you may reveal a Plains card from your hand. If you don't, this land enters tapped."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put all land cards from your hand onto the battlefield.}
  players:
    A: {hand: [Shy Port, Plains, Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{card: Shy Port, tapped: false}]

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

- name: An Aura that is destroyed after its host isn't found
  strict: false
  cards:
    - name: Loyal Halo
      mana_cost: "{0}"
      type_line: "Enchantment — Aura"
      oracle_text: "Enchant creature\nWhen enchanted creature dies, return this card to its owner's hand."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature. Destroy target enchantment.}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Loyal Halo, Trick]}
    B: {}
  script:
    - {cast: Loyal Halo, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Trick, targets: [Reedbank Otter, Loyal Halo]}
    - resolve: all
    - expect: [{zone: hand, player: A, count: 0}]

- name: A creature that dies was enchanted by its bestowed Aura
  strict: false
  cards:
    - name: Star Satyr
      mana_cost: "{0}"
      type_line: "Enchantment Creature — Satyr"
      power: "1"
      toughness: "1"
      oracle_text: "Bestow {0}\nEnchanted creature gets +1/+1."
    - name: Grave Watch
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever a creature dies, you gain 1 life for each Aura you controlled that was attached to it."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature.}
  players:
    A: {battlefield: [Reedbank Otter, Grave Watch], hand: [Star Satyr, Trick]}
    B: {}
  script:
    - {cast: Star Satyr, with: bestow, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: A new target doesn't make one that stays illegal
  strict: false
  cards:
    - name: Twin Spark
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Twin Spark deals 2 damage to any target and 1 damage to any other target.
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: You may choose new targets for target spell.}
  players:
    A: {battlefield: [Saltflat Ox], hand: [Twin Spark, Trick]}
    B: {}
  script:
    - {cast: Twin Spark, targets: [Saltflat Ox, B]}
    - {by: A, choose: [true, B, B, A]}
    - {by: A, cast: Trick, targets: [Twin Spark]}
    - resolve: all
    - expect: [{player: B, life: 18}, {player: A, life: 19}]

- name: The world that has been one the shortest stays
  strict: false
  cards:
    - {name: Odd Sky, mana_cost: "{0}", type_line: World Enchantment}
    - {name: Plain Urn, mana_cost: "{0}", type_line: Artifact}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target artifact becomes a copy of target enchantment.}
  players:
    A: {battlefield: [Plain Urn, Odd Sky], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Plain Urn, Odd Sky]}
    - resolve: all
    - expect: [{zone: graveyard, player: A, card: Odd Sky, count: 1}]

- name: Equipment doesn't equip a creature that has left
  strict: false
  cards:
    - name: Grim Blade
      mana_cost: "{0}"
      type_line: "Artifact — Equipment"
      oracle_text: "Whenever equipped creature deals damage to a creature, exile that creature.\nEquip {0}"
    - name: Last Word
      mana_cost: "{0}"
      type_line: "Creature — Goblin"
      power: "1"
      toughness: "1"
      oracle_text: "Sacrifice this creature: It deals 1 damage to target creature."
  players:
    A: {battlefield: [Grim Blade, Last Word]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {activate: Grim Blade, targets: [Last Word]}
    - resolve: all
    - {activate: Last Word, targets: [Saltflat Ox]}
    - resolve: all
    - expect: [{zone: battlefield, player: B, card: Saltflat Ox, count: 1}]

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

- name: What phased out under a player who has left phases in
  strict: false
  cards:
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target creature.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature phases out.}
    - {name: Third Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target player loses 20 life.}
  players:
    A: {battlefield: [Reedbank Otter], library: [9 Forest], hand: [Second Trick, Third Trick]}
    B: {library: [9 Forest], hand: [Trick]}
    C: {battlefield: [Saltflat Ox]}
  script:
    - {by: B, cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {by: A, cast: Second Trick, targets: [Reedbank Otter]}
    - resolve: all
    - {by: A, cast: Third Trick, targets: [B]}
    - resolve: all
    - at: {turn: 2, step: main1}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Reedbank Otter, count: 1}]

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

- name: What a replacement does about combat damage is an effect
  strict: false
  cards:
    - name: Thorn Bloom
      mana_cost: "{0}"
      type_line: "Creature — Plant"
      power: "1"
      toughness: "1"
      oracle_text: "If damage would be dealt to this creature, put that many +1/+1 counters on it instead."
    - name: Rich Season
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on that permanent instead."
  players:
    A: {battlefield: [Thorn Bloom, Rich Season]}
    B: {battlefield: [Reedbank Otter]}
  script:
    - attack: [Thorn Bloom]
    - resolve: all
    - {by: B, block: [{card: Reedbank Otter, attacker: Thorn Bloom}]}
    - resolve: all
    - at: {step: main2}
    - resolve: all
    - expect: [{card: Thorn Bloom, counters: {"+1/+1": 4}}]

- name: An umbra that is destroyed with its host is destroyed once, and this way
  strict: false
  cards:
    - {name: Elk Umbra, mana_cost: "{0}", type_line: "Enchantment — Aura", oracle_text: "Enchant creature\nUmbra armor"}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Destroy all creatures and enchantments. You gain 1 life for each permanent destroyed this way.
  players:
    A: {battlefield: [Reedbank Otter], hand: [Elk Umbra, Trick]}
    B: {}
  script:
    - {cast: Elk Umbra, targets: [Reedbank Otter]}
    - resolve: all
    - cast: Trick
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Reedbank Otter, count: 1}, {player: A, life: 21}]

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

- name: Support puts its counters on at once
  strict: false
  cards:
    - name: Tally Imp
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Whenever one or more +1/+1 counters are put on one or more creatures you control, you gain 1 life."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Support 2.}
  players:
    A: {battlefield: [Tally Imp, Reedbank Otter, Saltflat Ox], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Reedbank Otter, Saltflat Ox]}
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: Permanents that enter together get their timestamps as their controller chooses
  strict: false
  cards:
    - {name: Small Idol, mana_cost: "{0}", type_line: Enchantment, oracle_text: Creatures have base power and toughness 1/1.}
    - {name: Great Idol, mana_cost: "{0}", type_line: Enchantment, oracle_text: Creatures have base power and toughness 3/3.}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return all enchantment cards from your graveyard to the battlefield.
  players:
    A: {battlefield: [Reedbank Otter], graveyard: [Small Idol, Great Idol], hand: [Trick]}
    B: {}
  script:
    - {by: A, choose: [{order: [Great Idol, Small Idol]}]}
    - {by: A, cast: Trick}
    - resolve: all
    - expect: [{card: Reedbank Otter, power: 1, toughness: 1}]

- name: Of two redirections by one creature, its controller picks
  strict: false
  cards:
    - name: Kor Shade
      mana_cost: "{0}"
      type_line: "Creature — Spirit"
      power: "2"
      toughness: "2"
      oracle_text: "{0}: The next 1 damage that would be dealt to this creature this turn is dealt to target creature you control instead."
    - {name: Frail Mite, mana_cost: "{0}", type_line: "Creature — Insect", power: "1", toughness: "1"}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Trick deals 1 damage to target creature.}
  players:
    A: {battlefield: [Kor Shade, Saltflat Ox, Frail Mite], hand: [Trick]}
    B: {}
  script:
    - {activate: Kor Shade, targets: [Saltflat Ox]}
    - resolve: all
    - {activate: Kor Shade, targets: [Frail Mite]}
    - resolve: all
    - {by: A, choose: [{order: [{mode: 2}]}]}
    - {by: A, cast: Trick, targets: [Kor Shade]}
    - resolve: all
    - expect: [{zone: graveyard, player: A, card: Frail Mite, count: 1}]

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

- name: Targets become targets before the cost is paid
  strict: false
  cards:
    - name: Grim Wail
      mana_cost: "{0}"
      type_line: "Creature — Spirit"
      power: "4"
      toughness: "4"
      oracle_text: "Whenever a creature becomes the target of a spell or ability, destroy that creature."
    - name: Sling Post
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Sacrifice a creature: This enchantment deals 1 damage to any target."
  players:
    A: {battlefield: [Grim Wail, Sling Post]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {activate: Sling Post, targets: [Saltflat Ox]}
    - resolve: all
    - expect: [{zone: graveyard, player: B, card: Saltflat Ox, count: 1}]

- name: A spell is remembered as it was cast
  strict: false
  cards:
    - {name: Pale Word, mana_cost: "{W}", type_line: Instant, oracle_text: You gain 1 life.}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target spell becomes blue.}
    - name: Second Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "If you've cast a white spell this turn, you gain 10 life."
  players:
    A: {battlefield: [Plains], hand: [Pale Word, Trick, Second Trick]}
    B: {}
  script:
    - cast: Pale Word
    - {cast: Trick, targets: [Pale Word]}
    - resolve: all
    - cast: Second Trick
    - resolve: all
    - expect: [{player: A, life: 31}]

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

- name: X is 0 when the mana cost that has it isn't paid
  strict: false
  cards:
    - name: Bone Sight
      mana_cost: "{X}{B}"
      type_line: Sorcery
      oracle_text: "As an additional cost to cast this spell, pay X life.\nDraw X cards."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: You may cast a spell from your hand without paying its mana cost.
  players:
    A: {hand: [Bone Sight, Trick], library: [5 Forest]}
    B: {}
  script:
    - {by: A, choose: [{x: 3}]}
    - {by: A, cast: Trick}
    - resolve: all
    - expect: [{player: A, life: 20}, {zone: graveyard, player: A, card: Bone Sight, count: 1}]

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

- name: A creature type waits for the effect that makes a creature
  strict: false
  cards:
    - name: Old Cart
      mana_cost: "{0}"
      type_line: "Artifact — Vehicle"
      power: "3"
      toughness: "3"
      oracle_text: "{0}: This Vehicle becomes an artifact creature until end of turn."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target creature becomes a Coward in addition to its other types.
  players:
    A: {battlefield: [Old Cart], hand: [Trick]}
    B: {}
  script:
    - activate: Old Cart
    - resolve: all
    - {cast: Trick, targets: [Old Cart]}
    - resolve: all
    - at: {turn: 3, step: main1}
    - resolve: all
    - {by: A, activate: Old Cart}
    - resolve: all
    - expect: [{card: Old Cart, has: [Coward]}]

- name: What enters is judged with dependency
  strict: false
  cards:
    - {name: Salt Wind, mana_cost: "{0}", type_line: Enchantment, oracle_text: All Mountains are Plains.}
    - name: Wide Map
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Lands you control are every basic land type in addition to their other types.
    - {name: Slow Ford, type_line: Land, oracle_text: This land enters tapped.}
  players:
    A: {battlefield: [Salt Wind, Wide Map], hand: [Slow Ford]}
    B: {}
  script:
    - play: Slow Ford
    - resolve: all
    - expect: [{card: Slow Ford, tapped: false}]

- name: Suspend's haste outlasts phasing
  strict: false
  cards:
    - {name: Slow Ogre, mana_cost: "{9}", type_line: "Creature — Ogre", power: "3", toughness: "3", oracle_text: "Suspend 1—{0}"}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature phases out.}
  players:
    A: {hand: [Slow Ogre, Trick], library: [9 Forest]}
    B: {library: [9 Forest]}
  script:
    - activate: Slow Ogre
    - resolve: all
    - at: {turn: 3, step: main1}
    - resolve: all
    - {by: A, cast: Trick, targets: [Slow Ogre]}
    - resolve: all
    - at: {turn: 5, step: main1}
    - resolve: all
    - expect: [{card: Slow Ogre, has: [haste]}]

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

- name: A Ring-bearer stays one while no other is chosen
  strict: false
  cards:
    - name: Old Cart
      mana_cost: "{0}"
      type_line: "Artifact — Vehicle"
      power: "3"
      toughness: "3"
      oracle_text: "{0}: This Vehicle becomes an artifact creature until end of turn."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: The Ring tempts you.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: The Ring tempts you.}
  players:
    A: {battlefield: [Old Cart], hand: [Trick, Second Trick]}
    B: {}
  script:
    - activate: Old Cart
    - resolve: all
    - cast: Trick
    - resolve: all
    - at: {turn: 3, step: main1}
    - resolve: all
    - {by: A, cast: Second Trick}
    - resolve: all
    - expect: [{card: Old Cart, has: [legendary]}]

- name: A condition for flash counts the card that is to be cast
  strict: false
  cards:
    - name: Late Shift
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: "This spell has flash as long as there are two or more cards in your graveyard.\nYou gain 1 life.\nFlashback {0}"
  players:
    A: {graveyard: [Late Shift, Reedbank Otter]}
    B: {}
  script:
    - at: {turn: 2, step: main1}
    - resolve: all
    - {by: A, cast: Late Shift, with: flashback}
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: An umbra is destroyed by whatever would destroy its host
  strict: false
  cards:
    - {name: Moth Umbra, mana_cost: "{0}", type_line: "Enchantment — Aura", oracle_text: "Enchant creature\nUmbra armor"}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Put a shield counter on target enchantment.}
    - {name: Second Trick, mana_cost: "{0}", type_line: Instant, oracle_text: This spell deals 9 damage to target creature.}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Moth Umbra, Trick, Second Trick]}
    B: {}
  script:
    - {cast: Moth Umbra, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Trick, targets: [Moth Umbra]}
    - resolve: all
    - {cast: Second Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{zone: graveyard, player: A, card: Moth Umbra, count: 1}, {zone: battlefield, player: A, card: Reedbank Otter, count: 1}]

- name: A world permanent need not be an enchantment
  strict: false
  cards:
    - {name: Old Sky, mana_cost: "{0}", type_line: World Enchantment}
    - {name: New Sky, mana_cost: "{0}", type_line: World Enchantment}
    - name: Root Song
      mana_cost: "{0}"
      type_line: "Enchantment — Aura"
      oracle_text: "Enchant permanent\nEnchanted permanent is a Forest land."
  players:
    A: {battlefield: [Old Sky], hand: [New Sky, Root Song]}
    B: {}
  script:
    - {cast: Root Song, targets: [Old Sky]}
    - resolve: all
    - cast: New Sky
    - resolve: all
    - expect: [{zone: graveyard, player: A, card: Old Sky, count: 1}]

- name: Without daybound it enters front face up at night
  strict: false
  cards:
    - {name: Dull Fog, mana_cost: "{0}", type_line: Enchantment, oracle_text: Creatures lose all abilities.}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: It becomes night.}
  players:
    A: {battlefield: [Dull Fog, 2 Forest], hand: [Moonlit Netmender, Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - cast: Moonlit Netmender
    - resolve: all
    - expect: [{card: Moonlit Netmender, power: 2, toughness: 2}]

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

- name: A shield that prevents nothing isn't used up
  strict: false
  cards:
    - name: Hot Coal
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "{0}: This artifact deals 1 damage to target player. The damage can't be prevented."
    - {name: Hot Poker, mana_cost: "{0}", type_line: Artifact, oracle_text: "{0}: This artifact deals 2 damage to target player."}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: "The next time damage would be dealt to you this turn, prevent that damage."
  players:
    A: {battlefield: [Hot Coal, Hot Poker], hand: [Trick]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - {activate: Hot Coal, targets: [A]}
    - resolve: all
    - {activate: Hot Poker, targets: [A]}
    - resolve: all
    - expect: [{player: A, life: 19}]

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

- name: Damage that hangs on "if you do" is divided with the targets
  strict: false
  cards:
    - name: Slag Fiend
      mana_cost: "{0}"
      type_line: "Creature — Elemental"
      power: "4"
      toughness: "4"
      oracle_text: "When this creature enters, you may pay {0}. If you do, this creature deals 4 damage divided as you choose among any number of targets."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Return target creature to its owner's hand.}
  players:
    A: {hand: [Slag Fiend]}
    B: {battlefield: [Saltflat Ox, Reedbank Otter], hand: [Trick]}
  script:
    - {by: A, choose: [Saltflat Ox, Reedbank Otter, none, {number: 1}, {number: 3}]}
    - {by: A, cast: Slag Fiend}
    - resolve: top
    - {by: B, cast: Trick, targets: [Reedbank Otter]}
    - resolve: all
    - expect: [{card: Saltflat Ox, damage: 1}]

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

- name: Granted harmonize reduces the cost
  strict: false
  cards:
    - {name: Long Song, mana_cost: "{3}{G}", type_line: Sorcery, oracle_text: You gain 1 life.}
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target sorcery card in your graveyard gains harmonize until end of turn. Its harmonize cost is equal to its mana cost.
  players:
    A: {battlefield: [Saltflat Ox, Forest, Forest], graveyard: [Long Song], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Long Song]}
    - resolve: all
    - {by: A, choose: [Saltflat Ox]}
    - {by: A, cast: Long Song, with: harmonize}
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: Flashback's exile may come before another
  strict: false
  cards:
    - {name: Old Rite, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life.\nFlashback {0}"}
    - name: Void Walker
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If a card would be put into an opponent's graveyard from anywhere, instead exile it with a void counter on it."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: You gain 1 life for each sorcery card in exile with a void counter on it.
  players:
    A: {graveyard: [Old Rite], hand: [Trick]}
    B: {battlefield: [Void Walker]}
  script:
    - {by: A, choose: [{order: [Old Rite]}]}
    - {by: A, cast: Old Rite, with: flashback}
    - resolve: all
    - {by: A, cast: Trick}
    - resolve: all
    - expect: [{player: A, life: 21}]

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

- name: What fights itself deals its damage at once
  strict: false
  cards:
    - name: Soft Wall
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If a source would deal damage to a creature you control, it deals that much damage minus 1 to that creature instead."
    - {name: Lone Boar, mana_cost: "{0}", type_line: "Creature — Boar", power: "2", toughness: "9"}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature fights target creature.}
  players:
    A: {battlefield: [Soft Wall, Lone Boar], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Lone Boar, Lone Boar]}
    - resolve: all
    - expect: [{card: Lone Boar, damage: 3}]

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

- name: An effect never changes what was phased out as it began
  strict: false
  cards:
    - {name: Stone Field, mana_cost: "{0}", type_line: Artifact, oracle_text: "{0}: This artifact becomes a 3/3 artifact creature."}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target artifact phases out.}
  players:
    A: {battlefield: [Stone Field], library: [5 Forest], hand: [Trick]}
    B: {library: [5 Forest]}
  script:
    - activate: Stone Field
    - {cast: Trick, targets: [Stone Field]}
    - resolve: all
    - at: {turn: 3, step: main1}
    - resolve: all
    - expect: [{card: Stone Field, lacks: [creature]}]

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

- name: A keyword that a granted ability gives can be lost
  strict: false
  cards:
    - name: Wing Rune
      mana_cost: "{0}"
      type_line: "Enchantment — Aura"
      oracle_text: "Enchant creature\nEnchanted creature has \"Creatures you control have flying.\""
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature loses all abilities until end of turn.}
  players:
    A: {battlefield: [Reedbank Otter, Saltflat Ox], hand: [Wing Rune, Trick]}
    B: {}
  script:
    - {cast: Wing Rune, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Trick, targets: [Saltflat Ox]}
    - resolve: all
    - expect: [{card: Saltflat Ox, lacks: [flying]}, {card: Reedbank Otter, has: [flying]}]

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

- name: What a permanent enters with is later than its own abilities
  strict: false
  cards:
    - name: Shy God
      mana_cost: "{0}"
      type_line: "Enchantment Creature — God"
      power: "5"
      toughness: "5"
      oracle_text: "As long as your devotion to green is less than five, Shy God isn't a creature."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Return target enchantment card from your graveyard to the battlefield. It's a 1/1 Spirit creature in addition to its other types.
  players:
    A: {graveyard: [Shy God], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Shy God]}
    - resolve: all
    - expect: [{card: Shy God, has: [creature]}]

- name: Two grants of one static ability both count
  strict: false
  cards:
    - name: Might Rune
      mana_cost: "{0}"
      type_line: "Enchantment — Aura"
      oracle_text: "Enchant permanent\nEnchanted permanent has \"Equipped creature gets +1/+1 and has trample.\""
    - {name: Bare Hilt, mana_cost: "{0}", type_line: "Artifact — Equipment", oracle_text: "Equip {0}"}
    - {name: Small Cub, mana_cost: "{0}", type_line: "Creature — Bear", power: "1", toughness: "1"}
  players:
    A: {battlefield: [Bare Hilt, Small Cub], hand: [Might Rune, Might Rune]}
    B: {}
  script:
    - {cast: Might Rune, targets: [Bare Hilt]}
    - resolve: all
    - {cast: Might Rune, targets: [Bare Hilt]}
    - resolve: all
    - {activate: Bare Hilt, targets: [Small Cub]}
    - resolve: all
    - expect: [{card: Small Cub, power: 3, toughness: 3}]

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

- name: Damage that a prevention effect deals is new damage
  strict: false
  cards:
    - name: Hot Forge
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If a source would deal damage to a permanent or player, it deals double that damage to that permanent or player instead."
    - name: Back Hand
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "If damage would be dealt to you, prevent that damage and this enchantment deals that much damage to each opponent."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: This spell deals 1 damage to you.}
  players:
    A: {battlefield: [Hot Forge, Back Hand], hand: [Trick]}
    B: {}
  script:
    - {by: A, choose: [Hot Forge]}
    - {by: A, cast: Trick}
    - resolve: all
    - expect: [{player: B, life: 16}]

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

- name: Excess damage is the greatest for any of its types
  strict: false
  cards:
    - name: Iron Sage
      mana_cost: "{0}"
      type_line: Legendary Planeswalker
      loyalty: "2"
      oracle_text: "During your turn, Iron Sage is a 5/5 creature that's still a planeswalker."
    - name: Trick
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: This spell deals 4 damage to target creature. You gain life equal to the excess damage dealt this way.
  players:
    A: {battlefield: [Iron Sage], hand: [Trick]}
    B: {}
  script:
    - {cast: Trick, targets: [Iron Sage]}
    - resolve: all
    - expect: [{player: A, life: 22}]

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

- name: Damage that is redirected to where it was going uses the effect up
  strict: false
  cards:
    - name: Wall Monk
      mana_cost: "{0}"
      type_line: "Creature — Monk"
      power: "0"
      toughness: "9"
      oracle_text: "{0}: The next time a source of your choice would deal damage this turn, that damage is dealt to this creature instead."
    - {name: Hot Poker, mana_cost: "{0}", type_line: Artifact, oracle_text: "{0}: This artifact deals 2 damage to any target."}
  players:
    A: {battlefield: [Wall Monk, Hot Poker]}
    B: {}
  script:
    - {by: A, choose: [Hot Poker]}
    - {by: A, activate: Wall Monk}
    - resolve: all
    - {by: A, activate: Hot Poker, targets: [Wall Monk]}
    - resolve: all
    - {by: A, activate: Hot Poker, targets: [A]}
    - resolve: all
    - expect: [{player: A, life: 18}]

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

- name: A granted hand size has the timestamp of the grant
  strict: false
  cards:
    - {name: Narrow Shelf, mana_cost: "{0}", type_line: Artifact, oracle_text: Each opponent's maximum hand size is one.}
    - {name: Wide Charter, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Otters you control have \"You have no maximum hand size.\""}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Wide Charter, 3 Forest]}
    B: {battlefield: [Narrow Shelf]}
  script:
    - cast: Wide Charter
    - resolve: all
    - at: {step: upkeep, turn: 2}
    - expect: [{zone: hand, player: A, count: 3}]

- name: A borrowed ability still names what granted it
  strict: false
  cards:
    - name: Patchwork Adept
      mana_cost: "{0}"
      type_line: "Creature — Ooze"
      power: "1"
      toughness: "1"
      oracle_text: Patchwork Adept has all activated abilities of each other creature you control.
    - name: Well Charter
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: "Otters you control have \"{0}: Put a charge counter on Well Charter.\""
  players:
    A: {battlefield: [Patchwork Adept, Reedbank Otter, Well Charter]}
    B: {}
  script:
    - activate: Patchwork Adept
    - resolve: all
    - expect: [{card: Well Charter, counters: {charge: 1}}]

- name: Whoever pays tribute puts on only the tribute's counters
  strict: false
  cards:
    - {name: Toll Drake, mana_cost: "{0}", type_line: "Creature — Drake", power: "1", toughness: "1", oracle_text: Tribute 2}
    - name: Nursery Bell
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "Each creature you control enters with an additional +1/+1 counter on it.\nWhenever you put one or more +1/+1 counters on a creature you control, you gain that much life."
  players:
    A: {battlefield: [Nursery Bell], hand: [Toll Drake]}
    B: {}
  script:
    - {choose: [true], by: B}
    - cast: Toll Drake
    - resolve: all
    - expect: [{card: Toll Drake, power: 4}, {player: A, life: 21}]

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

- name: Granted mayhem has a cost, and so goes with no other alternative cost
  strict: false
  cards:
    - name: Riot Banner
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "Each creature card in your graveyard has mayhem. The mayhem cost is equal to its mana cost.\nDiscard a card: You gain 1 life."
    - {name: Gale Runner, mana_cost: "{1}", type_line: "Creature — Scout", power: "1", toughness: "1", oracle_text: "Dash {0}"}
  players:
    A: {battlefield: [Riot Banner, Forest], hand: [Gale Runner]}
    B: {}
  script:
    - activate: Riot Banner
    - resolve: all
    - {cast: Gale Runner, with: dash, illegal: true}
    - {cast: Gale Runner, with: mayhem}
    - expect: [{card: Forest, tapped: true}]

- name: Targeting a spell is not the first time that its permanent is targeted
  strict: false
  cards:
    - name: Proud Page
      mana_cost: "{0}"
      type_line: "Creature — Mouse"
      power: "1"
      toughness: "1"
      oracle_text: Whenever this creature becomes the target of a spell or ability you control for the first time each turn, you gain 2 life.
    - name: Pointing Rod
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "{0}: Target spell can't be countered."
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Untap target creature.}
  players:
    A: {battlefield: [Pointing Rod], hand: [Proud Page, Trick]}
    B: {}
  script:
    - cast: Proud Page
    - {activate: Pointing Rod, targets: [Proud Page]}
    - resolve: all
    - {cast: Trick, targets: [Proud Page]}
    - resolve: all
    - expect: [{player: A, life: 22}]

- name: The creature that harmonizes is not the card that the spell's own cost reveals
  strict: false
  cards:
    - name: Shown Hand
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: "As an additional cost to cast this spell, reveal a creature card from your hand.\nYou gain life equal to the revealed card's power.\nHarmonize {1}"
    - {name: Tall Elk, mana_cost: "{7}", type_line: "Creature — Elk", power: "7", toughness: "7"}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Tall Elk], graveyard: [Shown Hand]}
    B: {}
  script:
    - {cast: Shown Hand, with: harmonize}
    - resolve: all
    - expect: [{player: A, life: 27}, {card: Reedbank Otter, tapped: true}]

- name: A target for one player is legal again once it is back with that player
  strict: false
  cards:
    - name: Even Cull
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: For each player, destroy up to one target creature that player controls.
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target creature.}
  players:
    A: {battlefield: [Saltflat Ox], hand: [Even Cull, Trick]}
    B: {hand: [Trick]}
  script:
    - {cast: Even Cull, targets: [Saltflat Ox]}
    - {cast: Trick, targets: [Saltflat Ox], by: B}
    - resolve: top
    - {cast: Trick, targets: [Saltflat Ox]}
    - resolve: all
    - expect: [{zone: graveyard, player: A, card: Saltflat Ox, count: 1}]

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

- name: A card without abilities in the graveyard has them as a spell, but gives no leave to cast it
  strict: false
  cards:
    - {name: Hush Stone, mana_cost: "{0}", type_line: Artifact, oracle_text: Cards in graveyards lose all abilities.}
    - {name: Open Crypt, mana_cost: "{0}", type_line: Artifact, oracle_text: You may cast instant spells from your graveyard.}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: You gain 2 life.}
    - {name: Old Boon, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 5 life.\nFlashback {0}"}
  players:
    A: {battlefield: [Hush Stone, Open Crypt], graveyard: [Trick, Old Boon]}
    B: {}
  script:
    - cast: Trick
    - resolve: all
    - expect: [{player: A, life: 22}, {player: A, cannot_cast: Old Boon}]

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

- name: Those who don't pay are dealt damage at once
  strict: false
  cards:
    - name: Tithe Bell
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "{0}: For each player, this artifact deals 1 damage to that player unless they pay {3}.\nWhenever this artifact deals damage, draw a card."
  players:
    A: {battlefield: [Tithe Bell]}
    B: {}
  script:
    - activate: Tithe Bell
    - resolve: all
    - expect: [{player: A, life: 19}, {player: B, life: 19}, {zone: hand, player: A, count: 1}]

- name: Devouring may come before the effect of what is devoured
  strict: false
  cards:
    - {name: Slow Porter, mana_cost: "{0}", type_line: "Creature — Ox", power: "1", toughness: "1", oracle_text: Creatures enter tapped.}
    - {name: Maw Cub, mana_cost: "{0}", type_line: "Creature — Beast", power: "1", toughness: "1", oracle_text: Devour 1}
  players:
    A: {battlefield: [Slow Porter], hand: [Maw Cub]}
    B: {}
  script:
    - choose: [{order: [Maw Cub]}]
    - cast: Maw Cub
    - resolve: all
    - expect: [{card: Maw Cub, tapped: false, power: 2}]

- name: What is exerted stays tapped in that player's untap step, whoever controls it
  strict: false
  cards:
    - name: Keen Runner
      mana_cost: "{0}"
      type_line: "Creature — Scout"
      power: "1"
      toughness: "1"
      oracle_text: "{T}, Exert this creature: You gain 1 life."
    - {name: Dawn Bell, mana_cost: "{0}", type_line: Artifact, oracle_text: "Untap all permanents you control during each other player's untap step."}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target creature.}
  players:
    A: {battlefield: [Keen Runner]}
    B: {battlefield: [Dawn Bell], hand: [Trick]}
  script:
    - activate: Keen Runner
    - at: {step: main1, turn: 2}
    - {cast: Trick, targets: [Keen Runner], by: B}
    - resolve: all
    - at: {step: upkeep, turn: 3}
    - expect: [{card: Keen Runner, player: B, tapped: true}]

- name: A static ability counts its own permanent's entry before triggers are matched
  strict: false
  cards:
    - name: Brass Squire
      mana_cost: "{0}"
      type_line: "Artifact Creature — Knight"
      power: "1"
      toughness: "1"
      oracle_text: This creature gets +3/+3 as long as an artifact entered the battlefield under your control this turn.
    - {name: Tall Gate, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever a creature with power 3 or greater enters, you gain 1 life."}
  players:
    A: {battlefield: [Tall Gate], hand: [Brass Squire]}
    B: {}
  script:
    - cast: Brass Squire
    - resolve: all
    - expect: [{player: A, life: 21}]

- name: What died equipped was equipped, whatever the Equipment becomes
  strict: false
  cards:
    - name: Armed Mourner
      mana_cost: "{0}"
      type_line: "Creature — Soldier"
      power: "1"
      toughness: "1"
      oracle_text: When this creature dies, if it was equipped, you gain 3 life.
    - {name: Plain Stick, mana_cost: "{0}", type_line: "Artifact — Equipment", oracle_text: "Equip {0}"}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature.}
    - {name: Recast, mana_cost: "{0}", type_line: Instant, oracle_text: Target artifact becomes a copy of target land.}
  players:
    A: {battlefield: [Armed Mourner, Plain Stick, Forest], hand: [Trick, Recast]}
    B: {}
  script:
    - activate: Plain Stick
    - resolve: all
    - cast: Trick
    - resolve: top
    - cast: Recast
    - resolve: all
    - expect: [{player: A, life: 23}]

- name: Counters may be doubled before compleated takes some away
  strict: false
  cards:
    - {name: Oiled Sage, mana_cost: "{G/P}", type_line: Legendary Planeswalker, loyalty: "5", oracle_text: Compleated}
    - name: Twice Tide
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: If you would put one or more counters on a permanent or player, put twice that many of each of those kinds of counters on that permanent or player instead.
  players:
    A: {battlefield: [Twice Tide], hand: [Oiled Sage]}
    B: {}
  script:
    - cast: Oiled Sage
    - choose: [{order: [Twice Tide]}]
    - resolve: all
    - expect: [{card: Oiled Sage, counters: {loyalty: 8}}]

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

- name: A new target for one player is that player's too
  strict: false
  cards:
    - name: Even Cull
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: For each player, destroy up to one target creature that player controls.
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Change the target of target spell with a single target.}
  players:
    A: {battlefield: [Reedbank Otter], hand: [Even Cull]}
    B: {battlefield: [Saltflat Ox], hand: [Trick]}
  script:
    - {cast: Even Cull, targets: [Saltflat Ox]}
    - {cast: Trick, by: B}
    - resolve: all
    - expect: [{zone: graveyard, player: B, card: Saltflat Ox, count: 1}]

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

- name: A Room that has lost its abilities can be unlocked
  strict: false
  cards:
    - name: Porch // Attic
      layout: split
      card_faces:
        - {name: Porch, mana_cost: "{1}", type_line: "Enchantment — Room", oracle_text: "When you unlock this door, you gain 1 life."}
        - {name: Attic, mana_cost: "{1}", type_line: "Enchantment — Room", oracle_text: "Creatures you control get +2/+0."}
    - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: Target permanent loses all abilities until end of turn.}
  players:
    A: {battlefield: [2 Forest, Reedbank Otter], hand: [Porch // Attic, Trick]}
    B: {}
  script:
    - cast: Porch
    - resolve: all
    - {cast: Trick, targets: [Porch]}
    - resolve: all
    - {activate: Porch, ability: Unlock Attic}
    - at: {step: upkeep, turn: 2}
    - expect: [{card: Reedbank Otter, power: 4}]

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

- name: Borrowed abilities are linked only to those of the same lender
  strict: false
  cards:
    - name: Patchwork Adept
      mana_cost: "{0}"
      type_line: "Creature — Ooze"
      power: "1"
      toughness: "1"
      oracle_text: Patchwork Adept has all activated abilities of each other creature you control.
    - name: Grave Clerk
      mana_cost: "{0}"
      type_line: "Creature — Rat"
      power: "1"
      toughness: "1"
      oracle_text: "{0}: Exile target card from a graveyard.\nPay 1 life: Put all cards exiled with this creature into their owners' hands."
    - name: Deck Clerk
      mana_cost: "{0}"
      type_line: "Creature — Rat"
      power: "1"
      toughness: "1"
      oracle_text: "{9}: Exile the top card of your library.\nPay 2 life: Put all cards exiled with this creature into their owners' hands."
  players:
    A: {battlefield: [Patchwork Adept, Grave Clerk, Deck Clerk], graveyard: [Saltflat Ox]}
    B: {}
  script:
    - {activate: Patchwork Adept, ability: "{0}"}
    - resolve: all
    - {activate: Patchwork Adept, ability: Pay 2}
    - resolve: all
    - expect: [{zone: exile, player: A, count: 1}]
    - {activate: Patchwork Adept, ability: Pay 1}
    - resolve: all
    - expect: [{zone: hand, player: A, card: Saltflat Ox, count: 1}]
