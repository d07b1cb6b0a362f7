/* Lists that mix numbers with index values, such as [4, %n, 1]. */
#ifndef ODS_DIALECTS_COMMON_INDEX_LISTS_H
#define ODS_DIALECTS_COMMON_INDEX_LISTS_H

#include "ods/dialect.h"
#include "ods/types.h"
#include "support/arena.h"

typedef struct {
    OdsInts numbers;  /* every entry, with ODS_DYNAMIC for ... */
    OdsValues values; /* ... each of these in turn */
} OdsIndexList;

/* One entry: `value` is NULL unless `number` is ODS_DYNAMIC. */
typedef struct {
    int64_t number;
    OdsValue *value;
} OdsIndexEntry;

typedef ODS_SLICE(OdsIndexEntry) OdsIndices;
#define ODS_INDICES(...) ODS_SLICE_OF(OdsIndices, OdsIndexEntry, __VA_ARGS__)

static inline OdsIndexEntry ods_known_index(int64_t number)
{
    return (OdsIndexEntry){number, NULL};
}

static inline OdsIndexEntry ods_unknown_index(OdsValue *value)
{
    return (OdsIndexEntry){ODS_DYNAMIC, value};
}

/* Takes the first entry off a list that has one. */
OdsIndexEntry ods_next_index(OdsIndexList *list);
OdsIndexEntry ods_index_at(OdsIndexList list, size_t position);
/* An entry as what an op folds to. */
OdsFolded ods_folded_index(OdsContext *ctx, OdsIndexEntry index);
OdsValue *ods_index_constant(OdsBuilder *b, int64_t number); /* an arith.constant */
/* An entry as a value: a number becomes such a constant. */
OdsValue *ods_index_as_value(OdsBuilder *b, OdsIndexEntry index);

/* The number that a constant gives the value, or ODS_DYNAMIC. */
int64_t ods_constant_index(const OdsValue *value);

/* Turns the values that are constants of at least `least` into numbers, and says whether there were
 * any. The list then lives in arena. */
bool ods_absorb_constants(OdsArena *arena, OdsIndexList *list, int64_t least);
/* The same in place, for a list that op keeps in this group and slot. */
bool ods_absorb_constant_operands(OdsOp *op, size_t group, size_t slot, int64_t least);

/* That the list has a value for each ODS_DYNAMIC. `entry` says what one is, for the message. */
bool ods_verify_dynamic_entries(OdsOp *op, const char *entry, OdsIndexList list);
/* That op has one of `sizes` for each `?` in the type's shape. */
bool ods_verify_dynamic_sizes(OdsOp *op, const OdsType *type, OdsValues sizes);
/* That op has one of `indices` for each dimension of the type. */
bool ods_verify_index_count(OdsOp *op, const OdsType *type, OdsValues indices);

#endif
