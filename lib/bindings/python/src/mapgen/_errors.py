"""The package's exceptions, and the diagnostics that they carry."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Diagnostic:
    """An error or a warning. Lines and columns count from 1, and columns count characters."""

    is_error: bool
    file: str
    line: int | None
    column: int | None
    length: int
    message: str
    hint: str


class Error(Exception):
    """Whatever the library refuses. Its text is what the program would print."""

    def __init__(self, message: str, diagnostics: tuple[Diagnostic, ...] = ()) -> None:
        super().__init__(message)
        self.diagnostics = diagnostics

    @property
    def line(self) -> int | None:
        """The line of the first error, if it stands in a definition."""
        return next((each.line for each in self.diagnostics if each.is_error), None)


class DefinitionError(Error):
    """A definition cannot be read, is wrong, or does not take a param, size or root."""


class GenerationError(Error):
    """A seed gave no map. The diagnostic is the line that could not be carried out."""
