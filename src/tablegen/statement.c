/* Runs statements, and the items of a record's body. */
#include "tablegen/fold.h"
#include "tablegen/program.h"

static TdLet evaluate_let(TdProgram *program, const TdSyntax *syntax, const TdType *expected)
{
    TdRecords *td = program->td;
    TdLet let = {syntax->name, .span = syntax->span,
                 .mentions.first = (uint32_t)td->mentions.count};
    if (syntax->list) {
        let.bits = td_evaluate_ranges(program, syntax->list);
        size_t size = let.bits.count * sizeof *let.bits.data;
        let.bits.data = memcpy(td_alloc(td, size), let.bits.data, size);
    }
    let.value = td_evaluate(program, syntax->subject, expected);
    let.mentions.end = (uint32_t)td->mentions.count;
    return let;
}

static void run_assignment(TdProgram *program, const TdSyntax *syntax)
{
    TdRecord *record = program->here.record;
    size_t index = td_require_field(program->td, record, syntax->name, syntax->span);
    TdLet let = evaluate_let(program, syntax, record->shape->fields[index].type);
    td_assign(program->td, record, &let);
}

static void run_declaration(TdProgram *program, const TdSyntax *syntax)
{
    TdRecords *td = program->td;
    TdName *name = syntax->name;
    if (ods_str_is(td_name_str(name), "NAME"))
        td_fail(td, syntax->span, "a field cannot be called NAME");
    if (name->local && name->local->scope == program->here.scope)
        td_fail(td, syntax->span, "'%s' is already defined in this scope", name->text);
    TdField field = {name, td_type_of_syntax(program, syntax->type), syntax->flag};
    td_declare_field(td, program->here.record, field, syntax->span);
    if (syntax->subject) {
        TdLet let = evaluate_let(program, syntax, field.type);
        td_assign(td, program->here.record, &let);
    }
}

static void run_check(TdProgram *program, const TdSyntax *syntax)
{
    TdRecords *td = program->td;
    TdCheck check = {.span = syntax->span};
    if (syntax->subject) {
        check.condition = td_evaluate(program, syntax->subject, NULL);
        check.span = syntax->subject->span;
    }
    check.message = td_evaluate(program, syntax->list, NULL);
    if (!syntax->subject && check.message->kind == TD_DEF)
        check.message = td_apply_unary(td, TD_OP_REPR, td->string_type, check.message);
    if (!syntax->subject && check.message->type != td->string_type)
        td_fail(td, syntax->list->span, "dump needs a string or a def; !repr makes a string");
    if (program->here.record)
        td_add_check(td, program->here.record, check);
    else
        td_take_step(program, (TdStep){TD_STEP_CHECK, .span = check.span, .check = check});
}

static void check_global_is_new(TdRecords *td, const TdSyntax *syntax)
{
    if (syntax->name->global)
        td_fail(td, syntax->span, "'%s' is already defined", syntax->name->text);
}

static void run_defvar(TdProgram *program, const TdSyntax *syntax)
{
    TdRecords *td = program->td;
    const TdRecord *record = program->here.record;
    if (record && td_field_index(record->shape, syntax->name) != TD_NO_FIELD)
        td_fail(td, syntax->span, "'%s' is already a field", syntax->name->text);
    if (!program->here.scope)
        check_global_is_new(td, syntax);
    const TdValue *value = td_evaluate(program, syntax->subject, NULL);
    if (program->here.scope)
        td_bind(program, syntax->name, value, syntax->span);
    else
        syntax->name->global = value;
}

static void run_deftype(TdProgram *program, const TdSyntax *syntax)
{
    TdName *name = syntax->name;
    if (name->alias || name->class)
        td_fail(program->td, syntax->span, "'%s' is already the name of a type", name->text);
    const TdType *type = td_type_of_syntax(program, syntax->type);
    if (type->kind == TD_DEF)
        td_fail(program->td, syntax->type->span, "deftype cannot give a class another name");
    name->alias = type;
}

static void run_defset(TdProgram *program, const TdSyntax *syntax)
{
    TdRecords *td = program->td;
    const TdType *type = td_type_of_syntax(program, syntax->type);
    if (type->kind != TD_LIST)
        td_fail(td, syntax->type->span, "a defset needs a list type");
    check_global_is_new(td, syntax);
    TdDefset defset = {syntax->name, type->element, .outer = program->here.defset};
    program->here.defset = &defset;
    td_run(program, syntax->body);
    program->here.defset = defset.outer;
    syntax->name->global = td_list(td, defset.element, defset.defs.data, defset.defs.count);
}

static void run_let(TdProgram *program, const TdSyntax *syntax)
{
    TdContext outer = td_enter(program);
    TD_EACH_SYNTAX(assignment, syntax->list) {
        TdLet let = evaluate_let(program, assignment, NULL);
        program->lets.count = program->here.let_count++;
        ODS_ARENA_PUSH(&program->td->arena, &program->lets, let);
    }
    bool is_sound = td_run(program, syntax->body);
    td_leave(program, &outer);
    if (!is_sound && program->here.steps)
        td_abandon(program->td);
}

/* Checks the body of a `foreach` or a branch of an `if`, and gathers its steps. */
static bool gather_steps(TdProgram *program, const TdSyntax *body, const TdVariable *variable,
                         TdSteps *steps)
{
    TdContext outer = td_enter(program);
    if (variable) {
        td_bind(program, variable->name, variable->value, variable->span);
        td_enter(program);
    }
    program->here.steps = steps;
    bool is_sound = td_run(program, body);
    td_leave(program, &outer);
    return is_sound;
}

static const TdValue *foreach_list(TdProgram *program, const TdSyntax *syntax)
{
    TdRecords *td = program->td;
    if (syntax->kind != TD_SYN_BRACES && syntax->kind != TD_SYN_RANGE) {
        const TdValue *value = td_evaluate(program, syntax, NULL);
        if (value->type->kind == TD_LIST)
            return value;
        if (value->kind != TD_INT)
            td_fail(td, syntax->span, "foreach needs a list or a range, but %s has type '%s'",
                    td_brief(td, value), td_type_text(td, value->type));
    }
    OdsInts numbers =
        td_evaluate_ranges(program, syntax->kind == TD_SYN_BRACES ? syntax->list : syntax);
    const TdValue **items = td_new_items(td, numbers.count);
    for (size_t i = 0; i < numbers.count; i++)
        items[i] = td_int(td, numbers.data[i]);
    return td_list(td, td->int_type, items, numbers.count);
}

static void run_foreach(TdProgram *program, const TdSyntax *syntax)
{
    TdRecords *td = program->td;
    TdStep step = {TD_STEP_FOREACH, .span = syntax->subject->span};
    step.value = foreach_list(program, syntax->subject);
    TdVariable *variable =
        td_new_variable(td, syntax->name, step.value->type->element, TD_NEEDS_EXPANSION);
    step.block.variable = variable;
    if (!gather_steps(program, syntax->body, variable, &step.block.body))
        td_abandon(td);
    td_take_step(program, step);
}

static void run_if(TdProgram *program, const TdSyntax *syntax)
{
    TdStep step = {TD_STEP_IF, .span = syntax->subject->span, .block = {0}};
    step.value = td_evaluate(program, syntax->subject, NULL);
    bool is_sound = gather_steps(program, syntax->body, NULL, &step.block.body);
    if (!gather_steps(program, syntax->list, NULL, &step.block.otherwise) || !is_sound)
        td_abandon(program->td);
    td_take_step(program, step);
}

typedef struct {
    TdProgram *program;
    const TdSyntax *syntax;
} Job;

static void run_statement(void *context)
{
    static const struct {
        void (*run)(TdProgram *, const TdSyntax *);
        enum { ANYWHERE, OUTSIDE_MULTICLASS, OUTSIDE_EXPANSION } place;
        const char *keyword;
    } kinds[] = {
        [TD_SYN_DECLARATION] = {run_declaration, ANYWHERE, NULL},
        [TD_SYN_ASSIGNMENT] = {run_assignment, ANYWHERE, NULL},
        [TD_SYN_ASSERT] = {run_check, ANYWHERE, NULL},
        [TD_SYN_DUMP] = {run_check, ANYWHERE, NULL},
        [TD_SYN_DEFVAR] = {run_defvar, ANYWHERE, NULL},
        [TD_SYN_DEFTYPE] = {run_deftype, OUTSIDE_MULTICLASS, "deftype"},
        [TD_SYN_DEFSET] = {run_defset, OUTSIDE_MULTICLASS, "defset"},
        [TD_SYN_CLASS] = {td_run_class, OUTSIDE_EXPANSION, "class"},
        [TD_SYN_MULTICLASS] = {td_run_multiclass, OUTSIDE_EXPANSION, "multiclass"},
        [TD_SYN_DEF] = {td_run_def, ANYWHERE, NULL},
        [TD_SYN_DEFM] = {td_run_defm, ANYWHERE, NULL},
        [TD_SYN_FOREACH] = {run_foreach, ANYWHERE, NULL},
        [TD_SYN_IF] = {run_if, ANYWHERE, NULL},
        [TD_SYN_LET] = {run_let, ANYWHERE, NULL},
    };
    TdProgram *program = ((Job *)context)->program;
    const TdSyntax *syntax = ((Job *)context)->syntax;
    bool in_multiclass = program->here.multiclass;
    if (kinds[syntax->kind].place == OUTSIDE_EXPANSION
            ? program->here.steps != NULL
            : kinds[syntax->kind].place == OUTSIDE_MULTICLASS && in_multiclass)
        td_fail(program->td, syntax->span, "a %s cannot stand inside %s",
                kinds[syntax->kind].keyword, in_multiclass ? "a multiclass" : "'foreach' or 'if'");
    program->td->now.site = syntax->span;
    td_nest(program, syntax->span);
    kinds[syntax->kind].run(program, syntax);
    program->here.nesting--;
}

/* Marks what a refused statement would have defined, so that its uses are not reported too. */
static void write_off(TdRecords *td, const TdSyntax *syntax)
{
    const TdSyntax *name = syntax->subject;
    switch (syntax->kind) {
    case TD_SYN_DEF:
    case TD_SYN_DEFM:
        if (name && name->kind == TD_SYN_IDENTIFIER && syntax->kind == TD_SYN_DEF) {
            name->name->is_broken |= !name->name->class;
            break;
        }
        name = name && name->kind == TD_SYN_PASTE ? name->list : name;
        if (name && name->kind == TD_SYN_IDENTIFIER)
            ODS_ARENA_PUSH(&td->arena, &td->broken_prefixes, name->name);
        else if (name && name->kind == TD_SYN_LITERAL && name->value->kind == TD_STRING)
            ODS_ARENA_PUSH(&td->arena, &td->broken_prefixes, td_intern(td, td_str(name->value)));
        break;
    case TD_SYN_IF:
    case TD_SYN_FOREACH:
    case TD_SYN_LET:
        TD_EACH_SYNTAX(inner, syntax->body)
            write_off(td, inner);
        TD_EACH_SYNTAX(inner, syntax->kind == TD_SYN_IF ? syntax->list : NULL)
            write_off(td, inner);
        break;
    case TD_SYN_ASSERT:
    case TD_SYN_ASSIGNMENT:
    case TD_SYN_DUMP:
        break;
    default:
        syntax->name->is_broken = true;
    }
}

bool td_run(TdProgram *program, const TdSyntax *first)
{
    TdRecords *td = program->td;
    bool is_sound = true;
    TD_EACH_SYNTAX(syntax, first) {
        if (td->has_stopped)
            return false;
        TdContext before = program->here;
        OdsArenaMark mark = ods_arena_mark(&td->scratch);
        if (!td_attempt(td, run_statement, &(Job){program, syntax})) {
            td_leave(program, &before);
            if (!td->has_stopped)
                write_off(td, syntax);
            is_sound = false;
        }
        ods_arena_release(&td->scratch, mark);
    }
    return is_sound;
}
