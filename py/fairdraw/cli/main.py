"""Running a command, and turning every failure of input into a message and status 2."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path

from fairdraw.cli.arguments import SUBJECTS, parsers
from fairdraw.cli.text import paragraphs
from fairdraw.entry import VIEWS, replies
from fairdraw.errors import InputError
from fairdraw.questions.game import replies as game
from fairdraw.reading.options import OPTIONS, Options

BAD_INPUT = 2


def main(argv: Sequence[str] | None = None) -> int:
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
    if args.command not in SUBJECTS:
        from fairdraw.cli import site  # noqa: PLC0415 (a web server is slow to import)

        if args.command == "serve":
            site.serve(site.packaged_site(), args.port)
        else:
            site.write_site(args.folder)
        return 0

    subject, file = SUBJECTS[args.command], getattr(args, "file", None)
    typed = {o.name: getattr(args, o.name) for o in OPTIONS[args.command] if o.name in args}
    if sum(map(bool, (args.words, file, subject in typed))) > 1:
        raise InputError(f"Give the {subject} in one way only.")
    if args.command == "draw" and args.words == ["-"]:
        return _answer_each_line(args, typed)
    if args.command == "race" and "-" in (file, *args.words[:1]) and len(args.words) < 2:
        typed[subject] = sys.stdin.read()
    elif file:
        typed[subject] = Path(file).read_text(encoding="utf-8-sig", errors="replace")
    elif args.words:
        one_a_line = args.command == "race" and any(" " in word for word in args.words)
        typed[subject] = ("\n" if one_a_line else " ").join(args.words)
    _answer(args, typed)
    return 0


def _answer(args: Namespace, typed: dict[str, str]) -> None:
    if not args.json:
        for index, paragraph in enumerate(paragraphs(args.command, replies(args.command, typed))):
            print("\n" * bool(index) + paragraph, flush=True)
        return
    options = Options(args.command, typed)
    if getattr(args, "break_even", False):
        answer = game.exact(options, with_break_even=True)
    else:
        answer = VIEWS[args.command].exact(options)
    print(json.dumps(answer, default=str), flush=True)


def _answer_each_line(args: Namespace, typed: dict[str, str]) -> int:
    status = 0
    for number, line in enumerate(sys.stdin, 1):
        if not line.strip():
            continue
        try:
            _answer(args, typed | {"hand": line})
        except InputError as error:
            _complain(error, f"line {number}: ")
            status = BAD_INPUT
        else:
            print(end="" if args.json else "\n")
    return status


def _complain(error: Exception, where: str = "") -> None:
    option = error.option if isinstance(error, InputError) else ""
    flag = f"--{option}: " if option and option not in SUBJECTS.values() else ""
    print(f"fairdraw: {where}{flag}{error}", file=sys.stderr)
