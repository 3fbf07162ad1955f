"""Writes one part of a name so that it stays a name, and reads a name back into parts."""

import functools
import re

from fastmanifest.errors import RelationError
from fastmanifest.warehouse.adapters import Adapter, Escaping

# Non-ASCII characters are letters to a warehouse, apart from spaces and controls.
_BARE = r"[\w$@*#-]|[^\x00-\x9f\s]"
# `--` opens a comment, and `$tag$` a string if it is not inside a word.
_OPENS_SOMETHING = re.compile(r"--|(?:^|[^\w$])\d*\$\w*\$")


def quoted(part: str, adapter: Adapter) -> str:
    if adapter.escaping == "backslash":
        return _quoted_with_backslashes(part, adapter)
    opening, closing = adapter.quotes[0], adapter.quotes[1]
    if adapter.escaping == "either":
        # dbt leaves these alone, which changes the name, or undoes the quote that follows.
        part = part.replace("\\", "\\\\")
    return f"{opening}{part.replace(closing, closing * 2)}{closing}"


def _quoted_with_backslashes(part: str, adapter: Adapter) -> str:
    opening, closing = adapter.quotes[0], adapter.quotes[1]
    return opening + part.replace("\\", "\\\\").replace(closing, f"\\{closing}") + closing


@functools.cache
def _patterns(
    quotes: str, other_quotes: tuple[str, ...], escaping: Escaping
) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """A bare segment or a quoted one, whose inside is a group; and an escape in group 1."""
    opening, closing = map(re.escape, quotes)
    doubled, backslashed = closing * 2, rf"\\[\\{closing}]"
    escapes = {
        "doubling": doubled,
        "backslash": backslashed,
        "either": rf"{doubled}|{backslashed}|\\'",
    }
    own = rf"{opening}((?:{escapes[escaping]}|[^{closing}])*+){closing}"
    # Each has its own rule for escapes, or none, so only a name without any is taken.
    others = [rf"{a}([^{b}\\]*){b}" for a, b in (map(re.escape, pair) for pair in other_quotes)]
    # Where names are in backticks, `#` opens a comment.
    bare = _BARE.replace("#", "") if quotes == "``" else _BARE
    return re.compile("|".join([own, *others, f"(?:{bare})*+"])), re.compile(escapes[escaping])


def split(name: str, adapter: Adapter) -> list[tuple[str, bool]] | None:
    """Each dotted segment and whether it was quoted, or None if `name` is more than a name."""
    segments, position = [], 0
    segment, escape = _patterns(adapter.quotes, adapter.other_quotes, adapter.escaping)
    while match := segment.match(name, position):
        if match[1] is not None:
            segments.append((escape.sub(lambda pair: pair[0][1], match[1]), True))
        elif match.lastindex:
            segments.append((match[match.lastindex], True))
        elif _OPENS_SOMETHING.search(match[0]):
            return None
        else:
            segments.append((match[0], False))
        if match.end() == len(name):
            return segments
        if name[match.end()] != ".":
            return None
        position = match.end() + 1
    return None


def bare(part: str, adapter: Adapter) -> str:
    """`part` as it is, which is what dbt writes, unless it could break out of the name."""
    if adapter.always_quotes:
        has_own = [is_quoted for _, is_quoted in split(part, adapter) or ()] == [True]
        return part if has_own else _quoted_with_backslashes(part, adapter).replace("'", "\\'")
    return part if part.isidentifier() or split(part, adapter) else quoted(part, adapter)


def parse(name: str, adapter: Adapter) -> list[tuple[str, bool]]:
    segments = split(name.strip(), adapter) or []
    if adapter.name == "bigquery":
        # One pair of backticks may hold the whole path. A project may start with `example.com:`.
        segments = [(part, was_quoted) for text, was_quoted in segments for part in _path(text)]
    if not 1 <= len(segments) <= 3 or ("", False) in segments:
        raise RelationError(f"{name!r} is not a {adapter.name} name of one to three parts")
    return segments


def _path(text: str) -> list[str]:
    domain, colon, rest = text.rpartition(":")
    first, *others = rest.split(".")
    return [domain + colon + first, *others]


def stored(part: str, is_quoted: bool, adapter: Adapter) -> str:
    """A key that is equal for two parts exactly when the warehouse takes them for the same."""
    if not is_quoted and not part.isidentifier():
        # The part may carry quotes of its own, or be given some for safety.
        segments = split(part, adapter) or [(part, True)]
        part, is_quoted = segments[0] if len(segments) == 1 else (part, False)
    if adapter.folding == "insensitive":
        return part.lower()
    if is_quoted or adapter.folding == "none":
        return part
    return part.upper() if adapter.folding == "upper" else part.lower()
