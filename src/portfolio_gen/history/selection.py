"""Whom an import stores: nobody who is hidden, and under --author only those who were named."""

from collections.abc import Sequence

from msgspec import Struct

from portfolio_gen.identity.authors import Author
from portfolio_gen.identity.digests import address_digest
from portfolio_gen.identity.groups import Groups
from portfolio_gen.identity.rules import Rules
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.imported import OptOut
from portfolio_gen.privacy.opt_outs import OptOuts, name_keys


class NoSuchAuthor(UserError):
    """Nobody has the addresses that the user has just given."""


class Selection(Struct):
    kept: list[Author]
    hidden: list[OptOut]
    aliases: set[str]  # Of all hidden people, also those whom --author leaves out.
    person_of: dict[Author, str]  # One id for the authors whom the user has said are one person.


def select(
    authors: Sequence[Author],
    wanted: Sequence[str],
    given: Sequence[str],
    rules: Rules,
    opt_outs: OptOuts,
) -> Selection:
    """`wanted` are digests, and `given` the addresses among them that were typed just now."""
    groups = Groups(authors, lambda author: (author.id, *author.digests), rules.links)

    def having(digests: set[str]) -> set[Author]:
        direct = [
            author.id for author in authors if not digests.isdisjoint(author.address_digests())
        ]
        return {author for key in (*digests, *direct) for author in groups.items(key)}

    chosen = having(set(wanted)) if wanted else set(authors)
    if given and not having(set(map(address_digest, given))):
        raise NoSuchAuthor(
            f"no counted commit is by {' or '.join(given)}; "
            "`git shortlog -se HEAD` lists the addresses"
        )
    if not chosen and wanted:
        raise UserError(
            "no commit is by the author of the earlier import; add --author or --everyone"
        )
    hidden: set[Author] = set()
    if opt_outs.digests:
        named = {a.id for a in authors if name_keys(a.id, [a.name]) & opt_outs.digests}
        hidden = having(opt_outs.digests | named)
    return Selection(
        [author for author in authors if author in chosen and author not in hidden],
        [_opt_out(author) for author in authors if author in chosen and author in hidden],
        opt_outs.aliases.union(*(author.aliases() for author in hidden)),
        {author: own[0].id for own in groups.all() for author in own},
    )


def _opt_out(author: Author) -> OptOut:
    names = name_keys(author.id, author.names())
    digests, aliases = sorted(author.digests), sorted(author.aliases())
    return OptOut(digests=tuple(digests), aliases=tuple(aliases), names=tuple(sorted(names)))
