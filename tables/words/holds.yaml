# A hold's name is a head and a tail. head_<tag> adds heads for a biome or a kind of land.
head: [Anvil, Amber, Badger, Bell, Brass, Bronze, Candle, Chisel, Copper, Crow, Dun, Ever, Far,
  Flint, Garnet, Granite, Grey, Grim, Hammer, Hearth, Jasper, Kettle, Lantern, Last, Latch, Lode,
  Long, Mattock, Never, Oath, Old, Pewter, Quarrel, Raven, Rivet, Rook, Rune, Silver, Slate,
  Sober, Stout, Tallow, Thrift, Tin, Toll, True, Under, Wedge, Whet, Wolf, Barrow, Marl, Cobalt,
  Quiet, Proud, Ram]
tail: [deep, delve, hold, gate, hall, vault, barrow, stair, fast, guard, haven, hearth, helm,
  home, forge, reach, rest, root, seat, shaft, ward, watch, well, hollow, keep, mark, door, cleft,
  crag, cairn, hoard, lode, march, mouth, pillar, stead, throne, warren, bastion, burrow]
head_volcano: [Cinder, Ash, Ember, Smoulder, Sulphur, Pumice, Scoria, Slag]
head_volcanic: [Basalt, Smoke, Soot, Fume, Kindle, Clinker, Furnace]
head_glacier: [Rime, Ice, Hoar, Blue, Sleet, Floe]
head_marsh: [Reed, Peat, Sedge, Mire, Heron, Eel, Rush]
head_cold: [Frost, Winter, Snow, Chill, Bitter, North, Shiver]
head_hot: [Sun, Noon, Scorch, Blaze, Swelter, Brazen, Summer]
head_temperate: [Green, Mild, Thrush, Harvest, Bramble, Hazel]
head_wet: [Rain, Mist, Moss, Drip, Otter, Brook, Torrent]
head_dry: [Dust, Thirst, Sand, Salt, Ochre, Parch, Thorn]
head_wooded: [Oak, Pine, Alder, Timber, Acorn, Rowan, Resin, Yew]
head_barren: [Bare, Bleak, Gaunt, Scree, Lean, Stark, Shale]
head_fertile: [Barley, Honey, Clover, Malt, Apple, Plenty]
head_high: [Cloud, Eagle, Sky, Steep, Summit, Star, Falcon]
head_low: [Nether, Dale, Clay, Low, Chalk, Fox]
head_coastal: [Gull, Tide, Brine, Wrack, Pearl, Shingle, Anchor]
head_haunted: [Wraith, Hush, Dread, Whisper, Knell, Gloam, Shroud]
head_windy: [Gale, Storm, Howl, Bluster, Kite, Squall]
