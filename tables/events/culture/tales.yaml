# A teller makes a tale of a hero's deed, and improves it.
- id: tale_of_a_hero
  system: culture
  after: {any_of: [heroic], seasons: 2d4, chance: 5}
  keep: [hero]
  cast:
    hero: {no_mark: [withdrawn]}
    teller: {no_mark: [hero], other_than: [trigger.buried], prefers: [merry, sly, singer, dreamy]}
    work: {kind: work, new: true, form: [tale]}
  details:
    flourish:
      - talking raven
      - forty-foot leap
      - shout that split a door
      - boulder thrown one-handed
      - ride on a giant bat
      - bridge of plaited beard
      - sneeze that put out a furnace
      - riddling contest with Death
      - breath held for three days
      - iron bar tied in a bow
      - stare that melted a lock
      - river drunk dry
      - ghostly grandmother
      - singing pickaxe
      - army of grateful moles
      - thunderbolt caught in a hat
      - wrestling match with the north wind
      - stair climbed in one stride
      - mountain that stepped aside
      - shadow sent ahead as a scout
      - echo that ran for help
  then: [{one_of: [hero_fails_to_match_tale, hero_tells_it_true, champion_seeks_the_hero], seasons: 3d6, chance: 80}]

# A triumph becomes a tale in which places can be bought.
- id: tale_of_a_triumph
  system: culture
  once: true
  after: {any_of: [triumph], seasons: 2d4, chance: 4}
  when: {not_trigger: [heroic]}
  cast:
    teller: {prefers: [sly, greedy, wealth, singer]}
    work: {kind: work, new: true, form: [tale]}
  effects: [morale: 1]

# The hero tries for the part in the children's play, and is turned down.
- id: hero_fails_to_match_tale
  system: culture
  keep: [hero, work, flourish]
  cast: {child: {age: child}}
  effects: [tie: {kind: friend, from: hero, to: child, mutual: true}]

# The hero stands up and says how frightened they were.
- id: hero_tells_it_true
  system: culture
  interest: 3
  keep: [hero, teller, work, flourish]
  effects: [morale: 1, name: {of: hero, as: [the Afraid, Shakeknees, the Trembler]}]

# A foreign champion has heard the tale, and comes to fight the dwarf in it.
- id: champion_seeks_the_hero
  system: culture
  interest: 3
  once: true
  keep: [hero, teller, work, flourish]
  cast:
    hero: {no_mark: [maimed]}
    faction: {kind: faction, no_mark: [enemy]}
    champion: {kind: foreigner, new: true, of: faction, title: champion}
  then: [{one_of: [teller_talks_champion_away, hero_pays_for_the_tale]}]

# The teller passes the hero off as the hero's small servant.
- id: teller_talks_champion_away
  system: culture
  keep: [hero, teller, champion, faction]
  effects: [tie: {kind: debt, from: hero, to: teller}, morale: 1]

# The hero fights, and is lamed by a story.
- id: hero_pays_for_the_tale
  system: culture
  keep: [hero, teller, champion, faction]
  effects:
    - mark: {name: maimed, on: hero}
    - tie: {kind: debt, from: teller, to: hero}
    - stance: {of: faction, by: 1}
