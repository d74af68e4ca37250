"""Who is who: tokens, vouching, merging, presence, departure and the two roles."""
