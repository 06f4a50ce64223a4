# Keyword actions (rule 701) that are no verb of the IR. One with no `means` is lowered by name in codegen, or refused
# there. In a definition, "you" is the player who does it.

- action: adapt [N]
- action: airbend [permanent]
- action: amass [quality] [N]
- action: behold [permanent]
- action: blight [N]
  means: Put [N] -1/-1 counters on a creature you control.
- action: bolster [N]
- action: clash
- action: cloak [permanent]
- action: collect evidence [N]
- action: "[permanent] connive"
- action: "[permanent] connive [N]"
- action: detain [permanent]
- action: discover [N]
- action: earthbend [N]
- action: "[permanent] endure [N]"
- action: exert [permanent]
- action: "[permanent] explore"
- action: fateseal [N]
- action: forage
- action: goad [permanent]
- action: harness [permanent]
- action: incubate [N]
- action: investigate
  means: Create a Clue token.
- action: learn
- action: manifest [permanent]
- action: manifest dread
- action: monstrosity [N]
- action: open an Attraction
- action: populate
- action: proliferate
- action: roll to visit your Attractions
- action: scry [N]
- action: support [N]
- action: surveil [N]
- action: suspect [permanent]
- action: the ring tempts you
- action: time travel
- action: venture into the dungeon
