/* Parsing one op, in its generic or its custom form. */
#include "ir/groups.h"
#include "ir/storage.h"
#include "support/strings.h"
#include "text/parser.h"

typedef struct {
    OdsValueName name;
    uint32_t count;
} ResultGroup;
typedef ODS_SLICE(ResultGroup) ResultGroups;

/* Names */

typedef struct {
    OdsStr token;
    const OdsOpKind *kind;
    bool is_bare; /* then `kind` holds under this default dialect alone */
    const char *default_dialect;
} OpName;

static const OdsOpKind *find_generic_kind(OdsParser *p)
{
    OdsPlace place = ods_place(p);
    OdsStr name;
    if (!ods_parse_string(p, &name))
        return NULL;
    if (!name.size || memchr(name.data, '\0', name.size)) {
        ods_parser_error(p, place, "an op's name cannot be empty or hold a NUL");
        return NULL;
    }
    const OdsOpKind *kind = ods_op_kind_named(p->ctx, name);
    if (kind->info ||
        (p->ctx->allow_unregistered && !ods_find_dialect(p->ctx, ods_dialect_prefix(name))))
        return kind;
    ods_unknown_op(p, place, name, true);
    return NULL;
}

static const OdsOpKind *find_custom_kind(OdsParser *p, OpName *entry)
{
    OdsPlace place = ods_place(p);
    OdsStr name = p->token.text;
    const OdsOpInfo *info = ods_find_op_info(p->ctx, name);
    entry->is_bare = !info;
    entry->default_dialect = p->frame.default_dialect;
    if (!info && entry->default_dialect && !memchr(name.data, '.', name.size)) {
        char *whole =
            ods_arena_format(&p->scratch, "%s.%.*s", entry->default_dialect, ODS_FMT(name));
        info = ods_find_op_info(p->ctx, ods_str(whole));
    }
    ods_advance(p);
    if (info && info->parse)
        return ods_op_kind_of(p->ctx, info);
    if (info)
        ods_parser_error(p, place,
                         "'%s' has no custom form; write it as \"%s\"(...) : (...) -> ...",
                         info->name, info->name);
    else
        ods_unknown_op(p, place, name, false);
    return NULL;
}

static const OdsOpKind *parse_op_name(OdsParser *p)
{
    OpName *entry = ods_parser_entry(p, &p->op_names, p->token.text, sizeof *entry);
    if (entry->kind && (!entry->is_bare || entry->default_dialect == p->frame.default_dialect))
        ods_advance(p);
    else
        entry->kind = ods_at_string(p) ? find_generic_kind(p) : find_custom_kind(p, entry);
    return entry->kind;
}

/* Attributes */

/* Reads {...}. Inherent attributes go to their slots, unless those are filled and to be kept. */
static bool parse_attrs(OdsParser *p, const OdsOpKind *kind, const OdsAttr **slots, bool keep_slots,
                        const OdsAttr **discardable)
{
    OdsNamedAttrs entries, rest = {0};
    if (!ods_parse_entries(p, &entries))
        return false;
    ODS_EACH(entry, ods_dictionary_entries(*discardable))
        ODS_APPEND(p, &rest, *entry);
    ODS_EACH(entry, entries) {
        ptrdiff_t slot = ods_kind_find_attr_slot(kind, entry->name);
        if (slot < 0)
            ODS_APPEND(p, &rest, *entry);
        else if (!keep_slots || !slots[slot])
            slots[slot] = entry->value;
    }
    if (rest.count)
        *discardable = ods_dictionary_attr(p->ctx, rest);
    return true;
}

bool ods_parse_attr_dict(OdsParser *p, OdsParsedOp *op)
{
    return !ods_at_token(p, '{') ||
           parse_attrs(p, ods_op_kind_of(p->ctx, op->info), op->attrs, false, &op->discardable);
}

bool ods_parse_attr_dict_with_keyword(OdsParser *p, OdsParsedOp *op)
{
    if (!ods_accept(p, "attributes"))
        return true;
    return ods_at_token(p, '{') ? ods_parse_attr_dict(p, op) : ods_expected_char(p, '{');
}

static bool parse_property_entries(OdsParser *p, OdsNamedAttrs *entries)
{
    if (ods_at_token(p, '{'))
        return ods_parse_entries(p, entries);
    OdsPlace place = ods_place(p);
    const OdsAttr *attr;
    if (!ods_parse_attr(p, NULL, &attr))
        return false;
    *entries = ods_dictionary_entries(attr);
    return ods_attr_is(attr, ODS_ATTR_DICTIONARY) ||
           ods_parser_error(p, place, "expected a dictionary of properties, found '%s'",
                            ods_attr_text(attr));
}

static void warn_of_unknown_property(OdsParser *p, OdsPlace place, const OdsOpKind *kind,
                                     OdsStr name)
{
    OdsSuggestion suggestion = ods_suggestion(name);
    for (size_t i = 0; i < kind->num_slots; i++)
        ods_suggest(&suggestion, ods_stored_string(kind->slot_names[i]));
    ods_report(ODS_WARNING, ods_parser_loc(p, place),
               "'%s' has no property '%.*s', which is dropped%s", kind->info->name, ODS_FMT(name),
               ods_suggestion_text(p, &suggestion));
}

static bool fill_slot(OdsParser *p, OdsPlace place, const OdsAttrSpec *spec, const OdsAttr *written,
                      const OdsAttr **slot)
{
    *slot = written;
    if (spec->kind == ODS_SLOT_UNIT_PROPERTY && ods_attr_is_bool(written))
        *slot = ods_bool_value(written) ? ods_unit_attr(p->ctx) : NULL;
    if (spec->kind != ODS_SLOT_OPTIONAL_PROPERTY)
        return true;
    OdsAttrs values = ods_array_elements(written);
    *slot = values.count ? values.data[0] : NULL;
    return (ods_attr_is(written, ODS_ATTR_ARRAY) && values.count <= 1) ||
           ods_parser_error(p, place,
                            "optional property '%s' must be written [] or [value], but is %s",
                            spec->name, ods_attr_text(written));
}

/* Reads <...>. */
static bool parse_properties(OdsParser *p, const OdsOpKind *kind, const OdsAttr **slots)
{
    OdsPlace place = ods_place(p);
    ods_advance(p);
    if (!kind->info)
        return ods_parse_attr(p, NULL, &slots[0]) && ods_expect_char(p, '>');
    if (!kind->num_slots)
        return ods_parser_error(p, place, "'%s' has no properties", kind->info->name);
    OdsNamedAttrs entries;
    if (!parse_property_entries(p, &entries))
        return false;
    ODS_EACH(entry, entries) {
        ptrdiff_t slot = ods_kind_find_slot(kind, entry->name);
        if (slot < 0)
            warn_of_unknown_property(p, place, kind, ods_stored_string(entry->name));
        else if (!fill_slot(p, place, &kind->info->attrs[slot], entry->value, &slots[slot]))
            return false;
    }
    return ods_expect_char(p, '>');
}

bool ods_parse_prop_dict(OdsParser *p, OdsParsedOp *op)
{
    return !ods_at_token(p, '<') ||
           parse_properties(p, ods_op_kind_of(p->ctx, op->info), op->attrs);
}

/* Operands */

bool ods_check_type_count(OdsParser *p, OdsPlace place, size_t operands, size_t types)
{
    return operands == types || ods_parser_error(p, place, "expected %zu operand type%s, found %zu",
                                                 operands, ods_plural(operands), types);
}

static bool resolve_operands(OdsParser *p, OdsValueNames names, const OdsType *const *types,
                             OdsFlatOp *flat)
{
    OdsValue **values = ods_arena_alloc(&p->scratch, names.count * sizeof *values);
    for (size_t i = 0; i < names.count; i++) {
        values[i] = ods_use_value(p, names.data[i], types[i]);
        if (!values[i])
            return false;
    }
    flat->operands = (OdsValues){values, names.count};
    return true;
}

/* The generic form */

static bool parse_generic_operands(OdsParser *p, OdsValueNames *operands)
{
    if (!ods_expect_char(p, '('))
        return false;
    if (ods_accept_token(p, ')'))
        return true;
    do {
        if (!ods_parse_operand(p, operands))
            return false;
    } while (ods_accept_token(p, ','));
    return ods_expect_list_end(p, ')');
}

static bool parse_generic_successors(OdsParser *p, OdsFlatOp *flat)
{
    return !ods_accept_token(p, '[') ||
           ((ods_at_successor(p) ? ods_parse_successors(p, &flat->successors)
                                 : ods_parse_successor(p, &flat->successors)) &&
            ods_expect_list_end(p, ']'));
}

static bool parse_generic_regions(OdsParser *p, OdsFlatOp *flat)
{
    if (!ods_accept_token(p, '('))
        return true;
    do {
        if (!ods_parse_region(p, (OdsArguments){0}, &flat->regions))
            return false;
    } while (ods_accept_token(p, ','));
    flat->num_regions = flat->regions.count;
    return ods_expect_list_end(p, ')');
}

static bool parse_generic_form(OdsParser *p, OdsFlatOp *flat, const OdsAttr **slots)
{
    OdsValueNames operands = {0};
    OdsTypes types = {0};
    if (!parse_generic_operands(p, &operands) || !parse_generic_successors(p, flat) ||
        (ods_at_token(p, '<') && !parse_properties(p, flat->kind, slots)) ||
        !parse_generic_regions(p, flat) ||
        (ods_at_token(p, '{') && !parse_attrs(p, flat->kind, slots, true, &flat->discardable)))
        return false;
    if (!ods_accept_token(p, ':'))
        return ods_expected(p, "':' and the op's type");
    OdsPlace place = ods_place(p);
    return ods_parse_functional_type(p, &types, &flat->results) &&
           ods_check_type_count(p, place, operands.count, types.count) &&
           resolve_operands(p, operands, types.data, flat);
}

/* The custom form */

/* Defines a function that joins `count` slices into one. */
#define DEFINE_JOIN(function, Slice)                                                               \
    static inline Slice function(OdsParser *p, const Slice *groups, size_t count)                  \
    {                                                                                              \
        if (count <= 1)                                                                            \
            return count ? *groups : (Slice){0};                                                   \
        size_t total = 0;                                                                          \
        for (size_t i = 0; i < count; i++)                                                         \
            total += groups[i].count;                                                              \
        void *all = ods_arena_alloc(&p->scratch, total * sizeof *groups->data);                    \
        char *next = all;                                                                          \
        for (size_t i = 0; i < count; i++)                                                         \
            for (size_t j = 0; j < groups[i].count; j++, next += sizeof *groups->data)             \
                memcpy(next, &groups[i].data[j], sizeof *groups->data);                            \
        return (Slice){all, total};                                                                \
    }

DEFINE_JOIN(join_names, OdsValueNames)
DEFINE_JOIN(join_types, OdsTypes)

static bool resolve_groups(OdsParser *p, OdsPlace place, const OdsParsedOp *op, OdsFlatOp *flat)
{
    size_t count = op->info->num_operands;
    OdsValueNames names = op->all_operands;
    OdsTypes types = op->all_operand_types;
    for (size_t i = 0; !names.count && !types.count && i < count; i++) {
        OdsValueNames group = op->operands[i];
        if (group.count != op->operand_types[i].count)
            return ods_check_type_count(p, group.count ? group.data->place : place, group.count,
                                        op->operand_types[i].count);
    }
    if (!names.count)
        names = join_names(p, op->operands, count);
    if (!types.count)
        types = join_types(p, op->operand_types, count);
    return ods_check_type_count(p, names.count ? names.data->place : place, names.count,
                                types.count) &&
           resolve_operands(p, names, types.data, flat);
}

static void record_segments(OdsParser *p, OdsParsedOp *op)
{
    const OdsOpInfo *info = op->info;
    if ((info->traits & ODS_TRAIT_OPERAND_SEGMENTS) && !op->all_operands.count &&
        !op->attrs[ods_operand_segments_slot(info)])
        op->attrs[ods_operand_segments_slot(info)] =
            ods_segment_sizes_of(p->ctx, op->operands, info->num_operands);
    if ((info->traits & ODS_TRAIT_RESULT_SEGMENTS) && !op->all_result_types.count &&
        !op->attrs[ods_result_segments_slot(info)])
        op->attrs[ods_result_segments_slot(info)] =
            ods_segment_sizes_of(p->ctx, op->result_types, info->num_results);
}

static bool check_types_known(OdsParser *p, OdsPlace place, const OdsFlatOp *flat)
{
    ODS_EACH(type, flat->results)
        if (!*type)
            return ods_parser_error(p, place, "the result types of '%s' do not follow from these",
                                    flat->kind->info->name);
    return true;
}

static bool check_equal_groups(const OdsOpKind *kind, const OdsParsedOp *op)
{
    return (kind->variable_operands < 2 ||
            ods_check_equal_groups(op->loc, op->info, false, op->operands)) &&
           (kind->variable_results < 2 ||
            ods_check_equal_groups(op->loc, op->info, true, op->result_types));
}

/* With an empty slice for each of its groups. */
static OdsParsedOp *new_parsed_op(OdsParser *p, const OdsFlatOp *flat, const OdsAttr **slots)
{
    const OdsOpInfo *info = flat->kind->info;
    size_t size = sizeof(OdsParsedOp) + info->num_operands * sizeof(OdsValueNames) +
                  (info->num_operands + info->num_results) * sizeof(OdsTypes);
    OdsParsedOp *op = ods_arena_zeroed(&p->scratch, size);
    op->info = info;
    op->loc = flat->loc;
    op->attrs = slots;
    op->operands = (OdsValueNames *)(op + 1);
    op->operand_types = (OdsTypes *)(op->operands + info->num_operands);
    op->result_types = op->operand_types + info->num_operands;
    return op;
}

static bool parse_custom_form(OdsParser *p, OdsPlace place, OdsFlatOp *flat, const OdsAttr **slots)
{
    const OdsOpInfo *info = flat->kind->info;
    OdsParsedOp *op = new_parsed_op(p, flat, slots);
    if (!info->parse(p, op) || !check_equal_groups(flat->kind, op) ||
        !resolve_groups(p, place, op, flat))
        return false;
    record_segments(p, op);
    flat->discardable = op->discardable;
    flat->successors = op->successors;
    flat->regions = op->regions;
    flat->num_regions = ODS_MAX(op->regions.count, ods_fixed_regions(info));
    flat->results = op->all_result_types.count ? op->all_result_types
                                               : join_types(p, op->result_types, info->num_results);
    if (!flat->results.count && info->infer_types && !ods_infer_results(flat))
        return false;
    return check_types_known(p, place, flat);
}

/* Both forms */

static bool parse_result_groups(OdsParser *p, ResultGroups *groups)
{
    do {
        ResultGroup group;
        int64_t count = 1;
        if (!ods_parse_value_name(p, &group.name) ||
            (ods_accept_token(p, ':') && !ods_parse_int_in(p, 1, INT32_MAX, &count)))
            return false;
        group.count = (uint32_t)count;
        ODS_APPEND(p, groups, group);
    } while (ods_accept_token(p, ','));
    return ods_accept_token(p, '=') || ods_expected(p, "'=' after the names of the results");
}

static bool define_results(OdsParser *p, ResultGroups groups, OdsOp *op)
{
    size_t named = 0;
    ODS_EACH(group, groups)
        named += group->count;
    if (named && named != op->num_results)
        return ods_parser_error(p, groups.data->name.place,
                                "'%s' has %u result%s, but %zu %s named", op->kind->text.data,
                                op->num_results, ods_plural(op->num_results), named,
                                named == 1 ? "is" : "are");
    OdsValue **result = ods_result_list(op);
    ODS_EACH(group, groups) {
        if (!ods_define_value(p, group->name, *result, group->count))
            return false;
        result += group->count;
    }
    return true;
}

static bool parse_op(OdsParser *p, OdsBlock *block)
{
    ResultGroups groups = {0};
    if (ods_at_token(p, ODS_TOKEN_VALUE) && !parse_result_groups(p, &groups))
        return false;
    bool is_custom = ods_at_token(p, ODS_TOKEN_KEYWORD);
    if (!is_custom && !ods_at_token(p, ODS_TOKEN_STRING))
        return groups.count ? ods_expected(p, "an op") : ods_expected_here(p, "an op");

    OdsPlace place = ods_place(p);
    const OdsLoc *loc = ods_parser_loc(p, place);
    const OdsOpKind *kind = parse_op_name(p);
    if (!kind)
        return false;
    const OdsOpInfo *info = kind->info;
    OdsFlatOp *flat =
        ods_arena_zeroed(&p->scratch, sizeof *flat + kind->num_slots * sizeof(OdsAttr *));
    const OdsAttr **slots = (const OdsAttr **)(flat + 1);
    flat->kind = kind;
    flat->loc = loc;
    flat->slots = slots;
    /* An op with no custom form is printed generic around custom ops, which use its default. */
    bool sets_default = is_custom || (info && !info->parse && info->default_dialect);
    p->frame = (OdsOpFrame){info, is_custom, loc,
                            sets_default ? info->default_dialect : p->frame.default_dialect};
    if (is_custom ? !parse_custom_form(p, place, flat, slots) : !parse_generic_form(p, flat, slots))
        return false;
    if (!ods_parse_trailing_loc(p, &flat->loc))
        return false;

    OdsOp *op = ods_op_create_flat(flat);
    ods_op_move(op, block, NULL);
    return define_results(p, groups, op);
}

bool ods_parse_op(OdsParser *p, OdsBlock *block)
{
    OdsOpFrame frame = p->frame;
    size_t outer_regions = p->regions.count;
    OdsScratchMark mark = ods_scratch_begin(p);
    bool ok = parse_op(p, block);
    while (p->regions.count > outer_regions) {
        OdsRegion *region = ODS_POP(&p->regions);
        if (region->first)
            ods_region_clear(region);
    }
    ods_scratch_end(p, mark);
    p->frame = frame;
    return ok;
}
