"""Seats as people type or paste them, read into a roster as docs/seats.md describes.

lines      puts one seat on each line, with `lists` and `records`, and tables one under another
tokens     splits a line into words, numbers and the marks that `places` knows
rows       finds the header, the headings and the totals
histories  sets aside all of a hand history but its seats
titles     sets aside the other rows that are surely no players
columns    lines the rest up, and proposes what each column holds
entries    takes each row's table, seat, name and chips from its cells
typos      proposes how to mend a row that is unlike the others
counts     refuses rows with no clear count
remarks    finds the players whom other rows speak of
players    asks about rows that may be no players, with `choices`
tables     finds each player's table, or asks
sheet      takes those steps in turn
"""
