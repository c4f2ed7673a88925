"""What the commands' arguments have in common."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Callable

AddCommand = Callable[..., ArgumentParser]


def commands_of(parent: ArgumentParser) -> AddCommand:
    group = parent.add_subparsers(
        title="commands", metavar="COMMAND", required=True, prog=parent.prog
    )

    def add(name: str, job: str, *examples: str, module: str = "") -> ArgumentParser:
        lines = (f"  {parent.prog} {name} {example}".rstrip() for example in examples)
        command = group.add_parser(
            name,
            help=job,
            description=f"{job[0].upper()}{job[1:]}.",
            epilog="\n".join(("examples:", *lines)),
            formatter_class=RawDescriptionHelpFormatter,
        )
        command.set_defaults(module=module or name)
        add_common(command)
        return command

    return add


def add_common(command: ArgumentParser) -> None:
    # SUPPRESS lets these stand before or after the command's name.
    command.add_argument(
        "--profiles",
        default=SUPPRESS,
        metavar="DIR",
        help="the folder of YAML records (default: profiles)",
    )
    command.add_argument(
        "-q", "--quiet", action="store_true", default=SUPPRESS, help="print problems only"
    )


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def whole(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return parse


def shard(text: str) -> tuple[int, int]:
    index, _, count = text.partition("/")
    if not (index.isdecimal() and count.isdecimal() and 1 <= int(index) <= int(count)):
        raise ArgumentTypeError(f"{text!r} is not a shard; write it like 1/4, counting from 1")
    return int(index), int(count)


def month_or_year(month_of_a_year: str) -> Callable[[str], str]:
    def parse(text: str) -> str:
        from portfolio_gen.model import parsing

        is_year = len(text) == 4 and text.isdecimal()
        try:
            return parsing.month(f"{text}-{month_of_a_year}" if is_year else text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return parse


def add_period(command: ArgumentParser) -> None:
    command.add_argument(
        "--since",
        type=month_or_year("01"),
        metavar="MONTH",
        help="the first month, like 2026-01; or a year",
    )
    command.add_argument(
        "--until", type=month_or_year("12"), metavar="MONTH", help="the last month; or a year"
    )
