# Keywords of entering, growing, dying and coming back.

- name: Brood Pike
  mana_cost: "{2}{G}"
  type_line: Creature — Fish
  oracle_text: Amplify 2
  power: "1"
  toughness: "1"

- name: Lifeboat Captain
  mana_cost: "{2}{W}"
  type_line: Creature — Human Soldier
  oracle_text: |-
    Backup 1
    Lifelink
  power: "2"
  toughness: "2"

- name: Chum Shark
  mana_cost: "{1}{R}"
  type_line: Creature — Shark
  oracle_text: Bloodthirst 2
  power: "2"
  toughness: "2"

- name: Otter Paragon
  mana_cost: "{2}{G}"
  type_line: Creature — Otter
  oracle_text: Champion an Otter
  power: "5"
  toughness: "5"

- name: Gulper Eel
  mana_cost: "{2}{B}"
  type_line: Creature — Fish
  oracle_text: Devour 2
  power: "1"
  toughness: "1"

- name: Lungfish Pioneer
  mana_cost: "{G}"
  type_line: Creature — Fish
  oracle_text: Evolve
  power: "1"
  toughness: "1"

- name: Resurrection Man
  mana_cost: "{2}{B}"
  type_line: Creature — Human Rogue
  oracle_text: |-
    Exploit
    When this creature exploits a creature, draw two cards.
  power: "2"
  toughness: "2"

- name: Chandlery Tinker
  mana_cost: "{2}{W}"
  type_line: Creature — Dwarf Artificer
  oracle_text: Fabricate 2
  power: "1"
  toughness: "1"

- name: Coral Nurse
  mana_cost: "{1}{G}"
  type_line: Creature — Elf Mutant
  oracle_text: Graft 2
  power: "0"
  toughness: "0"

- name: Smuggler's Cache
  mana_cost: "{2}"
  type_line: Artifact
  oracle_text: |-
    Hideaway 2
    {T}: You may play the exiled card without paying its mana cost.

- name: Cogwork Crab
  mana_cost: "{2}"
  type_line: Artifact Creature — Crab
  oracle_text: Modular 2
  power: "0"
  toughness: "0"

- name: Trench Spawn
  mana_cost: "{X}{G}"
  type_line: Creature — Tyranid
  oracle_text: Ravenous
  power: "1"
  toughness: "1"

- name: Quayside Rioter
  mana_cost: "{1}{R}"
  type_line: Creature — Goblin
  oracle_text: Riot
  power: "2"
  toughness: "2"

- name: Pilot Fish
  mana_cost: "{1}{U}"
  type_line: Creature — Fish
  oracle_text: |-
    Soulbond
    As long as this creature is paired with another creature, both creatures have flying.
  power: "1"
  toughness: "1"

- name: Prismatic Buoy
  mana_cost: "{3}"
  type_line: Artifact Creature — Construct
  oracle_text: Sunburst
  power: "0"
  toughness: "0"

- name: Toll-Taking Serpent
  mana_cost: "{1}{U}"
  type_line: Creature — Serpent
  oracle_text: |-
    Tribute 2
    When this creature enters, if tribute wasn't paid, draw two cards.
  power: "2"
  toughness: "2"

- name: Tamsin the Oarswoman
  mana_cost: "{W}"
  type_line: Legendary Creature — Human Pilot
  oracle_text: Partner with Bram the Bailer
  power: "1"
  toughness: "1"

- name: Bram the Bailer
  mana_cost: "{U}"
  type_line: Legendary Creature — Human Pilot
  oracle_text: Partner with Tamsin the Oarswoman
  power: "1"
  toughness: "2"

- name: Odo the Stowaway's Friend
  mana_cost: "{G}"
  type_line: Legendary Creature — Otter Scout
  oracle_text: Friends forever
  power: "1"
  toughness: "2"

- name: Wren of the Last Ferry
  mana_cost: "{1}{U}"
  type_line: Legendary Creature — Human Scout
  oracle_text: Choose a Background
  power: "2"
  toughness: "2"

- name: Nurse Halloway
  mana_cost: "{1}{W}"
  type_line: Legendary Creature — Human Cleric
  oracle_text: Doctor's companion
  power: "1"
  toughness: "3"

- name: Dockyard Cur
  mana_cost: "{B}"
  type_line: Creature — Dog
  oracle_text: Unleash
  power: "1"
  toughness: "1"

- name: Mourner at the Mole
  mana_cost: "{1}{W}"
  type_line: Creature — Human Cleric
  oracle_text: Afterlife 2
  power: "1"
  toughness: "1"

- name: Limpet Ouphe
  mana_cost: "{1}{G}"
  type_line: Creature — Ouphe
  oracle_text: Persist
  power: "2"
  toughness: "2"

- name: Twice-Drowned Sailor
  mana_cost: "{1}{B}"
  type_line: Creature — Zombie
  oracle_text: Undying
  power: "1"
  toughness: "1"

- name: Foghorn Kami
  mana_cost: "{2}{W}"
  type_line: Creature — Spirit
  oracle_text: Soulshift 2
  power: "2"
  toughness: "2"

- name: Sandcastle Titan
  mana_cost: "{1}{G}"
  type_line: Creature — Elemental
  oracle_text: Cumulative upkeep {1}
  power: "4"
  toughness: "4"

- name: Hired Harpooner
  mana_cost: "{1}{R}"
  type_line: Creature — Human Mercenary
  oracle_text: Echo {1}{R}
  power: "3"
  toughness: "3"

- name: Spindrift Elemental
  mana_cost: "{1}{U}"
  type_line: Creature — Elemental
  oracle_text: Fading 1
  power: "3"
  toughness: "3"

- name: Melting Floe
  mana_cost: "{1}{U}"
  type_line: Creature — Elemental
  oracle_text: Vanishing 2
  power: "3"
  toughness: "3"

- name: Mirage Schooner
  mana_cost: "{1}{U}"
  type_line: Creature — Illusion
  oracle_text: Phasing
  power: "3"
  toughness: "3"

- name: Tithe Collector of the Quay
  mana_cost: "{1}{W}"
  type_line: Creature — Human Cleric
  oracle_text: Extort
  power: "1"
  toughness: "2"

- name: Spray-Step Monk
  mana_cost: "{1}{U}"
  type_line: Creature — Human Monk
  oracle_text: Prowess
  power: "1"
  toughness: "2"

- name: Tide-Table Student
  mana_cost: "{U}"
  type_line: Creature — Human Wizard
  oracle_text: Increment
  power: "1"
  toughness: "1"

- name: Salt-Cured Priest
  mana_cost: "{1}{W}"
  type_line: Creature — Human Cleric
  oracle_text: Embalm {W}
  power: "2"
  toughness: "1"

- name: Amber-Sealed Diver
  mana_cost: "{1}{U}"
  type_line: Creature — Merfolk
  oracle_text: Eternalize {1}{U}
  power: "1"
  toughness: "1"

- name: Shanty Singer
  mana_cost: "{2}{R}"
  type_line: Creature — Human Bard
  oracle_text: Encore {R}
  power: "2"
  toughness: "2"

- name: Barrow-Barge Ghoul
  mana_cost: "{2}{B}"
  type_line: Creature — Zombie
  oracle_text: Unearth {B}
  power: "3"
  toughness: "1"

- name: Wrackline Beetle
  mana_cost: "{2}{G}"
  type_line: Creature — Insect
  oracle_text: Scavenge {G}
  power: "3"
  toughness: "3"

- name: Dike Builder
  mana_cost: "{W}"
  type_line: Creature — Human
  oracle_text: Outlast {W}
  power: "1"
  toughness: "1"

- name: Reserve Oarsman
  mana_cost: "{2}{W}"
  type_line: Creature — Kithkin Soldier
  oracle_text: Reinforce 2—{W}
  power: "2"
  toughness: "2"

- name: Fen Alchemist
  mana_cost: "{1}{B}"
  type_line: Creature — Human Wizard
  oracle_text: Transfigure {B}
  power: "1"
  toughness: "1"

- name: Silt Sifter
  mana_cost: "{1}{G}"
  type_line: Creature — Worm
  oracle_text: Dredge 2
  power: "1"
  toughness: "1"

- name: Driftwood Totem
  mana_cost: "{2}"
  type_line: Artifact — Equipment
  oracle_text: |-
    Living weapon
    Equipped creature gets +2/+2.
    Equip Otter {0}
    Equip {3}

- name: Rebel's Boathook
  mana_cost: "{2}"
  type_line: Artifact — Equipment
  oracle_text: |-
    For Mirrodin!
    Equipped creature gets +1/+0.

- name: Pilot's Sextant
  mana_cost: "{2}"
  type_line: Artifact — Equipment
  oracle_text: |-
    Job select
    Equipped creature gets +0/+2.

- name: Clinging Automaton
  mana_cost: "{1}"
  type_line: Artifact Creature — Equipment Crab
  oracle_text: |-
    Equipped creature gets +1/+1.
    Reconfigure {1}
  power: "1"
  toughness: "1"

- name: Stilt Foundations
  mana_cost: "{2}"
  type_line: Artifact — Fortification
  oracle_text: |-
    Fortified land has indestructible.
    Fortify {1}

- name: Everyfish
  mana_cost: "{1}{G}"
  type_line: Creature — Shapeshifter
  oracle_text: Changeling, devoid
  power: "1"
  toughness: "1"

- name: Freeport Alderman
  mana_cost: "{1}{W}"
  type_line: Legendary Creature — Human Advisor
  oracle_text: |-
    Ascend
    This creature gets +2/+2 as long as you have the city's blessing.
    Partner
  power: "1"
  toughness: "1"

- name: Gorged Grouper
  mana_cost: "{G}"
  type_line: Creature — Fish
  power: "1"
  toughness: "1"
  oracle_text: "Devour 1\nWhen this creature enters, you gain 2 life for each Ox it devoured."
