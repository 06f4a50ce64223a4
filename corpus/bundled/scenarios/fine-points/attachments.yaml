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

- name: An Aura whose host left first copies nothing
  strict: false
  cards:
    - name: Second Self
      mana_cost: "{0}"
      type_line: Enchantment — Aura
      oracle_text: "Enchant creature\n{0}: Create a token that's a copy of enchanted creature."
    - name: Doom
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Destroy target creature.
  players:
    A: {battlefield: [Saltflat Ox], hand: [Second Self, Doom]}
    B: {}
  script:
    - {cast: Second Self, targets: [Saltflat Ox]}
    - resolve: all
    - {activate: Second Self}
    - {cast: Doom, targets: [Saltflat Ox]}
    - resolve: all
    - expect: [{zone: battlefield, player: A, count: 0}]

- name: That player is who was enchanted as it triggered
  strict: false
  cards:
    - name: Albatross
      mana_cost: "{0}"
      type_line: Enchantment — Aura
      oracle_text: "Enchant player\nAt the beginning of enchanted player's upkeep, that player loses 2 life.\n{0}: Attach this Aura to target player."
  players:
    A: {hand: [Albatross]}
    B: {}
  script:
    - {cast: Albatross, targets: [B]}
    - resolve: all
    - {at: {turn: 2, step: upkeep}}
    - {activate: Albatross, targets: [A]}
    - resolve: all
    - expect: [{player: A, life: 20}, {player: B, life: 18}]

- name: An Aura that is an Equipment too needs a creature
  strict: false
  cards:
    - name: Boundary Mark
      mana_cost: "{0}"
      type_line: Enchantment — Aura
      oracle_text: Enchant land
    - name: Retool
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Target enchantment becomes an Equipment artifact in addition to its other types.
  players:
    A: {battlefield: [Island], hand: [Boundary Mark, Retool]}
    B: {}
  script:
    - {cast: Boundary Mark}
    - resolve: all
    - {cast: Retool}
    - resolve: all
    - expect: [{zone: graveyard, card: Boundary Mark, count: 1}]
