/* The rule of an attribute: what it must be, how its value is read and made, and how it is written.
 */
#include "model/def.h"
#include "model/enum.h"
#include "model/predicate.h"

/* MLIR's optional wrappers add a std::optional to the conversions, which C does without. */
static bool returns_optional(const TdRecord *record)
{
    return strstr(td_get_text(record, "returnType"), "optional<") != NULL;
}

static OdsCode translate_over(OdsModel *model, const char *text, OdsBinding binding,
                              const char *context, const OdsCType *wanted)
{
    return ods_translate_expression(
        model, &(OdsSnippet){
                   .text = text, .bindings = {&binding, 1}, .context = context, .wanted = wanted});
}

/* A getter is inline in the header, which C++ reads too. */
static bool fits_header(OdsCode code)
{
    return code.text && !code.helpers.count && !strstr(code.text, "){") &&
           !strstr(code.text, "ODS_INTS") && !strstr(code.text, "ODS_SLICE_OF");
}

static void read_conversions(OdsModel *model, OdsAttrRule *rule, const OdsCType *class)
{
    const TdRecord *record = ods_unwrap(model, rule->record, "baseAttr", returns_optional);
    const OdsCType *value = ods_map_c_type(model, td_get_string(record, "returnType"));
    if (!value || value->kind == ODS_C_ATTR || value->kind == ODS_C_VOID)
        return;
    const char *reader = td_get_string(record, "convertFromStorage");
    OdsBinding self = {"$_self", "attr", class};
    /* A number is cast, since predicates read it too and rely on its sign. */
    bool is_number = value->kind == ODS_C_INT;
    OdsCode to_value =
        translate_over(model, reader, self, "ods_attr_context(attr)", is_number ? NULL : value);
    if (is_number)
        to_value = ods_finish_code(
            model, ods_force(model, (SnipValue){to_value.text, to_value.type}, value));
    if (!fits_header(to_value) || ods_calls_hook(model, to_value.text))
        return;
    rule->value = value;
    rule->to_value = to_value;
    rule->from_value =
        translate_over(model, td_get_string(record, "constBuilderCall"),
                       (OdsBinding){"$0", "value", value}, "ctx", ods_c_type(ODS_C_ATTR));
}

static void convert_enum(OdsModel *model, OdsAttrRule *rule, const OdsCType *class)
{
    rule->enum_def = class->enum_def;
    rule->value = ods_enum_c_type(model, class->enum_def);
    rule->to_value =
        ods_finish_code(model, ods_read_defined(model, (SnipValue){"attr", class}, "getValue"));
    Translator t = ods_translator(model, &(OdsSnippet){.context = "ctx"});
    SnipValue value = {"value", rule->value};
    rule->from_value =
        ods_finish_code(model, ods_make_defined(&t, class, (SnipValues){&value, 1, 1}));
}

void ods_hold_enum(OdsModel *model, OdsAttrRule *rule, const OdsEnumDef *def)
{
    OdsCType *class = ods_arena_copy(&model->arena, ods_c_type(ODS_C_ATTR), sizeof *class);
    class->enum_def = def;
    convert_enum(model, rule, class);
    rule->syntax = ODS_SYNTAX_ENUM;
    rule->storage_class = "IntegerAttr";
    rule->value_type = (OdsCode){.text = ods_text(model, "ods_integer_type(ctx, %u)", def->width),
                                 .type = ods_c_type(ODS_C_TYPE)};
}

const OdsDenseArrayClass *ods_dense_array_class(const char *class)
{
    static const OdsDenseArrayClass arrays[] = {
        {"DenseBoolArrayAttr", "ods_integer_type(ctx, 1)", "bool"},
        {"DenseI8ArrayAttr", "ods_integer_type(ctx, 8)", "int8_t"},
        {"DenseI16ArrayAttr", "ods_integer_type(ctx, 16)", "int16_t"},
        {"DenseI32ArrayAttr", "ods_integer_type(ctx, 32)", "int32_t"},
        {"DenseI64ArrayAttr", "ods_integer_type(ctx, 64)", "int64_t"},
        {"DenseF32ArrayAttr", "ods_float_type(ctx, ODS_F32)", "float"},
        {"DenseF64ArrayAttr", "ods_float_type(ctx, ODS_F64)", "double"},
    };
    for (size_t i = 0; i < ODS_COUNT(arrays); i++)
        if (ods_text_is(class, arrays[i].class))
            return &arrays[i];
    return NULL;
}

/* {1, 2} as a dense array whose elements the runtime has no slice of. */
static OdsCode dense_array_literal(OdsModel *model, const OdsDenseArrayClass *array,
                                   const char *text)
{
    const SnipNode *list =
        ods_parse_snippet(&model->arena, ods_scan_snippet(&model->arena, text), false);
    if (!array || !list || list->kind != NODE_LIST)
        return (OdsCode){0};
    Translator t = ods_translator(model, &(OdsSnippet){.context = "ctx"});
    CTexts elements = {0};
    ODS_EACH(element, list->parts)
        ODS_ARENA_PUSH(
            &model->arena, &elements,
            ods_translate_as(&t, *element, ods_map_c_type(model, array->element_c)).text);
    const char *data = ods_c_join(model, elements, ", ");
    if (!data)
        return (OdsCode){0};
    data = elements.count ? ods_text(model, "(%s[]){%s}", array->element_c, data) : "NULL";
    const char *attr = ods_text(model, "ods_dense_array_attr(%s, %s, %zu)", array->element_type,
                                data, elements.count);
    return ods_finish_code(model, snip_value(attr, ODS_C_ATTR));
}

static void read_syntax(OdsModel *model, OdsAttrRule *rule, const TdRecord *base,
                        const OdsCType *class)
{
    const char *builder = td_get_string(td_get_def(rule->record, "valueType"), "builderCall");
    const OdsDenseArrayClass *array = ods_dense_array_class(rule->storage_class);
    if (ods_text_is(rule->storage_class, "UnitAttr")) {
        rule->syntax = ODS_SYNTAX_UNIT;
    } else if (ods_text_is(td_name(base), "SymbolNameAttr")) {
        rule->syntax = ODS_SYNTAX_SYMBOL_NAME;
    } else if (array) {
        rule->syntax = ODS_SYNTAX_DENSE_ARRAY;
        rule->value_type = (OdsCode){.text = array->element_type, .type = ods_c_type(ODS_C_TYPE)};
    } else if (*td_get_text(class->record, "mnemonic")) {
        rule->syntax = ODS_SYNTAX_DIALECT;
        rule->dialect_attr = ods_def_name(model, class->record);
    } else if ((rule->value_type = ods_translate_constant(model, builder, ODS_C_TYPE, NULL, NULL))
                   .text) {
        rule->syntax = ODS_SYNTAX_UNTYPED_ATTR;
    }
}

OdsCode ods_default_from_value(OdsModel *model, const OdsAttrRule *rule, const char *text)
{
    if (!rule->from_value.text)
        return (OdsCode){0};
    Translator t = ods_translator(model, &(OdsSnippet){.context = "ctx"});
    const char *value = ods_translate_text(&t, text, rule->value).text;
    const char *attr = ods_c_rename(model, rule->from_value.text, "value", value);
    return ods_finish_code(model, snip_value(attr, ODS_C_ATTR));
}

static void read_default(OdsModel *model, OdsAttrRule *rule, const char *user)
{
    const char *value = td_get_text(rule->record, "defaultValue");
    if (!*value || rule->syntax == ODS_SYNTAX_UNIT)
        return;
    const char *builder = td_get_text(rule->record, "constBuilderCall");
    const char *call = *builder ? ods_replace_text(model, builder, "$0", value) : value;
    rule->default_value = ods_default_from_value(model, rule, value);
    if (!rule->default_value.text)
        rule->default_value =
            dense_array_literal(model, ods_dense_array_class(rule->storage_class), value);
    if (!rule->default_value.text)
        rule->default_value = ods_translate_constant(model, call, ODS_C_ATTR, user, "default");
    if (ods_text_is(rule->default_value.text, "NULL")) {
        rule->default_value = (OdsCode){0};
        rule->is_optional = true;
    }
}

static void read_attribute(OdsModel *model, OdsAttrRule *rule, const char *user)
{
    const TdRecord *record = rule->record, *base = ods_unwrap(model, record, "baseAttr", NULL);
    const char *storage = ods_trimmed(model, ods_str(td_get_text(record, "storageType")));
    const OdsCType *class = ods_map_c_type(model, storage);
    if (!class || class->kind != ODS_C_ATTR)
        class = ods_c_type(ODS_C_ATTR);
    if (*storage)
        rule->storage_class = ods_unqualified(storage);
    rule->is_optional = td_get_bit(record, "isOptional");

    if (td_is_a(base, "EnumAttrInfo")) {
        ods_hold_enum(model, rule, ods_enum_def(model, base));
    } else {
        read_syntax(model, rule, base, class);
        if (class->enum_def && class->record)
            convert_enum(model, rule, class);
        else
            read_conversions(model, rule, class);
    }
    read_default(model, rule, user);

    SnipValue attr = snip_value("attr", ODS_C_ATTR);
    Translator t = ods_predicate_translator(model, attr, attr, user);
    bool is_plain_enum =
        rule->syntax == ODS_SYNTAX_ENUM && td_get(record, "predicate") == td_get(base, "predicate");
    rule->constraint =
        ods_intern_constraint(model, record,
                              is_plain_enum ? ods_enum_test(model, rule->enum_def, "attr")
                                            : ods_translate_predicate(&t, record));
}

/* Only a pointer can say that there is no value. */
static void show_absence(OdsAttrRule *rule)
{
    if (!rule->is_optional || rule->default_value.text || rule->syntax == ODS_SYNTAX_UNIT ||
        ods_is_pointer(rule->value))
        return;
    rule->value = ods_c_type(ODS_C_ATTR);
    rule->to_value = rule->from_value = (OdsCode){0};
}

const OdsAttrRule *ods_attr_rule(OdsModel *model, const TdRecord *record, const char *user)
{
    record = ods_bare_constraint(record);
    OdsAttrRule *rule = ods_map_get(ods_known_rules(model), record);
    if (rule)
        return rule;
    rule = ODS_NEW(&model->arena, OdsAttrRule);
    rule->record = record;
    rule->value = ods_c_type(ODS_C_ATTR);
    rule->storage_class = "Attribute";
    if (td_is_a(record, "Property"))
        ods_read_property(model, rule, user);
    else
        read_attribute(model, rule, user);
    show_absence(rule);
    ods_map_put(ods_known_rules(model), record, rule);
    return rule;
}
