"""The arguments of `narrate`."""

from portfolio_gen.cli.arguments.common import AddCommand, add_period, positive


def add(command: AddCommand) -> None:
    narrate = command(
        "narrate",
        "have a language model write summaries of the commits",
        "--endpoint http://localhost:11434/v1 --model qwen3 --dry-run",
    )
    narrate.add_argument(
        "--endpoint",
        required=True,
        metavar="URL",
        help="an OpenAI-compatible server; its key comes from PORTFOLIO_GEN_API_KEY",
    )
    narrate.add_argument("--model", required=True, metavar="NAME", help="the model to ask")
    narrate.add_argument(
        "--developer",
        action="append",
        default=[],
        metavar="ID",
        help="only this person; you can repeat it",
    )
    narrate.add_argument(
        "--scores", action="store_true", help="also have the model grade each commit's diff"
    )
    narrate.add_argument(
        "--repo",
        action="append",
        default=[],
        metavar="PATH",
        help="a clone to read whole messages, paths and diffs from; you can repeat it",
    )
    narrate.add_argument(
        "--no-reasoning",
        dest="reasoning",
        action="store_false",
        help="ask the model not to think first, which is faster and cheaper",
    )
    narrate.add_argument(
        "--jobs",
        type=positive,
        default=4,
        metavar="N",
        help="how many requests to send at once (default: 4)",
    )
    narrate.add_argument(
        "--timeout",
        type=positive,
        default=120,
        metavar="SECONDS",
        help="how long to wait for one reply (default: 120)",
    )
    narrate.add_argument(
        "--retry-dropped",
        action="store_true",
        help="ask again where earlier replies failed the checks",
    )
    narrate.add_argument(
        "--dry-run", action="store_true", help="print what would be sent, and send nothing"
    )
    add_period(narrate)
