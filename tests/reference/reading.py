"""Reads an artifact with the standard library and msgpack."""

import datetime
import gzip
import json

import msgpack


def _extension(code, data):
    if code == 1:
        return datetime.date.fromisoformat(data.decode())
    if code == 2:
        return datetime.datetime.fromisoformat(data.decode())
    return code, data


def read(data):
    if data.startswith(b"\x1f\x8b"):
        data = gzip.decompress(data)
    if data.lstrip().startswith(b"{"):
        return json.loads(data)
    return msgpack.unpackb(data, strict_map_key=False, ext_hook=_extension)
