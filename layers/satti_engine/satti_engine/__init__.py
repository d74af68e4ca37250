"""The rules of Badam Satti. Only the names in `__all__` are public; docs/develop/engine.md describes them."""

from . import bots, daily
from .errors import IllegalMove
from .round import Round
from .rules import Rules

# `coach` loads ustad's weights, so it is left until `from satti_engine import coach` asks for it.
__all__ = ["IllegalMove", "Round", "Rules", "bots", "coach", "daily"]
