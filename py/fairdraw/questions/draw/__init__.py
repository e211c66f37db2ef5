"""The draw: which of five cards to hold."""
