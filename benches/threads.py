"""Topological levels on one thread and on all, to find the width at which sharing pays."""

import random

import fastmanifest as fm
from harness import duration, median_seconds, print_header, print_row

LEVELS, PARENTS = 4, 4


def layered(width):
    choose = random.Random(width).sample
    ids = [[f"model.p.m{level}_{i}" for i in range(width)] for level in range(LEVELS)]
    return {
        name: {"resource_type": "model", "depends_on": {"nodes": choose(above, count)}}
        for above, level in zip([[], *ids], ids, strict=False)
        for count in [min(PARENTS, len(above))]
        for name in level
    }


def main():
    print_header("Nodes in a level", "One thread", "All threads", "Speed-up")
    for width in (33_000, 66_000, 130_000):
        nodes = layered(width)
        manifests = [fm.load({"nodes": nodes}, threads=threads) for threads in (1, None)]
        one, many = (median_seconds(manifest.levels, 11) for manifest in manifests)
        print_row(f"{width:,}", duration(one), duration(many), f"{one / many:.2f}x")
