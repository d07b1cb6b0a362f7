/* The static descriptors that odsgen writes, and the calls that generated code makes with them.
 * Every function pointer and array in a descriptor may be NULL. */
#ifndef ODS_DIALECT_H
#define ODS_DIALECT_H

#include "ods/effects.h"
#include "ods/symbols.h"
#include "ods/syntax.h"
#include "ods/traits.h"

ODS_BEGIN_DECLS

/* An interface, or a trait that has no flag. Its name is its C++ one without a leading "::",
 * "mlir::" or "mlir::OpTrait::". An array of these ends with a NULL name. */
typedef struct {
    const char *name;
    const void *methods; /* NULL for a trait */
} OdsInterface;

/* Declared or attached. NULL and false if the object is NULL or lacks it. */
const void *ods_op_interface(const OdsOp *op, const char *name);
const void *ods_type_interface(const OdsType *type, const char *name);
const void *ods_attr_interface(const OdsAttr *attr, const char *name);
bool ods_op_implements(const OdsOp *op, const char *name);
bool ods_type_implements(const OdsType *type, const char *name);
bool ods_attr_implements(const OdsAttr *attr, const char *name);

/* Types and attributes */

typedef enum { ODS_PARAM_SCALAR, ODS_PARAM_STRING, ODS_PARAM_TYPE, ODS_PARAM_ATTR } OdsParamKind;

/* A member of a struct of parameters: `size` bytes compared as they are, an OdsStr, a type or an
 * attribute; or a slice of one of these. */
typedef struct {
    const char *name;
    OdsParamKind kind;
    bool is_slice;
    uint16_t size; /* of one element */
    uint32_t offset;
} OdsParamSpec;

typedef struct {
    const OdsParamSpec *specs;
    uint32_t count;
    uint32_t size; /* of the struct */
} OdsParamLayout;

struct OdsTypeInfo {
    const char *name; /* "dialect.mnemonic" */
    OdsParamLayout params;
    bool (*verify)(OdsContext *ctx, const OdsLoc *loc, const void *params);
    /* These two handle what follows the mnemonic. */
    const OdsType *(*parse)(OdsParser *p);
    void (*print)(OdsPrinter *p, const OdsType *type);
    const char *(*alias)(const OdsType *type); /* the name to print it under, or NULL */
    const OdsInterface *interfaces;
};

struct OdsAttrInfo {
    const char *name;
    OdsParamLayout params;
    bool (*verify)(OdsContext *ctx, const OdsLoc *loc, const void *params);
    const OdsAttr *(*parse)(OdsParser *p, const OdsType *type); /* type may be NULL */
    void (*print)(OdsPrinter *p, const OdsAttr *attr);
    const char *(*alias)(const OdsAttr *attr);
    const OdsInterface *interfaces;
    const OdsType *(*type)(const OdsAttr *attr); /* makes it a typed attribute */
    bool prints_type; /* whether ` : type` follows it in text, as it does a self type */
};

/* Copies the parameters, deeply. NULL if info is NULL, or if its verifier refuses them; that is
 * reported at loc, which may be NULL. */
const OdsType *ods_type_get(OdsContext *ctx, const OdsTypeInfo *info, const void *params,
                            const OdsLoc *loc);
const OdsAttr *ods_attr_get(OdsContext *ctx, const OdsAttrInfo *info, const void *params,
                            const OdsLoc *loc);

/* NULL for builtin and opaque ones. */
const OdsTypeInfo *ods_type_info(const OdsType *type);
const OdsAttrInfo *ods_attr_info(const OdsAttr *attr);
/* The struct of parameters; NULL unless `info` describes the object. */
const void *ods_type_params(const OdsType *type, const OdsTypeInfo *info);
const void *ods_attr_params(const OdsAttr *attr, const OdsAttrInfo *info);

/* How one dialect reaches another's, whose symbols it does not link: by whole name. */
bool ods_type_is_named(const OdsType *type, const char *name);
bool ods_attr_is_named(const OdsAttr *attr, const char *name);
/* A parameter's address; NULL if there is none so called. */
const void *ods_type_param(const OdsType *type, const char *parameter);
const void *ods_attr_param(const OdsAttr *attr, const char *parameter);
/* An attribute whose only parameter is an enum, which is always kept as a uint64_t. */
const OdsAttr *ods_enum_attr(OdsContext *ctx, const char *name, uint64_t value);
/* Reads such an attribute, or an integer one. */
uint64_t ods_enum_attr_value(const OdsAttr *attr);

/* Ops */

typedef enum { ODS_SINGLE, ODS_OPTIONAL, ODS_VARIADIC } OdsArity;

/* `summary` completes "must be ...". */
typedef struct {
    bool (*holds)(const OdsType *type);
    const char *summary;
} OdsTypeConstraint;

typedef struct {
    bool (*holds)(const OdsAttr *attr);
    const char *summary;
} OdsAttrConstraint;

typedef struct {
    bool (*holds)(OdsRegion *region);
    const char *summary;
} OdsRegionConstraint;

/* A group of operands or results. Without segment sizes, variable groups are equally long. */
typedef struct {
    const char *name;
    const OdsTypeConstraint *constraint;
    OdsArity arity;
    /* For a variadic of variadics, the attribute that holds the sizes of its parts. */
    const char *part_sizes;
} OdsValueSpec;

typedef enum {
    ODS_ATTR_REQUIRED,
    ODS_ATTR_OPTIONAL,  /* may be absent; its default, if any, is then what getters see */
    ODS_ATTR_DEFAULTED, /* the default is stored when an op is made without it */
} OdsAttrPresence;

/* A property is shown by prop-dict, never by attr-dict. The last two have a form of their own in
 * `<{...}>`, where an empty slot is written too. */
typedef enum {
    ODS_SLOT_ATTR,
    ODS_SLOT_PROPERTY,
    ODS_SLOT_UNIT_PROPERTY,     /* `false` if the slot is empty */
    ODS_SLOT_OPTIONAL_PROPERTY, /* an array of no element or one */
} OdsSlotKind;

/* A slot: an inherent attribute, or a property in its form as an attribute. */
typedef struct {
    const char *name;
    const OdsAttrConstraint *constraint;
    OdsAttrPresence presence;
    OdsSlotKind kind;
    const OdsAttr *(*default_value)(OdsContext *ctx);
} OdsAttrSpec;

/* A region or a successor; only the last may be variadic. */
typedef struct {
    const char *name;
    const OdsRegionConstraint *constraint; /* regions only */
    OdsArity arity;
} OdsPartSpec;

typedef enum { ODS_ON_OP, ODS_ON_OPERANDS, ODS_ON_RESULTS, ODS_ON_SYMBOL } OdsEffectTarget;

typedef struct {
    OdsEffectKind kind;
    OdsEffectTarget target;
    uint32_t index; /* a group or a slot */
    const char *resource;
} OdsEffectSpec;

/* An op's inputs without the op: other operands for an existing op, or one not yet made. It
 * borrows all it points to. */
typedef struct {
    OdsContext *ctx;
    const OdsOpInfo *info;
    OdsValues operands;
    const OdsAttr *const *slots; /* NULL: they are looked up in `attrs` */
    const OdsAttr *attrs;        /* a dictionary, or NULL */
    OdsRegions regions;
} OdsAdaptor;

/* What one result folds to: a value or a constant. */
typedef struct {
    OdsValue *value;
    const OdsAttr *constant;
} OdsFolded;

struct OdsOpInfo {
    const char *name;
    uint32_t traits; /* OdsTrait flags */
    uint32_t num_operands, num_results, num_attrs, num_regions, num_successors, num_effects;
    const OdsValueSpec *operands, *results;
    const OdsAttrSpec *attrs;
    const OdsPartSpec *regions, *successors;
    const OdsEffectSpec *effects;
    const OdsInterface *interfaces;
    const char *implicit_terminator; /* a whole op name */
    const char *default_dialect;     /* whose prefix is left out inside its regions */

    /* Called once the op has the parts and meets the constraints above: the first before the ops
     * in its regions are checked, the second after them, the third once the table is checked. */
    bool (*verify)(OdsOp *op);
    bool (*verify_regions)(OdsOp *op);
    bool (*verify_symbol_uses)(OdsOp *op, OdsSymbols *symbols);

    /* These two handle what follows the op's name. */
    bool (*parse)(OdsParser *p, OdsParsedOp *op);
    void (*print)(OdsPrinter *p, OdsOp *op);
    void (*name_results)(OdsOp *op, OdsNamer *namer);
    void (*name_arguments)(OdsOp *op, OdsRegion *region, OdsNamer *namer);
    void (*name_blocks)(OdsOp *op, OdsNamer *namer);

    /* Sets *results to a list that outlives the call (see ods_keep_types), or reports at loc,
     * which may be NULL. The inputs may not have been verified. */
    bool (*infer_types)(const OdsAdaptor *inputs, const OdsLoc *loc, OdsTypes *results);
    void (*visit_effects)(OdsOp *op, OdsEffectVisitor visitor);

    /* `constants` has an entry for each operand, NULL if it is not constant. True if `results`, one
     * for each result, were filled in, or were left empty because op was changed in place. */
    bool (*fold)(OdsOp *op, OdsAttrs constants, OdsFolded *results);
    bool (*canonicalize)(OdsRewriter *rewriter, OdsOp *op);
    void (*add_canonicalizations)(OdsPatternSet *patterns);
};

/* Groups and slots, by their place in the descriptor. A malformed op gives empty groups. */
OdsValues ods_op_operand_group(const OdsOp *op, size_t group);
OdsValues ods_op_result_group(const OdsOp *op, size_t group);
/* Keeps operandSegmentSizes up to date. */
void ods_op_set_operand_group(OdsOp *op, size_t group, OdsValues values);
const OdsAttr *ods_op_slot(const OdsOp *op, size_t slot);
const OdsAttr *ods_op_slot_or_default(const OdsOp *op, size_t slot);
/* Whether the slot holds something other than its default. */
bool ods_op_slot_is_set(const OdsOp *op, size_t slot);
void ods_op_set_slot(OdsOp *op, size_t slot, const OdsAttr *value); /* NULL empties it */
/* From `first` to the end: a variadic region or successor. */
OdsRegions ods_op_regions_from(const OdsOp *op, size_t first);
OdsBlocks ods_op_successors_from(const OdsOp *op, size_t first);

/* A group's only value; NULL if it is empty. */
ODS_INLINE OdsValue *ods_first_value(OdsValues values)
{
    return values.count ? values.data[0] : NULL;
}

/* One part of a variadic of variadics; `sizes` is a dense i32 array. Empty past the end. */
OdsValues ods_values_part(OdsValues values, const OdsAttr *sizes, size_t part);

/* op's attributes and regions with other operands; op must be registered. */
OdsAdaptor ods_op_adaptor(const OdsOp *op, OdsValues operands);
OdsValues ods_adaptor_operand_group(const OdsAdaptor *adaptor, size_t group);
const OdsAttr *ods_adaptor_slot(const OdsAdaptor *adaptor, size_t slot);
const OdsAttr *ods_adaptor_slot_or_default(const OdsAdaptor *adaptor, size_t slot);
/* Checks the attributes and the number of operands, but not their types, which a conversion may
 * have changed. Reports at loc, which may be NULL. */
bool ods_adaptor_verify(const OdsAdaptor *adaptor, const OdsLoc *loc);

/* Dialects */

struct OdsDialectInfo {
    unsigned abi_version; /* ODS_ABI_VERSION */
    const char *name;
    /* Each sorted by name, as strcmp orders them. */
    const OdsOpInfo *const *ops;
    const OdsTypeInfo *const *types;
    const OdsAttrInfo *const *attrs;
    uint32_t num_ops, num_types, num_attrs;

    OdsOp *(*materialize_constant)(OdsBuilder *b, const OdsAttr *value, const OdsType *type);
    /* Check a discardable attribute whose name begins with this dialect's, on any op. */
    bool (*verify_op_attr)(OdsOp *op, OdsNamedAttr attr);
    bool (*verify_argument_attr)(OdsOp *op, size_t argument, OdsNamedAttr attr);
    bool (*verify_result_attr)(OdsOp *op, size_t result, OdsNamedAttr attr);
    void (*add_canonicalizations)(OdsPatternSet *patterns); /* beyond those that its ops add */
};

/* Compiled with -DODS_PLUGIN, a dialect exports the symbol that ods-opt looks for. */
#ifdef ODS_PLUGIN
#define ODS_EXPORT_PLUGIN(info)                                                                    \
    __attribute__((visibility("default"))) const OdsDialectInfo *const ods_plugin_dialect = &(info);
#else
#define ODS_EXPORT_PLUGIN(info)
#endif

ODS_END_DECLS

#endif
