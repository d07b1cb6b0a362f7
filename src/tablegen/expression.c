/* From the syntax of a value to the value, folded as far as it can be. */
#include "tablegen/fold.h"
#include "tablegen/program.h"

static const TdValue *evaluate(TdProgram *program, const TdSyntax *syntax, const TdType *expected,
                               bool as_name);

static void mention(TdRecords *td, const void *subject, TdSpan span)
{
    ODS_PUSH(&td->mentions, (TdMention){subject, span});
}

static const TdValue *literal(TdRecords *td, const TdSyntax *syntax)
{
    const TdValue *value = syntax->value;
    if (value->kind == TD_STRING) {
        mention(td, value, syntax->span);
        if (!value->as.literal.start)
            ((TdValue *)value)->as.literal = syntax->span;
    }
    return value;
}

static const TdValue *identifier(TdProgram *program, const TdSyntax *syntax, bool as_name)
{
    TdRecords *td = program->td;
    TdName *name = syntax->name;
    const TdValue *value = td_find_local(program, name);
    if (value)
        return value;
    if (as_name)
        return td_name_string(td, name);
    if (name->global) {
        if (name->global->kind == TD_DEF)
            mention(td, name->global, syntax->span);
        return name->global;
    }
    const TdRecord *self = program->here.record;
    if (!self || self->class || self->name != name || program->here.multiclass)
        td_fail_unknown_value(program, name, syntax->span);
    td->now.site = syntax->span;
    return td_apply_unary(td, TD_OP_CAST, self->shape->type, td_name_string(td, name));
}

static const TdValue *bits_literal(TdProgram *program, const TdSyntax *syntax)
{
    TdRecords *td = program->td;
    const TdValue **parts = td_new_items(td, td_syntax_count(syntax->list));
    size_t count = 0, width = 0;
    TD_EACH_SYNTAX(element, syntax->list) {
        const TdValue *value = td_evaluate(program, element, NULL), *part = value;
        if (value->type->kind != TD_BITS && !(part = td_coerce(td, value, td->bit_type)))
            td_fail(td, element->span, "%s is not a bit", td_brief(td, value));
        width += part->type->kind == TD_BITS ? part->type->count : 1;
        parts[count++] = part;
    }
    td->now.site = syntax->span;
    const TdValue **bits = td_new_items(td, td_bits_type(td, width)->count), **next = bits;
    while (count--) {
        const TdType *type = parts[count]->type;
        for (size_t i = 0; i < (type->kind == TD_BITS ? type->count : 1); i++)
            *next++ = td_bit_of(td, parts[count], i);
    }
    return td_bits(td, bits, width);
}

/* The type of a list whose elements so far have `type`, once it also holds `item`. */
static const TdType *admit_element(TdRecords *td, const TdType *type, const TdType *wanted,
                                   const TdValue *item, TdSpan span)
{
    if (item->type == type || item == td->unset)
        return type;
    if (wanted && !td_type_converts(item->type, wanted))
        td_fail(td, span, "a list of '%s' cannot hold %s, which has type '%s'",
                td_type_text(td, wanted), td_brief(td, item), td_type_text(td, item->type));
    const TdType *common = td_common_type(td, type, item->type);
    if (!common)
        td_fail(td, span, "%s has type '%s', but the elements before it have type '%s'",
                td_brief(td, item), td_type_text(td, item->type), td_type_text(td, type));
    return common;
}

static const TdValue *list_literal(TdProgram *program, const TdSyntax *syntax,
                                   const TdType *expected)
{
    TdRecords *td = program->td;
    const TdType *wanted = expected ? expected->element : NULL, *type = td->unset_type;
    if (syntax->type)
        wanted = td_type_of_syntax(program, syntax->type);
    td->now.site = syntax->span;
    const TdValue **items = td_new_items(td, td_syntax_count(syntax->list));
    size_t count = 0;
    TD_EACH_SYNTAX(element, syntax->list) {
        items[count] = td_evaluate(program, element, wanted);
        type = admit_element(td, type, wanted, items[count++], element->span);
    }
    if (syntax->type || type == td->unset_type)
        type = wanted;
    if (!type)
        td_fail(td, syntax->span, "this list needs an element type, as in []<int>");
    td->now.site = syntax->span;
    return td_list(td, type, items, count);
}

static void check_dag_operator(TdRecords *td, const TdSyntax *syntax)
{
    while (syntax->subject || syntax->kind == TD_SYN_PASTE)
        syntax = syntax->subject ? syntax->subject : syntax->list;
    bool is_fit = syntax->kind == TD_SYN_IDENTIFIER || syntax->kind == TD_SYN_CLASS_USE ||
                  syntax->kind == TD_SYN_LIST;
    if (syntax->kind == TD_SYN_LITERAL)
        is_fit = syntax->value == td->unset;
    else if (syntax->kind == TD_SYN_BANG)
        is_fit = syntax->name->op == TD_OP_CAST || syntax->name->op == TD_OP_GETDAGOP;

    if (!is_fit)
        td_fail(td, syntax->span, "a dag must begin with its operator, such as 'ins'");
}

static const TdValue *dag_literal(TdProgram *program, const TdSyntax *syntax)
{
    TdRecords *td = program->td;
    check_dag_operator(td, syntax->list);
    size_t size = td_syntax_count(syntax->list->next), arg = TD_DAG_OPERATOR, name = TD_DAG_NAME;
    const TdValue **items = td_new_items(td, TD_DAG_ARGS + 2 * size);
    TD_EACH_SYNTAX(part, syntax->list) {
        items[arg] = part->subject ? td_evaluate(program, part->subject, NULL) : td->unset;
        items[name] = part->name ? td_name_string(td, part->name) : td->unset;
        if (part->name)
            mention(td, part->name, part->span);
        arg = arg == TD_DAG_OPERATOR ? TD_DAG_ARGS : arg + 1;
        name = arg + size;
    }
    return td_dag(td, items, TD_DAG_ARGS + 2 * size);
}

/* ---- Template arguments ---- */

static size_t named_parameter(TdRecords *td, const TdSyntax *use, const TdTemplate *template,
                              const TdSyntax *argument)
{
    for (size_t i = 0; i < template->parameters.count; i++)
        if (template->parameters.data[i]->name == argument->name)
            return i;
    OdsSuggestion suggestion = ods_suggestion(td_name_str(argument->name));
    ODS_EACH(parameter, template->parameters)
        ods_suggest(&suggestion, td_name_str((*parameter)->name));
    td_fail(td, argument->span, "'%s' has no template argument '%s'%s", use->name->text,
            argument->name->text, td_hint(td, &suggestion));
}

static const TdValue *evaluate_argument(TdProgram *program, const TdSyntax *syntax,
                                        const TdVariable *parameter)
{
    TdRecords *td = program->td;
    const TdType *type = parameter->value->type;
    const TdValue *value = td_evaluate(program, syntax, type);
    td->now.site = syntax->span;
    const TdValue *argument = td_coerce(td, value, type);
    if (!argument)
        td_fail(td, syntax->span, "argument '%s' of '%s' has type '%s', but %s has type '%s'",
                parameter->name->text, parameter->owner->text, td_type_text(td, type),
                td_brief(td, value), td_type_text(td, value->type));
    return argument;
}

static void check_none_missing(TdRecords *td, const TdSyntax *use, const TdTemplate *template,
                               const TdValue **arguments)
{
    for (size_t i = 0; i < template->parameters.count; i++) {
        const TdVariable *parameter = template->parameters.data[i];
        if (arguments[i] || parameter->is_optional)
            continue;
        td_complain(td, use->span, "'%s' needs a value for its template argument '%s'",
                    use->name->text, parameter->name->text);
        td_note(td, parameter->span, "'%s' is declared here", parameter->name->text);
        td_abandon(td);
    }
}

const TdValue **td_evaluate_arguments(TdProgram *program, const TdSyntax *use,
                                      const TdTemplate *template)
{
    TdRecords *td = program->td;
    size_t count = template->parameters.count, position = 0;
    const TdValue **arguments = ODS_NEW_ARRAY(&td->scratch, const TdValue *, count + 1);
    bool has_named = false;
    TD_EACH_SYNTAX(argument, use->list) {
        bool is_named = argument->kind == TD_SYN_NAMED;
        if (has_named && !is_named)
            td_fail(td, argument->span, "an argument without a name cannot follow a named one");
        has_named = is_named;
        size_t index = is_named ? named_parameter(td, use, template, argument) : position++;
        if (index >= count)
            td_fail(td, argument->span, "too many template arguments: '%s' takes %zu",
                    use->name->text, count);
        const TdVariable *parameter = template->parameters.data[index];
        if (arguments[index])
            td_fail(td, argument->span, "argument '%s' is given twice", parameter->name->text);
        arguments[index] =
            evaluate_argument(program, is_named ? argument->subject : argument, parameter);
        if (is_named && arguments[index] == td->unset)
            td_fail(td, argument->span, "a named argument cannot be '?'");
    }
    check_none_missing(td, use, template, arguments);
    if (has_named)
        arguments[count] = td_int(td, (int64_t)position);
    return arguments;
}

static const TdValue *class_use(TdProgram *program, const TdSyntax *syntax)
{
    TdRecords *td = program->td;
    TdSpan name_span = {syntax->span.start, syntax->name->size};
    const TdRecord *class = td_require_class(program, syntax->name, name_span);
    const TdTemplate *template = &class->class->template;
    mention(td, class, syntax->span);
    const TdValue **arguments = td_evaluate_arguments(program, syntax, template);
    size_t count = template->parameters.count;
    td->now.site = syntax->span;
    return td_apply(td,
                    &(TdTerm){TD_UNRESOLVED, TD_OP_INSTANCE, class->class->type, .as.record = class,
                              arguments, count + (arguments[count] != NULL)});
}

/* ---- Ranges and suffixes ---- */

static const TdValue *range_end(TdProgram *program, const TdSyntax *range)
{
    const TdSyntax *end = range->list->next;
    if (!range->flag)
        return td_evaluate(program, end, NULL);
    int64_t negated = end->value->as.integer;
    if (negated > 0 || negated == INT64_MIN)
        td_fail(program->td, end->span, "expected '...' or ',' before this number");
    return td_int(program->td, -negated);
}

static int64_t constant_bound(TdRecords *td, const TdValue *value, TdSpan span)
{
    if (value->kind != TD_INT || value->as.integer < 0)
        td_fail(td, span, "a range needs constant integers that are not negative, but this is %s",
                td_brief(td, value));
    return value->as.integer;
}

OdsInts td_evaluate_ranges(TdProgram *program, const TdSyntax *ranges)
{
    TdRecords *td = program->td;
    ODS_VEC(int64_t) numbers = {0};
    TD_EACH_SYNTAX(piece, ranges) {
        bool is_range = piece->kind == TD_SYN_RANGE;
        const TdValue *start = td_evaluate(program, is_range ? piece->list : piece, NULL);
        int64_t at = constant_bound(td, start, piece->span);
        int64_t last = is_range ? constant_bound(td, range_end(program, piece), piece->span) : at;
        td->now.site = piece->span;
        if ((uint64_t)llabs(last - at) + numbers.count >= TD_MAX_LIST)
            td_exceed(td, "the length of a list", TD_MAX_LIST);
        td_spend(td, (size_t)llabs(last - at));
        for (; at != last; at += at < last ? 1 : -1)
            ODS_ARENA_PUSH(&td->scratch, &numbers, at);
        ODS_ARENA_PUSH(&td->scratch, &numbers, last);
    }
    return (OdsInts){numbers.data, numbers.count};
}

static const TdValue *bits_of(TdProgram *program, const TdSyntax *syntax, const TdValue *subject)
{
    TdRecords *td = program->td;
    if (subject->kind != TD_INT && subject->type->kind != TD_BITS)
        td_fail(td, syntax->span, "cannot take bits of %s, which has type '%s'",
                td_brief(td, subject), td_type_text(td, subject->type));
    OdsInts chosen = td_evaluate_ranges(program, syntax->list);
    const TdValue **bits = td_new_items(td, chosen.count);
    for (size_t i = 0; i < chosen.count; i++) {
        int64_t bit = chosen.data[chosen.count - 1 - i];
        if (bit >= (subject->kind == TD_INT ? 64 : subject->type->count))
            td_fail(td, syntax->span, "a value of type '%s' has no bit %lld",
                    td_type_text(td, subject->type), (long long)bit);
        bits[i] = td_bit_of(td, subject, (size_t)bit);
    }
    return td_bits(td, bits, chosen.count);
}

static const TdValue *index_value(TdRecords *td, const TdValue *index, TdSpan span)
{
    if (index->type != td->int_type)
        td_fail(td, span, "a list index must be an int, but %s has type '%s'", td_brief(td, index),
                td_type_text(td, index->type));
    return index;
}

/* An int, or a list of them. */
static const TdValue *slice_piece(TdProgram *program, const TdSyntax *piece)
{
    TdRecords *td = program->td;
    const TdType *indices = td_list_type(td, td->int_type);
    if (piece->kind != TD_SYN_RANGE) {
        const TdValue *value = td_evaluate(program, piece, NULL);
        return value->type == indices ? value : index_value(td, value, piece->span);
    }
    const TdValue *first = index_value(td, td_evaluate(program, piece->list, NULL), piece->span);
    const TdValue *last = index_value(td, range_end(program, piece), piece->span);
    td->now.site = piece->span;
    return td_apply_binary(td, TD_OP_INTERVAL, indices, first, last);
}

static const TdValue *slice_of(TdProgram *program, const TdSyntax *syntax, const TdValue *subject)
{
    TdRecords *td = program->td;
    if (subject->type->kind != TD_LIST)
        td_fail(td, syntax->span, "cannot index %s, which has type '%s'", td_brief(td, subject),
                td_type_text(td, subject->type));
    const TdValue **pieces = td_new_items(td, td_syntax_count(syntax->list));
    size_t count = 0;
    TD_EACH_SYNTAX(piece, syntax->list)
        pieces[count++] = slice_piece(program, piece);
    td->now.site = syntax->span;
    if (count == 1 && !syntax->flag && pieces[0]->type == td->int_type)
        return td_apply_binary(td, TD_OP_ELEMENT, subject->type->element, subject, pieces[0]);

    for (size_t i = 0; i < count; i++)
        if (pieces[i]->type == td->int_type)
            pieces[i] = td_list(td, td->int_type, &pieces[i], 1);
    TdTerm all = {TD_UNRESOLVED, TD_OP_LISTCONCAT, pieces[0]->type, {0}, pieces, count};
    const TdValue *indices = count == 1 ? pieces[0] : td_apply(td, &all);
    return td_apply_binary(td, TD_OP_SLICE, subject->type, subject, indices);
}

static const TdValue *member_of(TdRecords *td, const TdSyntax *syntax, const TdValue *subject)
{
    TdName *field = syntax->name;
    TdSpan span = {syntax->span.start + syntax->span.size - field->size, field->size};
    const TdType *type = subject->type;
    TdRecordList holders = {type->classes, type->kind == TD_DEF ? type->count : 0};
    if (subject->kind == TD_DEF)
        holders = (TdRecordList){&subject->as.record, 1};
    ODS_EACH(holder, holders) {
        ptrdiff_t index = td_field_index((*holder)->shape, field);
        if (index == TD_NO_FIELD)
            continue;
        td->now.site = syntax->span;
        return td_apply(td,
                        &(TdTerm){TD_UNRESOLVED, TD_OP_MEMBER, (*holder)->shape->fields[index].type,
                                  .as.name = field, &subject, 1});
    }
    bool is_named = subject->kind == TD_DEF && !subject->as.record->is_anonymous;
    td_fail_no_field(td, span, is_named ? subject->as.record->name->text : td_type_text(td, type),
                     holders, field);
}

/* ---- Paste ---- */

static const TdValue *paste_operand(TdProgram *program, const TdSyntax *syntax,
                                    const TdType *expected, bool as_name)
{
    const TdValue *value = evaluate(program, syntax, expected, as_name);
    if (value->kind == TD_UNSET)
        td_fail(program->td, syntax->span, "cannot paste '?'");
    return value;
}

static const TdValue *paste_lists(TdProgram *program, const TdSyntax *paste, const TdValue *first,
                                  const TdType *expected)
{
    TdRecords *td = program->td;
    const TdValue **lists = td_new_items(td, td_syntax_count(paste->list));
    size_t count = 0;
    lists[count++] = first;
    TD_EACH_SYNTAX(operand, paste->list->next) {
        const TdValue *list = lists[count++] = paste_operand(program, operand, expected, false);
        if (list->type->kind != TD_LIST || !td_common_type(td, first->type, list->type))
            td_fail(td, operand->span, "cannot paste %s, which has type '%s', to a '%s'",
                    td_brief(td, list), td_type_text(td, list->type),
                    td_type_text(td, first->type));
    }
    td->now.site = paste->span;
    TdTerm all = {TD_UNRESOLVED, TD_OP_LISTCONCAT, first->type, {0}, lists, count};
    return count == 1 ? first : td_apply(td, &all);
}

static const TdValue *paste(TdProgram *program, const TdSyntax *syntax, const TdType *expected,
                            bool as_name)
{
    TdRecords *td = program->td;
    const TdValue *part = paste_operand(program, syntax->list, expected, as_name);
    if (part->type->kind == TD_LIST)
        return paste_lists(program, syntax, part, expected);

    const TdValue **parts = td_new_items(td, td_syntax_count(syntax->list));
    size_t count = 0;
    TD_EACH_SYNTAX(operand, syntax->list) {
        if (count)
            part = paste_operand(program, operand, NULL, true);
        td->now.site = operand->span;
        if (part->type != td->string_type)
            part = td_apply_unary(td, TD_OP_CAST, td->string_type, part);
        parts[count++] = part;
    }
    td->now.site = syntax->span;
    return td_concatenate(td, parts, count);
}

static const TdValue *composite(TdProgram *program, const TdSyntax *syntax, const TdType *expected,
                                bool as_name)
{
    switch (syntax->kind) {
    case TD_SYN_BRACES:
        return bits_literal(program, syntax);
    case TD_SYN_LIST:
        return list_literal(program, syntax, expected);
    case TD_SYN_DAG:
        return dag_literal(program, syntax);
    case TD_SYN_CLASS_USE:
        return class_use(program, syntax);
    case TD_SYN_BANG:
        return td_evaluate_bang(program, syntax, expected);
    case TD_SYN_BITS_OF:
        return bits_of(program, syntax, evaluate(program, syntax->subject, NULL, as_name));
    case TD_SYN_SLICE_OF:
        return slice_of(program, syntax, evaluate(program, syntax->subject, NULL, as_name));
    case TD_SYN_MEMBER_OF:
        return member_of(program->td, syntax, evaluate(program, syntax->subject, NULL, as_name));
    case TD_SYN_PASTE:
        return paste(program, syntax, expected, as_name);
    default:
        td_fail(program->td, syntax->span, "a range is not a value; !range makes a list");
    }
}

static const TdValue *evaluate(TdProgram *program, const TdSyntax *syntax, const TdType *expected,
                               bool as_name)
{
    if (syntax->kind == TD_SYN_LITERAL)
        return literal(program->td, syntax);
    if (syntax->kind == TD_SYN_IDENTIFIER)
        return identifier(program, syntax, as_name);
    td_nest(program, syntax->span);
    const TdValue *value = composite(program, syntax, expected, as_name);
    program->here.nesting--;
    return value;
}

const TdValue *td_evaluate(TdProgram *program, const TdSyntax *syntax, const TdType *expected)
{
    return evaluate(program, syntax, expected, false);
}

const TdValue *td_evaluate_name(TdProgram *program, const TdSyntax *syntax)
{
    return evaluate(program, syntax, program->td->string_type, true);
}
