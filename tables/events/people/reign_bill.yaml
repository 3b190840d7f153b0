# The Overseer sends in a bill for the whole reign, and takes the hold itself in settlement.
- id: overseer_sends_in_a_bill
  system: people
  interest: 3
  weight: 36
  once: true
  when: {overseer: [greedy, sly, jealous, vain], no_mark: [divided, oppressed]}
  cast:
    ruler: {same_as: trigger.ruler, office: overseer, no_mark: [maimed, withdrawn]}
    tenant: {unrelated_to: ruler, prefers: [sly, merry, stubborn], no_mark: [was_overseer, disgraced, pledged]}
  details:
    item: [lying awake, looking confident, being stopped on the stairs, admiring babies, listening to both sides,
      sitting through recitals, nodding]
  effects: [morale: -1]
  then: [{one_of: [tenants_ask_for_repairs], seasons: 1d3+1}]
# One dwarf reads the lease, and finds out who is liable for a hole in the ground.
- id: tenants_ask_for_repairs
  system: people
  keep: [ruler, tenant]
  cast: {ruler: {office: overseer}}
  details:
    defect: [had no windows, had a hill on top of it, was dark even at noon, had no view,
      had been built entirely in the cellar, had rock coming through the walls]
  then: [{one_of: [overseer_pays_to_be_rid_of_the_hold], seasons: 1d4+2}]
# The owner is ruined, and pays the hold to take itself back.
- id: overseer_pays_to_be_rid_of_the_hold
  system: people
  interest: 4
  tags: [deposition]
  keep: [ruler, tenant]
  cast: {ruler: {office: overseer}}
  effects:
    - {dismiss: ruler, goods: 1d6, morale: 2}
    - name: {of: ruler, as: [the Freeholder, the Proprietor, Rent-Day]}
