/* The names that a pattern binds, and the variables that hold what they stand for. */
#include "model/c_names.h"
#include "model/pattern_reader.h"
#include "support/strings.h"
#include "support/suggest.h"

void ods_add_pattern_step(PatternReader *r, OdsStep step)
{
    ODS_ARENA_PUSH(&r->model->arena, r->steps, step);
}

const char *ods_pattern_variable(PatternReader *r, const char *wish)
{
    OdsModel *model = r->model;
    const char *stem = ods_variable_name(model, wish);
    if (ods_is_one_of(ods_str(stem), "root rw swaps") || ods_text_starts(stem, "ods_"))
        stem = ODS_JOIN(model, stem, "_");
    /* Each name leads to the last number tried after it. */
    const char *name = stem;
    size_t *tried = ods_map_get(&r->variables, ods_text_key(model, stem));
    while (ods_map_get(&r->variables, ods_text_key(model, name)))
        name = ODS_JOIN(model, stem, "_", ods_decimal(model, ++*tried + 1));
    ods_map_put(&r->variables, ods_text_key(model, name), ODS_NEW(&model->arena, size_t));
    return name;
}

SnipValue ods_keep_value(PatternReader *r, OdsStepKind kind, const char *wish, SnipValue value)
{
    const char *variable;
    do /* a variable is in scope in its own initializer, where it would hide a function */
        variable = ods_pattern_variable(r, wish);
    while (ods_c_count_uses(value.text, variable));
    ods_add_pattern_step(r, (OdsStep){kind, variable, .code = ods_finish_code(r->model, value)});
    return (SnipValue){variable, value.type};
}

void ods_require(PatternReader *r, const char *condition, const char *reason)
{
    if (!ods_text_is(condition, "true"))
        ods_add_pattern_step(
            r, (OdsStep){
                   ODS_STEP_REQUIRE,
                   .code = ods_finish_code(r->model, snip_value(condition, ODS_C_BOOL)),
                   .reason = reason,
               });
}

static SnipValue result_group(PatternReader *r, PatternTerm op, size_t index)
{
    const OdsPart *part = op.op->results.data[index];
    return (SnipValue){ods_read_part_of(r->model, op.variable, part), ods_part_type(part)};
}

PatternTerm ods_op_term(PatternReader *r, const OdsOpDef *op, const char *variable)
{
    PatternTerm term = {snip_value(variable, ODS_C_OP), op, variable, op->results.count};
    if (term.count == 1)
        term.value = result_group(r, term, 0);
    else if (term.count)
        term.value = (SnipValue){ODS_JOIN(r->model, "ods_op_results(", variable, ")"),
                                 ods_c_slice_of(ods_c_type(ODS_C_VALUE))};
    return term;
}

const char *ods_split_name(PatternReader *r, const char *name, size_t *index)
{
    *index = SIZE_MAX;
    const char *mark = name ? strrchr(name, '_') : NULL;
    if (!mark || mark - name < 2 || mark[-1] != '_' || !mark[1] ||
        mark[1 + strspn(mark + 1, "0123456789")])
        return name;
    *index = (size_t)ODS_MIN(strtoull(mark + 1, NULL, 10), SIZE_MAX - 1);
    return ods_arena_text(&r->model->arena, (OdsStr){name, (size_t)(mark - 1 - name)});
}

PatternTerm ods_pick(PatternReader *r, PatternTerm term, const char *name)
{
    size_t index;
    const char *whole = ods_split_name(r, name, &index);
    if (index == SIZE_MAX)
        return term;
    if (index >= term.count)
        term.value = ods_pattern_error(r, td_name_span(r->record, name),
                                       "there is no '$%s': '$%s' has %zu result%s", name, whole,
                                       term.count, ods_plural(term.count));
    else if (term.op)
        term.value = result_group(r, term, index);
    else if (term.count > 1)
        term.value = ods_range_element(r->model, term.value, ods_decimal(r->model, index));
    return (PatternTerm){term.value, .count = 1};
}

static void require_equal(PatternReader *r, const char *name, SnipValue first, SnipValue second)
{
    const char *same = ods_text_is(first.type->c, second.type->c)
                           ? ods_compare(r->model, first, "==", second).text
                           : NULL;
    if (same)
        ods_require(r, same, ODS_JOIN(r->model, "$", name, " is not the same in each place"));
    else
        ods_pattern_error(r, td_name_span(r->record, name),
                          "'$%s' is bound to things of different kinds, which are never equal",
                          name);
}

void ods_bind(PatternReader *r, const char *name, PatternTerm term)
{
    OdsModel *model = r->model;
    if (!name || ods_text_is(name, "_"))
        return;
    const PatternTerm *first = ods_map_get(&r->terms, ods_text_key(model, name));
    if (!first) {
        ods_map_put(&r->terms, ods_text_key(model, name),
                    ods_arena_copy(&model->arena, &term, sizeof term));
        ODS_ARENA_PUSH(&model->arena, &r->names, name);
    } else if (r->steps == &r->pattern->match) {
        require_equal(r, name, first->value, term.value);
    } else {
        ods_pattern_error(r, td_name_span(r->record, name),
                          "'$%s' is bound already, so a result cannot take that name", name);
    }
}

PatternTerm ods_look_up(PatternReader *r, const char *name)
{
    size_t index;
    const char *whole = ods_split_name(r, name, &index);
    const PatternTerm *term = ods_map_get(&r->terms, ods_text_key(r->model, name));
    if (term)
        return *term;
    if ((term = ods_map_get(&r->terms, ods_text_key(r->model, whole))))
        return ods_pick(r, *term, name);
    OdsSuggestion suggestion = ods_suggestion(ods_str(whole));
    ODS_EACH(bound, r->names)
        ods_suggest(&suggestion, ods_str(*bound));
    const char *hint = ods_did_you_mean(&r->model->arena, &suggestion, "$");
    return (PatternTerm){
        ods_pattern_error(r, td_name_span(r->record, name), "'$%s' is not bound%s", whole, hint),
        .count = 1};
}
