/* Checks an op, or an adaptor, against the tables of its descriptor. */
#include "ir/groups.h"
#include "ir/verifier.h"
#include "support/strings.h"

typedef struct {
    const OdsLoc *loc;
    const char *name;
} Subject;

__attribute__((cold)) static ODS_PRINTF(2, 3) bool refuse(const Subject *op, const char *format,
                                                          ...)
{
    OdsBuffer message = {0};
    va_list args;
    va_start(args, format);
    ods_buffer_vformat(&message, format, args);
    va_end(args);
    ods_error(op->loc, "'%s' op %s", op->name, message.data);
    ods_buffer_free(&message);
    return false;
}

static bool refuse_count(const Subject *op, const char *noun, size_t wanted, bool or_more,
                         size_t found)
{
    return refuse(op, "expects %s%zu %s%s, but has %zu", or_more ? "at least " : "", wanted, noun,
                  ods_plural(wanted), found);
}

static inline bool check_parts(const Subject *op, const char *noun, const OdsPartSpec *specs,
                               size_t count, size_t found)
{
    bool is_open = count && specs[count - 1].arity == ODS_VARIADIC;
    if (is_open ? found + 1 >= count : found == count)
        return true;
    return refuse_count(op, noun, count - is_open, is_open, found);
}

static bool check_sizes(const Subject *op, const char *name, const OdsAttr *attr, size_t total)
{
    if (!ods_type_is_signless(ods_dense_array_element_type(attr), 32))
        return refuse(op, "needs the attribute '%s' as an array<i32>", name);
    size_t sum = 0;
    ODS_EACH(size, ods_i32_array_values(attr)) {
        if (*size < 0)
            return refuse(op, "attribute '%s' holds the negative size %d", name, *size);
        sum += (size_t)*size;
    }
    return sum == total ||
           refuse(op, "attribute '%s' adds up to %zu, but there are %zu values to divide", name,
                  sum, total);
}

/* "operand #1 ('rhs')" */
static const char *describe(OdsArena *arena, const char *noun, size_t index, const char *name)
{
    return name && *name ? ods_arena_format(arena, "%s #%zu ('%s')", noun, index, name)
                         : ods_arena_format(arena, "%s #%zu", noun, index);
}

static bool check_group_size(const Subject *op, const char *noun, const OdsValueSpec *spec,
                             size_t size)
{
    if (spec->arity == ODS_VARIADIC || size == 1 || (size == 0 && spec->arity == ODS_OPTIONAL))
        return true;
    return refuse(op, "%s '%s' takes %s one value, but has %zu", noun, spec->name ? spec->name : "",
                  spec->arity == ODS_OPTIONAL ? "at most" : "exactly", size);
}

static bool check_segments(const Subject *op, const char *noun, const OdsGroups *groups,
                           size_t total)
{
    const char *name = *noun == 'o' ? "operandSegmentSizes" : "resultSegmentSizes";
    if (!check_sizes(op, name, groups->sizes, total))
        return false;
    OdsInt32s sizes = ods_i32_array_values(groups->sizes);
    if (sizes.count != groups->count)
        return refuse(op, "attribute '%s' must have %zu elements, but has %zu", name, groups->count,
                      sizes.count);
    for (size_t i = 0; i < groups->count; i++)
        if (!check_group_size(op, noun, &groups->specs[i], (size_t)sizes.data[i]))
            return false;
    return true;
}

static bool check_division(const Subject *op, const char *noun, const OdsGroups *groups,
                           size_t total)
{
    size_t single = groups->count - groups->variable;
    if (groups->variable ? total < single : total != single)
        return refuse_count(op, noun, single, groups->variable, total);
    if (groups->is_segmented)
        return check_segments(op, noun, groups, total);
    if (!groups->variable)
        return true;
    size_t size = ods_variable_group_size(groups, total);
    if (single + size * groups->variable != total)
        return refuse(op, "cannot divide %zu %ss equally among %zu groups", total - single, noun,
                      groups->variable);
    for (size_t i = 0; i < groups->count; i++)
        if (groups->specs[i].arity == ODS_OPTIONAL &&
            !check_group_size(op, noun, &groups->specs[i], size))
            return false;
    return true;
}

static inline bool check_groups(const Subject *op, const char *noun, const OdsGroups *groups,
                                size_t total)
{
    return (!groups->variable && !groups->is_segmented && total == groups->count) ||
           check_division(op, noun, groups, total);
}

static inline bool check_attr(const Subject *op, const OdsAttrSpec *spec, const OdsAttr *attr)
{
    if (!attr)
        return spec->presence != ODS_ATTR_REQUIRED ||
               refuse(op, "requires attribute '%s'", spec->name);
    if (!spec->constraint || !spec->constraint->holds || spec->constraint->holds(attr))
        return true;
    return refuse(op, "attribute '%s' must be %s, but is %s", spec->name, spec->constraint->summary,
                  ods_attr_text(attr));
}

__attribute__((cold)) static bool refuse_type(const OdsOp *op, const char *noun, size_t index,
                                              const OdsValueSpec *spec, const OdsType *type)
{
    OdsArena arena = {0};
    ods_op_error(op, "%s must be %s, but has type '%s'", describe(&arena, noun, index, spec->name),
                 spec->constraint->summary, ods_type_text(type));
    ods_arena_free(&arena);
    return false;
}

/* The groups' sizes have been checked. */
__attribute__((always_inline)) static inline bool
check_types(const OdsOp *op, const char *noun, const OdsGroups *groups, OdsValues values)
{
    const int32_t *segments =
        groups->is_segmented ? ods_i32_array_values(groups->sizes).data : NULL;
    size_t variable_size = ods_variable_group_size(groups, values.count), start = 0;
    for (size_t i = 0; i < groups->count; i++) {
        const OdsValueSpec *spec = &groups->specs[i];
        size_t size = segments                    ? (size_t)segments[i]
                      : spec->arity == ODS_SINGLE ? 1
                                                  : variable_size;
        if (spec->part_sizes &&
            !check_sizes(&(Subject){op->loc, op->kind->text.data}, spec->part_sizes,
                         ods_op_attr(op, spec->part_sizes), size))
            return false;
        if (spec->constraint && spec->constraint->holds)
            for (size_t j = start; j < start + size; j++)
                if (!spec->constraint->holds(values.data[j]->type))
                    return refuse_type(op, noun, j, spec, values.data[j]->type);
        start += size;
    }
    return true;
}

static bool check_regions(const OdsOp *op)
{
    const OdsOpInfo *info = op->kind->info;
    for (size_t i = 0; i < op->num_regions; i++) {
        const OdsPartSpec *spec = &info->regions[ODS_MIN(i, info->num_regions - 1)];
        if (!spec->constraint || !spec->constraint->holds ||
            spec->constraint->holds(ods_op_region(op, i)))
            continue;
        OdsArena arena = {0};
        ods_op_error(op, "%s must be %s", describe(&arena, "region", i, spec->name),
                     spec->constraint->summary);
        ods_arena_free(&arena);
        return false;
    }
    return true;
}

bool ods_verify_signature(OdsOp *op)
{
    const OdsOpInfo *info = op->kind->info;
    Subject subject = {op->loc, info->name};
    OdsGroups operands = ods_operand_groups(op), results = ods_result_groups(op);
    if (!check_parts(&subject, "region", info->regions, info->num_regions, op->num_regions) ||
        !check_groups(&subject, "result", &results, op->num_results) ||
        !check_parts(&subject, "successor", info->successors, info->num_successors,
                     op->num_successors) ||
        !check_groups(&subject, "operand", &operands, op->num_operands))
        return false;
    for (size_t slot = 0; slot < info->num_attrs; slot++)
        if (!check_attr(&subject, &info->attrs[slot], op->slots[slot]))
            return false;
    return check_types(op, "operand", &operands, ods_op_operands(op)) &&
           check_types(op, "result", &results, ods_op_results(op)) && check_regions(op);
}

bool ods_adaptor_verify(const OdsAdaptor *adaptor, const OdsLoc *loc)
{
    const OdsOpInfo *info = adaptor->info;
    Subject subject = {loc, info->name};
    OdsGroups operands = ods_adaptor_groups(adaptor);
    if (!check_groups(&subject, "operand", &operands, adaptor->operands.count))
        return false;
    for (size_t slot = 0; slot < info->num_attrs; slot++)
        if (!check_attr(&subject, &info->attrs[slot], ods_adaptor_slot(adaptor, slot)))
            return false;
    return true;
}
