"""The arguments of `check`, `build` and `serve`."""

from portfolio_gen.cli.arguments.common import AddCommand, whole


def add(command: AddCommand) -> None:
    check = command("check", "look for mistakes in the records", "--strict")
    build = command(
        "build",
        "check the records and write the site",
        "",
        "--output public --base-url https://acme.example/team/",
    )
    build.add_argument(
        "--output", default="site", metavar="DIR", help="the folder for the site (default: site)"
    )
    build.add_argument(
        "--base-url", metavar="URL", help="the address of the site (default: base_url in site.yaml)"
    )
    serve = command(
        "serve", "preview the site, and update it when you save a file", "--port 8080 --open"
    )
    serve.add_argument(
        "--port", type=whole(0, 65535), help="the port on 127.0.0.1 (default: 8000, or a free one)"
    )
    serve.add_argument("--open", action="store_true", help="open the site in a browser")
    for strict in (check, build):
        strict.add_argument("--strict", action="store_true", help="fail on warnings too")
    for themed in (build, serve):
        themed.add_argument(
            "--templates", metavar="DIR", help="templates that replace or extend the theme's"
        )
