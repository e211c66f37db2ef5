"""The command line's grammar, made from the same options as a link."""

from argparse import SUPPRESS, ArgumentParser, RawDescriptionHelpFormatter
from pathlib import Path
from textwrap import fill

from fairdraw import __version__
from fairdraw.poker.lines import LINES
from fairdraw.reading.games import GAMES
from fairdraw.reading.options import OPTIONS, Option

# The option that each command also takes as plain words.
SUBJECTS = {"race": "chips", "draw": "hand", "game": "game"}

_SUMMARIES = {
    "race": "each seat's chance in a chip race, and whether it is fair",
    "draw": "which of five cards to hold",
    "game": "what a pay table returns with perfect play",
    "serve": "serve the web app on this computer",
    "site": "write the web app to a folder, ready for any static host",
}

_EXAMPLES = {
    "race": (
        "2 3 1 0 2",
        "'North 3' 'East 2' 'South 3' --from 25 --to 100 --deal friday",
        "--file counts.csv --stacks --from 25 --to 100",
    ),
    "draw": (
        "AS,4S,8S,3S,JC",
        "9d 9c 10s Js Qd --game '9/6 JoB' --hold '9d 9c'",
        "- --target two-pair+ --json < hands.txt",
    ),
    "game": ("jacks-9-6", "DDB --pays royal-flush=1200", "--target straight,flush --json"),
    "serve": ("--port 8080",),
    "site": ("public/poker",),
}


def parsers() -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    top = ArgumentParser(
        prog="fairdraw",
        description="Exact poker odds.",
        epilog=_examples({name: examples[:1] for name, examples in _EXAMPLES.items()}),
        formatter_class=RawDescriptionHelpFormatter,
    )
    top.add_argument("--version", action="version", version=f"fairdraw {__version__}")
    group = top.add_subparsers(dest="command", metavar="COMMAND", required=True)
    commands = {
        name: group.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=_examples({name: _EXAMPLES[name]}) + _vocabulary() * (name in ("draw", "game")),
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,  # an abbreviation could stop working when an option is added
        )
        for name, summary in _SUMMARIES.items()
    }
    for view, subject in SUBJECTS.items():
        piped = "; - reads standard input" * (view != "game")
        commands[view].add_argument(
            "words", nargs="*", metavar=subject.upper(), help=f"the same as --{subject}{piped}"
        )
        for option in OPTIONS[view]:
            _add_option(commands[view], option)
        commands[view].add_argument("--json", action="store_true", help="print exact JSON")
    commands["race"].add_argument("--file", help="read the chips from a UTF-8 text or CSV file")
    commands["game"].add_argument(
        "--break-even", action="store_true", help="add the break-even royal to the JSON (slower)"
    )
    commands["serve"].add_argument("--port", type=int, help="default: 8000, or any free port")
    commands["site"].add_argument("folder", type=Path, metavar="DIR")
    return top, commands


def _add_option(parser: ArgumentParser, option: Option) -> None:
    flag = f"--{option.name}"
    if not option.takes:
        parser.add_argument(
            flag,
            dest=option.name,
            action="store_const",
            const="1",
            default=SUPPRESS,
            help=option.help,
        )
        return
    text = option.help + (f": {', '.join(option.choices)}" if option.choices else "")
    text += f" (default: {option.default})" if option.default else ""
    parser.add_argument(flag, dest=option.name, metavar=option.takes, default=SUPPRESS, help=text)


def _examples(examples: dict[str, tuple[str, ...]]) -> str:
    lines = (f"  fairdraw {name} {words}" for name in examples for words in examples[name])
    return "\n".join(("examples:", *lines))


def _vocabulary() -> str:
    lists = {"lines": [*LINES, "four-234", "four-A-with-234", "…"], "games": list(GAMES)}
    return "".join(
        f"\n\n{title}:\n"
        + fill(
            ", ".join(names),
            78,
            initial_indent="  ",
            subsequent_indent="  ",
            break_on_hyphens=False,
        )
        for title, names in lists.items()
    )
