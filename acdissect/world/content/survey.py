"""All the content that some captures show. Surveys pickle, and add up in the order of their captures."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from acdissect.messages.message import Message
from acdissect.world.content.books import Book, Books
from acdissect.world.content.dialogue import Conversation, Dialogue, whole_name
from acdissect.world.content.geography import Moves, moved, tidy_position
from acdissect.world.content.inversion import Claim
from acdissect.world.content.loot import Loot, LootTable
from acdissect.world.content.places import Landblock, Places
from acdissect.world.content.portals import SUMMONED_PORTAL, Portal, Portals
from acdissect.world.content.sightings import Sightings
from acdissect.world.content.tally import Trust, cite
from acdissect.world.content.template import Template
from acdissect.world.content.watcher import Watcher
from acdissect.world.harvest import Harvest
from acdissect.world.model import World
from acdissect.world.world_object import WorldObject

_PLAYERS_NAME = "%s"  # as ACE's emotes spell it


class Survey:
    def __init__(self) -> None:
        self.templates: dict[int, Template] = {}
        self.landblocks: dict[int, Landblock] = {}
        self.unread = 0

    def merge(self, other: "Survey") -> None:
        """`other` must not be used afterwards."""
        self.unread += other.unread
        for template in other.templates.values():
            self.add_template(template)
        for landblock in other.landblocks.values():
            self.add_landblock(landblock)

    def names(self) -> set[str]:
        points = (point for landblock in self.landblocks.values() for point in landblock.points)
        return {one.name for one in self.templates.values()} | {one.tally.best.detail for one in points}

    def label(self, class_id: int) -> str:
        template = self.templates.get(class_id)
        return f"{template.name if template else 'class'} ({class_id})"

    def add_template(self, template: Template) -> None:
        if (ours := self.templates.setdefault(template.class_id, template)) is not template:
            ours.merge(template)

    def add_landblock(self, landblock: Landblock) -> None:
        if (ours := self.landblocks.setdefault(landblock.number, landblock)) is not landblock:
            ours.merge(landblock)


def survey_classes(
    messages: Iterable[Message], moves: Moves, wanted: Callable[[Message], bool] | None = None
) -> Survey:
    """Of one capture."""
    survey = Survey()

    def watchers(world: World) -> list[Watcher]:
        sightings = Sightings(world, lambda _, template: survey.add_template(template))
        notes = _Notes(sightings.templates, moves)
        return [
            Books(world, notes.book),
            Dialogue(world, notes.conversation),
            Loot(world, notes.loot),
            Portals(world, notes.portal),
            sightings,  # last, since the others add to its templates as they finish
        ]

    return _watched(survey, messages, watchers, wanted)


def survey_places(
    messages: Iterable[Message], moves: Moves, wanted: Callable[[Message], bool] | None = None
) -> Survey:
    """Of one capture."""
    survey = Survey()

    def watchers(world: World) -> list[Watcher]:
        return [Places(world, lambda _, landblock: survey.add_landblock(landblock), moves)]

    return _watched(survey, messages, watchers, wanted)


def _watched(
    survey: Survey,
    messages: Iterable[Message],
    watchers: Callable[[World], list[Watcher]],
    wanted: Callable[[Message], bool] | None,
) -> Survey:
    harvest = Harvest([], wanted)
    harvest.watch(messages, watchers)
    survey.unread = harvest.unread
    return survey


class _Notes:
    """Adds the other watchers' findings to the templates of their classes."""

    def __init__(self, templates: dict[int, Template], moves: Moves) -> None:
        self._templates = templates
        self._moves = moves

    def _add(
        self, found: WorldObject, claim: Claim, message: Message, detail: Any = None, count: int = 1
    ) -> None:
        if template := self._templates.get(found.class_id or 0):
            template.add(claim, cite(message), detail, count)

    def book(self, message: Message, book: Book) -> None:
        if book.max_pages is not None:
            self._add(book.object, Claim(("class", "book"), (book.max_pages, book.max_characters)), message)
        for index, page in book.pages.items():
            if not page.is_by_a_player:
                trust = Trust.DOUBTFUL if page.text is None else Trust.PLAIN
                self._add(book.object, Claim(("page", index), page[1:], trust), page.message)

    def conversation(self, message: Message, conversation: Conversation) -> None:
        npc, trigger, item, player_name, timed = conversation
        if trigger in ("give", "refuse") and not (item and item.class_id):
            return
        lines = [line for _, line in timed]
        if name := (player_name or "").lstrip("+"):
            hide = partial(whole_name(name).sub, _PLAYERS_NAME)
            lines = [
                one._replace(text=hide(one.text)) if one.text and not one.amount else one for one in lines
            ]
        key = "emote", f"{trigger} {item.class_id}" if item else trigger
        self._add(npc, Claim(key, tuple(lines)), message, [delay for delay, _ in timed])

    def loot(self, message: Message, loot: LootTable) -> None:
        if template := self._templates.get(loot.holder.class_id or 0):
            template.counts["opened"] += loot.opened
        for class_id, drop in loot.drops.items():
            if not drop.is_rolled:
                amount = Counter(drop.amounts).most_common(1)[0][0]
                self._add(loot.holder, Claim(("loot", class_id), amount), message, count=len(drop.holders))

    def portal(self, message: Message, portal: Portal) -> None:
        destination = tidy_position(portal.destination)
        if destination and portal.arrival and portal.object.class_id != SUMMONED_PORTAL:
            claim = Claim(("class", "destination"), moved(destination, self._moves))
            self._add(portal.object, claim, portal.arrival)
