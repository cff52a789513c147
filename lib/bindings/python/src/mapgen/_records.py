"""The parts of a map, as plain values. Those that its JSON has keep their fields."""

from dataclasses import dataclass, fields
from typing import Any, NamedTuple, TypeVar

Datum = int | float | str


class JumpPower(NamedTuple):
    """The highest wall and the widest gap that are cleared, in cells."""

    jump: int
    leap: int


@dataclass(frozen=True)
class Gravity:
    """The walker of a side view. `fall` is the deepest safe landing, or None for no limit."""

    jump: int
    leap: int
    body: int
    fall: int | None
    spare: int


@dataclass(frozen=True)
class Condition:
    """What a lock asks: that `count` of a key are held or paid, or else that none is held."""

    key: str
    count: int = 1
    negated: bool = False


@dataclass(frozen=True)
class Tile:
    """A walkable tile has at most one rule of play, of the seven from `needs` to `switch`.

    A lock that asks for one of one key has that key's name, and any other has its conditions.
    """

    name: str
    glyph: str
    color: str | None  # such as "#e08a3c"
    kind: str
    walkable: bool
    thing: bool = False
    zero_is_id: bool = False
    also: tuple[str, ...] = ()
    needs: str | tuple[Condition, ...] | None = None
    takes: str | tuple[Condition, ...] | None = None
    way: str | None = None
    leads_to: str | None = None
    down_to: str | None = None
    up_to: str | None = None
    switch: str | None = None  # the name of the state that it shares
    worth: int = 1
    physics: str | None = None  # under gravity, such as "ladder"
    grants: JumpPower | None = None


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class Structure:
    """`parent`, None for the root, and a door's `joins` are indexes of Map.structures."""

    name: str
    parent: int | None
    x: int
    y: int
    width: int
    height: int
    id_1: int
    id_2: int
    data: dict[str, Datum]
    via: str | None = None
    rotation: int = 0
    mirrored: bool = False
    also: tuple[str, ...] = ()
    joins: tuple[int, ...] = ()
    covered: bool = False
    bounds: Box | None = None  # around its cells, if they do not fill its own box


@dataclass(frozen=True)
class Thing:
    """A cell that shows a thing. `structure` is an index of Map.structures."""

    tile: str
    x: int
    y: int
    ground: str | None
    structure: int | None


@dataclass(frozen=True)
class Route:
    """`ends` are indexes of Map.structures, or None for a tunnel between regions."""

    name: str
    ends: tuple[int | None, int | None]
    cells: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Stroke:
    """One coat of paint on a cell, and the statement that laid it."""

    tile: Tile
    structure: Structure
    is_route: bool
    file: str
    line: int


class Position(NamedTuple):
    level: int
    x: int
    y: int


@dataclass(frozen=True)
class Event:
    """`action` is "takes", "opens", "drops", "travels", "flips", "jumps" or "falls"."""

    action: str
    tile: str
    at: Position
    text: str


@dataclass(frozen=True)
class Walk:
    """A way through a quest. `is_shortest` is false if the search for that passed its limits."""

    positions: tuple[Position, ...]
    events: tuple[Event, ...]
    is_shortest: bool


_Record = TypeVar("_Record", Tile, Structure)


def from_json(kind: type[_Record], entry: dict[str, Any]) -> _Record:
    given = {field.name: entry[field.name] for field in fields(kind) if field.name in entry}
    given |= {name: tuple(value) for name, value in given.items() if isinstance(value, list)}
    for rule in ("needs", "takes"):
        if isinstance(given.get(rule), tuple):
            given[rule] = tuple(
                Condition(each["key"], each.get("count", 1), each.get("not", False))
                for each in given[rule]
            )
    if "grants" in given:
        given["grants"] = JumpPower(**given["grants"])
    if "bounds" in given:
        given["bounds"] = Box(**given["bounds"])
    return kind(**given)
