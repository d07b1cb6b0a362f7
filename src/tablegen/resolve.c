#include "tablegen/resolve.h"

#include "tablegen/fold.h"

enum { UNTOUCHED, IN_PROGRESS, DONE };
enum { FEW_ITEMS = 6 };

/* Stamps go in pairs: the odd one marks what was memoised in an undecided branch. */
static TdResolver new_resolver(TdRecords *td, uint32_t binds, TdResolver *outer)
{
    uint32_t reach = binds | (outer ? outer->reach : TD_NEEDS_RETRY);
    return (TdResolver){.binds = binds, .reach = reach, .stamp = td->stamps += 2, .outer = outer};
}

TdResolver td_expansion_resolver(TdRecords *td)
{
    return new_resolver(td, TD_NEEDS_EXPANSION, NULL);
}

TdResolver td_argument_resolver(TdRecords *td, const TdParent *use, const TdValue *name)
{
    size_t count = use->class->class->template.parameters.count;
    TdResolver resolver = new_resolver(td, TD_NEEDS_ARGUMENT, NULL);
    resolver.bindings = td_new_items(td, 1 + count);
    resolver.bindings[0] = name;
    for (size_t i = 0; i < count; i++)
        resolver.bindings[1 + i] = use->arguments[i];
    return resolver;
}

/* For a value that is kept, and so must not depend on the branch that first asked for it. */
static const TdValue *resolve_as(TdRecords *td, TdResolver *resolver, const TdValue *value,
                                 bool is_undecided)
{
    bool before = td->now.is_undecided;
    td->now.is_undecided = is_undecided;
    value = td_resolve(td, resolver, value);
    td->now.is_undecided = before;
    return value;
}

static void resolve_field(TdRecords *td, TdResolver *resolver, size_t index)
{
    td_descend(td);
    resolver->progress[index] = IN_PROGRESS;
    const TdValue *value = resolve_as(td, resolver, resolver->record->values[index], false);
    td_update_field(td, resolver->record, index, value);
    resolver->progress[index] = DONE;
    td->now.depth--;
}

TdResolver td_resolve_fields(TdRecords *td, TdRecord *record)
{
    TdResolver resolver = new_resolver(td, TD_NEEDS_RECORD, NULL);
    size_t count = record->shape->count;
    resolver.record = record;
    resolver.progress = ods_arena_zeroed(&td->scratch, count);
    for (size_t i = 0; i < count; i++)
        if (record->values[i]->needs && resolver.progress[i] == UNTOUCHED)
            resolve_field(td, &resolver, i);
    return resolver;
}

/* A reference stays as it is if the field is unset, or is the one that asks. */
__attribute__((noinline)) static const TdValue *field_value(TdRecords *td, TdResolver *resolver,
                                                            const TdValue *reference)
{
    const TdRecord *record = resolver->record;
    ptrdiff_t index = td_field_index(record->shape, reference->as.name);
    if (index == TD_NO_FIELD || resolver->progress[index] == IN_PROGRESS)
        return reference;
    if (resolver->progress[index] == UNTOUCHED) {
        if (record->values[index] == td->unset)
            return reference;
        if (record->values[index]->needs)
            resolve_field(td, resolver, (size_t)index);
    }
    return record->values[index];
}

__attribute__((noinline)) static const TdValue *bind_default(TdRecords *td, TdResolver *resolver,
                                                             const TdVariable *variable)
{
    td_descend(td);
    const TdValue *value = resolve_as(td, resolver, variable->default_value, false);
    td->now.depth--;
    return resolver->bindings[variable->index] = value;
}

static const TdValue *variable_value(TdRecords *td, TdResolver *resolver, TdVariable *variable)
{
    if (resolver->binds == TD_NEEDS_EXPANSION)
        return variable->binding ? variable->binding : variable->value;
    const TdValue *binding = resolver->bindings[variable->index];
    return binding ? binding : bind_default(td, resolver, variable);
}

/* ---- !foreach, !filter and !foldl ---- */

static const TdValue *run_body(TdRecords *td, TdResolver *outer, const TdTerm *loop,
                               const TdValue *item, const TdValue *accumulator)
{
    td_spend(td, 1);
    TdResolver resolver = new_resolver(td, loop->items[TD_LOOP_ITEM]->needs, outer);
    resolver.bindings = (const TdValue *[]){item, accumulator};
    return td_resolve(td, &resolver, loop->items[TD_LOOP_BODY]);
}

static const TdValue *map_dag(TdRecords *td, TdResolver *outer, const TdTerm *loop,
                              const TdValue *dag)
{
    const TdValue **items = td_copy_items(td, dag);
    items[TD_DAG_OPERATOR] = run_body(td, outer, loop, items[TD_DAG_OPERATOR], NULL);
    td_descend(td);
    for (size_t i = TD_DAG_ARGS; i < TD_DAG_ARGS + td_dag_size(dag); i++)
        items[i] = items[i]->kind == TD_DAG ? map_dag(td, outer, loop, items[i])
                                            : run_body(td, outer, loop, items[i], NULL);
    td->now.depth--;
    return td_dag(td, items, dag->count);
}

static const TdValue *map_list(TdRecords *td, TdResolver *outer, const TdTerm *loop,
                               const TdValue *list)
{
    const TdValue **items = td_new_items(td, list->count);
    for (size_t i = 0; i < list->count; i++)
        items[i] = run_body(td, outer, loop, list->items[i], NULL);
    return td_list(td, loop->type->element, items, list->count);
}

static const TdValue *filter_list(TdRecords *td, TdResolver *outer, const TdTerm *loop,
                                  const TdValue *list)
{
    const TdValue **items = td_new_items(td, list->count);
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        int64_t keep;
        if (!td_known_int(run_body(td, outer, loop, list->items[i], NULL), &keep))
            return NULL;
        if (keep)
            items[count++] = list->items[i];
    }
    return td_list(td, loop->type->element, items, count);
}

/* NULL if it cannot run yet. The body is resolved once for each item and not beforehand; what does
 * not depend on the item goes to `outer`, which remembers it. */
static const TdValue *run_loop(TdRecords *td, TdResolver *outer, const TdTerm *loop)
{
    const TdValue *sequence = loop->items[TD_LOOP_SEQUENCE];
    if (sequence->kind == TD_DAG && loop->type->kind == TD_DAG && loop->op == TD_OP_FOREACH)
        return map_dag(td, outer, loop, sequence);
    if (sequence->kind != TD_LIST)
        return NULL;
    if (loop->op == TD_OP_FOLDL) {
        const TdValue *accumulator = loop->items[TD_LOOP_START];
        for (size_t i = 0; i < sequence->count; i++)
            accumulator = run_body(td, outer, loop, sequence->items[i], accumulator);
        return accumulator;
    }
    if (loop->type->kind != TD_LIST)
        return NULL;
    return (loop->op == TD_OP_FILTER ? filter_list : map_list)(td, outer, loop, sequence);
}

const TdValue *td_apply_loop(TdRecords *td, const TdTerm *term)
{
    TdResolver nothing = new_resolver(td, 0, NULL);
    const TdValue *result = run_loop(td, &nothing, term);
    return result ? result : td_make(td, term);
}

static const TdValue *resolve_loop(TdRecords *td, TdResolver *resolver, const TdValue *loop)
{
    const TdValue *items[TD_LOOP_ACCUMULATOR + 1];
    TdTerm term = td_term_of(loop);
    term.items = memcpy(items, loop->items, loop->count * sizeof *items);
    if (loop->op == TD_OP_FOLDL)
        items[TD_LOOP_START] = td_resolve(td, resolver, items[TD_LOOP_START]);
    items[TD_LOOP_SEQUENCE] = td_resolve(td, resolver, items[TD_LOOP_SEQUENCE]);
    const TdValue *result = run_loop(td, resolver, &term);
    if (result)
        return result;
    items[TD_LOOP_BODY] = td_resolve(td, resolver, items[TD_LOOP_BODY]);
    return td_make(td, &term);
}

/* ---- Operators that look at one operand first ---- */

static const TdValue *resolve_if(TdRecords *td, TdResolver *resolver, const TdValue *choice)
{
    const TdValue *items[3] = {td_resolve(td, resolver, choice->items[0])};
    int64_t condition;
    if (td_known_int(items[0], &condition))
        return td_resolve(td, resolver, choice->items[condition ? 1 : 2]);
    for (int i = 1; i < 3; i++)
        items[i] = resolve_as(td, resolver, choice->items[i], true);
    TdTerm term = td_term_of(choice);
    term.items = items;
    return td_make(td, &term);
}

static const TdValue *resolve_cond(TdRecords *td, TdResolver *resolver, const TdValue *choice)
{
    const TdValue **items = td_copy_items(td, choice);
    for (size_t i = 0; i < choice->count; i += 2) {
        int64_t condition;
        if (!td_known_int(items[i] = td_resolve(td, resolver, items[i]), &condition))
            break;
        if (condition)
            return td_chosen(td, td_resolve(td, resolver, items[i + 1]), choice->type);
    }
    for (size_t i = 0; i < choice->count; i++)
        if (items[i] == choice->items[i])
            items[i] = resolve_as(td, resolver, items[i], true);
    TdTerm term = td_term_of(choice);
    term.items = items;
    return td_apply(td, &term);
}

/* The result of an !and or !or that its first operand settles, or NULL. */
static const TdValue *short_circuit(TdRecords *td, TdResolver *resolver, const TdValue *logic)
{
    int64_t first, settling = logic->op == TD_OP_AND ? 0 : -1;
    if (td_known_int(td_resolve(td, resolver, logic->items[0]), &first) && first == settling)
        return td_int(td, first);
    return NULL;
}

/* ---- The rest ---- */

static const TdValue *resolve_items(TdRecords *td, TdResolver *resolver, const TdValue *value)
{
    const TdValue *few[FEW_ITEMS];
    const TdValue **items = value->count <= FEW_ITEMS ? few : td_new_items(td, value->count);
    for (size_t i = 0; i < value->count; i++)
        items[i] = td_resolve(td, resolver, value->items[i]);
    TdTerm term = td_term_of(value);
    term.items = items;
    if (value->kind == TD_UNRESOLVED)
        return td_apply(td, &term);

    /* An encoding keeps naming the bits of a field that nobody has set. */
    if (value->kind == TD_BITS)
        for (size_t i = 0; i < value->count; i++) {
            if (items[i] == td->unset && (resolver->reach & TD_NEEDS_RECORD))
                items[i] = value->items[i];
            else if (items[i]->kind == TD_INT || items[i]->kind == TD_BITS)
                items[i] = td_bit_of(td, items[i], 0);
        }
    return td_make(td, &term);
}

static const TdValue *resolve_composite(TdRecords *td, TdResolver *resolver, const TdValue *value)
{
    switch (value->op) {
    case TD_OP_IF:
        return resolve_if(td, resolver, value);
    case TD_OP_COND:
        return resolve_cond(td, resolver, value);
    case TD_OP_FILTER:
    case TD_OP_FOLDL:
    case TD_OP_FOREACH:
        return resolve_loop(td, resolver, value);
    case TD_OP_AND:
    case TD_OP_OR: {
        const TdValue *settled = short_circuit(td, resolver, value);
        return settled ? settled : resolve_items(td, resolver, value);
    }
    default:
        return resolve_items(td, resolver, value);
    }
}

/* Out of line, so that the cheap cases in td_substitute pay for no large frame. */
__attribute__((noinline)) static const TdValue *rebuild(TdRecords *td, TdResolver *resolver,
                                                        const TdValue *value)
{
    TdSpan site = td->now.site;
    if (value->kind == TD_UNRESOLVED)
        td->now.site = td_work(value)->site;
    td_descend(td);
    td_count_work(td, value->count);
    OdsArenaMark mark = ods_arena_mark(&td->scratch);
    const TdValue *result = resolve_composite(td, resolver, value);
    if (td->scratch.next != mark.next)
        ods_arena_release(&td->scratch, mark);
    td->now.depth--;
    td->now.site = site;
    td_work(value)->stamp = resolver->stamp + td->now.is_undecided;
    return td_work(value)->memo = result;
}

const TdValue *td_substitute(TdRecords *td, TdResolver *resolver, const TdValue *value)
{
    while (resolver->outer && !(value->needs & resolver->binds))
        resolver = resolver->outer;
    switch (value->op) {
    case TD_OP_VARIABLE:
        return variable_value(td, resolver, value->as.variable);
    case TD_OP_FIELD:
        return field_value(td, resolver, value);
    case TD_OP_SELF_NAME:
        return td_name_string(td, resolver->record->name);
    default:
        if (td_work(value)->stamp == resolver->stamp + td->now.is_undecided)
            return td_work(value)->memo;
        return rebuild(td, resolver, value);
    }
}
