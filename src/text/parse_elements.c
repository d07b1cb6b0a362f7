/* Parses dense<...>, sparse<...>, dense_resource<...> and array<...>.
 *
 * The type of dense elements comes after them, so they are read twice: once for their shape, and
 * again for their values. Nothing is kept for each element in between. */
#include "ir/numbers.h"
#include "text/hex.h"
#include "text/numbers.h"
#include "text/parser.h"

enum { MAX_DENSE_BYTES = 1 << 30 };

/* What the first reading learns. A lone element has no shape. */
typedef struct {
    OdsToken first;
    OdsPlace place;
    ODS_VEC(int64_t) shape;
    size_t count, num_pairs, num_strings;
} Body;

static bool at_bool(const OdsParser *p)
{
    return ods_at_token(p, ODS_TOKEN_KEYWORD) && (ods_at(p, "true") || ods_at(p, "false"));
}

static bool skip_number(OdsParser *p)
{
    if (at_bool(p)) {
        ods_advance(p);
        return true;
    }
    OdsLiteral literal;
    return ods_parse_literal(p, &literal);
}

static bool skip_element(OdsParser *p, Body *body)
{
    body->count++;
    if (ods_accept_token(p, ODS_TOKEN_STRING)) {
        body->num_strings++;
        return true;
    }
    if (!ods_accept_token(p, '('))
        return skip_number(p);
    body->num_pairs++;
    return skip_number(p) && ods_expect_char(p, ',') && skip_number(p) && ods_expect_char(p, ')');
}

static bool ragged(OdsParser *p)
{
    return ods_parser_error(p, ods_place(p), "the lists of a dense literal differ in shape");
}

/* A loop, not a recursion, since a shape may have any rank. */
static bool scan_body(OdsParser *p, Body *body)
{
    *body = (Body){.first = p->token, .place = ods_place(p)};
    ODS_VEC(int64_t) open = {0}; /* the length so far of each open list */
    for (bool is_first = true;; is_first = false) {
        bool is_empty = false;
        while (!is_empty && ods_accept_token(p, '[')) {
            is_empty = ods_at_token(p, ']');
            ODS_ARENA_PUSH(&p->scratch, &open, !is_empty);
            if (is_first)
                ODS_ARENA_PUSH(&p->scratch, &body->shape, ODS_DYNAMIC);
        }
        if (open.count != body->shape.count)
            return ragged(p);
        if (!is_empty && !skip_element(p, body))
            return false;
        while (open.count && ods_at_token(p, ']')) {
            int64_t length = ODS_POP(&open), *size = &body->shape.data[open.count];
            if (*size != ODS_DYNAMIC && *size != length)
                return ragged(p);
            *size = length;
            ods_advance(p);
        }
        if (!open.count)
            return true;
        if (!ods_accept_token(p, ','))
            return ods_expected(p, "',' or ']'");
        ODS_LAST(&open)++;
    }
}

/* Moves to the next number or string of a body that has been scanned. */
static void skip_punctuation(OdsParser *p)
{
    for (;; ods_advance(p)) {
        int kind = p->token.kind;
        if (kind != ',' && kind != '[' && kind != ']' && kind != '(' && kind != ')')
            return;
    }
}

static bool parse_bits(OdsParser *p, const OdsType *type, uint64_t *words)
{
    if (!at_bool(p)) {
        OdsLiteral literal;
        return ods_parse_literal(p, &literal) && ods_literal_bits(p, &literal, type, words);
    }
    if (!ods_type_is_integer(type, 1))
        return ods_parser_error(p, ods_place(p), "true and false cannot have the type '%s'",
                                ods_type_text(type));
    *words = ods_at(p, "true");
    ods_advance(p);
    return true;
}

static bool check_size(OdsParser *p, OdsPlace place, size_t count, size_t element_size)
{
    return count <= MAX_DENSE_BYTES / element_size ||
           ods_parser_error(p, place, "the elements of this literal pass the limit of %d bytes",
                            MAX_DENSE_BYTES);
}

/* Reports why a constructor refused, if it did. */
static bool made(OdsParser *p, OdsPlace place, const OdsAttr *attr, const OdsType *type)
{
    return attr || ods_parser_error(p, place, "invalid elements for '%s': %s", ods_type_text(type),
                                    ods_refusal(p->ctx));
}

static bool read_numbers(OdsParser *p, const Body *body, const OdsType *type, OdsBuffer *data)
{
    const OdsType *element = ods_type_element(type), *part = ods_part_type(element);
    if (body->num_strings || body->num_pairs != (part == element ? 0 : body->count))
        return ods_parser_error(p, body->place, "each element of '%s' must be %s",
                                ods_type_text(type),
                                part == element ? "one number" : "a pair, as in (1, 2)");
    if (!check_size(p, body->place, body->count, ods_element_bytes(element)))
        return false;
    size_t size = ods_number_bytes(part), total = body->count * ods_element_bytes(element);
    uint64_t *words = ods_parser_alloc(p, ods_number_words(part) * sizeof *words);
    for (ods_buffer_reserve(data, total); data->size < total; data->size += size) {
        skip_punctuation(p);
        if (!parse_bits(p, part, words))
            return false;
        memcpy(data->data + data->size, words, size);
    }
    return true;
}

/* In hexadecimal, eight elements of one bit share a byte, and a lone 00 or FF is a splat. */
static bool unpack_bits(OdsParser *p, const Body *body, const OdsType *type, OdsBuffer *data)
{
    const unsigned char *packed = (unsigned char *)data->data;
    if (data->size == 1 && (*packed == 0 || *packed == UINT8_MAX))
        return true;
    size_t count = (size_t)ods_type_num_elements(type);
    if (data->size != (count + 7) / 8)
        return ods_parser_error(p, body->place,
                                "%zu bytes do not hold one bit for each element of '%s'",
                                data->size, ods_type_text(type));
    if (!check_size(p, body->place, count, 1))
        return false;
    ods_buffer_reserve(data, count);
    char *bytes = data->data;
    for (size_t i = count; i-- > 0;) /* backwards, since it is done in place */
        bytes[i] = (char)((unsigned char)bytes[i / 8] >> i % 8 & 1);
    data->size = count;
    return true;
}

static bool read_hex(OdsParser *p, const Body *body, const OdsType *type, OdsBuffer *data)
{
    OdsStr text;
    if (!ods_parse_string(p, &text))
        return false;
    if (!ods_decode_hex(text, ods_buffer_reserve(data, text.size / 2)))
        return ods_parser_error(p, body->place,
                                "a string of numbers must be 0x and pairs of hexadecimal digits");
    data->size = text.size / 2 - 1;
    return !ods_type_is_integer(ods_type_element(type), 1) || unpack_bits(p, body, type, data);
}

static bool read_strings(OdsParser *p, const Body *body, const OdsType *type, const OdsAttr **attr)
{
    if (body->num_strings != body->count)
        return ods_parser_error(p, body->place, "each element of '%s' must be a string",
                                ods_type_text(type));
    OdsStr *strings = ods_parser_alloc(p, body->count * sizeof *strings);
    for (size_t i = 0; i < body->count; i++) {
        skip_punctuation(p);
        if (!ods_parse_string(p, &strings[i]))
            return false;
    }
    *attr = ods_dense_strings_attr(type, (OdsStrs){strings, body->count});
    return made(p, body->place, *attr, type);
}

static bool read_values(OdsParser *p, const Body *body, const OdsType *type, const OdsAttr **attr)
{
    if (!ods_element_bytes(ods_type_element(type)))
        return read_strings(p, body, type, attr);
    OdsBuffer data = {0};
    bool is_hex = body->num_strings && !body->shape.count;
    bool ok = is_hex ? read_hex(p, body, type, &data) : read_numbers(p, body, type, &data);
    *attr = ok ? ods_dense_attr(type, data.data, data.size) : NULL;
    ods_buffer_free(&data);
    return ok && made(p, body->place, *attr, type);
}

static OdsInts shape_of(const Body *body)
{
    return (OdsInts){body->shape.data, body->shape.count};
}

static bool wrong_shape(OdsParser *p, const Body *body, const OdsType *type)
{
    OdsBuffer sizes = {0};
    ODS_EACH(size, body->shape) {
        if (sizes.size)
            ods_buffer_char(&sizes, 'x');
        ods_buffer_int(&sizes, *size);
    }
    ods_parser_error(p, body->place, "these elements have the shape %s, but their type is '%s'",
                     ods_buffer_view(&sizes).data, ods_type_text(type));
    ods_buffer_free(&sizes);
    return false;
}

/* The second reading. It leaves the parser where it was. */
static bool read_body(OdsParser *p, const Body *body, const OdsType *type, const OdsAttr **attr)
{
    if (body->shape.count && !ods_ints_equal(shape_of(body), ods_type_shape(type)))
        return wrong_shape(p, body, type);
    OdsToken next = p->token;
    p->token = body->first;
    bool ok = read_values(p, body, type, attr);
    p->token = next;
    return ok;
}

/* The closing `>`, then the type unless it is given. */
static bool parse_ending(OdsParser *p, const OdsType **type, bool is_static)
{
    if (!ods_expect_char(p, '>') || (!*type && !ods_expect_char(p, ':')))
        return false;
    OdsPlace place = ods_place(p);
    if (!*type && !ods_parse_type(p, type))
        return false;
    if (is_static ? ods_type_has_static_shape(*type) : ods_type_is_shaped(*type))
        return true;
    return ods_parser_error(p, place, "elements need a type with a %sshape, not '%s'",
                            is_static ? "static " : "", ods_type_text(*type));
}

bool ods_parse_dense_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr)
{
    if (!ods_expect_char(p, '<'))
        return false;
    Body body = {.first = p->token, .place = ods_place(p)};
    return (ods_at_token(p, '>') || scan_body(p, &body)) && parse_ending(p, &type, true) &&
           read_body(p, &body, type, attr);
}

/* The type of one half of a sparse literal; `shape` serves if it is not written as a list. */
static bool read_sparse_half(OdsParser *p, const Body *body, OdsInts shape, const OdsType *element,
                             const OdsAttr **attr)
{
    const OdsType *type =
        ods_tensor_type(body->shape.count ? shape_of(body) : shape, element, NULL);
    return type ? read_body(p, body, type, attr) : made(p, body->place, NULL, element);
}

bool ods_parse_sparse_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr)
{
    if (!ods_expect_char(p, '<'))
        return false;
    Body places = {.first = p->token, .place = ods_place(p)}, numbers = places;
    if (!ods_at_token(p, '>') &&
        !(scan_body(p, &places) && ods_expect_char(p, ',') && scan_body(p, &numbers)))
        return false;
    if (places.num_strings)
        return ods_parser_error(p, places.place, "sparse indices must be integers");
    if (!parse_ending(p, &type, true))
        return false;

    const Body *listed = places.shape.count ? &places : &numbers;
    int64_t count = listed->shape.count ? listed->shape.data[0] : (int64_t)listed->count;
    const OdsAttr *indices = NULL, *values = NULL;
    if (!read_sparse_half(p, &places, ODS_INTS(count, ods_type_rank(type)),
                          ods_integer_type(p->ctx, 64), &indices) ||
        !read_sparse_half(p, &numbers, ODS_INTS(count), ods_type_element(type), &values))
        return false;
    *attr = ods_sparse_attr(type, indices, values);
    return made(p, places.place, *attr, type);
}

bool ods_parse_dense_resource_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr)
{
    OdsPlace place = ods_place(p);
    OdsStr key;
    if (!ods_expect_char(p, '<') || !ods_parse_keyword_or_string(p, &key) ||
        !parse_ending(p, &type, false))
        return false;
    *attr = ods_dense_resource_attr(type, key);
    return made(p, place, *attr, type);
}

/* One or more, with commas between. As in MLIR, an unsigned element may be written as negative. */
static bool parse_array_values(OdsParser *p, const OdsType *element, OdsBuffer *data)
{
    const OdsType *written = element;
    if (ods_type_is_unsigned(element, ODS_ANY_WIDTH))
        written = ods_integer_type(p->ctx, ods_type_width(element));
    size_t size = ods_number_bytes(element), count = 0;
    uint64_t *words = ods_parser_alloc(p, ods_number_words(element) * sizeof *words);
    do {
        if (ods_type_width(element) == 1 && !at_bool(p))
            return ods_expected(p, "true or false");
        if (!check_size(p, ods_place(p), ++count, size) || !parse_bits(p, written, words))
            return false;
        ods_buffer_str(data, (OdsStr){(char *)words, size});
    } while (ods_accept_token(p, ','));
    return true;
}

static bool parse_array(OdsParser *p, OdsPlace place, const OdsType *element, bool has_values,
                        const OdsAttr **attr)
{
    const char *fault = ods_dense_array_fault(element);
    if (fault)
        return ods_parser_error(p, place, "%s, unlike '%s'", fault, ods_type_text(element));
    OdsBuffer data = {0};
    bool ok = !has_values || parse_array_values(p, element, &data);
    if (ok)
        *attr = ods_dense_array_attr(element, data.data, data.size / ods_number_bytes(element));
    ods_buffer_free(&data);
    return ok;
}

bool ods_parse_dense_array_attr(OdsParser *p, const OdsAttr **attr)
{
    if (!ods_expect_char(p, '<'))
        return false;
    OdsPlace place = ods_place(p);
    const OdsType *element;
    return ods_parse_type(p, &element) &&
           parse_array(p, place, element, ods_accept_token(p, ':'), attr) &&
           ods_expect_char(p, '>');
}

bool ods_parse_dense_array(OdsParser *p, const OdsType *element, const OdsAttr **attr)
{
    OdsPlace place = ods_place(p);
    return ods_expect_char(p, '[') && parse_array(p, place, element, !ods_at_token(p, ']'), attr) &&
           ods_expect_char(p, ']');
}
