"""Each .mlir file here is a test, whose RUN lines are shell commands."""
import os
import re
import subprocess
from typing import Any

import lit.formats  # type: ignore

config: Any = globals()["config"]
project = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))

config.name = "my"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".mlir"]
config.test_source_root = os.path.join(project, "test")
config.test_exec_root = os.path.join(project, "test-output")
config.environment["PATH"] = project + os.pathsep + os.environ["PATH"]

version = re.search(r"clang version (\d+)", subprocess.getoutput("clang --version"))
if version and int(version[1]) >= 15:
    config.available_features.add("clang")
