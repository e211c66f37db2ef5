"""Imported and never used: only text passes between Python and the page."""
