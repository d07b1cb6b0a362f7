/* Binds an op's format to the op's parts, and checks that it shows each of them once. */
#include "model/format_reader.h"

/* Which element shows each part of one kind, or its type. */
typedef struct {
    const OdsElement **each;
    const OdsElement *all;
} Shown;

typedef struct {
    OdsFormatReader *reader;
    const OdsOpDef *op;
    Shown values[ODS_NUM_PART_KINDS], types[ODS_PART_RESULT + 1];
    const OdsElement *attr_dict, *prop_dict;
    unsigned optional_depth;                 /* groups and clauses around the element at hand */
    unsigned next_index[ODS_NUM_PART_KINDS]; /* of the region or successor that would be in order */
} Binder;

static const char *describe(Binder *b, const OdsPart *part, bool its_type)
{
    const char *kind =
        part->attr && part->attr->is_property ? "property" : ods_part_kind_name(part->kind);
    const char *prefix = its_type ? "the type of " : "";
    return *part->name ? ods_text(b->reader->model, "%s%s '%s'", prefix, kind, part->name)
                       : ods_text(b->reader->model, "%s%s #%u", prefix, kind, part->index);
}

static bool look_up(Binder *b, OdsElement *variable)
{
    variable->part = ods_find_part(b->op, variable->text);
    if (variable->part && (variable->part->kind != ODS_PART_ATTR || variable->part->attr)) {
        variable->part_kind = variable->part->kind;
        return true;
    }
    variable->part = NULL;
    OdsSuggestion suggestion = ods_suggestion(ods_str(variable->text));
    for (OdsPartKind kind = 0; kind < ODS_NUM_PART_KINDS; kind++)
        ODS_EACH(part, ods_parts_of(b->op, kind))
            if (*(*part)->name && (kind != ODS_PART_ATTR || (*part)->attr))
                ods_suggest(&suggestion, ods_str((*part)->name));
    ods_report_unknown_variable(b->reader, variable, &suggestion);
    b->reader->has_lost_names = true;
    return false;
}

/* False if it is invalid. */
static bool resolve(Binder *b, OdsElement *element)
{
    ods_unwrap_qualified(b->reader, element);
    b->reader->has_lost_names |= element->kind == ODS_FORMAT_INVALID;
    return element->kind == ODS_FORMAT_VARIABLE ? look_up(b, element)
                                                : element->kind != ODS_FORMAT_INVALID;
}

/* `element` is a variable or stands for all the parts of its kind. */
static void show(Binder *b, const OdsElement *element, bool its_type)
{
    Shown *shown = its_type ? &b->types[element->part_kind] : &b->values[element->part_kind];
    OdsParts parts = ods_parts_of(b->op, element->part_kind);
    size_t first = element->part ? element->part->index : 0;
    size_t end = element->part ? first + 1 : parts.count;
    for (size_t i = first; i < end; i++) {
        if (shown->each[i]) {
            ods_report_repeat(b->reader, element, shown->each[i],
                              describe(b, parts.data[i], its_type));
            break;
        }
    }
    for (size_t i = first; i < end; i++)
        shown->each[i] = shown->each[i] ? shown->each[i] : element;
    if (!element->part)
        shown->all = element;
}

static void note_order(Binder *b, const OdsPart *part, bool *shuffles)
{
    bool is_last = part->index + 1 == ods_parts_of(b->op, part->kind).count;
    *shuffles |= part->index != b->next_index[part->kind]++ || (b->optional_depth && !is_last);
}

static void bind_value(Binder *b, OdsElement *element, bool is_argument)
{
    const OdsPart *part = element->part;
    OdsFormat *format = b->reader->format;
    if (element->part_kind == ODS_PART_RESULT) {
        ods_refuse_element(b->reader, element,
                           "names results, of which only the types are shown; wrap it in type()");
        return;
    }
    show(b, element, false);
    if (!part)
        return;
    if (part->part_sizes && !b->values[ODS_PART_ATTR].each[part->part_sizes->index])
        format->shows_slot[part->part_sizes->index] = true;
    b->optional_depth += is_argument; /* a hook may leave it out */
    if (part->kind == ODS_PART_REGION)
        note_order(b, part, &format->shuffles_regions);
    if (part->kind == ODS_PART_SUCCESSOR)
        note_order(b, part, &format->shuffles_successors);
    b->optional_depth -= is_argument;
}

/* An argument of type() or functional-type(). */
static bool resolve_typed(Binder *b, OdsElement *argument)
{
    if (!resolve(b, argument))
        return false;
    if ((argument->kind == ODS_FORMAT_VARIABLE || argument->kind == ODS_FORMAT_ALL) &&
        argument->part_kind <= ODS_PART_RESULT)
        return true;
    ods_refuse_element(b->reader, argument,
                       "has no type to show: that takes an operand or a result");
    return false;
}

static void bind_types(Binder *b, OdsElement *directive)
{
    if (!ods_check_arity(b->reader, directive, directive->kind == ODS_FORMAT_TYPE ? 1 : 2)) {
        b->reader->has_lost_names = true;
        return;
    }
    ODS_EACH(argument, directive->children)
        if (resolve_typed(b, *argument))
            show(b, *argument, true);
}

static void bind_dictionary(Binder *b, OdsElement *element)
{
    const OdsElement **first =
        element->kind == ODS_FORMAT_ATTR_DICT ? &b->attr_dict : &b->prop_dict;
    if (*first)
        ods_report_repeat(b->reader, element, *first,
                          first == &b->attr_dict ? "'attr-dict'" : "'prop-dict'");
    else if (b->optional_depth)
        ods_element_error(b->reader, element,
                          "'%s' cannot be optional, or attributes would be lost; move it out",
                          element->text);
    *first = *first ? *first : element;
}

static void bind_ref(Binder *b, OdsElement *ref)
{
    if (!ods_check_arity(b->reader, ref, 1) || !resolve(b, ref->children.data[0]))
        return;
    OdsElement *target = ref->children.data[0], *named = target;
    const Shown *shown = b->values;
    if (target->kind == ODS_FORMAT_TYPE) {
        if (!ods_check_arity(b->reader, target, 1) || !resolve_typed(b, target->children.data[0]))
            return;
        named = target->children.data[0];
        shown = b->types;
    }

    const OdsElement *earlier;
    if (named->kind == ODS_FORMAT_ATTR_DICT)
        earlier = b->attr_dict;
    else if (named->kind == ODS_FORMAT_PROP_DICT)
        earlier = b->prop_dict;
    else if (named->kind == ODS_FORMAT_ALL)
        earlier = shown[named->part_kind].all;
    else if (named->kind == ODS_FORMAT_VARIABLE)
        earlier = shown[named->part_kind].each[named->part->index];
    else
        earlier = NULL;
    if (!earlier || earlier->part != named->part)
        ods_element_error(b->reader, target, "ref() needs '%s' to be parsed earlier in the format",
                          ods_spell(b->reader, target));
}

static void bind_custom(Binder *b, OdsElement *custom)
{
    ODS_EACH(each, custom->children) {
        OdsElement *argument = *each;
        if (!resolve(b, argument))
            continue;
        switch (argument->kind) {
        case ODS_FORMAT_VARIABLE:
        case ODS_FORMAT_ALL:
            bind_value(b, argument, true);
            break;
        case ODS_FORMAT_TYPE:
            bind_types(b, argument);
            break;
        case ODS_FORMAT_ATTR_DICT:
        case ODS_FORMAT_PROP_DICT:
            bind_dictionary(b, argument);
            break;
        case ODS_FORMAT_REF:
            bind_ref(b, argument);
            break;
        case ODS_FORMAT_STRING:
            break;
        default:
            ods_refuse_element(b->reader, argument, "cannot be an argument of custom<>");
        }
    }
    if (!b->reader->failed)
        ods_bind_directive(b->reader, custom);
}

static void bind_elements(Binder *b, OdsElements elements);

/* The variable whose presence an element stands for, if it is just one. */
static const OdsPart *subject_of(const OdsElement *element)
{
    return element->kind == ODS_FORMAT_TYPE ? ods_typed_part(element) : element->part;
}

/* Marks what is sure to have a value wherever `part` has one. */
static void assure(OdsElements elements, const OdsPart *part)
{
    ODS_EACH(each, elements) {
        OdsElement *element = *each;
        element->is_assured |= subject_of(element) == part;
        if (element->kind == ODS_FORMAT_GROUP) {
            assure(element->children, part);
            assure(element->otherwise, part);
        }
    }
}

static bool is_unit(const OdsElement *element)
{
    return ods_element_is_part(element, ODS_PART_ATTR) &&
           element->part->attr->syntax == ODS_SYNTAX_UNIT;
}

/* What a hook does with its arguments is its own affair. */
static void require_optional(Binder *b, OdsElements elements, const char *place)
{
    ODS_EACH(each, elements) {
        const OdsElement *element = *each;
        if (element->kind == ODS_FORMAT_TYPE || element->kind == ODS_FORMAT_FUNCTIONAL_TYPE)
            require_optional(b, element->children, place);
        else if (element->part && !ods_part_may_be_absent(element->part))
            ods_element_error(b->reader, element,
                              "%s is always there, so it cannot be in %s; make it optional or move "
                              "it out",
                              describe(b, element->part, false), place);
    }
}

static void bind_group(Binder *b, OdsElement *group)
{
    bool is_anchored = ods_find_anchor(b->reader, group);
    b->optional_depth++;
    bind_elements(b, group->children);
    bind_elements(b, group->otherwise);
    b->optional_depth--;
    require_optional(b, group->children, "an optional group");
    require_optional(b, group->otherwise, "an optional group");
    if (!is_anchored || b->reader->has_lost_names)
        return;

    OdsElement *anchor = (OdsElement *)group->anchor;
    OdsElements values = {0};
    ods_collect_values(b->reader->model, anchor, &values);
    if (!values.count || anchor->kind == ODS_FORMAT_GROUP || anchor->kind == ODS_FORMAT_OILIST) {
        ods_element_error(b->reader, anchor,
                          "'%s' cannot be an anchor: that takes a variable, a type() or a custom<>",
                          ods_spell(b->reader, anchor));
        return;
    }
    OdsElements branch = group->anchor_is_in_otherwise ? group->otherwise : group->children;
    anchor->is_assured = true;
    anchor->is_silent = is_unit(anchor) && anchor != ods_first_parsed(group->children);
    if (subject_of(anchor))
        assure(branch, subject_of(anchor));
}

static void bind_clause(Binder *b, OdsElement *clause)
{
    b->optional_depth++;
    bind_elements(b, clause->children);
    b->optional_depth--;
    require_optional(b, clause->children, "an oilist");
    if (b->reader->has_lost_names)
        return;

    OdsElement *keyword = clause->children.data[0];
    OdsElements values = {0};
    ods_collect_values(b->reader->model, clause, &values);
    if (keyword->kind != ODS_FORMAT_LITERAL) {
        ods_element_error(b->reader, keyword, "a clause of an oilist must open with a literal");
        return;
    }
    if (!values.count) {
        ods_element_error(b->reader, clause, "this clause has no variable, so it is never printed");
        return;
    }
    const OdsPart *only = values.data[0]->part;
    ODS_EACH(value, values)
        only = (*value)->part == only ? only : NULL;
    if (only)
        assure(clause->children, only);
    if (clause->children.count == 2 && is_unit(clause->children.data[1]))
        clause->children.data[1]->is_silent = true;
}

static void bind_element(Binder *b, OdsElement *element)
{
    if (!resolve(b, element))
        return;
    if (element->has_caret)
        ods_element_error(b->reader, element, "an anchor must stand directly in an optional group");
    switch (element->kind) {
    case ODS_FORMAT_VARIABLE:
    case ODS_FORMAT_ALL:
        bind_value(b, element, false);
        break;
    case ODS_FORMAT_TYPE:
    case ODS_FORMAT_FUNCTIONAL_TYPE:
        bind_types(b, element);
        break;
    case ODS_FORMAT_ATTR_DICT:
    case ODS_FORMAT_PROP_DICT:
        bind_dictionary(b, element);
        break;
    case ODS_FORMAT_CUSTOM:
        bind_custom(b, element);
        break;
    case ODS_FORMAT_GROUP:
        bind_group(b, element);
        break;
    case ODS_FORMAT_OILIST:
        ODS_EACH(clause, element->children)
            bind_clause(b, *clause);
        break;
    case ODS_FORMAT_REF:
    case ODS_FORMAT_STRING:
        ods_refuse_element(b->reader, element, "can only be an argument of custom<>");
        break;
    case ODS_FORMAT_PARAMS:
    case ODS_FORMAT_STRUCT:
        ods_refuse_element(b->reader, element, "is for types and attributes, not for ops");
        break;
    default:
        break;
    }
}

static void bind_elements(Binder *b, OdsElements elements)
{
    ODS_EACH(element, elements)
        bind_element(b, *element);
}

static void require_all(Binder *b, OdsPartKind kind)
{
    ODS_EACH(each, ods_parts_of(b->op, kind)) {
        const OdsPart *part = *each;
        if (b->values[kind].each[part->index])
            continue;
        if (*part->name)
            ods_format_lacks(b->reader, "the format of '%s' leaves out %s; add '$%s'", b->op->name,
                             describe(b, part, false), part->name);
        else
            ods_format_lacks(b->reader, "the format of '%s' leaves out %s; name it, or add '%ss'",
                             b->op->name, describe(b, part, false), ods_part_kind_name(kind));
    }
}

/* Segment sizes follow from the text unless `operands` or type(results) hides the groups. */
static void settle_slots(Binder *b)
{
    OdsFormat *format = b->reader->format;
    size_t segments = b->op->attrs.count;
    if (b->op->has_operand_segments)
        format->shows_slot[--segments] = !b->values[ODS_PART_OPERAND].all;
    if (b->op->has_result_segments)
        format->shows_slot[--segments] = !b->types[ODS_PART_RESULT].all;
    for (size_t i = 0; i < segments; i++) {
        const OdsPart *part = b->op->attrs.data[i];
        format->shows_slot[i] |= b->values[ODS_PART_ATTR].each[i] != NULL;
        if (!format->shows_slot[i] && !b->prop_dict && part->attr && part->attr->is_property &&
            !ods_part_may_be_absent(part))
            ods_format_lacks(b->reader,
                             "the format of '%s' leaves out %s; add '$%s' or 'prop-dict'",
                             b->op->name, describe(b, part, false), part->name);
    }
}

static bool *typed_groups(Binder *b, OdsPartKind kind)
{
    size_t count = ods_parts_of(b->op, kind).count;
    bool *is_typed = ODS_NEW_ARRAY(&b->reader->model->arena, bool, count);
    for (size_t i = 0; i < count; i++)
        is_typed[i] = b->types[kind].each[i] != NULL;
    return is_typed;
}

void ods_bind_op_format(OdsFormatReader *reader)
{
    const OdsOpDef *op = reader->op;
    OdsArena *arena = &reader->model->arena;
    OdsFormat *format = reader->format;
    Binder b = {.reader = reader, .op = op};
    for (OdsPartKind kind = 0; kind < ODS_NUM_PART_KINDS; kind++) {
        size_t count = ods_parts_of(op, kind).count;
        b.values[kind].each = ODS_NEW_ARRAY(arena, const OdsElement *, count);
        if (kind <= ODS_PART_RESULT)
            b.types[kind].each = ODS_NEW_ARRAY(arena, const OdsElement *, count);
    }
    format->shows_slot = ODS_NEW_ARRAY(arena, bool, op->attrs.count);

    bind_elements(&b, format->elements);
    if (reader->has_lost_names)
        return;
    if (!b.attr_dict)
        ods_format_lacks(reader,
                         "the format of '%s' needs 'attr-dict', where other attributes are shown",
                         op->name);
    require_all(&b, ODS_PART_OPERAND);
    require_all(&b, ODS_PART_REGION);
    require_all(&b, ODS_PART_SUCCESSOR);
    settle_slots(&b);
    format->has_prop_dict = b.prop_dict != NULL;
    format->lumps_groups = b.values[ODS_PART_OPERAND].all || b.types[ODS_PART_OPERAND].all ||
                           b.types[ODS_PART_RESULT].all;
    ods_find_implied(reader, typed_groups(&b, ODS_PART_OPERAND), typed_groups(&b, ODS_PART_RESULT));
}
