"""What there is to say about a race."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from fairdraw.payloads import Piece, Text
from fairdraw.questions.race.odds import SeatOdds
from fairdraw.questions.race.question import Room
from fairdraw.questions.race.rules import Race
from fairdraw.questions.race.running import DECK_SIZE, Run
from fairdraw.wording import amount, counted, listed, listed_briefly, percent, signed


def _names(seats: Sequence[SeatOdds]) -> str:
    return listed_briefly([seat.name for seat in seats])


def headline(race: Race, seats: Sequence[SeatOdds]) -> Text:
    """Return what is raced for, and who has the best chance."""
    if not race.total:
        return "Nobody has an odd chip, so there is nothing to race for."
    pot = f"{counted(race.total, 'odd chip')} {'makes' if race.total == 1 else 'make'}"
    pot += f" {counted(race.prizes, 'new chip') if race.prizes else 'no new chip'}"
    if race.has_spare_chip and race.prizes:
        pot += ", and maybe one more"
    best, leaders, racing = _best_chance(race, seats)
    if not best and race.prizes:
        return f"{pot}, which leaves nothing to race for once players on their last chips are paid."
    if not best:
        return f"{pot}, so there is nothing to race for."
    any_last = any(seat.last for seat in race.seats)
    if len(leaders) == racing > 1:
        everyone = "Last chips aside, everyone" if any_last else "Everyone racing"
        who = f"{everyone} has the same chance"
    else:
        among = "Last chips aside, " if any_last else ""
        who = f"{among}{_names(leaders)} {'has' if len(leaders) == 1 else 'have'} the best chance"
    return [f"{pot}. {who}: ", {"figure": percent(best)}, "."]


def _best_chance(race: Race, seats: Sequence[SeatOdds]) -> tuple[Fraction, list[SeatOdds], int]:
    """The best chance, who has it and how many are racing, last chips aside."""
    racing = [
        odds for odds, seat in zip(seats, race.seats, strict=True) if seat.odd and not seat.last
    ]
    best = max((seat.chance for seat in racing), default=Fraction())
    return best, [seat for seat in racing if seat.chance == best], len(racing)


def outcome(race: Race, run: Run) -> Text:
    """Return the headline of a race that has been run."""
    way = "The count-off" if run.count_off_start else "The race"
    chips = counted(len(run.winners), "new chip") if run.winners else "no new chip"
    pieces: list[Piece] = [f"{way} paid ", {"figure": chips}]
    pieces.append(f", to {_labels(race, run.winners)}." if run.winners else ".")
    if run.rescued:
        verb = "is" if len(run.rescued) == 1 else "are"
        pieces.append(f" {_labels(race, run.rescued)} {verb} kept in.")
    return pieces


def _labels(race: Race, seats: Sequence[int]) -> str:
    return listed_briefly([race.seats[seat].label for seat in seats])


def hindsight(race: Race, run: Run, seats: Sequence[SeatOdds]) -> Iterator[str]:
    """Yield what the odds were, for a race that is over."""
    if run.count_off_start:
        yield "In a count-off each seat’s chance is its fair share. The odds below are for cards."
    best, leaders, _ = _best_chance(race, seats)
    if best:
        when = "With cards" if run.count_off_start else "Before the deal"
        aside = " and last chips aside" if any(seat.last for seat in race.seats) else ""
        yield f"{when}{aside}, {_names(leaders)} had the best chance: {percent(best)}."


def winners(race: Race, run: Run) -> str:
    """Return a sentence on who won, and who was kept in."""
    names = [race.seats[seat].label for seat in run.winners]
    sentence = "Nobody wins a chip."
    if names:
        sentence = f"{listed(names, 'and then')} {'wins a chip' if len(names) == 1 else 'win'}."
    if run.count_off_start:
        sentence = f"Counting off in {race.ratio}s from chip {run.count_off_start}: {sentence}"
    if run.rescued:
        sentence += f" Kept in with a chip: {listed([race.seats[s].label for s in run.rescued])}."
    return sentence


def fairness(seats: Sequence[SeatOdds]) -> Iterator[str]:
    """Yield a sentence on how fair the race is, if anyone has odd chips."""
    if holders := [seat for seat in seats if seat.odd]:
        yield _fairness(holders)


def _fairness(holders: Sequence[SeatOdds]) -> str:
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
    if most == 0:
        cost = f"({signed(least)} in chip value, on average)"
        return f"This race takes value out of play, and not evenly: it costs {bottom} most {cost}."
    if least >= 0:
        return f"This race adds value to play, and not evenly: it favours {top} most {best}."
    if most < 0:
        return f"This race is not fair. It costs {top} least {best} and {bottom} most {worst}."
    return f"This race is not fair. It favours {top} most {best} and costs {bottom} most {worst}."


def special_rules(race: Race) -> Iterator[str]:
    """Yield a sentence for each unusual rule that applies."""
    if race.has_spare_chip:
        yield "Whoever is next in line gets a chip too, if their odd chips make half of one."
    if last := [seat.label for seat in race.seats if seat.last]:
        how = "is paid first" if race.rescue == "pool" else "gets a chip from the house on losing"
        who = f"each of {listed(last)}" if len(last) > 1 else last[0]
        yield f"Nobody is raced out: {who} {how}."
    if sum(race.cards_due) > DECK_SIZE:
        yield f"With more than {DECK_SIZE} cards to deal, these odds stand for a larger deck."


def read_as(room: Room) -> str:
    """Return a sentence on whether the amounts were taken as stacks or as counts."""
    kind = "stack values" if room.roster.stacks else "chip counts"
    text = f"Read as {kind} for {counted(len(room.roster.players), 'seat')}"
    text += f" at {len(room.tables)} tables." if len(room.tables) > 1 else "."
    if room.roster.stacks:
        return text
    if exchanged := sum(seat.exchanged for table in room.tables for seat in table.race.seats):
        text += f" Whole multiples are first exchanged for {counted(exchanged, 'new chip')}."
    return text


def dealers_rule(race: Race) -> str:
    """Return how to run this table's race with real cards."""
    text = "Deal each player their cards, face up."
    if race.awarded:
        whose = f"{race.awarded} players with the highest cards each win"
        text += f" The {'highest card wins' if race.awarded == 1 else whose} one {race.large:,}."
    else:
        text += " There is no whole chip to race for."
    return " ".join((text, "Aces are high, and suits rank ♠ ♥ ♦ ♣.", *special_rules(race)))


def causes(seats: Sequence[SeatOdds]) -> str:
    """Return a sentence on what rounding and keeping players in add to play."""
    rounding = sum((seat.from_rounding for seat in seats), Fraction())
    cap = sum((seat.from_cap for seat in seats if seat.from_cap > 0), Fraction())
    rescue = sum((seat.from_rescue for seat in seats), Fraction())
    text = f"Rounding the table’s total {change_in_play(rounding)}. "
    text += "“From cap” is the effect of the rule that nobody wins two chips. "
    moved = f"It moves {amount(cap, 2)} from larger holdings to smaller ones."
    text += moved if cap else "Here it makes no difference."
    return text + (f" Keeping players in {change_in_play(rescue)}." if rescue else "")


def change_in_play(value: Fraction) -> str:
    """Return a change in the value of all chips as a phrase: "adds 25 to play"."""
    if not value:
        return "adds nothing to play"
    size = amount(abs(value), 2)
    return f"adds {size} to play" if value > 0 else f"takes {size} out of play"
