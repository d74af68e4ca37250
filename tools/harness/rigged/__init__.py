"""`satti serve` for tests: its deals are seeded and its clock can be moved.

The rigging is patched into a process that starts from this package, which is in no wheel or layer. Orders
reach it on standard input, so nothing on the network can give one.
"""

import json
import sys
from collections.abc import Mapping

from ..server import Server


class RiggedServer(Server):
    """Each method returns when the server has done it."""

    def __init__(self, *flags: object, env: Mapping[str, str] | None = None) -> None:
        super().__init__(*flags, env=env, command=(sys.executable, "-m", __name__))

    def reset(self) -> None:
        """As if just started: seed 0, the true time and no timers. Rooms are kept."""
        self._order("reset")

    def seed(self, seed: int | None) -> None:
        """Deals and bots' choices follow from the seed and the round's number alone, in rooms made from now.

        A page's contribution would undo that, so it is left out. None brings back chance and contributions.
        """
        self._order("seed", seed)

    def skip(self, seconds: float) -> None:
        """Let that much time pass at once, with every timer going off at its moment."""
        self._order("skip", seconds)

    def hurry(self, on: bool = True) -> None:
        """Skip every wait of under five seconds as it begins: a bot's pause, but not a person's turn."""
        self._order("hurry", on)

    def _order(self, name: str, *arguments: float | None) -> None:
        assert self.process.stdin
        assert self.process.stdout
        print(json.dumps([name, *arguments]), file=self.process.stdin, flush=True)
        if "done\n" not in self.process.stdout:
            raise RuntimeError(f"The server ended before it could {name}: {self.errors}")
