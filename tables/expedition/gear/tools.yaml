- {id: exploding_ammunition, name: box of exploding ammunition, kind: tool, note: Rifle rounds that set light to what they hit.,
   recipe: {case: structural 3, charge: explosive 3, bullet: projectile 3}}
- {id: booby_trap, name: booby trap, kind: tool, note: A grenade that waits for its customer.,
   recipe: {can: structural 3, charge: explosive 2, fuse: mechanical 1, trip: sensing 1, wire: transmitting 1}}
- {id: rifle_scope, name: rifle scope, kind: tool, bonus: {blast: 5},
   recipe: {tube: structural 3, screws: mechanical 3, glass: transmitting 2}}
- {id: rifle_bipod, name: rifle bipod, kind: tool, note: "+10 Blast to a rifle fired lying down.",
   recipe: {legs: structural 3, clamp: sticky 2}}
- {id: rifle_tripod, name: rifle tripod, kind: tool, note: "+10 Blast to a rifle, after a turn to set it up.",
   recipe: {legs: structural 3, clamp: sticky 2}}
- {id: corpse_key, name: Corpse Key, kind: tool, note: "Wind it in a corpse, and the corpse takes orders.",
   recipe: {shank: structural 3, spring: mechanical 2, ward: deep 1, barrel: containing 3}}
- {id: razor_finger, name: razorblade finger, kind: tool, note: A working finger with an edge.,
   recipe: {razor: structural 3 + sharp 4, knuckle: structural 3, hinge: mechanical 1}}
- {id: advanced_razor_finger, name: advanced razorblade finger, kind: tool, note: It can feel. Elastic 3 would give it skin.,
   recipe: {razor: structural 3 + sharp 4, knuckle: structural 3, hinge: mechanical 1, quick: weird 1, tip: sensing 2}}
- {id: pogo_stick, name: pogo stick, kind: tool, note: Mind the roof., recipe: {pole: structural 3, spring: elastic 4}}
- {id: zoom_eye, name: zoom eye, kind: tool, bonus: {find: 10}, recipe: {lens: organic 6 or mechanical 5}}
- {id: flash_guard, name: flash guard, kind: tool, note: An eyelid quicker than a flash.,
   recipe: {trigger: sensing 2, pane: transmitting 3, rim: structural 2}}
- {id: trauma_kit, name: trauma kit, kind: tool, heals: 10, recipe: {salve: restorative 2, dressing: organic 2}}
- {id: synthetic_trauma_kit, name: synthetic trauma kit, kind: tool, heals: 10, recipe: {salve: restorative 2, spares: mechanical 2}}
- {id: diving_bell, name: diving bell, kind: tool, note: For going under ordinary water.,
   recipe: {bell: structural 3, bench: structural 2, hose: transmitting 2, caulk: sticky 2}}
- {id: spiked_limb, name: spiked limb, kind: tool, note: A new arm or leg with a point to it.,
   recipe: {flesh: 2x organic 4, spike: sharp 2 + structural 3}}
- {id: flashlight, name: flashlight, kind: tool, note: Light without a flame.,
   recipe: {cell: energy 1, mirror: shiny 2, case: structural 2}}
- {id: rock_sight_lens, name: Rock Sight Lens, kind: tool, bonus: {find: 10}, note: It sees through rock.,
   recipe: {works: mechanical 5, lens: deep 2 + sensing 2, barrel: structural 3}}
