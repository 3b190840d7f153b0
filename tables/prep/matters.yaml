# Kinds of unfinished story, by the kinds or tags of the event that left each open. The first that
# fits is a tag for the wordings of a thread, as in `clock/thread+of_war`.
- {id: of_captive, any_of: [captive_carried_off]}
- {id: of_war, any_of: [war, treaty_broken]}
- {id: of_hunger, any_of: [scarcity]}
- {id: of_sickness, any_of: [sickness]}
- {id: of_rule, any_of: [challenge, strife, tyranny, deposition, abdication, split]}
- {id: of_battle, any_of: [deed_battle]}
- {id: of_rout, any_of: [attack]}
- {id: of_wreck, any_of: [disaster, cave_in]}
- {id: of_loss, any_of: [mourning, deed_sacrifice, deaths]}
- {id: of_faith, any_of: [omen, heresy, prophecy]}
- {id: of_riches, any_of: [windfall, rich_vein]}
- {id: of_dealings, any_of: [treaty, insult, debt]}
