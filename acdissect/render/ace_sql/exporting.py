"""`export weenies` and `export landblocks`: from captures to a folder of files."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from acdissect.capture.output import atomic_output
from acdissect.errors import AcdissectError, Warn, cannot_write
from acdissect.messages.filters import Filters
from acdissect.messages.message import Message
from acdissect.messages.own_ids import OwnIds
from acdissect.render.ace_sql.landblocks import landblock_file
from acdissect.render.ace_sql.syntax import file_name
from acdissect.render.ace_sql.weenies import weenie_file
from acdissect.render.state import unread_warning
from acdissect.text import printable
from acdissect.traffic import Captures, Traffic
from acdissect.world.content.geography import Moves
from acdissect.world.content.survey import Survey, survey_classes, survey_places
from acdissect.world.content.weenie_types import weenie_type
from acdissect.world.names import means_player
from acdissect.world.row_filters import NameCheck, column_test, row_test
from acdissect.world.rows import Column, Row, Table

# What the filters see of a class, and of a place.
_CLASS = (Column("name", "text"), Column("class_id", "int"), Column("kind", "text"))
SQL_TABLES = {
    "weenies": Table("weenies", (*_CLASS, Column("weenie_type", "text"))),
    "landblocks": Table("landblocks", (*_CLASS, Column("landblock", "int"), Column("cell_id", "id"))),
}

_File = tuple[str, Callable[[], bytes]]


@dataclass(frozen=True)
class Request:
    table: str
    filters: Filters = field(default_factory=Filters)
    kinds: tuple[str, ...] = ()
    moves: Moves = field(default_factory=dict)

    def tests(self) -> tuple[Filters, Callable[[Row], bool]]:
        """The filters for what counts as a sighting, and the test for what is written."""
        table = SQL_TABLES[self.table]
        filters, fits = column_test(table, self.filters, self.kinds)
        if filters.duplicates:
            raise AcdissectError("a sighting is never counted twice; leave out --duplicates")
        if means_player(filters.object_names) or (filters.objects and filters.object_names):
            raise AcdissectError(f"for {self.table}, --object takes either names or ids, and no player")
        by_name = row_test(
            table, Filters(object_names=filters.object_names, texts=filters.texts), float, OwnIds()
        )
        tests = [test for test in (fits, by_name) if test]
        return replace(filters, object_names=(), texts=()), lambda row: all(test(row) for test in tests)


def survey_capture(traffic: Traffic, request: Request) -> Survey:
    filters, _ = request.tests()

    def wanted(message: Message) -> bool:
        return filters.accepts(message) and filters.is_in_time(message.time, traffic.start_time)

    look = survey_classes if request.table == "weenies" else survey_places
    survey = look(traffic.messages(), request.moves, wanted if filters.narrows else None)
    if survey.unread:
        traffic.warn(unread_warning(survey.unread))
    return survey


def _survey(request: Request, traffic: Traffic, *_: object) -> Survey:
    return survey_capture(traffic, request)


def export_sql(captures: Captures, request: Request, folder: str, inputs: list[str], warn: Warn) -> int:
    """Gives the number of files."""
    request.tests()
    if Path(folder).is_file():
        raise AcdissectError(f"cannot write in {printable(folder)}: it is a file, and -o must name a folder")
    total = Survey()
    for survey in captures.results(partial(_survey, request)):
        total.merge(survey)
    return write_files(total, request, folder, inputs, warn)


def write_files(survey: Survey, request: Request, folder: str, inputs: list[str], warn: Warn) -> int:
    files = list(
        (_weenie_files if request.table == "weenies" else _landblock_files)(survey, request.tests()[1])
    )
    if not files:
        spelling = NameCheck(request.filters.object_names)
        spelling.see(survey.names)
        spelling.check()
        return 0
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(printable(folder), error) from error
    for name, content in files:
        with atomic_output(Path(folder, name), [one for one in inputs if not Path(one).is_dir()]) as file:
            file.write(content())
    _warn_of_rivals(Path(folder), {name for name, _ in files}, warn)
    return len(files)


def _weenie_files(survey: Survey, keeps: Callable[[Row], bool]) -> Iterator[_File]:
    for class_id, template in sorted(survey.templates.items()):
        if keeps((template.name, class_id, template.kind, weenie_type(template))):
            yield file_name(class_id, template.name), partial(weenie_file, template, survey)


def _landblock_files(survey: Survey, keeps: Callable[[Row], bool]) -> Iterator[_File]:
    for number, landblock in sorted(survey.landblocks.items()):
        if points := [
            one
            for one in landblock.points
            if keeps(
                (one.tally.best.detail, one.stand.class_id, one.kind, number, one.stand.position.cell_id)
            )
        ]:
            yield f"{number:04X}.sql", partial(landblock_file, replace(landblock, points=points))


def _warn_of_rivals(folder: Path, written: set[str], warn: Warn) -> None:
    """ACE would load both, and the later would win."""
    classes = {name.partition(" ")[0] for name in written}
    with suppress(OSError):
        for path in sorted(folder.glob("* *.sql")):
            if path.name not in written and path.name.partition(" ")[0] in classes:
                warn(printable(f"{path} is another file for a class that was just written"))
