/* The parameters of a TypeDef or an AttrDef: how they are stored, and what they must satisfy. */
#include "model/def.h"

#include "model/c_names.h"
#include "model/cpp_class.h"
#include "model/predicate.h"

static bool is_handle(const OdsCType *type)
{
    return type->kind == ODS_C_TYPE || type->kind == ODS_C_ATTR;
}

static bool can_be_element(const OdsCType *type)
{
    return is_handle(type) || type->kind == ODS_C_BOOL || type->kind == ODS_C_INT ||
           type->kind == ODS_C_FLOAT || type->kind == ODS_C_STRING;
}

static bool can_be_stored(const OdsCType *type)
{
    return type->kind == ODS_C_ENUM ||
           can_be_element(type->kind == ODS_C_SLICE ? type->element : type);
}

/* The type of a slice's elements that can hold any value of `element`. */
static const OdsCType *widened(OdsModel *model, const OdsCType *element)
{
    if (element->kind != ODS_C_ENUM && ods_c_slice_of(element))
        return element;
    return element->kind != ODS_C_ENUM && element->is_signed ? ods_c_type(element->kind)
                                                             : ods_map_c_type(model, "uint64_t");
}

/* A list whose elements keep their class, their enum or their width, which the usual slices forget.
 * An optional that no pointer can stand for is a list of at most one. False for any other type. */
static bool choose_list(OdsModel *model, OdsParamDef *param)
{
    CTexts arguments;
    OdsStr template =
        ods_str(ods_split_template(model, ods_short_name(model, param->cpp_type), &arguments));
    if (!arguments.count || !ods_is_one_of(template, "ArrayRef SmallVector vector optional"))
        return false;
    const OdsCType *element = ods_map_c_type(model, arguments.data[0]);
    if (!element || !(element->kind == ODS_C_ENUM || can_be_element(element)) ||
        (ods_str_is(template, "optional") && is_handle(element)))
        return false;

    OdsCType list = *ods_c_slice_of(widened(model, element)), own = *element;
    own.c = list.element->c;
    list.element = ods_arena_copy(&model->arena, &own, sizeof own);
    param->type = ods_arena_copy(&model->arena, &list, sizeof list);
    param->holds_at_most_one = ods_str_is(template, "optional");
    return true;
}

static void choose_type(OdsModel *model, OdsParamDef *param)
{
    if (choose_list(model, param))
        return;
    param->type = ods_map_c_type(model, param->cpp_type);
    if (param->type && can_be_stored(param->type))
        return;
    bool is_type = param->is_self_type || td_is_a(param->record, "TypeConstraint");
    param->type = ods_c_type(is_type ? ODS_C_TYPE : ODS_C_ATTR);
    param->is_opaque = !is_type && !td_is_a(param->record, "AttrConstraint");
}

static bool means_zero(const OdsParamDef *param, const char *code)
{
    static const char *const zeros[] = {"0", "{0}", "{}", "NULL", "nullptr", "std::nullopt"};
    for (size_t i = 0; i < ODS_COUNT(zeros); i++)
        if (strcmp(code, zeros[i]) == 0)
            return true;
    const char *call = ods_after_prefix(code, param->cpp_type);
    return call && strcmp(call, "()") == 0;
}

static void read_default(OdsModel *model, const OdsDef *def, OdsParamDef *param)
{
    const char *code = td_get_text(param->record, "defaultValue");
    param->is_optional = *code || param->holds_at_most_one;
    if (!*code || means_zero(param, code))
        return;
    param->default_value = ods_translate_expression(
        model, &(OdsSnippet){.text = code, .context = "ctx", .wanted = param->type});
    if (param->default_value.text)
        return;

    const char *name = ods_add_hook(
        model, (OdsHook){
                   .name = ods_text(model, "%s_default_%s", def->c_prefix,
                                    ods_snake_case(model, param->name)),
                   .returns = param->type->c,
                   .parameters = "OdsContext *ctx",
                   .purpose = ods_text(model, "The default of '%s' in %s.", param->name, def->name),
                   .original = code,
                   .skeleton = ods_text(model,
                                        "    ods_unwritten_hook(ctx, __func__);\n"
                                        "    return %s;\n",
                                        ods_zero_of(model, param->type)),
               });
    param->default_value = (OdsCode){.text = ods_text(model, "%s(ctx)", name), .type = param->type};
}

static bool read_param(OdsModel *model, const OdsDef *def, const TdValue *dag, OdsParamDef *param)
{
    const TdValue *value = td_dag_args(dag).data[param->position];
    param->name = td_dag_arg_name(dag, param->position);
    param->record = td_as_def(value);
    param->cpp_type = param->record ? td_get_string(param->record, "cppType") : td_as_string(value);
    if (!param->cpp_type && td_is_a(param->record, "Attr"))
        param->cpp_type = td_get_text(param->record, "storageType");
    if (!param->name || !param->cpp_type) {
        TdSpan span = td_dag_arg_span(def->record, "parameters", param->position);
        if (!param->name)
            td_error(model->records, span, "a parameter needs a name: add ':$name'");
        else
            td_error(model->records, span,
                     "parameter '%s' must be a C type in quotes, an AttrOrTypeParameter or a "
                     "constraint, not %s",
                     param->name, td_value_text(model->records, value));
        return false;
    }

    ODS_EACH(earlier, def->params)
        if (strcmp(earlier->name, param->name) == 0) {
            td_error(model->records, td_dag_arg_span(def->record, "parameters", param->position),
                     "%s has two parameters called '%s'", def->what, param->name);
            return false;
        }
    param->c_name = ods_variable_name(model, param->name);
    param->getter = ods_claim_name(
        model, ods_text(model, "%s_get_%s", def->c_prefix, ods_snake_case(model, param->name)),
        td_dag_arg_span(def->record, "parameters", param->position),
        ods_text(model, "parameter '%s'", param->name));
    param->summary = td_get_text(param->record, "summary");
    param->is_self_type = td_is_a(param->record, "AttributeSelfTypeParameter");
    if (param->is_self_type && !def->is_attr)
        td_error(model->records, td_dag_arg_span(def->record, "parameters", param->position),
                 "only an attribute can have a self type, and '%s' is a type", def->name);
    choose_type(model, param);
    if (!td_is_a(param->record, "Constraint"))
        read_default(model, def, param);
    return true;
}

/* C has one type for all types and one for all attributes, so the class is checked at run time. */
static OdsCode class_condition(OdsModel *model, const OdsCType *type)
{
    const OdsBinding self = {"$_self", type->kind == ODS_C_TYPE ? "type" : "attr",
                             ods_c_type(type->kind)};
    return ods_translate_expression(
        model, &(OdsSnippet){.text = ods_text(model, "::llvm::isa<%s>($_self)", type->cpp_class),
                             .bindings = {&self, 1},
                             .wanted = ods_c_type(ODS_C_BOOL)});
}

static OdsParamCheck handle_check(OdsModel *model, const OdsDef *def, const OdsParamDef *param,
                                  const OdsCType *type)
{
    const char *user = ods_text(model, "%s_%s", def->c_prefix, ods_snake_case(model, param->name));
    const OdsConstraint *constraint = NULL;
    if (td_is_a(param->record, "TypeConstraint") && param->type->kind == ODS_C_TYPE)
        constraint = ods_type_rule(model, param->record, user)->constraint;
    else if (td_is_a(param->record, "AttrConstraint") && param->type->kind == ODS_C_ATTR)
        constraint = ods_attr_rule(model, param->record, user)->constraint;

    if (constraint && constraint->condition.text)
        return (OdsParamCheck){.condition = constraint->condition, .wanted = constraint->summary};
    if (!type->cpp_class)
        return (OdsParamCheck){0};
    return (OdsParamCheck){.condition = class_condition(model, type),
                           .wanted = ods_unqualified(type->cpp_class)};
}

static void add_check(OdsModel *model, OdsDef *def, const OdsParamDef *param)
{
    const OdsCType *type = param->type->kind == ODS_C_SLICE ? param->type->element : param->type;
    if (!is_handle(type))
        return;
    OdsParamCheck check = handle_check(model, def, param, type);
    check.param = param;
    if (check.condition.text)
        ODS_ARENA_PUSH(&model->arena, &def->checks, check);
}

void ods_read_params(OdsModel *model, OdsDef *def)
{
    const TdValue *dag = td_get_dag(def->record, "parameters");
    for (unsigned i = 0; i < td_dag_args(dag).count; i++) {
        OdsParamDef param = {.position = i};
        if (read_param(model, def, dag, &param))
            ODS_ARENA_PUSH(&model->arena, &def->params, param);
    }
    ODS_EACH(param, def->params)
        add_check(model, def, param);
    if (!def->params.count)
        return;
    def->c_params = ODS_JOIN(model, ods_camel_case(model, def->c_prefix), "Params");
    ods_claim_family(model, "",
                     ODS_TEXTS(def->c_params, ODS_JOIN(model, def->c_prefix, "_params"),
                               ODS_JOIN(model, def->c_prefix, "_checked")),
                     td_span(def->record), def->what);
}

void ods_read_def_predicate(OdsModel *model, OdsDef *def, const TdRecord *trait)
{
    OdsBinding *bindings = ODS_NEW_ARRAY(&model->arena, OdsBinding, def->params.count);
    for (size_t i = 0; i < def->params.count; i++) {
        const OdsParamDef *param = &def->params.data[i];
        bindings[i] = (OdsBinding){ods_text(model, "$%s", param->name),
                                   ods_text(model, "params->%s", param->c_name), param->type};
    }
    Translator t = ods_translator(model, &(OdsSnippet){.bindings = {bindings, def->params.count}});
    SnipValue condition = {ods_translate_predicate(&t, trait), ods_c_type(ODS_C_BOOL)};
    OdsParamCheck check = {.condition = ods_finish_code(model, condition),
                           .wanted = td_get_text(trait, "summary")};
    if (!check.condition.text) {
        const char *name = ods_add_hook(
            model,
            (OdsHook){
                .name = ods_text(model, "%s_holds_%zu", def->c_prefix, def->checks.count + 1),
                .returns = "bool",
                .parameters = ods_params_hook_parameters(model, def),
                .purpose = ods_text(model, "Whether %s.", check.wanted),
                .original = td_get_string(td_get_def(trait, "predicate"), "predExpr"),
                .skeleton = "    return ods_error(loc, \"the hook %s has not been "
                            "written\", __func__);\n",
            });
        check.condition.text = ods_text(model, "%s(loc%s)", name, def->c_params ? ", params" : "");
    }
    ODS_ARENA_PUSH(&model->arena, &def->checks, check);
}

const char *ods_params_hook_parameters(OdsModel *model, const OdsDef *def)
{
    return def->c_params ? ods_text(model, "const OdsLoc *loc, const %s *params", def->c_params)
                         : "const OdsLoc *loc";
}
