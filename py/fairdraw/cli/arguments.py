"""The command line's grammar, made from the same options as a link."""

from argparse import SUPPRESS, ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Mapping, Sequence
from pathlib import Path
from textwrap import fill
from typing import Any

from fairdraw import __version__
from fairdraw.entry import view_named
from fairdraw.questions import NAMES
from fairdraw.reading.options import Option
from fairdraw.view import Command

VIEWS = {name: view_named(name) for name in NAMES}

_COMMANDS = {name: view.command for name, view in VIEWS.items()} | {
    "serve": Command("serve the web app on this computer", "", ["--port 8080"]),
    "site": Command(
        "write the web app to a folder, ready for any static host", "", ["public/poker"]
    ),
}


def parsers() -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    """Return the program's parser, and each command's own by its name."""
    top = ArgumentParser(
        prog="fairdraw",
        description="Exact poker odds.",
        epilog=_examples({name: command.examples[:1] for name, command in _COMMANDS.items()}),
        formatter_class=RawDescriptionHelpFormatter,
    )
    top.add_argument("--version", action="version", version=f"fairdraw {__version__}")
    group = top.add_subparsers(dest="command", metavar="COMMAND", required=True)
    commands = {
        name: group.add_parser(
            name,
            help=command.summary,
            description=f"{command.summary[0].upper()}{command.summary[1:]}.",
            epilog=_examples({name: command.examples}) + _vocabulary(command.vocabulary),
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,  # an abbreviation could stop working when an option is added
        )
        for name, command in _COMMANDS.items()
    }
    for name, view in VIEWS.items():
        _add_question(commands[name], view.command, view.options)
    commands["serve"].add_argument("--port", type=int, help="default: 8000, or any free port")
    commands["site"].add_argument("folder", type=Path, metavar="DIR")
    return top, commands


def _add_question(parser: ArgumentParser, command: Command, options: Sequence[Option[Any]]) -> None:
    subject = command.subject
    piped = "; - reads standard input" if command.reads else ""
    parser.add_argument(
        "words", nargs="*", metavar=subject.upper(), help=f"the same as --{subject}{piped}"
    )
    for option in (*options, *command.options):
        _add_option(parser, option)
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="print exact JSON")
    formats.add_argument("--csv", action="store_true", help="print the main table as CSV")
    if command.reads == "one text":
        parser.add_argument("--file", help=f"read the {subject} from a UTF-8 text or CSV file")


def _add_option(parser: ArgumentParser, option: Option[Any]) -> None:
    flag = f"--{option.name}"
    if not option.type.metavar:
        parser.add_argument(
            flag,
            dest=option.name,
            action="store_const",
            const="1",
            default=SUPPRESS,
            help=option.help,
        )
        parser.add_argument(
            f"--no-{option.name}",
            dest=option.name,
            action="store_const",
            const="0",
            default=SUPPRESS,
            help=SUPPRESS,  # only a doubt's choices have use for it
        )
        return
    choices, default = option.type.choices, option.default_text
    text = option.help + (f": {', '.join(choices)}" if choices else "")
    text += f" (default: {default})" if default else ""
    parser.add_argument(
        flag,
        dest=option.name,
        action="append" if option.type.is_a_list else "store",
        metavar=option.type.metavar,
        default=SUPPRESS,
        help=text.replace("%", "%%"),
    )


def _examples(examples: Mapping[str, Sequence[str]]) -> str:
    lines = (f"  fairdraw {name} {words}" for name in examples for words in examples[name])
    return "\n".join(("examples:", *lines))


def _vocabulary(lists: Mapping[str, Sequence[str]]) -> str:
    def wrapped(names: Sequence[str]) -> str:
        text = ", ".join(names)
        return fill(text, 78, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)

    return "".join(f"\n\n{title}:\n{wrapped(names)}" for title, names in lists.items())
