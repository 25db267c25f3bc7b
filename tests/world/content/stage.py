"""Made-up scenes, and a reader for the SQL that they give."""

import re

from acdissect.render.ace_sql.landblocks import landblock_file
from acdissect.render.ace_sql.weenies import weenie_file
from acdissect.world.content.survey import survey_classes, survey_places
from tests.world.made import COUNTERS, ME, Play, place, table, weenie

_TOKEN = re.compile(r"/\*.*?\*/|'(?:[^'\\]|\\.|'')*'|[(),;]|[^\s(),;']+", re.DOTALL)
PLAIN_LOOKS = {"subpalettes": [], "texture_changes": [], "part_changes": []}


class Stage(Play):
    def __init__(self):
        super().__init__()
        self.enter().hear("Login_CreatePlayer", object_id=ME)
        self.put(ME, "Wren", 1, "creature", ["player"], x=0.0).wait(200)

    def put(self, object_id, name, class_id, item_type="misc", behavior=(), *, x=None, **more):
        physics = {"flags": [], "state": more.pop("state", []), **{f"{one}_sequence": 0 for one in COUNTERS}}
        if x is not None:
            physics |= {"flags": ["position"], "position": place(x)}
        appearance = {"version": 17, **PLAIN_LOOKS, **more.pop("looks", {})}
        described = weenie(name, class_id, item_type, **more) | {"behavior": list(behavior)}
        if "pet_owner_id" in more:
            described["flags"].remove("pet_owner")
            described |= {"flags2": ["pet_owner"], "behavior": [*behavior, "has_flags2"]}
        return self.hear(
            "Item_CreateObject", object_id=object_id, appearance=appearance, physics=physics, weenie=described
        )

    def monster(self, object_id, x, name="Rat", class_id=200):
        return self.put(object_id, name, class_id, "creature", ["stuck", "attackable"], x=x)

    def npc(self, object_id, name="Oswin", class_id=300, x=2.0):
        return self.put(object_id, name, class_id, "creature", ["stuck"], x=x)

    def assess(self, object_id, flags=(), **parts):
        parts = {key: table(**value) if key.endswith("properties") else value for key, value in parts.items()}
        return self.event(
            "Item_SetAppraiseInfo", object_id=object_id, flags=[*flags] or list(parts), success=True, **parts
        )

    def view(self, container_id, *item_ids):
        contents = [{"object_id": one, "container_kind": "item"} for one in item_ids]
        return self.event("Item_OnViewContents", object_id=container_id, contents=contents)

    def use(self, object_id):
        return self.send("Inventory_UseEvent", object_id=object_id).event("Item_UseDone", error="none")

    def tell(self, sender_id, text):
        sender = {"sender_name": "Oswin", "sender_id": sender_id, "target_id": ME, "secret_flags": 0}
        return self.event("Communication_HearDirectSpeech", text=text, text_type="tell", **sender)

    def notice(self, text):
        return self.hear("Communication_TextboxString", text=text, text_type="broadcast")

    def teleport(self, x, count=1, announced=None):
        self.hear("Effects_PlayerTeleport", teleport_sequence=count if announced is None else announced)
        return self.move(ME, x, count, teleports=count)

    def classes(self):
        return survey_classes(self.messages, {})

    def places(self, moves=None):
        return survey_places(self.messages, moves or {})

    def sql(self, class_id):
        survey = self.classes()
        return weenie_file(survey.templates[class_id], survey).decode()


def _value(token):
    if token.startswith("'"):
        return token[1:-1].replace("''", "'")
    known = {"True": True, "False": False, "NULL": None, "@parent_id": "parent"}
    return known[token] if token in known else float(token) if "." in token else int(token, 0)


def rows_in(sql, name):
    """Of every INSERT into the table whose name ends so."""
    rows = []
    tokens = [one for one in _TOKEN.findall(sql) if not one.startswith("/*")]
    for start in (
        at for at, one in enumerate(tokens) if one.endswith(f"{name}`") and tokens[at - 1] == "INTO"
    ):
        for token in tokens[tokens.index("VALUES", start) + 1 : tokens.index(";", start)]:
            if token == "(":
                rows.append([])
            elif token not in "),":
                rows[-1].append(_value(token))
    return rows


def values_in(sql, kind):
    return {row[1]: row[2] for row in rows_in(sql, f"properties_{kind}")}


def stands_in(survey, landblock=0xA9B4):
    """The class and x of each row that is no generator."""
    rows = rows_in(landblock_file(survey.landblocks[landblock]).decode(), "landblock_instance")
    return sorted((row[1], row[3]) for row in rows if row[1] not in (7923, 15759))
