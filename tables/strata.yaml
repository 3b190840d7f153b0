# Dig Value is a card's value times the modifier of the stratum that the square lies in.
- {id: surface, depth: 0, modifier: 0}
- {id: shallows, depth: 5, modifier: 1}
- {id: middle, depth: 10, modifier: 2}
- {id: deep, depth: 15, modifier: 3}
- {id: deeper, depth: 20, modifier: 4}
- {id: roots, depth: 25, modifier: 5}
- {id: underroots, depth: 30, modifier: 6}
- {id: floor, depth: 35, modifier: 7}
