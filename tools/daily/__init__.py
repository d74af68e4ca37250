"""Choosing the daily deals, and measuring them."""
