"""The tables that an index stores for each capture. Their `file` is joined on when they are read."""

from acdissect.world.tables import TABLES

# Names and types. The types are those of the export tables, and `bytes`, `ids` and `texts`.
Columns = tuple[tuple[str, str], ...]


def _columns(text: str) -> Columns:
    return tuple((name, kind or "int") for name, _, kind in (word.partition(":") for word in text.split()))


# Three keys serve `grep`, because DuckDB can skip rows only by a test of one column that is no list:
#   type_key    the sub-opcode, or else the opcode
#   object_key  JSON pairs of an id and a name
#   text_key    the text in lower case
# The last two start with UNDECODED if only the message's bytes can tell whether it is a hit.
MESSAGES = _columns(
    """frame time:float session connection number direction:text queue sequence opcode sub_opcode name:text
    length status:text error_path:text error_offset error_reason:text object_ids:ids object_names:texts
    text:text data:bytes duplicate:bool type_key object_key:text text_key:text"""
)
SESSIONS = _columns(
    """session first_frame last_frame first_time:float last_time:float account:text client:text server:text
    connections began:text ended:text packets messages duplicates valid invalid unverifiable incomplete"""
)


def all_columns() -> dict[str, Columns]:
    exported = {
        name: tuple((one.name, one.type) for one in table.columns[1:]) for name, table in TABLES.items()
    }
    return {"sessions": SESSIONS, "messages": MESSAGES, **exported}
