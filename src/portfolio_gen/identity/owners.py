"""Which hand-written record speaks for each imported person."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec import structs

from portfolio_gen.identity.ids import free_id
from portfolio_gen.identity.people import Entry, PersonFiles, digests_of, file_of
from portfolio_gen.identity.rules import Claim
from portfolio_gen.identity.signatures import could_be_one, full_name
from portfolio_gen.model.errors import Problem
from portfolio_gen.model.names import slug
from portfolio_gen.model.person import STARTER_NAME


class Owners:
    """The surest evidence comes first: an address, an id, a name, and init's guess."""

    def __init__(
        self,
        people: Mapping[str, list[Entry]],
        known_as: Mapping[str, str],
        claims: Sequence[Claim],
        problems: list[Problem],
    ) -> None:
        self._people, self._known_as, self._problems = people, known_as, problems
        unedited = [c for c in claims if c.starter and c.empty and not c.hidden and people]
        self._claims = [c for c in claims if c not in unedited]
        self.by_person: dict[str, Claim] = {}
        self.with_namesakes: set[str] = set()  # Opt-outs whose name is still on a page.
        if self._claims and people:
            self._by_address()
            self._by_id()
            self._by_hidden_name()
            self._by_chosen_name()
            self._by_guess()
        # init's record gives the id that it will give after an edit, and until then nothing else.
        self._unedited = {claim.file for claim in unedited}
        if unedited:
            self._problems, self._claims = [], [*self._claims, *unedited]
            self._by_address()
            self._by_chosen_name()
            self._by_guess()
            unmatched = [claim for claim in self._unmatched() if claim in unedited]
            self._claims = [claim for claim in self._claims if claim not in unmatched]
        self._name_placeholder()

    def files(self) -> list[PersonFiles]:
        """Everyone's, in the order of ids."""
        found = {
            claim.id: PersonFiles(claim.id, None if claim.file in self._unedited else claim.file)
            for claim in self._claims
        }
        taken = {*self._known_as, *found}
        for id, entries in self._people.items():
            if owner := self.by_person.get(id):
                id = owner.id
            elif id in found:
                taken.add(id := free_id(id, digests_of(entries), taken))
            found.setdefault(id, PersonFiles(id)).imported += [
                (file_of(e), e[2].entries) for e in entries
            ]
        return [found[id] for id in sorted(found)]

    def _by_address(self) -> None:
        by_digest: dict[str, Claim] = {}
        for claim in self._claims:
            for digest in claim.digests:
                if (other := by_digest.setdefault(digest, claim)) is not claim:
                    self._report(claim, f"{other.file} has one of these too; keep it in one record")
        for id, entries in self._people.items():
            for digest in sorted(digests_of(entries) & by_digest.keys()):
                self._give(id, by_digest[digest])

    def _by_id(self) -> None:
        holders, namesakes = defaultdict(set), defaultdict(set)
        for id, person in self._known_as.items():
            holders[id].add(person)
        for id, entries in self._people.items():
            for _, _, entry in entries:
                holders[entry.id].add(id)
                namesakes[slug(entry.name)].add(id)
        # An id with a suffix is exact, and leaves one namesake fewer for the plain id.
        for claim in sorted(self._unmatched(), key=lambda claim: -len(claim.id)):
            if not (held := holders.get(claim.id)):
                continue
            fits = sorted(id for id in held | namesakes[claim.id] if id not in self.by_person)
            if claim.digests and not claim.starter:
                if held.intersection(fits) and claim.hidden:
                    self.with_namesakes.add(claim.id)
                elif held.intersection(fits):
                    message = f"none is an address of the imported {claim.id}"
                    self._report(claim, f"{message}; add one, or rename this file", warning=True)
            elif claim.hidden or len(fits) < 2:
                for id in sorted(held.intersection(fits) or held):
                    self._give(id, claim)
            else:
                message = (
                    f"{len(fits)} imported people have this name, so this record gets the work"
                )
                self._report(claim, f"{message} of none; list this person's emails", warning=True)

    def _by_hidden_name(self) -> None:
        hidden = {full_name(c.name): c for c in self._claims if c.hidden and full_name(c.name)}
        for id, entries in self._people.items() if hidden else ():
            names = (full_name(person.name) for _, _, person in entries)
            claim = next((hidden[name] for name in names if name in hidden), None)
            if claim and id not in self.by_person:
                if claim.digests:
                    self.with_namesakes.add(claim.id)
                    fate = "is published; hide them too, or give them a record of their own"
                else:
                    self.by_person[id] = claim
                    fate = "is hidden too; list this person's emails to be exact"
                self._report(claim, f"{id} has this name and {fate}", "hidden", warning=True)

    def _by_chosen_name(self) -> None:
        """A record without addresses is about the one person of its name whom --author chose."""
        chosen, claims = defaultdict(set), defaultdict(list)
        for id, entries in self._people.items():
            for person in (person for _, _, person in entries if person.chosen):
                chosen[full_name(person.name)].add(id)
        for claim in self._unmatched():
            if not claim.has_emails and (claim.starter or not claim.digests):
                claims[full_name(claim.name)].append(claim)
        for name, ids in chosen.items():
            if name and len(ids) == len(claims[name]) == 1:
                self.by_person.setdefault(min(ids), claims[name][0])

    def _by_guess(self) -> None:
        """init's record is about the only person who was imported, if the names could be one's.

        With another name, it may be a manager's who has imported a colleague.
        """
        starters = [claim for claim in self._unmatched() if claim.starter]
        chosen = [id for id, own in self._people.items() if any(e[2].chosen for e in own)]
        candidates = chosen or list(self._people)
        if len(starters) == len(candidates) == 1 and candidates[0] not in self.by_person:
            claim, name = starters[0], self._people[candidates[0]][0][2].name
            if claim.name == STARTER_NAME or could_be_one(claim.name, name):
                self.by_person[candidates[0]] = claim
            elif chosen and not claim.has_emails:
                message = (
                    f"this record does not get the commits of {name}; if they are yours, list "
                    "their address under `emails`, and if not, remove this line"
                )
                self._report(claim, message, "starter", warning=True)

    def _name_placeholder(self) -> None:
        """Where init knew no name, the file's name is nobody's id."""
        for id, claim in self.by_person.items():
            is_placeholder = claim.starter and claim.id == slug(STARTER_NAME)
            if is_placeholder and all(other.id != id for other in self._claims):
                named = structs.replace(claim, id=id)
                self._claims = [named if each is claim else each for each in self._claims]
                self.by_person = {k: named if v is claim else v for k, v in self.by_person.items()}
                return

    def _unmatched(self) -> list[Claim]:
        matched = {claim.id for claim in self.by_person.values()}
        return [claim for claim in self._claims if claim.id not in matched]

    def _give(self, id: str, claim: Claim) -> None:
        if (owner := self.by_person.setdefault(id, claim)) is not claim:
            advice = "if they are two people, give each record its emails and import again"
            self._report(claim, f"{owner.file} matches the same imported person; {advice}")

    def _report(
        self, claim: Claim, message: str, field: str = "emails", *, warning: bool = False
    ) -> None:
        self._problems.append(Problem(claim.file, (field,), message, warning))
