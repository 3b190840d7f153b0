# `recoil` is the penalty on a consecutive attack. A recipe gives each part and what it needs.
- {id: knife, name: knife, kind: fight, damage: 3d6, recipe: {blade: sharp 3, grip: structural 2}}
- {id: cleaver, name: cleaver, kind: fight, damage: 4d4, recipe: {blade: sharp 2 + structural 3, grip: structural 2}}
- {id: flexible_metal_club, name: flexible metal club, kind: fight, damage: 3d8, note: It goes round a guard.,
   recipe: {head: structural 4, temper: weird 4, neck: elastic 3, quench: chemical 5}}
- {id: mole_claws, name: claws, kind: fight, damage: 5d4, qualities: [natural]}
- {id: mancatcher, name: mancatcher, kind: fight, damage: 5d4, recipe: {pole: structural 3, jaws: elastic 3, catch: mechanical 1}}
- {id: deathless_sabre, name: Deathless sabre, kind: fight, damage: 4d6,
   recipe: {blade: sharp 5 + structural 4, guard: protective 3, grip: flexible 2}}
- {id: worm_harpoon, name: worm harpoon, kind: fight, damage: 3d6+10, slows: 20,
   recipe: {barb: sharp 4, shaft: structural 3, line: flexible 4}}
- {id: diesel_gauntlets, name: diesel gauntlets, kind: fight, damage: d20+20, tags: [pair],
   recipe: {fist: 2x structural 4, pistons: mechanical 5, fuel: energy 3}}
- {id: piledriver_hammer, name: piledriver hammer, kind: fight, damage: 5d4+20, recoil: 5,
   recipe: {head: heavy 7, haft: structural 4, ram: mechanical 3, charge: explosive 2}}
- {id: tide_rod, name: tide rod, kind: fight, damage: 5d6+30, costs_mind: 2,
   recipe: {rod: structural 4, tip: deep 4, winding: transmitting 4}}
- {id: moon_blade, name: moon blade, kind: fight, damage: 2d20+30, recoil: 5, qualities: [either_range],
   recipe: {blade: sharp 6, inlay: shiny 5, hilt: weird 3}}
- {id: flesh_bore, name: flesh bore, kind: fight, damage: 3d12+40, recoil: 10,
   recipe: {bit: abrasive 5, motor: mechanical 5, sinew: living 5, casing: structural 4}}
- {id: sharpened_gravity, name: sharpened gravity, kind: fight, damage: 3d20+40, recoil: 10, destructive: 1,
   qualities: [either_range], recipe: {weight: heavy 10, edge: sharp 7, sheath: containing 7}}
- {id: pistol, name: pistol, kind: blast, damage: 4d6,
   recipe: {frame: structural 3, charge: explosive 1, shot: projectile 1}}
- {id: rifle, name: rifle, kind: blast, damage: 2d8+10,
   recipe: {barrel: structural 4, stock: structural 2, charge: explosive 2, shot: projectile 2}}
- {id: flamethrower, name: flamethrower, kind: blast, damage: 5d6,
   recipe: {tank: containing 3, fuel: flammable 4, hose: transmitting 2 + flexible 2}}
- {id: grenade, name: grenade, kind: blast, damage: 4d6, qualities: [area],
   recipe: {can: structural 3, charge: explosive 2, fuse: mechanical 1}}
- {id: rapid_rifle, name: rapid rifle, kind: blast, damage: 2d20,
   recipe: {barrel: structural 4, action: mechanical 4, charge: explosive 2, shot: projectile 3}}
- {id: sniper_rifle, name: sniper rifle, kind: blast, damage: 3d8+10,
   recipe: {barrel: 3x structural 4 + containing 2, sight: transmitting 3}}
- {id: bolt_gun, name: bolt gun, kind: blast, damage: 2d8+20, recoil: 5,
   recipe: {frame: structural 4, spring: elastic 4, bolts: projectile 3}}
- {id: mercury_shard_gun, name: mercury shard gun, kind: blast, damage: 2d10+10, qualities: [festers],
   recipe: {barrel: structural 3, shards: toxic 4, chiller: temperature 3}}
- {id: rocket_launcher, name: rocket launcher, kind: blast, damage: d20+40, recoil: 10, destructive: 3,
   recipe: {tube: structural 4, warhead: explosive 5, motor: flammable 4, trigger: mechanical 2}}
- {id: anti_tank_rifle, name: anti-tank rifle, kind: blast, damage: 2d10+30, recoil: 10,
   recipe: {barrel: structural 5, shot: projectile 5, charge: explosive 5, action: mechanical 2}}
- {id: quad_bolter, name: quad bolter, kind: blast, damage: 2d20+20, recoil: 10, destructive: 3, qualities: [mounted],
   recipe: {barrel: 4x structural 4, feed: mechanical 4, bolts: projectile 4 + explosive 2}}
- {id: cannon, name: cannon, kind: blast, damage: 4d10+60, recoil: 10, destructive: 2, qualities: [mounted],
   recipe: {barrel: 3x structural 5, charge: explosive 5, ball: projectile 4 + heavy 7}}
- {id: crystalline_bomb, name: crystalline bomb, kind: blast, damage: 2d20+40, recoil: 10, destructive: 2,
   recipe: {crystal: energy 4 + structural 6, primer: explosive 3}}
- {id: blast_cannon, name: blast cannon, kind: blast, damage: 6d10+30, recoil: 10, destructive: 2,
   qualities: [mounted, area], recipe: {bell: 3x structural 5, charge: 2x explosive 5}}
- {id: fire_essence_beam, name: fire essence beam, kind: blast, damage: 5d10+50, recoil: 10, destructive: 1,
   qualities: [mounted], recipe: {essence: temperature 9 + energy 7, lens: transmitting 6, jacket: containing 7}}
