"""The exceptions that fastmanifest raises."""


class FastManifestError(Exception):
    """The base of every fastmanifest error."""


class InputError(FastManifestError):
    """An input was refused. `file`, `offset` and `record` say where, if that is known."""

    def __init__(
        self,
        message: str,
        file: str | None = None,
        offset: int | None = None,
        record: str | None = None,
    ) -> None:
        super().__init__(message)
        self.file = file
        self.offset = offset
        self.record = record


class ParseError(InputError):
    """The input is not a whole, well-formed dbt artifact of the expected kind."""


class LimitError(InputError):
    """The input is past one of the limits in docs/limits.md."""
