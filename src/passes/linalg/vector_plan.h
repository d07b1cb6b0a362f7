/* Whether a structured op can be computed in vectors, and along which of its loops. */
#ifndef ODS_PASSES_LINALG_VECTOR_PLAN_H
#define ODS_PASSES_LINALG_VECTOR_PLAN_H

#include "ods/dialects/vector-dialect.h"
#include "passes/linalg/structured.h"

#define ODS_NO_LOOP SIZE_MAX

/* The register tile: `rows` vectors of `lanes` elements for each output. */
typedef struct {
    size_t lane_loop;
    size_t row_loop; /* a parallel loop, or ODS_NO_LOOP */
    int64_t lanes, rows;
} OdsVectorPlan;

/* Returns why the op cannot be vectorised, or NULL after filling the plan. */
const char *ods_plan_vectors(const OdsStructured *s, const OdsLinalgVectorizePassOptions *options,
                             OdsVectorPlan *plan);

/* Where an operand's elements lie as one loop advances. */
typedef enum { ODS_REPEATED, ODS_ADJACENT, ODS_SCATTERED } OdsSpacing;
OdsSpacing ods_spacing_along(const OdsStructured *s, size_t operand, size_t loop);

/* An op that may join an output's terms in any order. */
typedef struct {
    const OdsOpInfo *info;
    OdsVectorCombiningKind kind;
    enum { ODS_IDEMPOTENT, ODS_FROM_ZERO, ODS_FROM_ONE } start; /* how a partial result begins */
} OdsReducer;

/* NULL unless such an op alone uses the output's element, and gives the new one. */
const OdsReducer *ods_reducer_of(const OdsStructured *s, size_t output);

#endif
