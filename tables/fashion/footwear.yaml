# Names are plural.
- id: boots
  name: hobnailed boots
  why:
    any: a wet stair forgives nothing
    high: every path went up or down
- id: waders
  name: thigh boots
  why:
    wet: there was usually water on the floor
    coastal: the tide came further in than anyone had been told
- id: fur
  name: fur boots
  why:
    cold: the first frost had nearly cost some toes
- id: clogs
  name: wooden clogs
  why:
    wooded: wood was cheaper than leather
    volcanic: the ground burned through leather
    low: mud could be knocked off them
- id: sandals
  name: rope sandals
  why:
    hot: boots had to be poured out at the end of a shift
    dry: sand ran out of them as fast as it ran in
- id: pattens
  name: stilted pattens
  why:
    marsh: any other shoe sank
    wet: they kept the feet two inches above the puddles
- id: wraps
  name: cross-gartered leg wraps
  why:
    barren: they kept the grit out of the boots
    wooded: the undergrowth was full of ticks
    any: the boots had worn out on the road
- id: capped
  name: iron-capped boots
  why:
    iron: hammers were always being dropped
    any: a dwarf has only ten toes
- id: spikes
  name: spiked overshoes
  why:
    glacier: there was no level ground that was not also ice
    cold+high: the way to the gate was icy all winter
- id: curled
  name: curl-toed slippers
- id: bare
  name: no shoes
