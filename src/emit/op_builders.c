/* The definitions of an op's builders. */
#include "emit/op.h"
#include "model/op_builder.h"

static const char *group_template(const OdsPart *part)
{
    if (part->multiplicity >= ODS_MANY)
        return "${x}";
    return part->multiplicity == ODS_ONE ? "{&${x}, 1}" : "{&${x}, ${x} != NULL}";
}

static void write_groups(OdsBuffer *body, const char *opening, const OdsParts *parts,
                         const OdsCode *variables)
{
    if (!parts->count || !variables)
        return;
    ods_buffer_text(body, opening);
    ODS_EACH(part, *parts) {
        ods_fill(body, group_template(*part), ODS_VARS({"x", variables[(*part)->index].text}));
        ods_buffer_text(body, *part == ODS_LAST(parts) ? "},\n" : ", ");
    }
}

static void write_attrs(OdsOut *out, OdsBuffer *body, const OdsOpDef *op, const OdsCode *attrs)
{
    size_t given = op->attrs.count;
    while (given && !attrs[given - 1].text)
        given--;
    if (!given)
        return;
    ods_fill(body, "        .attrs = (const OdsAttr *[${count}]){",
             ODS_VARS({"count", ods_number(out, op->attrs.count)}));
    for (size_t i = 0; i < given; i++) {
        ods_buffer_text(body, attrs[i].text ? ods_use_code(out, attrs[i]) : "NULL");
        ods_buffer_text(body, i + 1 == given ? "},\n" : ", ");
    }
}

/* Returns the successors as one slice, after any statements that it takes to join them. */
static const char *join_successors(OdsOut *out, OdsBuffer *body, const OdsOpDef *op,
                                   const OdsCode *successors)
{
    bool ends_in_list = ODS_LAST(&op->successors)->multiplicity != ODS_ONE;
    size_t singles = op->successors.count - ends_in_list;
    const char *list = "";
    for (size_t i = 0; i < singles; i++)
        list = ODS_JOIN(out->model, list, i ? ", " : "", successors[i].text);
    if (!ends_in_list)
        return ODS_JOIN(out->model, "ODS_BLOCKS(", list, ")");
    if (!singles)
        return successors[0].text;
    OdsVars vars = ODS_VARS({"n", ods_number(out, singles)}, {"list", list},
                            {"rest", successors[singles].text});
    ods_fill(body,
             "    OdsBlock *blocks_[${n} + ${rest}.count];\n"
             "    memcpy(blocks_, (OdsBlock *[]){${list}}, ${n} * sizeof *blocks_);\n"
             "    for (size_t i_ = 0; i_ < ${rest}.count; i_++)\n"
             "        blocks_[${n} + i_] = ${rest}.data[i_];\n",
             vars);
    return ods_filled(out, "{blocks_, ${n} + ${rest}.count}", vars);
}

static void write_build_call(OdsOut *out, OdsBuffer *body, const OdsOpDef *op,
                             const OdsBuilderDef *builder)
{
    const char *successors =
        op->successors.count ? join_successors(out, body, op, builder->successors) : NULL;
    ods_fill(body, "    OdsOp *op = ods_build(b, &${op}_info, &(OdsOpParts){\n",
             ODS_VARS({"op", op->c_prefix}));
    size_t start = body->size;
    write_groups(body, "        .operands = (OdsValues[]){", &op->operands, builder->operands);
    write_groups(body, "        .results = (OdsTypes[]){", &op->results, builder->results);
    write_attrs(out, body, op, builder->attrs);
    if (builder->num_regions)
        ods_fill(body, "        .num_regions = ${fixed} + ${more},\n",
                 ODS_VARS({"fixed", ods_number(out, op->regions.count - 1)},
                          {"more", builder->num_regions}));
    if (successors)
        ods_fill(body, "        .successors = ${blocks},\n", ODS_VARS({"blocks", successors}));
    bool is_empty = body->size == start;
    body->size -= is_empty;
    ods_buffer_text(body, is_empty ? "0});\n" : "    });\n");
    ods_fill(body,
             ods_builds_a_value(op) ? "    return op ? ods_op_result(op, 0) : NULL;\n"
                                    : "    return (${Op}){op};\n",
             ODS_VARS({"Op", op->c_type}));
}

static void write_forwarding(OdsOut *out, OdsBuffer *body, const OdsBuilderDef *builder)
{
    size_t line_start = body->size;
    ods_fill(body, "    return ${callee}(b", ODS_VARS({"callee", builder->callee->name}));
    for (size_t i = 0; i < builder->callee->params.count; i++) {
        const char *argument = ods_use_code(out, builder->arguments[i]);
        bool fits = body->size - line_start + strlen(argument) + strlen(", );") <= ODS_LINE_WIDTH;
        if (!fits)
            line_start = body->size + strlen(",\n");
        ods_buffer_text(body, fits ? ", " : ",\n        ");
        ods_buffer_text(body, argument);
    }
    ods_buffer_text(body, ");\n");
}

/* At -O2 builders would take gcc half of its time over a dialect, and come out no shorter. */
static void mark_plain(OdsOut *out)
{
    static const char macro[] = "/* For builders that only pass their arguments on: the quick "
                                "optimisations are enough. */\n"
                                "#if defined(__OPTIMIZE__) && !defined(__clang__)\n"
                                "#define ODS_PLAIN __attribute__((optimize(\"Og\")))\n"
                                "#else\n"
                                "#define ODS_PLAIN\n"
                                "#endif\n"
                                "\n";
    if (!ods_map_get(&out->written_helpers, macro))
        ods_buffer_text(&out->shared, macro);
    ods_map_put(&out->written_helpers, macro, macro);
    ods_buffer_text(&out->text, "ODS_PLAIN ");
}

void ods_emit_builder_defs(OdsOut *out, const OdsOpDef *op)
{
    OdsBuffer body = {0};
    ODS_EACH(each, op->builders) {
        const OdsBuilderDef *builder = *each;
        if (builder->is_hook)
            continue;
        body.size = 0;
        if (builder->statements.text)
            ods_buffer_text(&body, ods_use_code(out, builder->statements));
        if (body.size && body.data[body.size - 1] != '\n')
            ods_buffer_char(&body, '\n');
        if (builder->callee)
            write_forwarding(out, &body, builder);
        else if (builder->gives_parts)
            write_build_call(out, &body, op, builder);
        if (!builder->statements.text)
            mark_plain(out);
        ods_write_function(&out->text, builder->returns, builder->name, builder->parameters,
                           ods_buffer_view(&body));
    }
    ods_buffer_free(&body);
}
