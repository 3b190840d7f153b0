# Hard topics that a table may not want. `--avoid` keeps out every entry and wording marked so,
# and every wording or listed name that has one of the `words`. A `*` stands for any ending.
- id: spiders
  name: spiders and their webs
  words: [spider*, web, webs, webbed, cobweb*, spinneret*]
- id: vermin
  name: rats, swarms and crawling things
  words: [vermin, rat, rats, ratcatcher*, mouse, mice, louse, lice, woodlice, flea, fleas, maggot*,
    weevil*, beetle*, centipede*, cockroach*, locust*, leech*, scorpion*, ant, ants, grubs, swarm*]
- id: plague
  name: disease
  words: [plague*, fever*, pox, disease*, pestilen*, contagi*, infect*, epidemic*, quarantin*,
    sickness*, sickroom*]
- id: famine
  name: hunger and starvation
  words: [famine*, famish*, starv*]
- id: drowning
  name: floods and drowning
  words: [drown*, flood, floods, flooded, flooding, floodwater*]
- id: burning
  name: death by fire
  words: [burnt alive, burned alive, burnt to death, burned to death, pyre, pyres]
- id: burial_alive
  name: cave-ins and being trapped
  words: [cave-in*, caved in, buried alive, entombed, rockfall*, roof fell, roof came down]
- id: undead
  name: ghosts and the walking dead
  words: [undead, ghost*, haunted, haunting, skeletons, wight, wights, zombie*, ghoul*, wraith*,
    spectre*, revenant*, vampire*, necromanc*, walking dead]
- id: murder
  name: murder and execution
  words: [murder*, assassin*, execution*, executed, behead*, gallows, hanged, strangl*, poisoner*]
- id: madness
  name: madness and possession
  words: [mad, madness, madman, insane, insanity, lunatic*, raving]
- id: captivity
  name: hostages and prisoners
  words: [hostage*, prison*, imprison*, captive*, captivity, ransom*, slave*, enslav*, kidnap*,
    gaol*]
- id: child_peril
  name: children in danger
- id: grief
  name: mourning dwelt upon
  words: [grief, grieve*, grieving, mourn*]
- id: drink
  name: drunkenness
  words: [drunken*, drunkard*, was drunk, were drunk, got drunk, get drunk, tipsy, hangover*,
    sober*]
