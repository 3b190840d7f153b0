# What someone brings aboard. Each has `past`, `confided`, `missed` and `parted` wordings.
# A dwarf of a hold has a life on record already, so some are for `strangers_only`.
- {id: letter, summary: Carries a letter and has never opened it.}
- {id: seedling, summary: Is keeping a lemon seedling alive under a lamp.}
- {id: debt, summary: "Owes a great deal of money, and keeps the account to the penny.", strangers_only: true}
- {id: dark, summary: Is secretly afraid of the dark.}
- {id: concertina, summary: Is learning the concertina and knows half of one tune.}
- {id: boots, summary: Travels with a second pair of boots that belonged to someone else., strangers_only: true}
- {id: prophecy, summary: Was told by a fortune-teller to expect death by a falling piano., strangers_only: true}
- {id: reading, summary: "Cannot read, and has hidden it for years."}
- {id: survivor, summary: Was the only one to walk away from an earlier crew., strangers_only: true}
- {id: chess, summary: Is playing a game of chess by wire with an opponent never met., strangers_only: true}
- {id: recipe, summary: Is trying to rediscover a soup., not_for: [engineheart, thoughtful_corpse]}
- {id: spy, summary: Is paid by the underwriters to report on the captain., strangers_only: true}
- {id: sky, summary: "Collects accounts of the sky, and believes about half.", strangers_only: true}
- {id: scarf, summary: Knits one row a day of a scarf that has no intended neck.}
- {id: key, summary: Wears the key of a house that has been pulled down., strangers_only: true}
- {id: impostor, summary: Signed on with somebody else's references., strangers_only: true}
