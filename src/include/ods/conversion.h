/* Dialect conversion: patterns are applied until the ops are legal. Where old and new types meet,
 * builtin.unrealized_conversion_cast joins them; the casts that cancel out are gone at the end. */
#ifndef ODS_CONVERSION_H
#define ODS_CONVERSION_H

#include "ods/rewrite.h"

ODS_BEGIN_DECLS

typedef enum { ODS_LEGAL = 1, ODS_ILLEGAL } OdsLegality;

typedef struct {
    const char *name; /* of a dialect, or of an op, which comes first */
    OdsLegality legality;
    bool (*is_legal)(OdsRewriter *rw, OdsOp *op); /* if given, it decides */
} OdsTargetRule;
typedef ODS_SLICE(OdsTargetRule) OdsTarget;
#define ODS_TARGET(...) ODS_SLICE_OF(OdsTarget, OdsTargetRule, __VA_ARGS__)

typedef struct {
    /* An op that no rule names is converted if a pattern matches. Otherwise a partial conversion
     * leaves it, and a full one fails. */
    OdsTarget target;
    bool is_full;
    OdsPatternSet *patterns;
    /* Gives a type's new form, which may be the same, or NULL if it has none. It is asked once for
     * each type. Without it, types stay. */
    const OdsType *(*convert_type)(OdsRewriter *rw, const OdsType *type);
    void *data; /* see ods_conversion_data */
    /* Gives the new types to ops that only pass values along and have no pattern: functions,
     * calls, branches, loops and conditionals, and their terminators. */
    bool retypes_control_flow;
} OdsConversion;

/* Converts the ops inside root. False after reporting one that could not be; what was done by then
 * is not undone. Borrows the conversion, and all that it points to, for the call. */
bool ods_convert(OdsOp *root, const OdsConversion *conversion);

/* Inside a conversion's patterns and callbacks */

void *ods_conversion_data(const OdsRewriter *rw);
const OdsType *ods_convert_type(OdsRewriter *rw, const OdsType *type);
/* False if one has no new form. The list lives as long as the context. */
bool ods_convert_types(OdsRewriter *rw, OdsTypes types, OdsTypes *converted);
/* Whether the types of op's operands, results and block arguments all stay as they are. It fits
 * OdsTargetRule.is_legal. */
bool ods_has_converted_types(OdsRewriter *rw, OdsOp *op);
/* The value as `type`: what it was cast from, or a new cast at the builder's place. */
OdsValue *ods_cast_value(OdsRewriter *rw, OdsValue *value, const OdsType *type);
/* Gives the block's arguments their new types, in place. False, with nothing changed, if one has
 * none. To turn one argument into several, add those, ods_replace_value it and erase it. */
bool ods_convert_block_signature(OdsRewriter *rw, OdsBlock *block);

/* Erases the casts inside root that undo each other or have no use. */
void ods_reconcile_casts(OdsOp *root);

ODS_END_DECLS

#endif
