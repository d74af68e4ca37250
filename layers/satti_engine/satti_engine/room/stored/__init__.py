"""A room as it is kept: the codec, its upgrades, and what passes to and from the book."""
