# Names are mass nouns.
- id: wool
  name: wool
  why:
    wool: there were fleeces to be had close by
    cold: nothing else stayed warm when wet
    any: six bales of it had come from the old hold
- id: linen
  name: linen
  why:
    linen: flax grew within sight of the gate
    hot: wool was past bearing
    any: there were bedsheets to spare
- id: leather
  name: leather
  why:
    leather: hides were easier to come by than yarn
    volcanic: anything woven was apt to smoulder
- id: fur
  name: fur
  why:
    fur+cold: the beasts of this country seemed warm enough in it
    fur+high: the trappers brought in more than could be sold
- id: silk
  name: silk
  why:
    silk: it was the one stuff that the hold had plenty of
- id: felt
  name: felt
  why:
    wool+windy: no draught could get through it
    wool+cold: it could be made without a loom
- id: canvas
  name: canvas
  why:
    coastal: old sails were cheap
    any: the wagon covers were no longer needed for the wagons
- id: nettle
  name: nettle cloth
  why:
    wooded: nettles filled every clearing
    wet: nettles throve where flax rotted
- id: rush
  name: rush cloth
  why:
    reed: the reed beds cost nothing to mow
- id: goat
  name: goat hair
  why:
    barren: only goats could live on such ground
    high: the goats left it on every thorn
- id: sacking
  name: sacking
