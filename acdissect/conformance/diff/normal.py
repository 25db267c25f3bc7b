"""A message's normal form: what is left when all that honest runs differ in is taken out or set apart."""

import re
from collections.abc import Container, Iterable
from typing import Any

from acdissect.conformance.diff.measures import Measure, Rotation, point_of
from acdissect.conformance.diff.plans import FieldPlan, Plan, level_inside, top_level
from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.schema.walk import Place

SOME = "some"  # in a fingerprint, for a value that differs from run to run

_DATE = r"\d{1,4}[-/]\d\d?[-/]\d{2,4}(?:[ T]\d\d?:\d\d(?::\d\d)?(?: [AP]M)?)?|\d\d?:\d\d:\d\d(?: [AP]M)?"
_GAME_DATE = r"[a-z]+ \d\d?, \d{1,4} P\.Y\.(?: at [a-z]+(?:-and-Half)?)?"  # as on a house's deed
_ID = re.compile(r"(?<!\w)(?:0x)?([0-9A-F]{8})(?!\w)")
_MARK = "\ue000"  # no text of the game's has it


class OwnNames:
    """Replaces what one run calls its account, characters and world, dates and ids by marks."""

    def __init__(
        self,
        accounts: Iterable[str] = (),
        characters: Iterable[str] = (),
        world: str = "",
        objects: Container[int] = (),
    ) -> None:
        """A number in a text counts as an id only if it is among `objects`: a cell's looks the same."""
        self._objects = objects
        self._accounts = set(accounts)
        own = {name.removeprefix("+") for name in (world, *self._accounts, *characters)} - {""}
        names = "|".join(map(re.escape, sorted(own, key=len, reverse=True))) or "(?!)"
        self._pattern = re.compile(rf"(?<!\w)(?:\+?({names})|{_DATE}|{_GAME_DATE})(?!\w)", re.IGNORECASE)
        self._done: dict[str, str] = {}

    def text(self, text: str) -> str:
        if (done := self._done.get(text)) is None:
            done = self._done[text] = _ID.sub(self._mark_id, self.text_with_ids(text))
        return done

    def text_with_ids(self, text: str) -> str:
        return self._pattern.sub(self._mark, text).removeprefix("+")

    def ids(self, text: str) -> list[int]:
        if _MARK not in self.text(text):
            return []
        return [number for found in _ID.findall(text) if (number := int(found, 16)) in self._objects]

    def _mark_id(self, match: re.Match[str]) -> str:
        return f"{_MARK}id" if int(match[1], 16) in self._objects else match[0]

    def account(self, text: str) -> str:
        """A server accepts only its own spelling, so case counts here."""
        return _MARK if text in self._accounts else text

    def _mark(self, match: re.Match[str]) -> str:
        # One mark for all names: an account is often called as its character is.
        return _MARK + ("name" if match[1] else "date")


class Form:
    """`words` must be equal, `ids` must match one to one, and `measures` must be close.

    `apart` holds the values that may follow from dice.
    """

    __slots__ = ("_from_client", "_names", "apart", "ids", "measures", "words")

    def __init__(self, names: OwnNames, from_client: bool) -> None:
        self._names = names
        self._from_client = from_client
        self.words: list[Any] = []
        self.apart: list[Any] = []
        self.ids: list[int] = []
        self.measures: list[Measure] = []

    def add_message(self, message: Message) -> None:
        plan, place = top_level(message)
        self.add_structure(plan, place, message.fields)
        if message.error:
            self.words += (message.status, len(message.data))
        if message.sub_opcode is not None and not self._from_client:
            self.ids.append(message.envelope["event_object_id"])

    def add_structure(self, plan: Plan, place: Place | None, values: Fields) -> None:
        words, steps = self.words, plan.steps
        if role := plan.type.role:
            if role == "quaternion":
                self.measures.append(Rotation(**values))
                return
            if role == "position" and (point := point_of(values)):
                self.measures.append(point)
                values = {"rotation": values["rotation"]} if "rotation" in values else {}
        elif plan.if_absent:
            values = plan.if_absent | values
        for name, value in values.items():
            step = steps[name]
            treatment = step.treatment if step.by_key is None else step.treatment_in(values)
            if treatment == "layout" or treatment == "derived":
                continue
            words.append(name)
            if treatment == "volatile":
                continue
            if treatment == "apart":
                self.apart.append(value)
            elif step.is_list:
                self._add_list(step, treatment, place, value)
            elif treatment == "plain" and type(value) in (int, str, bool):
                words.append(value)
            else:
                self.add_value(step, treatment, place, value)

    def add_value(
        self, step: FieldPlan, treatment: str, place: Place | None, value: Any, index: int = 0
    ) -> None:
        kind = type(value)
        if kind is dict:
            if level := level_inside(step, place, value, index):
                self.add_structure(level[0], level[1], value)
            else:
                self.words.append(repr(value))
        elif kind is float:
            self.measures.append(value)
        elif kind is list:
            unsaid = step.unsaid
            self.words.append(tuple([flag for flag in value if flag not in unsaid] if unsaid else value))
        elif treatment == "id":
            self.ids.append(value)
        elif treatment == "text" and kind is str:
            self._add_text(value)
        elif treatment == "account":
            self.words.append(self._names.account(value) if self._from_client else None)
        else:
            self.words.append(value)

    def _add_text(self, text: str) -> None:
        self.words.append(self._names.text(text))
        self.ids += self._names.ids(text)

    def _add_list(self, step: FieldPlan, treatment: str, place: Place | None, items: list[Any]) -> None:
        self.words.append(len(items))
        if not step.is_set or len(items) < 2:
            for index, item in enumerate(items):
                self.add_value(step, treatment, place, item, index)
            return
        parts = []
        for index, item in enumerate(items):
            parts.append(part := type(self)(self._names, self._from_client))
            part.add_value(step, treatment, place, item, index)
        for part in sorted(parts, key=lambda part: repr(part.words)):
            self.words += part.words
            self.apart += part.apart
            self.ids += part.ids
            self.measures += part.measures


class FormerForm(Form):
    """As the first release had it, with the ids left in texts."""

    def _add_text(self, text: str) -> None:
        self.words.append(self._names.text_with_ids(text))


class FacelessForm(Form):
    """Without the values that differ each time a server describes a creature."""

    _rolls: tuple[str, ...] = ("face",)

    def add_structure(self, plan: Plan, place: Place | None, values: Fields) -> None:
        steady = {
            name: one for name, one in values.items() if plan.steps[name].dice_in(values) not in self._rolls
        }
        super().add_structure(plan, place, steady)


class UnfilledForm(FacelessForm):
    """Also without what follows from the contents of a corpse or chest."""

    _rolls = ("face", "contents", "amount")
