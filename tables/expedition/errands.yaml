# Why a Bore goes down. The name is that of the place where the errand ends, and `answers` is the
# kinds or tags of a hold's events that are reason enough for it.
- {id: lost_bore, name: the Last Camp, glyph: machine, aim: find the Bore that went before, test: build, guardian: wire_eater,
   answers: [bore_lost]}
- {id: knocking, name: the Knocking Door, glyph: door, aim: find out what is knocking, test: find, guardian: doorward,
   answers: [omen, wonder]}
- {id: cure, name: the White Well, glyph: spring, aim: fetch the salt that breaks fevers, test: endure, guardian: well_keeper,
   material: rimesalt, answers: [sickness], topics: [vermin, plague]}
- {id: sluice, name: the Great Sluice, glyph: river, aim: turn the rising water, test: control, guardian: weir_king,
   answers: [deed_flood, found_water], topics: [drowning]}
- {id: ember, name: the First Hearth, glyph: magma, aim: bring back a fire that needs no fuel, test: move, guardian: hearth_hound,
   material: emberglass, answers: [scarcity]}
- {id: names, name: the Wall of Names, glyph: tomb, aim: carry the names of the dead to the bottom, test: find, guardian: eraser,
   answers: [deaths]}
- {id: lode, name: the Mother Lode, glyph: hoard, aim: follow the silver to its root, test: hide, guardian: assayer,
   material: silver, answers: [windfall, founding]}
- {id: pillar, name: the King Post, glyph: ruin, aim: find out why the floors are sinking, test: build, guardian: prop_gnawer,
   answers: [disaster]}
