"""An NPC's replies as emotes."""

from collections.abc import Callable, Iterator

from acdissect.messages.catalogue import SCHEMA
from acdissect.render.ace_sql.remarks import brief, dissent
from acdissect.render.ace_sql.syntax import PLACE_COLUMNS, comment, insert, number, signed, string, title
from acdissect.render.value_names import spell_names
from acdissect.world.content.dialogue import Line
from acdissect.world.content.template import Template

NameOf = Callable[[int], str]  # of a class, with its number

_CATEGORIES, _TYPES, _VENDOR_EVENTS = (
    SCHEMA.enums[f"emote_scripts::{name}"].numbers
    for name in ("emote_category", "emote_type", "vendor_event")
)
_EMOTE_COLUMNS = (
    "object_Id category probability weenie_Class_Id style substyle quest vendor_Type min_Health max_Health"
)
_ACTION_COLUMNS = f"""emote_Id order type delay extent motion message test_String min max min_64 max_64
    min_Dbl max_Dbl stat display amount amount_64 hero_X_P_64 percent spell_Id wealth_Rating treasure_Class
    treasure_Type p_Script sound destination_Type weenie_Class_Id stack_Size palette shade try_To_Bond
    {PLACE_COLUMNS}"""


def _labelled(numbers: dict[str, int], name: str, width: int) -> str:
    return f"{numbers[name]:{width}} {comment(title(name).replace('Xp', 'XP'))}"


def emote_statements(template: Template, name_of: NameOf) -> Iterator[str]:
    for key, vote in template.section("emote"):
        trigger, _, item = key.partition(" ")
        is_trade = trigger in _VENDOR_EVENTS
        values = (
            *(str(template.class_id), _labelled(_CATEGORIES, "vendor" if is_trade else trigger, 2), "     1"),
            f"{item} {comment(name_of(int(item)))}" if item else "NULL",
            "NULL, NULL, NULL",
            _labelled(_VENDOR_EVENTS, trigger, 1) if is_trade else "NULL",
            "NULL, NULL",
        )
        actions: list[tuple[str, str]] = []
        wait = 0.0
        for delay, line in zip(vote.detail, vote.value, strict=True):
            wait += delay
            if line.action == "give" and not line.class_id:
                yield comment(
                    f"The next emote also gives {line.amount} {line.text}, whose class was not seen."
                )
            else:
                actions.append((_action(len(actions), wait, line, name_of), ""))
                wait = 0.0
        if actions:
            remarks = dissent(
                template.tallies["emote", key], lambda lines: brief(lines[0].text or lines[0].action)
            )
            yield insert("weenie_properties_emote", _EMOTE_COLUMNS, [(", ".join(values), remarks)])
            yield "SET @parent_id = LAST_INSERT_ID();"
            yield insert("weenie_properties_emote_action", _ACTION_COLUMNS, actions)


def _action(order: int, delay: float, line: Line, name_of: NameOf) -> str:
    cells = {"emote_Id": "@parent_id", "order": f"{order:2}", "type": _labelled(_TYPES, line.action, 3)}
    cells |= {"delay": number(delay), "extent": "0" if line.action == "say" else "1"}  # else it is shouted
    amount = line.amount or 0
    match line.action:
        case "give":
            cells["weenie_Class_Id"] = f"{line.class_id} {comment(name_of(line.class_id or 0))}"
            cells["stack_Size"] = str(min(amount, 2**31 - 1))
            cells |= {"destination_Type": "0", "palette": "0", "shade": "0", "try_To_Bond": "False"}
        case "award_xp" | "award_luminance":
            cells["amount_64"] = str(min(amount, 2**63 - 1))
        case "add_character_title":
            cells["amount"] = f"{signed(amount)} {comment(title(line.text or ''))}"
        case "teach_spell" | "cast_spell_instant":
            cells["spell_Id"] = f"{amount} {comment(spell_names().get(amount, 'unknown spell'))}"
        case _:
            cells["message"] = string(line.text or "")
    return ", ".join(cells.get(column, "NULL") for column in _ACTION_COLUMNS.split())
