"""Finds a program that a test needs, or installs Debian's."""

import fcntl
import os
import shutil
import subprocess
from pathlib import Path


def program(name, *packages):
    path = f"{os.environ['PATH']}:/usr/sbin"
    with Path(__file__).open() as this:
        fcntl.flock(this, fcntl.LOCK_EX)  # apt refuses a second worker
        if not shutil.which(name, path=path) and os.geteuid() == 0 and shutil.which("apt-get"):
            subprocess.run(["apt-get", "update", "-qq"], check=True)
            install = ["apt-get", "install", "-yqq", "--no-install-recommends"]
            subprocess.run([*install, *packages], check=True)
    found = shutil.which(name, path=path)
    assert found, f"These tests need {name}. On Debian, install {' and '.join(packages)}."
    return found
