/* What ops with regions share, above all those of scf and affine: syntax, checks and building. */
#ifndef ODS_DIALECTS_COMMON_STRUCTURED_H
#define ODS_DIALECTS_COMMON_STRUCTURED_H

#include "dialects/common/lists.h"
#include "ods/builder.h"
#include "ods/dialect.h"

/* The entry block of the op's first region. */
static inline OdsBlock *ods_body_of(const OdsOp *op)
{
    return ods_region_entry(ods_op_region(op, 0));
}

/* What a block's terminator passes on. */
static inline OdsValues ods_yielded_by(const OdsBlock *block)
{
    return ods_op_operands(ods_block_last_op(block));
}

/* Syntax. Each printer of an optional part puts a space before it. */

/* An optional `-> types`, as the op's results. */
bool ods_parse_arrow_types(OdsParser *p, OdsParsedOp *op);
void ods_print_arrow_types(OdsPrinter *p, OdsValues results);
/* The same, with brackets around a single type too. */
void ods_print_arrow_tuple(OdsPrinter *p, OdsValues results);

/* (%i, %j), all of type index. */
bool ods_parse_induction_vars(OdsParser *p, OdsArguments *arguments);
void ods_print_value_tuple(OdsPrinter *p, OdsValues values);

/* Gives the arguments from `first` on their types, one each, or reports at place. */
bool ods_type_arguments(OdsParser *p, OdsPlace place, OdsArguments *arguments, size_t first,
                        OdsTypes types);
/* (%argument = %operand, ...) */
void ods_print_assignments(OdsPrinter *p, OdsValues arguments, OdsValues operands);

/* An optional `keyword(%argument = %operand, ...) -> types`. It appends to `arguments`, and gives
 * the op its results and this group of operands. */
bool ods_parse_carried(OdsParser *p, OdsParsedOp *op, const char *keyword, size_t group,
                       OdsArguments *arguments);
/* The operands go with the last arguments of the op's body. */
void ods_print_carried(OdsPrinter *p, const OdsOp *op, const char *keyword, OdsValues operands);

/* " {...}" without its arguments, and without its terminator if the op has no results. */
void ods_print_body(OdsPrinter *p, const OdsOp *op, size_t region);

/* {...} else {...}; the parser also reads the result types before them. */
bool ods_parse_branches(OdsParser *p, OdsParsedOp *op);
void ods_print_branches(OdsPrinter *p, const OdsOp *op);

/* Checks */

/* That the op's body takes `num_indices` of `index_type` and then the carried values. */
bool ods_verify_loop_signature(OdsOp *op, size_t num_indices, const OdsType *index_type,
                               OdsValues carried);
bool ods_verify_has_else(OdsOp *op);
/* That a terminator passes on what its parent gives. */
bool ods_verify_yield(OdsOp *op);

/* Building. Each accepts the NULL of an op that could not be built. */

/* Gives a new op a body that takes these indices and carried values, and moves b into it. */
void ods_begin_body(OdsBuilder *b, OdsOp *op, OdsTypes indices, OdsValues carried);
/* Builds a terminator that has only operands, then moves b into a new block of the op's second
 * region, or after the op. */
void ods_begin_second_body(OdsBuilder *b, OdsOp *op, const OdsOpInfo *terminator,
                           OdsValues operands);
void ods_end_body(OdsBuilder *b, OdsOp *op, const OdsOpInfo *terminator, OdsValues operands);
OdsValues ods_body_arguments(const OdsOp *op);

#endif
