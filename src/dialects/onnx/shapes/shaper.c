/* Reading an op's attributes and operands, and setting its results. */
#include "dialects/onnx/shapes/shaper.h"

#include "builders/create.h"
#include "ods/dialects/cf-dialect.h"
#include "support/buffer.h"

/* Faults */

ODS_PRINTF(2, 0) static void report(OdsShaper *s, const char *format, va_list args)
{
    if (ods_create_has_failed(s->c))
        return;
    OdsBuffer message = {0};
    ods_buffer_vformat(&message, format, args);
    ods_op_error(s->op, "%s", ods_buffer_view(&message).data);
    ods_buffer_free(&message);
    ods_create_checked(s->c, NULL);
}

bool ods_shaper_refuse(OdsShaper *s, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    report(s, format, args);
    va_end(args);
    return false;
}

bool ods_shaper_object(OdsShaper *s, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    if (!s->is_verifying)
        report(s, format, args);
    va_end(args);
    return false;
}

const char *ods_shaper_describe(OdsShaper *s, size_t operand)
{
    const OdsOpInfo *info = ods_op_info(s->op);
    OdsBuffer text = {0};
    if (info->operands[0].arity == ODS_VARIADIC)
        ods_buffer_format(&text, "operand #%zu", operand);
    else
        ods_buffer_format(&text, "'%s'", info->operands[operand].name);
    ods_buffer_format(&text, " of type '%s'", ods_type_text(ods_op_operand_type(s->op, operand)));
    char *kept = memcpy(ods_create_array(s->c, text.size + 1, 1), text.data, text.size);
    ods_buffer_free(&text);
    return kept;
}

/* Attributes */

int64_t ods_shaper_int(const OdsShaper *s, const char *name)
{
    const OdsOpInfo *info = ods_op_info(s->op);
    for (size_t slot = 0; slot < info->num_attrs; slot++)
        if (strcmp(info->attrs[slot].name, name) == 0)
            return ods_integer_value(ods_op_slot_or_default(s->op, slot));
    return 0;
}

bool ods_shaper_axis(OdsShaper *s, size_t rank, int64_t last)
{
    int64_t axis = ods_shaper_int(s, "axis"), first = -(int64_t)rank;
    if (last < 0)
        return ods_shaper_refuse(s, "needs an operand with an axis, but has %s",
                                 ods_shaper_describe(s, 0));
    if (axis < first || axis > last)
        return ods_shaper_refuse(
            s, "needs an 'axis' from %" PRId64 " to %" PRId64 ", but has %" PRId64, first, last,
            axis);
    s->shapes.axis = axis < 0 ? axis - first : axis;
    return true;
}

/* Operands */

bool ods_shaper_has(const OdsShaper *s, size_t operand)
{
    return ods_type_is_shaped(ods_op_operand_type(s->op, operand));
}

const OdsType *ods_shaper_element(const OdsShaper *s, size_t operand)
{
    return ods_shaper_has(s, operand) ? ods_type_element(ods_op_operand_type(s->op, operand))
                                      : NULL;
}

static const OdsType *type_of(const OdsShaper *s, size_t operand)
{
    return ods_shaper_has(s, operand) ? ods_value_type(s->operands.data[operand]) : NULL;
}

bool ods_shaper_dims(OdsShaper *s, size_t operand, OdsIndexes *dims)
{
    if (!ods_type_has_rank(type_of(s, operand)))
        return false;
    OdsValue *value = s->operands.data[operand];
    const OdsIndexes *known = s->facts ? ods_map_get(&s->facts->dims, value) : NULL;
    *dims = known ? *known : ods_index_of_shape(s->c, value);
    return true;
}

bool ods_shaper_dims_of_rank(OdsShaper *s, size_t operand, size_t least, size_t most,
                             OdsIndexes *dims)
{
    if (!ods_shaper_dims(s, operand, dims))
        return false;
    if (dims->count >= least && dims->count <= most)
        return true;
    bool is_low = dims->count < least;
    const char *bound = least == most ? "" : is_low ? "at least " : "at most ";
    return ods_shaper_refuse(s, "needs rank %s%zu, but has %s", bound, is_low ? least : most,
                             ods_shaper_describe(s, operand));
}

static OdsIndexes read_list(OdsShaper *s, size_t operand, size_t length)
{
    OdsValue *value = s->operands.data[operand];
    const OdsIndexes *known = s->facts ? ods_map_get(&s->facts->contents, value) : NULL;
    if (known && known->count == length)
        return *known;
    const OdsIndex **list = ods_create_array(s->c, length, sizeof *list);
    for (size_t i = 0; i < length; i++)
        list[i] = ods_index_of_element(s->c, value, (int64_t)i);
    return (OdsIndexes){list, length};
}

/* Reading the list is the helper's doing, so the lowering could not check this in time. */
static void assert_length(OdsCreate *c, const OdsIndex *length, int64_t assumed)
{
    const OdsIndex *fits = ods_index_eq(c, length, ods_index(c, assumed));
    OdsValue *holds = ods_index_is(fits, true) ? NULL : ods_index_value(c, fits);
    if (holds)
        ods_cf_assert_build(
            ods_create_builder(c), holds,
            ods_str("a list of sizes or axes has another length than the model implies"));
}

bool ods_shaper_list(OdsShaper *s, size_t operand, int64_t length, OdsIndexes *list)
{
    OdsIndexes dims;
    if (!ods_shaper_dims_of_rank(s, operand, 0, 1, &dims))
        return false;
    if (ods_type_has_static_shape(type_of(s, operand)))
        length = ods_type_num_elements(type_of(s, operand));
    if (length < 0)
        return !ods_create_is_analysis(s->c) &&
               ods_shaper_refuse(s, "needs to know the length of %s",
                                 ods_shaper_describe(s, operand));
    size_t most = ODS_MAX(ODS_MAX_ONNX_RANK, ods_op_results(s->op).count);
    if ((size_t)length > most)
        return ods_shaper_refuse(s, "has %s, but the limit is %zu elements",
                                 ods_shaper_describe(s, operand), most);
    if (!ods_create_is_analysis(s->c))
        assert_length(s->c, ods_index_product(s->c, dims), length);
    *list = read_list(s, operand, (size_t)length);
    return !ods_create_has_failed(s->c);
}

bool ods_shaper_named_list(OdsShaper *s, const char *name, int64_t length, OdsIndexes *list)
{
    if (ods_shaper_has(s, 1))
        return ods_shaper_list(s, 1, length, list);
    const OdsAttr *attr = s->operands.count == 1 ? ods_op_attr(s->op, name) : NULL;
    *list = ods_index_of_ints(s->c, ods_array_ints(attr));
    return true;
}

bool ods_shaper_contents(OdsShaper *s, size_t operand, OdsIndexes *contents)
{
    const OdsType *type = type_of(s, operand), *element = ods_type_element(type);
    int64_t length = ods_type_num_elements(type);
    if (!s->facts || length < 0 || length > ODS_MAX_ONNX_RANK || ods_type_rank(type) > 1 ||
        !(ods_type_is_signless(element, 64) || ods_type_is_signless(element, 32)))
        return false;
    *contents = read_list(s, operand, (size_t)length);
    return true;
}

/* Results */

int64_t ods_shaper_declared_rank(const OdsShaper *s)
{
    const OdsType *type = ods_op_result_type(s->op, 0);
    return ods_type_has_rank(type) ? ods_type_rank(type) : ODS_DYNAMIC;
}

void ods_shaper_set(OdsShaper *s, size_t result, OdsIndexes dims)
{
    if (result < s->shapes.results.count) {
        s->results[result].has_rank = true;
        s->results[result].dims = dims;
    }
}

const OdsIndex **ods_shaper_new_dims(OdsShaper *s, size_t result, size_t rank)
{
    const OdsIndex **dims = ods_create_array(s->c, rank, sizeof *dims);
    for (size_t i = 0; i < rank; i++)
        dims[i] = ods_index_unknown(s->c);
    ods_shaper_set(s, result, (OdsIndexes){dims, rank});
    return dims;
}

/* Lists and sizes */

const OdsIndex **ods_repeat_index(OdsCreate *c, const OdsIndex *x, size_t count)
{
    const OdsIndex **list = ods_create_array(c, count, sizeof *list);
    for (size_t i = 0; i < count; i++)
        list[i] = x;
    return list;
}

const OdsIndex **ods_copy_indexes(OdsCreate *c, OdsIndexes list)
{
    const OdsIndex **copy = ods_create_array(c, list.count, sizeof *copy);
    return list.count ? memcpy(copy, list.data, list.count * sizeof *copy) : copy;
}

bool ods_unify_sizes(const OdsIndex **size, const OdsIndex *other)
{
    if (!ods_index_is_literal(other, NULL))
        return true;
    if (ods_index_is_literal(*size, NULL))
        return ods_index_is_same(*size, other);
    *size = other;
    return true;
}

const OdsIndex *ods_wrap_position(OdsCreate *c, const OdsIndex *position, const OdsIndex *length)
{
    const OdsIndex *zero = ods_index(c, 0);
    return ods_index_add(c, position,
                         ods_index_select(c, ods_index_lt(c, position, zero), length, zero));
}
