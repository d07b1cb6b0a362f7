/* Builds the loops and conditionals of scf and affine, with their bodies:
 *
 *     OdsScfForOp loop = ods_scf_for_begin(b, from, to, step, ODS_VALUES(zero));
 *     OdsValue *sum = ods_arith_addi_build(b, ods_scf_for_iter_arg(loop, 0), x);
 *     ods_scf_for_end(b, loop, ODS_VALUES(sum));
 *
 * `begin` builds the op and moves b into its first region. `end` adds the terminator at b, and
 * moves b after the op. If `begin` fails as a generated builder does, the op's base is NULL and b
 * stays; the other functions then do nothing, or give NULL. */
#ifndef ODS_LOOPS_H
#define ODS_LOOPS_H

#include "ods/dialects/affine-dialect.h"
#include "ods/dialects/scf-dialect.h"

ODS_BEGIN_DECLS

OdsScfForOp ods_scf_for_begin(OdsBuilder *b, OdsValue *lower, OdsValue *upper, OdsValue *step,
                              OdsValues inits);
OdsValue *ods_scf_for_index(OdsScfForOp loop);
OdsValue *ods_scf_for_iter_arg(OdsScfForOp loop, size_t index);
void ods_scf_for_end(OdsBuilder *b, OdsScfForOp loop, OdsValues yielded);

/* `else` ends the first region and enters the second. Without results it may be left out. */
OdsScfIfOp ods_scf_if_begin(OdsBuilder *b, OdsTypes results, OdsValue *condition);
void ods_scf_if_else(OdsBuilder *b, OdsScfIfOp op, OdsValues yielded);
void ods_scf_if_end(OdsBuilder *b, OdsScfIfOp op, OdsValues yielded);

/* `begin` enters the test. `do` ends it, passing values of the result types, and enters the body.
 * Each region's arguments are those of b->block. */
OdsScfWhileOp ods_scf_while_begin(OdsBuilder *b, OdsTypes results, OdsValues inits);
void ods_scf_while_do(OdsBuilder *b, OdsScfWhileOp loop, OdsValue *condition, OdsValues passed);
void ods_scf_while_end(OdsBuilder *b, OdsScfWhileOp loop, OdsValues yielded);

/* Builds what joins two values of reduction number `index`. */
typedef OdsValue *OdsJoin(OdsBuilder *b, size_t index, OdsValue *left, OdsValue *right, void *data);

/* `join` is given `data`, and may be NULL if nothing is reduced. */
OdsScfParallelOp ods_scf_parallel_begin(OdsBuilder *b, OdsValues lower, OdsValues upper,
                                        OdsValues steps, OdsValues inits);
OdsValues ods_scf_parallel_indices(OdsScfParallelOp loop);
void ods_scf_parallel_end(OdsBuilder *b, OdsScfParallelOp loop, OdsValues reduced, OdsJoin *join,
                          void *data);

/* An affine map or an integer set, with its dimensions and then its symbols. */
typedef struct {
    const OdsAttr *map;
    OdsValues operands;
} OdsAppliedMap;

OdsAffineForOp ods_affine_for_begin(OdsBuilder *b, OdsAppliedMap lower, OdsAppliedMap upper,
                                    int64_t step, OdsValues inits);
/* The same between constant bounds. */
OdsAffineForOp ods_affine_for_begin_range(OdsBuilder *b, int64_t lower, int64_t upper, int64_t step,
                                          OdsValues inits);
OdsValue *ods_affine_for_index(OdsAffineForOp loop);
OdsValue *ods_affine_for_iter_arg(OdsAffineForOp loop, size_t index);
void ods_affine_for_end(OdsBuilder *b, OdsAffineForOp loop, OdsValues yielded);

OdsAffineIfOp ods_affine_if_begin(OdsBuilder *b, OdsTypes results, OdsAppliedMap condition);
void ods_affine_if_else(OdsBuilder *b, OdsAffineIfOp op, OdsValues yielded);
void ods_affine_if_end(OdsBuilder *b, OdsAffineIfOp op, OdsValues yielded);

/* Whether the value may be a dimension, or a symbol, in the affine scope around `user`. */
bool ods_affine_is_valid_dim(OdsValue *value, const OdsOp *user);
bool ods_affine_is_valid_symbol(OdsValue *value, const OdsOp *user);

ODS_END_DECLS

#endif
