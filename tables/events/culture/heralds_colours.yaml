# The Herald cannot tell colours apart, and has always had them mixed at home.
- id: herald_cannot_tell_colours
  system: culture
  once: true
  after: {any_of: [augmented], seasons: 1d3, chance: 3}
  cast:
    herald: {office: herald, married: true}
    mixer: {spouse_of: herald}
  details: {sign: [notches in the rims, knots in the handles, different smells, blobs of wax on the lids, scraps of fur and sacking, dents in the sides]}
  then: [{one_of: [herald_paints_the_dead_alone], seasons: 2d6+4}]
# The one who mixed them dies, and the Herald paints the portrait unaided.
- id: herald_paints_the_dead_alone
  system: culture
  interest: 3
  topics: [grief]
  keep: [herald]
  cast:
    herald: {office: herald}
    victim: {same_as: trigger.mixer, spouse_of: herald}
  details: {blunder: [green cheeks, a bright blue nose, one orange eye and one violet, hair the colour of a pea, lilac ears, lips as green as a frog]}
  effects: [mark: {name: remembered, on: victim}, die: victim]
  then: [{one_of: [herald_knew_the_colours_were_wrong], seasons: 1d4+2}]
# Everyone has called it a true likeness. A child does not, and is taken on to mix the colours.
- id: herald_knew_the_colours_were_wrong
  system: culture
  interest: 3
  topics: [grief]
  keep: [herald, blunder]
  cast:
    herald: {office: herald}
    lost: {same_as: trigger.victim, status: dead}
    child: {age: child, unrelated_to: herald}
  effects: [tie: {kind: friend, from: herald, to: child, mutual: true}, morale: 1]
