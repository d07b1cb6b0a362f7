/* The results of a pattern: the steps that build, and the one that replaces the root. */
#include "model/c_names.h"
#include "model/op_builder.h"
#include "model/pattern_reader.h"
#include "support/strings.h"

/* Where the value of a dag goes. */
typedef struct {
    const OdsCType *type; /* NULL if it goes nowhere */
    const char *what;
    const OdsAttrRule *attr;
    /* The root's groups of results that it replaces; there may be none. */
    ODS_SLICE(OdsPart *) replaced;
} Use;

static PatternTerm evaluate(PatternReader *r, PatternArg arg, Use use);

static const OdsCType *list_of(OdsCKind kind)
{
    return ods_c_slice_of(ods_c_type(kind));
}

static PatternTerm one(SnipValue value)
{
    return (PatternTerm){value, .count = 1};
}

static const char *noun_for(const OdsCType *type)
{
    static const char *const nouns[ODS_C_OTHER + 1] = {
        [ODS_C_VOID] = "nothing",  [ODS_C_TYPE] = "a type",  [ODS_C_ATTR] = "an attribute",
        [ODS_C_VALUE] = "a value", [ODS_C_SLICE] = "a list", [ODS_C_OP] = "an op without results",
    };
    return nouns[type->kind] ? nouns[type->kind] : "plain data";
}

static SnipValue convert(PatternReader *r, PatternArg arg, SnipValue value, Use use)
{
    if (r->has_failed)
        return value;
    const OdsCType *element = use.type->element ? use.type->element : use.type;
    if (element->kind == ODS_C_TYPE && snip_is(value, ODS_C_VALUE))
        value = ods_apply_method(r->model, value, ".getType");
    SnipValue converted = ods_convert_value(r->model, value, use.type);
    if (converted.text)
        return (SnipValue){converted.text, use.type};
    return ods_pattern_error(r, ods_arg_span(r, arg), "%s needs %s, but %s is %s", use.what,
                             noun_for(element), ods_describe_arg(r, arg), noun_for(value.type));
}

static SnipValue evaluate_as(PatternReader *r, PatternArg arg, Use use)
{
    return convert(r, arg, evaluate(r, arg, use).value, use);
}

/* Values or types, and lists of them, as one list. */
static SnipValue join(PatternReader *r, SnipValues parts, const OdsCType *list)
{
    OdsModel *model = r->model;
    bool has_list = false;
    ODS_EACH(part, parts)
        has_list |= snip_is(*part, ODS_C_SLICE);
    if (r->has_failed || !parts.count)
        return (SnipValue){ods_zero_of(model, list), list};
    if (!has_list)
        return ods_make_slice(model, parts);
    if (parts.count == 1)
        return parts.data[0];
    OdsStep step = {ODS_STEP_JOIN, ods_pattern_variable(r, "joined"), .code = {.type = list}};
    ODS_EACH(part, parts)
        ODS_ARENA_PUSH(&model->arena, &step.lists,
                       ods_finish_code(model, ods_convert_value(model, *part, list)));
    ods_add_pattern_step(r, step);
    return (SnipValue){step.variable, list};
}

/* As one element of use.type, or as a run of them. */
static SnipValue evaluate_elements(PatternReader *r, PatternArg arg, Use use, bool may_be_list)
{
    Use single = use;
    single.type = use.type->element;
    SnipValue value = evaluate(r, arg, may_be_list ? use : single).value;
    return convert(r, arg, value, snip_is(value, ODS_C_SLICE) ? use : single);
}

static SnipValue evaluate_list(PatternReader *r, PatternArg dag, Use use)
{
    SnipValues parts = {0};
    for (size_t i = 0; i < td_dag_args(dag.value).count; i++)
        ODS_ARENA_PUSH(&r->model->arena, &parts,
                       evaluate_elements(r, ods_pattern_arg(dag.value, i), use, false));
    return join(r, parts, use.type);
}

static SnipValue location_of(PatternReader *r, PatternArg arg)
{
    PatternTerm term = evaluate(r, arg, (Use){ods_c_type(ODS_C_ATTR), .what = "a location"});
    SnipValue value = term.op ? snip_value(term.variable, ODS_C_OP) : term.value;
    if (snip_is(value, ODS_C_ATTR) && arg.def)
        return value;
    value = ods_apply_method(r->model, value, ".getLoc");
    return value.text ? value
                      : ods_pattern_error(r, ods_arg_span(r, arg),
                                          "%s has no location; name an op or a value",
                                          ods_describe_arg(r, arg));
}

static const char *fuse(OdsModel *model, CTexts locations, const char *label)
{
    if (!locations.count)
        return ODS_JOIN(model, "ods_name_loc(", label, ", NULL)");
    if (locations.count == 1 && ods_text_is(label, "NULL"))
        return locations.data[0];
    return ODS_JOIN(model, "ods_fused_loc(ctx, ODS_ATTRS(", ods_c_join(model, locations, ", "),
                    "), ", label, ")");
}

/* Along a chain of rewrites a fused location would grow without end, and take quadratic time. */
static OdsCode default_location(PatternReader *r)
{
    enum { MAX_FUSED_LOCATIONS = 16 };
    OdsModel *model = r->model;
    const char *location = r->locations.data[0];
    if (r->locations.count > 1) {
        const char *body =
            ods_text(model,
                     "const OdsLoc *fused = ods_fused_loc(ctx, locs, NULL);\n"
                     "return ods_loc_parts(fused).count <= %d ? fused : locs.data[0];",
                     MAX_FUSED_LOCATIONS);
        location = ODS_JOIN(model,
                            ods_define_helper(model, "location", ods_c_type(ODS_C_ATTR),
                                              "OdsContext *ctx, OdsAttrs locs", body),
                            "(ctx, ODS_ATTRS(", ods_c_join(model, r->locations, ", "), "))");
    }
    return ods_finish_code(model, snip_value(location, ODS_C_ATTR));
}

static const char *read_location(PatternReader *r, PatternArg dag)
{
    OdsModel *model = r->model;
    CTexts locations = {0};
    const char *label = "NULL";
    size_t count = td_dag_args(dag.value).count;
    for (size_t i = 0; i < count; i++) {
        PatternArg arg = ods_pattern_arg(dag.value, i);
        if (td_kind(arg.value) == TD_STRING)
            label = ODS_JOIN(model, "ods_string_attr(ctx, ods_str(",
                             ods_string_literal(model, td_as_string(arg.value)), "))");
        else
            ODS_ARENA_PUSH(&model->arena, &locations, location_of(r, arg).text);
    }
    if (!count || count - locations.count > 1)
        ods_pattern_error(r, ods_arg_span(r, dag),
                          "'location' takes ops and values, or one string, or both");
    return fuse(model, locations, label);
}

static void move_builder_to(PatternReader *r, const char *location)
{
    if (ods_text_is(r->location, location))
        return;
    r->location = location;
    SnipValue assignment = snip_value(ODS_JOIN(r->model, "b->loc = ", location), ODS_C_VOID);
    ods_add_pattern_step(r,
                         (OdsStep){ODS_STEP_CALL, .code = ods_finish_code(r->model, assignment)});
}

/* The directives that follow the arguments of a dag; `value` is NULL in those that it lacks. */
typedef struct {
    size_t num_arguments;
    PatternArg types, location;
} Directives;

static Directives find_directives(PatternReader *r, PatternArg dag)
{
    Directives found = {.num_arguments = td_dag_args(dag.value).count};
    for (; found.num_arguments; found.num_arguments--) {
        PatternArg arg = ods_pattern_arg(dag.value, found.num_arguments - 1);
        PatternArg *place = ods_is_directive(arg, "returnType") ? &found.types
                            : ods_is_directive(arg, "location") ? &found.location
                                                                : NULL;
        if (!place)
            break;
        if (place->value)
            ods_pattern_error(r, ods_arg_span(r, arg), "%s is given twice",
                              ods_describe_arg(r, arg));
        *place = arg;
    }
    return found;
}

static void add_code(PatternReader *r, OdsCodes *codes, SnipValue value)
{
    ODS_ARENA_PUSH(&r->model->arena, codes, ods_finish_code(r->model, value));
}

static void give_written_types(PatternReader *r, OdsStep *step, PatternArg dag)
{
    const OdsParts *groups = &step->op->results;
    size_t count = td_dag_args(dag.value).count;
    if (groups->count == 1 && groups->data[0]->multiplicity >= ODS_MANY && count != 1) {
        add_code(r, &step->results,
                 evaluate_list(r, dag, (Use){list_of(ODS_C_TYPE), .what = "'returnType'"}));
        return;
    }
    if (count != groups->count)
        ods_pattern_error(r, ods_arg_span(r, dag),
                          "%s has %zu result%s, but 'returnType' gives %zu", step->op->name,
                          groups->count, ods_plural(groups->count), count);
    for (size_t i = 0; i < count && !r->has_failed; i++)
        add_code(r, &step->results,
                 evaluate_as(r, ods_pattern_arg(dag.value, i),
                             (Use){ods_builder_type(groups->data[i]), .what = "'returnType'"}));
}

/* False if the groups that the op replaces have other shapes than its own. */
static bool give_replaced_types(PatternReader *r, OdsStep *step, Use use)
{
    OdsCodes types = {0};
    if (use.replaced.count != step->op->results.count)
        return false;
    ODS_EACH(group, step->op->results) {
        const OdsPart *old = use.replaced.data[(*group)->index];
        SnipValue values = {ods_read_part_of(r->model, "root", old), ods_part_type(old)};
        SnipValue type = ods_convert_value(r->model, ods_apply_method(r->model, values, ".getType"),
                                           ods_builder_type(*group));
        if (!type.text)
            return false;
        add_code(r, &types, type);
    }
    step->results = types;
    return true;
}

static void give_arguments(PatternReader *r, OdsStep *step, PatternArg dag, size_t count)
{
    const OdsOpDef *op = step->op;
    for (size_t i = 0; i < count; i++) {
        const OdsPart *part = op->arguments.data[i];
        PatternArg arg = ods_pattern_arg(dag.value, i);
        Use use = {ods_part_type(part), ods_describe_part(r, op, part), .attr = part->attr};
        bool may_be_empty =
            part->multiplicity != ODS_ONE || (part->attr && part->attr->default_value.text);
        bool is_empty = may_be_empty && !arg.name && td_kind(arg.value) == TD_UNSET;
        add_code(r, part->kind == ODS_PART_ATTR ? &step->attrs : &step->operands,
                 is_empty ? UNMAPPED : evaluate_as(r, arg, use));
    }
}

static PatternTerm build_op(PatternReader *r, PatternArg dag, Use use)
{
    const OdsOpDef *op = ods_pattern_op(r, dag);
    Directives directives = find_directives(r, dag);
    if (op && (op->regions.count || op->successors.count))
        ods_pattern_error(r, ods_arg_span(r, dag),
                          "%s has regions or successors; build it with a NativeCodeCall", op->name);
    if (!op || !ods_check_arg_count(r, op, directives.num_arguments))
        return one(PLACEHOLDER);

    OdsStep step = {ODS_STEP_BUILD, .code = {.text = ods_op_descriptor(r, op)}, .op = op};
    give_arguments(r, &step, dag, directives.num_arguments);
    if (directives.types.value)
        give_written_types(r, &step, directives.types);
    else if (!give_replaced_types(r, &step, use) && !op->infers_results)
        ods_pattern_error(r, ods_arg_span(r, dag),
                          "the result types of %s cannot be inferred; add (returnType ...)",
                          op->name);
    move_builder_to(r, directives.location.value ? read_location(r, directives.location) : "loc");
    size_t index;
    step.variable = ods_pattern_variable(r, dag.name ? ods_split_name(r, dag.name, &index)
                                                     : ODS_JOIN(r->model, "new_", op->c_stem));
    ods_add_pattern_step(r, step);
    return ods_op_term(r, op, step.variable);
}

static PatternTerm call_native(PatternReader *r, PatternArg call, Use use)
{
    OdsModel *model = r->model;
    Directives directives = find_directives(r, call);
    SnipValues arguments = {0};
    for (size_t i = 0; i < directives.num_arguments; i++)
        ODS_ARENA_PUSH(&model->arena, &arguments,
                       evaluate(r, ods_pattern_arg(call.value, i), (Use){0}).value);
    if (directives.types.value)
        ods_pattern_error(r, ods_arg_span(r, directives.types), "only an op takes 'returnType'");
    move_builder_to(r, directives.location.value ? read_location(r, directives.location) : "loc");

    int64_t count = td_get_int(call.def, "numReturns", 1);
    const OdsCType *wanted = count > 1    ? list_of(ODS_C_VALUE)
                             : count == 1 ? use.type
                                          : ods_c_type(ODS_C_VOID);
    SnipValue self = !call.is_dag && call.name ? ods_look_up(r, call.name).value : UNMAPPED;
    SnipValue value = ods_native_value(r, call, self, arguments, wanted);
    if (count < 1 || snip_is(value, ODS_C_VOID)) {
        ods_add_pattern_step(r, (OdsStep){ODS_STEP_CALL, .code = ods_finish_code(model, value)});
        return (PatternTerm){.value = snip_value("0", ODS_C_VOID)};
    }
    if (count > 1)
        value = convert(r, call, value, (Use){wanted, .what = "a call with several returns"});
    size_t index;
    const char *wish = call.is_dag && call.name ? ods_split_name(r, call.name, &index) : "native";
    return (PatternTerm){ods_keep_value(r, ODS_STEP_CALL, wish, value), .count = (size_t)count};
}

static SnipValue enum_case_attr(PatternReader *r, const TdRecord *def, const OdsAttrRule *rule)
{
    OdsModel *model = r->model;
    const char *value = ods_decimal(model, (uint64_t)td_get_int(def, "value", 0));
    const char *attr =
        rule && rule->dialect_attr
            ? ODS_JOIN(model, "ods_enum_attr(ctx, ", ods_string_literal(model, rule->dialect_attr),
                       ", ", value, "u)")
            : ods_text(model, "ods_integer_attr(ods_integer_type(ctx, %d), %su)",
                       (int)td_get_int(def, "width", 0), value);
    return snip_value(attr, ODS_C_ATTR);
}

static PatternTerm evaluate_leaf(PatternReader *r, PatternArg arg, Use use)
{
    if (td_kind(arg.value) == TD_UNSET && arg.name)
        return ods_look_up(r, arg.name);
    if (td_kind(arg.value) == TD_STRING || td_is_a(arg.def, "NativeCodeCall"))
        return call_native(r, arg, use);
    if (td_is_a(arg.def, "ConstantAttr"))
        return one(ods_constant_attr(r, arg));
    if (td_is_a(arg.def, "EnumCase"))
        return one(enum_case_attr(r, arg.def, use.attr));
    if (arg.name && td_is_a(arg.def, "Constraint")) /* repeated from the source */
        return ods_look_up(r, arg.name);
    if (td_is_a(arg.def, "TypeConstraint")) {
        OdsCode type = ods_type_rule(r->model, arg.def, r->pattern->c_name)->build;
        if (type.text)
            return one(snip_value(type.text, ODS_C_TYPE));
    }
    return one(ods_pattern_error(r, ods_arg_span(r, arg),
                                 "%s gives nothing to build with; use a bound name, a dag, a "
                                 "ConstantAttr, an enum case or a buildable type",
                                 ods_describe_arg(r, arg)));
}

static PatternTerm evaluate_dag(PatternReader *r, PatternArg dag, Use use)
{
    if (td_is_a(dag.def, "NativeCodeCall"))
        return call_native(r, dag, use);
    if (ods_is_directive(dag, "variadic"))
        return one(evaluate_list(r, dag, (Use){list_of(ODS_C_VALUE), .what = "'variadic'"}));
    if (ods_is_directive(dag, "returnType") || ods_is_directive(dag, "location"))
        return one(ods_pattern_error(r, ods_arg_span(r, dag), "%s must follow an op's arguments",
                                     ods_describe_arg(r, dag)));
    if (!ods_is_directive(dag, "replaceWithValue"))
        return build_op(r, dag, use);
    if (td_dag_args(dag.value).count != 1)
        return one(
            ods_pattern_error(r, ods_arg_span(r, dag), "'replaceWithValue' takes one value"));
    return evaluate(r, ods_pattern_arg(dag.value, 0), use);
}

static PatternTerm evaluate(PatternReader *r, PatternArg arg, Use use)
{
    if (!arg.is_dag)
        return evaluate_leaf(r, arg, use);
    if (!ods_enter_dag(r))
        return one(PLACEHOLDER);
    size_t index;
    const char *name = ods_split_name(r, arg.name, &index);
    PatternTerm term = evaluate_dag(r, arg, index == SIZE_MAX ? use : (Use){0});
    r->depth--;
    ods_bind(r, name, term);
    return ods_pick(r, term, arg.name);
}

/* How many of the root's groups of results a dag can replace, before it has been read. */
static size_t count_values(PatternReader *r, PatternArg dag)
{
    size_t index;
    ods_split_name(r, dag.name, &index);
    const OdsOpDef *op = dag.def ? ods_map_get(&r->ops, dag.def) : NULL;
    if (index != SIZE_MAX)
        return 1;
    return op ? op->results.count : (size_t)ODS_MAX(td_get_int(dag.def, "numReturns", 1), 0);
}

/* The first of the dags that replace the root's results. Those before it are auxiliary. */
static size_t find_first_replacement(PatternReader *r, TdValueList dags)
{
    const OdsOpDef *root = r->pattern->root;
    size_t first = dags.count, given = 0, needed = root->results.count;
    while (first && given < needed)
        given += count_values(r, ods_pattern_dag(dags.data[--first]));
    if (given != needed)
        ods_pattern_error(r, (TdSpan){0}, "%s has %zu result%s to replace, but is given %zu",
                          root->name, needed, ods_plural(needed), given);
    return first;
}

void ods_read_results(PatternReader *r)
{
    OdsModel *model = r->model;
    if (r->has_failed)
        return;
    r->steps = &r->pattern->rewrite;
    ods_add_pattern_step(
        r, (OdsStep){ODS_STEP_LET, "b",
                     .code = {"ods_rewriter_builder(rw)", .type = ods_c_type(ODS_C_BUILDER)}});
    ods_add_pattern_step(r, (OdsStep){ODS_STEP_LET, "loc", .code = default_location(r)});
    r->location = r->locations.count == 1 ? "loc" : NULL;

    TdValueList dags = td_get_list(r->record, "resultPatterns");
    size_t first = find_first_replacement(r, dags);
    Use use = {list_of(ODS_C_VALUE), ODS_JOIN(model, "a result of ", r->pattern->root->name),
               .replaced = {r->pattern->root->results.data, 0}};
    SnipValues replacements = {0};
    for (size_t i = 0; i < dags.count && !r->has_failed; i++) {
        PatternArg dag = ods_pattern_dag(dags.data[i]);
        size_t count = i < first ? 0 : count_values(r, dag);
        if (!count) {
            evaluate(r, dag, (Use){0});
            continue;
        }
        use.replaced.data += use.replaced.count;
        use.replaced.count = count;
        bool is_list = use.replaced.data[0]->multiplicity >= ODS_MANY;
        ODS_ARENA_PUSH(&model->arena, &replacements, evaluate_elements(r, dag, use, is_list));
    }
    ODS_EACH(dag, td_get_list(r->record, "supplementalPatterns"))
        evaluate(r, ods_pattern_dag(*dag), (Use){0});
    SnipValue all = join(r, replacements, use.type);
    ods_add_pattern_step(r, (OdsStep){ODS_STEP_REPLACE, .code = ods_finish_code(model, all)});
}
