import json
from itertools import chain
from unittest.mock import patch

import pytest

from satti_local.rooms.export_file import digest
from tests.support.stored import files_in


def resealed(change):
    """As a program that knows the format would write it, with a second room that is at fault."""

    def rewrite(text):
        fields = json.loads(text)
        [second] = json.loads(text)["rooms"]
        second["room"]["code"] = "22222222"
        change(second)
        fields["rooms"].append(second)
        return json.dumps({**fields, "sha256": digest(fields["rooms"])})

    return rewrite


BAD = {
    "empty": (lambda text: "", "is empty"),
    "cut short": (lambda text: text[:-100], "cut short"),
    "two exports": (lambda text: text * 2, "not an export"),
    "a database": (lambda text: "SQLite format 3\0\x10\0", "not an export"),
    "very deep": (lambda text: "[" * 100_000, "not an export"),
    "another kind": (lambda text: '{"round": 1}', "not a file that"),
    "a list": (lambda text: "[]", "not a file that"),
    "edited": (lambda text: text.replace('"points": 0', '"points": 1', 1), "changed or damaged"),
    "a later file": (lambda text: text.replace('"version": 1,', '"version": 2,', 1), "later release"),
    "a later room": (resealed(lambda entry: entry["room"].update(format=99)), "later release"),
    "a later book": (resealed(lambda entry: entry["book"].update(photos=[])), "later release"),
    "a room twice": (resealed(lambda entry: entry["room"].update(code="NCW8C6V0")), "twice"),
    "no code": (resealed(lambda entry: entry["room"].update(code="\x1b[2J")), "not a valid room"),
    "a wrong type": (resealed(lambda entry: entry["room"].update(title=7)), "not a valid room"),
    "half a character": (resealed(lambda entry: entry["room"].update(title="\ud83d")), "not a valid room"),
    "a missing person": (resealed(lambda entry: entry["room"]["seats"].append("m99")), "not a valid room"),
    "no rounds": (resealed(lambda entry: entry.pop("rounds")), "not a valid room"),
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_file_is_named_and_changes_nothing(rooms, laptop, backup, tmp_path, fault):
    spoil, cause = BAD[fault]
    backup.write_text(spoil(backup.read_text()))
    before = files_in(laptop)

    for place in (laptop, tmp_path / "new"):
        assert cause in rooms("import", "--data", place, backup, "--replace").refusal

    assert files_in(laptop) == before
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_however_it_was_saved(rooms, backup, tmp_path, encoding):
    fields = json.loads(backup.read_text())
    tidied = json.dumps(fields, indent=2, sort_keys=True, ensure_ascii=encoding == "cp1252")
    backup.write_text(tidied + "\n", encoding=encoding, newline="\r\n")

    assert rooms("import", "--data", tmp_path / "new", backup).out == "Imported NCW8C6V0 जोशी परिवार\n"


def test_only_the_rooms_named_are_imported_and_one_clash_stops_them_all(rooms, laptop, backup):
    backup.write_text(resealed(lambda entry: None)(backup.read_text()))

    assert "Already there: NCW8C6V0." in rooms("import", "--data", laptop, backup).refusal
    assert "has no room 33333333" in rooms("import", "--data", laptop, backup, "22222222", "33333333").refusal
    assert "22222222" not in rooms("list", "--data", laptop).out
    assert rooms("import", "--data", laptop, backup, "2222-2222").out.startswith("Imported 22222222")


@pytest.mark.parametrize("piped", [False, True])
def test_a_huge_file_is_refused_without_being_read(rooms, tmp_path, monkeypatch, piped):
    with (huge := tmp_path / "huge.json").open("w+") as file:
        file.truncate(1_500_000_000)
        monkeypatch.setattr("sys.stdin", file)
        assert "is over 50 MB" in rooms("import", "--data", tmp_path / "new", "-" if piped else huge).refusal
        assert file.buffer.tell() <= 50_000_001
    assert not (tmp_path / "new").exists()


def test_the_limit_can_be_set_and_a_lack_of_memory_gets_one_line(rooms, backup, tmp_path):
    backup.write_text(backup.read_text().ljust(1_000_001))
    command = ("import", "--data", tmp_path / "new", backup, "--max-mb")
    assert "is over 1 MB" in rooms(*command, 1).refusal
    with patch("json.loads", side_effect=MemoryError):
        assert "not enough memory" in rooms(*command, 2).refusal
    assert rooms(*command, 2).status == 0


def test_rooms_and_flags_come_in_any_order(rooms, laptop, backup):
    for place in range(4):
        words = [[backup], ["NCW8"], ["C6V0"]]
        words.insert(place, ["--replace"])
        words.insert(3 - place, ["--data", laptop])
        assert rooms("import", *chain(*words)).out.startswith("Replaced NCW8C6V0")
    assert rooms("delete", "NCW8", "--yes", "C6V0", "--data", laptop).out == "Deleted NCW8C6V0\n"
