/* The loads and stores of every builder. */
#include "builders/accesses.h"

#include "dialects/memref/layouts.h"
#include "ods/builders/affine.h"
#include "ods/builders/memref.h"
#include "ods/builders/vector.h"
#include "ods/dialects/affine-dialect.h"
#include "ods/dialects/memref-dialect.h"
#include "ods/dialects/vector-dialect.h"

OdsCell ods_cell(OdsIndexes indexes)
{
    return (OdsCell){.indexes = indexes};
}

static OdsIndexes indexes_of(OdsCreate *c, const char *who, OdsValues values)
{
    const OdsIndex **indexes = ods_create_array(c, values.count, sizeof(const OdsIndex *));
    for (size_t i = 0; i < values.count; i++)
        if (ods_is_given(c, who, values.data[i]))
            indexes[i] = ods_index_of_value(c, values.data[i]);
    return (OdsIndexes){indexes, values.count};
}

OdsIndexes ods_indexes_of(OdsCreate *c, OdsValues values)
{
    return indexes_of(c, __func__, values);
}

const OdsIndex **ods_cell_indexes(OdsCreate *c, const char *who, OdsValue *memref, OdsCell cell)
{
    const OdsType *type = ods_value_type(memref);
    if (!ods_builder_for(c, who, ODS_VALUES(memref)) || !ods_is_ranked_memref(c, who, type))
        return NULL;
    size_t rank = (size_t)ods_type_rank(type);
    if (cell.indexes.count && cell.values.count)
        return ods_create_error(c, "%s needs a cell of indexes or of values, but has both", who);
    if (cell.offsets.count > rank)
        return ods_create_error(c, "%s has more offsets than '%s' has axes", who,
                                ods_type_text(type));
    OdsIndexes given = cell.values.count ? indexes_of(c, who, cell.values) : cell.indexes;
    OdsIndexes offsets = indexes_of(c, who, cell.offsets);
    if (!ods_has_count(c, who, "indexes", rank, given.count))
        return NULL;

    /* One more, so that rank 0 has a list too. */
    const OdsIndex **indexes = ods_create_array(c, rank + 1, sizeof(const OdsIndex *));
    size_t first_offset = rank - cell.offsets.count;
    for (size_t i = 0; i < rank; i++) {
        indexes[i] = given.data[i];
        if (!ods_is_integer_index(c, who, indexes[i]))
            return NULL;
        if (i >= first_offset)
            indexes[i] = ods_index_add(c, indexes[i], offsets.data[i - first_offset]);
        if (!indexes[i])
            return NULL;
    }
    return indexes;
}

static OdsIndexes for_axes_of(const OdsValue *memref, const OdsIndex **indexes)
{
    return (OdsIndexes){indexes, (size_t)ods_type_rank(ods_value_type(memref))};
}

bool ods_cell_values(OdsCreate *c, const char *who, OdsValue *memref, OdsCell cell,
                     OdsValues *values)
{
    const OdsIndex **indexes = ods_cell_indexes(c, who, memref, cell);
    return indexes && ods_build_indexes(c, who, for_axes_of(memref, indexes), values);
}

static const OdsType *element_of(const OdsValue *memref)
{
    return ods_type_element(ods_value_type(memref));
}

static bool report_misfit(OdsCreate *c, const char *who, OdsValue *value, OdsValue *memref)
{
    return ods_create_error(c, "%s cannot put '%s' into '%s'", who,
                            ods_type_text(ods_value_type(value)),
                            ods_type_text(ods_value_type(memref)));
}

bool ods_is_element_for(OdsCreate *c, const char *who, OdsValue *value, OdsValue *memref)
{
    return ods_are_given(c, who, ODS_VALUES(value, memref)) &&
           (ods_value_type(value) == element_of(memref) || report_misfit(c, who, value, memref));
}

/* memref */

OdsValue *ods_memref_load(OdsCreate *c, OdsValue *memref, OdsCell cell)
{
    OdsValues indices;
    if (!ods_cell_values(c, __func__, memref, cell, &indices))
        return NULL;
    return ods_memref_load_build(ods_create_builder(c), memref, indices);
}

void ods_memref_store(OdsCreate *c, OdsValue *value, OdsValue *memref, OdsCell cell)
{
    OdsValues indices;
    if (ods_is_element_for(c, __func__, value, memref) &&
        ods_cell_values(c, __func__, memref, cell, &indices))
        ods_memref_store_build(ods_create_builder(c), value, memref, indices);
}

/* affine */

OdsValue *ods_affine_load(OdsCreate *c, OdsValue *memref, OdsCell cell)
{
    const OdsIndex **indexes = ods_cell_indexes(c, __func__, memref, cell);
    if (!indexes)
        return NULL;
    OdsValues operands;
    const OdsAttr *map = ods_index_map(c, for_axes_of(memref, indexes), &operands);
    if (!map)
        return ods_memref_load(c, memref, cell);
    return ods_affine_load_build(ods_create_builder(c), element_of(memref), memref, operands, map);
}

void ods_affine_store(OdsCreate *c, OdsValue *value, OdsValue *memref, OdsCell cell)
{
    if (!ods_is_element_for(c, __func__, value, memref))
        return;
    const OdsIndex **indexes = ods_cell_indexes(c, __func__, memref, cell);
    if (!indexes)
        return;
    OdsValues operands;
    const OdsAttr *map = ods_index_map(c, for_axes_of(memref, indexes), &operands);
    if (map)
        ods_affine_store_build(ods_create_builder(c), value, memref, operands, map);
    else
        ods_memref_store(c, value, memref, cell);
}

/* vector */

static bool holds_vectors(const OdsValue *memref)
{
    return ods_type_is(element_of(memref), ODS_TYPE_VECTOR);
}

/* The cell of the first lane, which next_lane moves on. */
static const OdsIndex **first_lane(OdsCreate *c, const char *who, OdsValue *memref, OdsCell cell)
{
    const OdsIndex **indexes = ods_cell_indexes(c, who, memref, cell);
    if (indexes && !indexes[0])
        return ods_wrong_type(c, who, "a memref with an axis", ods_value_type(memref));
    return indexes;
}

static void next_lane(OdsCreate *c, const OdsValue *memref, const OdsIndex **indexes)
{
    const OdsIndex **last = &indexes[ods_type_rank(ods_value_type(memref)) - 1];
    *last = ods_index_plus(c, *last, 1);
}

static OdsValue *load_lanes(OdsCreate *c, const OdsType *type, OdsValue *memref,
                            const OdsIndex **indexes)
{
    size_t count = (size_t)ods_type_dim(type, 0);
    OdsValue **lanes = ods_create_array(c, count, sizeof(OdsValue *));
    for (size_t lane = 0; lane < count; lane++, next_lane(c, memref, indexes)) {
        lanes[lane] = ods_memref_load(c, memref, ods_cell(for_axes_of(memref, indexes)));
        if (!lanes[lane])
            return NULL;
    }
    return ods_vector_from_elements_build(ods_create_builder(c), type, (OdsValues){lanes, count});
}

OdsValue *ods_vector_load(OdsCreate *c, OdsValue *memref, OdsCell cell)
{
    if (holds_vectors(memref))
        return ods_memref_load(c, memref, cell);
    const OdsIndex **indexes = first_lane(c, __func__, memref, cell);
    int64_t lanes = cell.lanes ? cell.lanes : ods_vector_lanes(c, element_of(memref));
    if (!indexes || !ods_is_lane_count(c, __func__, lanes))
        return NULL;
    const OdsType *type = ods_vector_type(ODS_INTS(lanes), element_of(memref), (OdsBools){0});
    if (!type)
        return ods_wrong_type(c, __func__, "a memref of numbers", ods_value_type(memref));
    if (!ods_rows_lie_as_vectors(ods_value_type(memref)))
        return load_lanes(c, type, memref, indexes);
    OdsValues indices;
    if (!ods_build_indexes(c, __func__, for_axes_of(memref, indexes), &indices))
        return NULL;
    return ods_vector_load_build(ods_create_builder(c), type, memref, indices);
}

void ods_vector_store(OdsCreate *c, OdsValue *value, OdsValue *memref, OdsCell cell)
{
    if (holds_vectors(memref)) {
        ods_memref_store(c, value, memref, cell);
        return;
    }
    const OdsIndex **indexes =
        ods_is_given(c, __func__, value) ? first_lane(c, __func__, memref, cell) : NULL;
    if (!indexes)
        return;
    const OdsType *type = ods_value_type(value);
    int64_t lanes = ods_type_dim(type, 0);
    OdsValues indices;
    if (type != ods_vector_type(ODS_INTS(lanes), element_of(memref), (OdsBools){0})) {
        report_misfit(c, __func__, value, memref);
    } else if (ods_rows_lie_as_vectors(ods_value_type(memref))) {
        if (ods_build_indexes(c, __func__, for_axes_of(memref, indexes), &indices))
            ods_vector_store_build(ods_create_builder(c), value, memref, indices);
    } else if (ods_is_lane_count(c, __func__, lanes)) {
        for (int64_t lane = 0; lane < lanes; lane++, next_lane(c, memref, indexes))
            ods_memref_store(c, ods_vector_extract(c, value, lane), memref,
                             ods_cell(for_axes_of(memref, indexes)));
    }
}
