/* Checks the operands of bang operators and works out the types of their results. */
#include "support/strings.h"
#include "tablegen/fold.h"
#include "tablegen/program.h"
#include "tablegen/resolve.h"

const TdSignature td_signatures[TD_OP_VARIABLE] = {
#define X(NAME, spelling, result, operands) [TD_OP_##NAME] = {spelling, result, operands},
    TD_BANG_OPERATORS(X)
#undef X
};

enum { MOST_DEFAULTED_OPERANDS = 3 };

typedef struct {
    TdProgram *program;
    TdRecords *td;
    const TdSyntax *syntax;
    const char *spelling;
    const TdType *expected, *given; /* by the context, and between < and > */
    TdOperator op;
    const TdValue **operands;
    size_t count;
} Call;

static const TdSyntax *operand_syntax(const Call *call, size_t index)
{
    const TdSyntax *syntax = call->syntax->list;
    while (index--)
        syntax = syntax->next;
    return syntax;
}

static _Noreturn void fail_operand(const Call *call, size_t index, const char *wanted)
{
    TdRecords *td = call->td;
    const TdValue *value = call->operands[index];
    TdSpan span = operand_syntax(call, index)->span;
    if (value == td->unset)
        td_fail(td, span, "!%s needs %s here, not '?'", call->spelling, wanted);
    td_fail(td, span, "!%s needs %s here, but %s has type '%s'", call->spelling, wanted,
            td_brief(td, value), td_type_text(td, value->type));
}

#define KIND(kind) (1U << (kind))
#define NUMBERS (KIND(TD_BIT) | KIND(TD_BITS) | KIND(TD_INT))

static void check_operand(const Call *call, size_t index, char letter)
{
    static const struct {
        unsigned kinds;
        const char *text;
    } letters[] = {
        ['a' - 'a'] = {~KIND(TD_UNSET), "a value"},
        ['c' - 'a'] = {NUMBERS | KIND(TD_STRING), "a number or a string"},
        ['d' - 'a'] = {KIND(TD_DAG), "a dag"},
        ['e' - 'a'] = {NUMBERS | KIND(TD_STRING) | KIND(TD_DEF), "a number, a string or a def"},
        ['i' - 'a'] = {NUMBERS, "a number"},
        ['k' - 'a'] = {NUMBERS | KIND(TD_STRING), "an index or a name"},
        ['l' - 'a'] = {KIND(TD_LIST), "a list"},
        ['r' - 'a'] = {KIND(TD_DEF), "a def"},
        ['s' - 'a'] = {KIND(TD_STRING), "a string"},
        ['z' - 'a'] = {KIND(TD_STRING) | KIND(TD_LIST) | KIND(TD_DAG), "a string, a list or a dag"},
    };
    if (letter == '*')
        return;
    bool admits_unset = letter < 'a';
    size_t row = (size_t)(letter - (admits_unset ? 'A' : 'a'));
    unsigned kinds = letters[row].kinds | (admits_unset ? KIND(TD_UNSET) : 0);
    if (!(kinds & KIND(call->operands[index]->type->kind)))
        fail_operand(call, index, letters[row].text);
}

static const TdType *unite(const Call *call, const TdType *type, size_t index)
{
    TdRecords *td = call->td;
    const TdType *common = td_common_type(td, type, call->operands[index]->type);
    if (!common)
        fail_operand(call, index,
                     ods_arena_format(&td->scratch, "type '%s'", td_type_text(td, type)));
    return common;
}

/* Reads the type between < and >, checks the number of operands, and returns their letters. */
static const char *check_form(Call *call)
{
    const char *letters = td_signatures[call->op].operands;
    const TdSyntax *syntax = call->syntax;
    bool takes_type = *letters == '<' || *letters == '[';
    if (syntax->type && !takes_type)
        td_fail(call->td, syntax->type->span, "!%s takes no type", call->spelling);
    if (!syntax->type && *letters == '<')
        td_fail(call->td, syntax->span, "!%s needs a type, as in !%s<T>(...)", call->spelling,
                call->spelling);
    if (syntax->type)
        call->given = td_type_of_syntax(call->program, syntax->type);
    letters += takes_type;

    size_t least = strcspn(letters, "|+");
    size_t most = letters[least] == '+' ? SIZE_MAX : strlen(letters) - (letters[least] == '|');
    if (call->count < least || call->count > most) {
        size_t bound = call->count < least ? least : most;
        const char *how = least == most ? "" : call->count < least ? "at least " : "at most ";
        td_fail(call->td, syntax->span, "!%s takes %s%zu operand%s, not %zu", call->spelling, how,
                bound, ods_plural(bound), call->count);
    }
    return letters;
}

/* The type that an empty list would have as that operand. */
static const TdType *expected_of(const Call *call, size_t index)
{
    switch (call->op) {
    case TD_OP_COND:
        return index % 2 ? call->expected : NULL;
    case TD_OP_IF:
        return index ? call->expected : NULL;
    case TD_OP_LISTCONCAT:
    case TD_OP_LISTREMOVE:
        return call->expected;
    default:
        return NULL;
    }
}

static void evaluate_operands(Call *call, const char *letters)
{
    size_t index = 0;
    TD_EACH_SYNTAX(operand, call->syntax->list) {
        letters += *letters == '|';
        call->operands[index] = td_evaluate(call->program, operand, expected_of(call, index));
        check_operand(call, index, *letters);
        letters += letters[1] != '+';
        /* Each list tells the next what type to expect. */
        if (call->op == TD_OP_LISTCONCAT || call->op == TD_OP_LISTREMOVE)
            call->expected =
                call->expected ? unite(call, call->expected, index) : call->operands[index]->type;
        index++;
    }
}

static const TdType *type_of_choice(const Call *call, size_t step)
{
    const TdType *type = call->td->unset_type;
    for (size_t i = 1; i < call->count; i += step)
        type = unite(call, type, i);
    if (type == call->td->unset_type)
        td_fail(call->td, call->syntax->span, "!%s needs at least one result that is not '?'",
                call->spelling);
    return type;
}

/* Gives !range all three of its operands. */
static void complete_range(Call *call)
{
    TdRecords *td = call->td;
    const TdValue **operands = call->operands;
    if (call->count == 1 && operands[0]->type->kind == TD_LIST)
        operands[0] = td_apply_unary(td, TD_OP_SIZE, td->int_type, operands[0]);
    for (size_t i = 0; i < call->count; i++)
        if (operands[i]->type != td->int_type)
            fail_operand(call, i, call->count == 1 ? "an int or a list" : "an int");
    if (call->count == 1) {
        operands[call->count++] = operands[0];
        operands[0] = td_int(td, 0);
    }
    if (call->count == 2)
        operands[call->count++] = td_int(td, 1);
}

static void check_class_type(const Call *call)
{
    if (call->given->kind != TD_DEF)
        td_fail(call->td, call->syntax->type->span, "!%s needs a class here", call->spelling);
}

/* Checks what a signature cannot say, and fills in operands that were left out. */
static void complete_operands(Call *call)
{
    TdRecords *td = call->td;
    const TdValue **operands = call->operands;
    switch (call->op) {
    case TD_OP_EQ:
    case TD_OP_GE:
    case TD_OP_GT:
    case TD_OP_LE:
    case TD_OP_LT:
    case TD_OP_NE:
        unite(call, operands[0]->type, 1);
        break;
    case TD_OP_DAG:
        if (operands[2] == td->unset ? operands[1] == td->unset
                                     : operands[2]->type->element != td->string_type)
            fail_operand(call, 2, "a list of strings");
        break;
    case TD_OP_FIND:
    case TD_OP_SUBSTR:
        if (call->count == 2)
            operands[call->count++] = td_int(td, call->op == TD_OP_FIND ? 0 : INT64_MAX);
        break;
    case TD_OP_INSTANCES:
        check_class_type(call);
        if (!call->count)
            operands[call->count++] = td_string(td, ods_str(".*"), false);
        break;
    case TD_OP_INTERLEAVE:
        if (!(KIND(operands[0]->type->element->kind) & (NUMBERS | KIND(TD_STRING))))
            fail_operand(call, 0, "a list of strings or numbers");
        break;
    case TD_OP_RANGE:
        complete_range(call);
        break;
    default:
        break;
    }
}

static const TdType *derived_type(const Call *call)
{
    TdRecords *td = call->td;
    const TdType *first = call->operands[0]->type;
    switch (call->op) {
    case TD_OP_COND:
        return type_of_choice(call, 2);
    case TD_OP_IF:
        return type_of_choice(call, 1);
    case TD_OP_GETDAGOP:
        if (!call->given)
            return td->any_record_type;
        check_class_type(call);
        return call->given;
    case TD_OP_HEAD:
        return first->element;
    case TD_OP_INSTANCES:
        return td_list_type(td, call->given);
    case TD_OP_LISTCONCAT:
    case TD_OP_LISTREMOVE:
        return call->expected;
    case TD_OP_LISTFLATTEN:
        return first->element->kind == TD_LIST ? first->element : first;
    case TD_OP_LISTSPLAT:
        return td_list_type(td, first);
    case TD_OP_RANGE:
        return td_list_type(td, td->int_type);
    case TD_OP_SUBST:
        return call->operands[2]->type;
    case TD_OP_TAIL:
        return first;
    default:
        return call->given;
    }
}

static const TdType *result_type(const Call *call)
{
    switch (td_signatures[call->op].result) {
    case 'b':
        return call->td->bit_type;
    case 'd':
        return call->td->dag_type;
    case 'i':
        return call->td->int_type;
    case 's':
        return call->td->string_type;
    default:
        return derived_type(call);
    }
}

static const TdValue *apply(const Call *call, bool is_variadic)
{
    TdTerm term = {TD_UNRESOLVED, call->op, result_type(call), {0}, call->operands, call->count};
    if (call->op == TD_OP_ISA || call->op == TD_OP_EXISTS || call->op == TD_OP_INSTANCES)
        term.as.type = call->given;
    if (!is_variadic || call->op == TD_OP_COND || call->op == TD_OP_STRCONCAT ||
        call->op == TD_OP_LISTCONCAT)
        return td_apply(call->td, &term);
    const TdValue *result = call->operands[call->count - 1];
    for (size_t i = call->count - 1; i--;)
        result = td_apply_binary(call->td, call->op, term.type, call->operands[i], result);
    return result;
}

/* ---- !foreach, !filter and !foldl ---- */

static const TdValue *bind_iterator(const Call *call, size_t operand, const TdType *type,
                                    uint32_t index)
{
    TdProgram *program = call->program;
    const TdSyntax *syntax = operand_syntax(call, operand);
    if (syntax->kind != TD_SYN_IDENTIFIER)
        td_fail(call->td, syntax->span, "!%s needs the name of a variable here", call->spelling);
    const TdRecord *record = program->here.record;
    if (record && td_field_index(record->shape, syntax->name) != TD_NO_FIELD)
        td_fail(call->td, syntax->span, "'%s' is a field, so !%s cannot use it as a variable",
                syntax->name->text, call->spelling);
    const TdLocal *outer = syntax->name->local;
    if (outer && outer->value->needs >= TD_NEEDS_ITEM)
        td_fail(call->td, syntax->span, "'%s' is already a variable of an iteration",
                syntax->name->text);
    uint32_t needs = (uint32_t)TD_NEEDS_ITEM << program->here.iterator_nesting;
    TdVariable *variable = td_new_variable(call->td, syntax->name, type, needs);
    variable->index = index;
    td_bind(program, syntax->name, variable->value, syntax->span);
    return variable->value;
}

static const TdValue *evaluate_operand(Call *call, size_t index, const TdType *expected,
                                       char letter)
{
    call->operands[index] = td_evaluate(call->program, operand_syntax(call, index), expected);
    check_operand(call, index, letter);
    return call->operands[index];
}

static const TdValue *evaluate_body(Call *call, const TdType *expected, char letter)
{
    call->program->here.iterator_nesting++;
    return evaluate_operand(call, call->count - 1, expected, letter);
}

static const TdType *check_foldl(Call *call, const TdValue **items)
{
    items[TD_LOOP_START] = evaluate_operand(call, 0, NULL, 'a');
    items[TD_LOOP_SEQUENCE] = evaluate_operand(call, 1, NULL, 'l');
    const TdType *type = items[TD_LOOP_START]->type;
    items[TD_LOOP_ACCUMULATOR] = bind_iterator(call, 2, type, 1);
    items[TD_LOOP_ITEM] = bind_iterator(call, 3, items[TD_LOOP_SEQUENCE]->type->element, 0);
    items[TD_LOOP_BODY] = evaluate_body(call, NULL, 'a');
    if (items[TD_LOOP_BODY]->type != type)
        fail_operand(call, 4,
                     ods_arena_format(&call->td->scratch, "the type of its start, '%s',",
                                      td_type_text(call->td, type)));
    return type;
}

static const TdType *check_foreach(Call *call, const TdValue **items)
{
    bool is_filter = call->op == TD_OP_FILTER;
    items[TD_LOOP_SEQUENCE] = evaluate_operand(call, 1, NULL, is_filter ? 'l' : '*');
    const TdType *type = items[TD_LOOP_SEQUENCE]->type;
    if (type->kind != TD_LIST && type->kind != TD_DAG)
        fail_operand(call, 1, "a list or a dag");
    items[TD_LOOP_ITEM] = bind_iterator(call, 0, type->element ? type->element : type, 0);
    if (is_filter || type->kind == TD_DAG) {
        items[TD_LOOP_BODY] = evaluate_body(call, NULL, is_filter ? 'i' : '*');
        return type;
    }
    items[TD_LOOP_BODY] = evaluate_body(call, call->expected ? call->expected->element : NULL, 'a');
    return td_list_type(call->td, items[TD_LOOP_BODY]->type);
}

static const TdValue *evaluate_loop(Call *call)
{
    TdRecords *td = call->td;
    if (call->program->here.iterator_nesting == TD_MAX_ITERATOR_NESTING)
        td_exceed(td, "the nesting of !foreach, !filter and !foldl", TD_MAX_ITERATOR_NESTING);
    const TdValue *items[TD_LOOP_ACCUMULATOR + 1];
    TdContext outer = td_enter(call->program);
    const TdType *type = (call->op == TD_OP_FOLDL ? check_foldl : check_foreach)(call, items);
    td_leave(call->program, &outer);
    td->now.site = call->syntax->span;
    return td_apply_loop(td, &(TdTerm){TD_UNRESOLVED, call->op, type, {0}, items, call->count});
}

static bool names_operator(const TdName *name)
{
    return name->op;
}

static _Noreturn void fail_unknown_operator(TdRecords *td, const TdSyntax *syntax)
{
    OdsSuggestion suggestion = td_suggest_name(td, td_name_str(syntax->name), names_operator);
    if (suggestion.best.data)
        suggestion.best = ods_str(ods_arena_format(&td->scratch, "!%s", suggestion.best.data));
    td_fail(td, (TdSpan){syntax->span.start, syntax->name->size + 1}, "unknown operator '!%s'%s",
            syntax->name->text, td_hint(td, &suggestion));
}

const TdValue *td_evaluate_bang(TdProgram *program, const TdSyntax *syntax, const TdType *expected)
{
    TdRecords *td = program->td;
    if (!syntax->name->op)
        fail_unknown_operator(td, syntax);
    td->now.site = syntax->span;
    size_t count = td_syntax_count(syntax->list);
    Call call = {.program = program,
                 .td = td,
                 .syntax = syntax,
                 .spelling = syntax->name->text,
                 .expected = expected,
                 .op = syntax->name->op,
                 .operands = td_new_items(td, ODS_MAX(count, MOST_DEFAULTED_OPERANDS)),
                 .count = count};
    const char *letters = check_form(&call);
    if (call.op == TD_OP_FOREACH || call.op == TD_OP_FILTER || call.op == TD_OP_FOLDL)
        return evaluate_loop(&call);
    evaluate_operands(&call, letters);
    td->now.site = syntax->span;
    complete_operands(&call);
    return apply(&call, strchr(letters, '+'));
}
