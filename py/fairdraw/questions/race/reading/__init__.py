"""Seats as people type or paste them, read in steps that docs/options.md describes.

lists     puts one seat on each line
header    finds a header, whose labels name the columns
tokens    parts any other row into words, numbers and marks
rows      tells the seats from titles, headings and totals
grid      lines the seats' cells up in columns
columns   gives each column one role, for the whole text
sheet     takes those steps, and can be shown however they turn out
seats     reads the seats from a sheet, or says what is in the way
roster    checks them against any totals, and says what is in doubt
"""
