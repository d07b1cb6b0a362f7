/* Substitution: replaces variables by their values, and folds what that makes known. */
#ifndef ODS_TABLEGEN_RESOLVE_H
#define ODS_TABLEGEN_RESOLVE_H

#include "tablegen/record.h"

typedef struct TdResolver TdResolver;
struct TdResolver {
    uint32_t binds; /* the one TD_NEEDS_ bit that it meets itself, if any */
    uint32_t reach; /* that, what its outer resolvers meet, and TD_NEEDS_RETRY */
    uint32_t stamp;
    TdResolver *outer;
    const TdValue **bindings; /* of arguments or items, by index; NULL until a default is needed */
    TdRecord *record;
    uint8_t *progress; /* for each field of the record */
};

/* Meets TD_NEEDS_EXPANSION, from the variables' bindings as they are now. */
TdResolver td_expansion_resolver(TdRecords *td);
/* Meets TD_NEEDS_ARGUMENT for a use of a class. */
TdResolver td_argument_resolver(TdRecords *td, const TdParent *use, const TdValue *name);
/* Meets TD_NEEDS_RECORD, and has resolved every field of the record in place when it returns. */
TdResolver td_resolve_fields(TdRecords *td, TdRecord *record);

const TdValue *td_substitute(TdRecords *td, TdResolver *resolver, const TdValue *value);

static inline const TdValue *td_resolve(TdRecords *td, TdResolver *resolver, const TdValue *value)
{
    return value && (value->needs & resolver->reach) ? td_substitute(td, resolver, value) : value;
}

/* td_apply for !foreach, !filter and !foldl. */
const TdValue *td_apply_loop(TdRecords *td, const TdTerm *term);

#endif
