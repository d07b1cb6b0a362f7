/* The maps, iterators and rules of the named ops, all read from their recipes. */
#include "dialects/linalg/named.h"

#include "dialects/linalg/bodies.h"
#include "dialects/linalg/structure.h"

enum { MAX_LOOPS = 52 /* one for each letter */, NUM_CONTRACTION_OPERANDS = 3 };

const OdsLinalgRecipe *ods_linalg_recipe(const OdsOpInfo *info)
{
    for (const OdsInterface *each = info->interfaces; each && each->name; each++)
        if (strcmp(each->name, "linalg::NamedOpInterface") == 0)
            return ((const OdsLinalgNamedOpMethods *)each->methods)->get_recipe();
    return NULL;
}

const OdsAttr *ods_linalg_recipe_maps(OdsContext *ctx, const OdsLinalgRecipe *recipe)
{
    const OdsAttr *maps[NUM_CONTRACTION_OPERANDS];
    const char *letter = recipe->subscripts;
    for (size_t i = 0; i < ODS_COUNT(maps); i++) {
        const OdsAffineExpr *dims[MAX_LOOPS];
        size_t rank = 0;
        for (; *letter && *letter != ',' && rank < MAX_LOOPS; letter++)
            dims[rank++] =
                ods_affine_dim(ctx, (unsigned)strcspn(recipe->loops, (char[]){*letter, '\0'}));
        letter += *letter == ',';
        maps[i] =
            ods_affine_map(ctx, (unsigned)strlen(recipe->loops), 0, (OdsAffineExprs){dims, rank});
    }
    return ods_array_attr(ctx, (OdsAttrs){maps, ODS_COUNT(maps)});
}

bool ods_linalg_takes_maps(const OdsOpInfo *info)
{
    for (size_t i = 0; i < info->num_attrs; i++)
        if (strcmp(info->attrs[i].name, "indexing_maps") == 0)
            return true;
    return false;
}

const OdsAttr *ods_linalg_implied_attrs(OdsContext *ctx, const OdsOpInfo *info,
                                        const OdsAttr *attrs)
{
    const OdsLinalgRecipe *recipe = ods_linalg_recipe(info);
    OdsStr name = ods_str(ods_linalg_takes_maps(info) ? "indexing_maps" : ODS_LINALG_MEMOIZED_MAPS);
    if (!recipe || !*recipe->loops || ods_dictionary_get(attrs, name))
        return attrs;
    return ods_dictionary_with(ctx, attrs, name, ods_linalg_recipe_maps(ctx, recipe));
}

static const OdsAttr *given_maps(OdsOp *op)
{
    return ods_linalg_takes_maps(ods_op_info(op)) ? ods_op_attr(op, "indexing_maps") : NULL;
}

const OdsAttr *ods_linalg_named_maps(OdsOp *op)
{
    const OdsLinalgRecipe *recipe = ods_linalg_named_op_get_recipe(op);
    if (!*recipe->loops)
        return ods_linalg_elementwise_maps(op);
    const OdsAttr *given = given_maps(op);
    return given ? given : ods_linalg_recipe_maps(ods_op_context(op), recipe);
}

const OdsAttr *ods_linalg_named_iterators(OdsOp *op)
{
    const OdsLinalgRecipe *recipe = ods_linalg_named_op_get_recipe(op);
    if (!*recipe->loops)
        return ods_linalg_elementwise_iterators(op);
    const char *output = strrchr(recipe->subscripts, ',');
    bool is_reduction[MAX_LOOPS];
    size_t count = 0;
    for (; recipe->loops[count] && count < MAX_LOOPS; count++)
        is_reduction[count] = !strchr(output, recipe->loops[count]);
    return ods_linalg_iterators(ods_op_context(op), (OdsBools){is_reduction, count});
}

/* A matmul's own maps. Its last loop is the one summed over; with four, the first is the batch. */

enum { NUM_BATCHED_LOOPS = 4 };

static size_t position_of(const OdsAffineExpr *dim, OdsAffineExprs dims)
{
    size_t position = 0;
    while (position < dims.count && dims.data[position] != dim)
        position++;
    return position;
}

/* It reorders the usual dimensions but for the batch, or drops some but for the last loop. */
static bool is_input_variant(const OdsAttr *map, const OdsAttr *usual_map)
{
    OdsAffineExprs dims = ods_map_results(map), usual = ods_map_results(usual_map);
    unsigned num_loops = ods_map_num_dims(usual_map);
    bool is_in_order = true;
    for (size_t i = 0; i < dims.count; i++) {
        size_t position = position_of(dims.data[i], usual);
        if (position == usual.count)
            return false;
        is_in_order &= i == 0 || position > position_of(dims.data[i - 1], usual);
    }
    if (dims.count == usual.count)
        return num_loops < NUM_BATCHED_LOOPS || dims.data[0] == usual.data[0];
    return is_in_order &&
           position_of(ods_affine_dim(ods_attr_context(map), num_loops - 1), dims) < dims.count;
}

static bool verify_given_maps(OdsOp *op, OdsAttrs maps, OdsAttrs usual)
{
    if (maps.count != usual.count)
        return ods_op_error(op, "needs %zu indexing maps, but has %zu", usual.count, maps.count);
    for (size_t i = 0; i < maps.count; i++) {
        const OdsAttr *map = maps.data[i];
        if (!ods_map_is_projected_permutation(map, false))
            return ods_op_error(op, "indexing map #%zu must pick different loops, but is '%s'", i,
                                ods_attr_text(map));
        bool is_input = i + 1 < maps.count;
        if (is_input && !is_input_variant(map, usual.data[i]))
            return ods_op_error(op,
                                "indexing map #%zu must transpose or broadcast '%s', but is '%s'",
                                i, ods_attr_text(usual.data[i]), ods_attr_text(map));
        if (!is_input && ods_map_num_dims(map) == NUM_BATCHED_LOOPS && map != usual.data[i])
            return ods_op_error(op, "the output's indexing map must be '%s', but is '%s'",
                                ods_attr_text(usual.data[i]), ods_attr_text(map));
    }
    return true;
}

bool ods_linalg_verify_named(OdsOp *op)
{
    const OdsLinalgRecipe *recipe = ods_linalg_named_op_get_recipe(op);
    size_t inputs = ods_linalg_num_inputs(op), outputs = ods_op_operands(op).count - inputs;
    if (inputs != recipe->num_inputs || outputs != 1)
        return ods_op_error(op, ODS_LINALG_WRONG_ARITY, recipe->num_inputs, inputs, outputs);
    if (!*recipe->loops)
        return true;
    if (!ods_linalg_body_accumulates(ods_linalg_structured_op_get_body(op), recipe))
        return ods_op_error(op, "needs a body that adds the product of its inputs to its output");
    const OdsAttr *given = given_maps(op);
    return !given || verify_given_maps(
                         op, ods_array_elements(given),
                         ods_array_elements(ods_linalg_recipe_maps(ods_op_context(op), recipe)));
}

bool ods_linalg_verify_fill(OdsOp *op)
{
    if (!ods_linalg_verify_named(op))
        return false;
    const OdsType *value = ods_op_operand_type(op, 0);
    const OdsType *element = ods_type_element(ods_op_operand_type(op, 1));
    return value == element ||
           ods_op_error(op, "needs a value of the output's element type '%s', but has '%s'",
                        ods_type_text(element), ods_type_text(value));
}
