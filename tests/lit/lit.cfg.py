"""Runs the .td, .mlir, .c and .test files below this folder against a build tree.

    tests/run-lit [PATH...]        from the build folder; add -a to see every command

odsgen, ods-opt, FileCheck, not and split-file are on the PATH. Files under an Inputs folder are no
tests. `REQUIRES: lli`, `mlir-runner`, `clang` or `protoc` skips a test where that program is
missing. Substitutions:

    %build-plugin X.td DIR [C files and flags]    makes DIR/plugin.so, for --load-dialect-plugin
    %build-program X.td DIR main.c [flags]        makes DIR/program
    %cc                                           the compiler, with warnings as errors
    %cflags, %libs                                what code that uses the libraries needs
    %run-models FILE DIR                          runs ONNX models; see onnx/run-models.py
    %encode-onnx                                  from a model in protobuf's text to its file
    %onnx-python                                  a Python with onnx; `REQUIRES: python-onnx`
    %ulimits                                      bounds memory, stack and CPU time from there on
    %source, %objects                             the tops of the source and build trees

The first two generate the dialect into DIR. If no C file but a program's first is given, they use
the skeleton of the hooks.
"""
import contextlib
import ctypes.util
import os
import shlex
import shutil
import subprocess
import tempfile
from typing import Any

import lit.formats  # type: ignore

config: Any = globals()["config"]
environment = os.environ
source, objects = environment["ODS_SOURCE"], environment["ODS_OBJECTS"]

config.name = "odsgen"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".td", ".mlir", ".c", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.join(source, "tests", "lit")
config.test_exec_root = os.path.join(objects, "tests", "lit-output")
config.environment.update({name: value for name, value in environment.items()
                           if name.startswith("ODS_") or name.endswith("SAN_OPTIONS")})

tools = ("clang-22", "g++", "lli", "mlir-runner", "protoc", "script")
config.available_features.update(filter(shutil.which, tools))
if "-fsanitize" in environment["ODS_CC"]:
    config.available_features.add("sanitizer")
if environment.get("ODS_CLANG") or any(shutil.which(f"clang-{n}") for n in range(15, 31)):
    config.available_features.add("clang")

onnx_python = environment.get("ODS_ONNX_PYTHON", "python3")
has_schemas = "import onnx; assert onnx.defs.onnx_opset_version() >= 24"
if subprocess.run([onnx_python, "-c", has_schemas], capture_output=True).returncode == 0:
    config.available_features.add("python-onnx")
if ctypes.util.find_library("gomp"):
    config.available_features.add("libgomp")

if shutil.which("localedef") and os.path.exists("/usr/share/i18n/locales/tr_TR"):
    config.available_features.add("locales")
as_anyone = [os.path.join(config.test_source_root, "faults", "without-privilege"), "sh", "-c"]
with tempfile.TemporaryDirectory() as shut:
    os.chmod(shut, 0o555)
    if subprocess.run([*as_anyone, '! mkdir "$0/new"', shut], capture_output=True).returncode == 0:
        config.available_features.add("permissions")
with contextlib.suppress(AttributeError, OSError):
    os.close(os.open(objects, os.O_TMPFILE | os.O_RDWR))
    config.available_features.add("nameless-files")

ulimits = "ulimit -v 1048576 -s 4096 -t 30"
if "sanitizer" in config.available_features:
    ulimits = "ulimit -t 60"
    globals()["lit_config"].note("SKIPPED: the bounds on memory and stack, which a sanitizer exceeds")

builder = shlex.quote(os.path.join(source, "tests", "lit", "build-dialect"))
config.substitutions += [
    ("%build-plugin", f"{builder} plugin"),
    ("%build-program", f"{builder} program"),
    ("%cflags", environment["ODS_CFLAGS"]),
    ("%cc", environment["ODS_CC"]),
    ("%libs", environment["ODS_LIBS"]),
    ("%run-models", "python3 %source/tests/lit/onnx/run-models.py"),
    ("%encode-onnx", "protoc -I %source/src/interchange/onnx onnx.proto --encode=onnx.ModelProto"),
    ("%onnx-python", shlex.quote(onnx_python)),
    ("%ulimits", ulimits),
    ("%source", shlex.quote(source)),
    ("%objects", shlex.quote(objects)),
]
