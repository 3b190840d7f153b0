# An empty office is filled as soon as its conditions hold. A keeper's manner is a voice.
- {id: overseer, name: Overseer, event: new_overseer, prefers: [office, proud, bold]}
- id: keeper
  name: Keeper of the Rolls
  event: new_keeper
  fresh: true
  term: 15
  retirement: keeper_retires
  manners: [clerk, gossip, soldier, devout, grumbler, scholar]
- {id: captain, name: Captain, event: new_captain, when: {room: [barracks]}, prefers: [soldier, glory]}
- {id: priest, name: Priest, event: new_priest, when: {room: [temple]}, prefers: [pious, holiness]}
- {id: herald, name: Herald, event: new_herald, when: {room: [heralds_hall]}, prefers: [engraver, scribe, vain]}
- {id: clothier, name: Clothier, event: new_clothier, when: {room: [clothiers_shop]}, prefers: [weaver, tanner, vain]}
