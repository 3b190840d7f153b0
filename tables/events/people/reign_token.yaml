# The Overseer once asked a friend for a sign when it was time to go. The friend gives it.
- id: friend_says_it_is_time
  system: people
  interest: 3
  weight: 7
  once: true
  when: {no_mark: [divided, oppressed]}
  cast:
    ruler: {same_as: trigger.ruler, office: overseer, no_mark: [maimed, withdrawn]}
    friend: {founder: true, unrelated_to: ruler, prefers: [honest, loyal], no_mark: [was_overseer, disgraced]}
  details:
    token: [white pebble, bent nail, horn spoon, brass button, snail shell, blue bead, clay marble, thimble]
  effects: [tie: {kind: friend, from: friend, to: ruler}]
  then: [{one_of: [overseer_goes_without_asking, overseer_sends_the_token_back], seasons: 1, decided: true}]
# The Overseer goes, and asks only afterwards what the fault was. There was none.
- id: overseer_goes_without_asking
  system: people
  interest: 4
  weight: 5
  tags: [abdication]
  favoured_by: [humble, honest, loyal, patient, kind]
  keep: [ruler, friend, token]
  cast: {ruler: {office: overseer}}
  details:
    habit: [singing on the stairs, cheating at draughts, stealing the crust of the pie, telling long bad jokes,
      whistling before breakfast, stopping to look at other people's work]
  effects: [{dismiss: ruler, morale: 1}, {tie: {kind: friend, from: ruler, to: friend}}]
# The Overseer sends it back, and will not see the friend again.
- id: overseer_sends_the_token_back
  system: people
  interest: 3
  favoured_by: [proud, stubborn, vain, hot_tempered, office]
  keep: [ruler, friend, token]
  cast: {ruler: {office: overseer}}
  effects: [{morale: -1}, {tie: {kind: grudge, from: ruler, to: friend}}]
  then: [{one_of: [overseer_comes_for_the_token], seasons: 2d4+4}]
# Nobody dares to mention a blunder now. The Overseer sees why, and goes to ask for the sign again.
- id: overseer_comes_for_the_token
  system: people
  interest: 4
  tags: [abdication]
  keep: [ruler, friend, token]
  cast: {ruler: {office: overseer}}
  details:
    blunder: [a stair that led to a blank wall, a drain that ran uphill, a second well beside the first,
      a cart too wide for the gate, a chimney that came out in a bedroom, a bridge where there was no gap]
  effects:
    - {dismiss: ruler, resources: -1d4, morale: 1}
    - untie: {kind: grudge, from: ruler, to: friend}
    - tie: {kind: friend, from: ruler, to: friend}
