"""The parts of a map, as plain values. Their fields are those of the map's JSON."""

from dataclasses import dataclass, fields
from typing import Any, TypeVar

Datum = int | float | str


@dataclass(frozen=True)
class Tile:
    name: str
    glyph: str
    color: str | None  # such as "#e08a3c"
    kind: str
    walkable: bool


@dataclass(frozen=True)
class Structure:
    """`parent` is an index of Map.structures, and None for the root."""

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


_Record = TypeVar("_Record", Tile, Structure)


def from_json(kind: type[_Record], entry: dict[str, Any]) -> _Record:
    return kind(**{field.name: entry[field.name] for field in fields(kind) if field.name in entry})
