"""The arguments of the commands that help editors and shells."""

from portfolio_gen.cli.arguments.common import AddCommand


def add(command: AddCommand) -> None:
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
