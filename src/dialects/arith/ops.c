/* What arith's .td files cannot say: verifiers, result names and a piece of syntax. */
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/ub-dialect.h"
#include "ods/text.h"
#include "support/buffer.h"

/* Constants */

/* Reports at loc, which may be NULL. */
static bool check_constant(const OdsLoc *loc, const OdsAttr *value)
{
    const OdsType *type = ods_attr_type(value);
    if (ods_attr_is_elements(value))
        return !ods_vector_is_scalable(type) || ods_dense_is_splat(value) ||
               ods_error(loc,
                         "'arith.constant' op needs one value for all elements of the "
                         "scalable %s",
                         ods_type_text(type));
    if (ods_attr_is(value, ODS_ATTR_INTEGER))
        return ods_type_signedness(type) == ODS_SIGNLESS ||
               ods_error(loc, "'arith.constant' op needs a signless integer, but its type is %s",
                         ods_type_text(type));
    return ods_attr_is(value, ODS_ATTR_FLOAT) ||
           ods_error(loc, "'arith.constant' op needs an integer, a float or elements, but has %s",
                     ods_attr_text(value));
}

bool ods_arith_constant_verify(OdsArithConstantOp op)
{
    return check_constant(ods_op_loc(op.base), ods_arith_constant_get_value(op));
}

OdsOp *ods_arith_materialize_constant(OdsBuilder *b, const OdsAttr *value, const OdsType *type)
{
    if (ods_attr_type(value) != type || !check_constant(NULL, value))
        return ods_ub_materialize_constant(b, value, type);
    return ods_value_defining_op(ods_arith_constant_build(b, value));
}

/* Room for "c", any int64_t, "_" and a short suffix. */
enum { SHORT_NAME_SIZE = 32, INT64_DIGITS = 20 };

static char *write_decimal(char *to, int64_t value)
{
    char digits[INT64_DIGITS];
    size_t count = 0;
    if (value < 0)
        *to++ = '-';
    for (uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value; rest || !count; rest /= 10)
        digits[count++] = (char)('0' + rest % 10);
    while (count)
        *to++ = digits[--count];
    *to = '\0';
    return to;
}

static void name_wide_constant(OdsNamer *namer, const OdsValue *result, const OdsAttr *value)
{
    const char *text = ods_attr_text(value);
    OdsBuffer name = {0};
    ods_buffer_format(&name, "c%.*s_i%u", (int)strcspn(text, " "), text,
                      ods_type_width(ods_attr_type(value)));
    ods_name_value(namer, result, ods_buffer_view(&name).data);
    ods_buffer_free(&name);
}

void ods_arith_constant_name_results(OdsArithConstantOp op, OdsNamer *namer)
{
    const OdsValue *result = ods_op_result(op.base, 0);
    const OdsAttr *value = ods_arith_constant_get_value(op);
    const OdsType *type = ods_attr_type(value);
    if (!ods_attr_is(value, ODS_ATTR_INTEGER)) {
        ods_name_value(namer, result, "cst");
    } else if (ods_attr_is_bool(value)) {
        ods_name_value(namer, result, ods_bool_value(value) ? "true" : "false");
    } else if (ods_type_width(type) > 64) {
        name_wide_constant(namer, result, value);
    } else {
        char name[SHORT_NAME_SIZE] = "c";
        char *end = write_decimal(name + 1, ods_integer_value(value));
        if (ods_type_is(type, ODS_TYPE_INTEGER))
            write_decimal(stpcpy(end, "_i"), ods_type_width(type));
        ods_name_value(namer, result, name);
    }
}

/* Arithmetic */

/* A constant multiple of the vector scale is called as in %c4_vscale. */
void ods_arith_muli_name_results(OdsArithMulIOp op, OdsNamer *namer)
{
    for (size_t i = 0; i < 2; i++) {
        const OdsAttr *factor = ods_value_constant(ods_op_operand(op.base, i));
        const OdsOp *scale = ods_value_defining_op(ods_op_operand(op.base, 1 - i));
        if (ods_attr_is(factor, ODS_ATTR_INTEGER) && ods_op_is_named(scale, "vector.vscale")) {
            char name[SHORT_NAME_SIZE] = "c";
            stpcpy(write_decimal(name + 1, ods_integer_value(factor)), "_vscale");
            ods_name_value(namer, ods_op_result(op.base, 0), name);
        }
    }
}

/* Casts */

bool ods_arith_verify_cast(OdsOp *op)
{
    const OdsType *from = ods_op_operand_type(op, 0);
    const OdsType *to = ods_op_result_type(op, 0);
    bool has_tensor = ods_type_is_tensor(from) || ods_type_is_tensor(to);
    bool same_tensor = ods_ints_equal(ods_type_shape(from), ods_type_shape(to)) &&
                       ods_tensor_encoding(from) == ods_tensor_encoding(to);
    if (!ods_shapes_compatible(from, to) || (has_tensor && !same_tensor))
        return ods_op_error(op, "may change the element type alone, but casts %s to %s",
                            ods_type_text(from), ods_type_text(to));
    return true;
}

/* arith.select */

static const OdsType *mask_type(const OdsType *type)
{
    return ods_type_with_element(type, ods_integer_type(ods_type_context(type), 1));
}

bool ods_arith_select_verify(OdsArithSelectOp op)
{
    const OdsType *condition = ods_value_type(ods_arith_select_get_condition(op));
    const OdsType *mask = mask_type(ods_op_result_type(op.base, 0));
    if (ods_type_is_shaped(condition) && condition != mask)
        return ods_op_error(op.base, "needs a condition of type 'i1' or '%s', but has '%s'",
                            ods_type_text(mask), ods_type_text(condition));
    return true;
}

/* The result's type, after the condition's unless that is i1. */
bool ods_arith_parse_select_types(OdsParser *p, OdsTypes *condition, OdsTypes *result)
{
    const OdsType *first = NULL;
    if (!ods_parse_type(p, &first))
        return false;
    if (ods_accept(p, ",")) {
        ODS_APPEND(p, condition, first);
        return ods_parse_one_type(p, result);
    }
    ODS_APPEND(p, condition, ods_integer_type(ods_parser_context(p), 1));
    ODS_APPEND(p, result, first);
    return true;
}

void ods_arith_print_select_types(OdsPrinter *p, OdsOp *op, const OdsType *condition,
                                  const OdsType *result)
{
    (void)op;
    if (ods_type_is_shaped(condition)) {
        ods_print_type(p, condition);
        ods_print(p, ", ");
    }
    ods_print_type(p, result);
}
