import re

from prep.packets import CONTENT, many, rows

from delvegen.prep import roll_again
from delvegen.prep.situation import Situation
from delvegen.publish import packet
from delvegen.record.state import Life, Treasure


def keyed(campaign):
    squares = (campaign.state.things[key] for key in campaign.packet.areas)
    return list(zip(squares, rows(campaign, "areas"), strict=True))


def remains_of(campaign):
    return Situation(CONTENT, campaign.record, campaign.pins.seed, "h1").remains


def test_every_area_is_a_real_square_and_says_what_it_was_is_and_offers():
    for campaign in many("delvers"):
        assert 1 <= len(campaign.packet.areas) <= 30
        for square, row in keyed(campaign):
            assert square.dug is not None and f"(depth {square.depth})" in row[0]
            assert row["Was"] and row["Now"] and row["What can be done"]
            assert not square.room or square.depth == 0 or square.room.name in row["Was"].lower()


def test_every_area_can_be_reached_from_the_gate_and_every_way_leads_back():
    for campaign in many("delvers"):
        ways = {
            number: {int(to) for to in re.findall(r"to (\d+)", row["Ways on"])}
            for number, row in enumerate(rows(campaign, "areas"), 1)
        }
        assert all(here in ways[there] for here in ways for there in ways[here])
        reached = [1]
        for here in reached:
            reached += sorted(ways[here].difference(reached))
        assert sorted(reached) == list(ways)


def test_the_flood_the_bones_and_the_relics_are_where_the_record_left_them():
    seen = set()
    for campaign in many("delvers"):
        names, things = campaign.record.names, campaign.state.things
        by_square = {square.id: row for square, row in keyed(campaign)}
        for square, row in keyed(campaign):
            if square.fluid:
                assert f"year {campaign.state.events[square.filled_by].year}" in row["Was"]
                seen.add("flood")
        for key, square in remains_of(campaign).lying.items():
            if isinstance(things[key], Life):
                assert names[key].full in by_square[square.id]["The dead"]
                seen.add("bones")
            elif isinstance(things[key], Treasure):
                assert names[key].full.removeprefix("the ") in by_square[square.id]["Treasure"]
                seen.add("relic")
    assert seen == {"flood", "bones", "relic"}


def test_whatever_ended_the_hold_is_still_there():
    killers = 0
    for campaign in many("delvers"):
        remains = remains_of(campaign)
        number = campaign.packet.areas.index(remains.heart.id) + 1
        assert f"(area {number})" in rows(campaign, "ways")[-1][0]
        assert any(f"(area {number})" in cell for cell in rows(campaign, "threats")[0].values())
        if "foe" in remains.fall.about:
            foe = campaign.state.things[remains.fall.about["foe"]].foe.monster
            danger = rows(campaign, "areas")[number - 1]["Danger"]
            name = campaign.record.names.get(remains.fall.about["foe"])
            assert foe.plural in danger or (name and name.short in danger)
            assert "The hold runs down" not in rows(campaign, "threats")[0][0]
            killers += 1
    assert killers


def test_the_numbers_are_drawn_on_the_section_and_listed_under_it():
    campaign = many("delvers", 1)[0]
    svg = packet.files(campaign, "gm", "colour")["pictures/key.svg"].decode()
    assert svg.count("(depth ") >= len(campaign.packet.areas)
    assert svg.count(f">{len(campaign.packet.areas)}<") >= 2


def test_an_area_lists_the_secrets_that_point_to_it_even_after_a_reroll():
    campaign = many("delvers", 1)[0]
    fresh = roll_again(CONTENT, campaign.record, "0", campaign.packet, "secrets", 10)
    for each in (campaign.packet, fresh):
        pointing = [str(item.cells) for item in each.section("secrets").items]
        for number, area in enumerate(each.section("areas").items, 1):
            listed = {int(n) for n in re.findall(r"ecret (\d+)", str(area.cells[-1]))}
            assert listed == {n for n, text in enumerate(pointing, 1) if f"(area {number})" in text}
