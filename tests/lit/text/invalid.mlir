// RUN: ods-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @+1 {{expected ':' and the op's type, found}}
"t.op"()
"t.next"() : () -> ()

// -----

// expected-error @+1 {{expected ',' or ')', found 'i8'}}
"t.op"() : () -> (i8 i8)

// -----

// expected-error @+1 {{expected a type, found 'tensr'; did you mean 'tensor'?}}
"t.op"() : () -> tensr<i8>

// -----

// expected-error @+1 {{did you mean 'dense'?}}
"t.op"() {a = dens<1>} : () -> ()

// -----

// expected-error @+1 {{expected 'x' after the dimension, found 'f32'}}
"t.op"() : () -> tensor<4f32>

// -----

// expected-error @+1 {{does not fit in 63 bits}}
"t.op"() : () -> tensor<9223372036854775808xi1>

// -----

// expected-error @+1 {{limit of 16777215 bits}}
"t.op"() : () -> i16777216

// -----

// expected-error @+1 {{expected a fixed size for the vector, found '?'}}
"t.op"() : () -> vector<?xi1>

// -----

// expected-error @+1 {{invalid tensor type}}
"t.op"() : () -> tensor<2xnone>

// -----

// expected-error @+1 {{an unranked tensor has no encoding}}
"t.op"() : () -> tensor<*xi1, 1>

// -----

// expected-error @+1 {{an unranked memref has no layout}}
"t.op"() : () -> memref<*xi1, strided<[]>>

// -----

// expected-error @+1 {{nothing may follow a memref's memory space}}
"t.op"() : () -> memref<i1, 1, strided<[]>>

// -----

// expected-error @+1 {{write 'memref<?x?xi8, strided<[64, ?], offset: 8>, 2>'}}
"t.op"() : () -> memref<?x?xi8, offset: 8, strides: [64, ?], 2>

// -----

// expected-error @+1 {{'= type' is an older spelling}}
!word = type i16

// -----

// expected-error @+1 {{expected ')', found '>'}}
"t.op"() : () -> !far.box<(>

// -----

// expected-error @+1 {{this string is not closed on its line}}
"t.op"() {a = "open} : () -> ()

// -----

// expected-error @+1 {{unknown escape}}
"t.op"() {a = "\q"} : () -> ()

// -----

// expected-error @+1 {{found a curly quote (U+201C); type a straight one}}
"t.op"() {a = “x”} : () -> ()

// -----

// expected-error @+1 {{duplicate key 'a'}}
"t.op"() {a, b, "a" = 1} : () -> ()

// -----

// expected-error @+1 {{duplicate key 's'}}
"t.op"() {a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, s} : () -> ()

// -----

// expected-note @+1 {{first written here}}
#a = distinct[1]<"x">
// expected-error @+1 {{held another attribute before}}
#b = distinct[1]<"y">

// -----

// expected-note @+1 {{first defined here}}
#a = 1
// expected-error @+1 {{redefinition of alias '#a'}}
#a = 2

// -----

// expected-error @+1 {{an alias cannot have a '.'}}
#a.b = 1

// -----

!word = i16
// expected-error @+1 {{undefined alias '!wort'; did you mean '!word'?}}
"t.op"() : () -> !wort

// -----

// expected-error @+1 {{undefined alias '#nowhere'}}
"t.op"() : () -> () loc(#nowhere)

// -----

// expected-error @+1 {{expected a location, found '1 : i64'}}
"t.op"() : () -> () loc(#one)
#one = 1

// -----

// expected-error @+1 {{'t.op' has 1 result, but 2 are named}}
%a:2 = "t.op"() : () -> i8

// -----

// expected-error @+1 {{expected 0 operand types, found 1}}
"t.op"() : (i8) -> ()

// -----

// expected-note @+1 {{first defined here}}
%a = "t.op"() : () -> i8
// expected-error @+1 {{redefinition of value '%a'}}
"t.op"() ({ %a = "t.op"() : () -> i8 }) : () -> ()

// -----

// expected-note @+1 {{it is defined here}}
%a = "t.op"() : () -> i8
// expected-error @+1 {{there is no '%a#1'}}
"t.op"(%a#1) : (i8) -> ()

// -----

// expected-error @+1 {{'%a' is used as 'i1', but its type is 'i8'}}
"t.op"(%a) : (i1) -> ()
// expected-note @+1 {{it is defined here}}
%a = "t.op"() : () -> i8

// -----

// expected-error @+1 {{use of undefined value '%totl'; did you mean '%total'?}}
%total = "t.op"(%totl) : (i8) -> i8

// -----

// expected-note @+1 {{holds only inside its own region}}
"t.op"() ({ %a = "t.op"() : () -> i8 }) : () -> ()
// expected-error @+1 {{value '%a' is not defined here}}
"t.op"(%a) : (i8) -> ()

// -----

// expected-error @+1 {{this region has no block '^outer'}}
"t.op"() ({ ^outer: "t.op"() ({ "t.jump"()[^outer] : () -> () }) : () -> () }) : () -> ()

// -----

// expected-note @+1 {{first defined here}}
"t.op"() ({ ^a:
// expected-error @+1 {{redefinition of block '^a'}}
^a: }) : () -> ()

// -----

// expected-note @+1 {{the region opens here}}
"t.op"() ({
// expected-error @+1 {{expected '}', found the end of the text}}
"t.op"() : () -> ()

// -----

// expected-error @+1 {{write the op in generic form}}
far.op 1, 2

// -----

// expected-error @+1 {{is 3, not a power of 2}}
{-# dialect_resources: {builtin: {r: "0x03000000"}} #-}

// -----

// expected-warning @+1 {{the external resources of 'tool' are dropped}}
{-# external_resources: {tool: {on: true, note: "x"}} #-}

// -----

// expected-error @+1 {{'far-away' cannot be the name of a dialect}}
!box = !far-away.box
