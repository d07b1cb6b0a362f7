/* Folding by operator, and the operators on numbers and truth. */
#include "tablegen/fold.h"

#include "support/strings.h"

static const TdValue *divide(TdRecords *td, int64_t a, int64_t b)
{
    if (b == 0)
        return td_refuse(td, "!div of %lld by zero", (long long)a);
    if (a == INT64_MIN && b == -1)
        return td_refuse(td, "!div of the least integer by -1 overflows");
    return td_int(td, a / b);
}

static const TdValue *shift(TdRecords *td, TdOperator op, int64_t a, int64_t count)
{
    if (count < 0 || count > 63)
        return td_refuse(td, "!%s needs a count from 0 to 63, not %lld", td_signatures[op].spelling,
                         (long long)count);
    if (op == TD_OP_SRA)
        return td_int(td, a >> count);
    return td_int(td, (int64_t)(op == TD_OP_SHL ? (uint64_t)a << count : (uint64_t)a >> count));
}

static const TdValue *fold_arithmetic(TdRecords *td, const TdTerm *term)
{
    int64_t a, b;
    if (!td_known_int(term->items[0], &a) || !td_known_int(term->items[1], &b))
        return NULL;
    switch (term->op) {
    case TD_OP_ADD:
        return td_int(td, (int64_t)((uint64_t)a + (uint64_t)b));
    case TD_OP_SUB:
        return td_int(td, (int64_t)((uint64_t)a - (uint64_t)b));
    case TD_OP_MUL:
        return td_int(td, (int64_t)((uint64_t)a * (uint64_t)b));
    case TD_OP_DIV:
        return divide(td, a, b);
    case TD_OP_AND:
        return td_int(td, a & b);
    case TD_OP_OR:
        return td_int(td, a | b);
    case TD_OP_XOR:
        return td_int(td, a ^ b);
    default:
        return shift(td, term->op, a, b);
    }
}

static const TdValue *fold_logtwo(TdRecords *td, const TdValue *operand)
{
    int64_t a;
    if (!td_known_int(operand, &a))
        return NULL;
    if (a <= 0)
        return td_refuse(td, "!logtwo needs a positive number, not %lld", (long long)a);
    return td_int(td, 63 - __builtin_clzll((uint64_t)a));
}

/* Sets *order to a number below, at or above 0. Defs are only equal or not. */
static bool compare(const TdValue *a, const TdValue *b, int *order)
{
    int64_t x, y;
    if (a->kind == TD_STRING && b->kind == TD_STRING) {
        *order = a == b ? 0 : ods_compare_strings(td_str(a), td_str(b));
    } else if (a->kind == TD_DEF && b->kind == TD_DEF) {
        *order = a != b;
    } else if (td_known_int(a, &x) && td_known_int(b, &y)) {
        *order = (x > y) - (x < y);
    } else {
        return false;
    }
    return true;
}

bool td_equal(const TdValue *a, const TdValue *b)
{
    int order;
    return compare(a, b, &order) && order == 0;
}

static const TdValue *fold_comparison(TdRecords *td, const TdTerm *term)
{
    td_count_work(td, ODS_MIN(term->items[0]->count, term->items[1]->count) / 8);
    int order;
    if (!compare(term->items[0], term->items[1], &order))
        return NULL;
    switch (term->op) {
    case TD_OP_EQ:
        return td->bit[order == 0];
    case TD_OP_NE:
        return td->bit[order != 0];
    case TD_OP_LT:
        return td->bit[order < 0];
    case TD_OP_LE:
        return td->bit[order <= 0];
    case TD_OP_GT:
        return td->bit[order > 0];
    default:
        return td->bit[order >= 0];
    }
}

const TdValue *td_chosen(TdRecords *td, const TdValue *value, const TdType *type)
{
    const TdValue *converted = td_convert(td, value, type);
    return converted ? converted : value;
}

static const TdValue *fold_cond(TdRecords *td, const TdTerm *term)
{
    for (size_t i = 0; i < term->count; i += 2) {
        int64_t condition;
        if (!td_known_int(term->items[i], &condition))
            return NULL;
        if (condition)
            return td_chosen(td, term->items[i + 1], term->type);
    }
    return td_refuse(td, "no condition of this !cond is true");
}

static const TdValue *fold_cast(TdRecords *td, const TdTerm *term)
{
    const TdValue *value = term->items[0];
    int64_t integer;
    if (term->type->kind == TD_DEF && value->kind == TD_STRING)
        return td_fold_record(td, term);
    if (term->type->kind == TD_STRING && value->kind == TD_DEF)
        return td_name_string(td, value->as.record->name);
    if (term->type->kind == TD_STRING && td_known_int(value, &integer)) {
        td->text.size = 0;
        ods_buffer_int(&td->text, integer);
        return td_string(td, ods_buffer_view(&td->text), false);
    }
    return td_convert(td, value, term->type);
}

static const TdValue *fold_isa(TdRecords *td, const TdValue *value, const TdType *type)
{
    if (value->kind == TD_UNSET)
        return NULL;
    if (td_type_converts(value->type, type))
        return td_int(td, 1);
    return type->kind == TD_DEF && value->needs ? NULL : td_int(td, 0);
}

static const TdValue *fold_size(TdRecords *td, const TdTerm *term)
{
    const TdValue *value = term->items[0];
    if (value->kind != TD_STRING && value->kind != TD_LIST && value->kind != TD_DAG)
        return NULL;
    size_t size = value->kind == TD_DAG ? td_dag_size(value) : value->count;
    return td_int(td, term->op == TD_OP_SIZE ? (int64_t)size : size == 0);
}

static const TdValue *fold_subst(TdRecords *td, const TdTerm *term)
{
    const TdValue *target = term->items[0], *replacement = term->items[1], *value = term->items[2];
    bool are_defs = true, are_variables = true;
    for (size_t i = 0; i < term->count; i++) {
        const TdValue *item = term->items[i];
        are_defs &= item->kind == TD_DEF;
        are_variables &= td_is_op(item, TD_OP_VARIABLE) || td_is_op(item, TD_OP_FIELD);
    }
    /* Like llvm-tblgen, take three variables for themselves and not for their values. */
    if (are_defs || are_variables)
        return value == target ? replacement : value;
    return td_fold_string(td, term);
}

static const TdValue *fold(TdRecords *td, const TdTerm *term)
{
    const TdValue *first = term->count ? term->items[0] : NULL;
    int64_t integer;
    switch (term->op) {
    case TD_OP_ADD:
    case TD_OP_AND:
    case TD_OP_DIV:
    case TD_OP_MUL:
    case TD_OP_OR:
    case TD_OP_SHL:
    case TD_OP_SRA:
    case TD_OP_SRL:
    case TD_OP_SUB:
    case TD_OP_XOR:
        return fold_arithmetic(td, term);
    case TD_OP_EQ:
    case TD_OP_GE:
    case TD_OP_GT:
    case TD_OP_LE:
    case TD_OP_LT:
    case TD_OP_NE:
        return fold_comparison(td, term);
    case TD_OP_BIT:
        return td_bit_of(td, first, (size_t)term->as.integer);
    case TD_OP_CAST:
        return fold_cast(td, term);
    case TD_OP_COND:
        return fold_cond(td, term);
    case TD_OP_EMPTY:
    case TD_OP_SIZE:
        return fold_size(td, term);
    case TD_OP_IF:
        return td_known_int(first, &integer) ? term->items[integer ? 1 : 2] : NULL;
    case TD_OP_INITIALIZED:
        return first->needs ? NULL : td_int(td, first != td->unset);
    case TD_OP_ISA:
        return fold_isa(td, first, term->as.type);
    case TD_OP_LOGTWO:
        return fold_logtwo(td, first);
    case TD_OP_NOT:
        return td_known_int(first, &integer) ? td_int(td, !integer) : NULL;
    case TD_OP_SUBST:
        return fold_subst(td, term);
    case TD_OP_FIND:
    case TD_OP_INTERLEAVE:
    case TD_OP_MATCH:
    case TD_OP_REPR:
    case TD_OP_SUBSTR:
    case TD_OP_TOLOWER:
    case TD_OP_TOUPPER:
        return td_fold_string(td, term);
    case TD_OP_CON:
    case TD_OP_DAG:
    case TD_OP_GETDAGARG:
    case TD_OP_GETDAGNAME:
    case TD_OP_GETDAGOP:
    case TD_OP_GETDAGOPNAME:
    case TD_OP_SETDAGARG:
    case TD_OP_SETDAGNAME:
    case TD_OP_SETDAGOP:
    case TD_OP_SETDAGOPNAME:
        return td_fold_dag(td, term);
    case TD_OP_EXISTS:
    case TD_OP_INSTANCE:
    case TD_OP_INSTANCES:
    case TD_OP_MEMBER:
        return td_fold_record(td, term);
    default:
        return td_fold_list(td, term);
    }
}

const TdValue *td_apply(TdRecords *td, const TdTerm *term)
{
    if (term->op == TD_OP_STRCONCAT)
        return td_concatenate(td, term->items, term->count);
    const TdValue *result = fold(td, term);
    return result ? result : td_make(td, term);
}

const TdValue *td_apply_unary(TdRecords *td, TdOperator op, const TdType *type, const TdValue *a)
{
    return td_apply(td, &(TdTerm){TD_UNRESOLVED, op, type, {0}, &a, 1});
}

const TdValue *td_apply_binary(TdRecords *td, TdOperator op, const TdType *type, const TdValue *a,
                               const TdValue *b)
{
    return td_apply(td, &(TdTerm){TD_UNRESOLVED, op, type, {0}, (const TdValue *[]){a, b}, 2});
}
