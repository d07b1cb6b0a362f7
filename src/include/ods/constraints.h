/* What the base library's constraints are written with, beyond the plain queries. Yours may be too.
 * See ods/handles.h for ownership and for what NULL does. */
#ifndef ODS_CONSTRAINTS_H
#define ODS_CONSTRAINTS_H

#include "ods/handles.h"

ODS_BEGIN_DECLS

/* Types */

/* A vector, a tensor, or a dialect's type with the trait ValueSemantics. */
bool ods_type_has_value_semantics(const OdsType *type);
/* Equal for two types that differ in their parameters alone, such as i1 and i32. */
uintptr_t ods_type_class(const OdsType *type);
/* Whether the two have one element type, and shapes that can be broadcast together. */
bool ods_types_broadcast(const OdsType *a, const OdsType *b);
/* Whether there is a value of the element type for each element of `shaped`. */
bool ods_values_fill_type(OdsValues values, const OdsType *shaped);
int64_t ods_vector_first_scalable_dim(const OdsType *type); /* -1 if there is none */
/* The different types, other than tuples, that a tuple holds at any depth. */
OdsTypes ods_tuple_leaves(const OdsType *type);

const OdsType *ods_fixed_vector_type(OdsInts shape, const OdsType *element);
const OdsType *ods_scalar_tensor_type(const OdsType *element); /* tensor<f32> */
/* A dialect's type that has no parameters, by its whole name. */
const OdsType *ods_named_type(OdsContext *ctx, const char *name);

/* Attributes */

/* These two read all the bits of an integer, however wide. */
int ods_integer_sign(const OdsAttr *attr); /* -1, 0 or 1 */
bool ods_integer_is_power_of_two(const OdsAttr *attr);

size_t ods_array_length(const OdsAttr *attr);
const OdsAttr *ods_array_element(const OdsAttr *attr, size_t index);

typedef enum {
    ODS_ARRAY_NON_NEGATIVE,
    ODS_ARRAY_POSITIVE,
    ODS_ARRAY_SORTED,
    ODS_ARRAY_INCREASING,
} OdsArrayOrder;

bool ods_dense_array_is(const OdsAttr *attr, OdsArrayOrder order);

/* Array attributes, from the values of their elements. */
typedef ODS_SLICE(double) OdsDoubles;
const OdsAttr *ods_float_array_attr(const OdsType *type, OdsDoubles values);
const OdsAttr *ods_array_attr_of_bools(OdsContext *ctx, OdsBools values);
const OdsAttr *ods_string_array_attr(OdsContext *ctx, OdsStrs values);
const OdsAttr *ods_type_array_attr(OdsContext *ctx, OdsTypes values);

ODS_END_DECLS

#endif
