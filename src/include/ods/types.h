/* The builtin types. See ods/handles.h for ownership and for what NULL does. */
#ifndef ODS_TYPES_H
#define ODS_TYPES_H

#include "ods/handles.h"

ODS_BEGIN_DECLS

typedef enum {
    ODS_TYPE_NULL,
    ODS_TYPE_INTEGER,
    ODS_TYPE_INDEX,
    ODS_TYPE_FLOAT,
    ODS_TYPE_COMPLEX,
    ODS_TYPE_VECTOR,
    ODS_TYPE_RANKED_TENSOR,
    ODS_TYPE_UNRANKED_TENSOR,
    ODS_TYPE_MEMREF,
    ODS_TYPE_UNRANKED_MEMREF,
    ODS_TYPE_TUPLE,
    ODS_TYPE_FUNCTION,
    ODS_TYPE_NONE,
    ODS_TYPE_OPAQUE,  /* of a dialect that the context does not know */
    ODS_TYPE_DIALECT, /* described by an OdsTypeInfo */
} OdsTypeKind;

OdsTypeKind ods_type_kind(const OdsType *type);
OdsContext *ods_type_context(const OdsType *type);

ODS_INLINE bool ods_type_is(const OdsType *type, OdsTypeKind kind)
{
    return ods_type_kind(type) == kind;
}

/* Integers and index */

#define ODS_MAX_INTEGER_WIDTH ((1U << 24) - 1)
typedef enum { ODS_SIGNLESS, ODS_SIGNED, ODS_UNSIGNED } OdsSignedness;

const OdsType *ods_integer_type(OdsContext *ctx, unsigned width); /* signless */
const OdsType *ods_integer_type_with_sign(OdsContext *ctx, unsigned width, OdsSignedness sign);
const OdsType *ods_index_type(OdsContext *ctx);
OdsSignedness ods_type_signedness(const OdsType *type);

#define ODS_ANY_WIDTH (~0U)
bool ods_type_is_integer(const OdsType *type, unsigned width);
bool ods_type_is_signless(const OdsType *type, unsigned width);
bool ods_type_is_signed(const OdsType *type, unsigned width);
bool ods_type_is_unsigned(const OdsType *type, unsigned width);

/* Floats */

typedef enum {
    ODS_NOT_FLOAT,
    ODS_F4E2M1FN,
    ODS_F6E2M3FN,
    ODS_F6E3M2FN,
    ODS_F8E3M4,
    ODS_F8E4M3,
    ODS_F8E4M3B11FNUZ,
    ODS_F8E4M3FN,
    ODS_F8E4M3FNUZ,
    ODS_F8E5M2,
    ODS_F8E5M2FNUZ,
    ODS_F8E8M0FNU,
    ODS_BF16,
    ODS_F16,
    ODS_TF32,
    ODS_F32,
    ODS_F64,
    ODS_F80,
    ODS_F128,
} OdsFloatFormat;

const OdsType *ods_float_type(OdsContext *ctx, OdsFloatFormat format);
OdsFloatFormat ods_type_float_format(const OdsType *type);

/* The bits of an integer or a float; 0 for anything else, index too. */
unsigned ods_type_width(const OdsType *type);

const OdsType *ods_complex_type(const OdsType *element);

/* Shaped types: vectors, tensors and memrefs. */

#define ODS_DYNAMIC INT64_MIN /* a size, stride or offset that is not known: `?` */

/* `scalable` is empty, or has a flag for each dimension. */
const OdsType *ods_vector_type(OdsInts shape, const OdsType *element, OdsBools scalable);
const OdsType *ods_fixed_vector_type(OdsInts shape, const OdsType *element);
/* encoding, layout and memory_space may be NULL. An identity layout and space 0 become NULL. */
const OdsType *ods_tensor_type(OdsInts shape, const OdsType *element, const OdsAttr *encoding);
const OdsType *ods_scalar_tensor_type(const OdsType *element); /* tensor<f32> */
const OdsType *ods_unranked_tensor_type(const OdsType *element);
const OdsType *ods_memref_type(OdsInts shape, const OdsType *element, const OdsAttr *layout,
                               const OdsAttr *memory_space);
const OdsType *ods_unranked_memref_type(const OdsType *element, const OdsAttr *memory_space);

bool ods_type_is_tensor(const OdsType *type);      /* ranked or not */
bool ods_type_is_base_memref(const OdsType *type); /* ranked or not */
bool ods_type_is_shaped(const OdsType *type);
bool ods_type_has_rank(const OdsType *type);
bool ods_type_has_static_shape(const OdsType *type);

const OdsType *ods_type_element(const OdsType *type);         /* of a shaped or a complex type */
const OdsType *ods_type_element_or_self(const OdsType *type); /* looks into shaped types alone */
OdsInts ods_type_shape(const OdsType *type);
int64_t ods_type_rank(const OdsType *type);
int64_t ods_type_dim(const OdsType *type, int64_t index);
int64_t ods_type_num_dynamic_dims(const OdsType *type);
/* ODS_DYNAMIC unless the shape is static and the product fits. */
int64_t ods_type_num_elements(const OdsType *type);

bool ods_vector_is_scalable(const OdsType *type);
OdsBools ods_vector_scalable_dims(const OdsType *type); /* always one for each dimension */
const OdsAttr *ods_tensor_encoding(const OdsType *type);
const OdsAttr *ods_memref_layout(const OdsType *type); /* NULL for the identity */
const OdsAttr *ods_memref_memory_space(const OdsType *type);
/* The layout as a strided one; NULL if it has no such form. */
const OdsAttr *ods_memref_strided_layout(const OdsType *type);

/* The same container with another element type; for an unshaped type, `element` itself. */
const OdsType *ods_type_with_element(const OdsType *type, const OdsType *element);
/* The same kind of container, ranked, with another shape. A memref loses its layout. */
const OdsType *ods_type_with_shape(const OdsType *type, OdsInts shape);

/* Whether the two could have one shape at run time. Two unshaped types do. */
bool ods_shapes_compatible(const OdsType *a, const OdsType *b);

/* The rest */

const OdsType *ods_tuple_type(OdsContext *ctx, OdsTypes members);
OdsTypes ods_tuple_members(const OdsType *type);

const OdsType *ods_function_type(OdsContext *ctx, OdsTypes inputs, OdsTypes results);
OdsTypes ods_function_inputs(const OdsType *type);
OdsTypes ods_function_results(const OdsType *type);

const OdsType *ods_none_type(OdsContext *ctx);

const OdsType *ods_opaque_type(OdsContext *ctx, OdsStr dialect, OdsStr data);
OdsStr ods_opaque_type_dialect(const OdsType *type);
OdsStr ods_opaque_type_data(const OdsType *type);

/* Lists. Those returned live as long as the context. */

OdsTypes ods_keep_types(OdsContext *ctx, OdsTypes types);
OdsTypes ods_repeat_type(const OdsType *type, size_t count);
bool ods_types_equal(OdsTypes a, OdsTypes b);
OdsInts ods_keep_ints(OdsContext *ctx, OdsInts ints);
bool ods_ints_equal(OdsInts a, OdsInts b);

ODS_END_DECLS

#endif
