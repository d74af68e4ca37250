import io
import json
import subprocess
from pathlib import Path

import pytest

from satti_engine.deal import deal
from satti_local.cli import main
from satti_local.verify import FINDINGS, check, verdict
from satti_local.verify_record import read_record
from tests.support.client import play_out, seat_table
from tools.harness.server import SATTI

ROOT = Path(__file__).parents[2]
VECTORS = json.loads((ROOT / "tests/vectors/deals.json").read_text())
HONEST = VECTORS["record"]


def record_of(case):
    return {**HONEST, **case["record"], "witness": {**HONEST["witness"], **case["witness"]}}


@pytest.fixture
def verify(tmp_path, capsys):
    """Runs the command on a record, or on raw bytes. Gives the exit status, the output and the errors."""

    def run(record):
        path = tmp_path / "deal.json"
        path.write_bytes(record if isinstance(record, bytes) else json.dumps(record).encode())
        return main(["verify", str(path)]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("case", VECTORS["cases"], ids=lambda case: case["name"])
def test_each_shared_case_gets_its_findings_and_exit_status(case, verify):
    _, findings = check(read_record(json.dumps(record_of(case)).encode()))
    assert {each for each in findings if not each.endswith("_ok")} == set(case["findings"])
    assert verdict(findings) == case["verdict"]

    status, output, _ = verify(record_of(case))
    expected = {"passed": (0, "Fair"), "unchecked": (0, "Partly checked"), "failed": (3, "FAILED")}
    assert (status, output.splitlines()[-1].split(":")[0]) == expected[case["verdict"]]


def test_the_shared_cases_reach_every_finding():
    reached = {finding for case in VECTORS["cases"] for finding in case["findings"]}
    assert reached == {finding for finding in FINDINGS if not finding.endswith("_ok")}


def test_a_deal_of_two_hands_passes_and_one_of_one_hand_is_no_record(verify):
    dealer, hands = deal(HONEST["secret"], ["", ""], None)
    two = {**HONEST, "contributions": ["", ""], "dealer": dealer, "shown": hands, "witness": {}}
    status, output, _ = verify(two)
    assert (status, "All 52 cards were where" in output, "failed" in output) == (0, True, False)
    assert verify({**two, "shown": hands[::-1]})[0] == 3
    assert verify({**two, "contributions": [""], "shown": hands[:1], "dealer": 0, "bots": []})[0] == 1


def test_the_hands_are_printed(verify):
    _, output, _ = verify(HONEST)
    for seat, hand in enumerate(VECTORS["deals"][0]["hands"]):
        assert f"seat {seat}: {hand}\n" in output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_a_windows_editor_reads_the_same(encoding, verify):
    text = json.dumps(HONEST, indent=2).replace("\n", "\r\n")
    assert verify(text.encode(encoding)) == verify(HONEST)


def test_fields_from_a_later_release_are_ignored(verify):
    assert verify({**HONEST, "later": 1}) == verify(HONEST)


def test_a_dash_reads_standard_input(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(HONEST).encode())))
    assert main(["verify", "-"]) == 0
    assert "Fair:" in capsys.readouterr().out


UNREADABLE = {
    "empty": (b"", "one JSON object"),
    "picture": (b"\x89PNG\r\n", "one JSON object"),
    "deep": (b"[" * 50_000, "one JSON object"),
    "huge": (b" " * 200_000, "too large"),
    "list": (b"[]", "object"),
    "repeated field": (b'{"secret": "a", "secret": "b"}', "'secret' is given twice"),
    "other format": ({**HONEST, "format": "satti-deal-2"}, "format"),
    "no secret": ({**HONEST, "secret": None}, "secret"),
    "half a character": ({**HONEST, "secret": "\ud800"}, "not a deal record"),
    "two seats": ({**HONEST, "contributions": ["", ""]}, "contributions"),
    "dealer off the table": ({**HONEST, "dealer": 3}, "from 0 to 2"),
    "dealer not a number": ({**HONEST, "dealer": True}, "dealer"),
    "seat missing": ({**HONEST, "shown": [[], []]}, "3 seats"),
    "no such card": ({**HONEST, "shown": [["10H"], [], []]}, "shown.0.0"),
    "hand with no seat": ({**HONEST, "witness": {"hand": ["7H"]}}, "witness.seat"),
}


@pytest.mark.parametrize(("record", "cause"), UNREADABLE.values(), ids=UNREADABLE)
def test_an_unreadable_record_gets_one_line_and_no_verdict(record, cause, verify):
    status, output, errors = verify(record)
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert cause in errors


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["verify", str(tmp_path / "gone.json")]) == 1
    assert "gone.json" in capsys.readouterr().err


def test_a_real_deal_passes_and_fails_once_two_cards_are_swapped(server):
    server.seed(None)
    players = seat_table(server.socket_url, 3)
    host = players[0]
    promised = host.state["next"]["commitment"]
    host.do("contribute", commitment=promised, value="5" * 32)
    hand = host.do("start")["round"]["hand"]
    ended = play_out(players)["round"]
    for player in players:
        player.close()
    shown = ended["result"]["left"]
    for step, move in enumerate(ended["moves"]):
        if move != "-":
            shown[(ended["first"] + step) % 3].append(move)
    record = {
        "format": "satti-deal-1",
        "round": 1,
        "commitment": ended["commitment"],
        **ended["proof"],
        "dealer": ended["dealer"],
        "shown": shown,
        "witness": {
            "commitment": promised,
            "before_deal": True,
            "seat": 0,
            "contribution": "5" * 32,
            "hand": hand,
        },
    }

    def run():
        done = subprocess.run(
            [*SATTI, "verify", "-"], input=json.dumps(record), capture_output=True, text=True
        )
        return done.returncode, done.stdout.splitlines()[-1].split(":")[0]

    assert run() == (0, "Fair")
    shown[1][0], shown[2][0] = shown[2][0], shown[1][0]
    assert run() == (3, "FAILED")
