- id: runaway_and_the_treaty
  name: The runaway and the treaty
  beats:
    - {any_of: [treaty_claims_a_runaway], as: {friend: friend, runaway: runaway}}
    - {any_of: [runaway_handed_back, runaway_walled_in], as: {friend: friend}}
    - {any_of: [runaway_returns_as_envoy, hiding_place_empties_the_estates], as: {friend: friend}}
