/* The builtin attributes, but for those in ods/elements.h, ods/affine.h and ods/locations.h. See
 * ods/handles.h for ownership and for what NULL does. */
#ifndef ODS_ATTRIBUTES_H
#define ODS_ATTRIBUTES_H

#include "ods/handles.h"

ODS_BEGIN_DECLS

typedef enum {
    ODS_ATTR_NULL,
    ODS_ATTR_UNIT,
    ODS_ATTR_INTEGER, /* a bool is an integer of type i1 */
    ODS_ATTR_FLOAT,
    ODS_ATTR_STRING,
    ODS_ATTR_TYPE,
    ODS_ATTR_ARRAY,
    ODS_ATTR_DICTIONARY,
    ODS_ATTR_SYMBOL_REF,
    ODS_ATTR_DENSE_ARRAY,
    ODS_ATTR_DENSE_ELEMENTS, /* of integers, floats or complex numbers */
    ODS_ATTR_DENSE_STRINGS,
    ODS_ATTR_DENSE_RESOURCE,
    ODS_ATTR_SPARSE_ELEMENTS,
    ODS_ATTR_STRIDED_LAYOUT,
    ODS_ATTR_AFFINE_MAP,
    ODS_ATTR_INTEGER_SET,
    ODS_ATTR_DISTINCT,
    ODS_ATTR_UNKNOWN_LOC,
    ODS_ATTR_FILE_LOC,
    ODS_ATTR_NAME_LOC,
    ODS_ATTR_CALL_SITE_LOC,
    ODS_ATTR_FUSED_LOC,
    ODS_ATTR_OPAQUE,  /* of a dialect that the context does not know */
    ODS_ATTR_DIALECT, /* described by an OdsAttrInfo */
} OdsAttrKind;

OdsAttrKind ods_attr_kind(const OdsAttr *attr);
OdsContext *ods_attr_context(const OdsAttr *attr);
/* The type of a typed attribute (none, for a plain string); NULL for the others. */
const OdsType *ods_attr_type(const OdsAttr *attr);

ODS_INLINE bool ods_attr_is(const OdsAttr *attr, OdsAttrKind kind)
{
    return ods_attr_kind(attr) == kind;
}

const OdsAttr *ods_unit_attr(OdsContext *ctx);

/* The bits of a number of any width, least significant word first; unused high bits are zero. */
typedef ODS_SLICE(uint64_t) OdsWords;

/* Of an integer type or index. The value is sign-extended or truncated to the type's width. */
const OdsAttr *ods_integer_attr(const OdsType *type, int64_t value);
const OdsAttr *ods_i32_attr(OdsContext *ctx, int32_t value);
const OdsAttr *ods_i64_attr(OdsContext *ctx, int64_t value);
const OdsAttr *ods_index_attr(OdsContext *ctx, int64_t value);
const OdsAttr *ods_bool_attr(OdsContext *ctx, bool value);
/* The low 64 bits. The first sign-extends unless the type is unsigned; the second never does. */
int64_t ods_integer_value(const OdsAttr *attr);
uint64_t ods_unsigned_value(const OdsAttr *attr);
/* These two read all the bits, however many. */
int ods_integer_sign(const OdsAttr *attr); /* -1, 0 or 1 */
bool ods_integer_is_power_of_two(const OdsAttr *attr);
bool ods_attr_is_bool(const OdsAttr *attr);
bool ods_bool_value(const OdsAttr *attr);

/* Each rounds to the nearest value, ties to even. */
const OdsAttr *ods_float_attr(const OdsType *type, double value);
double ods_float_value(const OdsAttr *attr);

/* An integer or a float, as the type says, from its exact bits; missing words are zero. */
const OdsAttr *ods_number_attr(const OdsType *type, OdsWords bits);
OdsWords ods_number_bits(const OdsAttr *attr);

const OdsAttr *ods_string_attr(OdsContext *ctx, OdsStr value);
const OdsAttr *ods_typed_string_attr(const OdsType *type, OdsStr value);
OdsStr ods_string_value(const OdsAttr *attr); /* a NUL follows it */

const OdsAttr *ods_type_attr(const OdsType *value);
const OdsType *ods_type_value(const OdsAttr *attr);

const OdsAttr *ods_array_attr(OdsContext *ctx, OdsAttrs elements);
OdsAttrs ods_array_elements(const OdsAttr *attr);
size_t ods_array_length(const OdsAttr *attr);
const OdsAttr *ods_array_element(const OdsAttr *attr, size_t index); /* NULL past the end */
/* [1, 2], with an attribute made of each value. For array<i64: 1, 2> see the dense arrays below. */
const OdsAttr *ods_array_attr_of_ints(const OdsType *type, OdsInts values);
const OdsAttr *ods_array_attr_of_floats(const OdsType *type, OdsDoubles values);
const OdsAttr *ods_array_attr_of_bools(OdsContext *ctx, OdsBools values);
const OdsAttr *ods_array_attr_of_strings(OdsContext *ctx, OdsStrs values);
const OdsAttr *ods_array_attr_of_types(OdsContext *ctx, OdsTypes values);
OdsInts ods_array_ints(const OdsAttr *attr); /* the value of each element */

typedef struct {
    const OdsAttr *name; /* a string */
    const OdsAttr *value;
} OdsNamedAttr;
typedef ODS_SLICE(OdsNamedAttr) OdsNamedAttrs;
#define ODS_NAMED_ATTRS(...) ODS_SLICE_OF(OdsNamedAttrs, OdsNamedAttr, __VA_ARGS__)

/* Entries come in any order and are kept sorted by name; of two with one name, the later stays. */
const OdsAttr *ods_dictionary_attr(OdsContext *ctx, OdsNamedAttrs entries);
OdsNamedAttrs ods_dictionary_entries(const OdsAttr *attr);
const OdsAttr *ods_dictionary_get(const OdsAttr *attr, OdsStr name);
/* With one entry set, or removed if value is NULL. A NULL dictionary counts as empty. */
const OdsAttr *ods_dictionary_with(OdsContext *ctx, const OdsAttr *dictionary, OdsStr name,
                                   const OdsAttr *value);

/* @root::@nested::..., from one or more string attributes. */
const OdsAttr *ods_symbol_ref_attr(OdsAttrs path);
const OdsAttr *ods_flat_symbol_ref_attr(OdsContext *ctx, OdsStr name);
OdsAttrs ods_symbol_ref_path(const OdsAttr *attr);
OdsStr ods_symbol_ref_leaf(const OdsAttr *attr);
bool ods_attr_is_flat_symbol_ref(const OdsAttr *attr);

/* array<i32: 1, 2>. `data` holds `count` C values, each in the whole bytes that its type needs. */
const OdsAttr *ods_dense_array_attr(const OdsType *element, const void *data, size_t count);
const OdsAttr *ods_i32_array_attr(OdsContext *ctx, OdsInt32s values);
const OdsAttr *ods_i64_array_attr(OdsContext *ctx, OdsInts values);
const OdsAttr *ods_bool_array_attr(OdsContext *ctx, OdsBools values);
const OdsType *ods_dense_array_element_type(const OdsAttr *attr);
size_t ods_dense_array_size(const OdsAttr *attr);
const void *ods_dense_array_data(const OdsAttr *attr);
OdsInt32s ods_i32_array_values(const OdsAttr *attr);
OdsInts ods_i64_array_values(const OdsAttr *attr);
OdsBools ods_bool_array_values(const OdsAttr *attr);

const OdsAttr *ods_strided_layout_attr(OdsContext *ctx, OdsInts strides, int64_t offset);
OdsInts ods_layout_strides(const OdsAttr *attr);
int64_t ods_layout_offset(const OdsAttr *attr);

/* Unlike every other attribute, each call makes a new one. */
const OdsAttr *ods_distinct_attr(const OdsAttr *referenced);
const OdsAttr *ods_distinct_referenced(const OdsAttr *attr);

/* `type` may be NULL. */
const OdsAttr *ods_opaque_attr(OdsContext *ctx, OdsStr dialect, OdsStr data, const OdsType *type);
OdsStr ods_opaque_attr_dialect(const OdsAttr *attr);
OdsStr ods_opaque_attr_data(const OdsAttr *attr);

ODS_END_DECLS

#endif
