# A door that nobody can open.
- {id: door_will_not_open, system: life, weight: 8, arises: chance, once: true, when: {year: {min: 15}}, cast: {pusher: {prefers: [stubborn]}}, then: [{one_of: [door_pushed_from_both_sides], seasons: 3d6}]}
# Someone has been pushing from the other side.
- {id: door_pushed_from_both_sides, system: life, keep: [pusher], cast: {other: {unrelated_to: pusher, prefers: [stubborn, patient]}}, effects: [tie: {kind: friend, from: pusher, to: other, mutual: true}]}
# A goat eats the laws, and so becomes them.
- {id: goat_eats_the_law, system: life, arises: chance, once: true, when: {room: [goat_pen]}, cast: {pleader: {prefers: [sly, scribe]}}, details: {goat: [Buttercup, Clinker, Old Margery]}}
# A great cheese turns out to be holding up the roof.
- {id: cheese_bears_the_roof, system: life, arises: chance, weight: 7, once: true, when: {year: {min: 10}}, cast: {maker: {prefers: [herder, cook]}}}
# The miners and masons dispute who makes a doorway.
- {id: guilds_dispute_the_hole, system: life, arises: chance, weight: 7, once: true, when: {population: {min: 40}}, cast: {miner: {craft: [miner]}, mason: {craft: [mason]}}, effects: [resources: -1d4, tie: {kind: grudge, from: mason, to: miner}]}
# An idler labours for years at a device to save a little trouble.
- {id: idler_builds_an_engine, system: life, arises: chance, weight: 7, once: true, when: {year: {min: 8}}, cast: {idler: {prefers: [idle, tinker]}}, effects: [gain: {resources: 1}]}
