"""What the usual filters mean for a table."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from acdissect.errors import AcdissectError
from acdissect.messages.filters import Filters
from acdissect.messages.message import Message
from acdissect.messages.own_ids import OwnIds
from acdissect.text import printable, suggestion
from acdissect.world.names import MOST_SUGGESTIONS, is_called, means_player, no_object_called
from acdissect.world.row_conditions import compile_row_condition
from acdissect.world.rows import Row, Table
from acdissect.world.tables import OBJECTS

_OBJECT_KINDS = (
    *("player", "vendor", "npc", "creature", "corpse", "door", "portal", "life_stone"),
    *("projectile", "fixture", "item"),
)
_KINDS = {
    "chat": ("local", "ranged", "emote", "channel", "tell", "system", "popup", "notice"),
    "combat": (
        *("melee_attack", "missile_attack", "cast", "hit_given", "missed", "kill", "hit_taken", "evaded"),
        *("death", "player_death", "health"),
    ),
    "movement": ("position", "motion", "velocity", "jump"),
}


def column_test(
    table: Table, filters: Filters, kinds: tuple[str, ...]
) -> tuple[Filters, Callable[[Row], bool] | None]:
    """Takes the conditions that name only columns out of the filters, and joins them to `kinds`.

    Raises AcdissectError for a misspelt name in any filter.
    """
    tests = [_kind_test(table, kinds)] if kinds else []
    on_messages = []
    for source in filters.where:
        try:
            tests.append(compile_row_condition(source, table.columns))
        except AcdissectError as no_column:
            on_messages.append(source)
            replace(filters, where=()).check()
            try:
                replace(filters, where=(source,)).check()
            except AcdissectError as no_field:
                raise (
                    no_field if "." in source and "did you mean" not in str(no_column) else no_column
                ) from None
    filters = replace(filters, where=tuple(on_messages))
    filters.check()
    return filters, (lambda row: all(test(row) for test in tests)) if tests else None


def _kind_test(table: Table, kinds: tuple[str, ...]) -> Callable[[Row], bool]:
    names, known = [column.name for column in table.columns], _KINDS.get(table.name, _OBJECT_KINDS)
    if "kind" not in names:
        raise AcdissectError(f"{table.name} has no column 'kind' for `kind=` to look at")
    wanted, index = {one.strip().lower() for kind in kinds for one in kind.split(",")}, names.index("kind")
    for kind in sorted(wanted.difference(known)):
        hint = suggestion(kind, known) or f"; it has {', '.join(known)}"
        raise AcdissectError(printable(f"{table.name} has no kind '{kind}'{hint}"))
    return lambda row: row[index] in wanted


def message_test(table: Table, filters: Filters) -> Callable[[Message], bool] | None:
    """For the filters that look at the message behind a row. None if there are none."""
    if filters.duplicates:
        raise AcdissectError("a table never counts a message twice; 'show --duplicates' lists the repeats")
    filters = replace(filters, objects=(), object_names=(), texts=(), seconds=())
    if table is OBJECTS:  # an object need not have a CreateObject
        filters = replace(filters, frames=(), sessions=())
    return filters.accepts if filters.narrows else None


def row_test(
    table: Table, filters: Filters, start_time: Callable[[], float], own: OwnIds
) -> Callable[[Row], bool] | None:
    """For those that look at the row itself, where names have been filled in. None if there are none.

    `own` is empty unless the filters ask for the player.
    """
    columns = list(enumerate(table.columns))
    ids = [index for index, one in columns if one.type == "id" and one.name != "cell_id"]
    names = [index for index, one in columns if one.name.endswith("name")]
    texts = [index for index, one in columns if one.type == "text" and one.name != "file"]
    is_wanted = lru_cache(4096)(lambda name: bool(name) and is_called(name, filters.object_names))
    wanted_texts = [text.casefold() for text in filters.texts]
    tests: list[Callable[[Row], bool]] = []
    if filters.frames:
        tests.append(lambda row: any(row[1] in frames for frames in filters.frames))
    if filters.seconds:
        tests.append(lambda row: filters.is_in_time(row[2], start_time()))
    if filters.sessions:
        tests.append(lambda row: row[3] in filters.sessions)
    if filters.objects or filters.object_names:
        tests.append(
            lambda row: (
                any(row[index] in filters.objects or row[index] in own.of(row[3]) for index in ids)
                or any(is_wanted(row[index]) for index in names)
            )
        )
    if wanted_texts:
        nested = [index for index, one in columns if one.name == "properties"]

        def has_text(row: Row) -> bool:
            cells = [row[index] for index in texts] + [one for index in nested for one in row[index].values()]
            return any(
                text in cell.casefold() for cell in cells if type(cell) is str for text in wanted_texts
            )

        tests.append(has_text)
    return (lambda row: all(test(row) for test in tests)) if tests else None


class NameCheck:
    """Tells a misspelt name from one that has no rows."""

    def __init__(self, patterns: tuple[str, ...]) -> None:
        self._patterns = patterns
        self._is_known = not patterns or means_player(patterns)
        self._others: set[str] = set()

    def see(self, names_seen: Callable[[], set[str]]) -> None:
        if not self._is_known:
            names = names_seen()
            self._is_known = any(is_called(name, self._patterns) for name in names)
            self._others.update(islice(names, max(0, MOST_SUGGESTIONS - len(self._others))))

    def check(self) -> None:
        if not self._is_known:
            raise AcdissectError(no_object_called(self._patterns[0], self._others))
