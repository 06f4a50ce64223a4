# Keywords that change what a spell costs, how it is cast, or what it does on the stack.

- name: Signal Rocket
  mana_cost: "{R}"
  type_line: Instant
  oracle_text: |-
    Kicker {2}
    Signal Rocket deals 1 damage to any target. If this spell was kicked, it deals 4 damage instead.

- name: Swelling Sponge
  mana_cost: "{G}"
  type_line: Creature — Sponge
  oracle_text: |-
    Multikicker {G}
    This creature enters with a +1/+1 counter on it for each time it was kicked.
  power: "1"
  toughness: "1"

- name: Pawn the Compass
  mana_cost: "{B}"
  type_line: Sorcery
  oracle_text: |-
    Bargain
    Draw a card. If this spell was bargained, you gain 3 life.

- name: Returning Tide
  mana_cost: "{W}"
  type_line: Instant
  oracle_text: |-
    Buyback {1}
    You gain 1 life.

- name: Walk the Plank Twice
  mana_cost: "{B}"
  type_line: Sorcery
  oracle_text: |-
    Casualty 2
    Each opponent loses 2 life.

- name: Whispers Below Deck
  mana_cost: "{G}"
  type_line: Sorcery
  oracle_text: |-
    You gain 2 life.
    Conspire

- name: Wind and Water
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: |-
    Choose one —
    • Draw a card.
    • You gain 2 life.
    Entwine {1}

- name: Rising Demands
  mana_cost: "{W}"
  type_line: Instant
  oracle_text: |-
    Escalate {1}
    Choose one or more —
    • You gain 2 life.
    • Draw a card.
    • Each opponent loses 1 life.

- name: Shore Leave
  mana_cost: "{R}"
  type_line: Sorcery
  oracle_text: |-
    Spree
    + {1} — You gain 2 life.
    + {2} — Draw a card.

- name: Peace Offering of Pearls
  mana_cost: "{W}"
  type_line: Instant
  oracle_text: |-
    Gift a card
    You gain 2 life. If the gift was promised, you gain 3 life.

- name: Doting Otter
  mana_cost: "{1}{G}"
  type_line: Creature — Otter
  oracle_text: Offspring {1}
  power: "3"
  toughness: "2"

- name: Ripples Outward
  mana_cost: "{U}"
  type_line: Sorcery
  oracle_text: |-
    Replicate {U}
    Draw a card.

- name: Landing Party
  mana_cost: "{W}"
  type_line: Creature — Human Soldier
  oracle_text: Squad {1}
  power: "1"
  toughness: "1"

- name: Breath of the Kami Wind
  mana_cost: "{W}"
  type_line: Instant — Arcane
  oracle_text: |-
    You gain 2 life.
    Splice onto Arcane {W}

- name: Scrap-Hull Juggernaut
  mana_cost: "{4}"
  type_line: Artifact Creature — Juggernaut
  oracle_text: Affinity for artifacts
  power: "4"
  toughness: "4"

- name: Raise the Seawall
  mana_cost: "{2}{G}"
  type_line: Sorcery
  oracle_text: |-
    Convoke
    You gain 5 life.

- name: Sift the Wreckage
  mana_cost: "{3}{U}"
  type_line: Sorcery
  oracle_text: |-
    Delve
    Draw two cards.

- name: Jury-Rigged Sail
  mana_cost: "{2}{U}"
  type_line: Sorcery
  oracle_text: |-
    Improvise, undaunted
    Draw a card.

- name: Stir the Sandbank
  mana_cost: "{1}{G}"
  type_line: Sorcery
  oracle_text: |-
    You gain 2 life.
    Awaken 3—{2}{G}

- name: Nereid of the Shallows
  mana_cost: "{1}{U}"
  type_line: Enchantment Creature — Nymph
  oracle_text: |-
    Bestow {2}{U}
    Enchanted creature gets +1/+1.
  power: "1"
  toughness: "1"

- name: Fireship Volunteer
  mana_cost: "{2}{R}"
  type_line: Creature — Human Warrior
  oracle_text: Blitz {R}
  power: "3"
  toughness: "1"

- name: Tide-Race Courier
  mana_cost: "{2}{R}"
  type_line: Creature — Goblin Scout
  oracle_text: Dash {R}
  power: "2"
  toughness: "1"

- name: Masked Stowaway
  mana_cost: "{3}{U}"
  type_line: Creature — Human Rogue
  oracle_text: Morph {U}
  power: "3"
  toughness: "4"

- name: Veiled Ray
  mana_cost: "{3}{U}"
  type_line: Creature — Fish
  oracle_text: Megamorph {U}
  power: "2"
  toughness: "3"

- name: Customs Informer
  mana_cost: "{3}{W}"
  type_line: Creature — Human Detective
  oracle_text: Disguise {W}
  power: "3"
  toughness: "3"

- name: Thing from the Trench
  mana_cost: "{7}"
  type_line: Creature — Eldrazi
  oracle_text: Emerge {4}{U}
  power: "6"
  toughness: "6"

- name: Hound of the Drowned Gate
  mana_cost: "{1}{B}"
  type_line: Creature — Dog
  oracle_text: |-
    Escape—{B}, Exile two other cards from your graveyard.
    This creature escapes with a +1/+1 counter on it.
  power: "2"
  toughness: "2"

- name: Squall Spirit
  mana_cost: "{4}{U}"
  type_line: Creature — Elemental
  oracle_text: |-
    When this creature enters, draw a card.
    Evoke {U}
  power: "3"
  toughness: "3"

- name: Remembered Shanty
  mana_cost: "{U}"
  type_line: Sorcery
  oracle_text: |-
    Draw a card.
    Flashback {1}{U}

- name: Red Sky at Morning
  mana_cost: "{3}{R}"
  type_line: Sorcery
  oracle_text: |-
    Red Sky at Morning deals 3 damage to each opponent.
    Foretell {R}

- name: Whale Song
  mana_cost: "{2}{G}"
  type_line: Sorcery
  oracle_text: |-
    You gain 3 life.
    Harmonize {4}{G}

- name: Overlord of the Neap
  mana_cost: "{4}{W}"
  type_line: Enchantment Creature — Avatar
  oracle_text: Impending 1—{W}
  power: "5"
  toughness: "5"

- name: Spark in the Rigging
  mana_cost: "{R}"
  type_line: Instant
  oracle_text: |-
    Spark in the Rigging deals 1 damage to any target.
    Jump-start

- name: Beachcomb
  mana_cost: "{G}"
  type_line: Sorcery
  oracle_text: |-
    You gain 1 life.
    Retrace

- name: Bilge Pump
  mana_cost: "{1}"
  type_line: Artifact
  oracle_text: "Discard a card: You gain 1 life."

- name: Cabin Fever
  mana_cost: "{3}{R}"
  type_line: Sorcery
  oracle_text: |-
    Cabin Fever deals 3 damage to each opponent.
    Madness {R}

- name: Overboard Brawler
  mana_cost: "{3}{R}"
  type_line: Creature — Human Pirate
  oracle_text: Mayhem {R}
  power: "3"
  toughness: "3"

- name: Parting of the Waters
  mana_cost: "{5}{W}"
  type_line: Sorcery
  oracle_text: |-
    You gain 7 life.
    Miracle {W}

- name: Scour the Decks
  mana_cost: "{R}"
  type_line: Sorcery
  oracle_text: |-
    Scour the Decks deals 2 damage to target creature you don't control.
    Overload {2}{R}

- name: Midnight Landing
  mana_cost: "{1}{B}"
  type_line: Sorcery
  oracle_text: |-
    Each opponent loses 2 life.
    Plot {B}

- name: Rooftop Cutpurse
  mana_cost: "{3}{B}"
  type_line: Creature — Rat Rogue
  oracle_text: Prowl {B}
  power: "3"
  toughness: "2"

- name: Mast-Top Assassin
  mana_cost: "{3}{B}"
  type_line: Creature — Human Assassin
  oracle_text: Freerunning {B}
  power: "3"
  toughness: "2"

- name: Keelhaul Carnival
  mana_cost: "{3}{B}"
  type_line: Sorcery
  oracle_text: |-
    Spectacle {B}
    Draw two cards.

- name: Following Wave
  mana_cost: "{3}{U}"
  type_line: Sorcery
  oracle_text: |-
    Surge {U}
    Draw two cards.

- name: Slow Leviathan
  mana_cost: "{6}{U}"
  type_line: Creature — Leviathan
  oracle_text: Suspend 2—{U}
  power: "6"
  toughness: "6"

- name: Starfall Skipper
  mana_cost: "{4}{U}"
  type_line: Creature — Jellyfish
  oracle_text: Warp {U}
  power: "3"
  toughness: "3"

- name: Ratline Swinger
  mana_cost: "{3}{W}"
  type_line: Creature — Spider Hero
  oracle_text: Web-slinging {W}
  power: "3"
  toughness: "3"

- name: Tumbling Breaker
  mana_cost: "{2}{R}"
  type_line: Creature — Elemental
  oracle_text: Cascade
  power: "2"
  toughness: "2"

- name: Share the Catch
  mana_cost: "{G}"
  type_line: Sorcery
  oracle_text: |-
    Demonstrate
    You gain 2 life.

- name: Roll of the Lost
  mana_cost: "{1}{B}"
  type_line: Sorcery
  oracle_text: |-
    Each opponent loses 1 life.
    Gravestorm

- name: Gathering Squall
  mana_cost: "{R}"
  type_line: Sorcery
  oracle_text: |-
    Gathering Squall deals 1 damage to each opponent.
    Storm

- name: Second Wave
  mana_cost: "{W}"
  type_line: Sorcery
  oracle_text: |-
    You gain 2 life.
    Rebound

- name: Rogue Wave
  mana_cost: "{1}{R}"
  type_line: Instant
  oracle_text: |-
    Split second
    Rogue Wave deals 2 damage to any target.

- name: Washed Ashore
  mana_cost: "{B}"
  type_line: Sorcery
  oracle_text: |-
    You gain 1 life.
    Recover {B}

- name: Gullwing Otter
  mana_cost: "{3}{U}"
  type_line: Creature — Otter Bird
  oracle_text: |-
    Mutate {1}{U}
    Flying
    Whenever this creature mutates, draw a card.
  power: "3"
  toughness: "3"

- name: Haul Together
  mana_cost: "{2}{G}"
  type_line: Sorcery
  oracle_text: |-
    Assist
    You gain 5 life.

- name: Dock Dues
  mana_cost: "{W}"
  type_line: Instant
  oracle_text: |-
    Gift a Treasure
    You gain 3 life.

- name: Ship's Biscuit
  mana_cost: "{G}"
  type_line: Artifact
  oracle_text: |-
    Gift a Food
    {T}: You gain 1 life.

- name: Throw One Back
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: |-
    Gift a tapped Fish
    Draw a card.

- name: Bargain with the Deep
  mana_cost: "{U}"
  type_line: Sorcery
  oracle_text: |-
    Gift an Octopus
    If the gift was promised, draw three cards.

- name: Wait Out the Storm
  mana_cost: "{W}"
  type_line: Instant
  oracle_text: |-
    Gift an extra turn
    If the gift was promised, you gain 10 life.

- name: Cut the Painter
  mana_cost: "{U}"
  type_line: Instant
  oracle_text: |-
    Cleave {2}{U}
    Return target creature [you control] to its owner's hand.

- name: Powder Charge
  mana_cost: "{R}"
  type_line: Instant
  oracle_text: |-
    Tiered
    • Pinch — {0} — Powder Charge deals 1 damage to any target.
    • Keg — {2} — Powder Charge deals 4 damage to any target.

- name: Signal Down the Coast
  mana_cost: "{W}"
  type_line: Sorcery
  oracle_text: |-
    Ripple 2
    You gain 2 life.

- name: Message in a Bottle
  mana_cost: "{U}"
  type_line: Sorcery
  oracle_text: |-
    You gain 2 life.
    Cipher

- name: Two-Decker Broadside
  mana_cost: "{R}"
  type_line: Sorcery
  oracle_text: |-
    Kicker {G} and/or {U}
    Two-Decker Broadside deals 1 damage to each opponent. If this spell was kicked with its {U} kicker, draw a card.

- name: Drifting Hulk
  mana_cost: "{5}"
  type_line: Artifact Creature — Construct
  oracle_text: |-
    Cycling {1}
    When you cycle this card, you gain 2 life.
  power: "4"
  toughness: "4"

- name: Homing Tern
  mana_cost: "{4}{U}"
  type_line: Creature — Bird
  oracle_text: Islandcycling {1}
  power: "3"
  toughness: "3"

- name: Trade Winds
  mana_cost: "{1}{U}"
  type_line: Sorcery
  oracle_text: |-
    You gain 1 life.
    Transmute {U}

- name: Endless Shanty
  mana_cost: "{B}"
  type_line: Sorcery
  oracle_text: "Target player loses 2 life.\nEpic"

- name: Lord of the Pens
  mana_cost: "{4}{W}{G}"
  type_line: Creature — Spirit
  power: "5"
  toughness: "5"
  oracle_text: Ox offering
