/* A property is kept as an attribute, whose form follows from the property's C++ type. One that is
 * optional or a unit leaves its slot empty when it has no value. */
#include "model/enum.h"
#include "model/predicate.h"

/* Patterns over an attribute or a value, $0. */
typedef struct {
    const char *class, *test, *to_value, *from_value, *type;
} Form;

static const char *integer_type(OdsModel *model, const OdsCType *type)
{
    return ods_text(model, "ods_integer_type(ctx, %u)", type->width);
}

static Form scalar_form(OdsModel *model, const OdsCType *type)
{
    switch (type->kind) {
    case ODS_C_BOOL:
        return (Form){"BoolAttr", "ods_attr_is_bool($0)", "ods_bool_value($0)",
                      "ods_bool_attr(ctx, $0)", integer_type(model, type)};
    case ODS_C_INT:
    case ODS_C_ENUM: {
        const char *reader = type->is_signed ? "ods_integer_value($0)" : "ods_unsigned_value($0)";
        return (Form){"IntegerAttr", "ods_attr_is($0, ODS_ATTR_INTEGER)",
                      type->width == 64 && type->kind == ODS_C_INT
                          ? reader
                          : ods_c_cast(model, type->c, reader),
                      ods_text(model, "ods_integer_attr(%s, $0)", integer_type(model, type)),
                      integer_type(model, type)};
    }
    case ODS_C_FLOAT: {
        const char *format = ods_text(model, "ods_float_type(ctx, ODS_F%u)", type->width);
        return (Form){"FloatAttr", "ods_attr_is($0, ODS_ATTR_FLOAT)", "ods_float_value($0)",
                      ods_text(model, "ods_float_attr(%s, $0)", format), format};
    }
    case ODS_C_STRING:
        return (Form){"StringAttr", "ods_attr_is($0, ODS_ATTR_STRING)", "ods_string_value($0)",
                      "ods_string_attr(ctx, $0)", NULL};
    default:
        return (Form){0};
    }
}

/* Lists of integers have a value, as OdsInts; other lists are read as the attribute. */
static Form list_form(OdsModel *model, const OdsCType *element)
{
    Form form = {.class = "ArrayAttr", .test = "ods_attr_is($0, ODS_ATTR_ARRAY)"};
    const char *test = element ? scalar_form(model, element).test : NULL;
    if (!test)
        return form;
    const char *each =
        ods_define_helper(model, "holds_elements", ods_c_type(ODS_C_BOOL), "const OdsAttr *array",
                          ods_text(model,
                                   "ODS_EACH(element, ods_array_elements(array))\n"
                                   "    if (!%s)\n"
                                   "        return false;\n"
                                   "return ods_attr_is(array, ODS_ATTR_ARRAY);",
                                   ods_c_fill(model, test, (const char *[]){"*element"})));
    form.test = ods_text(model, "%s($0)", each);
    if (element->kind == ODS_C_INT) {
        form.to_value = "ods_array_ints($0)";
        form.from_value =
            ods_text(model, "ods_array_attr_of_ints(%s, $0)", integer_type(model, element));
    }
    return form;
}

static OdsCode code_of(OdsModel *model, const char *pattern, const char *over, const OdsCType *type)
{
    return (OdsCode){.text = pattern ? ods_c_fill(model, pattern, &over) : NULL, .type = type};
}

/* The argument of `spelling` if that is one of the templates; otherwise NULL. */
static const char *template_argument(OdsModel *model, const char *spelling, const char *templates)
{
    CTexts arguments;
    const char *name = ods_split_template(model, ods_short_name(model, spelling), &arguments);
    return arguments.count && ods_is_one_of(ods_str(name), templates) ? arguments.data[0] : NULL;
}

/* Sets the conversions and the syntax, and returns the test of `attr` for the right form. */
static const char *read_form(OdsModel *model, OdsAttrRule *rule, const char *storage)
{
    const char *element = template_argument(model, storage, "SmallVector vector");
    const OdsCType *type = ods_map_c_type(model, element ? element : storage);
    if (!element && type && type->kind == ODS_C_ENUM) {
        ods_hold_enum(model, rule, type->enum_def);
        return ods_enum_test(model, type->enum_def, "attr");
    }
    Form form = element ? list_form(model, type) : type ? scalar_form(model, type) : (Form){0};
    if (!form.test)
        return "true";
    rule->storage_class = form.class;
    if (form.to_value)
        rule->value = element ? ods_c_slice_of(ods_c_type(ODS_C_INT)) : type;
    rule->to_value = code_of(model, form.to_value, "attr", rule->value);
    rule->from_value = code_of(model, form.from_value, "value", ods_c_type(ODS_C_ATTR));
    rule->value_type = (OdsCode){.text = form.type, .type = ods_c_type(ODS_C_TYPE)};
    rule->syntax = form.type ? ODS_SYNTAX_UNTYPED_ATTR : ODS_SYNTAX_ATTR;
    return ods_c_fill(model, form.test, (const char *[]){"attr"});
}

/* As in MLIR, an IntArrayProp of 32 or 64 bits is a dense array. NULL for any other property. */
static const char *read_dense_array(OdsModel *model, OdsAttrRule *rule, const char *storage)
{
    const OdsCType *element =
        ods_map_c_type(model, template_argument(model, storage, "SmallVector vector"));
    const OdsCType *list = element && element->is_signed ? ods_c_slice_of(element) : NULL;
    if (!list || element->kind != ODS_C_INT)
        return NULL;
    const char *bits = ods_decimal(model, element->width);
    rule->storage_class = ODS_JOIN(model, "DenseI", bits, "ArrayAttr");
    rule->syntax = ODS_SYNTAX_DENSE_ARRAY;
    rule->value = list;
    rule->value_type =
        (OdsCode){.text = integer_type(model, element), .type = ods_c_type(ODS_C_TYPE)};
    rule->to_value =
        (OdsCode){.text = ODS_JOIN(model, "ods_i", bits, "_array_values(attr)"), .type = list};
    rule->from_value = (OdsCode){.text = ODS_JOIN(model, "ods_i", bits, "_array_attr(ctx, value)"),
                                 .type = ods_c_type(ODS_C_ATTR)};
    return ODS_JOIN(model, "ods_type_is_signless(ods_dense_array_element_type(attr), ", bits, ")");
}

static const char *read_unit(OdsModel *model, OdsAttrRule *rule)
{
    rule->is_optional = true;
    rule->syntax = ODS_SYNTAX_UNIT;
    rule->storage_class = "UnitAttr";
    rule->value = ods_c_type(ODS_C_BOOL);
    rule->to_value = code_of(model, "$0 != NULL", "attr", rule->value);
    rule->from_value =
        code_of(model, "$0 ? ods_unit_attr(ctx) : NULL", "value", ods_c_type(ODS_C_ATTR));
    return "ods_attr_is(attr, ODS_ATTR_UNIT)";
}

/* Whether it is an enum that asks to be stored in its dialect's attribute. */
static bool has_attr_form(const TdRecord *property)
{
    return td_get_bit(property, "storeInCustomAttribute") &&
           td_is_a(td_get_def(property, "attrForm"), "AttrDef") &&
           !td_is_a(td_get_def(property, "attrForm"), "Property");
}

static const char *read_attr_form(OdsModel *model, OdsAttrRule *rule, const TdRecord *form,
                                  const char *user)
{
    const TdRecord *record = rule->record;
    *rule = *ods_attr_rule(model, form, user);
    rule->record = record;
    return rule->constraint->condition.text ? rule->constraint->condition.text : "true";
}

/* Returns the test of `attr` for the right form. */
static const char *read_storage(OdsModel *model, OdsAttrRule *rule, const TdRecord *base,
                                const char *storage, const char *user)
{
    if (td_is_a(base, "_cls_UnitProp"))
        return read_unit(model, rule);
    if (has_attr_form(base))
        return read_attr_form(model, rule, td_get_def(base, "attrForm"), user);
    const char *test =
        td_is_a(base, "IntArrayProp") ? read_dense_array(model, rule, storage) : NULL;
    return test ? test : read_form(model, rule, storage);
}

void ods_read_property(OdsModel *model, OdsAttrRule *rule, const char *user)
{
    const TdRecord *record = rule->record, *base = ods_unwrap(model, record, "baseProperty", NULL);
    const char *storage = td_get_text(record, "storageType");
    const char *present = template_argument(model, storage, "optional");
    CTexts tests = {0};
    ODS_ARENA_PUSH(&model->arena, &tests,
                   read_storage(model, rule, base, present ? present : storage, user));
    rule->is_property = true;
    rule->is_optional |= present != NULL;

    /* The test of an enum's form has already said all that its own predicate does. */
    if (!rule->enum_def || td_get(record, "predicate") != td_get(base, "predicate")) {
        SnipValue attr = snip_value("attr", ODS_C_ATTR);
        SnipValue self = rule->to_value.text ? (SnipValue){rule->to_value.text, rule->value} : attr;
        Translator t = ods_predicate_translator(model, self, attr, user);
        ODS_ARENA_PUSH(&model->arena, &tests, ods_translate_predicate(&t, record));
    }
    rule->constraint = ods_intern_constraint(model, record, ods_c_logical(model, "&&", tests));

    const char *value = td_get_text(record, "defaultValue");
    if (!*value || rule->syntax == ODS_SYNTAX_UNIT || ods_has_suffix(value, "nullopt"))
        return;
    rule->default_value = ods_default_from_value(model, rule, value);
    if (ods_text_is(rule->storage_class, "ArrayAttr") && ods_text_is(value, "{}"))
        value = "ods_array_attr($_ctxt, {})";
    if (!rule->default_value.text)
        rule->default_value = ods_translate_constant(model, value, ODS_C_ATTR, user, "default");
}
