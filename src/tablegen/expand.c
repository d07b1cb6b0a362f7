/* Turns the steps of multiclasses, loops and conditions into defs. */
#include "tablegen/program.h"
#include "tablegen/resolve.h"

/* What a defm adds to each def that it makes, the innermost defm first. */
typedef struct Additions Additions;
struct Additions {
    TdParents classes;
    TdLets lets;
    const Additions *outer;
};

static void expand(TdProgram *program, const TdStep *step, const Additions *additions);

static void expand_all(TdProgram *program, TdSteps steps, const Additions *additions)
{
    TdRecords *td = program->td;
    td_descend(td);
    td_spend(td, 1);
    for (const TdStep *step = steps.first; step && !td->has_stopped; step = step->next) {
        OdsArenaMark mark = ods_arena_mark(&td->scratch);
        expand(program, step, additions);
        ods_arena_release(&td->scratch, mark);
    }
    td->now.depth--;
}

static const TdValue *substitute(TdRecords *td, const TdValue *value)
{
    TdResolver resolver = td_expansion_resolver(td);
    return td_resolve(td, &resolver, value);
}

/* For a value that is needed now, and cannot wait for defs that are yet to come. */
static const TdValue *settle(TdRecords *td, const TdValue *value)
{
    value = substitute(td, value);
    td->now.is_final = true;
    value = substitute(td, value);
    td->now.is_final = false;
    return value;
}

/* The name that a value spells, once it is resolved as far as it can be. */
static TdName *def_name(TdRecords *td, const TdValue *name, TdSpan span)
{
    if (name->kind != TD_STRING)
        td_fail(td, span, "cannot resolve the name %s", td_brief(td, name));
    TdName *interned = td_intern(td, td_str(name));
    if (!interned->string && !td_is_code(name))
        interned->string = name;
    return interned;
}

void td_publish(TdProgram *program, TdRecord *def)
{
    TdRecords *td = program->td;
    td_define(td, def);
    for (TdDefset *defset = program->here.defset; defset; defset = defset->outer) {
        if (!td_type_is_a(def->value->type, defset->element))
            td_fail(td, def->origin->span,
                    "'%s' does not have type '%s', so defset '%s' cannot hold it", def->name->text,
                    td_type_text(td, defset->element), defset->name->text);
        ODS_ARENA_PUSH(&td->arena, &defset->defs, def->value);
    }
}

static void copy_checks(TdRecords *td, TdRecord *def, const TdRecord *prototype,
                        TdResolver *resolver)
{
    const TdCheck **link = &def->checks;
    for (const TdCheck *check = prototype->checks; check; check = check->earlier) {
        TdCheck *copy = td_alloc(td, sizeof *copy);
        *copy = (TdCheck){td_resolve(td, resolver, check->condition),
                          td_resolve(td, resolver, check->message), check->span, NULL};
        *link = copy;
        link = &copy->earlier;
    }
}

static TdRecord *copy_prototype(TdRecords *td, const TdStep *step)
{
    const TdRecord *prototype = step->prototype;
    TdName *name = prototype->name;
    if (step->value)
        name = def_name(td, settle(td, step->value), step->span);
    else if (name->global)
        name = td_anonymous_name(td);

    TdRecord *def = td_new_record(td, name);
    TdOrigin *origin = td_alloc(td, sizeof *origin);
    *origin =
        (TdOrigin){TD_IN_DEF, step->span, prototype->origin->mentions, name, def, td->now.origin};
    td->now.origin = def->origin = origin;
    td->now.record = def;
    def->is_anonymous = prototype->is_anonymous;
    def->assignments = prototype->assignments;
    def->shape = prototype->shape;
    def->values = td_alloc(td, def->shape->count * sizeof *def->values);

    TdResolver resolver = td_expansion_resolver(td);
    for (size_t i = 0; i < def->shape->count; i++) {
        const TdValue *value = def->values[i] = td_resolve(td, &resolver, prototype->values[i]);
        if (value != prototype->values[i])
            td_update_field(td, def, i, value);
    }
    copy_checks(td, def, prototype, &resolver);
    return def;
}

static void expand_def(TdProgram *program, const TdStep *step, const Additions *additions)
{
    TdRecords *td = program->td;
    TdRecord *def = copy_prototype(td, step);
    for (; additions; additions = additions->outer) {
        ODS_EACH(parent, additions->classes)
            td_inherit(td, def, parent, td_name_string(td, def->name));
        ODS_EACH(let, additions->lets)
            td_assign(td, def, let);
    }
    td_publish(program, def);
}

static TdParent with_arguments_resolved(TdRecords *td, TdParent parent, const TdTemplate *template)
{
    const TdValue **arguments = td_new_items(td, template->parameters.count);
    for (size_t i = 0; i < template->parameters.count; i++)
        arguments[i] = substitute(td, parent.arguments[i]);
    parent.arguments = arguments;
    return parent;
}

static Additions additions_of(TdRecords *td, const TdStep *step, const Additions *outer)
{
    size_t class_count = step->defm.classes.count, let_count = step->defm.lets.count;
    TdParent *classes = ods_arena_alloc(&td->scratch, class_count * sizeof *classes);
    for (size_t i = 0; i < class_count; i++) {
        TdParent parent = step->defm.classes.data[i];
        classes[i] = with_arguments_resolved(td, parent, &parent.class->class->template);
    }
    TdLet *lets = ods_arena_copy(&td->scratch, step->defm.lets.data, let_count * sizeof *lets);
    for (size_t i = 0; i < let_count; i++)
        lets[i].value = substitute(td, lets[i].value);
    return (Additions){{classes, class_count}, {lets, let_count}, outer};
}

/* No multiclass can reach itself, so its variables can hold their own bindings. */
static void bind_arguments(TdRecords *td, const TdParent *use, const TdValue *name)
{
    const TdTemplate *template = &use->multiclass->template;
    template->name_variable->binding = name;
    for (size_t i = 0; i < template->parameters.count; i++) {
        TdVariable *parameter = template->parameters.data[i];
        parameter->binding =
            substitute(td, use->arguments[i] ? use->arguments[i] : parameter->default_value);
    }
}

static void expand_defm(TdProgram *program, const TdStep *step, const Additions *outer)
{
    TdRecords *td = program->td;
    const TdOrigin *caller = td->now.origin;
    const TdValue *name = substitute(td, step->value);
    Additions additions = additions_of(td, step, outer);
    ODS_EACH(use, step->defm.multiclasses) {
        TdOrigin *origin = td_alloc(td, sizeof *origin);
        *origin = *step->defm.origin;
        origin->name = use->multiclass->name;
        origin->outer = caller;
        td->now.origin = origin;
        bind_arguments(td, use, name);
        expand_all(program, use->multiclass->steps, &additions);
    }
}

static void expand_foreach(TdProgram *program, const TdStep *step, const Additions *additions)
{
    TdRecords *td = program->td;
    const TdValue *list = substitute(td, step->value);
    if (list->kind != TD_LIST)
        list = settle(td, list);
    if (list->kind != TD_LIST)
        td_fail(td, step->span, "foreach needs a list, but this is %s", td_brief(td, list));
    for (size_t i = 0; i < list->count; i++) {
        step->block.variable->binding = list->items[i];
        expand_all(program, step->block.body, additions);
    }
}

static void expand_if(TdProgram *program, const TdStep *step, const Additions *additions)
{
    TdRecords *td = program->td;
    const TdValue *condition = settle(td, step->value);
    int64_t holds;
    if (!td_known_int(condition, &holds))
        td_fail(td, step->span, "'if' needs a bit, bits or int, but this is %s",
                td_brief(td, condition));
    expand_all(program, holds ? step->block.body : step->block.otherwise, additions);
}

static void expand(TdProgram *program, const TdStep *step, const Additions *additions)
{
    TdRecords *td = program->td;
    const TdOrigin *origin = td->now.origin;
    td->now.site = step->span;
    td->now.record = NULL;
    switch (step->kind) {
    case TD_STEP_DEF:
        expand_def(program, step, additions);
        break;
    case TD_STEP_DEFM:
        expand_defm(program, step, additions);
        break;
    case TD_STEP_FOREACH:
        expand_foreach(program, step, additions);
        break;
    case TD_STEP_IF:
        expand_if(program, step, additions);
        break;
    case TD_STEP_CHECK:
        td_run_check(td, &(TdCheck){settle(td, step->check.condition),
                                    settle(td, step->check.message), step->span, NULL});
        break;
    }
    td->now.origin = origin;
}

void td_take_step(TdProgram *program, TdStep step)
{
    TdSteps *steps = program->here.steps;
    if (!steps) {
        expand(program, &step, NULL);
        return;
    }
    TdStep *queued = ods_arena_copy(&program->td->arena, &step, sizeof step);
    *(steps->last ? &steps->last->next : &steps->first) = queued;
    steps->last = queued;
}
