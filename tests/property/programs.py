"""Writes a random program that prints what it computes, and has no undefined behaviour.

    programs.py SEED COUNT    a module of COUNT functions, which @all and @main run
"""
import random
import sys
from typing import Callable

INTEGERS = ["i1", "i8", "i17", "i32", "i64"]
FLOATS = ["f32", "f64"]
FLOAT_EDGES = ["0.0", "-0.0", "1.0", "-1.0", "0.5", "2.5", "-3.5", "1.0e-40", "3.0e+38", "16777217.0"]
GRID = "memref<6x6xi32>"

Scope = dict[str, list[str]]


class Function:
    """Values are grouped by type. Every value is printed, or feeds one that is."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.lines: list[str] = []
        self.depth = 0

    def fresh(self, stem: str = "t") -> str:
        self.lines.append("")
        return f"%{stem}{len(self.lines)}"

    def emit(self, text: str) -> str:
        name = self.fresh()
        self.lines[-1] = f"{name} = {text}"
        return name

    def literal(self, value: object, kind: str) -> str:
        return self.emit(f"arith.constant {value} : {kind}")

    def pick(self, scope: Scope, kind: str) -> str:
        if scope.get(kind) and self.rng.random() < 0.65:
            return self.rng.choice(scope[kind])
        if kind in FLOATS:
            return self.literal(self.rng.choice(FLOAT_EDGES), kind)
        half = 1 << (int(kind[1:]) - 1)
        edges = [value for value in (0, 1, 2, 3, -1, half - 1, -half) if -half <= value < half]
        return self.literal(self.rng.choice(edges), kind)

    def integer_op(self, scope: Scope) -> tuple[str, str]:
        kind = self.rng.choice(INTEGERS)
        name = self.rng.choice("addi subi muli andi ori xori minsi minui maxsi maxui".split())
        return self.emit(f"arith.{name} {self.pick(scope, kind)}, {self.pick(scope, kind)} : {kind}"), kind

    def partial_op(self, scope: Scope) -> tuple[str, str]:
        kind = self.rng.choice(INTEGERS[1:])
        name = self.rng.choice("shli shrsi shrui divsi divui remsi remui ceildivsi floordivsi".split())
        amounts = [0, 1, 7] if name.startswith("sh") else [1, 2, 5, -3]
        amount = self.literal(self.rng.choice(amounts), kind)
        return self.emit(f"arith.{name} {self.pick(scope, kind)}, {amount} : {kind}"), kind

    def resize(self, scope: Scope) -> tuple[str, str]:
        old, new = self.rng.sample(INTEGERS, 2)
        name = "trunci" if int(new[1:]) < int(old[1:]) else self.rng.choice(["extsi", "extui"])
        return self.emit(f"arith.{name} {self.pick(scope, old)} : {old} to {new}"), new

    def float_op(self, scope: Scope) -> tuple[str, str]:
        kind = self.rng.choice(FLOATS)
        name = self.rng.choice("addf subf mulf divf minimumf negf absf ceil sqrt sitofp uitofp".split())
        if name.endswith("tofp"):
            return self.emit(f"arith.{name} {self.pick(scope, 'i32')} : i32 to {kind}"), kind
        if name in ("negf", "absf", "ceil", "sqrt"):
            dialect = "arith" if name == "negf" else "math"
            return self.emit(f"{dialect}.{name} {self.pick(scope, kind)} : {kind}"), kind
        return self.emit(f"arith.{name} {self.pick(scope, kind)}, {self.pick(scope, kind)} : {kind}"), kind

    def comparison(self, scope: Scope) -> tuple[str, str]:
        kind = self.rng.choice(INTEGERS + FLOATS)
        name, tests = ("cmpf", "oeq une olt uge ord") if kind in FLOATS else ("cmpi", "eq ne slt sge ule ugt")
        operands = f"{self.pick(scope, kind)}, {self.pick(scope, kind)}"
        return self.emit(f"arith.{name} {self.rng.choice(tests.split())}, {operands} : {kind}"), "i1"

    def selection(self, scope: Scope) -> tuple[str, str]:
        kind = self.rng.choice(INTEGERS + FLOATS)
        operands = ", ".join(self.pick(scope, each) for each in ("i1", kind, kind))
        return self.emit(f"arith.select {operands} : {kind}"), kind

    def window(self, scope: Scope) -> tuple[str, str]:
        row, step = self.rng.randrange(3), self.rng.randint(1, 2)
        kind = f"memref<3xi32, strided<[{step}], offset: {6 * row + 1}>>"
        view = self.emit(f"memref.subview %grid[{row}, 1] [1, 3] [1, {step}] : {GRID} to {kind}")
        written, read = (self.literal(self.rng.randrange(3), "index") for _ in range(2))
        self.lines.append(f"memref.store {self.pick(scope, 'i32')}, {view}[{written}] : {kind}")
        return self.emit(f"memref.load {view}[{read}] : {kind}"), "i32"

    def lanes(self, scope: Scope) -> tuple[str, str]:
        kind = "vector<4xi32>"
        place = f"%grid[{self.literal(self.rng.randrange(6), 'index')}, {self.literal(1, 'index')}]"
        row = self.emit(f"vector.load {place} : {GRID}, {kind}")
        spread = self.emit(f"vector.broadcast {self.pick(scope, 'i32')} : i32 to {kind}")
        mask = ", ".join(str(self.rng.randrange(8)) for _ in range(4))
        mixed = self.emit(f"vector.shuffle {row}, {spread} [{mask}] : {kind}, {kind}")
        total = self.emit(f"arith.{self.rng.choice(['addi', 'muli', 'xori'])} {mixed}, {row} : {kind}")
        self.lines.append(f"vector.store {total}, {place} : {GRID}, {kind}")
        if self.rng.random() < 0.5:
            return self.emit(f"vector.extract {mixed}[{self.rng.randrange(4)}] : i32 from {kind}"), "i32"
        reduction = self.rng.choice(["add", "mul", "minsi", "maxui", "or"])
        return self.emit(f"vector.reduction <{reduction}>, {total} : {kind} into i32"), "i32"

    def body(self, scope: Scope, known: Scope, terminator: str, kind: str) -> None:
        inner = {each: scope.get(each, []) + known.get(each, []) for each in INTEGERS + FLOATS}
        self.depth += 1
        self.steps(inner, 3)
        self.depth -= 1
        self.lines.append(f"{terminator} {self.pick(inner, kind)} : {kind}")

    def conditional(self, scope: Scope) -> tuple[str, str]:
        kind = self.rng.choice(INTEGERS + FLOATS)
        result = self.emit(f"scf.if {self.pick(scope, 'i1')} -> {kind} {{")
        for ending in ("} else {", "}"):
            self.body(scope, {}, "scf.yield", kind)
            self.lines.append(ending)
        return result, kind

    def loop(self, scope: Scope) -> tuple[str, str]:
        dialect, first = self.rng.choice(["scf", "affine"]), self.rng.randint(-4, 2)
        bounds: list[object] = [first, first + self.rng.randrange(11), self.rng.randint(1, 3)]
        if dialect == "scf":
            bounds = [self.literal(bound, "index") for bound in bounds]
        index, carried, initial = self.fresh("i"), self.fresh("carried"), self.pick(scope, "i32")
        result = self.emit(f"{dialect}.for {index} = {bounds[0]} to {bounds[1]} step {bounds[2]} "
                           f"iter_args({carried} = {initial}) -> i32 {{")
        seen = self.emit(f"arith.index_cast {index} : index to i32")
        if dialect == "affine":
            read, written = (f"%grid[({index} ceildiv {self.rng.randint(1, 3)}) mod 6, "
                             f"({self.rng.randint(-2, 5)} - {index} * 2) mod 6]" for _ in range(2))
            self.lines.append(f"affine.store {carried}, {written} : {GRID}")
            seen = self.emit(f"affine.load {read} : {GRID}")
        total = self.emit(f"arith.addi {carried}, {seen} : i32")
        self.body(scope, {"i32": [carried, seen, total, total]}, f"{dialect}.yield", "i32")
        self.lines.append("}")
        return result, "i32"

    def show(self, value: str, kind: str) -> None:
        """The bits of a NaN are not specified, so any NaN is shown as 1."""
        if kind in FLOATS:
            is_nan = self.emit(f"arith.cmpf uno, {value}, {value} : {kind}")
            bits = self.emit(f"arith.bitcast {value} : {kind} to i{kind[1:]}")
            kind = f"i{kind[1:]}"
            value = self.emit(f"arith.select {is_nan}, {self.literal(1, kind)}, {bits} : {kind}")
        if kind != "i64":
            value = self.emit(f"arith.extui {value} : {kind} to i64")
        self.lines.append(f"func.call @show({value}) : (i64) -> ()")

    def steps(self, scope: Scope, count: int) -> None:
        makers: list[Callable[[Scope], tuple[str, str]]] = [
            self.integer_op, self.integer_op, self.partial_op, self.resize, self.float_op,
            self.float_op, self.comparison, self.selection, self.window, self.lanes]
        if self.depth < 2:
            makers += [self.conditional, self.loop]
        for _ in range(count):
            value, kind = self.rng.choice(makers)(scope)
            scope.setdefault(kind, []).append(value)
            self.show(value, kind)


def module(seed: int, count: int) -> str:
    rng = random.Random(seed)
    parts = ['llvm.mlir.global private constant @format("%llx\\0A\\00")',
             "llvm.func @printf(!llvm.ptr, ...) -> i32",
             "func.func private @show(%bits: i64) {",
             "%format = llvm.mlir.addressof @format : !llvm.ptr",
             "llvm.call @printf(%format, %bits) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32",
             "return", "}",
             f'memref.global "private" @grid : {GRID} = dense<7>']
    for number in range(count):
        function = Function(rng)
        function.steps({"i32": ["%seed"]}, 16)
        parts += [f"func.func private @f{number}(%seed: i32) {{", f"%grid = memref.get_global @grid : {GRID}",
                  *filter(None, function.lines), "return", "}"]
    parts.append("func.func @all() {")
    for number in range(count):
        parts += [f"%s{number} = arith.constant {rng.randint(-99, 99)} : i32",
                  f"func.call @f{number}(%s{number}) : (i32) -> ()"]
    parts += ["return", "}", "func.func @main() -> i32 {", "func.call @all() : () -> ()",
              "%status = arith.constant 0 : i32", "return %status : i32", "}"]
    return "\n".join(parts)


if __name__ == "__main__":
    print(module(int(sys.argv[1]), int(sys.argv[2])))
