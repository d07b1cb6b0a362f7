/* The objects of the IR, and who owns them.
 *
 * Types, attributes and affine expressions are uniqued: compare them with ==. They, and every slice
 * and string read from them, live as long as their context. Constructors copy what they are given.
 *
 * Queries on types, attributes and values are total: given NULL or another kind of object, they
 * answer false, 0, NULL or an empty slice. A constructor returns NULL if a part it needs is NULL or
 * is not allowed there. So a chain of them needs one check, at its end. */
#ifndef ODS_HANDLES_H
#define ODS_HANDLES_H

#include "ods/base.h"

typedef struct OdsContext OdsContext; /* Use one from one thread at a time. */
typedef struct OdsType OdsType;
typedef struct OdsAttr OdsAttr;
typedef struct OdsAttr OdsLoc; /* A location is an attribute. */
typedef struct OdsAffineExpr OdsAffineExpr;

typedef struct OdsOp OdsOp;         /* Owned by its block, or by the caller while detached. */
typedef struct OdsBlock OdsBlock;   /* Owned by its region, or by the caller while detached. */
typedef struct OdsRegion OdsRegion; /* Owned by its op. */
typedef struct OdsValue OdsValue;   /* Owned by the op or block that defines it. */
typedef struct OdsUse OdsUse;       /* One operand or successor of an op, which owns it. */

typedef struct OdsBuilder OdsBuilder;
typedef struct OdsParser OdsParser;
typedef struct OdsPrinter OdsPrinter;
typedef struct OdsRewriter OdsRewriter;
typedef struct OdsPatternSet OdsPatternSet;

/* Static descriptors, laid out in ods/dialect.h. */
typedef struct OdsDialectInfo OdsDialectInfo;
typedef struct OdsOpInfo OdsOpInfo;
typedef struct OdsTypeInfo OdsTypeInfo;
typedef struct OdsAttrInfo OdsAttrInfo;

typedef ODS_SLICE(const OdsType *) OdsTypes;
typedef ODS_SLICE(const OdsAttr *) OdsAttrs;
typedef ODS_SLICE(const OdsAffineExpr *) OdsAffineExprs;
typedef ODS_SLICE(OdsValue *) OdsValues;
typedef ODS_SLICE(OdsBlock *) OdsBlocks;
typedef ODS_SLICE(OdsRegion *) OdsRegions;

#define ODS_TYPES(...) ODS_SLICE_OF(OdsTypes, const OdsType *, __VA_ARGS__)
#define ODS_ATTRS(...) ODS_SLICE_OF(OdsAttrs, const OdsAttr *, __VA_ARGS__)
#define ODS_VALUES(...) ODS_SLICE_OF(OdsValues, OdsValue *, __VA_ARGS__)
#define ODS_BLOCKS(...) ODS_SLICE_OF(OdsBlocks, OdsBlock *, __VA_ARGS__)

/* An element, or NULL (0 for numbers) past the end. Evaluates its arguments twice. */
#define ODS_AT(slice, index) ((size_t)(index) < (slice).count ? (slice).data[index] : 0)

#endif
