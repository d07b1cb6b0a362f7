/* The life of a record: inheriting, setting fields, and becoming a def. */
#include "tablegen/record.h"

#include "tablegen/resolve.h"

TdRecord *td_new_record(TdRecords *td, TdName *name)
{
    td_spend(td, 0);
    TdRecord *record = td_alloc(td, sizeof *record);
    *record = (TdRecord){.td = td, .name = name, .shape = td->empty_shape};
    return record;
}

TdName *td_anonymous_name(TdRecords *td)
{
    TdName *name;
    do {
        td->text.size = 0;
        ods_buffer_text(&td->text, "anonymous_");
        ods_buffer_uint(&td->text, td->anonymous_count++);
        name = td_intern(td, ods_buffer_view(&td->text));
    } while (name->global);
    return name;
}

static _Noreturn void fail_mismatch(TdRecords *td, TdSpan span, const TdName *field,
                                    const TdType *type, const TdValue *value)
{
    td_fail(td, span, "field '%s' has type '%s', but its value %s has type '%s'", field->text,
            td_type_text(td, type), td_brief(td, value), td_type_text(td, value->type));
}

static void store(TdRecords *td, TdRecord *record, size_t index, const TdValue *value, TdSpan span)
{
    const TdField *field = &record->shape->fields[index];
    const TdValue *stored = value;
    if (value->type != field->type || field->type->kind == TD_BITS)
        stored = td_coerce_for_field(td, value, field->type);
    if (!stored)
        fail_mismatch(td, span, field->name, field->type, value);
    record->values[index] = stored;
}

void td_update_field(TdRecords *td, TdRecord *record, size_t index, const TdValue *value)
{
    store(td, record, index, value, td->now.site);
}

void td_add_check(TdRecords *td, TdRecord *record, TdCheck check)
{
    TdCheck *added = td_alloc(td, sizeof *added);
    *added = check;
    added->earlier = record->checks;
    record->checks = added;
}

typedef ODS_SLICE(const TdCheck *) Checks;

static Checks checks_in_order(TdRecords *td, const TdRecord *record)
{
    size_t count = 0;
    for (const TdCheck *check = record->checks; check; check = check->earlier)
        count++;
    const TdCheck **checks = ods_arena_alloc(&td->scratch, count * sizeof *checks);
    size_t at = count;
    for (const TdCheck *check = record->checks; check; check = check->earlier)
        checks[--at] = check;
    return (Checks){checks, count};
}

/* An assertion that holds is dropped here, so that its message is never built. */
static void inherit_checks(TdRecords *td, TdRecord *record, const TdRecord *class,
                           TdResolver *resolver)
{
    ODS_EACH(inherited, checks_in_order(td, class)) {
        TdCheck check = **inherited;
        check.condition = td_resolve(td, resolver, check.condition);
        int64_t holds;
        if (check.condition && td_known_int(check.condition, &holds) && holds)
            continue;
        check.message = td_resolve(td, resolver, check.message);
        td_add_check(td, record, check);
    }
}

void td_inherit(TdRecords *td, TdRecord *record, const TdParent *parent, const TdValue *name)
{
    const TdRecord *class = parent->class;
    if (class == record)
        td_fail(td, parent->span, "class '%s' cannot derive from itself", class->name->text);
    if (td_derives(record, class))
        td_fail(td, parent->span, "'%s' already derives from '%s'", record->name->text,
                class->name->text);
    td->now.site = parent->span;

    const TdDerivation *derivation = td_derive_shape(td, record->shape, class);
    size_t own = record->shape->count;
    const TdValue **values = td_alloc(td, derivation->after->count * sizeof *values);
    for (size_t i = 0; i < own; i++)
        values[i] = record->values[i];
    record->values = values;
    record->shape = derivation->after;

    TdResolver resolver = td_argument_resolver(td, parent, name);
    for (size_t i = 0; i < derivation->count; i++) {
        size_t place = derivation->places[i];
        const TdValue *value = td_resolve(td, &resolver, class->values[i]);
        if (value == class->values[i] && place >= own)
            values[place] = value;
        else
            store(td, record, place, value, parent->span);
    }
    if (class->checks)
        inherit_checks(td, record, class, &resolver);
}

static void note_assignment(TdRecords *td, TdRecord *record, TdAssignment assignment)
{
    TdAssignment *noted = td_alloc(td, sizeof *noted);
    *noted = assignment;
    noted->earlier = record->assignments;
    record->assignments = noted;
}

/* Declaring a field again unsets it, and it keeps its first type. */
void td_declare_field(TdRecords *td, TdRecord *record, TdField field, TdSpan span)
{
    ptrdiff_t found = td_field_index(record->shape, field.name);
    size_t index = found == TD_NO_FIELD ? td_add_field(td, record, field) : (size_t)found;
    record->values[index] = td->unset;
    store(td, record, index, td->unset, span);
    note_assignment(td, record, (TdAssignment){.field = field.name, .span = span});
}

size_t td_require_field(TdRecords *td, const TdRecord *record, const TdName *name, TdSpan span)
{
    ptrdiff_t index = td_field_index(record->shape, name);
    if (index == TD_NO_FIELD)
        td_fail_no_field(td, span, record->name->text, (TdRecordList){&record, 1}, name);
    return (size_t)index;
}

static const TdValue *with_bits_replaced(TdRecords *td, const TdValue *old, const TdLet *let)
{
    const char *field = let->field->text;
    if (old->kind != TD_BITS)
        td_fail(td, let->span, "field '%s' is not of a bits type, so it has no bits to set", field);
    size_t width = let->bits.count;
    const TdValue *source = td_coerce(td, let->value, td_bits_type(td, width));
    if (!source)
        td_fail(td, let->span, "%s does not fit the %zu chosen bits of '%s'",
                td_brief(td, let->value), width, field);

    const TdValue **bits = ODS_NEW_ARRAY(&td->scratch, const TdValue *, old->count);
    for (size_t i = 0; i < width; i++) {
        int64_t bit = let->bits.data[width - 1 - i];
        if (bit >= old->count)
            td_fail(td, let->span, "field '%s' has no bit %lld", field, (long long)bit);
        if (bits[bit])
            td_fail(td, let->span, "bit %lld of '%s' is set twice", (long long)bit, field);
        bits[bit] = td_bit_of(td, source, i);
    }
    for (size_t i = 0; i < old->count; i++)
        bits[i] = bits[i] ? bits[i] : old->items[i];
    return td_bits(td, bits, old->count);
}

void td_assign(TdRecords *td, TdRecord *record, const TdLet *let)
{
    size_t index = td_require_field(td, record, let->field, let->span);
    const TdValue *value = let->value;
    td->now.site = let->span;
    if (let->bits.count)
        value = with_bits_replaced(td, record->values[index], let);
    else if (td_is_op(value, TD_OP_FIELD) && value->as.name == let->field)
        td_fail(td, let->span,
                "field '%s' is set to itself; a template argument needs a name of its own",
                let->field->text);
    store(td, record, index, value, let->span);
    note_assignment(td, record, (TdAssignment){let->field, let->span, let->mentions, NULL});
}

static const char *message_text(TdRecords *td, const TdValue *message)
{
    return message->kind == TD_STRING ? td_str(message).data : td_brief(td, message);
}

void td_run_check(TdRecords *td, const TdCheck *check)
{
    int64_t holds;
    if (!check->condition && check->message->needs)
        td_complain(td, check->span, "cannot resolve %s", td_brief(td, check->message));
    else if (!check->condition)
        td_note(td, check->span, "%s", message_text(td, check->message));
    else if (!td_known_int(check->condition, &holds))
        td_complain(td, check->span, "an assertion needs a bit, bits or int, but this is %s",
                    td_brief(td, check->condition));
    else if (!holds)
        td_complain(td, check->span, "assertion failed: %s", message_text(td, check->message));
}

static void run_checks(TdRecords *td, const TdRecord *def, TdResolver *resolver)
{
    ODS_EACH(pending, checks_in_order(td, def)) {
        TdCheck check = **pending;
        check.condition = td_resolve(td, resolver, check.condition);
        int64_t holds;
        if (check.condition && td_known_int(check.condition, &holds) && holds)
            continue;
        check.message = td_resolve(td, resolver, check.message);
        td_run_check(td, &check);
    }
}

/* Bits may go on naming the bits of other fields. */
static bool is_settled(const TdValue *value)
{
    if (value->kind != TD_BITS)
        return !value->needs;
    for (size_t i = 0; i < value->count; i++) {
        const TdValue *bit = value->items[i];
        if (bit->needs && !td_is_op(td_is_op(bit, TD_OP_BIT) ? bit->items[0] : bit, TD_OP_FIELD))
            return false;
    }
    return true;
}

static void complete(TdRecords *td, TdRecord *def, bool must_resolve)
{
    def->value = td_def_value(td, def, def->shape->type);
    td->now.record = def;
    td->now.is_final = true;
    td->now.site = def->origin->span;
    TdResolver resolver = td_resolve_fields(td, def);
    for (size_t i = 0; must_resolve && i < def->shape->count; i++)
        if (def->values[i]->needs && !def->shape->fields[i].may_stay_unresolved &&
            !is_settled(def->values[i]))
            td_fail_unresolved(td, def, i);

    def->name->global = def->value;
    def->index = (uint32_t)td->defs.count;
    ODS_PUSH(&td->defs, def);
    if (def->checks)
        run_checks(td, def, &resolver);
}

void td_define(TdRecords *td, TdRecord *def)
{
    const TdRecord *first = td_def_named(def->name);
    if (first) {
        td_complain(td, def->origin->span, "'%s' is already defined", def->name->text);
        td_note(td, td_span(first), "the first definition is here");
        td_abandon(td);
    }
    TdActivity before = td->now;
    complete(td, def, true);
    td->now = before;
}

const TdValue *td_instantiate(TdRecords *td, const TdValue *use)
{
    if (td_work(use)->instance)
        return td->defs.data[td_work(use)->instance - 1]->value;
    TdActivity before = td->now;
    if (++td->now.instantiation_depth > TD_MAX_INSTANTIATION_DEPTH)
        td_exceed(td, "the depth of class recursion", TD_MAX_INSTANTIATION_DEPTH);

    const TdRecord *class = use->as.record;
    TdRecord *def = td_new_record(td, td_anonymous_name(td));
    TdOrigin *origin = td_alloc(td, sizeof *origin);
    TdSpan span = {td->now.site.start, ODS_MIN(td->now.site.size, class->name->size)};
    *origin = (TdOrigin){TD_IN_CLASS_USE, span, td_mentions_within(td, td->now.site),
                         class->name,     def,  td->now.origin};
    def->is_anonymous = true;
    def->origin = td->now.origin = origin;
    td->now.record = def;
    td->now.is_final = false;

    TdParent parent = {.class = class, .arguments = (const TdValue **)use->items, .span = span};
    if (use->count < class->class->template.parameters.count)
        td_fail(td, span, "class '%s' was used before its arguments were declared",
                class->name->text);
    td_inherit(td, def, &parent, td->self_name);
    complete(td, def, false);
    td_work(use)->instance = def->index + 1;
    td->now = before;
    return def->value;
}
