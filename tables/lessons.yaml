# The tutorial, in order. docs/play.md explains the fields.
- id: digging
  title: Digging
  text: >-
    This is your hold, cut open and seen from the side. Letters name the columns and numbers the
    depths, so the gate is F0. Each season you give one order, and the miners can dig any square
    that touches a dug one.
  task: Type `dig F1`.
  teaches: [dig]
  surveys: [7C]
  finds: 9H
  until: {depth: {min: 1}}
- id: finds
  title: What a square holds
  text: >-
    A card is drawn for every square that you dig. ♥ is resources, which pay for rooms. ♦ is
    trade goods, which pay for dwarves and research. ♣ is something that nature made, and ♠ is
    something left by those who came before. Black cards can be dangerous.
  task: Type `dig F2`, or just `F2`.
  surveys: [5D, AS, 8H]
  finds: QD
  until: {depth: {min: 2}}
- id: impassable
  title: Impassable rock
  text: >-
    Before a square can be dug it is surveyed, with a card of its own. The miners have been doing
    that for you, and they have just drawn the Ace of ♠, which no pick will ever open. When that
    lies in your way, you must go round.
  task: Type `dig down`, which finds the way by itself.
  surveys: [6H]
  finds: 4H
  until: {depth: {min: 3}}
- id: building
  title: Rooms
  text: >-
    A room costs ♥ and fills a dug square. Farms and dormitories let the hold grow, and workshops
    bring in more each winter. You will soon need stronger miners.
  task: Type `build`, and choose the mining camp.
  teaches: [build]
  surveys: [6H]
  finds: 4H
  until: {room: [mining_camp]}
- id: hiring
  title: Hiring
  text: Some rooms have posts, which cost ♦ to fill. Each miner adds 1 to your Dig Strength.
  task: Type `hire`, and choose a miner.
  teaches: [hire]
  surveys: [6H]
  finds: 4D
  until: {happened: [hired]}
- id: surveying
  title: Surveys
  text: >-
    This time you will do the surveying. It takes no season, and a square keeps its card for good.
  task: Type `dig down`, and when there are squares marked ?, `survey` them.
  teaches: [survey]
  by_hand: true
  surveys: [3C]
  finds: JD
  until: {happened: [survey], depth: {min: 4}}
- id: research
  title: Dig Value, and research
  text: >-
    Down to depth 4 every square has a Dig Value of 0. From depth 5 it is the value of the card,
    from depth 10 twice that, and so on. Your Dig Strength must be higher, and a tie is not
    enough. A new craft would raise it, though research may take more than one try.
  task: Type `research`, and choose timbering.
  teaches: [research]
  surveys: [3C]
  finds: 8D
  until: {dig_strength: {min: 4}}
- id: deeper
  title: Going deeper
  text: You are strong enough now. The richest finds lie deep, and so do the worst.
  task: Type `dig down`.
  surveys: [9D, 2S, KH]
  finds: KH
  until: {depth: {min: 5}}
- id: envoys
  title: Neighbours
  text: >-
    Envoys, raiders and your own dwarves will bring you questions. There is seldom a safe answer,
    and what you say is remembered for years.
  stages: [empty_sacks_at_the_gate, neighbour_asks_for_diggers]
- id: waiting
  title: Letting time pass
  text: >-
    Each winter the year's work is counted into the stores, so it can pay to do nothing. You are
    called back for anything that needs you.
  task: Type `wait 1 year`.
  teaches: [wait]
  until: {year: {min: 4}}
- id: onward
  title: The hold is yours
  text: >-
    Keep food and beds ahead of your people, and build a barracks before you need one. `auto 10
    years` leaves the work to your council, `help` lists the rest, and `quit` ends with the
    chronicle of what you did.
