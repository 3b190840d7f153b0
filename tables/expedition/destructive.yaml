# The Destructive chart, a house rule: d10, and 2 more for each point of the weapon's rating.
- {id: chips, upto: 6, text: Chips fly and nothing else gives way}
- {id: dust, upto: 9, text: "Dust fills the air, for −10 visibility", dust: 10}
- {id: buckled, upto: 11, text: "The target's armour buckles, and is worth 5 less", strips: 5}
- {id: splinters, upto: 13, text: Splinters of rock strike all on the target's side, splash: 2d6}
- {id: roof, upto: 16, text: Part of the roof comes down on everyone, splash: 3d6, dust: 10, everyone: true}
