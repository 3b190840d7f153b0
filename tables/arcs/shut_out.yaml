- id: friend_left_outside
  name: The friend left outside
  beats:
    - {any_of: [gate_shut_on_a_friend], as: {porter: porter, straggler: straggler}}
    - {any_of: [porter_digs_a_crawlway], as: {porter: porter}}
    - {any_of: [straggler_sends_last_words, straggler_will_not_come_home], as: {porter: porter}}
    - {any_of: [crawlway_saves_the_carters, straggler_comes_by_the_crawlway], as: {porter: porter}}
