# Cards that turn on a fine point of the rules.

- name: Bellringer of the Drowned
  mana_cost: "{2}{B}"
  type_line: Creature — Spirit
  oracle_text: |-
    If a creature dying causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.
    When this creature dies, you gain 3 life.
  power: "1"
  toughness: "2"

- name: Muffled Sexton
  mana_cost: "{1}{W}"
  type_line: Creature — Human Cleric
  oracle_text: |-
    Creatures dying don't cause abilities to trigger.
    When this creature dies, you lose 3 life.
  power: "2"
  toughness: "2"

- name: Spare Rations
  mana_cost: "{3}{W}"
  type_line: Sorcery
  oracle_text: |-
    You gain 6 life.
    Cycling {1}
    When you cycle this card, you may pay {X}. If you do, you gain X life.

- name: Shore Leave Denied
  mana_cost: "{W}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    Enchanted creature can't block or crew Vehicles.

- name: Rusted Capstan
  mana_cost: "{3}"
  type_line: Artifact
  oracle_text: Your opponents can't cycle cards.

- name: Bonded Warehouse
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: |-
    {T}: Exile target card from your graveyard and put a stash counter on it.
    You may cast spells from among cards you own in exile with stash counters on them.

- name: Mudbank Lurker
  mana_cost: "{G}"
  type_line: Creature — Crocodile
  oracle_text: This spell has flash as long as you control a Swamp.
  power: "2"
  toughness: "1"

- name: Keeper of Keepsakes
  mana_cost: "{1}{W}"
  type_line: Creature — Spirit
  oracle_text: Whenever another creature dies, you gain 2 life for each Aura you controlled that was attached to it.
  power: "1"
  toughness: "3"

- name: Heir to the Charms
  mana_cost: "{2}{W}"
  type_line: Creature — Human
  oracle_text: Whenever another creature dies, return all Aura cards that were attached to it from your graveyard to your hand.
  power: "2"
  toughness: "3"

- name: Customs Inspection
  mana_cost: "{W}"
  type_line: Instant
  oracle_text: Exile target artifact and target creature. Then return them to the battlefield under their owners' control.

- name: Harbor Dues
  mana_cost: "{B}"
  type_line: Sorcery
  oracle_text: Each opponent may discard a card or sacrifice a permanent of their choice. Harbor Dues deals 4 damage to each opponent who didn't.

- name: Scouring Current
  mana_cost: "{2}{U}"
  type_line: Enchantment
  oracle_text: If a player would mill one or more cards, they mill that many cards plus two instead.

- name: Pan the Shallows
  mana_cost: "{U}"
  type_line: Sorcery
  oracle_text: Mill a card. You gain 1 life for each land card milled this way.

- name: Wreck Registrar
  mana_cost: "{1}{U}"
  type_line: Creature — Merfolk
  oracle_text: Whenever you activate an ability of a card in your graveyard, you gain 2 life.
  power: "1"
  toughness: "2"

- name: Marooned Captain
  mana_cost: "{1}{W}"
  type_line: Creature — Human
  oracle_text: When this creature dies or is put into exile while its power is 2 or greater, you gain 4 life.
  power: "2"
  toughness: "2"

- name: Roll of the Missing
  mana_cost: "{1}{W}"
  type_line: Enchantment
  oracle_text: Whenever one or more creatures you control and/or creature cards in your graveyard are put into exile, you gain 1 life.

- name: Pawnbroker's Chest
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: |-
    {T}: Exile target card from a graveyard. For as long as that card remains exiled, its owner may play it.
    Whenever a player plays a card exiled with this artifact, you gain 2 life.

- name: Cliffside Echo
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: Counter target instant spell. If you control an Island, copy the spell countered this way. You may choose new targets for the copy.

- name: Purser's Tally
  mana_cost: "{1}"
  type_line: Artifact
  oracle_text: Whenever a spell or ability causes a player to shuffle their library, you gain 1 life.

- name: Lost Overboard
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: Shuffle target creature into its owner's library.

- name: Bosun's Whistle
  mana_cost: "{1}"
  type_line: Artifact — Equipment
  oracle_text: |-
    Whenever an ability of equipped creature is activated, you gain 2 life.
    Equip {0}

- name: Fuse Imp
  mana_cost: "{R}"
  type_line: Creature — Imp
  oracle_text: |-
    {T}: Each opponent loses 1 life.
    Sacrifice this creature: Each opponent loses 2 life.
  power: "1"
  toughness: "1"

- name: Bilge Medium
  mana_cost: "{2}{B}"
  type_line: Creature — Human Warlock
  oracle_text: "{T}: You may cast target creature card in your graveyard this turn. When you cast it this turn, this creature gains all activated abilities of that card until end of turn."
  power: "1"
  toughness: "3"

- name: Leech-Gunner
  mana_cost: "{2}{B}"
  type_line: Creature — Leech
  oracle_text: |-
    Lifelink
    {T}: This creature deals 2 damage to target creature and that much damage to target player.
  power: "1"
  toughness: "1"

- name: Ship's Log
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: |-
    Whenever you gain life, put a charge counter on this artifact.
    Whenever one or more tokens you control enter, put a page counter on this artifact.

- name: Two Deliveries
  mana_cost: "{G}"
  type_line: Sorcery
  oracle_text: Create a Food token. Create a Blood token.

- name: Whispering Gallery
  mana_cost: "{3}"
  type_line: Artifact
  oracle_text: |-
    Instant spells you cast have conspire.
    Red spells you cast have conspire.

- name: Stage Flat
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: "{0}: This artifact becomes a copy of target enchantment until end of turn."

- name: Press-Ganged Brute
  mana_cost: "{G}"
  type_line: Sorcery
  oracle_text: Create a 1/1 white Soldier creature token and a Monster Role token attached to it.

- name: Rations for All
  mana_cost: "{G}"
  type_line: Sorcery
  oracle_text: For each opponent, create a Food token and a Blood token.

- name: Reedbank Paragon
  mana_cost: "{W}"
  type_line: Creature — Elf
  oracle_text: |-
    As an additional cost to cast this spell, behold an Elf and exile it.
    When this creature leaves the battlefield, return the exiled card to its owner's hand.
  power: "3"
  toughness: "3"

- name: Reedbank Lookout
  mana_cost: "{2}"
  type_line: Creature — Elf
  power: "2"
  toughness: "2"

- name: Gilded Whisper
  mana_cost: "{0}"
  type_line: Instant
  oracle_text: The Ring tempts you.

- name: Borrowed Oath
  mana_cost: "{0}"
  type_line: Instant
  oracle_text: Gain control of target permanent until end of turn.

- name: Ferrywarden Ilsa
  mana_cost: "{3}"
  type_line: Legendary Planeswalker — Ilsa
  oracle_text: "+1: You gain 1 life."
  loyalty: "5"

- name: Second Reading
  mana_cost: "{0}"
  type_line: Instant
  oracle_text: You may cast target instant card from your graveyard without paying its mana cost. If that spell would be put into your graveyard, exile it instead.

- name: Stoked Tonic
  mana_cost: "{1}"
  type_line: Instant
  oracle_text: |-
    Kicker {R}
    You gain 1 life. If this spell was kicked, you gain 3 life.

- name: Sent Back Unread
  mana_cost: "{0}"
  type_line: Instant
  oracle_text: Return target spell to its owner's hand.

- name: Scrapyard Muster
  mana_cost: "{0}"
  type_line: Sorcery
  oracle_text: Return all artifact cards from your graveyard to the battlefield. They are 3/3 Golem creatures in addition to their other types.

- name: Odd Pair of Relics
  mana_cost: "{0}"
  type_line: Sorcery
  oracle_text: Return target artifact card and target land card from your graveyard to the battlefield. They are 2/2 Golem creatures in addition to their other types.

- name: Gatehouse Tally
  mana_cost: "{1}"
  type_line: Enchantment
  oracle_text: |-
    Whenever a creature you control enters, you gain 1 life.
    Whenever you put one or more counters on a creature, you gain 2 life.

- name: Twofold Blessing
  mana_cost: "{0}"
  type_line: Instant
  oracle_text: Put a flying counter and a lifelink counter on target creature.

- name: Press the Watch
  mana_cost: "{0}"
  type_line: Sorcery
  oracle_text: You may untap target creature and gain control of it until end of turn.

- name: Drowsy Bell
  mana_cost: "{0}"
  type_line: Sorcery
  oracle_text: You may tap up to two target creatures.

- name: Thornhide Elder
  mana_cost: "{3}"
  type_line: Creature — Treefolk
  oracle_text: Ward—Blight 1.
  power: "3"
  toughness: "3"

- name: Costly Recall
  mana_cost: "{0}"
  type_line: Sorcery
  oracle_text: Return target creature card from your graveyard to the battlefield. You lose life equal to its mana value.

- name: Pond Mimic
  mana_cost: "{5}"
  type_line: Creature — Shapeshifter
  oracle_text: You may have this creature enter as a copy of any creature on the battlefield.
  power: "1"
  toughness: "1"

- name: Clearing Gust
  mana_cost: "{0}"
  type_line: Sorcery
  oracle_text: Airbend all creatures.

- name: Parting Usher
  mana_cost: "{1}"
  type_line: Creature — Spirit
  oracle_text: Whenever another creature leaves the battlefield, you gain 1 life.
  power: "1"
  toughness: "1"

- name: Wither Ledger
  mana_cost: "{1}"
  type_line: Enchantment
  oracle_text: Whenever one or more -1/-1 counters are put on a creature, you gain 2 life if you control that creature.

- name: Double Pox
  mana_cost: "{0}"
  type_line: Instant
  oracle_text: Put two -1/-1 counters on target creature.
