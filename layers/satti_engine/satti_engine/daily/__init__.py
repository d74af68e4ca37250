"""The daily deal: one round for each date, the same for everyone. docs/develop/daily.md describes it."""

from .deals import play

__all__ = ["play"]
