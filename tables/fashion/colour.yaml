# Dyes, for the main colour and the trim. The hue picks the hatching in black and white.
- id: madder
  name: deep red
  source: madder root
  hue: red
  hex: "#a23b32"
  why:
    fertile: madder grew along every ditch
    any: a sack of the root had come in the first wagon
- id: rust
  name: rust red
  source: old nails
  hue: red
  hex: "#a5532f"
  why:
    iron: the iron in the water stained everything anyway
    any: rust was never in short supply
- id: ochre
  name: dull yellow
  source: ochre
  hue: yellow
  hex: "#cf9f3f"
  why:
    dry: the ground was made of the stuff
    clay: it came up with the clay
    sandstone: it ran in streaks through the sandstone
- id: brimstone
  name: sharp yellow
  source: sulphur
  hue: yellow
  hex: "#dcc64a"
  why:
    sulphur: it also kept off the moth
    volcanic: it could be scraped from any vent
- id: onion
  name: golden brown
  source: onion skins
  hue: orange
  hex: "#cc8434"
  why:
    any: the cook had plenty to spare
- id: woad
  name: dark blue
  source: woad
  hue: blue
  hex: "#3b5b86"
  why:
    temperate: woad seeded itself on the spoil heaps
    any: woad seed had been packed in mistake for cabbage
- id: cobalt
  name: bright blue
  source: roasted cobalt
  hue: blue
  hex: "#3468b5"
  why:
    cobalt: the ore was good for little else
- id: lapis
  name: sky blue
  source: ground lapis
  hue: blue
  hex: "#5f8cc8"
  why:
    lapis: the cutters' sweepings were too fine to waste
- id: verdigris
  name: blue-green
  source: verdigris
  hue: green
  hex: "#4a9484"
  why:
    copper: it grew on the copper faster than it could be scoured off
    malachite: the green ore gave it for nothing
- id: moss
  name: moss green
  source: club moss
  hue: green
  hex: "#66793d"
  why:
    wet: moss grew on anything that stood still
    wooded: a hunter in it could get close to a deer
- id: lichen
  name: dusky purple
  source: rock lichen
  hue: purple
  hex: "#7a5280"
  why:
    barren: lichen grew where little else would
    high: lichen covered every rock on the tops
    cold: it could be scraped from under the snow
- id: whelk
  name: sea purple
  source: whelks
  hue: purple
  hex: "#6c3a70"
  why:
    coastal: every tide left a fresh supply
    shell: the shells had to be emptied in any case
- id: bilberry
  name: slate blue
  source: bilberries
  hue: blue
  hex: "#62709b"
  why:
    windy: only low bushes stood up to the wind
    cold: the berry pickers came home that colour in any case
- id: bark
  name: warm brown
  source: oak bark
  hue: brown
  hex: "#85593a"
  why:
    oak: the timber had to be stripped in any case
    wooded: bark lay about wherever props were cut
- id: bog
  name: dark brown
  source: bog water
  hue: brown
  hex: "#5f4632"
  why:
    peat: washing turned everything that colour in the end
    marsh: the water allowed no other colour
- id: soot
  name: black
  source: lamp soot
  hue: black
  hex: "#3d3a3d"
  why:
    coal: everything was black by evening in any case
    volcanic: the air would have done it if the dyer had not
    any: it did not show the dirt
- id: ash
  name: ash grey
  source: wood ash
  hue: grey
  hex: "#97948d"
  why:
    haunted: it seemed wiser not to be noticed
    granite: it matched the dust
    slate: it matched the dust
- id: chalk
  name: white
  source: pipeclay
  hue: white
  hex: "#efe9dc"
  why:
    hot: it threw off the sun
    chalk: the dust whitened everything by noon
    haunted: the dead were thought to take it for one of their own
- id: rowan
  name: scarlet
  source: rowan berries
  hue: red
  hex: "#c8402c"
  why:
    haunted: whatever walked at night was said to dislike it
    glacier: a dwarf lost on the ice could be seen a mile off
- id: saffron
  name: saffron yellow
  source: crocus threads
  hue: yellow
  hex: "#e8ae2c"
- id: undyed
  name: dun
  source: nothing but wear
  hue: brown
  hex: "#b5a385"
