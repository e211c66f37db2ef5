"""Pay tables as people type or paste them, read by proposing readings and checking them.

figures   one pay, with its bet or its currency
evidence  what real games pay, which strikes readings out
markup    a paste without its tags, bullets and footnotes
names     where the lines' names stand in a row
sentences several rows on one line
layout    a pasted table as one row to a line
drafts    every way to read one row
rows      each row's line and figures
columns   the column that holds the pays
lists     bare numbers, laid on a family's lines
option    those steps in order, and the bet that the figures are for
"""
