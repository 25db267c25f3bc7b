"""Finds players' names in the game's own wording, for those whom no field of a capture names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_NAME = r"(?!(?:[Yy]ou|[Yy]our|[Yy]ourself|System)\b(?!['-]))\+?(?P<name>[^\W\d_][\w'\u2019 -]{0,46}?\w)"
_AT_START = r"(?:^|(?<=[!\]] ))"  # also after "Critical hit! " and "[Trade] "

# Each @ stands for a name. A wording that opens with one must open a line.
_OF_PLAYERS = (
    r"@ has (?:logged (?:in|on|out|off)|come online|gone offline|accepted (?:the offer|your oath))",
    r"@ has (?:sworn|broken \w+) [Aa]llegiance",
    r"@ has (?:been|already been|not been) (?:un)?(?:banned|booted|gagged|squelched|recruited)",
    r"@ has been (?:added to|removed from) (?:your|the|allegiance)",
    r"@ has (?:added|removed|booted|granted|given) you (?:to|from|access|permission)",
    r"@ has (?:revoked|(?:un)?gagged|discovered the|achieved|(?:joined|left) (?:the|your) [Ff]ellowship)",
    r"@ (?:is|is not|is already|is no longer) (?:online|squelched|banned|on your|in (?:an|the) allegiance)",
    r"@ is (?:recalling|going to the (?:Allegiance|PK)|looking for a fight|now level \d|now an approved)",
    r"@ is (?:not accepting (?:fellowship|allegiance|corpse)|(?:now|already|not) a member of)",
    r"@ (?:may now|does not have permission to|(?:already has|doesn't have) permission to) loot",
    r"@ (?:successfully applies|fails to apply|tried and failed to assess|declines your|fails to heal you)",
    r"@ (?:\w+ )??heals you for",
    r"@ (?:dismissed from fellowship|removed from your guest|not found in (?:this )?allegiance)",
    r"@'s (?:account (?:has been|is)|permission to loot)",
    r"has (?:un)?gagged @(?: for five|\.)",
    r"has defeated @!",
    r"(?:[Aa]llegiance to|loot the kills of|inscribed by) @[.!]",
    r"(?:given permission to|You have granted) @ (?:to loot|access)",
    r"(?:to loot|from joining) @'s (?:corpse|allegiance)",
    r"Your (?:fellow|patron|vassal|monarch|friend),? @,? has ",
    r"Booted @ from ",
    r"Bought by @(?: on \d|,| \()",
    r"Broadcast from @> (?P<said>.*)",
    r'You tell @, "(?P<said>.*)"',
)
# These may as well name a creature.
_OF_ANYONE = (
    r'@ (?:tells you|says(?: to your \w+| on the [\w ]+ channel)?),? "(?P<said>.*)"',
    r"@ (?:gives you|tries to give you|resists your spell|fails to affect you|has defeated|teleports you)",
    r"@ casts [^\n]{1,80} (?:on|points of your) ",
    r"@ \w+ you for \d+ points",
    r"@ delivers an? ",
    r"(?:[Kk]illed|slain) by @[.!]",
    r"@ (?:tells you|(?:has been|was) (?:killed|slain) by|has died)",
    r"You resist the spell cast by @$",
    r"You fail to affect @ with ",
    r"You \w+ @ for \d+ (?:\w+ )?points",
    r"points of \w+ (?:to|from) @\.",
    r"due to @ casting ",
)
_OF_THINGS = (r"^(?:Corpse|Treasure) of @$", r"@'s (?:Apartment|Cottage|Villa|Mansion)$")
# Deaths are told in too many ways to list, but in all of them little else has a capital.
_WORD = r"[^\W\d_a-z][\w-]*(?:['\u2019](?!s\b)[\w-]+)*"
_CAPITALISED = re.compile(
    rf"(?<![\w'-])(?!(?:You|Your|Blistered|Electricity|Morningthaw)\b|The [a-z]){_WORD}"
    rf"(?: (?:(?:of|the|de|du|la|le|van|von|ibn|bint) |[a-z]+[-'])*{_WORD})*"
)
_LONGEST_LINE = 2000


class Mention(NamedTuple):
    name: str
    is_player: bool  # if not, it may still be one
    said: str = ""


def _compiled(wordings: tuple[str, ...]) -> list[re.Pattern[str]]:
    return [re.compile(_AT_START * one.startswith("@") + one.replace("@", _NAME)) for one in wordings]


_SENTENCES = [(one, True) for one in _compiled(_OF_PLAYERS)] + [(one, False) for one in _compiled(_OF_ANYONE)]
_THINGS = _compiled(_OF_THINGS)


def mentions(text: str) -> Iterator[Mention]:
    """In a system message or a description."""
    for line in text.splitlines():
        for wording, is_player in _SENTENCES:
            if found := wording.search(line.strip()[:_LONGEST_LINE]):
                yield Mention(found["name"], is_player, found.groupdict().get("said", ""))


def owner_in(object_name: str) -> str | None:
    """Whose corpse or house this is."""
    return next((found["name"] for wording in _THINGS if (found := wording.search(object_name))), None)


def capitalised(text: str) -> Iterator[tuple[int, int]]:
    """Start and end of what may be names in the notice of a death."""
    return (found.span() for found in _CAPITALISED.finditer(text[:_LONGEST_LINE]))
