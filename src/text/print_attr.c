/* Printing attributes and locations. */
#include "ir/storage.h"
#include "text/printer.h"

typedef enum { WITH_TYPE, WITHOUT_USUAL_TYPE, WITHOUT_TYPE } TypeShown;

/* Locations */

static void print_loc_body(OdsPrinter *p, const OdsLoc *loc);

static void print_inner_loc(OdsPrinter *p, const OdsLoc *loc)
{
    if (!ods_print_alias(p, loc))
        print_loc_body(p, loc);
}

static void print_file_loc(OdsPrinter *p, const OdsLoc *loc)
{
    OdsFileRange range = ods_loc_range(loc);
    ods_print_string(p, ods_string_value(ods_loc_file(loc)));
    ods_put_char(p, ':');
    ods_print_uint(p, range.line);
    ods_put_char(p, ':');
    ods_print_uint(p, range.column);
    if (range.end_line == range.line && range.end_column == range.column)
        return;
    ods_put(p, " to ");
    if (range.end_line != range.line)
        ods_print_uint(p, range.end_line);
    ods_put_char(p, ':');
    ods_print_uint(p, range.end_column);
}

static void print_fused_loc(OdsPrinter *p, const OdsLoc *loc)
{
    ods_put(p, "fused");
    if (ods_loc_metadata(loc)) {
        ods_put_char(p, '<');
        ods_print_attr(p, ods_loc_metadata(loc));
        ods_put_char(p, '>');
    }
    OdsAttrs parts = ods_loc_parts(loc);
    ods_put_char(p, '[');
    for (size_t i = 0; i < parts.count; i++) {
        ods_put_comma(p, i);
        print_inner_loc(p, parts.data[i]);
    }
    ods_put_char(p, ']');
}

static void print_loc_body(OdsPrinter *p, const OdsLoc *loc)
{
    switch (ods_attr_kind(loc)) {
    case ODS_ATTR_FILE_LOC:
        print_file_loc(p, loc);
        break;
    case ODS_ATTR_NAME_LOC:
        ods_print_string(p, ods_string_value(ods_loc_name(loc)));
        if (ods_loc_child(loc) && !ods_attr_is(ods_loc_child(loc), ODS_ATTR_UNKNOWN_LOC)) {
            ods_put_char(p, '(');
            print_inner_loc(p, ods_loc_child(loc));
            ods_put_char(p, ')');
        }
        break;
    case ODS_ATTR_CALL_SITE_LOC:
        ods_put(p, "callsite(");
        print_inner_loc(p, ods_loc_callee(loc));
        ods_put(p, " at ");
        print_inner_loc(p, ods_loc_caller(loc));
        ods_put_char(p, ')');
        break;
    case ODS_ATTR_FUSED_LOC:
        print_fused_loc(p, loc);
        break;
    default:
        ods_put(p, "unknown");
    }
    ods_printer_flush(p);
}

void ods_print_loc(OdsPrinter *p, const OdsLoc *loc)
{
    ods_put(p, "loc(");
    print_loc_body(p, loc);
    ods_put_char(p, ')');
}

/* The other attributes */

/* Returns whether the number reads back as it is with no type after it. */
static bool print_number(OdsPrinter *p, const OdsAttr *attr, TypeShown shown)
{
    const OdsType *type = ods_attr_type(attr);
    bool is_hex = ods_print_number(p, attr);
    if (ods_type_is_signless(type, 1))
        return true;
    return shown == WITHOUT_USUAL_TYPE &&
           (ods_type_is_signless(type, 64) || (ods_type_float_format(type) == ODS_F64 && !is_hex));
}

static void print_array(OdsPrinter *p, OdsAttrs elements)
{
    ods_put_char(p, '[');
    for (size_t i = 0; i < elements.count; i++) {
        ods_put_comma(p, i);
        ods_print_short_attr(p, elements.data[i]);
        ods_printer_flush(p);
    }
    ods_put_char(p, ']');
}

void ods_print_named_attr(OdsPrinter *p, OdsNamedAttr entry)
{
    ods_print_keyword_or_string(p, ods_stored_string(entry.name));
    if (entry.value->node.kind == ODS_ATTR_UNIT)
        return;
    ods_put(p, " = ");
    ods_print_attr(p, entry.value);
}

static void print_dictionary(OdsPrinter *p, OdsNamedAttrs entries)
{
    ods_put_char(p, '{');
    for (size_t i = 0; i < entries.count; i++) {
        ods_put_comma(p, i);
        ods_print_named_attr(p, entries.data[i]);
        ods_printer_flush(p);
    }
    ods_put_char(p, '}');
}

static void print_symbol_ref(OdsPrinter *p, OdsAttrs path)
{
    for (size_t i = 0; i < path.count; i++) {
        if (i)
            ods_put(p, "::");
        ods_print_symbol_name(p, ods_stored_string(path.data[i]));
    }
}

static void print_dense_array(OdsPrinter *p, const OdsAttr *array)
{
    ods_put(p, "array<");
    ods_print_type(p, ods_dense_array_element_type(array));
    if (ods_dense_array_size(array))
        ods_put(p, ": ");
    ods_print_dense_array_elements(p, array);
    ods_put_char(p, '>');
}

static void print_strided(OdsPrinter *p, const OdsAttr *layout)
{
    OdsInts strides = ods_layout_strides(layout);
    ods_put(p, "strided<[");
    for (size_t i = 0; i < strides.count; i++) {
        ods_put_comma(p, i);
        ods_print_size(p, strides.data[i]);
    }
    ods_put_char(p, ']');
    if (ods_layout_offset(layout)) {
        ods_put(p, ", offset: ");
        ods_print_size(p, ods_layout_offset(layout));
    }
    ods_put_char(p, '>');
}

static void print_distinct(OdsPrinter *p, const OdsAttr *attr)
{
    size_t *id = ods_map_get(&p->distinct_ids, attr);
    if (!id) {
        id = ODS_NEW(&p->arena, size_t);
        *id = p->distinct_ids.count;
        ods_map_put(&p->distinct_ids, attr, id);
    }
    ods_put(p, "distinct[");
    ods_print_uint(p, *id);
    ods_put(p, "]<");
    if (!ods_attr_is(ods_distinct_referenced(attr), ODS_ATTR_UNIT))
        ods_print_attr(p, ods_distinct_referenced(attr));
    ods_put_char(p, '>');
}

static void note_resource(OdsPrinter *p, const OdsAttr *attr)
{
    const OdsAttr *key = ods_string_attr(attr->node.ctx, ods_dense_resource_key(attr));
    if (ods_map_get(&p->resources_seen, key))
        return;
    ods_map_put(&p->resources_seen, key, key);
    ODS_ARENA_PUSH(&p->arena, &p->resources, key);
}

static void print_dialect_attr(OdsPrinter *p, const OdsAttr *attr)
{
    const OdsAttrInfo *info = ods_attr_info(attr);
    OdsStr dialect = info ? ods_dialect_prefix(ods_str(info->name)) : ods_opaque_attr_dialect(attr);
    OdsPrintedSymbol symbol;
    ods_begin_dialect_symbol(p, &symbol, '#', dialect);
    ods_print_str(p, info ? ods_str(info->name + dialect.size + 1) : ods_opaque_attr_data(attr));
    if (info && info->print)
        info->print(p, attr);
    ods_end_dialect_symbol(p, &symbol);
}

/* Returns whether the attribute's type, if it has one, belongs after it. */
static bool print_value(OdsPrinter *p, const OdsAttr *attr, TypeShown shown)
{
    switch (ods_attr_kind(attr)) {
    case ODS_ATTR_NULL:
        ods_put(p, "<<NULL ATTRIBUTE>>");
        return false;
    case ODS_ATTR_UNIT:
        ods_put(p, "unit");
        return false;
    case ODS_ATTR_INTEGER:
    case ODS_ATTR_FLOAT:
        return !print_number(p, attr, shown);
    case ODS_ATTR_STRING:
        ods_print_string(p, ods_stored_string(attr));
        return true;
    case ODS_ATTR_TYPE:
        ods_print_type(p, ods_type_value(attr));
        return false;
    case ODS_ATTR_ARRAY:
        print_array(p, ods_array_elements(attr));
        return false;
    case ODS_ATTR_DICTIONARY:
        print_dictionary(p, ods_stored_entries(attr));
        return false;
    case ODS_ATTR_SYMBOL_REF:
        print_symbol_ref(p, ods_symbol_ref_path(attr));
        return false;
    case ODS_ATTR_DENSE_RESOURCE:
        note_resource(p, attr);
        ods_print_elements(p, attr);
        return true;
    case ODS_ATTR_DENSE_ARRAY:
        print_dense_array(p, attr);
        return false;
    case ODS_ATTR_DENSE_ELEMENTS:
    case ODS_ATTR_DENSE_STRINGS:
    case ODS_ATTR_SPARSE_ELEMENTS:
        ods_print_elements(p, attr);
        return true;
    case ODS_ATTR_STRIDED_LAYOUT:
        print_strided(p, attr);
        return false;
    case ODS_ATTR_AFFINE_MAP:
        ods_put(p, "affine_map<");
        ods_print_affine_map(p, attr);
        ods_put_char(p, '>');
        return false;
    case ODS_ATTR_INTEGER_SET:
        ods_put(p, "affine_set<");
        ods_print_integer_set(p, attr);
        ods_put_char(p, '>');
        return false;
    case ODS_ATTR_DISTINCT:
        print_distinct(p, attr);
        return false;
    case ODS_ATTR_UNKNOWN_LOC:
    case ODS_ATTR_FILE_LOC:
    case ODS_ATTR_NAME_LOC:
    case ODS_ATTR_CALL_SITE_LOC:
    case ODS_ATTR_FUSED_LOC:
        ods_print_loc(p, attr);
        return false;
    case ODS_ATTR_OPAQUE:
    case ODS_ATTR_DIALECT:
        print_dialect_attr(p, attr);
        return attr->node.kind == ODS_ATTR_OPAQUE || ods_attr_info(attr)->prints_type;
    }
    return false;
}

static void print_definition(OdsPrinter *p, const OdsAttr *attr, TypeShown shown)
{
    if (!print_value(p, attr, shown) || shown == WITHOUT_TYPE)
        return;
    const OdsType *type = ods_attr_type(attr);
    if (type && type->node.kind != ODS_TYPE_NONE) {
        ods_put(p, " : ");
        ods_print_type(p, type);
    }
}

void ods_print_attr_definition(OdsPrinter *p, const OdsAttr *attr)
{
    print_definition(p, attr, WITH_TYPE);
}

static void print_attr(OdsPrinter *p, const OdsAttr *attr, TypeShown shown)
{
    if (p->is_collecting)
        ods_collect_attr(p, attr);
    else if (!ods_print_alias(p, attr))
        print_definition(p, attr, shown);
}

void ods_print_attr(OdsPrinter *p, const OdsAttr *attr)
{
    print_attr(p, attr, WITH_TYPE);
}

void ods_print_short_attr(OdsPrinter *p, const OdsAttr *attr)
{
    print_attr(p, attr, WITHOUT_USUAL_TYPE);
}

void ods_print_attr_without_type(OdsPrinter *p, const OdsAttr *attr)
{
    print_attr(p, attr, WITHOUT_TYPE);
}

void ods_print_stripped_attr(OdsPrinter *p, const OdsAttr *attr)
{
    const OdsAttrInfo *info = ods_attr_info(attr);
    if (ods_attr_is(attr, ODS_ATTR_DENSE_ARRAY)) {
        ods_put_char(p, '[');
        ods_print_dense_array_elements(p, attr);
        ods_put_char(p, ']');
    } else if (p->is_collecting || !info || !info->print) {
        ods_print_attr(p, attr);
    } else if (!ods_print_alias(p, attr)) {
        size_t start = p->out.size, flushes = p->flushes;
        info->print(p, attr);
        if (p->out.size == start && p->flushes == flushes)
            ods_print_attr(p, attr);
    }
}
