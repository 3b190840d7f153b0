- id: painted_dinners
  name: The Herald and the kitchens
  beats:
    - {any_of: [ladle_for_the_shield], as: {herald: herald, cook: cook}}
    - {any_of: [herald_served_painted_dinner], as: {herald: herald}}
    - {any_of: [herald_honours_the_kitchens, herald_learns_to_cook], as: {herald: herald}}

- id: protest_in_dress
  name: The protest that was worn
  beats:
    - {any_of: [dress_as_reproach], as: {wearer: wearer, ruler: overseer}}
    - {any_of: [overseer_counts_wearers], as: {wearer: wearer}}
    - {any_of: [overseer_joins_the_wearers, hold_wears_its_absence], as: {wearer: wearer}}

- id: borrowed_fashion
  name: The fashion misunderstood
  beats:
    - {any_of: [treaty], as: {neighbour: faction}}
    - {any_of: [dress_from_abroad], as: {neighbour: faction, clothier: clothier}}
    - {any_of: [envoy_sees_our_fashion], as: {neighbour: faction}}
    - {any_of: [envoy_takes_it_for_mockery, envoy_takes_the_fashion_home], as: {neighbour: faction}}

- id: forbidden_song
  name: The song that was banned
  beats:
    - {any_of: [song_is_made], as: {singer: singer, song: work}}
    - {any_of: [song_is_banned], as: {song: work, ruler: overseer}}
    - {any_of: [banned_song_in_the_hammers, banned_singer_walks_out], as: {song: work}}

- id: song_kept_till_needed
  name: The song that waited
  beats:
    - {any_of: [sung]}
    - {any_of: [song_is_made], as: {singer: singer, song: work}}
    - {any_of: [song_tapped_through_rock, song_stops_a_brawl, song_at_a_deathbed], as: {song: work}}

- id: outgrown_by_a_tale
  name: The hero and the tale
  beats:
    - {any_of: [heroic], as: {hero: hero}}
    - {any_of: [tale_of_a_hero], as: {hero: hero, teller: teller}}
    - {any_of: [hero_fails_to_match_tale, hero_tells_it_true, teller_talks_champion_away, hero_pays_for_the_tale], as: {hero: hero}}

- id: unsigned_gift
  name: The gift with no name on it
  beats:
    - {any_of: [relic_made_for_love], as: {maker: maker, beloved: beloved, gift: relic}}
    - {any_of: [love_relic_thanks_wrong_dwarf], as: {gift: relic}}
    - {any_of: [love_relic_gives_up_its_name], as: {gift: relic}}

- id: flaw_that_was_not
  name: The flaw that was not there
  beats:
    - {any_of: [relic_made_for_spite, relic_made_in_rivalry], as: {maker: maker, rival: rival, piece: relic}}
    - {any_of: [rival_finds_the_flaw], as: {piece: relic}}
    - {any_of: [rival_brings_up_the_relic, stranger_brings_up_the_relic], as: {piece: relic}}

- id: thanks_in_pawn
  name: The hero's reward
  beats:
    - {any_of: [relic_made_in_thanks], as: {hero: hero, gift: relic}}
    - {any_of: [hero_pawns_the_gift], as: {gift: relic}}
    - {any_of: [pawned_gift_redeemed, pawned_gift_worn_at_us], as: {gift: relic}}

- id: relic_ruins_each_owner
  name: The relic that ruins each owner
  beats:
    - {any_of: [relic_found], as: {bane: relic}}
    - {any_of: [relic_takes_first_owner], as: {bane: relic, gazer: owner}}
    - {any_of: [relic_takes_second_owner], as: {bane: relic, helper: victim}}
    - {any_of: [relic_walled_up_blind, first_owner_carries_it_off, relic_hidden_by_washing], as: {bane: relic}}

- id: changed_places
  name: The dwarf who was spared
  beats:
    - {any_of: [deaths], as: {lost: victim}}
    - {any_of: [relic_made_by_the_spared], as: {lost: lost, maker: maker, light: relic}}
    - {any_of: [spared_maker_faces_the_kin, spared_maker_takes_a_turn], as: {light: relic}}

- id: faces_kept_by_touch
  name: The faces kept by touch
  beats:
    - {any_of: [relic_made_before_the_dark], as: {maker: maker, piece: relic}}
    - {any_of: [blind_maker_adds_a_face, blind_maker_lends_a_face], as: {piece: relic}}
