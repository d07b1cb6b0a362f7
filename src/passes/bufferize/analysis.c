/* Decides, in one pass over a function, which operands are written in place.
 *
 * Nothing has to be revisited for a loop or a branch, because a tensor that crosses a back edge is
 * handed over: its memory must be the sender's alone, or it is copied. The receiver can therefore
 * start with a memory of its own. */
#include "ods/dialects/bufferization-dialect.h"
#include "ods/dialects/tensor-dialect.h"
#include "ods/functions.h"
#include "passes/bufferize/conflicts.h"

typedef struct {
    size_t threads; /* memory born before this step is shared by threads */
    size_t loop;    /* ... is older than the innermost loop */
    size_t block;   /* ... is older than the block */
} Horizons;

typedef struct {
    OdsBufferPlan *plan;
    OdsArena *arena;
    OdsFunctionPlan *function;
    OdsMap tensors; /* value -> OdsTensor */
    Horizons since;
    ODS_VEC(OdsPlanStep *) returns;
} Analysis;

static OdsTensor *tensor_of(const Analysis *a, const OdsValue *value)
{
    return ods_map_get(&a->tensors, value);
}

static OdsTensor *tensor_in(Analysis *a, OdsMemory *memory, OdsBufferPlace *place)
{
    OdsTensor *tensor = ODS_NEW(a->arena, OdsTensor);
    tensor->memory = memory;
    tensor->place = place ? place : ODS_NEW(a->arena, OdsBufferPlace);
    return tensor;
}

static OdsTensor *new_tensor(Analysis *a, size_t born)
{
    OdsMemory *memory = ODS_NEW(a->arena, OdsMemory);
    memory->born = born;
    return tensor_in(a, memory, NULL);
}

static OdsTensor *borrowed_tensor(Analysis *a, size_t born, bool is_writable)
{
    OdsTensor *tensor = new_tensor(a, born);
    tensor->memory->is_borrowed = true;
    tensor->memory->is_sealed = !is_writable;
    return tensor;
}

static void define(Analysis *a, OdsValue *value, OdsTensor *tensor)
{
    ods_map_put(&a->tensors, value, tensor);
    ods_book_reads(a->plan, value, tensor);
}

/* The value has the operand's buffer, with new elements. */
static void define_in(Analysis *a, OdsValue *value, const OdsOperandPlan *operand)
{
    define(a, value, tensor_in(a, operand->tensor->memory, operand->tensor->place));
}

#define EACH_TENSOR(value, values)                                                                 \
    ODS_EACH(value, values)                                                                        \
        if (ods_is_tensor(*value))
#define EACH_TENSOR_OPERAND(i, step)                                                               \
    for (size_t i = 0; i < ods_op_operands((step)->op).count; i++)                                 \
        if ((step)->operands[i].type)

/* Placing operands */

static void move_out(Analysis *a, OdsPlanStep *step, size_t i)
{
    OdsOperandPlan *operand = &step->operands[i];
    bool is_needed = !operand->tensor->is_undefined && ods_reads_operand(step, i);
    operand->placement = is_needed ? ODS_ON_COPY : ODS_ON_NEW_BUFFER;
    operand->tensor = new_tensor(a, step->start);
    a->plan->statistics->out_of_place++;
}

static bool can_write(const OdsPlanStep *step, size_t i, size_t born_since)
{
    const OdsMemory *memory = ods_memory_of(step->operands[i].tensor);
    return !memory->is_sealed && memory->born >= born_since && !ods_write_conflicts(step, i);
}

static void write_in_place(Analysis *a, OdsPlanStep *step, size_t i)
{
    ods_memory_of(step->operands[i].tensor)->is_written = true;
    ods_reserve_memory(a->arena, step, step->operands[i].tensor);
    a->plan->statistics->in_place++;
}

/* Gives the step a buffer that it may write, and that is no older than `born_since`. */
static void take(Analysis *a, OdsPlanStep *step, size_t i, size_t born_since)
{
    born_since = ODS_MAX(born_since, a->since.threads);
    if (!a->plan->options->copy_before_write && can_write(step, i, born_since))
        write_in_place(a, step, i);
    else
        move_out(a, step, i);
}

static void take_all(Analysis *a, OdsPlanStep *step, size_t born_since)
{
    EACH_TENSOR_OPERAND(i, step)
        take(a, step, i, born_since);
}

/* Others may hold on to the memory, even into the next round of a loop. */
static void give_away(Analysis *a, OdsPlanStep *step, size_t i)
{
    OdsMemory *memory = ods_memory_of(step->operands[i].tensor);
    if (memory->is_written && memory->born < a->since.loop && !memory->is_sealed)
        move_out(a, step, i);
    memory = ods_memory_of(step->operands[i].tensor);
    memory->is_sealed = memory->is_borrowed = true;
}

/* Ops without control flow */

static void define_new_results(Analysis *a, const OdsPlanStep *step)
{
    OdsTensorRole role = step->rule->role;
    bool is_undefined = role == ODS_ROLE_ALLOCATES;
    EACH_TENSOR_OPERAND(i, step)
        is_undefined = false;
    EACH_TENSOR(result, ods_op_results(step->op)) {
        bool is_ours = role != ODS_ROLE_CONSTANT && role != ODS_ROLE_OPAQUE;
        OdsTensor *tensor =
            is_ours ? new_tensor(a, step->start) : borrowed_tensor(a, step->start, false);
        tensor->is_undefined = is_undefined;
        define(a, *result, tensor);
    }
}

static void define_view(Analysis *a, const OdsPlanStep *step)
{
    const OdsTensor *source = step->operands[0].tensor;
    OdsValue *result = ods_op_result(step->op, 0);
    bool is_same = ods_op_is(step->op, &ods_tensor_cast_info) &&
                   ods_type_has_rank(step->operands[0].type) &&
                   ods_type_has_rank(ods_value_type(result));
    OdsTensor *view = tensor_in(a, source->memory, is_same ? source->place : NULL);
    view->is_undefined = source->is_undefined;
    if (!is_same) {
        view->place->whole = source->place;
        view->place->slice = ods_offset_size_and_stride_op_is(step->op) ? step->op : NULL;
    }
    define(a, result, view);
}

static void take_destinations(Analysis *a, OdsPlanStep *step)
{
    OdsValues destinations = ods_destinations(step->op);
    size_t first = ods_run_start(step->op, destinations);
    for (size_t i = first; i < first + destinations.count; i++)
        if (step->operands[i].type)
            take(a, step, i, 0);
}

/* `values` has a tensor for each destination that is one. */
static void define_in_destinations(Analysis *a, const OdsPlanStep *step, OdsValues values)
{
    const OdsOperandPlan *next =
        step->operands + ods_run_start(step->op, ods_destinations(step->op));
    EACH_TENSOR(value, values) {
        while (!next->type)
            next++;
        define_in(a, *value, next++);
    }
}

/* The threads of a forall all insert into its own memory, and in no fixed order. */
static void place_insertion(Analysis *a, OdsPlanStep *step)
{
    const OdsTensor *source = step->operands[0].tensor, *dest = step->operands[1].tensor;
    bool is_parallel = !ods_op_results(step->op).count;
    step->is_redundant = ods_is_slice_of(source->place, dest->place, step->op);
    if (!step->is_redundant) {
        if (ods_memory_of(source) == ods_memory_of(dest) ||
            (is_parallel && ods_memory_of(source)->born == a->since.threads))
            move_out(a, step, 0);
        if (!is_parallel)
            take(a, step, 1, 0);
    }
    if (!is_parallel)
        define_in(a, ods_op_result(step->op, 0), &step->operands[1]);
}

static bool place_materialization(Analysis *a, OdsPlanStep *step)
{
    const OdsTensor *source = step->operands[0].tensor, *dest = step->operands[1].tensor;
    if (!dest)
        return true;
    step->is_redundant = source->place == dest->place;
    if (!step->is_redundant) {
        if (ods_memory_of(source) == ods_memory_of(dest))
            move_out(a, step, 0);
        if (!can_write(step, 1, a->since.threads))
            return ods_op_error(step->op, "cannot be bufferized: its destination %s",
                                ods_memory_of(dest)->is_sealed
                                    ? "must not be written"
                                    : "holds elements that are still needed");
        write_in_place(a, step, 1);
    }
    define_in(a, ods_op_result(step->op, 0), &step->operands[1]);
    return true;
}

/* Without `restrict` the memory may change behind our back, so the tensor is a copy of it. */
static void place_to_tensor(Analysis *a, OdsPlanStep *step)
{
    OdsBufferizationToTensorOp op = {step->op};
    const OdsType *buffer = ods_op_operand_type(step->op, 0);
    bool is_shared = ods_bufferization_to_tensor_get_restrict(op) &&
                     (!ods_type_has_rank(buffer) || ods_memref_strided_layout(buffer));
    step->operands[0].placement = is_shared ? ODS_IN_PLACE : ODS_ON_COPY;
    define(a, ods_op_result(step->op, 0),
           is_shared ? borrowed_tensor(a, step->start, ods_bufferization_to_tensor_get_writable(op))
                     : new_tensor(a, step->start));
}

static void place_call(Analysis *a, OdsPlanStep *step)
{
    OdsFunctionPlan *callee = step->callee;
    OdsValues arguments = ods_call_op_get_arg_operands(step->op);
    size_t first = ods_run_start(step->op, arguments);
    callee->is_assumed |= callee->progress != ODS_PLANNED;
    for (size_t i = 0; i < arguments.count; i++)
        if (step->operands[first + i].type && callee->writes[i])
            take(a, step, first + i, 0);
    EACH_TENSOR(result, ods_op_results(step->op)) {
        size_t argument = callee->returned[ods_value_index(*result)];
        if (argument == ODS_NO_OPERAND)
            define(a, *result, new_tensor(a, step->start));
        else
            define_in(a, *result, &step->operands[first + argument]);
    }
}

/* Choices */

/* What is either of the two; the first may be NULL. */
static OdsTensor *either(Analysis *a, const OdsTensor *one, const OdsTensor *other)
{
    if (one)
        ods_merge_memories(a->arena, one, other);
    return tensor_in(a, other->memory, !one || one->place == other->place ? other->place : NULL);
}

static void define_choices(Analysis *a, const OdsPlanStep *step)
{
    EACH_TENSOR(result, ods_op_results(step->op)) {
        OdsTensor *chosen = NULL;
        size_t position = ods_value_index(*result);
        if (!step->edges.count) /* vector.mask, which just yields */
            chosen = a->function->steps.data[step->end]->operands[position].tensor;
        ODS_EACH(edge, step->edges)
            if (!edge->to)
                chosen = either(a, chosen, tensor_of(a, edge->passed.data[position]));
        define(a, *result, chosen ? chosen : new_tensor(a, step->start));
    }
}

/* Loops */

#define UNREACHED (ODS_NO_OPERAND - 1) /* an `init` that is not known yet */

static void carry(Analysis *a, OdsPlanStep *loop, OdsValue *value)
{
    OdsTensor *tensor = new_tensor(a, loop->start);
    *tensor->place = (OdsBufferPlace){.loop = loop, .init = UNREACHED};
    ods_map_put(&a->tensors, value, tensor);
    ODS_ARENA_PUSH(a->arena, &loop->carried, (OdsCarried){.value = value});
}

/* Says whether that changed what is known of the inputs. */
static bool follow_edge(Analysis *a, const OdsPlanStep *loop, const OdsRegionEdge *edge)
{
    const OdsPlanStep *sender = ods_map_get(&a->plan->steps, edge->sender);
    size_t first = ods_run_start(edge->sender, edge->passed);
    bool changed = false;
    for (size_t i = 0; i < edge->inputs.count; i++) {
        if (!sender->operands[first + i].type)
            continue;
        const OdsBufferPlace *from = sender->operands[first + i].tensor->place;
        OdsBufferPlace *to = tensor_of(a, edge->inputs.data[i])->place;
        size_t init = sender == loop ? first + i : from->loop == loop ? from->init : ODS_NO_OPERAND;
        if (init == UNREACHED || init == to->init || to->init == ODS_NO_OPERAND)
            continue;
        to->init = to->init == UNREACHED ? init : ODS_NO_OPERAND;
        changed = true;
    }
    return changed;
}

static void find_steady_buffers(Analysis *a, OdsPlanStep *loop)
{
    for (bool changed = true; changed;) {
        changed = false;
        ODS_EACH(edge, loop->edges)
            changed |= follow_edge(a, loop, edge);
    }
    for (size_t i = 0; i < loop->carried.count; i++) {
        size_t init = tensor_of(a, loop->carried.data[i].value)->place->init;
        loop->carried.data[i].init = init == UNREACHED ? ODS_NO_OPERAND : init;
    }
}

/* A result that is not always the same init's buffer has a memory of its own, which may be that of
 * any init that was not given back. Those are sealed, as nothing tracks them any more. */
static void define_loop_results(Analysis *a, OdsPlanStep *loop)
{
    EACH_TENSOR(result, ods_op_results(loop->op))
        carry(a, loop, *result);
    find_steady_buffers(a, loop);

    bool *is_given_back = ODS_NEW_ARRAY(a->arena, bool, ods_op_operands(loop->op).count);
    ODS_EACH(carried, loop->carried)
        if (ods_value_defining_op(carried->value) && carried->init != ODS_NO_OPERAND)
            is_given_back[carried->init] = true;
    OdsMemory lost = {.born = loop->start};
    EACH_TENSOR_OPERAND(i, loop) {
        OdsMemory *memory = ods_memory_of(loop->operands[i].tensor);
        if (is_given_back[i])
            continue;
        lost.born = ODS_MIN(lost.born, memory->born);
        lost.is_borrowed |= memory->is_borrowed;
        memory->is_sealed = true;
    }
    ODS_EACH(carried, loop->carried) {
        if (!ods_value_defining_op(carried->value))
            continue;
        if (carried->init == ODS_NO_OPERAND)
            define(a, carried->value,
                   tensor_in(a, ods_arena_copy(a->arena, &lost, sizeof lost), NULL));
        else
            define_in(a, carried->value, &loop->operands[carried->init]);
    }
}

/* What no thread inserts into must come out as it went in. */
static void define_shared(Analysis *a, const OdsPlanStep *forall, OdsValue *argument)
{
    OdsTensor *shared = new_tensor(a, forall->start);
    define(a, argument, shared);
    shared->memory->is_sealed = true;
    ODS_EACH_USE(use, argument)
        if (ods_op_is(ods_use_op(use), &ods_tensor_parallel_insert_slice_info) &&
            ods_use_index(use) == 1)
            shared->memory->is_sealed = false;
}

/* Blocks and functions */

static void define_parameter(Analysis *a, OdsValue *argument)
{
    const OdsAttr *attrs = ods_argument_attrs(a->function->op, ods_value_index(argument));
    const OdsAttr *writable = ods_dictionary_get(attrs, ods_str("bufferization.writable"));
    define(a, argument, borrowed_tensor(a, 0, !writable || ods_bool_value(writable)));
}

static void define_argument(Analysis *a, OdsPlanStep *owner, OdsValue *argument)
{
    OdsTensorRole role = owner->rule->role;
    if (ods_block_previous(ods_value_block(argument))) {
        define(a, argument, new_tensor(a, a->since.block));
    } else if (role == ODS_ROLE_LOOP) {
        carry(a, owner, argument);
        ods_book_reads(a->plan, argument, tensor_of(a, argument));
    } else if (role == ODS_ROLE_FORALL) {
        define_shared(a, owner, argument);
    } else if (role == ODS_ROLE_OPAQUE) {
        define(a, argument, borrowed_tensor(a, owner->start, false));
    } else {
        define_parameter(a, argument);
    }
}

/* A block's argument is the function's own, whichever way it came. */
static void place_jump(Analysis *a, OdsPlanStep *step)
{
    EACH_TENSOR_OPERAND(i, step) {
        if (ods_memory_of(step->operands[i].tensor)->is_borrowed)
            move_out(a, step, i);
        else
            take(a, step, i, a->since.block);
        ods_memory_of(step->operands[i].tensor)->is_sealed = true;
    }
}

static bool visit(Analysis *a, OdsPlanStep *step);

static bool visit_regions(Analysis *a, OdsPlanStep *step)
{
    Horizons outer = a->since;
    const OdsBlock *block = NULL;
    if (!step->runs_once)
        a->since.loop = step->start;
    if (!step->runs_once &&
        (!step->edges.count || ods_op_implements(step->op, "HasParallelRegion")))
        a->since.threads = step->start;
    for (size_t i = step->start + 1; i <= step->end; i = a->function->steps.data[i]->end + 1) {
        OdsPlanStep *inner = a->function->steps.data[i];
        if (ods_op_block(inner->op) != block) {
            block = ods_op_block(inner->op);
            a->since.block = i;
            if (ods_block_previous(block))
                a->since.loop = i;
            EACH_TENSOR(argument, ods_block_arguments(block))
                define_argument(a, step, *argument);
        }
        if (!visit(a, inner))
            return false;
    }
    a->since = outer;
    return true;
}

static void place_operands(Analysis *a, OdsPlanStep *step)
{
    switch (step->rule->role) {
    case ODS_ROLE_UPDATES:
    case ODS_ROLE_FORALL:
        take_destinations(a, step);
        break;
    case ODS_ROLE_LOOP:
        take_all(a, step, 0);
        break;
    case ODS_ROLE_YIELDS:
        if (step->parent->rule->role == ODS_ROLE_LOOP)
            take_all(a, step, step->parent->start);
        break;
    case ODS_ROLE_JUMPS:
        place_jump(a, step);
        break;
    case ODS_ROLE_TO_BUFFER:
        if (!ods_op_attr(step->op, "read_only"))
            take(a, step, 0, a->since.loop);
        give_away(a, step, 0);
        break;
    case ODS_ROLE_OPAQUE:
        EACH_TENSOR_OPERAND(i, step)
            give_away(a, step, i);
        break;
    case ODS_ROLE_RETURNS:
        ODS_ARENA_PUSH(a->arena, &a->returns, step);
        break;
    default:
        break;
    }
}

static bool place_results(Analysis *a, OdsPlanStep *step)
{
    OdsOp *op = step->op;
    switch (step->rule->role) {
    case ODS_ROLE_VIEW:
        define_view(a, step);
        break;
    case ODS_ROLE_UPDATES:
    case ODS_ROLE_FORALL:
        define_in_destinations(a, step, ods_op_results(op));
        break;
    case ODS_ROLE_INSERTS:
        place_insertion(a, step);
        break;
    case ODS_ROLE_MATERIALIZES:
        return place_materialization(a, step);
    case ODS_ROLE_SELECTS:
        define(a, ods_op_result(op, 0),
               either(a, tensor_of(a, ods_select_like_op_get_true_value(op)),
                      tensor_of(a, ods_select_like_op_get_false_value(op))));
        break;
    case ODS_ROLE_TO_TENSOR:
        place_to_tensor(a, step);
        break;
    case ODS_ROLE_CHOICE:
        define_choices(a, step);
        break;
    case ODS_ROLE_LOOP:
        define_loop_results(a, step);
        break;
    case ODS_ROLE_CALLS:
        place_call(a, step);
        break;
    default:
        define_new_results(a, step);
    }
    return true;
}

static bool visit(Analysis *a, OdsPlanStep *step)
{
    EACH_TENSOR_OPERAND(i, step) {
        step->operands[i].tensor = tensor_of(a, ods_op_operand(step->op, i));
        if (!step->operands[i].tensor)
            return ods_op_error(step->op,
                                "cannot be bufferized: operand #%zu is not defined "
                                "before it, in its function",
                                i);
    }
    place_operands(a, step);
    return visit_regions(a, step) && place_results(a, step);
}

/* The argument whose buffer every return gives as this result, or ODS_NO_OPERAND. */
static size_t returned_argument(const Analysis *a, const OdsMap *arguments, size_t result)
{
    const OdsValue *found = NULL;
    ODS_EACH(step, a->returns) {
        const OdsTensor *tensor = (*step)->operands[result].tensor;
        const OdsValue *argument = tensor ? ods_map_get(arguments, tensor->place) : NULL;
        if (!argument || (found && argument != found))
            return ODS_NO_OPERAND;
        found = argument;
    }
    return found ? ods_value_index(found) : ODS_NO_OPERAND;
}

static void summarize(Analysis *a)
{
    OdsFunctionPlan *function = a->function;
    OdsMap arguments = {0}; /* by place */
    EACH_TENSOR(argument, ods_block_arguments(ods_region_entry(ods_op_region(function->op, 0)))) {
        const OdsTensor *tensor = tensor_of(a, *argument);
        function->writes[ods_value_index(*argument)] = ods_memory_of(tensor)->is_written;
        ods_map_put(&arguments, tensor->place, *argument);
    }
    for (size_t i = 0; i < ods_callable_op_get_result_types(function->op).count; i++)
        function->returned[i] = returned_argument(a, &arguments, i);
    ods_map_free(&arguments);
}

/* Any other result must be the caller's alone. */
static void separate_results(Analysis *a, OdsPlanStep *step)
{
    OdsMap returned = {0};
    EACH_TENSOR_OPERAND(i, step) {
        if (a->function->returned[i] != ODS_NO_OPERAND)
            continue;
        const OdsMemory *memory = ods_memory_of(step->operands[i].tensor);
        if (memory->is_borrowed || ods_map_get(&returned, memory))
            move_out(a, step, i);
        ods_map_put(&returned, memory, memory);
    }
    ods_map_free(&returned);
}

bool ods_place_tensors(OdsBufferPlan *plan, OdsFunctionPlan *function)
{
    Analysis a = {.plan = plan, .arena = &plan->arena, .function = function};
    bool ok = visit_regions(&a, function->steps.data[0]);
    if (ok && function->converts_signature && function->steps.count > 1 && !function->is_assumed)
        summarize(&a);
    for (size_t i = 0; ok && i < a.returns.count; i++)
        separate_results(&a, a.returns.data[i]);
    ods_map_free(&a.tensors);
    return ok;
}
