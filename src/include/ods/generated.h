/* What only generated code and the shipped dialects call: the parts of the base library's
 * predicates, the checks of native traits, and the steps of a declarative format. They are exported
 * because dialects link to them. Keep to the other headers: these may change with ODS_ABI_VERSION.
 */
#ifndef ODS_GENERATED_H
#define ODS_GENERATED_H

#include "ods/syntax.h"

ODS_BEGIN_DECLS

/* Constraints. They are total, as ods/handles.h says of all queries. */

/* A vector, a tensor, or a dialect's type with the trait ValueSemantics. */
bool ods_type_has_value_semantics(const OdsType *type);
/* Equal for two types that differ in their parameters alone, such as i1 and i32. */
uintptr_t ods_type_class(const OdsType *type);
/* Whether the two have one element type, and shapes that can be broadcast together. */
bool ods_types_broadcast(const OdsType *a, const OdsType *b);
/* Whether there is a value of the element type for each element of `shaped`. */
bool ods_values_fill_type(OdsValues values, const OdsType *shaped);
int64_t ods_vector_first_scalable_dim(const OdsType *type); /* -1 if there is none */
/* The different types, other than tuples, that a tuple holds at any depth. */
OdsTypes ods_tuple_leaves(const OdsType *type);
/* A dialect's type that has no parameters, by its whole name. */
const OdsType *ods_named_type(OdsContext *ctx, const char *name);

typedef enum {
    ODS_ARRAY_NON_NEGATIVE,
    ODS_ARRAY_POSITIVE,
    ODS_ARRAY_SORTED,
    ODS_ARRAY_INCREASING,
} OdsArrayOrder;
bool ods_dense_array_is(const OdsAttr *attr, OdsArrayOrder order);

/* Traits. Each check returns false after reporting at the op. */

bool ods_verify_same_type_operands(OdsOp *op);
bool ods_verify_same_operands_shape(OdsOp *op);
bool ods_verify_same_operands_element_type(OdsOp *op);
bool ods_verify_same_operands_and_result_type(OdsOp *op);
bool ods_verify_same_operands_and_result_shape(OdsOp *op);
bool ods_verify_same_operands_and_result_rank(OdsOp *op);
bool ods_verify_same_operands_and_result_element_type(OdsOp *op);
bool ods_verify_results_broadcastable_shape(OdsOp *op);
bool ods_verify_operands_are_float_like(OdsOp *op);
bool ods_verify_operands_are_signless_integer_like(OdsOp *op);
bool ods_verify_results_are_bool_like(OdsOp *op);
bool ods_verify_results_are_float_like(OdsOp *op);
bool ods_verify_results_are_signless_integer_like(OdsOp *op);
bool ods_verify_no_region_arguments(OdsOp *op);
/* `names` holds whole op names, separated by spaces. */
bool ods_verify_parent(OdsOp *op, const char *names);
bool ods_verify_ancestor(OdsOp *op, const char *names);
/* That each block ends with the descriptor's implicit terminator. */
bool ods_verify_implicit_terminator(OdsOp *op);
/* That the result types are those the op infers. `compatible` may be NULL, for equality. */
bool ods_verify_inferred_types(OdsOp *op, bool (*compatible)(OdsTypes inferred, OdsTypes actual));

/* A place, NULL at first, where verifiers keep what they learn of `subject` until ods_verify ends.
 * `topic` is the address of a static of theirs. Valid until the next call; NULL outside ods_verify.
 */
void **ods_verifier_memo(OdsContext *ctx, const void *topic, const void *subject);

/* Formats. The conventions are those of ods/syntax.h. */

/* As ods_parse_enum_attr, but flags may also stand bare, as ods_print_enum writes them. */
bool ods_parse_enum_property(OdsParser *p, const OdsEnumInfo *info, const OdsType *type,
                             const OdsAttr **attr);
/* As ods_parse_enum and ods_print_enum, but as if the enum were not `quoted`. */
bool ods_parse_bare_flags(OdsParser *p, const OdsEnumInfo *info, uint64_t *value);
void ods_print_bare_flags(OdsPrinter *p, const OdsEnumInfo *info, uint64_t value);

/* A variadic of variadics: (%a, %b), (). The parsers read one part or more; `sizes` is a dense i32
 * array. */
bool ods_parse_operand_parts(OdsParser *p, OdsValueNames *operands, const OdsAttr **sizes);
bool ods_parse_type_parts(OdsParser *p, OdsTypes *types);
void ods_print_value_parts(OdsPrinter *p, OdsValues values, const OdsAttr *sizes);
void ods_print_type_parts(OdsPrinter *p, OdsValues values, const OdsAttr *sizes);

/* Prints a space if !name or #name was printed last: a `<` would be read as opening its body. */
void ods_end_dialect_name(OdsPrinter *p);

/* Appends. */
bool ods_parse_one_stripped_type(OdsParser *p, const char *name, OdsTypes *types);
/* Takes the literal that opens a clause or a field, unless it has been seen before. */
bool ods_parse_once(OdsParser *p, const char *literal, bool *seen);
bool ods_report_missing_field(OdsParser *p, const char *key);

/* Gives a variadic of variadics no parts, unless it has some. */
bool ods_imply_no_parts(OdsParser *p, const OdsAttr **sizes);
/* Deals op's all_operands, all_operand_types and all_result_types out to their groups. */
bool ods_split_groups(OdsParser *p, OdsParsedOp *op);
/* Sets op's regions or successors from a list for each one in its descriptor. */
bool ods_join_regions(OdsParser *p, OdsParsedOp *op, const OdsRegions *parts);
bool ods_join_successors(OdsParser *p, OdsParsedOp *op, const OdsBlocks *parts);

ODS_END_DECLS

#endif
