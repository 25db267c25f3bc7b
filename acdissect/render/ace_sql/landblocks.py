"""The file of one landblock."""

from collections.abc import Iterator
from itertools import chain

from acdissect.errors import AcdissectError
from acdissect.render.ace_sql import syntax
from acdissect.render.ace_sql.remarks import dissent
from acdissect.render.ace_sql.syntax import PLACE_COLUMNS, cited, comment
from acdissect.world.content.geography import static_ids
from acdissect.world.content.places import Landblock, SpawnPoint
from acdissect.world.position import Position

# Classes in ACE's world data that keep their linked children spawned.
_GENERATORS = {
    "creature": (7923, "Linkable Monster Generator ( 3 Min.)"),
    "item": (15759, "Linkable Item Generator"),
}
_WARNING = (
    "Loading this file REPLACES the landblock, and all that the database has in it is lost.",
    "It has only what came into view. The wire does not tell of generators, their timers and choices, "
    "hidden objects, or links such as from a lever to its door. A spawn point is where something was first "
    "seen, and its guid is made up. The generators here stand in for the real ones.",
)


def landblock_file(landblock: Landblock) -> bytes:
    return syntax.document(
        [
            syntax.heading([f"Landblock 0x{landblock.number:04X}, written by acdissect.", *_WARNING]),
            f"DELETE FROM `landblock_instance` WHERE `landblock` = 0x{landblock.number:04X};",
            *_statements(landblock),
        ]
    )


def _unused_ids(landblock: int, used: set[int]) -> Iterator[int]:
    """Those after the last in use come first."""
    ids = static_ids(landblock)
    after = max(used, default=ids.start - 1) + 1
    yield from (one for one in chain(range(after, ids.stop), range(ids.start, after)) if one not in used)
    raise AcdissectError(
        f"landblock 0x{landblock:04X} has more places than its {len(ids):,} ids; choose some with --kind"
    )


def _statements(landblock: Landblock) -> Iterator[str]:
    when = syntax.moment(landblock.time)
    fixed = {point.static_id: point for point in landblock.points if point.static_id}
    unused = _unused_ids(landblock.number, set(fixed))
    spawned = sorted((point for point in landblock.points if not point.static_id), key=lambda one: one.stand)

    def instance(guid: int, class_id: int, position: Position, name: str, *, is_child: bool = False) -> str:
        columns = f"guid weenie_Class_Id {PLACE_COLUMNS} is_Link_Child last_Modified"
        values = f"0x{guid:08X}, {class_id:5}, {syntax.place(position)}, {is_child!s:>5}, {when}"
        row = syntax.insert("landblock_instance", columns, [(values, "")])
        return f"{row} {comment(name)}\n{comment(f'@teleloc {position.teleloc}')}"

    def seen(guid: int, point: SpawnPoint, *, is_child: bool = False) -> str:
        best = point.tally.best
        text = instance(guid, *point.stand, best.detail, is_child=is_child)
        remarks = dissent(point.tally, lambda stand: f"class {stand.class_id} at {stand.position.teleloc}")
        return text + (remarks or f"\n{comment(f'seen in {cited(best.citation)}')}")

    yield from (seen(guid, fixed[guid]) for guid in sorted(fixed))
    yield from (seen(next(unused), point) for point in spawned if point.kind not in _GENERATORS)
    for kind, (class_id, name) in _GENERATORS.items():
        if points := [point for point in spawned if point.kind == kind]:
            parent = next(unused)
            children = {next(unused): point for point in points}
            yield instance(parent, class_id, points[0].stand.position, name)
            links = [
                (
                    f"0x{parent:08X}, 0x{guid:08X}, {when}",
                    comment(f"{one.tally.best.detail} ({one.stand.class_id})"),
                )
                for guid, one in children.items()
            ]
            yield syntax.insert("landblock_instance_link", "parent_GUID child_GUID last_Modified", links)
            yield from (seen(guid, point, is_child=True) for guid, point in children.items())
