# These strike only in the Deep Sea.
- {id: eye_disk, name: Eye Disk, kind: sea, damage: 3d6, bonus: {transcend: 5}, qualities: [opens_sea, reveals],
   recipe: {pupil: deep 3, iris: sensing 4, rim: structural 2}}
- {id: priests_beadchain, name: priest's beadchain, kind: sea, damage: 5d4,
   recipe: {beads: deep 1, cord: flexible 3}}
- {id: mantra_of_lesser_truths, name: Mantra of Lesser Truths, kind: sea, damage: 2d20, qualities: [mantra, freezes]}
- {id: relic_of_the_sea, name: Relic of the Sea, kind: sea, damage: 3d10+20, bonus: {transcend: 10}, qualities: [granted]}
- {id: mantra_of_greater_truths, name: Mantra of Greater Truths, kind: sea, damage: 4d20, qualities: [mantra, controls]}
- {id: relic_of_the_abyss, name: Relic of the Abyss, kind: sea, damage: 5d10+40, bonus: {transcend: 15}, qualities: [granted]}
- {id: microwave_amp, name: microwave amp, kind: sea, damage: 4d8,
   recipe: {aerial: deep 4, coil: weird 5, interface: mechanical 7}}
