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

- name: The card that is cast is not in the hand, for a power that counts the cards there
  strict: false
  cards:
    - name: Full Hands
      mana_cost: "{0}"
      type_line: Creature — Elf
      power: "*"
      toughness: "*"
      oracle_text: This creature's power and toughness are each equal to the number of cards in your hand.
    - name: Bulk Buy
      mana_cost: "{3}"
      type_line: Sorcery
      oracle_text: "This spell costs {X} less to cast, where X is the greatest power among creatures you control.\nYou gain 5 life."
  players:
    A: {battlefield: [Full Hands], hand: [Bulk Buy, 2 Island]}
    B: {}
  script:
    - expect: [{player: A, cannot_cast: Bulk Buy}, {card: Full Hands, power: 3}]
    - {play: Island}
    - expect: [{player: A, cannot_cast: Bulk Buy}]
    - {at: {turn: 3, step: main1}}
    - expect: [{player: A, can_cast: Bulk Buy}]

- name: A stolen spell was not cast by its thief
  strict: false
  cards:
    - name: Safe Conduct
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Spells you cast can't be countered.
    - name: Waylay
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Gain control of target spell.
    - name: Veto
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Counter target spell.
    - name: Alms
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: You gain 3 life.
  players:
    A: {battlefield: [Safe Conduct], hand: [Waylay]}
    B: {hand: [Alms, Veto]}
  script:
    - {cast: Alms, by: B}
    - {cast: Waylay, targets: [Alms]}
    - resolve: top
    - {cast: Veto, by: B, targets: [Alms]}
    - resolve: all
    - expect: [{player: A, life: 20}, {player: B, life: 20}]

- name: Of two exiled cards, one may be cast
  strict: false
  cards:
    - name: Ditty Box
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: "{0}: Exile target card from your graveyard.\nPay 1 life: You may cast the exiled card without paying its mana cost."
  players:
    A: {battlefield: [Ditty Box], graveyard: [Saltflat Ox, Harbor Gull]}
    B: {}
  script:
    - {activate: Ditty Box, ability: "{0}", targets: [Saltflat Ox]}
    - {activate: Ditty Box, ability: "{0}", targets: [Harbor Gull]}
    - resolve: all
    - {activate: Ditty Box, ability: Pay}
    - choose: [true, [Harbor Gull]]
    - resolve: all
    - expect: [{zone: battlefield, card: Harbor Gull, count: 1}, {zone: exile, card: Saltflat Ox, count: 1}]

- name: The caster orders the spells of a "for each"
  strict: false
  cards:
    - name: Encore Night
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Exile all instant cards from your graveyard. For each card exiled this way, copy it, and you may cast the copy without paying its mana cost.
    - name: Alms
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: You gain 3 life.
    - name: Windfall Tide
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Double your life total.
  players:
    A: {graveyard: [Alms, Windfall Tide], hand: [Encore Night]}
    B: {}
  script:
    - {cast: Encore Night}
    - choose: [{order: [Windfall Tide, Alms]}]
    - resolve: all
    - expect: [{player: A, life: 46}]

- name: An effect may cast a card as a prototype
  strict: false
  cards:
    - name: Model Ship
      mana_cost: "{7}"
      type_line: Artifact Creature — Construct
      power: "7"
      toughness: "7"
      oracle_text: Prototype {1} — 1/2
    - name: Refloat
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: You may cast target artifact card from your graveyard without paying its mana cost.
  players:
    A: {graveyard: [Model Ship], hand: [Refloat]}
    B: {}
  script:
    - {cast: Refloat}
    - choose: [true, prototype]
    - resolve: all
    - expect: [{card: Model Ship, power: 1}]
