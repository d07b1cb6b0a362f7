/* How the types of an op's parts follow from each other, and its result types from its inputs. */
#include "model/op_hooks.h"
#include "support/suggest.h"

static void refuse_name(OdsOpReader *reader, const TdRecord *trait, const char *name)
{
    const OdsOpDef *op = reader->op;
    OdsSuggestion suggestion = ods_suggestion(ods_str(name));
    ODS_EACH(part, op->arguments)
        ods_suggest(&suggestion, ods_str((*part)->name));
    ODS_EACH(part, op->results)
        ods_suggest(&suggestion, ods_str((*part)->name));
    const char *hint = ods_did_you_mean(&reader->model->arena, &suggestion, "");
    td_error(reader->model->records, ods_trait_span(op, trait),
             "%s has no operand, attribute or result called '%s'%s", reader->what, name, hint);
    reader->lacks_parts = true;
}

static const OdsPart *typed_part(OdsOpReader *reader, const TdRecord *trait, const char *name)
{
    const OdsPart *part = ods_find_part(reader->op, name);
    if (part && part->kind <= ODS_PART_ATTR)
        return part;
    refuse_name(reader, trait, name);
    return NULL;
}

static void relate(OdsOpReader *reader, const OdsPart *from, const OdsPart *to, OdsCode transform)
{
    ODS_ARENA_PUSH(&reader->model->arena, &reader->op->relations,
                   (OdsTypeRelation){from, to, transform});
}

static void read_matching_names(OdsOpReader *reader, const TdRecord *trait)
{
    ODS_VEC(const OdsPart *) parts = {0};
    ODS_EACH(name, td_get_strings(trait, "values")) {
        const OdsPart *part = typed_part(reader, trait, *name);
        if (part)
            ODS_ARENA_PUSH(&reader->model->arena, &parts, part);
    }
    if (td_is_a(trait, "AllTypesMatch"))
        ODS_EACH(from, parts)
            ODS_EACH(to, parts)
                if (*from != *to)
                    relate(reader, *from, *to, (OdsCode){0});
}

static bool is_list(const OdsPart *part)
{
    return part->multiplicity >= ODS_MANY;
}

static void read_transform(OdsOpReader *reader, const TdRecord *trait)
{
    const OdsPart *from = typed_part(reader, trait, td_get_text(trait, "lhs"));
    const OdsPart *to = typed_part(reader, trait, td_get_text(trait, "rhs"));
    if (!from || !to)
        return;
    const char *user = ODS_JOIN(reader->model, reader->op->c_prefix, "_", to->c_name);
    relate(reader, from, to,
           ods_type_transform(reader->model, trait, is_list(from), is_list(to), user));
}

void ods_read_relations(OdsOpReader *reader)
{
    ODS_EACH(trait, reader->op->traits) {
        if (td_is_a(*trait, "AllMatchSameOperatorTrait"))
            read_matching_names(reader, *trait);
        else if (td_is_a(*trait, "TypesMatchWith"))
            read_transform(reader, *trait);
    }
}

static bool is_inferred(const OdsOpDef *op, const OdsPart *result)
{
    ODS_EACH(step, op->inference)
        if (step->to == result)
            return true;
    return false;
}

static bool has_known_type(const OdsOpDef *op, const OdsPart *part)
{
    if (part->kind == ODS_PART_RESULT)
        return is_inferred(op, part);
    return part->multiplicity != ODS_ZERO_OR_ONE;
}

static const OdsPart *first_single_operand(const OdsOpDef *op)
{
    ODS_EACH(operand, op->operands)
        if ((*operand)->multiplicity == ODS_ONE)
            return *operand;
    return NULL;
}

static OdsInferenceStep from_first_attr(const OdsOpDef *op, const OdsPart *result)
{
    const OdsPart *attr = op->attrs.data[0];
    bool holds_type = strcmp(attr->attr->storage_class, "TypeAttr") == 0;
    return (OdsInferenceStep){attr, result, {.text = holds_type ? "ods_type_value(attr)" : NULL}};
}

/* The step has no `to` if nothing known so far gives the result's type. */
static OdsInferenceStep find_step(const OdsOpReader *reader, const OdsPart *result)
{
    const OdsOpDef *op = reader->op;
    if (result->multiplicity == ODS_ONE) {
        if (op->same_operand_and_result_types && first_single_operand(op))
            return (OdsInferenceStep){.from = first_single_operand(op), .to = result};
        if (result->type->build.text)
            return (OdsInferenceStep){.to = result, .transform = result->type->build};
        if (reader->requests & ODS_ASKS_TYPE_OF_FIRST_ATTR && op->attrs.count &&
            op->attrs.data[0]->attr)
            return from_first_attr(op, result);
    } else if (!is_list(result) || op->results.count > 1) {
        return (OdsInferenceStep){0};
    }
    ODS_EACH(relation, op->relations)
        if (relation->to == result && has_known_type(op, relation->from) &&
            (relation->transform.text || is_list(relation->from) == is_list(result)))
            return *relation;
    return (OdsInferenceStep){0};
}

static bool derive_results(OdsOpReader *reader)
{
    OdsOpDef *op = reader->op;
    for (size_t before = SIZE_MAX; before != op->inference.count;) {
        before = op->inference.count;
        ODS_EACH(result, op->results) {
            if (is_inferred(op, *result))
                continue;
            OdsInferenceStep step = find_step(reader, *result);
            if (step.to)
                ODS_ARENA_PUSH(&reader->model->arena, &op->inference, step);
        }
    }
    if (op->inference.count != op->results.count)
        op->inference.count = 0;
    return op->inference.count;
}

/* As in MLIR, the bare interface asks for the author's own inference. With its methods declared,
 * that is needed only where the traits leave a type open. */
static bool insists_on_hook(const OdsOpReader *reader, const TdRecord *interface)
{
    if (reader->op->same_operand_and_result_types)
        return false;
    return reader->requests & ODS_ASKS_INFERENCE_HOOK ||
           (interface && !td_is_a(interface, "DeclareInterfaceMethods"));
}

void ods_plan_inference(OdsOpReader *reader)
{
    const TdRecord *interface = ods_find_mlir_interface(reader->op, "InferTypeOpInterface");
    bool is_derived = !ods_use_shared_hook(reader, ODS_OP_INFER_TYPES) &&
                      !insists_on_hook(reader, interface) && derive_results(reader);
    if (!is_derived && (interface || reader->requests & ODS_ASKS_INFERENCE_HOOK))
        ods_add_op_hook(reader, ODS_OP_INFER_TYPES);
    reader->op->infers_results = is_derived || reader->op->hooks[ODS_OP_INFER_TYPES].name;
}

static bool declares_compatibility(const OdsOpDef *op)
{
    static const char method[] = "isCompatibleReturnTypes";
    ODS_EACH(trait, op->traits)
        if (strstr(td_get_text(*trait, "extraConcreteClassDeclaration"), method) ||
            strcmp(td_name(*trait), "InferTypeOpAdaptorWithIsCompatible") == 0)
            return true;
    return ods_declares_method(op, "InferTypeOpInterface", method) ||
           strstr(td_get_text(op->record, "extraClassDeclaration"), method);
}

static const char *compatibility_test(OdsOpReader *reader)
{
    OdsModel *model = reader->model;
    if (!declares_compatibility(reader->op))
        return "NULL";
    return ods_add_hook(
        model, (OdsHook){
                   .name = ODS_JOIN(model, reader->op->c_prefix, "_is_compatible_return_types"),
                   .returns = "bool",
                   .parameters = "OdsTypes inferred, OdsTypes actual",
                   .purpose = ODS_JOIN(model, "Whether ", reader->op->name,
                                       " may have these result types in place of the inferred."),
                   .skeleton = "    /* TODO: allow more than equality. */\n"
                               "    return ods_types_equal(inferred, actual);\n",
               });
}

/* The predicates of the traits check each relation. What they leave is a result that has a type
 * other than its constraint builds, or one that is only compatible with the operands'. MLIR refuses
 * both, provided that the input defines the interface. */
static bool checks_derived_types(const OdsOpReader *reader)
{
    ODS_EACH(step, reader->op->inference)
        if (!step->from || reader->op->same_operand_and_result_types)
            return reader->has_inference_interface;
    return false;
}

OdsCode ods_inference_check(OdsOpReader *reader)
{
    if (!reader->op->hooks[ODS_OP_INFER_TYPES].name && !checks_derived_types(reader))
        return (OdsCode){0};
    return (OdsCode){.text = ODS_JOIN(reader->model, "ods_verify_inferred_types(op, ",
                                      compatibility_test(reader), ")")};
}
