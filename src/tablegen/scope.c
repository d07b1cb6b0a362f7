/* What names stand for. */
#include "tablegen/program.h"

TdContext td_enter(TdProgram *program)
{
    TdContext outer = program->here;
    program->here.scope++;
    return outer;
}

void td_leave(TdProgram *program, const TdContext *outer)
{
    for (TdLocal *local = program->here.locals; local != outer->locals; local = local->earlier)
        local->name->local = local->shadowed;
    program->here = *outer;
}

void td_bind(TdProgram *program, TdName *name, const TdValue *value, TdSpan span)
{
    TdContext *here = &program->here;
    if (name->local && name->local->scope == here->scope)
        td_fail(program->td, span, "'%s' is already defined in this scope", name->text);
    TdLocal *local = td_alloc(program->td, sizeof *local);
    *local = (TdLocal){name, value, here->scope, name->local, here->locals};
    name->local = here->locals = local;
}

const TdValue *td_find_local(TdProgram *program, TdName *name)
{
    const TdLocal *local = name->local;
    const TdRecord *record = program->here.record;
    if (record && !(local && local->scope > program->here.field_scope)) {
        ptrdiff_t index = td_field_index(record->shape, name);
        if (index != TD_NO_FIELD)
            return td_make(program->td, &(TdTerm){.kind = TD_UNRESOLVED,
                                                  .op = TD_OP_FIELD,
                                                  .type = record->shape->fields[index].type,
                                                  .as.name = name});
    }
    return local ? local->value : NULL;
}

void td_nest(TdProgram *program, TdSpan span)
{
    if (++program->here.nesting > TD_MAX_NESTING) {
        program->td->now.site = span;
        td_exceed(program->td, "nesting", TD_MAX_NESTING);
    }
}

static bool names_value(const TdName *name)
{
    return name->global || name->local;
}

static bool names_class(const TdName *name)
{
    return name->class;
}

static bool names_multiclass(const TdName *name)
{
    return name->multiclass;
}

static bool names_type(const TdName *name)
{
    return name->class || name->alias;
}

static const char *what_it_names(const TdName *name)
{
    if (name->class)
        return "a class";
    if (name->multiclass)
        return "a multiclass";
    if (name->alias)
        return "a type";
    if (td_def_named(name))
        return "a def";
    return names_value(name) ? "a variable" : NULL;
}

static _Noreturn void fail_unknown(TdRecords *td, const TdName *name, TdSpan span,
                                   const char *wanted, OdsSuggestion suggestion)
{
    const char *actual = what_it_names(name);
    if (name->is_broken || (!actual && td_is_casualty(td, td_name_str(name))))
        td_abandon(td);
    if (actual)
        td_fail(td, span, "'%s' is %s, not a %s", name->text, actual, wanted);
    td_fail(td, span, "unknown %s '%s'%s", wanted, name->text, td_hint(td, &suggestion));
}

void td_fail_unknown_value(TdProgram *program, const TdName *name, TdSpan span)
{
    TdRecords *td = program->td;
    if (name->class && !name->is_broken)
        td_fail(td, span, "'%s' is a class; write '%s<%s>' to use it as a value", name->text,
                name->text, name->class->class->template.parameters.count ? "..." : "");
    OdsSuggestion suggestion = td_suggest_name(td, td_name_str(name), names_value);
    const TdRecord *record = program->here.record;
    for (size_t i = 0; record && i < record->shape->count; i++)
        ods_suggest(&suggestion, td_name_str(record->shape->fields[i].name));
    fail_unknown(td, name, span, "def or variable", suggestion);
}

const TdRecord *td_require_class(TdProgram *program, const TdName *name, TdSpan span)
{
    if (!name->class || name->is_broken)
        fail_unknown(program->td, name, span, "class",
                     td_suggest_name(program->td, td_name_str(name), names_class));
    return name->class;
}

const TdMulticlass *td_require_multiclass(TdProgram *program, const TdName *name, TdSpan span)
{
    if (!name->multiclass || name->is_broken)
        fail_unknown(program->td, name, span, "multiclass",
                     td_suggest_name(program->td, td_name_str(name), names_multiclass));
    return name->multiclass;
}

static const TdType *named_type(TdRecords *td, const TdName *name, TdSpan span)
{
    static const char *const keywords[] = {"bit", "bits", "code", "dag", "int", "list", "string"};
    if (name->alias)
        return name->alias;
    if (name->class && !name->is_broken)
        return name->class->class->type;
    OdsSuggestion suggestion = td_suggest_name(td, td_name_str(name), names_type);
    for (size_t i = 0; i < ODS_COUNT(keywords); i++)
        ods_suggest(&suggestion, ods_str(keywords[i]));
    fail_unknown(td, name, span, "type", suggestion);
}

const TdType *td_type_of_syntax(TdProgram *program, const TdSyntax *syntax)
{
    TdRecords *td = program->td;
    switch (syntax->kind) {
    case TD_SYN_BIT_TYPE:
        return td->bit_type;
    case TD_SYN_BITS_TYPE:
        td->now.site = syntax->span;
        if (syntax->value->as.integer < 0)
            td_fail(td, syntax->span, "bits cannot have a negative width");
        return td_bits_type(td, (size_t)syntax->value->as.integer);
    case TD_SYN_INT_TYPE:
        return td->int_type;
    case TD_SYN_STRING_TYPE:
        return td->string_type;
    case TD_SYN_DAG_TYPE:
        return td->dag_type;
    case TD_SYN_LIST_TYPE: {
        td_nest(program, syntax->span);
        const TdType *element = td_type_of_syntax(program, syntax->type);
        program->here.nesting--;
        return td_list_type(td, element);
    }
    default:
        return named_type(td, syntax->name, syntax->span);
    }
}
