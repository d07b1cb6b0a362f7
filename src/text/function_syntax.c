/* The syntax that function-like ops share. */
#include "ods/functions.h"

#include "ir/known_attrs.h"
#include "ods/interfaces.h"
#include "text/parser.h"
#include "text/printer.h"

/* Parsing */

static int32_t parsed_slot(OdsParser *p, const OdsParsedOp *op, OdsKnownAttr which)
{
    return ods_op_kind_of(p->ctx, op->info)->known_slots[which];
}

static void store(OdsParser *p, OdsParsedOp *op, OdsKnownAttr which, const OdsAttr *value)
{
    if (!value)
        return;
    int32_t slot = parsed_slot(p, op, which);
    if (slot >= 0)
        op->attrs[slot] = value;
    else
        op->discardable = ods_dictionary_with(p->ctx, op->discardable,
                                              ods_str(ods_known_attr_name(which)), value);
}

/* The dictionaries of a list of arguments or results, NULL where one has none, as one array. */
static const OdsAttr *gather_attrs(OdsParser *p, OdsArguments list)
{
    bool any = false;
    ODS_EACH(item, list)
        any |= ods_dictionary_entries(item->attrs).count != 0;
    if (!any)
        return NULL;
    OdsContext *ctx = ods_parser_context(p);
    OdsAttrs all = {0};
    ODS_EACH(item, list)
        ODS_APPEND(p, &all,
                   item->attrs ? item->attrs : ods_dictionary_attr(ctx, (OdsNamedAttrs){0}));
    return ods_array_attr(ctx, all);
}

static OdsTypes gather_types(OdsParser *p, OdsArguments list)
{
    const OdsType **types = ods_arena_alloc(&p->scratch, list.count * sizeof *types);
    for (size_t i = 0; i < list.count; i++)
        types[i] = list.data[i].type;
    return (OdsTypes){types, list.count};
}

/* type dictionary? */
static bool parse_unnamed(OdsParser *p, OdsArgument *item)
{
    return ods_parse_type(p, &item->type) &&
           (!ods_at_token(p, '{') || ods_parse_dictionary(p, &item->attrs));
}

static bool has_names(OdsArguments arguments)
{
    return arguments.count && arguments.data[0].name.name.size;
}

static bool parse_input(OdsParser *p, OdsArguments *arguments)
{
    bool is_named = ods_at_token(p, ODS_TOKEN_VALUE);
    if (arguments->count && is_named != has_names(*arguments))
        return ods_parser_error(p, ods_parser_place(p),
                                "either every argument of a function has a name, or none has");
    OdsArgument argument = {0};
    if (is_named ? !ods_parse_argument(p, ODS_ARGUMENT_TYPE | ODS_ARGUMENT_ATTRS, &argument)
                 : !parse_unnamed(p, &argument) || !ods_parse_trailing_loc(p, &argument.loc))
        return false;
    ODS_APPEND(p, arguments, argument);
    return true;
}

/* `(` (argument (`,` argument)*)? `)`, where the last may be `...` */
static bool parse_inputs(OdsParser *p, bool allow_variadic, OdsSignature *signature)
{
    if (!ods_expect_char(p, '('))
        return false;
    if (ods_accept_token(p, ')'))
        return true;
    do {
        signature->is_variadic = allow_variadic && ods_accept_token(p, ODS_TOKEN_ELLIPSIS);
        if (signature->is_variadic)
            return ods_expect_char(p, ')');
        if (!parse_input(p, &signature->arguments))
            return false;
    } while (ods_accept_token(p, ','));
    return ods_expect_list_end(p, ')');
}

/* type | `(` (type dictionary? (`,` type dictionary?)*)? `)` */
static bool parse_results(OdsParser *p, OdsArguments *results)
{
    bool is_list = ods_accept_token(p, '(');
    if (is_list && ods_accept_token(p, ')'))
        return true;
    do {
        OdsArgument result = {0};
        if (is_list ? !parse_unnamed(p, &result) : !ods_parse_type(p, &result.type))
            return false;
        ODS_APPEND(p, results, result);
    } while (is_list && ods_accept_token(p, ','));
    return !is_list || ods_expect_list_end(p, ')');
}

bool ods_parse_signature(OdsParser *p, bool allow_variadic, OdsSignature *signature)
{
    *signature = (OdsSignature){0};
    OdsArguments results = {0};
    if (!parse_inputs(p, allow_variadic, signature) ||
        (ods_accept_token(p, ODS_TOKEN_ARROW) && !parse_results(p, &results)))
        return false;
    signature->inputs = gather_types(p, signature->arguments);
    signature->input_attrs = gather_attrs(p, signature->arguments);
    signature->results = gather_types(p, results);
    signature->result_attrs = gather_attrs(p, results);
    return true;
}

static bool parse_body(OdsParser *p, OdsArguments arguments, OdsParsedOp *op)
{
    OdsPlace place = ods_parser_place(p);
    if (!ods_parse_region(p, has_names(arguments) ? arguments : (OdsArguments){0}, &op->regions))
        return false;
    /* It would be printed as a declaration. */
    return ods_region_entry(op->regions.data[op->regions.count - 1]) ||
           ods_parser_error(p, place,
                            "a function's body cannot be empty; leave out the braces to "
                            "declare it");
}

static bool parse_further_attrs(OdsParser *p, OdsParsedOp *op)
{
    if (!ods_at(p, "attributes"))
        return true;
    OdsPlace place = ods_parser_place(p);
    OdsParsedOp further = *op;
    further.attrs = ods_parser_alloc(p, op->info->num_attrs * sizeof *op->attrs);
    if (!ods_parse_attr_dict_with_keyword(p, &further))
        return false;
    op->discardable = further.discardable;
    for (uint32_t slot = 0; slot < op->info->num_attrs; slot++) {
        if (further.attrs[slot] && op->attrs[slot])
            return ods_parser_error(p, place, "'%s' is already given ahead of these attributes",
                                    op->info->attrs[slot].name);
        if (further.attrs[slot])
            op->attrs[slot] = further.attrs[slot];
    }
    return true;
}

bool ods_parse_function_tail(OdsParser *p, const OdsSignature *signature, OdsParsedOp *op)
{
    store(p, op, ODS_ARG_ATTRS, signature->input_attrs);
    store(p, op, ODS_RES_ATTRS, signature->result_attrs);
    return parse_further_attrs(p, op) &&
           (!ods_at_token(p, '{') || parse_body(p, signature->arguments, op));
}

static const OdsAttr *accept_visibility(OdsParser *p)
{
    static const char *const words[] = {"private", "public", "nested"};
    for (size_t i = 0; i < ODS_COUNT(words); i++)
        if (ods_accept(p, words[i]))
            return ods_string_attr(ods_parser_context(p), ods_str(words[i]));
    return NULL;
}

bool ods_parse_function(OdsParser *p, OdsParsedOp *op)
{
    const OdsAttr *visibility = accept_visibility(p), *name;
    OdsSignature signature;
    if (!ods_parse_symbol_name(p, &name) || !ods_parse_signature(p, false, &signature))
        return false;
    const OdsType *type =
        ods_function_type(ods_parser_context(p), signature.inputs, signature.results);
    store(p, op, ODS_SYM_VISIBILITY, visibility);
    store(p, op, ODS_SYM_NAME, name);
    store(p, op, ODS_FUNCTION_TYPE, ods_type_attr(type));

    OdsPlace tail = ods_parser_place(p);
    if (!ods_parse_function_tail(p, &signature, op))
        return false;
    int32_t slot = parsed_slot(p, op, ODS_SYM_VISIBILITY);
    return slot < 0 || op->attrs[slot] == visibility ||
           ods_parser_error(p, tail,
                            "write a function's visibility before its name, as in "
                            "'private @name', and not as 'sym_visibility'");
}

/* Printing */

static void print_unnamed(OdsPrinter *p, const OdsType *type, const OdsAttr *attrs)
{
    ods_print_type(p, type);
    if (ods_dictionary_entries(attrs).count) {
        ods_put_char(p, ' ');
        ods_print_attr(p, attrs);
    }
}

static void print_results(OdsPrinter *p, OdsOp *function)
{
    OdsTypes results = ods_callable_op_get_result_types(function);
    if (!results.count)
        return;
    const OdsAttr *attrs = ods_known_attr(function, ODS_RES_ATTRS);
    bool is_list = results.count > 1 || ods_type_is(results.data[0], ODS_TYPE_FUNCTION) ||
                   ods_dictionary_entries(ods_array_element(attrs, 0)).count;
    ods_print(p, is_list ? " -> (" : " -> ");
    for (size_t i = 0; i < results.count; i++) {
        ods_put_comma(p, i);
        print_unnamed(p, results.data[i], ods_array_element(attrs, i));
    }
    if (is_list)
        ods_put_char(p, ')');
}

void ods_print_signature(OdsPrinter *p, OdsOp *function, bool is_variadic)
{
    OdsTypes inputs = ods_callable_op_get_argument_types(function);
    OdsBlock *entry = ods_region_entry(ods_op_region(function, 0));
    const OdsAttr *attrs = ods_known_attr(function, ODS_ARG_ATTRS);
    ods_put_char(p, '(');
    for (size_t i = 0; i < inputs.count; i++) {
        ods_put_comma(p, i);
        if (entry)
            ods_print_argument(p, ods_block_argument(entry, i),
                               ODS_ARGUMENT_TYPE | ODS_ARGUMENT_ATTRS, ods_array_element(attrs, i));
        else
            print_unnamed(p, inputs.data[i], ods_array_element(attrs, i));
    }
    if (is_variadic)
        ods_print(p, inputs.count ? ", ..." : "...");
    ods_put_char(p, ')');
    print_results(p, function);
}

void ods_print_function_tail(OdsPrinter *p, OdsOp *function, OdsInts hidden)
{
    static const OdsKnownAttr shown_ahead[] = {ODS_SYM_NAME, ODS_FUNCTION_TYPE, ODS_ARG_ATTRS,
                                               ODS_RES_ATTRS};
    int64_t slots[ODS_COUNT(shown_ahead) + hidden.count];
    size_t count = 0;
    for (; count < ODS_COUNT(shown_ahead); count++)
        slots[count] = function->kind->known_slots[shown_ahead[count]];
    ODS_EACH(slot, hidden)
        slots[count++] = *slot;
    ods_print_attr_dict(p, function, ODS_DICT_KEYWORD, (OdsInts){slots, count});

    OdsRegion *body = ods_op_region(function, 0);
    if (ods_region_entry(body)) {
        ods_put_char(p, ' ');
        ods_print_region(p, body, ODS_REGION_HIDE_ARGUMENTS);
    }
}

void ods_print_function(OdsPrinter *p, OdsOp *op)
{
    int64_t slot = op->kind->known_slots[ODS_SYM_VISIBILITY];
    const OdsAttr *visibility = slot < 0 ? NULL : ods_op_slot(op, (size_t)slot);
    ods_put_char(p, ' ');
    if (visibility) {
        ods_print_str(p, ods_string_value(visibility));
        ods_put_char(p, ' ');
    }
    ods_print_symbol_name(p, ods_string_value(ods_symbol_name(op)));
    ods_print_signature(p, op, false);
    ods_print_function_tail(p, op, ODS_INTS(slot));
}
