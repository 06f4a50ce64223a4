# Triggered, activated and static abilities, and replacement effects.

- name: Dockside Herbalist
  mana_cost: "{1}{W}"
  type_line: Creature — Human Cleric
  oracle_text: Whenever another creature you control enters, you gain 1 life.
  power: "1"
  toughness: "2"

- name: Marsh Undertaker
  mana_cost: "{2}{B}"
  type_line: Creature — Zombie
  oracle_text: Whenever one or more other creatures die, put a +1/+1 counter on this creature. This ability triggers only once each turn.
  power: "2"
  toughness: "3"

- name: Harbormaster Ysolde
  mana_cost: "{2}{W}{U}"
  type_line: Legendary Creature — Human Advisor
  oracle_text: |-
    At the beginning of your upkeep, if you control three or more artifacts, draw a card.
    Artifact spells you cast cost {1} less to cast.
  power: "2"
  toughness: "4"

- name: Powder Monkey
  mana_cost: "{1}{R}"
  type_line: Creature — Goblin Pirate
  oracle_text: When this creature enters, you may sacrifice an artifact. When you do, this creature deals 3 damage to any target.
  power: "2"
  toughness: "1"

- name: Brig Warden
  mana_cost: "{1}{W}{W}"
  type_line: Creature — Human Soldier
  oracle_text: When this creature enters, exile target creature an opponent controls until this creature leaves the battlefield.
  power: "2"
  toughness: "2"

- name: Mudlark Scavenger
  mana_cost: "{B}"
  type_line: Creature — Skeleton
  oracle_text: |-
    This creature can't block.
    {1}{B}: Return this card from your graveyard to your hand.
  power: "1"
  toughness: "1"

- name: Tidepool Leviathan
  mana_cost: "{4}{U}{U}"
  type_line: Creature — Leviathan
  oracle_text: |-
    This spell can't be countered.
    Tidepool Leviathan's power and toughness are each equal to the number of Islands you control.
  power: "*"
  toughness: "*"

- name: Otter Matriarch
  mana_cost: "{2}{G}"
  type_line: Creature — Otter
  oracle_text: Other Otters you control get +1/+1 and have vigilance.
  power: "2"
  toughness: "2"

- name: Night Watch Captain
  mana_cost: "{1}{W}"
  type_line: Creature — Human Soldier
  oracle_text: As long as you control an artifact, this creature has first strike and lifelink.
  power: "2"
  toughness: "2"

- name: Curfew Bell
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: Each player can't cast more than one spell each turn.

- name: Harbor Chain
  mana_cost: "{2}{W}"
  type_line: Enchantment
  oracle_text: Creatures can't attack you unless their controller pays {2} for each creature they control that's attacking you.

- name: Spawning Shoals
  mana_cost: "{3}{G}"
  type_line: Enchantment
  oracle_text: If one or more tokens would be created under your control, twice that many of those tokens are created instead.

- name: Burial at Sea
  mana_cost: "{1}{B}"
  type_line: Enchantment
  oracle_text: If a creature an opponent controls would die, exile it instead.

- name: Guildhall Pennant
  mana_cost: "{3}"
  type_line: Artifact
  oracle_text: |-
    As this artifact enters, choose a creature type.
    Creatures you control of the chosen type get +1/+1.

- name: Shoal Mimic
  mana_cost: "{3}{U}"
  type_line: Creature — Shapeshifter
  oracle_text: You may have this creature enter as a copy of any creature on the battlefield.
  power: "0"
  toughness: "0"

- name: Polder Surveyor
  mana_cost: "{2}{G}"
  type_line: Creature — Elf Scout
  oracle_text: |-
    You may play an additional land on each of your turns.
    You may play lands from your graveyard.
  power: "2"
  toughness: "3"

- name: Rabid Deckhand
  mana_cost: "{R}"
  type_line: Creature — Goblin Pirate
  oracle_text: |-
    Haste
    This creature attacks each combat if able.
  power: "2"
  toughness: "1"

- name: Keeper of the Last Light
  mana_cost: "{2}{W}"
  type_line: Creature — Spirit
  oracle_text: |-
    Flash
    You have hexproof.
  power: "2"
  toughness: "3"

- name: Eel-Skin Cutlass
  mana_cost: "{1}"
  type_line: Artifact — Equipment
  oracle_text: |-
    Equipped creature gets +1/+0 and has "Whenever this creature deals combat damage to a player, draw a card."
    Equip {1}

- name: Clapped in Irons
  mana_cost: "{1}{W}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    Enchanted creature can't attack or block, and its activated abilities can't be activated.

- name: Siren's Claim
  mana_cost: "{3}{U}{U}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    You control enchanted creature.

- name: Fen Troll
  mana_cost: "{2}{G}"
  type_line: Creature — Troll
  oracle_text: "{G}: Regenerate this creature."
  power: "2"
  toughness: "2"

- name: Galvanic Eel
  mana_cost: "{1}{U}"
  type_line: Creature — Fish
  oracle_text: |-
    When this creature enters, you get {E}{E}.
    Pay {E}{E}: Put a +1/+1 counter on this creature.
  power: "1"
  toughness: "2"

- name: Overgrown Mooring
  mana_cost: "{G}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant land
    Whenever enchanted land is tapped for mana, its controller adds an additional {G}.

- name: Stranded Whale
  mana_cost: "{2}{U}"
  type_line: Creature — Whale
  oracle_text: When you control no Islands, sacrifice this creature.
  power: "5"
  toughness: "5"

- name: Reliquary Crab
  mana_cost: "{2}{B}"
  type_line: Creature — Crab
  oracle_text: |-
    When this creature enters, exile target card from a graveyard.
    When this creature dies, return the exiled card to its owner's hand.
  power: "1"
  toughness: "4"

- name: Maren of the Shifting Bar
  mana_cost: "{2}{G}{U}"
  type_line: Legendary Planeswalker — Maren
  oracle_text: |-
    +1: Create a 1/1 blue Fish creature token.
    −2: Draw two cards.
    −4: You get an emblem with "Creatures you control get +2/+2."
  loyalty: "4"

- name: Maren the Barnacled
  mana_cost: "{1}{G/P}"
  type_line: Legendary Planeswalker — Maren
  oracle_text: |-
    Compleated
    +1: You gain 1 life.
  loyalty: "4"

- name: Boasting Harpooner
  mana_cost: "{1}{R}"
  type_line: Creature — Human Warrior
  oracle_text: "Boast — {1}: This creature deals 1 damage to any target."
  power: "2"
  toughness: "2"

- name: Regatta Champion
  mana_cost: "{1}{G}"
  type_line: Creature — Otter Pilot
  oracle_text: "Exhaust — {1}: Put two +1/+1 counters on this creature."
  power: "2"
  toughness: "2"

- name: Doldrums Idol
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: Players can't untap more than one creature during their untap steps.
