"""Keeps a user's text from acting as anything but text where it is shown."""

from collections.abc import Iterable, Sequence

from fastmanifest import _core

_ESCAPES = str.maketrans(dict(_core.TERMINAL_ESCAPES))


def plain(text: object) -> str:
    """One line that cannot move a terminal's cursor, colour its output or reorder it."""
    line = str(text)
    if line.isprintable():
        return line
    return line.translate(_ESCAPES).encode(errors="backslashreplace").decode()


def byte_size(count: float) -> str:
    for unit in ("B", "kB", "MB"):
        if count < 999.95:
            return f"{count:.0f} B" if unit == "B" else f"{count:.1f} {unit}"
        count /= 1000
    return f"{count:.1f} GB"


def duration(seconds: float) -> str:
    if seconds < 0.9995:
        return f"{seconds * 1000:.0f} ms"
    return f"{seconds:.1f} s" if seconds < 600 else f"{seconds / 60:.0f} min"


def shortened(text: str, longest: int) -> str:
    """Cut in the middle, because ids differ at both ends."""
    half = (longest - 2) // 2
    return text if len(text) <= longest else f"{text[:half]}..{text[len(text) - half :]}"


def aligned(rows: Iterable[Sequence[object]], alignment: str) -> list[str]:
    """Indented lines of columns. `alignment` has a `<` or a `>` for each column."""
    cells = [[plain(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    formats = [f"{side}{width}" for side, width in zip(alignment, widths, strict=False)]
    return ["  " + "  ".join(map(format, row, formats, strict=False)).rstrip() for row in cells]


def indented(text: str, indent: str = "  ") -> list[str]:
    """The lines of a block of text, each made `plain`."""
    lines = text.replace("\r\n", "\n").strip("\n").split("\n") if text else []
    return [(indent + plain(line.expandtabs(4))).rstrip() for line in lines]
