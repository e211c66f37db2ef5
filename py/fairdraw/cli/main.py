"""Running a command, and turning every failure of input into a message and status 2."""

import json
import os
import shlex
import sys
from argparse import Namespace
from collections.abc import Sequence
from io import TextIOWrapper
from typing import Any

from fairdraw.cli.arguments import VIEWS, parsers
from fairdraw.cli.input import ask_for_a_line, numbered_lines, read_text
from fairdraw.cli.sheet import Sheet
from fairdraw.cli.text import paragraphs, settled
from fairdraw.errors import InputError
from fairdraw.reading.options import Option, Options

BAD_INPUT = 2

# Input that goes this many lines with nothing to answer may never end.
MOST_LINES_UNANSWERED = 10_000

_SWITCHES = {each.name for view in VIEWS.values() for each in view.options if not each.type.metavar}


def main(argv: Sequence[str] | None = None) -> int:
    """Return the exit status of a command, once it has run."""
    for stream, encoding in (
        (sys.stdin, "utf-8-sig"),
        (sys.stdout, "utf-8"),
        (sys.stderr, "utf-8"),
    ):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace", newline=None)
    try:
        return _run(_parse(sys.argv[1:] if argv is None else argv))
    except BrokenPipeError:  # the reader, such as head, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (InputError, OSError) as error:
        _complain(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130


def _parse(argv: Sequence[str]) -> Namespace:
    top, commands = parsers()
    if argv and argv[0] in commands:  # only a command's own parser lets flags stand among words
        return commands[argv[0]].parse_intermixed_args(argv[1:], Namespace(command=argv[0]))
    return top.parse_args(argv)


def _run(args: Namespace) -> int:
    if args.command in VIEWS:
        return _ask(args)
    from fairdraw.cli import site  # noqa: PLC0415 (a web server is slow to import)

    if args.command == "serve":
        site.serve(site.packaged_site(), args.port)
    else:
        site.write_site(args.folder)
    return 0


def _ask(args: Namespace) -> int:
    command, known = VIEWS[args.command].command, _known_options(args)
    subject, file = command.subject, args.file if command.reads == "one text" else None
    given = {name: getattr(args, name) for name in known if name in args}
    typed = {name: own if isinstance(own, str) else ";".join(own) for name, own in given.items()}
    if sum(map(bool, (args.words, file, subject in typed))) > 1:
        raise InputError(f"Give the {subject} in one way only.")
    if args.csv and isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(newline="")  # CSV has its own line endings
    is_piped = args.words == ["-"]
    if is_piped and command.reads == "a question a line":
        return _answer_each_line(args, typed, subject)
    if file or (is_piped and command.reads):
        typed[subject] = read_text(file or "-", known[subject].type.max_length)
    elif args.words:
        typed[subject] = command.join(args.words)
    _answer(args, typed, Sheet(sys.stdout))
    if command.check_after:
        command.check_after(Options(known.values(), typed))
    return 0


def _known_options(args: Namespace) -> dict[str, Option[Any]]:
    view = VIEWS[args.command]
    return {option.name: option for option in (*view.options, *view.command.options)}


def _answer(args: Namespace, typed: dict[str, str], sheet: Sheet, line: int | None = None) -> None:
    view, options = VIEWS[args.command], Options(_known_options(args).values(), typed)
    if args.json:
        print(json.dumps(view.result(options).to_dict()), flush=True)
        return
    if args.csv:
        complete = view.command.for_its_table
        report = next(settled(view, complete(options) if complete else options))
        sheet.add(report, line)
        for warning in report.get("warnings", []):
            print(f"fairdraw: {_where(line)}warning: {warning['text']}", file=sys.stderr)
        return
    if view.command.converse:
        for text in view.command.converse(options, ask_for_a_line):
            print(text, flush=True)
        return
    gap = ""
    for paragraph in paragraphs(view, options):
        print(gap + paragraph, flush=True)
        gap = "\n"


def _answer_each_line(args: Namespace, typed: dict[str, str], subject: str) -> int:
    status, last_answered, sheet = 0, 0, Sheet(sys.stdout)
    for number, line in numbered_lines():
        if number - last_answered > MOST_LINES_UNANSWERED:
            raise InputError(
                f"{_where(number)}The last {MOST_LINES_UNANSWERED:,} lines had no {subject} to "
                "answer. Nothing after them was read."
            )
        if not line.strip():
            continue
        try:
            _answer(args, typed | {subject: line}, sheet, number)
        except InputError as error:
            _complain(error, _where(number))
            status = BAD_INPUT
        else:
            last_answered = number
            print(end="" if args.json or args.csv else "\n")
    return status


def _where(line: int | None) -> str:
    return "" if line is None else f"line {line}: "


def _complain(error: Exception, where: str = "") -> None:
    message = str(error)
    if isinstance(error, InputError):
        is_subject = any(error.option == view.command.subject for view in VIEWS.values())
        flag = f"--{error.option}: " if error.option and not is_subject else ""
        message = flag + error.with_choices(_as_flag, " ")
    print(f"fairdraw: {where}{message}", file=sys.stderr)


def _as_flag(name: str, text: str | None) -> str:
    """Return what to type for one change that a choice makes."""
    if text is None:
        return f"(without --{name})"
    if name in _SWITCHES:
        return f"--no-{name}" if text == "0" else f"--{name}"
    return f"--{name} {shlex.quote(text)}"
