"""Writes a random program that is full of aliases, and works out what it must print.

    buffer_programs.py SEED COUNT tensors|threads|memrefs PROGRAM.mlir OUTPUT.txt

`threads` is `tensors` with scf.forall too. Each statement is made twice: as text, and as a Python
function that runs it. On tensors that function copies before every write.
"""
import random
import sys
from dataclasses import dataclass, field
from typing import Any, Callable

SIZES = [2, 4, 8]
MAX_DEPTH = 3
MAP = "affine_map<(i) -> (i)>"
MIRROR = "affine_map<(i) -> ({} - i)>"
Values = dict[str, Any]
Action = Callable[[Values], object]


@dataclass
class View:
    memory: list[int]
    start: int
    size: int

    def read(self) -> list[int]:
        return self.memory[self.start:self.start + self.size]

    def write(self, at: int, elements: list[int]) -> None:
        self.memory[self.start + at:self.start + at + len(elements)] = elements


def new(elements: list[int]) -> View:
    return View([x % 256 for x in elements], 0, len(elements))


@dataclass
class Block:
    buffers: list[tuple[str, int]]
    indices: list[str]  # each is 0 or 1
    depth: int = 0
    text: list[str] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)

    def inner(self, buffers: list[tuple[str, int]], indices: list[str]) -> "Block":
        return Block(self.buffers + buffers, self.indices + indices, self.depth + 1)

    def run(self, values: Values) -> None:
        for action in self.actions:
            action(values)

    def __str__(self) -> str:
        return "\n".join(self.text) + "\n"


@dataclass
class Function:
    name: str
    inputs: list[int]
    results: list[int]
    run: Callable[[int, list[View]], list[View]]


def assign(values: Values, names: list[str], new_values: list[Any]) -> None:
    values.update(zip(names, new_values))


class Program:
    """What tensors and memrefs have in common: control flow."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.count = 0
        self.functions: list[Function] = []
        self.text: list[str] = []
        self.printed: list[str] = []

    def type(self, size: int) -> str:
        raise NotImplementedError

    def create(self, b: Block, size: int) -> str:
        raise NotImplementedError

    def statements(self) -> list[Callable[[Block], object]]:
        return [self.show, self.show, self.select, self.call, lambda b: self.create(b, self.size())]

    def name(self) -> str:
        self.count += 1
        return f"%v{self.count}"

    def size(self) -> int:
        return self.rng.choice(SIZES)

    def some_sizes(self) -> list[int]:
        return [self.rng.choice([4, 4, 8]) for _ in range(self.rng.randint(1, 3))]

    def types(self, sizes: list[int]) -> str:
        return ", ".join(map(self.type, sizes))

    def pick(self, b: Block, size: int) -> str:
        """Mostly the newest, so that older ones die and their memory is reused."""
        fitting = [name for name, n in b.buffers if n == size]
        if not fitting:
            return self.create(b, size)
        return fitting[-1] if self.rng.random() < 0.6 else self.rng.choice(fitting)

    def temporary(self, b: Block, text: str) -> str:
        name = self.name()
        b.text.append(f"{name} = {text}")
        return name

    def define(self, b: Block, size: int, text: str, compute: Callable[[Values], Any]) -> str:
        name = self.temporary(b, text)
        b.actions.append(lambda v: assign(v, [name], [compute(v)]))
        b.buffers.append((name, size))
        return name

    def define_all(self, b: Block, sizes: list[int], text: str,
                   compute: Callable[[Values], list[View]]) -> None:
        names = [self.name() for _ in sizes]
        b.text.append(f"{', '.join(names)} = {text}")
        b.actions.append(lambda v: assign(v, names, compute(v)))
        b.buffers += zip(names, sizes)

    def byte(self, b: Block) -> tuple[str, int]:
        value = self.rng.randrange(100)
        return self.temporary(b, f"arith.constant {value} : i8"), value

    def condition(self, b: Block) -> tuple[str, str]:
        index = self.rng.choice(b.indices)
        return self.temporary(b, f"arith.index_cast {index} : index to i1"), index

    def fill(self, b: Block, count: int) -> None:
        kinds = self.statements()
        if b.depth < MAX_DEPTH:
            kinds += [self.choice, self.counted_loop, self.while_loop]
        for _ in range(count):
            self.rng.choice(kinds)(b)

    def finish(self, b: Block, sizes: list[int], end: str, own: list[str] | None = None) -> list[str]:
        """Fills a block and ends it. A loop's body often just passes on its `own` arguments."""
        self.fill(b, self.rng.randint(0, 5))
        names = [own[i] if own and self.rng.random() < 0.3 else self.pick(b, size)
                 for i, size in enumerate(sizes)]
        b.text.append(end.format(", ".join(names), self.types(sizes)))
        return names

    def show(self, b: Block, name: str = "", size: int = 0) -> None:
        size = size or self.size()
        name = name or self.pick(b, size)
        vector = f"vector<{size}xi8>"
        read = self.temporary(b, f"vector.transfer_read {name}[%c0], %zero {{in_bounds = [true]}} : "
                                 f"{self.type(size)}, {vector}")
        wide = self.temporary(b, f"llvm.bitcast {read} : {vector} to i{size * 8}")
        b.text.append(f"vector.print {wide} : i{size * 8}")
        b.actions.append(lambda v: self.printed.append(
            str(int.from_bytes(bytes(v[name].read()), "little", signed=True))))

    def select(self, b: Block) -> None:
        size = self.size()
        x, y = self.pick(b, size), self.pick(b, size)
        flag, index = self.condition(b)
        self.define(b, size, f"arith.select {flag}, {x}, {y} : {self.type(size)}",
                    lambda v: v[x] if v[index] else v[y])

    def choice(self, b: Block) -> None:
        sizes = self.some_sizes()
        flag, index = self.condition(b)
        ways = [b.inner([], []), b.inner([], [])]
        yields = [self.finish(way, sizes, "scf.yield {} : {}") for way in ways]
        types = self.types(sizes)
        text = self.rng.choice([
            f"scf.if {flag} -> ({types}) {{\n{ways[1]}}} else {{\n{ways[0]}}}",
            f"scf.index_switch {index} -> {types} case 1 {{\n{ways[1]}}} default {{\n{ways[0]}}}",
            f"scf.execute_region -> ({types}) {{\ncf.cond_br {flag}, ^yes, ^no\n"
            f"^yes:\n{ways[1]}^no:\n{ways[0]}}}"])

        def run(v: Values) -> list[View]:
            ways[v[index]].run(v)
            return [v[name] for name in yields[v[index]]]
        self.define_all(b, sizes, text, run)

    def counted_loop(self, b: Block) -> None:
        sizes = self.some_sizes()
        inits, own = [self.pick(b, size) for size in sizes], [self.name() for _ in sizes]
        counter, parity, trips = self.name(), self.name(), self.rng.choice([0, 1, 2, 3, 3])
        body = b.inner(list(zip(own, sizes)), [parity])
        body.text.append(f"{parity} = arith.andi {counter}, %c1 : index")
        yields = self.finish(body, sizes, "scf.yield {} : {}", own)

        def run(v: Values) -> list[View]:
            carried = [v[name] for name in inits]
            for trip in range(trips):
                assign(v, own + [parity], carried + [trip & 1])
                body.run(v)
                carried = [v[name] for name in yields]
            return carried
        pairs = ", ".join(f"{a} = {init}" for a, init in zip(own, inits))
        self.define_all(b, sizes, f"scf.for {counter} = %c0 to %c{trips} step %c1 iter_args({pairs})"
                                  f" -> ({self.types(sizes)}) {{\n{body}}}", run)

    def while_loop(self, b: Block) -> None:
        sizes = self.some_sizes()
        passed = sizes if self.rng.random() < 0.7 else self.some_sizes()
        inits = [self.pick(b, size) for size in sizes]
        first, second = [self.name() for _ in sizes], [self.name() for _ in passed]
        counter, again, trips = self.name(), self.name(), self.rng.randrange(3)
        test, body = b.inner(list(zip(first, sizes)), []), b.inner(list(zip(second, passed)), [])
        more = self.temporary(test, f"arith.cmpi ult, {counter}, %c{trips} : index")
        after = self.temporary(body, f"arith.addi {again}, %c1 : index")
        tested = self.finish(test, passed, f"scf.condition({more}) {{}}, {counter} : {{}}, index",
                             first if passed == sizes else None)
        yields = self.finish(body, sizes, f"scf.yield {{}}, {after} : {{}}, index",
                             second if passed == sizes else None)

        def run(v: Values) -> list[View]:
            assign(v, first, [v[name] for name in inits])
            for _ in range(trips):
                test.run(v)
                assign(v, second, [v[name] for name in tested])
                body.run(v)
                assign(v, first, [v[name] for name in yields])
            test.run(v)
            return [v[name] for name in tested]
        pairs = ", ".join(f"{a} = {init}" for a, init in zip(first, inits))
        arguments = ", ".join(f"{a}: {self.type(n)}" for a, n in zip(second, passed))
        self.define_all(b, passed, f"scf.while ({pairs}, {counter} = %c0) : ({self.types(sizes)}, "
                                   f"index) -> ({self.types(passed)}, index) {{\n{test}}} do {{\n"
                                   f"^body({arguments}, {again}: index):\n{body}}}", run)
        b.text[-1] = b.text[-1].replace(" = scf.while", f", {self.name()} = scf.while", 1)

    def call(self, b: Block) -> None:
        if self.functions and b.depth < 2:
            self.call_of(b, self.rng.choice(self.functions), self.rng.choice(b.indices))

    def call_of(self, b: Block, f: Function, index: str) -> None:
        arguments = [self.pick(b, size) for size in f.inputs]
        self.define_all(b, f.results, f"func.call {f.name}({index}, {', '.join(arguments)}) : (index, "
                                      f"{self.types(f.inputs)}) -> ({self.types(f.results)})",
                        lambda v: f.run(v[index], [v[name] for name in arguments]))

    def recurse(self, b: Block, f: Function) -> None:
        """Calls the function itself with 0, if it was given 1."""
        deeper, base = b.inner([], []), b.inner([], [])
        self.call_of(deeper, f, "%c0")
        ways = [base, deeper]
        yields = [self.finish(way, f.results, "scf.yield {} : {}") for way in ways]
        flag = self.temporary(b, "arith.index_cast %which : index to i1")

        def run(v: Values) -> list[View]:
            ways[v["%which"]].run(v)
            return [v[name] for name in yields[v["%which"]]]
        self.define_all(b, f.results, f"scf.if {flag} -> ({self.types(f.results)}) {{\n{deeper}}} "
                                      f"else {{\n{base}}}", run)

    def entry(self, buffers: list[tuple[str, int]], indices: list[str]) -> Block:
        b = Block(buffers, ["%c0", "%c1"] + indices)
        b.text += [f"%c{i} = arith.constant {i} : index" for i in range(4)]
        b.text.append("%zero = arith.constant 0 : i8")
        b.actions.append(lambda v: assign(v, ["%c0", "%c1"], [0, 1]))
        return b

    def function(self, number: int) -> Function:
        def run(which: int, arguments: list[View]) -> list[View]:
            v: Values = {"%which": which, **dict(zip(names, arguments))}
            body.run(v)
            return [new(v[name].read()) for name in returned]
        f = Function(f"@f{number}", self.some_sizes(), self.some_sizes(), run)
        names = [self.name() for _ in f.inputs]
        body = self.entry(list(zip(names, f.inputs)), ["%which"] * 3)
        self.fill(body, self.rng.randint(0, 8))
        if self.rng.random() < 0.15:
            self.recurse(body, f)
        returned = self.finish(body, f.results, "return {} : {}")
        arguments = ", ".join(f"{a}: {self.type(n)}" for a, n in zip(names, f.inputs))
        self.text.append(f"func.func private {f.name}(%which: index, {arguments}) -> "
                         f"({self.types(f.results)}) {{\n{body}}}")
        if len(str(body)) < 2500 and "func.call" not in str(body).replace(f"func.call {f.name}(", ""):
            self.functions.append(f)
        return f

    def write(self, count: int) -> None:
        main = self.entry([], [])
        for number in range(count):
            f = self.function(number)
            for which in ["%c0", "%c1"]:
                main.buffers = []
                self.call_of(main, f, which)
                for name, size in main.buffers[-len(f.results) - self.rng.randrange(2):]:
                    self.show(main, name, size)
        main.run({})
        self.text.append(f"func.func @main() -> i32 {{\n{main}%status = arith.constant 0 : i32\n"
                         "return %status : i32\n}")


class Memrefs(Program):
    def type(self, size: int) -> str:
        return f"memref<{size}xi8, strided<[?], offset: ?>>"

    def statements(self) -> list[Callable[[Block], object]]:
        return super().statements() + [self.store, self.subview, self.select]

    def create(self, b: Block, size: int) -> str:
        dense = f"memref<{size}xi8>"
        byte, value = self.byte(b)
        memory = self.temporary(b, f"memref.alloc() : {dense}")
        b.text.append(f"linalg.fill ins({byte} : i8) outs({memory} : {dense})")
        return self.define(b, size, f"memref.cast {memory} : {dense} to {self.type(size)}",
                           lambda v: new([value] * size))

    def store(self, b: Block) -> None:
        size = self.size()
        name, index, (byte, value) = self.pick(b, size), self.rng.choice(b.indices), self.byte(b)
        b.text.append(f"memref.store {byte}, {name}[{index}] : {self.type(size)}")
        b.actions.append(lambda v: v[name].write(v[index], [value]))

    def subview(self, b: Block) -> None:
        size = self.rng.choice([2, 4])
        name, index = self.pick(b, size * 2), self.rng.choice(b.indices)
        self.define(b, size, f"memref.subview {name}[{index}] [{size}] [1] : {self.type(size * 2)} "
                             f"to {self.type(size)}",
                    lambda v: View(v[name].memory, v[name].start + v[index], size))


def patched(whole: View, at: int, elements: list[int]) -> View:
    copy = new(whole.read())
    copy.write(at, elements)
    return copy


class Tensors(Program):
    has_threads = False

    def type(self, size: int) -> str:
        return f"tensor<{size}xi8>"

    def statements(self) -> list[Callable[[Block], object]]:
        return super().statements() + [
            self.insert, self.insert, self.extract_slice, self.insert_slice, self.update_slice,
            self.generic, self.generic, self.tiled_loop, self.reshape, self.concat, self.pad]

    def destination(self, b: Block, size: int) -> str:
        """Something whose elements do not matter: often an empty tensor that others use too."""
        if self.rng.random() < 0.5 and any(n == size for _, n in b.buffers):
            return self.pick(b, size)
        if all(n != -size for _, n in b.buffers):
            b.buffers.append((self.temporary(b, f"tensor.empty() : {self.type(size)}"), -size))
        return self.pick(b, -size)

    def create(self, b: Block, size: int) -> str:
        kind, (byte, value), tensor = self.rng.randrange(6), self.byte(b), self.type(size)
        elements = [value + i for i in range(size)] if kind < 2 else [value] * size
        if kind == 0:
            text = f"arith.constant dense<{elements}> : {tensor}"
        elif kind == 1:
            i, x, y = self.name(), self.name(), self.name()
            text = (f"tensor.generate {{\n^element({i}: index):\n{x} = arith.index_cast {i} : index to"
                    f" i8\n{y} = arith.addi {x}, {byte} : i8\ntensor.yield {y} : i8\n}} : {tensor}")
        elif kind == 2:
            text = f"tensor.splat {byte} : {tensor}"
        else:
            text = f"linalg.fill ins({byte} : i8) outs({self.destination(b, size)} : {tensor}) -> {tensor}"
        return self.define(b, size, text, lambda v: new(elements))

    def insert(self, b: Block, size: int = 0) -> None:
        size = size or self.size()
        name, index, (byte, value) = self.pick(b, size), self.rng.choice(b.indices), self.byte(b)
        self.define(b, size, f"tensor.insert {byte} into {name}[{index}] : {self.type(size)}",
                    lambda v: patched(v[name], v[index], [value]))

    def slice_of(self, b: Block, whole: str, size: int, index: str) -> str:
        return self.define(b, size, f"tensor.extract_slice {whole}[{index}] [{size}] [1] : "
                                    f"{self.type(size * 2)} to {self.type(size)}",
                           lambda v: new(v[whole].read()[v[index]:v[index] + size]))

    def put_slice(self, b: Block, whole: str, size: int, index: str) -> str:
        part = self.pick(b, size)
        return self.define(b, size * 2, f"tensor.insert_slice {part} into {whole}[{index}] [{size}] "
                                        f"[1] : {self.type(size)} into {self.type(size * 2)}",
                           lambda v: patched(v[whole], v[index], v[part].read()))

    def extract_slice(self, b: Block) -> None:
        size = self.rng.choice([2, 4])
        self.slice_of(b, self.pick(b, size * 2), size, self.rng.choice(b.indices))

    def insert_slice(self, b: Block) -> None:
        size = self.rng.choice([2, 4])
        self.put_slice(b, self.pick(b, size * 2), size, self.rng.choice(b.indices))

    def change_slice(self, b: Block, whole: str, size: int, index: str) -> None:
        self.slice_of(b, whole, size, index)
        self.rng.choice([self.insert, self.generic])(b, size)
        b.depth += 1
        self.fill(b, self.rng.choice([0, 0, 1, 2]) if b.depth <= MAX_DEPTH else 0)
        b.depth -= 1

    def update_slice(self, b: Block) -> None:
        size, index = self.rng.choice([2, 4]), self.rng.choice(b.indices)
        whole = self.pick(b, size * 2)
        self.change_slice(b, whole, size, index)
        self.put_slice(b, whole, size, index)

    def tiled_loop(self, b: Block) -> None:
        size, tile, offset, own = self.rng.choice([2, 4]), self.name(), self.name(), self.name()
        init, whole = self.pick(b, size * 2), self.type(size * 2)
        is_parallel = self.has_threads and self.rng.random() < 0.5
        body = b.inner([] if is_parallel else [(own, size * 2)], [tile])
        body.text.append(f"{offset} = affine.apply affine_map<()[t] -> (t * {size})>()[{tile}]")
        self.change_slice(body, own, size, offset)
        if is_parallel:
            last = self.pick(body, size)
            text = (f"scf.forall ({tile}) in (2) shared_outs({own} = {init}) -> {whole} {{\n{body}"
                    f"scf.forall.in_parallel {{\ntensor.parallel_insert_slice {last} into {own}"
                    f"[{offset}] [{size}] [1] : {self.type(size)} into {whole}\n}}\n}}")
        else:
            last = self.put_slice(body, own, size, offset)
            text = (f"scf.for {tile} = %c0 to %c2 step %c1 iter_args({own} = {init}) -> {whole} {{\n"
                    f"{body}scf.yield {last} : {whole}\n}}")

        def run(v: Values) -> View:
            result: View = v[init]
            for i in range(2):
                assign(v, [own, tile, offset], [result, i, i * size])
                body.run(v)
                result = patched(result, i * size, v[last].read()) if is_parallel else v[last]
            return result
        self.define(b, size * 2, text, run)

    def generic(self, b: Block, size: int = 0) -> None:
        """3 * x + y, where y is the output's element or the loop's index, and x may be mirrored."""
        size = size or self.size()
        reads_output, is_mirrored = self.rng.random() < 0.5, self.rng.random() < 0.3
        source, tensor = self.pick(b, size), self.type(size)
        output = self.pick(b, size) if reads_output else self.destination(b, size)
        x, old, three, i, byte, product, total = (self.name() for _ in range(7))
        index = "" if reads_output else (f"{i} = linalg.index 0 : index\n"
                                         f"{byte} = arith.index_cast {i} : index to i8\n")
        text = (f"linalg.generic {{indexing_maps = [{MIRROR.format(size - 1) if is_mirrored else MAP}"
                f', {MAP}], iterator_types = ["parallel"]}} ins({source} : {tensor}) outs({output} : '
                f"{tensor}) {{\n^step({x}: i8, {old}: i8):\n{index}{three} = arith.constant 3 : i8\n"
                f"{product} = arith.muli {x}, {three} : i8\n{total} = arith.addi {product}, "
                f"{old if reads_output else byte} : i8\nlinalg.yield {total} : i8\n}} -> {tensor}")
        self.define(b, size, text, lambda v: new([3 * p + q for p, q in zip(
            v[source].read()[::-1 if is_mirrored else 1],
            v[output].read() if reads_output else range(size))]))

    def reshape(self, b: Block) -> None:
        """Writes an element through a view of another type."""
        size = self.size()
        name, tensor, (byte, value) = self.pick(b, size), self.type(size), self.byte(b)
        grid = f"tensor<2x{size // 2}xi8>"
        there, other, at, back = self.rng.choice([
            (f"cast {name} : {tensor} to", "tensor<?xi8>", "%c0", "cast {} : {} to"),
            (f"expand_shape {name} [[0, 1]] output_shape [2, {size // 2}] : {tensor} into", grid,
             "%c0, %c0", "collapse_shape {} [[0, 1]] : {} into")])
        view = self.temporary(b, f"tensor.{there} {other}")
        written = self.temporary(b, f"tensor.insert {byte} into {view}[{at}] : {other}")
        self.define(b, size, f"tensor.{back.format(written, other)} {tensor}",
                    lambda v: patched(v[name], 0, [value]))

    def concat(self, b: Block) -> None:
        size = self.rng.choice([2, 4])
        x, y = self.pick(b, size), self.pick(b, size)
        self.define(b, size * 2, f"tensor.concat dim(0) {x}, {y} : ({self.types([size, size])}) -> "
                                 f"{self.type(size * 2)}", lambda v: new(v[x].read() + v[y].read()))

    def pad(self, b: Block) -> None:
        size = self.rng.choice([2, 4])
        name, (byte, value) = self.pick(b, size), self.byte(b)
        self.define(b, size * 2, f"tensor.pad {name} low[1] high[{size - 1}] {{\n^border({self.name()}"
                                 f": index):\ntensor.yield {byte} : i8\n}} : {self.type(size)} to "
                                 f"{self.type(size * 2)}",
                    lambda v: new([value] + v[name].read() + [value] * (size - 1)))


def main() -> None:
    seed, count, kind, program_path, output_path = sys.argv[1:]
    Tensors.has_threads = kind == "threads"
    program = (Memrefs if kind == "memrefs" else Tensors)(random.Random(int(seed)))
    program.write(int(count))
    for path, lines in [(program_path, program.text), (output_path, program.printed)]:
        with open(path, "w", encoding="utf-8") as file:
            file.write("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
