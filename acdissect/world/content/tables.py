"""The tables whose rows put several messages together."""

from collections.abc import Iterator

from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message
from acdissect.world.content.books import Book, Books
from acdissect.world.content.dialogue import Conversation, Dialogue
from acdissect.world.content.inversion import ATTRIBUTES, VITALS
from acdissect.world.content.loot import Loot, LootTable
from acdissect.world.content.portals import Portal, Portals
from acdissect.world.content.sightings import Creatures
from acdissect.world.content.template import Template
from acdissect.world.position import position_of
from acdissect.world.rows import PLACE, WHO, Row, RowInputs, Table, columns, place_cells, word

_CREATURE_TYPES = SCHEMA.enums["property_value_enums::creature_type"].names


def _portals(source: RowInputs, message: Message, portal: Portal) -> Iterator[Row]:
    found, get = portal.object, portal.object.properties.get
    yield (
        *(message.fields["object_id"], found.name, found.class_id, *place_cells(portal.position)),
        *(get("appraisal_portal_destination"), get("min_level"), get("max_level")),
        portal.arrival and portal.arrival.frame,
        *place_cells(portal.destination),
    )


def _emotes(source: RowInputs, message: Message, conversation: Conversation) -> Iterator[Row]:
    npc, item = conversation.npc, conversation.item
    for order, (delay, line) in enumerate(conversation.lines):
        yield (
            *(npc.id, npc.name, npc.class_id, npc.kind, conversation.trigger),
            *(source.identity(item)[1], source.class_id(item)),
            *(order, delay, *line),
        )


def _books(source: RowInputs, message: Message, book: Book) -> Iterator[Row]:
    for index, page in sorted(book.pages.items()):
        yield (
            *source.identity(book.object),
            *(source.class_id(book.object), index, book.max_pages, page.message.frame),
            *(page.author_name, page.is_by_a_player, page.text),
        )


def _loot(source: RowInputs, message: Message, loot: LootTable) -> Iterator[Row]:
    holder = (loot.holder.id, loot.holder.name, loot.holder.class_id, loot.holder.kind, loot.opened)
    if not loot.drops:
        yield *holder, None, None, 0, *(None,) * 4
    for class_id, drop in loot.drops.items():
        times = len(drop.holders)
        amounts = min(drop.amounts), max(drop.amounts)
        yield *holder, drop.name, class_id, times, round(times / loot.opened, 4), *amounts, drop.is_rolled


def _creatures(source: RowInputs, message: Message, template: Template) -> Iterator[Row]:
    get, first = template.get, message.fields
    creature_type, wields = get("creature_type"), template.chosen(("class", "wields"))
    yield (
        *(first["object_id"], template.name, template.class_id, template.kind, template.counts["instances"]),
        *(get("level"), word(_CREATURE_TYPES.get(creature_type, creature_type))),
        *(get(("vital", name)) for name in VITALS),
        *(get(("attribute", name)) for name in ATTRIBUTES),
        ", ".join(one.name for one in wields.detail.values()) or None if wields else None,
        *place_cells(position_of(first["physics"]["position"]) if "position" in first["physics"] else None),
    )


_DESTINATION = " ".join(f"to_{one}" for one in PLACE.split())
CONTENT_TABLES = (
    Table(
        "portals",
        columns(f"{WHO} class_id {PLACE} destination:text min_level max_level arrival_frame {_DESTINATION}"),
        watcher=Portals,
        found_cells=_portals,
    ),
    Table(
        "emotes",
        columns(
            f"""{WHO} class_id kind:text trigger:text item_name:text item_class_id
            line delay:float action:text text:text amount reward_class_id"""
        ),
        watcher=Dialogue,
        found_cells=_emotes,
    ),
    Table(
        "books",
        columns(f"{WHO} class_id page max_pages page_frame author_name:text by_player:bool text:text"),
        watcher=Books,
        found_cells=_books,
    ),
    Table(
        "loot",
        columns(
            f"""{WHO} class_id kind:text opened item_name:text item_class_id times frequency:float
            min_amount max_amount is_rolled:bool"""
        ),
        watcher=Loot,
        found_cells=_loot,
    ),
    Table(
        "creatures",
        columns(
            f"""{WHO} class_id kind:text seen level creature_type:text {" ".join(VITALS)}
            {" ".join(ATTRIBUTES)} wields:text {PLACE}"""
        ),
        watcher=Creatures,
        found_cells=_creatures,
    ),
)
