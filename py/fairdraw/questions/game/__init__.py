"""The whole game: every deal, played perfectly."""
