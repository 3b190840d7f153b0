# To settle what it owes, the hold pledges itself, from the gate down.
- id: gate_mortgaged
  system: diplomacy
  interest: 3
  weight: 3
  once: true
  tags: [debt]
  when: {year: {min: 20}, no_mark: [mortgaged]}
  keep: [faction]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    overseer: {office: overseer}
  effects: [mark: {name: mortgaged}, mark: {name: creditor, on: faction}, gain: {goods: -1}, urge: "2"]
  then: [{one_of: [receiver_tickets_the_hold], seasons: 2d6+6}]

# The payments slip, and a receiver comes to tie a ticket on everything.
- id: receiver_tickets_the_hold
  system: diplomacy
  interest: 3
  keep: [faction]
  cast: {receiver: {kind: foreigner, new: true, of: faction, title: receiver}}
  effects: [morale: "-2"]
  then: [{one_of: [mortgage_paid_in_beard_rings, hold_sold_for_debt], decided: true, seasons: 1d4+3}]

# One dwarf starts a collection of the only things that have no ticket, and it clears the debt.
- id: mortgage_paid_in_beard_rings
  system: diplomacy
  interest: 4
  weight: 14
  favoured_by: [humble, stubborn, loyal, honest]
  tags: [triumph, sung, deed_sacrifice]
  keep: [faction, receiver]
  cast: {first: {prefers: [vain, proud, greedy]}}
  effects:
    - unmark: {name: mortgaged}
    - unmark: {name: creditor, on: faction}
    - gain: {goods: 1}
    - morale: "3"
    - name: {of: first, as: [the Ringless, the Unbraided]}
    - fashion: scarcity

# The Overseer signs the hold over.
- id: hold_sold_for_debt
  system: diplomacy
  interest: 5
  weight: 5
  favoured_by: [greedy, idle, gloomy]
  when: {year: {min: 25}}
  keep: [faction, receiver]
  cast: {overseer: {office: overseer}}
  effects: [end: sold for debt]
