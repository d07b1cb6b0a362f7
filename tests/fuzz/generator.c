/* Fuzz targets for odsgen. Formats and snippets are put into a .td file, so that most mutations
 * reach their own parsers, and what those accept reaches the backends. */
#include <ctype.h>

#include "driver/actions.h"
#include "model/skeleton.h"
#include "model/snippet.h"
#include "support/hash.h"
#include "targets.h"

static const char bundled_dir[] = ODS_DATADIR "/td";

static bool contains(OdsStr text, const char *part)
{
    size_t size = strlen(part);
    for (size_t at = 0; at + size <= text.size; at++)
        if (text.data[at] == *part && memcmp(text.data + at, part, size) == 0)
            return true;
    return false;
}

static void emit(OdsModel *model, const OdsAction *action)
{
    if (td_error_count(model->records))
        return;
    OdsSections section = {&action->section, 1};
    OdsBuffer text = {0};
    if (action->product == ODS_WRITES_HEADER)
        ods_write_header(model, section, "h", &text);
    else if (action->product == ODS_WRITES_SOURCE)
        ods_write_source(model, section, NULL, "fuzz.c", &text);
    else
        ods_write_sections(model, section, &text);
    ods_buffer_free(&text);
}

/* The backends of a dialect share one model. Each of the others reads its own. */
static void run_backends(TdRecords *records)
{
    const OdsModel empty = {.records = records, .bundled_dir = bundled_dir, .group_name = "fuzz"};
    const OdsSelection selection = {.need = ODS_NEEDS_NO_DIALECT};
    OdsModel shared = empty;
    ods_read_model(&shared, &selection);
    ODS_EACH(action, ods_actions()) {
        if (!action->section.emit || td_error_count(records) ||
            (!action->read && action->need == ODS_NEEDS_DIALECT && !shared.dialect))
            continue;
        OdsModel own = empty;
        if (action->read)
            action->read(&own);
        else if (action->product == ODS_WRITES_SKELETON)
            ods_read_skeleton(&own, &selection);
        emit(action->read || action->product == ODS_WRITES_SKELETON ? &own : &shared, action);
        ods_model_free(&own);
    }
    ods_model_free(&shared);
}

static TdRecords *load(OdsStr text, FILE *sink)
{
    TdOptions options = {.include_dirs = ODS_TEXTS(ODS_DATADIR "/tests/fuzz/inputs"),
                         .bundled_dir = bundled_dir,
                         .diagnostics = sink};
    return td_load_text("fuzz.td", text, &options);
}

void fuzz_td(OdsStr input, FILE *sink)
{
    /* Includes must stay in td/, inputs/ and the current folder. */
    if (contains(input, "\"/") || contains(input, "../"))
        return;
    TdRecords *records = load(input, sink);
    /* Printing the library's records would take most of the time. */
    if (!td_error_count(records) && td_files(records).count == 1) {
        td_print_records(records, sink);
        td_dump_json(records, sink);
    }
    if (!td_error_count(records))
        run_backends(records);
    td_free(records);
}

/* `text` is what the file knows as Input. */
static void run_with_input(OdsStr text, const char *file, FILE *sink)
{
    if (contains(text, "}]"))
        return;
    OdsBuffer whole = {0};
    ods_buffer_format(&whole, "defvar Input = [{%.*s }];\n%s", ODS_FMT(text), file);
    fuzz_td(ods_buffer_view(&whole), sink);
    ods_buffer_free(&whole);
}

/* Formats */

enum { ARGUMENTS, RESULTS, REGIONS, SUCCESSORS, PARAMETERS, NUM_LISTS };

/* A variable's first letter says what it is, so the op has just the parts that its format names. */
static const struct {
    char letter, list;
    const char *constraint, *parameter;
} kinds[] = {
    {'x', ARGUMENTS, "AnyType", "\"::mlir::Type\""},
    {'i', ARGUMENTS, "I32", "\"int\""},
    {'o', ARGUMENTS, "Optional<AnyType>", "OptionalParameter<\"::mlir::Type\">"},
    {'v', ARGUMENTS, "Variadic<AnyType>", "ArrayRefParameter<\"int64_t\">"},
    {'w', ARGUMENTS, "Variadic<Index>", "OptionalArrayRefParameter<\"::mlir::Type\">"},
    {'a', ARGUMENTS, "AnyAttr", "\"::mlir::Attribute\""},
    {'n', ARGUMENTS, "SymbolNameAttr", "StringRefParameter<>"},
    {'l', ARGUMENTS, "DenseI64ArrayAttr", "\"double\""},
    {'m', ARGUMENTS, "OptionalAttr<I64Attr>", "OptionalParameter<\"std::optional<int>\">"},
    {'d', ARGUMENTS, "DefaultValuedAttr<I64Attr, \"1\">", "DefaultValuedParameter<\"int\", \"1\">"},
    {'u', ARGUMENTS, "UnitAttr", "\"bool\""},
    {'e', ARGUMENTS, "Mode", "EnumParameter<Mode>"},
    {'f', ARGUMENTS, "OptionalAttr<Mode>", "APFloatParameter<\"\">"},
    {'p', ARGUMENTS, "I64Prop", "AttributeSelfTypeParameter<\"\">"},
    {'q', ARGUMENTS, "UnitProp", "\"Foreign\""},
    {'y', RESULTS, "AnyType", "\"unsigned\""},
    {'z', RESULTS, "Variadic<AnyType>", "\"unsigned\""},
    {'r', REGIONS, "AnyRegion", "\"unsigned\""},
    {'g', REGIONS, "VariadicRegion<AnyRegion>", "\"unsigned\""},
    {'s', SUCCESSORS, "AnySuccessor", "\"unsigned\""},
    {'t', SUCCESSORS, "VariadicSuccessor<AnySuccessor>", "\"unsigned\""},
};

static void declare(OdsBuffer *lists, OdsStr name, bool is_op)
{
    OdsBuffer ending = {0};
    ods_buffer_format(&ending, ":$%.*s ", ODS_FMT(name));
    for (size_t i = 0; i < ODS_COUNT(kinds); i++) {
        OdsBuffer *list = &lists[is_op ? kinds[i].list : PARAMETERS];
        if (kinds[i].letter == name.data[0] && !contains(ods_buffer_view(list), ending.data))
            ods_buffer_format(list, "%s%s%s", list->size ? ", " : "",
                              is_op ? kinds[i].constraint : kinds[i].parameter, ending.data);
    }
    ods_buffer_free(&ending);
}

static const char format_prelude[] = "include \"dialect.td\"\nlet assemblyFormat = Input in\n";

/* A format without an attr-dict is an attribute's. */
void fuzz_format(OdsStr input, FILE *sink)
{
    bool is_op = contains(input, "attr-dict");
    OdsBuffer lists[NUM_LISTS] = {0}, file = {0};
    for (size_t at = 0; at < input.size;) {
        if (input.data[at++] != '$')
            continue;
        size_t start = at;
        while (at < input.size && (isalnum((unsigned char)input.data[at]) || input.data[at] == '_'))
            at++;
        if (at > start)
            declare(lists, (OdsStr){input.data + start, at - start}, is_op);
    }
    const char *text[NUM_LISTS];
    for (size_t i = 0; i < NUM_LISTS; i++)
        text[i] = ods_buffer_view(&lists[i]).data;
    if (is_op)
        ods_buffer_format(&file,
                          "%sdef AOp : Op<Fuzz, \"a\", [%s]> { let arguments = (ins %s);\n"
                          "let results = (outs %s); let regions = (region %s);\n"
                          "let successors = (successor %s); }",
                          format_prelude,
                          contains(input, "$o") + contains(input, "$v") + contains(input, "$w") > 1
                              ? "AttrSizedOperandSegments"
                              : "SameVariadicOperandSize",
                          text[ARGUMENTS], text[RESULTS], text[REGIONS], text[SUCCESSORS]);
    else
        ods_buffer_format(&file,
                          "%sdef A : AttrDef<Fuzz, \"A\"> { let mnemonic = \"a\";\n"
                          "let parameters = (ins %s); }",
                          format_prelude, text[PARAMETERS]);
    run_with_input(input, file.data, sink);
    for (size_t i = 0; i < NUM_LISTS; i++)
        ods_buffer_free(&lists[i]);
    ods_buffer_free(&file);
}

/* Snippets */

unsigned fuzz_snippet_stride = 1;

/* Evaluating the base library takes a hundred times as long as translating, so one model serves
 * many inputs. It is renewed before its arena grows large. */
static OdsModel *snippet_model(FILE *sink)
{
    static OdsModel model;
    static unsigned uses;
    if (uses++ % 1024)
        return &model;
    if (model.records) {
        ods_model_free(&model);
        td_free(model.records);
    }
    model = (OdsModel){.bundled_dir = bundled_dir};
    model.records = load(ods_str("defvar Input = \"foreign()\"; include \"snippet.td\""), sink);
    ods_read_model(&model, &(OdsSelection){.need = ODS_NEEDS_DIALECT});
    return &model;
}

static void translate(OdsModel *model, const char *text, OdsCKind self, OdsCKind wanted)
{
    const OdsBinding bindings[] = {
        {"$_self", "self", ods_c_type(self)},
        {"$_builder", "b", ods_c_type(ODS_C_BUILDER)},
        {"type", "type", ods_c_type(ODS_C_TYPE)},
        {"index", "index", ods_c_type(ODS_C_INT)},
        {"inputs", "inputs", ods_c_slice_of(ods_c_type(ODS_C_VALUE))},
    };
    OdsSnippet snippet = {.text = text,
                          .bindings = {bindings, ODS_COUNT(bindings)},
                          .op = model->ops.data[0],
                          .wanted = ods_c_type(wanted)};
    ods_translate_expression(model, &snippet);
    ods_translate_body(model, &snippet);
    ods_translate_forwarding(model, &snippet, &(OdsForwarding){0});
}

void fuzz_snippet(OdsStr input, FILE *sink)
{
    OdsModel *model = snippet_model(sink);
    const char *text = ods_arena_text(&model->arena, input);
    translate(model, text, ODS_C_TYPE, ODS_C_BOOL);
    translate(model, text, ODS_C_ATTR, ODS_C_INT);
    translate(model, text, ODS_C_VALUE, ODS_C_TYPE);
    if (ods_hash_bytes(input.data, input.size) % fuzz_snippet_stride == 0)
        run_with_input(input, "include \"snippet.td\"", sink);
}
