"""Finds players' names in the game's own wording, for those whom no field of a capture names."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from acdissect.sharing.phrases import fold

_NAME = r"(?!(?:[Yy]ou|[Yy]our|[Yy]ourself|System)\b(?!['-]))\+?([^\W\d_][\w'\u2019 -]{0,46}?\w)"
_AT_START = r"(?:^|(?<=[!\]] ))"  # also after "Critical hit! " and "[Trade] "
_FOR_ARMOUR = r"[\w' ]{0,40}?(?:Bane|Lure|Impenetrability|Brittlemail|Brogard's Defiance|Tattercoat)\b"
_AFTER_SPELL = r"(?:$|, (?:surpassing|refreshing|but )| and dispels?:)"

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
    r'^"(?P<said>.*)" -- @$',
    r"@ is away: (?P<said>.*)",
    r"@ has (?:teleported|returned) @ to (?:them\.|their previous)",
    r"@ has (?:acquired the .* augmentation|been involved in a player killer|you squelched)",
    r"@ has (?:teleported (?:you|all online)|returned you to|(?:started|stopped) event|created \d+x )",
    r"@ (?:has initiated an immediate|initiated a complete|has requested the (?:pending )?shut down)",
    r"@ (?:already has|doesn't have|no longer has) (?:access to your ho|the maximum # of vassals)",
    r"@ (?:cannot be banned from|(?:has declined|did not respond to) your offer of)",
    r"@ (?:changed their PK state|paid all rent|used the rare item|used smite )",
    r"@ (?:sent EnvironChangeType|set all landblocks to|sent the following message for)",
    r"@ (?:is not on [\w' +-]{1,50} property\.|is already an approved|in a Player Killer and)",
    r"@(?: is (?:now|not|no longer) an|'s) Advocate",
    r"@ is not available to use for the",
    r"@ (?:not found|was not found in the database)\.?$",
    r"You cannot (?:bestow|change|remove) @'s Advocate",
    r"Advocate (?:bestowal|removal) of @ failed",
    r"^Player @ (?:does not (?:have a return|own a house)|is not online|was not found)",
    r"(?:a|no) character named @(?:, check| in the database)",
    r'[Pp]layer named "@"',
    r' renamed to "@"',
    r'^"@", ID 0x',
    r"(?:deleted character|HouseOwner:|MonarchID:|\| Owner:) @ \(0x",
    r"(?:  Character|\| OwnerName): @$",
    r"^Booting character @\.",
    r"Could not find @ in PlayerManager",
    r"(?:bestowed on Fellowship of|a morph based on) @(?:$| to a new)",
    r"^Fellowship of @ already has",
    r"' was banned by @ until",
    r"^@ \(0x5[0-9A-F]{7}\)(?: \*)?$",
)
_OF_ACCOUNTS = (
    r"^Account '(.+?)' (?:has been granted|is not banned|was banned by)",
    r"^Account (?:successfully created for|password for) (.+?) (?:\(\d+\) with|successfully changed)",
    r"^Account (.+?) (?:does not own a house|does not exist|updated with access rights)",
    r"^(?:Banned|UnBanned|Booting) account (.+?)(?: for \d+ days|\.$|\. Reason)",
    r"^Login name: (?!account not found)(.+?)  +Character:",
    r"Character\(s\) owned by: (.+)$",
)
# Below one of these headings, each line names a player.
_LIST = re.compile(
    "Allegiance Officers:|Approved vassals:|Allegiance ban list:|You have permissions to loot .* players:"
)
_ONLINE_LIST_END = "Total connected Players:"
# Nothing marks where the name ends and the gift begins.
_GIFT = re.compile(r"^You give \+?([^\W\d_][\w'\u2019 -]{0,150}?)(?:( [\d,]+ .*)|[^\w'\u2019 -].*)$")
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
    rf"^@ casts? [A-Z][^\n]{{1,80}}? on [^.]+?{_AFTER_SPELL}",
    r"\bcasts? [A-Z][^\n]{1,80}? on @'s [A-Z]",
    rf"(?: casts?|due to casting) (?!{_FOR_ARMOUR})[A-Z][^\n]{{1,80}}? on @{_AFTER_SPELL}",
    r"(?: cannot be cast on|^You fail to heal) @\.",
    r"^The spell [^\n]{1,80} on @ has expired",
    r"points of \w+ from @!",
    r"^You (?:\w+ )??heal @ for \d",
    r"^You allow @ to examine",
    r"^You cannot attack @$",
    r"^Aetheria surges on @ with",
    r"^The cloak of @ (?:weaves|reduced)",
    r"^The Lifestone's magic protects @ from",
    r"Dirty Fighting! @ delivers an? .{1,40}? to @!",
    r"^@ (?:is busy\.|is already at full (?:health|mana|stamina)!|is now [A-Z][^.]{0,50}\.)$",
    r" used smite on @$",
    r"loot the (?:Corpse|Treasure) of @(?:\.| because)",
    r"permission to access @'s ",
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
    is_account: bool = False


def _compiled(wordings: tuple[str, ...]) -> list[re.Pattern[str]]:
    return [re.compile(_AT_START * one.startswith("@") + one.replace("@", _NAME)) for one in wordings]


_SENTENCES = [(one, True) for one in _compiled(_OF_PLAYERS)] + [(one, False) for one in _compiled(_OF_ANYONE)]
# No player can cast a cantrip on another, nor a spell for oneself.
(_WORN,) = _compiled(
    (r"^@ cast (?:(?:Legendary|Epic|Major|Moderate|Minor|Feeble|Crude|Incidental) |.* Self\b).*on you\b",)
)
_ACCOUNTS = _compiled(_OF_ACCOUNTS)
_LISTED, _ONLINE = _compiled((r"^@(?: \(.*\))?$", r"^@ : \d+$"))
_THINGS = _compiled(_OF_THINGS)


def mentions(text: str) -> Iterator[Mention]:
    """In a system message or a description."""
    listed = _ONLINE if _ONLINE_LIST_END in text else None
    for line in (line.strip()[:_LONGEST_LINE] for line in text.splitlines()):
        for wording, is_player in _SENTENCES:
            if found := wording.search(line):
                said = found.groupdict().get("said", "")
                names = (
                    name
                    for number, name in enumerate(found.groups(), 1)
                    if number != wording.groupindex.get("said")
                )
                yield from (Mention(name, is_player, said) for name in names if name)
        for wording in _ACCOUNTS:
            if found := wording.search(line):
                yield Mention(found[1], False, is_account=True)
        if listed and (found := listed.search(line)):
            yield Mention(found[1], True)
        elif _LIST.fullmatch(line):
            listed = _LISTED
        elif (found := _GIFT.search(line)) and found[2]:
            yield Mention(found[1], False)


def gift_in(text: str) -> str | None:
    """The receiver's name and the gift's in one, where no number stands between them."""
    found = _GIFT.search(text[:_LONGEST_LINE])
    return found[1] if found and not found[2] else None


def receivers(gift: str, known: Container[str]) -> list[str]:
    """What may be the receiver's name. `known` has the names of objects and players, in lower case."""
    words = gift.split(" ")
    starts = [" ".join(words[:count]) for count in range(1, len(words))]
    if any(fold(start) in known for start in starts):
        return []
    ends = (count for count, start in enumerate(starts, 1) if fold(gift[len(start) + 1 :]) in known)
    if count := next(ends, 0):
        return [starts[count - 1]]
    return [start for start in starts if start != "The" and not start.rpartition(" ")[2].islower()] or starts


def item_in(text: str) -> str | None:
    """What casts this spell, if only a worn item can."""
    found = _WORN.search(text[:_LONGEST_LINE])
    return found[1] if found else None


def owner_in(object_name: str) -> str | None:
    """Whose corpse or house this is."""
    return next((found[1] for wording in _THINGS if (found := wording.search(object_name))), None)


def capitalised(text: str) -> Iterator[tuple[int, int]]:
    """Start and end of what may be names in the notice of a death."""
    return (found.span() for found in _CAPITALISED.finditer(text[:_LONGEST_LINE]))
