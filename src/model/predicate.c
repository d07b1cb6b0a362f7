#include "model/predicate.h"

#include "model/c_names.h"

enum {
    MAX_PREDICATE_DEPTH = 200,
    MAX_PREDICATE_STEPS = 1000000, /* records visited: one may be shared by many */
    MAX_PREDICATE_SIZE = 1 << 22,  /* bytes of code in one leaf */
    MAX_STEM = 40,
};

typedef enum { PRED_CODE, PRED_AND, PRED_OR, PRED_NOT, PRED_SUBSTITUTE, PRED_CONCAT } PredKind;

/* Applied to a leaf from the innermost outwards. */
typedef struct Substitution {
    const char *pattern, *replacement;
    const struct Substitution *outer;
} Substitution;

typedef struct {
    Translator *t;
    unsigned depth, steps;
    bool is_too_large;
} Walk;

static PredKind kind_of(const TdRecord *pred)
{
    static const char *const names[] = {
        [PRED_AND] = "PredCombinerAnd",       [PRED_OR] = "PredCombinerOr",
        [PRED_NOT] = "PredCombinerNot",       [PRED_SUBSTITUTE] = "PredCombinerSubstLeaves",
        [PRED_CONCAT] = "PredCombinerConcat",
    };
    const char *name = td_name(td_get_def(pred, "kind"));
    for (size_t kind = PRED_AND; kind < ODS_COUNT(names); kind++)
        if (ods_text_is(name, names[kind]))
            return (PredKind)kind;
    return PRED_CODE;
}

static const TdRecord *only_child(const TdRecord *pred)
{
    TdRecordList children = td_get_defs(pred, "children");
    return children.count ? children.data[0] : NULL;
}

static bool enter(Walk *walk)
{
    walk->is_too_large |= walk->depth == MAX_PREDICATE_DEPTH || ++walk->steps > MAX_PREDICATE_STEPS;
    walk->depth += !walk->is_too_large;
    return !walk->is_too_large;
}

static void append_code(Walk *walk, OdsBuffer *out, const char *code, const Substitution *each)
{
    for (; each && strlen(code) <= MAX_PREDICATE_SIZE; each = each->outer)
        code = ods_replace_text(walk->t->model, code, each->pattern, each->replacement);
    ods_buffer_text(out, code);
    walk->is_too_large |= out->size > MAX_PREDICATE_SIZE;
}

static Substitution substitution_of(const TdRecord *pred, const Substitution *outer)
{
    return (Substitution){td_get_text(pred, "pattern"), td_get_text(pred, "replacement"), outer};
}

static void flatten(Walk *walk, OdsBuffer *out, const TdRecord *pred, const Substitution *outer)
{
    if (!enter(walk))
        return;
    PredKind kind = kind_of(pred);
    if (kind == PRED_CODE) {
        append_code(walk, out, pred ? td_get_text(pred, "predExpr") : "true", outer);
    } else if (kind == PRED_SUBSTITUTE) {
        Substitution inner = substitution_of(pred, outer);
        flatten(walk, out, only_child(pred), &inner);
    } else if (kind == PRED_CONCAT) {
        append_code(walk, out, td_get_text(pred, "prefix"), outer);
        flatten(walk, out, only_child(pred), outer);
        append_code(walk, out, td_get_text(pred, "suffix"), outer);
    } else {
        TdRecordList children = td_get_defs(pred, "children");
        ods_buffer_text(out, kind == PRED_NOT ? "!(" : "(");
        if (!children.count)
            ods_buffer_text(out, kind == PRED_OR ? "false" : "true");
        ODS_EACH(child, children) {
            if (child != children.data)
                ods_buffer_text(out, kind == PRED_AND ? " && " : " || ");
            flatten(walk, out, *child, outer);
        }
        ods_buffer_char(out, ')');
    }
    walk->depth--;
}

/* Only what a subject means decides a condition, unless it is over an op or in a pattern. */
static const void *leaf_key(Translator *t, const char *code)
{
    const OdsBinding *self = ods_find_variable(t, "$_self");
    if (t->op || !self || t->model->piece == ODS_PIECE_PATTERNS)
        return NULL;
    return ods_text_key(t->model, ods_text(t->model, "%s %s", self->c, code));
}

static const char *translate_leaf(Translator *t, const char *code)
{
    OdsModel *model = t->model;
    OdsMap *known = &ods_snippet_state(model)->pieces[model->piece].conditions;
    const void *key = leaf_key(t, code);
    const char *condition = key ? ods_map_get(known, key) : NULL;
    if (condition)
        return condition;
    const OdsCType *truth = ods_c_type(ODS_C_BOOL);
    t->unknown = NULL;
    condition = ods_translate_text(t, code, truth).text;
    if (!condition && t->hook_user)
        condition = ods_call_hook(t, ods_str(code), truth, "check").text;
    if (key)
        ods_map_put(known, key, condition);
    return condition;
}

/* And and Or are taken apart here, so that one leaf's syntax cannot spoil the others. */
static const char *translate(Walk *walk, const TdRecord *pred, const Substitution *outer)
{
    if (!enter(walk))
        return NULL;
    OdsModel *model = walk->t->model;
    PredKind kind = kind_of(pred);
    const char *condition;
    if (kind == PRED_AND || kind == PRED_OR) {
        CTexts conditions = {0};
        ODS_EACH(child, td_get_defs(pred, "children"))
            ODS_ARENA_PUSH(&model->arena, &conditions, translate(walk, *child, outer));
        condition = ods_join_conditions(walk->t, kind == PRED_AND ? "&&" : "||", conditions);
    } else if (kind == PRED_SUBSTITUTE) {
        Substitution inner = substitution_of(pred, outer);
        condition = translate(walk, only_child(pred), &inner);
    } else {
        OdsBuffer code = {0};
        flatten(walk, &code, pred, outer);
        condition =
            walk->is_too_large ? NULL : translate_leaf(walk->t, ods_buffer_view(&code).data);
        ods_buffer_free(&code);
    }
    walk->depth--;
    return condition;
}

const char *ods_translate_predicate(Translator *t, const TdRecord *constraint)
{
    Walk walk = {.t = t};
    const char *condition = translate(&walk, td_get_def(constraint, "predicate"), NULL);
    if (!walk.is_too_large)
        return condition;
    td_record_error(constraint,
                    "this predicate is too large: the limits are %d levels, %d parts and %d bytes",
                    MAX_PREDICATE_DEPTH, MAX_PREDICATE_STEPS, MAX_PREDICATE_SIZE);
    return "false";
}

Translator ods_predicate_translator(OdsModel *model, SnipValue self, SnipValue variable,
                                    const char *user)
{
    const OdsBinding binding = {"$_self", self.text, self.type};
    const char *context =
        ods_find_context(&(Translator){.model = model}, (SnipValues){&variable, 1, 1});
    Translator t =
        ods_translator(model, &(OdsSnippet){.bindings = {&binding, 1}, .context = context});
    t.hook_user = user;
    return t;
}

static const char *stem_of(OdsModel *model, const TdRecord *record, const char *summary)
{
    const char *words = ods_snake_case(model, td_is_anonymous(record) ? summary : td_name(record));
    OdsStr stem = ods_str(words + strspn(words, "_"));
    if (stem.size > MAX_STEM)
        for (stem.size = MAX_STEM; stem.size > 1 && stem.data[stem.size] != '_';)
            stem.size--;
    return ods_numbered_name(model, stem.size ? ods_trimmed(model, stem) : "constraint");
}

const OdsConstraint *ods_intern_constraint(OdsModel *model, const TdRecord *record,
                                           const char *condition)
{
    const char *summary = td_get_text(record, "summary");
    if (!*summary)
        summary = td_is_anonymous(record) ? "as its definition requires" : td_name(record);
    OdsMap *known = &ods_snippet_state(model)->pieces[model->piece].constraints;
    const void *key = ods_text_key(model, ods_text(model, "%s\n%s", condition, summary));
    OdsConstraint *constraint = ods_map_get(known, key);
    if (constraint)
        return constraint;
    constraint = ODS_NEW(&model->arena, OdsConstraint);
    constraint->stem = stem_of(model, record, summary);
    constraint->summary = summary;
    constraint->needs_hook = ods_calls_hook(model, condition);
    if (!ods_text_is(condition, "true"))
        constraint->condition = ods_finish_code(model, snip_value(condition, ODS_C_BOOL));
    ods_map_put(known, key, constraint);
    return constraint;
}

OdsMap *ods_known_rules(OdsModel *model)
{
    return &ods_snippet_state(model)->pieces[model->piece].rules;
}

const TdRecord *ods_bare_constraint(const TdRecord *record)
{
    return td_is_a(record, "OpVariable") ? td_get_def(record, "constraint") : record;
}

const TdRecord *ods_unwrap(OdsModel *model, const TdRecord *record, const char *field,
                           bool (*is_wrapper)(const TdRecord *))
{
    const TdRecord *inner = record;
    for (unsigned depth = 0; td_get_def(inner, field) && (!is_wrapper || is_wrapper(inner));
         depth++) {
        if (depth == MAX_PREDICATE_DEPTH) {
            if (!ods_map_get(&model->endless_wrappers, record))
                td_record_error(record, "'%s' leads through more than the limit of %d records",
                                field, MAX_PREDICATE_DEPTH);
            ods_map_put(&model->endless_wrappers, record, model);
            break;
        }
        inner = td_get_def(inner, field);
    }
    return inner;
}

OdsCode ods_translate_constant(OdsModel *model, const char *text, OdsCKind kind, const char *user,
                               const char *role)
{
    if (!text || !*text)
        return (OdsCode){0};
    Translator t = ods_translator(model, &(OdsSnippet){.context = "ctx"});
    SnipValue value = ods_translate_text(&t, text, ods_c_type(kind));
    if (!value.text && user) {
        t.hook_user = user;
        t.unknown = NULL;
        value = ods_call_hook(&t, ods_str(text), ods_c_type(kind), role);
    }
    return ods_finish_code(model, value);
}
