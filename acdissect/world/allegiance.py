"""The part of the player's allegiance that the server has shown, as a tree."""

from collections.abc import Iterator
from dataclasses import dataclass

from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.world.part import Part, handles

_MOST_LOYALTY, _MOST_DAYS, _MOST_HOURS = 291, 730, 720


def passup_percent(loyalty: float, days_sworn: float, hours_played: float) -> float:
    """How much of a vassal's experience goes towards the patron, who receives a share of that."""
    time_factor = min(days_sworn / _MOST_DAYS, 1) * min(hours_played / _MOST_HOURS, 1)
    return 50 + 22.5 * min(loyalty / _MOST_LOYALTY, 1) * (1 + time_factor)


@dataclass(slots=True)
class Member:
    id: int
    name: str
    patron_id: int | None
    rank: int
    level: int | None
    loyalty: int
    leadership: int
    is_online: bool
    may_pass_up: bool
    xp_cached: int
    xp_tithed: int
    seconds_sworn: int
    seconds_played: int  # since swearing

    @property
    def passup_percent(self) -> float | None:
        if self.patron_id is None:
            return None
        return passup_percent(self.loyalty, self.seconds_sworn / 86400, self.seconds_played / 3600)


def _member(fields: Fields) -> Member:
    return Member(
        id=fields["object_id"],
        patron_id=fields.get("patron_id"),
        level=fields.get("level"),
        is_online="logged_in" in fields["flags"],
        may_pass_up="may_pass_up_experience" in fields["flags"],
        seconds_sworn=fields.get("allegiance_age", 0),
        seconds_played=fields.get("time_online", 0),
        **{key: fields[key] for key in ("name", "rank", "loyalty", "leadership", "xp_cached", "xp_tithed")},
    )


class Allegiance(Part):
    def __init__(self) -> None:
        self.name: str | None = None
        self.motd: str | None = None
        self.rank: int | None = None  # the player's
        self.total_members: int | None = None
        self.total_vassals: int | None = None
        self.members: dict[int, Member] = {}

    @property
    def monarch(self) -> Member | None:
        return next(iter(self.members.values()), None)

    def patron_of(self, member_id: int) -> Member | None:
        member = self.members.get(member_id)
        return self.members.get(member.patron_id) if member and member.patron_id else None

    def vassals_of(self, member_id: int) -> list[Member]:
        return [member for member in self.members.values() if member.patron_id == member_id]

    def tree(self) -> Iterator[tuple[int, Member]]:
        """Each member once, with its depth, after its patron. Orphans and cycles start trees of their own."""
        vassals: dict[int | None, list[Member]] = {}
        for member in self.members.values():
            vassals.setdefault(member.patron_id if member.patron_id in self.members else None, []).append(
                member
            )
        waiting = [(0, member) for member in reversed([*vassals.get(None, ()), *self.members.values()])]
        seen = set()
        while waiting:
            depth, member = waiting.pop()
            if member.id not in seen:
                seen.add(member.id)
                yield depth, member
                waiting += ((depth + 1, vassal) for vassal in reversed(vassals.get(member.id, ())))

    @handles("Allegiance_AllegianceUpdate")
    def _update(self, message: Message, fields: Fields) -> None:
        profile = fields["profile"]
        self.rank, self.name, self.motd = (
            fields["rank"],
            profile.get("name") or None,
            profile.get("motd") or None,
        )
        self.total_members, self.total_vassals = profile["total_members"], profile["total_vassals"]
        self.members = {}
        for member in map(_member, profile["members"]):
            self.members.setdefault(member.id, member)

    @handles("Allegiance_AllegianceInfoResponseEvent")
    def _add_branch(self, message: Message, fields: Fields) -> None:
        """Another member's place in the tree. Only the links at that member are sure to be direct."""
        branch, subject = [_member(one) for one in fields["profile"]["members"]], fields["object_id"]
        if branch and self.monarch and self.monarch.id != branch[0].id:
            return
        for member in branch:
            if subject not in (member.id, member.patron_id) and member.id in self.members:
                member.patron_id = self.members[member.id].patron_id
            self.members[member.id] = member

    @handles("Allegiance_AllegianceLoginNotificationEvent")
    def _login(self, message: Message, fields: Fields) -> None:
        if member := self.members.get(fields["object_id"]):
            member.is_online = bool(fields["is_online"])
