/* Reads patterns: the whole of each here, with the ops that it names. */
#include "model/c_names.h"
#include "model/dialect.h"
#include "model/pattern_reader.h"
#include "support/file.h"
#include "support/strings.h"

enum { MAX_DAG_DEPTH = 100, MAX_DAGS = 10000, MAX_ADDED_BENEFIT = 1000000 };

SnipValue ods_pattern_error(PatternReader *r, TdSpan span, const char *format, ...)
{
    if (!r->has_failed) {
        va_list args;
        va_start(args, format);
        td_vreport(r->model->records, TD_ERROR,
                   span.size && !td_in_library(r->model->records, span) ? span : td_span(r->record),
                   format, args);
        va_end(args);
        td_note_instantiations(r->record);
    }
    r->has_failed = true;
    return PLACEHOLDER;
}

PatternArg ods_pattern_dag(const TdValue *dag)
{
    return (PatternArg){dag, td_dag_name(dag), td_dag_operator(dag), true};
}

PatternArg ods_pattern_arg(const TdValue *dag, size_t index)
{
    const TdValue *value = td_dag_args(dag).data[index];
    PatternArg arg = td_kind(value) == TD_DAG ? ods_pattern_dag(value)
                                              : (PatternArg){value, .def = td_as_def(value)};
    if (!arg.name)
        arg.name = td_dag_arg_name(dag, index);
    return arg;
}

bool ods_is_directive(PatternArg arg, const char *name)
{
    return arg.is_dag && ods_text_is(td_name(arg.def), name);
}

TdSpan ods_arg_span(const PatternReader *r, PatternArg arg)
{
    return arg.def ? td_reference_span(r->record, arg.def) : td_name_span(r->record, arg.name);
}

const char *ods_describe_arg(const PatternReader *r, PatternArg arg)
{
    TdRecordList classes = td_superclasses(arg.def);
    if (arg.def && td_is_anonymous(arg.def) && classes.count)
        return ODS_JOIN(r->model, "'", td_name(classes.data[classes.count - 1]), "'");
    if (!arg.def && arg.name && td_kind(arg.value) == TD_UNSET)
        return ODS_JOIN(r->model, "'$", arg.name, "'");
    if (!arg.def && arg.is_dag)
        return "this dag";
    return ODS_JOIN(r->model, "'",
                    arg.def ? td_name(arg.def) : td_value_text(r->model->records, arg.value), "'");
}

const char *ods_describe_part(PatternReader *r, const OdsOpDef *op, const OdsPart *part)
{
    return ODS_JOIN(r->model, "'", *part->name ? part->name : part->c_name, "' of ", op->name);
}

bool ods_enter_dag(PatternReader *r)
{
    if (r->depth == MAX_DAG_DEPTH || ++r->size > MAX_DAGS)
        ods_pattern_error(r, (TdSpan){0},
                          "this pattern is too large: the limits are %d levels and %d dags",
                          MAX_DAG_DEPTH, MAX_DAGS);
    r->depth += !r->has_failed;
    return !r->has_failed;
}

/* Each dialect gets a model of its own, so that its names and hooks are as in its header. */
static void read_dialect(PatternReader *r, const TdRecord *dialect)
{
    OdsModel *model = r->model, *own = ODS_NEW(&model->arena, OdsModel);
    *own = (OdsModel){.records = model->records, .bundled_dir = model->bundled_dir};
    ODS_ARENA_PUSH(&model->arena, &model->used_dialects, own);
    ods_map_put(&r->dialects, dialect, own);
    if (ods_read_model(own, &(OdsSelection){.dialect = td_get_text(dialect, "name")}))
        ODS_EACH(op, own->ops)
            ods_map_put(&r->ops, (*op)->record, *op);
}

const OdsOpDef *ods_pattern_op(PatternReader *r, PatternArg dag)
{
    const OdsOpDef *op = dag.def ? ods_map_get(&r->ops, dag.def) : NULL;
    if (!op)
        ods_pattern_error(r, ods_arg_span(r, dag), "expected an op here, but found %s",
                          ods_describe_arg(r, dag));
    return op;
}

bool ods_check_arg_count(PatternReader *r, const OdsOpDef *op, size_t count)
{
    size_t least = op->arguments.count;
    for (; least; least--) {
        const OdsAttrRule *rule = op->arguments.data[least - 1]->attr;
        if (!rule || (!rule->is_optional && !rule->default_value.text))
            break;
    }
    if (count >= least && count <= op->arguments.count)
        return true;
    CTexts names = {0};
    ODS_EACH(part, op->arguments)
        ODS_ARENA_PUSH(&r->model->arena, &names, *(*part)->name ? (*part)->name : (*part)->c_name);
    ods_pattern_error(r, td_reference_span(r->record, op->record),
                      "%s takes %zu argument%s (%s), but is given %zu", op->name, names.count,
                      ods_plural(names.count), ods_c_join(r->model, names, ", "), count);
    return false;
}

const char *ods_op_descriptor(PatternReader *r, const OdsOpDef *op)
{
    OdsModel *model = r->model;
    static const OdsCType info_type = {.kind = ODS_C_OTHER, .c = "const OdsOpInfo *"};
    if (td_get_def(op->record, "opDialect") == model->dialect->record)
        return ODS_JOIN(model, "&", op->c_prefix, "_info");
    const char *info = ods_map_get(&r->infos, op);
    if (info)
        return info;
    OdsSteps *steps = r->steps;
    r->steps = &r->pattern->match;
    const char *search = ODS_JOIN(model, "ods_find_op_info(ctx, ods_str(",
                                  ods_string_literal(model, op->name), "))");
    info = ods_keep_value(r, ODS_STEP_LET, ODS_JOIN(model, op->c_stem, "_info"),
                          (SnipValue){search, &info_type})
               .text;
    ods_require(r, info, ODS_JOIN(model, "the dialect of ", op->name, " is not loaded"));
    r->steps = steps;
    ods_map_put(&r->infos, op, info);
    return info;
}

static void read_benefit(PatternReader *r)
{
    PatternArg delta = ods_pattern_dag(td_get_dag(r->record, "benefitDelta"));
    TdValueList args = td_dag_args(delta.value);
    int64_t added = args.count == 1 ? td_as_int(args.data[0], INT64_MAX) : INT64_MAX;
    if (!ods_is_directive(delta, "addBenefit") || added > MAX_ADDED_BENEFIT ||
        added < -MAX_ADDED_BENEFIT)
        ods_pattern_error(r, ods_arg_span(r, delta),
                          "a benefit is written (addBenefit N), with N from -%d to %d",
                          MAX_ADDED_BENEFIT, MAX_ADDED_BENEFIT);
    else
        r->pattern->benefit = (int)r->locations.count + (int)added;
}

static void name_pattern(PatternReader *r)
{
    OdsModel *model = r->model;
    OdsPatternDef *pattern = r->pattern;
    const char *stem = pattern->name = td_name(r->record);
    if (td_is_anonymous(r->record)) {
        TdLocation place = td_locate(model->records, td_span(r->record));
        pattern->name = ods_text(model, "%s:%u", ods_base_name(place.file), place.line);
        stem = pattern->root->c_stem;
    }
    stem = ODS_JOIN(model, "rewrite ", model->group_name ? model->group_name : "", " ", stem);
    pattern->c_name = ods_numbered_name(model, ods_snake_case(model, stem));
}

static void read_pattern(PatternReader *r)
{
    OdsModel *model = r->model;
    OdsPatternDef *pattern = r->pattern = ODS_NEW(&model->arena, OdsPatternDef);
    pattern->root = ods_pattern_op(r, ods_pattern_dag(td_get_dag(r->record, "sourcePattern")));
    if (!pattern->root)
        return;
    model->dialect = ods_dialect_def(model, td_get_def(pattern->root->record, "opDialect"));
    name_pattern(r);
    ods_read_source(r);
    read_benefit(r);
    ods_read_results(r);
    ODS_ARENA_PUSH(&model->arena, &model->patterns, pattern);
}

/* A dag may be shared by many, so each is visited once, and without recursion. */
static void read_used_dialects(PatternReader *r, TdRecordList patterns)
{
    ODS_VEC(const TdValue *) pending = {0};
    OdsMap seen = {0};
    ODS_EACH(pattern, patterns) {
        ODS_PUSH(&pending, td_get_dag(*pattern, "sourcePattern"));
        ODS_EACH(dag, td_get_list(*pattern, "resultPatterns"))
            ODS_PUSH(&pending, *dag);
        ODS_EACH(dag, td_get_list(*pattern, "supplementalPatterns"))
            ODS_PUSH(&pending, *dag);
    }
    for (size_t i = 0; i < pending.count; i++) {
        const TdValue *dag = pending.data[i];
        if (td_kind(dag) != TD_DAG || ods_map_get(&seen, dag))
            continue;
        ods_map_put(&seen, dag, dag);
        const TdRecord *dialect = td_get_def(td_dag_operator(dag), "opDialect");
        if (dialect && !ods_map_get(&r->dialects, dialect))
            read_dialect(r, dialect);
        ODS_EACH(arg, td_dag_args(dag))
            ODS_PUSH(&pending, *arg);
    }
    free(pending.data);
    ods_map_free(&seen);
}

void ods_read_patterns(OdsModel *model)
{
    const OdsDialectDef *chosen = model->dialect;
    TdRecordList patterns = td_defs_of(model->records, "Pattern");
    if (!patterns.count || td_error_count(model->records))
        return;
    PatternReader all = {.model = model};
    if (chosen)
        ods_map_put(&all.dialects, chosen->record, model);
    ODS_EACH(op, model->ops)
        ods_map_put(&all.ops, (*op)->record, *op);
    read_used_dialects(&all, patterns);

    model->piece = ODS_PIECE_PATTERNS;
    if (!td_error_count(model->records))
        ODS_EACH(record, patterns) {
            PatternReader r = {.model = model, .ops = all.ops, .record = *record};
            read_pattern(&r);
            ods_map_free(&r.terms);
            ods_map_free(&r.variables);
            ods_map_free(&r.infos);
        }
    model->dialect = chosen;
    ods_map_free(&all.ops);
    ods_map_free(&all.dialects);
}
