# In high country the bridge to the barn falls, and the hold starves in sight of its food.
- id: bridge_to_the_barn_falls
  system: life
  interest: 3
  arises: chance
  weight: 5
  once: true
  tags: [scarcity]
  topics: [famine]
  when: {land: [high], not_land: [dry], year: {min: 11}, population: {min: 25}}
  cast: {climber: {named: false, prefers: [ropemaker, herder, hunter, bold]}}
  numbers: {paces: 2d10+30}
  details: {store: [barley, oatmeal, dried peas, rye, dried beans, buckwheat]}
  effects: [gain: {food: -12}, morale: -1]
  then: [{one_of: [climber_feeds_the_hold_by_string, proper_bridge_ordered], seasons: 1, decided: true}]
# The climber gets across and cannot get back, and sends the food over a little at a time.
- id: climber_feeds_the_hold_by_string
  system: life
  interest: 4
  weight: 13
  favoured_by: [bold, harsh, hot_tempered, glory]
  tags: [deed_famine]
  topics: [famine]
  keep: [climber, store]
  details: {vessel: [a sock, a mitten, a kettle, a nightcap, a boot, a tea caddy]}
  effects: [gain: {food: 14}, morale: 1, name: {of: climber, as: [the Larder, Over-the-Way]}]
# The Overseer will risk no life on the cliff, and has hungry masons build an arch.
- id: proper_bridge_ordered
  system: life
  interest: 3
  favoured_by: [cautious, patient, proud, masterwork]
  tags: [blame, scarcity]
  topics: [famine]
  keep: [climber, store, paces]
  cast: {overseer: {office: overseer}}
  effects: [morale: -1, tie: {kind: grudge, from: climber, to: overseer}]
  then: [{one_of: [proper_bridge_opened, fall_to_want], seasons: 2}]
# It is finished too late for some. The climber then tries the cliff, to know.
- id: proper_bridge_opened
  system: life
  interest: 3
  weight: 14
  tags: [deed_famine]
  topics: [famine, grief]
  keep: [climber, store]
  effects: [deaths: 1d3+2, gain: {food: 12}]
