"""mapgen.h as ctypes sees it, and the few helpers that keep calls to it safe.

The library's structs only ever grow at their end and are got by pointer, so each class here may
stop after the last field that the package reads.
"""

import ctypes
import itertools
import operator
import sys
import weakref
from collections.abc import Callable, Iterator
from ctypes import POINTER, c_char_p, c_double, c_int, c_int64, c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import Any, NoReturn

from ._errors import Diagnostic, Error

OK, FAILED, ERROR = range(3)
COLOR, WIDE, ROUNDED, NO_GRIDS = 1, 2, 4, 8

Proceed = ctypes.CFUNCTYPE(c_int, c_void_p, c_uint64)


def _pointer_to(**fields: Any) -> Any:
    return POINTER(type("Record", (ctypes.Structure,), {"_fields_": list(fields.items())}))


_text = c_char_p
_handle = c_void_p
_diagnostic = _pointer_to(
    is_error=c_int, file=_text, line=c_int, column=c_int, length=c_int, message=_text, hint=_text
)
_datum = _pointer_to(key=_text, type=c_int, integer=c_int64, real=c_double, text=_text)
_bundled = _pointer_to(name=_text, summary=_text, text=_text, is_part=c_int)
_info = _pointer_to(
    seed=c_uint64, width=c_int, height=c_int, unread=c_int * 7, level=c_int, levels=c_int
)
_position = _pointer_to(level=c_int, x=c_int, y=c_int)
_event = _pointer_to(action=_text, tile=_text, at=_position._type_, text=_text)
WalkPointer = _pointer_to(
    position_count=c_int,
    positions=_position,
    event_count=c_int,
    events=POINTER(_event),
    is_shortest=c_int,
)
_cells = _pointer_to(tiles=c_void_p, under=c_void_p, id_1=c_void_p, id_2=c_void_p)
_stroke = _pointer_to(tile=c_int, structure=c_int, is_route=c_int, file=_text, line=c_int)
_findings = _pointer_to(
    checked=c_uint64,
    failed=c_uint64,
    seed_count=c_int,
    seeds=POINTER(c_uint64),
    text=_text,
    json=_text,
    junit=_text,
)

# Each function's result, and then its arguments.
_SIGNATURES: dict[str, list[Any]] = {
    "version": [_text],
    "bundled_at": [_bundled, c_int],
    "definition_new": [_handle],
    "definition_free": [None, _handle],
    "definition_message": [_text, _handle],
    "diagnostic_at": [_diagnostic, _handle, c_int],
    "definition_param_at": [_datum, _handle, c_int],
    "load": [c_int, _handle, _text],
    "load_text": [c_int, _handle, _text, _text, c_size_t],
    "add_include": [c_int, _handle, _text, _text, c_size_t],
    "set_param": [c_int, _handle, _text, _text],
    "set_size": [c_int, _handle, c_int, c_int],
    "set_root": [c_int, _handle, _text],
    "map_new": [_handle],
    "map_free": [None, _handle],
    "map_message": [_text, _handle],
    "map_failure": [_diagnostic, _handle],
    "map_info": [_info, _handle],
    "map_cells": [_cells, _handle],
    "generate": [c_int, _handle, _handle, c_uint64],
    "generate_text": [c_int, _handle, _handle, _text],
    "select_level": [c_int, _handle, c_int],
    "find_win": [c_int, _handle, POINTER(WalkPointer)],
    "find_loss": [c_int, _handle, POINTER(WalkPointer)],
    "judge": [c_int, _handle],
    "measure": [c_int, _handle, _text, POINTER(c_int64)],
    "stroke_at": [_stroke, _handle, c_int],
    "cell_strokes": [c_int, _handle, c_int, c_int, POINTER(c_int), c_int],
    "render": [c_int, _handle, _text, ctypes.c_uint, c_int, POINTER(c_void_p), POINTER(c_size_t)],
    "report_new": [_handle],
    "report_free": [None, _handle],
    "report_message": [_text, _handle],
    "report_findings": [_findings, _handle],
    "add_expectation": [c_int, _handle, _text],
    "add_statistic": [c_int, _handle, _text],
    "set_profile": [c_int, _handle, c_int],
    "set_progress": [c_int, _handle, Proceed, c_void_p],
    "audit_text": [c_int, _handle, _handle, _text, c_int],
}


def _open_library() -> ctypes.CDLL:
    name = "libmapgen.dll" if sys.platform == "win32" else "libmapgen.so"
    library = ctypes.CDLL(str(Path(__file__).with_name(name)))
    for suffix, (result, *arguments) in _SIGNATURES.items():
        function = getattr(library, f"mapgen_{suffix}")
        function.restype = result
        function.argtypes = arguments
    return library


c = _open_library()


class Handle:
    """Owns a mapgen_definition, mapgen_map or mapgen_report, and stands for it in a call."""

    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._as_parameter_ = c_void_p(getattr(c, f"mapgen_{kind}_new")())
        if not self._as_parameter_:
            raise MemoryError
        free = weakref.finalize(self, getattr(c, f"mapgen_{kind}_free"), self._as_parameter_)
        free.atexit = False  # a daemon thread may still be using it

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"a {self._kind} cannot be pickled or deep-copied; make it again")

    def message(self) -> str:
        return from_c(getattr(c, f"mapgen_{self._kind}_message")(self))

    def check(self, status: int) -> bool:
        """Raises the message after MAPGEN_ERROR, and else says whether all went well."""
        if status == ERROR:
            raise Error(self.message())
        return status == OK


def to_c(text: str) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"expected a str, not {text!r}")
    if "\0" in text:
        raise ValueError(f"{text!r} holds a NUL character")
    return text.encode(errors="surrogateescape")


def from_c(text: bytes) -> str:
    return text.decode(errors="replace")


def whole(number: int, what: str, least: int, most: int = 2**31 - 1) -> int:
    """Checks a number's range, since ctypes would silently drop its high bits."""
    number = operator.index(number)
    if not least <= number <= most:
        raise ValueError(f"{what} is from {least} to {most}, not {number}")
    return number


def records(function: Callable[..., Any], *arguments: Any) -> Iterator[Any]:
    """The structs that a function of an index gives, up to its first NULL."""
    pointers = (function(*arguments, index) for index in itertools.count())
    return (pointer.contents for pointer in itertools.takewhile(bool, pointers))


def diagnostic_of(record: Any) -> Diagnostic:
    return Diagnostic(
        is_error=bool(record.is_error),
        file=from_c(record.file),
        line=record.line or None,
        column=record.column or None,
        length=record.length,
        message=from_c(record.message),
        hint=from_c(record.hint),
    )
