# The shield comes off its nail, and on the back is a small device for everyone's unseen kindness, but one.
- id: shield_falls_face_down
  system: culture
  interest: 3
  once: true
  after: {any_of: [augmented], seasons: 1d4+2, chance: 1}
  when: {population: {min: 20}}
  cast:
    herald: {office: herald}
    blank: {unrelated_to: herald, trait: [harsh, proud, greedy, vain, jealous, idle], no_mark: [hero]}
  details:
    token: [a needle for someone who had darned a neighbour's socks by stealth, a candle for someone who had sat up with a frightened child,
      a spoon for someone who had pretended not to be hungry, a die for someone who had lost a game on purpose,
      a broom for someone who had cleared up another's blunder, a boot for someone who had walked slowly to keep a lame friend company]
  effects: [morale: 1]
  then: [{one_of: [blank_space_campaigned_for], seasons: 1d2}]
# The one left out does good at the top of the voice, to no effect, and gives up.
- id: blank_space_campaigned_for
  system: people
  keep: [herald, blank]
  details: {show: [gave out soup to people who had just dined, carried an elder up a stair that the elder had just come down, rang a handbell before giving alms, publicly forgave eleven blameless people, rescued the same cat three times, forced blankets on the healthy]}
  then: [{one_of: [blank_space_filled], seasons: 3d6+6}]
# Years later the space is filled, for something done with no thought of it.
- id: blank_space_filled
  system: people
  interest: 3
  keep: [herald, blank]
  cast: {neighbour: {unrelated_to: blank, married: false, prefers: [gloomy, shy, humble]}}
  details: {device: [stool, door latch, kettle, folded blanket, pair of slippers, candle end]}
  effects: [tie: {kind: friend, from: neighbour, to: blank, mutual: true}]
