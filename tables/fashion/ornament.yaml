# {material} is one of the hold's own, of the kinds in `of`, or else one that founders carry.
- id: beads
  name: "beard beads of {material}"
  of: [metal, gem, stone, animal, wood]
  why:
    any: small wealth is safest where its owner can see it
- id: clasp
  name: "beard clasps of {material}"
  of: [metal, animal, strange]
  why:
    any: a clasp was the first thing that an apprentice learnt to make
    windy: a beard needed ballast
- id: brooches
  name: "shoulder brooches of {material}"
  of: [metal, gem, animal, strange]
  why:
    any: nobody had remembered to bring buttons
    cold: buttons could not be worked in mittens
- id: earrings
  name: "earrings of {material}"
  of: [metal, gem, animal]
  why:
    any: rings on the fingers got crushed
    coastal: a dwarf washed up abroad should carry the fare home
- id: bracelets
  name: "bracelets of {material}"
  of: [metal, stone, animal, wood]
  why:
    any: they took some of the jar of the hammer
- id: armlets
  name: "arm rings of {material}"
  of: [metal, animal, strange]
  why:
    any: a debt could be paid by taking one off
    hot: they could be worn when little else could
- id: buckle
  name: "great buckles of {material}"
  of: [metal, animal, strange]
  why:
    any: a dwarf is judged from the middle outwards
- id: discs
  name: "belts hung with discs of {material}"
  of: [metal, gem, stone, animal]
  why:
    any: the clinking gave warning at blind corners
    haunted: the dead make no noise and the living wished to be told apart
- id: weights
  name: "hem weights of {material}"
  of: [metal, stone, animal]
  why:
    windy: the gusts at the gate had no respect for modesty
    high: a strong draught blew up the shaft
- id: comb
  name: "beard combs of {material}"
  of: [metal, animal, wood]
  why:
    any: a comb left lying about was a comb lost
- id: browstone
  name: "brow pendants of {material}"
  of: [metal, gem, strange]
  why:
    haunted: they were held to keep bad dreams out
    any: they caught the lamplight and showed who was coming
- id: nosering
  name: "nose rings of {material}"
  of: [metal, animal]
  why:
    barren: a little finery had to go a long way
    dry: the nose was the one place where sand did not chafe
