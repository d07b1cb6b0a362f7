/* Larger pieces of syntax, for hand-written parsers and printers as for generated ones. The
 * conventions are those of ods/syntax.h. */
#ifndef ODS_DIRECTIVES_H
#define ODS_DIRECTIVES_H

#include "ods/syntax.h"

ODS_BEGIN_DECLS

/* Whether these tokens, with a space between each two, come next. One is a literal, a "string", or
 * a class: $operand, $successor, $keyword, $string, $symbol, $integer, $float, $hash for #name, or
 * $bang for !name. The last may also be $op_end, or what opens a $type, $attr or $dictionary. */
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

/* An integer attribute of this type, as one keyword or one string. */
bool ods_parse_enum_attr(OdsParser *p, const OdsEnumInfo *info, const OdsType *type,
                         const OdsAttr **attr);
void ods_print_enum_attr(OdsPrinter *p, const OdsEnumInfo *info, const OdsAttr *attr);

/* Appends exactly so many, with commas between. */
bool ods_parse_n_types(OdsParser *p, size_t count, OdsTypes *types);

/* What the syntax implies without showing it. Like the parsers, each is true if it succeeds. */

bool ods_imply_unit(OdsParser *p, const OdsAttr **attr);
/* Gives each operand of a group, or a group's one result, a type; NULL is an error. */
bool ods_imply_operand_type(OdsParser *p, OdsParsedOp *op, size_t group, const OdsType *type);
bool ods_imply_result_type(OdsParser *p, OdsParsedOp *op, size_t group, const OdsType *type);

ODS_INLINE bool ods_imply_types(OdsTypes *group, OdsTypes types)
{
    *group = types;
    return true;
}

/* As ods_type_get and ods_attr_get, but a refusal is reported at `place`. */
const OdsType *ods_parsed_type(OdsParser *p, OdsPlace place, const OdsTypeInfo *info,
                               const void *params);
const OdsAttr *ods_parsed_attr(OdsParser *p, OdsPlace place, const OdsAttrInfo *info,
                               const void *params);

ODS_END_DECLS

#endif
