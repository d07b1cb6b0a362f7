/* Which values may be dimensions and symbols. Either follows from the same of other values, all of
 * which must pass; so one search, which visits each value once, decides. */
#include "dialects/affine/maps.h"
#include "support/map.h"
#include "support/vec.h"

typedef enum { DIMENSION, SYMBOL } Role;

typedef struct {
    OdsValue *value;
    Role role;
} Goal;

typedef struct {
    const OdsRegion *scope;
    ODS_VEC(Goal) goals;
    OdsMap seen[2]; /* for each role */
} Search;

static OdsRegion *region_around(const OdsOp *op)
{
    return ods_block_region(ods_op_block(op));
}

static const OdsRegion *scope_of(const OdsBlock *block)
{
    while (block && !ods_op_has_trait(ods_block_parent(block), ODS_TRAIT_AFFINE_SCOPE))
        block = ods_op_block(ods_block_parent(block));
    return ods_block_region(block);
}

static bool is_at_top_or_above(const OdsValue *value, const OdsRegion *scope)
{
    const OdsRegion *home = ods_block_region(ods_value_block(value));
    while (scope && scope != home) {
        const OdsOp *owner = ods_region_parent(scope);
        scope =
            ods_op_has_trait(owner, ODS_TRAIT_ISOLATED_FROM_ABOVE) ? NULL : region_around(owner);
    }
    return scope;
}

static void require(Search *search, OdsValues values, Role role)
{
    ODS_EACH(value, values) {
        void **seen = *value ? ods_map_slot(&search->seen[role], *value) : NULL;
        if (seen && !*seen) {
            *seen = *value;
            ODS_PUSH(&search->goals, (Goal){*value, role});
        }
    }
}

/* The operands that give the `?`s of the memref that op makes, if it is such an op. */
static bool find_dynamic_sizes(const OdsOp *op, OdsValues *sizes)
{
    static const struct {
        const char *name;
        size_t group;
    } makers[] = {{"memref.alloc", 0}, {"memref.view", 2}, {"memref.subview", 2}};
    for (size_t i = 0; i < ODS_COUNT(makers); i++) {
        if (ods_op_info(op) && ods_op_is_named(op, makers[i].name)) {
            *sizes = ods_op_operand_group(op, makers[i].group);
            return true;
        }
    }
    return false;
}

/* A loop of casts is not yet refused when this runs, so they are followed only this far. */
enum { MAX_CASTS = 1000 };

static bool expand_size(Search *search, const OdsValue *shaped, const OdsAttr *position)
{
    if (ods_op_has_trait(ods_block_parent(ods_value_block(shaped)), ODS_TRAIT_AFFINE_SCOPE))
        return true;
    for (int i = 0;
         i < MAX_CASTS && ods_op_is_named(ods_value_defining_op(shaped), "memref.cast") &&
         ods_type_has_rank(ods_value_type(shaped));
         i++)
        shaped = ods_op_operand(ods_value_defining_op(shaped), 0);

    OdsInts shape = ods_type_shape(ods_value_type(shaped));
    size_t dim = (size_t)ods_integer_value(position), earlier = 0;
    OdsValues sizes = {0};
    if (!ods_attr_is(position, ODS_ATTR_INTEGER) || dim >= shape.count ||
        !find_dynamic_sizes(ods_value_defining_op(shaped), &sizes))
        return false;
    if (shape.data[dim] != ODS_DYNAMIC)
        return true;
    for (size_t i = 0; i < dim; i++)
        earlier += shape.data[i] == ODS_DYNAMIC;
    require(search, ods_take_values(ods_drop_values(sizes, earlier), 1), SYMBOL);
    return earlier < sizes.count;
}

/* The loops of krnl become affine ones, so their indices count. */
static bool is_loop_index(const OdsValue *argument)
{
    const OdsBlock *body = ods_value_block(argument);
    const OdsOp *owner = ods_block_parent(body);
    if (ods_op_is_named(owner, "krnl.iterate"))
        return ods_value_index(argument) + ods_op_results(owner).count <
               ods_block_arguments(body).count;
    return ods_op_is(owner, &ods_affine_parallel_info) ||
           (ods_op_is(owner, &ods_affine_for_info) && ods_value_index(argument) == 0);
}

static bool keeps_dimensions(const OdsOp *op)
{
    return ods_op_is(op, &ods_affine_apply_info) ||
           ods_op_is(op, &ods_affine_delinearize_index_info) ||
           ods_op_is(op, &ods_affine_linearize_index_info);
}

/* False if the goal fails outright. Otherwise it adds the goals on which this one rests. */
static bool expand(Search *search, Goal goal)
{
    if (!ods_type_is(ods_value_type(goal.value), ODS_TYPE_INDEX))
        return false;
    if (is_at_top_or_above(goal.value, search->scope))
        return true;
    OdsOp *op = ods_value_defining_op(goal.value);
    if (!op)
        return goal.role == DIMENSION && is_loop_index(goal.value);
    if (ods_op_has_trait(op, ODS_TRAIT_CONSTANT_LIKE))
        return true;
    if (ods_op_is_named(op, "krnl.get_induction_var_value"))
        return goal.role == DIMENSION;
    if (ods_op_is_named(op, "memref.dim") || ods_op_is_named(op, "tensor.dim"))
        return expand_size(search, ods_op_operand(op, 0),
                           ods_value_constant(ods_op_operand(op, 1)));
    if (!ods_op_is_effect_free(op) || !ods_op_is_speculatable(op))
        return false;
    require(search, ods_op_operands(op), keeps_dimensions(op) ? goal.role : SYMBOL);
    return true;
}

/* The verifier asks about each link of a chain, so while it runs the verdicts are kept. The place
 * holds the scope in which the goal got this verdict; NULL if nothing is kept. */
static void **kept_verdict(Goal goal, bool holds)
{
    static const char topics[2][2]; /* by role and verdict */
    OdsContext *ctx = ods_type_context(ods_value_type(goal.value));
    return ods_verifier_memo(ctx, &topics[goal.role][holds], goal.value);
}

static bool has_verdict(const Search *search, Goal goal, bool holds)
{
    void **kept = kept_verdict(goal, holds);
    return kept && search->scope && *kept == search->scope;
}

static void keep_verdict(const Search *search, Goal goal, bool holds)
{
    void **kept = kept_verdict(goal, holds);
    if (kept)
        *kept = (void *)search->scope;
}

static bool is_valid(OdsValue *value, Role role, const OdsRegion *scope)
{
    Search search = {.scope = scope};
    bool holds = expand(&search, (Goal){value, role});
    for (size_t i = 0; holds && i < search.goals.count; i++) {
        Goal goal = search.goals.data[i];
        holds = has_verdict(&search, goal, true) ||
                (!has_verdict(&search, goal, false) && expand(&search, goal));
    }
    if (holds)
        ODS_EACH(goal, search.goals)
            keep_verdict(&search, *goal, true);
    else if (search.goals.count)
        keep_verdict(&search, (Goal){value, role}, false);
    free(search.goals.data);
    ods_map_free(&search.seen[DIMENSION]);
    ods_map_free(&search.seen[SYMBOL]);
    return holds;
}

bool ods_affine_is_dim_in(OdsValue *value, const OdsBlock *block)
{
    return is_valid(value, DIMENSION, scope_of(block));
}

bool ods_affine_is_symbol_in(OdsValue *value, const OdsBlock *block)
{
    return is_valid(value, SYMBOL, scope_of(block));
}

bool ods_affine_is_valid_dim(OdsValue *value, const OdsOp *user)
{
    return ods_affine_is_dim_in(value, ods_op_block(user));
}

bool ods_affine_is_valid_symbol(OdsValue *value, const OdsOp *user)
{
    return ods_affine_is_symbol_in(value, ods_op_block(user));
}

static bool verify_roles(OdsOp *op, const char *role, OdsValues operands, size_t num_dims)
{
    static const char *const wanted[] = {
        [DIMENSION] = "dimension: a symbol, an affine loop's index, or an affine function of those",
        [SYMBOL] = "symbol: an index that stays the same throughout the affine scope",
    };
    const OdsRegion *scope = operands.count ? scope_of(ods_op_block(op)) : NULL;
    for (size_t i = 0; i < operands.count; i++) {
        Role needed = i < num_dims ? DIMENSION : SYMBOL;
        if (!is_valid(operands.data[i], needed, scope)) {
            ods_op_error(op, "needs operand #%zu of its %s to be a %s", i, role, wanted[needed]);
            return ods_note(ods_value_loc(operands.data[i]), "it is defined here");
        }
    }
    return true;
}

bool ods_verify_map_arity(OdsOp *op, const char *role, OdsAppliedMap applied)
{
    size_t wanted = ods_map_num_inputs(applied.map);
    return applied.operands.count == wanted ||
           ods_op_error(op, "needs an operand for each of the %zu inputs of its %s, but has %zu",
                        wanted, role, applied.operands.count);
}

bool ods_verify_map_operands(OdsOp *op, const char *role, OdsAppliedMap applied)
{
    return ods_verify_map_arity(op, role, applied) &&
           verify_roles(op, role, applied.operands, ods_map_num_dims(applied.map));
}

bool ods_verify_subscript_operands(OdsOp *op, OdsAppliedMap applied)
{
    return ods_verify_map_arity(op, "subscripts", applied) &&
           verify_roles(op, "subscripts", applied.operands, applied.operands.count);
}
