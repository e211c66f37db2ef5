"""What a trip costs, and how much money to bring. docs/methods/bankroll.md has the maths."""
