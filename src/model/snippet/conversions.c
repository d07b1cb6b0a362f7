/* How a value of one type serves as another, and how two are compared. */
#include <ctype.h>
#include <errno.h>

#include "model/snippet/translator.h"

static const struct {
    const char *slice, *opening;
} slice_macros[] = {
    {"OdsInts", "ODS_INTS("},     {"OdsTypes", "ODS_TYPES("},   {"OdsAttrs", "ODS_ATTRS("},
    {"OdsValues", "ODS_VALUES("}, {"OdsBlocks", "ODS_BLOCKS("},
};

bool ods_is_pointer(const OdsCType *type)
{
    return type->c && ods_has_suffix(type->c, "*");
}

static bool is_integral(const OdsCType *type)
{
    return type->kind == ODS_C_BOOL || type->kind == ODS_C_INT || type->kind == ODS_C_ENUM;
}

static bool is_numeric(const OdsCType *type)
{
    return is_integral(type) || type->kind == ODS_C_FLOAT;
}

/* A result of C whose type is unknown here, and is left to the C compiler. */
static bool is_untyped(const OdsCType *type)
{
    return type->kind == ODS_C_OTHER && type != &ods_null_type && type != &ods_empty_type &&
           type != &ods_literal_type;
}

const char *ods_zero_of(OdsModel *model, const OdsCType *type)
{
    if (ods_is_pointer(type))
        return "NULL";
    switch (type->kind) {
    case ODS_C_BOOL:
        return "false";
    case ODS_C_INT:
    case ODS_C_FLOAT:
        return "0";
    case ODS_C_ENUM:
        return ods_c_cast(model, type->c, "0");
    default:
        return type->c && type->kind != ODS_C_VOID ? ods_text(model, "(%s){0}", type->c) : NULL;
    }
}

static SnipValue slice_literal(OdsModel *model, const OdsCType *slice, const char *elements)
{
    if (!slice || !elements)
        return UNMAPPED;
    for (size_t i = 0; i < ODS_COUNT(slice_macros); i++)
        if (ods_text_is(slice->c, slice_macros[i].slice))
            return (SnipValue){ods_text(model, "%s%s)", slice_macros[i].opening, elements), slice};
    return (SnipValue){
        ods_text(model, "ODS_SLICE_OF(%s, %s, %s)", slice->c, slice->element->c, elements), slice};
}

SnipValue ods_make_slice(OdsModel *model, SnipValues elements)
{
    if (elements.count == 0)
        return (SnipValue){"{}", &ods_empty_type};
    if (!elements.data[0].text)
        return UNMAPPED;
    const OdsCType *type = elements.data[0].type;
    if (type->kind == ODS_C_INT || type->kind == ODS_C_ENUM)
        type = ods_c_type(ODS_C_INT);
    if (type == &ods_literal_type)
        type = ods_c_type(ODS_C_STRING);
    ODS_EACH(element, elements)
        if (snip_is(*element, ODS_C_FLOAT))
            type = ods_c_type(ODS_C_FLOAT);
    CTexts texts = {0};
    ODS_EACH(element, elements)
        ODS_ARENA_PUSH(&model->arena, &texts, ods_convert_value(model, *element, type).text);
    return slice_literal(model, ods_c_slice_of(type), ods_c_join(model, texts, ", "));
}

SnipValue ods_as_slice(OdsModel *model, SnipValue value)
{
    if (snip_is(value, ODS_C_SLICE))
        return value;
    if (!snip_is(value, ODS_C_ATTR))
        return UNMAPPED;
    SnipValue slice = ods_apply_method(model, value, ".asArrayRef");
    if (!slice.text)
        slice = ods_read_defined(model, value, "getValue");
    return snip_is(slice, ODS_C_SLICE) ? slice : UNMAPPED;
}

static SnipValue convert_to_slice(OdsModel *model, SnipValue value, const OdsCType *wanted)
{
    OdsCKind element = wanted->element->kind;
    if (value.type->kind != ODS_C_SLICE) {
        SnipValue inner = ods_as_slice(model, value);
        if (inner.text && ods_text_is(inner.type->c, wanted->c))
            return inner;
        return slice_literal(model, wanted, ods_convert_value(model, value, wanted->element).text);
    }
    if (ods_text_is(value.type->c, wanted->c))
        return value;
    if (element == ODS_C_TYPE && value.type->element->kind == ODS_C_VALUE)
        return (SnipValue){ods_text(model, "ods_types_of(%s)", value.text), wanted};
    /* A list of numbers takes the width that is asked of it. */
    const char *opening = slice_macros[0].opening;
    if (!is_numeric(wanted->element) || !ods_text_starts(value.text, opening))
        return UNMAPPED;
    OdsStr numbers = ods_str(value.text + strlen(opening));
    numbers.size--;
    return slice_literal(model, wanted, ods_arena_text(&model->arena, numbers));
}

static bool converts_as_it_is(const OdsCType *from, const OdsCType *to)
{
    switch (to->kind) {
    case ODS_C_BOOL:
    case ODS_C_INT:
        return is_integral(from);
    case ODS_C_FLOAT:
        return from->kind == ODS_C_FLOAT || from->kind == ODS_C_INT;
    case ODS_C_ENUM:
        return from->kind == ODS_C_ENUM && from->enum_def == to->enum_def;
    case ODS_C_OTHER:
        return to == &ods_literal_type ? from == to : from != &ods_empty_type;
    default:
        return from->kind == to->kind;
    }
}

/* False unless the text is one integer that an int64_t can hold. */
static bool read_integer(const char *text, int64_t *value)
{
    char *end;
    errno = 0;
    *value = strtoll(text, &end, 0);
    return end != text && !errno && !end[strspn(end, "uUlL")];
}

/* Where `value` lies from the range of an integer type: -1 below it, 1 above it, 0 in it. */
static int side_of_range(int64_t value, const OdsCType *type)
{
    if (type->width >= 64 || !type->width)
        return value < 0 && !type->is_signed ? -1 : 0;
    int64_t limit = INT64_C(1) << (type->width - type->is_signed);
    return value >= limit ? 1 : value < (type->is_signed ? -limit : 0) ? -1 : 0;
}

SnipValue ods_convert_value(OdsModel *model, SnipValue value, const OdsCType *wanted)
{
    if (!value.text || !wanted)
        return value;
    if (is_untyped(value.type))
        return (SnipValue){value.text, wanted};
    bool can_be_absent = ods_is_pointer(wanted) || wanted->kind == ODS_C_SLICE;
    if (value.type == &ods_empty_type || (value.type == &ods_null_type && can_be_absent))
        return (SnipValue){ods_zero_of(model, wanted), wanted};
    if (value.type == &ods_literal_type && wanted->kind == ODS_C_STRING)
        return (SnipValue){ods_text(model, "ods_str(%s)", value.text), wanted};
    if (wanted->kind == ODS_C_SLICE)
        return convert_to_slice(model, value, wanted);
    if (!converts_as_it_is(value.type, wanted))
        return UNMAPPED;
    if (wanted->kind == ODS_C_BOOL)
        return (SnipValue){ods_as_condition(model, value), wanted};
    int64_t number;
    if (wanted->kind == ODS_C_INT && read_integer(value.text, &number)) {
        if (number == INT64_MIN)
            value.text = "INT64_MIN"; /* which C has no literal for */
        if (wanted->width < 64 && side_of_range(number, wanted))
            value.text = ods_c_cast(model, wanted->c, value.text);
    }
    bool knows_more = value.type->cpp_class && !wanted->cpp_class && wanted->kind != ODS_C_OTHER;
    return (SnipValue){value.text, knows_more ? value.type : wanted};
}

const char *ods_as_condition(OdsModel *model, SnipValue value)
{
    if (!value.text || value.type->kind == ODS_C_BOOL || is_untyped(value.type))
        return value.text;
    if (ods_is_one_of(ods_str(value.text), "0 1"))
        return *value.text == '1' ? "true" : "false";
    if (is_integral(value.type))
        return ods_c_binary(model, value.text, "!=", "0");
    if (ods_is_pointer(value.type) && value.type != &ods_empty_type)
        return ods_c_binary(model, value.text, "!=", "NULL");
    return NULL;
}

static bool is_number_literal(const char *text)
{
    return isdigit((unsigned char)*text) && !strchr(text, ' ');
}

SnipValue ods_force(OdsModel *model, SnipValue value, const OdsCType *wanted)
{
    if (!value.text || !wanted)
        return UNMAPPED;
    if (wanted->kind == ODS_C_BOOL && value.type != &ods_empty_type)
        return (SnipValue){ods_as_condition(model, value), wanted};
    if (wanted->kind == ODS_C_VOID)
        return (SnipValue){ods_c_cast(model, "void", value.text), wanted};
    bool from_number = is_numeric(value.type);
    bool to_number = is_numeric(wanted);
    bool is_c_cast = (is_untyped(value.type) && (to_number || ods_is_pointer(wanted))) ||
                     (is_untyped(wanted) && value.type != &ods_empty_type);
    if (!(from_number && to_number) && !is_c_cast)
        return ods_convert_value(model, value, wanted);
    bool is_digit = is_number_literal(value.text) && !value.text[1];
    if (ods_text_is(value.type->c, wanted->c) || (is_digit && wanted->kind == ODS_C_INT))
        return (SnipValue){value.text, wanted};
    return (SnipValue){ods_c_cast(model, wanted->c, value.text), wanted};
}

static const char *slices_equal(OdsModel *model, SnipValue left, SnipValue right)
{
    const char *sides[] = {left.text, right.text};
    if (ods_text_is(left.type->c, "OdsTypes"))
        return ods_c_fill(model, "ods_types_equal($0, $1)", sides);
    if (ods_text_is(left.type->c, "OdsInts"))
        return ods_c_fill(model, "ods_ints_equal($0, $1)", sides);
    if (left.type->element->kind == ODS_C_STRING)
        return NULL;
    const char *name = ods_define_helper(
        model, "equal", ods_c_type(ODS_C_BOOL),
        ods_text(model, "%s a, %s b", left.type->c, left.type->c),
        "return a.count == b.count &&\n"
        "       (a.count == 0 || memcmp(a.data, b.data, a.count * sizeof *a.data) == 0);");
    return ods_text(model, "%s(%s, %s)", name, left.text, right.text);
}

static bool is_unsigned(SnipValue value)
{
    return value.type->kind != ODS_C_FLOAT && !value.type->is_signed && !is_untyped(value.type);
}

/* Whether it is a name, a call or a cast, and so of its own type: C widens what it computes with.
 */
static bool is_primary(const char *text)
{
    int depth = 0;
    for (const char *c = text; *c; c++) {
        depth += (*c == '(') - (*c == ')');
        if (!depth && *c == ' ')
            return false;
    }
    return !strchr("-~+", *text);
}

/* "true" or "false" if the range of its type decides `value sign literal`; otherwise NULL. */
static const char *decided_by_range(SnipValue value, const char *sign, const char *literal)
{
    int64_t bound;
    if (value.type->kind != ODS_C_INT || !read_integer(literal, &bound) ||
        (bound < 0 && !value.type->is_signed && value.type->width >= 32) ||
        !(bound == 0 || is_primary(value.text)) || bound == INT64_MIN || bound == INT64_MAX)
        return NULL;
    bool is_less = *sign == '<', is_greater = *sign == '>', or_equal = sign[1] == '=';
    int side = side_of_range(bound, value.type);
    if (!is_less && !is_greater)
        return !side ? NULL : *sign == '!' ? "true" : "false";
    /* `< n` and `>= n` part the numbers just below n, and the other two just above it. */
    int64_t above_cut = is_less == or_equal ? bound + 1 : bound;
    if (side_of_range(above_cut, value.type) > 0)
        return is_less ? "true" : "false";
    if (side_of_range(above_cut - 1, value.type) < 0)
        return is_less ? "false" : "true";
    return NULL;
}

/* Steers clear of the warnings about signs and about what always holds. */
static const char *compare_numbers(OdsModel *model, SnipValue left, const char *sign,
                                   SnipValue right)
{
    char mirrored[] = {*sign == '<' ? '>' : *sign == '>' ? '<' : *sign, sign[1], '\0'};
    const char *decided = decided_by_range(left, sign, right.text);
    if (decided || (decided = decided_by_range(right, mirrored, left.text)))
        return decided;
    bool is_safe = is_unsigned(left) == is_unsigned(right) || is_number_literal(left.text) ||
                   is_number_literal(right.text) || left.type->kind == ODS_C_FLOAT ||
                   right.type->kind == ODS_C_FLOAT;
    SnipValue *odd = is_unsigned(left) ? &left : &right;
    if (!is_safe && odd->type->kind != ODS_C_BOOL)
        *odd = ods_force(model, *odd, ods_c_type(ODS_C_INT));
    return ods_c_binary(model, left.text, sign, right.text);
}

SnipValue ods_compare(OdsModel *model, SnipValue left, const char *sign, SnipValue right)
{
    if (!left.text || !right.text)
        return UNMAPPED;
    bool is_equal = ods_text_is(sign, "=="), is_equality = is_equal || ods_text_is(sign, "!=");
    if (is_equality && ods_text_is(left.text, right.text) && left.type->kind != ODS_C_FLOAT)
        return snip_value(is_equal ? "true" : "false", ODS_C_BOOL);
    if (is_numeric(left.type) && is_numeric(right.type))
        return snip_value(compare_numbers(model, left, sign, right), ODS_C_BOOL);
    if (is_untyped(left.type) || is_untyped(right.type))
        return snip_value(ods_c_binary(model, left.text, sign, right.text), ODS_C_BOOL);

    bool follows_right = left.type->kind == ODS_C_OTHER || right.type->kind == ODS_C_SLICE;
    const OdsCType *common = follows_right ? right.type : left.type;
    left = ods_convert_value(model, left, common);
    right = ods_convert_value(model, right, common);
    if (!is_equality || !left.text || !right.text || common->kind == ODS_C_OTHER)
        return UNMAPPED;
    if (ods_is_pointer(common))
        return snip_value(ods_c_binary(model, left.text, sign, right.text), ODS_C_BOOL);
    const char *equal = NULL;
    if (common->kind == ODS_C_SLICE)
        equal = slices_equal(model, left, right);
    else if (common->kind == ODS_C_STRING)
        equal = ods_text(model, "ods_str_equal(%s, %s)", left.text, right.text);
    return snip_value(is_equal ? equal : ods_c_not(model, equal), ODS_C_BOOL);
}
