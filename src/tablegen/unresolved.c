/* Explains why a field of a finished def has no value. */
#include "tablegen/record.h"

typedef struct {
    const TdRecord *holder;
    const TdValue *part;
} Obstacle;

static const TdValue *unresolved_operand(const TdValue *value)
{
    for (size_t i = 0; i < value->count; i++) {
        const TdValue *item = value->items[i];
        if (item && item->needs && !td_is_op(item, TD_OP_VARIABLE))
            return item;
    }
    return NULL;
}

/* The innermost part that is to blame, be it in a field of an earlier def. */
static Obstacle find_obstacle(const TdRecord *def, const TdValue *value)
{
    for (;;) {
        const TdValue *inner = unresolved_operand(value);
        const TdRecord *other = td_is_op(value, TD_OP_MEMBER) ? td_as_def(value->items[0]) : NULL;
        if (other && other->name->global && (!def->name->global || other->index < def->index)) {
            def = other;
            inner = td_get(def, value->as.name->text);
        }
        if (!inner)
            return (Obstacle){def, value};
        value = inner;
    }
}

static const char *explain(TdRecords *td, Obstacle obstacle)
{
    OdsArena *scratch = &td->scratch;
    const TdValue *part = obstacle.part, *first = part->count ? part->items[0] : NULL;
    bool of_list = td_kind(first) == TD_LIST;
    if (td_is_op(part, TD_OP_FIELD)) {
        const char *name = part->as.name->text;
        return ods_arena_format(scratch, "'%s' %s", name,
                                td_get(obstacle.holder, name) ? "depends on itself" : "is unset");
    }
    if (td_is_op(part, TD_OP_CAST))
        return ods_arena_format(scratch, "%s does not convert to '%s'", td_brief(td, first),
                                td_type_text(td, part->type));
    if (of_list && (td_is_op(part, TD_OP_ELEMENT) || td_is_op(part, TD_OP_SLICE)))
        return ods_arena_format(scratch, "index %s is out of range for a list of length %u",
                                td_brief(td, part->items[1]), first->count);
    if (of_list && (td_is_op(part, TD_OP_HEAD) || td_is_op(part, TD_OP_TAIL)))
        return ods_arena_format(scratch, "!%s of an empty list", td_signatures[part->op].spelling);
    return ods_arena_format(scratch, "%s has no value", td_brief(td, part));
}

void td_fail_unresolved(TdRecords *td, const TdRecord *def, size_t index)
{
    const char *field = def->shape->fields[index].name->text;
    Obstacle obstacle = find_obstacle(def, def->values[index]);
    td_complain(td, td_field_span(def, field), "cannot resolve field '%s' of '%s': %s", field,
                def->name->text, explain(td, obstacle));
    if (obstacle.holder != def && !td_is_op(obstacle.part, TD_OP_FIELD))
        td_note(td, td_work(obstacle.part)->site, "the value comes from here");
    td_abandon(td);
}
