"""A new instance's start and first move, in processor time through boto3 and TLS."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from botocore.httpsession import DEFAULT_CA_BUNDLE

from satti_local.events import Caller
from satti_local.template import Template
from tools.harness.tls_aws import LOOPBACK, Authority, TlsAws, serving

from .cost import MB_FOR_A_CORE, MEMORY_SIZES
from .figures import Figure

_ROOT = Path(__file__).resolve().parents[2]
_SEATS = 8
_INSTANCES = 15
_WARM_MOVES = 15
# Calls take time, so that a move's posts overlap and each opens its own connection, as on AWS.
_CALL_SECONDS = 0.02


@dataclass(frozen=True)
class _Life:
    """Processor milliseconds, and the peak of memory."""

    start: float
    first_move: float
    warm_move: float
    megabytes: float


class _Instance:
    def __init__(self, function: str, environment: dict[str, str]) -> None:
        folders = (f"functions/{function}", "layers/satti_engine", "layers/satti_server")
        self._process = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("lambda_instance.py")],
            env={**environment, "PYTHONPATH": ":".join(str(_ROOT / folder) for folder in folders)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.start = self._milliseconds()

    def send(self, seat: int, action: str, **fields: Any) -> float:
        event = Caller(str(seat)).message_event(action, json.dumps({"action": action, **fields}))
        print(json.dumps(event), file=self._process.stdin, flush=True)
        return self._milliseconds()

    def megabytes(self) -> float:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    def close(self) -> None:
        self._process.communicate()

    def _milliseconds(self) -> float:
        assert self._process.stdout
        return float(self._process.stdout.readline())


class _Game:
    """A room, just dealt. Every new instance plays on from that same deal."""

    def __init__(self, aws: TlsAws, environment: dict[str, str]) -> None:
        self._aws, self._environment = aws, environment
        with closing(_Instance("connect", environment)) as door:
            door.send(0, "create", token="0" * 22, name="Asha", colour="red")
            self._room = aws.posted["0"]["room"]
            for seat in range(1, _SEATS):
                door.send(seat, "join", room=self._room, token=str(seat) * 22, name="Ravi", colour="red")
        with closing(_Instance("move", environment)) as dealer:
            dealer.send(0, "start", room=self._room)
        self._items, self._posted = dict(aws.items), dict(aws.posted)

    def new_instance(self) -> _Life:
        self._aws.items, self._aws.posted = dict(self._items), dict(self._posted)
        with closing(_Instance("move", self._environment)) as instance:
            first, *warm = [self._play(instance) for _ in range(1 + _WARM_MOVES)]
            return _Life(instance.start, first, median(warm), instance.megabytes())

    def _play(self, instance: _Instance) -> float:
        seat = self._aws.posted["0"]["round"]["turn"]
        seen = self._aws.posted[str(seat)]["round"]
        step, card = len(seen["moves"]), seen["legal"][0]
        spent = instance.send(seat, "play", room=self._room, round=seen["number"], step=step, card=card)
        assert all(self._aws.posted[str(each)]["round"]["moves"][step] == card for each in range(_SEATS))
        return spent


def _environment(aws: TlsAws, folder: Path) -> dict[str, str]:
    return {
        **Template().environment("MoveFunction"),
        "SOCKET_ENDPOINT": aws.url,
        "AWS_ENDPOINT_URL": aws.url,
        "AWS_CA_BUNDLE": str(folder / "trusted.pem"),
        "AWS_LAMBDA_FUNCTION_NAME": "MoveFunction",
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_ACCESS_KEY_ID": "testing",
        "AWS_SECRET_ACCESS_KEY": "testing",
        "AWS_EC2_METADATA_DISABLED": "true",
        "HOME": str(folder),
        # Dealing fills this, so the timed instances have bytecode, as the bundles do.
        "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
    }


def _lives(folder: Path) -> list[_Life]:
    authority = Authority()
    # All that a function trusts on Lambda, since reading them is most of what is measured.
    (folder / "trusted.pem").write_bytes(Path(DEFAULT_CA_BUNDLE).read_bytes() + authority.certificate)
    with serving(authority.issue(LOOPBACK), folder, _CALL_SECONDS) as aws:
        game = _Game(aws, _environment(aws, folder))
        return [game.new_instance() for _ in range(_INSTANCES)]


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        lives = _lives(Path(folder))
    typical = _Life(**{part: median(getattr(life, part) for life in lives) for part in vars(lives[0])})
    yield Figure("Initialisation", typical.start, "ms")
    yield Figure("First move, eight seats", typical.first_move, "ms")
    yield Figure("Warm move", typical.warm_move, "ms")
    yield Figure("First move against a warm one", typical.first_move / typical.warm_move, "x", 4)
    yield Figure("Peak memory", typical.megabytes, "MB")
    for size in MEMORY_SIZES:
        slowed = MB_FOR_A_CORE / size
        yield Figure(f"At {size} MB's share of a core: first move", typical.first_move * slowed, "ms")
        yield Figure(f"At {size} MB's share of a core: warm move", typical.warm_move * slowed, "ms")
