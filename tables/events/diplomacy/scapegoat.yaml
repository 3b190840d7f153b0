# After a disaster a neighbour doubts the hold's digging, and the Overseer blames one of the dead.
- id: dead_dwarf_takes_the_blame
  system: diplomacy
  interest: 3
  once: true
  after: {any_of: [flood, gas_leak, magma_flow], seasons: 1d3, chance: 12}
  when: {trigger: [blame, deaths], population: {min: 16}, not_happened: [left_with_the_tallies]}
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [was_overseer]}
    overseer: {same_as: trigger.overseer, office: overseer}
    witness: {unrelated_to: lost, other_than: [trigger.miner], named: false, married: false, prefers: [miner, loyal, shy]}
    faction: {kind: faction, no_mark: [enemy, estranged], stance: {min: -3, max: 10}}
  effects: [goods: 1d6, morale: -1]
  then: [{one_of: [dead_name_becomes_a_byword], seasons: 2d4+4}]
# The name now means bad work abroad, and the dwarf who signed the lie wants it taken back.
- id: dead_name_becomes_a_byword
  system: culture
  interest: 3
  keep: [witness, faction]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    lost: {same_as: trigger.lost, status: dead}
  then: [{one_of: [false_report_withdrawn, false_report_upheld], seasons: 1, decided: true}]
# The hold owns to the lie, and loses the trade.
- id: false_report_withdrawn
  system: diplomacy
  interest: 3
  favoured_by: [honest, humble, pious, kind]
  keep: [witness, faction]
  cast: {lost: {same_as: trigger.lost, status: dead}, overseer: {office: overseer}}
  effects: [{goods: -2d6, morale: 1}, stance: {of: faction, by: -2}, mark: {name: estranged, on: faction}, fashion: scarcity]
  then: [{one_of: [witness_clears_a_stranger], seasons: 3d6+14}]
# The neighbour has a disaster and a dead culprit of its own, and sends for someone who knows how that is done.
- id: witness_clears_a_stranger
  system: diplomacy
  interest: 4
  tags: [deed_justice]
  keep: [witness, faction]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    lost: {same_as: trigger.lost, status: dead}
  effects:
    - {goods: 2d6, morale: 1}
    - stance: {of: faction, by: 5}
    - unmark: {name: estranged, on: faction}
    - name: {of: witness, as: [the Second Witness, the Unsigning, Truetongue]}
# The report stands, and the witness goes abroad to deny it in person.
- id: false_report_upheld
  system: people
  interest: 3
  favoured_by: [proud, greedy, sly, cautious, wealth]
  keep: [witness, faction]
  cast: {lost: {same_as: trigger.lost, status: dead}, overseer: {office: overseer}}
  effects: [leave: witness, morale: -1]
  then: [{one_of: [byword_changes_its_meaning], seasons: 3d6+18}]
# Years of denial have made the name mean one who is wrongly blamed. The witness comes home.
- id: byword_changes_its_meaning
  system: culture
  interest: 4
  tags: [deed_justice]
  keep: [faction]
  cast:
    witness: {same_as: trigger.witness, status: away}
    lost: {same_as: trigger.lost, status: dead}
  effects:
    - {come_back: witness, morale: 2}
    - name: {of: witness, as: [the Hoarse, the Crier]}
