- id: talking_hands
  name: The talking hands
  beats:
    - {any_of: [fever_stops_every_ear], as: {wit: signer}}
    - {any_of: [signer_alone_stays_deaf, signer_shams_deafness], as: {wit: signer}}
