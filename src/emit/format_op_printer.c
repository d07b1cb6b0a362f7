/* The printer of an op. It names parts by number, so that equal formats give equal text. */
#include "emit/format_writer.h"
#include "ods/traits.h"

typedef struct {
    OdsPrinterWriter base;
    const OdsOpDef *op;
} Writer;

static const OdsOpDef *op_of(const OdsPrinterWriter *w)
{
    return ((const Writer *)w)->op;
}

static const char *read_at(OdsPrinterWriter *w, const char *function, const OdsPart *part)
{
    return ODS_JOIN(w->model, function, "(op, ", ods_number(w->out, part->index), ")");
}

static const char *slot_of(OdsPrinterWriter *w, const OdsPart *part)
{
    bool has_default = part->attr && part->attr->default_value.text;
    return read_at(w, has_default ? "ods_op_slot_or_default" : "ods_op_slot", part);
}

/* The element's part, or all of its kind, as a slice. */
static const char *list_of(OdsPrinterWriter *w, const OdsElement *element)
{
    static const char *const readers[][2] = {
        [ODS_PART_OPERAND] = {"ods_op_operand_group", "ods_op_operands(op)"},
        [ODS_PART_RESULT] = {"ods_op_result_group", "ods_op_results(op)"},
        [ODS_PART_REGION] = {"ods_op_regions_from", "ods_op_regions(op)"},
        [ODS_PART_SUCCESSOR] = {"ods_op_successors_from", "ods_op_successors(op)"},
    };
    const char *const *reader = readers[element->part_kind];
    return element->part ? read_at(w, reader[0], element->part) : reader[1];
}

static bool is_list(const OdsElement *element)
{
    return !element->part || element->part->multiplicity >= ODS_MANY;
}

/* A part that is not a list; NULL when it runs, if the part is absent. */
static const char *single_of(OdsPrinterWriter *w, const OdsElement *element)
{
    static const char *const readers[] = {[ODS_PART_OPERAND] = "ods_op_operand",
                                          [ODS_PART_RESULT] = "ods_op_result",
                                          [ODS_PART_REGION] = "ods_op_region",
                                          [ODS_PART_SUCCESSOR] = "ods_op_successor"};
    const OdsPart *part = element->part;
    if (part->kind == ODS_PART_ATTR)
        return slot_of(w, part);
    OdsParts groups = part->kind == ODS_PART_OPERAND ? op_of(w)->operands : op_of(w)->results;
    for (size_t i = 0; part->kind <= ODS_PART_RESULT && i <= part->index; i++)
        if (groups.data[i]->multiplicity != ODS_ONE)
            return ODS_JOIN(w->model, "ods_first_value(", list_of(w, element), ")");
    return read_at(w, readers[part->kind], part);
}

static const char *slot_is_set(OdsPrinterWriter *w, const OdsPart *part)
{
    return read_at(w, part->attr->default_value.text ? "ods_op_slot_is_set" : "ods_op_slot", part);
}

static const char *is_present(OdsPrinterWriter *w, const OdsElement *value)
{
    if (value->part_kind == ODS_PART_ATTR)
        return slot_is_set(w, value->part);
    if (value->part && value->part->part_sizes)
        return ODS_JOIN(w->model, "ods_dense_array_size(", slot_of(w, value->part->part_sizes),
                        ")");
    if (value->part_kind == ODS_PART_REGION && !is_list(value))
        return ODS_JOIN(w->model, "ods_region_entry(", single_of(w, value), ")");
    return ODS_JOIN(w->model, list_of(w, value), ".count");
}

static OdsElements values_of(OdsPrinterWriter *w, const OdsElement *element)
{
    OdsElements values = {0};
    ods_collect_values(w->model, element, &values);
    return values;
}

static bool names_same(const OdsElement *a, const OdsElement *b)
{
    return a->part == b->part && a->part_kind == b->part_kind;
}

/* Whether one of the values is present, apart from those of `except`; NULL if that leaves none. */
static const char *any_present(OdsPrinterWriter *w, OdsElements values, OdsElements except)
{
    const char *any = NULL;
    ODS_EACH(value, values) {
        bool is_new = true;
        for (OdsElement *const *earlier = values.data; earlier != value; earlier++)
            is_new &= !names_same(*earlier, *value);
        ODS_EACH(excepted, except)
            is_new &= !names_same(*excepted, *value);
        if (is_new)
            any = ods_either(w->model, any, is_present(w, *value));
    }
    return any;
}

static const char *has_value(OdsPrinterWriter *w, const OdsElement *element)
{
    return any_present(w, values_of(w, element), (OdsElements){0});
}

static const char *hidden_slots(OdsPrinterWriter *w)
{
    const OdsOpDef *op = op_of(w);
    const char *list = NULL;
    for (size_t i = 0; i < op->attrs.count; i++)
        if (op->format->shows_slot[i])
            list = ODS_JOIN(w->model, list ? list : "ODS_INTS(", list ? ", " : "",
                            ods_number(w->out, i));
    return list ? ODS_JOIN(w->model, list, ")") : "(OdsInts){0}";
}

static void print_dictionary(OdsPrinterWriter *w, const OdsElement *element)
{
    const char *keyword = strcmp(element->text, "attr-dict") == 0 ? "" : "ODS_DICT_KEYWORD | ";
    if (element->kind == ODS_FORMAT_PROP_DICT)
        ods_write_statement(
            w, ODS_JOIN(w->model, "ods_print_prop_dict(p, op, ", hidden_slots(w), ")"));
    else if (op_of(w)->format->has_prop_dict)
        ods_write_statement(w, ODS_JOIN(w->model, "ods_print_attr_dict(p, op, ", keyword,
                                        "ODS_DICT_DISCARDABLE, (OdsInts){0})"));
    else
        ods_write_statement(w, ODS_JOIN(w->model, "ods_print_attr_dict(p, op, ", keyword,
                                        "ODS_DICT_HIDE_DEFAULTS, ", hidden_slots(w), ")"));
    w->spacing.after_punctuation = false;
}

static void print_attr(OdsPrinterWriter *w, const OdsElement *element)
{
    const OdsPart *part = element->part;
    OdsWritten written = ods_written_form(w->model, element);
    const char *value = slot_of(w, part), *statement;
    if (written.kind != ODS_WRITTEN_ENUM)
        statement = ods_print_written(w->out, &written, value);
    else if (part->attr->is_property)
        statement = ods_print_written(w->out, &written,
                                      ODS_JOIN(w->model, "ods_enum_attr_value(", value, ")"));
    else
        statement = ODS_JOIN(w->model, "ods_print_enum_attr(p, ",
                             ods_enum_info(w->out, written.enum_def), ", ", value, ")");

    bool is_optional = element->guard.any.count;
    unsigned endings = w->spacing.endings;
    if (is_optional)
        ods_write_if(w, read_at(w, "ods_op_slot", part));
    ods_space_value(w, &written);
    if (written.absent)
        ods_write_if(w, read_at(w, "ods_op_slot", part));
    ods_write_statement(w, statement);
    if (written.absent) {
        ods_write_else(w);
        ods_write_text(w, written.absent);
    }
    if (is_optional || written.absent)
        ods_write_end(w);
    w->spacing.endings |= is_optional ? endings : 0;
}

/* Bare braces read back as no block, unless the op always has one. */
static const char *region_flags(const OdsOpDef *op)
{
    if (op->implicit_terminator)
        return "ODS_REGION_HIDE_IMPLICIT";
    bool may_be_empty = op->flags & ODS_TRAIT_NO_TERMINATOR;
    return may_be_empty && !(op->flags & ODS_TRAIT_SINGLE_BLOCK) ? "ODS_REGION_SHOW_EMPTY_BLOCK"
                                                                 : "0";
}

static const char *values_statement(OdsPrinterWriter *w, const OdsElement *element)
{
    const OdsPart *part = element->part;
    bool is_one = part && part->multiplicity == ODS_ONE;
    const char *value = is_one ? single_of(w, element) : list_of(w, element);
    if (part && part->part_sizes)
        return ODS_JOIN(w->model, "ods_print_value_parts(p, ", value, ", ",
                        slot_of(w, part->part_sizes), ")");
    const char *plural = is_one ? "(p, " : "s(p, ";
    if (element->part_kind == ODS_PART_REGION)
        return ODS_JOIN(w->model, "ods_print_region", plural, value, ", ", region_flags(op_of(w)),
                        ")");
    return ODS_JOIN(w->model,
                    element->part_kind == ODS_PART_OPERAND ? "ods_print_value"
                                                           : "ods_print_successor",
                    plural, value, ")");
}

static const char *type_of(OdsPrinterWriter *w, const OdsElement *value)
{
    return ODS_JOIN(w->model, "ods_value_type(", single_of(w, value), ")");
}

static void print_types(OdsPrinterWriter *w, const OdsElement *element)
{
    const OdsElement *values = element->children.data[0];
    const OdsPart *part = values->part;
    OdsWritten written = ods_written_form(w->model, element);
    ods_space_value(w, &written);
    if (part && part->multiplicity == ODS_ONE)
        ods_write_statement(w, ods_print_written(w->out, &written, type_of(w, values)));
    else if (part && part->part_sizes)
        ods_write_statement(w, ODS_JOIN(w->model, "ods_print_type_parts(p, ", list_of(w, values),
                                        ", ", slot_of(w, part->part_sizes), ")"));
    else
        ods_write_statement(w,
                            ODS_JOIN(w->model, "ods_print_types_of(p, ", list_of(w, values), ")"));
}

/* With the comma before it. */
static const char *hook_argument(OdsPrinterWriter *w, const OdsElement *argument)
{
    argument = argument->kind == ODS_FORMAT_REF ? argument->children.data[0] : argument;
    const OdsElement *value =
        argument->kind == ODS_FORMAT_TYPE ? argument->children.data[0] : argument;
    const char *text;
    if (argument->kind == ODS_FORMAT_STRING)
        text = argument->code.text ? ods_code_text(w->out, argument->code) : NULL;
    else if (argument->kind == ODS_FORMAT_ATTR_DICT || argument->kind == ODS_FORMAT_PROP_DICT)
        text = hidden_slots(w);
    else if (argument->kind == ODS_FORMAT_TYPE)
        text = is_list(value) ? ODS_JOIN(w->model, "ods_types_of(", list_of(w, value), ")")
                              : type_of(w, value);
    else if (value->part && value->part->part_sizes)
        text = ODS_JOIN(w->model, list_of(w, value), ", ", slot_of(w, value->part->part_sizes));
    else
        text = is_list(value) ? list_of(w, value) : single_of(w, value);
    return text ? ODS_JOIN(w->model, ", ", text) : "";
}

static const char *index_list_statement(OdsPrinterWriter *w, const OdsElement *custom)
{
    OdsElements arguments = custom->children;
    const char *scalable = ", NULL", *with_types = ", false";
    for (size_t i = 2; i < arguments.count; i++) {
        if (arguments.data[i]->kind == ODS_FORMAT_VARIABLE)
            scalable = hook_argument(w, arguments.data[i]);
        else if (arguments.data[i]->kind == ODS_FORMAT_TYPE)
            with_types = ", true";
    }
    return ODS_JOIN(w->model, "ods_print_index_list(p, \"", custom->directive->brackets, "\"",
                    hook_argument(w, arguments.data[0]), hook_argument(w, arguments.data[1]),
                    scalable, with_types, ")");
}

static const char *custom_statement(OdsPrinterWriter *w, const OdsElement *custom)
{
    if (custom->directive->kind == ODS_DIRECTIVE_INDEX_LIST)
        return index_list_statement(w, custom);
    if (custom->directive->kind == ODS_DIRECTIVE_DIMENSION_LIST)
        return ODS_JOIN(w->model, "ods_print_dimension_list(p, ods_i64_array_values(",
                        single_of(w, custom->children.data[0]), "))");
    const char *text = ODS_JOIN(w->model, custom->directive->print, "(p, op");
    ODS_EACH(argument, custom->children)
        text = ODS_JOIN(w->model, text, hook_argument(w, *argument));
    return ODS_JOIN(w->model, text, ")");
}

static void print_elements(OdsPrinterWriter *w, OdsElements elements);

/* As in MLIR, spacing runs on through the branches as if each had been printed. */
static void print_if(OdsPrinterWriter *w, const char *condition, OdsElements then,
                     OdsElements otherwise)
{
    unsigned before = w->spacing.endings;
    ods_write_if(w, condition);
    print_elements(w, then);
    unsigned after_then = w->spacing.endings;
    w->spacing.endings = before;
    if (otherwise.count) {
        ods_write_else(w);
        print_elements(w, otherwise);
    }
    ods_write_end(w);
    w->spacing.endings |= after_then;
}

static void print_group(OdsPrinterWriter *w, const OdsElement *group)
{
    const char *condition = has_value(w, group->anchor);
    print_if(w, group->anchor_is_in_otherwise ? ods_negated(w->model, condition) : condition,
             group->children, group->otherwise);
}

static void print_element(OdsPrinterWriter *w, const OdsElement *element)
{
    switch (element->kind) {
    case ODS_FORMAT_VARIABLE:
    case ODS_FORMAT_ALL:
        if (element->is_silent)
            break;
        if (element->part_kind == ODS_PART_ATTR) {
            print_attr(w, element);
            break;
        }
        ods_space_value(w, NULL);
        ods_write_statement(w, values_statement(w, element));
        w->spacing.endings = element->part_kind == ODS_PART_REGION ? 0 : ODS_IN_WORD | ODS_IN_NAME;
        break;
    case ODS_FORMAT_ATTR_DICT:
    case ODS_FORMAT_PROP_DICT:
        print_dictionary(w, element);
        break;
    case ODS_FORMAT_TYPE:
        print_types(w, element);
        break;
    case ODS_FORMAT_FUNCTIONAL_TYPE:
        ods_space_value(w, NULL);
        ods_write_statement(w, ODS_JOIN(w->model, "ods_print_functional_type(p, ",
                                        list_of(w, element->children.data[0]), ", ",
                                        list_of(w, element->children.data[1]), ")"));
        w->spacing.endings = ODS_IN_WORD;
        break;
    case ODS_FORMAT_CUSTOM:
        ods_space_value(w, NULL);
        ods_write_statement(w, custom_statement(w, element));
        break;
    case ODS_FORMAT_GROUP:
        print_group(w, element);
        break;
    case ODS_FORMAT_OILIST:
        ODS_EACH(clause, element->children)
            print_if(w, has_value(w, *clause), (*clause)->children, (OdsElements){0});
        break;
    default:
        ods_write_literal(w, element);
    }
}

static void print_elements(OdsPrinterWriter *w, OdsElements elements)
{
    ODS_EACH(element, elements)
        print_element(w, *element);
}

static const char *grouped(OdsPrinterWriter *w, const char *condition)
{
    return strstr(condition, " || ") ? ODS_JOIN(w->model, "(", condition, ")") : condition;
}

static const char *add_loss(OdsPrinterWriter *w, const char *losses, const char *when,
                            const char *lost)
{
    if (!lost)
        return losses;
    const char *loss =
        when ? ODS_JOIN(w->model, "(", grouped(w, when), " && ", grouped(w, lost), ")") : lost;
    return losses ? ODS_JOIN(w->model, losses, " ||\n        ", loss) : loss;
}

/* Adds the conditions under which a value lies in a branch that is not printed. */
static const char *find_losses(OdsPrinterWriter *w, OdsElements elements, const char *losses)
{
    ODS_EACH(each, elements) {
        const OdsElement *element = *each;
        losses = find_losses(w, element->otherwise, find_losses(w, element->children, losses));
        if (element->kind != ODS_FORMAT_GROUP)
            continue;
        OdsElements sides[2] = {values_of(w, &(OdsElement){.children = element->children}),
                                values_of(w, &(OdsElement){.children = element->otherwise})};
        OdsElements anchors = values_of(w, element->anchor);
        const char *is_anchored = has_value(w, element->anchor);
        losses = add_loss(w, losses, ods_negated(w->model, is_anchored),
                          any_present(w, sides[element->anchor_is_in_otherwise], anchors));
        losses =
            add_loss(w, losses, is_anchored,
                     any_present(w, sides[!element->anchor_is_in_otherwise], (OdsElements){0}));
    }
    return losses;
}

/* An op that the format cannot show whole is printed in the generic form. */
static void guard_against_loss(OdsPrinterWriter *w)
{
    const OdsOpDef *op = op_of(w);
    const char *losses = find_losses(w, op->format->elements, NULL);
    ODS_EACH(each, op->attrs) {
        const OdsPart *part = *each;
        if (part->attr && part->attr->is_property && !op->format->has_prop_dict &&
            !op->format->shows_slot[part->index])
            losses = add_loss(w, losses, NULL, slot_is_set(w, part));
    }
    if (!losses)
        return;
    bool is_one = *losses == '(' && !strchr(losses, '\n');
    ods_write_if(w, is_one
                        ? ods_arena_text(&w->model->arena, (OdsStr){losses + 1, strlen(losses) - 2})
                        : losses);
    ods_write_statement(w, "ods_print_generic_instead(p)");
    ods_write_statement(w, "return");
    ods_write_end(w);
}

const char *ods_emit_op_printer(OdsOut *out, const OdsOpDef *op)
{
    Writer writer = {ods_printer_writer(out), op};
    OdsPrinterWriter *w = &writer.base;
    w->is_for_op = true;
    w->spacing.endings = ODS_IN_WORD; /* the op's name */
    guard_against_loss(w);
    print_elements(w, op->format->elements);
    return ods_share_function(
        out, ODS_JOIN(out->model, "print_", op->c_prefix), "void", "OdsPrinter *p, OdsOp *op",
        ods_with_context(out->model, "ods_op_context(op)", ods_finish_printer(w)));
}
