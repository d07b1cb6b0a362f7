/* What the records that constrain an operand, an attribute or a region say, in C. What cannot be
 * mapped has become a call of a hook, which `user` (such as "hello_print_input") helps to name. */
#ifndef ODS_MODEL_CONSTRAINT_H
#define ODS_MODEL_CONSTRAINT_H

#include "model/snippet.h"

/* Equal ones are one object. */
typedef struct {
    const char *stem; /* names its function: "f64_tensor" */
    const char *summary;
    OdsCode condition; /* over `type`, `attr` or `region`; NULL text if it always holds */
    bool needs_hook;
} OdsConstraint;

/* Of one value: Arg, Res, Optional and Variadic are looked through. */
typedef struct {
    const TdRecord *record;
    const OdsConstraint *constraint;
    OdsCode build; /* the one type that meets it, over `ctx`; NULL text if not buildable */
    const char *dialect_type; /* the whole name, if it is a TypeDef with a mnemonic */
} OdsTypeRule;

/* How a format writes a slot that it names. */
typedef enum {
    ODS_SYNTAX_ATTR,         /* as any attribute */
    ODS_SYNTAX_UNTYPED_ATTR, /* without its type, which is `value_type` */
    ODS_SYNTAX_UNIT,
    ODS_SYNTAX_SYMBOL_NAME,
    ODS_SYNTAX_ENUM,        /* an integer attribute of `value_type`, as its cases */
    ODS_SYNTAX_DIALECT,     /* `dialect_attr`, without its prefix */
    ODS_SYNTAX_DENSE_ARRAY, /* [1, 2] of `value_type` */
} OdsAttrSyntax;

/* An attribute, or a property, which is stored as its attribute. */
typedef struct {
    const TdRecord *record;
    const OdsConstraint *constraint;
    bool is_optional, is_property;
    OdsCode default_value; /* an attribute, over `ctx` */

    /* What getters return and builders take. It is the attribute itself, with no code to convert,
     * where the record's own type cannot be mapped. */
    const OdsCType *value;
    OdsCode to_value;   /* over `attr`, which may be NULL */
    OdsCode from_value; /* over `ctx` and `value`; NULL text if a value alone is not enough */

    OdsAttrSyntax syntax;
    OdsCode value_type;         /* over `ctx` */
    const OdsEnumDef *enum_def; /* of an integer enum, or inside an EnumAttr */
    const char *dialect_attr;   /* a whole name */
    const char *storage_class;  /* "IntegerAttr"; "Attribute" if it may be any */
} OdsAttrRule;

typedef struct {
    const char *class;        /* "DenseI32ArrayAttr" */
    const char *element_type; /* over `ctx` */
    const char *element_c;
} OdsDenseArrayClass;

/* NULL if the unqualified name is not a dense array's. */
const OdsDenseArrayClass *ods_dense_array_class(const char *class);

const OdsTypeRule *ods_type_rule(OdsModel *model, const TdRecord *record, const char *user);
const OdsAttrRule *ods_attr_rule(OdsModel *model, const TdRecord *record, const char *user);
const OdsConstraint *ods_region_rule(OdsModel *model, const TdRecord *record, const char *user);

/* The predicate of a PredOpTrait, over `op`. The op's parts must have been read. */
const OdsConstraint *ods_op_predicate(OdsModel *model, const OdsOpDef *op, const TdRecord *trait);

/* The transformer of a TypesMatchWith: an expression over `type`, or over the slice `types` if
 * `from_list`, that gives a type, or a slice of them if `to_list`. */
OdsCode ods_type_transform(OdsModel *model, const TdRecord *trait, bool from_list, bool to_list,
                           const char *user);

#endif
