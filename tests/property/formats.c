/* Makes up a dialect of random ops and attributes with random formats, and valid uses of them.
 *
 *     formats dialect SEED     the .td file, a definition to a line
 *     formats uses SEED        generic ops, one to a line
 *
 * Every line that belongs to a definition holds its tag, such as "x12x". See check-formats. */
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NUM_OPS = 160, NUM_ATTRS = 60, USES = 8, MAX_PARTS = 6, MAX_PIECES = 32, TEXT_SIZE = 2048 };

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define ANY_OF(array) ((array)[below(COUNT(array))])

static uint64_t state;

static size_t below(size_t limit)
{
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(state >> 33) % limit;
}

static bool one_in(size_t odds)
{
    return below(odds) == 0;
}

typedef struct {
    char data[TEXT_SIZE];
} Text;

__attribute__((format(printf, 2, 3))) static void add(Text *text, const char *format, ...)
{
    size_t size = strlen(text->data);
    va_list args;
    va_start(args, format);
    int added = vsnprintf(text->data + size, TEXT_SIZE - size, format, args);
    va_end(args);
    if (added < 0 || size + (size_t)added >= TEXT_SIZE)
        abort();
}

static const char *comma(const Text *list)
{
    return *list->data ? ", " : "";
}

typedef enum { OPERAND, RESULT, ATTRIBUTE, REGION } Role;
typedef enum { ONE, OPTIONAL, MANY } Arity;

typedef struct {
    Role role;
    Arity arity;
    const char *record;
    const char *values[3]; /* types, attributes or bodies */
} Kind;

#define SOME_TYPES "i32", "index", "tensor<2xf32>"
#define BODY "{ \"ext.end\"() : () -> () }"

static const Kind op_kinds[] = {
    {OPERAND, ONE, "AnyType", {SOME_TYPES}},
    {OPERAND, ONE, "I32", {"i32"}},
    {OPERAND, OPTIONAL, "Optional<AnyType>", {SOME_TYPES}},
    {OPERAND, OPTIONAL, "Optional<I32>", {"i32"}},
    {OPERAND, MANY, "Variadic<AnyType>", {SOME_TYPES}},
    {OPERAND, MANY, "Variadic<I32>", {"i32"}},
    {RESULT, ONE, "AnyType", {SOME_TYPES}},
    {RESULT, ONE, "I32", {"i32"}},
    {RESULT, OPTIONAL, "Optional<AnyType>", {SOME_TYPES}},
    {RESULT, MANY, "Variadic<AnyType>", {SOME_TYPES}},
    {ATTRIBUTE, ONE, "I64Attr", {"1", "-7"}},
    {ATTRIBUTE, ONE, "Mode", {"0 : i32", "1 : i32"}},
    {ATTRIBUTE, ONE, "Flags", {"0 : i32", "2 : i32", "3 : i32"}},
    {ATTRIBUTE, ONE, "AnyAttr", {"\"s\"", "[1]", "2 : i8"}},
    {ATTRIBUTE, OPTIONAL, "OptionalAttr<I64Attr>", {"0", "-7"}},
    {ATTRIBUTE, OPTIONAL, "OptionalAttr<F32Attr>", {"1.5 : f32", "0x7FC00000 : f32"}},
    {ATTRIBUTE, OPTIONAL, "OptionalAttr<BoolAttr>", {"true", "false"}},
    {ATTRIBUTE, OPTIONAL, "OptionalAttr<StrAttr>", {"\"\"", "\"a b\""}},
    {ATTRIBUTE, OPTIONAL, "OptionalAttr<TypeAttr>", {SOME_TYPES}},
    {ATTRIBUTE, OPTIONAL, "OptionalAttr<FlatSymbolRefAttr>", {"@f"}},
    {ATTRIBUTE, OPTIONAL, "OptionalAttr<DenseI64ArrayAttr>", {"array<i64>", "array<i64: 1, 2>"}},
    {ATTRIBUTE, OPTIONAL, "OptionalAttr<DictionaryAttr>", {"{}", "{k = 1}"}},
    {ATTRIBUTE, OPTIONAL, "OptionalAttr<Mode>", {"0 : i32", "1 : i32"}},
    {ATTRIBUTE, OPTIONAL, "DefaultValuedAttr<I64Attr, \"4\">", {"4", "5"}},
    {ATTRIBUTE, OPTIONAL, "UnitAttr", {"unit"}},
    {REGION, OPTIONAL, "AnyRegion", {BODY}},
};

static const Kind param_kinds[] = {
    {ATTRIBUTE, ONE, "\"int64_t\"", {"0", "-3"}},
    {ATTRIBUTE, ONE, "\"bool\"", {"true", "false"}},
    {ATTRIBUTE, ONE, "\"::mlir::Type\"", {SOME_TYPES}},
    {ATTRIBUTE, ONE, "StringRefParameter<>", {"\"\"", "\"a\""}},
    {ATTRIBUTE, ONE, "ArrayRefParameter<\"int64_t\">", {"[]", "[1]", "[2, 3]"}},
    {ATTRIBUTE, OPTIONAL, "OptionalParameter<\"::mlir::Type\">", {SOME_TYPES}},
    {ATTRIBUTE, OPTIONAL, "OptionalParameter<\"::mlir::StringAttr\">", {"\"s\""}},
    {ATTRIBUTE, OPTIONAL, "OptionalArrayRefParameter<\"int64_t\">", {"[1]", "[2, 3]"}},
    {ATTRIBUTE, OPTIONAL, "DefaultValuedParameter<\"unsigned\", \"8\">", {"8", "0"}},
};

/* Few, so that they often collide. */
static const char *any_literal(bool is_op)
{
    static const char *const literals[] = {",",  ",",  ",", ":", "to", "by",
                                           "at", "->", "=", "(", "["};
    bool may_be_bracket = is_op || one_in(10); /* an attribute's must be paired */
    return literals[below(COUNT(literals) - (may_be_bracket ? 0 : 2))];
}

typedef struct {
    const Kind *parts[MAX_PARTS];
    size_t count;
} Definition;

static const char *any_value(const Kind *kind)
{
    size_t count = 1;
    while (count < COUNT(kind->values) && kind->values[count])
        count++;
    return kind->values[below(count)];
}

static void choose_parts(Definition *def, const Kind *kinds, size_t num_kinds)
{
    def->count = 1 + below(MAX_PARTS);
    for (size_t i = 0; i < def->count; i++)
        def->parts[i] = &kinds[below(num_kinds)];
}

static bool needs_segments(const Definition *def, Role role)
{
    size_t variable = 0;
    for (size_t i = 0; i < def->count; i++)
        variable += def->parts[i]->role == role && def->parts[i]->arity != ONE;
    return variable > 1;
}

/* Formats */

typedef struct {
    Text text;
    bool may_be_absent;
} Piece;

typedef struct {
    Piece pieces[MAX_PIECES];
    size_t count;
} Pieces;

static Piece *new_piece(Pieces *pieces, bool may_be_absent)
{
    size_t at = one_in(3) ? below(pieces->count + 1) : pieces->count;
    memmove(&pieces->pieces[at + 1], &pieces->pieces[at], (pieces->count++ - at) * sizeof(Piece));
    pieces->pieces[at] = (Piece){.may_be_absent = may_be_absent};
    return &pieces->pieces[at];
}

static void add_literal(Text *format, bool is_op)
{
    static const char *const spacings[] = {"``", "` `"};
    add(format, " `%s`", any_literal(is_op));
    if (one_in(12))
        add(format, " %s", ANY_OF(spacings));
}

/* Puts the piece, and perhaps the next, in a group or an oilist; returns how many it used. */
static size_t add_optional(Text *format, const Piece *piece, bool has_companion, bool is_op)
{
    const char *first = piece[0].text.data, *second = has_companion ? piece[1].text.data : NULL;
    if (is_op && one_in(5)) {
        add(format, " oilist(`%s` %s", any_literal(is_op), first);
        if (second)
            add(format, " %s `%s` %s", one_in(3) ? "" : "|", any_literal(is_op), second);
        add(format, ")");
        return second ? 2 : 1;
    }
    bool is_inverted = !second && one_in(8);
    add(format, " (");
    if (is_inverted)
        add(format, "`%s`):(", any_literal(is_op));
    for (size_t i = below(3); i > 0; i--)
        add_literal(format, is_op);
    add(format, " %s^", first);
    if (second && one_in(2)) {
        add(format, " (`%s` %s^)?", any_literal(is_op), second);
    } else if (second) {
        add_literal(format, is_op);
        add(format, " %s", second);
    }
    if (!is_inverted && one_in(8))
        add(format, "):(`%s`", any_literal(is_op));
    add(format, ")?");
    return second ? 2 : 1;
}

static void add_pieces(Text *format, const Pieces *pieces, bool is_op)
{
    for (size_t i = 0; i < pieces->count;) {
        const Piece *piece = &pieces->pieces[i];
        if (piece->may_be_absent && !one_in(4)) {
            bool has_companion = i + 1 < pieces->count && piece[1].may_be_absent && one_in(3);
            i += add_optional(format, piece, has_companion, is_op);
            continue;
        }
        if (!one_in(3))
            add_literal(format, is_op);
        add(format, " %s", piece->text.data);
        i++;
    }
}

static void write_op_format(const Definition *def)
{
    static Pieces pieces;
    pieces.count = 0;
    bool lumps_operands = one_in(10), lumps_types = one_in(8);
    for (size_t i = 0; i < def->count; i++) {
        const Kind *kind = def->parts[i];
        bool is_left_out = kind->role == RESULT || (kind->role == OPERAND && lumps_operands) ||
                           (kind->role == ATTRIBUTE && one_in(8));
        if (!is_left_out)
            add(&new_piece(&pieces, kind->arity != ONE)->text, "$p%zu", i);
    }
    if (lumps_operands)
        add(&new_piece(&pieces, false)->text, "operands");
    if (one_in(8))
        add(&new_piece(&pieces, false)->text, "prop-dict");
    add(&new_piece(&pieces, false)->text, one_in(4) ? "attr-dict-with-keyword" : "attr-dict");
    if (lumps_types)
        add(&new_piece(&pieces, false)->text, "functional-type(operands, results)");
    for (size_t i = 0; !lumps_types && i < def->count; i++)
        if (def->parts[i]->role <= RESULT && strstr(def->parts[i]->record, "AnyType"))
            add(&new_piece(&pieces, def->parts[i]->arity != ONE)->text, "type($p%zu)", i);

    Text format = {""};
    add_pieces(&format, &pieces, true);
    printf(" let assemblyFormat = \"%s\"; }\n", format.data);
}

/* Ops */

static void write_op(const Definition *def, size_t number)
{
    Text lists[REGION + 1] = {{""}}, traits = {""};
    for (size_t i = 0; i < def->count; i++) {
        Role role = def->parts[i]->role;
        Text *list = &lists[role == ATTRIBUTE ? OPERAND : role];
        add(list, "%s%s:$p%zu", comma(list), def->parts[i]->record, i);
    }
    if (needs_segments(def, OPERAND))
        add(&traits, "AttrSizedOperandSegments");
    if (needs_segments(def, RESULT))
        add(&traits, "%sAttrSizedResultSegments", comma(&traits));
    printf("def Op%zu : Op<Random, \"x%zux\", [%s]> { let arguments = (ins %s);"
           " let results = (outs %s); let regions = (region %s);",
           number, number, traits.data, lists[OPERAND].data, lists[RESULT].data,
           lists[REGION].data);
    write_op_format(def);
}

static void write_op_use(const Definition *def, size_t number, size_t use)
{
    Text operands = {""}, types[2] = {{""}}, sizes[2] = {{""}}, slots = {""}, regions = {""};
    size_t num_results = 0;
    for (size_t i = 0; i < def->count; i++) {
        const Kind *kind = def->parts[i];
        size_t count = kind->arity == ONE ? 1 : below(kind->arity == MANY ? 4 : 2);
        if (kind->role == ATTRIBUTE && count)
            add(&slots, "%sp%zu = %s", comma(&slots), i, any_value(kind));
        if (kind->role == REGION)
            add(&regions, "%s%s", comma(&regions), count ? any_value(kind) : "{}");
        if (kind->role > RESULT)
            continue;
        add(&sizes[kind->role], "%s%zu", comma(&sizes[kind->role]), count);
        num_results += kind->role == RESULT ? count : 0;
        while (count--) {
            const char *type = any_value(kind);
            add(&types[kind->role], "%s%s", comma(&types[kind->role]), type);
            if (kind->role == OPERAND)
                add(&operands, "%s%%v#%d", comma(&operands),
                    type[1] == '3'   ? 0
                    : type[1] == 'n' ? 1
                                     : 2);
        }
    }
    if (needs_segments(def, OPERAND))
        add(&slots, "%soperandSegmentSizes = array<i32: %s>", comma(&slots), sizes[OPERAND].data);
    if (needs_segments(def, RESULT))
        add(&slots, "%sresultSegmentSizes = array<i32: %s>", comma(&slots), sizes[RESULT].data);

    if (num_results)
        printf("%%r%zu_%zu:%zu = ", number, use, num_results);
    printf("\"random.x%zux\"(%s)", number, operands.data);
    if (*slots.data)
        printf(" <{%s}>", slots.data);
    if (*regions.data)
        printf(" (%s)", regions.data);
    printf("%s : (%s) -> (%s)\n", one_in(4) ? " {extra}" : "", types[OPERAND].data,
           types[RESULT].data);
}

/* Attributes have no generic form. Each is given a twin whose format is struct(params), from
 * which read_back_attrs.c copies the parameters. */

static void write_attr(const Definition *def, size_t number)
{
    static Pieces pieces;
    pieces.count = 0;
    Text params = {""}, format = {""};
    for (size_t i = 0; i < def->count; i++) {
        add(&params, "%s%s:$p%zu", comma(&params), def->parts[i]->record, i);
        add(&new_piece(&pieces, def->parts[i]->arity != ONE)->text, "$p%zu", i);
    }
    if (one_in(4))
        add(&format, one_in(2) ? " params" : " struct(params)");
    else
        add_pieces(&format, &pieces, false);
    printf(
        "let parameters = (ins %s) in { def Attr%zu : AttrDef<Random, \"X%zux\"> { let mnemonic = "
        "\"x%zux\"; let assemblyFormat = \"`<`%s `>`\"; } def Twin%zu : AttrDef<Random, "
        "\"Twin%zu\"> { let mnemonic = \"x%zux_twin\"; let assemblyFormat = \"`<` struct(params) "
        "`>`\"; } }\n",
        params.data, number, number, number, format.data, number, number, number);
}

static void write_attr_use(const Definition *def, size_t number)
{
    Text fields = {""};
    for (size_t i = 0; i < def->count; i++)
        if (def->parts[i]->arity == ONE || one_in(2))
            add(&fields, "%sp%zu = %s", comma(&fields), i, any_value(def->parts[i]));
    printf("#random.x%zux_twin<%s>\n", number, fields.data);
}

static const char prelude[] =
    "include \"mlir/IR/EnumAttr.td\"\n"
    "include \"mlir/IR/OpBase.td\"\n"
    "def Random : Dialect { let name = \"random\"; let cppNamespace = \"::random\"; }\n"
    "def Mode : I32EnumAttr<\"Mode\", \"\", [I32EnumAttrCase<\"At\", 0, \"at\">,"
    " I32EnumAttrCase<\"Odd\", 1, \"an odd one\">]>;\n"
    "def Flags : I32BitEnumAttr<\"Flags\", \"\", [I32BitEnumAttrCaseNone<\"Off\", \"off\">,"
    " I32BitEnumAttrCaseBit<\"Up\", 0, \"up\">, I32BitEnumAttrCaseBit<\"By\", 1, \"by\">]>;\n";

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: formats dialect|uses SEED\n", stderr);
        return 2;
    }
    bool wants_dialect = strcmp(argv[1], "dialect") == 0;
    fputs(wants_dialect ? prelude : "%v:3 = \"ext.values\"() : () -> (i32, index, tensor<2xf32>)\n",
          stdout);
    for (size_t number = 0; number < NUM_OPS + NUM_ATTRS; number++) {
        state = strtoull(argv[2], NULL, 10) * 1000003 + number;
        Definition def;
        bool is_op = number < NUM_OPS;
        choose_parts(&def, is_op ? op_kinds : param_kinds,
                     is_op ? COUNT(op_kinds) : COUNT(param_kinds));
        if (wants_dialect)
            (is_op ? write_op : write_attr)(&def, number);
        for (size_t use = 0; !wants_dialect && use < USES; use++) {
            if (is_op)
                write_op_use(&def, number, use);
            else
                write_attr_use(&def, number);
        }
        if (!wants_dialect && is_op && one_in(2))
            puts("\"ext.between\"() : () -> ()");
    }
    return ferror(stdout) ? 1 : 0;
}
