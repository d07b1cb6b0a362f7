/* An op's traits, and the checks that they add to its verifier. */
#include "model/c_names.h"
#include "model/cpp_class.h"
#include "model/interface.h"
#include "model/native_traits.h"
#include "model/op_reader.h"
#include "ods/traits.h"

enum { MAX_TRAIT_NESTING = 256 };

typedef enum {
    TRAIT_LIST,
    TRAIT_PREDICATE,
    TRAIT_INTERFACE,
    TRAIT_EFFECTS,
    TRAIT_NATIVE
} TraitKind;

/* What a record says, whichever op has it. */
typedef struct {
    TraitKind kind;
    bool is_structural, is_deprecated;
    TdRecordList members; /* of a list; an interface's bases */
    /* Of a native trait: "HasParent" and "A, B" from "HasParent<A, B>::Impl". */
    const char *name, *parameters;
    const OdsNativeTrait *known;
} Trait;

static void split_native_name(OdsModel *model, Trait *trait, const char *spelling)
{
    const char *end = spelling + strcspn(spelling, "<"), *close = strrchr(end, '>'), *start = end;
    while (start != spelling && start[-1] != ':')
        start--;
    trait->name = ods_arena_text(&model->arena, (OdsStr){start, (size_t)(end - start)});
    if (close)
        trait->parameters =
            ods_arena_text(&model->arena, (OdsStr){end + 1, (size_t)(close - end - 1)});
}

static const Trait *trait_of(OdsOpReader *reader, const TdRecord *record)
{
    void **slot = ods_map_slot(&reader->traits, record);
    if (*slot)
        return *slot;
    Trait *trait = *slot = ODS_NEW(&reader->model->arena, Trait);
    trait->is_structural = td_is_a(record, "StructuralOpTrait");
    trait->is_deprecated = td_get_string(record, "odsDeprecated") != NULL;
    if (td_is_a(record, "TraitList")) {
        trait->kind = TRAIT_LIST;
        trait->members = td_get_defs(record, "traits");
    } else if (td_is_a(record, "PredTrait")) {
        trait->kind = TRAIT_PREDICATE;
    } else if (td_is_a(record, "Interface")) {
        trait->kind = TRAIT_INTERFACE;
        trait->members = td_get_defs(record, "baseInterfaces");
    } else if (td_is_a(record, "SideEffectsTraitBase")) {
        trait->kind = TRAIT_EFFECTS;
    } else {
        trait->kind = TRAIT_NATIVE;
        split_native_name(reader->model, trait, td_get_text(record, "trait"));
        trait->known = ods_find_native_trait(trait->name);
    }
    return trait;
}

static bool suits_an_op(OdsOpReader *reader, const TdRecord *record, const Trait *trait)
{
    const char *problem = NULL;
    TdRecordList classes = td_superclasses(record);
    if (trait->kind == TRAIT_INTERFACE && !td_is_a(record, "OpInterface"))
        problem = "is not an interface of ops";
    else if (trait->kind == TRAIT_NATIVE && !*trait->name)
        problem = "names no native trait, interface or predicate";
    if (problem)
        td_error(reader->model->records, ods_trait_span(reader->op, record), "trait '%s' of %s %s",
                 td_is_anonymous(record) ? td_name(ODS_LAST(&classes)) : td_name(record),
                 reader->what, problem);
    return !problem;
}

static void add_traits(OdsOpReader *reader, TdRecordList records, int depth)
{
    OdsOpDef *op = reader->op;
    if (depth > MAX_TRAIT_NESTING) {
        td_record_error(op->record, "the traits of %s nest deeper than the limit of %d",
                        reader->what, MAX_TRAIT_NESTING);
        return;
    }
    ODS_EACH(record, records) {
        const OdsOpDef **user = &reader->last_user[td_index(*record)];
        if (*user == op)
            continue;
        *user = op;
        const Trait *trait = trait_of(reader, *record);
        if (trait->is_deprecated)
            ods_warn_if_deprecated(reader->model, op->record, *record);
        if (trait->members.count)
            add_traits(reader, trait->members, depth + 1);
        if (trait->kind == TRAIT_LIST || !suits_an_op(reader, *record, trait))
            continue;
        ODS_ARENA_PUSH(&reader->model->arena, &op->traits, *record);
        if (trait->known) {
            op->flags |= trait->known->flags;
            reader->requests |= trait->known->requests;
        }
    }
}

static bool has_trait(const OdsOpReader *reader, const TdRecord *wanted)
{
    if (reader->last_user[td_index(wanted)] == reader->op)
        return true;
    const char *name = td_get_string(wanted, "trait");
    ODS_EACH(record, reader->op->traits)
        if (name && strcmp(td_get_text(*record, "trait"), name) == 0)
            return true;
    return false;
}

static void check_dependencies(OdsOpReader *reader, const TdRecord *record)
{
    ODS_EACH(needed, td_get_defs(record, "dependentTraits"))
        if (!has_trait(reader, *needed))
            td_error(reader->model->records, ods_trait_span(reader->op, record),
                     "trait '%s' needs '%s', which %s lacks", td_name(record), td_name(*needed),
                     reader->what);
}

/* MLIR checks an op's structure first, then its predicates, then the rest. */
static int turn_of(const Trait *trait)
{
    if (trait->is_structural)
        return 0;
    return trait->kind == TRAIT_PREDICATE ? 1 : 2;
}

static void sort_traits(OdsOpReader *reader)
{
    OdsOpDef *op = reader->op;
    size_t count = op->traits.count, sorted = 0;
    const TdRecord **written =
        ods_arena_copy(&reader->model->arena, op->traits.data, count * sizeof *written);
    for (int turn = 0; sorted < count; turn++)
        for (size_t i = 0; i < count; i++)
            if (turn_of(trait_of(reader, written[i])) == turn)
                op->traits.data[sorted++] = written[i];
}

void ods_flatten_traits(OdsOpReader *reader)
{
    OdsOpDef *op = reader->op;
    add_traits(reader, td_get_defs(op->record, "traits"), 0);
    ODS_EACH(record, op->traits)
        check_dependencies(reader, *record);
    sort_traits(reader);
    op->same_operand_types = reader->requests & ODS_ASKS_SAME_OPERAND_TYPES;
    op->same_operand_and_result_types = reader->requests & ODS_ASKS_SAME_OPERAND_AND_RESULT_TYPES;
}

/* Whether `trait` is the interface with this name in namespace mlir, or declares its methods. */
static bool is_mlir_interface(const TdRecord *trait, const char *name)
{
    if (strcmp(td_get_text(trait, "cppInterfaceName"), name) != 0)
        return false;
    const char *cpp_namespace = td_get_text(trait, "cppNamespace");
    return strcmp(cpp_namespace + strspn(cpp_namespace, ":"), "mlir") == 0;
}

const TdRecord *ods_find_mlir_interface(const OdsOpDef *op, const char *name)
{
    ODS_EACH(trait, op->traits)
        if (is_mlir_interface(*trait, name))
            return *trait;
    return NULL;
}

bool ods_declares_method(const OdsOpDef *op, const char *interface, const char *method)
{
    ODS_EACH(trait, op->traits)
        if (is_mlir_interface(*trait, interface))
            ODS_EACH(declared, td_get_strings(*trait, "alwaysOverriddenMethods"))
                if (strcmp(*declared, method) == 0)
                    return true;
    return false;
}

static void add_check(OdsOpReader *reader, OdsChecks *checks, OdsCode condition, const char *rule)
{
    if (condition.text)
        ODS_ARENA_PUSH(&reader->model->arena, checks, (OdsCheck){condition, rule});
}

static void add_call(OdsOpReader *reader, OdsChecks *checks, const char *function,
                     const char *text_argument)
{
    OdsModel *model = reader->model;
    const char *call = text_argument ? ODS_JOIN(model, function, "(op, ",
                                                ods_string_literal(model, text_argument), ")")
                                     : ODS_JOIN(model, function, "(op)");
    add_check(reader, checks, (OdsCode){.text = call}, NULL);
}

static void add_marker(OdsOpReader *reader, const TdRecord *record)
{
    const char *name = ods_interface_name(reader->model, record);
    ODS_ARENA_PUSH(&reader->model->arena, &reader->op->markers, name);
}

/* Takes the next name from a list with commas between; NULL at its end. */
static const char *next_parameter(OdsModel *model, const char **list)
{
    *list += strspn(*list, ", \t\r\n");
    OdsStr name = {*list, strcspn(*list, ", \t\r\n")};
    *list += name.size;
    return name.size ? ods_arena_text(&model->arena, name) : NULL;
}

/* HasParent and HasAncestor. A parent may also be given as an interface. */
static void read_enclosing_ops(OdsOpReader *reader, const TdRecord *record, const char *list,
                               bool is_parent)
{
    OdsModel *model = reader->model;
    const char *names = "", *tests = "", *written = list;
    bool has_interface = false;
    for (const char *each; (each = next_parameter(model, &list));) {
        const TdRecord *interface =
            is_parent ? ods_find_interface_record(model, ods_str(each)) : NULL;
        const char *name = interface ? ods_interface_name(model, interface)
                                     : ods_op_name_of_class(reader, record, each);
        has_interface |= interface != NULL;
        names = ODS_JOIN(model, names, *names ? " " : "", name);
        tests = ODS_JOIN(model, tests, *tests ? " || " : "",
                         interface ? "ods_op_implements" : "ods_op_is_named",
                         "(ods_op_parent(op), ", ods_string_literal(model, name), ")");
    }
    if (has_interface)
        add_check(reader, &reader->op->checks, (OdsCode){.text = tests},
                  ODS_JOIN(model, "its parent is ", written));
    else
        add_call(reader, &reader->op->checks,
                 is_parent ? "ods_verify_parent" : "ods_verify_ancestor", names);
}

static const char *add_trait_hook(OdsOpReader *reader, const Trait *trait)
{
    OdsModel *model = reader->model;
    return ods_add_hook(
        model,
        (OdsHook){
            .name = ODS_JOIN(model, model->dialect->c_prefix, "_verify_",
                             ods_snake_case(model, trait->name)),
            .returns = "bool",
            .parameters = trait->parameters ? "OdsOp *op, const char *parameters" : "OdsOp *op",
            .purpose = ODS_JOIN(model, "Checks an op that has the trait ", trait->name, "."),
            .skeleton = "    /* TODO: return ods_op_error(op, ...) if the op breaks it. */\n"
                        "    return true;\n",
        });
}

static void read_own_trait(OdsOpReader *reader, const TdRecord *record, const Trait *trait)
{
    OdsOpDef *op = reader->op;
    const char *check = td_get_string(record, "odsCheck");
    add_marker(reader, record);
    if (!check) {
        add_call(reader, &op->checks, add_trait_hook(reader, trait), trait->parameters);
        return;
    }
    if (ods_is_blank(check))
        return;
    OdsSnippet snippet = {.text = check,
                          .span = td_value_span(record, "odsCheck"),
                          .context = "ods_op_context(op)",
                          .op = op,
                          .wanted = ods_c_type(ODS_C_BOOL)};
    OdsCode condition = ods_translate_expression(reader->model, &snippet);
    if (!condition.text)
        td_error(reader->model->records, snippet.span,
                 "the odsCheck of trait '%s' is not a condition in C that suits %s", trait->name,
                 reader->what);
    add_check(reader, &op->checks, condition, NULL);
}

static void read_native_trait(OdsOpReader *reader, const TdRecord *record, const Trait *trait)
{
    OdsOpDef *op = reader->op;
    const char *parameters = trait->parameters;
    if (trait->known) {
        if (!trait->known->flags && (trait->known->check || !trait->known->requests))
            add_marker(reader, record);
        if (trait->known->check)
            add_call(reader, &op->checks, trait->known->check, NULL);
    } else if (parameters && strcmp(trait->name, "HasParent") == 0) {
        read_enclosing_ops(reader, record, parameters, true);
    } else if (parameters && strcmp(trait->name, "HasAncestor") == 0) {
        read_enclosing_ops(reader, record, parameters, false);
    } else if (parameters && strcmp(trait->name, "SingleBlockImplicitTerminator") == 0) {
        const char *terminator = next_parameter(reader->model, &parameters);
        op->implicit_terminator =
            ods_op_name_of_class(reader, record, terminator ? terminator : "");
        add_call(reader, &op->region_checks, "ods_verify_implicit_terminator", NULL);
    } else {
        read_own_trait(reader, record, trait);
    }
}

/* Some interfaces are flags and functions of the descriptor, and have no table. */
static bool read_built_in_interface(OdsOpReader *reader, const TdRecord *record)
{
    OdsOpDef *op = reader->op;
    if (is_mlir_interface(record, "SymbolOpInterface")) {
        op->flags |= ODS_TRAIT_SYMBOL;
        return true;
    }
    if (is_mlir_interface(record, "RegionKindInterface")) {
        if (!(op->flags & ODS_TRAIT_GRAPH_REGIONS))
            ods_omit_from_op(reader, "getRegionKind (all are taken for graph regions)");
        op->flags |= ODS_TRAIT_GRAPH_REGIONS;
        return true;
    }
    if (is_mlir_interface(record, "ConditionallySpeculatable"))
        return op->flags & (ODS_TRAIT_ALWAYS_SPECULATABLE | ODS_TRAIT_RECURSIVELY_SPECULATABLE);
    return is_mlir_interface(record, "InferTypeOpInterface") ||
           is_mlir_interface(record, "MemoryEffectOpInterface") ||
           is_mlir_interface(record, "OpAsmOpInterface") ||
           is_mlir_interface(record, "SymbolUserOpInterface");
}

static void read_interface(OdsOpReader *reader, const TdRecord *record)
{
    OdsOpDef *op = reader->op;
    if (read_built_in_interface(reader, record))
        return;
    const OdsImplementation *implementation = ods_implement(
        reader->model, &(OdsImplementer){op->record, op->c_prefix, op->c_type, op, NULL}, record);
    if (!implementation)
        return;
    ODS_ARENA_PUSH(&reader->model->arena, &op->implementations, implementation);
    add_check(reader, &op->checks, ods_implementation_check(implementation, false), NULL);
    add_check(reader, &op->region_checks, ods_implementation_check(implementation, true), NULL);
}

static void read_predicate(OdsOpReader *reader, const TdRecord *record)
{
    const OdsConstraint *predicate = ods_op_predicate(reader->model, reader->op, record);
    reader->op->has_unmapped_constraint |= predicate->needs_hook;
    add_check(reader, &reader->op->checks, predicate->condition, predicate->summary);
}

static bool is_always_true(const TdRecord *predicate)
{
    const char *code = td_get_text(predicate, "predExpr");
    const char *rest = ods_after_prefix(code + strspn(code, "( \t\r\n"), "true");
    return rest && !rest[strspn(rest, ") \t\r\n")];
}

static void check_successor(OdsOpReader *reader, const OdsPart *successor)
{
    OdsModel *model = reader->model;
    const TdRecord *predicate = td_get_def(successor->record, "predicate");
    if (!predicate || is_always_true(predicate))
        return;
    const char *name = ODS_JOIN(model, reader->op->c_prefix, "_accepts_", successor->c_name);
    const char *rule = ODS_JOIN(model, "successor '", successor->c_name, "' is ",
                                td_get_text(successor->record, "summary"));
    name = ods_add_hook(model, (OdsHook){
                                   .name = name,
                                   .returns = "bool",
                                   .parameters = "OdsOp *op",
                                   .purpose = ODS_JOIN(model, "Whether ", rule, "."),
                                   .original = td_get_string(predicate, "predExpr"),
                                   .skeleton = "    return ods_unwritten_hook(ods_op_context(op), "
                                               "__func__);\n",
                               });
    reader->op->has_unmapped_constraint = true;
    add_check(reader, &reader->op->checks, (OdsCode){.text = ODS_JOIN(model, name, "(op)")}, rule);
}

static void add_hook_call(OdsOpReader *reader, OdsChecks *checks, OdsOpHookKind kind)
{
    OdsOpHook hook = reader->op->hooks[kind];
    if (hook.is_typed)
        add_check(reader, checks,
                  (OdsCode){.text = ODS_JOIN(reader->model, hook.name, "((", reader->op->c_type,
                                             "){op})")},
                  NULL);
    else if (hook.name)
        add_call(reader, checks, hook.name, NULL);
}

void ods_read_checks(OdsOpReader *reader)
{
    OdsOpDef *op = reader->op;
    ODS_EACH(successor, op->successors)
        check_successor(reader, *successor);
    ODS_EACH(record, op->traits) {
        const Trait *trait = trait_of(reader, *record);
        if (trait->kind == TRAIT_NATIVE)
            read_native_trait(reader, *record, trait);
        else if (trait->kind == TRAIT_INTERFACE)
            read_interface(reader, *record);
        else if (trait->kind == TRAIT_PREDICATE)
            read_predicate(reader, *record);
    }
    ods_check_method_bodies(reader->model, op);
    add_check(reader, &op->region_checks, ods_inference_check(reader), NULL);
    add_hook_call(reader, &op->checks, ODS_OP_VERIFY);
    add_hook_call(reader, &op->region_checks, ODS_OP_VERIFY_REGIONS);
}
