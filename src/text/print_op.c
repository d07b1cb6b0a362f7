/* Printing ops, blocks and regions. The same code walks the IR while collecting aliases. */
#include "ir/storage.h"
#include "text/printer.h"

/* Attributes */

static bool is_listed(OdsInts slots, size_t slot)
{
    ODS_EACH(listed, slots)
        if (*listed == (int64_t)slot)
            return true;
    return false;
}

/* Which entries of an op are shown, and what opens their dictionary. */
typedef struct {
    const char *opening;
    bool attrs, properties; /* the two kinds of slot */
    bool defaults, discardable;
    OdsInts hidden;
} Shown;

static bool is_shown(const OdsOp *op, size_t slot, const Shown *shown)
{
    const OdsOpKind *kind = op->kind;
    OdsSlotKind slot_kind = kind->info->attrs[slot].kind;
    return (op->slots[slot] || (shown->defaults && slot_kind > ODS_SLOT_PROPERTY)) &&
           (slot_kind == ODS_SLOT_ATTR ? shown->attrs : shown->properties) &&
           (shown->defaults || op->slots[slot] != kind->slot_defaults[slot]) &&
           !is_listed(shown->hidden, slot);
}

static const OdsAttr *written_value(const OdsOp *op, size_t slot)
{
    const OdsAttr *value = op->slots[slot];
    if (op->kind->info->attrs[slot].kind == ODS_SLOT_OPTIONAL_PROPERTY)
        return ods_array_attr(op->kind->ctx, (OdsAttrs){&value, value != NULL});
    return value ? value : ods_bool_attr(op->kind->ctx, false);
}

static void print_entry(OdsPrinter *p, OdsNamedAttr entry, const char *opening, bool *is_open)
{
    ods_put(p, *is_open ? ", " : opening);
    *is_open = true;
    ods_print_named_attr(p, entry);
}

/* Merges the slots with the discardable attributes, by name. Returns whether there were any. */
static bool print_entries(OdsPrinter *p, const OdsOp *op, const Shown *shown)
{
    const OdsOpKind *kind = op->kind;
    OdsNamedAttrs rest = {0};
    if (shown->discardable && op->discardable)
        rest = ods_stored_entries(op->discardable);
    bool is_open = false;
    size_t next = 0;
    for (size_t i = 0; kind->info && i < kind->num_slots; i++) {
        size_t slot = kind->slots_by_name[i];
        if (!is_shown(op, slot, shown))
            continue;
        OdsNamedAttr entry = {kind->slot_names[slot], written_value(op, slot)};
        while (next < rest.count && ods_compare_strings(ods_stored_string(rest.data[next].name),
                                                        ods_stored_string(entry.name)) < 0)
            print_entry(p, rest.data[next++], shown->opening, &is_open);
        print_entry(p, entry, shown->opening, &is_open);
    }
    while (next < rest.count)
        print_entry(p, rest.data[next++], shown->opening, &is_open);
    if (is_open)
        ods_put_char(p, '}');
    return is_open;
}

/* Most ops have shown all of theirs by the time they come to their dictionary. */
static bool has_slot_to_show(const OdsOp *op, OdsInts hidden)
{
    for (size_t slot = 0; slot < op->kind->num_slots; slot++)
        if (op->slots[slot] && !is_listed(hidden, slot))
            return true;
    return false;
}

void ods_print_attr_dict(OdsPrinter *p, const OdsOp *op, unsigned flags, OdsInts hidden)
{
    if (op->discardable || has_slot_to_show(op, hidden))
        print_entries(p, op,
                      &(Shown){.opening = flags & ODS_DICT_KEYWORD ? " attributes {" : " {",
                               .attrs = !(flags & ODS_DICT_DISCARDABLE),
                               .defaults = !(flags & ODS_DICT_HIDE_DEFAULTS),
                               .discardable = true,
                               .hidden = hidden});
}

void ods_print_prop_dict(OdsPrinter *p, const OdsOp *op, OdsInts hidden)
{
    if (print_entries(p, op, &(Shown){" <{", .attrs = true, .properties = true, .hidden = hidden}))
        ods_put_char(p, '>');
    else
        ods_put_char(p, ' ');
}

/* Blocks and regions */

void ods_print_argument(OdsPrinter *p, const OdsValue *argument, unsigned parts,
                        const OdsAttr *attrs)
{
    bool with_loc = (p->flags & ODS_PRINT_LOCATIONS) && argument;
    if (p->is_collecting) {
        ods_collect_type(p, ods_value_type(argument));
        ods_collect_attr(p, with_loc ? ods_value_loc(argument) : NULL);
        return;
    }
    ods_print_value(p, argument);
    if (parts & ODS_ARGUMENT_TYPE) {
        ods_put(p, ": ");
        ods_print_type(p, ods_value_type(argument));
    }
    if ((parts & ODS_ARGUMENT_ATTRS) && ods_dictionary_entries(attrs).count) {
        ods_put_char(p, ' ');
        ods_print_attr_definition(p, attrs);
    }
    if (with_loc) {
        ods_put_char(p, ' ');
        ods_print_loc(p, ods_value_loc(argument));
    }
}

static void print_block_header(OdsPrinter *p, const OdsBlock *block)
{
    ods_print_newline(p);
    ods_print_successor(p, block);
    for (size_t i = 0; i < block->num_arguments; i++) {
        ods_put(p, i ? ", " : "(");
        ods_print_argument(p, block->arguments[i], ODS_ARGUMENT_TYPE, NULL);
    }
    ods_put(p, block->num_arguments ? "):" : ":");
    if (!p->is_collecting)
        ods_print_predecessors(p, block);
}

static bool is_bare_implicit_terminator(const OdsOp *op)
{
    const OdsOpInfo *parent = ods_op_info(ods_op_parent(op));
    if (!parent || !parent->implicit_terminator || op->num_operands || op->num_results ||
        op->discardable || !ods_op_is_named(op, parent->implicit_terminator))
        return false;
    for (size_t i = 0; i < op->kind->num_slots; i++)
        if (op->slots[i])
            return false;
    return true;
}

/* The entry block's last op, if it is to be left out. */
static const OdsOp *hidden_terminator(const OdsBlock *entry, unsigned flags)
{
    const OdsOp *last = entry->last;
    if (!last || !(last->kind->traits & ODS_TRAIT_TERMINATOR))
        return NULL;
    bool is_hidden = (flags & ODS_REGION_HIDE_TERMINATOR) ||
                     ((flags & ODS_REGION_HIDE_IMPLICIT) && is_bare_implicit_terminator(last));
    return is_hidden ? last : NULL;
}

static inline bool are_plain(OdsValue *const *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (values[i] && !ods_type_is_plain(values[i]->type))
            return false;
    return true;
}

static inline bool has_plain_parts(const OdsOp *op)
{
    for (size_t i = 0; i < op->kind->num_slots; i++)
        if (!ods_attr_is_plain(op->slots[i]))
            return false;
    return ods_attr_is_plain(op->discardable) && are_plain(op->operands, op->num_operands) &&
           are_plain(ods_result_list(op), op->num_results);
}

/* Returns whether all are plain. Past the depth that is printed, they count as such. */
static bool mark_blocks(const OdsOp *op, unsigned depth)
{
    bool all_plain = true;
    for (size_t i = 0; i < op->num_regions && depth <= ODS_MAX_REGION_DEPTH; i++) {
        for (OdsBlock *block = ods_region_list(op)[i]->first; block; block = block->next) {
            bool is_plain = are_plain(block->arguments, block->num_arguments);
            for (const OdsOp *inner = block->first; inner; inner = inner->next) {
                ods_prefetch_after(inner);
                is_plain = is_plain && has_plain_parts(inner);
                if (inner->num_regions)
                    is_plain &= mark_blocks(inner, depth + 1);
            }
            block->is_plain = is_plain;
            all_plain &= is_plain;
        }
    }
    return all_plain;
}

void ods_mark_plain_blocks(const OdsOp *root)
{
    mark_blocks(root, 0);
}

/* Most ops hold nothing that has an alias, and this spares the first pass from printing them. */
static bool may_need_alias(const OdsPrinter *p, const OdsOp *op)
{
    if (p->flags & ODS_PRINT_LOCATIONS)
        return true;
    for (size_t i = 0; i < op->num_regions; i++)
        for (const OdsBlock *block = ods_region_list(op)[i]->first; block; block = block->next)
            if (!block->is_plain)
                return true;
    return !has_plain_parts(op);
}

static void print_ops(OdsPrinter *p, const OdsBlock *block, const OdsOp *end)
{
    p->indent++;
    for (OdsOp *op = block->first; op != end; op = op->next) {
        ods_prefetch_after(op);
        if (!p->is_collecting) {
            ods_print_newline(p);
            ods_print_op(p, op);
            ods_printer_flush(p);
        } else if (may_need_alias(p, op)) {
            ods_print_op(p, op);
            p->out.size = 0;
        }
    }
    p->indent--;
}

static void print_blocks(OdsPrinter *p, const OdsRegion *region, unsigned flags)
{
    const OdsBlock *entry = region->first;
    if (((flags & ODS_REGION_SHOW_EMPTY_BLOCK) && !entry->first) ||
        (!(flags & ODS_REGION_HIDE_ARGUMENTS) && entry->num_arguments))
        print_block_header(p, entry);
    print_ops(p, entry, hidden_terminator(entry, flags));
    for (const OdsBlock *block = entry->next; block; block = block->next) {
        print_block_header(p, block);
        print_ops(p, block, NULL);
    }
}

void ods_print_region(OdsPrinter *p, const OdsRegion *region, unsigned flags)
{
    ods_put_char(p, '{');
    if (p->region_depth > ODS_MAX_REGION_DEPTH) {
        ods_put(p, " <<NESTED TOO DEEPLY>>");
    } else if (region && region->first) {
        const char *outer = p->default_dialect;
        const OdsOpInfo *info = ods_op_info(region->op);
        p->default_dialect = info ? info->default_dialect : NULL;
        p->region_depth++;
        print_blocks(p, region, flags);
        p->region_depth--;
        p->default_dialect = outer;
    }
    ods_print_newline(p);
    ods_put_char(p, '}');
}

void ods_print_regions(OdsPrinter *p, OdsRegions regions, unsigned flags)
{
    for (size_t i = 0; i < regions.count; i++) {
        ods_put_comma(p, i);
        ods_print_region(p, regions.data[i], flags);
    }
}

void ods_print_successors(OdsPrinter *p, OdsBlocks blocks)
{
    for (size_t i = 0; i < blocks.count; i++) {
        ods_put_comma(p, i);
        ods_print_successor(p, blocks.data[i]);
    }
}

void ods_print_successor_with_operands(OdsPrinter *p, const OdsBlock *block, OdsValues operands)
{
    ods_print_successor(p, block);
    if (!operands.count || p->is_collecting)
        return;
    ods_put_char(p, '(');
    ods_print_values(p, operands);
    ods_put(p, " : ");
    ods_print_types_of(p, operands);
    ods_put_char(p, ')');
}

/* Ops */

/* Aliases are numbered in another order than the generic form shows them in. */
static void collect_generic_form(OdsPrinter *p, OdsOp *op)
{
    ods_print_regions(p, ods_op_regions(op), 0);
    ods_print_types_of(p, ods_op_operands(op));
    ods_print_types_of(p, ods_op_results(op));
    ods_print_attr_dict(p, op, 0, (OdsInts){0});
}

static void print_generic_form(OdsPrinter *p, OdsOp *op)
{
    ods_print_string(p, op->kind->text);
    ods_put_char(p, '(');
    ods_print_values(p, ods_op_operands(op));
    ods_put_char(p, ')');
    if (op->num_successors) {
        ods_put_char(p, '[');
        ods_print_successors(p, ods_op_successors(op));
        ods_put_char(p, ']');
    }
    if (!op->kind->info && op->slots[0]) {
        ods_put(p, " <");
        ods_print_attr(p, op->slots[0]);
        ods_put_char(p, '>');
    } else if (print_entries(
                   p, op, &(Shown){" <{", .attrs = true, .properties = true, .defaults = true})) {
        ods_put_char(p, '>');
    }
    if (op->num_regions) {
        ods_put(p, " (");
        ods_print_regions(p, ods_op_regions(op), ODS_REGION_SHOW_EMPTY_BLOCK);
        ods_put_char(p, ')');
    }
    if (op->discardable)
        ods_print_attr_dict(p, op, ODS_DICT_DISCARDABLE, (OdsInts){0});
    ods_put(p, " : ");
    ods_print_functional_type(p, ods_op_operands(op), ods_op_results(op));
}

/* Without the default dialect's prefix, unless a dot would remain. */
static OdsStr custom_name(const OdsPrinter *p, OdsStr name)
{
    const char *dialect = p->default_dialect;
    size_t i = 0;
    while (dialect && dialect[i] && dialect[i] == name.data[i])
        i++;
    if (!dialect || dialect[i] || name.data[i] != '.' || strchr(name.data + i + 1, '.'))
        return name;
    return (OdsStr){name.data + i + 1, name.size - i - 1};
}

void ods_print_generic_instead(OdsPrinter *p)
{
    p->wants_generic = true;
}

/* False, with nothing printed, if the op is to be printed generic. */
static bool print_custom_form(OdsPrinter *p, OdsOp *op)
{
    const OdsOpInfo *info = op->kind->info;
    if (!info || !info->print || (p->flags & ODS_PRINT_GENERIC))
        return false;
    size_t start = p->out.size;
    ods_buffer_str(&p->out, custom_name(p, op->kind->text));
    info->print(p, op);
    if (!p->wants_generic)
        return true;
    p->wants_generic = false;
    p->out.size = ODS_MIN(start, p->out.size);
    return false;
}

static void print_either_form(OdsPrinter *p, OdsOp *op)
{
    if (print_custom_form(p, op))
        return;
    if (p->is_collecting)
        collect_generic_form(p, op);
    else
        print_generic_form(p, op);
}

void ods_print_bare_op(OdsPrinter *p, OdsOp *op)
{
    if (!p->ids.is_put_off || !op->num_regions) {
        print_either_form(p, op);
        return;
    }
    size_t outer_blocks = ods_assign_inner_ids(&p->ids, op);
    print_either_form(p, op);
    ods_forget_inner_ids(&p->ids, outer_blocks);
}

void ods_print_op(OdsPrinter *p, OdsOp *op)
{
    if (p->is_collecting) {
        if (p->flags & ODS_PRINT_LOCATIONS)
            ods_collect_op_loc(p, op->loc);
        ods_print_bare_op(p, op);
        return;
    }

    if (op->num_results) {
        ods_print_result_names(p, op);
        ods_put(p, " = ");
    }
    ods_print_bare_op(p, op);
    if (p->flags & ODS_PRINT_LOCATIONS) {
        ods_put_char(p, ' ');
        ods_print_op_loc(p, op->loc);
    }
}
