#!/usr/bin/env python3
"""seeds.py TARGET FOLDER: cuts the project's own files into small inputs for a fuzz target.

They go in FOLDER/TARGET/, and the words of the target's language in FOLDER/TARGET.dict. ONNX models
are those that `make check` has left in build/.
"""
import hashlib
import re
import sys
from pathlib import Path
from typing import Callable, Iterable, Iterator

TOP = Path(__file__).resolve().parents[2]
LARGEST_SEED = 4096
STRING = r'"((?:[^"\\\n]|\\.)*)"'
CODE = r"\[\{((?s:.*?))\}\]"
Texts = Iterable[str]


def read(*patterns: str) -> Iterator[str]:
    """Latin-1 keeps every byte as it is."""
    for pattern in patterns:
        for path in sorted(TOP.glob(pattern)):
            yield path.read_bytes().decode("latin-1")


def find(pattern: str, texts: Texts) -> Iterator[str]:
    """Each match's last group, or all of it."""
    for text in texts:
        for match in re.finditer(pattern, text, re.MULTILINE):
            yield match[match.lastindex or 0]


def test_parts(suffix: str, files: str = "**/*.*") -> Iterator[str]:
    """The lit tests and the files inside them, cut at separators and without comments."""
    for path in sorted(TOP.glob(f"tests/lit/{files}")):
        pieces = [path.name, *re.split(r"(?m)^(?://|#)--- (.*)\n", path.read_text("latin-1"))]
        for name, text in zip(pieces[::2], pieces[1::2]):
            if name.endswith(suffix):
                yield from (re.sub(r"(?m)^\s*//.*\n", "", part) for part in text.split("// -----"))


def statements(text: str) -> list[str]:
    return re.split(r"\n(?=[^\s})\]^])", text)


def td_files() -> list[str]:
    return [*test_parts(".td"), *read("td/**/*.td", "examples/**/*.td")]


def td_seeds() -> Iterator[str]:
    """Each statement, with the includes and the earlier statements that it names."""
    for text in test_parts(".td"):
        parts = statements(text)
        names = [re.match(r"(?:def|class|defvar|multiclass|deftype) (\w+)", part) for part in parts]
        for last, seed in enumerate(parts):
            for part, name in reversed(list(zip(parts[:last], names))):
                if part.startswith("include") or name and re.search(rf"\b{name[1]}\b", seed):
                    seed = f"{part}\n{seed}"
            yield seed


def format_seeds() -> Iterator[str]:
    """Variables get the first letter by which generator.c declares them alike."""
    letters = {"VariadicRegion": "g", "Region": "r", "VariadicSuccessor": "t", "Successor": "s",
               "Variadic": "v", "ArrayRef": "v", "UnitAttr": "u", "OptionalAttr": "m",
               "Optional": "o", "DefaultValued": "d", "SymbolName": "n", "Prop": "p", "Attr": "a"}
    for text in td_files():
        kinds = {name: next((letters[word] for word in letters if word in kind),
                            "y" if "outs" in kind else "x")
                 for kind, name in re.findall(r"([^$\n]*):\$(\w+)", text)}
        for string in find(f"{CODE}|{STRING}", [text]):
            if "attr-dict" in string or "`<`" in string:
                yield re.sub(r"\$(\w+)", lambda name: f"${kinds.get(name[1], 'x')}{name[1]}",
                             " ".join(string.split()))


def snippet_seeds() -> Iterator[str]:
    for string in find(f"{CODE}|{STRING}", td_files()):
        if re.search(r"\$_|::|;\s*$", string) and "`" not in string:
            yield string


def mlir_seeds(files: str = "**/*.*") -> Iterator[str]:
    """Each op at the top, and each line of a function, with the aliases and values it names."""
    for text in test_parts(".mlir", files):
        yield text
        parts = statements(text)
        for part in parts:
            aliases = "".join(f"{alias}\n" for alias in parts
                              if alias.startswith(("#", "!")) and alias.split()[0] in part)
            yield aliases + part
            arguments = dict(re.findall(r"(%\w+): ((?:[^,<(){]|<.*?>+(?=[,)]))+)", part))
            for line in find(r"^  (%.*[^{\n])$", [part]):
                used = sorted(set(re.findall(r"%\w+", line.split("=", 1)[-1])))
                if all(name in arguments for name in used):
                    signature = ", ".join(f"{name}: {arguments[name]}" for name in used)
                    yield f"{aliases}func.func @f({signature}) {{\n{line}\nreturn\n}}"


def pipelines(text: str) -> Iterator[str]:
    """What the test's commands run."""
    for command in find(r"RUN:.*?ods-opt (.*)", [re.sub(r"\\\n.*RUN:", "", text)]):
        flags = re.findall(r"--([\w-]+)(?:=('[^']*'|\S+))?", command.split("|")[0])
        passes = [value if name == "pass-pipeline" else f"{name}{{{value}}}"
                  for name, value in flags
                  if not re.match("mlir-|allow-|split-|verify-|load-", name)]
        if passes:
            yield ",".join(passes).replace("'", "")


def pipeline_seeds() -> Iterator[str]:
    for text in read("tests/lit/**/*.mlir", "tests/lit/**/*.test"):
        yield from pipelines(text)
    yield from find(r'Pass\w*<"([\w-]+)"', read("td/passes/*.td"))


def passes_seeds() -> Iterator[str]:
    """Each case with the passes that its test runs, or if that runs none, with the commonest."""
    top = TOP / "tests/lit"
    for path in top.glob("**/*.mlir"):
        runs = set(pipelines(path.read_text("latin-1"))) or {"canonicalize", "lower-to-llvm"}
        for case in mlir_seeds(str(path.relative_to(top))):
            yield from (f"{passes}\n{case}" for passes in runs)


def dialect_words() -> Iterator[str]:
    for folder in sorted(TOP.glob("td/dialects/*")):
        texts = list(read(f"td/dialects/{folder.name}/*.td"))
        yield from (f"{folder.name}.{op}" for op in find(r'^def \w+\s*: \w+<"([\w.]+)"', texts))
        yield from find(r"`(\w+)`|:\$(\w+)", texts)


EDGES = ["0", "-1", "2147483647", "4294967296", "9223372036854775807", "-9223372036854775808"]

# For each target, its seeds and its words.
TARGETS: dict[str, Callable[[], tuple[Texts, Texts]]] = {
    "td": lambda: (td_seeds(), [
        *EDGES, *find(f"^{STRING}", read("grammar/td_lexer.l")),
        *(f"!{name}(" for name in find(rf"X\(\w+, {STRING}", read("src/tablegen/operators.h"))),
        *find(r"^(?:class|def) (\w+)|^  [\w<>]+ (\w+)(?: =|;)", read("td/mlir/**/*.td"))]),
    "format": lambda: (format_seeds(), [
        *find(r"`[^` ]*`|\b[\w-]+[(<]|\)[?:]|\^", format_seeds()),
        *find(rf"\.name = {STRING}", read("src/model/format.c")),
        *(f"${letter}" for letter in find(r"\{'(\w)', ", read("tests/fuzz/generator.c")))]),
    "snippet": lambda: (snippet_seeds(), [
        *EDGES, *find(r"\$\w+", [*snippet_seeds(), *read("tests/fuzz/inputs/snippet.td")]),
        *find(STRING, read("grammar/snippet_lexer.l", "src/model/snippet/*.c"))]),
    "mlir": lambda: (mlir_seeds(), [
        *EDGES, *dialect_words(), *find(r'"([\w.]+)"', read("src/text/*.[ch]", "src/ir/*.c"))]),
    "pipeline": lambda: (pipeline_seeds(), [
        *EDGES, "builtin.module(", "func.func(", "any(",
        *find(r'"([a-z][\w-]*)"', read("td/passes/*.td"))]),
    "passes": lambda: (passes_seeds(), [*TARGETS["mlir"]()[1], *TARGETS["pipeline"]()[1]]),
    "onnx": lambda: (read("build/tests/lit-output/**/*.onnx"),
                     find(r'<"(\w+)"|:\$(\w+)', read("td/dialects/onnx/*.td"))),
}


def main(target: str, folder: Path) -> None:
    seeds, words = TARGETS[target]()
    (folder / target).mkdir(parents=True, exist_ok=True)
    small = {text.encode("latin-1") for text in seeds if len(text) <= LARGEST_SEED}
    if not small:
        sys.exit(f"seeds.py: there are no seeds for {target}; run scripts/test first")
    for seed in small:
        (folder / target / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
    (folder / f"{target}.dict").write_text("".join(
        '"' + "".join(f"\\x{ord(letter):02x}" for letter in word) + '"\n'
        for word in sorted(set(words)) if 0 < len(word) <= 48))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
