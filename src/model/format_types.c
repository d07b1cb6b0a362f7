/* Finds the types that an op's format does not show. */
#include "model/format_reader.h"

typedef struct {
    OdsFormatReader *reader;
    bool *is_known[ODS_PART_RESULT + 1];
} Typing;

static bool is_known(const Typing *t, const OdsPart *part)
{
    return part->kind == ODS_PART_ATTR || t->is_known[part->kind][part->index];
}

static bool gives_list(const OdsTypeRelation *relation)
{
    if (relation->transform.text)
        return relation->transform.type && relation->transform.type->kind == ODS_C_SLICE;
    return relation->from->multiplicity >= ODS_MANY && relation->to->multiplicity >= ODS_MANY;
}

static bool imply(Typing *t, OdsImpliedType implied)
{
    const OdsPart *part = implied.part, *from = implied.from;
    if (is_known(t, part))
        return false;
    /* Only another group can tell how many results there are. */
    bool is_counted =
        part->kind == ODS_PART_OPERAND || part->multiplicity == ODS_ONE || implied.is_list ||
        (from && from->kind != ODS_PART_ATTR && from->multiplicity == ODS_ZERO_OR_ONE);
    if (!is_counted)
        return false;
    t->is_known[part->kind][part->index] = true;
    ODS_ARENA_PUSH(&t->reader->model->arena, &t->reader->format->implied, implied);
    return true;
}

/* A group that may be empty may have no type to give, so it serves only as a last resort. */
static bool follow_relations(Typing *t, bool from_any_group)
{
    bool found = false;
    ODS_EACH(relation, t->reader->op->relations)
        if (relation->to->kind <= ODS_PART_RESULT && is_known(t, relation->from) &&
            (from_any_group || relation->from->multiplicity == ODS_ONE))
            found |= imply(t, (OdsImpliedType){relation->to, relation->from, relation->transform,
                                               gives_list(relation)});
    return found;
}

static const OdsPart *first_known(const Typing *t, OdsParts parts, bool any_group)
{
    ODS_EACH(part, parts)
        if (is_known(t, *part) && (any_group || (*part)->multiplicity == ODS_ONE))
            return *part;
    return NULL;
}

static bool follow_traits(Typing *t, bool from_any_group)
{
    const OdsOpDef *op = t->reader->op;
    if (!op->same_operand_types && !op->same_operand_and_result_types)
        return false;
    const OdsPart *from = first_known(t, op->operands, from_any_group);
    if (!from && op->same_operand_and_result_types)
        from = first_known(t, op->results, from_any_group);
    if (!from)
        return false;
    bool found = false;
    ODS_EACH(part, op->operands)
        found |= imply(t, (OdsImpliedType){.part = *part, .from = from});
    if (op->same_operand_and_result_types)
        ODS_EACH(part, op->results)
            found |= imply(t, (OdsImpliedType){.part = *part, .from = from});
    return found;
}

/* The trait ties a list of operands to a shaped type, and leaves their number to the verifier. */
static bool follow_shapes(Typing *t)
{
    const OdsOpDef *op = t->reader->op;
    OdsCode element = {.text = "ods_type_element(type)", .type = ods_c_type(ODS_C_TYPE)};
    bool found = false;
    ODS_EACH(trait, op->traits) {
        if (!td_is_a(*trait, "ShapedTypeMatchesElementCountAndTypes"))
            continue;
        const OdsPart *shaped = ods_find_part(op, td_get_text(*trait, "shaped"));
        const OdsPart *elements = ods_find_part(op, td_get_text(*trait, "elements"));
        if (shaped && elements && shaped->kind <= ODS_PART_ATTR &&
            elements->kind == ODS_PART_OPERAND && is_known(t, shaped))
            found |=
                imply(t, (OdsImpliedType){.part = elements, .from = shaped, .transform = element});
    }
    return found;
}

static bool build_types(Typing *t, OdsParts parts)
{
    bool found = false;
    ODS_EACH(part, parts)
        if ((*part)->type->build.text)
            found |= imply(t, (OdsImpliedType){.part = *part});
    return found;
}

static bool find_more(Typing *t)
{
    const OdsOpDef *op = t->reader->op;
    return follow_relations(t, false) || follow_traits(t, false) || build_types(t, op->operands) ||
           build_types(t, op->results) || follow_relations(t, true) || follow_traits(t, true) ||
           follow_shapes(t);
}

static void report_unknown(const Typing *t, OdsParts parts, const char *kind)
{
    const char *op = t->reader->op->name;
    ODS_EACH(each, parts) {
        const OdsPart *part = *each;
        if (is_known(t, part))
            continue;
        if (*part->name)
            ods_format_lacks(t->reader,
                             "the format of '%s' neither shows nor implies the type of %s '%s'; "
                             "add 'type($%s)'",
                             op, kind, part->name, part->name);
        else
            ods_format_lacks(t->reader,
                             "the format of '%s' neither shows nor implies the type of %s #%u; add "
                             "'type(%ss)'",
                             op, kind, part->index, kind);
    }
}

/* The runtime infers the results only if it is given none of them. */
static void forget_results(OdsFormat *format)
{
    size_t kept = 0;
    ODS_EACH(implied, format->implied)
        if (implied->part->kind != ODS_PART_RESULT)
            format->implied.data[kept++] = *implied;
    format->implied.count = kept;
}

void ods_find_implied(OdsFormatReader *reader, bool *operand_is_typed, bool *result_is_typed)
{
    const OdsOpDef *op = reader->op;
    Typing t = {reader, {operand_is_typed, result_is_typed}};
    bool can_infer = op->infers_results && !first_known(&t, op->results, true);
    while (find_more(&t))
        continue;
    report_unknown(&t, op->operands, "operand");

    bool knows_results = true;
    ODS_EACH(part, op->results)
        knows_results &= is_known(&t, *part);
    ODS_EACH(implied, reader->format->implied)
        if (implied->part->kind == ODS_PART_OPERAND && implied->from)
            can_infer &= implied->from->kind != ODS_PART_RESULT;
    if (!knows_results && can_infer)
        forget_results(reader->format);
    else
        report_unknown(&t, op->results, "result");
}
