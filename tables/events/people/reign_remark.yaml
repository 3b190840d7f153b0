# A new Overseer's idle remarks are taken for orders, so real orders are to have a sign.
- id: idle_remark_is_obeyed
  system: people
  once: true
  after: {any_of: [new_overseer], seasons: 1d3+1, chance: 3}
  when: {no_mark: [divided, oppressed], not_happened: [early_order_lames_a_friend]}
  cast:
    ruler: {same_as: trigger.successor, office: overseer}
    zealot: {unrelated_to: ruler, prefers: [loyal, diligent], no_mark: [was_overseer]}
  details:
    remark: [a certain passage would look well in yellow, the stairs might be nicer on the other side,
      one could never have too many pickled onions, the doors seemed rather low, there ought to be more hooks,
      it was a pity that the corners were so sharp]
    baton: [ladle, rolling pin, boot, saucepan, mallet, warming pan]
  effects: [resources: -1d3]
  then: [{one_of: [order_is_thrown], seasons: 2d4+2}]
# The one order that matters has to be given without the sign in hand.
- id: order_is_thrown
  system: people
  interest: 3
  keep: [ruler, zealot, baton]
  cast: {ruler: {office: overseer}}
  details: {peril: [a runaway ore cart, a rolling barrel, a loose millstone, a toppling stack of planks,
    a swinging crane hook, an anvil coming downstairs]}
  effects: [{morale: 1}, {tie: {kind: debt, from: zealot, to: ruler}}]
