"""A trip, and the options that it is read from and written as."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.goals.goal import Machine
from fairdraw.goals.money import FULL_BET
from fairdraw.reading.goals import TARGET
from fairdraw.reading.machines import (
    GAME,
    MACHINE,
    has_machine,
    read_machine,
    written_machine,
)
from fairdraw.reading.money import COINS, MoneyType, Sum
from fairdraw.reading.numbers import plainly
from fairdraw.reading.option_types import DecimalNumber, Percent, WholeNumber
from fairdraw.reading.options import PACE, Option, Options
from fairdraw.wording import MINUS, fixed

MAX_HANDS = 100_000

BANKROLL = Option(
    "bankroll",
    MoneyType(10**12, "$1,500", least=Fraction()),
    "what you bring: money, or coins if there is no coin",
)
HANDS = Option(
    "hands",
    WholeNumber(1, MAX_HANDS, "hands?|deals?"),
    f"deals in the trip, from 1 to {MAX_HANDS:,}",
    default=2000,
)
HOURS = Option(
    "hours", DecimalNumber(0, MAX_HANDS, "hours?|hrs?|h"), "the trip's length, in place of hands"
)
RISK = Option(
    "risk", Percent(Fraction(1, 100), 99), "the risk for which to find a bankroll", default=5
)
COIN_IN = Option(
    "coin-in", MoneyType(10**12, "$5,000"), "the trip's length as money bet, in place of hands"
)
FREE_PLAY = Option(
    "free-play", MoneyType(10**12, "$50", least=Fraction()), "money from the casino", default=0
)
HAND_PAY = Option(
    "hand-pay", MoneyType(10**12, "$2,000"), "the least pay of a deal that brings a tax form", 2000
)

_SUMS = (BANKROLL, COIN_IN, FREE_PLAY, HAND_PAY)
LENGTHS = (HANDS, HOURS, COIN_IN)
KEYWORDS = (*MACHINE, BANKROLL, *LENGTHS, FREE_PLAY, RISK, PACE, HAND_PAY)
OPTIONS = (TARGET, *KEYWORDS)


class Trip(NamedTuple):
    """Sums are in money, or in coins if the machine has no coin."""

    machine: Machine
    hands: int  # deals, each with all its plays
    pace: int
    risk: Fraction
    bankroll: Fraction | None
    free_play: Fraction = Fraction()
    hand_pay: Fraction | None = None

    @property
    def bet(self) -> Fraction:
        """Five coins."""
        return self.machine.coin.bet if self.machine.coin else Fraction(FULL_BET)

    @property
    def stake(self) -> Fraction:
        """What one deal costs."""
        return self.bet * self.machine.deal_cost

    @property
    def coin_in(self) -> Fraction:
        return self.hands * self.stake

    @property
    def bets(self) -> Fraction | None:
        """What the player starts with."""
        return None if self.bankroll is None else (self.bankroll + self.free_play) / self.bet

    def gain(self, total: Fraction | int) -> Fraction:
        """Return the trip's result if its pays come to so many bets."""
        return total * self.bet - self.coin_in * (1 - self.machine.cashback) + self.free_play

    def to_bring(self, deals: int) -> Fraction:
        """Return what the player must add to any free play, to start with so many deals' cost."""
        return max(Fraction(), deals * self.stake - self.free_play)

    def is_safe_with(self, bankroll: Fraction) -> bool:
        """Return whether a bankroll would still pay for a deal after losing every one."""
        return bankroll + self.free_play >= self.coin_in + self.stake

    def money(self, amount: Fraction | float) -> str:
        size, coin = abs(Fraction(amount)), self.machine.coin
        is_whole = size.denominator == 1 or size >= 1000
        digits = fixed(size, 0 if is_whole else 2)
        sign = MINUS if amount < 0 else ""
        return f"{sign}{coin.sign}{digits}" if coin else f"{sign}{digits} coins"


def read_trip(options: Options) -> Trip:
    """Return the trip that the options give."""
    if not has_machine(options):
        raise InputError("A bankroll needs a game or a pay table. Choose one.", GAME.name)
    if TARGET in options:
        raise InputError("Give a target or a pay table, not both.", TARGET.name)
    sums = {each: given for each in _SUMS if (given := options.get(each))}
    signs = [given.sign for given in sums.values() if given.sign not in ("", COINS)]
    machine = read_machine(options, signs[0] if signs else "")
    for option, given in sums.items():
        _check_currency(given, machine, option.name)
    has_hand_pay = machine.coin or HAND_PAY in options
    trip = Trip(
        machine,
        hands=1,
        pace=options[PACE],
        risk=options[RISK],
        bankroll=sums[BANKROLL].value if BANKROLL in sums else None,
        free_play=options[FREE_PLAY].value,
        hand_pay=options[HAND_PAY].value if has_hand_pay else None,
    )
    if trip.bets is not None and trip.bets < machine.deal_cost:
        raise InputError(f"That is less than one bet of {trip.money(trip.stake)}.", BANKROLL.name)
    return trip._replace(hands=_hands(options, trip))


def written_trip(trip: Trip) -> dict[str, str]:
    """Return the options that read back to this trip."""
    numbers = {
        BANKROLL.name: trip.bankroll,
        HANDS.name: trip.hands,
        FREE_PLAY.name: trip.free_play,
        RISK.name: 100 * trip.risk,
        PACE.name: trip.pace,
        HAND_PAY.name: trip.hand_pay,
    }
    written = {name: plainly(number) for name, number in numbers.items() if number is not None}
    return written_machine(trip.machine) | written


def _hands(options: Options, trip: Trip) -> int:
    given = [option for option in LENGTHS if option in options] or [HANDS]
    if len(given) > 1:
        names = " or the ".join(option.name for option in given[:2])
        raise InputError(f"Give the {names}, not both.", given[1].name)
    if HOURS in options:
        hands, rate = round(options[HOURS] * trip.pace), f"{trip.pace:,} an hour"
    elif COIN_IN in options:
        hands, rate = ceil(options[COIN_IN].value / trip.stake), f"{trip.money(trip.stake)} each"
    else:
        return options[HANDS]
    if not 1 <= hands <= MAX_HANDS:
        cause = f"That is {hands:,} deals at {rate}; a trip has 1 to {MAX_HANDS:,}."
        raise InputError(cause, given[0].name)
    return hands


def _check_currency(given: Sum, machine: Machine, option: str) -> None:
    coin = machine.coin
    if given.sign not in ("", coin.sign if coin else COINS):
        cause = f"That is not in the coin’s currency, {coin.sign}." if coin else ""
        raise InputError(cause or "That is money, so give the coin too, such as 0.25.", option)
