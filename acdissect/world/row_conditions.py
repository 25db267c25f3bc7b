"""`--where` on a table's own columns, in the language that it has for messages."""

import ast
from array import array
from collections.abc import Callable, Sequence
from typing import Any

from acdissect.errors import AcdissectError
from acdissect.messages.paths import Path
from acdissect.messages.where import Compiler, Operand, Value, compile_with
from acdissect.schema.model import Field
from acdissect.text import suggestion
from acdissect.world.rows import Column, Row

_FLAG_COLUMNS = ("item_type", "behavior", "wielded_at", "damage_type", "attack_conditions")


def compile_row_condition(source: str, columns: Sequence[Column]) -> Callable[[Row], bool]:
    """Raises AcdissectError unless every name in it is a column."""
    return compile_with(_RowCompiler(columns), source)


def _is_single(cell: Any) -> bool:
    """Whether it came in four bytes, so that 0.1 as typed should equal it."""
    return isinstance(cell, float) and abs(cell) < 3e38 and array("f", [cell])[0] == cell


def _inside(cell: Any, steps: Path) -> list[Any]:
    """A list stands for all its items, unless a step picks one."""
    if isinstance(cell, list) and not (steps and isinstance(steps[0], int)):
        return [found for item in cell for found in _inside(item, steps)]
    if not steps:
        return [] if cell is None else [cell]
    try:
        return [] if isinstance(cell, str) else _inside(cell[steps[0]], steps[1:])
    except (LookupError, TypeError):
        return []


class _RowCompiler(Compiler):
    def __init__(self, columns: Sequence[Column]) -> None:
        super().__init__(())
        self._columns = {column.name: (index, column.type) for index, column in enumerate(columns)}

    def _fields(self, path: Path) -> list[Field]:
        return []

    def _lookup(self, whole: Path) -> Operand:
        name, steps = str(whole[0]), whole[1:]
        if name not in self._columns or (steps and self._columns[name][1] != "json"):
            hint = suggestion(name, self._columns.keys() - {name}) or "; text goes in quotes"
            raise AcdissectError(f"there is no column or field '{'.'.join(map(str, whole))}'{hint}")
        index, has_flags = self._columns[name][0], name in _FLAG_COLUMNS

        def values(row: Any) -> list[Value]:
            cells = _inside(row[index], steps)
            if has_flags and cells:
                cells += cells[0].split("|")
            return [Value(cell, (), _is_single(cell)) for cell in cells]

        return Operand(values)

    def _compare(self, left_node: ast.expr, sign: ast.cmpop, right_node: ast.expr) -> Callable[[Any], bool]:
        for node, other in ((left_node, right_node), (right_node, left_node)):
            if isinstance(node, ast.Name) and node.id in self._columns:
                kind = self._columns[node.id][1]
                for literal in self._operand(other).literals if kind != "json" else ():
                    if isinstance(literal, str) != (kind == "text"):
                        raise AcdissectError(f"{node.id} holds {'text' if kind == 'text' else 'a number'}")
        return super()._compare(left_node, sign, right_node)
