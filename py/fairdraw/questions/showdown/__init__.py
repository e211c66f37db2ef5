"""The showdown: what to throw against other players, and whether to call."""
