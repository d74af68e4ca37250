"""What earlier releases stored, as the data of the next format. Each step passes unknown fields on."""

from collections.abc import Callable
from typing import Any

from . import format_1, format_2

Json = dict[str, Any]

# By the name of the stored class, and the format that it was stored in.
STEPS: dict[tuple[str, object], Callable[[Json], Json]] = {
    ("Room", 1): format_1.room,
    ("Room", 2): format_2.room,
    ("Book", 2): format_2.book,
    ("Record", 2): dict,
}
