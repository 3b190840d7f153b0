# The headings of packets, handouts and hex keys. A wording fills the labels in order, parted by |.
- {id: truths, title: Six truths, layout: numbered}
- {id: opening, title: The opening scene, layout: prose, note: Read this aloud.}
- {id: tonight, title: What is going on}
- {id: faces, title: Who is concerned, layout: table, labels: [Who, Look, Manner]}
- {id: patron, title: The patron, layout: entries, labels: ["", "", Asks, Offers, Holds back]}
- {id: signs, title: If play slows, layout: table, labels: [Threat, Its first sign]}
- {id: names, title: Spare names}
- id: threats
  title: Three threats
  layout: entries
  note: Tick the next box when the characters dawdle, fail loudly or leave it alone for a session.
  labels: ["", "", ☐ 1, ☐ 2, ☐ 3, ☐ 4, To stop it, What the Rolls will say if nothing is changed]
- {id: people, title: People, layout: entries, labels: ["", Look, Manner, Wants, In the trouble, Known for]}
- {id: ties, title: Ties between the characters, note: "Number the players round the table, and let them answer aloud."}
- id: secrets
  title: Ten secrets
  layout: numbered
  note: Put a clue wherever the characters are looking, if they do not come to it.
  labels: ["", Clue]
- {id: rumours, title: Rumours, layout: die, labels: [What is said, Truth, What is so]}
- {id: founders, title: The founders, layout: table, labels: [Who, Nature, Look]}
- {id: stores, title: The stores}
- {id: hold, title: The hold today}
- {id: places, title: Level by level}
- {id: conditions, title: Starting conditions}
- {id: squares, title: The first survey, labels: ["", Behind it]}
- {id: ways, title: Ways in and through}
- id: areas
  title: The ruin
  layout: entries
  note: >-
    A square takes about ten minutes to cross with care, and is dark. Up and down are stairs.
    Roll for unnumbered squares on the table that follows.
  labels: ["", Was, Now, What can be done, Danger, The dead, Treasure, Ways on, See also]
- id: between
  title: On the way
  layout: die
  note: >-
    An unnumbered square is what the map shows, stripped bare. Roll for each stretch of them, and
    whenever the characters rest.
  labels: [What is there]
- {id: factions, title: Factions, layout: entries, labels: ["", "", Agent, Advantage, Obstacle, Next steps]}
- {id: sites, title: Three sites nearby, layout: entries, labels: ["", "", Trouble, Prize]}
- id: hexes
  title: The surrounding hexes
  layout: table
  note: A hex is six miles across, and a day's march is eight hours.
  labels: [Hex, Lies, Land, From the gate, Seen, On a closer look]
- {id: encounters, title: Encounters, layout: die, note: Roll once for each day or night spent outside., labels: [What is met]}
- id: creatures
  title: Creatures
  layout: table
  note: A guard is one trained dwarf with an axe. Borrow the figures of anything as strong in your game.
  labels: [Kind, Look, Strength, In a fight]

# The handout
- {id: you, layout: prose}
- {id: arms, title: The arms, layout: prose}
- {id: known, title: People you know of, layout: table, labels: [Who, Look, Known for]}
- {id: plan, title: Your plan of the hold, layout: prose}
- {id: neighbours, title: The neighbours, layout: entries, labels: ["", ""]}
- {id: country, title: The country, layout: table, labels: [Hex, Lies, Land, From the gate, Seen]}
- {id: topics, title: Hard topics}

# One hex
- {id: land, layout: prose}
- {id: going}
- {id: landmark, title: Landmark, layout: prose, labels: ["", On a closer look]}
- {id: here, title: Sites, layout: entries, labels: ["", "", Trouble, Prize]}
- {id: wildlife, title: What may be met, layout: prose, labels: ["", Look]}
- {id: around, title: Around it, layout: table, labels: [Hex, Lies, Land, To cross, Seen]}
