/* Index expressions from values, shapes, arrays and attributes. */
#include <inttypes.h>

#include "builders/index.h"
#include "dialects/affine/maps.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/builtin-dialect.h"
#include "ods/dialects/krnl-dialect.h"
#include "ods/dialects/memref-dialect.h"
#include "ods/dialects/tensor-dialect.h"

/* Constants */

/* A graph region may hold a loop of casts. */
enum { MAX_CASTS = 16 };

static bool is_plain_cast(const OdsOp *op)
{
    if (ods_op_is(op, &ods_builtin_unrealized_conversion_cast_info))
        return ods_op_operands(op).count == 1 && ods_op_results(op).count == 1;
    return ods_op_is(op, &ods_memref_cast_info) || ods_op_is(op, &ods_tensor_cast_info) ||
           (ods_op_is(op, &ods_arith_index_cast_info) &&
            ods_type_width(ods_op_result_type(op, 0)) % 64 == 0);
}

typedef struct {
    const OdsAttr *attr;
    const OdsType *read_as; /* what casts have made of its elements, before any was widened */
} Constant;

static Constant constant_behind(const OdsValue *value)
{
    const OdsType *read_as = ods_type_element_or_self(ods_value_type(value));
    const OdsOp *op = ods_value_defining_op(value);
    for (int i = 0; i < MAX_CASTS && is_plain_cast(op); i++) {
        value = ods_op_operand(op, 0);
        if (ods_op_is(op, &ods_arith_index_cast_info))
            read_as = ods_type_element_or_self(ods_value_type(value));
        op = ods_value_defining_op(value);
    }
    return (Constant){ods_op_is(op, &ods_krnl_global_info) ? ods_op_attr(op, "value")
                                                           : ods_value_constant(value),
                      read_as};
}

static const OdsAttr *element_at(const OdsAttr *constant, size_t position)
{
    if (ods_attr_is(constant, ODS_ATTR_ARRAY))
        return ods_array_element(constant, position);
    if (!ods_attr_is(constant, ODS_ATTR_DENSE_ELEMENTS))
        return constant;
    bool is_there = (int64_t)position < ods_type_num_elements(ods_attr_type(constant));
    return is_there ? ods_dense_element(constant, position) : NULL;
}

/* The number that a value has at this position, or NULL. */
static const OdsAttr *constant_number(const OdsValue *value, size_t position)
{
    Constant constant = constant_behind(value);
    const OdsAttr *number = element_at(constant.attr, position);
    bool may_change_sign =
        ods_attr_is(number, ODS_ATTR_INTEGER) &&
        ods_type_is_integer(constant.read_as, ods_type_width(ods_attr_type(number)));
    return may_change_sign ? ods_number_attr(constant.read_as, ods_number_bits(number)) : number;
}

/* The type of an expression that is read from a number of this type; NULL after a report. */
static const OdsType *expression_type(OdsCreate *c, const OdsType *type)
{
    if (ods_type_is_signless(type, 1) ||
        (ods_type_is(type, ODS_TYPE_FLOAT) && ods_type_width(type) <= 64))
        return type;
    if (ods_type_is(type, ODS_TYPE_INDEX) || ods_type_is(type, ODS_TYPE_INTEGER))
        return ods_index_type(ods_create_context(c));
    return ods_create_error(c, "cannot make an index expression of a value of type '%s'",
                            ods_type_text(type));
}

/* NULL, with no report, unless the attribute is a number of the type's kind. */
static const OdsIndex *literal_of(OdsCreate *c, const OdsType *type, const OdsAttr *number)
{
    if (ods_type_is(type, ODS_TYPE_FLOAT))
        return ods_attr_is(number, ODS_ATTR_FLOAT)
                   ? ods_index_float(c, type, ods_float_value(number))
                   : NULL;
    if (!ods_attr_is(number, ODS_ATTR_INTEGER))
        return NULL;
    int64_t value = ods_integer_value(number);
    return ods_type_is(type, ODS_TYPE_INDEX) ? ods_index(c, value) : ods_index_truth(c, value);
}

/* Values */

static const OdsScope *outermost_scope_with(const OdsCreate *c, const OdsValue *value)
{
    const OdsScope *scope = c->scope;
    while (scope->outer && ods_index_is_inside(scope->outer->block, value))
        scope = scope->outer;
    return scope;
}

static OdsIndexRole role_of(OdsValue *value)
{
    const OdsBlock *home = ods_value_block(value);
    if (ods_index_is_top_block(home) || ods_affine_is_symbol_in(value, home))
        return ODS_AS_SYMBOL;
    return ods_affine_is_dim_in(value, home) ? ODS_AS_DIM : ODS_AS_NEITHER;
}

static const OdsIndex *leaf(OdsCreate *c, OdsIndexForm form, const OdsType *type, OdsValue *source,
                            int64_t number)
{
    OdsIndex draft = {form,
                      type,
                      number,
                      source,
                      .scope = outermost_scope_with(c, source),
                      .range = ODS_UNBOUNDED};
    if (form == ODS_FORM_AXIS)
        draft.range.low = 0;
    else if (ods_type_is(type, ODS_TYPE_INTEGER))
        draft.range = (OdsInterval){0, 1};
    if (c->builder)
        draft.role = role_of(source);
    return ods_index_intern(c, draft);
}

const OdsIndex *ods_index_of_value(OdsCreate *c, OdsValue *value)
{
    const OdsType *type =
        ods_create_checked(c, value) ? expression_type(c, ods_value_type(value)) : NULL;
    if (!type)
        return NULL;
    const OdsIndex *literal = literal_of(c, type, constant_number(value, 0));
    return literal ? literal : leaf(c, ODS_FORM_VALUE, type, value, 0);
}

/* Shapes */

static bool has_rank(OdsCreate *c, OdsValue *shaped)
{
    const OdsType *type = ods_value_type(shaped);
    return ods_create_checked(c, shaped) &&
           (ods_type_has_rank(type) ||
            ods_create_error(c, "a value of known rank is needed, but this one is of type '%s'",
                             ods_type_text(type)));
}

const OdsIndex *ods_index_of_axis(OdsCreate *c, OdsValue *shaped, int64_t axis)
{
    if (!has_rank(c, shaped))
        return NULL;
    const OdsType *type = ods_value_type(shaped);
    int64_t rank = ods_type_rank(type);
    if (axis < -rank || axis >= rank)
        return ods_create_error(c, "'%s' has no axis %" PRId64, ods_type_text(type), axis);
    axis += axis < 0 ? rank : 0;
    int64_t extent = ods_type_dim(type, axis);
    if (extent != ODS_DYNAMIC)
        return ods_index(c, extent);
    return leaf(c, ODS_FORM_AXIS, ods_index_type(ods_create_context(c)), shaped, axis);
}

static OdsIndexes read_all(OdsCreate *c, OdsValue *value, size_t count,
                           const OdsIndex *(*read)(OdsCreate *, OdsValue *, int64_t))
{
    const OdsIndex **list = ods_create_array(c, count, sizeof *list);
    for (size_t i = 0; i < count; i++)
        list[i] = read(c, value, (int64_t)i);
    return (OdsIndexes){list, count};
}

OdsIndexes ods_index_of_shape(OdsCreate *c, OdsValue *shaped)
{
    size_t rank = has_rank(c, shaped) ? ods_type_shape(ods_value_type(shaped)).count : 0;
    return read_all(c, shaped, rank, ods_index_of_axis);
}

/* Arrays */

/* They hold shapes and axes, so a longer one is a mistake. */
enum { MAX_ARRAY_LENGTH = 1 << 16 };

const OdsIndex *ods_index_of_length(OdsCreate *c, OdsValue *array)
{
    if (!has_rank(c, array))
        return NULL;
    const OdsType *type = ods_value_type(array);
    if (ods_type_rank(type) > 1 || ods_type_is(type, ODS_TYPE_VECTOR))
        return ods_create_error(c,
                                "an array is a tensor or a memref of rank 0 or 1, but this is '%s'",
                                ods_type_text(type));
    return ods_type_rank(type) ? ods_index_of_axis(c, array, 0) : ods_index(c, 1);
}

static OdsValue *load(OdsCreate *c, OdsValue *array, int64_t position)
{
    const OdsType *type = ods_value_type(array);
    OdsValue *at = ods_type_rank(type) ? ods_index_value(c, ods_index(c, position)) : NULL;
    OdsValues indices = {&at, (size_t)ods_type_rank(type)};
    if (ods_type_is_tensor(type))
        return ods_tensor_extract_build(c->builder, array, indices);
    return ods_krnl_load_build(c->builder, array, indices);
}

const OdsIndex *ods_index_of_element(OdsCreate *c, OdsValue *array, int64_t position)
{
    const OdsIndex *length = ods_index_of_length(c, array);
    const OdsType *type =
        length ? expression_type(c, ods_type_element(ods_value_type(array))) : NULL;
    if (!type)
        return NULL;
    if (position < 0 || position >= length->range.high)
        return ods_create_error(c, "'%s' has no element %" PRId64,
                                ods_type_text(ods_value_type(array)), position);
    const OdsIndex *literal = literal_of(c, type, constant_number(array, (size_t)position));
    if (literal)
        return literal;
    return c->builder ? ods_index_of_value(c, load(c, array, position))
                      : leaf(c, ODS_FORM_ELEMENT, type, array, position);
}

OdsIndexes ods_index_of_elements(OdsCreate *c, OdsValue *array)
{
    const OdsIndex *length = ods_index_of_length(c, array);
    if (length && length->range.high > MAX_ARRAY_LENGTH)
        length = ods_create_error(
            c, "reading all elements needs a static length of at most %d, but the array is '%s'",
            MAX_ARRAY_LENGTH, ods_type_text(ods_value_type(array)));
    return read_all(c, array, length ? (size_t)length->number : 0, ods_index_of_element);
}

OdsIndexes ods_index_of_ints(OdsCreate *c, OdsInts literals)
{
    const OdsIndex **list = ods_create_array(c, literals.count, sizeof *list);
    for (size_t i = 0; i < literals.count; i++)
        list[i] = ods_index(c, literals.data[i]);
    return (OdsIndexes){list, literals.count};
}

const OdsIndex *ods_index_of_attr(OdsCreate *c, const OdsAttr *array, size_t position,
                                  int64_t fallback)
{
    OdsAttrs elements = ods_array_elements(array);
    bool is_there = position < elements.count;
    if (array && !(is_there ? ods_attr_is(elements.data[position], ODS_ATTR_INTEGER)
                            : ods_attr_is(array, ODS_ATTR_ARRAY)))
        return ods_create_error(c, "an array of integers is needed, but this is %s",
                                ods_attr_text(array));
    return ods_index(c, is_there ? ods_integer_value(elements.data[position]) : fallback);
}
