# Word of a rich vein of silver or gold brings strangers.
- id: vein_rush
  system: dig
  once: true
  after: {any_of: [rich_vein], seasons: 1d4+1, chance: 30}
  when: {not_trigger: [iron_wall, diamond_pipe]}
  keep: [place, material]
  effects: [arrivals: 2d4+2]
  then: [{one_of: [vein_pinches_out], seasons: 3d6+6}]
# The vein ends, and one dwarf will not believe it.
- id: vein_pinches_out
  system: dig
  keep: [place, material]
  cast: {believer: {prefers: [stubborn, wealth, miner]}}
  effects: [gain: {goods: -1}, departures: 1d4+1]
  then: [{one_of: [vein_salted, vein_found_again], seasons: 3d6}]
# The believer plants ore to keep the others digging.
- id: vein_salted
  system: dig
  interest: 3
  tags: [scandal]
  keep: [place, material]
  cast: {culprit: {same_as: trigger.believer}}
  effects: [name: {of: culprit, as: [the Sower, Saltpocket]}]
# The vein had only stepped aside.
- id: vein_found_again
  system: dig
  interest: 3
  tags: [windfall]
  keep: [place, material, believer]
  effects: [goods: 4d6, gain: {goods: 1}, name: {of: place, as: [Folly], after: believer}]

# A dowser's rod keeps pointing at one dwarf.
- id: dowser_points
  system: dig
  arises: chance
  weight: 5
  once: true
  when: {year: {min: 3}}
  cast: {dowser: {prefers: [shy, dreamy], married: false}, marked: {unrelated_to: dowser, could_marry: dowser}}
  then: [{one_of: [dowser_steered, dowser_finds_thief, dowser_finds_bed], seasons: 1d4}]
# The dowser was pushing it.
- {id: dowser_steered, system: dig, interest: 3, tags: [marriage], keep: [dowser, marked], effects: [wed: [dowser, marked], morale: 1]}
# The rod was right: the dwarf has been smuggling ore.
- {id: dowser_finds_thief, system: dig, tags: [scandal], keep: [dowser], cast: {culprit: {same_as: trigger.marked}}, effects: [goods: 2d6, tie: {kind: grudge, from: culprit, to: dowser}]}
# The dwarf has an unknowing habit of standing over ore.
- {id: dowser_finds_bed, system: dig, tags: [windfall], keep: [dowser, marked], effects: [resources: 4d6, name: {of: marked, as: [the Landmark, Dig-Here]}]}
