"""The small values that resources are made of."""

from typing import Any, NamedTuple

from fastmanifest.resources._fields import (
    Field,
    View,
    as_dict,
    as_list,
    as_strings,
    as_text,
    flag,
    mapping,
    optional,
    strings,
    text,
)

type Version = str | int | float


def as_version(value: Any) -> Version | None:
    return value if isinstance(value, str | int | float) else None


def version(*keys: str) -> Field[Version | None]:
    return Field(as_version, *keys)


class Ref(NamedTuple):
    """The arguments of a `ref()`. What it resolved to is in `depends_on.nodes`."""

    name: str
    package: str | None = None
    version: Version | None = None


def as_refs(value: Any) -> list[Ref]:
    """Before schema v9 a ref is `[name]` or `[package, name]`."""
    refs = []
    for ref in as_list(value):
        if isinstance(ref, dict):
            name, package = as_text(ref.get("name")), as_text(ref.get("package"))
            refs.append(Ref(name or "", package, as_version(ref.get("version"))))
        elif names := as_strings(ref):
            refs.append(Ref(names[-1], names[0] if len(names) > 1 else None))
    return refs


class SourceRef(NamedTuple):
    """The arguments of a `source()`."""

    source_name: str
    table_name: str


def as_source_refs(value: Any) -> list[SourceRef]:
    return [SourceRef(*names) for names in map(as_strings, as_list(value)) if len(names) == 2]


def as_called_names(value: Any) -> list[str]:
    """A `metric()` or `function()` call is `[name]` or `[package, name]`."""
    return [names[-1] for names in map(as_strings, as_list(value)) if names]


class Checksum(NamedTuple):
    name: str
    """`sha256`; `path` for a seed that is too large to hash; `none` for a generic test."""
    checksum: str


def as_checksum(value: Any) -> Checksum | None:
    if isinstance(value, str):
        return Checksum("sha256", value)
    name, digest = (as_text(as_dict(value).get(key)) for key in Checksum._fields)
    return None if name is None else Checksum(name.lower(), digest or "")


class Hook(NamedTuple):
    sql: str
    transaction: bool = True


def as_hooks(value: Any) -> list[Hook]:
    hooks = value if isinstance(value, list) else [value]
    specs = [{"sql": hook} if isinstance(hook, str) else as_dict(hook) for hook in hooks]
    return [Hook(s["sql"], s.get("transaction") is not False) for s in specs if s.get("sql")]


class DependsOn(View):
    nodes = strings()
    macros = strings()


class Docs(View):
    show = flag(default=True)
    node_color = optional(str)


class Contract(View):
    enforced = flag(default=False)
    alias_types = flag(default=True)
    checksum = optional(str)


class Owner(View):
    name = optional(str)
    email: Field[str | list[str] | None] = Field(
        lambda value: as_strings(value) if isinstance(value, list) else as_text(value)
    )


class Constraint(View):
    type = text()
    name = optional(str)
    expression = optional(str)
    columns = strings()
    to = optional(str)
    to_columns = strings()


def constraints_of(view: View) -> list[Constraint]:
    return list(map(Constraint, view._record.child("constraints").children()))


class TestMetadata(View):
    """Which generic test a data test calls, and with what."""

    __test__ = False

    name = text()
    namespace = optional(str)
    kwargs = mapping()
