/* The graph is built from the end: each function is given the node that follows its element, and
 * returns the node where the element begins. */
#include "model/format_graph.h"

#include "model/enum.h"

typedef OdsFormatNode Node;

typedef struct {
    OdsFormatGraph graph;
    OdsModel *model;
    const OdsElement *owner; /* of the literals at hand; NULL if they stand for themselves */
} Builder;

/* What each class of attribute opens with. One that is not listed may open with anything. */
static const struct {
    const char *storage_class, *syntax, *tokens[9];
} attr_openings[] = {
    {"AffineMapAttr", "an affine map", {"affine_map", "$hash"}},
    {"ArrayAttr", "an array", {"[", "$hash"}},
    {"BoolAttr", "a boolean", {"true", "false"}},
    {"DenseElementsAttr", "elements", {"dense", "$hash"}},
    {"DenseFPElementsAttr", "elements", {"dense", "$hash"}},
    {"DenseIntElementsAttr", "elements", {"dense", "$hash"}},
    {"DictionaryAttr", "a dictionary", {"{"}},
    {"ElementsAttr", "elements", {"dense", "sparse", "dense_resource", "$hash"}},
    {"FlatSymbolRefAttr", "a symbol", {"$symbol"}},
    {"FloatAttr", "a float", {"$float"}},
    {"IntegerAttr", "an integer", {"$integer"}},
    {"IntegerSetAttr", "an integer set", {"affine_set", "$hash"}},
    {"StringAttr", "a string", {"$string"}},
    {"SymbolRefAttr", "a symbol", {"$symbol"}},
    {"TypeAttr", "a type", {"$type"}},
    {"TypedAttr",
     "a typed attribute",
     {"$integer", "$float", "$string", "true", "false", "dense", "sparse", "dense_resource",
      "$hash"}},
};

static void link_to(Builder *b, Node *from, Node *to)
{
    ODS_ARENA_PUSH(&b->model->scratch, &from->next, to);
}

static Node *new_node(Builder *b, OdsNodeKind kind, const OdsElement *owner, Node *next)
{
    Node *node = ODS_NEW(&b->model->scratch, Node);
    node->kind = kind;
    node->owner = owner;
    node->number = b->graph.num_nodes++;
    if (next)
        link_to(b, node, next);
    return node;
}

static Node *fork_of(Builder *b, Node *one, Node *other)
{
    Node *fork = new_node(b, ODS_NODE_FORK, NULL, one);
    if (other)
        link_to(b, fork, other);
    return fork;
}

static Node *token(Builder *b, const OdsElement *owner, const char *text, Node *next)
{
    Node *node = new_node(b, ODS_NODE_TOKEN, owner, next);
    node->token = text;
    return node;
}

static Node *phrase(Builder *b, const OdsElement *owner, const char *text, const char *syntax,
                    Node *next)
{
    Node *node = token(b, owner, text, next);
    node->kind = ODS_NODE_PHRASE;
    node->syntax = syntax;
    return node;
}

static void add_choice(Builder *b, OdsElement *element, OdsGuard *guard, size_t first, Node *take,
                       Node *skip)
{
    ODS_ARENA_PUSH(&b->model->scratch, &b->graph.choices,
                   (OdsChoice){element, guard, take, skip, first, b->graph.num_nodes});
}

static bool needs_no_escapes(const char *text)
{
    for (; *text; text++)
        if (*text < ' ' || *text > '~' || *text == '"' || *text == '\\')
            return false;
    return true;
}

static Node *enum_case(Builder *b, const OdsElement *element, const OdsEnumDef *def,
                       const char *spelling, Node *next)
{
    if (ods_is_format_keyword(spelling))
        return phrase(b, element, spelling, "a keyword", next);
    /* An empty case stands for having no value, and is seldom printed. */
    if (!*spelling || !needs_no_escapes(spelling))
        return phrase(b, element, *spelling ? "$string" : "\"\"", def->cpp_class, next);
    return phrase(b, element, ODS_JOIN(b->model, "\"", spelling, "\""), "a string", next);
}

static Node *enum_cases(Builder *b, const OdsElement *element, const OdsEnumDef *def, Node *next)
{
    Node *fork = fork_of(b, NULL, NULL);
    ODS_EACH(each, def->cases)
        link_to(b, fork, enum_case(b, element, def, each->spelling, next));
    if (def->is_bit_enum)
        link_to(b, fork, phrase(b, element, "$string", def->cpp_class, next));
    return fork;
}

/* Flags that stand bare with commas between them are a list, which the runtime reads by itself. */
static Node *enum_value(Builder *b, const OdsElement *element, const OdsWritten *written,
                        Node *next)
{
    const OdsEnumDef *def = written->enum_def;
    if (!def->is_bit_enum || (def->is_quoted && written->kind == ODS_WRITTEN_ENUM) ||
        !strchr(def->separator, ','))
        return enum_cases(b, element, def, next);
    size_t first = b->graph.num_nodes;
    Node *again = fork_of(b, next, NULL);
    Node *start = enum_cases(b, element, def, again);
    Node *comma = token(b, element, ",", start);
    link_to(b, again, comma);
    add_choice(b, (OdsElement *)element, ODS_NEW(&b->model->arena, OdsGuard), first, comma, next);
    return start;
}

static bool may_be_boolean(const OdsElement *element, const OdsWritten *written)
{
    return !written->type.text ||
           td_get_int(td_get_def(element->part->attr->record, "valueType"), "bitwidth", 0) == 1;
}

static Node *attribute(Builder *b, const OdsElement *element, const OdsWritten *written, Node *next)
{
    const char *storage_class = written->storage_class ? written->storage_class : "Attribute";
    bool is_any = !written->name && strcmp(storage_class, "Attribute") == 0;
    if (written->kind == ODS_WRITTEN_ATTR &&
        (is_any || written->name || strcmp(storage_class, "StringAttr") == 0))
        ODS_ARENA_PUSH(&b->model->scratch, &b->graph.open_attrs,
                       (OdsChoice){.element = (OdsElement *)element, .skip = next});
    if (written->name)
        return phrase(b, element, "$hash", written->name, next);
    for (size_t i = 0; i < ODS_COUNT(attr_openings); i++) {
        if (strcmp(attr_openings[i].storage_class, storage_class) != 0)
            continue;
        Node *fork = fork_of(b, NULL, NULL);
        const char *const *tokens = attr_openings[i].tokens, *syntax = attr_openings[i].syntax;
        for (size_t t = 0; t < ODS_COUNT(attr_openings[i].tokens) && tokens[t]; t++)
            link_to(b, fork, phrase(b, element, tokens[t], syntax, next));
        if (strcmp(storage_class, "IntegerAttr") == 0 && may_be_boolean(element, written)) {
            link_to(b, fork, phrase(b, element, "true", "a boolean", next));
            link_to(b, fork, phrase(b, element, "false", "a boolean", next));
        }
        return fork;
    }

    /* Two that are constrained alike surely collide; of others odsgen cannot tell. */
    const OdsAttrRule *rule = element->part ? element->part->attr : NULL;
    const char *syntax = !is_any                                    ? storage_class
                         : rule && rule->constraint->condition.text ? rule->constraint->summary
                                                                    : "any attribute";
    return phrase(b, element, "$attr", syntax, next);
}

static Node *stripped(Builder *b, const OdsElement *element, const OdsWritten *written, Node *next)
{
    const char *sigil = written->kind == ODS_WRITTEN_STRIPPED_TYPE ? "$bang" : "$hash";
    Node *body = written->enum_def  ? enum_value(b, element, written, next)
                 : written->opening ? phrase(b, element, written->opening, written->name, next)
                                    : new_node(b, ODS_NODE_HOOK, element, next);
    return fork_of(b, body, phrase(b, element, sigil, written->name, next));
}

/* One value of a slot, a parameter or a type(). */
static Node *written_value(Builder *b, const OdsElement *element, Node *next)
{
    OdsWritten written = ods_written_form(b->model, element);
    Node *value = NULL;
    switch (written.kind) {
    case ODS_WRITTEN_BOOL:
        value = fork_of(b, phrase(b, element, "true", "a boolean", next),
                        phrase(b, element, "false", "a boolean", next));
        break;
    case ODS_WRITTEN_INT:
        value = phrase(b, element, "$integer", "an integer", next);
        break;
    case ODS_WRITTEN_FLOAT:
        value = phrase(b, element, "$float", "a float", next);
        break;
    case ODS_WRITTEN_STRING:
        value = phrase(b, element, "$string", "a string", next);
        break;
    case ODS_WRITTEN_ENUM:
    case ODS_WRITTEN_BARE_FLAGS:
        value = element->param || element->part->attr->is_property
                    ? enum_value(b, element, &written, next)
                    : enum_cases(b, element, written.enum_def, next);
        break;
    case ODS_WRITTEN_TYPE:
        value = phrase(b, element, "$type", "a type", next);
        break;
    case ODS_WRITTEN_ATTR:
    case ODS_WRITTEN_UNTYPED_ATTR:
        value = attribute(b, element, &written, next);
        break;
    case ODS_WRITTEN_STRIPPED_TYPE:
    case ODS_WRITTEN_STRIPPED_ATTR:
        value = stripped(b, element, &written, next);
        break;
    case ODS_WRITTEN_UNIT:
        value = phrase(b, element, "unit", "a keyword", next);
        break;
    case ODS_WRITTEN_SYMBOL_NAME:
        value = phrase(b, element, "$symbol", "a symbol", next);
        break;
    case ODS_WRITTEN_DENSE_ARRAY:
        value = phrase(b, element, "[", "an array", next);
        break;
    case ODS_WRITTEN_AFFINE_MAP:
        value = phrase(b, element, "(", "an affine map", next);
        break;
    }
    return written.absent ? fork_of(b, value, phrase(b, element, written.absent, "a keyword", next))
                          : value;
}

/* One item of what may be a list. */
static Node *item(Builder *b, const OdsElement *element, Node *next)
{
    const OdsPart *part =
        element->kind == ODS_FORMAT_TYPE ? ods_typed_part(element) : element->part;
    if (part && part->multiplicity == ODS_MANY_OF_MANY)
        return phrase(b, element, "(", "a list in parentheses", next);
    if (element->kind == ODS_FORMAT_TYPE || element->param || element->part_kind == ODS_PART_ATTR)
        return written_value(b, element, next);
    if (element->part_kind == ODS_PART_OPERAND)
        return token(b, element, "$operand", next);
    if (element->part_kind == ODS_PART_REGION)
        return phrase(b, element, "{", "a region", next);
    return token(b, element, "$successor", next);
}

/* At least one item. */
static Node *list(Builder *b, OdsElement *element, Node *next)
{
    size_t first = b->graph.num_nodes;
    Node *again = fork_of(b, next, NULL);
    Node *start = item(b, element, again);
    Node *comma = token(b, element, ",", start);
    link_to(b, again, comma);
    add_choice(b, element, &element->more, first, comma, next);
    return start;
}

static OdsParts parts_behind(const OdsOpDef *op, const OdsElement *all)
{
    return all->part_kind == ODS_PART_OPERAND  ? op->operands
           : all->part_kind == ODS_PART_RESULT ? op->results
           : all->part_kind == ODS_PART_REGION ? op->regions
                                               : op->successors;
}

/* The greatest multiplicity that matters to the syntax. */
static OdsMultiplicity multiplicity_of(Builder *b, const OdsElement *element)
{
    const OdsElement *named =
        element->kind == ODS_FORMAT_TYPE ? element->children.data[0] : element;
    if (named->param)
        return ods_param_repeats(named->param) ? ODS_MANY
               : named->param->is_optional     ? ODS_ZERO_OR_ONE
                                               : ODS_ONE;
    if (!named->part)
        return ODS_MANY;
    if (named->part->attr && ods_written_form(b->model, named).absent)
        return ODS_ONE;
    if (named->part->attr && named->part->attr->syntax == ODS_SYNTAX_UNIT)
        return ODS_ZERO_OR_ONE;
    return named->part->multiplicity;
}

static bool is_never_empty(const Builder *b, const OdsElement *element)
{
    const OdsElement *named =
        element->kind == ODS_FORMAT_TYPE ? element->children.data[0] : element;
    if (named->kind == ODS_FORMAT_ALL)
        ODS_EACH(part, parts_behind(b->graph.reader->op, named))
            if ((*part)->multiplicity == ODS_ONE)
                return true;
    return element->is_assured;
}

static Node *values(Builder *b, OdsElement *element, Node *next)
{
    if (element->is_silent)
        return next;
    if (element->directive)
        return new_node(b, ODS_NODE_HOOK, element, next);
    OdsMultiplicity multiplicity = multiplicity_of(b, element);
    size_t first = b->graph.num_nodes;
    Node *start = multiplicity >= ODS_MANY ? list(b, element, next) : item(b, element, next);
    bool is_attr_or_param = element->param || ods_element_is_part(element, ODS_PART_ATTR);
    if (multiplicity == ODS_ONE || (element->is_assured && is_attr_or_param))
        return start;
    bool is_there = is_never_empty(b, element);
    add_choice(b, element, &element->guard, first, start, is_there ? NULL : next);
    return is_there ? start : fork_of(b, start, next);
}

static Node *dictionary(Builder *b, OdsElement *element, Node *next)
{
    size_t first = b->graph.num_nodes;
    Node *start = element->kind == ODS_FORMAT_PROP_DICT
                      ? token(b, element, "<", phrase(b, element, "{", "a dictionary", next))
                      : phrase(b, element, "{", "a dictionary", next);
    if (strcmp(element->text, "attr-dict-with-keyword") == 0)
        start = token(b, element, "attributes", start);
    add_choice(b, element, &element->guard, first, start, next);
    return fork_of(b, start, next);
}

static Node *custom(Builder *b, const OdsElement *element, Node *next)
{
    const OdsDirective *directive = element->directive;
    if (directive->kind == ODS_DIRECTIVE_DIMENSION_LIST)
        return fork_of(b, phrase(b, element, "$integer", "a shape", next),
                       fork_of(b, phrase(b, element, "?", "a shape", next),
                               phrase(b, element, "[", "a shape", next)));
    if (directive->kind == ODS_DIRECTIVE_HOOK || !*directive->brackets)
        return new_node(b, ODS_NODE_HOOK, element, next);
    const char *open = ods_arena_text(&b->model->arena, (OdsStr){directive->brackets, 1});
    return phrase(b, element, open, "a list of indices", next);
}

static Node *sequence(Builder *b, OdsElements elements, Node *next);

static Node *owned_sequence(Builder *b, OdsElements elements, const OdsElement *owner, Node *next)
{
    const OdsElement *outer = b->owner;
    b->owner = owner;
    Node *start = sequence(b, elements, next);
    b->owner = outer;
    return start;
}

static Node *group(Builder *b, OdsElement *element, Node *next)
{
    Node *skip = owned_sequence(b, element->otherwise, element->anchor, next);
    ((OdsElement *)ods_first_parsed(element->children))->is_first = true;
    size_t first = b->graph.num_nodes;
    Node *take = owned_sequence(b, element->children, element->anchor, next);
    add_choice(b, element, &element->guard, first, take, skip);
    return fork_of(b, take, skip);
}

static Node *oilist(Builder *b, OdsElement *element, Node *next)
{
    Node *loop = fork_of(b, NULL, NULL), *rest = next;
    for (size_t i = element->children.count; i-- > 0;) {
        OdsElement *clause = element->children.data[i];
        OdsElements shown = {0};
        ods_collect_values(b->model, clause, &shown);
        size_t first = b->graph.num_nodes;
        Node *take = owned_sequence(b, clause->children, shown.data[0], loop);
        add_choice(b, clause, &clause->guard, first, take, rest);
        rest = fork_of(b, take, rest);
    }
    link_to(b, loop, rest);
    return loop;
}

static Node *fields(Builder *b, OdsElement *element, Node *next)
{
    size_t first = b->graph.num_nodes;
    Node *start = fork_of(b, NULL, NULL);
    Node *comma = token(b, element, ",", start);
    Node *again = fork_of(b, comma, next);
    bool has_required = false;
    ODS_EACH(each, element->children) {
        const OdsElement *field = *each;
        Node *value = phrase(b, field, "$attr", "a field", again);
        link_to(b, start, token(b, field, field->param->name, token(b, field, "=", value)));
        has_required |= !field->param->is_optional;
    }
    add_choice(b, element, &element->more, first, comma, next);
    ODS_ARENA_PUSH(&b->model->scratch, &b->graph.structs,
                   (OdsChoice){.element = element, .skip = next});
    if (has_required)
        return start;
    add_choice(b, element, &element->guard, first, start, element->is_assured ? NULL : next);
    return element->is_assured ? start : fork_of(b, start, next);
}

static Node *literal(Builder *b, const OdsElement *element, Node *next)
{
    Node *node = token(b, b->owner ? b->owner : element, element->text, next);
    if (strchr(",([", *element->text))
        ODS_ARENA_PUSH(&b->model->scratch, &b->graph.list_openers, node);
    return node;
}

static Node *element_node(Builder *b, OdsElement *element, Node *next)
{
    switch (element->kind) {
    case ODS_FORMAT_LITERAL:
        return literal(b, element, next);
    case ODS_FORMAT_VARIABLE:
    case ODS_FORMAT_ALL:
    case ODS_FORMAT_TYPE:
        return values(b, element, next);
    case ODS_FORMAT_FUNCTIONAL_TYPE:
        return phrase(b, element, "(", "a type", next);
    case ODS_FORMAT_ATTR_DICT:
    case ODS_FORMAT_PROP_DICT:
        return dictionary(b, element, next);
    case ODS_FORMAT_CUSTOM:
        return custom(b, element, next);
    case ODS_FORMAT_GROUP:
        return group(b, element, next);
    case ODS_FORMAT_OILIST:
        return oilist(b, element, next);
    case ODS_FORMAT_STRUCT:
        return fields(b, element, next);
    default:
        return next;
    }
}

static Node *sequence(Builder *b, OdsElements elements, Node *next)
{
    for (size_t i = elements.count; i-- > 0;)
        next = element_node(b, elements.data[i], next);
    return next;
}

OdsFormatGraph ods_format_graph(OdsFormatReader *reader)
{
    Builder b = {.graph.reader = reader, .model = reader->model};
    sequence(&b, reader->format->elements, new_node(&b, ODS_NODE_END, NULL, NULL));
    return b.graph;
}
