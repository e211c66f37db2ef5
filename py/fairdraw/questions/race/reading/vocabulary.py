"""The words that tell what a column or a row is for."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# In a column's label.
STACK = _words("stack stacks")
CHIPS = STACK | _words("chip chips chipcount count counts odd amount value")
NAME = _words("name names player players who first last firstname lastname surname forename")
NICKNAME = _words("nickname nick alias handle user username")
SEAT = _words("seat position pos no")
TABLE = _words("table tbl")
IDENTIFIER = _words("id no number")
BIG_BLINDS = _words("bb bbs blinds")
LABELS = CHIPS | NAME | NICKNAME | SEAT | TABLE | IDENTIFIER | _words("rank place full given")
# "Current stack" is the stack. "Starting stack" may not be.
PLAIN_LABELS = LABELS | _words("current total in of small size t")

# In a row that is no seat.
SUM = _words("total totals subtotal sum")
TOTAL = SUM | _words("play chips")
STATISTIC = _words(
    "average avg mean median players entries entrants blinds level prizepool pool remaining"
)
STATISTIC_OR_NAME = _words("ante blind")
FILLER = _words("grand table tables all in of the chip count stack stacks left prize big small bb")
TITLE = _words(
    "game count counts chips stacks table level tournament race blinds night event report"
)
NO_PLAYER = _words("empty vacant open busted eliminated out")

# In a row that may be no seat.
DETAIL = _words(
    "buy buyin bounty rebuy rebuys addon addons add leader place freezeout back break minutes"
)
GONE = _words("busted eliminated moved")

# A name with any of these is safe only in quotes.
TELLING = LABELS | TOTAL | STATISTIC | STATISTIC_OR_NAME | TITLE | {"and"}
