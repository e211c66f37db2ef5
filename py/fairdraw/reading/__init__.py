"""Options, cards, lines, pays, games and goals as people type them."""
