- id: blame_laid_on_the_dead
  name: The blame laid on the dead
  beats:
    - {any_of: [dead_dwarf_takes_the_blame], as: {witness: witness, lost: lost}}
    - {any_of: [dead_name_becomes_a_byword], as: {witness: witness}}
    - {any_of: [false_report_withdrawn, false_report_upheld], as: {witness: witness}}
    - {any_of: [witness_clears_a_stranger, byword_changes_its_meaning], as: {witness: witness}}
