/* Maps and sets together with their operands, as every affine op has them. */
#ifndef ODS_DIALECTS_AFFINE_MAPS_H
#define ODS_DIALECTS_AFFINE_MAPS_H

#include "dialects/common/structured.h"
#include "ods/loops.h"

static inline size_t ods_map_num_inputs(const OdsAttr *map)
{
    return (size_t)ods_map_num_dims(map) + ods_map_num_symbols(map);
}

static inline OdsValues ods_applied_dims(OdsAppliedMap applied)
{
    return ods_take_values(applied.operands, ods_map_num_dims(applied.map));
}

static inline OdsValues ods_applied_symbols(OdsAppliedMap applied)
{
    return ods_drop_values(applied.operands, ods_map_num_dims(applied.map));
}

/* Of affine.apply, min, max and if. */
static inline OdsAppliedMap ods_own_map(const OdsOp *op)
{
    return (OdsAppliedMap){ods_op_slot(op, 0), ods_op_operands(op)};
}

/* Of affine.for and affine.parallel. */
OdsAppliedMap ods_lower_bound(OdsOp *loop);
OdsAppliedMap ods_upper_bound(OdsOp *loop);
/* The new operands must not be a part of the loop's own list. */
void ods_set_lower_bound(OdsAffineForOp loop, OdsAppliedMap bound);
void ods_set_upper_bound(OdsAffineForOp loop, OdsAppliedMap bound);
/* False unless the loop makes the same number of trips whatever its operands are. */
bool ods_constant_trip_count(OdsAffineForOp loop, uint64_t *count);
/* Replaces a loop of one trip, whose lower bound has one result, by its body. */
void ods_dissolve_loop(OdsAffineForOp loop);

/* Begins an affine.parallel that reduces nothing, as the functions of ods/loops.h would. Each index
 * has so many of a map's results as its bound. */
typedef struct {
    OdsAppliedMap all;
    OdsInts counts;
} OdsGroupedBounds;

OdsOp *ods_affine_parallel_begin(OdsBuilder *b, OdsGroupedBounds lower, OdsGroupedBounds upper,
                                 OdsInts steps);

/* A memref, and the subscripts that follow it among an op's operands. */
typedef struct {
    OdsValue *memref;
    OdsAppliedMap subscripts;
    size_t position; /* of the memref */
    const char *map_name;
} OdsAccess;

enum { ODS_MAX_ACCESSES = 3 };

/* A load, a store or a prefetch has one; a DMA has its source, destination and tag, or just the
 * tag; any other op has none. Returns how many. */
size_t ods_affine_accesses(const OdsOp *op, OdsAccess accesses[ODS_MAX_ACCESSES]);

/* map(%dimensions)[%symbols], where the map is an attribute of this kind. Appends the operands. */
bool ods_parse_applied_map(OdsParser *p, OdsAttrKind kind, const OdsAttr **map,
                           OdsValueNames *operands);
void ods_print_applied_map(OdsPrinter *p, OdsAppliedMap applied);
/* A loop's bound: that, after `keyword` if it has several results, or a number, or a symbol. */
bool ods_parse_bound(OdsParser *p, const char *keyword, const OdsAttr **map,
                     OdsValueNames *operands);
void ods_print_bound(OdsPrinter *p, const char *keyword, OdsAppliedMap bound);

static inline bool ods_imply_indices(OdsParser *p, OdsParsedOp *op, size_t group)
{
    return ods_imply_operand_type(p, op, group, ods_index_type(ods_parser_context(p)));
}

/* Whether the value could be a dimension, or a symbol, of an op in the block. */
bool ods_affine_is_dim_in(OdsValue *value, const OdsBlock *block);
bool ods_affine_is_symbol_in(OdsValue *value, const OdsBlock *block);

/* That there is an operand for each input. `role` names the map in messages. */
bool ods_verify_map_arity(OdsOp *op, const char *role, OdsAppliedMap applied);
/* That, and that each is a valid dimension or symbol, as its place demands. */
bool ods_verify_map_operands(OdsOp *op, const char *role, OdsAppliedMap applied);
/* That the map has a result for each dimension of the memref. */
bool ods_verify_subscript_count(OdsOp *op, const OdsType *memref, const OdsAttr *map);
/* For subscripts, where a dimension may also stand for a symbol. */
bool ods_verify_subscript_operands(OdsOp *op, OdsAppliedMap applied);

#endif
