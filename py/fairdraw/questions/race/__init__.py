"""The chip race: who wins a new chip, and whether that is fair."""
