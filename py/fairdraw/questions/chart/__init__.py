"""A strategy chart, and what it costs."""
