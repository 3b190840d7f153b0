# `leans` is where a rolled character's points go, most first.
- id: tunnel_dweller
  name: Tunnel Dweller
  bonus: {endure: 5, dodge: 5}
  gear: [pistol]
  leans: [endure, dodge, move]
  crafts: [miner, porter, farmer, ropemaker]
  looks: ["Stooped from low roofs, with lichen stains to the elbow.", "Pale and wiry, in a coat made of three other coats.", "Has a lamp-strap dent across the brow that never fills in."]
  origins: [Grew up in a worked-out bore tunnel with forty relations and one stove., Farmed lichen until the ceiling was repossessed., Is the last of a settlement that is now a sump.]
- id: ascetic
  name: Dau-de-Daleth Ascetic
  bonus: {transcend: 10}
  gear: [eye_disk, priests_beadchain]
  leans: [transcend, build, find]
  tags: [diver]
  looks: ["Shaven and barefoot, with a tally of dives inked on one forearm.", "Very thin, in a robe bleached by something other than light.", "Has one pupil a good deal wider than the other."]
  origins: [Was left at a retreat as a baby and first dived at nine., Is the only one living from a class of thirty novices., Was sent away from Dau-de-Daleth for coming back from a dive with a joke.]
- id: engineer
  name: Engineer
  bonus: {build: 10}
  gear: [cleaver]
  leans: [build, control, endure]
  crafts: [smith, mason, tinker, carpenter, lampwright, jeweller, cooper, healer]
  looks: ["Has no eyebrows, and no expectation of any.", "Broad and oil-black, with a pencil behind each ear.", "Wears an apron so patched with tin that it stands up by itself."]
  origins: [Was voted out of a Shamur commune after a boiler learned to beg., Served nine years in the pump halls of Shamur without a wet floor., Took a city clock apart as a child and was apprenticed as a punishment.]
- id: thoughtful_corpse
  name: Thoughtful Corpse
  bonus: {recover: 10}
  gear: [knife]
  leans: [recover, endure, dodge]
  names: corpse
  topics: [undead]
  looks: ["Grey, tidy and smelling strongly of cloves.", "Stitched at the neck and wrists in a cheerful yellow thread.", "Has two left hands, and is handy with both."]
  origins: ["Turned a mill in Roa for six years, and one day asked what it was for.", Woke on a slab in Roa knowing the words of a song that nobody else has heard., Was sold as a doorstop and gave notice.]
- id: former_soldier
  name: Former Soldier
  bonus: {blast: 5, fight: 5}
  gear: [rifle]
  leans: [blast, cover, endure]
  crafts: [hunter, soldier]
  looks: ["Wears a greatcoat with darker patches where the badges were.", "Square and grizzled, and deaf on the rifle side.", "Has beautiful boots and nothing else worth stealing."]
  origins: [Fought four years for a cavern that turned out to be on the wrong map., Enlisted for the dinners and outlived three regiments., Held a bridge for two days after the war had ended.]
- id: mole_monk
  name: Mole Monk
  bonus: {fight: 5, transcend: 5}
  gear: [eye_disk, mole_claws]
  leans: [transcend, dodge, move]
  tags: [diver]
  names: mole
  looks: ["A barrel of black velvet, with prayers filed into each claw.", "Silver at the muzzle, and too wide for most doors.", "Wears a sash, and spectacles that are purely a courtesy."]
  origins: [Left the warrens for a reason that is not discussed with the eyed., Has wrestled something on every level of the Sea down to the fourth., Was sent out by an abbot to learn what humans are for.]
- id: zebol_manhunter
  name: Zebol Manhunter
  bonus: {find: 10}
  gear: [mancatcher]
  leans: [find, move, dodge]
  looks: ["Buttoned to the chin, with a warrant case chained to one wrist.", "Long-legged and unblinking, in the grey of the Lawkeepers.", "Has a face that makes people remember small debts."]
  origins: [Has followed one forger through five cities., Brought in sixty fugitives and has begun to wonder about the ninth., Carries a warrant for someone last seen going downward.]
- id: worm_driver
  name: Worm Driver
  bonus: {control: 10}
  gear: [pistol]
  leans: [control, move, endure]
  crafts: [herder]
  looks: ["Bow-legged, and hung with so many charms as to be audible.", "Has rein scars across both palms and a worm's tooth in one ear.", "Small and leathery, under an enormous hat."]
  origins: [Drove the same worm for twenty years and buried it by hand., Was the holy person of a village that bought a pump., Comes of eleven generations of drivers and is the first to touch a lever.]
- id: engineheart
  name: Engineheart
  bonus: {endure: 10}
  gear: [pistol]
  leans: [endure, build, cover]
  mindless: true
  names: engine
  looks: ["Brass, with the head of a heron and the hands of a pianist.", "Built like a stove, and painted with roses by a former owner.", "A walnut-and-copper figure that ticks faster when interested."]
  origins: [Was meant to be a machine for folding sheets., "Woke on an apprentice's bench in Shamur, and corrected the drawings.", Told fortunes in a fairground until too many came true.]
- id: quiet_man
  name: Quiet Man
  woman: Hushed Lady
  bonus: {hide: 10}
  gear: [knife]
  leans: [hide, dodge, move]
  looks: ["Of middle height and no particular colouring, by long practice.", "Soft-shoed, with very clean cuffs.", "Looks like somebody's cousin, and has been."]
  origins: [Did small favours for a Lawkeeper of Zebol who is now dead., Left Zebol on an errand and has not said that it is over., Smuggled salt into Zebol and people out of it.]
- id: roa_deathless
  name: Roa Deathless
  bonus: {fight: 10}
  gear: [deathless_sabre]
  leans: [fight, dodge, move]
  looks: ["Masked in white enamel, and gloved even at table.", "Wrapped to the eyes, which do not match.", "Moves like a dancer, and creaks."]
  origins: [Was discharged by the army of Roa when the surgeons ran out of places to sew., Fell at the same gate in three separate wars., Bought a discharge with eleven years of back pay.]
- id: civilian
  name: Civilian
  free_bonus: 10
  one_of: [knife, pistol]
  looks: ["Wears brand-new expedition clothes with the creases still in.", "Plump and interested, with an umbrella.", "Has ink on one cuff and a borrowed helmet."]
  origins: [Kept a hat shop until a week last Tuesday., Taught geography and was asked one question too many., "Inherited a little money and a map, and has spent the money."]
