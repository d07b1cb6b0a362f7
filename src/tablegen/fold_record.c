/* The operators that find, make or read defs. */
#include "tablegen/fold.h"

/* A record can find itself only once it is complete, and so has its whole type. */
static const TdRecord *def_called(const TdRecords *td, const TdValue *string)
{
    const TdName *name = td_find_name(td, td_str(string));
    const TdRecord *def = td_def_named(name);
    if (!def && td->now.is_final && td->now.record && td->now.record->name == name)
        return td->now.record;
    return def;
}

static bool names_def(const TdName *name)
{
    return td_def_named(name);
}

static const TdValue *cast_by_name(TdRecords *td, const TdValue *string, const TdType *type)
{
    const TdRecord *def = def_called(td, string);
    if (def && td_type_is_a(def->value->type, type))
        return def->value;
    if (def)
        return td_refuse(td, "cannot cast def '%s', of type '%s', to '%s'", def->name->text,
                         td_type_text(td, def->value->type), td_type_text(td, type));
    if (!td->now.is_final || td->now.is_undecided)
        return NULL;
    if (td_is_casualty(td, td_str(string)))
        td_abandon(td);
    OdsSuggestion suggestion = td_suggest_name(td, td_str(string), names_def);
    return td_refuse(td, "no def is called '%s'%s", td_str(string).data, td_hint(td, &suggestion));
}

static const TdValue *exists(TdRecords *td, const TdValue *string, const TdType *type)
{
    const TdRecord *def = def_called(td, string);
    if (!def && !td->now.is_final)
        return NULL;
    return td_int(td, def && td_type_is_a(def->value->type, type));
}

static int by_name(const void *a, const void *b)
{
    const TdValue *const *left = a, *const *right = b;
    return td_compare_names((*left)->as.record->name, (*right)->as.record->name);
}

static const TdValue *instances(TdRecords *td, const TdValue *pattern, const TdType *type)
{
    if ((td->now.record && !td->now.is_final) || td_matches(td, pattern, "") < 0)
        return NULL;
    bool takes_all = ods_str_is(td_str(pattern), ".*");
    const TdValue **found = ods_arena_alloc(&td->scratch, td->defs.count * sizeof *found);
    size_t count = 0;
    td_count_work(td, td->defs.count);
    ODS_EACH(def, td->defs)
        if (td_type_is_a((*def)->value->type, type) &&
            (takes_all || td_matches(td, pattern, (*def)->name->text) > 0))
            found[count++] = (*def)->value;
    qsort(found, count, sizeof *found, by_name);
    return td_list(td, type, found, count);
}

static const TdValue *member(TdRecords *td, const TdValue *holder, const TdName *field)
{
    if (holder->kind != TD_DEF)
        return NULL;
    const TdRecord *def = holder->as.record;
    if (def == td->now.record && !def->name->global)
        return td_refuse(td, "'%s' reads field '%s' through its own name; write just '%s'",
                         def->name->text, field->text, field->text);
    ptrdiff_t index = td_field_index(def->shape, field);
    if (index == TD_NO_FIELD)
        return td_refuse(td, "'%s' has no field '%s'", def->name->text, field->text);
    return def->values[index]->needs ? NULL : def->values[index];
}

static const TdValue *instance(TdRecords *td, const TdTerm *term)
{
    const TdValue *use = td_make(td, term);
    return use->needs == TD_NEEDS_RETRY && !td->now.is_undecided ? td_instantiate(td, use) : use;
}

const TdValue *td_fold_record(TdRecords *td, const TdTerm *term)
{
    if (term->op == TD_OP_INSTANCE)
        return instance(td, term);
    const TdValue *operand = term->items[0];
    if (term->op == TD_OP_MEMBER)
        return member(td, operand, term->as.name);
    if (operand->kind != TD_STRING)
        return NULL;
    if (term->op == TD_OP_CAST)
        return cast_by_name(td, operand, term->type);
    return (term->op == TD_OP_EXISTS ? exists : instances)(td, operand, term->as.type);
}
