"""large.py SHAPE N: writes an input that is large in one way, and grows in step with N.

The tests give a tool 30 s of CPU time. That catches a cost quadratic in N if each of the N * N / 2
pairs takes this long:

    250,000 and up    1 ns, so any loop. Each kind of growth has such a case.
    100,000           6 ns: a walk along a linked list
    30,000            70 ns: a lookup, an allocation or a rewrite
    10,000            600 ns: building or printing an op

Nests have a limit on their depth, so their case catches only a deep stack or an exponential cost.
"""
import sys
from collections.abc import Callable, Iterator

Lines = Iterator[str]
SHAPES: dict[str, Callable[[int], Lines]] = {}


def shape(write: Callable[[int], Lines]) -> Callable[[int], Lines]:
    SHAPES[write.__name__.replace("_", "-")] = write
    return write


def each(n: int, text: str, between: str = "\n") -> str:
    """n copies, in which ¤ counts from 0 and § from 1."""
    return between.join(text.replace("¤", str(i)).replace("§", str(i + 1)) for i in range(n))


def listed(n: int, text: str) -> str:
    return each(n, text, ", ")


# MLIR text

@shape
def wide_ops(n: int) -> Lines:
    types, values = listed(n, "i32"), listed(n, "%r#¤")
    yield f"func.func @f({listed(n, '%a¤: i32')}) -> ({types}) {{"
    yield f"%r:{n} = call @f({listed(n, '%a¤')}) {{{listed(n, 'k¤ = ¤')}}} : ({types}) -> ({types})"
    yield f"cf.br ^end({values} : {types})"
    yield f"^end({listed(n, '%b¤: i32')}):"
    yield f"return {listed(n, '%b¤')} : {types} }}"


@shape
def wide_loop(n: int) -> Lines:
    types = listed(n, "i32")
    yield "func.func @f(%n: index, %x: i32) -> i32 {"
    yield f"%r:{n} = scf.for %i = %n to %n step %n iter_args({listed(n, '%a¤ = %x')}) -> ({types}) {{"
    yield "%s = arith.addi %a0, %a0 : i32"
    yield f"scf.yield %s, {listed(n - 1, '%a§')} : {types} }}"
    yield "return %r#0 : i32 }"


@shape
def many_regions(n: int) -> Lines:
    yield "func.func @f(%i: index, %x: i32) -> i32 {"
    yield "%r = scf.index_switch %i -> i32"
    yield each(n, "case ¤ { scf.yield %x : i32 }")
    yield "default { scf.yield %x : i32 }"
    yield "return %r : i32 }"


@shape
def deep_nests(n: int) -> Lines:
    yield "func.func @f(%c: i1, %x: i32, %m: memref<i32>) {"
    for _ in range(n // 900):
        yield "scf.if %c { memref.store %x, %m[] : memref<i32>\n" * 900 + "}" * 900
    yield "return }"


@shape
def uses_in_one_op(n: int) -> Lines:
    yield "func.func @f(%x: i8) {"
    yield "%zero = arith.constant 0 : i8\n%v = arith.addi %x, %zero : i8"
    yield f'"t.use"({"%v," * (n - 1)}%v) : ({"i8," * (n - 1)}i8) -> ()'
    yield "return }"


@shape
def uses_in_many_ops(n: int) -> Lines:
    yield "func.func @f(%x: i32, %m: memref<i32>) {"
    yield "%zero = arith.constant 0 : i32\n%v = arith.addi %x, %zero : i32"
    yield each(n, "%s¤ = arith.muli %v, %v : i32\nmemref.store %s¤, %m[] : memref<i32>")
    yield "return }"


@shape
def long_body(n: int) -> Lines:
    yield "func.func @f(%a: index, %b: index, %x0: i32, %m: memref<i32>) {"
    yield "scf.for %i = %a to %b step %a {"
    yield each(n, "%k¤ = arith.constant 0 : i32\n%s¤ = arith.addi %x¤, %k¤ : i32\n"
                  "%x§ = arith.muli %s¤, %x0 : i32")
    yield f"memref.store %x{n}, %m[] : memref<i32> }} return }}"


@shape
def block_chain(n: int) -> Lines:
    yield "func.func @f(%x: i32) -> i32 { cf.br ^b0(%x : i32)"
    yield each(n, "^b¤(%a¤: i32): %s¤ = arith.addi %a¤, %x : i32\ncf.br ^b§(%s¤ : i32)")
    yield f"^b{n}(%r: i32): return %r : i32 }}"


@shape
def block_chain_backwards(n: int) -> Lines:
    yield f"func.func @f(%x: i32) -> i32 {{ cf.br ^b{n}(%x : i32)"
    yield "^b0(%r: i32): return %r : i32"
    yield each(n, "^b§(%a¤: i32): %s¤ = arith.addi %a¤, %x : i32\ncf.br ^b¤(%s¤ : i32)") + "}"


@shape
def block_ladder(n: int) -> Lines:
    yield "func.func @f(%x: i32) -> i32 { cf.br ^b0"
    yield each(n, "^b¤: %k¤ = arith.constant ¤ : i32\n%c¤ = arith.cmpi eq, %x, %k¤ : i32\n"
                  "cf.cond_br %c¤, ^end(%k¤ : i32), ^b§")
    yield f"^b{n}: cf.br ^b0\n^end(%r: i32): return %r : i32 }}"


@shape
def switch(n: int) -> Lines:
    yield "func.func @f(%x: i32, %y: i32) -> i32 { cf.switch %x : i32, [default: ^end(%x : i32),"
    yield listed(n, "¤: ^on(%y : i32)") + "]"
    yield "^on(%a: i32): cf.br ^two(%a, %x : i32, i32)"
    yield "^two(%b: i32, %c: i32): %s = arith.subi %b, %c : i32\nreturn %s : i32"
    yield "^end(%r: i32): return %r : i32 }"


@shape
def symbols(n: int) -> Lines:
    yield each(n, "func.func private @f¤(%x: i32) -> i32 {\n"
                  "%r = call @f§(%x) : (i32) -> i32\nreturn %r : i32 }")
    yield f"func.func private @f{n}(%x: i32) -> i32 {{ return %x : i32 }}"
    yield "func.func @main(%x: i32) -> i32 { %r = call @f0(%x) : (i32) -> i32\nreturn %r : i32 }"


@shape
def global_buffers(n: int) -> Lines:
    yield each(n, 'memref.global "private" @g¤ : memref<i32> = dense<¤>')
    yield "func.func @f(%x: i32) {"
    yield each(n, "%m¤ = memref.get_global @g¤ : memref<i32>\nmemref.store %x, %m¤[] : memref<i32>")
    yield "return }"


@shape
def aliases(n: int) -> Lines:
    yield each(n, '#m¤ = affine_map<(i) -> (i + ¤)>\n"t.op"() {m = #m¤} : () -> () loc(#l¤)')
    yield each(n, '#l¤ = loc("f":§:1)')


@shape
def string(n: int) -> Lines:
    yield 'llvm.mlir.global constant @s("' + "text\\0A" * (n // 5) + '")'


@shape
def affine_chain(n: int) -> Lines:
    yield "func.func @f(%m: memref<?xf32>, %x: f32) { affine.for %i0 = 0 to 9 {"
    yield each(n, "%i§ = affine.apply affine_map<(i) -> (i + 1)>(%i¤)\n"
                  "affine.store %x, %m[%i§] : memref<?xf32>")
    yield "} return }"


@shape
def symbol_chain(n: int) -> Lines:
    yield "func.func @f(%m: memref<?xf32>, %x: f32, %i0: index) { affine.for %j = 0 to 9 {"
    yield each(n, "%i§ = arith.muli %i¤, %i0 : index\n"
                  "affine.store %x, %m[symbol(%i§)] : memref<?xf32>")
    yield "} return }"


@shape
def applied_symbols(n: int) -> Lines:
    yield "func.func @f(%m: memref<index>) { affine.for %j = 0 to 9 {"
    yield "%i0 = memref.load %m[] : memref<index>"
    yield each(n, "%i§ = affine.apply affine_map<()[s] -> (s + 1)>()[%i¤]")
    yield f"memref.store %i{n}, %m[] : memref<index> }} return }}"


@shape
def strided_copies(n: int) -> Lines:
    strided = "memref<?xf32, strided<[2]>>"
    yield f"func.func @f(%a: {strided}, %b: {strided}) {{"
    yield each(n, f"memref.copy %a, %b : {strided} to {strided}")
    yield "return }"


@shape
def assertions(n: int) -> Lines:
    yield "func.func @f(%c: i1) {"
    yield each(n, 'cf.assert %c, "number ¤"')
    yield "return }"


# TableGen

DIALECT = """include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"
def D : Dialect { let name = "d"; let cppNamespace = "::d"; }"""


@shape
def records(n: int) -> Lines:
    yield "class C<int v> { int value = v; }\ndef r0 : C<0>;"
    yield each(n, "def r§ : C<!add(r¤.value, 1)>;")


@shape
def fields(n: int) -> Lines:
    yield "class C {" + each(n, "int f¤ = ¤;") + "}\ndef r : C {" + each(n, "let f¤ = §;") + "}"


@shape
def template_arguments(n: int) -> Lines:
    yield f"class C<{listed(n, 'int a¤')}> {{ list<int> all = [{listed(n, 'a¤')}]; }}"
    yield f"def r : C<{listed(n, '¤')}>;"


@shape
def variables(n: int) -> Lines:
    yield "defvar v0 = 0;\n" + each(n, "defvar v§ = !add(v¤, 1);") + f"def r {{ int v = v{n}; }}"


@shape
def multiclass(n: int) -> Lines:
    yield "multiclass M<int v> {" + each(n, "def _¤ { int value = v; }") + "}\ndefm r : M<1>;"


@shape
def code(n: int) -> Lines:
    yield DIALECT
    yield 'def D_Op : Op<D, "op"> { let description = [{' + "text\n" * (n // 5) + "}]; }"


@shape
def ops(n: int) -> Lines:
    yield DIALECT
    yield each(n, 'def D_N¤Op : Op<D, "n¤"> { let arguments = (ins I<§>:$x); '
                  'let assemblyFormat = "`k¤` $x attr-dict"; }')


@shape
def types(n: int) -> Lines:
    yield DIALECT
    yield each(n, 'def D_N¤ : TypeDef<D, "N¤"> { let mnemonic = "n¤"; }')


@shape
def enum_cases(n: int) -> Lines:
    yield DIALECT
    cases = listed(n, 'I32EnumAttrCase<"c¤", ¤>')
    yield f'def E : I32EnumAttr<"E", "e", [{cases}]> {{ let cppNamespace = "::d"; }}'
    yield 'def D_Op : Op<D, "op"> { let arguments = (ins E:$e); let assemblyFormat = "$e attr-dict"; }'


if __name__ == "__main__":
    print(*SHAPES[sys.argv[1]](int(sys.argv[2])), sep="\n")
