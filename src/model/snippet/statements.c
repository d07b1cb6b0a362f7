/* Statements, and the lambdas that hold them. */
#include "model/c_names.h"
#include "model/snippet/translator.h"

/* A lambda that is called at once is written in place while its argument is used this seldom. */
enum { MAX_INLINED_USES = 2 };

static const SnipNode *part(const SnipNode *node, size_t index)
{
    return index < node->parts.count ? node->parts.data[index] : NULL;
}

static const char *declared_name(const SnipNode *declaration)
{
    return part(declaration, 0)->text;
}

static void bind(Translator *t, const char *name, SnipValue value)
{
    ODS_ARENA_PUSH(&t->model->arena, &t->variables, (OdsBinding){name, value.text, value.type});
}

/* Brings a new C variable into scope, and returns its name. */
static const char *bind_local(Translator *t, const char *name, const OdsCType *type)
{
    const char *c = ods_fresh_variable(t, ods_variable_name(t->model, name));
    bind(t, name, (SnipValue){c, type});
    return c;
}

static bool is_auto(const char *type)
{
    return ods_c_count_uses(type, "auto") > 0;
}

/* The value as the variable of the declaration holds it. */
static SnipValue as_declared(Translator *t, const SnipNode *declaration, SnipValue value)
{
    const OdsCType *type = ods_map_c_type(t->model, declaration->text);
    if (!is_auto(declaration->text))
        value = type ? ods_convert_value(t->model, value, type) : UNMAPPED;
    bool can_declare = value.text && value.type->c && value.type != &ods_empty_type &&
                       value.type->kind != ODS_C_VOID;
    return can_declare ? value : UNMAPPED;
}

static const char *translate_declaration(Translator *t, const SnipNode *node)
{
    SnipValue value = {"{}", &ods_empty_type};
    if (part(node, 1))
        value = ods_translate_node(t, part(node, 1), ods_map_c_type(t->model, node->text));
    value = as_declared(t, node, value);
    if (!value.text)
        return NULL;
    const char *name = bind_local(t, declared_name(node), value.type);
    return ods_text(t->model, "%s = %s", ods_declare(t->model, value.type, name), value.text);
}

static const char *translate_return(Translator *t, const SnipNode *node)
{
    if (!part(node, 0))
        return !t->returns || t->returns->kind == ODS_C_VOID ? "return;" : NULL;
    SnipValue value = t->returns && t->returns->kind == ODS_C_BOOL
                          ? snip_value(ods_translate_condition(t, part(node, 0)), ODS_C_BOOL)
                          : ods_translate_as(t, part(node, 0), t->returns);
    if (!value.text || !value.type->c || value.type == &ods_empty_type)
        return NULL;
    t->returns = t->returns ? t->returns : value.type;
    /* A list that is made here would be gone when it is read. */
    const char *context = ods_find_context(t, (SnipValues){0});
    if (snip_is(value, ODS_C_SLICE) && strstr(value.text, "ODS_")) {
        const char *keep = ods_text_is(value.type->c, "OdsTypes")  ? "ods_keep_types($0, $1)"
                           : ods_text_is(value.type->c, "OdsInts") ? "ods_keep_ints($0, $1)"
                                                                   : NULL;
        value.text =
            keep ? ods_c_fill(t->model, keep, (const char *[]){context, value.text}) : NULL;
    }
    return value.text ? ods_text(t->model, "return %s;", value.text) : NULL;
}

/* The statements of a block, or the one statement, in a scope of their own. */
static const char *translate_scope(Translator *t, const SnipNode *node)
{
    size_t first_local = t->variables.count;
    SnipNodes statements = {(SnipNode **)&node, 1};
    if (node->kind == NODE_BLOCK)
        statements = (SnipNodes){node->parts.data, node->parts.count};
    const char *text =
        ods_join_statements(t, ods_translate_statements(t, statements), first_local, "");
    t->variables.count = first_local;
    return text;
}

static const char *braced(OdsModel *model, const char *head, const char *body)
{
    if (!head || !body)
        return NULL;
    return ods_text(model, "%s%s{\n%s\n}", head, *head ? " " : "", ods_indented(model, body));
}

static const char *translate_if(Translator *t, const SnipNode *node)
{
    OdsModel *model = t->model;
    const char *declaration = "", *condition;
    if (part(node, 0)->kind == NODE_DECLARATION) {
        if (!(declaration = translate_declaration(t, part(node, 0))))
            return NULL;
        OdsBinding variable = ODS_LAST(&t->variables);
        condition = ods_as_condition(model, (SnipValue){variable.c, variable.type});
    } else {
        condition = ods_translate_condition(t, part(node, 0));
    }
    const char *text =
        braced(model, ods_c_fill(model, "if ($0)", &condition), translate_scope(t, part(node, 1)));
    if (text && part(node, 2))
        text = braced(model, ods_text(model, "%s else", text), translate_scope(t, part(node, 2)));
    if (!text || !*declaration)
        return text;
    return braced(model, "", ods_text(model, "%s;\n%s", declaration, text));
}

static const char *translate_for(Translator *t, const SnipNode *node)
{
    const char *start = translate_declaration(t, part(node, 0));
    const char *condition = start ? ods_translate_condition(t, part(node, 1)) : NULL;
    const char *step = condition ? ods_translate_node(t, part(node, 2), NULL).text : NULL;
    if (!step)
        return NULL;
    return braced(t->model, ods_text(t->model, "for (%s; %s; %s)", start, condition, step),
                  translate_scope(t, part(node, 3)));
}

/* Binds the declared variable to each element in turn, and returns the head of the loop. It is one
 * loop, unlike ODS_EACH, for the sake of `break`. */
static const char *open_loop(Translator *t, const SnipNode *declaration, SnipValue slice)
{
    OdsModel *model = t->model;
    const char *index = bind_local(t, "i", ods_map_c_type(model, "size_t"));
    ODS_LAST(&t->variables).name = "";
    const char *holes[] = {slice.text, index};
    SnipValue element = {ods_c_fill(model, "$0.data[$1]", holes), slice.type->element};
    element = as_declared(t, declaration, element);
    if (!element.text)
        return NULL;
    bind(t, declared_name(declaration), element);
    return ods_c_fill(model, "for (size_t $1 = 0; $1 < $0.count; $1++)", holes);
}

static const char *translate_each(Translator *t, const SnipNode *node)
{
    SnipValue slice = ods_as_slice(t->model, ods_translate_node(t, part(node, 1), NULL));
    const char *head = slice.text ? open_loop(t, part(node, 0), slice) : NULL;
    return head ? braced(t->model, head, translate_scope(t, part(node, 2))) : NULL;
}

static const char *translate_compound(Translator *t, const SnipNode *node)
{
    switch (node->kind) {
    case NODE_IF:
        return translate_if(t, node);
    case NODE_FOR:
        return translate_for(t, node);
    case NODE_EACH:
        return translate_each(t, node);
    case NODE_WHILE: {
        const char *condition = ods_translate_condition(t, part(node, 0));
        return braced(t->model, ods_c_fill(t->model, "while ($0)", &condition),
                      translate_scope(t, part(node, 1)));
    }
    default:
        return braced(t->model, "", translate_scope(t, node));
    }
}

static const char *translate_statement(Translator *t, const SnipNode *node)
{
    const char *text;
    switch (node->kind) {
    case NODE_RETURN:
        return translate_return(t, node);
    case NODE_JUMP:
        text = node->text;
        break;
    case NODE_DECLARATION:
        text = translate_declaration(t, node);
        break;
    case NODE_BLOCK:
    case NODE_IF:
    case NODE_FOR:
    case NODE_EACH:
    case NODE_WHILE: {
        size_t outer = t->variables.count;
        text = translate_compound(t, node);
        t->variables.count = outer;
        return text;
    }
    default: {
        /* A method whose result is dropped was there to change its object, which no idiom does. */
        SnipValue value = ods_translate_node(t, node, NULL);
        bool is_c_call = node->kind == NODE_CALL && part(node, 0)->kind == NODE_NAME &&
                         ods_classify_word(t->model, part(node, 0)->text) != WORD_UNKNOWN;
        text = snip_is(value, ODS_C_VOID) || is_c_call ? value.text : NULL;
    }
    }
    return text ? ods_text(t->model, "%s;", text) : NULL;
}

static bool is_assertion(const SnipNode *node)
{
    return node->kind == NODE_CALL && ods_text_is(part(node, 0)->text, "assert");
}

CTexts ods_translate_statements(Translator *t, SnipNodes statements)
{
    CTexts lines = {0};
    ODS_EACH(statement, statements) {
        if (is_assertion(*statement))
            continue;
        ODS_ARENA_PUSH(&t->model->arena, &lines, translate_statement(t, *statement));
        if (!ODS_LAST(&lines))
            break;
    }
    return lines;
}

const char *ods_join_statements(Translator *t, CTexts lines, size_t first_local, const char *later)
{
    const char *text = ods_c_join(t->model, lines, "\n");
    for (size_t i = first_local; text && i < t->variables.count; i++) {
        const char *name = t->variables.data[i].c;
        if (ods_c_count_uses(text, name) + ods_c_count_uses(later, name) > 1)
            continue;
        const char *declared = ods_declare(t->model, t->variables.data[i].type, name);
        text = ods_replace_text(t->model, text, ods_text(t->model, "%s =", declared),
                                ods_text(t->model, "%s __attribute__((unused)) =", declared));
    }
    return text;
}

/* A static function in the making. It is offered every variable in scope, and takes those it uses.
 */
typedef struct {
    Translator inside;
    CTexts arguments; /* for the first variables of `inside` */
} Closure;

static void offer(Closure *closure, const char *name, const char *wish, SnipValue argument)
{
    Translator *inside = &closure->inside;
    bind(inside, name, (SnipValue){ods_fresh_variable(inside, wish), argument.type});
    ODS_ARENA_PUSH(&inside->model->arena, &closure->arguments, argument.text);
    inside->num_captured = inside->variables.count;
}

static Closure open_closure(const Translator *t)
{
    Closure closure = {.inside = *t};
    memset(&closure.inside.variables, 0, sizeof closure.inside.variables);
    closure.inside.returns = NULL;
    ODS_EACH(variable, t->variables) {
        const char *wish = variable->type->kind == ODS_C_CONTEXT ? "ctx" : "captured";
        if (variable->type->c)
            offer(&closure, variable->name, ods_c_is_identifier(variable->c) ? variable->c : wish,
                  (SnipValue){variable->c, variable->type});
    }
    return closure;
}

static SnipValue call_closure(Translator *t, Closure *closure, const char *stem, const char *body)
{
    OdsModel *model = t->model;
    const OdsCType *returns = closure->inside.returns;
    t->unknown = closure->inside.unknown;
    if (!body || !returns)
        return UNMAPPED;
    CTexts parameters = {0}, arguments = {0};
    for (size_t i = 0; i < closure->arguments.count; i++) {
        OdsBinding variable = closure->inside.variables.data[i];
        if (!ods_c_count_uses(body, variable.c))
            continue;
        ODS_ARENA_PUSH(&model->arena, &parameters, ods_declare(model, variable.type, variable.c));
        ODS_ARENA_PUSH(&model->arena, &arguments, closure->arguments.data[i]);
    }
    const char *name =
        ods_define_helper(model, stem, returns, ods_c_join(model, parameters, ", "), body);
    return (SnipValue){ods_text(model, "%s(%s)", name, ods_c_join(model, arguments, ", ")),
                       returns};
}

/* The expression of a lambda that does nothing but return it; otherwise NULL. */
static const SnipNode *lone_result(const SnipNode *lambda)
{
    const SnipNode *body = part(lambda, 1);
    bool is_lone = body->parts.count == 1 && part(body, 0)->kind == NODE_RETURN;
    return is_lone ? part(part(body, 0), 0) : NULL;
}

static SnipValue translate_result(Translator *t, const SnipNode *lambda, const OdsCType *returns)
{
    /* Hooks are allowed only where a condition is wanted. */
    if (t->hook_user || (returns && returns->kind == ODS_C_BOOL))
        return snip_value(ods_translate_condition(t, lone_result(lambda)), ODS_C_BOOL);
    return ods_translate_as(t, lone_result(lambda), returns);
}

static bool is_worth_inlining(Translator *t, const SnipNode *lambda, SnipValues arguments)
{
    if (!lone_result(lambda))
        return false;
    const char *source = ods_arena_text(&t->model->arena, lone_result(lambda)->source);
    for (size_t i = 0; i < arguments.count; i++)
        if (!ods_c_is_identifier(arguments.data[i].text) &&
            ods_c_count_uses(source, declared_name(part(part(lambda, 0), i))) > MAX_INLINED_USES)
            return false;
    return true;
}

SnipValue ods_call_lambda(Translator *t, const SnipNode *lambda, SnipValues arguments)
{
    const SnipNode *parameters = part(lambda, 0);
    const OdsCType *returns = ods_map_c_type(t->model, lambda->text);
    if (parameters->parts.count != arguments.count || (lambda->text && !returns))
        return UNMAPPED;
    for (size_t i = 0; i < arguments.count; i++)
        if (!(arguments.data[i] = as_declared(t, part(parameters, i), arguments.data[i])).text)
            return UNMAPPED;
    if (is_worth_inlining(t, lambda, arguments)) {
        size_t outer = t->variables.count;
        for (size_t i = 0; i < arguments.count; i++)
            bind(t, declared_name(part(parameters, i)), arguments.data[i]);
        SnipValue value = translate_result(t, lambda, returns);
        t->variables.count = outer;
        return value;
    }
    Closure closure = open_closure(t);
    Translator *inside = &closure.inside;
    for (size_t i = 0; i < arguments.count; i++) {
        const char *name = declared_name(part(parameters, i));
        offer(&closure, name, ods_variable_name(t->model, name), arguments.data[i]);
    }
    inside->returns = returns;
    if (!lone_result(lambda))
        inside->hook_user = NULL;
    else if (t->hook_user)
        inside->returns = ods_c_type(ODS_C_BOOL);
    const char *body = translate_scope(inside, part(lambda, 1));
    bool is_test = inside->returns && inside->returns->kind == ODS_C_BOOL;
    return call_closure(t, &closure, is_test ? "test" : "compute", body);
}

static const char *search_loop(OdsModel *model, const char *head, const char *stop, bool if_stopped)
{
    if (!head || !stop)
        return NULL;
    return ods_text(model, "%s\n    if (%s)\n        return %s;\nreturn %s;", head, stop,
                    if_stopped ? "true" : "false", if_stopped ? "false" : "true");
}

SnipValue ods_quantify(Translator *t, const char *name, SnipValue range, const SnipNode *lambda)
{
    OdsModel *model = t->model;
    SnipValue slice = ods_as_slice(model, range);
    if (!slice.text || lambda->kind != NODE_LAMBDA || part(lambda, 0)->parts.count != 1)
        return UNMAPPED;
    Closure closure = open_closure(t);
    Translator *inside = &closure.inside;
    offer(&closure, "", "list", slice);
    if (ods_text_is(name, "none_of"))
        inside->hook_user = NULL;
    const SnipNode *parameter = part(part(lambda, 0), 0);
    SnipValue list = {ODS_LAST(&inside->variables).c, slice.type};
    const char *head = open_loop(inside, parameter, list);
    if (!head)
        return UNMAPPED;
    SnipValue element = {ODS_LAST(&inside->variables).c, ODS_LAST(&inside->variables).type};
    const char *test = lone_result(lambda)
                           ? ods_translate_condition(inside, lone_result(lambda))
                           : ods_as_condition(model, ods_call_lambda(inside, lambda,
                                                                     (SnipValues){&element, 1, 1}));
    inside->returns = ods_c_type(ODS_C_BOOL);
    const char *stop = ods_text_is(name, "all_of") ? ods_c_not(model, test) : test;
    return call_closure(t, &closure, name,
                        search_loop(model, head, stop, ods_text_is(name, "any_of")));
}

SnipValue ods_contains(OdsModel *model, SnipValue range, SnipValue element)
{
    SnipValue slice = ods_as_slice(model, range);
    const OdsCType *type = slice.text ? slice.type->element : NULL;
    if (!type || !(element = ods_convert_value(model, element, type)).text)
        return UNMAPPED;
    SnipValue found =
        ods_compare(model, (SnipValue){"list.data[i]", type}, "==", (SnipValue){"sought", type});
    const char *name = ods_define_helper(
        model, "contains", ods_c_type(ODS_C_BOOL),
        ods_text(model, "%s list, %s", slice.type->c, ods_declare(model, type, "sought")),
        search_loop(model, "for (size_t i = 0; i < list.count; i++)", found.text, true));
    return snip_value(ods_text(model, "%s(%s, %s)", name, slice.text, element.text), ODS_C_BOOL);
}
