"""Caps on memory, rewritten files, threads, forks, leaks and Ctrl-C."""

import gc
import gzip
import hashlib
import multiprocessing
import os
import subprocess
import sys
import textwrap
import time
from compression import zstd
from concurrent.futures import ThreadPoolExecutor

import pytest

import fastmanifest as fm
from support import HARBOR, as_json, as_msgpack, document, edit, node, unzipped

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses rlimits or /proc")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
MB = 1 << 20


def run(script, *arguments):
    command = [sys.executable, "-c", textwrap.dedent(script), *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def capped(call, *arguments):
    """What a call raises, or else gives, in a process that may use 600 MB and 20 s of CPU."""
    script = f"""
        import resource, sys
        import fastmanifest as fm
        resource.setrlimit(resource.RLIMIT_DATA, (600 << 20, 600 << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
        path = sys.argv[1]
        try:
            print({call})
        except (fm.FastManifestError, MemoryError) as error:
            print(type(error).__name__, str(error)[:300])
    """
    return run(script, *arguments)


@linux_only
@pytest.mark.parametrize("compress", [gzip.compress, zstd.compress])
def test_a_bomb_is_refused_at_the_limit_or_when_memory_ends(compress, tmp_path):
    bomb = tmp_path / "manifest.json"
    bomb.write_bytes(compress(b'{"nodes": {') + compress(b" " * (16 * MB)) * 512)
    assert capped("fm.load(path, threads=2, max_bytes=100 << 20)", bomb).startswith("LimitError")
    refusal = capped("fm.load(path, threads=2)", bomb)
    assert refusal.startswith(("LimitError", "MemoryError")) and "manifest.json" in refusal


@linux_only
def test_tables_that_do_not_fit_beside_their_input_are_refused(tmp_path):
    (path := tmp_path / "manifest.json").write_bytes(
        as_json(document(*(node(f"model.p.m{i}", raw_code="x" * MB) for i in range(330))))
    )
    assert capped("len(fm.load(path, threads=2, tables=False).models)", path) == "330"
    refusal = capped("fm.load(path, threads=2, tables=True)", path)
    assert refusal.startswith("LimitError") and "tables do not fit" in refusal


ONE_NODE, PACKED_NODE = b'{"nodes":{"a":%s}}', b"\x81\xa5nodes\x81\xa1a%s"
PACKED_LIST = b"\xdd" + (60 * MB).to_bytes(4) + b"%s"


@linux_only
@pytest.mark.parametrize(
    ("frame", "filling", "megabytes"),
    [
        (ONE_NODE % b'{"meta":{"k":[%s0]}}', b"0,", 80),
        (ONE_NODE % b'{"meta":{"k":[%s0]}}', b"NaN,", 20),
        (ONE_NODE % b'{"meta":{"k":"%s"}}', b"x", 200),
        (ONE_NODE % b'{"raw_code":"%s"}', b"x", 330),
        (ONE_NODE % b'{"columns":{%s"":0}}', b'"":0,', 100),
        (ONE_NODE % b"[%s0]", b"0,", 80),
        (b'{"nodes":{"a":[%s', b"NaN,", 120),
        (b'{"nodes":{},"macros":{%s"":0}}', b'"":0,', 150),
        (b'{"nodes":{},"metadata":{"k":[%s0]}}', b"0,", 80),
        (b'{"nodes":{},%s"":0}', b'"":0,', 150),
        (PACKED_NODE % PACKED_LIST, b"\0", 60),
        (PACKED_NODE % (b"\x81\xa4meta" + PACKED_LIST), b"\0", 60),
    ],
)
def test_a_bomb_that_fits_until_it_is_decoded_is_refused(frame, filling, megabytes, tmp_path):
    data = frame % (filling * (megabytes * MB // len(filling)))
    (bomb := tmp_path / "manifest.json").write_bytes(zstd.compress(data))
    refusal = capped("fm.load(path, threads=2, tables=True)", bomb)
    assert refusal.startswith(f"LimitError {bomb}: ")


@linux_only
@pytest.mark.parametrize("encode", [as_json, as_msgpack])
def test_a_long_text_is_not_taken_for_many_values(encode, tmp_path):
    model = node("model.p.a", raw_code='1,"2",3,' * (4 * MB))
    (path := tmp_path / "manifest").write_bytes(encode(document(model)))
    assert capped("len(fm.load(path, threads=2).ref('a').raw_code)", path) == str(32 * MB)


@linux_only
def test_a_long_id_on_many_rows_is_refused_when_memory_ends(tmp_path):
    model = node("model.p." + "x" * MB, columns={str(i): {} for i in range(1500)})
    (path := tmp_path / "manifest.json").write_bytes(as_json(document(model)))
    assert "do not fit in memory" in capped("fm.load(path, threads=2, tables=True)", path)


@linux_only
def test_a_pipe_is_read_and_the_wait_for_it_can_be_interrupted(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    script = """
        import signal, sys, threading
        import fastmanifest as fm
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        try:
            fm.load(sys.argv[1])
        except KeyboardInterrupt:
            threading.Thread(target=lambda: open(sys.argv[1], "w").write('{"nodes": {}}')).start()
            print(fm.load(sys.argv[1]).to_dict())
    """
    assert run(script, pipe) == "{'nodes': {}}"


@linux_only
@pytest.mark.parametrize("marker", [b"\xdb", b"\xc6", b"\xc9", b"\xdd", b"\xdf"])
@pytest.mark.parametrize("start", [b"\x81\xa5nodes", b"\x81\xa5nodes\x81\xa1a\x81\xa4name"])
def test_an_absurd_msgpack_length_allocates_nothing(start, marker, tmp_path):
    (path := tmp_path / "partial_parse.msgpack").write_bytes(start + marker + b"\xff" * 9)
    assert capped("fm.load(path, threads=2)", path).startswith("ParseError")


@linux_only
@pytest.mark.parametrize(
    ("term", "answer"),
    [
        ("'*a' * 500 + '*b'", "0"),
        ("'tag:' + '*a' * 500 + '*b'", "0"),
        ("'path:' + '**/' * 500 + '*b'", "0"),
        ("'path:' + '*a' * 500 + '*b'", "0"),
        ("'file:' + '[a' * 1000", "0"),
        ("'9' * 100 + '+a*+' + '9' * 100", "1"),
        ("'a* ' * 99_000", "1"),
        ("'a,' * 2_000_000 + 'a'", "LimitError"),
    ],
)
def test_a_hard_selection_is_answered_or_refused(term, answer, tmp_path):
    name = "a" * 2000
    model = node(f"model.p.{name}", tags=[name], original_file_path="a/" * 200 + f"{name}.sql")
    (path := tmp_path / "manifest.json").write_bytes(as_json(document(model)))
    assert capped(f"len(fm.load(path, threads=2).select({term}))", path).split()[0] == answer


def many_selectors(_):
    selectors = {f"s{i}": {"definition": {"method": "fqn", "value": "a"}} for i in range(50_000)}
    return document(node("model.p.a"), selectors=selectors), "len(m.select('selector:s*'))", 1


def a_test_with_many_parents(_):
    ids = [f"model.p.m{i}" for i in range(100_000)]
    tested = document(*map(node, ids), node("test.p.t", ids))
    return tested, "m.profile().coverage_by_package['tested_models'][0]", len(ids)


def a_model_with_many_tests_and_children(_):
    below = (f"{kind}.p.n{i}" for kind in ("model", "test") for i in range(30_000))
    hub = document(node("model.p.hub"), *(node(key, ["model.p.hub"]) for key in below))
    return hub, "len(m.select().queue(build=True))", 60_001


def views_on_a_chain_of_ephemeral_models(_):
    def model(name, parent, materialized):
        config = {"materialized": materialized}
        return node(f"model.p.{name}", [f"model.p.{parent}"], config=config, schema="s")

    chain = [model(f"e{i + 1}", f"e{i}", "ephemeral") for i in range(8000)]
    views = [model(f"v{i}", f"e{i}", "view") for i in range(8000)]
    content = document(model("e0", "absent", "table"), *chain, *views)
    table = "fm.Relation.create(None, 's', 'e0')"
    return content, f"len(fm.RelationsCache.from_manifest(m).drop({table}))", 8001


def many_macros_in_one_file(folder):
    codes = [f"{{% macro m{i}() %}}{'select 1 ' * 20}{{% endmacro %}}" for i in range(100_000)]
    edit(folder, "dbt_project.yml", None, "name: p")
    edit(folder, "macros/all.sql", None, "\n".join(codes))
    macros = {
        f"macro.p.m{i}": node(f"macro.p.m{i}", macro_sql=code, original_file_path="macros/all.sql")
        for i, code in enumerate(codes)
    }
    return document(macros=macros), f"m.verify({str(folder)!r}).changed", []


@linux_only
@pytest.mark.parametrize(
    "make",
    [
        many_selectors,
        a_test_with_many_parents,
        a_model_with_many_tests_and_children,
        views_on_a_chain_of_ephemeral_models,
        many_macros_in_one_file,
    ],
)
def test_a_lopsided_project_is_answered_under_the_cap(make, tmp_path):
    content, call, answer = make(tmp_path)
    (path := tmp_path / "manifest.json").write_bytes(as_json(content))
    assert capped(f"(lambda m: {call})(fm.load(path, threads=2))", path) == str(answer)


@linux_only
@pytest.mark.parametrize("section", ["nodes", "disabled"])
def test_one_enormous_record_loads_under_the_cap(section, tmp_path):
    """Decoded whole, its 20 million values would take more than the cap."""
    columns = as_json({f"c{i}": {"unknown": None} for i in range(20_000)})
    columns = columns.replace(b"null", as_json([0] * 1000))
    record = b'{"columns": %s}' % columns
    content = b'{"nodes": {}, "macros": {}, "%s": {"model.p.a": %s}}' % (section.encode(), record)
    (path := tmp_path / "manifest.json").write_bytes(content)
    rows = capped("len(fm.load(path, threads=2)._native.table('columns'))", path)
    assert rows == ("20000" if section == "nodes" else "0")


def version(letter, encode):
    """Versions have the same length and layout, so that a mix of two would be well-formed."""
    return encode(document(*(node(f"model.p.m{i}", raw_code=letter * 2000) for i in range(3000))))


def rewrite(path, versions, stop):
    started = time.monotonic()
    while not stop.is_set():
        for data in versions:
            path.write_bytes(data)  # It truncates and writes in place, as dbt does.
            # The pause grows, so that a reader on a busy machine gets through in the end.
            stop.wait(0.02 + (time.monotonic() - started) / 100)


@linux_only
@pytest.mark.parametrize("encode", [as_json, as_msgpack])
def test_a_file_being_rewritten_gives_one_version_or_an_error(encode, tmp_path):
    context, path = multiprocessing.get_context("fork"), tmp_path / "artifact"
    versions, stop = [version(letter, encode) for letter in "ab"], context.Event()
    path.write_bytes(versions[0])
    writer = context.Process(target=rewrite, args=(path, versions, stop), daemon=True)
    writer.start()
    seen = []
    try:
        while len(seen) < 100 or len(set(seen)) < 2:
            assert writer.is_alive()
            try:
                code = fm.load(path).tables.nodes["raw_code"]
            except fm.ParseError as error:
                assert error.file == str(path)
            else:
                assert len(code) == 3000
                assert code.unique().to_pylist() in (["a" * 2000], ["b" * 2000])
                seen.append(code[0].as_py())
    finally:
        stop.set()
        writer.join()


def answers(manifest):
    selection = manifest.select("+tag:* *s+ state:modified", state=manifest)
    relations = [str(model.relation) for model in manifest.models.values()]
    return selection.topological_order(), relations, manifest.tables.tests.to_pylist()


def test_threads_load_and_query_at_once(harbor):
    shared = fm.load(HARBOR / "base")
    with ThreadPoolExecutor(16) as pool:
        found = pool.map(lambda i: answers(shared if i % 2 else fm.load(shared.path)), range(64))
        assert list(found) == [answers(harbor)] * 64


@linux_only
def test_forked_children_load_and_query_at_once(harbor):
    expected, inherited = answers(harbor), fm.load(HARBOR / "base", threads=4)

    def child():
        assert answers(inherited) == answers(fm.load(inherited.path, threads=4)) == expected

    context = multiprocessing.get_context("fork")
    children = [context.Process(target=child, daemon=True) for _ in range(6)]
    for process in children:
        process.start()
    for process in children:
        process.join(120)
    assert [process.exitcode for process in children] == [0] * 6


@linux_only
def test_a_thousand_loads_leak_nothing(tmp_path):
    (path := tmp_path / "manifest.json").write_bytes(unzipped(HARBOR / "base/manifest.json.gz"))
    script = """
        import os, sys
        import fastmanifest as fm

        def use(times):
            for _ in range(times):
                m = fm.load(sys.argv[1], threads=2)
                m.tables.nodes, m.tables.edges, m.select("*+").nodes, m.metadata
                try:
                    fm.load(b'{"nodes": {"a": [')
                except fm.ParseError:
                    pass
            resident = int(open("/proc/self/statm").read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
            return resident, len(os.listdir("/proc/self/fd"))

        before, after = use(100), use(1000)
        print(after[0] - before[0], after[1] - before[1])
    """
    grown, descriptors = map(int, run(script, path).split())
    assert grown < 8 * MB and descriptors == 0


def test_tables_outlive_their_manifest(harbor):
    manifest = fm.load(HARBOR / "base", tables=True)
    nodes, columns = manifest.tables.nodes, manifest.tables.columns
    del manifest
    gc.collect()
    others = [fm.load(version("x", as_json), tables=True) for _ in range(3)]
    nodes.validate(full=True)
    assert others and nodes.equals(harbor.tables.nodes) and columns.equals(harbor.tables.columns)


@linux_only
def test_ctrl_c_stops_a_call_that_would_take_hours():
    script = """
        import os, signal, threading
        import fastmanifest as fm

        ids = [f"model.p.m{i}" for i in range(100_000)]
        nodes = {
            id: {"resource_type": "model", "fqn": id.split(".")[1:], "depends_on": {"nodes": [up]}}
            for up, id in zip(ids, ids[1:])
        }
        manifest = fm.load({"nodes": nodes}, threads=2)
        terms = [f"@*{i}*" for i in range(99_000)]
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            threading.Timer(1, os.kill, (os.getpid(), signal.SIGINT)).start()
            manifest.select(terms)
        except KeyboardInterrupt:
            print("stopped", len(manifest.select("m7+2")))
    """
    assert run(script) == "stopped 3"


def pipes(folder):
    paths = [folder / "first.sql", folder / "second.sql"]
    for path in paths:
        os.mkfifo(path)
    return paths


@linux_only
def test_ctrl_c_stops_checksums_after_the_file_in_hand(tmp_path):
    """Nothing writes to the second pipe, so reading it would never end."""
    script = """
        import os, signal, sys, threading, time
        import fastmanifest as fm

        def write_slowly():
            with open(sys.argv[1], "w"):
                time.sleep(0.2)
                os.kill(os.getpid(), signal.SIGINT)

        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Thread(target=write_slowly).start()
        try:
            fm.checksum_files(sys.argv[1:] * 5000, threads=1)
        except KeyboardInterrupt:
            print("stopped")
    """
    assert run(script, *pipes(tmp_path)) == "stopped"


@linux_only
def test_even_two_files_are_hashed_side_by_side(tmp_path):
    """The first pipe is written only once the second has been opened."""
    script = """
        import pathlib, sys, threading
        import fastmanifest as fm

        def write_last_first():
            for path in sys.argv[:0:-1]:
                pathlib.Path(path).write_text("select 1")

        threading.Thread(target=write_last_first).start()
        print(*fm.checksum_files(sys.argv[1:], threads=2))
    """
    expected = hashlib.sha256(b"select 1").hexdigest()
    assert run(script, *pipes(tmp_path)).split() == [expected] * 2
