# Names read after "wore".
- id: loose
  name: loose hair
  why:
    cold: it kept the neck warm
    any: the combs were wanted for beards
- id: cropped
  name: cropped hair
  why:
    hot: it was cooler
    any: long hair got into the winch
- id: plaits
  name: hair plaited at the sides
  why:
    windy: loose hair was in knots by noon
    any: it kept the hair out of the work
- id: buns
  name: hair coiled over the ears
  why:
    cold: it saved on mufflers
    haunted: it muffled the whispering
    any: it dulled the noise of the hammers
- id: shaved
  name: shaven heads
  why:
    volcanic: singed hair smells
    marsh: it gave the midges nowhere to hide
- id: topknot
  name: topknots
- id: crest
  name: crested hair
