/* Wherever the parser has a choice, follows both readings token by token until they part. That
 * gives the lookahead that tells them apart, or shows that they collide. */
#include "model/enum.h"
#include "model/format_graph.h"

enum { MAX_LOOKAHEAD = 16, MAX_STEPS = 1000 };

typedef OdsFormatNode Node;
typedef OdsFormatNodes Nodes;

typedef struct {
    const Node *own, *other;
    const OdsElement *rival;
} Clash;

typedef struct {
    OdsFormatGraph *graph;
    OdsModel *model;
    OdsGuard *guard;
    const char *ahead[MAX_LOOKAHEAD];
    unsigned steps;
    Clash certain, possible;
    bool is_past_limit; /* `certain` is where the search gave up */
} Search;

static bool is(const char *token, const char *text)
{
    return token && strcmp(token, text) == 0;
}

static bool is_among(const char *token, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (is(token, words[i]))
            return true;
    return false;
}

/* i32, si8, f16, f8E5M2 and the like. */
static bool names_number_type(const char *token)
{
    token += (token[0] == 's' || token[0] == 'u') && token[1] == 'i';
    return (token[0] == 'i' || token[0] == 'f') && token[1] >= '0' && token[1] <= '9';
}

static bool may_open_type(const char *token)
{
    static const char *const words[] = {"$type",  "$bang", "(",      "bf16", "complex", "index",
                                        "memref", "none",  "tensor", "tf32", "tuple",   "vector"};
    return is_among(token, words, ODS_COUNT(words)) || names_number_type(token);
}

static bool may_open_attr(const char *token)
{
    static const char *const words[] = {
        "$float",     "$hash",      "$integer", "$string", "$symbol",        "-",        "[",
        "affine_map", "affine_set", "array",    "dense",   "dense_resource", "distinct", "false",
        "loc",        "sparse",     "strided",  "true",    "unit",           "{"};
    return is_among(token, words, ODS_COUNT(words)) || may_open_type(token);
}

static bool includes(const char *wide, const char *token)
{
    if (*token == '"')
        return is(wide, "$string") || is(wide, "$attr");
    return (is(wide, "$attr") && may_open_attr(token)) ||
           (is(wide, "$type") && may_open_type(token));
}

static bool overlap(const Node *a, const Node *b)
{
    return a->token && b->token &&
           (is(a->token, b->token) || includes(a->token, b->token) || includes(b->token, a->token));
}

static const char *syntax_of(const Node *node)
{
    if (node->syntax)
        return node->syntax;
    return is(node->token, "$operand")          ? "an operand"
           : is(node->token, "$successor")      ? "a successor"
           : ods_is_format_keyword(node->token) ? "a keyword"
                                                : "punctuation";
}

/* Adds the nodes that print, and that `start` leads to without printing. */
static void reach(Search *s, Node *start, Nodes *reached)
{
    OdsArena *arena = &s->model->scratch;
    Nodes pending = {0};
    ODS_ARENA_PUSH(arena, &pending, start);
    while (pending.count) {
        Node *node = ODS_POP(&pending);
        if (node->visited == s->graph->num_searches)
            continue;
        node->visited = s->graph->num_searches;
        if (node->kind != ODS_NODE_FORK)
            ODS_ARENA_PUSH(arena, reached, node);
        else
            for (size_t i = node->next.count; i-- > 0;)
                ODS_ARENA_PUSH(arena, &pending, node->next.data[i]);
    }
}

static Nodes first_of(Search *s, Node *start)
{
    Nodes reached = {0};
    s->graph->num_searches++;
    if (start)
        reach(s, start, &reached);
    return reached;
}

static Nodes after(Search *s, Nodes nodes, const char *token)
{
    Nodes reached = {0};
    s->graph->num_searches++;
    ODS_EACH(node, nodes)
        if ((*node)->kind == ODS_NODE_TOKEN && is((*node)->token, token))
            reach(s, (*node)->next.data[0], &reached);
    return reached;
}

static const Node *find_kind(Nodes nodes, OdsNodeKind kind)
{
    ODS_EACH(node, nodes)
        if ((*node)->kind == kind)
            return *node;
    return NULL;
}

static const Node *find_token(Nodes nodes, const char *token)
{
    ODS_EACH(node, nodes)
        if (is((*node)->token, token))
            return *node;
    return NULL;
}

/* A variable says more than the literal before it. */
static const OdsElement *better_name(const OdsElement *known, const Node *node)
{
    return known && (known->kind != ODS_FORMAT_LITERAL || !node->owner) ? known : node->owner;
}

static void clash(Clash *first, const Node *own, const Node *other, const OdsElement *rival)
{
    if (!first->own)
        *first = (Clash){own, other, better_name(rival, other)};
}

static void add_lookahead(Search *s, size_t size, bool is_exception)
{
    OdsLookahead lookahead = {ods_arena_copy(&s->model->arena, s->ahead, size * sizeof *s->ahead),
                              size};
    if (is_exception)
        ODS_ARENA_PUSH(&s->model->arena, &s->guard->none, lookahead);
    else
        ODS_ARENA_PUSH(&s->model->arena, &s->guard->any, lookahead);
}

/* A hook is trusted not to open with a neighbour's keyword, nor with what only joins things. */
static bool could_be_hook(const Node *own, size_t depth)
{
    return depth > 0 ||
           (!ods_is_format_keyword(own->token) && !is(own->token, ",") && !is(own->token, "->"));
}

/* An attribute that may be anything may be the dictionary that follows it. */
static bool read_alike(const Node *own, const Node *other)
{
    return is(syntax_of(own), syntax_of(other)) ||
           (is(own->syntax, "any attribute") && is(other->syntax, "a dictionary"));
}

/* Notes what `own` collides with, and returns a node that prints the same single token. */
static const Node *compare(Search *s, const Node *own, Nodes others, size_t depth,
                           const OdsElement *rival)
{
    const Node *twin = NULL;
    ODS_EACH(each, others) {
        const Node *other = *each;
        if (other->kind == ODS_NODE_HOOK && could_be_hook(own, depth))
            clash(&s->possible, own, other, rival);
        if (!overlap(own, other))
            continue;
        if (own->kind == ODS_NODE_TOKEN && other->kind == ODS_NODE_TOKEN)
            twin = twin ? twin : other;
        else if (read_alike(own, other))
            clash(&s->certain, own, other, rival);
        else
            clash(&s->possible, own, other, rival);
    }
    return twin;
}

/* The runtime itself tells an operand from the next op's results, unless a list seems to go on. */
static bool could_be_next_op(const Search *s, Nodes nodes)
{
    static const char *const tokens[] = {"$attr", "$string", "$successor", "loc"};
    ODS_EACH(node, nodes) {
        const char *token = (*node)->token;
        if (is_among(token, tokens, ODS_COUNT(tokens)) || (token && *token == '"') ||
            (is(token, "$operand") && s->graph->may_end_in_list))
            return s->graph->reader->op != NULL;
    }
    return false;
}

/* Both readings have agreed on `depth` tokens. Adds what only `own` can go on with. Where that
 * cannot be said, as at the op's end, the sides swap and the others' tokens become exceptions. */
static void part_ways(Search *s, Nodes own, Nodes others, size_t depth, const OdsElement *rival,
                      bool swapped)
{
    const Node *end = find_kind(own, ODS_NODE_END), *other_end = find_kind(others, ODS_NODE_END);
    const Node *open = end ? end : find_kind(own, ODS_NODE_HOOK);
    bool meets_next_op = other_end && could_be_next_op(s, own);
    bool collides = (end && other_end) || ((end || meets_next_op) && swapped);
    if (collides || depth == MAX_LOOKAHEAD || ++s->steps > MAX_STEPS) {
        s->is_past_limit |= !collides && !s->certain.own;
        clash(&s->certain, own.data[0], other_end ? other_end : others.data[0], rival);
        return;
    }
    if (open && depth && !swapped) {
        add_lookahead(s, depth, false);
        part_ways(s, others, own, depth, rival, true);
        return;
    }
    if (meets_next_op) {
        s->ahead[depth] = "$op_end";
        add_lookahead(s, depth + 1, true);
    }
    ODS_EACH(each, own) {
        const Node *node = *each;
        if (!node->token || s->certain.own)
            continue;
        const Node *twin = compare(s, node, others, depth, rival);
        if (find_token(own, node->token) != node)
            continue;
        /* A float that is printed in hex would pass for an integer. */
        if (is(node->token, "$integer") && find_token(others, "$float")) {
            if (swapped)
                clash(&s->certain, node, find_token(others, "$float"), rival);
            s->ahead[depth] = "$float";
            add_lookahead(s, depth + 1, true);
        }
        s->ahead[depth] = node->token;
        Nodes own_next = twin ? after(s, own, node->token) : (Nodes){0};
        if (!own_next.count) {
            add_lookahead(s, depth + 1, swapped);
            continue;
        }
        s->guard->is_contested = true;
        part_ways(s, own_next, after(s, others, node->token), depth + 1,
                  better_name(rival, swapped ? node : twin), swapped);
    }
}

static const OdsElement *subject_of(const OdsChoice *choice, Nodes own)
{
    const OdsElement *element = choice->element;
    return element->kind == ODS_FORMAT_GROUP    ? element->anchor
           : element->kind == ODS_FORMAT_CLAUSE ? own.data[0]->owner
                                                : element;
}

static void report(Search *s, const OdsChoice *choice, const OdsElement *subject)
{
    OdsFormatReader *reader = s->graph->reader;
    const Clash *found = s->certain.own ? &s->certain : &s->possible;
    const OdsElement *rival = found->rival ? found->rival : subject;
    const char *own = ods_spell(reader, subject), *other = ods_spell(reader, rival);
    const char *when = choice->guard == &choice->element->guard ? "is absent" : "ends";
    OdsFormatSpan span = ods_element_span(rival->offset > subject->offset ? rival : subject);
    if (s->is_past_limit)
        ods_format_report(reader, TD_ERROR, span,
                          "'%s' cannot be told from '%s' within the limit of %d tokens and %d "
                          "readings; give one of them a keyword or brackets of its own",
                          other, own, MAX_LOOKAHEAD, MAX_STEPS);
    else if (s->certain.own)
        ods_format_report(reader, TD_ERROR, span,
                          "'%s' would be read as '%s' where that %s; give one of them a keyword or "
                          "brackets of its own",
                          other, own, when);
    else
        ods_format_report(reader, TD_WARNING, span,
                          "'%s' may be read as '%s' where that %s, if they open with the same "
                          "token; a keyword before one of them rules that out",
                          other, own, when);
}

static bool is_parsed_by(OdsElements elements, const OdsElement *operands, uint32_t offset)
{
    ODS_EACH(each, elements) {
        const OdsElement *element = *each;
        if (element->offset >= offset || element->kind == ODS_FORMAT_TYPE ||
            element->kind == ODS_FORMAT_FUNCTIONAL_TYPE || element->kind == ODS_FORMAT_REF)
            continue;
        /* Clauses are parsed in any order, so only the type's own counts. */
        if (element->kind == ODS_FORMAT_CLAUSE && element != ODS_LAST(&elements) &&
            element->offset + element->size <= offset &&
            ODS_LAST(&elements)->offset + ODS_LAST(&elements)->size > offset)
            continue;
        if ((element->kind == operands->kind && element->part == operands->part &&
             element->part_kind == ODS_PART_OPERAND) ||
            is_parsed_by(element->children, operands, offset) ||
            is_parsed_by(element->otherwise, operands, offset))
            return true;
    }
    return false;
}

/* Types need no lookahead if the operands that they belong to have already been counted. */
static bool can_count(const OdsFormatReader *reader, const OdsElement *element)
{
    if (element->kind != ODS_FORMAT_TYPE)
        return false;
    const OdsElement *operands = element->children.data[0];
    return !(operands->part && operands->part->part_sizes) &&
           is_parsed_by(reader->format->elements, operands, element->offset);
}

static bool is_dictionary(const Node *node)
{
    return is(node->syntax, "a dictionary");
}

/* Whether a literal brace may go on as a dictionary does: with a name, then `=`, `,` or `}`. */
static bool opens_like_dictionary(Search *s, const Node *brace)
{
    if (brace->kind != ODS_NODE_TOKEN)
        return false;
    Nodes keys = first_of(s, brace->next.data[0]);
    ODS_EACH(key, keys) {
        const char *token = (*key)->token;
        if (!token || !(ods_is_format_keyword(token) || is(token, "$string") || *token == '"'))
            continue;
        Nodes next = first_of(s, (*key)->next.data[0]);
        if (find_token(next, "=") || find_token(next, ",") || find_token(next, "}"))
            return true;
    }
    return false;
}

/* A dictionary is told from other braces by what follows the first. Returns whether that settles
 * the choice; if not, it may have dealt with some of the others, and removes those. */
static bool settle_braces(Search *s, const OdsChoice *choice, Nodes own, Nodes *others)
{
    const Node *brace = find_token(own, "{");
    size_t kept = 0;
    ODS_EACH(each, *others) {
        Node *other = *each;
        if (!brace || !is(other->token, "{") || is_dictionary(brace) == is_dictionary(other) ||
            (is_dictionary(brace) && own.count > 1)) {
            others->data[kept++] = other;
        } else if (choice->element->kind == ODS_FORMAT_ATTR_DICT && is(other->syntax, "a region")) {
            ods_element_error(s->graph->reader, other->owner,
                              "region '%s' would be read as 'attr-dict' where that is empty; use "
                              "'attr-dict-with-keyword', or put the region first",
                              ods_spell(s->graph->reader, other->owner));
            return true;
        } else if (opens_like_dictionary(s, is_dictionary(brace) ? other : brace)) {
            const Node *literal = is_dictionary(brace) ? other : brace;
            ods_element_error(
                s->graph->reader, literal->owner,
                "the braces of '%s' would be read as '%s'; use other brackets, or "
                "put a keyword before one of them",
                ods_spell(s->graph->reader, literal->owner),
                ods_spell(s->graph->reader, (literal == brace ? other : brace)->owner));
            return true;
        }
    }
    if (kept == others->count)
        return false;
    others->count = kept;
    s->guard->is_contested = true;
    s->ahead[0] = "$dictionary";
    if (is_dictionary(brace) && find_token(*others, "{"))
        return false; /* two dictionaries collide */
    add_lookahead(s, 1, !is_dictionary(brace));
    return is_dictionary(brace);
}

static void abbreviate_enum(Search *s, Nodes own)
{
    const OdsElement *owner = own.data[0]->owner;
    if (s->guard->is_contested || own.data[0]->kind != ODS_NODE_PHRASE ||
        owner->kind != ODS_FORMAT_VARIABLE || !(owner->param || owner->part->attr))
        return;
    ODS_EACH(node, own)
        if ((*node)->owner != owner || (*node)->kind != ODS_NODE_PHRASE)
            return;
    s->guard->enum_def = ods_written_form(s->model, owner).enum_def;
}

static void settle(OdsFormatGraph *graph, const OdsChoice *choice)
{
    OdsFormatReader *reader = graph->reader;
    Search s = {.graph = graph, .model = reader->model, .guard = choice->guard};
    Nodes own = first_of(&s, choice->take), others = first_of(&s, choice->skip);
    size_t count = 0;
    ODS_EACH(node, own)
        if ((*node)->number >= choice->first && (*node)->number < choice->end)
            own.data[count++] = *node;
    own.count = count;
    if (!own.count || settle_braces(&s, choice, own, &others))
        return;

    part_ways(&s, own, others, 0, NULL, false);
    abbreviate_enum(&s, own);

    if ((s.certain.own || s.possible.own) && can_count(reader, choice->element)) {
        choice->element->is_counted = true;
        return;
    }
    /* Hooks commonly follow a dictionary, and seldom open with a brace. */
    bool is_harmless = choice->element->kind == ODS_FORMAT_ATTR_DICT && s.possible.own &&
                       s.possible.other->kind == ODS_NODE_HOOK;
    if (s.certain.own || (s.possible.own && !is_harmless))
        report(&s, choice, subject_of(choice, own));
}

static void check_colon(Search *s, const OdsChoice *attr)
{
    OdsFormatReader *reader = s->graph->reader;
    if (!find_token(first_of(s, attr->skip), ":"))
        return;
    OdsWritten written = ods_written_form(s->model, attr->element);
    if (is(written.storage_class, "StringAttr")) {
        attr->element->is_before_colon = true;
        return;
    }
    bool is_certain = reader->op && (!written.name || attr->element->is_qualified);
    ods_format_report(reader, is_certain ? TD_ERROR : TD_WARNING, ods_element_span(attr->element),
                      "'%s' could read the `:` after it as the start of its own type; put another "
                      "literal between them",
                      ods_spell(reader, attr->element));
}

void ods_analyse_format(OdsFormatReader *reader)
{
    OdsArenaMark mark = ods_arena_mark(&reader->model->scratch);
    OdsFormatGraph graph = ods_format_graph(reader);
    Search s = {.graph = &graph, .model = reader->model};
    ODS_EACH(opener, graph.list_openers)
        if (find_kind(first_of(&s, (*opener)->next.data[0]), ODS_NODE_END))
            graph.may_end_in_list = true;
    for (size_t i = graph.choices.count; i-- > 0 && !reader->failed;)
        settle(&graph, &graph.choices.data[i]);

    ODS_EACH(attr, graph.open_attrs)
        check_colon(&s, attr);
    ODS_EACH(fields, graph.structs) {
        Nodes next = first_of(&s, fields->skip);
        fields->element->is_before_comma = find_token(next, ",") != NULL;
    }
    ods_arena_release(&reader->model->scratch, mark);
}
