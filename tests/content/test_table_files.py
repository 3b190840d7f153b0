import csv
import io
import json
from collections import Counter
from contextlib import suppress
from itertools import accumulate

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from delvegen.campaign.rolls import roll_tables
from delvegen.content.tablefiles.keys import read_key
from delvegen.content.tablefiles.reading import read_tables
from delvegen.errors import DelvegenError

BATS = [(1, 3, "Bats"), (4, 5, "Rats, wet"), (6, 6, "Käfer")]
HTML = """<table>
<tr><th>d6</th><th>Pest</th></tr>
<tr><td>1-3</td><td><b>Bats</b></td></tr><tr><td>4-5</td><td>Rats, wet</td></tr>
<tr><td align="center">6</td><td>K&auml;fer</td></tr>
</table>"""
FIVETOOLS = {
    "caption": "Pests",
    "colLabels": ["{@dice d6}", "Pest"],
    "colStyles": ["col-2", "col-10"],
    "rows": [
        [{"type": "cell", "roll": {"min": 1, "max": 3}}, "{@creature bat|MM|Bats}"],
        {"type": "row", "row": ["4-5", "{@b {@creature Rats|MM}}, wet"]},
        [{"type": "cell", "roll": {"exact": 6}}, {"type": "entries", "entries": ["Käfer"]}],
    ],
}
EVEN = [(1, 1, "Bats"), (2, 2, "Rats, wet"), (3, 3, "Käfer")]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    def read(ending, text, encoding="utf-8"):
        path = tmp_path_factory.getbasetemp() / f"mine.{ending}"
        path.write_bytes(text.encode(encoding))
        return read_tables(path)

    return read


def rows(table):
    return [row[:3] for row in table.rows]


def pipes(header, *body):
    return "\n".join([f"|{header}|", "|-" * (header.count("|") + 1) + "|", *body]) + "\n"


def rolled(file, count=3000):
    return Counter(each.text for each in roll_tables(file.tables[:1], 7, count, file.tables))


def foundry(field, *texts):
    spans = [row[:2] for row in BATS]
    results = [{"range": s, "weight": 1, field: t} for s, t in zip(spans, texts, strict=True)]
    return json.dumps({"name": "Vermin", "formula": "1d6", "results": results})


@pytest.mark.parametrize(
    ("cell", "span"),
    [
        ("7.", (7, 7)),
        ("**01 - 05**", (1, 5)),
        ("1–3", (1, 3)),
        ("97-00", (97, 100)),
        ("−2", (-2, -2)),
        ("-3 to -1", (-3, -1)),
        ("-3--1", (-3, -1)),
        ("1, 2", (1, 2)),
        ("<3", (2, 2)),
        ("1, 3", None),
        ("5-2", None),
        ("2d6", None),
    ],
)
def test_a_key_is_read_as_gms_write_it(cell, span):
    key = read_key(cell)
    assert (key and key[:2]) == span


@pytest.mark.parametrize(
    ("ending", "text"),
    [
        ("md", pipes("dice: 1d6|Pest", "1-3|Bats", "4–5|Rats, wet", "6|Käfer", "| | |")),
        ("md", pipes(" | ", "**d6**|**Pest**", "**1-3**|Bats", "4-5|Rats, wet", "6|Käfer")),
        ("md", pipes("Pest|d6", "Bats|1-3", "Rats, wet|4-5", "Käfer|6")),
        ("md", pipes("d6|Pest|d6|Pest", "1-3|Bats|6|Käfer", "4-5|Rats, wet||")),
        ("md", pipes("d6|1-3|4-5|6", "Pest|Bats|Rats, wet|Käfer")),
        ("md", "---\na: b | c\n---\n**Pests**\n\n- 1-3: Bats\n- 4-5: Rats, wet\n- 6: Käfer\n^id"),
        ("md", "# Pests\n1-3. Bats\n4-5. Rats, wet\n\n6. Käfer"),
        ("csv", '\ufeffd6,Pest\r\n1-3,Bats\r\n4-5, "Rats, wet"\r\n6,Käfer\r\n,\r\n'),
        ("csv", "Pests;\n;\nW6;Tier\n1-3;Bats\n4-5;Rats, wet\n6;Käfer"),
        ("csv", "1-3,Bats\n4-5,Rats, wet\n6,Käfer"),
        ("csv", "sep=|\nPest|Weight\nBats|30\nRats, wet|20\nKäfer|10\nMoths|0"),
        ("csv", "#;Pest;%\n1;Bats;37,5%\n2;Rats, wet;25%\n3;Käfer;12,5%"),
        ("csv", 'Min,Max,Pest\n1,3,Bats\n4,5,"Rats, wet"\n6,,Käfer'),
        ("csv", "Pest;From;To\nBats;1;3\nRats, wet;4;5\nKäfer;6;6"),
        ("csv", '="1-3",Bats\n="4-5","Rats, wet"\n6,Käfer'),
        ("md", HTML),
        ("yaml", "```yaml\npests:\n  1-3: Bats\n  4-5: Rats, wet\n  6: Käfer\n```\n"),
        ("csv", "```csv\nd6;Pest\n1-3;Bats\n4-5;Rats, wet\n6;Käfer\n```"),
        ("tsv", "1-3\tBats\n4-5\tRats, wet\n6\tKäfer"),
        ("txt", "d6\tPest\n1-3\tBats\n4-5\tRats, wet\n6\tKäfer"),
        ("txt", "d6 Pests\n1-3 Bats\n4-5 Rats,\nwet\n6 Käfer\n\nFrom page 3."),
        ("txt", "Pests\n1-3\nBats\n4-5\nRats, wet\n6\nKäfer"),
        ("yaml", "pests:\n  1-3: Bats\n  4-5: Rats, wet\n  6: Käfer"),
        ("yaml", "pests:\n- 1-3: Bats\n- 4-5: Rats, wet\n- 6: Käfer"),
        ("yml", "pests: {Bats: 3, 'Rats, wet': 2, Käfer: 1}"),
        ("json", foundry("text", "<p>Bats</p>", "@UUID[A.b]{Rats}, wet", "K&auml;fer")),
        ("json", json.dumps(FIVETOOLS)),
        ("json", json.dumps({"_meta": {"authors": ["A", "B"]}, "table": [FIVETOOLS]})),
        ("json", json.dumps({"name": "Caves", "entries": ["Some prose.", FIVETOOLS]})),
        ("txt", "// Mine\npest\n  Bats^3\n  Rats, wet ^2 // often\n  Käfer\n  Moths^0"),
        ("txt", "Bats^1.5\nRats, wet\nKäfer^1/2"),
        ("md", "# Pests\n\n- Bats ^3\n- Rats, wet^2\n- Käfer ^a1b2c3"),
        ("yaml", "pests: [Bats^3, 'Rats, wet^2', Käfer]"),
        ("json", "[" + foundry("name", "Bats", "Rats, wet", "Käfer") + "]"),
    ],
)
def test_one_table_reads_the_same_in_every_form(read, ending, text):
    (table,) = read(ending, text).tables
    assert (table.die, rows(table)) == ("d6", BATS)


@pytest.mark.parametrize(
    ("ending", "text"),
    [
        ("txt", "Bats\nRats, wet\nKäfer\n"),
        ("txt", "Pests:\n• Bats\n• Rats, wet\n• Käfer\n"),
        ("txt", "d3 Pests\nBats\nRats, wet\nKäfer"),
        ("txt", "1) Bats\n\n2) Rats, wet\n\n3) Käfer"),
        ("md", "1. Bats\n1. Rats, wet\n1. Käfer"),
        ("md", "# Pests\n\nBats\nRats, wet\nKäfer"),
        ("csv", 'Name\nBats\n"Rats, wet"\nKäfer'),
        ("yaml", "- Bats\n- Rats, wet\n- Käfer"),
    ],
)
def test_a_plain_list_gives_each_result_one_face(read, ending, text):
    (table,) = read(ending, text, "cp1252").tables
    assert (rows(table), table.warnings) == (EVEN, ())


@pytest.mark.parametrize(
    "text", ["1 Bats   3 Moths\n2 Rats   4 Newts", "Pests:\n1. Bats, 2. Rats, 3. Moths, 4. Newts"]
)
def test_rows_printed_in_columns_or_on_one_line_are_parted(read, text):
    (table,) = read("txt", text).tables
    assert [row.text for row in table.rows] == ["Bats", "Rats", "Moths", "Newts"]


def test_shares_that_make_a_hundred_are_weights(read):
    (table,) = read("txt", "75% Bats\n25% Rats").tables
    assert rows(table) == [(1, 3, "Bats"), (4, 4, "Rats")]


def test_a_table_is_found_by_any_heading_over_it(read):
    file = read("md", "# Pests\n## By Orrim\n" + pipes("d2|Pest", "1|Bats", "2|Rats"))
    assert file.named("pests") == file.tables[0]


def test_a_number_that_starts_a_result_is_not_a_key(read):
    results = ["3 goblins", "2d6 rats", "10 bats"]
    assert [row.text for row in read("txt", "\n".join(results)).tables[0].rows] == results
    (table,) = read("txt", "1 A purse with\n20 coins in it\n2 A key\n3 A bone").tables
    assert rows(table)[0] == (1, 1, "A purse with 20 coins in it")


@pytest.mark.parametrize(
    ("header", "keys", "die", "spans"),
    [
        ("Roll", "2-6 7 8-12", "2d6", [(2, 6), (7, 7), (8, 12)]),
        ("Roll", "11-36 41-66", "d66", [(11, 36), (41, 66)]),
        ("Roll", "01-99 00", "d100", [(1, 99), (100, 100)]),
        ("d%", "00-49 50-99", "d100-1", [(0, 49), (50, 99)]),
        ("2d6", "-6 7-9 10+", "2d6", [(2, 6), (7, 9), (10, 12)]),
        ("Mood", "-2 -1 0-2", "d5-3", [(-2, -2), (-1, -1), (0, 2)]),
    ],
)
def test_the_die_follows_from_the_keys_and_not_from_a_results_header(
    read, header, keys, die, spans
):
    text = pipes(f"{header}|Lasts 1d10 minutes", *(f"|{key}|x|" for key in keys.split()))
    (table,) = read("md", text).tables
    assert (table.die, [row[:2] for row in table.rows]) == (die, spans)


@pytest.mark.parametrize(
    ("body", "warning"),
    [
        ("1-2,a\n3-4,b", "no row covers 5–6"),
        ("1,a\n3-6,b", "no row covers 2"),
        ("1-4,a\n4-6,b", "overlap at 4"),
        ("1-6,a\n7-8,b", "names d6, but its keys run from 1 to 8"),
        ("1-3,a\n4-6,b\nl,c", "'l' is not a roll"),
    ],
)
def test_a_broken_table_is_reported_once_and_still_rolls(read, body, warning):
    file = read("csv", f"d6,Result\n{body}")
    (said,) = file.warnings(file.tables)
    assert warning in said and set(rolled(file, 200)) == {"a", "b"}


@pytest.mark.parametrize(
    ("ending", "text", "why"),
    [
        ("csv", "d6,Pest\n03-Jan,Bats\n05-Apr,Rats\n6,Moths", "made a date"),
        ("csv", 'd6,Pest\n1,"Bats\n2,Rats\n3,Moths\n', "line 2: a quotation mark"),
        ("md", pipes("Item|Cost", "Rope|1 gp", "Lamp|5 sp"), "no die"),
        ("xlsx", "PK", "Save it as CSV"),
        ("txt", "", "no table"),
    ],
)
def test_what_cannot_be_rolled_is_refused_with_the_reason(read, ending, text, why):
    with pytest.raises(DelvegenError, match=why):
        read(ending, text).chosen()


def test_twins_are_named_by_their_parents_and_reference_is_passed_over(read):
    table = "### Weather\n" + pipes("d2|Sky", "1|Wet", "2|Dry")
    levels = "## Advancing\n" + pipes("Level|XP", "1|0", "2|300", "3|900")
    file = read("md", f"## Spring\n{table}\n## Autumn\n{table}\n{levels}\n## Notes\n- Be kind.")
    assert [each.name for each in file.tables] == ["Spring / Weather", "Autumn / Weather"]
    assert [each.what for each in file.passed] == ["Advancing", "Notes"]
    assert file.named("autumn") == file.named("2") == file.tables[1]
    assert len(file.named("advancing").rows) == 3
    with pytest.raises(DelvegenError, match="several tables"):
        file.named("weather")


@pytest.mark.parametrize(
    ("ending", "text"),
    [
        ("csv", "Sky,\nd2,Result\n1,Wet\n2,Dry\n,\nRoad,\nd2,Result\n1,Mud\n2,Ice"),
        ("csv", "d2,Sky,,d2,Road\n1,Wet,,1,Mud\n2,Dry,,2,Ice"),
        ("txt", "Sky\n1. Wet\n2. Dry\nRoad\n1. Mud\n2. Ice"),
        ("txt", "Sky:\nWet\nDry\n\nRoad:\nMud\nIce"),
    ],
)
def test_tables_above_or_beside_each_other_stay_apart(read, ending, text):
    found = {table.name: [row.text for row in table.rows] for table in read(ending, text).tables}
    assert found == {"Sky": ["Wet", "Dry"], "Road": ["Mud", "Ice"]}


def test_odds_follow_a_bell_curve(read):
    counts = rolled(read("csv", "2d6,Result\n2,low\n3-6,a\n7,middle\n8-12,b"), 7200)
    assert 150 < counts["low"] < 250 and 1100 < counts["middle"] < 1300


def test_dice_in_a_result_are_rolled_and_those_in_a_link_are_not(read):
    text = "1d1+1 rats, d1p, 2d1 x 1,000 gp, [[/r 3d1]]{3d1} on [Ad6](d6.md), a d8, [[d20 Names]]"
    (result,) = rolled(read("txt", text), 1)
    assert result == "2 rats, 1p, 2000 gp, 3 on [Ad6](d6.md), a d8, [[d20 Names]]"


@pytest.mark.parametrize(
    ("words", "results"),
    [
        ("Roll twice", {"a; b", "b; a"}),
        ("*Roll twice on this table, ignoring 3s.*", {"a; b", "b; a"}),
        ("Fog, and roll again", {"Fog; a", "Fog; b"}),
        ("Roll twice on the Loot table", {"ring; ring"}),
        ("Foes roll twice and take the lower", {"Foes roll twice and take the lower"}),
    ],
)
def test_roll_twice_gives_two_other_results(read, words, results):
    counts = rolled(read("yaml", f"mine: [a, b, '{words}']\nloot: [ring]"), 90)
    assert set(counts) == {"a", "b", *results}


def test_a_table_that_only_says_to_roll_again_ends(read):
    assert set(rolled(read("txt", "Roll twice\nRoll twice"), 5)) == {"Roll twice"}


def test_text_that_yaml_cut_off_is_reported(read):
    file = read("yaml", "rooms:\n- Shaft #3\n- no  # a comment")
    assert rows(file.tables[0])[1] == (2, 2, "no")
    assert ["line 2: '#3' is lost" in each for each in file.warnings(file.tables)] == [True]


def test_a_file_cannot_drive_the_terminal(run, tmp_path):
    (tmp_path / "mine.txt").write_text("\x1b[2J[red]Boo\x07")
    assert run("roll", "mine.txt").stdout == "[2J[red]Boo\n"


def test_the_command_lists_what_was_found_and_what_was_passed_over(run, tmp_path):
    text = "# Pests\n" + pipes("d4|Pest|Wants", "1-3|Bats|Out") + "\n# Notes\n- Be kind."
    (tmp_path / "mine.md").write_text(text)
    listed = run("roll", "mine.md", "--list")
    assert "Bats" in listed.stdout and "Notes: this list names no die" in listed.stdout
    (table,) = json.loads(run("roll", "mine.md", "--list", "--format", "json").stdout)
    assert (table["name"], table["die"], table["rows"][0]["text"]) == ("Pests", "d4", "Bats")
    rolls = run("roll", "mine.md", "pests", "-n", 3)
    assert rolls.stdout == "Bats | Wants: Out\n" * 3 and rolls.stderr.count("no row covers") == 1


@pytest.mark.parametrize(
    ("ending", "text", "cause"),
    [
        ("json", '{"colLabels": ["d2", "Pest"], "rows": ["Bats", "Rats"]}', "a list of cells"),
        ("txt", "pest\n  Bats^[depth > 2]\n  Rats", "are not a plain number"),
        ("txt", "pest\n  winged\n    Bats^2\n  Rats", "lists inside it"),
        ("txt", "Bats^0\nRats^0", "odds of 0"),
    ],
)
def test_what_another_tool_means_and_cannot_be_rolled_is_refused(read, ending, text, cause):
    with pytest.raises(DelvegenError, match=cause):
        read(ending, text).chosen()


def test_perchance_code_and_odds_beside_keys_are_left_as_text_with_a_warning(read):
    output, pest = read("txt", "output\n\tA nest of [pest]\n\npest\n\tBats^2\n\tRats").tables
    assert "[pest], is not run" in output.warnings[0]
    assert (pest.name, rows(pest), pest.warnings) == ("pest", [(1, 2, "Bats"), (3, 3, "Rats")], ())
    (keyed,) = read("txt", "1. Bats^2\n2. Rats").tables
    assert rows(keyed)[0] == (1, 1, "Bats^2") and "only text" in keyed.warnings[0]


def test_a_power_is_not_taken_for_odds(read):
    (table,) = read("txt", "A cave of 40 ft^2\nCoins, about 10^3").tables
    assert rows(table) == [(1, 1, "A cave of 40 ft^2"), (2, 2, "Coins, about 10^3")]


RESULTS = st.from_regex(r"[A-CÄ][a-cé]{2,6}( [a-z]{2,5}|, too|; or| \"so\"){0,3}", fullmatch=True)


@pytest.mark.parametrize("ending", ["md", "csv", "tsv", "txt", "yaml", "json"])
@settings(max_examples=30)
@given(
    drawn=st.lists(st.tuples(st.integers(1, 3), RESULTS), min_size=3, max_size=20), data=st.data()
)
def test_any_table_is_read_back_as_it_was_written(read, ending, drawn, data):
    highs = list(accumulate(width for width, _ in drawn))
    table = [
        (high - width + 1, high, text) for high, (width, text) in zip(highs, drawn, strict=True)
    ]
    span = data.draw(st.sampled_from(["{}-{}", "{:02}–{:02}", "{} - {}"]))
    keyed = [
        (span.format(low, high) if low < high else str(low), text) for low, high, text in table
    ]
    sheet = io.StringIO()
    marks = "\t" if ending == "tsv" else data.draw(st.sampled_from(",;|"))
    csv.writer(sheet, delimiter=marks).writerows(keyed)
    written = {
        "md": pipes("Roll|Result", *map("|".join, keyed)),
        "txt": "\n".join(map(". ".join, keyed)),
        "yaml": yaml.safe_dump({"mine": dict(keyed)}, sort_keys=False),
        "json": json.dumps({"results": [{"range": row[:2], "text": row[2]} for row in table]}),
    }
    (found,) = read(ending, written.get(ending, sheet.getvalue())).tables
    assert (rows(found), found.warnings) == (table, ())


PIECES = [*'12-,;|"#*:[]{}\t ', *"\n" * 4, "00", "d6", "2d6", "%", "a", "|-|-|", "1. ", "- ", "+"]


@pytest.mark.parametrize("ending", ["md", "csv", "txt", "yaml"])
@given(pieces=st.lists(st.sampled_from(PIECES), max_size=40))
def test_any_file_is_rolled_or_refused(read, ending, pieces):
    with suppress(DelvegenError):
        tables = read(ending, "".join(pieces)).chosen()
        assert len(list(roll_tables(tables, 7))) == len(tables)
