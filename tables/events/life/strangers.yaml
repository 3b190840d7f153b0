# A clan arrives who hold their funerals in advance, so as to attend.
- {id: clan_of_early_funerals, system: life, weight: 6, interest: 3, arises: chance, once: true, when: {year: {min: 5}, spare_beds: {min: 0}}, cast: {guest: {new: true, age: elder}}, effects: [arrivals: 1d4+3], then: [{one_of: [early_funeral_falls_flat], seasons: 1d4}]}
# One of ours tries it, and nobody can think of anything to say.
- {id: early_funeral_falls_flat, system: life, keep: [guest], cast: {subject: {unrelated_to: guest, prefers: [vain, greedy, proud], no_mark: [hero]}}, then: [{one_of: [second_funeral_is_packed], seasons: 4d6+8}]}
# After years of effort, a second funeral.
- {id: second_funeral_is_packed, system: life, keep: [subject], effects: [morale: 1, name: {of: subject, as: [Twice-Buried, the Much-Mourned]}]}
# A stranger asks for the lowest work, and knows too much.
- {id: sweeper_knows_too_much, system: life, weight: 6, arises: chance, once: true, when: {year: {min: 6}}, cast: {stranger: {new: true, trait: [humble, gloomy]}}, then: [{one_of: [sweeper_was_an_overseer], seasons: 2d6}]}
# The stranger once ruled a hold, and lost it. The Overseer asks to be told how.
- {id: sweeper_was_an_overseer, system: life, interest: 3, keep: [stranger], cast: {overseer: {office: overseer}}, effects: [gain: {watch: 1}, tie: {kind: friend, from: overseer, to: stranger, mutual: true}]}
# Two dwarves share a bed by shifts, and never meet.
- {id: bed_shared_by_shifts, system: life, arises: chance, weight: 12, once: true, when: {population: {min: 35}}, cast: {sleeper: {married: false, age: young}, other: {could_marry: sleeper}}, effects: [wed: [sleeper, other]]}
# The first child born in the hold.
- {id: first_child_of_the_hold, system: life, interest: 1, after: {any_of: [birth], chance: 100}, once: true, when: {year: {max: 30}}, cast: {child: {same_as: trigger.child, age: any}}, effects: [morale: 1]}
