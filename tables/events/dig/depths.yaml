# After a sight of the deep, one dwarf can think of nothing else.
- id: depth_fever
  topics: [madness, plague]
  system: dig
  once: true
  after: {any_of: [deed_depth], seasons: 1d6, chance: 14}
  cast: {delver: {prefers: [depth]}}
  effects: [urge: 2]
  then: [{one_of: [delver_goes_down], seasons: 2d6}]
# The delver goes down a crack on a rope, and unties it.
- id: delver_goes_down
  system: dig
  interest: 3
  keep: [delver]
  cast: {holder: {prefers: [ropemaker, loyal, patient]}}
  effects: [tie: {kind: friend, from: holder, to: delver, mutual: true}, leave: delver]
  then: [{one_of: [delver_at_the_gate, delver_sends_up], seasons: 4d10+8}]
# Having gone down the whole way, the delver arrives at the front gate.
- id: delver_at_the_gate
  system: dig
  interest: 3
  tags: [wonder]
  cast: {delver: {same_as: trigger.delver, status: away}}
  effects: [come_back: delver, gain: {lore: 1}, name: {of: delver, as: [Straight-Down, Long-Way-Round]}]
# Something is tied to the rope at last.
- id: delver_sends_up
  system: dig
  interest: 3
  tags: [relic_found, wonder]
  keep: [holder]
  cast: {delver: {same_as: trigger.delver, status: away}, relic: {kind: relic, new: true, held_by: holder, form: [jewel, vessel, lamp]}}

# Someone takes the impassable rock personally.
- id: rock_defied
  system: dig
  arises: chance
  weight: 9
  once: true
  when: {impassable: {min: 1}, year: {min: 8}}
  cast: {breaker: {prefers: [stubborn, proud, miner]}}
  then: [{one_of: [rock_blasted, rock_asked, rock_touched, rock_sprouted], seasons: 3d6}]
# It is broken with all the powder there is.
- {id: rock_blasted, system: dig, interest: 3, weight: 40, tags: [triumph], when: {impassable: {min: 1}, knows: [blasting_powder]}, keep: [breaker], effects: [breach: place, goods: -2d4, name: {of: breaker, as: [Say-Again, Thunderclap]}]}
# Geomancy finds that it only wanted an apology.
- {id: rock_asked, system: dig, interest: 3, weight: 50, tags: [wonder, deed_magic], when: {impassable: {min: 1}, knows: [geomancy]}, keep: [breaker], effects: [breach: place]}
# A relic is tried as a last resort, and the rock knows it.
- {id: rock_touched, system: dig, interest: 3, tags: [wonder, deed_relic], when: {impassable: {min: 1}}, keep: [breaker], cast: {relic: {kind: relic}}, effects: [breach: place]}
# Dried peas do what steel could not.
- {id: rock_sprouted, system: dig, interest: 3, tags: [triumph], when: {impassable: {min: 1}}, keep: [breaker], effects: [breach: place, name: {of: place, as: [the Pea Gate, the Soup Kitchen]}]}

# Someone is knocking on the other side of the rock.
- id: knocking_heard
  system: dig
  arises: chance
  weight: 7
  once: true
  tags: [omen]
  when: {depth: {min: 6}}
  cast: {place: {kind: place, named: false, depth: {min: 5}}, listener: {prefers: [curious, shy, quiet]}}
  then: [{one_of: [knocking_game], seasons: 1d6+2}]
# The knocks become a game of draughts.
- id: knocking_game
  system: dig
  keep: [place, listener]
  then: [{one_of: [knockers_let_in, knocker_met, knocking_stops], seasons: 3d6+4}]
# The knockers are dwarves, shut in for generations.
- {id: knockers_let_in, system: dig, interest: 3, tags: [wonder], keep: [place, listener], effects: [arrivals: 1d4+3, morale: 1]}
# The other player is a monster, and a bad loser.
- {id: knocker_met, system: dig, interest: 3, keep: [place, listener], cast: {foe: {kind: foe, new: true, monster: [speaks, giant]}}, effects: [attack: {at: place}]}
# The other player dies, and a smaller hand takes up the game.
- {id: knocking_stops, system: dig, interest: 3, keep: [place, listener], effects: [name: {of: place, as: [the Draughts Wall, Your Move]}]}
