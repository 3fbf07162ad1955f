"""Writes that a reader sees whole or not at all."""

import contextlib
import os
import re
import uuid
from collections.abc import Iterator
from typing import BinaryIO

SCRATCH_NAME = re.compile(r"\.[0-9a-f]{32}\.tmp")


def scratch_name() -> str:
    """Readers of a dataset skip it for its first character, and globs for its ending."""
    return f".{uuid.uuid4().hex}.tmp"


@contextlib.contextmanager
def replacing(path: str) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` if the block ends without an error."""
    scratch = os.path.join(os.path.dirname(path), scratch_name())
    try:
        with open(scratch, "xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(scratch, path)
    finally:
        with contextlib.suppress(FileNotFoundError):
            os.remove(scratch)
