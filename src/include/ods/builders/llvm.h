/* Ops of the llvm dialect. */
#ifndef ODS_BUILDERS_LLVM_H
#define ODS_BUILDERS_LLVM_H

#include "ods/create.h"
#include "ods/dialects/llvm-dialect.h"

ODS_BEGIN_DECLS

OdsValue *ods_llvm_add(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_llvm_mul(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_llvm_and(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_llvm_or(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_llvm_shl(OdsCreate *c, OdsValue *x, OdsValue *bits);
OdsValue *ods_llvm_lshr(OdsCreate *c, OdsValue *x, OdsValue *bits);
OdsValue *ods_llvm_icmp(OdsCreate *c, OdsLlvmIntPredicate predicate, OdsValue *x, OdsValue *y);
OdsValue *ods_llvm_select(OdsCreate *c, OdsValue *condition, OdsValue *x, OdsValue *y);

OdsValue *ods_llvm_bitcast(OdsCreate *c, const OdsType *type, OdsValue *x);
OdsValue *ods_llvm_sext(OdsCreate *c, const OdsType *type, OdsValue *x);
OdsValue *ods_llvm_zext(OdsCreate *c, const OdsType *type, OdsValue *x);
OdsValue *ods_llvm_trunc(OdsCreate *c, const OdsType *type, OdsValue *x);
OdsValue *ods_llvm_inttoptr(OdsCreate *c, const OdsType *type, OdsValue *x);
OdsValue *ods_llvm_ptrtoint(OdsCreate *c, const OdsType *type, OdsValue *x);

/* As ods_math_constant and ods_math_integer. */
OdsValue *ods_llvm_constant(OdsCreate *c, const OdsType *type, double value);
OdsValue *ods_llvm_integer(OdsCreate *c, const OdsType *type, int64_t value);
OdsValue *ods_llvm_null(OdsCreate *c, const OdsType *type);

OdsValue *ods_llvm_load(OdsCreate *c, const OdsType *type, OdsValue *address);
void ods_llvm_store(OdsCreate *c, OdsValue *value, OdsValue *address);
/* An alignment of 0 is the type's own. */
OdsValue *ods_llvm_alloca(OdsCreate *c, const OdsType *element, OdsValue *count, int64_t alignment);
/* Indices that are constants, as those into a structure must be, go into the op itself. */
OdsValue *ods_llvm_getelementptr(OdsCreate *c, const OdsType *element, OdsValue *base,
                                 OdsValues indices);

/* Symbols go to the end of the module around the insertion point, under another name if theirs is
 * taken. `symbols` may be NULL, at the cost of a search through that module. */

typedef struct {
    const char *name;
    const OdsType *type;
    const OdsAttr *value; /* may be NULL */
    OdsLlvmLinkage linkage;
    int64_t alignment; /* 0 is the type's own */
    bool is_constant;
} OdsLlvmGlobalSpec;

OdsLlvmGlobalOp ods_llvm_global(OdsCreate *c, OdsSymbols *symbols, OdsLlvmGlobalSpec spec);
OdsValue *ods_llvm_address_of(OdsCreate *c, OdsLlvmGlobalOp global);

/* `type` is an llvm function type. The second gives the function of that name if there is one. */
OdsLlvmFuncOp ods_llvm_func(OdsCreate *c, OdsSymbols *symbols, const char *name,
                            const OdsType *type);
OdsLlvmFuncOp ods_llvm_declare(OdsCreate *c, OdsSymbols *symbols, const char *name,
                               const OdsType *type);
/* Opens the body of a function that has none, and gives its arguments: none after a failure, so
 * read them with ODS_AT. ods_end goes back to where the builder was. */
OdsValues ods_llvm_define(OdsCreate *c, OdsLlvmFuncOp function);
/* NULL if the function returns nothing. */
OdsValue *ods_llvm_call(OdsCreate *c, OdsLlvmFuncOp function, OdsValues arguments);
void ods_llvm_return(OdsCreate *c, OdsValue *value);
void ods_llvm_return_void(OdsCreate *c);

/* A new block in the current region. The insertion point stays: see ods_insert_at_end. */
OdsBlock *ods_llvm_block(OdsCreate *c, OdsTypes arguments);
void ods_llvm_br(OdsCreate *c, OdsBlock *to, OdsValues arguments);
void ods_llvm_cond_br(OdsCreate *c, OdsValue *condition, OdsBlock *if_true,
                      OdsValues true_arguments, OdsBlock *if_false, OdsValues false_arguments);

ODS_END_DECLS

#endif
