# Keywords of evasion, protection and combat.

- name: Barnacled Idol
  mana_cost: "{3}"
  type_line: Artifact Creature — Golem
  oracle_text: Indestructible
  power: "1"
  toughness: "3"

- name: Mudflat Bruiser
  mana_cost: "{2}{R}"
  type_line: Creature — Ogre
  oracle_text: Menace, trample
  power: "3"
  toughness: "3"

- name: Stonefish Lurker
  mana_cost: "{1}{B}"
  type_line: Creature — Fish
  oracle_text: Deathtouch, toxic 2
  power: "1"
  toughness: "1"

- name: Blightwater Leech
  mana_cost: "{1}{B}"
  type_line: Creature — Leech
  oracle_text: Infect
  power: "2"
  toughness: "2"

- name: Rustgill Snapper
  mana_cost: "{1}{R}"
  type_line: Creature — Turtle
  oracle_text: Wither, bushido 1
  power: "2"
  toughness: "2"

- name: Mistwreathed Heron
  mana_cost: "{1}{U}"
  type_line: Creature — Bird
  oracle_text: Hexproof
  power: "2"
  toughness: "1"

- name: Pearl-Shelled Hermit
  mana_cost: "{1}{G}"
  type_line: Creature — Crab
  oracle_text: Shroud
  power: "1"
  toughness: "3"

- name: Saltcrust Paladin
  mana_cost: "{1}{W}"
  type_line: Creature — Human Knight
  oracle_text: Protection from green, hexproof from red
  power: "2"
  toughness: "2"

- name: Tollhouse Sphinx
  mana_cost: "{3}{U}"
  type_line: Creature — Sphinx
  oracle_text: Ward {2}
  power: "2"
  toughness: "2"

- name: Fen Stalker's Shade
  mana_cost: "{1}{B}"
  type_line: Creature — Shade
  oracle_text: Fear, swampwalk
  power: "2"
  toughness: "1"

- name: Warpaint Reaver
  mana_cost: "{1}{R}"
  type_line: Creature — Human Berserker
  oracle_text: Intimidate
  power: "2"
  toughness: "1"

- name: Gloaming Wader
  mana_cost: "{1}{W}"
  type_line: Creature — Spirit
  oracle_text: Shadow
  power: "2"
  toughness: "1"

- name: Causeway Outrider
  mana_cost: "{2}{W}"
  type_line: Creature — Human Knight
  oracle_text: Horsemanship, exalted
  power: "2"
  toughness: "2"

- name: Bilge Sneak
  mana_cost: "{U}"
  type_line: Creature — Rat Rogue
  oracle_text: Skulk, ingest
  power: "1"
  toughness: "1"

- name: Dune Lancer
  mana_cost: "{2}{W}"
  type_line: Creature — Human Knight
  oracle_text: Flanking, afflict 2
  power: "2"
  toughness: "2"

- name: Maw of the Maelstrom
  mana_cost: "{8}"
  type_line: Creature — Eldrazi
  oracle_text: Annihilator 2
  power: "7"
  toughness: "7"

- name: Boarding Bugler
  mana_cost: "{1}{R}"
  type_line: Creature — Human Pirate
  oracle_text: Battle cry
  power: "1"
  toughness: "1"

- name: Sodden Corpse
  mana_cost: "{B}"
  type_line: Creature — Zombie
  oracle_text: Decayed
  power: "2"
  toughness: "2"

- name: Mutinous Mate
  mana_cost: "{1}{R}"
  type_line: Creature — Human Pirate
  oracle_text: Dethrone
  power: "2"
  toughness: "2"

- name: Forge-Barge Stoker
  mana_cost: "{1}{R}"
  type_line: Creature — Human Monk
  oracle_text: Firebending 1
  power: "2"
  toughness: "2"

- name: Frothing Marauder
  mana_cost: "{1}{B}"
  type_line: Creature — Human Berserker
  oracle_text: Frenzy 2
  power: "1"
  toughness: "1"

- name: Urchin-Spined Asp
  mana_cost: "{G}"
  type_line: Creature — Snake
  oracle_text: Poisonous 3
  power: "1"
  toughness: "1"

- name: Tavern Brawl Veteran
  mana_cost: "{2}{W}"
  type_line: Creature — Dwarf Warrior
  oracle_text: Melee
  power: "2"
  toughness: "2"

- name: Old Bosun
  mana_cost: "{2}{R}"
  type_line: Creature — Human Pirate
  oracle_text: Mentor
  power: "3"
  toughness: "2"

- name: Eager Midshipman
  mana_cost: "{W}"
  type_line: Creature — Human Soldier
  oracle_text: Training
  power: "1"
  toughness: "1"

- name: Levy Sergeant
  mana_cost: "{1}{R}"
  type_line: Creature — Human Warrior
  oracle_text: Mobilize 2
  power: "1"
  toughness: "1"

- name: Shoal of One
  mana_cost: "{3}{U}"
  type_line: Creature — Fish
  oracle_text: Myriad
  power: "2"
  toughness: "2"

- name: Taunting Cormorant
  mana_cost: "{2}{G}"
  type_line: Creature — Bird
  oracle_text: Provoke
  power: "3"
  toughness: "3"

- name: Bull Walrus
  mana_cost: "{3}{G}"
  type_line: Creature — Beast
  oracle_text: Rampage 2
  power: "3"
  toughness: "6"

- name: Regatta Hopeful
  mana_cost: "{W}"
  type_line: Creature — Human Soldier
  oracle_text: Renown 2
  power: "1"
  toughness: "1"

- name: Kelp-Wrapped Giant
  mana_cost: "{3}{G}"
  type_line: Creature — Giant
  oracle_text: Absorb 1
  power: "2"
  toughness: "2"

- name: Recruiting Coxswain
  mana_cost: "{1}{W}"
  type_line: Creature — Human Soldier
  oracle_text: Enlist
  power: "2"
  toughness: "2"

- name: Convoy Escort
  mana_cost: "{W}"
  type_line: Creature — Human Soldier
  oracle_text: Banding
  power: "1"
  toughness: "1"

- name: Seal Umbra
  mana_cost: "{G}"
  type_line: Enchantment — Aura
  oracle_text: |-
    Enchant creature
    Umbra armor

- name: Coastal Cutter
  mana_cost: "{2}"
  type_line: Artifact — Vehicle
  oracle_text: Crew 2
  power: "4"
  toughness: "3"

- name: Clockwork Skiff
  mana_cost: "{2}"
  type_line: Artifact — Vehicle
  oracle_text: Living metal
  power: "2"
  toughness: "2"

- name: Marsh Pony
  mana_cost: "{1}{G}"
  type_line: Creature — Horse Mount
  oracle_text: |-
    Whenever this creature attacks while saddled, you gain 2 life.
    Saddle 1
  power: "2"
  toughness: "2"

- name: Rigging Shinobi
  mana_cost: "{2}{U}"
  type_line: Creature — Human Ninja
  oracle_text: Ninjutsu {U}
  power: "3"
  toughness: "2"

- name: Sewer-Grate Ambusher
  mana_cost: "{3}{B}"
  type_line: Creature — Turtle Ninja
  oracle_text: Sneak {B}
  power: "3"
  toughness: "3"
