"""fail-each-allocation.py LIBRARY COMMAND...: runs the command once for each allocation that it
makes, with that one failing. Every file in the current folder must be among its outputs.

A run either gets by and writes what it always does, or says that memory ran out, exits with 1 and
leaves the folder as it was.
"""
import itertools
import os
import subprocess
import sys
from pathlib import Path


def contents() -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in Path().iterdir()}


def main(library: str, *command: str) -> None:
    old = contents()
    subprocess.run(command, check=True)
    new = contents()
    assert all(new[path] != text for path, text in old.items())
    refusals = 0
    for n in itertools.count(1):
        for path, text in old.items():
            path.write_bytes(text)
        fault = {"LD_PRELOAD": library, "FAIL_ALLOCATION": str(n)}
        run = subprocess.run(command, env=os.environ | fault, capture_output=True, text=True,
                             timeout=120)
        if run.returncode == 0:
            assert contents() == new, (n, run)
        else:
            assert run.returncode == 1 and contents() == old, (n, run)
            assert "error: " in run.stderr and " memory" in run.stderr, (n, run)
            refusals += 1
        if "failed" not in run.stdout:
            break
    assert refusals > 10
    print(f"{n - 1} allocations, {refusals} refusals")


main(*sys.argv[1:])
