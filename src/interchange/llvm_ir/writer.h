/* The state of one translation to LLVM IR. A fault is reported once and remembered, and writing
 * goes on, so no function here returns a verdict. */
#ifndef ODS_INTERCHANGE_LLVM_IR_WRITER_H
#define ODS_INTERCHANGE_LLVM_IR_WRITER_H

#include "dialects/llvm/llvm.h"
#include "ods/ods.h"
#include "support/buffer.h"
#include "support/map.h"
#include "support/vec.h"

typedef struct {
    OdsBuffer *out; /* one of the three below, which are joined in this order, or a scratch one */
    OdsBuffer head, body, declarations;
    OdsArena arena;
    OdsMap type_texts;
    OdsMap structures; /* the type that each name stands for */
    OdsMap declared;   /* the names of the module's symbols, and of the intrinsics called */
    OdsMap numbers;    /* of the current function's values */
    OdsMap blocks;     /* what is known of its reachable blocks */
    OdsMap forms;      /* how each kind of op is written */
    OdsOp *op;         /* the one being written, for errors */
    unsigned steps;    /* in the current constant expression */
    bool failed;
} OdsLlvmWriter;

/* Writes the text, with the next argument in the place of each hole:
 *
 *   $s  const char *                  $t  const OdsType *
 *   $i  int64_t                       $v  const OdsValue *
 *   $q  OdsStr, in quotes             $a  const OdsValue *, after its type
 *   $g  OdsStr, as a global's name
 */
void ods_ll_put(OdsLlvmWriter *w, const char *text, ...);
ODS_PRINTF(2, 3) void ods_ll_refuse(OdsLlvmWriter *w, const char *format, ...);
/* Reports that w->op, wherever it is from, does not belong where it stands. */
void ods_ll_refuse_op(OdsLlvmWriter *w);
/* A space and the word, if the op has the attribute. */
void ods_ll_flag(OdsLlvmWriter *w, const char *attribute, const char *word);

/* The same for an enum's case, unless it is case 0. */
void ods_ll_qualifier(OdsLlvmWriter *w, const OdsEnumInfo *info, const char *attribute);

OdsStr ods_ll_type_text(OdsLlvmWriter *w, const OdsType *type);
/* As in the name of an intrinsic. */
void ods_ll_mangled_type(OdsLlvmWriter *w, const OdsType *type);

/* Whether the op is written where its result is used, and not as an instruction. */
bool ods_ll_is_constant(const OdsOp *op);
void ods_ll_attribute(OdsLlvmWriter *w, const OdsAttr *value, const OdsType *type);
/* The result of such an op, or of any in the region of a global. */
void ods_ll_constant(OdsLlvmWriter *w, const OdsValue *value);

/* Each of these writes w->op, or a part of it. */
void ods_ll_function(OdsLlvmWriter *w);
void ods_ll_instruction(OdsLlvmWriter *w);
void ods_ll_call(OdsLlvmWriter *w);
void ods_ll_intrinsic(OdsLlvmWriter *w);
void ods_ll_fastmath(OdsLlvmWriter *w);
void ods_ll_address_operands(OdsLlvmWriter *w, OdsLlvmGEPOp op);
void ods_ll_linkage(OdsLlvmWriter *w);
void ods_ll_placement(OdsLlvmWriter *w, const char *separator);
void ods_ll_convention(OdsLlvmWriter *w);
void ods_ll_callee_attrs(OdsLlvmWriter *w);
void ods_ll_parameter_attrs(OdsLlvmWriter *w, const OdsAttr *dictionary);

/* "fadd" for llvm.fadd. */
static inline const char *ods_ll_mnemonic(const OdsOp *op)
{
    return ods_op_name(op).data + strlen("llvm.");
}

#endif
