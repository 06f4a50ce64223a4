- name: Signal Rocket is kicked
  players:
    A: {battlefield: [4 Mountain], hand: [2 Signal Rocket]}
  script:
    - choose: [true]
    - {cast: Signal Rocket, targets: [B]}
    - {cast: Signal Rocket, targets: [B]}
    - resolve: all
    - expect: {player: B, life: 15}

- name: Swelling Sponge is kicked twice
  players:
    A: {battlefield: [4 Forest], hand: [Swelling Sponge]}
  script:
    - choose: [true, true, false]
    - cast: Swelling Sponge
    - resolve: all
    - expect: {card: Swelling Sponge, power: 3, toughness: 3}

- name: Pawn the Compass is bargained
  players:
    A: {battlefield: [Swamp, Tin Lantern], hand: [Pawn the Compass]}
  script:
    - choose: [true]
    - cast: Pawn the Compass
    - resolve: all
    - expect:
        - {player: A, life: 23}
        - {zone: graveyard, card: Tin Lantern, count: 1}

- name: Returning Tide is bought back
  players:
    A: {battlefield: [2 Plains], hand: [Returning Tide]}
  script:
    - choose: [true]
    - cast: Returning Tide
    - resolve: all
    - expect:
        - {zone: hand, card: Returning Tide, count: 1}
        - {player: A, life: 21}

- name: Walk the Plank Twice is copied for a casualty
  players:
    A: {battlefield: [Swamp, Reedbank Otter, Harbor Gull], hand: [Walk the Plank Twice]}
  script:
    - choose: [true]
    - cast: Walk the Plank Twice
    - resolve: all
    - expect:
        - {player: B, life: 16}
        - {zone: graveyard, card: Reedbank Otter, count: 1}

- name: Whispers Below Deck is copied by two conspirators
  players:
    A: {battlefield: [Forest, 2 Reedbank Otter], hand: [Whispers Below Deck]}
  script:
    - choose: [true]
    - cast: Whispers Below Deck
    - resolve: all
    - expect: {player: A, life: 24}

- name: Wind and Water is entwined
  players:
    A: {battlefield: [2 Island], hand: [Wind and Water]}
  script:
    - choose: [true]
    - cast: Wind and Water
    - resolve: all
    - expect:
        - {zone: hand, player: A, count: 1}
        - {player: A, life: 22}

- name: Rising Demands costs more for each further mode
  players:
    A: {battlefield: [2 Plains], hand: [Rising Demands]}
  script:
    - {cast: Rising Demands, modes: [1, 2, 3], illegal: true}
    - {cast: Rising Demands, modes: [1, 3]}
    - resolve: all
    - expect:
        - {player: A, life: 22}
        - {player: B, life: 19}

- name: Each mode of Shore Leave has a price
  players:
    A: {battlefield: [3 Mountain], hand: [Shore Leave]}
  script:
    - {cast: Shore Leave, modes: [1, 2], illegal: true}
    - {cast: Shore Leave, modes: [2]}
    - resolve: all
    - expect: {zone: hand, player: A, count: 1}

- name: Peace Offering of Pearls gives a gift
  players:
    A: {battlefield: [Plains], hand: [Peace Offering of Pearls]}
  script:
    - choose: [true]
    - cast: Peace Offering of Pearls
    - resolve: all
    - expect:
        - {player: A, life: 25}
        - {zone: hand, player: B, count: 1}

- name: Doting Otter brings a pup
  players:
    A: {battlefield: [3 Forest], hand: [Doting Otter]}
  script:
    - choose: [true]
    - cast: Doting Otter
    - resolve: all
    - expect: {card: Doting Otter, power: 1, token: true}

- name: Ripples Outward is replicated twice
  players:
    A: {battlefield: [3 Island], hand: [Ripples Outward]}
  script:
    - choose: [true, true]
    - cast: Ripples Outward
    - resolve: all
    - expect: {zone: hand, player: A, count: 3}

- name: Landing Party arrives in numbers
  players:
    A: {battlefield: [3 Plains], hand: [Landing Party]}
  script:
    - choose: [true, true]
    - cast: Landing Party
    - resolve: all
    - expect: {zone: battlefield, card: Landing Party, count: 3}

- name: Breath of the Kami Wind is spliced onto its twin
  players:
    A: {battlefield: [2 Plains], hand: [2 Breath of the Kami Wind]}
  script:
    - choose: [Breath of the Kami Wind]
    - cast: Breath of the Kami Wind
    - resolve: all
    - expect:
        - {player: A, life: 24}
        - {zone: hand, card: Breath of the Kami Wind, count: 1}

- name: Scrap-Hull Juggernaut counts artifacts
  players:
    A: {battlefield: [2 Barnacled Idol, 2 Forest], hand: [Scrap-Hull Juggernaut]}
  script:
    - cast: Scrap-Hull Juggernaut
    - resolve: all
    - expect: {zone: battlefield, card: Scrap-Hull Juggernaut, count: 1}

- name: Raise the Seawall is convoked
  players:
    A: {battlefield: [2 Plains, Reedbank Otter], hand: [Raise the Seawall]}
  script:
    - cast: Raise the Seawall
    - resolve: all
    - expect:
        - {card: Reedbank Otter, tapped: true}
        - {player: A, life: 25}

- name: Sift the Wreckage delves
  players:
    A: {battlefield: [Island], graveyard: [3 Mountain], hand: [Sift the Wreckage]}
  script:
    - cast: Sift the Wreckage
    - resolve: all
    - expect: {zone: exile, player: A, count: 3}

- name: Jury-Rigged Sail is improvised
  players:
    A: {battlefield: [Island, Barnacled Idol], hand: [Jury-Rigged Sail]}
  script:
    - cast: Jury-Rigged Sail
    - resolve: all
    - expect:
        - {card: Barnacled Idol, tapped: true}
        - {zone: hand, player: A, count: 1}

- name: Stir the Sandbank awakens a land
  players:
    A: {battlefield: [3 Forest], hand: [Stir the Sandbank]}
  script:
    - {cast: Stir the Sandbank, with: awaken, targets: [Forest]}
    - resolve: all
    - expect: {card: Forest, power: 3, has: [Elemental, haste, land]}

- name: Nereid of the Shallows is bestowed, and stays when its host goes
  players:
    A: {battlefield: [4 Island, Reedbank Otter], hand: [Nereid of the Shallows, Ebb Away]}
  script:
    - {cast: Nereid of the Shallows, with: bestow, targets: [Reedbank Otter]}
    - resolve: all
    - expect:
        - {card: Reedbank Otter, power: 3, toughness: 3}
        - {card: Nereid of the Shallows, lacks: [creature]}
    - {cast: Ebb Away, targets: [Reedbank Otter]}
    - resolve: all
    - expect: {card: Nereid of the Shallows, has: [creature]}

- name: Fireship Volunteer burns bright
  players:
    A: {battlefield: [Mountain], hand: [Fireship Volunteer]}
  script:
    - cast: Fireship Volunteer
    - resolve: all
    - attack: [Fireship Volunteer]
    - at: {turn: 2, step: upkeep}
    - expect:
        - {player: B, life: 17}
        - {zone: graveyard, card: Fireship Volunteer, count: 1}
        - {zone: hand, player: A, count: 1}

- name: Tide-Race Courier dashes in and out
  players:
    A: {battlefield: [Mountain], hand: [Tide-Race Courier]}
  script:
    - {cast: Tide-Race Courier, with: dash}
    - resolve: all
    - attack: [Tide-Race Courier]
    - at: {turn: 2, step: upkeep}
    - expect:
        - {player: B, life: 18}
        - {zone: hand, card: Tide-Race Courier, count: 1}

- name: Masked Stowaway is turned face up
  players:
    A: {battlefield: [4 Island], hand: [Masked Stowaway]}
  script:
    - {cast: Masked Stowaway, with: morph}
    - resolve: all
    - expect: {zone: battlefield, card: Masked Stowaway, count: 0}
    - activate: Masked Stowaway
    - expect: {card: Masked Stowaway, power: 3, toughness: 4}

- name: Veiled Ray turns up with a counter
  players:
    A: {battlefield: [4 Island], hand: [Veiled Ray]}
  script:
    - {cast: Veiled Ray, with: megamorph}
    - resolve: all
    - activate: Veiled Ray
    - expect: {card: Veiled Ray, power: 3, toughness: 4}

- name: Customs Informer is turned face up
  players:
    A: {battlefield: [4 Plains], hand: [Customs Informer]}
  script:
    - {cast: Customs Informer, with: disguise}
    - resolve: all
    - activate: Customs Informer
    - expect: {card: Customs Informer, power: 3, toughness: 3}

- name: Thing from the Trench emerges from an Ox
  players:
    A: {battlefield: [Island, Saltflat Ox], hand: [Thing from the Trench]}
  script:
    - {cast: Thing from the Trench, with: emerge}
    - resolve: all
    - expect:
        - {zone: battlefield, card: Thing from the Trench, count: 1}
        - {zone: graveyard, card: Saltflat Ox, count: 1}

- name: Hound of the Drowned Gate escapes
  players:
    A: {battlefield: [Swamp], graveyard: [Hound of the Drowned Gate, 2 Mountain]}
  script:
    - cast: Hound of the Drowned Gate
    - resolve: all
    - expect:
        - {card: Hound of the Drowned Gate, power: 3, toughness: 3}
        - {zone: exile, player: A, count: 2}

- name: Squall Spirit is evoked
  players:
    A: {battlefield: [Island], hand: [Squall Spirit]}
  script:
    - choose: [Squall Spirit]
    - cast: Squall Spirit
    - resolve: all
    - expect:
        - {zone: hand, player: A, count: 1}
        - {zone: graveyard, card: Squall Spirit, count: 1}

- name: Remembered Shanty is flashed back and exiled
  players:
    A: {battlefield: [3 Island], hand: [Remembered Shanty]}
  script:
    - cast: Remembered Shanty
    - resolve: all
    - {cast: Remembered Shanty, with: flashback}
    - resolve: all
    - expect:
        - {zone: hand, player: A, count: 2}
        - {zone: exile, card: Remembered Shanty, count: 1}

- name: Red Sky at Morning is foretold for a later turn
  players:
    A: {battlefield: [3 Mountain], hand: [Red Sky at Morning]}
  script:
    - activate: Red Sky at Morning
    - {cast: Red Sky at Morning, illegal: true}
    - at: {turn: 3, step: main1}
    - {cast: Red Sky at Morning, with: foretell}
    - resolve: all
    - expect: {player: B, life: 17}

- name: Whale Song is harmonized
  players:
    A: {battlefield: [Forest, Saltflat Ox], graveyard: [Whale Song]}
  script:
    - choose: [Saltflat Ox]
    - cast: Whale Song
    - resolve: all
    - expect:
        - {player: A, life: 23}
        - {zone: exile, card: Whale Song, count: 1}

- name: Overlord of the Neap arrives when its time is up
  players:
    A: {battlefield: [Plains], hand: [Overlord of the Neap]}
  script:
    - cast: Overlord of the Neap
    - resolve: all
    - expect: {card: Overlord of the Neap, lacks: [creature]}
    - at: {step: end}
    - resolve: all
    - expect: {card: Overlord of the Neap, has: [creature]}

- name: Spark in the Rigging is jump-started
  players:
    A: {battlefield: [Mountain], graveyard: [Spark in the Rigging], hand: [Forest]}
  script:
    - {cast: Spark in the Rigging, targets: [B]}
    - resolve: all
    - expect:
        - {zone: exile, card: Spark in the Rigging, count: 1}
        - {zone: graveyard, card: Forest, count: 1}

- name: Beachcomb is retraced
  players:
    A: {battlefield: [Forest], graveyard: [Beachcomb], hand: [Forest, Reedbank Otter]}
  script:
    - cast: Beachcomb
    - resolve: all
    - expect:
        - {zone: graveyard, player: A, count: 2}
        - {zone: hand, card: Reedbank Otter, count: 1}

- name: Cabin Fever is cast as it is discarded
  players:
    A: {battlefield: [Bilge Pump, Mountain], hand: [Cabin Fever]}
  script:
    - choose: [true]
    - activate: Bilge Pump
    - resolve: all
    - expect: {player: B, life: 17}

- name: Overboard Brawler is cast the turn it is discarded
  players:
    A: {battlefield: [Bilge Pump, Mountain], hand: [Overboard Brawler]}
  script:
    - activate: Bilge Pump
    - resolve: all
    - cast: Overboard Brawler
    - resolve: all
    - expect: {zone: battlefield, card: Overboard Brawler, count: 1}

- name: Parting of the Waters is a miracle as the first draw
  players:
    A: {battlefield: [Plains], library: [Parting of the Waters, 5 Plains]}
  script:
    - choose: [true, true]
    - at: {turn: 3, step: main1}
    - expect: {player: A, life: 27}

- name: Scour the Decks is overloaded
  players:
    A: {battlefield: [3 Mountain, Reedbank Otter], hand: [Scour the Decks]}
    B: {battlefield: [Harbor Gull, Mistwreathed Heron]}
  script:
    - {cast: Scour the Decks, with: overload}
    - resolve: all
    - expect:
        - {zone: graveyard, player: B, count: 2}
        - {zone: battlefield, card: Reedbank Otter, count: 1}

- name: Midnight Landing is plotted, and cast as a sorcery
  players:
    A: {battlefield: [Swamp], hand: [Midnight Landing]}
  script:
    - activate: Midnight Landing
    - {cast: Midnight Landing, illegal: true}
    - at: {turn: 3, step: upkeep}
    - {cast: Midnight Landing, illegal: true}
    - at: {step: main1}
    - cast: Midnight Landing
    - resolve: all
    - expect: {player: B, life: 18}

- name: Rooftop Cutpurse prowls after a Rogue connects
  players:
    A: {battlefield: [Swamp, Bilge Sneak], hand: [Rooftop Cutpurse]}
  script:
    - {cast: Rooftop Cutpurse, illegal: true}
    - attack: [Bilge Sneak]
    - at: {step: main2}
    - cast: Rooftop Cutpurse
    - resolve: all
    - expect: {zone: battlefield, card: Rooftop Cutpurse, count: 1}

- name: Mast-Top Assassin follows another Assassin
  players:
    A: {battlefield: [Swamp, Mast-Top Assassin], hand: [Mast-Top Assassin]}
  script:
    - {cast: Mast-Top Assassin, illegal: true}
    - attack: [Mast-Top Assassin]
    - at: {step: main2}
    - cast: Mast-Top Assassin
    - resolve: all
    - expect: {zone: battlefield, card: Mast-Top Assassin, count: 2}

- name: Keelhaul Carnival needs an opponent to have bled
  players:
    A: {battlefield: [Swamp, Mountain], hand: [Keelhaul Carnival, Ember Dart]}
  script:
    - {cast: Keelhaul Carnival, illegal: true}
    - {cast: Ember Dart, targets: [B]}
    - resolve: all
    - cast: Keelhaul Carnival
    - resolve: all
    - expect: {zone: hand, player: A, count: 2}

- name: Following Wave follows another spell
  players:
    A: {battlefield: [Island, Mountain], hand: [Following Wave, Ember Dart]}
  script:
    - {cast: Following Wave, illegal: true}
    - {cast: Ember Dart, targets: [B]}
    - resolve: all
    - cast: Following Wave
    - resolve: all
    - expect: {zone: hand, player: A, count: 2}

- name: Slow Leviathan is suspended, and arrives with haste
  players:
    A: {battlefield: [Island], hand: [Slow Leviathan]}
  script:
    - activate: Slow Leviathan
    - at: {turn: 3, step: main1}
    - expect: {zone: exile, card: Slow Leviathan, count: 1}
    - choose: [true]
    - at: {turn: 5, step: main1}
    - attack: [Slow Leviathan]
    - at: {step: main2}
    - expect: {player: B, life: 14}

- name: Starfall Skipper warps out, and is cast again later
  players:
    A: {battlefield: [6 Island], hand: [Starfall Skipper]}
  script:
    - {cast: Starfall Skipper, with: warp}
    - resolve: all
    - at: {turn: 2, step: upkeep}
    - expect: {zone: exile, card: Starfall Skipper, count: 1}
    - at: {turn: 3, step: main1}
    - cast: Starfall Skipper
    - resolve: all
    - expect: {zone: battlefield, card: Starfall Skipper, count: 1}

- name: Ratline Swinger swings in for a tapped creature
  players:
    A: {battlefield: [Plains, Reedbank Otter], hand: [Ratline Swinger]}
  script:
    - attack: [Reedbank Otter]
    - at: {step: main2}
    - cast: Ratline Swinger
    - resolve: all
    - expect:
        - {zone: hand, card: Reedbank Otter, count: 1}
        - {zone: battlefield, card: Ratline Swinger, count: 1}

- name: Tumbling Breaker cascades into a cheaper card
  players:
    A: {battlefield: [3 Mountain], hand: [Tumbling Breaker], library: [Forest, Saltflat Ox, Reedbank Otter, 5 Island]}
  script:
    - choose: [true]
    - cast: Tumbling Breaker
    - resolve: all
    - expect:
        - {zone: battlefield, card: Reedbank Otter, count: 1}
        - {zone: library, player: A, count: 7}

- name: Share the Catch is demonstrated
  players:
    A: {battlefield: [Forest], hand: [Share the Catch]}
  script:
    - choose: [true]
    - cast: Share the Catch
    - resolve: all
    - expect:
        - {player: A, life: 24}
        - {player: B, life: 22}

- name: Roll of the Lost counts the dead
  players:
    A: {battlefield: [2 Swamp, Mountain], hand: [Roll of the Lost, Ember Dart]}
    B: {battlefield: [Reedbank Otter]}
  script:
    - {cast: Ember Dart, targets: [Reedbank Otter]}
    - resolve: all
    - cast: Roll of the Lost
    - resolve: all
    - expect: {player: B, life: 18}

- name: Gathering Squall counts the spells before it
  players:
    A: {battlefield: [3 Mountain], hand: [Gathering Squall, 2 Ember Dart]}
  script:
    - {cast: Ember Dart, targets: [A]}
    - resolve: all
    - cast: Gathering Squall
    - {cast: Ember Dart, targets: [A]}
    - resolve: all
    - expect: {player: B, life: 18}

- name: Second Wave rebounds once
  players:
    A: {battlefield: [Plains], hand: [Second Wave]}
  script:
    - cast: Second Wave
    - resolve: all
    - expect: {zone: exile, card: Second Wave, count: 1}
    - choose: [true]
    - at: {turn: 3, step: main1}
    - expect:
        - {player: A, life: 24}
        - {zone: graveyard, card: Second Wave, count: 1}

- name: Nothing answers Rogue Wave
  players:
    A: {battlefield: [2 Mountain], hand: [Rogue Wave]}
    B: {battlefield: [Island, Reedbank Otter], hand: [Ebb Away]}
  script:
    - {cast: Rogue Wave, targets: [Reedbank Otter]}
    - {cast: Ebb Away, by: B, illegal: Split second, targets: [Reedbank Otter]}
    - resolve: all
    - expect: {zone: graveyard, card: Reedbank Otter, count: 1}

- name: Washed Ashore is recovered when a creature dies
  players:
    A: {battlefield: [Swamp, Mountain, Reedbank Otter], hand: [Ember Dart], graveyard: [Washed Ashore]}
  script:
    - choose: [true]
    - {cast: Ember Dart, targets: [Reedbank Otter]}
    - resolve: all
    - expect: {zone: hand, card: Washed Ashore, count: 1}

- name: Gullwing Otter mutates onto a creature
  players:
    A: {battlefield: [2 Island, Seawall Sentry], hand: [Gullwing Otter]}
  script:
    - choose: [top]
    - {cast: Gullwing Otter, with: mutate, targets: [Seawall Sentry]}
    - resolve: all
    - expect:
        - {zone: battlefield, player: A, count: 3}
        - {card: Gullwing Otter, power: 3, has: [flying, defender]}
        - {zone: hand, player: A, count: 1}

- name: Gullwing Otter is a creature of its own if its target is gone
  players:
    A: {battlefield: [3 Island, Seawall Sentry], hand: [Gullwing Otter, Ebb Away]}
  script:
    - {cast: Gullwing Otter, with: mutate, targets: [Seawall Sentry]}
    - {cast: Ebb Away, targets: [Seawall Sentry]}
    - resolve: all
    - expect:
        - {card: Gullwing Otter, lacks: [defender]}
        - {zone: hand, player: A, count: 1}

- name: Another player pays for Haul Together
  players:
    A: {battlefield: [Forest], hand: [Haul Together]}
    B: {battlefield: [2 Island]}
  script:
    - choose: [B]
    - {choose: [{number: 2}], by: B}
    - cast: Haul Together
    - resolve: all
    - expect:
        - {player: A, life: 25}
        - {card: Island, tapped: true}

- name: Dock Dues pays its dues
  players:
    A: {battlefield: [Plains], hand: [Dock Dues]}
  script:
    - choose: [true]
    - cast: Dock Dues
    - resolve: all
    - expect:
        - {zone: battlefield, player: B, count: 1}
        - {zone: battlefield, card: Treasure Token, count: 1}

- name: A permanent gives its gift as it enters
  players:
    A: {battlefield: [Forest], hand: [Ship's Biscuit]}
  script:
    - choose: [true]
    - cast: Ship's Biscuit
    - resolve: all
    - expect: {card: Food Token, player: B}

- name: Throw One Back gives a Fish only when it is promised
  players:
    A: {battlefield: [2 Island], hand: [2 Throw One Back]}
  script:
    - choose: [false, true]
    - cast: Throw One Back
    - cast: Throw One Back
    - resolve: all
    - expect:
        - {zone: battlefield, player: B, count: 1}
        - {card: Fish Token, tapped: true}

- name: Bargain with the Deep gives an Octopus
  players:
    A: {battlefield: [Island], hand: [Bargain with the Deep]}
  script:
    - choose: [true]
    - cast: Bargain with the Deep
    - resolve: all
    - expect:
        - {card: Octopus Token, power: 8, toughness: 8}
        - {zone: hand, player: A, count: 3}

- name: Wait Out the Storm gives a turn
  players:
    A: {battlefield: [Plains], hand: [Wait Out the Storm]}
    B: {battlefield: [Reedbank Otter]}
  script:
    - choose: [true]
    - cast: Wait Out the Storm
    - resolve: all
    - at: {turn: 3, step: main1}
    - {attack: [Reedbank Otter], by: B}
    - at: {step: main2}
    - expect: {player: A, life: 28}

- name: Cut the Painter reaches further when it is cleaved
  players:
    A: {battlefield: [3 Island], hand: [Cut the Painter]}
    B: {battlefield: [Saltflat Ox]}
  script:
    - {cast: Cut the Painter, with: cleave, targets: [Saltflat Ox]}
    - resolve: all
    - expect: {zone: hand, card: Saltflat Ox, count: 1}

- name: Powder Charge is as large as its tier
  players:
    A: {battlefield: [3 Mountain], hand: [Powder Charge]}
  script:
    - {cast: Powder Charge, modes: [2], targets: [B]}
    - resolve: all
    - expect: {player: B, life: 16}

- name: Signal Down the Coast ripples into its twin
  players:
    A: {battlefield: [Plains], hand: [Signal Down the Coast], library: [Signal Down the Coast, 5 Plains]}
  script:
    - choose: [true, true, false]
    - cast: Signal Down the Coast
    - resolve: all
    - expect: {player: A, life: 24}

- name: Message in a Bottle is cast again by its bearer
  players:
    A: {battlefield: [Island, Reedbank Otter], hand: [Message in a Bottle]}
  script:
    - choose: [true, true, true]
    - cast: Message in a Bottle
    - resolve: all
    - expect: {zone: exile, card: Message in a Bottle, count: 1}
    - attack: [Reedbank Otter]
    - at: {step: main2}
    - expect: {player: A, life: 24}

- name: The kickers of Two-Decker Broadside are told apart
  players:
    A: {battlefield: [2 Mountain, Forest, Island], hand: [2 Two-Decker Broadside]}
  script:
    - choose: [true, false]
    - cast: Two-Decker Broadside
    - resolve: all
    - expect: {zone: hand, player: A, count: 1}
    - choose: [true]
    - cast: Two-Decker Broadside
    - resolve: all
    - expect: {zone: hand, card: Mountain, count: 1}

- name: Drifting Hulk is cycled
  players:
    A: {battlefield: [Forest], hand: [Drifting Hulk]}
  script:
    - activate: Drifting Hulk
    - resolve: all
    - expect:
        - {zone: hand, card: Mountain, count: 1}
        - {player: A, life: 22}

- name: Homing Tern finds an Island
  players:
    A: {battlefield: [Forest], hand: [Homing Tern], library: [Forest, Island]}
  script:
    - choose: [Island]
    - activate: Homing Tern
    - resolve: all
    - expect: {zone: hand, card: Island, count: 1}

- name: Trade Winds is transmuted
  players:
    A: {battlefield: [Island], hand: [Trade Winds], library: [Saltflat Ox, Reedbank Otter]}
  script:
    - choose: [Reedbank Otter]
    - activate: Trade Winds
    - resolve: all
    - expect: {zone: hand, card: Reedbank Otter, count: 1}

- name: Epic copies itself once each upkeep, and ends casting
  strict: false
  players:
    A: {battlefield: [Swamp, Mountain], hand: [Endless Shanty, Ember Dart]}
    B: {}
  script:
    - {cast: Endless Shanty, targets: [B]}
    - resolve: all
    - expect: [{player: A, cannot_cast: Ember Dart}]
    - {at: {turn: 5, step: main1}}
    - expect: [{player: B, life: 14}]

- name: An offering pays its own mana cost, at any time
  strict: false
  players:
    A: {battlefield: [2 Forest, Saltflat Ox], hand: [Lord of the Pens]}
    B: {}
  script:
    - {at: {step: end}}
    - {cast: Lord of the Pens, with: offering}
    - resolve: all
    - expect: [{zone: battlefield, card: Lord of the Pens, count: 1}, {zone: graveyard, card: Saltflat Ox, count: 1}]

- name: An offering doesn't pay for another colour
  strict: false
  players:
    A: {battlefield: [2 Island, Saltflat Ox], hand: [Lord of the Pens]}
    B: {}
  script:
    - expect: [{player: A, cannot_cast: Lord of the Pens}]

- name: A later sentence adds terms to a permission
  strict: false
  cards:
    - name: Archivist
      mana_cost: "{0}"
      type_line: Creature — Wizard
      power: "1"
      toughness: "1"
      oracle_text: Once during each of your turns, you may cast an instant spell from your graveyard. If a spell cast this way would be put into your graveyard, exile it instead.
    - name: Shade
      mana_cost: "{0}"
      type_line: Creature — Shade
      power: "1"
      toughness: "1"
      oracle_text: You may cast this card from your graveyard. If you do, it enters with a +1/+1 counter on it.
  players:
    A: {battlefield: [Archivist, Mountain], graveyard: [Ember Dart, Shade]}
    B: {}
  script:
    - {cast: Ember Dart, targets: [B]}
    - resolve: all
    - {cast: Shade}
    - resolve: all
    - expect: [{zone: exile, card: Ember Dart, count: 1}, {card: Shade, power: 2}]

- name: A card that is exiled costs more, and a land is still free
  strict: false
  cards:
    - name: Impound
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Exile the top two cards of your library face down. You may look at and play those cards for as long as they remain exiled. A spell cast this way costs {1} more to cast.
  players:
    A: {battlefield: [Mountain], hand: [Impound], library: [Ember Dart, 3 Island]}
    B: {}
  script:
    - {cast: Impound}
    - resolve: all
    - {cast: Ember Dart, targets: [B], illegal: true}
    - {play: Island}
    - {cast: Ember Dart, targets: [B]}
    - resolve: all
    - expect: [{player: B, life: 18}]

- name: X is that of the spell that triggered the ability
  strict: false
  cards:
    - name: Abacus
      mana_cost: "{0}"
      type_line: Artifact
      oracle_text: Whenever you cast a spell with {X} in its mana cost, you gain X life.
    - name: Swell
      mana_cost: "{X}"
      type_line: Creature — Hydra
      power: "1"
      toughness: "1"
      oracle_text: This creature enters with X +1/+1 counters on it. If X is 3 or more, it enters with a flying counter on it.
  players:
    A: {battlefield: [Abacus, 3 Island], hand: [Swell]}
    B: {}
  script:
    - {cast: Swell, x: 3}
    - resolve: all
    - expect: [{player: A, life: 23}, {card: Swell, power: 4, has: [flying]}]

- name: The copy of a spell isn't legendary
  strict: false
  cards:
    - name: Mirror Hall
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Whenever you cast a legendary spell, copy it, except the copy isn't legendary.
    - name: Old Pike
      mana_cost: "{0}"
      type_line: Legendary Creature — Fish
      power: "1"
      toughness: "1"
  players:
    A: {battlefield: [Mirror Hall], hand: [Old Pike]}
    B: {}
  script:
    - {cast: Old Pike}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Old Pike, count: 2}]

- name: Spells that are cast this turn can't be countered
  strict: false
  cards:
    - name: Resolve
      mana_cost: "{0}"
      type_line: Sorcery
      oracle_text: Creature spells you cast this turn can't be countered.
    - name: Veto
      mana_cost: "{0}"
      type_line: Instant
      oracle_text: Counter target spell.
  players:
    A: {battlefield: [2 Island], hand: [Resolve, 2 Harbor Gull]}
    B: {hand: [Veto]}
  script:
    - {cast: Resolve}
    - resolve: all
    - {cast: Harbor Gull}
    - resolve: all
    - {cast: Harbor Gull}
    - {by: B, cast: Veto, targets: [Harbor Gull]}
    - resolve: all
    - expect: [{zone: battlefield, player: A, card: Harbor Gull, count: 2}]

- name: One spell from your hand is free each turn
  strict: false
  cards:
    - name: Patron
      mana_cost: "{0}"
      type_line: Enchantment
      oracle_text: Once each turn, you may cast a creature spell from your hand without paying its mana cost.
  players:
    A: {battlefield: [Patron], hand: [2 Saltflat Ox]}
    B: {hand: [Harbor Gull]}
  script:
    - {cast: Harbor Gull, illegal: true}
    - {cast: Saltflat Ox}
    - resolve: all
    - {cast: Saltflat Ox, illegal: true}
    - {at: {turn: 3, step: main1}}
    - {cast: Saltflat Ox}
    - resolve: all
    - expect: [{zone: battlefield, card: Saltflat Ox, count: 2}]
