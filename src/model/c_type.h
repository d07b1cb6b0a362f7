/* The C types that stand for the C++ ones in a .td file. */
#ifndef ODS_MODEL_C_TYPE_H
#define ODS_MODEL_C_TYPE_H

#include "model/model.h"

typedef enum {
    ODS_C_VOID,
    ODS_C_BOOL,
    ODS_C_INT, /* of any width; also APInt, as an int64_t */
    ODS_C_FLOAT,
    ODS_C_ENUM,
    ODS_C_STRING, /* OdsStr */
    ODS_C_TYPE,
    ODS_C_ATTR, /* also locations, affine maps and integer sets */
    ODS_C_VALUE,
    ODS_C_OP, /* OdsOp * */
    ODS_C_BLOCK,
    ODS_C_REGION,
    ODS_C_CONTEXT,
    ODS_C_BUILDER,
    ODS_C_SLICE,
    ODS_C_OTHER, /* plain C that is passed through */
} OdsCKind;

typedef struct OdsCType {
    OdsCKind kind;
    const char *c;                  /* "const OdsType *", "OdsInts"; NULL for untyped C */
    const char *cpp_class;          /* of a type or attribute, if it is a particular one */
    unsigned width;                 /* of a number */
    bool is_signed;                 /* likewise */
    const OdsEnumDef *enum_def;     /* of an enum, or of an attribute that holds one */
    const struct OdsCType *element; /* of a slice */
    const TdRecord *record;         /* of a class that is a TypeDef or an AttrDef */
    const char *test;               /* of any other class: whether $0 is one; NULL if unknown */
    const char *maker; /* and the one such type in the context $0, if it needs no more */
} OdsCType;

/* The usual type of a kind: int64_t, double, OdsValue * and so on. Not for an enum or a slice. */
const OdsCType *ods_c_type(OdsCKind kind);
/* NULL if the runtime has no such slice. */
const OdsCType *ods_c_slice_of(const OdsCType *element);

/* Reads a type in C++ or in C; NULL if it has no counterpart. std::optional<T> is T where T can be
 * NULL. The enums, types and attributes that the input defines are known by their class names. */
const OdsCType *ods_map_c_type(OdsModel *model, const char *spelling);

/* "const OdsType *name", "bool name". */
const char *ods_declare(OdsModel *model, const OdsCType *type, const char *name);
/* "NULL", "0", "(OdsInts){0}"; NULL for void. */
const char *ods_zero_of(OdsModel *model, const OdsCType *type);

#endif
