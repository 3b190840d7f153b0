- id: reward_for_a_stranger
  name: The reward for a stranger
  beats:
    - {any_of: [reward_cried_for_a_stranger], as: {debtor: debtor}}
    - {any_of: [true_giver_cannot_remember, false_giver_earns_it], as: {debtor: debtor}}
