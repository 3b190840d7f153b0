# The Overseer begins to govern by notices and fines.
- id: overseer_rules_by_notice
  system: people
  interest: 3
  once: true
  weight: 58
  tags: [tyranny]
  when: {overseer: [harsh, proud, greedy, jealous, vain, stubborn, sly, hot_tempered], year: {min: 23}, no_mark: [divided]}
  cast:
    ruler: {same_as: trigger.ruler, office: overseer}
    rebel: {unrelated_to: ruler, prefers: [merry, bold, honest], no_mark: [was_overseer, pledged]}
  details: {offence: [whistling, sitting on the stairs, humming at work, leaning on walls, laughing in the passages, eating between meals, drumming on tables]}
  effects:
    - {morale: -2, mark: {name: oppressed}}
    - tie: {kind: grudge, from: rebel, to: ruler}
  then: [{one_of: [tyrant_fined_by_own_rule, tyrant_counts_heads_nightly], seasons: 1d6+2, decided: true}]
# The rebel catches the Overseer breaking the rule, and the Overseer pays up and relents.
- id: tyrant_fined_by_own_rule
  system: people
  interest: 3
  weight: 4
  tags: [deed_justice]
  favoured_by: [honest, merry, kind, pious, generous]
  keep: [ruler, rebel, offence]
  cast: {ruler: {office: overseer}}
  effects:
    - {morale: 2, unmark: {name: oppressed}}
    - untie: {kind: grudge, from: rebel, to: ruler}
# Households slip away, so the Overseer locks the gate and calls a roll every night.
- id: tyrant_counts_heads_nightly
  system: people
  interest: 3
  tags: [tyranny]
  keep: [ruler, rebel]
  cast: {ruler: {office: overseer}}
  effects:
    - {morale: -2, departures: 1d4+2, fashion: defiance}
    - name: {of: ruler, as: [the Turnkey, the Doorkeeper, the Counter]}
  then: [{one_of: [tyrant_is_not_heard, tyrant_spurns_last_plea], seasons: 1d4+2}]
# The whole hold stops noticing the Overseer, and the rebel is given the keys.
- id: tyrant_is_not_heard
  system: people
  interest: 4
  weight: 8
  tags: [deposition, deed_justice, sung]
  keep: [ruler]
  cast:
    ruler: {office: overseer}
    successor: {same_as: trigger.rebel}
  numbers: {days: 2d6+4}
  effects:
    - {dismiss: ruler, morale: 4, unmark: {name: oppressed}}
    - appoint: {office: overseer, who: successor}
    - mark: {name: disgraced, on: ruler}
    - untie: {kind: grudge, from: successor, to: ruler}
  then: [{one_of: [old_overseer_minds_the_lamps], seasons: 3d6, chance: 40}]
# The hold asks once more for an open gate. The Overseer says that anyone unhappy may dig.
- id: tyrant_spurns_last_plea
  system: people
  interest: 4
  tags: [tyranny]
  when: {year: {min: 24}}
  keep: [ruler, rebel]
  cast: {ruler: {office: overseer}}
  effects: [morale: -3]
  then: [{one_of: [hold_deserts_its_overseer, tyrant_is_not_heard_at_last], seasons: 1d3+1}]
# The hold's patience outlasts its temper, and it deposes the Overseer after all.
- id: tyrant_is_not_heard_at_last
  system: people
  interest: 0
  weight: 4
  keep: [ruler, rebel]
  then: [{one_of: [tyrant_is_not_heard]}]
# Everyone digs out by night, and the Overseer is left with the locked gate.
- id: hold_deserts_its_overseer
  system: people
  weight: 8
  interest: 5
  when: {year: {min: 24}}
  keep: [ruler, rebel]
  cast: {ruler: {office: overseer}}
  effects: [end: deserted]

# The Overseer loses the vote and will not go. The hold has two governments.
- id: overseer_refuses_the_count
  system: people
  interest: 4
  weight: 9
  once: true
  tags: [strife]
  favoured_by: [proud, stubborn, harsh, greedy, jealous, office]
  when: {year: {min: 24}, population: {min: 24}}
  keep: [ruler, successor]
  cast: {ruler: {office: overseer}}
  effects:
    - {morale: -2, mark: {name: divided}}
    - tie: {kind: grudge, from: successor, to: ruler, mutual: true}
  then: [{one_of: [go_between_dies_on_the_stair], seasons: 1d3}]
# Someone who carried bread to both sides is killed at the barricade.
- id: go_between_dies_on_the_stair
  system: people
  interest: 4
  keep: [ruler, successor]
  cast:
    ruler: {office: overseer}
    victim: {unrelated_to: ruler, prefers: [kind, generous, baker, cook]}
  effects: [{die: victim}, {morale: -2}]
  then: [{one_of: [both_sides_carry_the_bier, losing_side_marches_out, truce_table_overturned], decided: true}]
  topics: [murder]
# The funeral has to cross the barricade. It comes down, and both claimants give way to a third.
- id: both_sides_carry_the_bier
  system: people
  interest: 4
  weight: 8
  tags: [abdication]
  favoured_by: [pious, kind, honest, humble, patient]
  keep: [ruler, successor]
  cast:
    lost: {same_as: trigger.victim, status: dead}
    neutral: {unrelated_to: ruler, prefers: [patient, honest, kind], no_mark: [was_overseer, disgraced, pledged]}
  effects:
    - {dismiss: ruler, morale: 3, unmark: {name: divided}}
    - appoint: {office: overseer, who: neutral}
    - untie: {kind: grudge, from: successor, to: ruler, mutual: true}
# The challenger leads a party away rather than fight.
- id: losing_side_marches_out
  system: people
  interest: 4
  weight: 7
  tags: [split]
  keep: [ruler]
  cast: {leader: {same_as: trigger.successor}}
  details: {colony: [Fair Count, Blackstone, Second Door, Nobody's Chair]}
  effects:
    - mark: {name: led_a_party, on: leader}
    - {departures: 2d4+4}
    - {leave: leader}
    - unmark: {name: divided}
  then: [{one_of: [daughter_hold_sends_a_gift, daughter_hold_comes_home], seasons: 4d8+8}]
# Peace is all but signed, and fails over who shall sign as Overseer.
- id: truce_table_overturned
  system: people
  interest: 4
  weight: 13
  tags: [strife]
  keep: [ruler, successor]
  effects: [morale: -3]
  then: [{one_of: [hold_tears_itself_apart], seasons: 1}]
# Each side cuts the props from under the other.
- id: hold_tears_itself_apart
  system: people
  interest: 5
  when: {year: {min: 24}}
  keep: [ruler, successor]
  effects: [{deaths: 2d6+4}, {end: torn apart}]

# A party wants a hold of its own, and starts packing a cart.
- id: party_packs_a_cart
  system: people
  interest: 3
  arises: chance
  weight: 7
  once: true
  when: {population: {min: 50}, year: {min: 20}, no_mark: [divided, oppressed]}
  cast:
    ruler: {office: overseer}
    leader: {founder: false, no_mark: [led_a_party], prefers: [bold, proud, office, travel]}
  details: {colony: [Elbow Room, Newdelve, Far Enough, Our Own Door, Latecomers' Rest, Second Anvil, Fresh Rock]}
  then: [{one_of: [party_leaves_to_found_a_hold, party_is_given_a_gallery], seasons: 1d4+1, decided: true}]
# They go.
- id: party_leaves_to_found_a_hold
  system: people
  interest: 4
  weight: 16
  tags: [split]
  favoured_by: [stubborn, proud, harsh]
  keep: [ruler, leader, colony]
  cast: {ruler: {office: overseer}}
  effects: [{departures: 2d4+6}, {leave: leader}, {resources: -2d4}]
  then: [{one_of: [daughter_hold_sends_a_gift, daughter_hold_comes_home], seasons: 4d8+8}]
# The Overseer gives them bare rock at home to found it in.
- id: party_is_given_a_gallery
  system: people
  weight: 6
  favoured_by: [sly, generous, patient]
  keep: [ruler, leader, colony]
  cast: {ruler: {office: overseer}}
  effects: [{gain: {beds: 10}}, {morale: 1}]
# Years later, the new hold sends word that it thrives.
- id: daughter_hold_sends_a_gift
  system: people
  interest: 3
  weight: 15
  keep: [colony]
  cast: {leader: {same_as: trigger.leader, status: away}}
  effects: [{goods: 2d4}, {gain: {trade: 1}}]
# Or it fails, and what is left of it comes back.
- id: daughter_hold_comes_home
  system: people
  interest: 3
  keep: [colony]
  cast: {leader: {same_as: trigger.leader, status: away}}
  effects: [{come_back: leader}, {arrivals: 1d4+2}]

# A tyrant's rules, or a divided hold's quarrel, do not outlast the Overseer.
- id: notices_taken_down
  system: people
  interest: 0
  after: {any_of: [appointed_overseer]}
  when: {mark: [oppressed]}
  effects: [unmark: {name: oppressed}]
- id: barricade_taken_down
  system: people
  interest: 0
  after: {any_of: [appointed_overseer]}
  when: {mark: [divided]}
  effects: [unmark: {name: divided}]
