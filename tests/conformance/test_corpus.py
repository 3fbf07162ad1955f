"""Every artifact of the shared corpus loads, and agrees with the reference."""

import json
import tarfile

import pytest

import fastmanifest as fm
from support import SHARED, as_json, assert_matches_reference, assert_typed_fields_read, unzipped

CORPUS = SHARED / "corpus"
NAMES = ("manifest.json", "partial_parse.msgpack")
CUT_OFF = CORPUS / "odd/date_keys/manifest.json.gz"
OTHERS = ("catalog.json", "run_results.json", "sources.json")


def find(names):
    paths = sorted(path for name in names for path in CORPUS.rglob(f"{name}*") if path != CUT_OFF)
    assert paths, f"no corpus at {CORPUS}; set SHARED"
    return pytest.mark.parametrize("path", paths, ids=lambda path: str(path.relative_to(CORPUS)))


@find(NAMES)
def test_artifact(path):
    assert_matches_reference(unzipped(path))


@pytest.mark.parametrize("folder", sorted(CORPUS.glob("public/*/")), ids=lambda path: path.name)
def test_typed_queries_and_selection_on_every_version(folder):
    manifest = fm.load(folder)
    assert_typed_fields_read(manifest)
    assert sorted(manifest.topological_order()) == sorted(manifest.nodes)
    enabled = sorted(key for key, model in manifest.models.items() if model.config.enabled)
    assert manifest.select("resource_type:model", resource_types="model").unique_ids == enabled
    for model in map(manifest.models.get, enabled):
        assert model in manifest.in_file(f"{model.package_name}://{model.original_file_path}")


@find(OTHERS)
def test_other_artifacts_are_named(path):
    with pytest.raises(fm.ParseError, match=f"this is dbt's {path.name.removesuffix('.gz')}"):
        fm.load(path)


@pytest.mark.parametrize("version", ["1.5", "1.8", "1.11", "1.12"])
def test_one_project_under_many_versions(version):
    with tarfile.open(CORPUS / f"versions/dbt-{version}.tar.gz") as archive:
        files = [archive.extractfile(m).read() for m in archive if m.name.endswith(NAMES)]
    assert len(files) >= 2
    for data in files:
        assert assert_matches_reference(data).metadata.dbt_version.startswith(version)


def test_the_manifest_that_dbt_left_half_written():
    with pytest.raises(fm.ParseError, match="truncated") as caught:
        fm.load(CUT_OFF)
    assert caught.value.offset == len(unzipped(CUT_OFF))


def test_fusion_v20():
    """No sample is public, so this applies its known differences to a dbt 2.0 manifest."""
    document = json.loads(unzipped(CORPUS / "public/bouncer-20-beta2/manifest.json.gz"))
    edges = fm.load(document).tables.edges
    document["metadata"]["dbt_schema_version"] = "https://schemas.getdbt.com/dbt/manifest/v20.json"
    document |= {"parent_map": {}, "child_map": {}}
    for position, node in enumerate(document["nodes"].values()):
        node.pop("tags", None)
        node["checksum"]["name"] = "SHA256"
        node["path"] = node["original_file_path"]
        node["raw_code"] = "--placeholder--"
        config = node.setdefault("config", {})
        config |= {"pre_hook": config.pop("pre-hook", None), "meta": None}
        if position % 3 == 0:
            del node["raw_code"], node["config"]
    manifest = assert_matches_reference(as_json(document))
    assert manifest.metadata.schema_version == 20
    assert manifest.tables.edges.equals(edges)
