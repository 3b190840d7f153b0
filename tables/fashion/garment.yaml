# Names are plural. Every reason in this folder reads after "because", with no "we" or "they".
- id: tunic
  name: belted tunics
  why:
    any: a tunic could be cut from one length with nothing left over
    temperate: the weather seldom called for more
- id: coat
  name: long coats
  why:
    cold: the cold came through anything shorter
    high: there was always a breeze on the tops
    any: a good coat could also be slept in
- id: robe
  name: loose robes
  why:
    hot: anything closer stuck to the skin
    dry: the dust could be shaken out of them at the door
- id: kilt
  name: pleated kilts
  why:
    wet: wet trousers never dried
    temperate: the winters were kind to knees
    marsh: half of every journey was wading
- id: apron
  name: bibbed aprons
  why:
    volcanic: sparks came out of the ground as well as the forge
    any: there was no hour of the day without work in it
- id: jerkin
  name: laced jerkins
  why:
    wooded: anything looser was left on the brambles
    any: loose cloth gets caught in a winch
- id: cloak
  name: winter cloaks
  why:
    haunted: it was a comfort to have something to pull over the head
    cold: the gate passage was always freezing
    high: the weather could turn between one step and the next
- id: smock
  name: gathered smocks
  why:
    fertile: there was as much carrying of barley as of stone
    low: the clay got on everything worn underneath
    any: one size did for everybody
- id: quilted
  name: quilted jackets
  why:
    cold: two layers with moss between were warmer than three without
    windy: the wind found every single seam
    any: new tunnels are narrow and full of corners
- id: poncho
  name: blanket capes
  why:
    dry: the days scorched and the nights froze
    barren: nobody could afford both a coat and a blanket
    high: the goatherds of the heights swore by them
- id: parka
  name: deep-hemmed frost coats
  why:
    cold: the frost got in under any other hem
    glacier: the very walls were ice
- id: wrap
  name: one-shouldered wraps
  why:
    hot: the pick arm needed the air
    volcanic: the rock was as warm as an oven
- id: cape
  name: tiered rain capes
  why:
    wet: the roof dripped for days after the sky had stopped
    coastal: the spray carried as far as the gate
- id: tabard
  name: square tabards
  why:
    any: they needed only two seams and nobody liked sewing
- id: mail
  name: mail shirts
- id: doublet
  name: slashed doublets
