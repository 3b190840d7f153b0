- id: bet_against_hope
  name: The dwarf who never won a bet
  beats:
    - {any_of: [gloomy_bet_is_lost], as: {bettor: bettor}}
    - {any_of: [bettor_asked_to_bet_on_a_death], as: {bettor: bettor}}
    - {any_of: [bettor_loses_everything, bettor_wins_at_last], as: {bettor: bettor}}
