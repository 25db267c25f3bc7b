"""The world as text, from the document of `state_records`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from acdissect.render.columns import columns
from acdissect.render.console import Paint
from acdissect.render.records import Record
from acdissect.render.state_records import PARTS
from acdissect.render.value_names import property_text, spell_text
from acdissect.render.values import flags_text, float_text, quoted
from acdissect.text import plural, printable
from acdissect.world.combat import TOTALS
from acdissect.world.properties import holds_an_id

_LATEST = 10  # lines of a log, where the whole world is shown
_DEEPEST_INDENT = 20
_WIDEST_CELL = 80
_COORDINATES = ("cell_id", "x", "y", "z", "qw", "qx", "qy", "qz")
_SHOWN_ELSEWHERE = (
    *("id", "name", "time", "holder_name", "properties", "profiles", "contents", *_COORDINATES),
    *("stack_size", "level", "value", "burden", "armor_level", "description", "use", "inscription"),
)


def unread_warning(count: int) -> str:
    return f"left out {plural(count, 'message')} that failed to decode; 'acdissect info' lists the failures"


def _text(value: Any) -> str:
    if value is None:
        return "-"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return float_text(value)
    if isinstance(value, list):
        return (
            flags_text(value) if value and isinstance(value[0], str) else " ".join(map(_text, value)) or "-"
        )
    if isinstance(value, dict):
        return " ".join(f"{key}={_text(item)}" for key, item in value.items() if item is not None)
    return f"{value:,}" if isinstance(value, int) else printable(value)


def _hex(number: int | None) -> str:
    return f"0x{number:08X}" if number else "-"


def _plain(number: int | None) -> str:
    """For numbers that are no amounts."""
    return "-" if number is None else str(number)


def _table(header: str, rows: Iterable[Sequence[Any]]) -> Iterator[str]:
    """A `>` in front of a title sets its column to the right. Only the last column can be very wide."""
    titles = header.split()
    cells = [[_clipped(_text(cell)) for cell in row[:-1]] + [_text(row[-1])] for row in rows]
    right = [index for index, title in enumerate(titles) if title[0] == ">"]
    if cells:
        yield from columns([[title.lstrip(">") for title in titles], *cells], right, "  ")


def _clipped(text: str) -> str:
    return text if len(text) <= _WIDEST_CELL else text[: _WIDEST_CELL - 3] + "..."


def _pairs(pairs: Iterable[tuple[str, str]], indent: str = "  ") -> Iterator[str]:
    return columns(list(pairs), indent=indent)


class _StateText:
    def __init__(self, name_of: Callable[[int], str | None], brief: bool) -> None:
        self._name_of = name_of
        self._brief = brief

    def _who(self, object_id: int | None, name: str | None = None) -> str:
        name = name or (self._name_of(object_id) if object_id else None)
        return _hex(object_id) + (f" ({printable(name)})" if name else "")

    def _latest(self, entries: list[Record], part: str) -> tuple[list[Record], list[str]]:
        if self._brief and len(entries) > _LATEST:
            return entries[-_LATEST:], [
                f"  (the last {_LATEST} of {len(entries):,}; --part {part} lists all)"
            ]
        return entries, []

    def _properties(self, properties: Record) -> Iterator[str]:
        def text(name: str, value: Any) -> str:
            if isinstance(value, str):
                return quoted(value)
            if (kind := holds_an_id(name)) and not name.endswith("spell"):
                return self._who(value) if kind == "instance_id" else _hex(value)
            if isinstance(value, dict):
                return f"{_hex(value['cell_id'])} [{value['x']:.1f} {value['y']:.1f} {value['z']:.1f}]"
            return property_text(name, value) if type(value) is int else _text(value)

        if properties:
            yield "  properties"
            yield from _pairs(
                ((name, text(name, value)) for name, value in sorted(properties.items())), "    "
            )

    def player(self, player: Record) -> Iterator[str]:
        if player["id"] is None and not (player["properties"] or player["vitals"] or player["teleloc"]):
            return
        yield f"  {self._who(player['id'], player['name'])}, level {_text(player['level'])}"
        if player["total_experience"] is not None or player["available_experience"] is not None:
            total, unspent = _text(player["total_experience"]), _text(player["available_experience"])
            yield f"  experience {total}, unspent {unspent}"
        if player["teleloc"]:
            yield f"  @teleloc {player['teleloc']}"
        skills = player["skills"]
        if self._brief:
            skills = {
                k: one
                for k, one in skills.items()
                if one["advancement_class"] not in ("untrained", "inactive")
            }
        for title, main, stats in (
            ("attribute >base", "base", player["attributes"]),
            ("vital >current", "current", player["vitals"]),
            ("skill training", "advancement_class", skills),
        ):
            if stats:
                yield ""
                yield from _table(
                    f"{title} >start >ranks >experience",
                    (
                        (name, one[main], one["starting_value"], one["ranks"], one["experience_spent"])
                        for name, one in stats.items()
                    ),
                )
        if not self._brief:
            yield from self._properties(player["properties"])
        elif len(skills) < len(player["skills"]) or player["properties"]:
            yield "  (--part player adds the untrained skills and the properties)"

    def inventory(self, inventory: Record) -> Iterator[str]:
        wielded, carried = inventory["wielded"], inventory["carried"]
        yield from _table(
            "wielded name at", ((_hex(one["id"]), one["name"], one["wielded_at"]) for one in wielded)
        )
        if wielded and carried:
            yield ""
        depths: dict[int, int] = {}
        rows = []
        for one in carried:
            depth = depths[one["id"]] = min(depths.get(one["container_id"], -1) + 1, _DEEPEST_INDENT)
            name = "  " * depth + (one["name"] or "-")
            rows.append((_hex(one["id"]), one["slot"], name, one["stack_size"], one["value"], one["burden"]))
        yield from _table("carried >slot name >stack >value >burden", rows)

    def spells(self, spells: list[int]) -> Iterator[str]:
        yield from (f"  {spell_text(spell_id)}" for spell_id in spells)

    def enchantments(self, enchantments: list[Record]) -> Iterator[str]:
        return _table(
            "spell >layer category >value >seconds caster",
            (
                (
                    *(spell_text(one["spell_id"]), one["layer"], str(one["category"]), one["stat_value"]),
                    None if one["duration"] < 0 else f"{one['duration']:,.0f}",
                    self._who(one["caster_id"]),
                )
                for one in enchantments
            ),
        )

    def combat(self, combat: Record) -> Iterator[str]:
        if not combat["events"]:
            return
        for title, keys in (("attacking", TOTALS[:4]), ("defending", TOTALS[4:])):
            yield f"  {title}: " + ", ".join(f"{key.replace('_', ' ')} {combat[key]:,}" for key in keys)
        yield ""
        events, note = self._latest(combat["events"], "combat")
        yield from _table(
            ">frame event who details",
            ((str(one["frame"]), one["kind"], one["name"] or _hex(one["id"]), _blow(one)) for one in events),
        )
        yield from note

    def chat(self, lines: list[Record]) -> Iterator[str]:
        def said(line: Record) -> str:
            if line["direction"] == "c2s":
                target = line["target_name"] or (line["target_id"] and _hex(line["target_id"]))
                return f"You{f' to {target}' if target else ''}: {line['text']}"
            return f"{line['name']}: {line['text']}" if line["name"] else str(line["text"])

        lines, note = self._latest(lines, "chat")
        yield from _table(
            ">frame kind text",
            ((str(one["frame"]), one["channel"] or one["kind"], said(one)) for one in lines),
        )
        yield from note

    def allegiance(self, allegiance: Record | None) -> Iterator[str]:
        if allegiance is None:
            return
        yield from _pairs(
            (key, _text(value))
            for key, value in allegiance.items()
            if key not in ("members", "monarch_id") and value is not None
        )
        yield ""
        yield from _table(
            "member id >rank >level >loyalty >leadership >pass-up online",
            (
                (
                    "  " * min(one["depth"], _DEEPEST_INDENT) + one["name"],
                    *(_hex(one["id"]), one["rank"], one["level"], one["loyalty"], one["leadership"]),
                    one["passup_percent"] and f"{one['passup_percent']:.1f}%",
                    one["is_online"],
                )
                for one in allegiance["members"]
            ),
        )

    def fellowship(self, fellowship: Record | None) -> Iterator[str]:
        if fellowship is None:
            return
        settings = "".join(f", {key}" for key, value in fellowship.items() if value is True)
        yield f"  {_text(fellowship['name'])}, led by {self._who(fellowship['leader_id'])}{settings}"
        yield from _table(
            "member id >level >health >stamina >mana",
            (
                (
                    *(one["name"], _hex(one["id"]), one["level"]),
                    *(f"{one[vital]}/{one[f'max_{vital}']}" for vital in ("health", "stamina", "mana")),
                )
                for one in fellowship["members"]
            ),
        )

    def vendors(self, vendors: list[Record]) -> Iterator[str]:
        for number, vendor in enumerate(vendors):
            yield from [""] * bool(number)
            rates = f"sells at {vendor['sell_rate']:.0%} and buys at {vendor['buy_rate']:.0%} of the value"
            yield f"  {self._who(vendor['id'], vendor['name'])} {rates}, for {_text(vendor['currency_name'])}"
            yield from _table(
                "item name >class >price >amount",
                (
                    (
                        _hex(one["id"]),
                        one["name"],
                        _plain(one["class_id"]),
                        one["price"],
                        one["amount"] or "any",
                    )
                    for one in vendor["stock"]
                ),
            )

    def objects(self, objects: list[Record]) -> Iterator[str]:
        def where(one: Record) -> str | None:
            if holder := one["container_id"] or one["wielder_id"]:
                return f"{'in' if one['container_id'] else 'wielded by'} {self._who(holder)}"
            return one["teleloc"] and f"{_hex(one['cell_id'])} [{one['x']:.1f} {one['y']:.1f} {one['z']:.1f}]"

        return _table(
            "id name >class kind where",
            (
                (_hex(one["id"]), one["name"], _plain(one["class_id"]), one["kind"], where(one))
                for one in objects
            ),
        )

    def details(self, one: Record) -> Iterator[str]:
        def text(key: str, value: Any) -> str:
            if key.endswith("teleloc"):
                return f"@teleloc {value}"
            if key == "motion" and value["target_id"]:
                return _text(value | {"target_id": self._who(value["target_id"])})
            if key.endswith("_id") and key != "class_id":
                return self._who(value)
            return str(value) if type(value) is int else _text(value)

        facts = [
            (k, text(k, value)) for k, value in one.items() if k not in _SHOWN_ELSEWHERE and value is not None
        ]
        facts += [
            (key, " ".join(map(str, value)) if isinstance(value, list) else _text(value))
            for key, value in one["profiles"].items()
            if value
        ]
        facts += [("holds", self._who(held)) for held in one["contents"]]
        yield from _pairs(facts)
        yield from self._properties(one["properties"])


def _blow(event: Record) -> str:
    if event["damage"] is not None:
        notes = [event["body_part"], event["is_critical"] and "critical", *event["attack_conditions"]]
        return ", ".join(
            map(str, [f"{event['damage']} {flags_text(event['damage_type'])}", *filter(None, notes)])
        )
    if event["health_fraction"] is not None:
        return f"{event['health_fraction']:.0%}"
    return f"spell {spell_text(event['spell_id'])}" if event["spell_id"] else event["text"] or ""


def state_lines(
    record: Record, name_of: Callable[[int], str | None], paint: Paint, *, brief: bool, detailed: bool
) -> Iterator[str]:
    """`brief` shortens the logs and the player. `detailed` gives each object a section of its own."""
    text = _StateText(name_of, brief)
    yield f"{_text(record['file'])}: session {record['session']}, as of frame {record['frame']}"
    for part in (name for name in PARTS if name in record):
        if part == "objects" and detailed:
            for one in record[part]:
                yield from ("", paint(f"{_hex(one['id'])} {printable(one['name'] or '(no name)')}", "bold"))
                yield from text.details(one)
        else:
            lines = list(getattr(text, part)(record[part]))
            yield from ("", paint(part.capitalize(), "bold") + ("" if lines else ": none seen"), *lines)
