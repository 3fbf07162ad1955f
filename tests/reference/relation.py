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

# What else the warehouse reads as quotes.
OTHERS = {"fabric": ['""'], "sqlite": ["[]", "``"]}


def is_one_segment(text, adapter):
    for opening, closing in OTHERS.get(adapter, []):
        if len(text) > 1 and text[0] == opening and text[-1] == closing:
            return closing not in text[1:-1]
    opening, closing = ADAPTERS[adapter][0]
    if len(text) > 1 and text[0] == opening and text[-1] == closing:
        return closing not in text[1:-1].replace(closing * 2, "")
    return "--" not in text and all(c.isalnum() or c in "_-" for c in text)


def can_stay_bare(text, adapter):
    if is_one_segment(text, adapter):
        return True
    dots = [at for at, character in enumerate(text) if character == "."]
    return any(
        is_one_segment(text[:at], adapter) and can_stay_bare(text[at + 1 :], adapter) for at in dots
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
            written.append(escaped if is_quoted or not can_stay_bare(part, adapter) else part)
    return ".".join(written)
