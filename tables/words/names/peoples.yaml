# A people needs three lists: <id>_female, <id>_male and <id>_full. {name} draws from the list of
# that name, {first} is the first name, and {faker_female} and {faker_male} are Faker's Irish names.
humans_female: ["{faker_female}"]
humans_male: ["{faker_male}"]
humans_full: ["{first} {human_place}{human_place_end}",
  "{first} of {human_place}{human_place_end}"]
human_place: [Ash, Black, Brad, Cald, Chad, Dun, Elm, Fair, Gar, Hart, Hazel, Kings, Lang, Marl,
  Nor, Oak, Pem, Rad, Stan, Thorn, Wake, Wex, Whit, Win]
human_place_end: [by, ford, ley, wick, bury, cott, field, ham, stow, worth, mere, bridge]

elves_female: ["{elf_start}{elf_female_end}"]
elves_male: ["{elf_start}{elf_male_end}"]
elves_full: ["{first} of the {elf_mood} {elf_tree}"]
elf_start: [Ael, Ses, Ily, Lior, Nyr, Oriv, Sael, Thess, Vael, Yll, Eil, Iss, Lyss, Mael, Aur,
  Cael, Fael, Ner, Syl, Ev]
elf_female_end: [anwe, ithe, enne, aia, isse, avae, ienne, essa]
elf_male_end: [andir, ovan, ethis, aun, ivar, oris, emar, aleth]
elf_mood: [Late, Silver, Leaning, Whispering, Unfallen, Ninth, Rainlit, Sleeping, Pale, Elder,
  Moonlit, Patient]
elf_tree: [Aspens, Willows, Birches, Rowans, Alders, Larches, Limes, Hollies, Yews, Beeches]

shirelings_female: [Posy, Tansy, Dilly, Clover, Bunty, Maisie, Hattie, Nettie, Dulcie, Pansy,
  Winnie, Sukey, Tibby, Mopsy, Lettice, Prue, Cherry, Queenie, Effie, Bryony, Dorcas, Polly,
  Biddy, Cissy]
shirelings_male: [Barnaby, Wilkin, Jolly, Humphrey, Perkin, Alfie, Dickon, Ned, Tuppence, Ambrose,
  Monty, Osbert, Hodge, Wat, Bertie, Clarence, Eustace, Gilly, Lemuel, Rufus, Tolly, Percy, Jem,
  Crispin]
shirelings_full: ["{first} {shireling_head}{shireling_tail}"]
shireling_head: [Apple, Crumb, Damson, Dumple, Honey, Marrow, Muffin, Parsnip, Pickle, Plum,
  Quince, Radish, Treacle, Turnip, Custard, Barley]
shireling_tail: [bottle, wick, worthy, patch, barrow, pot, hedge, dew, ditch, loft, spoon, stile]

kobolds_female: ["{kobold_start}{kobold_female_end}"]
kobolds_male: ["{kobold_start}{kobold_male_end}"]
kobolds_full: ["{first} {kobold_deed}-{kobold_prize}"]
kobold_start: [Snik, Tik, Yip, Kriz, Zit, Pik, Skit, Rik, Nix, Chik, Vix, Jib, Kez, Skriv, Tch,
  Fiz]
kobold_female_end: [ka, itti, ix, eeka, izzi, ani]
kobold_male_end: [it, ak, ek, up, ozz, arik]
kobold_deed: [Finds, Keeps, Bites, Counts, Hides, Borrows, Sniffs, Drops, Mends, Trades, Licks,
  Guards]
kobold_prize: [Spoons, Candles, Buttons, Keys, Nails, String, Eggs, Boots, Bells, Glass, Ladders,
  Cheese]

dwarves_female: ["{far_dwarf_start}{far_dwarf_female_end}"]
dwarves_male: ["{far_dwarf_start}{far_dwarf_male_end}"]
dwarves_full: ["{first} {far_clan_head}{far_clan_tail}"]
far_dwarf_start: [Barz, Dhur, Gorz, Khar, Maz, Thurz, Vorg, Zurn, Brev, Drom, Gruz, Hoth, Kurz,
  Torz, Orz, Skol]
far_dwarf_female_end: [hild, enna, ika, unda, essa, veig]
far_dwarf_male_end: [grim, ak, und, vald, oth, mar]
far_clan_head: [Gilt, Steel, Far, High, Proud, Grim, Jet, Onyx, Storm, Sharp, Cold, Bright]
far_clan_tail: [crown, vault, spire, torc, sceptre, pillar, throne, banner, arch, signet]

mothkin_female: ["{moth_start}{moth_female_end}"]
mothkin_male: ["{moth_start}{moth_male_end}"]
mothkin_full: ["{first} {moth_way}-the-{moth_light}"]
moth_start: [Fliss, Hush, Siff, Whiss, Thiss, Luff, Shem, Phal, Suth, Fenn, Miff, Souf, Vess,
  Huff]
moth_female_end: [ira, elle, ume, ily, ara, eth]
moth_male_end: [im, oph, ule, ir, aum, ow]
moth_way: [Near, Round, Under, Past, Toward, Behind, Above, Beyond, Before, After]
moth_light: [Lamp, Wick, Taper, Moon, Ember, Lantern, Window, Beacon, Candle, Glimmer]

fenwalkers_female: ["{fen_start}{fen_female_end}"]
fenwalkers_male: ["{fen_start}{fen_male_end}"]
fenwalkers_full: ["{first} of {fen_right} {fen_water}"]
fen_start: [Kraa, Aar, Haur, Quaa, Graa, Oor, Eeg, Braa, Skaa, Craik, Waal, Raau, Staal, Yaar]
fen_female_end: [net, lia, rith, nse, dy, wen]
fen_male_end: [nk, lock, rn, ster, dge, mus]
fen_right: [Upper, Nether, Disputed, Freehold, Leasehold, Toll, Common, Forfeit, Tithe, Entailed]
fen_water: [Ferry, Reach, Sluice, Staithe, Lode, Weir, Shallows, Crossing, Mooring, Eyot]

cairnfolk_female: ["{cairn_start}{cairn_female_end}"]
cairnfolk_male: ["{cairn_start}{cairn_male_end}"]
cairnfolk_full: ["{first} {cairn_count}-{cairn_wealth}"]
cairn_start: [Oom, Bol, Hum, Dor, Mog, Lum, Gol, Orm, Bru, Hol, Tum, Noom, Rol, Dun]
cairn_female_end: [ma, ola, umma, oona, ha, owa]
cairn_male_end: [bo, og, um, dor, ock, ohm]
cairn_count: [Two, Three, Six, Nine, Twelve, Forty, Many, Few, Enough, Hundred]
cairn_wealth: [Goats, Stones, Hills, Winters, Cheeses, Bells, Naps, Fleeces, Summits, Clouds]

stranger_female: ["{stranger_start}{stranger_female_end}"]
stranger_male: ["{stranger_start}{stranger_male_end}"]
stranger_full: ["{first} of {stranger_start}{stranger_land}"]
stranger_start: [Ban, Cor, Dav, Esk, Fal, Hal, Jas, Kel, Lom, Mar, Nev, Pel, Ros, Sar, Tal, Vey]
stranger_female_end: [ia, ette, una, isa, ine, ava]
stranger_male_end: [o, an, ec, ius, ard, im]
stranger_land: [mark, oria, hal, avia, ond, esh]
