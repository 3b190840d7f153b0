# A pattern such as "the {epithet} Fells" in another table draws on these lists.
epithet: [Harrow, Grey, Ashen, Broken, Hollow, Whistling, Sullen, Red, Long, Black, Pale, Crooked,
  Weeping, Hungry, Silent, Shivering, Tumbled, Old, Bitter, Sleeping, Amber, Ragged, Lonely,
  Gaunt, Brindled, Copper, Dun, Forsaken, Glimmer, Hoar, Idle, Kindly, Leaning, Muttering,
  Nameless, Patient, Restless, Sorrel, Tattered, Umber, Wandering, Widow, Yawning, Blind, Burnt,
  Dappled, Fallow, Gallows, Jealous, Lantern, Morning, Pilgrim, Russet, Scoured, Singing,
  Stubborn, Sunken, Tawny, Thunder, Vesper, Wakeful, Whetstone, Beggar, Candle, Drover, Ember,
  Fickle, Harvest, Heedless, Tinker]
# Words that no region is named for if its biome has this tag, or this id.
unfit_hot: [Shivering, Hoar, Cold, Tarn, Birch, Rowan, Holly, Hollin]
unfit_cold: [Burnt, Ember]
unfit_wet: [Burnt, Ember, Ashen]
unfit_dry: [Weeping, Tarn, Rush, Sedge, Cress, Otter, Mill, Pike, Heron, Toad]
unfit_barren: [Harvest, Fallow, Kindly, Dappled, Barley, Cress, Mill, Pike]
unfit_fertile: [Gaunt, Hungry, Scoured, Wither]
unfit_high: [Sunken, Pike]
unfit_wooded: [Scoured, Pike]
unfit_haunted: [Kindly, Morning]
unfit_glacier: [Red, Black, Amber, Copper, Dun, Russet, Sorrel, Tawny, Umber, Drover, Fern, Nettle]
unfit_sea: &water [Burnt, Ember, Tumbled, Leaning, Tattered, Sunken, Fallow, Drover, Ashen]
unfit_lake: *water
stem: [Ash, Alder, Bram, Birch, Black, Brack, Cold, Crow, Dun, Elder, Fern, Flint, Gorse, Hart,
  Hazel, Holly, Kettle, Lark, Mar, Nettle, Otter, Pen, Rook, Rush, Sedge, Sloe, Stan, Tarn, Thorn,
  Wen, Whin, Wither, Wolf, Yarrow, Barley, Bell, Brock, Cald, Clay, Cress, Dray, Fal, Garth, Hawk,
  Hollin, Keld, Lang, Mill, Oller, Rad, Rowan, Scar, Shel, Teasel, Ul, Wick, Wren, Harn, Ember,
  Frith]
town_end: [by, ton, ford, wick, ham, stead, bury, worth, minster, cote, ley, thorpe, field, gate,
  stow, bridge]
beast: [Wolf, Raven, Boar, Adder, Bear, Heron, Ram, Hare, Wyrm, Badger, Stag, Crow, Lynx, Ox, Owl,
  Toad, Giant, Hag, Goat, Hound, Pike, Weasel, Eagle, Mare]
person: [Aldith, Osric, Maud, Corvin, Hesper, Tancred, Ysolde, Berrin, Oda, Wystan, Sibyl, Jory,
  Edda, Gervase, Nessa, Hob, Merrin, Ketil, Avice, Fulke, Linnet, Piers, Runa, Tobit]
number: [Three, Five, Seven, Nine, Twelve]
dancers: [Sisters, Fiddlers, Widows, Aldermen, Drunkards, Shepherds, Liars]
tool: [Ladle, Anvil, Bucket, Lantern, Spindle, Mallet, Kettle, Shovel]
quarter: [Upper, Nether, Little, Great, Far, Old, New, Inner, Outer, Middle, Lesser, High, Low,
  Hither, Yonder]
river: [Arle, Sull, Tavy, Orrel, Wend, Isk, Lathe, Irthe, Senn, Marl, Yare, Drue, Culm, Teme,
  Skell, Aune, Brathe, Lugg, Rother, Ellen, Nadder, Ure, Swale, Idle, Dorn, Lyth, Meave, Ouzel,
  Quarrel]
water: [Grey, White, Black, Cold, Swift, Slow, Bright, Dun, Sweet, Bitter, Red, Silver, Amber,
  Brown, Still, Deep, Merry, Sour, Thin, Wild]
water_end: [water, rush, burn, beck, run, race, flood, wash]
world_end: [mark, lands, reach, march]
world_word: [Marches, Reaches, Bounds, Lands, Frontier]
dwarf: [Brom, Durn, Karn, Gral, Hald, Orm, Skar, Thrum, Vond, Uld, Keth, Barg, Dol, Grun, Morn,
  Stav, Torv, Ang]
dwarf_end: [delve, deep, gard, hall, heim, vault, hearth, stair, grund, forge]
elf: [Ael, Ily, Sae, Lia, Eira, Thessa, Yse, Olle, Cael, Nime, Vae, Issa]
elf_end: [lune, riel, wyth, nor, venn, lisse, thaine, mery, sarn, ndra]
shire: [Apple, Butter, Clover, Dumple, Honey, Pudding, Marrow, Medlar, Turnip, Bramble, Goose,
  Muffin, Damson, Parsley]
shire_end: [combe, hithe, bottom, nook, ditch, stile, hatch, croft, patch, green]
kobold: [Skrit, Yip, Krik, Snik, Tak, Zik, Grik, Rix, Vex, Chit, Nax, Skab]
kobold_end: [rak, tik, zit, nak, kesh, pit, gash, scratch]
moth: [Sil, Ves, Lum, Oph, Noc, Ish, Phal, Sel, Ume, Ith]
moth_end: [une, ara, essa, ilune, oria, imar, ashi, enne]
fen: [Eel, Bittern, Stilt, Osier, Tench, Sallow, Crake, Withy, Snipe, Dace, Coot, Teal]
fen_end: [staithe, ferry, wade, lode, holme, reach, weir, landing]
cairn: [Hoad, Umm, Orrow, Bauld, Dour, Goam, Maun, Ould, Hrum, Tor]
cairn_end: [law, stack, howe, fold, garth, scaur, rigg, clint]
