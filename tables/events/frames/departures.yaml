# Why the founders left their mother hold. Each is paid off years later in sequels.yaml.

# The founder laughs at a state funeral, and all who catch it are banished.
- id: left_for_laughing
  system: people
  arises: departure
  interest: 4
  tags: [exile]
  keep: [founder, faction]
  details:
    mishap:
      - the coffin stuck in the door of the tomb
      - the chief speaker's stool began very slowly to sink
      - a goat came in and joined the procession
      - the high priest shut his beard in the coffin lid
  effects: [{stance: {of: faction, by: -2}}, {gain: {cheer: 1}}]
  then: [{one_of: [pardon_for_laughing], seasons: 4d20+44}]

# The founder proves the mother hold's standard pound light, and is banished with the true one.
- id: left_with_true_pound
  system: people
  arises: departure
  interest: 4
  tags: [exile]
  keep: [founder, faction]
  details:
    fraud: [hollowed out and plugged with wax, filed a little on the underside every year, cast round a core of cork]
  effects: [{stance: {of: faction, by: -3}}, {gain: {trade: 1}}]
  then: [{one_of: [true_pound_borrowed], seasons: 4d20+48}]

# A funeral is held on credit for a great-aunt who turns out not to be dead.
- id: left_owing_for_funeral
  system: people
  arises: departure
  interest: 4
  tags: [debt]
  keep: [founder, faction]
  numbers: {nights: 1d6+3}
  details:
    request: [a boiled egg, her other slippers, less noise, the bill]
  effects: [{goods: -1d4}, {stance: {of: faction, by: -1}}]
  then: [{one_of: [great_aunt_dies_at_last], seasons: 2d20+40}]

# The founder stands surety for a friend, who bolts.
- id: left_for_standing_surety
  system: people
  arises: departure
  interest: 4
  tags: [debt]
  keep: [founder, faction]
  details:
    scheme: [a mine for cheese, a smokeless coal, a canal that was to run uphill, a breed of goat that could see in the dark]
  effects: [{resources: -1d6}]
  then: [{one_of: [absconder_pays], seasons: 4d20+56}]

# A feud over a party wall ends when one side leaves with its half.
- id: left_with_half_a_wall
  system: people
  arises: departure
  interest: 4
  tags: [feud]
  keep: [founder, faction]
  numbers: {inches: 1d4+1, generations: 1d3+2}
  effects: [{resources: 2d4}]
  then: [{one_of: [other_half_arrives], seasons: 4d20+40}]

# It is the founder's turn to kill in a blood feud, which cannot go on until the turn is taken.
- id: left_with_the_knife
  system: people
  arises: departure
  interest: 4
  tags: [feud]
  topics: [murder]
  keep: [founder, faction]
  details:
    target: [a baker, a bellringer, a mender of ladders, a seller of hot chestnuts]
  effects: [{stance: {of: faction, by: -1}}, {morale: 1}]
  then: [{one_of: [feud_dies_in_bed], seasons: 4d20+100}]

# An overfull hold draws beans for who must go, and the founder swaps a safe one away.
- id: left_by_black_bean
  system: people
  arises: departure
  interest: 4
  tags: [crowding]
  keep: [founder, faction]
  details:
    spared: [an old widow with a bad hip, a cobbler with a sick wife, a blind knife-grinder]
  effects: [{stance: {of: faction, by: 2}}]
  then: [{one_of: [white_bean_comes_back], seasons: 3d20+40}]

# A shift is missed by the census, and their beds are let to others.
- id: left_off_the_census
  system: people
  arises: departure
  interest: 4
  tags: [crowding]
  keep: [founder, faction]
  details:
    errand: [clearing a drain, mending the bottom of a well, getting a pony out of a shaft]
  effects: [{stance: {of: faction, by: -1}}]
  then: [{one_of: [nobody_is_taxed], seasons: 4d20+44}]

# A seer says to follow her animal and dig where it lies down.
- id: left_after_seers_beast
  system: people
  arises: departure
  interest: 4
  tags: [prophecy]
  keep: [founder, faction]
  details:
    creature: [goat, sow, donkey, gander]
  effects: [{morale: 1}]
  then: [{one_of: [seer_confesses], seasons: 3d20+44}]

# It is foretold that the founder will empty the mother hold's great hall.
- id: left_to_spare_the_hall
  system: people
  arises: departure
  interest: 4
  tags: [prophecy]
  keep: [founder, faction]
  details:
    oracle: [the cracks in a roasted shoulder blade, the drip of a holy well, molten lead dropped in water]
  effects: [{goods: 1d6+2}, {stance: {of: faction, by: -1}}]
  then: [{one_of: [old_hall_emptied], seasons: 4d20+48}]

# The masons' guild will not let the founder build a stair with no central pillar.
- id: left_with_a_drawing
  system: people
  arises: departure
  interest: 4
  tags: [ambition]
  keep: [founder, faction]
  numbers: {refusals: 1d8+4}
  effects: [{gain: {lore: 1}}]
  then: [{one_of: [drawn_stair_stands], seasons: 3d20+44}]

# The founder works out how long the queue for a small post really is.
- id: left_the_waiting_list
  system: people
  arises: departure
  interest: 4
  tags: [ambition]
  keep: [founder, faction]
  numbers: {rank: 2d20+20}
  details:
    post: [Under-Warden of Ladders, Second Inspector of Buckets, Deputy Snuffer of the Long Gallery]
  effects: [{urge: 2}]
  then: [{one_of: [post_falls_vacant], seasons: 4d20+80}]

# A street drops into a chasm while its people are out, and they keep their door keys.
- id: left_with_the_keys
  system: people
  arises: departure
  interest: 4
  tags: [disaster]
  keep: [founder, faction]
  details:
    street: [Ladle Street, Tallow Row, Pickle Alley, Anvil Close]
    outing: [a wedding, a wrestling match, a puppet show]
  effects: [{goods: -1d4}, {stance: {of: faction, by: 2}}]
  then: [{one_of: [lost_street_found], seasons: 4d20+56}]

# Burnt out, the founders take a coal of the fire with them and sentence it to work.
- id: left_with_the_fire
  system: people
  arises: departure
  interest: 4
  tags: [disaster]
  topics: [burning]
  keep: [founder, faction]
  numbers: {houses: 2d10+20}
  details:
    gaolpot: [a teapot, a helmet, a pickle crock]
  effects: [{resources: -1d4}, {stance: {of: faction, by: 1}}]
  then: [{one_of: [fire_is_pardoned], seasons: 3d20+48}]

# Sappers undermine a town and then will not fire the props.
- id: left_the_props_unlit
  system: people
  arises: departure
  interest: 4
  tags: [war]
  keep: [founder, faction]
  details:
    overhead: [a dancing lesson, someone rocking a cradle, a school saying its tables]
  effects: [{stance: {of: faction, by: -3}}, {gain: {dig: 1}}]
  then: [{one_of: [town_finds_the_mine], seasons: 4d20+56}]

# The founders back the losing twin in a war of succession, and keep a place laid for him.
- id: left_for_the_lost_twin
  system: people
  arises: departure
  interest: 4
  tags: [war]
  keep: [founder, faction]
  details:
    trinket: [helmet, drinking horn, left gauntlet]
  effects: [{stance: {of: faction, by: -3}}, {gain: {might: 1}}]
  then: [{one_of: [lost_twin_calls], seasons: 4d20+52}]

# The founder teaches that the Stone is still growing, and sets two pins to prove it.
- id: left_saying_stone_grows
  system: people
  arises: departure
  interest: 4
  tags: [heresy]
  keep: [founder, faction]
  details:
    proof: [a cupboard that no longer fitted its alcove, a stair with one step too many, a doorway that had begun to knock off hats]
  effects: [{stance: {of: faction, by: -2}}, {gain: {lore: 1}}]
  then: [{one_of: [pins_have_parted, pins_have_not_parted], seasons: 4d20+60}]

# The founder holds that the ancestors are deaf with age, and must be shouted at.
- id: left_for_shouting_prayers
  system: people
  arises: departure
  interest: 4
  tags: [heresy]
  keep: [founder, faction]
  details:
    asked: ["silver and been sent a sliver", "peace and been sent peas", "a good year and been sent a good ear"]
  effects: [{stance: {of: faction, by: -2}}, {morale: 1}]
  then: [{one_of: [old_hold_shouts_too], seasons: 4d20+60}]

# The founder, escorting a bride to a great match, sees whom she loves and takes the other road.
- id: left_by_the_wrong_road
  system: people
  arises: departure
  interest: 4
  tags: [love]
  keep: [founder, faction]
  cast:
    bride: {sex: female, age: young, married: true}
    groom: {spouse_of: bride}
  details:
    dowry: [forty copper pans, a bed the size of a barge, nine barrels of spoons]
  effects: [{goods: 1d6+2}, {stance: {of: faction, by: -2}}, {tie: {kind: love, from: bride, to: groom, mutual: true}}]
  then: [{one_of: [jilted_lord_writes], seasons: 4d20+48}]

# Asking for a cellar, the founder gets a charter with no lower bound.
- id: left_with_a_cellar_charter
  system: people
  arises: departure
  interest: 4
  tags: [charter]
  keep: [founder, faction]
  details:
    stored: [turnips, pickled cabbage, cheeses, small beer]
  effects: [{stance: {of: faction, by: 1}}, {urge: 2}]
  then: [{one_of: [cellar_is_inspected], seasons: 4d20+60}]

# The founder bets that a hold can be kept wherever a thrown morsel hits the map.
- id: left_on_a_bet
  system: people
  arises: departure
  interest: 4
  tags: [wager]
  keep: [founder, faction]
  details:
    morsel: [dumpling, pickled onion, buttered crust]
    stake: [one penny, a second-best hat, the price of the supper]
  effects: [{morale: 2}, {resources: -1d4}]
  then: [{one_of: [founding_bet_paid], seasons: 1d8+44}]
