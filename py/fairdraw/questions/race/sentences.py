"""What there is to say about a race."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from fairdraw.payloads import Text
from fairdraw.questions.race.odds import SeatOdds
from fairdraw.questions.race.question import RaceQuestion, why_no_deal
from fairdraw.questions.race.rules import Race
from fairdraw.questions.race.running import DECK_SIZE
from fairdraw.wording import amount, counted, listed, percent, quoted, signed


def _names(seats: Sequence[SeatOdds]) -> str:
    names = [seat.name for seat in seats]
    return listed(names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} others"])


def headline(race: Race, seats: Sequence[SeatOdds]) -> Text:
    if not race.total:
        return "Nobody has an odd chip, so there is nothing to race for."
    pot = f"{counted(race.total, 'odd chip')} {'makes' if race.total == 1 else 'make'}"
    pot += f" {counted(race.prizes, 'new chip') if race.prizes else 'no new chip'}"
    if race.has_spare_chip and race.prizes:
        pot += ", and maybe one more"
    racing = [
        odds for odds, seat in zip(seats, race.seats, strict=True) if seat.odd and not seat.last
    ]
    best = max((seat.chance for seat in racing), default=Fraction())
    leaders = [seat for seat in racing if seat.chance == best]
    if not best and race.prizes:
        return f"{pot}, which leaves nothing to race for once players on their last chips are paid."
    if not best:
        return f"{pot}, so there is nothing to race for."
    any_last = any(seat.last for seat in race.seats)
    if len(leaders) == len(racing) > 1:
        everyone = "Last chips aside, everyone" if any_last else "Everyone racing"
        who = f"{everyone} has the same chance"
    else:
        among = "Last chips aside, " if any_last else ""
        who = f"{among}{_names(leaders)} {'has' if len(leaders) == 1 else 'have'} the best chance"
    return [f"{pot}. {who}: ", {"figure": percent(best)}, "."]


def fairness(seats: Sequence[SeatOdds]) -> str:
    holders = [seat for seat in seats if seat.odd]
    if not any(seat.gain for seat in holders):
        return "This race is fair: every seat’s chance equals its fair share."
    most, least = max(s.gain for s in holders), min(s.gain for s in holders)
    if most == least:
        return (
            f"This race is not fair value: {'each holder' if holders[1:] else holders[0].name} "
            f"{'gains' if most > 0 else 'loses'} {amount(abs(most), 2)} in chips on average."
        )
    top, bottom = (_names([s for s in holders if s.gain == gain]) for gain in (most, least))
    best, worst = f"({signed(most)} in chip value, on average)", f"({signed(least)})"
    if least >= 0:
        return f"This race is not fair. Nobody loses by it, but it favours {top} most {best}."
    if most <= 0:
        return f"This race is not fair. It costs {top} least {best} and {bottom} most {worst}."
    return f"This race is not fair. It favours {top} most {best} and costs {bottom} most {worst}."


def special_rules(race: Race) -> Iterator[str]:
    if race.has_spare_chip:
        yield "Whoever is next in line gets a chip too, if their odd chips make half of one."
    if last := [seat.name for seat in race.seats if seat.last]:
        how = "is paid first" if race.rescue == "pool" else "gets a chip from the house on losing"
        who = f"each of {listed(last)}" if len(last) > 1 else last[0]
        yield f"Nobody is raced out: {who} {how}."
    if why_no_deal(race):
        yield f"With more than {DECK_SIZE} cards to deal, these odds stand for a larger deck."


def looks_like_stacks(question: RaceQuestion) -> Iterator[str]:
    small, amounts = question.race.small, question.holdings.amounts
    if not question.stacks and small > 1 and any(amounts) and not any(a % small for a in amounts):
        yield "These were read as numbers of chips. If they are values, turn on the stacks rule."


def read_as(question: RaceQuestion) -> str:
    race, kind = question.race, "stack values" if question.stacks else "chip counts"
    text = f"Read as {kind} for {counted(len(race.seats), 'seat')}."
    if exchanged := sum(seat.exchanged for seat in race.seats):
        text += f" Whole multiples are first exchanged for {counted(exchanged, 'new chip')}."
    if skipped := question.holdings.skipped:
        text += f" Not counted as seats: {listed([quoted(row) for row in skipped])}."
    return text


def causes(seats: Sequence[SeatOdds]) -> str:
    rounding = sum((seat.from_rounding for seat in seats), Fraction())
    cap = sum((seat.from_cap for seat in seats if seat.from_cap > 0), Fraction())
    rescue = sum((seat.from_rescue for seat in seats), Fraction())
    text = f"Rounding the table’s total {_change_in_play(rounding)}. The one-chip cap moves "
    text += f"{amount(cap, 2)} from larger holdings to smaller ones." if cap else "nothing."
    return text + (f" Keeping players in {_change_in_play(rescue)}." if rescue else "")


def _change_in_play(value: Fraction) -> str:
    if not value:
        return "adds nothing to play"
    size = amount(abs(value), 2)
    return f"adds {size} to play" if value > 0 else f"takes {size} out of play"
