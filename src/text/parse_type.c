/* Parsing the builtin types. */
#include "ir/storage.h"
#include "text/parser.h"
#include "text/type_names.h"

enum { LONGEST_RECENT_TYPE = 128 };

/* Shapes. The lexer would read 4x8xf32 as 4 and x8xf32, and 0x8 as one number. */

static bool at_dimension(const OdsParser *p)
{
    return ods_at_token(p, ODS_TOKEN_INTEGER) || ods_at_token(p, '?');
}

/* Moves past the token, and past an x if one follows; returns whether one did. */
static bool advance_past_x(OdsParser *p)
{
    const char *next = ods_token_end(&p->token);
    if (next == p->end || *next != 'x') {
        ods_advance(p);
        next = p->token.text.data;
        if (!ods_at_keyword(p) || *next != 'x')
            return false;
    }
    ods_resume_at(p, next + 1);
    return true;
}

static bool expect_x_after(OdsParser *p)
{
    return advance_past_x(p) || ods_expected(p, "'x' after the dimension");
}

/* Appends the dimension, and stays at its token. */
static bool read_dimension(OdsParser *p, OdsInts *shape)
{
    uint64_t size = (uint64_t)ODS_DYNAMIC;
    if (ods_at_token(p, ODS_TOKEN_INTEGER)) {
        if (p->token.text.size > 1 && p->token.text.data[1] == 'x')
            p->token.text.size = 1;
        if (!ods_integer_token_value(p->token.text, &size) || size > INT64_MAX)
            return ods_parser_error(p, ods_place(p), "this dimension does not fit in 63 bits");
    }
    ODS_APPEND(p, shape, (int64_t)size);
    return true;
}

bool ods_parse_dimensions(OdsParser *p, bool trailing_x, OdsInts *shape)
{
    *shape = (OdsInts){0};
    while (at_dimension(p)) {
        if (!read_dimension(p, shape))
            return false;
        if (!advance_past_x(p))
            return !trailing_x || ods_expected(p, "'x' after the dimension");
    }
    return trailing_x || !shape->count || ods_expected(p, "a dimension");
}

static bool parse_shape(OdsParser *p, bool *is_ranked, OdsInts *shape)
{
    *is_ranked = !ods_at_token(p, '*');
    return *is_ranked ? ods_parse_dimensions(p, true, shape) : expect_x_after(p);
}

/* Each of these starts after `keyword<` and stops before the `>`. It may leave *type NULL, if the
 * constructor refuses the parts. */

static bool parse_complex(OdsParser *p, const OdsType **type)
{
    const OdsType *element;
    if (!ods_parse_type(p, &element))
        return false;
    *type = ods_complex_type(element);
    return true;
}

static bool parse_vector(OdsParser *p, const OdsType **type)
{
    OdsInts shape = {0};
    OdsBools scalable = {0};
    while (at_dimension(p) || ods_at_token(p, '[')) {
        bool is_scalable = ods_accept_token(p, '[');
        if (!ods_at_token(p, ODS_TOKEN_INTEGER))
            return ods_expected(p, "a fixed size for the vector");
        if (!read_dimension(p, &shape))
            return false;
        ODS_APPEND(p, &scalable, is_scalable);
        if (is_scalable) {
            ods_advance(p);
            if (!ods_at_token(p, ']'))
                return ods_expected_char(p, ']');
        }
        if (!expect_x_after(p))
            return false;
    }
    const OdsType *element;
    if (!ods_parse_type(p, &element))
        return false;
    *type = ods_vector_type(shape, element, scalable);
    return true;
}

static bool parse_tensor(OdsParser *p, const OdsType **type)
{
    bool is_ranked;
    OdsInts shape = {0};
    const OdsType *element;
    const OdsAttr *encoding = NULL;
    if (!parse_shape(p, &is_ranked, &shape) || !ods_parse_type(p, &element))
        return false;
    if (ods_accept_token(p, ',') && !ods_at_token(p, '>')) {
        if (!is_ranked)
            return ods_parser_error(p, ods_place(p), "an unranked tensor has no encoding");
        if (!ods_parse_attr(p, NULL, &encoding))
            return false;
    }
    *type =
        is_ranked ? ods_tensor_type(shape, element, encoding) : ods_unranked_tensor_type(element);
    return true;
}

/* offset: 16, strides: [128, 1] */
static bool refuse_older_strides(OdsParser *p, OdsInts shape, const OdsType *element)
{
    OdsPlace place = ods_place(p);
    int64_t offset;
    OdsInts strides;
    if (!ods_expect(p, "offset") || !ods_expect_char(p, ':') || !ods_parse_stride(p, &offset) ||
        !ods_expect_char(p, ',') || !ods_expect(p, "strides") || !ods_expect_char(p, ':') ||
        !ods_parse_strides(p, &strides))
        return false;
    const OdsAttr *layout = ods_strided_layout_attr(p->ctx, strides, offset), *space = NULL;
    if (ods_accept_token(p, ',') && !ods_parse_attr(p, NULL, &space))
        return false;
    const OdsType *type = ods_memref_type(shape, element, layout, space);
    return ods_parser_error(p, place, "'offset:' and 'strides:' are an older spelling; write '%s'",
                            type ? ods_type_text(type) : ods_attr_text(layout));
}

static bool is_layout(const OdsAttr *attr)
{
    return attr->node.kind == ODS_ATTR_STRIDED_LAYOUT || attr->node.kind == ODS_ATTR_AFFINE_MAP ||
           ods_attr_implements(attr, "MemRefLayoutAttrInterface");
}

static bool parse_memref(OdsParser *p, const OdsType **type)
{
    bool is_ranked;
    OdsInts shape = {0};
    const OdsType *element;
    const OdsAttr *layout = NULL, *space = NULL;
    if (!parse_shape(p, &is_ranked, &shape) || !ods_parse_type(p, &element))
        return false;
    while (ods_accept_token(p, ',')) {
        OdsPlace place = ods_place(p);
        const OdsAttr *attr;
        if (ods_at(p, "offset"))
            return refuse_older_strides(p, shape, element);
        if (space)
            return ods_parser_error(p, place, "nothing may follow a memref's memory space");
        if (!ods_parse_attr(p, NULL, &attr))
            return false;
        *(is_layout(attr) ? &layout : &space) = attr;
        if (layout && !is_ranked)
            return ods_parser_error(p, place, "an unranked memref has no layout");
    }
    *type = is_ranked ? ods_memref_type(shape, element, layout, space)
                      : ods_unranked_memref_type(element, space);
    return true;
}

static bool parse_type_list(OdsParser *p, char closer, OdsTypes *types)
{
    if (ods_at_token(p, closer))
        return true;
    do {
        if (!ods_parse_one_type(p, types))
            return false;
    } while (ods_accept_token(p, ','));
    return ods_at_token(p, closer) || ods_expect_list_end(p, closer);
}

static bool parse_tuple(OdsParser *p, const OdsType **type)
{
    OdsTypes members = {0};
    if (!parse_type_list(p, '>', &members))
        return false;
    *type = ods_tuple_type(p->ctx, members);
    return true;
}

typedef struct {
    const char *keyword, *noun;
    bool (*parse)(OdsParser *p, const OdsType **type);
} Container;

static const Container containers[] = {
    {"tensor", "tensor type", parse_tensor}, {"memref", "memref type", parse_memref},
    {"vector", "vector type", parse_vector}, {"complex", "complex type", parse_complex},
    {"tuple", "tuple type", parse_tuple},
};

static const Container *find_container(const OdsParser *p)
{
    for (size_t i = 0; i < ODS_COUNT(containers); i++)
        if (ods_at(p, containers[i].keyword))
            return &containers[i];
    return NULL;
}

static OdsFloatFormat find_float_format(const OdsParser *p)
{
    for (OdsFloatFormat format = ODS_F128; format != ODS_NOT_FLOAT; format--)
        if (ods_at(p, ods_float_keyword(format)))
            return format;
    return ODS_NOT_FLOAT;
}

/* The digits of a keyword such as i32 or ui8; empty for any other. */
static OdsStr integer_width(OdsStr keyword)
{
    size_t prefix = *keyword.data == 's' || *keyword.data == 'u' ? 2 : 1;
    if (keyword.size <= prefix || keyword.data[prefix - 1] != 'i')
        return (OdsStr){0};
    for (size_t i = prefix; i < keyword.size; i++)
        if (!ods_char_is(keyword.data[i], ODS_CHAR_DIGIT))
            return (OdsStr){0};
    return (OdsStr){keyword.data + prefix, keyword.size - prefix};
}

bool ods_at_type(const OdsParser *p)
{
    if (!ods_at_keyword(p))
        return ods_at_token(p, '(') || ods_at_token(p, ODS_TOKEN_TYPE_NAME);
    return integer_width(p->token.text).size || ods_at(p, "index") || find_container(p) ||
           find_float_format(p) || ods_at(p, "none");
}

void ods_suggest_type_keywords(OdsSuggestion *suggestion)
{
    static const char *const scalars[] = {"index", "none", "i16", "i32", "i64"};
    for (size_t i = 0; i < ODS_COUNT(scalars); i++)
        ods_suggest(suggestion, ods_str(scalars[i]));
    for (size_t i = 0; i < ODS_COUNT(containers); i++)
        ods_suggest(suggestion, ods_str(containers[i].keyword));
    for (OdsFloatFormat format = ODS_F128; format != ODS_NOT_FLOAT; format--)
        ods_suggest(suggestion, ods_str(ods_float_keyword(format)));
}

static bool parse_scalar(OdsParser *p, const OdsType **type)
{
    OdsStr keyword = p->token.text, digits = integer_width(keyword);
    if (digits.size) {
        uint64_t width;
        if (!ods_integer_token_value(digits, &width) || width > ODS_MAX_INTEGER_WIDTH)
            return ods_parser_error(p, ods_place(p), "the width is past the limit of %u bits",
                                    ODS_MAX_INTEGER_WIDTH);
        OdsSignedness sign = *keyword.data == 'i'   ? ODS_SIGNLESS
                             : *keyword.data == 's' ? ODS_SIGNED
                                                    : ODS_UNSIGNED;
        *type = ods_integer_type_with_sign(p->ctx, (unsigned)width, sign);
    } else if (ods_at(p, "index")) {
        *type = ods_index_type(p->ctx);
    } else if (ods_at(p, "none")) {
        *type = ods_none_type(p->ctx);
    } else if (find_float_format(p)) {
        *type = ods_float_type(p->ctx, find_float_format(p));
    } else {
        OdsSuggestion suggestion = ods_suggestion(keyword);
        ods_suggest_type_keywords(&suggestion);
        if (!suggestion.best.data)
            return ods_expected(p, "a type");
        return ods_parser_error(p, ods_place(p), "expected a type, found '%.*s'%s",
                                ODS_FMT(keyword), ods_suggestion_text(p, &suggestion));
    }
    ods_advance(p);
    return true;
}

/* Kept apart, so that a recent type does not pay for its registers. */
__attribute__((noinline)) static bool parse_keyword_type(OdsParser *p, const OdsType **type)
{
    const Container *container = find_container(p);
    if (!container)
        return parse_scalar(p, type);
    OdsPlace place = ods_place(p);
    ods_advance(p);
    return ods_expect_char(p, '<') && container->parse(p, type) && ods_expect_char(p, '>') &&
           (*type || ods_parser_refused(p, place, container->noun));
}

/* The keyword, or on to the first `>` if that comes soon: enough to tell most types apart. */
static OdsStr start_of_type(const OdsParser *p)
{
    OdsStr text = p->token.text;
    size_t most = ODS_MIN((size_t)(p->end - text.data), LONGEST_RECENT_TYPE);
    const char *closer =
        text.size < most && text.data[text.size] == '<' ? memchr(text.data, '>', most) : NULL;
    return closer ? (OdsStr){text.data, (size_t)(closer - text.data) + 1} : text;
}

/* Whether the recent type is written here. If it is longer than `start`, it ends in a bracket. */
static bool is_written_again(const OdsParser *p, const OdsSpelling *recent,
                             const OdsSpelling *start)
{
    size_t size = recent->text.size;
    if (recent->head[0] != start->head[0] || recent->head[1] != start->head[1])
        return false;
    if (size <= ODS_SPELLING_HEAD && size == start->text.size)
        return true;
    return size >= start->text.size && size <= (size_t)(p->end - start->text.data) &&
           memcmp(recent->text.data, start->text.data, size) == 0;
}

/* A file spells a few types over and over, so the latest are remembered by their text. That means
 * the same wherever it stands, since an alias is defined only once. */
static bool parse_recent_type(OdsParser *p, const OdsType **type)
{
    OdsSpelling spelling = ods_spelling(start_of_type(p), p->start, p->size);
    OdsRecentType *recent = &p->recent_types[ods_hash_spelling(&spelling) % ODS_RECENT_TYPES];
    const char *start = spelling.text.data;
    if (is_written_again(p, &recent->spelling, &spelling)) {
        *type = recent->type;
        recent->spelling.text.data = start;
        ods_resume_at(p, start + recent->spelling.text.size);
        return true;
    }
    uint64_t expansion = p->expansion;
    if (!parse_keyword_type(p, type))
        return false;
    size_t size = (size_t)(p->previous_end - start);
    if (size >= spelling.text.size && size <= LONGEST_RECENT_TYPE &&
        p->expansion - expansion < LONGEST_RECENT_TYPE) {
        spelling.text.size = size;
        *recent = (OdsRecentType){spelling, *type};
    }
    return true;
}

static bool parse_function_type(OdsParser *p, const OdsType **type)
{
    OdsPlace place = ods_place(p);
    OdsTypes inputs = {0}, results = {0};
    if (!ods_parse_functional_type(p, &inputs, &results))
        return false;
    *type = ods_function_type(p->ctx, inputs, results);
    return *type || ods_parser_refused(p, place, "function type");
}

bool ods_parse_type(OdsParser *p, const OdsType **type)
{
    OdsPlace place = ods_place(p);
    if (!ods_parser_enter(p))
        return false;
    bool ok = ods_at_token(p, ODS_TOKEN_KEYWORD)     ? parse_recent_type(p, type)
              : ods_at_token(p, ODS_TOKEN_TYPE_NAME) ? ods_parse_dialect_type(p, type)
              : ods_at_token(p, '(')                 ? parse_function_type(p, type)
                                                     : ods_expected(p, "a type");
    ods_parser_leave(p);
    return ok && ((*type)->node.depth <= ODS_MAX_NESTING || ods_nested_too_deeply(p, place));
}

bool ods_parse_one_type(OdsParser *p, OdsTypes *types)
{
    const OdsType *type;
    if (!ods_parse_type(p, &type))
        return false;
    ODS_APPEND(p, types, type);
    return true;
}

static bool accept_comma_before_type(OdsParser *p)
{
    const char *before = p->previous_end;
    if (!ods_accept_token(p, ','))
        return false;
    if (ods_at_type(p))
        return true;
    ods_resume_at(p, before);
    return false;
}

bool ods_parse_types(OdsParser *p, OdsTypes *types)
{
    if (!ods_at_type(p))
        return true;
    do {
        if (!ods_parse_one_type(p, types))
            return false;
    } while (accept_comma_before_type(p));
    return true;
}

static bool parse_parenthesized_types(OdsParser *p, OdsTypes *types)
{
    return ods_expect_char(p, '(') && parse_type_list(p, ')', types) && ods_expect_char(p, ')');
}

bool ods_parse_result_types(OdsParser *p, OdsTypes *types)
{
    return ods_at_token(p, '(') ? parse_parenthesized_types(p, types)
                                : ods_parse_one_type(p, types);
}

/* An alias can stand for the whole of it. */
static bool parse_function_alias(OdsParser *p, OdsTypes *inputs, OdsTypes *results)
{
    OdsPlace place = ods_place(p);
    const OdsType *type;
    if (!ods_parse_type(p, &type))
        return false;
    if (!ods_type_is(type, ODS_TYPE_FUNCTION))
        return ods_parser_error(p, place, "expected a function type, found '%s'",
                                ods_type_text(type));
    ODS_EACH(input, ods_function_inputs(type))
        ODS_APPEND(p, inputs, *input);
    ODS_EACH(result, ods_function_results(type))
        ODS_APPEND(p, results, *result);
    return true;
}

bool ods_parse_functional_type(OdsParser *p, OdsTypes *inputs, OdsTypes *results)
{
    if (ods_at_token(p, ODS_TOKEN_TYPE_NAME))
        return parse_function_alias(p, inputs, results);
    if (!ods_at_token(p, '('))
        return ods_expected(p, "a function type such as '(i32) -> i32'");
    return parse_parenthesized_types(p, inputs) &&
           (ods_accept_token(p, ODS_TOKEN_ARROW) || ods_expected(p, "'->'")) &&
           ods_parse_result_types(p, results);
}
