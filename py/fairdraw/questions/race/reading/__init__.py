"""Seats as people type or paste them, read into a roster as docs/seats.md describes.

lists     puts one seat on each line, and tables one under another
tokens    splits a line into words and numbers
rows      sets aside the rows that are surely no players
columns   lines the rest up, and proposes what each column holds
entries   takes each row's table, seat, name and chips from its cells
players   refuses rows with no clear count, and asks about those that may be no players
tables    finds each player's table, or asks
sheet     takes those steps in turn
"""
