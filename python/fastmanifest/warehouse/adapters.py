"""How each warehouse writes names: one row of data for each dbt adapter."""

from typing import Literal, NamedTuple, get_args, get_origin, get_type_hints

from fastmanifest.errors import NotFoundError

type Folding = Literal["lower", "upper", "none", "insensitive"]
type Escaping = Literal["doubling", "backslash", "either"]


class Policy(NamedTuple):
    """A yes or a no for each part of a name."""

    database: bool = True
    schema: bool = True
    identifier: bool = True


EVERY_PART = Policy()
BARE = Policy(False, False, False)
NO_DATABASE = Policy(database=False)
CLOCK, DATE_AND_CLOCK = "%H%M%S%f", "%Y%m%d%H%M%S%f"


class Adapter(NamedTuple):
    """The defaults are those of dbt's base adapter."""

    name: str
    quotes: str = '""'
    """The opening and the closing quote."""
    quote_policy: Policy = EVERY_PART
    include_policy: Policy = EVERY_PART
    folding: Folding = "insensitive"
    """What the warehouse does with case: fold bare names to `lower` or `upper` and keep quoted
    ones, keep all (`none`), or ignore case altogether (`insensitive`)."""
    column_folding: Folding | None = None
    """If the rule for columns is another."""
    max_length: int | None = None
    """The longest identifier that dbt accepts."""
    suffixed_length: int | None = None
    """The length that temp, intermediate and backup names are cut to."""
    temp_name: str = "{}__dbt_tmp"
    temp_clock: str = ""
    """A `strftime` format for what follows the temp name."""
    temp_is_qualified: bool = True
    temp_schema: str | None = None
    """The schema of a temp relation that is not qualified as its target is."""
    intermediate_is_temp: bool = False
    cte_name: str = "__dbt__cte__{}"
    limit_style: Literal["limit", "top", "rownum"] = "limit"
    limit_has_alias: bool = True
    matching: Literal["strict", "bare_insensitive", "insensitive", "exact", "loose"] = "strict"
    """A name that differs only in case or quotes raises, unless it is just the case of a bare part
    (`bare_insensitive`) or of any part (`insensitive`). It never matches if `exact`, and always
    if `loose`."""
    other_quotes: tuple[str, ...] = ()
    """Further pairs of quotes that the warehouse reads."""
    earlier_quotes: str | None = None
    """Those that earlier releases of the adapter wrote, and that its `matches` still sets aside."""
    escaping: Escaping = "doubling"
    """How the warehouse reads a closing quote inside a name."""
    always_quotes: bool = False
    renders_lowercase: bool = False
    database_is_schema: bool = False
    source_database_is_schema: bool = False
    """Whether a source's database stands in if the source names no schema."""


_BASE = Adapter("base")
_POSTGRES = Adapter(
    "postgres",
    folding="lower",
    max_length=63,
    suffixed_length=63,
    temp_clock=CLOCK,
    temp_is_qualified=False,
)
_MYSQL = Adapter(
    "mysql", "``", NO_DATABASE, NO_DATABASE, "none", "insensitive", database_is_schema=True
)
_ROWS = [
    _BASE,
    _POSTGRES,
    _POSTGRES._replace(
        name="redshift",
        folding="insensitive",
        max_length=127,
        suffixed_length=127,
        limit_has_alias=False,
    ),
    Adapter("snowflake", quote_policy=BARE, folding="upper", limit_has_alias=False),
    Adapter(
        "bigquery",
        "``",
        folding="none",
        column_folding="insensitive",
        suffixed_length=1024,
        temp_clock=CLOCK,
        limit_has_alias=False,
        matching="exact",
        escaping="backslash",
    ),
    Adapter("duckdb", temp_clock=DATE_AND_CLOCK, temp_is_qualified=False, limit_has_alias=False),
    Adapter(
        "spark",
        "``",
        BARE,
        NO_DATABASE,
        temp_is_qualified=False,
        limit_has_alias=False,
        database_is_schema=True,
    ),
    Adapter(
        "databricks",
        "``",
        max_length=255,
        temp_is_qualified=False,
        intermediate_is_temp=True,
        limit_has_alias=False,
        matching="loose",
        renders_lowercase=True,
    ),
    Adapter("trino", limit_has_alias=False, matching="insensitive"),
    Adapter("athena", limit_has_alias=False),
    Adapter(
        "clickhouse",
        "``",
        include_policy=NO_DATABASE,
        folding="none",
        limit_has_alias=False,
        matching="exact",
        other_quotes=('""',),
        escaping="either",
        always_quotes=True,
        source_database_is_schema=True,
    ),
    Adapter(
        "sqlserver", max_length=127, limit_style="top", limit_has_alias=False, other_quotes=("[]",)
    ),
    Adapter(
        "fabric", "[]", folding="none", limit_style="top", other_quotes=('""',), earlier_quotes='""'
    ),
    _MYSQL,
    _MYSQL._replace(name="mariadb"),
    Adapter(
        "oracle",
        quote_policy=BARE,
        include_policy=NO_DATABASE,
        folding="upper",
        temp_name="o$pt_{}",
        temp_clock=CLOCK,
        temp_is_qualified=False,
        cte_name="dbt__cte__{}__",
        limit_style="rownum",
        limit_has_alias=False,
        matching="bare_insensitive",
    ),
    Adapter("vertica", temp_is_qualified=False, temp_schema="v_temp_schema"),
    Adapter(
        "sqlite",
        quote_policy=Policy(False, False, True),
        include_policy=NO_DATABASE,
        temp_is_qualified=False,
        temp_schema="temp",
        other_quotes=("[]", "``"),
    ),
]
ADAPTERS = {row.name: row for row in _ROWS}


def register_adapter(adapter: Adapter) -> None:
    """Add a row, or replace the one of the same name."""
    for quotes in (adapter.quotes, *adapter.other_quotes, adapter.earlier_quotes or adapter.quotes):
        if len(quotes) != 2:
            raise ValueError(f"quotes must be an opening and a closing character: {quotes!r}")
    for field, hint in get_type_hints(Adapter).items():
        parts = (getattr(part, "__value__", part) for part in (hint, *get_args(hint)))
        literals = (part for part in parts if get_origin(part) is Literal)
        choices = [choice for literal in literals for choice in get_args(literal)]
        if choices and (value := getattr(adapter, field)) not in (*choices, None):
            raise ValueError(f"{field} must be one of {choices}, not {value!r}")
    ADAPTERS[adapter.name] = adapter


def get_adapter(adapter: Adapter | str) -> Adapter:
    if isinstance(adapter, Adapter):
        return adapter
    if (row := ADAPTERS.get(adapter) or ADAPTERS.get(adapter.lower())) is None:
        problem = f"no adapter is named {adapter!r}; add it with register_adapter"
        raise NotFoundError(adapter, problem, ADAPTERS.keys)
    return row
