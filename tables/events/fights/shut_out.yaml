# As the besiegers come up, the dwarf at the gate shuts it on a friend, who is shouting something.
# It takes the place of the middle of the siege (see sieges.yaml), and so schedules the ending.
# It must not be tagged `besieged`, which would put the other middles off until after that ending.
- id: gate_shut_on_a_friend
  system: fights
  interest: 3
  once: true
  after: {any_of: [siege], chance: 6}
  when: {population: {min: 16}}
  keep: [foe]
  cast:
    foe: {kind: foe, monster: [raider, soldier]}
    sender: {kind: faction, of: foe, optional: true}
    porter: {named: false, prefers: [porter, diligent, loyal, soldier]}
    straggler: {unrelated_to: porter, married: false, prefers: [herder, hunter, dreamy]}
  numbers: {paces: 2d10+20}
  effects: [leave: straggler, {goods: -1d4, morale: -1}, mark: {name: encamped, on: foe}]
  then:
    - {one_of: [siege_sally, siege_undermined, siege_relieved, siege_bought_off, siege_hunger, siege_stormed], seasons: 2, decided: true}
    - {one_of: [porter_digs_a_crawlway], seasons: 1d4+8}
# No trace is found. The porter digs a way in from the spot where the friend stood.
- id: porter_digs_a_crawlway
  system: dig
  interest: 3
  keep: [porter, paces]
  cast:
    straggler: {same_as: trigger.straggler, status: away}
    sender: {kind: faction, same_as: trigger.sender, optional: true}
  effects: [gain: {watch: 1}]
  then: [{one_of: [straggler_sends_last_words, straggler_will_not_come_home], seasons: 2d4+3}]
# The friend dies on the way home, among neighbours, who bring word of what the shout was.
- id: straggler_sends_last_words
  system: diplomacy
  interest: 4
  tags: [deed_sacrifice]
  topics: [grief, captivity]
  keep: [porter, paces]
  cast:
    straggler: {same_as: trigger.straggler, status: away}
    faction: {kind: faction, no_mark: [enemy], other_than: [trigger.sender]}
  effects: [die: straggler, stance: {of: faction, by: 2}, fashion: mourning]
  then: [{one_of: [crawlway_saves_the_carters], seasons: 3d6+10}]
# The porter must shut the gate again, on those same neighbours, and this time there is a way in.
- id: crawlway_saves_the_carters
  system: diplomacy
  interest: 3
  keep: [porter, faction]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    lost: {same_as: trigger.straggler, status: dead}
    gate: {kind: place, gate: true}
  numbers: {saved: 1d4+3}
  effects: [morale: 2, mark: {name: hero, on: porter}, stance: {of: faction, by: 3}, name: {of: gate, as: [Gate], after: lost}]
# The friend is alive among neighbours, and sends word of what the shout was.
- id: straggler_will_not_come_home
  system: diplomacy
  interest: 3
  topics: [captivity]
  keep: [porter, paces]
  cast:
    straggler: {same_as: trigger.straggler, status: away}
    faction: {kind: faction, no_mark: [enemy], other_than: [trigger.sender]}
  effects: [tie: {kind: grudge, from: straggler, to: porter}]
  then: [{one_of: [straggler_comes_by_the_crawlway], seasons: 3d6+12}]
# Years later the friend comes with a caravan, finds the hole, and goes down it.
- id: straggler_comes_by_the_crawlway
  system: people
  interest: 4
  keep: [porter, faction, paces]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    straggler: {same_as: trigger.straggler, status: away}
  effects:
    - {come_back: straggler, morale: 2}
    - untie: {kind: grudge, from: straggler, to: porter}
    - name: {of: straggler, as: [the Latecomer, Last-In]}
