"""The arguments of the commands that change imported records."""

from portfolio_gen.cli.arguments.common import AddCommand, shard


def add(command: AddCommand) -> None:
    imp = command(
        "import",
        "read git history into the records",
        "",
        ". --author ann@acme.example",
        "https://github.com/pallets/flask",
        "../secret --private",
        module="import_",
    )
    imp.add_argument(
        "repos",
        nargs="*",
        metavar="REPO",
        help="a path, a URL or a folder of clones (default: refresh what was imported)",
    )
    imp.add_argument(
        "--login",
        metavar="LOGIN",
        help="import this user's work from every public repository that merged their pull "
        "requests; a GitHub login, or the URL of their page on a forge",
    )
    imp.add_argument(
        "--name",
        metavar="OWNER/NAME",
        help="the repository's name (default: the path of origin, or the folder's name)",
    )
    imp.add_argument(
        "--author",
        action="append",
        default=[],
        metavar="ADDRESS",
        help="keep only this person; you can repeat it, and later imports remember it",
    )
    imp.add_argument(
        "--everyone", action="store_true", help="forget the --author of an earlier import"
    )
    imp.add_argument(
        "--branch", metavar="REF", help="the branch to read (default: the remote's default branch)"
    )
    privacy = imp.add_mutually_exclusive_group()
    privacy.add_argument(
        "--private",
        action="store_true",
        help="store only figures, without the repository's name or any title",
    )
    privacy.add_argument(
        "--public",
        action="store_true",
        help="confirm that a repository which may be private can be published",
    )
    imp.add_argument("--label", metavar="TEXT", help="a name for private work, shown on the page")
    imp.add_argument(
        "--shard",
        type=shard,
        metavar="I/N",
        help="divide the repositories into N groups, and import only group I",
    )
    imp.add_argument(
        "--merges",
        action="store_true",
        help="list who was taken for one person, and who may have two pages",
    )

    remove = command("remove", "delete an imported repository's records", "acme/engine")
    remove.add_argument("repository", metavar="REPOSITORY", help="its name, path, URL or label")
    hide = command("hide", "take a person out of the site and the imported records", "bo-sample")
    hide.add_argument("id", metavar="ID", help="the person's id, as in developers/ID/")
