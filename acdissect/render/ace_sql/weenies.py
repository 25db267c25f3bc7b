"""The file of one class."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from acdissect.messages.catalogue import SCHEMA
from acdissect.render.ace_sql import syntax
from acdissect.render.ace_sql.emotes import emote_statements
from acdissect.render.ace_sql.remarks import brief, dissent
from acdissect.render.ace_sql.syntax import (
    PLACE_COLUMNS,
    cited,
    comment,
    number,
    sighting,
    signed,
    string,
    title,
)
from acdissect.render.value_names import spell_names
from acdissect.text import plural
from acdissect.world.content.inversion import ATTRIBUTES, KEYS, KINDS, VITALS, Key, without_face
from acdissect.world.content.survey import Survey
from acdissect.world.content.tally import Trust
from acdissect.world.content.template import Template
from acdissect.world.content.weenie_types import PYREAL, combat_style, weenie_type

_Rows = list[tuple[str, str]]

_TABLE_OF = {"data_id": "d_i_d"}
_PROPERTIES = {kind: SCHEMA.enums[f"property_enums::{kind}_property"] for kind in KINDS}
_MOST_PROPERTY = 0xFFFF
_DESTINATION = 2
_CONTAIN, _WIELD, _SHOP, _CONTAIN_TREASURE = 1, 2, 4, 9
_DESTINATIONS = {_CONTAIN: "Contain", _WIELD: "Wield", _SHOP: "Shop", _CONTAIN_TREASURE: "ContainTreasure"}
_WARNING = (
    "Loading this file REPLACES the class, and all that the database has for it is lost.",
    "The wire does not tell skills, body parts, combat tables, a creature's spells, resistances, treasure "
    "tables, generators, quests, clothing tables, locks and keys, or most timers. "
    "The weenie type and a weapon's combat style are inferred.",
)


def weenie_file(template: Template, survey: Survey) -> bytes:
    class_id, kind = template.class_id, weenie_type(template)
    seen = f"{plural(template.counts['instances'], 'instance')}, first in {cited(template.citation)}"
    class_name = f"ace{class_id}-{re.sub('[^a-z0-9]', '', template.name.lower())}"[:100]
    type_number = SCHEMA.enums["item_enums::weenie_type"].numbers[kind]
    values = f"{class_id}, '{class_name}', {type_number}, {syntax.moment(template.time)}"
    where = f"WHERE `class_Id` = {class_id}"
    return syntax.document(
        [
            syntax.heading([f"{template.name} ({class_id}), written by acdissect from {seen}.", *_WARNING]),
            # ACE's code and its admins call some classes by a name that is not on the wire.
            f"SET @class_name = (SELECT `class_Name` FROM `weenie` {where});",
            f"DELETE FROM `weenie` {where};",
            syntax.insert(
                "weenie", "class_Id class_Name type last_Modified", [(values, comment(title(kind)))]
            ),
            "UPDATE `weenie` SET `class_Name` = COALESCE(@class_name, `class_Name`), "
            f"`last_Modified` = `last_Modified` {where};",
            *_Sections(template, survey).statements(),
        ]
    )


class _Sections:
    def __init__(self, template: Template, survey: Survey) -> None:
        self._template = template
        self._survey = survey
        self._name_of = survey.label

    def statements(self) -> Iterator[str]:
        """In the order of ACE's own files."""
        for kind in KINDS:
            yield self._insert(_TABLE_OF.get(kind, kind), "type value", self._properties(kind))
        yield self._insert("position", f"position_Type {PLACE_COLUMNS}", self._destination())
        levels = "type init_Level level_From_C_P c_P_Spent"
        yield self._insert("attribute", levels, self._attributes())
        yield self._insert("attribute_2nd", f"{levels} current_Level", self._vitals())
        yield self._insert("spell_book", "spell probability", self._spells())
        yield from emote_statements(self._template, self._name_of)
        yield self._insert(
            "create_list",
            "destination_Type weenie_Class_Id stack_Size palette shade try_To_Bond",
            [*self._wielded(), *self._stock(), *self._drops()],
        )
        yield from self._book()
        yield from self._appearance()
        yield "\n".join(map(comment, self._left_out()))

    def _insert(self, table: str, columns: str, rows: _Rows) -> str:
        rows = [(f"{self._template.class_id}, {values}", remarks) for values, remarks in rows]
        return syntax.insert(f"weenie_properties_{table}", f"object_Id {columns}", rows) if rows else ""

    def _dissent(self, key: Key, show: Any = brief) -> str:
        tally = self._template.tallies.get(key)
        return dissent(tally, show, self._template.lacking(key)) if tally else ""

    def _properties(self, kind: str) -> _Rows:
        template = self._template
        values = {key: vote.value for key, vote in template.section(kind) if 0 <= key <= _MOST_PROPERTY}
        if kind == "int":  # a new one is single, unused and full
            fresh = {"stack_size": template.get("max_stack_size") and 1}
            fresh |= {
                "item_cur_mana": template.get("item_max_mana"),
                "default_combat_style": combat_style(template),
            }
            if weenie_type(template) != "craft_tool" or not template.get("material_type"):  # not salvage
                fresh["structure"] = template.get("max_structure")
            values |= {KEYS[name][1]: value for name, value in fresh.items() if value}
        return [
            (
                f"{key:3}, {_literal(kind, key, value)}",
                comment(self._label(kind, key, value))
                + self._dissent((kind, key), partial(_shown, kind, key)),
            )
            for key, value in sorted(values.items())
        ]

    def _label(self, kind: str, key: int, value: Any) -> str:
        keys = _PROPERTIES[kind]
        label, meaning = title(keys.names.get(key, "unknown")), ""
        if kind == "int" and key in keys.value_names:
            enum, is_flags = SCHEMA.enums[keys.value_names[key][0]], keys.value_names[key][1]
            names = enum.flag_names(value & 0xFFFFFFFF) if is_flags else [enum.names.get(value, "")]
            meaning = ", ".join(map(title, names))
        elif kind == "data_id" and keys.roles.get(key) == "spell_id":
            meaning = spell_names().get(value, "")
        elif kind == "data_id" and keys.roles.get(key) == "class_id":
            meaning = self._name_of(value)
        return f"{label} - {meaning}" if meaning else label

    def _destination(self) -> _Rows:
        if not (position := self._template.get(("class", "destination"))):
            return []
        remarks = f"{comment('Destination')}\n{comment(f'@teleloc {position.teleloc}')}"
        remarks += self._dissent(("class", "destination"), lambda one: one.teleloc)
        return [(f"{_DESTINATION}, {syntax.place(position)}", remarks)]

    def _attributes(self) -> _Rows:
        return [
            (
                f"{index:3}, {value:3}, 0, 0",
                comment(title(name.removesuffix("_attribute"))) + self._dissent(("attribute", name)),
            )
            for index, name in enumerate(ATTRIBUTES, 1)
            if (value := self._template.get(("attribute", name))) is not None
        ]

    def _vitals(self) -> _Rows:
        rows = []
        for name, (attribute, divisor) in VITALS.items():
            if (whole := self._template.get(("vital", name))) is not None:
                share = (self._template.get(("attribute", attribute), 0) + divisor // 2) // divisor
                key = SCHEMA.enums["character_enums::vital"].numbers[f"max_{name}"]
                remarks = comment(title(f"max_{name}")) + self._dissent(("vital", name))
                rows.append((f"{key:3}, {max(0, whole - share):5}, 0, 0, {whole}", remarks))
        return rows

    def _spells(self) -> _Rows:
        rows = [
            (f"{spell:5},      2", comment(spell_names().get(spell, "unknown spell")))
            for spell in self._template.get(("class", "spells"), ())
        ]
        return self._with_dissent(rows, "spells")

    def _with_dissent(self, rows: _Rows, name: str, show: Any = lambda value: brief(list(value))) -> _Rows:
        """For rows that were chosen together."""
        return [*rows[:-1], (rows[-1][0], rows[-1][1] + self._dissent(("class", name), show))] if rows else []

    def _create(self, destination: int, class_id: int, stack_size: int, chance: float = 0) -> tuple[str, str]:
        label = (
            f"Create {self._name_of(class_id) if class_id else 'nothing'} for {_DESTINATIONS[destination]}"
        )
        return f"{destination}, {class_id:5}, {stack_size:2}, 0, {number(chance)}, False", comment(label)

    def _wielded(self) -> _Rows:
        vote = self._template.chosen(("class", "wields"))
        rows = [self._create(_WIELD, one, vote.detail[one].stack_size) for one in vote.value] if vote else []
        return self._with_dissent(rows, "wields")

    def _stock(self) -> _Rows:
        return [self._create(_SHOP, class_id, -1) for class_id, _ in self._template.section("stock")]

    def _times_found(self, class_id: int) -> int:
        return sum(vote.count for vote in self._template.tallies["loot", class_id].ranked())

    def _is_own_drop(self, class_id: int) -> bool:
        """Not one of the many things that a treasure table may give."""
        item = self._survey.templates.get(class_id)
        is_for_a_quest = item is not None and bool(item.get("bonded") or item.get("attuned"))
        is_constant = 1 < self._template.counts["opened"] == self._times_found(class_id)
        return class_id != PYREAL and (is_for_a_quest or is_constant)

    def _drops(self) -> _Rows:
        rows: _Rows = []
        for class_id, vote in self._template.section("loot"):
            if self._is_own_drop(class_id):
                chance = round(self._times_found(class_id) / self._template.counts["opened"], 3)
                if self._template.kind != "fixture":
                    rows.append(self._create(_CONTAIN_TREASURE, class_id, vote.value, chance))
                    rows += [self._create(_CONTAIN_TREASURE, 0, 0, 1 - chance)] * (chance < 1)
                else:
                    rows.append(self._create(_CONTAIN, class_id, vote.value))
        return rows

    def _book(self) -> Iterator[str]:
        if limits := self._template.get(("class", "book")):
            row = ", ".join(str(signed(limit)) for limit in limits), self._dissent(("class", "book"))
            yield self._insert("book", "max_Num_Pages max_Num_Chars_Per_Page", [row])
        rows = []
        for index, vote in sorted(self._template.section("page"), key=lambda page: page[0]):
            author_id, author, ignore_author, text = vote.value
            writer = f"0x{author_id:08X}, {string(author, 255)}, 'prewritten', {ignore_author}"
            remarks = comment("never read") if text is None else ""
            remarks += self._dissent(("page", index), lambda page: brief(page[-1]))
            rows.append((f"{index & 0xFFFFFFFF}, {writer}, {string(text or '')}", remarks))
        columns = "page_Id author_Id author_Name author_Account ignore_Author page_Text"
        yield self._insert("book_page_data", columns, rows)

    def _appearance(self) -> Iterator[str]:
        """The tables have room for one change of a part or texture. On the wire the last one holds."""
        palettes, textures, parts = self._template.get(("class", "appearance"), ((), (), ()))
        if self._template.get("gender") and self._template.get("heritage_group"):
            palettes, textures, parts = without_face(palettes, textures, parts)
        tables = {
            ("palette", "sub_Palette_Id offset length"): list(dict.fromkeys(palettes)),
            ("texture_map", "index old_Id new_Id"): list({one[:2]: one for one in textures}.values()),
            ("anim_part", "index animation_Id"): sorted(dict(parts).items()),
        }
        last = next((table for table in reversed(tables) if tables[table]), None)
        for table, changes in tables.items():
            rows = [(", ".join(map(str, change)), "") for change in changes]
            yield self._insert(
                *table, self._with_dissent(rows, "appearance", _looks) if table == last else rows
            )

    def _left_out(self) -> Iterator[str]:
        template = self._template
        for (section, key), tally in template.tallies.items():
            best = tally.best
            if section in KINDS and isinstance(key, int) and not template.chosen((section, key)):
                why = "rolled for each item" if best.trust == Trust.ROLLED else "most instances lack it"
                name = title(_PROPERTIES[section].names.get(key, f"{section}_{key}"))
                yield f"Left out, {why}: {name} {sighting(_shown(section, key, best.value), best)}"
            elif section == "limited" and ("stock", key) not in template.tallies:
                offer = sighting(f"{best.value} ({key})", best)
                yield f"Left out, in limited supply as when a player sells it: {offer}"
            elif section == "loot" and isinstance(key, int) and not self._is_own_drop(key):
                found = f"in {self._times_found(key)} of {template.counts['opened']}"
                yield f"Left out, as it may come from a treasure table: {self._name_of(key)}, {found}"
        if weenie_type(template) == "portal" and not template.get(("class", "destination")):
            yield "The destination is unknown: the player was not seen to go through."
            if leads_to := template.get(("class", "leads_to")):
                yield f"An appraisal gives it as: {leads_to}"


def _looks(appearance: Any) -> str:
    return "a look of {} palettes, {} textures and {} parts".format(*map(len, appearance))


def _shown(kind: str, key: int, value: Any) -> str:
    return brief(value) if kind == "string" else _literal(kind, key, value).strip()


def _literal(kind: str, key: int, value: Any) -> str:
    match kind:
        case "string":
            return string(value)
        case "float":
            return f"{number(value):>7}"
        case "bool":
            return f"{bool(value)!s:5}"
        case "data_id" if _PROPERTIES[kind].roles.get(key) == "data_id":
            return f"0x{value:08X}"
    return f"{signed(value) if kind == 'int' else value:10}"
