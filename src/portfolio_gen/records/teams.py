"""Checks the teams of site.yaml against the people who exist."""

from collections.abc import Iterator, Sequence

from portfolio_gen.identity.people import PersonFiles
from portfolio_gen.model.errors import Problem, UserError
from portfolio_gen.model.names import label_slug, slug
from portfolio_gen.model.parsing import suggestion
from portfolio_gen.model.settings import Settings
from portfolio_gen.privacy.opt_outs import name_keys
from portfolio_gen.records.files.folder import settings_file
from portfolio_gen.records.index import Index


def team_problems(index: Index, everyone: Sequence[PersonFiles]) -> Iterator[Problem]:
    """A member who is hidden is no mistake, and is never suggested."""
    if not index.settings.teams:
        return
    file, ids = str(settings_file(index.profiles)), {files.id for files in everyone}
    hidden = {claim.id for claim in index.rules.claims if claim.hidden}
    left_out = {key for r in index.imported.values() for each in r.hidden for key in each.names}
    pages: dict[str, str] = {}
    for name, team in index.settings.teams.items():
        if (other := pages.setdefault(label_slug(name), name)) != name:
            yield Problem(file, ("teams", name), f"{other} would have the same page; rename one")
        for number, member in enumerate(team.members):
            id = slug(member.id)
            if id not in ids and not name_keys(id, ()) & left_out:
                shown = sorted(ids - hidden)
                begun = [known for known in shown if known.startswith(id)]
                advice = f"; did you mean {begun[0]}?" if begun else suggestion(id, shown)
                message = f"no developer has the id {member.id}"
                message += advice or "; take it from the address of their page"
                yield Problem(file, ("teams", name, "members", number), message)


def team_named(wanted: str, settings: Settings) -> str:
    """The team's name as site.yaml writes it."""
    names = {label_slug(name): name for name in settings.teams}
    if found := names.get(label_slug(wanted)):
        return found
    if not names:
        raise UserError("site.yaml has no teams; list them under `teams`")
    advice = f"; the teams are {', '.join(names.values())}"
    raise UserError(f"no team is called {wanted!r}{advice}")
