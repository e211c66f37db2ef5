"""Counting, with no words. docs/glossary.md defines its terms."""
