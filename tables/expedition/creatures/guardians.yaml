# Each stands at the end of one errand, and is met nowhere else.
- {id: wire_eater, name: wire eater, skill: 40, abilities: {fight: 62}, body: 170, armour: 5, attack: coils, damage: 5d6, yields: livewire, note: "Swallows a comms line from the bottom up, and repeats what was on it."}
- {id: doorward, name: doorward, skill: 40, abilities: {fight: 62}, body: 160, armour: 8, attack: bar, damage: 5d6, note: Was told to let nobody through. The reason has worn off its tablet.}
- {id: well_keeper, topics: [vermin], name: pale leech, plural: pale leeches, skill: 40, abilities: {fight: 62}, body: 200, attack: mouth, damage: 5d6, note: Has lain so long in the cure that it can hardly be hurt.}
- {id: weir_king, name: weir pike, plural: weir pike, skill: 45, abilities: {fight: 65}, body: 170, armour: 4, attack: jaws, damage: 5d6, yields: fang, note: Came through the grating as a fingerling and has been too big to leave for centuries.}
- {id: hearth_hound, name: hearth hound, skill: 45, abilities: {fight: 65}, body: 160, armour: 5, attack: jaws, damage: 5d6, note: Has had the best place by the fire since there was one.}
- {id: eraser, name: smoother, skill: 35, abilities: {fight: 62}, body: 170, armour: 7, attack: tongue, damage: 5d6, note: A snail as big as a chapel that lives on inscriptions.}
- {id: assayer, name: assayer, skill: 40, abilities: {fight: 62}, body: 165, armour: 7, attack: tongs, damage: 5d6, yields: platinum, note: "Weighs whatever comes near, and discards the dross."}
- {id: prop_gnawer, name: prop gnawer, number: "3", skill: 35, abilities: {fight: 55}, body: 55, armour: 4, attack: teeth, damage: 4d6+2, yields: fang, note: A beaver of the deep rock. It fells pillars and has never asked what they hold up.}
