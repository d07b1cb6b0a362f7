/* The source of a pattern and its constraints: the steps that match. */
#include "model/pattern_reader.h"
#include "support/strings.h"

/* Each one doubles the orders to try. */
enum { MAX_EITHERS = 8 };

/* An operand or an attribute, and how a reason calls it. */
typedef struct {
    SnipValue value;
    const char *what;
    const TdRecord *declared; /* the constraint that the op's verifier has checked; may be NULL */
    bool may_be_absent;
} Subject;

static void match_op(PatternReader *r, PatternArg dag, const OdsOpDef *op, const char *variable);
static void match(PatternReader *r, PatternArg arg, Subject subject);

static const char *reason_for(PatternReader *r, const char *what, const TdRecord *constraint)
{
    const char *summary = td_get_text(constraint, "summary");
    if (!*summary && td_is_anonymous(constraint))
        return ODS_JOIN(r->model, "a constraint is not met by ", what);
    return ODS_JOIN(r->model, what, " must be: ", *summary ? summary : td_name(constraint));
}

static const char *both(OdsModel *model, const char *first, const char *joint, const char *second)
{
    return ods_c_logical(model, joint, (CTexts){(const char *[]){first, second}, 2, 2});
}

static const char *each_type_condition(PatternReader *r, const TdRecord *constraint,
                                       const char *values)
{
    OdsModel *model = r->model;
    const char *one =
        ods_pattern_condition(r, constraint, snip_value("type", ODS_C_TYPE), (SnipValues){0});
    if (ods_text_is(one, "true"))
        return one;
    const char *body =
        ods_text(model,
                 "ODS_EACH(value, values) {\n"
                 "    const OdsType *type = ods_value_type(*value);\n"
                 "    if (%s)\n"
                 "        return false;\n"
                 "}\n"
                 "return true;",
                 ods_c_not(model, ods_c_rename(model, one, "ctx", "ods_type_context(type)")));
    return ODS_JOIN(
        model,
        ods_define_helper(model, "all_fit", ods_c_type(ODS_C_BOOL), "OdsValues values", body), "(",
        values, ")");
}

static const char *type_condition(PatternReader *r, const TdRecord *constraint, Subject subject)
{
    OdsModel *model = r->model;
    while (td_is_a(constraint, "Variadic") || td_is_a(constraint, "Optional"))
        constraint = td_get_def(constraint, "baseType");
    if (snip_is(subject.value, ODS_C_SLICE))
        return each_type_condition(r, constraint, subject.value.text);
    const char *condition = ods_pattern_condition(
        r, constraint, ods_apply_method(model, subject.value, ".getType"), (SnipValues){0});
    return subject.may_be_absent
               ? both(model, ods_c_not(model, subject.value.text), "||", condition)
               : condition;
}

static const char *attr_condition(PatternReader *r, PatternArg arg, Subject subject)
{
    OdsModel *model = r->model;
    const char *attr = subject.value.text, *condition;
    if (td_is_a(arg.def, "ConstantAttr"))
        return ods_c_binary(model, attr, "==", ods_constant_attr(r, arg).text);
    if (td_is_a(arg.def, "EnumCase"))
        condition = ods_text(model, "ods_enum_attr_value(%s) == %lluu", attr,
                             (unsigned long long)td_get_int(arg.def, "value", 0));
    else
        condition = ods_pattern_condition(r, arg.def, subject.value, (SnipValues){0});
    if (!subject.may_be_absent || ods_text_is(condition, "true"))
        return condition;
    if (td_get_bit(arg.def, "isOptional"))
        return both(model, ods_c_not(model, attr), "||", condition);
    bool asks_for_absence = strstr(condition, ODS_JOIN(model, "!", attr)) ||
                            strstr(condition, ODS_JOIN(model, attr, " == NULL"));
    return asks_for_absence ? condition : both(model, attr, "&&", condition);
}

static bool constrains_attrs(const TdRecord *def)
{
    return td_is_a(def, "AttrConstraint") || td_is_a(def, "EnumCase");
}

static void constrain(PatternReader *r, PatternArg arg, Subject subject)
{
    bool is_attr = snip_is(subject.value, ODS_C_ATTR);
    if (r->has_failed || (arg.def && arg.def == subject.declared))
        return;
    if (is_attr ? !constrains_attrs(arg.def)
                : !td_is_a(arg.def, "TypeConstraint") || snip_is(subject.value, ODS_C_OP))
        ods_pattern_error(r, ods_arg_span(r, arg), "%s takes %s constraint, which %s is not",
                          subject.what, is_attr ? "an attribute" : "a type",
                          ods_describe_arg(r, arg));
    else
        ods_require(r,
                    is_attr ? attr_condition(r, arg, subject) : type_condition(r, arg.def, subject),
                    reason_for(r, subject.what, arg.def));
}

/* C++ calls the methods of an attribute's class. */
static const OdsCType *attr_class(OdsModel *model, const TdRecord *attr, const OdsCType *otherwise)
{
    const OdsCType *class = ods_map_c_type(model, td_get_string(attr, "storageType"));
    return class && class->kind == ODS_C_ATTR && class != ods_c_type(ODS_C_ATTR) ? class
                                                                                 : otherwise;
}

static bool is_named(PatternArg arg)
{
    return arg.name && !ods_text_is(arg.name, "_");
}

static void match_leaf(PatternReader *r, PatternArg arg, Subject subject)
{
    if (!ods_c_is_identifier(subject.value.text))
        subject.value =
            ods_keep_value(r, ODS_STEP_LET, is_named(arg) ? arg.name : "argument", subject.value);
    if (td_kind(arg.value) != TD_UNSET)
        constrain(r, arg, subject);
    if (snip_is(subject.value, ODS_C_ATTR))
        subject.value.type = attr_class(r->model, arg.def, subject.value.type);
    ods_bind(r, arg.name, (PatternTerm){subject.value, .count = 1});
}

static void match_variadic(PatternReader *r, PatternArg dag, Subject subject)
{
    OdsModel *model = r->model;
    size_t count = td_dag_args(dag.value).count;
    SnipValue list =
        ods_keep_value(r, ODS_STEP_LET, is_named(dag) ? dag.name : "values", subject.value);
    ods_require(
        r, ods_text(model, "%s.count == %zu", list.text, count),
        ods_text(model, "%s does not have %zu value%s", subject.what, count, ods_plural(count)));
    ods_bind(r, dag.name, (PatternTerm){list, .count = 1});
    for (size_t i = 0; i < count; i++)
        match(r, ods_pattern_arg(dag.value, i),
              (Subject){snip_value(ods_text(model, "%s.data[%zu]", list.text, i), ODS_C_VALUE),
                        .what = ods_text(model, "#%zu in %s", i, subject.what)});
}

static SnipValue defining_op(PatternReader *r, const char *wish, Subject subject)
{
    const char *op = ODS_JOIN(r->model, "ods_value_defining_op(", subject.value.text, ")");
    return ods_keep_value(r, ODS_STEP_LET, wish, snip_value(op, ODS_C_OP));
}

static void match_constant(PatternReader *r, PatternArg dag, Subject subject)
{
    if (td_dag_args(dag.value).count != 1) {
        ods_pattern_error(r, ods_arg_span(r, dag), "ConstantLikeMatcher takes one argument");
        return;
    }
    PatternArg arg = ods_pattern_arg(dag.value, 0);
    const char *read = ODS_JOIN(r->model, "ods_value_constant(", subject.value.text, ")");
    SnipValue attr = ods_keep_value(r, ODS_STEP_LET, is_named(arg) ? arg.name : "constant",
                                    snip_value(read, ODS_C_ATTR));
    ods_require(r, attr.text, ODS_JOIN(r->model, subject.what, " is not a constant"));
    match(r, arg, (Subject){attr, .what = subject.what});
}

static void match_native(PatternReader *r, PatternArg dag, Subject subject)
{
    static const OdsCType to_attr = {.kind = ODS_C_OTHER, .c = "const OdsAttr **"};
    static const OdsCType to_value = {.kind = ODS_C_OTHER, .c = "OdsValue **"};
    OdsModel *model = r->model;
    SnipValue op = defining_op(r, "definition", subject);
    ods_require(r, op.text, ODS_JOIN(model, subject.what, " comes from no op"));
    SnipValues found = {0}, addresses = {0};
    for (size_t i = 0; i < td_dag_args(dag.value).count; i++) {
        PatternArg arg = ods_pattern_arg(dag.value, i);
        bool is_attr = constrains_attrs(arg.def);
        SnipValue variable = ods_keep_value(r, ODS_STEP_LET, is_named(arg) ? arg.name : "found",
                                            snip_value("NULL", is_attr ? ODS_C_ATTR : ODS_C_VALUE));
        ODS_ARENA_PUSH(&model->arena, &found, variable);
        ODS_ARENA_PUSH(
            &model->arena, &addresses,
            (SnipValue){ODS_JOIN(model, "&", variable.text), is_attr ? &to_attr : &to_value});
    }
    ods_require(r, ods_native_value(r, dag, op, addresses, ods_c_type(ODS_C_BOOL)).text,
                reason_for(r, subject.what, dag.def));
    for (size_t i = 0; i < found.count; i++)
        match(r, ods_pattern_arg(dag.value, i), (Subject){found.data[i], .what = subject.what});
}

static void match_defining_op(PatternReader *r, PatternArg dag, Subject subject)
{
    OdsModel *model = r->model;
    const OdsOpDef *op = ods_pattern_op(r, dag);
    if (!op)
        return;
    if (!op->results.count)
        ods_pattern_error(r, ods_arg_span(r, dag), "%s has no result, so it cannot give %s",
                          op->name, subject.what);
    size_t index;
    const char *name = ods_split_name(r, dag.name, &index);
    const char *variable = defining_op(r, is_named(dag) ? name : op->c_stem, subject).text;
    ods_require(r, ODS_JOIN(model, "ods_op_is(", variable, ", ", ods_op_descriptor(r, op), ")"),
                ODS_JOIN(model, subject.what, " does not come from ", op->name));
    SnipValue result = ods_pick(r, ods_op_term(r, op, variable), dag.name).value;
    if (index != SIZE_MAX && !r->has_failed)
        ods_require(r,
                    snip_is(result, ODS_C_SLICE)
                        ? ods_contains(model, result, subject.value).text
                        : ods_c_binary(model, subject.value.text, "==", result.text),
                    ods_text(model, "%s is not result #%zu of %s", subject.what, index, op->name));
    match_op(r, dag, op, variable);
}

static void match(PatternReader *r, PatternArg arg, Subject subject)
{
    if (!arg.is_dag) {
        match_leaf(r, arg, subject);
        return;
    }
    if (!ods_enter_dag(r))
        return;
    bool is_list = snip_is(subject.value, ODS_C_SLICE);
    if (snip_is(subject.value, ODS_C_ATTR)) {
        ods_pattern_error(r, ods_arg_span(r, arg), "%s is an attribute, which no dag can match",
                          subject.what);
    } else if (is_list != ods_is_directive(arg, "variadic")) {
        ods_pattern_error(r, ods_arg_span(r, arg),
                          is_list ? "%s is variadic; match its values with (variadic ...)"
                                  : "%s is not variadic",
                          subject.what);
    } else if (is_list) {
        match_variadic(r, arg, subject);
    } else if (td_is_a(arg.def, "NativeCodeCall")) {
        (ods_is_directive(arg, "ConstantLikeMatcher") ? match_constant : match_native)(r, arg,
                                                                                       subject);
        ods_bind(r, arg.name, (PatternTerm){subject.value, .count = 1});
    } else {
        match_defining_op(r, arg, subject);
    }
    r->depth--;
}

static Subject subject_of(PatternReader *r, const OdsOpDef *op, const char *variable,
                          size_t position)
{
    const OdsPart *part = op->arguments.data[position];
    const OdsCType *type = ods_part_type(part);
    return (Subject){
        .value = {ods_read_part_of(r->model, variable, part),
                  part->attr ? attr_class(r->model, part->record, type) : type},
        .what = ods_describe_part(r, op, part),
        .declared = part->record,
        .may_be_absent = part->multiplicity == ODS_ZERO_OR_ONE &&
                         !(part->attr && part->attr->default_value.text),
    };
}

static void match_either(PatternReader *r, PatternArg dag, const Subject pair[2])
{
    if (!snip_is(pair[0].value, ODS_C_VALUE) || !snip_is(pair[1].value, ODS_C_VALUE))
        ods_pattern_error(r, ods_arg_span(r, dag),
                          "'either' swaps two single operands, which %s and %s are not",
                          pair[0].what, pair[1].what);
    if (r->pattern->num_eithers == MAX_EITHERS)
        ods_pattern_error(r, ods_arg_span(r, dag), "a pattern may use 'either' at most %d times",
                          MAX_EITHERS);
    if (r->has_failed)
        return;
    unsigned bit = 1U << r->pattern->num_eithers++;
    for (size_t i = 0; i < 2; i++) {
        const char *choice = ods_text(r->model, "swaps & %u ? %s : %s", bit, pair[1 - i].value.text,
                                      pair[i].value.text);
        PatternArg arg = ods_pattern_arg(dag.value, i);
        const char *wish = is_named(arg) && !arg.is_dag ? arg.name : "operand";
        match(r, arg,
              (Subject){ods_keep_value(r, ODS_STEP_LET, wish, snip_value(choice, ODS_C_VALUE)),
                        .what = ODS_JOIN(r->model, pair[0].what, " or its neighbour"),
                        .may_be_absent = pair[0].may_be_absent || pair[1].may_be_absent});
    }
}

static void match_op(PatternReader *r, PatternArg dag, const OdsOpDef *op, const char *variable)
{
    OdsModel *model = r->model;
    size_t count = td_dag_args(dag.value).count, covered = count, index;
    for (size_t i = 0; i < count; i++) {
        PatternArg arg = ods_pattern_arg(dag.value, i);
        if (ods_is_directive(arg, "either") && td_dag_args(arg.value).count != 2)
            ods_pattern_error(r, ods_arg_span(r, arg), "'either' takes two operands");
        covered += ods_is_directive(arg, "either");
    }
    if (r->has_failed || !ods_check_arg_count(r, op, covered))
        return;
    ODS_ARENA_PUSH(&model->arena, &r->locations, ODS_JOIN(model, "ods_op_loc(", variable, ")"));
    ods_bind(r, ods_split_name(r, dag.name, &index), ods_op_term(r, op, variable));
    for (size_t i = 0, position = 0; i < count; i++) {
        PatternArg arg = ods_pattern_arg(dag.value, i);
        Subject subject = subject_of(r, op, variable, position++);
        if (ods_is_directive(arg, "either"))
            match_either(r, arg, (Subject[]){subject, subject_of(r, op, variable, position++)});
        else
            match(r, arg, subject);
    }
}

static void read_constraint(PatternReader *r, PatternArg dag)
{
    OdsModel *model = r->model;
    SnipValues arguments = {0};
    CTexts names = {0};
    SnipValue self = dag.name ? ods_look_up(r, dag.name).value : UNMAPPED;
    if (dag.name)
        ODS_ARENA_PUSH(&model->arena, &names, dag.name);
    if (!td_is_a(dag.def, "Constraint"))
        ods_pattern_error(r, ods_arg_span(r, dag), "expected a constraint here, but found %s",
                          ods_describe_arg(r, dag));
    for (size_t i = 0; i < td_dag_args(dag.value).count; i++) {
        PatternArg arg = ods_pattern_arg(dag.value, i);
        if (!arg.name || td_kind(arg.value) != TD_UNSET) {
            ods_pattern_error(r, ods_arg_span(r, arg), "a constraint takes bound names, but not %s",
                              ods_describe_arg(r, arg));
            return;
        }
        ODS_ARENA_PUSH(&model->arena, &arguments, ods_look_up(r, arg.name).value);
        ODS_ARENA_PUSH(&model->arena, &names, arg.name);
    }
    const char *what =
        names.count ? ODS_JOIN(model, "$", ods_c_join(model, names, ", $")) : "the match";
    if (!self.text && arguments.count == 1)
        self = arguments.data[0];
    if (names.count == 1 && (td_is_a(dag.def, "TypeConstraint") || constrains_attrs(dag.def)))
        constrain(r, dag, (Subject){self, .what = what});
    else
        ods_require(r, ods_pattern_condition(r, dag.def, self, arguments),
                    reason_for(r, what, dag.def));
}

void ods_read_source(PatternReader *r)
{
    const TdValue *source = td_get_dag(r->record, "sourcePattern");
    r->steps = &r->pattern->match;
    ods_add_pattern_step(
        r, (OdsStep){ODS_STEP_LET, "ctx",
                     .code = {.text = "ods_op_context(root)", ods_c_type(ODS_C_CONTEXT)}});
    match_op(r, ods_pattern_dag(source), r->pattern->root, "root");
    ODS_EACH(constraint, td_get_list(r->record, "constraints"))
        read_constraint(r, ods_pattern_dag(*constraint));
}
