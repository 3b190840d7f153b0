# The six levels, from the drill up. `stores` is what the workroom starts with.
- {id: drill, level: 1, name: drill engine, facilities: [main drill engine, exhaust]}
- {id: tanks, level: 2, name: fuel deck, facilities: [fuel tanks]}
- {id: cargo, level: 3, name: cargo deck,
   facilities: [cargo hold, hangar and crawler, airlock, generator, air scrubber, brig, main elevator],
   stores: [boiler_plate, iron, oak, leather, linen, copper, brass, pitch, blasting_powder, flint]}
- {id: quarters, level: 4, name: living deck, gear: [trauma_kit],
   facilities: [sick bay, crew quarters, common room, sanctuary, workroom, archive, comms arm, four leg engines]}
- {id: guns, level: 5, name: gun deck, facilities: [cannons, sensor arrays], gear: [cannon]}
- {id: bridge, level: 6, name: bridge, facilities: [controls, automap]}
