/* Vectors, tensors and memrefs. */
#include "ir/uniquer.h"

/* A vector's shape is followed by a flag for each dimension, and its tag says if any is set. */
typedef struct {
    const OdsAttr *layout; /* or a tensor's encoding */
    const OdsAttr *memory_space;
    size_t rank;
    int64_t shape[];
} Shaped;

static const Shaped *as_shaped(const OdsType *type)
{
    return ods_type_is_shaped(type) ? (const Shaped *)type->payload : NULL;
}

static OdsKey shaped_key(OdsTypeKind kind, const OdsType *element, const Shaped *head,
                         OdsInts shape)
{
    unsigned depth = ODS_MAX(ods_attr_depth(head->layout), ods_attr_depth(head->memory_space));
    return (OdsKey){.kind = kind,
                    .inner_depth = ODS_MAX(depth, element->node.depth),
                    .ref = element,
                    .parts = {ODS_BYTES_OF(*head), ODS_SLICE_BYTES(shape)}};
}

static const OdsType *shaped_type(OdsTypeKind kind, const OdsType *element, const Shaped *head,
                                  OdsInts shape)
{
    ODS_EACH(size, shape)
        if (*size < 0 && *size != ODS_DYNAMIC)
            return ods_refuse(element->node.ctx, "the size of a dimension cannot be negative");
    OdsKey key = shaped_key(kind, element, head, shape);
    return ods_unique_type(element->node.ctx, &key);
}

static bool is_scalar(const OdsType *type)
{
    OdsTypeKind kind = type->node.kind;
    return kind == ODS_TYPE_INTEGER || kind == ODS_TYPE_INDEX || kind == ODS_TYPE_FLOAT;
}

const OdsType *ods_vector_type(OdsInts shape, const OdsType *element, OdsBools scalable)
{
    if (!element)
        return NULL;
    OdsContext *ctx = element->node.ctx;
    if (!is_scalar(element) && !ods_type_implements(element, "VectorElementTypeInterface"))
        return ods_refuse(ctx, "this type cannot be the element of a vector");
    if (scalable.count && scalable.count != shape.count)
        return ods_refuse(ctx, "a vector needs one scalable flag for each dimension");
    ODS_EACH(size, shape)
        if (*size <= 0)
            return ods_refuse(ctx, "the sizes of a vector must be static and positive");

    Shaped head = {.rank = shape.count};
    OdsKey key = shaped_key(ODS_TYPE_VECTOR, element, &head, shape);
    OdsArena *scratch = &ctx->storage->scratch;
    OdsArenaMark mark = ods_arena_mark(scratch);
    static const bool fixed[16];
    if (scalable.count)
        key.tag = memchr(scalable.data, true, scalable.count) != NULL;
    else if (shape.count <= ODS_COUNT(fixed))
        scalable = (OdsBools){fixed, shape.count};
    else
        scalable = (OdsBools){ODS_NEW_ARRAY(scratch, bool, shape.count), shape.count};
    key.parts[2] = ODS_SLICE_BYTES(scalable);
    const OdsType *type = ods_unique_type(ctx, &key);
    ods_arena_release(scratch, mark);
    return type;
}

const OdsType *ods_fixed_vector_type(OdsInts shape, const OdsType *element)
{
    return ods_vector_type(shape, element, (OdsBools){0});
}

static const OdsType *tensor_type(OdsTypeKind kind, OdsInts shape, const OdsType *element,
                                  const OdsAttr *encoding)
{
    switch (ods_type_kind(element)) {
    case ODS_TYPE_NULL:
        return NULL;
    case ODS_TYPE_INTEGER:
    case ODS_TYPE_INDEX:
    case ODS_TYPE_FLOAT:
    case ODS_TYPE_COMPLEX:
    case ODS_TYPE_VECTOR:
    case ODS_TYPE_OPAQUE:
    case ODS_TYPE_DIALECT:
        return shaped_type(kind, element, &(Shaped){encoding, NULL, shape.count}, shape);
    default:
        return ods_refuse(element->node.ctx, "this type cannot be the element of a tensor");
    }
}

const OdsType *ods_tensor_type(OdsInts shape, const OdsType *element, const OdsAttr *encoding)
{
    return tensor_type(ODS_TYPE_RANKED_TENSOR, shape, element, encoding);
}

const OdsType *ods_scalar_tensor_type(const OdsType *element)
{
    return ods_tensor_type((OdsInts){0}, element, NULL);
}

const OdsType *ods_unranked_tensor_type(const OdsType *element)
{
    return tensor_type(ODS_TYPE_UNRANKED_TENSOR, (OdsInts){0}, element, NULL);
}

static bool is_memref_element(const OdsType *type)
{
    return is_scalar(type) || ods_type_is(type, ODS_TYPE_COMPLEX) ||
           ods_type_is(type, ODS_TYPE_VECTOR) || ods_type_is_base_memref(type) ||
           ods_type_implements(type, "MemRefElementTypeInterface");
}

static bool is_memory_space(const OdsAttr *attr)
{
    OdsAttrKind kind = ods_attr_kind(attr);
    return kind == ODS_ATTR_NULL || kind == ODS_ATTR_INTEGER || kind == ODS_ATTR_STRING ||
           kind == ODS_ATTR_DICTIONARY || kind == ODS_ATTR_DIALECT;
}

static bool is_zero(const OdsAttr *attr)
{
    ODS_EACH(word, ods_number_bits(attr))
        if (*word)
            return false;
    return ods_attr_is(attr, ODS_ATTR_INTEGER);
}

/* NULL if the layout suits the rank. */
static const char *layout_fault(const OdsAttr *layout, size_t rank)
{
    if (ods_attr_is(layout, ODS_ATTR_AFFINE_MAP))
        return ods_map_num_dims(layout) == rank
                   ? NULL
                   : "the layout map of a memref must have as many dimensions as the memref";
    if (ods_attr_is(layout, ODS_ATTR_STRIDED_LAYOUT))
        return ods_layout_strides(layout).count == rank
                   ? NULL
                   : "the layout of a memref must have one stride for each dimension";
    if (layout && !ods_attr_implements(layout, "MemRefLayoutAttrInterface"))
        return "the layout of a memref must be an affine map or strided<...>";
    return NULL;
}

static const OdsType *memref_type(OdsTypeKind kind, OdsInts shape, const OdsType *element,
                                  const OdsAttr *layout, const OdsAttr *memory_space)
{
    if (!element)
        return NULL;
    OdsContext *ctx = element->node.ctx;
    if (!is_memref_element(element))
        return ods_refuse(ctx, "this type cannot be the element of a memref");
    if (!is_memory_space(memory_space))
        return ods_refuse(ctx, "a memory space must be an integer, a string, a dictionary or an "
                               "attribute of a known dialect");
    const char *fault = layout_fault(layout, shape.count);
    if (fault)
        return ods_refuse(ctx, fault);
    Shaped head = {ods_map_is_identity(layout) ? NULL : layout,
                   is_zero(memory_space) ? NULL : memory_space, shape.count};
    return shaped_type(kind, element, &head, shape);
}

const OdsType *ods_memref_type(OdsInts shape, const OdsType *element, const OdsAttr *layout,
                               const OdsAttr *memory_space)
{
    return memref_type(ODS_TYPE_MEMREF, shape, element, layout, memory_space);
}

const OdsType *ods_unranked_memref_type(const OdsType *element, const OdsAttr *memory_space)
{
    return memref_type(ODS_TYPE_UNRANKED_MEMREF, (OdsInts){0}, element, NULL, memory_space);
}

bool ods_type_is_tensor(const OdsType *type)
{
    return ods_type_is(type, ODS_TYPE_RANKED_TENSOR) || ods_type_is(type, ODS_TYPE_UNRANKED_TENSOR);
}

bool ods_type_is_base_memref(const OdsType *type)
{
    return ods_type_is(type, ODS_TYPE_MEMREF) || ods_type_is(type, ODS_TYPE_UNRANKED_MEMREF);
}

bool ods_type_has_rank(const OdsType *type)
{
    return type &&
           (type->node.kind == ODS_TYPE_VECTOR || type->node.kind == ODS_TYPE_RANKED_TENSOR ||
            type->node.kind == ODS_TYPE_MEMREF);
}

bool ods_type_has_static_shape(const OdsType *type)
{
    return ods_type_has_rank(type) && ods_type_num_dynamic_dims(type) == 0;
}

const OdsType *ods_type_element(const OdsType *type)
{
    return ods_type_is_shaped(type) || ods_type_is(type, ODS_TYPE_COMPLEX) ? type->node.ref : NULL;
}

const OdsType *ods_type_element_or_self(const OdsType *type)
{
    return ods_type_is_shaped(type) ? type->node.ref : type;
}

OdsInts ods_type_shape(const OdsType *type)
{
    const Shaped *shaped = as_shaped(type);
    return shaped ? (OdsInts){shaped->shape, shaped->rank} : (OdsInts){0};
}

int64_t ods_type_rank(const OdsType *type)
{
    return (int64_t)ods_type_shape(type).count;
}

int64_t ods_type_dim(const OdsType *type, int64_t index)
{
    OdsInts shape = ods_type_shape(type);
    return ODS_AT(shape, index);
}

int64_t ods_type_num_dynamic_dims(const OdsType *type)
{
    int64_t count = 0;
    ODS_EACH(size, ods_type_shape(type))
        count += *size == ODS_DYNAMIC;
    return count;
}

int64_t ods_type_num_elements(const OdsType *type)
{
    if (!ods_type_has_static_shape(type))
        return ODS_DYNAMIC;
    int64_t count = 1;
    bool overflows = false;
    ODS_EACH(size, ods_type_shape(type)) {
        if (*size == 0)
            return 0;
        overflows |= __builtin_mul_overflow(count, *size, &count);
    }
    return overflows ? ODS_DYNAMIC : count;
}

bool ods_vector_is_scalable(const OdsType *type)
{
    return ods_type_is(type, ODS_TYPE_VECTOR) && type->node.tag;
}

OdsBools ods_vector_scalable_dims(const OdsType *type)
{
    const Shaped *vector = ods_type_payload(type, ODS_TYPE_VECTOR);
    if (!vector)
        return (OdsBools){0};
    return (OdsBools){(const bool *)(vector->shape + vector->rank), vector->rank};
}

const OdsAttr *ods_tensor_encoding(const OdsType *type)
{
    const Shaped *tensor = ods_type_payload(type, ODS_TYPE_RANKED_TENSOR);
    return tensor ? tensor->layout : NULL;
}

const OdsAttr *ods_memref_layout(const OdsType *type)
{
    const Shaped *memref = ods_type_payload(type, ODS_TYPE_MEMREF);
    return memref ? memref->layout : NULL;
}

const OdsAttr *ods_memref_memory_space(const OdsType *type)
{
    const Shaped *shaped = as_shaped(type);
    return shaped ? shaped->memory_space : NULL;
}

const OdsType *ods_type_with_element(const OdsType *type, const OdsType *element)
{
    OdsTypeKind kind = ods_type_kind(type);
    if (kind == ODS_TYPE_VECTOR)
        return ods_vector_type(ods_type_shape(type), element, ods_vector_scalable_dims(type));
    if (ods_type_is_tensor(type))
        return tensor_type(kind, ods_type_shape(type), element, ods_tensor_encoding(type));
    if (ods_type_is_base_memref(type))
        return memref_type(kind, ods_type_shape(type), element, ods_memref_layout(type),
                           ods_memref_memory_space(type));
    return type ? element : NULL;
}

const OdsType *ods_type_with_shape(const OdsType *type, OdsInts shape)
{
    const OdsType *element = ods_type_element(type);
    if (ods_type_is_tensor(type))
        return ods_tensor_type(shape, element, ods_tensor_encoding(type));
    if (ods_type_is_base_memref(type))
        return ods_memref_type(shape, element, NULL, ods_memref_memory_space(type));
    if (!ods_type_is(type, ODS_TYPE_VECTOR))
        return NULL;
    OdsBools scalable = ods_vector_scalable_dims(type);
    return ods_vector_type(shape, element,
                           scalable.count == shape.count ? scalable : (OdsBools){0});
}

bool ods_shapes_compatible(const OdsType *a, const OdsType *b)
{
    if (!a || !b || ods_type_is_shaped(a) != ods_type_is_shaped(b))
        return false;
    if (!ods_type_has_rank(a) || !ods_type_has_rank(b))
        return true;
    OdsInts left = ods_type_shape(a), right = ods_type_shape(b);
    if (left.count != right.count)
        return false;
    for (size_t i = 0; i < left.count; i++)
        if (left.data[i] != right.data[i] && left.data[i] != ODS_DYNAMIC &&
            right.data[i] != ODS_DYNAMIC)
            return false;
    return true;
}
