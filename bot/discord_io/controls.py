"""What a button or a menu's option asks for. All of it is in its id, so it outlives a restart."""

from __future__ import annotations

import json
import re
from dataclasses import KW_ONLY, dataclass, fields, replace
from functools import cache, lru_cache
from typing import Any, ClassVar, NamedTuple, Self, dataclass_transform

from pydantic import TypeAdapter

from domain.table import Table

LONGEST_ID = 100
MENU = "menu"
"""The name in the id of a menu whose options each carry an id of their own."""
_ID = re.compile(r"r6:([^:]+):([0-9]{1,18}):([0-9]{1,9}):[0-9]+:(\[.*\])")
_compact = json.JSONEncoder(separators=(",", ":")).encode


class ControlId(NamedTuple):
    """A control as plain data, before anyone has checked that it is one of ours."""

    name: str
    table_id: int
    step: int
    arguments: list[Any]

    @classmethod
    def parse(cls, text: str) -> ControlId:
        if match := _ID.fullmatch(text):
            return cls(match[1], int(match[2]), int(match[3]), json.loads(match[4]))
        raise ValueError("not the id of a control")

    def text(self, place: int) -> str:
        """`place` keeps two equal controls apart, since ids must be unique in a message."""
        return _id_text(self.name, self.table_id, self.step, place, _compact(self.arguments))


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Control:
    """Each subclass is a frozen dataclass, whose fields are checked when it is tapped.

    Its `name` and the order of its fields are in messages already sent. So never change them, and
    give a new field a default and the last place.
    """

    name: ClassVar[str]
    is_move: ClassVar[bool]
    """A move goes before refreshes, and the flood guard is lenient with the player to move."""

    _: KW_ONLY
    table_id: int = 0
    step: int = 0
    """The table's step when the control was made."""

    def __init_subclass__(cls, name: str = "", is_move: bool = False) -> None:
        cls.name, cls.is_move = name, is_move
        dataclass(frozen=True)(cls)

    @classmethod
    def load(cls, id_: ControlId, chosen: list[str]) -> Self:
        """A `ValueError` if the arguments do not suit the fields."""
        kind: type = cls
        data = dict(zip(_argument_names(kind), id_.arguments, strict=False))
        data |= {"table_id": id_.table_id, "step": id_.step}
        loaded: Self = _adapter(kind).validate_python(data | {"chosen": chosen})
        return loaded

    def at(self, table: Table) -> Self:
        return replace(self, table_id=table.id, step=table.step)

    def id_text(self, place: int) -> str:
        """As `id.text`, and much cheaper, since all tables offer the same few hundred moves."""
        kind: type = type(self)
        arguments = _written(kind, *[getattr(self, name) for name in _argument_names(kind)])
        return _id_text(self.name, self.table_id, self.step, place, arguments)

    @property
    def turns_the_page(self) -> bool:
        """Whether its answer takes the place of the private message that it is on."""
        return True

    @property
    def id(self) -> ControlId:
        kind: type = type(self)
        data = _adapter(kind).dump_python(self, mode="json")
        arguments = [data[name] for name in _argument_names(kind)]
        return ControlId(self.name, self.table_id, self.step, arguments)

    @property
    def fits_an_id(self) -> bool:
        """At any table and step."""
        return len(self.id._replace(table_id=10**9, step=10**6).text(place=99)) <= LONGEST_ID


class MultipleChoice(Control):
    """The control of a whole menu, in which several numbered things can be chosen."""

    _: KW_ONLY
    chosen: tuple[int, ...] = ()


def _id_text(name: str, table_id: int, step: int, place: int, arguments: str) -> str:
    return f"r6:{name}:{table_id}:{step}:{place}:{arguments}"


@lru_cache(maxsize=2048, typed=True)
def _written(kind: Any, *arguments: object) -> str:
    return _compact(kind(*arguments).id.arguments)


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


@cache
def _argument_names(kind: Any) -> list[str]:
    return [field.name for field in fields(kind) if not field.kw_only]
