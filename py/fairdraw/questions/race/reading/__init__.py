"""Seats as people type or paste them. `seats.read_seats` is the way in."""
