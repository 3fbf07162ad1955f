import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest


def postgres_programs():
    def find():
        on_path = [Path(found) for found in [shutil.which("initdb")] if found]
        return next(iter([*Path("/usr/lib/postgresql").glob("*/bin/initdb"), *on_path]), None)

    if find() is None:
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for arguments in (["update"], ["install", "--yes", "postgresql"]):
            subprocess.run(["apt-get", *arguments], env=quiet, check=True)
    return find().parent


@pytest.fixture(scope="session")
def postgres():
    """The port of a new Postgres that listens on loopback only."""
    programs = postgres_programs()
    # Postgres refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "--pgdata", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-locale")
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        options = f"-h 127.0.0.1 -p {port} -k '' -c fsync=off"
        run("pg_ctl", "--options", options, "--log", "log", "--wait", "start")
        yield port
        run("pg_ctl", "--mode", "immediate", "stop")
