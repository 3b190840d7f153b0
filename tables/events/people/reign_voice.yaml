# A sharp-tongued Overseer is reduced to a whisper, and the dwarf who repeats it improves it.
- id: overseer_speaks_through_another
  system: people
  interest: 3
  weight: 27
  once: true
  when: {overseer: [harsh, hot_tempered], no_mark: [divided, oppressed]}
  cast:
    ruler: {office: overseer, no_mark: [maimed, withdrawn]}
    speaker: {unrelated_to: ruler, prefers: [kind, patient, merry], no_mark: [was_overseer, disgraced, pledged]}
  details:
    whisper:
      - Tell that fool to go and boil
      - I wish this idiot would go home
      - I have met brighter slag
      - Take it away before I bite it
      - I would sooner eat the table
      - Somebody has let a turnip in
    rendering:
      - The Overseer is sorry for your trouble
      - The Overseer is glad that you came
      - The Overseer will see what can be done
      - The Overseer asks if you have eaten
      - The Overseer had not thought of that
      - The Overseer begs you to sit down
  effects: [morale: 1]
  then: [{one_of: [overseer_had_a_voice_all_along], seasons: 2d4+8}]
# The voice came back long ago. The Overseer liked the other ruler better, and gives way.
- id: overseer_had_a_voice_all_along
  system: people
  interest: 4
  tags: [abdication]
  keep: [ruler]
  cast:
    ruler: {office: overseer}
    successor: {same_as: trigger.speaker, no_mark: [maimed, disgraced]}
  effects:
    - dismiss: ruler
    - appoint: {office: overseer, who: successor}
    - {morale: 1, tie: {kind: friend, from: ruler, to: successor, mutual: true}}
    - name: {of: successor, as: [the Echo, Fairspoken, the Mouthpiece]}
