/* Finds what `build($_builder, $_state, ...)` calls, as C++ would among overloads. */
#include "model/c_names.h"
#include "model/op_builder.h"

/* One try at fitting the call's arguments. */
typedef struct {
    OdsOpReader *reader;
    OdsBuilderDef builder;
    const OdsCode *next, *end;
} Attempt;

static Attempt begin(OdsOpReader *reader, const OdsBuilderDef *builder, const OdsForwarding *call)
{
    const OdsCode *first = call->arguments.data;
    Attempt attempt = {reader, *builder, first, first ? first + call->arguments.count : NULL};
    attempt.builder.statements = call->before;
    return attempt;
}

/* Takes the next argument as a `type`; NULL text if it is none. */
static OdsCode take(Attempt *attempt, const OdsCType *type)
{
    if (attempt->next == attempt->end)
        return (OdsCode){0};
    OdsCode code = ods_convert_code(attempt->reader->model, *attempt->next, type);
    attempt->next += code.text != NULL;
    return code;
}

/* Likewise, but kept in a variable unless it is one, since it is to be used more than once. */
static OdsCode take_variable(Attempt *attempt, const OdsPart *part, const OdsCType *type)
{
    OdsModel *model = attempt->reader->model;
    OdsCode code = take(attempt, type);
    if (!code.text || (ods_is_identifier(code.text) && strcmp(code.text, "NULL") != 0))
        return code;
    const char *name = ODS_JOIN(model, "given_", part->c_name, "_");
    OdsCode *statements = &attempt->builder.statements;
    statements->text = ODS_JOIN(model, statements->text ? statements->text : "", "    ",
                                ods_declare(model, type, name), " = ", code.text, ";\n");

    size_t before = statements->helpers.count, count = before + code.helpers.count;
    const OdsHelper **helpers = ODS_NEW_ARRAY(&model->arena, const OdsHelper *, count);
    for (size_t i = 0; i < count; i++)
        helpers[i] = i < before ? statements->helpers.data[i] : code.helpers.data[i - before];
    statements->helpers.data = helpers;
    statements->helpers.count = count;
    return (OdsCode){.text = name, .type = type};
}

static bool take_part(Attempt *attempt, const OdsPart *part, OdsCode *codes)
{
    const OdsCType *type = ods_builder_type(part);
    codes[part->index] = take_variable(attempt, part, type);
    return codes[part->index].text;
}

static bool take_attr(Attempt *attempt, const OdsPart *part)
{
    const OdsAttrRule *rule = part->attr;
    if (attempt->next == attempt->end)
        return rule->is_optional || rule->default_value.text;
    OdsCode attr = take(attempt, ods_c_type(ODS_C_ATTR));
    if (!attr.text && rule->from_value.text) {
        OdsCode value = take_variable(attempt, part, rule->value);
        if (value.text)
            attr = ods_attr_from_value(attempt->reader->model, rule, "b->ctx", value);
    }
    attempt->builder.attrs[part->index] = attr;
    return attr.text;
}

static bool fits_parts(Attempt *attempt, bool gives_results)
{
    const OdsOpDef *op = attempt->reader->op;
    OdsBuilderDef *builder = &attempt->builder;
    ods_give_parts(attempt->reader, builder, gives_results);
    if (gives_results)
        ODS_EACH(result, op->results)
            if (!take_part(attempt, *result, builder->results))
                return false;
    ODS_EACH(part, op->arguments)
        if (!((*part)->attr ? take_attr(attempt, *part)
                            : take_part(attempt, *part, builder->operands)))
            return false;
    ODS_EACH(successor, op->successors)
        if (!take_part(attempt, *successor, builder->successors))
            return false;
    return attempt->next == attempt->end;
}

static bool fits_builder(Attempt *attempt, const OdsBuilderDef *callee)
{
    if ((size_t)(attempt->end - attempt->next) != callee->params.count)
        return false;
    OdsBuilderDef *builder = &attempt->builder;
    builder->callee = callee;
    builder->arguments =
        ODS_NEW_ARRAY(&attempt->reader->model->arena, OdsCode, callee->params.count);
    for (size_t i = 0; i < callee->params.count; i++) {
        builder->arguments[i] = take(attempt, callee->params.data[i].type);
        if (!builder->arguments[i].text)
            return false;
    }
    return true;
}

static bool adopt(OdsBuilderDef *builder, const Attempt *attempt)
{
    *builder = attempt->builder;
    return true;
}

bool ods_forward(OdsOpReader *reader, OdsBuilderDef *builder, const OdsForwarding *call)
{
    const OdsOpDef *op = reader->op;
    Attempt attempt;
    if (!td_get_bit(op->record, "skipDefaultBuilders")) {
        attempt = begin(reader, builder, call);
        if (fits_parts(&attempt, true))
            return adopt(builder, &attempt);
        attempt = begin(reader, builder, call);
        if (op->infers_results && fits_parts(&attempt, false))
            return adopt(builder, &attempt);
    }
    ODS_EACH(callee, op->builders) {
        attempt = begin(reader, builder, call);
        if ((*callee)->is_custom && fits_builder(&attempt, *callee))
            return adopt(builder, &attempt);
    }
    return false;
}
