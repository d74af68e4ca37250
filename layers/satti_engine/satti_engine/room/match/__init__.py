"""Totals, places, the end of a match, and each round's record."""
