# What the hold does about each monstrosity in discoveries/monstrosities.yaml.

# The Overseer has the jewels cut out of the sleeping wyrm.
- {id: wyrm_cut_open, system: dig, tags: [blame, monstrosity_roused], favoured_by: [greedy, bold, wealth], keep: [foe, place], effects: [goods: 4d6, attack: {at: place, assault: true}]}
# Left alone, the wyrm goes, and its cast skin is worth a fortune.
- {id: wyrm_sheds, system: dig, interest: 3, tags: [windfall, monstrosity_settled], favoured_by: [cautious, patient], keep: [foe, place], effects: [goods: 5d6]}

# The hold builds pillars to take the weight for one day.
- id: roofbearer_rested
  system: dig
  interest: 4
  weight: 14
  tags: [wonder, sung, deed_monster, monstrosity_settled]
  favoured_by: [kind, generous, honest]
  keep: [foe, place]
  effects: [resources: -4d6, morale: 2, gain: {peril: -1}, name: {of: place, as: [the Hall of the Day Off, the Forty Pillars]}]
# Refused its rest, the giant comes to ask in person.
- {id: roofbearer_refused, system: dig, interest: 3, tags: [blame, monstrosity_roused], favoured_by: [harsh, cautious, idle], keep: [foe, place], effects: [attack: {at: place, assault: true}]}

# A runner with the last lamp leads the moth out of the gate.
- id: moth_led_out
  system: dig
  interest: 4
  tags: [heroic, triumph, deed_monster, monstrosity_settled]
  keep: [foe, place]
  cast: {hero: {prefers: [lampwright, bold, glory]}}
  effects: [morale: 2, mark: {name: hero, on: hero}, name: {of: hero, as: [the Wick, Lastlamp, the Candle]}]
# The hold builds a bonfire to bring the moth within reach.
- {id: moth_baited, system: dig, tags: [monstrosity_roused], keep: [foe, place], effects: [resources: -2d4, attack: {at: place, assault: true}]}

# Someone who knows what it is goes in to the voice anyway.
- id: maw_answered
  system: dig
  interest: 3
  tags: [monstrosity_roused]
  topics: [grief]
  keep: [foe, place]
  cast: {victim: {prefers: [gloomy, loyal, dreamy]}}
  effects: [die: victim, morale: -1, attack: {at: place, assault: true}]
# The maw overdoes the affection, is seen through, and starves.
- id: maw_caught_out
  system: dig
  interest: 3
  tags: [deed_monster, monstrosity_settled]
  keep: [foe, place]
  cast: {doubter: {prefers: [honest, harsh, stubborn]}}
  effects: [slay: foe, morale: 1, name: {of: doubter, as: [the Undeceived, the Unflattered]}]

# One dwarf leaves, to make the number right.
- id: crab_paid
  system: dig
  interest: 3
  tags: [deed_sacrifice, monstrosity_settled]
  favoured_by: [cautious, harsh]
  keep: [foe, place]
  cast: {spare: {married: false, prefers: [humble, shy, travel]}}
  effects: [name: {of: spare, as: [the Remainder, the One Over]}, leave: spare, morale: -1]
# The Overseer demands a recount, and the hold keeps moving about.
- {id: crab_outcounted, system: dig, interest: 3, tags: [triumph, deed_monster, monstrosity_settled], favoured_by: [sly, merry, curious], keep: [foe, place], effects: [morale: 2]}
# The hold will spare nobody, so the crab comes to subtract.
- {id: crab_refused, system: dig, tags: [monstrosity_roused], favoured_by: [loyal, proud, bold, stubborn], keep: [foe, place], effects: [morale: 1, attack: {at: place, assault: true}]}

# The egg is stolen.
- {id: hen_robbed, system: dig, tags: [blame, monstrosity_roused], favoured_by: [greedy, sly, wealth], keep: [foe, place], effects: [goods: 3d6, attack: {at: place, assault: true}]}
# The hold burns its own fuel to warm the egg, and is left the shell.
- {id: hen_hatches, system: dig, interest: 3, tags: [wonder, monstrosity_settled], favoured_by: [kind, curious, generous], keep: [foe, place], effects: [resources: -3d6, gain: {goods: 2}, material: emberglass]}

# A mason cannot leave an uneven step alone.
- {id: serpent_mended, system: dig, tags: [monstrosity_roused], keep: [foe, place], cast: {mason: {prefers: [mason, diligent]}}, effects: [attack: {at: place, assault: true}]}
# The serpent likes being swept, and goes where its sweeper asks.
- id: serpent_kept
  system: dig
  interest: 3
  tags: [wonder, monstrosity_settled]
  keep: [foe, place]
  cast: {sweeper: {prefers: [porter, humble, kind]}}
  effects: [gain: {dig: 2}, name: {of: sweeper, as: [Stairfriend, Treadwell]}]

# The miner sets a spike where the lion will land, and stands behind it to keep it aimed.
- id: lion_spitted
  system: dig
  interest: 4
  weight: 15
  tags: [heroic, triumph, deed_monster, monstrosity_settled]
  keep: [foe, place]
  cast: {hero: {same_as: trigger.miner}}
  effects: [slay: foe, morale: 2, mark: {name: hero, on: hero}, name: {of: hero, as: [the Unhurried, Lionbait]}]
# The hold grows used to the lion, which is slow only in the air.
- {id: lion_lands, system: dig, interest: 3, tags: [monstrosity_roused], keep: [foe, place], effects: [attack: {at: place, assault: true}]}

# The hold digs the whale free.
- {id: whale_refloated, system: dig, interest: 3, tags: [wonder, deed_depth, monstrosity_settled], favoured_by: [kind, dreamy, pious], keep: [foe, place], effects: [resources: -2d6, morale: 2, gain: {dig: 2}]}
# The hold taps it for lamp oil.
- {id: whale_tapped, system: dig, tags: [blame, monstrosity_roused], favoured_by: [greedy, harsh, wealth], keep: [foe, place], effects: [goods: 5d6, attack: {at: place, assault: true}]}

# The Overseer will not wait for the spines to drop.
- {id: urchin_plucked, system: dig, tags: [blame, monstrosity_roused], favoured_by: [greedy, hot_tempered, wealth], keep: [foe, place], effects: [goods: 5d6, attack: {at: place, assault: true}]}
# It sheds when it is bored, so the hold's dullest talker is sent to it.
- id: urchin_groomed
  system: dig
  interest: 3
  tags: [windfall, monstrosity_settled]
  favoured_by: [patient, curious, kind]
  keep: [foe, place]
  cast: {talker: {prefers: [vain, proud, learning]}}
  effects: [goods: 3d6, gain: {goods: 2}, name: {of: talker, as: [Goldentongue, the Fascinating]}]

# The wasp crushes a room in its model, and the real one is emptied in time.
- id: wasp_believed
  system: dig
  interest: 3
  tags: [wonder, monstrosity_settled]
  favoured_by: [cautious, pious, curious]
  keep: [foe, place]
  cast: {room: {kind: place, room: [workshop, farm, home, store]}}
  effects: [ruin: room, gain: {watch: 2}]
# The Overseer dislikes what the model shows, and burns it.
- {id: wasp_smoked, system: dig, tags: [blame, monstrosity_roused], favoured_by: [proud, sly, hot_tempered], keep: [foe, place], effects: [attack: {at: place, assault: true}]}

# The hold clears all iron from the way, and lets the stag walk out.
- {id: stag_let_through, system: dig, interest: 3, tags: [wonder, monstrosity_settled], favoured_by: [cautious, patient, kind], keep: [foe, place], effects: [resources: -2d4, morale: 1]}
# The hold goes after it with whatever is not iron.
- {id: stag_hunted, system: dig, tags: [monstrosity_roused], favoured_by: [bold, proud, glory], keep: [foe, place], effects: [gain: {might: -1}, attack: {at: place, assault: true}]}
