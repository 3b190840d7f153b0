# Events that the rules themselves bring about. `offers` lists what each one supplies.

# The founders meet in their mother hold, `faction`. One `arises: departure` event follows.
- id: gathering
  system: people
  arises: rules
  interest: 0
  offers: {founder: dwarf, keeper: dwarf, faction: faction, come: number}
# They arrive and open the gate. It also bears the tags of the departure.
- id: founding
  system: people
  arises: rules
  interest: 5
  inherits: true
  offers: {founder: dwarf, keeper: dwarf, faction: faction, come: number, place: place}

# An appointment is tagged former_died, former_left or former_stood_down, or else first_holder.
# `served` is the years that the former holder served.
- {id: new_overseer, system: people, arises: rules, interest: 3, offers: {successor: dwarf, former: dwarf, served: number}, may_bear: &how [former_died, former_left, former_stood_down, first_holder]}
- {id: new_keeper, system: people, arises: rules, interest: 3, offers: {successor: dwarf, former: dwarf, served: number}, may_bear: *how}
- {id: new_captain, system: people, arises: rules, interest: 0, offers: {successor: dwarf, former: dwarf, served: number}, may_bear: *how}
- {id: new_priest, system: people, arises: rules, interest: 0, offers: {successor: dwarf, former: dwarf, served: number}, may_bear: *how}
- {id: new_herald, system: people, arises: rules, interest: 0, offers: {successor: dwarf, former: dwarf, served: number}, may_bear: *how}
- {id: new_clothier, system: people, arises: rules, interest: 0, offers: {successor: dwarf, former: dwarf, served: number}, may_bear: *how}
- id: keeper_retires
  system: people
  interest: 0
  arises: rules
  rest_years: 0
  cast: {keeper: {office: keeper}}
  effects: [dismiss: keeper]

- {id: wedding, system: people, arises: rules, interest: 0, offers: {bride: dwarf, groom: dwarf}}
- {id: birth, system: people, arises: rules, interest: 0, offers: {child: dwarf, mother: dwarf, father: dwarf}}
- {id: old_age, system: people, arises: rules, interest: 0, offers: {departed: dwarf}}
# The death, in old age, of an officer or of someone who has had a part in the story.
# `deed` recalls the greatest thing that the chronicle has told of them, if there is one.
- {id: passing, system: people, arises: rules, interest: 2, offers: {departed: dwarf, deed: words}}
- {id: settlers, system: people, arises: rules, interest: 0, offers: {newcomer: dwarf, come: number}}
- {id: reckoning, system: life, arises: rules, interest: 0, offers: {resources: number, goods: number}}
- {id: leader_dies, system: diplomacy, arises: rules, interest: 0, keep: [faction], offers: {faction: faction, former: foreigner}, effects: [new_leader: faction]}

# Too few are left to keep the hold, and they go.
- id: too_few_are_left
  system: people
  arises: watch
  interest: 0
  rest_years: 0
  when: {population: {max: 6}}
  then: [{one_of: [hold_dwindles]}]
- id: hold_dwindles
  system: people
  interest: 5
  when: {population: {max: 14}}
  effects: [end: dwindled]
