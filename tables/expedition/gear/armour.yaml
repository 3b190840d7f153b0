- {id: armored_robe, name: armoured robe, kind: armour, armour: 5, needs: {endure: 25}, bonus: {hide: -5},
   recipe: {cloth: 2x flexible 3, scales: protective 3}}
- {id: armored_cloak, name: armoured cloak, kind: armour, armour: 5, needs: {endure: 20},
   recipe: {cloth: 3x flexible 2, plate: 2x structural 3 + protective 1, stitching: sticky 2}}
- {id: soldiers_suit, name: soldier's suit, kind: armour, armour: 10, needs: {endure: 35},
   recipe: {plate: 4x structural 3 + protective 2, lining: flexible 2, straps: elastic 1, rivets: sticky 2}}
- {id: havels_set, name: Havel's Set, kind: armour, armour: 25, needs: {endure: 55}, bonus: {move: -10},
   recipe: {slab: 4x structural 3 + heavy 3 + protective 4, lining: 2x flexible 2, straps: 2x elastic 1, rivets: sticky 2}}
- {id: hydraulic_bodysuit, name: hydraulic bodysuit, kind: armour, armour: 15, needs: {endure: 40}, bonus: {fight: 10},
   recipe: {plate: 2x protective 4, rams: mechanical 4, piping: transmitting 3}}
- {id: worm_suit, name: worm suit, kind: armour, armour: 20, needs: {endure: 45}, bonus: {recover: 10},
   recipe: {hide: protective 4 + organic 3, lining: restorative 3, seams: sticky 3}}
- {id: insectoid_exoskeleton, name: insectoid exoskeleton, kind: armour, armour: 30, needs: {endure: 50},
   recipe: {shell: 3x protective 5 + organic 2, joints: elastic 3}}
- {id: holy_engine_armor, name: holy engine armour, kind: armour, armour: 40, needs: {endure: 60}, qualities: [active],
   recipe: {plate: 3x protective 6, engine: mechanical 6 + living 5, reliquary: deep 5}}
- {id: electric_head, name: Electric Head, kind: armour, armour: 50, needs: {endure: 30, control: 60},
   bonus: {move: 20, cover: 10, hide: -60}, note: A hardsuit.,
   recipe: {hull: 4x structural 6, works: mechanical 6, dynamo: energy 6, eyes: sensing 4}}
