/* -gen-rewriters */
#include "model/pattern.h"
#include "emit/backends.h"
#include "model/c_names.h"
#include "model/snippet/c_text.h"

static void write_join(OdsOut *out, OdsBuffer *body, const OdsStep *step)
{
    OdsModel *model = out->model;
    const OdsCType *list = step->code.type;
    CTexts counts = {0};
    ODS_EACH(part, step->lists)
        ODS_ARENA_PUSH(&model->arena, &counts, ODS_JOIN(model, ods_use_code(out, *part), ".count"));
    OdsVars vars = ODS_VARS({"x", step->variable}, {"List", list->c}, {"Item", list->element->c},
                            {"count", ods_c_join(model, counts, " + ")});
    ods_fill(body,
             "    ${Item}${x}_items_[${count} + 1];\n"
             "    ${List} ${x} = {${x}_items_, 0};\n",
             vars);
    ODS_EACH(part, step->lists)
        ods_fill(body,
                 "    ODS_EACH(item_, ${part})\n"
                 "        ${x}_items_[${x}.count++] = *item_;\n",
                 ODS_VARS({"x", step->variable}, {"part", part->text}));
}

static void write_groups(OdsOut *out, OdsBuffer *body, const char *opening, const char *macro,
                         const OdsParts *parts, OdsCodes codes)
{
    static const char *const templates[] = {
        [ODS_ONE] = "${MACRO}(${x})",
        [ODS_ZERO_OR_ONE] = "{${MACRO}(${x}).data, ${x} != NULL}",
        [ODS_MANY] = "${x}",
        [ODS_MANY_OF_MANY] = "${x}",
    };
    for (size_t i = 0; i < codes.count; i++) {
        ods_buffer_text(body, i ? ", " : opening);
        const char *text = ods_use_code(out, codes.data[i]);
        ods_fill(body, text ? templates[parts->data[i]->multiplicity] : "{0}",
                 ODS_VARS({"MACRO", macro}, {"x", text}));
    }
    ods_buffer_text(body, codes.count ? "},\n" : "");
}

static void write_build(OdsOut *out, OdsBuffer *body, const OdsStep *step)
{
    const OdsOpDef *op = step->op;
    OdsVars vars = ODS_VARS({"x", step->variable}, {"info", step->code.text},
                            {"slots", ods_number(out, op->attrs.count)});
    ods_fill(body, "    OdsOp *${x} = ods_build(b, ${info}, &(OdsOpParts){\n", vars);
    size_t start = body->size;
    write_groups(out, body, "        .operands = (OdsValues[]){", "ODS_VALUES", &op->operands,
                 step->operands);
    write_groups(out, body, "        .results = (OdsTypes[]){", "ODS_TYPES", &op->results,
                 step->results);
    ODS_EACH(attr, step->attrs) {
        ods_fill(body,
                 attr == step->attrs.data ? "        .attrs = (const OdsAttr *[${slots}]){" : ", ",
                 vars);
        ods_buffer_text(body, attr->text ? ods_use_code(out, *attr) : "NULL");
    }
    ods_buffer_text(body, step->attrs.count ? "},\n" : "");
    ods_buffer_text(body, body->size == start ? "        0,\n" : "");
    /* A missing replacement is how a pattern makes the driver fail. */
    ods_fill(body,
             "    });\n"
             "    if (!${x})\n"
             "        return ods_replace_op(rw, root, ODS_VALUES(NULL));\n",
             vars);
}

static void write_step(OdsOut *out, OdsBuffer *body, const OdsStep *step, bool is_used)
{
    OdsModel *model = out->model;
    const char *code = ods_use_code(out, step->code);
    switch (step->kind) {
    case ODS_STEP_LET:
    case ODS_STEP_CALL:
        if (is_used)
            ods_buffer_format(body, "    %s = %s;\n",
                              ods_declare(model, step->code.type, step->variable), code);
        else if (step->code.type->kind == ODS_C_VOID)
            ods_buffer_format(body, "    %s;\n", code);
        else
            ods_buffer_format(body, "    (void)%s;\n", ods_c_operand(model, code, PREC_PREFIX));
        break;
    case ODS_STEP_REQUIRE:
        ods_fill(
            body,
            "    if (${fails})\n"
            "        return ods_no_match(rw, ${reason});\n",
            ODS_VARS({"fails", ods_wrap_condition(out, ods_c_not(model, code), strlen("    if ("))},
                     {"reason", ods_c_string(out, step->reason)}));
        break;
    case ODS_STEP_JOIN:
        write_join(out, body, step);
        break;
    case ODS_STEP_BUILD:
        write_build(out, body, step);
        break;
    case ODS_STEP_REPLACE:
        ods_buffer_format(body, "    return ods_replace_op(rw, root, %s);\n", code);
        break;
    }
}

/* Goes backwards, pushing the text of each step, so that a variable which nothing reads is left
 * out. `used` holds the words of all the texts so far. */
static void write_steps(OdsOut *out, OdsSteps steps, OdsMap *used, CTexts *texts)
{
    OdsModel *model = out->model;
    for (size_t i = steps.count; i--;) {
        const OdsStep *step = &steps.data[i];
        bool is_used =
            step->variable && ods_map_get(used, ods_intern(&model->names, ods_str(step->variable)));
        if (step->kind == ODS_STEP_LET && !is_used)
            continue;
        OdsBuffer buffer = {0};
        write_step(out, &buffer, step, is_used);
        const char *text = ods_keep_buffer(model, &buffer), *cursor = text;
        for (OdsStr word; (word = ods_c_next_word(&cursor)).size;)
            ods_map_put(used, ods_intern(&model->names, word), text);
        ODS_ARENA_PUSH(&model->arena, texts, text);
    }
}

static void emit_function(OdsOut *out, const OdsPatternDef *pattern)
{
    OdsModel *model = out->model;
    OdsMap used = {0};
    CTexts texts = {0};
    write_steps(out, pattern->rewrite, &used, &texts);
    ODS_ARENA_PUSH(&model->arena, &texts, "\n");
    write_steps(out, pattern->match, &used, &texts);
    OdsBuffer body = {0};
    while (texts.count)
        ods_buffer_text(&body, ODS_POP(&texts));

    ods_emit_comment(out, ODS_JOIN(model, pattern->name, ", for ", pattern->root->name));
    bool swaps = pattern->num_eithers;
    ods_write_function(
        &out->text, "static bool", ODS_JOIN(model, pattern->c_name, swaps ? "_in_order" : ""),
        ODS_JOIN(model, "OdsRewriter *rw, OdsOp *root", swaps ? ", unsigned swaps" : ""),
        ods_buffer_view(&body));
    if (swaps)
        ods_emit(out,
                 "static bool ${name}(OdsRewriter *rw, OdsOp *root)\n"
                 "{\n"
                 "    for (unsigned swaps = 0; swaps < ${orders}; swaps++)\n"
                 "        if (${name}_in_order(rw, root, swaps))\n"
                 "            return true;\n"
                 "    return false;\n"
                 "}\n\n",
                 ODS_VARS({"name", pattern->c_name},
                          {"orders", ods_number(out, 1U << pattern->num_eithers)}));
    ods_buffer_free(&body);
    ods_map_free(&used);
}

/* Ahead of the helpers, which may call them. */
static void declare_hooks(OdsOut *out)
{
    if (!out->model->hooks.count)
        return;
    ods_buffer_text(&out->text,
                    "/* You write these. They stay private to your program or library. */\n"
                    "#pragma GCC visibility push(hidden)\n");
    ODS_EACH(each, out->model->hooks) {
        const OdsHook *hook = *each;
        if (hook->original)
            ods_emit_comment(out, ODS_JOIN(out->model, "Stands for: ", hook->original));
        ods_write_declaration(&out->text, hook->returns, hook->name, hook->parameters);
    }
    ods_buffer_text(&out->text, "#pragma GCC visibility pop\n\n");
    ods_buffer_str(&out->shared, ods_buffer_view(&out->text));
    out->text.size = 0;
}

static void emit_adders(OdsOut *out)
{
    OdsModel *model = out->model;
    const char *group = model->group_name ? model->group_name : "generated";
    const char *add = ods_snake_case(model, ODS_JOIN(model, "add ", group, " patterns"));
    OdsBuffer body = {0};
    if (model->patterns.count) {
        ods_buffer_text(&body, "    static const OdsPattern all[] = {\n");
        ODS_EACH(pattern, model->patterns)
            ods_buffer_format(&body,
                              "        {.name = %s, .root = &%s_info, .benefit = %d,\n"
                              "         .rewrite = %s},\n",
                              ods_c_string(out, (*pattern)->name), (*pattern)->root->c_prefix,
                              (*pattern)->benefit, (*pattern)->c_name);
        ods_buffer_text(&body, "    };\n"
                               "    for (size_t i = 0; i < ODS_COUNT(all); i++)\n"
                               "        if (!root || all[i].root == root)\n"
                               "            ods_add_patterns(patterns, &all[i], 1);\n");
    }
    ods_emit_comment(out, "Adds the patterns for one op, or all of them if `root` is NULL.");
    ods_write_function(&out->text, "static inline void", ODS_JOIN(model, add, "_for"),
                       "OdsPatternSet *patterns, const OdsOpInfo *root", ods_buffer_view(&body));
    ods_emit(out,
             "static inline void ${add}(OdsPatternSet *patterns)\n"
             "{\n"
             "    ${add}_for(patterns, NULL);\n"
             "}\n",
             ODS_VARS({"add", add}));
    ods_buffer_free(&body);
}

void ods_emit_rewriters(OdsOut *out)
{
    declare_hooks(out);
    ODS_EACH(pattern, out->model->patterns)
        emit_function(out, *pattern);
    emit_adders(out);
}
