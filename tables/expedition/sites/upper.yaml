# One of the crew makes the `test`. A success wins the `material`, `gear` or `fuel`; a failure brings
# the `harm` or `dread`, or `strikes` a level of the Bore. Each has `sight`, `pass` and `fail` wordings.
- {id: lost_property, name: the Lost Property, band: 1, glyph: hoard, haunt: built, test: find, material: clockwork, harm: 2d6}
- {id: worm_road, name: the Worm Road, band: 1, glyph: cavern, haunt: dry, test: control, fuel: 10, strikes: guns}
- {id: salt_organ, name: the Salt Organ, band: 1, glyph: crystal, haunt: dry, test: hide, material: quartz, harm: 3d6}
- {id: tar_lake, name: the Tar Lake, band: 1, glyph: pool, haunt: wet, test: move, fuel: 15, harm: 2d6, dark: 10}
- {id: old_front, name: the Old Front, band: 1, glyph: ruin, haunt: built, test: find, gear: bolt_gun, harm: 8d10}
- {id: orchard, name: the Pale Orchard, band: 1, glyph: mushroom, haunt: grown, test: endure, material: mendmoss, dread: 2d6}
- {id: rain_room, name: the Rain Room, band: 1, glyph: spring, haunt: wet, test: build, material: lodestone, strikes: quarters}
- {id: toll_bridge, name: the Toll Bridge, band: 1, glyph: chasm, haunt: dry, test: control, material: steel, strikes: cargo}
- {id: firedamp, name: the Whispering Seam, band: 1, glyph: gas, haunt: hot, test: hide, fuel: 15, strikes: tanks, dark: 20}
- {id: rib_hall, name: the Ribs, band: 1, glyph: bones, haunt: dry, test: move, gear: worm_harpoon, harm: 4d6}
- {id: ladder_shaft, name: the Thousand Ladders, band: 1, glyph: chasm, haunt: built, test: move, material: steel, harm: 9d10}
- {id: root_cellar, name: the Hanging Wood, band: 1, glyph: forest, haunt: grown, test: fight, material: giantroot, strikes: drill}
- {id: blind_ford, name: the Blind Ford, band: 1, glyph: river, haunt: wet, test: find, material: pearl, strikes: cargo, dark: 10}
- {id: lichen_town, name: Dampside, band: 1, glyph: nest, test: endure, tribe: the Scrapers, material: mendmoss,
   note: Lichen farmers who judge a stranger by appetite.}
- {id: mole_gate, name: the Velvet Gate, band: 1, glyph: door, test: fight, tribe: the Gate Moles, material: fang,
   note: A warren of Moles who will not talk to anyone they have not wrestled.}
- {id: line_tappers, name: the Exchange, band: 1, glyph: machine, test: build, tribe: the Listeners, material: livewire,
   note: "They tap the lines of passing Bores, and hold the messages sacred."}
