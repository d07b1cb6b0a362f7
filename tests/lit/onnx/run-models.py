#!/usr/bin/env python3
"""Builds the ONNX models that a test describes, gives each to ods-run, and checks the outputs.

    run-models.py TEST DIR

The test is Python, and sees the names of this file and of `math`:

    # REQUIRES: clang
    # RUN: %run-models %s %t
    with model(opset=18):
        x = given(f32[2, 3], range(6))                 # an input; iterate it to get its values
        w = const(f32[3], [1, 2, 3])                   # an initialiser
        expect(op.Add(x, w), f32[2, 3], [1, 3, 5, 4, 6, 8])
        a, b = op.Split(x, None, axis=0, num_outputs=2, outputs=2)
        expect(op.Cast(b, to=i8), i8[1, 3], [3, 4, 5])

A size written as "n=2" is symbolic in the model, and stays so in the compiled code. `flags` are
ods-run's: with ["--dynamic"], inputs that hold shapes or axes are read at run time too. With
`error`, ods-run must fail and say that. A tensor attribute is `tensor(f32[1], [7])`. Each model
costs a run of clang, so give one many outputs. Model N is kept in DIR/N.
"""
import contextlib
import itertools
import math
import shutil
import struct
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Iterable, Iterator, Optional, Sequence, Union

Size = Union[int, str]


def varint(value: int) -> bytes:
    value &= 2**64 - 1
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + varint(value >> 7)


def field(number: int, value: Union[int, float, str, bytes]) -> bytes:
    if isinstance(value, int):
        return varint(number << 3) + varint(value)
    if isinstance(value, float):
        return varint(number << 3 | 5) + struct.pack("<f", value)
    data = value.encode() if isinstance(value, str) else value
    return varint(number << 3 | 2) + varint(len(data)) + data


def fields(number: int, values: Iterable[Union[int, float, str, bytes]]) -> bytes:
    return b"".join(field(number, value) for value in values)


@dataclass(frozen=True)
class Type:
    """An element type; with sizes in brackets, a tensor's. A scalar is f32[()]."""
    code: int
    format: str
    dims: tuple[Size, ...] = ()

    def __getitem__(self, dims: Union[Size, tuple[Size, ...]]) -> "Type":
        return Type(self.code, self.format, dims if isinstance(dims, tuple) else (dims,))

    def sizes(self) -> list[int]:
        return [int(str(dim).split("=")[-1]) for dim in self.dims]

    def declaration(self, name: str) -> bytes:
        dims = [field(1, dim) if isinstance(dim, int) else field(2, dim.split("=")[0])
                for dim in self.dims]
        return field(1, name) + field(2, field(1, field(1, self.code) + field(2, fields(1, dims))))

    def head(self, name: str) -> bytes:
        """A TensorProto up to its elements."""
        return fields(1, self.sizes()) + field(2, self.code) + field(8, name)


f16, f32, f64, boolean = Type(10, "e"), Type(1, "f"), Type(11, "d"), Type(9, "?")
bf16 = Type(16, "")  # only to cast to
i8, i16, i32, i64 = Type(3, "b"), Type(5, "h"), Type(6, "i"), Type(7, "q")
u8, u16, u32, u64 = Type(2, "B"), Type(4, "H"), Type(12, "I"), Type(13, "Q")


class Tensor:
    def __init__(self, name: str, kind: Type, values: Iterable[Any]) -> None:
        self.name, self.type = name, kind
        self.layout = struct.Struct(f"<{math.prod(kind.sizes())}{kind.format}")
        self.data = self.layout.pack(*values)
        self.values = self.layout.unpack(self.data)

    def __getitem__(self, index: int) -> Any:
        return self.values[index]

    def at(self, cell: Sequence[int]) -> Any:
        """The element that broadcasts to this cell."""
        number, sizes = 0, self.type.sizes()
        for size, index in zip(sizes, cell[len(cell) - len(sizes):]):
            number = number * size + (index if size > 1 else 0)
        return self.values[number]

    def encoded(self) -> bytes:
        return self.type.head(self.name) + field(9, self.data)

    def check(self, path: Path) -> None:
        """Integers must be equal, and floats close."""
        data, wanted = path.read_bytes(), self.encoded()
        start = len(wanted) - len(self.data)
        assert len(data) == len(wanted) and data[:start] == wanted[:start], \
            f"{path} is no {self.type}"
        tolerance = 2e-3 if self.type.format == "e" else 1e-4
        for index, (a, b) in enumerate(zip(self.layout.unpack(data[start:]), self.values)):
            assert a == b or isinstance(b, float) and (
                math.isnan(a) and math.isnan(b) or
                math.isclose(a, b, rel_tol=tolerance, abs_tol=tolerance / 10)), \
                f"element {index} of {path} ({self.name}) is {a}, and not {b}"


class Graph:
    def __init__(self) -> None:
        self.parts: list[bytes] = []
        self.inputs: list[Tensor] = []
        self.outputs: list[Tensor] = []

    def new_name(self, stem: str) -> str:
        return f"{stem}{len(self.parts)}"


graphs: list[Graph] = []


def cells(*sizes: int) -> list[tuple[int, ...]]:
    """Each position in such a tensor, in the order of its elements."""
    return list(itertools.product(*map(range, sizes)))


def mixed(kind: Type, seed: int = 1) -> Tensor:
    """An input of small numbers in no order: multiples of 1/4 if it holds floats."""
    numbers = [(i * i * seed + 7 * i + seed) % 23 for i in range(math.prod(kind.sizes()))]
    return given(kind, [n % 2 if kind.format == "?" else n if kind.format.isupper() else
                        (n - 11) / 4 if kind.format in "efd" else n - 11 for n in numbers])


def symbolic(kind: Type) -> Type:
    """The same, but that the compiled code knows no size."""
    return kind[tuple(f"n{size}={size}" for size in kind.sizes())]


def tensor(kind: Type, values: Iterable[Any]) -> Tensor:
    return Tensor("", kind, values)


def given(kind: Type, values: Iterable[Any]) -> Tensor:
    graph = graphs[-1]
    graph.inputs.append(Tensor(graph.new_name("input"), kind, values))
    graph.parts.append(field(11, kind.declaration(graph.inputs[-1].name)))
    return graph.inputs[-1]


def const(kind: Type, values: Iterable[Any]) -> Tensor:
    constant = Tensor(graphs[-1].new_name("const"), kind, values)
    graphs[-1].parts.append(field(5, constant.encoded()))
    return constant


def expect(value: Union[str, Tensor], kind: Type, values: Iterable[Any]) -> None:
    """Makes the value an output, of which the model declares the rank but no size."""
    name = value if isinstance(value, str) else value.name
    graphs[-1].outputs.append(Tensor(name, kind, values))
    graphs[-1].parts.append(field(12, kind[("",) * len(kind.dims)].declaration(name)))


def attribute(name: str, value: Any) -> bytes:
    if isinstance(value, Tensor):
        return field(1, name) + field(5, value.encoded()) + field(20, 4)
    value = value.code if isinstance(value, Type) else value
    items = value if isinstance(value, list) else [value]
    kind = {float: 1, int: 2, str: 3}[type(items[0]) if items else int] + 5 * (items is value)
    return field(1, name) + fields(kind + 1, items) + field(20, kind)


class Operators:
    def __getattr__(self, operator: str) -> Callable[..., Any]:
        def add_node(*inputs: Union[str, Tensor, None], outputs: int = 1, **attributes: Any) -> Any:
            names = [f"{graphs[-1].new_name(operator)}_{i}" for i in range(outputs)]
            node = fields(1, (each.name if isinstance(each, Tensor) else each or ""
                              for each in inputs))
            node += fields(2, names) + field(4, operator)
            node += fields(5, (attribute(*each) for each in attributes.items()))
            graphs[-1].parts.append(field(1, node))
            return names if outputs > 1 else names[0]
        return add_node


op = Operators()


@contextlib.contextmanager
def model(opset: int = 21, flags: Sequence[str] = (),
          error: Optional[str] = None) -> Iterator[None]:
    graph, folder = Graph(), Path(sys.argv[2], str(len(graphs)))
    graphs.append(graph)
    yield
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    files = {folder / "model.onnx": field(7, b"".join(graph.parts)) + field(8, field(2, opset))}
    files.update({folder / f"input_{i}.pb": each.encoded() for i, each in enumerate(graph.inputs)})
    for path, data in files.items():
        path.write_bytes(data)
    if any(isinstance(dim, str) for each in graph.inputs for dim in each.type.dims):
        flags = [*flags, "--dynamic"]
    result = subprocess.run(["ods-run", *flags, *map(str, files), "-o", str(folder)],
                            stderr=subprocess.PIPE, text=True)
    assert result.returncode == (1 if error else 0) and (error or "") in result.stderr, \
        f"ods-run exited with {result.returncode}: {result.stderr}"
    for index, output in enumerate([] if error else graph.outputs):
        output.check(folder / f"output_{index}.pb")


if __name__ == "__main__":
    exec(compile(Path(sys.argv[1]).read_text(), sys.argv[1], "exec"), {**vars(math), **globals()})
    assert graphs, "the test has no model"
