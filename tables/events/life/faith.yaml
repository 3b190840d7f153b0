# Two believers differ over which way up the ancestors' bread should lie.
- {id: schism_of_the_butter, system: life, interest: 3, arises: chance, weight: 9, once: true, when: {population: {min: 25}}, cast: {upper: {prefers: [pious, stubborn]}, downer: {unrelated_to: upper, prefers: [holiness, curious]}}, effects: [tie: {kind: grudge, from: upper, to: downer, mutual: true}, mark: {name: feuding, on: upper}, mark: {name: feuding, on: downer}], then: [{one_of: [butter_sects_part], seasons: 1d4}]}
# The hold divides.
- {id: butter_sects_part, system: life, keep: [upper, downer], effects: [morale: -1], then: [{one_of: [child_folds_the_bread, butter_left_off], seasons: 2d4}]}
# A child ends it with a sandwich.
- {id: child_folds_the_bread, system: life, keep: [upper, downer], cast: {child: {age: child}}, effects: [morale: 2, untie: {kind: grudge, from: upper, to: downer, mutual: true}, unmark: {name: feuding, on: upper}, unmark: {name: feuding, on: downer}]}
# A third party proposes dry bread, and the two unite against the heretic.
- {id: butter_left_off, system: life, keep: [upper, downer], cast: {heretic: {prefers: [humble, greedy]}}, effects: [untie: {kind: grudge, from: upper, to: downer, mutual: true}, unmark: {name: feuding, on: upper}, unmark: {name: feuding, on: downer}, tie: {kind: grudge, from: upper, to: heretic}]}
# After an omen, a prophet names the last day.
- {id: prophet_names_the_day, system: life, interest: 3, after: {any_of: [omen, wonder], seasons: 1d3, chance: 3}, once: true, cast: {prophet: {prefers: [dreamy, gloomy]}}, effects: [goods: -1d6], then: [{one_of: [last_day_becomes_annual], seasons: 1}]}
# Nothing happens, but everyone liked it so much that it is held every year.
- {id: last_day_becomes_annual, system: life, keep: [prophet], effects: [gain: {cheer: 1}]}
# A true prophet foresees only small misfortunes, and enjoys them.
- {id: prophet_of_small_ills, system: life, weight: 6, arises: chance, once: true, tags: [omen], cast: {seer: {prefers: [harsh, gloomy]}}, then: [{one_of: [seer_is_suddenly_kind, seer_is_only_lonely], seasons: 2d6}]}
# The seer is kind to someone, who understands why.
- {id: seer_is_suddenly_kind, system: life, interest: 3, topics: [grief], keep: [seer], cast: {victim: {unrelated_to: seer}}, effects: [die: victim]}
# The seer is kind to someone, who is terrified, but it is only friendship.
- {id: seer_is_only_lonely, system: life, keep: [seer], cast: {friend: {unrelated_to: seer, prefers: [cautious]}}, effects: [tie: {kind: friend, from: seer, to: friend, mutual: true}]}
# A triumph is given a feast.
- {id: feast_founded_on_leftovers, system: life, after: {any_of: [triumph], seasons: 4, chance: 2}, once: true, cast: {cook: {prefers: [cook, baker]}}, details: {dish: [burnt turnip, cold porridge, collapsed pudding]}, effects: [morale: 1], then: [{one_of: [feast_keeps_only_the_dish], seasons: 88}]}
# Decades on, only the ruined dish is remembered.
- {id: feast_keeps_only_the_dish, system: life, keep: [dish], cast: {youth: {age: young}}}
# A disaster is remembered by an hour without lamps.
- {id: dark_hour_founded, system: life, after: {any_of: [disaster], seasons: 4, chance: 4}, once: true, when: {trigger: [deaths]}, cast: {mourner: {prefers: [pious, lampwright]}}, then: [{one_of: [dark_hour_turns_to_courting], seasons: 4d10+60}]}
# Decades on, the young use it for courting.
- {id: dark_hour_turns_to_courting, system: life, cast: {elder: {same_as: trigger.mourner}}, effects: [morale: 1]}
# The children make a game of a bad day.
- {id: children_play_the_disaster, system: life, after: {any_of: [disaster, siege], seasons: 2d4, chance: 3}, once: true, cast: {child: {age: child}, watcher: {prefers: [gloomy]}}, effects: [morale: 1]}
