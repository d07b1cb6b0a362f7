/* The functions in an op's descriptor: verifiers, inference, and those that call typed hooks. */
#include "emit/format.h"
#include "emit/op.h"
#include "model/c_names.h"
#include "model/op_hooks.h"
#include "model/snippet/c_text.h"

/* Takes the text of `body`, and leaves it empty. */
static const char *share(OdsOut *out, const OdsOpDef *op, OdsOpHookKind kind, OdsBuffer *body)
{
    const OdsOpHookShape *shape = &ods_op_hook_shapes[kind];
    const char *name =
        ods_share_function(out, ODS_JOIN(out->model, shape->member, "_of_", op->c_stem),
                           shape->returns, shape->parameters, ods_buffer_view(body));
    body->size = 0;
    return name;
}

const char *ods_called_function(OdsOut *out, const char *condition, const char *argument)
{
    static const char *const families[] = {"ods_verify_", "ods_type_is_", "ods_attr_is_"};
    size_t size = strcspn(condition, "( ");
    if (strcmp(condition + size, ODS_JOIN(out->model, "(", argument, ")")) != 0)
        return NULL;
    for (size_t i = 0; i < ODS_COUNT(families); i++)
        if (strncmp(condition, families[i], strlen(families[i])) == 0)
            return ods_arena_text(&out->model->arena, (OdsStr){condition, size});
    return NULL;
}

static const char *negated(OdsOut *out, const char *condition)
{
    if (ods_c_operand(out->model, condition, PREC_POSTFIX) == condition)
        return ODS_JOIN(out->model, "!", condition);
    return ODS_JOIN(out->model, "!(", ods_wrap_condition(out, condition, strlen("    if (!(")),
                    ")");
}

static void write_check(OdsOut *out, OdsBuffer *body, const OdsCheck *check, bool is_last)
{
    const char *condition = ods_use_code(out, check->condition);
    if (is_last && !check->rule) {
        ods_fill(body, "    return ${holds};\n", ODS_VARS({"holds", condition}));
        return;
    }
    ods_fill(body, "    if (${fails})\n", ODS_VARS({"fails", negated(out, condition)}));
    if (check->rule)
        ods_fill(body, "        return ods_op_error(op, \"requires that %s\", ${rule});\n",
                 ODS_VARS({"rule", ods_c_string(out, check->rule)}));
    else
        ods_buffer_text(body, "        return false;\n");
    if (is_last)
        ods_buffer_text(body, "    return true;\n");
}

/* Code that the model made over `ctx` gets it from here. */
static void declare_context(OdsOut *out, OdsBuffer *body, const char *context)
{
    if (!ods_mentions(ods_buffer_view(body), ods_str("ctx")))
        return;
    const char *statements = ods_arena_text(&out->model->arena, ods_buffer_view(body));
    body->size = 0;
    ods_fill(body, "    OdsContext *ctx = ${context};\n${statements}",
             ODS_VARS({"context", context}, {"statements", statements}));
}

static const char *share_verifier(OdsOut *out, const OdsOpDef *op, OdsOpHookKind kind,
                                  const OdsChecks *checks, OdsBuffer *body)
{
    if (!checks->count)
        return NULL;
    if (checks->count == 1 && op->hooks[kind].name && !op->hooks[kind].is_typed)
        return op->hooks[kind].name;
    if (checks->count == 1 && !checks->data[0].rule) {
        const char *function = ods_called_function(out, checks->data[0].condition.text, "op");
        if (function)
            return function;
    }
    ODS_EACH(check, *checks)
        write_check(out, body, check, check == &ODS_LAST(checks));
    declare_context(out, body, "ods_op_context(op)");
    return share(out, op, kind, body);
}

static const char *type_of_source(OdsOut *out, const OdsPart *from)
{
    OdsModel *model = out->model;
    if (from->kind == ODS_PART_RESULT)
        return ODS_JOIN(model, "inferred[", ods_number(out, from->index), "]");
    if (from->kind == ODS_PART_OPERAND && from->has_fixed_place && from->multiplicity == ODS_ONE)
        return ODS_JOIN(model, "ods_value_type(ODS_AT(inputs->operands, ",
                        ods_number(out, from->index), "))");
    const char *function = from->kind == ODS_PART_ATTR     ? "ods_attr_type("
                           : from->multiplicity < ODS_MANY ? "ods_value_type("
                                                           : "ods_types_of(";
    return ODS_JOIN(model, function, ods_read_adaptor_part(model, "inputs", from), ")");
}

/* Returns the result's type, or types, after declaring any variable that this needs. */
static const char *write_step(OdsOut *out, OdsBuffer *body, const OdsInferenceStep *step)
{
    OdsModel *model = out->model;
    const char *code = ods_use_code(out, step->transform);
    if (!step->from)
        return code;
    const char *source = type_of_source(out, step->from);
    if (!code)
        return source;
    if (step->from->attr && ods_mentions(ods_str(code), ods_str("attr")))
        return ods_substitute(model, code, "attr",
                              ods_read_adaptor_part(model, "inputs", step->from));
    bool is_list = step->from->multiplicity >= ODS_MANY;
    const char *variable = ODS_JOIN(model, "source", ods_number(out, step->to->index));
    const char *renamed = ods_substitute(model, code, is_list ? "types" : "type", variable);
    if (renamed != code)
        ods_fill(body, "    ${Type}${variable} = ${source};\n",
                 ODS_VARS({"Type", is_list ? "OdsTypes " : "const OdsType *"},
                          {"variable", variable}, {"source", source}));
    return renamed;
}

static const char *share_inference(OdsOut *out, const OdsOpDef *op, OdsBuffer *body)
{
    const char *keep = ods_share_function(
        out, "keep_inferred", "bool",
        "const OdsAdaptor *inputs, const OdsLoc *loc, OdsTypes types, OdsTypes *results",
        ods_str(
            "    ODS_EACH(type, types)\n"
            "        if (!*type)\n"
            "            return ods_error(loc, \"'%s' op has no result type for these inputs\",\n"
            "                             inputs->info->name);\n"
            "    *results = ods_keep_types(inputs->ctx, types);\n"
            "    return true;\n"));
    const char *types;
    if (op->results.data[0]->multiplicity != ODS_ONE) {
        types = write_step(out, body, &op->inference.data[0]);
    } else {
        const char *count = ods_number(out, op->results.count);
        ods_fill(body, "    const OdsType *inferred[${count}];\n", ODS_VARS({"count", count}));
        ODS_EACH(step, op->inference) {
            const char *type = write_step(out, body, step);
            ods_fill(body, "    inferred[${index}] = ${type};\n",
                     ODS_VARS({"index", ods_number(out, step->to->index)}, {"type", type}));
        }
        types = ODS_JOIN(out->model, "(OdsTypes){inferred, ", count, "}");
    }
    ods_fill(body, "    return ${keep}(inputs, loc, ${types}, results);\n",
             ODS_VARS({"keep", keep}, {"types", types}));
    declare_context(out, body, "inputs->ctx");
    return share(out, op, ODS_OP_INFER_TYPES, body);
}

/* A group's first value takes the name, and the others follow it in text as %name#1 and so on. */
static const char *share_namer(OdsOut *out, const OdsOpDef *op, OdsBuffer *body)
{
    ODS_EACH(each, op->results) {
        const OdsPart *result = *each;
        const char *name = op->result_names.data[result->index];
        if (!*name)
            continue;
        const char *read = ods_read_part_of(out->model, "op", result);
        OdsVars vars = ODS_VARS({"read", read}, {"name", ods_c_string(out, name)},
                                {"count", result->multiplicity >= ODS_MANY ? ".count" : ""},
                                {"first", result->multiplicity >= ODS_MANY ? ".data[0]" : ""});
        if (result->multiplicity != ODS_ONE)
            ods_fill(body, "    if (${read}${count})\n    ", vars);
        ods_fill(body, "    ods_name_value(namer, ${read}${first}, ${name});\n", vars);
    }
    return share(out, op, ODS_OP_NAME_RESULTS, body);
}

static const char *share_typed_call(OdsOut *out, const OdsOpDef *op, OdsOpHookKind kind,
                                    OdsBuffer *body)
{
    OdsModel *model = out->model;
    const OdsOpHookShape *shape = &ods_op_hook_shapes[kind];
    const char *arguments =
        kind == ODS_OP_INFER_TYPES
            ? ods_substitute(model, shape->arguments, "inputs",
                             ODS_JOIN(model, "(", op->c_type, "Adaptor){*inputs}"))
            : ods_substitute(model, shape->arguments, "op",
                             ODS_JOIN(model, "(", op->c_type, "){op}"));
    ods_fill(body, "    ${return}${hook}(${arguments});\n",
             ODS_VARS({"return", strcmp(shape->returns, "void") == 0 ? "" : "return "},
                      {"hook", op->hooks[kind].name}, {"arguments", arguments}));
    return share(out, op, kind, body);
}

void ods_emit_op_functions(OdsOut *out, const OdsOpDef *op,
                           const char *names[static ODS_NUM_OP_HOOKS])
{
    OdsBuffer body = {0};
    names[ODS_OP_VERIFY] = share_verifier(out, op, ODS_OP_VERIFY, &op->checks, &body);
    names[ODS_OP_VERIFY_REGIONS] =
        share_verifier(out, op, ODS_OP_VERIFY_REGIONS, &op->region_checks, &body);
    for (OdsOpHookKind kind = ODS_OP_VERIFY_REGIONS + 1; kind < ODS_NUM_OP_HOOKS; kind++)
        names[kind] = op->hooks[kind].is_typed ? share_typed_call(out, op, kind, &body)
                                               : op->hooks[kind].name;
    if (op->inference.count)
        names[ODS_OP_INFER_TYPES] = share_inference(out, op, &body);
    if (op->result_names.count)
        names[ODS_OP_NAME_RESULTS] = share_namer(out, op, &body);
    if (op->format) {
        OdsSyntaxFunctions syntax = ods_emit_op_syntax(out, op);
        names[ODS_OP_PARSE] = syntax.parse;
        names[ODS_OP_PRINT] = syntax.print;
    }
    ods_buffer_free(&body);
}
