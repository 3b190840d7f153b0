from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from delvegen import limits
from delvegen.content.files import read_json, read_text
from delvegen.content.yaml_files import read_yaml
from delvegen.errors import DelvegenError


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    def save(text, encoding="utf-8"):
        path = tmp_path_factory.getbasetemp() / "saved.txt"
        path.write_bytes(text.encode(encoding))
        return path

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_windows_saved_it(saved, encoding):
    text = "- id: ale\r\n  name: Khazâd’s “best” café ale\r\n"
    assert read_yaml(saved(text, encoding)) == [{"id": "ale", "name": "Khazâd’s “best” café ale"}]
    assert read_json(saved('{"a": "café"}', encoding)) == {"a": "café"}


def test_yaml_leaves_words_and_numbers_as_they_were_written(saved):
    assert read_yaml(saved("[no, 007, 1:30, null]")) == ["no", "007", "1:30", "null"]


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_yaml, "a: 1\nb: 2\na: 3", "'a' is there twice"),
        (read_yaml, "a: 1\nb: [2\nc: 3", "line 3"),
        (read_yaml, "a: *b", "refers to nothing"),
        (read_yaml, "a: 1\n---\nb: 2", "several documents"),
        (read_yaml, "[" * 300 + "]" * 300, "200 levels"),
        (read_json, '{"a": 1, "a": 2}', "'a' is there twice"),
        (read_json, '{\n"a": [1 2]}', "line 2"),
        (read_json, '{"a": [1,]}', "comma"),
        (read_json, "// mine\n{}", "no comments"),
        (read_json, "[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_broken_file_is_named_with_its_fault(saved, read, text, message):
    with pytest.raises(DelvegenError, match=rf"saved\.txt.*{message}"):
        read(saved(text))


def test_aliases_count_at_their_full_size(saved):
    lines = ["a0: &a0 [x, x, x, x, x, x, x, x, x, x]"]
    lines += [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 7)]
    assert len(read_yaml(saved("\n".join(lines[:5])))) == 5
    with pytest.raises(DelvegenError, match="1,000,000 nodes"):
        read_yaml(saved("\n".join(lines)))


def test_a_file_is_read_up_to_the_limit_and_refused_past_it(saved):
    assert len(read_text(saved("a" * limits.FILE_BYTES))) == limits.FILE_BYTES
    with pytest.raises(DelvegenError, match="limit is 10,000,000 bytes"):
        read_text(saved("a" * (limits.FILE_BYTES + 1)))


@given(text=st.text("ab1:-[]{},&*!|>#'\"? \n\t\0", max_size=30))
def test_any_yaml_is_read_or_refused(saved, text):
    with suppress(DelvegenError):
        assert isinstance(read_yaml(saved(text)), str | list | dict | None)
