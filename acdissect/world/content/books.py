"""The pages of books, signs and notes."""

from dataclasses import dataclass, field
from typing import NamedTuple

from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.world.content.watcher import Report, Watcher
from acdissect.world.model import World
from acdissect.world.part import handles
from acdissect.world.world_object import PLAYER_IDS, WorldObject


class Page(NamedTuple):
    message: Message
    author_id: int
    author_name: str
    ignore_author: bool
    text: str | None  # None if the player never turned to it

    @property
    def is_by_a_player(self) -> bool:
        return self.author_id in PLAYER_IDS


@dataclass
class Book:
    object: WorldObject
    max_pages: int | None = None
    max_characters: int | None = None
    pages: dict[int, Page] = field(default_factory=dict)


class Books(Watcher):
    """Reports each `Book` at the end, with the first message about its pages."""

    def __init__(self, world: World, report: Report) -> None:
        super().__init__(world, report)
        self._books: dict[WorldObject, tuple[Message, Book]] = {}

    def finish(self) -> None:
        for message, book in self._books.values():
            self.report(message, book)

    def _book(self, message: Message) -> Book:
        object_id = message.fields["object_id"]
        found = self.objects.get(object_id) or WorldObject(object_id, message.frame, message.time)
        return self._books.setdefault(found, (message, Book(found)))[1]

    @handles("Writing_BookOpen")
    def _open(self, message: Message, fields: Fields) -> None:
        book = self._book(message)
        book.max_pages, book.max_characters = fields["max_pages"], fields["max_chars_per_page"]
        for index, page in enumerate(fields["pages"]):
            _read(book, index, page, message)

    @handles("Writing_BookPageDataResponse")
    def _turn(self, message: Message, fields: Fields) -> None:
        _read(self._book(message), fields["page_index"], fields["page"], message)


def _read(book: Book, index: int, page: Fields, message: Message) -> None:
    if index not in book.pages or (book.pages[index].text is None and "text" in page):
        book.pages[index] = Page(
            message, page["author_id"], page["author_name"], bool(page.get("ignore_author")), page.get("text")
        )
