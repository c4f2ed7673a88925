"""The forge's users, each tied to addresses by the forge's own links and never by name."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from portfolio_gen.forge.api.reader import ForgeCommit, User
from portfolio_gen.forge.sync.rules import Rules
from portfolio_gen.identity.bots import is_agent, is_listed, looks_like_bot
from portfolio_gen.identity.digests import address_digest, alias_digests
from portfolio_gen.identity.signatures import Signature, display_name, is_personal
from portfolio_gen.model.activity import Account
from portfolio_gen.model.fields import LONGEST_LABEL
from portfolio_gen.model.names import digest
from portfolio_gen.privacy.secrets import without_secrets


class Accounts:
    def __init__(self, known: Iterable[Account], rules: Rules) -> None:
        self._by_key = {account.key: replace(account) for account in known}
        self._rules = rules

    def add(self, host: str, user: User | None, *, named: bool = True) -> str | None:
        """The account's key, unless it is a bot's or was deleted."""
        if user is None or self._is_bot(user):
            return None
        key = digest(f"account {user.id} at {host}")
        account = self._by_key.get(key) or self._by_key.setdefault(key, Account(key))
        digests = set(account.digests)
        if host == "github.com":
            # A login that was given up can become someone else's.
            digests.discard(address_digest(_noreply(account.login or user.login)))
            digests |= {address_digest(_noreply(user.login)), digest(f"github {user.id}")}
        account.digests = tuple(sorted(digests))
        if named or account.login:
            account.login = Signature.of(user.login, "").name[:LONGEST_LABEL] or None
            name = user.name if user.name.strip() and "@" not in user.name else user.login
            account.name = display_name(Signature.of(without_secrets(name), ""))
        return key

    def link(self, host: str, commit: ForgeCommit) -> None:
        if not (key := self.add(host, commit.user)):
            return
        account = self._by_key[key]
        if is_personal(commit.address):
            account.digests = tuple(sorted({*account.digests, address_digest(commit.address)}))
        if is_listed(Signature.of(commit.name, commit.address), self._rules.bots):
            account.left_out = "bot"

    def is_hidden(self, key: str | None) -> bool:
        return not self._rules.hidden.isdisjoint(self._digests(key))

    def is_kept(self, key: str | None) -> bool:
        account = self._by_key.get(key or "")
        if not account or account.left_out or self.is_hidden(key):
            return False
        return self._rules.is_chosen(self._digests(key))

    def without_avatars(self) -> list[Account]:
        kept = (account for key, account in self._by_key.items() if self.is_kept(key))
        return [account for account in kept if account.login and not account.avatar_read]

    def anyone_came_back(self) -> bool:
        """Whether someone was hidden, so that their work was not stored, and no longer is."""
        hidden = (key for key, account in self._by_key.items() if account.left_out == "hidden")
        return not all(map(self.is_hidden, hidden))

    def stored(self) -> Iterator[Account]:
        """Of those who are left out, only what recognises them the next time."""
        for key, account in sorted(self._by_key.items()):
            if self.is_kept(key):
                yield replace(account, avatar_read=account.avatar_read and self._rules.avatars)
            elif self.is_hidden(key):
                aliases = alias_digests(filter(None, [account.name]), filter(None, [account.login]))
                known = tuple(sorted(aliases.union(account.aliases)))
                yield Account(key, account.digests, left_out="hidden", aliases=known)
            elif account.left_out:
                yield Account(key, account.digests, left_out=account.left_out)

    def _digests(self, key: str | None) -> Collection[str]:
        account = self._by_key.get(key or "")
        return (account.key, *account.digests) if account else ()

    def _is_bot(self, user: User) -> bool:
        login = Signature.of(user.login, _noreply(user.login))
        names = login, Signature.of(user.name, "")
        listed = any(is_listed(name, self._rules.bots) for name in names)
        return listed or looks_like_bot(Signature.of(user.login, "")) or is_agent(login)


def _noreply(login: str) -> str:
    return f"{login}@users.noreply.github.com"
