"""A round of practice: some deals, and what every hold of each would cost."""
