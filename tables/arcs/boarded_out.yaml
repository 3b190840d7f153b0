- id: boarded_out
  name: The child sent away
  beats:
    - {any_of: [child_sent_where_there_is_bread], as: {sender: parent, sent: child}}
    - {any_of: [child_comes_home_with_crusts, grown_child_asks_why_nobody_came], as: {sender: parent, sent: child}}
