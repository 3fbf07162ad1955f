"""Convert a folder of manifests on Spark: python examples/spark_convert.py FOLDER OUT

Each executor needs fastmanifest installed.
"""

import sys

import pyarrow as pa
from pyspark.sql import SparkSession
from pyspark.sql.pandas.types import from_arrow_schema

import fastmanifest as fm


def nodes_of(content):
    # Spark already runs one task for each core.
    manifest = fm.load(content, threads=1)
    nodes = manifest.tables.nodes
    keys = {"project": manifest.root_package, "invocation": manifest.metadata.invocation_id}
    for name, value in keys.items():
        nodes = nodes.append_column(name, pa.repeat(pa.scalar(value, pa.string()), len(nodes)))
    return nodes


def convert(batches):
    for batch in batches:
        for content in batch["content"]:
            yield from nodes_of(content.as_py()).to_batches()


if __name__ == "__main__":
    spark = SparkSession.builder.appName("manifests").getOrCreate()
    files = spark.read.format("binaryFile").load(
        sys.argv[1], pathGlobFilter="manifest.json*", recursiveFileLookup=True
    )
    schema = from_arrow_schema(nodes_of({"nodes": {}}).schema)
    nodes = files.select("content").mapInArrow(convert, schema)
    nodes.write.partitionBy("project", "invocation").parquet(sys.argv[2])
    spark.stop()
