/* How an op, a type or an attribute comes by each method of an interface. */
#include "model/interface.h"

#include "model/c_names.h"
#include "model/cpp_class.h"
#include "model/def.h"
#include "model/op.h"
#include "support/suggest.h"

static OdsCode statements(OdsCode code, const char *text)
{
    code.text = text;
    code.span = (TdSpan){0};
    return code;
}

/* Statements that return `value` after `before`; NULL text if the method returns another type. */
static OdsCode returning(OdsModel *model, const OdsMethodDef *method, const char *before,
                         OdsCode value)
{
    if (!value.text || !value.type)
        return (OdsCode){0};
    if (strcmp(value.type->c, method->returns->c) != 0) {
        /* A getter is not a test, and a list made of one value would not outlive the call. */
        OdsCKind wanted = method->returns->kind;
        if (wanted == ODS_C_BOOL || (wanted == ODS_C_SLICE && value.type->kind != ODS_C_SLICE))
            return (OdsCode){0};
        value = ods_convert_code(model, value, method->returns);
    }
    return value.text ? statements(value, ods_text(model, "%s    return %s;\n", before, value.text))
                      : value;
}

static const OdsPart *part_called(const OdsOpDef *op, const char *c_name)
{
    for (OdsPartKind kind = 0; kind < ODS_NUM_PART_KINDS; kind++)
        ODS_EACH(part, ods_parts_of(op, kind))
            if (*(*part)->name && strcmp((*part)->c_name, c_name) == 0)
                return *part;
    return NULL;
}

/* The attribute that "foo_attr" names. */
static const OdsPart *slot_called(OdsModel *model, const OdsOpDef *op, const char *c_name)
{
    if (!ods_has_suffix(c_name, "_attr"))
        return NULL;
    int size = (int)(strlen(c_name) - strlen("_attr"));
    const OdsPart *part = part_called(op, ods_text(model, "%.*s", size, c_name));
    return part && part->kind == ODS_PART_ATTR ? part : NULL;
}

static OdsCode bind_op_getter(OdsModel *model, const OdsOpDef *op, const OdsMethodDef *method,
                              const char *noun)
{
    const OdsPart *part = part_called(op, noun);
    if (!part) {
        part = slot_called(model, op, noun);
        return part ? returning(model, method, "", ods_read_part(model, part)) : (OdsCode){0};
    }
    OdsCode read = ods_read_part(model, part);
    if (part->type && method->returns == ods_c_slice_of(ods_c_type(ODS_C_VALUE)))
        return (OdsCode){.text = ods_text(model, "    return ods_op_%s_group(op, %u);\n",
                                          part->kind == ODS_PART_OPERAND ? "operand" : "result",
                                          part->index)};
    if (part->attr && part->attr->to_value.text && method->returns->kind != ODS_C_ATTR) {
        OdsCode value = part->attr->to_value;
        value.type = part->attr->value;
        return returning(model, method,
                         ods_text(model, "    const OdsAttr *attr = %s;\n", read.text), value);
    }
    return returning(model, method, "", read);
}

static OdsCode bind_op_setter(OdsModel *model, const OdsOpDef *op, const OdsMethodDef *method,
                              const char *noun)
{
    const OdsArgDef *arg = method->args.data;
    if (arg->type->kind != ODS_C_ATTR || method->returns->kind != ODS_C_VOID)
        return (OdsCode){0};
    const OdsPart *part = part_called(op, noun);
    if (!part)
        part = slot_called(model, op, noun);
    if (!part || part->kind != ODS_PART_ATTR)
        return (OdsCode){0};
    return (OdsCode){
        .text = ods_text(model, "    ods_op_set_slot(op, %u, %s);\n", part->index, arg->c_name)};
}

static OdsCode bind_op_remover(OdsModel *model, const OdsOpDef *op, const OdsMethodDef *method,
                               const char *noun)
{
    const OdsPart *part = slot_called(model, op, noun);
    if (part && method->returns->kind == ODS_C_VOID)
        return (OdsCode){.text =
                             ods_text(model, "    ods_op_set_slot(op, %u, NULL);\n", part->index)};
    if (!part || method->returns->kind != ODS_C_ATTR)
        return (OdsCode){0};
    return (OdsCode){.text = ods_text(model,
                                      "    const OdsAttr *attr = ods_op_slot(op, %u);\n"
                                      "    ods_op_set_slot(op, %u, NULL);\n"
                                      "    return attr;\n",
                                      part->index, part->index)};
}

static OdsCode bind_param_getter(OdsModel *model, const OdsDef *def, const OdsMethodDef *method,
                                 const char *noun)
{
    const char *getter = ods_text(model, "%s_get_%s", def->c_prefix, noun);
    ODS_EACH(param, def->params)
        if (strcmp(param->getter, getter) == 0)
            return returning(model, method, "",
                             (OdsCode){.text = ods_text(model, "%s(%s)", getter, ods_def_noun(def)),
                                       .type = param->type});
    return (OdsCode){0};
}

/* In C++ an accessor is the method of its name. NULL text if the implementer has none that fits. */
static OdsCode bind_accessor(OdsModel *model, const OdsImplementer *implementer,
                             const OdsMethodDef *method)
{
    if (method->is_static || method->is_shared)
        return (OdsCode){0};
    const OdsOpDef *op = implementer->op;
    const char *noun = ods_after_prefix(method->member, "get_");
    if (noun && !method->args.count)
        return op ? bind_op_getter(model, op, method, noun)
                  : bind_param_getter(model, implementer->def, method, noun);
    noun = ods_after_prefix(method->member, "set_");
    if (op && noun && method->args.count == 1)
        return bind_op_setter(model, op, method, noun);
    noun = ods_after_prefix(method->member, "remove_");
    if (op && noun && !method->args.count)
        return bind_op_remover(model, op, method, noun);
    return (OdsCode){0};
}

/* All that an implementer's traits say about one interface. */
typedef struct {
    const OdsImplementer *implementer;
    OdsInterfaceDef *interface;
    const char *class_name;
    const TdRecord *first_mention;
    bool declares_methods;
    ODS_VEC(const char *) overridden;
} Claim;

typedef ODS_VEC(const TdRecord *) Family;

/* An interface and all that it inherits from, each once. */
static Family family_of(OdsModel *model, const TdRecord *trait)
{
    Family family = {0};
    ODS_ARENA_PUSH(&model->arena, &family, trait);
    for (size_t i = 0; i < family.count; i++)
        ODS_EACH(base, td_get_defs(family.data[i], "baseInterfaces")) {
            bool is_known = false;
            ODS_EACH(member, family)
                is_known |= *member == *base;
            if (!is_known)
                ODS_ARENA_PUSH(&model->arena, &family, *base);
        }
    return family;
}

/* Otherwise offers the methods of the interface and of its bases. */
static bool has_method(OdsModel *model, const TdRecord *trait, OdsSuggestion *name)
{
    ODS_EACH(member, family_of(model, trait))
        ODS_EACH(method, td_get_defs(*member, "methods")) {
            if (ods_str_is(name->written, td_get_text(*method, "name")))
                return true;
            ods_suggest(name, ods_str(td_get_text(*method, "name")));
        }
    return false;
}

static void check_override(OdsModel *model, const TdRecord *trait, const char *name)
{
    OdsSuggestion suggestion = ods_suggestion(ods_str(name));
    if (!has_method(model, trait, &suggestion))
        td_warning(model->records, td_span(trait), "interface %s has no method '%s'%s",
                   td_get_text(trait, "cppInterfaceName"), name,
                   ods_did_you_mean(&model->arena, &suggestion, ""));
}

static bool op_has_method(OdsModel *model, const OdsOpDef *op, OdsSuggestion *name)
{
    ODS_EACH(trait, op->traits)
        if (td_has_field(*trait, "methods") && has_method(model, *trait, name))
            return true;
    return false;
}

void ods_check_method_bodies(OdsModel *model, const OdsOpDef *op)
{
    ODS_EACH(entry, td_get_defs(op->record, "methodBodies")) {
        const char *name = td_get_text(*entry, "name");
        OdsSuggestion suggestion = ods_suggestion(ods_str(name));
        if (!op_has_method(model, op, &suggestion))
            td_warning(model->records, td_value_span(*entry, "name"),
                       "no interface of '%s' has a method '%s'%s", op->name, name,
                       ods_did_you_mean(&model->arena, &suggestion, ""));
    }
}

static bool is_claimed_interface(OdsModel *model, const Claim *claim, const TdRecord *trait)
{
    return strcmp(td_get_text(trait, "cppInterfaceName"), claim->class_name) == 0 &&
           ods_interface_def(model, trait) == claim->interface;
}

/* What is declared of an interface is declared of its bases too. */
static void note_declaration(OdsModel *model, Claim *claim, const TdRecord *declaration)
{
    bool applies = false;
    ODS_EACH(member, family_of(model, declaration))
        applies |= is_claimed_interface(model, claim, *member);
    if (!applies)
        return;
    claim->declares_methods = true;
    ODS_EACH(name, td_get_strings(declaration, "alwaysOverriddenMethods"))
        ODS_ARENA_PUSH(&model->arena, &claim->overridden, *name);
}

static void gather_mentions(OdsModel *model, Claim *claim)
{
    const OdsOpDef *op = claim->implementer->op;
    const OdsDef *def = claim->implementer->def;
    TdRecordList traits = op ? (TdRecordList){op->traits.data, op->traits.count}
                             : (TdRecordList){def->traits.data, def->traits.count};
    ODS_EACH(trait, traits) {
        if (!claim->first_mention && is_claimed_interface(model, claim, *trait))
            claim->first_mention = *trait;
        if (td_has_field(*trait, "alwaysOverriddenMethods"))
            note_declaration(model, claim, *trait);
    }
}

/* The op's entry for the method in its `methodBodies`; NULL text if there is none. */
static OdsCode own_body(OdsModel *model, const Claim *claim, const OdsMethodDef *method)
{
    const OdsOpDef *op = claim->implementer->op;
    ODS_EACH(entry, op ? td_get_defs(op->record, "methodBodies") : (TdRecordList){0}) {
        if (strcmp(td_get_text(*entry, "name"), method->name) != 0)
            continue;
        OdsMethodDef own = *method;
        own.source = td_get_text(*entry, "body");
        own.span = td_value_span(*entry, "body");
        OdsCode code = ods_translate_method(model, claim->interface, &own, op);
        if (!code.text)
            td_error(model->records, own.span, "the body of '%s' for '%s' must be C", method->name,
                     op->name);
        return code;
    }
    return (OdsCode){0};
}

typedef enum { SETTLED, NEEDS_HOOK, MISSING } Outcome;

static Outcome bind_method(OdsModel *model, const Claim *claim, const OdsMethodDef *method,
                           OdsCode *code)
{
    const OdsInterfaceDef *interface = claim->interface;
    *code = own_body(model, claim, method);
    if (code->text)
        return SETTLED;
    ODS_EACH(name, claim->overridden)
        if (strcmp(*name, method->name) == 0)
            return NEEDS_HOOK;
    *code = bind_accessor(model, claim->implementer, method);
    if (code->text)
        return SETTLED;

    if (method->source) {
        if (interface->is_runtime || method->common_code.text)
            return SETTLED;
        if (claim->implementer->op)
            *code = ods_translate_method(model, interface, method, claim->implementer->op);
        /* A library's default that stays C++ is a convenience: calling it reports that. */
        return code->text || interface->is_library ? SETTLED : NEEDS_HOOK;
    }
    if (claim->declares_methods || interface->is_defined_here)
        return NEEDS_HOOK;
    if (interface->is_runtime)
        return claim->implementer->op ? MISSING : NEEDS_HOOK;
    return SETTLED;
}

static const char *hook_skeleton(OdsModel *model, const OdsImplementer *implementer,
                                 const OdsInterfaceDef *interface, const OdsMethodDef *method)
{
    /* A static method has no context to report to. */
    const char *report =
        "    fprintf(stderr, \"the hook %s is still a skeleton: write its body\\n\", __func__);\n";
    if (!method->is_static)
        report = ods_text(model, "    ods_unwritten_hook(ods_%s_context(%s), __func__);\n",
                          interface->noun, implementer->op ? "op.base" : interface->noun);
    if (method->returns->kind == ODS_C_VOID)
        return report;
    return ods_text(model, "%s    return %s;\n", report, ods_zero_of(model, method->returns));
}

static const char *add_method_hook(OdsModel *model, const OdsImplementer *implementer,
                                   const OdsInterfaceDef *interface, const OdsMethodDef *method)
{
    const char *object = implementer->op ? ods_text(model, "%s op", implementer->c_type)
                                         : ods_declare(model, interface->object, interface->noun);
    const char *stem = method->function + strlen(interface->c_prefix);
    OdsHook hook = {
        .name = ods_text(model, "%s_impl%s", implementer->c_prefix, stem),
        .returns = method->returns->c,
        .parameters = ods_declare_args(model, method->is_static ? NULL : object, method->args),
        .purpose = ods_text(model, "Implements %s of %s.", method->name, interface->name),
        .original = interface->is_runtime || method->common_code.text ? NULL : method->source,
        .skeleton = hook_skeleton(model, implementer, interface, method),
    };
    return ods_add_hook(model, hook);
}

/* A call of a static function with the code as its body. */
static OdsCode call_check(OdsModel *model, const char *prefix, OdsCode body)
{
    const OdsName *name = ods_intern(&model->names, ods_str(ods_text(model, "check_%s", prefix)));
    OdsHelper *helper = ODS_NEW(&model->arena, OdsHelper);
    helper->name = name->text;
    helper->definition = ods_text(model, "static bool %s(OdsOp *op)\n{\n    (void)op;\n%s}\n",
                                  helper->name, body.text);
    helper->helpers.data = body.helpers.data;
    helper->helpers.count = body.helpers.count;
    return (OdsCode){.text = ods_text(model, "%s(op)", helper->name),
                     .helpers = {ods_arena_copy(&model->arena, &helper, sizeof helper), 1}};
}

static OdsCode read_check(OdsModel *model, const OdsOpDef *op, OdsInterfaceDef *interface)
{
    if (interface->is_runtime || (interface->is_defined_here && interface->verify.text))
        return (OdsCode){.text = ods_text(model, "%s_verify(op)", interface->c_prefix)};
    if (interface->verify.text) {
        if (!interface->common_check.text)
            interface->common_check = call_check(model, interface->c_prefix, interface->verify);
        return interface->common_check;
    }
    OdsCode own = ods_translate_interface_check(model, interface, op);
    if (own.text)
        return call_check(model, ods_text(model, "%s_as_%s", op->c_prefix, interface->c_prefix),
                          own);

    const char *class_name = td_get_text(interface->record, "cppInterfaceName");
    const char *hook = ods_add_hook(
        model, (OdsHook){
                   .name = ods_text(model, "%s_verify_%s", model->dialect->c_prefix,
                                    ods_snake_case(model, class_name)),
                   .returns = "bool",
                   .parameters = "OdsOp *op",
                   .purpose = ods_text(model, "Checks an op that implements %s.", interface->name),
                   .original = td_get_text(interface->record, "verify"),
                   .skeleton = "    return true; /* TODO */\n",
               });
    return (OdsCode){.text = ods_text(model, "%s(op)", hook)};
}

const OdsImplementation *ods_implement(OdsModel *model, const OdsImplementer *implementer,
                                       const TdRecord *trait)
{
    Claim claim = {.implementer = implementer,
                   .interface = ods_interface_def(model, trait),
                   .class_name = td_get_text(trait, "cppInterfaceName")};
    /* The bundled library has fewer methods than MLIR's, which a list may have been written for. */
    if (!claim.interface->is_library)
        ODS_EACH(name, td_get_strings(trait, "alwaysOverriddenMethods"))
            check_override(model, trait, *name);
    gather_mentions(model, &claim);
    if (claim.first_mention && claim.first_mention != trait)
        return NULL;

    const OdsMethodDef *methods = claim.interface->methods.data;
    size_t count = claim.interface->methods.count;
    OdsMethodBinding *bindings = ODS_NEW_ARRAY(&model->arena, OdsMethodBinding, count);
    Outcome *outcomes = ODS_NEW_ARRAY(&model->arena, Outcome, count);
    for (size_t i = 0; i < count; i++) {
        outcomes[i] = bind_method(model, &claim, &methods[i], &bindings[i].code);
        if (outcomes[i] == MISSING)
            return NULL;
    }
    for (size_t i = 0; i < count; i++)
        if (outcomes[i] == NEEDS_HOOK)
            bindings[i].hook = add_method_hook(model, implementer, claim.interface, &methods[i]);

    OdsImplementation *implementation = ODS_NEW(&model->arena, OdsImplementation);
    *implementation = (OdsImplementation){.interface = claim.interface,
                                          .c_prefix = implementer->c_prefix,
                                          .c_type = implementer->c_type,
                                          .bindings = bindings};
    if (implementer->op && claim.interface->has_check) {
        implementation->check = read_check(model, implementer->op, claim.interface);
        implementation->check.type = ods_c_type(ODS_C_BOOL);
    }
    return implementation;
}

OdsCode ods_implementation_check(const OdsImplementation *implementation, bool with_regions)
{
    if (!implementation ||
        td_get_bit(implementation->interface->record, "verifyWithRegions") != with_regions)
        return (OdsCode){0};
    return implementation->check;
}
