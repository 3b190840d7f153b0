# Names are plural.
- id: hood
  name: deep hoods
  why:
    cold: ears were being lost to frost
    haunted: it was better not to see things out of the corner of the eye
    wet: the drips always found the back of the neck
- id: cap
  name: padded skullcaps
  why:
    any: the first tunnels were cut a little too low
- id: flaps
  name: caps with ear flaps
  why:
    cold: the frost took ears first
    windy: nothing stayed on that was not tied on
    high: the wind on the tops made the ears ache
- id: brim
  name: broad-brimmed hats
  why:
    hot: the sun was hard on folk bred underground
    dry: there was no other shade for miles
    fertile: so much of the work was out of doors
- id: helm
  name: round mining helms
  why:
    volcanic: small stones fell out of a clear sky
    iron: iron was easier to replace than heads
    any: nobody trusted the roof yet
- id: candle
  name: candle-caps
  why:
    any: both hands were wanted for the pick
    haunted: nobody cared to be without a light
- id: headcloth
  name: wound headcloths
  why:
    hot: a wet cloth kept the wits from boiling
    dry: the loose end could be drawn across the face in a dust storm
- id: stocking
  name: long stocking caps
  why:
    cold: the tail did for a scarf
    any: the only knitter knew only socks
- id: beret
  name: flat bonnets
  why:
    temperate: there was little to keep off but drizzle
    low: a load could be carried on top of one
- id: storm
  name: tarred storm hats
  why:
    coastal: the rain came in sideways off the sea
    wet: the water had to be sent somewhere other than the collar
- id: cone
  name: conical rush hats
  why:
    reed: a child could plait one in an afternoon
    marsh: they shed rain and would float if dropped
- id: kerchief
  name: knotted kerchiefs
  why:
    volcanic: ash got into the hair
    hot: sweat had to be kept out of the eyes
    barren: a hat was thought an extravagance
- id: bare
  name: no hats
- id: steeple
  name: steeple hats
- id: horned
  name: horned helms
- id: wreath
  name: wreaths
