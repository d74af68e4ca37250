"""Seats, tables, turns and the clock."""
