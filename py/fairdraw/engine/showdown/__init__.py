"""Counting who wins when several players draw from one deck."""
