/* The operators on dags. */
#include "tablegen/fold.h"

static bool is_operator(const TdValue *value)
{
    return value->kind == TD_DEF || value->kind == TD_UNSET;
}

static const TdValue *either(const TdValue *a, const TdValue *b)
{
    return a->kind == TD_UNSET ? b : a;
}

static const TdValue *concatenate(TdRecords *td, const TdValue *a, const TdValue *b)
{
    if (b->kind != TD_DAG)
        return NULL;
    const TdValue *left = a->items[TD_DAG_OPERATOR], *right = b->items[TD_DAG_OPERATOR];
    if (!is_operator(left) || !is_operator(right))
        return NULL;
    if (either(left, right) != either(right, left))
        return td_refuse(td, "!con needs dags with the same operator, not %s and %s",
                         td_brief(td, left), td_brief(td, right));

    size_t first = td_dag_size(a), second = td_dag_size(b), size = first + second;
    const TdValue **items = td_new_items(td, TD_DAG_ARGS + 2 * size), **args = items + TD_DAG_ARGS;
    items[TD_DAG_OPERATOR] = either(left, right);
    items[TD_DAG_NAME] = either(a->items[TD_DAG_NAME], b->items[TD_DAG_NAME]);
    memcpy(args, a->items + TD_DAG_ARGS, first * sizeof *args);
    memcpy(args + first, b->items + TD_DAG_ARGS, second * sizeof *args);
    memcpy(args + size, td_dag_names(a), first * sizeof *args);
    memcpy(args + size + first, td_dag_names(b), second * sizeof *args);
    return td_dag(td, items, TD_DAG_ARGS + 2 * size);
}

static bool is_name(const TdValue *value)
{
    return value->kind == TD_STRING || value->kind == TD_UNSET;
}

/* Either list may be `?`. */
static const TdValue *build(TdRecords *td, const TdValue *op, const TdValue *args,
                            const TdValue *names)
{
    const TdValue *sized = either(args, names), *other = either(names, args);
    if (sized->kind != TD_LIST || other->kind != TD_LIST || sized->count != other->count)
        return NULL;
    size_t size = sized->count;
    const TdValue **items = td_new_items(td, TD_DAG_ARGS + 2 * size);
    items[TD_DAG_OPERATOR] = op;
    items[TD_DAG_NAME] = td->unset;
    for (size_t i = 0; i < size; i++) {
        const TdValue *name = names == td->unset ? names : names->items[i];
        if (!is_name(name))
            return NULL;
        items[TD_DAG_ARGS + i] = args == td->unset ? args : args->items[i];
        items[TD_DAG_ARGS + size + i] = name;
    }
    return td_dag(td, items, TD_DAG_ARGS + 2 * size);
}

/* Finds the argument with that index or name. */
static bool find_argument(TdRecords *td, const TdValue *dag, const TdValue *key, size_t *index)
{
    size_t size = td_dag_size(dag);
    int64_t number;
    if (td_known_int(key, &number)) {
        *index = (size_t)number;
        if ((uint64_t)number < size)
            return true;
    } else if (key->kind == TD_STRING) {
        td_count_work(td, size);
        for (*index = 0; *index < size; ++*index)
            if (td_equal(td_dag_names(dag)[*index], key))
                return true;
    } else {
        return false;
    }
    td_refuse(td, "%s has no argument %s", td_brief(td, dag), td_brief(td, key));
    return false;
}

static const TdValue *with_item(TdRecords *td, const TdValue *dag, size_t at, const TdValue *item)
{
    const TdValue **items = td_copy_items(td, dag);
    items[at] = item;
    return td_dag(td, items, dag->count);
}

static const TdValue *fold_argument(TdRecords *td, const TdTerm *term)
{
    const TdValue *dag = term->items[0];
    size_t index;
    if (!find_argument(td, dag, term->items[1], &index))
        return NULL;
    size_t arg = TD_DAG_ARGS + index, name = arg + td_dag_size(dag);
    switch (term->op) {
    case TD_OP_GETDAGARG:
        return td_type_converts(dag->items[arg]->type, term->type) ? dag->items[arg] : td->unset;
    case TD_OP_GETDAGNAME:
        return dag->items[name];
    case TD_OP_SETDAGARG:
        return with_item(td, dag, arg, term->items[2]);
    default:
        return is_name(term->items[2]) ? with_item(td, dag, name, term->items[2]) : NULL;
    }
}

static const TdValue *get_operator(TdRecords *td, const TdValue *op, const TdType *type)
{
    if (td_type_is_a(op->type, type))
        return op;
    if (op->needs)
        return NULL;
    return td_refuse(td, "the dag's operator, %s, does not have type '%s'", td_brief(td, op),
                     td_type_text(td, type));
}

const TdValue *td_fold_dag(TdRecords *td, const TdTerm *term)
{
    const TdValue *const *operands = term->items, *dag = operands[0];
    if (term->op == TD_OP_DAG)
        return build(td, operands[0], operands[1], operands[2]);
    if (dag->kind != TD_DAG)
        return NULL;
    switch (term->op) {
    case TD_OP_CON:
        return concatenate(td, dag, operands[1]);
    case TD_OP_GETDAGOP:
        return get_operator(td, dag->items[TD_DAG_OPERATOR], term->type);
    case TD_OP_GETDAGOPNAME:
        return dag->items[TD_DAG_NAME];
    case TD_OP_SETDAGOP:
        if (operands[1]->kind != TD_DEF)
            return NULL;
        return with_item(td, with_item(td, dag, TD_DAG_NAME, td->unset), TD_DAG_OPERATOR,
                         operands[1]);
    case TD_OP_SETDAGOPNAME:
        return is_name(operands[1]) ? with_item(td, dag, TD_DAG_NAME, operands[1]) : NULL;
    default:
        return fold_argument(td, term);
    }
}
