# What a crew picks up and a hold would not. These are laid over tables/materials.yaml for Tinker.
# Bone is there already.
- {id: skin, name: skin, kind: animal, colour: brown, worth: 1, tags: {structural: 1, organic: 1}}
- {id: muscle, name: muscle, kind: animal, colour: red, worth: 1, tags: {organic: 2, elastic: 1}}
- {id: blood, name: blood, kind: animal, colour: red, worth: 1, tags: {chemical: 2, organic: 1}}
- {id: veins, name: veins, kind: animal, colour: blue, worth: 1, tags: {transmitting: 1, organic: 2}}
- {id: bile, name: bile, kind: animal, colour: green, worth: 1, tags: {chemical: 3, organic: 2}}
- {id: viscera, name: viscera, kind: animal, colour: red, worth: 1, tags: {organic: 3}}
- {id: nerves, name: nerves, kind: animal, colour: white, worth: 2, tags: {transmitting: 3, organic: 4}}
- {id: brain, name: brain, kind: animal, colour: grey, worth: 3, tags: {organic: 5, intelligent: 5}}
- {id: heart, name: heart, kind: animal, colour: red, worth: 3, tags: {organic: 5, transmitting: 3}}
- {id: sense_organs, name: organs of sense, kind: animal, colour: white, worth: 2, tags: {sensing: 3, organic: 4}}
- {id: glands, name: glands, kind: animal, colour: yellow, worth: 2, tags: {chemical: 3, organic: 3}}
- {id: crystal_hive_sphere, name: hive crystal, kind: strange, colour: white, worth: 8,
   tags: {deep: 1, weird: 3, structural: 7, energy: 4, shiny: 2, living: 1}}
- {id: stone_urchin_rocks, name: urchin stone, kind: strange, colour: grey, worth: 4,
   tags: {heavy: 7, smooth: 3, projectile: 4, weird: 1}}
- {id: deep_sea_fragments, name: Deep Sea fragments, kind: strange, colour: blue, worth: 6, tags: {weird: 2, deep: 3, shiny: 4}}
- {id: blasting_powder, name: blasting powder, kind: stone, colour: black, worth: 2, tags: {explosive: 3, flammable: 4}}
- {id: pitch, name: pitch, kind: stone, colour: black, worth: 1, tags: {sticky: 4, flammable: 3}}
- {id: boiler_plate, name: boiler plate, kind: metal, colour: grey, worth: 3, tags: {structural: 4, containing: 3, protective: 4}}
- {id: clockwork, name: clockwork, kind: metal, colour: yellow, worth: 5, tags: {mechanical: 5, elastic: 2}}
- {id: engine_heartwork, name: living clockwork, kind: strange, colour: yellow, worth: 9, tags: {mechanical: 7, living: 4}}
- {id: worm_hide, name: worm hide, kind: animal, colour: grey, worth: 4, tags: {protective: 4, flexible: 3, organic: 3}}
- {id: chitin, name: chitin, kind: animal, colour: black, worth: 4, tags: {protective: 5, structural: 4, heavy: 3, organic: 2}}
- {id: sinew, name: sinew, kind: animal, colour: white, worth: 3, tags: {elastic: 5, organic: 3, flexible: 4}}
- {id: fang, name: ivory, kind: animal, colour: white, worth: 3, tags: {sharp: 4, structural: 3, organic: 2}}
- {id: mendmoss, name: mendmoss, kind: wood, colour: green, worth: 3, tags: {restorative: 4, organic: 2, living: 2}}
- {id: fulminate, name: fulminate, kind: stone, colour: yellow, worth: 5, tags: {explosive: 5, chemical: 4}}
- {id: nightglass, name: nightglass, kind: strange, colour: black, worth: 7, tags: {sharp: 6, weird: 4, smooth: 5}}
- {id: tidestone, name: tidestone, kind: strange, colour: blue, worth: 8, tags: {deep: 5, transmitting: 5, weird: 2}}
- {id: plumbstone, name: plumbstone, kind: strange, colour: black, worth: 8, tags: {heavy: 10, projectile: 5}}
- {id: livewire, name: livewire, kind: strange, colour: blue, worth: 6, tags: {transmitting: 5, flexible: 4, energy: 5}}
