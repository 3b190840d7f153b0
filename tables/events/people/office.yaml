# A later Overseer has ruled for many years, and something must come of it.
- id: later_reign_grows_long
  system: people
  interest: 0
  rest_years: 0
  after: {any_of: [new_overseer, appointed_overseer], seasons: 4d20+50, chance: 22}
  cast: {ruler: {same_as: trigger.successor, office: overseer}}
  then:
    - seasons: 1
      one_of: [overseer_lays_down_the_keys, shadow_overseer_stands, overseer_rules_by_notice, overseer_loses_the_names,
        overseer_speaks_through_another, overseer_listens_behind_a_door, friend_says_it_is_time, overseer_stops_helping,
        heir_is_told_next_year, overseer_banishes_own_child, overseer_sends_in_a_bill, overseer_demands_a_trial,
        hold_is_asked_what_it_remembers]

# A dwarf who has always wanted to rule keeps a book of the Overseer's mistakes, and stands on it.
- id: shadow_overseer_stands
  system: people
  interest: 3
  once: true
  tags: [challenge]
  weight: 6
  when: {no_mark: [divided, oppressed]}
  cast:
    ruler: {same_as: trigger.ruler, office: overseer}
    successor: {ambition: [office], no_mark: [was_overseer, disgraced]}
  numbers: {errors: 10d20+90}
  then: [{one_of: [challenger_wins_the_count, overseer_survives_the_count, overseer_refuses_the_count], seasons: 1, decided: true}]
# Someone with a grudge against the Overseer calls for a vote.
- id: grudge_calls_for_the_count
  system: people
  interest: 3
  arises: chance
  weight: 14
  once: true
  tags: [challenge]
  when: {year: {min: 20}, no_mark: [divided, oppressed], not_happened: [challenge]}
  cast:
    ruler: {office: overseer}
    successor: {feels: {grudge: ruler}, no_mark: [was_overseer, bereaved, disgraced, pledged]}
  then: [{one_of: [challenger_wins_the_count, overseer_survives_the_count, overseer_refuses_the_count], seasons: 1, decided: true}]
# In bad times a grumble is taken for a challenge.
- id: grumble_becomes_a_challenge
  system: people
  interest: 3
  arises: watch
  once: true
  tags: [challenge]
  when: {year: {min: 24}, morale: {max: -3}, no_mark: [divided, oppressed], not_happened: [challenge]}
  cast:
    ruler: {office: overseer}
    successor: {unrelated_to: ruler, prefers: [hot_tempered, honest, gloomy], no_mark: [was_overseer, disgraced]}
  then: [{one_of: [challenger_wins_the_count, overseer_survives_the_count, overseer_refuses_the_count], seasons: 1, decided: true}]
# The hold votes with stones, and the challenger is Overseer.
- id: challenger_wins_the_count
  system: people
  interest: 4
  weight: 20
  tags: [deposition]
  keep: [ruler, successor]
  cast: {ruler: {office: overseer}}
  numbers: {margin: 1d6+1}
  effects:
    - dismiss: ruler
    - appoint: {office: overseer, who: successor}
    - untie: {kind: grudge, from: successor, to: ruler}
    - morale: 2
  then: [{one_of: [old_overseer_minds_the_lamps, old_overseer_asked_at_night], seasons: 2d6, chance: 80}]
# The Overseer wins by a single stone, and it was the challenger's own.
- id: overseer_survives_the_count
  system: people
  interest: 3
  weight: 4
  once: true
  favoured_by: [kind, generous, merry]
  keep: [ruler, successor]
  cast: {ruler: {office: overseer}}
  effects:
    - untie: {kind: grudge, from: successor, to: ruler}
    - tie: {kind: debt, from: ruler, to: successor}
    - morale: 1

# The Overseer is tired, and gives up. The hold picks the one dwarf who does not want the post.
- id: overseer_lays_down_the_keys
  system: people
  interest: 4
  weight: 7
  once: true
  tags: [abdication]
  when: {no_mark: [divided]}
  cast:
    ruler: {same_as: trigger.ruler, office: overseer}
    successor:
      ambition: [quiet, masterwork, family, depth, learning, travel, holiness]
      prefers: [quiet, shy, humble]
      no_mark: [was_overseer, disgraced, pledged]
  details: {refuge: [a flour bin, an ore cart, the privy, a linen chest, the coal hole]}
  effects: [{dismiss: ruler}, {appoint: {office: overseer, who: successor}}]
  then:
    - {one_of: [reluctant_overseer_does_well], seasons: 3d6+6}
    - {one_of: [old_overseer_minds_the_lamps], seasons: 1d6, chance: 15}
# The unwilling Overseer tries every year to resign, and governs well in order to be let go.
- id: reluctant_overseer_does_well
  system: people
  interest: 3
  when: {morale: {min: -2}, no_mark: [divided, oppressed]}
  keep: [successor]
  cast: {successor: {office: overseer}}
  effects:
    - {morale: 2, resources: 2d6}
    - name: {of: successor, as: [the Unwilling, the Stopgap, the Reluctant]}
# The Overseer gets a name wrong, sees that the hold has outgrown one head, and stands down.
- id: overseer_loses_the_names
  system: people
  interest: 3
  weight: 8
  once: true
  tags: [abdication]
  when: {population: {min: 30}, no_mark: [divided]}
  cast:
    ruler: {same_as: trigger.ruler, office: overseer}
    stranger: {founder: false, unrelated_to: ruler, prefers: [shy, humble]}
  effects: [dismiss: ruler]
  then: [{one_of: [old_overseer_minds_the_lamps, old_overseer_asked_at_night], seasons: 2d6, chance: 50}]
# A former Overseer takes the humblest job there is, and is happy.
- id: old_overseer_minds_the_lamps
  system: people
  once: true
  weight: 7
  keep: [ruler]
  cast:
    ruler: {no_mark: [maimed]}
    incumbent: {office: overseer}
# The new Overseer goes by night to ask the old one how it is done.
- id: old_overseer_asked_at_night
  system: people
  once: true
  keep: [ruler]
  cast: {incumbent: {office: overseer}}
  effects: [{tie: {kind: friend, from: incumbent, to: ruler, mutual: true}}, {resources: 1d6}]
