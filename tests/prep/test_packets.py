import re
from collections import Counter

import pytest
from prep.packets import CONTENT, ROLES, many, rows, started
from reports.proofs import FAULTS

import delvegen
from delvegen.grammar import Ref, plain
from delvegen.hold import advance
from delvegen.prep import roll_again
from delvegen.story.threads import revealed
from delvegen.triggers.entries import Monster

COUNTS = {"truths": 6, "opening": 1, "patron": 1, "threats": 3, "secrets": 10, "rumours": 12}
FILLED = {  # the columns that no row may leave empty
    "people": ("Look", "Manner", "Wants", "In the trouble"),
    "threats": ("☐ 1", "☐ 2", "☐ 3", "☐ 4", "To stop it"),
    "factions": ("Agent", "Advantage", "Obstacle", "Next steps"),
    "patron": ("Asks", "Offers", "Holds back"),
    "secrets": ("Clue",),
    "rumours": ("What is said", "What is so"),
    "sites": ("Trouble", "Prize"),
    "hexes": ("From the gate", "Seen", "On a closer look"),
}
each_role = pytest.mark.parametrize("role", ROLES)


def texts(campaign):
    packet = campaign.packet
    items = (item for section in (*packet.sections, *packet.handout) for item in section.items)
    cells = (packet.pitch, *(cell for item in items for cell in item.cells))
    return [plain(cell, campaign.record.names) for cell in cells if cell]


@each_role
def test_a_packet_has_every_part(role):
    for campaign in many(role):
        assert {key: len(rows(campaign, key)) for key in COUNTS} == COUNTS
        assert len(rows(campaign, "people")) >= 6
        assert (len(rows(campaign, "sites")), len(rows(campaign, "encounters"))) == (3, 12)
        assert len(re.findall(r"[.!?]", plain(campaign.packet.pitch, campaign.record.names))) == 1
        assert {row["Truth"] for row in rows(campaign, "rumours")} == {"True", "Twisted", "False"}
        for key, labels in FILLED.items():
            assert all(row[label] for row in rows(campaign, key) for label in labels), key


@each_role
def test_no_markup_or_misprint_is_left(role):
    faults = {name: re.compile(pattern) for name, pattern in FAULTS.items()}
    for campaign in many(role):
        for text in texts(campaign):
            assert not [name for name, fault in faults.items() if fault.search(text)], text
            assert text.count("“") == text.count("”"), text


def test_no_two_dwarves_are_known_for_one_event():
    for campaign in many("residents"):
        names = campaign.record.names
        deeds = (item.cells[-1] for item in campaign.packet.section("people").items)
        told = [deed for deed in deeds if plain(deed, names).startswith("In year")]
        shapes = [tuple(getattr(part, "id", part) for part in deed) for deed in told]
        assert len(set(shapes)) == len(shapes)


@each_role
def test_nothing_is_said_twice_in_one_table(role):
    for campaign in many(role):
        for key, label in (("secrets", 0), ("rumours", "What is said"), ("hexes", "Seen")):
            said = [row[label] for row in rows(campaign, key)]
            assert len(set(said)) == len(said)


@each_role
def test_the_first_page_is_one_page_and_describes_its_own_cast(role):
    for campaign in many(role):
        page = delvegen.render(campaign, "packet").decode().partition("\n---\n")[0]
        assert "## The opening scene" in page and "## The patron" in page
        assert len(re.findall(r"\w[\w']*", page)) < 750
        packet = campaign.packet
        shown = {item.cells[0][0].id for item in packet.section("faces").items}
        named = (x for x in packet.section("opening").items[0].cells[0] if isinstance(x, Ref))
        assert {x.id for x in named} & set(campaign.state.holds["h1"].people) <= shown


@each_role
def test_seeds_open_differently(role):
    scenes = Counter(rows(campaign, "opening")[0][0][:25] for campaign in many(role))
    assert len(scenes) >= 5


def test_what_the_keepers_left_out_is_among_the_secrets():
    found = 0
    for campaign in (*many("residents"), *many("delvers")):
        out = revealed(campaign.state.events)
        hidden = {event.id for event in campaign.record.events if event.secret} - out
        told = {key for item in campaign.packet.section("secrets").items for key in item.events}
        assert hidden <= told
        found += len(hidden)
    assert found


def test_the_survey_foretells_what_the_miners_will_find():
    checked = 0
    for seed in range(4):
        campaign = delvegen.start(
            delvegen.Campaign(delvegen.Pins(seed=str(seed)), CONTENT), "settlers"
        )
        state = advance(CONTENT, campaign.record, str(seed), years=6)
        below = next(row for row in rows(campaign, "squares") if "below" in row[0])
        if find := state.holds["h1"].squares[1, 5].find:
            assert below["Behind it"].lower() == f"{find.name}.".lower()
            checked += 1
    assert checked


def test_preparing_leaves_the_history_as_it_was():
    campaign = started("residents", 1)
    fresh = delvegen.Campaign(campaign.pins, CONTENT)
    assert campaign.record.events == fresh.record.events
    assert delvegen.start(fresh, "residents").packet == campaign.packet


def test_residents_begin_in_a_standing_hold_with_a_story_unfinished():
    for campaign in many("residents"):
        hold = campaign.state.holds["h1"]
        waiting = {event.id for due in hold.pending.values() for _, event in due}
        threats = campaign.packet.section("threats").items
        assert not hold.ruin
        assert hold.foes or any(waiting.intersection(item.events) for item in threats)


@pytest.mark.parametrize("players", [1, 2, 5, 8])
def test_every_player_has_a_tie(players):
    campaign = delvegen.start(started("settlers", 0), players=players)
    ties = [row[0] for row in rows(campaign, "ties")]
    assert len(set(ties)) == players
    assert players == 1 or all(f"Player {n + 1}" in tie for n, tie in enumerate(ties))


@pytest.mark.parametrize("part", ["secrets", "rumours", "patron"])
def test_rolling_one_row_again_leaves_the_others(part):
    campaign = started("residents", 2)
    old = campaign.packet
    new = roll_again(CONTENT, campaign.record, "2", old, part, 1)
    assert new.section(part).items[0].cells != old.section(part).items[0].cells
    assert new.with_section(old.section(part)) == old
    assert new.section(part).items[1:] == old.section(part).items[1:]


def test_every_monster_is_described():
    grammar = CONTENT.grammar("prep/packets")
    ids = CONTENT.table("monsters", Monster).ids()
    assert [key for key in ids if f"creature/look+{key}" not in grammar] == []


def test_residents_of_a_fallen_hold_begin_before_the_fall_though_notes_follow_it(run):
    run("chronicle", "--seed", 77, "--fate", "fallen", "--out", "h")
    residents = ("start", "--campaign", "h", "--as", "residents", "--format", "md")
    pitch = run(*residents).stdout.split("\n")[:3]
    run("advance", "h", "--by", 5)
    run("note", "h", "Hello.")
    assert run(*residents).stdout.split("\n")[:3] == pitch
