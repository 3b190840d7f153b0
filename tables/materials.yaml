# What things are made of. Worth runs from 1 to 10; the tags are those that Tinker recipes ask for.
- {id: granite, name: granite, kind: stone, colour: grey, worth: 1,
   tags: {structural: 4, heavy: 6, protective: 3}}
- {id: basalt, name: basalt, kind: stone, colour: black, worth: 1,
   tags: {structural: 4, heavy: 6, projectile: 2}}
- {id: limestone, name: limestone, kind: stone, colour: white, worth: 1,
   tags: {structural: 3, chemical: 1}}
- {id: sandstone, name: sandstone, kind: stone, colour: yellow, worth: 1,
   tags: {structural: 2, abrasive: 3}}
- {id: slate, name: slate, kind: stone, colour: grey, worth: 1,
   tags: {structural: 2, smooth: 2, sharp: 1}}
- {id: chalk, name: chalk, kind: stone, colour: white, worth: 1,
   tags: {marking: 3, heavy: 4, chemical: 1}}
- {id: obsidian, name: obsidian, kind: stone, colour: black, worth: 3,
   tags: {sharp: 5, shiny: 3, smooth: 4}}
- {id: clay, name: clay, kind: stone, colour: red, worth: 1,
   tags: {containing: 2, flexible: 2, sticky: 1}}
- {id: peat, name: peat, kind: stone, colour: brown, worth: 1,
   tags: {flammable: 2, energy: 1, organic: 1}}
- {id: salt, name: salt, kind: stone, colour: white, worth: 2,
   tags: {chemical: 2, restorative: 1, abrasive: 1}}
- {id: coal, name: coal, kind: stone, colour: black, worth: 2,
   tags: {flammable: 4, energy: 3, marking: 2}}
- {id: sulphur, name: sulphur, kind: stone, colour: yellow, worth: 2,
   tags: {flammable: 4, explosive: 3, chemical: 3, toxic: 2}}
- {id: marble, name: marble, kind: stone, colour: white, worth: 4,
   tags: {structural: 3, smooth: 4, precious: 2}}
- {id: alabaster, name: alabaster, kind: stone, colour: white, worth: 4,
   tags: {smooth: 3, containing: 2, precious: 2}}
- {id: flint, name: flint, kind: stone, colour: grey, worth: 1,
   tags: {sharp: 4, projectile: 3, energy: 1}}
- {id: lodestone, name: lodestone, kind: stone, colour: black, worth: 4,
   tags: {sensing: 4, sticky: 2, weird: 1}}
- {id: oak, name: oak, kind: wood, colour: brown, worth: 2,
   tags: {structural: 3, flammable: 2, organic: 1}}
- {id: pine, name: pine, kind: wood, colour: yellow, worth: 1,
   tags: {structural: 2, flammable: 3, sticky: 1, organic: 1}}
- {id: reed, name: reed, kind: wood, colour: green, worth: 1,
   tags: {flexible: 3, transmitting: 1, heavy: 2, organic: 1}}
- {id: wool, name: wool, kind: cloth, colour: white, worth: 2,
   tags: {protective: 1, flexible: 4, elastic: 2, organic: 1}}
- {id: linen, name: linen, kind: cloth, colour: white, worth: 2,
   tags: {flexible: 4, restorative: 1, flammable: 2, organic: 1}}
- {id: silk, name: silk, kind: cloth, colour: white, worth: 6,
   tags: {flexible: 5, smooth: 4, heavy: 2, precious: 3}}
- {id: fur, name: fur, kind: animal, limp: true, colour: brown, worth: 3,
   tags: {protective: 2, temperature: 6, organic: 2}}
- {id: leather, name: leather, kind: animal, colour: brown, worth: 2,
   tags: {protective: 2, flexible: 3, containing: 2, organic: 1}}
- {id: bone, name: bone, kind: animal, colour: white, worth: 1,
   tags: {structural: 2, organic: 2}}
- {id: horn, name: horn, kind: animal, colour: brown, worth: 2,
   tags: {structural: 2, elastic: 3, containing: 1, organic: 2}}
- {id: shell, name: shell, kind: animal, colour: white, worth: 2,
   tags: {protective: 2, shiny: 2, sharp: 1, organic: 1}}
- {id: copper, name: copper, kind: metal, colour: red, worth: 3,
   tags: {transmitting: 4, flexible: 3, shiny: 2, structural: 2}}
- {id: tin, name: tin, kind: metal, colour: grey, worth: 3,
   tags: {containing: 3, flexible: 3, sticky: 2}}
- {id: iron, name: iron, kind: metal, colour: grey, worth: 3,
   tags: {structural: 4, protective: 4, sharp: 3, heavy: 6}}
- {id: lead, name: lead, kind: metal, colour: grey, worth: 2,
   tags: {heavy: 8, containing: 4, projectile: 4, toxic: 2}}
- {id: zinc, name: zinc, kind: metal, colour: grey, worth: 2,
   tags: {chemical: 3, energy: 2, protective: 1}}
- {id: bronze, name: bronze, kind: metal, colour: brown, worth: 4,
   tags: {structural: 4, protective: 3, mechanical: 2, smooth: 3}}
- {id: brass, name: brass, kind: metal, colour: yellow, worth: 4,
   tags: {mechanical: 4, shiny: 3, smooth: 3}}
- {id: steel, name: steel, kind: metal, colour: grey, worth: 5,
   tags: {structural: 5, sharp: 5, protective: 5, elastic: 3}}
- {id: silver, name: silver, kind: metal, colour: white, worth: 6,
   tags: {precious: 4, shiny: 4, transmitting: 5, restorative: 1}}
- {id: gold, name: gold, kind: metal, colour: yellow, worth: 8,
   tags: {precious: 5, shiny: 4, heavy: 8, flexible: 4}}
- {id: platinum, name: platinum, kind: metal, colour: white, worth: 9,
   tags: {precious: 5, heavy: 9, chemical: 4, containing: 5}}
- {id: electrum, name: electrum, kind: metal, colour: yellow, worth: 7,
   tags: {precious: 4, shiny: 4, transmitting: 4}}
- {id: cobalt, name: cobalt, kind: metal, colour: blue, worth: 4,
   tags: {marking: 4, toxic: 2, structural: 3}}
- {id: quicksilver, name: quicksilver, kind: metal, limp: true, colour: white, worth: 5,
   tags: {toxic: 4, chemical: 4, smooth: 5, sensing: 3, heavy: 8}}
- {id: quartz, name: quartz, kind: gem, colour: white, worth: 3,
   tags: {shiny: 3, transmitting: 3, abrasive: 3}}
- {id: garnet, name: garnet, kind: gem, colour: red, worth: 5,
   tags: {abrasive: 4, precious: 2, shiny: 2}}
- {id: amethyst, name: amethyst, kind: gem, colour: purple, worth: 5,
   tags: {precious: 3, shiny: 3}}
- {id: jet, name: jet, kind: gem, colour: black, worth: 4,
   tags: {smooth: 3, flammable: 2, heavy: 3, precious: 2}}
- {id: jade, name: jade, kind: gem, colour: green, worth: 6,
   tags: {structural: 4, smooth: 4, precious: 3}}
- {id: amber, name: amber, kind: gem, colour: orange, worth: 5,
   tags: {containing: 3, energy: 1, organic: 2, precious: 3}}
- {id: opal, name: opal, kind: gem, colour: white, worth: 7,
   tags: {shiny: 5, precious: 4, weird: 1}}
- {id: ruby, name: ruby, kind: gem, colour: red, worth: 9,
   tags: {precious: 5, shiny: 4, transmitting: 4}}
- {id: sapphire, name: sapphire, kind: gem, colour: blue, worth: 9,
   tags: {precious: 5, shiny: 4, smooth: 5}}
- {id: emerald, name: emerald, kind: gem, colour: green, worth: 9,
   tags: {precious: 5, shiny: 4, sensing: 1}}
- {id: diamond, name: diamond, kind: gem, colour: white, worth: 10,
   tags: {precious: 5, abrasive: 5, sharp: 5, shiny: 5}}
- {id: topaz, name: topaz, kind: gem, colour: yellow, worth: 6,
   tags: {precious: 3, shiny: 3, abrasive: 4}}
- {id: moonstone, name: moonstone, kind: gem, colour: white, worth: 5,
   tags: {shiny: 3, precious: 2, sensing: 2}}
- {id: malachite, name: malachite, kind: gem, colour: green, worth: 4,
   tags: {marking: 3, toxic: 1, precious: 2}}
- {id: lapis, name: lapis, kind: gem, colour: blue, worth: 6,
   tags: {marking: 5, precious: 3}}
- {id: pearl, name: pearl, kind: gem, colour: white, worth: 7,
   tags: {precious: 4, smooth: 4, shiny: 3, organic: 2}}
- {id: starmetal, name: starmetal, kind: strange, colour: blue, worth: 10,
   tags: {structural: 8, sharp: 7, protective: 7, heavy: 3, weird: 3}}
- {id: emberglass, name: emberglass, kind: strange, colour: orange, worth: 8,
   tags: {temperature: 9, energy: 7, shiny: 6, explosive: 5}}
- {id: hushstone, name: hushstone, kind: strange, colour: grey, worth: 7,
   tags: {containing: 8, protective: 5, deep: 3, weird: 4}}
- {id: rimesalt, name: rimesalt, kind: strange, colour: white, worth: 7,
   tags: {temperature: 1, restorative: 6, chemical: 6}}
- {id: pulse_ore, name: pulse ore, kind: strange, colour: red, worth: 8,
   tags: {living: 6, mechanical: 6, elastic: 6, deep: 4, weird: 6}}
- {id: echo_crystal, name: echo crystal, kind: strange, colour: purple, worth: 9,
   tags: {intelligent: 3, sensing: 7, transmitting: 8, deep: 6}}
- {id: giantroot, name: giantroot, kind: strange, colour: black, worth: 7,
   tags: {size: 8, living: 5, sticky: 6, structural: 6, organic: 6}}
