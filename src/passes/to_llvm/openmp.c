/* --convert-scf-to-openmp. A parallel loop becomes a function that each thread of a team runs on
 * its own share of the rounds. What it needs from outside comes in a frame on the caller's stack.
 * The runtime is called by GCC's names, which LLVM's runtime has too. */
#include <inttypes.h>

#include "dialects/common/index_lists.h"
#include "dialects/common/regions.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/func-dialect.h"
#include "ods/loops.h"
#include "passes/passes.h"
#include "passes/to_llvm/to_llvm.h"
#include "support/map.h"
#include "support/vec.h"

enum { MOST_THREADS = 4096 };

typedef struct {
    int64_t num_threads;
    OdsMap workers; /* the functions that were made */
    bool failed;
} Pass;

typedef struct {
    OdsRewriter *rw;
    OdsBuilder *b;
    OdsArena arena;
    OdsOp *loop, *caller, *worker;
    size_t rank;
    OdsValue *const *lower, *const *upper, *const *steps;
    OdsValues inits;
    OdsValue **totals; /* the address of each reduction's result */
    ODS_VEC(OdsValue *) captures;
    OdsMap copies; /* from each value of the caller that the worker uses, to the worker's own */
    /* In the worker */
    OdsValue *zero, *one, *thread, *team_size;
    OdsValue *first, *end; /* its share of the rounds, which are counted in row-major order */
} Team;

static OdsValue **new_values(Team *t, size_t count)
{
    return ODS_NEW_ARRAY(&t->arena, OdsValue *, count);
}

static OdsValue *compare(Team *t, OdsArithCmpIPredicate how, OdsValue *lhs, OdsValue *rhs)
{
    return ods_arith_cmpi_build(t->b, how, lhs, rhs);
}

/* The program may have declared the function itself. `result` is NULL for void. */
static OdsValue *call_runtime(Team *t, const char *name, const OdsType *result, OdsValues arguments)
{
    OdsOp *declared = ods_lookup_symbol_in(ods_llvm_symbols(t->rw), ods_op_parent(t->caller),
                                           ods_string_attr(t->b->ctx, ods_str(name)));
    if (!ods_func_func_cast(declared).base)
        return ods_llvm_call_library(t->rw, name, result, arguments);
    OdsTypes results = {&result, result != NULL};
    return ods_op_result(ods_func_call_build(t->b, results, ods_str(name), arguments).base, 0);
}

/* Memory that holds values of any type */

/* Each is made once in a call, however often the loop is reached. */
static OdsValue *allocate(Team *t, const OdsType *type)
{
    OdsBuilder b = *t->b;
    ods_insert_at_start(&b, ods_body_of(t->caller));
    return ods_llvm_alloca_build(&b, ods_llvm_ptr(b.ctx), ods_llvm_index(&b, 1), type);
}

static const OdsType *stored_type(Team *t, const OdsValue *value)
{
    return ods_convert_type(t->rw, ods_value_type(value));
}

static OdsValue *load_like(Team *t, const OdsValue *like, OdsValue *address)
{
    return ods_cast_value(t->rw, ods_llvm_load_build(t->b, stored_type(t, like), address),
                          ods_value_type(like));
}

static void store(Team *t, OdsValue *value, OdsValue *address)
{
    ods_llvm_store_build(t->b, ods_cast_value(t->rw, value, stored_type(t, value)), address);
}

/* The worker's rounds */

static OdsValue *ask_runtime(Team *t, const char *name)
{
    OdsContext *ctx = t->b->ctx;
    OdsValue *answer = call_runtime(t, name, ods_integer_type(ctx, 32), (OdsValues){0});
    return ods_arith_index_cast_build(t->b, ods_index_type(ctx), answer);
}

static OdsValue *count_trips(Team *t, size_t dim)
{
    OdsValue *length = ods_arith_subi_build(t->b, t->upper[dim], t->lower[dim]);
    return ods_arith_ceildivui_build(t->b, ods_arith_maxsi_build(t->b, length, t->zero),
                                     t->steps[dim]);
}

/* The first threads make one round more than the others, until none is left over. */
static OdsValue *start_of_share(Team *t, OdsValue *rounds, OdsValue *thread)
{
    OdsBuilder *b = t->b;
    OdsValue *even =
        ods_arith_muli_build(b, ods_arith_divui_build(b, rounds, t->team_size), thread);
    OdsValue *left_over = ods_arith_remui_build(b, rounds, t->team_size);
    return ods_arith_addi_build(b, even, ods_arith_minui_build(b, left_over, thread));
}

static OdsValue *index_of_trip(Team *t, size_t dim, OdsValue *trip)
{
    return ods_arith_addi_build(t->b, t->lower[dim],
                                ods_arith_muli_build(t->b, trip, t->steps[dim]));
}

static OdsValue *join(Team *t, size_t reduction, OdsValue *left, OdsValue *right)
{
    const OdsOp *reduce = ods_block_last_op(ods_body_of(t->loop));
    const OdsBlock *block = ods_region_entry(ods_op_region(reduce, reduction));
    OdsMapping *mapping = ods_mapping_create();
    ods_mapping_add_value(mapping, ods_block_argument(block, 0), left);
    ods_mapping_add_value(mapping, ods_block_argument(block, 1), right);
    for (const OdsOp *op = ods_block_first_op(block); ods_op_next(op); op = ods_op_next(op))
        ods_insert(t->b, ods_op_clone(op, mapping));
    OdsValue *joined = ods_mapped_value(mapping, ods_yielded_by(block).data[0]);
    ods_mapping_destroy(mapping);
    return joined;
}

/* A reduction need have no neutral element, so a thread's first term stands alone. */
static OdsValues accumulate(Team *t, OdsValue *round, OdsValues partials)
{
    if (!partials.count)
        return partials;
    OdsValues terms = ods_yielded_by(ods_body_of(t->loop));
    OdsScfIfOp choice = ods_scf_if_begin(t->b, ods_types_of(terms),
                                         compare(t, ODS_ARITH_CMP_I_PREDICATE_EQ, round, t->first));
    ods_scf_if_else(t->b, choice, terms);
    OdsValue **joined = new_values(t, terms.count);
    for (size_t i = 0; i < terms.count; i++)
        joined[i] = join(t, i, partials.data[i], terms.data[i]);
    ods_scf_if_end(t->b, choice, (OdsValues){joined, terms.count});
    return ods_op_results(choice.base);
}

/* A line is a run along the last dimension. The inner loop covers the thread's part of one, so that
 * it holds no division. Gives the thread's partial results. */
static OdsValues build_rounds(Team *t, OdsValue *const *trips)
{
    OdsBuilder *b = t->b;
    size_t last = t->rank - 1;
    OdsValue *width = ods_arith_maxui_build(b, trips[last], t->one);
    OdsValue *first_line = ods_arith_divui_build(b, t->first, width);
    OdsScfForOp lines = ods_scf_for_begin(
        b, first_line, ods_arith_ceildivui_build(b, t->end, width), t->one, t->inits);
    OdsValue **indices = new_values(t, t->rank), *rest = ods_scf_for_index(lines);
    for (size_t dim = last; dim-- > 0;) {
        indices[dim] =
            index_of_trip(t, dim, dim ? ods_arith_remui_build(b, rest, trips[dim]) : rest);
        rest = dim ? ods_arith_divui_build(b, rest, trips[dim]) : NULL;
    }
    OdsValue *start = ods_arith_muli_build(b, ods_scf_for_index(lines), width);
    OdsValue *from = ods_arith_maxui_build(b, start, t->first);
    OdsValue *to = ods_arith_minui_build(b, ods_arith_addi_build(b, start, width), t->end);
    OdsScfForOp rounds =
        ods_scf_for_begin(b, from, to, t->one, ods_drop_values(ods_body_arguments(lines.base), 1));
    OdsValue *round = ods_scf_for_index(rounds);
    indices[last] = index_of_trip(t, last, ods_arith_subi_build(b, round, start));
    ods_splice_body(b, ods_body_of(t->loop), (OdsValues){indices, t->rank});
    ods_scf_for_end(b, rounds,
                    accumulate(t, round, ods_drop_values(ods_body_arguments(rounds.base), 1)));
    ods_scf_for_end(b, lines, ods_op_results(rounds.base));
    return ods_op_results(lines.base);
}

/* The threads take turns, so that a team of one size always gives the same result. */
static void add_to_totals(Team *t, OdsValues partials)
{
    OdsBuilder *b = t->b;
    OdsValue *has_share = compare(t, ODS_ARITH_CMP_I_PREDICATE_ULT, t->first, t->end);
    OdsScfForOp turns = ods_scf_for_begin(b, t->zero, t->team_size, t->one, (OdsValues){0});
    OdsValue *has_turn =
        compare(t, ODS_ARITH_CMP_I_PREDICATE_EQ, ods_scf_for_index(turns), t->thread);
    OdsScfIfOp turn =
        ods_scf_if_begin(b, (OdsTypes){0}, ods_arith_andi_build(b, has_turn, has_share));
    for (size_t i = 0; i < partials.count; i++)
        store(t, join(t, i, load_like(t, partials.data[i], t->totals[i]), partials.data[i]),
              t->totals[i]);
    ods_scf_if_end(b, turn, (OdsValues){0});
    call_runtime(t, "GOMP_barrier", NULL, (OdsValues){0});
    ods_scf_for_end(b, turns, (OdsValues){0});
}

/* It uses the caller's values as if they were its own, until they are captured. */
static void build_worker_body(Team *t)
{
    OdsBuilder *b = t->b;
    ods_build_function_entry(b, t->worker);
    t->zero = ods_index_constant(b, 0);
    t->one = ods_index_constant(b, 1);
    t->thread = ask_runtime(t, "omp_get_thread_num");
    t->team_size = ask_runtime(t, "omp_get_num_threads");
    OdsValue **trips = new_values(t, t->rank), *rounds = NULL;
    for (size_t dim = 0; dim < t->rank; dim++) {
        trips[dim] = count_trips(t, dim);
        rounds = dim ? ods_arith_muli_build(b, rounds, trips[dim]) : trips[dim];
    }
    t->first = start_of_share(t, rounds, t->thread);
    t->end = start_of_share(t, rounds, ods_arith_addi_build(b, t->thread, t->one));
    OdsValues partials = build_rounds(t, trips);
    if (partials.count)
        add_to_totals(t, partials);
    ods_func_return_build(b, (OdsValues){0});
}

static void declare_worker(Team *t)
{
    OdsContext *ctx = t->b->ctx;
    OdsBuilder detached = {.ctx = ctx, .loc = t->b->loc};
    const char *name = ods_arena_format(&t->arena, "%.*s_parallel",
                                        ODS_FMT(ods_string_value(ods_symbol_name(t->caller))));
    const OdsType *type = ods_function_type(ctx, ODS_TYPES(ods_llvm_ptr(ctx)), (OdsTypes){0});
    t->worker = ods_func_func_build(&detached, ods_str(name), type).base;
    ods_symbol_set_visibility(t->worker, ODS_PRIVATE);
    ods_op_set_attr(t->worker, "llvm.linkage",
                    ods_llvm_linkage_attr_get(ctx, ODS_LLVM_LINKAGE_INTERNAL));
    ods_insert_symbol(ods_llvm_symbols(t->rw), ods_op_parent(t->caller), t->worker);
}

/* The frame */

static OdsWalkStep note_captures(OdsOp *op, void *data)
{
    Team *t = data;
    ODS_EACH(operand, ods_op_operands(op)) {
        if (ods_is_defined_in(*operand, t->worker) || ods_map_get(&t->copies, *operand))
            continue;
        ods_map_put(&t->copies, *operand, *operand);
        ODS_ARENA_PUSH(&t->arena, &t->captures, *operand);
    }
    return ODS_WALK_ON;
}

static OdsWalkStep use_copies(OdsOp *op, void *copies)
{
    for (size_t i = 0; i < ods_op_operands(op).count; i++) {
        OdsValue *copy = ods_map_get(copies, ods_op_operand(op, i));
        if (copy)
            ods_op_set_operand(op, i, copy);
    }
    return ODS_WALK_ON;
}

/* Constants are copied into the worker, where LLVM can see them. Returns the frame's address. */
static OdsValue *capture(Team *t)
{
    OdsBuilder *b = t->b;
    ods_walk(t->worker, ODS_PRE_ORDER, note_captures, t);
    ods_insert_before(b, t->loop);
    ODS_VEC(OdsValue *) members = {0};
    ODS_EACH(value, t->captures)
        if (!ods_value_constant(*value))
            ODS_ARENA_PUSH(&t->arena, &members,
                           ods_cast_value(t->rw, *value, stored_type(t, *value)));
    OdsValues contents = {members.data, members.count};
    const OdsType *type = ods_llvm_struct_type_from_body(b->ctx, ods_types_of(contents));
    OdsValue *address = allocate(t, type);
    ods_llvm_store_build(b, ods_llvm_aggregate(b, type, contents), address);

    ods_insert_at_start(b, ods_body_of(t->worker));
    OdsValue *frame = ods_llvm_load_build(b, type, ods_block_argument(b->block, 0));
    int64_t member = 0;
    ODS_EACH(value, t->captures) {
        OdsValue *copy =
            ods_value_constant(*value)
                ? ods_op_result(ods_insert(b, ods_op_clone(ods_value_defining_op(*value), NULL)), 0)
                : ods_cast_value(t->rw, ods_llvm_extract(b, frame, ODS_INTS(member++)),
                                 ods_value_type(*value));
        ods_map_put(&t->copies, *value, copy);
    }
    ods_walk(t->worker, ODS_PRE_ORDER, use_copies, &t->copies);
    return address;
}

/* The caller */

static void start_team(Team *t, OdsValue *frame, int64_t num_threads)
{
    OdsBuilder *b = t->b;
    const OdsType *i32 = ods_integer_type(b->ctx, 32);
    ods_insert_before(b, t->loop);
    OdsValue *worker = ods_func_constant_build(b, ods_signature_of(t->worker),
                                               ods_string_value(ods_symbol_name(t->worker)));
    OdsValue *entry = ods_cast_value(t->rw, worker, ods_llvm_ptr(b->ctx));
    OdsValue *size = ods_llvm_int(b, i32, num_threads), *flags = ods_llvm_int(b, i32, 0);
    call_runtime(t, "GOMP_parallel", NULL, ODS_VALUES(entry, frame, size, flags));
}

static void outline(Team *t, Pass *pass)
{
    OdsValues ranges = ods_parallel_ranges(&t->arena, t->loop);
    t->rank = ranges.count / 3;
    t->lower = ranges.data;
    t->upper = t->lower + t->rank;
    t->steps = t->upper + t->rank;
    t->totals = new_values(t, t->inits.count);
    for (size_t i = 0; i < t->inits.count; i++) {
        t->totals[i] = allocate(t, stored_type(t, t->inits.data[i]));
        store(t, t->inits.data[i], t->totals[i]);
    }
    declare_worker(t);
    ods_map_put(&pass->workers, t->worker, t->worker);
    build_worker_body(t);
    start_team(t, capture(t), pass->num_threads);
    OdsValue **results = new_values(t, t->inits.count);
    for (size_t i = 0; i < t->inits.count; i++)
        results[i] = load_like(t, t->inits.data[i], t->totals[i]);
    ods_replace_op(t->rw, t->loop, (OdsValues){results, t->inits.count});
}

static OdsWalkStep check_operands(OdsOp *op, void *data)
{
    Team *t = data;
    ODS_EACH(operand, ods_op_operands(op)) {
        if (stored_type(t, *operand) || ods_is_defined_in(*operand, t->loop))
            continue;
        ods_op_error(t->loop,
                     "cannot pass a value of type '%s' to its threads, since LLVM has no "
                     "form for it",
                     ods_type_text(ods_value_type(*operand)));
        return ODS_WALK_STOP;
    }
    return ODS_WALK_ON;
}

static OdsWalkStep stop_at_value_of_round(OdsOp *op, void *body)
{
    ODS_EACH(operand, ods_op_operands(op))
        if (ods_op_block(op) != body && ods_value_block(*operand) == body)
            return ODS_WALK_STOP;
    return ODS_WALK_ON;
}

/* Whether partial results can be joined outside the rounds. */
static bool has_standalone_joins(const OdsOp *loop)
{
    OdsBlock *body = ods_body_of(loop);
    return ods_walk(ods_block_last_op(body), ODS_PRE_ORDER, stop_at_value_of_round, body);
}

static bool is_parallel_loop(const OdsOp *op)
{
    return ods_op_is(op, &ods_scf_parallel_info) || ods_op_is(op, &ods_scf_forall_info);
}

static bool convert_loop(OdsRewriter *rw, OdsOp *loop)
{
    Pass *pass = (Pass *)ods_pattern_data(rw);
    Team t = {.rw = rw, .b = ods_rewriter_builder(rw), .loop = loop, .caller = ods_op_parent(loop)};
    while (t.caller && !is_parallel_loop(t.caller) &&
           !ods_op_has_trait(t.caller, ODS_TRAIT_ISOLATED_FROM_ABOVE))
        t.caller = ods_op_parent(t.caller);
    OdsOp *table = ods_op_parent(t.caller);
    if (!ods_function_op_is(t.caller) || !ods_op_has_trait(table, ODS_TRAIT_SYMBOL_TABLE) ||
        ods_map_get(&pass->workers, t.caller))
        return ods_no_match(rw, "it is not an outermost parallel loop of a function");
    if (pass->failed || !ods_walk(loop, ODS_PRE_ORDER, check_operands, &t)) {
        pass->failed = true;
        return false;
    }
    if (!ods_body_arguments(loop).count || !has_standalone_joins(loop))
        return ods_no_match(rw, "it has one round, or a reduction that depends on the round");
    if (ods_scf_parallel_cast(loop).base)
        t.inits = ods_scf_parallel_get_init_vals(ods_scf_parallel_cast(loop));
    outline(&t, pass);
    ods_map_free(&t.copies);
    ods_arena_free(&t.arena);
    return true;
}

bool ods_convert_scf_to_openmp_pass(OdsOp *op, const OdsConvertScfToOpenmpPassOptions *options)
{
    if (options->num_threads < 0 || options->num_threads > MOST_THREADS)
        return ods_error(ods_op_loc(op), "'num-threads' must be from 0 to %d, but is %" PRId64,
                         MOST_THREADS, options->num_threads);
    Pass pass = {.num_threads = options->num_threads};
    OdsPattern loops[] = {
        {.name = "parallel",
         .root = &ods_scf_parallel_info,
         .rewrite = convert_loop,
         .data = &pass},
        {.name = "forall", .root = &ods_scf_forall_info, .rewrite = convert_loop, .data = &pass},
    };
    OdsPatternSet *patterns = ods_patterns_create();
    ODS_ADD_PATTERNS(patterns, loops);
    bool converted = ods_llvm_apply_patterns(op, (OdsTarget){0}, patterns);
    ods_patterns_destroy(patterns);
    ods_map_free(&pass.workers);
    return converted && !pass.failed;
}
