# What `attack` brings about. `place` is where the matter was decided. Each is tagged attack;
# from_below or from_outside; returned if the foe has attacked this hold before; indoors unless the
# place is the gate; and children_near, many_defenders and huge_foe where those are so.

# A barrier, `defence`, left the foe no way in. It lives, and goes away.
- id: foe_barred
  system: fights
  arises: rules
  offers: {foe: foe, place: place, defence: label, faction: faction}
  may_bear: [attack, from_below, from_outside, returned, indoors, children_near, many_defenders, huge_foe, sent]
# The hold won. Tags: foe_slain or foe_fled; heroic, with `hero`, who survives; deaths (with
# `victim`) or no_deaths; trapped, with `defence`, if a trap did harm; garrison if the hold had
# soldiers, or else militia; fire_failed if flame was useless; bypassed, with `barrier`, if the foe
# had got past one; sent if it fought for `faction`.
- id: battle_won
  system: fights
  arises: rules
  interest: 3
  tags: [triumph, deed_battle]
  offers: {foe: foe, place: place, hero: dwarf, victim: dwarf, dead: number, defence: label, barrier: label, faction: faction}
  may_bear: [attack, from_below, from_outside, returned, indoors, children_near, many_defenders, huge_foe, sent, deaths, no_deaths, trapped, militia, garrison, fire_failed, bypassed, foe_slain, foe_fled, heroic, sung, deed_monster]
  effects: [morale: 1]
# The foe won, plundered, and withdrew alive. Tags as above, without heroic; rooms_lost, with
# `rooms`; relic_taken, with `relic`; overwhelming if it was more than twice the hold's match.
- id: battle_lost
  system: fights
  arises: rules
  interest: 4
  tags: [disaster]
  offers: {foe: foe, place: place, victim: dwarf, dead: number, defence: label, barrier: label, rooms: list, relic: relic, faction: faction}
  may_bear: [attack, from_below, from_outside, returned, indoors, children_near, many_defenders, huge_foe, sent, deaths, no_deaths, trapped, militia, garrison, fire_failed, bypassed, rooms_lost, relic_taken, overwhelming]
  effects: [morale: -2]
# A sneak got in and out unseen, with goods, and with `relic` if it is tagged relic_taken.
- id: theft
  system: fights
  arises: rules
  offers: {foe: foe, place: place, relic: relic, faction: faction}
  may_bear: [attack, from_below, from_outside, returned, indoors, children_near, many_defenders, huge_foe, sent, relic_taken]
# Besiegers sit down outside the gate. What follows is data, and may `attack` with `assault`.
- id: siege
  system: fights
  tags: [besieged]
  arises: rules
  interest: 4
  offers: {foe: foe, place: place, faction: faction}
  may_bear: [attack, from_below, from_outside, returned, indoors, children_near, many_defenders, huge_foe, sent]
# A foe that would rather bargain asks for the Overseer. What follows is data.
- id: parley
  system: fights
  arises: rules
  interest: 3
  offers: {foe: foe, place: place, faction: faction}
  may_bear: [attack, from_below, from_outside, returned, indoors, children_near, many_defenders, huge_foe, sent]
