"""The words that tell what a column or a row is for, in English and some other languages."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# In a column's label.
STACK = _words("stack stacks tapis")
CHIPS = STACK | _words("chip chips chipcount count counts odd amount value jetons fichas fiches")
NAME = _words("name names player players who first last firstname lastname surname forename")
NAME |= _words("spieler nom joueur nombre jugador nome giocatore jogador naam speler")
NICKNAME = _words("nickname nick alias handle user username")
SEAT = _words("seat position pos no platz sitz siège asiento posto")
TABLE = _words("table tbl tisch mesa tavolo tafel bord stół стол")
MAYBE_TABLE = _words("t tab group pod")
NOT_CHIPS = _words("id number rank place age bb bbs blinds prize payout winnings bounty rebuys")
NOT_CHIPS |= _words("knockouts kos points")
LABELS = CHIPS | NAME | NICKNAME | SEAT | TABLE | _words("id number rank place full given small")
LABELS |= {"timestamp"}
# A form heads its columns with questions.
ASKING = _words("your my what s is are which how many much do you have at")
# "Current stack" is the stack. "Starting stack" may not be.
PLAIN_LABELS = LABELS | _words("current total in of size t")
# Beside "Chips", a column with one of these may be a newer count.
LATER = _words("after new now recount end final updated corrected latest")

# A row of only such words and filler is a total, a statistic, or perhaps a detail of the event.
TOTAL = _words(
    "total totals subtotal sum altogether together overall combined gesamt insgesamt zusammen "
    "summe totale totaal totalt suma somme celkem razem yhteensä összesen toplam итого всего "
    "合計 合计"
)
STATISTIC = _words("average avg median players entries entrants blinds level prizepool remaining")
STATISTIC |= _words("durchschnitt moyenne moyen promedio média")
DETAIL = TABLE | _words(
    "ante blind pot round day break minutes time date end start starting leader place st nd rd th "
    "add re mean play pool entry fee rake guarantee paid week season flight page biggest largest "
    "smallest shortest first second third monday tuesday wednesday thursday friday saturday sunday "
    "back late reg notes signed money "
    "tag runde stufe jour niveau dia día nivel ronda giorno livello dag ronde "
    "media spieler joueurs jugadores"
)
# After a number, these say that it counts chips, as in "4 greens". Each may take an s.
COLOURS = _words("white red blue green black purple yellow orange pink")
COUNTERS = COLOURS | _words("jeton ficha fiche")
POSITIONS = _words("utg mp lj hj co btn button")  # beside which SB and BB are seats, not blinds
# After a number, these say that it counts no chips.
UNITS = _words("minute minutes min mins players entries places seats rows pm am uhr")
FILLER = _words(
    "grand tables all in on of the at after per next chip count stack stacks left big small bb sb "
    "number prize current de des du fichas jetons tapis"
)
# One of these is enough, among any others, to mark a row that may be about the event.
TITLE = _words(
    "game count counts chips stacks table level tournament race blinds event report poker league "
    "championship freezeout buy buyin rebuy rebuys reentries addon addons ons bounty bounties "
    "prize prizes payout payouts results standings printed updated exported generated "
    "classic series wsop festival winner racing jackpot "
    "color colour turnier tournoi torneo"
)
VACANT = _words("empty vacant open")
GONE = _words(
    "busted bust eliminated out finished ausgeschieden éliminé éliminée eliminado eliminada"
)
HAS_LEFT = re.compile(
    rf"(?i)\b((?<!sitting )({'|'.join(sorted(GONE))})(?! of hand)|moved(?! from)|replaced|left\W*$"
    r"|(went|gone|going) home|no.shows?|to table \d+|\d+(st|nd|rd|th) place)(?!\w)"
)
# A column of yes and no says who still plays, or who has gone.
PLAYING = _words("active playing alive present in")
NO = frozenset(("no", "n", "false", "0", "-"))
UNKNOWN = _words("n a na nan null none nil tbd tba unknown unassigned")  # in place of a table
SECTION = GONE | _words("moved payouts prize prizes")  # over rows that may be no players
OF_A_TOTAL = TOTAL | FILLER - _words("prize number") | _words("table chips play")
NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
LARGE_NUMBERS = _words("twenty thirty forty fifty sixty seventy eighty ninety hundred thousand")
UNCOUNTED = _words("not no yet counting uncounted unknown tbd later missing waiting away")
HEDGES = _words("about around approx roughly maybe or sorry actually")  # as in "Ann about 900"
CORRECTING = HEDGES | _words("now left quits remove scratch oops correction")
MONTHS = _words(
    "january february march april may june july august september october november december"
)
PARTICLES = _words("van von der den de del della da di dos bin al")  # as in Ann van der Berg
EVENT = TOTAL | STATISTIC | DETAIL | FILLER | TITLE | VACANT | SECTION  # all about the event


def is_a_typo_for(word: str, typed: str) -> bool:
    """Return whether `typed` is the word with a later letter added, lost, changed or moved.

    >>> [is_a_typo_for("table", typed) for typed in ("Tabel", "Tble", "Tabke", "Mable", "Tate")]
    [True, True, True, False, False]
    """

    def with_one_lost(text: str) -> set[str]:
        return {text, *(text[:at] + text[at + 1 :] for at in range(1, len(text)))}

    return len(typed) <= len(word) + 1 and bool(with_one_lost(word) & with_one_lost(typed.lower()))
