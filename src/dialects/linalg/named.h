/* Reading the recipe of a named op. */
#ifndef ODS_DIALECTS_LINALG_NAMED_H
#define ODS_DIALECTS_LINALG_NAMED_H

#include "ods/dialects/linalg-dialect.h"

/* MLIR caches a contraction's maps under this name, and its generic form shows them. They are
 * written here for the sake of that text, and never read. */
#define ODS_LINALG_MEMOIZED_MAPS "linalg.memoized_indexing_maps"

/* NULL unless the op is a named one. */
const OdsLinalgRecipe *ods_linalg_recipe(const OdsOpInfo *info);
/* The array of maps that a recipe with loops of its own spells. */
const OdsAttr *ods_linalg_recipe_maps(OdsContext *ctx, const OdsLinalgRecipe *recipe);
/* Whether the op has an `indexing_maps` attribute, to replace those. */
bool ods_linalg_takes_maps(const OdsOpInfo *info);
/* Adds to the dictionary, which may be NULL, the attributes that a new named op implies. */
const OdsAttr *ods_linalg_implied_attrs(OdsContext *ctx, const OdsOpInfo *info,
                                        const OdsAttr *attrs);

#endif
