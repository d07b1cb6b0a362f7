/* Choosing the aliases of a printing. They are ordered by how deeply they hold other aliases, so
 * that each is defined before it is used; then types first, by name, and by first appearance. */
#include "ir/storage.h"
#include "text/lexer.h"
#include "text/printer.h"

enum { LONGEST_UNALIASED_TUPLE = 16 };

/* A type or an attribute: one of the two is set. */
typedef struct {
    const OdsType *type;
    const OdsAttr *attr;
} Part;

typedef void PartVisitor(void *data, Part part);

struct OdsAlias {
    Part meaning;
    OdsPrintedName *name; /* NULL if it merely holds aliases */
    size_t order;
    unsigned depth;
    bool is_deferrable, is_defined;
};

static OdsNode *node_of(Part part)
{
    return part.type ? ods_type_node(part.type) : part.attr ? ods_attr_node(part.attr) : NULL;
}

static const char *alias_name(Part part)
{
    if (part.type) {
        const OdsTypeInfo *info = ods_type_info(part.type);
        if (info)
            return info->alias ? info->alias(part.type) : NULL;
        return ods_tuple_members(part.type).count > LONGEST_UNALIASED_TUPLE ? "tuple" : NULL;
    }
    const OdsAttrInfo *info = ods_attr_info(part.attr);
    switch (part.attr->node.kind) {
    case ODS_ATTR_AFFINE_MAP:
        return "map";
    case ODS_ATTR_INTEGER_SET:
        return "set";
    case ODS_ATTR_DISTINCT:
        return ods_attr_is(ods_distinct_referenced(part.attr), ODS_ATTR_UNIT) ? NULL : "distinct";
    case ODS_ATTR_DIALECT:
        return info->alias ? info->alias(part.attr) : NULL;
    default:
        return ods_attr_is_loc(part.attr) ? "loc" : NULL;
    }
}

/* The parts of a type or an attribute. A visitor may be given an empty one. */

static void visit_types(OdsTypes types, PartVisitor *visit, void *data)
{
    ODS_EACH(type, types)
        visit(data, (Part){.type = *type});
}

static void visit_attrs(OdsAttrs attrs, PartVisitor *visit, void *data)
{
    ODS_EACH(attr, attrs)
        visit(data, (Part){.attr = *attr});
}

static void visit_params(const OdsParamLayout *layout, const char *params, PartVisitor *visit,
                         void *data)
{
    for (const OdsParamSpec *spec = layout->specs; spec && spec < layout->specs + layout->count;
         spec++) {
        const void *at = params + spec->offset;
        if (spec->kind == ODS_PARAM_TYPE)
            visit_types(spec->is_slice ? *(const OdsTypes *)at : (OdsTypes){at, 1}, visit, data);
        else if (spec->kind == ODS_PARAM_ATTR)
            visit_attrs(spec->is_slice ? *(const OdsAttrs *)at : (OdsAttrs){at, 1}, visit, data);
    }
}

static void visit_type_parts(const OdsType *type, PartVisitor *visit, void *data)
{
    const OdsTypeInfo *info = ods_type_info(type);
    if (info)
        visit_params(&info->params, ods_type_params(type, info), visit, data);
    visit(data, (Part){.type = ods_type_element(type)});
    visit_attrs(ODS_ATTRS(ods_tensor_encoding(type), ods_memref_layout(type),
                          ods_memref_memory_space(type)),
                visit, data);
    visit_types(ods_tuple_members(type), visit, data);
    visit_types(ods_function_inputs(type), visit, data);
    visit_types(ods_function_results(type), visit, data);
}

static void visit_attr_parts(const OdsAttr *attr, PartVisitor *visit, void *data)
{
    const OdsAttrInfo *info = ods_attr_info(attr);
    switch (attr->node.kind) {
    case ODS_ATTR_TYPE:
        visit(data, (Part){.type = ods_type_value(attr)});
        return;
    case ODS_ATTR_ARRAY:
        visit_attrs(ods_array_elements(attr), visit, data);
        return;
    case ODS_ATTR_DICTIONARY:
        ODS_EACH(entry, ods_stored_entries(attr))
            visit(data, (Part){.attr = entry->value});
        return;
    case ODS_ATTR_DISTINCT:
        visit(data, (Part){.attr = ods_distinct_referenced(attr)});
        return;
    case ODS_ATTR_NAME_LOC:
        if (!ods_attr_is(ods_loc_child(attr), ODS_ATTR_UNKNOWN_LOC))
            visit(data, (Part){.attr = ods_loc_child(attr)});
        return;
    case ODS_ATTR_CALL_SITE_LOC:
        visit_attrs(ODS_ATTRS(ods_loc_callee(attr), ods_loc_caller(attr)), visit, data);
        return;
    case ODS_ATTR_FUSED_LOC:
        visit_attrs(ods_loc_parts(attr), visit, data);
        visit(data, (Part){.attr = ods_loc_metadata(attr)});
        return;
    default:
        if (info)
            visit_params(&info->params, ods_attr_params(attr, info), visit, data);
        visit(data, (Part){.type = ods_attr_type(attr)});
    }
}

static void visit_parts(Part whole, PartVisitor *visit, void *data)
{
    if (whole.type)
        visit_type_parts(whole.type, visit, data);
    else
        visit_attr_parts(whole.attr, visit, data);
}

/* Clears *all_plain unless the part is plain. */
static void check_plain(void *all_plain, Part part)
{
    OdsNode *node = node_of(part);
    if (!node)
        return;
    if (node->mark == ODS_NOT_LOOKED_AT) {
        bool is_plain = !alias_name(part) && !ods_attr_is(part.attr, ODS_ATTR_DISTINCT) &&
                        !ods_attr_is(part.attr, ODS_ATTR_DENSE_RESOURCE);
        if (is_plain)
            visit_parts(part, check_plain, &is_plain);
        node->mark = is_plain ? ODS_PLAIN : ODS_NOT_PLAIN;
    }
    if (node->mark == ODS_NOT_PLAIN)
        *(bool *)all_plain = false;
}

bool ods_find_if_plain(const OdsType *type, const OdsAttr *attr)
{
    bool is_plain = true;
    check_plain(&is_plain, (Part){type, attr});
    return is_plain;
}

/* Collecting */

static void collect(void *printer, Part part);

/* A dialect's own printer decides which of its parts appear, and in what order. */
static void collect_parts(OdsPrinter *p, Part whole)
{
    if (ods_type_info(whole.type))
        ods_print_type_definition(p, whole.type);
    else if (ods_attr_info(whole.attr))
        ods_print_attr_definition(p, whole.attr);
    else
        visit_parts(whole, collect, p);
}

static OdsAlias *add_alias(OdsPrinter *p, Part part)
{
    OdsAliases *aliases = &p->aliases;
    OdsAlias *alias = ODS_NEW(&p->arena, OdsAlias);
    *alias = (OdsAlias){part, .order = aliases->named.count, .is_deferrable = true};
    ods_map_put(&aliases->seen, node_of(part), alias);
    const char *name = alias_name(part);
    if (name && *name) {
        ods_draft_name(&aliases->table, name, "$_-");
        alias->name = ods_drafted_name(&aliases->table);
        ODS_PUSH(&aliases->named, alias);
    }
    return alias;
}

static void collect(void *printer, Part part)
{
    OdsPrinter *p = printer;
    OdsAliases *aliases = &p->aliases;
    if (ods_type_is_plain(part.type) && ods_attr_is_plain(part.attr))
        return;
    OdsAlias *known = ods_map_get(&aliases->seen, node_of(part));
    OdsAlias *alias = known ? known : add_alias(p, part);
    unsigned siblings = aliases->depth;
    if (!known || (alias->is_deferrable && !aliases->is_deferrable)) {
        alias->is_deferrable = aliases->is_deferrable;
        aliases->depth = 0;
        collect_parts(p, part);
        alias->depth = aliases->depth + (aliases->depth || alias->name);
    }
    aliases->depth = ODS_MAX(siblings, alias->depth);
}

void ods_collect_type(OdsPrinter *p, const OdsType *type)
{
    collect(p, (Part){.type = type});
}

void ods_collect_attr(OdsPrinter *p, const OdsAttr *attr)
{
    collect(p, (Part){.attr = attr});
}

void ods_collect_op_loc(OdsPrinter *p, const OdsLoc *loc)
{
    p->aliases.is_deferrable = true;
    ods_collect_attr(p, loc);
    p->aliases.is_deferrable = false;
}

/* Naming and printing */

static int compare_aliases(const void *left, const void *right)
{
    const OdsAlias *a = *(OdsAlias *const *)left, *b = *(OdsAlias *const *)right;
    if (a->depth != b->depth)
        return a->depth < b->depth ? -1 : 1;
    if (!a->meaning.type != !b->meaning.type)
        return a->meaning.type ? -1 : 1;
    if (a->name != b->name)
        return ods_compare_strings(a->name->text, b->name->text);
    return (a->order > b->order) - (a->order < b->order);
}

/* map, map1, map2; or v2, v2_1, v2_2. */
static OdsPrintedName *take_name(OdsNameTable *table, OdsPrintedName *stem)
{
    OdsPrintedName *name = stem;
    while (name->is_taken) {
        table->draft.size = 0;
        ods_buffer_str(&table->draft, stem->text);
        if (ods_char_is(stem->text.data[stem->text.size - 1], ODS_CHAR_DIGIT))
            ods_buffer_char(&table->draft, '_');
        ods_buffer_uint(&table->draft, ++stem->next_suffix);
        name = ods_drafted_name(table);
    }
    name->is_taken = true;
    return name;
}

void ods_name_aliases(OdsPrinter *p)
{
    OdsAliases *aliases = &p->aliases;
    if (aliases->named.count)
        qsort(aliases->named.data, aliases->named.count, sizeof(OdsAlias *), compare_aliases);
    ODS_EACH(alias, aliases->named)
        (*alias)->name = take_name(&aliases->table, (*alias)->name);
}

static void print_name(OdsPrinter *p, const OdsAlias *alias)
{
    ods_put_char(p, alias->meaning.type ? '!' : '#');
    ods_print_str(p, alias->name->text);
}

void ods_print_alias_definitions(OdsPrinter *p, bool deferred)
{
    ODS_EACH(entry, p->aliases.named) {
        OdsAlias *alias = *entry;
        if (alias->is_deferrable != deferred)
            continue;
        print_name(p, alias);
        ods_put(p, " = ");
        if (alias->meaning.type)
            ods_print_type_definition(p, alias->meaning.type);
        else
            ods_print_attr_definition(p, alias->meaning.attr);
        ods_put_char(p, '\n');
        ods_printer_flush(p);
        alias->is_defined = true;
    }
}

static const OdsAlias *find_alias(const OdsPrinter *p, const OdsNode *node)
{
    return node && node->mark == ODS_NOT_PLAIN ? ods_map_get(&p->aliases.seen, node) : NULL;
}

bool ods_print_alias(OdsPrinter *p, const void *meaning)
{
    const OdsAlias *alias = find_alias(p, meaning);
    if (!alias || !alias->is_defined)
        return false;
    print_name(p, alias);
    return true;
}

void ods_print_op_loc(OdsPrinter *p, const OdsLoc *loc)
{
    const OdsAlias *alias = find_alias(p, node_of((Part){.attr = loc}));
    if (!alias || !alias->name) {
        ods_print_loc(p, loc);
        return;
    }
    ods_put(p, "loc(");
    print_name(p, alias);
    ods_put_char(p, ')');
}
