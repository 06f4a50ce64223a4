- name: Barnacled Idol survives destruction
  players:
    A: {battlefield: [2 Swamp], hand: [Drown in Silt]}
    B: {battlefield: [Barnacled Idol]}
  script:
    - {cast: Drown in Silt, targets: [Barnacled Idol]}
    - resolve: all
    - expect: {zone: battlefield, card: Barnacled Idol, count: 1}

- name: Mudflat Bruiser needs two blockers, and tramples over them
  players:
    A: {battlefield: [Mudflat Bruiser]}
    B: {battlefield: [2 Harbor Gull]}
  script:
    - attack: [Mudflat Bruiser]
    - {block: [{card: Harbor Gull, attacker: Mudflat Bruiser}], by: B, illegal: true}
    - choose: [{number: 1}, {number: 1}, {number: 1}]
    - {block: [{card: Harbor Gull, attacker: Mudflat Bruiser}, {card: Harbor Gull, attacker: Mudflat Bruiser}], by: B}
    - at: {step: main2}
    - expect: {player: B, life: 19}

- name: Stonefish Lurker poisons a player
  players:
    A: {battlefield: [Stonefish Lurker]}
  script:
    - attack: [Stonefish Lurker]
    - at: {step: main2}
    - expect:
        - {player: B, counters: {poison: 2}}
        - {player: B, life: 19}

- name: Blightwater Leech deals its damage as counters
  players:
    A: {battlefield: [Blightwater Leech]}
    B: {battlefield: [Seawall Sentry]}
  script:
    - attack: [Blightwater Leech]
    - {block: [{card: Seawall Sentry, attacker: Blightwater Leech}], by: B}
    - at: {step: main2}
    - expect: {card: Seawall Sentry, counters: {"-1/-1": 2}}

- name: Rustgill Snapper grows when blocked
  players:
    A: {battlefield: [Rustgill Snapper]}
    B: {battlefield: [Seawall Sentry]}
  script:
    - attack: [Rustgill Snapper]
    - {block: [{card: Seawall Sentry, attacker: Rustgill Snapper}], by: B}
    - at: {step: main2}
    - expect: {card: Seawall Sentry, counters: {"-1/-1": 3}}

- name: Only its controller targets Mistwreathed Heron
  players:
    A: {battlefield: [Mistwreathed Heron, Island], hand: [Ebb Away]}
    B: {battlefield: [Mountain], hand: [Ember Dart]}
  script:
    - {cast: Ember Dart, by: B, targets: [Mistwreathed Heron], illegal: true}
    - {cast: Ebb Away, targets: [Mistwreathed Heron]}
    - resolve: all
    - expect: {zone: hand, card: Mistwreathed Heron, count: 1}

- name: Nobody targets Pearl-Shelled Hermit
  players:
    A: {battlefield: [Pearl-Shelled Hermit, Island], hand: [Ebb Away]}
  script:
    - {cast: Ebb Away, targets: [Pearl-Shelled Hermit], illegal: true}

- name: Saltcrust Paladin ignores green creatures and red spells
  players:
    A: {battlefield: [Saltcrust Paladin]}
    B: {battlefield: [Reedbank Otter, Mountain], hand: [Ember Dart]}
  script:
    - {cast: Ember Dart, by: B, targets: [Saltcrust Paladin], illegal: true}
    - attack: [Saltcrust Paladin]
    - {block: [{card: Reedbank Otter, attacker: Saltcrust Paladin}], by: B, illegal: true}

- name: Tollhouse Sphinx counters what doesn't pay
  players:
    A: {battlefield: [Tollhouse Sphinx]}
    B: {battlefield: [Mountain], hand: [Ember Dart]}
  script:
    - {cast: Ember Dart, by: B, targets: [Tollhouse Sphinx]}
    - resolve: all
    - expect:
        - {zone: battlefield, card: Tollhouse Sphinx, count: 1}
        - {zone: graveyard, card: Ember Dart, count: 1}

- name: Fen Stalker's Shade is blocked by black creatures
  players:
    A: {battlefield: [Fen Stalker's Shade]}
    B: {battlefield: [Reedbank Otter, Bog Shambler]}
  script:
    - attack: [Fen Stalker's Shade]
    - {block: [{card: Reedbank Otter, attacker: Fen Stalker's Shade}], by: B, illegal: true}
    - {block: [{card: Bog Shambler, attacker: Fen Stalker's Shade}], by: B}
    - at: {step: main2}
    - expect: {player: B, life: 20}

- name: Fen Stalker's Shade walks through a Swamp
  players:
    A: {battlefield: [Fen Stalker's Shade]}
    B: {battlefield: [Bog Shambler, Swamp]}
  script:
    - attack: [Fen Stalker's Shade]
    - {block: [{card: Bog Shambler, attacker: Fen Stalker's Shade}], by: B, illegal: true}

- name: Artifacts block Warpaint Reaver
  players:
    A: {battlefield: [Warpaint Reaver]}
    B: {battlefield: [Reedbank Otter, Barnacled Idol]}
  script:
    - attack: [Warpaint Reaver]
    - {block: [{card: Reedbank Otter, attacker: Warpaint Reaver}], by: B, illegal: true}
    - {block: [{card: Barnacled Idol, attacker: Warpaint Reaver}], by: B}
    - at: {step: main2}
    - expect: {player: B, life: 20}

- name: Gloaming Wader lives in another world
  players:
    A: {battlefield: [Gloaming Wader]}
    B: {battlefield: [Reedbank Otter]}
  script:
    - attack: [Gloaming Wader]
    - {block: [{card: Reedbank Otter, attacker: Gloaming Wader}], by: B, illegal: true}

- name: Causeway Outrider rides alone
  players:
    A: {battlefield: [Causeway Outrider]}
    B: {battlefield: [Reedbank Otter]}
  script:
    - attack: [Causeway Outrider]
    - {block: [{card: Reedbank Otter, attacker: Causeway Outrider}], by: B, illegal: true}
    - at: {step: main2}
    - expect: {player: B, life: 17}

- name: Bilge Sneak slips past larger creatures
  players:
    A: {battlefield: [Bilge Sneak]}
    B: {battlefield: [Reedbank Otter]}
  script:
    - attack: [Bilge Sneak]
    - {block: [{card: Reedbank Otter, attacker: Bilge Sneak}], by: B, illegal: true}
    - at: {step: main2}
    - expect: {zone: exile, player: B, count: 1}

- name: Dune Lancer punishes a block
  players:
    A: {battlefield: [Dune Lancer]}
    B: {battlefield: [Harbor Gull]}
  script:
    - choose: [Dune Lancer]
    - attack: [Dune Lancer]
    - {block: [{card: Harbor Gull, attacker: Dune Lancer}], by: B}
    - resolve: all
    - expect:
        - {zone: graveyard, card: Harbor Gull, count: 1}
        - {player: B, life: 18}

- name: Maw of the Maelstrom takes two permanents
  players:
    A: {battlefield: [Maw of the Maelstrom]}
    B: {battlefield: [2 Forest]}
  script:
    - attack: [Maw of the Maelstrom]
    - resolve: all
    - expect: {zone: graveyard, player: B, count: 2}

- name: Boarding Bugler spurs the others
  players:
    A: {battlefield: [Boarding Bugler, Reedbank Otter]}
  script:
    - attack: [Boarding Bugler, Reedbank Otter]
    - at: {step: main2}
    - expect: {player: B, life: 16}

- name: Sodden Corpse attacks once
  players:
    A: {battlefield: [Sodden Corpse]}
  script:
    - attack: [Sodden Corpse]
    - at: {step: main2}
    - expect:
        - {player: B, life: 18}
        - {zone: graveyard, card: Sodden Corpse, count: 1}

- name: Mutinous Mate grows against the leader
  players:
    A: {battlefield: [Mutinous Mate]}
  script:
    - attack: [Mutinous Mate]
    - at: {step: main2}
    - expect: {player: B, life: 17}
    - at: {turn: 3, step: main1}
    - attack: [Mutinous Mate]
    - resolve: all
    - expect: {card: Mutinous Mate, counters: {"+1/+1": 1}}

- name: The mana of Forge-Barge Stoker lasts through combat
  players:
    A: {battlefield: [Forge-Barge Stoker], hand: [Ember Dart]}
  script:
    - attack: [Forge-Barge Stoker]
    - at: {step: blockers}
    - {cast: Ember Dart, targets: [B]}
    - at: {step: main2}
    - expect: {player: B, life: 16}

- name: Frothing Marauder grows when unblocked
  players:
    A: {battlefield: [Frothing Marauder]}
  script:
    - attack: [Frothing Marauder]
    - at: {step: main2}
    - expect: {player: B, life: 17}

- name: Urchin-Spined Asp poisons
  players:
    A: {battlefield: [Urchin-Spined Asp]}
  script:
    - attack: [Urchin-Spined Asp]
    - at: {step: main2}
    - expect: {player: B, counters: {poison: 3}}

- name: Tavern Brawl Veteran counts the opponents attacked
  players:
    A: {battlefield: [Tavern Brawl Veteran, Reedbank Otter]}
    B: {battlefield: [Forest]}
    C: {battlefield: [Forest]}
  script:
    - attack: [Tavern Brawl Veteran, {card: Reedbank Otter, defender: C}]
    - resolve: all
    - expect: {card: Tavern Brawl Veteran, power: 4, toughness: 4}

- name: Old Bosun teaches a smaller attacker
  players:
    A: {battlefield: [Old Bosun, Reedbank Otter]}
  script:
    - attack: [Old Bosun, Reedbank Otter]
    - resolve: all
    - expect: {card: Reedbank Otter, counters: {"+1/+1": 1}}

- name: Eager Midshipman trains beside a stronger attacker
  players:
    A: {battlefield: [Eager Midshipman, Saltflat Ox]}
  script:
    - attack: [Eager Midshipman]
    - resolve: all
    - expect: {card: Eager Midshipman, power: 1, toughness: 1}
    - at: {turn: 3, step: main1}
    - attack: [Eager Midshipman, Saltflat Ox]
    - resolve: all
    - expect: {card: Eager Midshipman, power: 2, toughness: 2}

- name: The levy of Levy Sergeant lasts one turn
  players:
    A: {battlefield: [Levy Sergeant]}
  script:
    - attack: [Levy Sergeant]
    - at: {step: main2}
    - expect: {player: B, life: 17}
    - at: {turn: 2, step: upkeep}
    - expect: {zone: battlefield, card: Warrior Token, count: 0}

- name: Shoal of One attacks every opponent
  players:
    A: {battlefield: [Shoal of One]}
    B: {battlefield: [Forest]}
    C: {battlefield: [Forest]}
  script:
    - choose: [true]
    - attack: [Shoal of One]
    - at: {step: main2}
    - expect:
        - {player: B, life: 18}
        - {player: C, life: 18}
        - {zone: battlefield, card: Shoal of One, count: 1}

- name: Taunting Cormorant picks its blocker
  players:
    A: {battlefield: [Taunting Cormorant]}
    B: {battlefield: [{card: Reedbank Otter, tapped: true}]}
  script:
    - choose: [true]
    - attack: [Taunting Cormorant]
    - at: {step: main2}
    - expect: {zone: graveyard, card: Reedbank Otter, count: 1}

- name: Bull Walrus grows for each further blocker
  players:
    A: {battlefield: [Bull Walrus]}
    B: {battlefield: [2 Seawall Sentry]}
  script:
    - attack: [Bull Walrus]
    - {block: [{card: Seawall Sentry, attacker: Bull Walrus}, {card: Seawall Sentry, attacker: Bull Walrus}], by: B}
    - resolve: all
    - expect: {card: Bull Walrus, power: 5, toughness: 8}

- name: Regatta Hopeful becomes renowned once
  players:
    A: {battlefield: [Regatta Hopeful]}
  script:
    - attack: [Regatta Hopeful]
    - at: {turn: 3, step: main1}
    - attack: [Regatta Hopeful]
    - at: {step: main2}
    - expect: {card: Regatta Hopeful, power: 3, toughness: 3}

- name: Kelp-Wrapped Giant absorbs a point of damage
  players:
    A: {battlefield: [Kelp-Wrapped Giant]}
    B: {battlefield: [Mountain], hand: [Ember Dart]}
  script:
    - {cast: Ember Dart, by: B, targets: [Kelp-Wrapped Giant]}
    - resolve: all
    - expect: {card: Kelp-Wrapped Giant, damage: 1}

- name: Recruiting Coxswain borrows the power of another
  players:
    A: {battlefield: [Recruiting Coxswain, Saltflat Ox]}
  script:
    - choose: [true]
    - attack: [Recruiting Coxswain]
    - at: {step: main2}
    - expect:
        - {player: B, life: 14}
        - {card: Saltflat Ox, tapped: true}

- name: The controller of Convoy Escort assigns the attacker's damage
  players:
    A: {battlefield: [Reedbank Otter]}
    B: {battlefield: [Convoy Escort, Seawall Sentry]}
  script:
    - attack: [Reedbank Otter]
    - {choose: [{number: 0}, {number: 2}], by: B}
    - {block: [{card: Convoy Escort, attacker: Reedbank Otter}, {card: Seawall Sentry, attacker: Reedbank Otter}], by: B}
    - at: {step: main2}
    - expect:
        - {zone: battlefield, card: Convoy Escort, count: 1}
        - {card: Seawall Sentry, damage: 2}

- name: Seal Umbra is destroyed in its creature's place
  players:
    A: {battlefield: [Forest, Reedbank Otter], hand: [Seal Umbra]}
    B: {battlefield: [Mountain], hand: [Ember Dart]}
  script:
    - {cast: Seal Umbra, targets: [Reedbank Otter]}
    - resolve: all
    - {cast: Ember Dart, by: B, targets: [Reedbank Otter]}
    - resolve: all
    - expect:
        - {card: Reedbank Otter, damage: 0}
        - {zone: graveyard, card: Seal Umbra, count: 1}

- name: Coastal Cutter needs a crew
  players:
    A: {battlefield: [Coastal Cutter, Harbor Gull, Reedbank Otter]}
  script:
    - choose: [Reedbank Otter, none]
    - activate: Coastal Cutter
    - resolve: all
    - attack: [Coastal Cutter]
    - at: {step: main2}
    - expect:
        - {player: B, life: 16}
        - {card: Harbor Gull, tapped: false}

- name: Clockwork Skiff is a creature on its own turn
  players:
    A: {battlefield: [Clockwork Skiff]}
  script:
    - expect: {card: Clockwork Skiff, has: [creature]}
    - at: {turn: 2, step: upkeep}
    - expect: {card: Clockwork Skiff, lacks: [creature]}

- name: Marsh Pony is saddled
  players:
    A: {battlefield: [Marsh Pony, Harbor Gull]}
  script:
    - activate: Marsh Pony
    - resolve: all
    - attack: [Marsh Pony]
    - resolve: all
    - expect: {player: A, life: 22}

- name: Rigging Shinobi takes an unblocked attacker's place
  players:
    A: {battlefield: [Island, Harbor Gull], hand: [Rigging Shinobi]}
  script:
    - attack: [Harbor Gull]
    - at: {step: blockers}
    - activate: Rigging Shinobi
    - at: {step: main2}
    - expect:
        - {player: B, life: 17}
        - {zone: hand, card: Harbor Gull, count: 1}

- name: Sewer-Grate Ambusher sneaks in
  players:
    A: {battlefield: [Swamp, Harbor Gull], hand: [Sewer-Grate Ambusher]}
  script:
    - attack: [Harbor Gull]
    - at: {step: blockers}
    - {cast: Sewer-Grate Ambusher, with: sneak}
    - at: {step: main2}
    - expect: {player: B, life: 17}

- name: Creatures that attacked count after they have died
  strict: false
  cards:
    - name: Tally
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: You gain 1 life for each creature that attacked this turn. You gain 10 life for each player being attacked.
  players:
    A: {battlefield: [Saltflat Ox, Harbor Gull, Mountain], hand: [Tally, Ember Dart]}
    B: {}
  script:
    - {attack: [Saltflat Ox, Harbor Gull]}
    - {cast: Ember Dart, targets: [Harbor Gull]}
    - resolve: all
    - {cast: Tally}
    - resolve: all
    - expect: [{player: A, life: 32}]

- name: Damage from two blockers is prevented at once, for one counter
  strict: false
  cards:
    - name: Barnacle
      mana_cost: "{0}"
      type_line: Creature — Crab
      power: "1"
      toughness: "1"
      oracle_text: If damage would be dealt to this creature while it has a +1/+1 counter on it, prevent that damage and remove a +1/+1 counter from it.
  players:
    A: {battlefield: [{card: Barnacle, counters: {+1/+1: 1}}]}
    B: {battlefield: [Saltflat Ox, Harbor Gull]}
  script:
    - {attack: [Barnacle]}
    - {by: B, block: [{card: Saltflat Ox, attacker: Barnacle}, {card: Harbor Gull, attacker: Barnacle}]}
    - {at: {step: main2}}
    - expect: [{card: Barnacle, power: 1, damage: 0}]
