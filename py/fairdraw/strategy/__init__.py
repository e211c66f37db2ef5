"""Strategy charts: making one, wording it and pricing it. docs/chart.md explains the method."""
