# The tavern's slate is wiped by mistake.
- {id: tavern_slate_washed, system: life, arises: chance, weight: 7, once: true, when: {room: [tavern]}, cast: {washer: {prefers: [diligent]}}, effects: [goods: 1d4]}
# The brewery's best ale depends on a dirty paddle.
- {id: brewers_paddle_scrubbed, system: life, arises: chance, weight: 7, once: true, topics: [drink], when: {room: [brewery], year: {min: 12}}, cast: {brewer: {prefers: [brewer]}}}
# A reader quarrels with a note in a margin.
- {id: quarrel_in_the_margin, system: life, arises: chance, weight: 8, once: true, when: {room: [library], year: {min: 35}}, cast: {reader: {prefers: [proud, learning], founder: true}}}
# An elder goes to school.
- {id: elder_goes_to_school, system: life, arises: chance, once: true, when: {room: [school]}, cast: {elder: {age: elder, no_mark: [was_keeper, was_overseer]}}}
# In the steam, the Overseer is not recognised.
- {id: overseer_unknown_in_the_steam, system: life, arises: chance, weight: 25, once: true, when: {room: [bathhouse], no_mark: [divided, oppressed]}, cast: {overseer: {office: overseer}, bather: {unrelated_to: overseer, prefers: [honest]}}, effects: [morale: 1]}
# The mint cuts a faulty die.
- {id: coin_struck_wrong, system: life, arises: chance, weight: 25, once: true, when: {room: [mint]}, cast: {cutter: {prefers: [engraver, dreamy]}}, effects: [goods: 2d4]}
# A prisoner will not leave.
- {id: prisoner_will_not_leave, system: life, arises: chance, weight: 15, once: true, topics: [captivity], when: {room: [gaol]}, cast: {prisoner: {prefers: [quiet, shy]}}}
# One object goes round the market.
- {id: thing_goes_round_the_market, system: life, arises: chance, weight: 7, once: true, when: {room: [market]}, cast: {seller: {prefers: [trader, greedy]}}}
# Someone reads the news to the dead.
- {id: news_read_in_the_crypt, system: life, arises: chance, weight: 7, once: true, when: {room: [crypt], year: {min: 20}}, cast: {reader: {prefers: [shy, kind]}}}
