- id: word_for_coming_out
  name: The word for coming out
  beats:
    - {any_of: [child_waits_for_the_word], as: {child: child, sitter: sitter}}
    - {any_of: [child_is_told_the_truth], as: {child: child}}
    - {any_of: [word_said_at_another_door], as: {child: child}}
