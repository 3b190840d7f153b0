# A neighbour, seeing how deep the hold has gone, tells what its forebears walled up there.
- id: neighbour_begs_us_to_stop
  system: diplomacy
  interest: 3
  arises: faction
  once: true
  weight: 5
  topics: [undead]
  when: {year: {min: 12}, depth: {min: 5}}
  cast:
    faction: {kind: faction, no_mark: [enemy, ally]}
    envoy: {kind: foreigner, new: true, of: faction, title: envoy}
    place: {kind: place, named: false, depth: {min: 4, max: 20}}
    mason: {prefers: [mason, miner, cautious]}
  then: [{one_of: [old_wall_sworn_to, old_wall_broken], decided: true, seasons: 1d3}]

# The hold gives up the ore behind the wall, on a stranger's word.
- id: old_wall_sworn_to
  system: diplomacy
  favoured_by: [cautious, pious, humble, patient]
  tags: [treaty]
  topics: [undead]
  keep: [faction, envoy, place, mason]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    overseer: {office: overseer}
  effects: [resources: -2d4, stance: {of: faction, by: 3}]
  then: [{one_of: [old_wall_held], seasons: 4d8+4}]

# The story was true. The mason builds from one side as fast as the dead pull down from the other.
- id: old_wall_held
  system: diplomacy
  interest: 4
  tags: [heroic, sung]
  topics: [undead]
  keep: [faction, place]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    place: {kind: place}
    hero: {same_as: trigger.mason}
  numbers: {nights: 1d6+3}
  effects:
    - mark: {name: hero, on: hero}
    - mark: {name: ally, on: faction}
    - stance: {of: faction, by: 3}
    - name: {of: place, as: [Wall], after: hero}

# The Overseer takes it for a trick to keep the hold from the ore.
- id: old_wall_broken
  system: diplomacy
  interest: 3
  favoured_by: [greedy, proud, bold, curious]
  tags: [blame]
  topics: [undead]
  keep: [faction, envoy, place, mason]
  cast:
    overseer: {office: overseer}
    foe: {kind: foe, new: true, monster: [skeleton]}
  effects: [stance: {of: faction, by: -2}, attack: {foe: foe, at: place, assault: true}]
  then: [{one_of: [old_wall_built_again], seasons: 1d2+1}]

# The neighbour's people come with stone, and with no reproach.
- id: old_wall_built_again
  system: diplomacy
  interest: 3
  topics: [undead]
  keep: [faction, envoy, place]
  effects: [stance: {of: faction, by: 2}, name: {of: place, as: [the Second Wall, the Strangers' Wall]}]
