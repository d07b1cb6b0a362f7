/* The vector builder, but for its loads and stores. */
#include "ods/builders/vector.h"

#include <inttypes.h>

#include "builders/numbers.h"
#include "ods/builders/math.h"
#include "ods/dialects/vector-dialect.h"

static const char vector_bits[] = "ods.vector_bits";

void ods_set_vector_bits(OdsOp *op, int64_t bits)
{
    ods_op_set_attr(op, vector_bits, ods_i64_attr(ods_op_context(op), bits));
}

static int64_t register_bits(OdsCreate *c)
{
    OdsOp *op = ods_create_is_analysis(c) ? NULL : ods_block_parent(ods_create_builder(c)->block);
    for (; op; op = ods_op_parent(op))
        if (ods_attr_is(ods_op_attr(op, vector_bits), ODS_ATTR_INTEGER))
            return ods_integer_value(ods_op_attr(op, vector_bits));
    return ODS_DEFAULT_VECTOR_BITS;
}

int64_t ods_vector_lanes(OdsCreate *c, const OdsType *type)
{
    const OdsType *element = ods_type_element_or_self(type);
    int64_t width = ods_scalar_bits(element);
    int64_t lanes = width ? register_bits(c) / (width < 8 ? 8 : width) : 1;
    return lanes > 1 ? lanes : 1;
}

bool ods_vector_shapes_match(const OdsType *a, const OdsType *b)
{
    return !ods_type_is(a, ODS_TYPE_VECTOR) || !ods_type_is(b, ODS_TYPE_VECTOR) || a == b ||
           ods_type_with_element(a, ods_type_element(b)) == b;
}

bool ods_vector_types_match(const OdsType *a, const OdsType *b)
{
    return ods_type_element_or_self(a) == ods_type_element_or_self(b) &&
           ods_vector_shapes_match(a, b);
}

OdsValue *ods_vector_broadcast(OdsCreate *c, const OdsType *type, OdsValue *value)
{
    OdsBuilder *b = ods_typed_builder_for(c, __func__, type, ODS_VALUES(value));
    return b ? ods_verified(c, ods_vector_broadcast_build(b, type, value)) : NULL;
}

OdsValue *ods_vector_fma(OdsCreate *c, OdsValue *x, OdsValue *y, OdsValue *addend)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(x, y, addend));
    return b ? ods_verified(c, ods_vector_fma_build(b, x, y, addend)) : NULL;
}

/* The length of a vector of rank 1; otherwise 0, after a report. */
static int64_t length_of(OdsCreate *c, const char *who, const OdsValue *vector)
{
    const OdsType *type = ods_value_type(vector);
    if (ods_type_is(type, ODS_TYPE_VECTOR) && ods_type_rank(type) == 1)
        return ods_type_dim(type, 0);
    ods_wrong_type(c, who, "a vector of rank 1", type);
    return 0;
}

static OdsVectorCombiningKind kind_of(OdsCombiner combiner, OdsFamily family)
{
    static const OdsVectorCombiningKind plain[] = {
        [ODS_COMBINE_ADD] = ODS_VECTOR_COMBINING_KIND_ADD,
        [ODS_COMBINE_MUL] = ODS_VECTOR_COMBINING_KIND_MUL,
        [ODS_COMBINE_AND] = ODS_VECTOR_COMBINING_KIND_AND,
        [ODS_COMBINE_OR] = ODS_VECTOR_COMBINING_KIND_OR,
        [ODS_COMBINE_XOR] = ODS_VECTOR_COMBINING_KIND_XOR,
    };
    static const struct {
        OdsVectorCombiningKind min, max;
    } ordered[] = {
        [ODS_FLOATS] = {ODS_VECTOR_COMBINING_KIND_MINIMUMF, ODS_VECTOR_COMBINING_KIND_MAXIMUMF},
        [ODS_SIGNED_INTEGERS] = {ODS_VECTOR_COMBINING_KIND_MINSI, ODS_VECTOR_COMBINING_KIND_MAXSI},
        [ODS_UNSIGNED_INTEGERS] = {ODS_VECTOR_COMBINING_KIND_MINUI,
                                   ODS_VECTOR_COMBINING_KIND_MAXUI},
    };
    if (combiner == ODS_COMBINE_MIN)
        return ordered[family].min;
    return combiner == ODS_COMBINE_MAX ? ordered[family].max : plain[combiner];
}

static bool is_combiner(OdsCreate *c, const char *who, OdsCombiner combiner)
{
    return (unsigned)combiner <= ODS_COMBINE_XOR ||
           ods_create_error(c, "%s has no combiner %u", who, (unsigned)combiner);
}

OdsValue *ods_combine(OdsCreate *c, OdsCombiner combiner, OdsValue *x, OdsValue *y)
{
    static OdsValue *(*const functions[])(OdsCreate *, OdsValue *, OdsValue *) = {
        [ODS_COMBINE_ADD] = ods_math_add, [ODS_COMBINE_MUL] = ods_math_mul,
        [ODS_COMBINE_MIN] = ods_math_min, [ODS_COMBINE_MAX] = ods_math_max,
        [ODS_COMBINE_AND] = ods_math_and, [ODS_COMBINE_OR] = ods_math_or,
        [ODS_COMBINE_XOR] = ods_math_xor,
    };
    return is_combiner(c, __func__, combiner) ? functions[combiner](c, x, y) : NULL;
}

OdsValue *ods_vector_reduction(OdsCreate *c, OdsCombiner combiner, OdsValue *vector)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(vector));
    if (!b || !length_of(c, __func__, vector) || !is_combiner(c, __func__, combiner))
        return NULL;
    const OdsType *element = ods_type_element(ods_value_type(vector));
    OdsValue *joined =
        ods_verified(c, ods_vector_reduction_build(b, ods_signless_type(element),
                                                   kind_of(combiner, ods_number_family(element)),
                                                   ods_as_signless(b, vector), NULL));
    return joined ? ods_with_signedness(b, element, joined) : NULL;
}

OdsValue *ods_vector_shuffle(OdsCreate *c, OdsValue *x, OdsValue *y, OdsInts mask)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(x, y));
    return b ? ods_verified(c, ods_vector_shuffle_build(b, x, y, mask)) : NULL;
}

static OdsValue *merge(OdsCreate *c, const char *who, OdsValues pair, int64_t step, int64_t half)
{
    int64_t length = ods_builder_for(c, who, pair) ? length_of(c, who, pair.data[0]) : 0;
    const OdsType *type = ods_value_type(pair.data[0]);
    if (!length || !ods_is_lane_count(c, who, length))
        return NULL;
    if (ods_value_type(pair.data[1]) != type)
        return ods_create_error(c, "%s needs vectors of one type, but has %s", who,
                                ods_types_text(ods_types_of(pair)));
    if (step < 1 || step > length || length % (2 * step))
        return ods_create_error(c, "%s cannot split the halves of '%s' into steps of %" PRId64, who,
                                ods_type_text(type), step);
    int64_t *mask = ods_create_array(c, (size_t)length, sizeof *mask);
    for (int64_t lane = 0; lane < length; lane++) {
        int64_t turn = lane / step;
        mask[lane] = turn % 2 * length + half * length / 2 + turn / 2 * step + lane % step;
    }
    return ods_vector_shuffle(c, pair.data[0], pair.data[1], (OdsInts){mask, (size_t)length});
}

OdsValue *ods_vector_merge_low(OdsCreate *c, OdsValue *x, OdsValue *y, int64_t step)
{
    return merge(c, __func__, ODS_VALUES(x, y), step, 0);
}

OdsValue *ods_vector_merge_high(OdsCreate *c, OdsValue *x, OdsValue *y, int64_t step)
{
    return merge(c, __func__, ODS_VALUES(x, y), step, 1);
}

static bool has_part(OdsCreate *c, const char *who, const OdsValue *vector, int64_t position)
{
    const OdsType *type = ods_value_type(vector);
    return (ods_type_is(type, ODS_TYPE_VECTOR) && position >= 0 &&
            position < ods_type_dim(type, 0)) ||
           ods_create_error(c, "%s needs a vector with a position %" PRId64 ", but has '%s'", who,
                            position, ods_type_text(type));
}

OdsValue *ods_vector_extract(OdsCreate *c, OdsValue *vector, int64_t position)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(vector));
    if (!b || !has_part(c, __func__, vector, position))
        return NULL;
    return ods_vector_extract_build(b, vector, (OdsValues){0}, ODS_INTS(position));
}

OdsValue *ods_vector_insert(OdsCreate *c, OdsValue *part, OdsValue *vector, int64_t position)
{
    OdsBuilder *b = ods_builder_for(c, __func__, ODS_VALUES(part, vector));
    if (!b || !has_part(c, __func__, vector, position))
        return NULL;
    return ods_verified(
        c, ods_vector_insert_build(b, part, vector, (OdsValues){0}, ODS_INTS(position)));
}

OdsValue *ods_vector_shape_cast(OdsCreate *c, const OdsType *type, OdsValue *vector)
{
    OdsBuilder *b = ods_typed_builder_for(c, __func__, type, ODS_VALUES(vector));
    return b ? ods_verified(c, ods_vector_shape_cast_build(b, type, vector)) : NULL;
}

OdsValue *ods_vector_type_cast(OdsCreate *c, const OdsType *type, OdsValue *memref)
{
    OdsBuilder *b = ods_typed_builder_for(c, __func__, type, ODS_VALUES(memref));
    return b ? ods_verified(c, ods_vector_type_cast_build(b, type, memref)) : NULL;
}
