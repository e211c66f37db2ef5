"""The rules, as data: cards, decks, hands, lines, pay tables and presets."""
