"""What a trip costs, and how much money to bring. docs/bankroll.md has the maths."""
