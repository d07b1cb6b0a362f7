/* Attributes that hold the elements of a statically shaped type, in row-major order. They copy what
 * they are made from. See ods/handles.h for ownership and for what NULL does. */
#ifndef ODS_ELEMENTS_H
#define ODS_ELEMENTS_H

#include "ods/handles.h"

ODS_BEGIN_DECLS

/* Each takes every element, or one that stands for all. Equal elements are kept once: a splat. */

/* An element fills whole little-endian bytes: one for i1, eight for index, two parts if complex. */
const OdsAttr *ods_dense_attr(const OdsType *type, const void *data, size_t size);
const OdsAttr *ods_dense_ints_attr(const OdsType *type, OdsInts values);
const OdsAttr *ods_dense_floats_attr(const OdsType *type, OdsDoubles values);
const OdsAttr *ods_dense_strings_attr(const OdsType *type, OdsStrs values);
/* From integers, floats or strings; a complex element is an array of its two parts. */
const OdsAttr *ods_dense_attr_of(const OdsType *type, OdsAttrs elements);

bool ods_attr_is_elements(const OdsAttr *attr); /* dense, resource or sparse */
bool ods_attr_is_dense(const OdsAttr *attr);    /* dense elements or dense strings */
bool ods_attr_is_dense_ints(const OdsAttr *attr);
bool ods_attr_is_dense_floats(const OdsAttr *attr);
bool ods_dense_is_splat(const OdsAttr *attr);

OdsStr ods_dense_data(const OdsAttr *attr); /* as ods_dense_attr takes it */
const OdsAttr *ods_dense_element(const OdsAttr *attr, size_t index);
int64_t ods_dense_int(const OdsAttr *attr, size_t index);
double ods_dense_float(const OdsAttr *attr, size_t index);

/* `indices` is dense i64, one row for each of the dense `values`. */
const OdsAttr *ods_sparse_attr(const OdsType *type, const OdsAttr *indices, const OdsAttr *values);
const OdsAttr *ods_sparse_indices(const OdsAttr *attr);
const OdsAttr *ods_sparse_values(const OdsAttr *attr);

/* Elements kept outside the attribute, in the context's resource called `key`. */
const OdsAttr *ods_dense_resource_attr(const OdsType *type, OdsStr key);
OdsStr ods_dense_resource_key(const OdsAttr *attr);

typedef struct {
    OdsStr data; /* data.data is NULL if the resource was never set */
    uint32_t alignment;
} OdsResource;

/* Copies the data. */
void ods_set_resource(OdsContext *ctx, OdsStr key, OdsResource resource);
OdsResource ods_get_resource(const OdsContext *ctx, OdsStr key);

ODS_END_DECLS

#endif
