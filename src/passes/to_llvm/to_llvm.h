/* What the conversions to the llvm dialect share. Types are converted thus:
 *
 *   index                  i64            complex<T>       struct<(T, T)>
 *   si8, ui8               i8             a function type  ptr
 *   floats that LLVM lacks their bits     memref<*xT>      struct<(i64, ptr)>
 *   vector<T>              vector<1xT>    memref<T>        struct<(ptr, ptr, i64)>
 *   vector<2x3xT>          array<2 x vector<3xT>>
 *   memref<?x?xT>          struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
 *
 * Ops of any of these dialects that a pattern builds are converted in their turn. */
#ifndef ODS_PASSES_TO_LLVM_H
#define ODS_PASSES_TO_LLVM_H

#include "dialects/llvm/llvm.h"
#include "ods/conversion.h"
#include "ods/ods.h"

/* The members of a ranked memref's descriptor. The offset and the strides count elements. */
enum { ODS_LLVM_ALLOCATED, ODS_LLVM_ALIGNED, ODS_LLVM_OFFSET, ODS_LLVM_SIZES, ODS_LLVM_STRIDES };
/* Those of an unranked one's: the second points to a ranked descriptor. */
enum { ODS_LLVM_RANK, ODS_LLVM_RANKED };

void ods_add_arith_to_llvm_patterns(OdsPatternSet *patterns);
void ods_add_cf_to_llvm_patterns(OdsPatternSet *patterns);
void ods_add_math_to_llvm_patterns(OdsPatternSet *patterns);
void ods_add_ub_to_llvm_patterns(OdsPatternSet *patterns);
void ods_add_func_to_llvm_patterns(OdsPatternSet *patterns);
void ods_add_krnl_to_llvm_patterns(OdsPatternSet *patterns);
void ods_add_memref_to_llvm_patterns(OdsPatternSet *patterns);
void ods_add_vector_to_llvm_patterns(OdsPatternSet *patterns);

/* A partial conversion whose patterns may call the functions below. */
bool ods_llvm_apply_patterns(OdsOp *root, OdsTarget target, OdsPatternSet *patterns);

/* Types. Patterns ask ods_convert_type, which remembers the answers of the first. */

const OdsType *ods_llvm_convert_type(OdsRewriter *rw, const OdsType *type);
const OdsType *ods_llvm_i64(OdsContext *ctx);
const OdsType *ods_llvm_ptr(OdsContext *ctx);
/* A pointer into a memref's memory space; NULL unless that is an integer. */
const OdsType *ods_llvm_pointer_into(const OdsType *memref);
/* What a func.func of this builtin function type becomes; NULL if it has no such form. */
const OdsType *ods_llvm_convert_signature(OdsRewriter *rw, const OdsType *type, bool is_variadic);
/* The LLVM function type that an llvm.func has or a func.func will have; otherwise NULL. */
const OdsType *ods_llvm_type_of_function(OdsRewriter *rw, OdsOp *function);

/* Values. Every type given to these is a converted one. */

OdsValue *ods_llvm_int(OdsBuilder *b, const OdsType *type, int64_t value); /* or a splat of it */
OdsValue *ods_llvm_index(OdsBuilder *b, int64_t value);                    /* an i64 */
/* With an empty position they give the container, and the value. */
OdsValue *ods_llvm_extract(OdsBuilder *b, OdsValue *container, OdsInts position);
OdsValue *ods_llvm_insert(OdsBuilder *b, OdsValue *container, OdsValue *value, OdsInts position);
/* An aggregate of these members. */
OdsValue *ods_llvm_aggregate(OdsBuilder *b, const OdsType *type, OdsValues members);
/* &base[index], where base is a pointer or index a vector. */
OdsValue *ods_llvm_offset(OdsBuilder *b, OdsValue *base, const OdsType *element, OdsValue *index);
/* The bytes from one element of an array to the next, as an i64. */
OdsValue *ods_llvm_size_of(OdsBuilder *b, const OdsType *type);
/* The address of a copy on the stack. */
OdsValue *ods_llvm_spill(OdsBuilder *b, OdsValue *value);
/* The bytes of a ranked descriptor, from its rank. */
OdsValue *ods_llvm_descriptor_size(OdsBuilder *b, OdsValue *rank);

/* Symbols. The index is kept for the whole pass, so symbols must come and go through it. */

OdsSymbols *ods_llvm_symbols(OdsRewriter *rw);
/* Puts a new symbol in the place of another of the same name, which is erased. */
void ods_llvm_replace_symbol(OdsRewriter *rw, OdsOp *old, OdsOp *symbol);
/* Adds a detached symbol to the module, and returns the name that it gets. If one was added there
 * with the same key before, the new one is erased and the name is that of the old. */
OdsStr ods_llvm_share_symbol(OdsRewriter *rw, const OdsAttr *key, OdsOp *symbol);
/* Calls a function such as malloc, and declares it if the module lacks it. `result` is NULL for
 * void, and then so is the value returned. */
OdsValue *ods_llvm_call_library(OdsRewriter *rw, const char *name, const OdsType *result,
                                OdsValues arguments);
/* The same for any LLVM function type, such as a variadic one. */
OdsValue *ods_llvm_call_declared(OdsRewriter *rw, const char *name, const OdsType *type,
                                 OdsValues arguments);
/* The address of a private constant that holds the text and a NUL. */
OdsValue *ods_llvm_string(OdsRewriter *rw, OdsStr text);

#endif
