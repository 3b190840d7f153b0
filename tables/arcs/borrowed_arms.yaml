- id: arms_on_a_strange_gate
  name: The borrowed arms
  beats:
    - {any_of: [hamlet_borrows_our_arms], as: {herald: herald, painter: painter}}
    - {any_of: [borrowed_arms_scraped_off, borrowed_arms_painted_properly], as: {painter: painter}}
    - {any_of: [scraped_gate_brought_to_us, borrowed_arms_made_good], as: {painter: painter}}
