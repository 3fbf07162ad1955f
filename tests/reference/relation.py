"""Renders a name, one character at a time."""

# The quote, and which of database, schema and identifier are quoted and included by default.
ADAPTERS = {
    "postgres": ('""', "yyy", "yyy"),
    "snowflake": ('""', "nnn", "yyy"),
    "duckdb": ('""', "yyy", "yyy"),
    "spark": ("``", "nnn", "nyy"),
    "fabric": ("[]", "yyy", "yyy"),
    "sqlite": ('""', "nny", "nyy"),
}


def is_one_segment(text, quotes):
    opening, closing = quotes
    if len(text) > 1 and text[0] == opening and text[-1] == closing:
        return closing not in text[1:-1].replace(closing * 2, "")
    return "--" not in text and all(c.isalnum() or c in "_-" for c in text)


def can_stay_bare(text, quotes):
    if is_one_segment(text, quotes):
        return True
    dots = [at for at, character in enumerate(text) if character == "."]
    return any(
        is_one_segment(text[:at], quotes) and can_stay_bare(text[at + 1 :], quotes) for at in dots
    )


def render(adapter, parts, quote, include):
    """`quote` and `include` have True, False or None for each part."""
    quotes, *defaults = ADAPTERS[adapter]
    written = []
    for at, part in enumerate(parts):
        is_quoted, is_included = (
            default[at] == "y" if chosen[at] is None else chosen[at]
            for chosen, default in zip((quote, include), defaults, strict=True)
        )
        if part is not None and is_included:
            escaped = quotes[0] + part.replace(quotes[1], quotes[1] * 2) + quotes[1]
            written.append(escaped if is_quoted or not can_stay_bare(part, quotes) else part)
    return ".".join(written)
