/* The larger pieces of syntax that generated parsers and printers are made of. Hand-written ones
 * may use them too; the conventions are those of ods/syntax.h. */
#ifndef ODS_DIRECTIVES_H
#define ODS_DIRECTIVES_H

#include "ods/syntax.h"

ODS_BEGIN_DECLS

/* Looking ahead */

/* Whether these tokens, with a space between each two, come next. One is a literal, a "string", or
 * any of a class: $operand, $successor, $keyword, $string, $symbol, $integer, $float, $hash (#name)
 * or $bang
 * (!name). The last may also be what opens a $type, an $attr or a $dictionary, or be the $op_end.
 */
bool ods_ahead(const OdsParser *p, const char *tokens);
/* Whether what comes next is the op's location, or opens the next op or block, though it looks like
 * an operand, an attribute or a successor. */
bool ods_at_op_end(const OdsParser *p);

/* custom<DynamicIndexList>: [1, %n, [4]]. `indices` is a dense i64 array that has ODS_DYNAMIC for
 * each operand, and `brackets` is "[]", "()" or the like, or "". `scalable`, a dense bool array,
 * and `types`, which asks for `%n : type`, may be NULL. */
bool ods_parse_index_list(OdsParser *p, const char *brackets, OdsValueNames *operands,
                          const OdsAttr **indices, const OdsAttr **scalable, OdsTypes *types);
void ods_print_index_list(OdsPrinter *p, const char *brackets, OdsValues operands,
                          const OdsAttr *indices, const OdsAttr *scalable, bool with_types);

/* custom<DimensionList>: 4x?x8, or [] for none. The attribute is a dense i64 array. */
bool ods_parse_dimension_list(OdsParser *p, OdsInts *shape);
bool ods_parse_dimension_list_attr(OdsParser *p, const OdsAttr **shape);
void ods_print_dimension_list(OdsPrinter *p, OdsInts shape);

/* An integer attribute of this type, as one keyword or one string. A property's flags may also
 * stand bare, as ods_print_enum writes them. */
bool ods_parse_enum_attr(OdsParser *p, const OdsEnumInfo *info, const OdsType *type,
                         const OdsAttr **attr);
bool ods_parse_enum_property(OdsParser *p, const OdsEnumInfo *info, const OdsType *type,
                             const OdsAttr **attr);
void ods_print_enum_attr(OdsPrinter *p, const OdsEnumInfo *info, const OdsAttr *attr);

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

/* These two append. */
bool ods_parse_n_types(OdsParser *p, size_t count, OdsTypes *types);
bool ods_parse_one_stripped_type(OdsParser *p, const char *name, OdsTypes *types);

/* Takes the literal that opens a clause or a field, unless it has been seen before. */
bool ods_parse_once(OdsParser *p, const char *literal, bool *seen);
bool ods_report_missing_field(OdsParser *p, const char *key);

/* What the syntax implies without showing it. Like the parsers, each is true if it succeeds. */

bool ods_imply_unit(OdsParser *p, const OdsAttr **attr);
bool ods_imply_no_parts(OdsParser *p, const OdsAttr **sizes); /* unless it has some */
/* Gives each operand of a group, or a group's one result, a type; NULL is an error. */
bool ods_imply_operand_type(OdsParser *p, OdsParsedOp *op, size_t group, const OdsType *type);
bool ods_imply_result_type(OdsParser *p, OdsParsedOp *op, size_t group, const OdsType *type);

ODS_INLINE bool ods_imply_types(OdsTypes *group, OdsTypes types)
{
    *group = types;
    return true;
}

/* Deals op's all_operands, all_operand_types and all_result_types out to their groups. */
bool ods_split_groups(OdsParser *p, OdsParsedOp *op);
/* Sets op's regions or successors from a list for each one in its descriptor. */
bool ods_join_regions(OdsParser *p, OdsParsedOp *op, const OdsRegions *parts);
bool ods_join_successors(OdsParser *p, OdsParsedOp *op, const OdsBlocks *parts);

/* As ods_type_get and ods_attr_get, but a refusal is reported at `place`. */
const OdsType *ods_parsed_type(OdsParser *p, OdsPlace place, const OdsTypeInfo *info,
                               const void *params);
const OdsAttr *ods_parsed_attr(OdsParser *p, OdsPlace place, const OdsAttrInfo *info,
                               const void *params);

/* Whether the slot holds something other than its default. */
bool ods_op_slot_is_set(const OdsOp *op, size_t slot);

/* Whether two slices hold the same bytes. Evaluates them more than once. */
#define ODS_SAME_BYTES(a, b)                                                                       \
    ((a).count == (b).count &&                                                                     \
     (!(a).count || memcmp((a).data, (b).data, (a).count * sizeof *(a).data) == 0))

ODS_END_DECLS

#endif
