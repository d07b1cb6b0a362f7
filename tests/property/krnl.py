"""Writes random krnl programs, with what they must print as FileCheck lines.

    krnl.py SEED COUNT    COUNT each of scheduled nests, tile copies and matrix products

The expected numbers come from plain loops, here. Buffers have margins that the checksums cover, so
a stray write shows.
"""
import itertools
import random
import sys
from dataclasses import dataclass, field
from typing import Callable, Iterable, Optional

LOOP = "!krnl.loop"
PRIME = 1000003
SIDE = 40  # of every square buffer
SQUARE = f"memref<{SIDE}x{SIDE}xf32>"
Grid = list[list[int]]
Part = tuple[str, Optional[int]]  # a loop, and the most trips that it is known to make

PRELUDE = f"""
func.func @hide(%x: index) -> index {{
  return %x : index
}}
func.func @grid(%seed: index) -> {SQUARE} {{
  %grid = memref.alloc() : {SQUARE}
  affine.for %y = 0 to {SIDE} {{
    affine.for %x = 0 to {SIDE} {{
      %n = affine.apply affine_map<(y, x, s) -> ((y * 5 + x * 3 + s) mod 11 - 5)>(%y, %x, %seed)
      %i = arith.index_cast %n : index to i32
      %f = arith.sitofp %i : i32 to f32
      affine.store %f, %grid[%y, %x] : {SQUARE}
    }}
  }}
  return %grid : {SQUARE}
}}
func.func @show(%grid: {SQUARE}) {{
  %zero = arith.constant 0 : index
  %all = affine.for %n = 0 to {SIDE * SIDE} iter_args(%sum = %zero) -> index {{
    %f = affine.load %grid[%n floordiv {SIDE}, %n mod {SIDE}] : {SQUARE}
    %i = arith.fptosi %f : f32 to i64
    %x = arith.index_cast %i : i64 to index
    %next = affine.apply affine_map<(s, x) -> ((s * 31 + x) mod {PRIME})>(%sum, %x)
    affine.yield %next : index
  }}
  "krnl.print"(%all) {{format = "%lld\\n"}} : (index) -> ()
  return
}}"""


def checksum(grid: Grid) -> int:
    total = 0
    for x in itertools.chain(*grid):
        total = (total * 31 + x) % PRIME
    return total


def join(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def types(items: Iterable[object], name: str = LOOP) -> str:
    return join(name for _ in items)


@dataclass
class Program:
    rng: random.Random
    lines: list[str] = field(default_factory=list)

    def say(self, line: str) -> None:
        self.lines.append(line)

    def value(self, op: str) -> str:
        name = f"%v{len(self.lines)}"
        self.say(f"{name} = {op}")
        return name

    def chance(self, odds: float = 0.5) -> bool:
        return self.rng.random() < odds

    def constant(self, n: int) -> str:
        return self.value(f"arith.constant {n} : index")

    def index(self, n: int) -> str:
        """A constant, or a value that the compiler cannot know."""
        name = self.constant(n)
        return name if self.chance() else self.value(f"func.call @hide({name}) : (index) -> index")

    def block(self, loop: str, size: int) -> tuple[str, str]:
        name = f"%b{len(self.lines)}"
        self.say(f"{name}:2 = krnl.block {loop} {size} : ({LOOP}) -> ({LOOP}, {LOOP})")
        return f"{name}#0", f"{name}#1"

    def grid(self) -> tuple[str, Grid]:
        seed = self.rng.randrange(11)
        name = self.value(f"func.call @grid({self.constant(seed)}) : (index) -> {SQUARE}")
        return name, [[(y * 5 + x * 3 + seed) % 11 - 5 for x in range(SIDE)] for y in range(SIDE)]

    def corner(self, grid: str, rows: int, columns: int, is_static: bool) -> tuple[str, str]:
        shape = f"{rows}x{columns}" if is_static else "?x?"
        sizes = join(n if is_static else self.index(n) for n in (rows, columns))
        kind = f"memref<{shape}xf32, strided<[{SIDE}, 1]>>"
        view = self.value(f"memref.subview {grid}[0, 0] [{sizes}] [1, 1] : {SQUARE} to {kind}")
        return view, kind

    def show(self, name: str, grid: Grid) -> None:
        self.say(f"func.call @show({name}) : ({SQUARE}) -> ()")
        self.expect(checksum(grid))

    def expect(self, number: int) -> None:
        self.say(f"// CHECK-NEXT: {{{{^}}}}{number}{{{{$}}}}")


def split(p: Program, loop: str, limit: Optional[int], splits: int) -> list[Part]:
    """Outermost first."""
    if not splits or p.chance(0.35):
        return [(loop, limit)]
    size = p.rng.randint(1, 5)
    outer, inner = p.block(loop, size)
    return split(p, outer, limit, splits - 1) + split(p, inner, size, splits - 1)


def bounds(p: Program, low: int, high: int) -> tuple[str, Optional[int]]:
    form = p.rng.randrange(3)
    if form == 0:
        return f"{low} to {high}", high - low
    if form == 1:
        return f"{p.index(low)} to {p.index(high)}", None
    return (f"max affine_map<(d) -> (d, {low - 1})>({p.index(low)}) "
            f"to min affine_map<()[s] -> (s, {high + 2})>()[{p.index(high)}]"), None


def schedule(p: Program, roots: list[str], limits: list[Optional[int]], forks: bool) -> list[str]:
    parts = [split(p, root, limit, 2) for root, limit in zip(roots, limits)]
    turns = [i for i, pieces in enumerate(parts) for _ in pieces]
    p.rng.shuffle(turns)
    order, copies = [], 1
    for loop, limit in (parts[i].pop(0) for i in turns):
        order.append(loop)
        if limit is not None and copies * (limit + 1) < 40 and p.chance(0.3):
            copies *= max(limit, 0) + 1
            p.say(f"krnl.unroll {loop} : {LOOP}")
        elif forks and p.chance(0.4):
            p.say(f"krnl.parallel({loop}) : {LOOP}")
    listed = p.rng.sample(order, len(order))
    p.say(f"krnl.permute({join(listed)}) [{join(map(order.index, listed))}] : {types(order)}")
    return order


def nest(p: Program) -> None:
    """Sums a hash of the indices: in memory, as there is one thread, or in a carried value."""
    ranges = [(low, low + p.rng.choice([0, 1, 4, 6, 7, 8, 12, 13]))
              for low in p.rng.choices([0, 0, 3, -2], k=p.rng.randint(1, 3))]
    is_carried = p.chance()
    zero, cell = p.constant(0), p.value("memref.alloca() : memref<index>")
    p.say(f"krnl.store {zero}, {cell}[] : memref<index>")
    roots = [p.value("krnl.define_loops 1") for _ in ranges]
    texts, limits = zip(*(bounds(p, *r) for r in ranges))
    order = schedule(p, roots, list(limits), not is_carried)

    cuts = sorted(p.rng.choices(range(len(order) + 1), k=p.rng.randrange(3)))
    bound = join(f"{root} -> %i{n} = {text}" for n, (root, text) in enumerate(zip(roots, texts)))
    total, results = zero, []
    for depth, (start, end) in enumerate(zip([0] + cuts, cuts + [len(order)])):
        loops = p.rng.sample(order[start:end], end - start)
        head = f"krnl.iterate({join(loops)}) with ({'' if depth else bound})"
        if is_carried:
            results.append(p.value(f"{head} iter_args(%sum{depth} = {total}) -> (index) {{"))
            total = f"%sum{depth}"
        else:
            p.say(head + " {")

    term = p.constant(1)
    for n, root in enumerate(roots):
        index = f"%i{n}" if p.chance() else p.value(
            f"krnl.get_induction_var_value({root}) : ({LOOP}) -> index")
        term = p.value(f"affine.apply affine_map<(t, i) -> (t * 17 + i)>({term}, {index})")
    term = p.value(f"arith.muli {term}, {term} : index")
    if is_carried:
        total = p.value(f"arith.addi {total}, {term} : index")
        for result in reversed(results):
            p.say(f"krnl.yield {total} : index }}")
            total = result
    else:
        total = p.value(f"krnl.load {cell}[] : memref<index>")
        total = p.value(f"arith.addi {total}, {term} : index")
        p.say(f"krnl.store {total}, {cell}[] : memref<index>" + " }" * (len(cuts) + 1))
        total = p.value(f"krnl.load {cell}[] : memref<index>")
    p.say(f'"krnl.print"({total}) {{format = "%lld\\n"}} : (index) -> ()')
    p.expect(sum(sum(i * 17**n for n, i in enumerate(reversed((1, *at))))**2
                 for at in itertools.product(*(range(*r) for r in ranges))))


def copies(p: Program) -> None:
    """Copies a tile into a buffer, and that into another place."""
    (whole, source), (holder, held) = p.grid(), p.grid()
    shape, room = [[p.rng.randint(1, most) for _ in range(2)] for most in (16, 8)]
    tile = [p.rng.randint(1, n) for n in room] if p.chance() else room
    units = [p.rng.randint(1, n) for n in room]
    start = [p.rng.randint(0, n + 1) for n in shape]
    swap = -1 if p.chance() else 1
    view, view_type = p.corner(whole, shape[0], shape[1], p.chance())
    buffer, buffer_type = p.corner(holder, room[0], room[1], True)
    place, pad = f"{view}[{join(map(p.index, start))}]", p.value("arith.constant 9.0 : f32")
    sizes, both = f"tileSize = {[] if tile is room else tile}", f"{buffer_type}, {view_type}"

    p.say(f"krnl.copy_to_tile_buffer {buffer}, {place}, {pad} "
          f"{{{sizes}, padToNext = {units}, transpose = {str(swap < 0).lower()}}} : {both}")
    left = [n - s for n, s in zip(shape, start)]
    data = [min(pair) for pair in zip(tile, left[::swap])]
    padded = [min(r, -(-d // u) * u) for r, d, u in zip(room, data, units)]
    for y, x in itertools.product(*map(range, padded)):
        down, across = (y, x)[::swap]
        is_data = y < data[0] and x < data[1]
        held[y][x] = source[start[0] + down][start[1] + across] if is_data else 9
    p.show(holder, held)

    p.say(f"krnl.copy_from_tile_buffer {buffer}, {place} {{{sizes}}} : {both}")
    for y, x in itertools.product(*(range(min(pair)) for pair in zip(tile, left))):
        source[start[0] + y][start[1] + x] = held[y][x]
    p.show(whole, source)


def product(p: Program) -> None:
    """A blocked product, perhaps through a buffer for B."""
    (a, left), (b, right), (c, sums) = p.grid(), p.grid(), p.grid()
    sizes = [p.rng.choice([1, 5, 8, 16, 19, 32, 37]) for _ in range(3)]
    tile = [p.rng.choice(choices) for choices in ([1, 3, 4, 36], [1, 4, 7, 8, 16, 72], [1, 8, 40])]
    zero, pad, ends = p.constant(0), p.value("arith.constant 0.0 : f32"), list(map(p.index, sizes))
    b_type = f"memref<{tile[2]}x{tile[1]}xf32>"
    buffer = p.value(f"memref.alloca() : {b_type}")
    roots = [p.value("krnl.define_loops 1") for _ in sizes]
    outer, inner = zip(*map(p.block, roots, tile))
    ranges = join(f"{root} -> %{i} = 0 to {end}" for root, i, end in zip(roots, "ijk", ends))
    p.say(f"krnl.iterate({join(p.rng.sample(outer, 3))}) with ({ranges}) {{")
    if p.chance():
        p.say(f"krnl.copy_to_tile_buffer {buffer}, {b}[%k, %j], {pad} : {b_type}, {SQUARE}")
        b_place = f"{buffer}[%k, %j]"
    else:
        b_place, b_type = f"{b}[{zero}, {zero}]", SQUARE
    flags = join(f"{flag} = {str(p.chance(0.8)).lower()}" for flag in ("simdize", "unroll"))
    p.say(f"krnl.matmul {a}[{zero}, {zero}], {b_place}, {c}[{zero}, {zero}], ({join(inner)}), "
          f"(%i, %j, %k), ({join(ends)}) {{computeTileSize = {tile}, {flags}}} "
          f": {SQUARE}, {b_type}, {SQUARE}, ({types(inner)}) }}")
    for i, j, k in itertools.product(*map(range, sizes)):
        sums[i][j] += left[i][k] * right[k][j]
    p.show(c, sums)


def main() -> None:
    p = Program(random.Random(sys.argv[1]), [PRELUDE, "// CHECK: start"])
    kinds: list[Callable[[Program], None]] = [nest, copies, product]
    names = []
    for kind, n in itertools.product(kinds, range(int(sys.argv[2]))):
        names.append(f"@{kind.__name__}{n}")
        p.say(f"func.func {names[-1]}() {{")
        kind(p)
        p.say("return }")
    p.say('func.func @main() -> i32 {\n"krnl.print"() {format = "start\\n"} : () -> ()')
    p.lines += [f"func.call {name}() : () -> ()" for name in names]
    p.say(f"return {p.value('arith.constant 0 : i32')} : i32 }}")
    print("\n".join(p.lines))


main()
