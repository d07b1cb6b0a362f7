"""Holds the shared libraries' exports against their headers and the lists in symbols/.

    symbols.py check INCLUDE_FOLDER LIBRARY...
    symbols.py update LIBRARY...

A line of a list is a symbol, or `prefix: ending...`, where an ending may use the shell's braces.
"""
import itertools
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

BANNER = "# What this library exports; `make update-symbols` renews it. See ../symbols.py.\n"
DEFINED_BY_USERS = {"ods_on_out_of_memory", "ods_plugin_set_up"}
VARIADIC_COUNTERPARTS = {"ods_error": "ods_report_text", "ods_note": "ods_report_text"}


def exports_of(library: Path) -> set[str]:
    table = subprocess.check_output(["nm", "-D", "--defined-only", library], text=True)
    names = (line.split()[-1] for line in table.splitlines())
    return {name for name in names if not name.startswith("_")}  # those are the toolchain's


def list_of(library: Path) -> Path:
    return Path(__file__).with_name("symbols") / library.with_suffix(".txt").name


def braced(words: Iterable[str]) -> str:
    first, *rest = sorted(words)
    return "{" + ",".join([first, *rest]) + "}" if rest else first


def shorten(endings: list[str]) -> list[str]:
    """Parts that have the same accessors share one word."""
    plain, verbs_of, parts_of = [], defaultdict(list), defaultdict(list)
    for ending in endings:
        if match := re.fullmatch(r"(get|set|adaptor_get)_(.+)", ending):
            verbs_of[match[2]].append(match[1])
        else:
            plain.append(ending)
    for part, verbs in verbs_of.items():
        parts_of[braced(verbs)].append(part)
    return plain + sorted(f"{verbs}_{braced(parts)}" for verbs, parts in parts_of.items())


def write_list(library: Path) -> None:
    symbols = sorted(exports_of(library))
    prefixes = {name.removesuffix("info") for name in symbols if name.endswith("_info")}
    generated = {p for p in prefixes if {p + "cast", p + "get"}.intersection(symbols)}
    generated -= {"ods_type_", "ods_attr_"}
    lines, families = [], defaultdict(list)
    for name in symbols:
        ends = (at + 1 for at in reversed(range(len(name))) if name[:at + 1] in generated)
        if end := next(ends, 0):
            families[name[:end]].append(name[end:])
        else:
            lines.append(name)
    lines += (f"{prefix}: {' '.join(shorten(endings))}" for prefix, endings in families.items())
    list_of(library).write_text(BANNER + "".join(line + "\n" for line in sorted(lines)))


def read_list(library: Path) -> Iterator[str]:
    for line in list_of(library).read_text().removeprefix(BANNER).splitlines():
        prefix, _, endings = line.rpartition(": ")
        for word in endings.split():
            choices = (piece.split(",") for piece in re.split("[{}]", word))
            yield from (prefix + "".join(chosen) for chosen in itertools.product(*choices))


def public_text(folder: Path) -> str:
    text = "".join(header.read_text() for header in folder.rglob("*.h"))
    private = r"/\*.*?\*/|^#pragma GCC visibility push\(hidden\).*?^#pragma GCC visibility pop"
    return re.sub(r"ODS_PRINTF\(.*?\) ?", "", re.sub(private, "", text, flags=re.S | re.M))


def header_faults(folder: Path, exported: set[str]) -> Iterator[str]:
    text = public_text(folder)
    functions = dict(re.findall(r"^(?:\w[\w *]*[ *])?([a-z]\w*)\(([^*][^;{]*)", text, re.M))
    data = re.findall(r"^(?:extern|__attribute__\S*) [\w *]*?(\w+)(?:\[\w*\])?(?:;| =)", text, re.M)
    declared = {*functions, *data} - DEFINED_BY_USERS
    yield from (f"{name} is declared, but not exported" for name in declared - exported)
    yield from (f"{name} is exported, but not declared" for name in exported - declared)
    for name, parameters in functions.items():
        counterpart = VARIADIC_COUNTERPARTS.get(name, name + "_text")
        if "..." in parameters and counterpart not in exported:
            yield f"{name} is variadic, and there is no {counterpart}"


def check(folder: Path, libraries: list[Path]) -> int:
    faults: list[str] = []
    everything: set[str] = set()
    for library in libraries:
        exported, listed = exports_of(library), set(read_list(library))
        faults += (f"{name} has gone from {library.name}" for name in listed - exported)
        print(f"{library.name}: {len(exported)} symbols, {len(exported - listed)} not yet listed")
        everything |= exported
    faults += header_faults(folder, everything)
    sys.stderr.writelines(f"error: {fault}\n" for fault in sorted(faults))
    return 1 if faults else 0


def main(arguments: list[str]) -> int:
    match arguments:
        case ["check", folder, *libraries] if libraries:
            return check(Path(folder), [Path(library) for library in libraries])
        case ["update", *libraries] if libraries:
            for library in libraries:
                write_list(Path(library))
            return 0
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
