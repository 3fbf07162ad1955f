import subprocess
import sys

import fastmanifest as fm
from support import ROOT, SHOP, as_json


def example(name, *arguments):
    command = [sys.executable, "-X", "utf8", ROOT / "examples" / name, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def test_demo():
    assert "edges: 14 rows" in example("demo.py")


def test_analytics():
    printed = example("analytics.py")
    assert "incremental" in printed and "finance" in printed and "[day]" in printed


def test_slim_ci(tmp_path):
    edited = fm.load(SHOP).to_dict()
    edited["nodes"]["model.shop.daily_revenue"]["raw_code"] += " -- edited"
    (tmp_path / "manifest.json").write_bytes(as_json(edited))
    printed = example("slim_ci.py", tmp_path, SHOP)
    assert printed.endswith("To build: exposure:shop.revenue_board shop.marts.daily_revenue\n")


def test_task_graph():
    assert example("task_graph.py", SHOP, "stg_orders", "daily_revenue").splitlines() == [
        "dbt build --select shop.staging.stg_orders",
        "dbt build --select shop.marts.daily_revenue",
    ]
