# Secrets that hide the true cause of something that the chronicle tells.

# The dwarf who sounds the roofs is going deaf, and had passed the one that fell.
- id: roof_passed_by_a_deaf_ear
  system: dig
  once: true
  secret: true
  after: {any_of: [rotten_roof], chance: 40}
  when: {trigger: [deaths], not_trigger: [blame]}
  keep: [place]
  cast:
    lost: {same_as: trigger.victim, status: dead}
    sounder: {unrelated_to: lost, other_than: [trigger.miner], no_mark: [hero], prefers: [miner, mason, proud]}
  then: [{one_of: [sounder_puts_down_the_chalk], seasons: 4d6+6, chance: 60}]
  topics: [burial_alive]
# The sounder has been reading an apprentice's face, until a day when the apprentice has a cold.
- id: sounder_puts_down_the_chalk
  system: dig
  interest: 4
  reveals: true
  tags: [scandal]
  keep: [place]
  cast:
    culprit: {same_as: trigger.sounder, no_mark: [maimed, withdrawn]}
    lost: {same_as: trigger.lost, status: dead}
    helper: {age: young, unrelated_to: culprit, prefers: [miner, mason, honest]}
  numbers: {roofs: 1d4+1}
  effects: [{mark: {name: disgraced, on: culprit}}, {morale: -1}, {resources: -1d4}]
  topics: [burial_alive]

# The heading that struck bad air had been turned aside, to miss somebody's hiding place.
- id: survey_peg_moved
  system: dig
  once: true
  secret: true
  after: {any_of: [gas_leak], chance: 30}
  when: {trigger: [deaths], not_trigger: [blame]}
  keep: [place]
  cast:
    lost: {same_as: trigger.victim, status: dead}
    hider: {unrelated_to: lost, other_than: [trigger.miner], no_mark: [hero], prefers: [sly, greedy, idle]}
    surveyor: {unrelated_to: hider, prefers: [miner, mason, diligent]}
  details:
    den: [an unlawful still, a hoard of stolen candles, a store of smuggled tobacco,
      a heap of embezzled ore, a press for false coin, a cache of pilfered tools]
  then: [{one_of: [surveyor_takes_the_blame], seasons: 1d2+1}]
# The heading is found to be off its line, and the surveyor cannot find the mistake.
- id: surveyor_takes_the_blame
  system: dig
  interest: 3
  keep: [place, hider, surveyor, den]
  cast: {lost: {same_as: trigger.lost, status: dead}}
  numbers: {yards: 1d6+5}
  then: [{one_of: [surveyor_digs_the_true_line], seasons: 4d6+8, chance: 60}]
  topics: [grief]
# The surveyor digs where the heading should have gone.
- id: surveyor_digs_the_true_line
  system: dig
  interest: 4
  reveals: true
  tags: [scandal, deed_justice]
  keep: [place, surveyor, den]
  cast:
    surveyor: {no_mark: [maimed, withdrawn]}
    culprit: {same_as: trigger.hider, no_mark: [maimed, withdrawn]}
    lost: {same_as: trigger.lost, status: dead}
  effects:
    - mark: {name: disgraced, on: culprit}
    - tie: {kind: grudge, from: surveyor, to: culprit}

# A neighbour's raid was provoked by a dwarf with weapons to sell.
- id: invasion_plan_forged
  system: diplomacy
  once: true
  secret: true
  after: {any_of: [raid_over_the_border], seasons: 1, chance: 35}
  keep: [faction]
  cast: {dealer: {married: false, no_mark: [hero, pledged], prefers: [smith, trader, greedy, wealth]}}
  details: {wares: [spearheads, helmets, crossbow bolts, shields, mail shirts, caltrops]}
  then: [{one_of: [forged_plan_is_shown_to_us], seasons: 4d6+4, chance: 55}]
# The neighbour produces its evidence, and the spelling is familiar.
- id: forged_plan_is_shown_to_us
  system: diplomacy
  interest: 4
  reveals: true
  tags: [scandal, deed_justice]
  keep: [faction, wares]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    culprit: {same_as: trigger.dealer, married: false, no_mark: [maimed, withdrawn, pledged]}
    reader: {unrelated_to: culprit, prefers: [scribe, curious, honest]}
  details: {word: [ladders, tomorrow, immediately, provisions, necessary, forty]}
  effects:
    - stance: {of: faction, by: 3}
    - {mark: {name: exiled, on: culprit}, leave: culprit}

# The dwarf who carried water to the sick was carrying the fever too, and only a nurse knows.
- id: fever_traced_to_the_water_can
  system: life
  once: true
  secret: true
  after: {any_of: [spotted_fever_fills_the_beds], seasons: 2, chance: 50}
  keep: [carrier]
  cast: {nurse: {unrelated_to: carrier, prefers: [healer, kind, curious]}}
  then: [{one_of: [nurse_slanders_the_water_carrier], seasons: 1d3}]
  topics: [plague]
# The nurse keeps the carrier from the sick by slander, and is hated for it.
- id: nurse_slanders_the_water_carrier
  system: life
  interest: 2
  keep: [carrier, nurse]
  details:
    slander: [went through sick people's pockets, read the letters of the sick,
      ate the invalids' dinners, repeated what people said in their fevers,
      had been angling for legacies, mimicked the sick behind their backs]
  effects: [tie: {kind: grudge, from: carrier, to: nurse}]
  then: [{one_of: [water_carrier_reads_the_chart], seasons: 4d6+6, chance: 60}]
  topics: [plague]
# The carrier finds the nurse's chart, and tells the hold.
- id: water_carrier_reads_the_chart
  system: life
  interest: 4
  reveals: true
  keep: [carrier, nurse]
  cast: {carrier: {no_mark: [maimed, withdrawn]}}
  effects:
    - untie: {kind: grudge, from: carrier, to: nurse}
    - tie: {kind: friend, from: carrier, to: nurse, mutual: true}
    - gain: {healing: 1}
  topics: [plague]

# The stores would have lasted further into the long winter, but somebody was feeding outlaws.
- id: outlaws_fed_from_the_stores
  system: life
  once: true
  secret: true
  after: {any_of: [winter_outstays_the_stores], chance: 35}
  when: {population: {min: 15}}
  keep: [fare]
  cast: {feeder: {prefers: [kind, generous, cook, baker]}}
  numbers: {outlaws: 1d6+6}
  then: [{one_of: [robbers_spare_our_carts], seasons: 4d6+8, chance: 60}]
  topics: [famine]
# The outlaws thrive, and rob everyone else. A neighbour wants to know why.
- id: robbers_spare_our_carts
  system: diplomacy
  interest: 3
  reveals: true
  keep: [feeder, outlaws, fare]
  cast:
    feeder: {no_mark: [maimed, withdrawn]}
    faction: {kind: faction, no_mark: [enemy]}
  effects: [stance: {of: faction, by: -2}]
  then: [{one_of: [feeder_calls_in_the_dinners, feeder_is_kept_by_the_robbers], seasons: 1d2}]
  topics: [famine]
# The feeder goes out and asks for the food to be paid for.
- id: feeder_calls_in_the_dinners
  system: diplomacy
  interest: 3
  keep: [feeder, faction]
  effects: [stance: {of: faction, by: 3}]
# Or cannot stop them, and stays with them to see that nobody is killed.
- id: feeder_is_kept_by_the_robbers
  system: diplomacy
  interest: 3
  keep: [feeder, faction]
  cast: {feeder: {married: false, no_mark: [pledged]}}
  effects: [{leave: feeder}, {morale: -1}]
