/* The parser and printer, through a small dialect whose descriptors are written by hand. */
#include <stdlib.h>

#include "harness.h"

static const OdsEnumCase spice_cases[] = {
    {"bland", 0}, {"salt", 1}, {"mace", 2}, {"dill", 4}, {"cure", 3}};
static const OdsEnumInfo spices = {"Spice", spice_cases, ODS_COUNT(spice_cases), ", ",
                                   .prints_groups = true};
static const OdsEnumCase heat_cases[] = {{"low", 0}, {"very high", 7}};
static const OdsEnumInfo heats = {.name = "Heat", .cases = heat_cases, .num_cases = 2};

/* !pot.jar<TYPE>, which has an alias unless it holds an index. */

static const OdsTypeInfo jar_info;

static const OdsType *jar_content(const OdsType *jar)
{
    return *(const OdsType *const *)ods_type_params(jar, &jar_info);
}

static const OdsType *parse_jar(OdsParser *p)
{
    const OdsType *content;
    if (!ods_expect(p, "<") || !ods_parse_type(p, &content) || !ods_expect(p, ">"))
        return NULL;
    return ods_type_get(ods_parser_context(p), &jar_info, &content, NULL);
}

static void print_jar(OdsPrinter *p, const OdsType *jar)
{
    ods_print(p, "<");
    ods_print_type(p, jar_content(jar));
    ods_print(p, ">");
}

static const char *alias_jar(const OdsType *jar)
{
    return ods_type_is(jar_content(jar), ODS_TYPE_INDEX) ? NULL : "jar 2";
}

static const OdsTypeInfo jar_info = {
    .name = "pot.jar",
    .params = {&(const OdsParamSpec){.name = "content", ODS_PARAM_TYPE, .size = sizeof(void *)}, 1,
               sizeof(void *)},
    .parse = parse_jar,
    .print = print_jar,
    .alias = alias_jar,
};

/* #pot<taste HEAT SPICES> */

typedef struct {
    uint64_t heat, spices;
} Taste;

static const OdsAttrInfo taste_info;

static const OdsAttr *parse_taste(OdsParser *p, const OdsType *type)
{
    (void)type;
    Taste taste;
    if (!ods_parse_enum(p, &heats, &taste.heat) || !ods_parse_enum(p, &spices, &taste.spices))
        return NULL;
    return ods_attr_get(ods_parser_context(p), &taste_info, &taste, NULL);
}

static void print_taste(OdsPrinter *p, const OdsAttr *attr)
{
    const Taste *taste = ods_attr_params(attr, &taste_info);
    ods_print(p, " ");
    ods_print_enum(p, &heats, taste->heat);
    ods_print(p, " ");
    ods_print_enum(p, &spices, taste->spices);
}

static const OdsAttrInfo taste_info = {
    .name = "pot.taste",
    .params = {&(const OdsParamSpec){.name = "all", ODS_PARAM_SCALAR, .size = sizeof(Taste)}, 1,
               sizeof(Taste)},
    .parse = parse_taste,
    .print = print_taste,
};

/* pot.mix %a, %b and %c {...} : TYPES. It has a result of each operand's type, and those at the
 * places that its attribute `names` lists are named. */

enum { MIX_NAMES, MIX_SEGMENTS };

static bool parse_mix(OdsParser *p, OdsParsedOp *op)
{
    return ods_parse_operands(p, &op->operands[0]) &&
           (!ods_accept(p, "and") || ods_parse_operands(p, &op->operands[1])) &&
           ods_parse_attr_dict(p, op) &&
           (!ods_accept(p, ":") || ods_parse_types(p, &op->all_operand_types));
}

static void print_mix(OdsPrinter *p, OdsOp *op)
{
    for (size_t group = 0; group < 2; group++) {
        if (ods_op_operand_group(op, group).count)
            ods_print(p, group ? " and " : " ");
        ods_print_values(p, ods_op_operand_group(op, group));
    }
    ods_print_attr_dict(p, op, 0, ODS_INTS(MIX_SEGMENTS));
    ods_print(p, ods_op_operands(op).count ? " : " : "");
    ods_print_types_of(p, ods_op_operands(op));
}

static void name_mix(OdsOp *op, OdsNamer *namer)
{
    OdsAttrs names = ods_array_elements(ods_op_slot(op, MIX_NAMES));
    for (size_t i = 0; i < names.count; i++)
        if (ods_attr_is(names.data[i], ODS_ATTR_STRING))
            ods_name_value(namer, ods_op_result(op, i), ods_string_value(names.data[i]).data);
}

static bool infer_mix(const OdsAdaptor *inputs, const OdsLoc *loc, OdsTypes *results)
{
    (void)loc;
    *results = ods_types_of(inputs->operands);
    return true;
}

static const OdsValueSpec many[] = {{"first", .arity = ODS_VARIADIC},
                                    {"second", .arity = ODS_VARIADIC}};

static const OdsOpInfo mix_info = {
    .name = "pot.mix",
    .traits = ODS_TRAIT_OPERAND_SEGMENTS,
    .num_operands = 2,
    .num_results = 1,
    .num_attrs = 2,
    .operands = many,
    .results = many,
    .attrs = (const OdsAttrSpec[]){{"names", .presence = ODS_ATTR_OPTIONAL},
                                   {.name = "operandSegmentSizes"}},
    .parse = parse_mix,
    .print = print_mix,
    .name_results = name_mix,
    .infer_types = infer_mix,
};

/* pot.stir %x: TYPE {...}, which ends in an implicit pot.done. */

static bool parse_stir(OdsParser *p, OdsParsedOp *op)
{
    OdsArgument argument;
    return ods_parse_argument(p, ODS_ARGUMENT_TYPE, &argument) &&
           ods_parse_region(p, (OdsArguments){&argument, 1}, &op->regions);
}

static void print_stir(OdsPrinter *p, OdsOp *op)
{
    OdsRegion *body = ods_op_region(op, 0);
    ods_print(p, " ");
    ods_print_argument(p, ods_block_argument(ods_region_entry(body), 0), ODS_ARGUMENT_TYPE, NULL);
    ods_print(p, " ");
    ods_print_region(p, body, ODS_REGION_HIDE_ARGUMENTS | ODS_REGION_HIDE_IMPLICIT);
}

static const OdsOpInfo stir_info = {
    .name = "pot.stir",
    .traits = ODS_TRAIT_SINGLE_BLOCK,
    .num_regions = 1,
    .regions = &(const OdsPartSpec){.name = "body"},
    .implicit_terminator = "pot.done",
    .default_dialect = "pot",
    .parse = parse_stir,
    .print = print_stir,
};

static const OdsOpInfo done_info = {.name = "pot.done", .traits = ODS_TRAIT_TERMINATOR};

static const OdsDialectInfo pot = {
    .abi_version = ODS_ABI_VERSION,
    .name = "pot",
    .ops = (const OdsOpInfo *const[]){&done_info, &mix_info, &stir_info},
    .types = (const OdsTypeInfo *const[]){&jar_info},
    .attrs = (const OdsAttrInfo *const[]){&taste_info},
    .num_ops = 3,
    .num_types = 1,
    .num_attrs = 1,
};

static OdsOp *parse_pot(const char *text)
{
    ods_context_add_dialect(ctx, &pot);
    return parse(text);
}

static OdsOp *first_op(OdsOp *parent)
{
    return ods_block_first_op(ods_region_entry(ods_op_region(parent, 0)));
}

static void assert_prints(OdsOp *op, unsigned flags, const char *part)
{
    char *text = ods_op_text(op, flags);
    assert_contains(text, part);
    free(text);
}

static void assert_refused(const char *text, const char *message)
{
    ods_context_add_dialect(ctx, &pot);
    size_t before = strlen(reported());
    ck_assert_ptr_null(ods_parse_module(ctx, "input", text, strlen(text)));
    assert_contains(reported() + before, message);
}

TEST(custom_form_records_segments_and_infers_results)
{
    OdsOp *module = parse_pot("pot.stir %x: i8 { %r:3 = mix %x and %x, %x {z, a} : i8, i8, i8 }");
    assert_prints(module, 0,
                  "  pot.stir %arg0: i8 {\n"
                  "    %0:3 = mix %arg0 and %arg0, %arg0 {a, z} : i8, i8, i8\n"
                  "  }\n");
    assert_prints(
        module, ODS_PRINT_GENERIC,
        "<{operandSegmentSizes = array<i32: 1, 2>}> {a, z} : (i8, i8, i8) -> (i8, i8, i8)\n"
        "    \"pot.done\"() : () -> ()\n");
}

TEST(a_terminator_with_attributes_is_shown)
{
    assert_prints(parse_pot("pot.stir %x: i8 { \"pot.done\"() {late} : () -> () }"), 0, "{late}");
}

TEST(results_on_the_next_line_are_no_operands)
{
    assert_prints(parse_pot("pot.stir %x: i8 {\n mix\n %a, %b:1 = mix\n %x, %x : i8, i8\n}"), 0,
                  "    mix\n    %0:2 = mix %arg0, %arg0 : i8, i8\n");
}

TEST(suggested_names_are_made_valid_and_unique)
{
    OdsOp *module = parse_pot("pot.stir %x: i8 {\n"
                              "  %a:4 = mix %x, %x, %x, %x {names = [0, \"1 cup\", 0, \"arg0\"]}\n"
                              "      : i8, i8, i8, i8\n"
                              "  mix %a#2 {names = [\"1 cup\"]} : i8\n"
                              "}");
    assert_prints(module, 0, "%0, %_1_cup:2, %arg0_0 = mix");
    assert_prints(module, 0, "%_1_cup_1 = mix %_1_cup#1");
}

TEST(sibling_regions_share_names_in_the_custom_form_alone)
{
    OdsOp *module = parse_pot("pot.stir %x: i1 {} pot.stir %x: i2 {}");
    assert_prints(module, 0, "%arg0: i1");
    assert_prints(module, 0, "%arg0: i2");
    assert_prints(module, ODS_PRINT_GENERIC, "%arg1: i1");
}

TEST(dialect_types_get_their_aliases_innermost_first)
{
    OdsOp *module =
        parse_pot("pot.stir %x: !pot.jar<!pot<jar<i8>>> {} pot.stir %x: !pot.jar<index> {}");
    assert_prints(module, 0, "!jar_2 = !pot.jar<i8>\n!jar_2_1 = !pot.jar<!jar_2>\n");
    assert_prints(module, 0, "%arg0: !pot.jar<index>");
    assert_prints(module, ODS_PRINT_LOCAL_SCOPE, "%arg0: !pot.jar<!pot.jar<i8>>");
}

TEST(enums_print_their_groups_and_quote_what_is_no_keyword)
{
    ods_context_add_dialect(ctx, &pot);
    const OdsAttr *taste = ods_attr_from_text(ctx, "#pot<taste \"very high\" dill, mace, salt>");
    ck_assert_str_eq(ods_attr_text(taste), "#pot<taste \"very high\" cure, dill>");
    ck_assert_str_eq(ods_enum_to_text(ctx, &spices, 0), "bland");
    ck_assert_ptr_null(ods_enum_to_text(ctx, &spices, 8));
    uint64_t value;
    ck_assert(ods_enum_from_text(&spices, ods_str("dill , salt"), &value) && value == 5);
    ck_assert(!ods_enum_from_text(&spices, ods_str("dill,"), &value));
    ck_assert(!ods_enum_from_text(&heats, ods_str(""), &value));
}

TEST(errors_say_what_would_do)
{
    assert_refused("stir %x: i8 {}", "write 'pot.stir'");
    assert_refused("pot.mixx", "unregistered op 'pot.mixx'");
    assert_refused("\"pot.mixx\"() : () -> ()", "did you mean 'pot.mix'?");
    assert_refused("pot.done", "'pot.done' has no custom form");
    assert_refused("pot.stir %x: !pot.jarr<i8> {}", "did you mean 'pot.jar'?");
    assert_refused("pot.stir %x: !pot<jar<i8> lid> {}",
                   "expected the end of 'pot.jar', found 'lid'");
    assert_refused("pot.mix {t = #pot<taste low sallt>}", "did you mean 'salt'?");
    assert_refused("pot.stir %x: i8 { mix %x, %x : i8 }", "expected 2 operand types, found 1");
    assert_refused("pot.stir %x: i8 { ^entry: }", "the entry block cannot have a label");
    assert_refused("\"pot.done\"() <{}> : () -> ()", "'pot.done' has no properties");
}

TEST(an_unknown_property_is_dropped_with_a_warning)
{
    const char *text =
        "\"pot.mix\"() <{name = [], operandSegmentSizes = array<i32: 0, 0>}> : () -> ()";
    ck_assert_ptr_null(ods_op_attr(first_op(parse_pot(text)), "name"));
    assert_contains(reported(), "no property 'name', which is dropped; did you mean 'names'?");
}

TEST(other_encodings_are_recognised)
{
    assert_refused("ML\xEFR\x0D", "'mlir-opt input -o text.mlir'");
    assert_refused("\xFF\xFE\"", "UTF-16");
    OdsOp *op = first_op(parse("\xEF\xBB\xBF\"a.b\"() : () -> ()\r\n"));
    ck_assert_uint_eq(ods_loc_range(ods_op_loc(op)).column, 1);
}

/* Each prefix lies in memory of its own, so that a sanitizer sees any read past its end. */
TEST(every_prefix_of_a_text_is_read_within_bounds)
{
    static const char text[] =
        "!j = !pot.jar<tensor<0x?xf32>>\n"
        "\"x.y\"() ({ ^a(%v: !j loc(#l)): \"x.br\"(%w#1)[^b] {s = \"\\0A\", n = -1.5e+3} : (i8) -> "
        "()\n"
        "^b: %w:2 = \"x.z\"() <@a::@\"b\"> : () -> (i8, i8) // two\n"
        "pot.stir %x: i8 { mix %x : i8 } \"x.end\"() : () -> () }) : () -> ()\n"
        "#l = loc(\"f\":1:2 to :3) {-# dialect_resources: {} #-}";
    ods_context_add_dialect(ctx, &pot);
    for (size_t size = 1; size < sizeof text; size++) {
        char *prefix = memcpy(malloc(size), text, size);
        OdsParseOptions options = {.name = "cut", .text = {prefix, size}, .skip_verifier = true};
        size_t before = strlen(reported());
        bool is_read = ods_parse_module_with(ctx, &options);
        ck_assert(is_read != (strlen(reported()) > before));
        ck_assert(is_read || size < sizeof text - 1);
        free(prefix);
    }
}

TEST(invalid_ir_is_printed_generic_and_quietly)
{
    OdsOp *module = parse_pot("pot.stir %x: i8 { mix %x : i8 }");
    OdsOp *mix = first_op(first_op(module));
    ods_op_detach(mix);
    assert_prints(mix, 0, "<<UNKNOWN SSA VALUE>>");
    ods_op_set_operand(mix, 0, NULL);
    assert_prints(mix, 0, "\"pot.mix\"(<<NULL VALUE>>)");
    ck_assert_str_eq(reported(), "");
}

TEST(an_inner_op_keeps_the_names_it_has_in_its_module)
{
    OdsOp *module = parse("%a = \"x.a\"() : () -> i1\n"
                          "%b = \"x.b\"(%a) {m = affine_map<() -> (1)>} : (i1) -> i1");
    char *text = ods_op_text(ods_op_next(first_op(module)), 0);
    ck_assert_str_eq(text, "%1 = \"x.b\"(%0) {m = affine_map<() -> (1)>} : (i1) -> i1\n");
    free(text);
}

TEST(one_type_or_attribute_is_read_alone)
{
    const OdsType *type = ods_type_from_text(ctx, " (i1) -> tensor< 2 x ? x f32 > ");
    ck_assert_str_eq(ods_type_text(type), "(i1) -> tensor<2x?xf32>");
    ck_assert_str_eq(ods_types_text(ODS_TYPES(type, ods_index_type(ctx))),
                     "((i1) -> tensor<2x?xf32>, index)");
    ck_assert_str_eq(ods_attr_text(NULL), "<null>");
    ck_assert_ptr_null(ods_attr_from_text(ctx, "1 2"));
    assert_contains(reported(), "expected the end of the text, found '2'");
}
