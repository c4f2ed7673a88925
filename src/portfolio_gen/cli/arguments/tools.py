"""The arguments of the commands that look something up, or help editors and shells."""

from portfolio_gen.cli.arguments.common import AddCommand


def add(command: AddCommand) -> None:
    who = command(
        "who",
        "list the people who know a part of the code",
        "scheduler",
        "src/cli.py --format json",
    )
    who.add_argument("word", metavar="WORD", help="a part of a component's name, or a path")
    who.add_argument("--format", choices=("text", "json"), default="text", help="default: text")
    schema = command("schema", "print the JSON Schema of a record", "", "site > site.schema.json")
    schema.add_argument(
        "record",
        nargs="?",
        choices=("developer", "repository", "site"),
        default="developer",
        help="default: developer",
    )
    completion = command(
        "completion", "print a shell completion script", "bash >> ~/.bash_completion"
    )
    completion.add_argument("shell", choices=("bash", "zsh", "tcsh"))
