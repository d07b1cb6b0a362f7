/* Calls: of casts and algorithms, which are templates, and of what the tables hold. */
#include "model/snippet/translator.h"

/* Each element translates the lambda again, so nested ones would multiply. */
enum { MAX_UNROLLED_DEPTH = 10 };

typedef struct {
    const char *spelling; /* as written */
    const char *name;     /* short, and without its template arguments */
    CTexts classes;       /* those arguments */
    SnipNodes nodes;
    SnipValues arguments; /* a receiver is the first */
    const OdsCType *hint;
} Call;

static bool is_named(const Call *call, const char *names)
{
    return ods_is_one_of(ods_str(call->name), names);
}

static SnipValue unknown(Translator *t, const char *name)
{
    t->unknown = ods_unqualified(name);
    return UNMAPPED;
}

static const char *test_class(Translator *t, const char *name, SnipValue value)
{
    const OdsCType *class = ods_map_c_type(t->model, name);
    const char *test = class ? ods_class_test(t->model, class, value) : NULL;
    return test ? test : unknown(t, name).text;
}

/* One hook tells a class that is not known, whatever it is asked about. */
static const char *ask_hook_for_class(Translator *t, const char *name, SnipValue value)
{
    const OdsBinding self = {"$_self", value.text, value.type};
    Translator asker = ods_translator(t->model, &(OdsSnippet){.bindings = {&self, 1}});
    asker.hook_user = t->hook_user;
    asker.unknown = t->unknown;
    const char *question = ods_text(t->model, "isa<%s>($_self)", ods_short_name(t->model, name));
    return ods_call_hook(&asker, ods_str(question), ods_c_type(ODS_C_BOOL), "is").text;
}

static SnipValue translate_isa(Translator *t, const Call *call)
{
    SnipValue value = call->arguments.data[0];
    CTexts tests = {0};
    ODS_EACH(name, call->classes) {
        const char *test = test_class(t, *name, value);
        if (!test && t->hook_user)
            test = ask_hook_for_class(t, *name, value);
        ODS_ARENA_PUSH(&t->model->arena, &tests, test);
    }
    return snip_value(ods_join_conditions(t, "||", tests), ODS_C_BOOL);
}

static SnipValue translate_has_trait(Translator *t, const Call *call)
{
    OdsModel *model = t->model;
    SnipValue object = call->arguments.data[0];
    const char *trait = ods_short_name(model, call->classes.data[0]);
    if (!snip_is(object, ODS_C_TYPE) && !snip_is(object, ODS_C_ATTR))
        return unknown(t, trait);
    const OdsCType *class = ods_map_c_type(model, call->classes.data[0]);
    if (class)
        return snip_value(ods_class_test(model, class, object), ODS_C_BOOL);
    return snip_value(ods_text(model, "ods_%s_implements(%s, \"%s\")",
                               snip_is(object, ODS_C_TYPE) ? "type" : "attr", object.text, trait),
                      ODS_C_BOOL);
}

/* Queries are total, so a checked cast changes only what is known of the value. */
static SnipValue translate_class_cast(Translator *t, const Call *call)
{
    OdsModel *model = t->model;
    SnipValue value = call->arguments.data[0];
    const OdsCType *class = ods_map_c_type(model, call->classes.data[0]);
    if (!class || class->kind != value.type->kind || !ods_is_pointer(class))
        return unknown(t, call->classes.data[0]);
    if (ods_text_starts(call->name, "cast"))
        return (SnipValue){value.text, class};
    const char *test = ods_c_operand(model, test_class(t, call->classes.data[0], value), PREC_OR);
    return (SnipValue){
        test ? ods_text(model, "%s ? %s : NULL", test, ods_c_operand(model, value.text, PREC_OR))
             : NULL,
        class};
}

static SnipValue make_class(Translator *t, const char *name, SnipValues arguments)
{
    const OdsCType *class = ods_map_c_type(t->model, name);
    if (!class)
        return unknown(t, name);
    if (class->record || class->enum_def)
        return ods_make_defined(t, class, arguments);
    const char *maker = ods_text(t->model, "%s::get", ods_short_name(t->model, name));
    if (ods_is_idiom(t->model, maker))
        return ods_apply_idiom(t, maker, arguments);
    if (!class->maker || arguments.count != 1 || !snip_is(arguments.data[0], ODS_C_CONTEXT))
        return unknown(t, name);
    return (SnipValue){ods_c_fill(t->model, class->maker, &arguments.data[0].text), class};
}

/* The templates that take a class, as functions or as methods. */
static SnipValue translate_class_template(Translator *t, const Call *call)
{
    if (!call->classes.count || !call->arguments.count)
        return UNMAPPED;
    if (is_named(call, "getType getAttr") && snip_is(call->arguments.data[0], ODS_C_CONTEXT))
        return make_class(t, call->classes.data[0], call->arguments);
    if (call->arguments.count != 1)
        return UNMAPPED;
    if (is_named(call, "isa isa_and_nonnull isa_and_present"))
        return translate_isa(t, call);
    if (is_named(call, "cast cast_or_null cast_if_present dyn_cast dyn_cast_or_null "
                       "dyn_cast_if_present"))
        return translate_class_cast(t, call);
    if (is_named(call, "hasTrait hasPromiseOrImplementsInterface"))
        return translate_has_trait(t, call);
    if (is_named(call, "static_cast"))
        return ods_force(t->model, call->arguments.data[0],
                         ods_map_c_type(t->model, call->classes.data[0]));
    return UNMAPPED;
}

/* is_contained({a, b}, x) and all_equal({a, b}) are comparisons, with no list at run time. */
static SnipValue compare_each(OdsModel *model, SnipValues elements, SnipValue with,
                              const char *joint)
{
    CTexts tests = {0};
    ODS_EACH(element, elements)
        ODS_ARENA_PUSH(&model->arena, &tests, ods_compare(model, with, "==", *element).text);
    return snip_value(ods_c_logical(model, joint, tests), ODS_C_BOOL);
}

/* Whether the node calls a function whose name starts so, with `count` arguments. */
static bool is_call_of(OdsModel *model, const SnipNode *node, const char *name, size_t count)
{
    return node->kind == NODE_CALL && node->parts.count == count + 1 &&
           node->parts.data[0]->kind == NODE_NAME &&
           ods_text_starts(ods_short_name(model, node->parts.data[0]->text), name);
}

/* The elements of {a, b}, perhaps in an ArrayRef or a map_range. False for any other range. */
static bool unroll(Translator *t, const SnipNode *range, SnipValues *elements)
{
    if (is_call_of(t->model, range, "ArrayRef", 1))
        return unroll(t, range->parts.data[1], elements);
    if (range->kind == NODE_LIST) {
        *elements = ods_translate_nodes(t, (SnipNodes){range->parts.data, range->parts.count});
        return true;
    }
    if (!is_call_of(t->model, range, "map_range", 2) || range->parts.data[2]->kind != NODE_LAMBDA ||
        range->parts.data[2]->depth > MAX_UNROLLED_DEPTH ||
        !unroll(t, range->parts.data[1], elements))
        return false;
    Translator exact = *t;
    exact.hook_user = NULL;
    ODS_EACH(element, *elements)
        *element = ods_call_lambda(&exact, range->parts.data[2], (SnipValues){element, 1, 1});
    return true;
}

static SnipValue translate_alone(Translator *t, const SnipNode *node)
{
    return ods_translate_nodes(t, (SnipNodes){(SnipNode **)&node, 1}).data[0];
}

/* An op's attribute has a type, whatever its getter returns. */
static SnipValue translate_typed(Translator *t, const SnipNode *node)
{
    SnipValue part = node->kind == NODE_NAME && *node->text == '$'
                         ? ods_op_part(t, node->text + 1, true)
                         : UNMAPPED;
    return part.text ? part : translate_alone(t, node);
}

/* ODS_ALL(item, slice, condition) is all_of(slice, [](auto item) { return condition; }). */
static SnipValue translate_all(Translator *t, SnipNodes nodes)
{
    SnipNode *item = nodes.data[0], *condition = nodes.data[2];
    SnipNode *variable = &(SnipNode){NODE_DECLARATION, .text = "auto", .parts = {&item, 1, 1}};
    SnipNode *result = &(SnipNode){NODE_RETURN, .parts = {&condition, 1, 1}};
    SnipNode *parts[] = {&(SnipNode){NODE_LIST, .parts = {&variable, 1, 1}},
                         &(SnipNode){NODE_BLOCK, .parts = {&result, 1, 1}}};
    if (item->kind != NODE_NAME)
        return UNMAPPED;
    return ods_quantify(t, "all_of", translate_alone(t, nodes.data[1]),
                        &(SnipNode){NODE_LAMBDA, .parts = {parts, 2, 2}});
}

/* The algorithms whose arguments are not all values. False if the call is none of them. */
static bool translate_algorithm(Translator *t, const Call *call, SnipValue *result)
{
    const SnipNode *first = call->nodes.count ? call->nodes.data[0] : NULL;
    SnipValues elements;
    if (call->nodes.count == 2 && is_named(call, "all_of any_of none_of")) {
        *result = ods_quantify(t, call->name, translate_alone(t, call->nodes.data[0]),
                               call->nodes.data[1]);
    } else if (call->nodes.count == 2 && is_named(call, "is_contained")) {
        SnipValue sought = translate_alone(t, call->nodes.data[1]);
        *result = unroll(t, first, &elements)
                      ? compare_each(t->model, elements, sought, "||")
                      : ods_contains(t->model, translate_alone(t, first), sought);
    } else if (call->nodes.count == 1 && is_named(call, "all_equal") &&
               unroll(t, first, &elements)) {
        *result =
            compare_each(t->model, elements, elements.count ? elements.data[0] : UNMAPPED, "&&");
    } else if (call->nodes.count == 2 && is_named(call, "adjacent_find") &&
               is_call_of(t->model, first, "begin", 1)) {
        /* An iterator is an index here, so only the whole list can be searched. */
        SnipValue list = translate_alone(t, first->parts.data[1]);
        *result = ods_apply_idiom(t, call->name, (SnipValues){&list, 1, 1});
    } else if (call->nodes.count == 3 && is_named(call, "ODS_ALL")) {
        *result = translate_all(t, call->nodes);
    } else if (call->nodes.count == 1 && is_named(call, "ODS_TYPE_OF")) {
        SnipValue typed = translate_typed(t, first);
        *result = typed.text ? ods_apply_method(t->model, typed, ".getType") : UNMAPPED;
    } else {
        return false;
    }
    return true;
}

/* T(), T(x) and T{a, b}. */
static SnipValue construct(Translator *t, const Call *call, const OdsCType *type)
{
    OdsModel *model = t->model;
    SnipValues arguments = call->arguments;
    if (arguments.count == 0)
        return (SnipValue){ods_zero_of(model, type), type};
    if (arguments.count == 2 && ods_text_is(type->c, "OdsTypes"))
        return ods_apply_idiom(t, "SmallVector", arguments);
    if (arguments.count != 1)
        return UNMAPPED;
    /* SmallVector<T>(n) is n zeros. */
    if (is_named(call, "SmallVector vector") && snip_is(arguments.data[0], ODS_C_INT))
        return UNMAPPED;
    const SnipNode *only = call->nodes.data[0];
    if (only->kind == NODE_LIST && only->parts.count == 1 && type->kind != ODS_C_SLICE)
        arguments = ods_translate_nodes(t, (SnipNodes){only->parts.data, 1});
    return ods_force(model, arguments.data[0], type);
}

static SnipValue call_as_written(Translator *t, const Call *call)
{
    CTexts texts = {0};
    ODS_EACH(argument, call->arguments)
        ODS_ARENA_PUSH(&t->model->arena, &texts,
                       argument->type == &ods_empty_type ? NULL : argument->text);
    const char *list = ods_c_join(t->model, texts, ", ");
    return snip_value(list ? ods_text(t->model, "%s(%s)", call->spelling, list) : NULL,
                      ODS_C_OTHER);
}

/* The functions that are generic in the type of a list. */
static SnipValue translate_generic(OdsModel *model, const Call *call)
{
    SnipValues arguments = call->arguments;
    if (arguments.count == 2 && is_named(call, "equal ODS_SAME"))
        return ods_compare(model, arguments.data[0], "==", arguments.data[1]);
    if (arguments.count == 2 && is_named(call, "ODS_AT"))
        return ods_range_element(model, arguments.data[0], arguments.data[1].text);
    if (is_named(call, "ODS_INTS ODS_TYPES ODS_ATTRS ODS_VALUES ODS_BLOCKS") && arguments.count &&
        !snip_is(arguments.data[0], ODS_C_OTHER))
        return ods_make_slice(model, arguments);
    if (arguments.count != 1 || call->classes.count > is_named(call, "to_vector"))
        return UNMAPPED;
    if (is_named(call, "move"))
        return arguments.data[0];
    if (!is_named(call, "ArrayRef to_vector"))
        return UNMAPPED;
    SnipValue slice = ods_as_slice(model, arguments.data[0]);
    return slice.text ? slice : ods_make_slice(model, arguments);
}

static SnipValue translate_function(Translator *t, Call *call)
{
    OdsModel *model = t->model;
    SnipValue value;
    if (translate_algorithm(t, call, &value))
        return value;
    call->arguments = ods_translate_nodes(t, call->nodes);
    ODS_EACH(argument, call->arguments)
        if (!argument->text)
            return UNMAPPED;
    if (call->classes.count && !is_named(call, "ArrayRef SmallVector optional vector to_vector"))
        return translate_class_template(t, call);
    if (!call->arguments.count && (value = ods_op_getter(t, call->name)).text)
        return value;
    if ((value = translate_generic(model, call)).text)
        return value;
    if (ods_has_suffix(call->name, "::get")) {
        OdsStr class = {call->spelling, strlen(call->spelling) - strlen("::get")};
        return make_class(t, ods_trimmed(model, class), call->arguments);
    }
    if (ods_is_idiom(model, call->name))
        return ods_apply_idiom(t, call->name, call->arguments);
    if (ods_is_users_function(model, call->spelling) && !ods_has_suffix(call->name, "_t") &&
        (value = ods_call_users_function(t, call->spelling, call->arguments, call->hint)).text)
        return value;
    const OdsCType *type = ods_map_c_type(model, call->spelling);
    if (type)
        return construct(t, call, type);
    if (ods_classify_word(model, call->spelling) != WORD_UNKNOWN &&
        !ods_is_users_function(model, call->spelling))
        return call_as_written(t, call);
    return unknown(t, call->name);
}

/* A method that every list has. */
static SnipValue translate_list_method(OdsModel *model, SnipValue list, const char *name)
{
    static const struct {
        const char *name, *returns, *c; /* NULL returns an element, "" a list; $1 is its type */
    } methods[] = {
        {"size", "size_t", "$0.count"},
        {"empty", "bool", "$0.count == 0"},
        {"front", NULL, "ODS_AT($0, 0)"},
        {"back", NULL, "ODS_AT($0, $0.count - 1)"},
        {"drop_front", "", "$0.count ? ($1){$0.data + 1, $0.count - 1} : $0"},
        {"drop_back", "", "$0.count ? ($1){$0.data, $0.count - 1} : $0"},
    };
    for (size_t i = 0; list.text && i < ODS_COUNT(methods); i++) {
        const char *returns = methods[i].returns;
        if (!ods_text_is(methods[i].name, name) ||
            (!returns && list.type->element->kind == ODS_C_STRING))
            continue;
        const OdsCType *type = !returns   ? list.type->element
                               : *returns ? ods_map_c_type(model, returns)
                                          : list.type;
        return (SnipValue){
            ods_c_fill(model, methods[i].c, (const char *[]){list.text, list.type->c}), type};
    }
    return UNMAPPED;
}

static SnipValue translate_getter(Translator *t, SnipValue object, const char *name)
{
    if (t->op && snip_is(object, ODS_C_OP) && ods_text_is(object.text, "op"))
        return ods_op_getter(t, name);
    SnipValue value = ods_read_defined(t->model, object, name);
    if (!value.text)
        value = translate_list_method(t->model, ods_as_slice(t->model, object), name);
    /* The predicate of an optional property is asked only of one that has a value. */
    if (!value.text && ods_text_is(name, "has_value"))
        value = snip_value(
            ods_is_pointer(object.type) ? ods_as_condition(t->model, object) : "true", ODS_C_BOOL);
    return value;
}

static SnipValue translate_method(Translator *t, Call *call, const SnipNode *receiver)
{
    OdsModel *model = t->model;
    SnipValue object =
        is_named(call, "getType") ? translate_typed(t, receiver) : translate_alone(t, receiver);
    if (!object.text)
        return UNMAPPED;
    /* Of a builder, only what makes types and attributes is mapped. */
    if (object.type->kind == ODS_C_BUILDER)
        object = snip_value(ods_c_fill(model, "$0->ctx", &object.text), ODS_C_CONTEXT);
    ODS_ARENA_PUSH(&model->arena, &call->arguments, object);
    ODS_EACH(argument, ods_translate_nodes(t, call->nodes)) {
        if (!argument->text)
            return UNMAPPED;
        ODS_ARENA_PUSH(&model->arena, &call->arguments, *argument);
    }
    if (call->classes.count)
        return translate_class_template(t, call);
    /* An APInt's width is its attribute's, so it is the attribute that is extended. */
    static const char read_signed[] = "ods_integer_value(";
    if (is_named(call, "getZExtValue") && ods_text_starts(object.text, read_signed))
        call->arguments.data[0].text =
            ods_text(model, "ods_unsigned_value(%s", object.text + strlen(read_signed));
    SnipValue value = call->nodes.count ? UNMAPPED : translate_getter(t, object, call->name);
    if (!value.text)
        value = ods_apply_idiom(t, ods_text(model, ".%s", call->name), call->arguments);
    return value.text ? value : unknown(t, call->name);
}

/* std::equal_to<>() and its like are called for what they return. */
static SnipValue translate_comparator(Translator *t, const SnipNode *maker, SnipNodes nodes)
{
    if (maker->parts.count != 1 || maker->parts.data[0]->kind != NODE_NAME || nodes.count != 2)
        return UNMAPPED;
    const char *name = ods_short_name(t->model, maker->parts.data[0]->text);
    bool is_equal = ods_text_starts(name, "equal_to<");
    if (!is_equal && !ods_text_starts(name, "not_equal_to<"))
        return UNMAPPED;
    SnipValues sides = ods_translate_nodes(t, nodes);
    return ods_compare(t->model, sides.data[0], is_equal ? "==" : "!=", sides.data[1]);
}

SnipValue ods_translate_call(Translator *t, const SnipNode *node, const OdsCType *hint)
{
    const SnipNode *callee = node->parts.data[0];
    Call call = {.nodes = {node->parts.data + 1, node->parts.count - 1}, .hint = hint};
    if (callee->kind == NODE_LAMBDA)
        return ods_call_lambda(t, callee, ods_translate_nodes(t, call.nodes));
    if (callee->kind == NODE_CALL)
        return translate_comparator(t, callee, call.nodes);
    if (callee->kind != NODE_NAME && callee->kind != NODE_MEMBER && callee->kind != NODE_ARROW)
        return UNMAPPED;
    call.spelling = callee->text;
    call.name = ods_split_template(t->model, ods_short_name(t->model, callee->text), &call.classes);
    return callee->kind == NODE_NAME ? translate_function(t, &call)
                                     : translate_method(t, &call, callee->parts.data[0]);
}
