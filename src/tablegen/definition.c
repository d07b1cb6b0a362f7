/* The statements class, def, multiclass and defm. */
#include "tablegen/fold.h"
#include "tablegen/program.h"

static TdOrigin *open_origin(TdRecords *td, TdOriginKind kind, const TdSyntax *syntax,
                             const TdName *name)
{
    TdOrigin *origin = td_alloc(td, sizeof *origin);
    uint32_t first = (uint32_t)td->mentions.count;
    *origin = (TdOrigin){kind, syntax->span, {first, first}, name, NULL, NULL};
    td->now.origin = origin;
    return origin;
}

static void close_origin(TdRecords *td, TdOrigin *origin)
{
    origin->mentions.end = (uint32_t)td->mentions.count;
}

/* ---- Template arguments ---- */

/* As in llvm-tblgen, a default with a `?` in it does not make its argument optional. */
static bool is_complete(const TdValue *value)
{
    if (value->kind == TD_LIST || value->kind == TD_BITS)
        for (size_t i = 0; i < value->count; i++)
            if (!is_complete(value->items[i]))
                return false;
    return value->kind != TD_UNSET;
}

static TdVariable *declare_parameter(TdProgram *program, const TdName *owner, TdName *name,
                                     const TdType *type, TdSpan span)
{
    uint32_t needs = program->here.multiclass ? TD_NEEDS_EXPANSION : TD_NEEDS_ARGUMENT;
    TdVariable *variable = td_new_variable(program->td, name, type, needs);
    variable->owner = owner;
    variable->span = span;
    return variable;
}

static void set_default(TdProgram *program, TdVariable *variable, const TdSyntax *syntax)
{
    TdRecords *td = program->td;
    const TdType *type = variable->value->type;
    const TdValue *value = syntax ? td_evaluate(program, syntax, type) : td->unset;
    variable->default_value = td_coerce_for_field(td, value, type);
    if (!variable->default_value)
        td_fail(td, variable->span, "argument '%s' has type '%s', but its default %s has type '%s'",
                variable->name->text, td_type_text(td, type), td_brief(td, value),
                td_type_text(td, value->type));
    variable->is_optional = syntax && is_complete(variable->default_value);
}

static void declare_template(TdProgram *program, TdTemplate *template, const TdSyntax *syntax)
{
    TdRecords *td = program->td;
    TdName *name = td_intern(td, ods_str("NAME"));
    template->name_variable =
        declare_parameter(program, syntax->name, name, td->string_type, syntax->span);
    td_bind(program, name, template->name_variable->value, syntax->span);
    TD_EACH_SYNTAX(declaration, syntax->list) {
        const TdType *type = td_type_of_syntax(program, declaration->type);
        TdVariable *variable =
            declare_parameter(program, syntax->name, declaration->name, type, declaration->span);
        variable->index = 1 + (uint32_t) template->parameters.count;
        set_default(program, variable, declaration->subject);
        td_bind(program, variable->name, variable->value, variable->span);
        ODS_ARENA_PUSH(&td->arena, &template->parameters, variable);
    }
}

/* ---- Classes and defs ---- */

static TdSpan name_span(const TdSyntax *use)
{
    return (TdSpan){use->span.start, use->name->size};
}

static TdParent class_parent(TdProgram *program, const TdSyntax *use)
{
    const TdRecord *class = td_require_class(program, use->name, name_span(use));
    ODS_PUSH(&program->td->mentions, (TdMention){class, use->span});
    const TdValue **arguments = td_evaluate_arguments(program, use, &class->class->template);
    return (TdParent){.class = class, .arguments = arguments, .span = name_span(use)};
}

/* Opens the scope of a record's template arguments. */
static TdContext enter_record(TdProgram *program, TdRecord *record, TdOrigin *origin)
{
    TdContext outer = td_enter(program);
    program->here.record = record;
    program->here.field_scope = program->here.scope;
    program->td->now.record = origin->record = record;
    record->origin = origin;
    return outer;
}

static void fill_record(TdProgram *program, const TdSyntax *syntax, const TdValue *name)
{
    TdRecords *td = program->td;
    TdRecord *record = program->here.record;
    TD_EACH_SYNTAX(use, syntax->parents) {
        TdParent parent = class_parent(program, use);
        td_inherit(td, record, &parent, name);
    }
    for (size_t i = 0; i < program->here.let_count; i++)
        td_assign(td, record, &program->lets.data[i]);
    td_enter(program);
    if (!td_run(program, syntax->body))
        td_abandon(td);
}

/* A class may be declared before it is defined, by giving it nothing at all. */
static TdRecord *declare_class(TdRecords *td, const TdSyntax *syntax)
{
    TdName *name = syntax->name;
    TdRecord *class = name->class;
    if (name->alias)
        td_fail(td, syntax->span, "'%s' is already the name of a type", name->text);
    if (class && (class->shape != td->empty_shape || class->class->template.parameters.count)) {
        td_complain(td, syntax->span, "class '%s' is already defined", name->text);
        td_note(td, class->origin->span, "the first definition is here");
        td_abandon(td);
    }
    if (class)
        return class;
    name->class = class = td_new_record(td, name);
    class->index = (uint32_t)td->classes.count;
    class->class = ODS_NEW(&td->arena, TdClass);
    class->class->type = td_type_with_class(td, td->any_record_type, class);
    ODS_PUSH(&td->classes, class);
    return class;
}

void td_run_class(TdProgram *program, const TdSyntax *syntax)
{
    TdRecords *td = program->td;
    TdRecord *class = declare_class(td, syntax);
    TdOrigin *origin = open_origin(td, TD_IN_CLASS, syntax, class->name);
    TdContext outer = enter_record(program, class, origin);
    declare_template(program, &class->class->template, syntax);
    fill_record(program, syntax, class->class->template.name_variable->value);
    td_leave(program, &outer);
    close_origin(td, origin);
}

static bool refers_to(const TdValue *value, const TdValue *variable)
{
    if (!value || !(value->needs & variable->needs))
        return false;
    for (size_t i = 0; i < value->count; i++)
        if (refers_to(value->items[i], variable))
            return true;
    return value == variable;
}

/* Inside a multiclass, a name that does not use NAME begins with it. */
static const TdValue *qualified(TdProgram *program, const TdValue *name)
{
    if (!program->here.multiclass)
        return name;
    const TdValue *prefix = program->here.multiclass->template.name_variable->value;
    if (refers_to(name, prefix))
        return name;
    return td_concatenate(program->td, (const TdValue *[]){prefix, name}, 2);
}

/* NULL if the def or defm is anonymous. */
static const TdValue *written_name(TdProgram *program, const TdSyntax *syntax)
{
    TdRecords *td = program->td;
    const TdValue *name = syntax->subject ? td_evaluate_name(program, syntax->subject) : td->unset;
    if (name == td->unset)
        return NULL;
    if (name->type != td->string_type)
        td_fail(td, syntax->span, "a name must be a string, but %s has type '%s'",
                td_brief(td, name), td_type_text(td, name->type));
    return qualified(program, name);
}

/* What to call a def in messages until it is expanded. */
static TdName *provisional_name(TdRecords *td, const TdSyntax *syntax, const TdValue *name)
{
    if (!name)
        return td_anonymous_name(td);
    if (syntax->subject->kind == TD_SYN_IDENTIFIER && name == syntax->subject->name->string)
        return syntax->subject->name;
    return td_intern(td, name->kind == TD_STRING ? td_str(name) : td_source_text(td, syntax->span));
}

void td_run_def(TdProgram *program, const TdSyntax *syntax)
{
    TdRecords *td = program->td;
    const TdValue *name = written_name(program, syntax);
    TdRecord *def = td_new_record(td, provisional_name(td, syntax, name));
    def->is_anonymous = !name;
    TdOrigin *origin = open_origin(td, TD_IN_DEF, syntax, def->name);
    TdContext outer = enter_record(program, def, origin);
    fill_record(program, syntax, name ? name : td->self_name);
    td_leave(program, &outer);
    close_origin(td, origin);

    if (program->here.steps || (name && name->needs)) {
        td->now.origin = NULL;
        td_take_step(program,
                     (TdStep){TD_STEP_DEF, .span = syntax->span, .value = name, .prototype = def});
    } else {
        td_publish(program, def);
    }
}

/* ---- Multiclasses ---- */

static TdParent lasting_parent(TdProgram *program, const TdSyntax *use, bool is_class)
{
    TdParent parent = {.span = name_span(use)};
    const TdTemplate *template;
    if (is_class) {
        parent = class_parent(program, use);
        template = &parent.class->class->template;
    } else {
        parent.multiclass = td_require_multiclass(program, use->name, parent.span);
        if (parent.multiclass == program->here.multiclass)
            td_fail(program->td, parent.span, "multiclass '%s' cannot use itself", use->name->text);
        template = &parent.multiclass->template;
        parent.arguments = td_evaluate_arguments(program, use, template);
    }
    parent.arguments = ods_arena_copy(&program->td->arena, parent.arguments,
                                      template->parameters.count * sizeof *parent.arguments);
    return parent;
}

/* A defm's parents are multiclasses up to the first one, after the first, that names a class. */
static void use_multiclasses(TdProgram *program, const TdSyntax *syntax, const TdValue *name)
{
    TdRecords *td = program->td;
    bool is_defm = syntax->kind == TD_SYN_DEFM;
    TdOrigin *origin = open_origin(td, TD_IN_DEFM, syntax, syntax->parents->name);
    TdParent *parents = ODS_NEW_ARRAY(&td->arena, TdParent, td_syntax_count(syntax->parents));
    size_t count = 0, multiclasses = 0;
    TD_EACH_SYNTAX(use, syntax->parents) {
        bool is_class = is_defm && count && (multiclasses < count || use->name->class);
        parents[count++] = lasting_parent(program, use, is_class);
        multiclasses += !is_class;
    }
    close_origin(td, origin);
    td->now.origin = NULL;

    TdStep step = {TD_STEP_DEFM, .span = syntax->span, .value = name};
    step.defm.origin = origin;
    step.defm.multiclasses = (TdParents){parents, multiclasses};
    step.defm.classes = (TdParents){parents + multiclasses, count - multiclasses};
    step.defm.lets.count = is_defm ? program->here.let_count : 0;
    step.defm.lets.data =
        ods_arena_copy(&td->arena, program->lets.data, step.defm.lets.count * sizeof(TdLet));
    td_take_step(program, step);
}

void td_run_multiclass(TdProgram *program, const TdSyntax *syntax)
{
    TdRecords *td = program->td;
    if (syntax->name->multiclass)
        td_fail(td, syntax->span, "multiclass '%s' is already defined", syntax->name->text);
    if (!syntax->body && !syntax->parents)
        td_fail(td, syntax->span, "multiclass '%s' needs a parent or a def", syntax->name->text);
    TdMulticlass *multiclass = syntax->name->multiclass = ODS_NEW(&td->arena, TdMulticlass);
    multiclass->name = syntax->name;

    TdContext outer = td_enter(program);
    program->here.multiclass = multiclass;
    program->here.steps = &multiclass->steps;
    declare_template(program, &multiclass->template, syntax);
    if (syntax->parents)
        use_multiclasses(program, syntax, multiclass->template.name_variable->value);
    td_enter(program);
    if (!td_run(program, syntax->body))
        td_abandon(td);
    td_leave(program, &outer);
}

void td_run_defm(TdProgram *program, const TdSyntax *syntax)
{
    const TdValue *name = written_name(program, syntax);
    if (!name)
        name = qualified(program, td_name_string(program->td, td_anonymous_name(program->td)));
    use_multiclasses(program, syntax, name);
}
