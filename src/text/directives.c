/* Syntax that formats share: lists of indices, shapes, enums, and lists of lists. */
#include "ods/directives.h"

#include "ods/dialect.h"
#include "ods/ir.h"
#include "text/parser.h"
#include "text/printer.h"

typedef struct {
    OdsValueNames *operands;
    OdsTypes *types; /* may be NULL */
    OdsInts indices;
    OdsBools scalable;
} IndexList;

static bool parse_index(OdsParser *p, IndexList *list, bool may_scale)
{
    bool is_scalable = may_scale && ods_accept_token(p, '[');
    OdsPlace place = ods_place(p);
    int64_t index = ODS_DYNAMIC;
    if (ods_at_token(p, ODS_TOKEN_VALUE)) {
        if (!ods_parse_operand(p, list->operands) ||
            (list->types && !(ods_expect_char(p, ':') && ods_parse_one_type(p, list->types))))
            return false;
    } else if (!ods_at_number(p)) {
        return ods_expected(p, "an integer or a value");
    } else if (!ods_parse_int(p, &index)) {
        return false;
    } else if (index == ODS_DYNAMIC) {
        return ods_parser_error(p, place, "this integer is reserved for an index that is a value");
    }
    ODS_APPEND(p, &list->indices, index);
    ODS_APPEND(p, &list->scalable, is_scalable);
    return !is_scalable || ods_expect_char(p, ']');
}

bool ods_parse_index_list(OdsParser *p, const char *brackets, OdsValueNames *operands,
                          const OdsAttr **indices, const OdsAttr **scalable, OdsTypes *types)
{
    IndexList list = {.operands = operands, .types = types};
    if (*brackets && !ods_expect_char(p, brackets[0]))
        return false;
    bool is_empty = *brackets ? ods_at_token(p, brackets[1])
                              : !ods_at_number(p) && !ods_at_operand(p) && !ods_at_token(p, '[');
    for (bool more = !is_empty; more; more = ods_accept_token(p, ','))
        if (!parse_index(p, &list, scalable != NULL))
            return false;
    *indices = ods_i64_array_attr(p->ctx, list.indices);
    if (scalable)
        *scalable = ods_bool_array_attr(p->ctx, list.scalable);
    return !*brackets || ods_expect_list_end(p, brackets[1]);
}

void ods_print_index_list(OdsPrinter *p, const char *brackets, OdsValues operands,
                          const OdsAttr *indices, const OdsAttr *scalable, bool with_types)
{
    OdsInts entries = ods_i64_array_values(indices);
    OdsBools flags = ods_bool_array_values(scalable);
    if (*brackets)
        ods_put_char(p, brackets[0]);
    for (size_t i = 0, used = 0; i < entries.count; i++) {
        ods_put(p, i ? ", " : "");
        ods_put(p, ODS_AT(flags, i) ? "[" : "");
        if (entries.data[i] != ODS_DYNAMIC || used == operands.count) {
            ods_print_int(p, entries.data[i]);
        } else {
            const OdsValue *value = operands.data[used++];
            ods_print_value(p, value);
            if (with_types) {
                ods_put(p, " : ");
                ods_print_type(p, ods_value_type(value));
            }
        }
        ods_put(p, ODS_AT(flags, i) ? "]" : "");
    }
    if (*brackets)
        ods_put_char(p, brackets[1]);
}

bool ods_parse_dimension_list(OdsParser *p, OdsInts *shape)
{
    *shape = (OdsInts){0};
    if (ods_accept_token(p, '['))
        return ods_expect_char(p, ']');
    return ods_parse_dimensions(p, false, shape) &&
           (shape->count || ods_expected(p, "dimensions, or '[]' for none"));
}

bool ods_parse_dimension_list_attr(OdsParser *p, const OdsAttr **shape)
{
    OdsInts dimensions;
    if (!ods_parse_dimension_list(p, &dimensions))
        return false;
    *shape = ods_i64_array_attr(p->ctx, dimensions);
    return true;
}

void ods_print_dimension_list(OdsPrinter *p, OdsInts shape)
{
    if (shape.count)
        ods_print_dimensions(p, shape);
    else
        ods_put(p, "[]");
}

bool ods_parse_enum_property(OdsParser *p, const OdsEnumInfo *info, const OdsType *type,
                             const OdsAttr **attr)
{
    uint64_t value;
    if (!ods_parse_enum(p, info, &value))
        return false;
    *attr = ods_integer_attr(type, (int64_t)value);
    return true;
}

bool ods_parse_enum_attr(OdsParser *p, const OdsEnumInfo *info, const OdsType *type,
                         const OdsAttr **attr)
{
    /* Flags end with their token, so the parser is shown no more than that. */
    if (!info->separator || !ods_at_enum(p, info))
        return ods_parse_enum_property(p, info, type, attr);
    const char *end = p->end;
    p->end = ods_token_end(&p->token);
    bool ok = ods_parse_enum_property(p, info, type, attr);
    p->end = end;
    ods_resume_at(p, p->previous_end);
    return ok;
}

void ods_print_enum_attr(OdsPrinter *p, const OdsEnumInfo *info, const OdsAttr *attr)
{
    uint64_t value = ods_enum_attr_value(attr);
    bool is_one_flag = value && !(value & (value - 1));
    const char *flags = info->separator && !is_one_flag
                            ? ods_enum_to_text(ods_attr_context(attr), info, value)
                            : NULL;
    if (flags)
        ods_print_string(p, ods_str(flags));
    else
        ods_print_enum(p, info, value);
}

bool ods_parse_bare_flags(OdsParser *p, const OdsEnumInfo *info, uint64_t *value)
{
    OdsEnumInfo bare = *info;
    bare.quoted = false;
    return ods_parse_enum(p, &bare, value);
}

void ods_print_bare_flags(OdsPrinter *p, const OdsEnumInfo *info, uint64_t value)
{
    OdsEnumInfo bare = *info;
    bare.quoted = false;
    ods_print_enum(p, &bare, value);
}

bool ods_parse_operand_parts(OdsParser *p, OdsValueNames *operands, const OdsAttr **sizes)
{
    OdsInt32s counts = {0};
    do {
        size_t start = operands->count;
        if (!ods_expect_char(p, '(') || !ods_parse_operands(p, operands) ||
            !ods_expect_list_end(p, ')'))
            return false;
        ODS_APPEND(p, &counts, (int32_t)(operands->count - start));
    } while (ods_ahead(p, ", (") && ods_accept_token(p, ','));
    *sizes = ods_i32_array_attr(p->ctx, counts);
    return true;
}

bool ods_parse_type_parts(OdsParser *p, OdsTypes *types)
{
    do {
        if (!ods_expect_char(p, '(') || !ods_parse_types(p, types) || !ods_expect_list_end(p, ')'))
            return false;
    } while (ods_ahead(p, ", (") && ods_accept_token(p, ','));
    return true;
}

static void print_parts(OdsPrinter *p, OdsValues values, const OdsAttr *sizes,
                        void (*print)(OdsPrinter *p, OdsValues values))
{
    OdsInt32s counts = ods_i32_array_values(sizes);
    for (size_t i = 0; i < counts.count; i++) {
        size_t count = ODS_MIN((size_t)counts.data[i], values.count);
        ods_put(p, i ? ", (" : "(");
        print(p, (OdsValues){values.data, count});
        ods_put_char(p, ')');
        if (count)
            values = (OdsValues){values.data + count, values.count - count};
    }
}

void ods_print_value_parts(OdsPrinter *p, OdsValues values, const OdsAttr *sizes)
{
    print_parts(p, values, sizes, ods_print_values);
}

void ods_print_type_parts(OdsPrinter *p, OdsValues values, const OdsAttr *sizes)
{
    print_parts(p, values, sizes, ods_print_types_of);
}

bool ods_parse_n_types(OdsParser *p, size_t count, OdsTypes *types)
{
    for (size_t i = 0; i < count; i++)
        if ((i && !ods_expect_char(p, ',')) || !ods_parse_one_type(p, types))
            return false;
    return true;
}

bool ods_parse_one_stripped_type(OdsParser *p, const char *name, OdsTypes *types)
{
    const OdsType *type;
    if (!ods_parse_stripped_type(p, name, &type))
        return false;
    ODS_APPEND(p, types, type);
    return true;
}

bool ods_parse_once(OdsParser *p, const char *literal, bool *seen)
{
    if (*seen)
        return ods_parser_error(p, ods_place(p), "'%s' may appear only once", literal);
    *seen = true;
    return ods_expect(p, literal);
}

bool ods_report_missing_field(OdsParser *p, const char *key)
{
    return ods_parser_error(p, ods_place(p), "the parameter '%s' is missing", key);
}

/* A location costs more than the object, so one is made only when there is something to say. */
const OdsType *ods_parsed_type(OdsParser *p, OdsPlace place, const OdsTypeInfo *info,
                               const void *params)
{
    const OdsType *type = ods_type_get(p->ctx, info, params, NULL);
    return type ? type : ods_type_get(p->ctx, info, params, ods_parser_loc(p, place));
}

const OdsAttr *ods_parsed_attr(OdsParser *p, OdsPlace place, const OdsAttrInfo *info,
                               const void *params)
{
    const OdsAttr *attr = ods_attr_get(p->ctx, info, params, NULL);
    return attr ? attr : ods_attr_get(p->ctx, info, params, ods_parser_loc(p, place));
}

void ods_end_dialect_name(OdsPrinter *p)
{
    size_t start = p->out.size;
    while (start && ods_char_is(p->out.data[start - 1], ODS_CHAR_NAME))
        start--;
    if (start && start < p->out.size && ods_char_is(p->out.data[start], ODS_CHAR_LETTER) &&
        (p->out.data[start - 1] == '!' || p->out.data[start - 1] == '#'))
        ods_print(p, " ");
}
