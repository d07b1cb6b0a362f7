/* The names of values and blocks while parsing. A value's name holds to the end of its region, the
 * regions inside included, and cannot be hidden; a block's name holds in its own region alone. */
#include "support/strings.h"
#include "text/parser.h"

enum {
    PAGE_SIZE = 256,
    /* Numbers too large for the text to hold that many values are hashed like other names. */
    LEAST_BYTES_PER_VALUE = 8,
};

struct OdsBinding {
    union {
        OdsValue *first;        /* if count > 0 */
        OdsForwardUse *waiting; /* otherwise */
    };
    uint32_t count;
    OdsPlace place; /* of the latest definition, plus 1; 0 if there was none */
};

typedef struct {
    OdsStr name;
    OdsBinding binding;
} NamedBinding;

struct OdsForwardUse {
    OdsBlockArgument stand_in; /* of no block, so that an op's inference may ask it anything */
    OdsValueName name;
    OdsForwardUse *next;
    bool is_resolved;
};

typedef struct {
    OdsStr name;
    OdsLabel *innermost;
} LabelName;

struct OdsLabel {
    LabelName *name;
    OdsLabel *outer;
    OdsBlock *block;
    OdsPlace place; /* of its definition, or until then of its first use */
    unsigned depth;
};

static OdsBinding *numbered_binding(OdsParser *p, size_t number)
{
    OdsScopes *scopes = &p->scopes;
    while (scopes->pages.count <= number / PAGE_SIZE)
        ODS_PUSH(&scopes->pages, NULL);
    OdsBinding **page = &scopes->pages.data[number / PAGE_SIZE];
    if (!*page)
        *page = ODS_NEW_ARRAY(&p->kept, OdsBinding, PAGE_SIZE);
    return &(*page)[number % PAGE_SIZE];
}

static inline OdsBinding *find_binding(OdsParser *p, OdsStr name)
{
    size_t most = p->size / LEAST_BYTES_PER_VALUE, number = 0, i = 1;
    while (i < name.size && ods_char_is(name.data[i], ODS_CHAR_DIGIT) && number <= most)
        number = number * 10 + (size_t)(name.data[i++] - '0');
    if (i == name.size && number <= most && (name.size == 2 || name.data[1] != '0'))
        return numbered_binding(p, number);
    NamedBinding *named = ods_parser_entry(p, &p->scopes.values, name, sizeof *named);
    return &named->binding;
}

static OdsValue *bound_value(OdsParser *p, const OdsBinding *binding, OdsValueName name,
                             const OdsType *type)
{
    OdsValue *value = binding->first;
    if (name.number >= binding->count) {
        ods_parser_error(p, name.place, "there is no '%.*s#%u': '%.*s' names %u value%s",
                         ODS_FMT(name.name), name.number, ODS_FMT(name.name), binding->count,
                         ods_plural(binding->count));
    } else {
        if (name.number)
            value = ods_result_list(value->owner)[value->index + name.number];
        if (value->type == type)
            return value;
        ods_parser_error(p, name.place, "'%.*s' is used as '%s', but its type is '%s'",
                         ODS_FMT(name.name), ods_type_text(type), ods_type_text(value->type));
    }
    ods_parser_note(p, binding->place - 1, "it is defined here");
    return NULL;
}

OdsValue *ods_use_value(OdsParser *p, OdsValueName name, const OdsType *type)
{
    OdsBinding *binding = find_binding(p, name.name);
    if (binding->count && !name.number && binding->first->type == type)
        return binding->first;
    if (binding->count)
        return bound_value(p, binding, name, type);
    OdsForwardUse *use = ODS_NEW(&p->kept, OdsForwardUse);
    *use = (OdsForwardUse){.stand_in = {{.type = type, .is_argument = true}, p->frame.loc},
                           .name = name,
                           .next = binding->waiting};
    binding->waiting = use;
    ODS_PUSH(&p->scopes.forward_uses, use);
    return &use->stand_in.value;
}

bool ods_define_value(OdsParser *p, OdsValueName name, OdsValue *first, uint32_t count)
{
    OdsBinding *binding = find_binding(p, name.name);
    if (binding->count) {
        ods_parser_error(p, name.place, "redefinition of value '%.*s'", ODS_FMT(name.name));
        return ods_parser_note(p, binding->place - 1, "it was first defined here");
    }
    OdsForwardUse *waiting = binding->waiting;
    *binding = (OdsBinding){.first = first, .count = count, .place = name.place + 1};
    ODS_PUSH(&p->scopes.bound, binding);
    for (OdsForwardUse *use = waiting; use; use = use->next) {
        OdsValue *value = bound_value(p, binding, use->name, use->stand_in.value.type);
        if (!value)
            return false;
        ods_replace_uses(&use->stand_in.value, value);
        use->is_resolved = true;
    }
    return true;
}

static bool report_undefined_value(OdsParser *p, OdsValueName name, OdsScopeMark mark)
{
    OdsPlace defined = find_binding(p, name.name)->place;
    if (defined > mark.place) {
        ods_parser_error(p, name.place, "value '%.*s' is not defined here", ODS_FMT(name.name));
        return ods_parser_note(p, defined - 1, "this definition holds only inside its own region");
    }
    OdsSuggestion suggestion = ods_suggestion(name.name);
    if (!ods_char_is(name.name.data[1], ODS_CHAR_DIGIT)) {
        for (size_t i = 0; i < p->scopes.values.capacity; i++) {
            const NamedBinding *named =
                p->scopes.values.hashes[i] ? p->scopes.values.items[i] : NULL;
            if (named && (named->binding.count || named->binding.place > mark.place))
                ods_suggest(&suggestion, named->name);
        }
    }
    return ods_parser_error(p, name.place, "use of undefined value '%.*s'%s", ODS_FMT(name.name),
                            ods_suggestion_text(p, &suggestion));
}

/* Takes the next token. A block waits among the undefined ones until its label is written. */
static OdsLabel *take_label(OdsParser *p)
{
    OdsScopes *scopes = &p->scopes;
    LabelName *name = ods_parser_entry(p, &scopes->labels, p->token.text, sizeof *name);
    if (!name->innermost || name->innermost->depth != scopes->depth) {
        OdsLabel *label = ODS_NEW(&p->kept, OdsLabel);
        *label = (OdsLabel){name, name->innermost, ods_block_create(p->ctx), ods_place(p),
                            scopes->depth};
        ods_block_move(label->block, &scopes->undefined_blocks, NULL);
        name->innermost = label;
        ODS_PUSH(&scopes->open_labels, label);
    }
    ods_advance(p);
    return name->innermost;
}

static bool is_defined(const OdsParser *p, const OdsLabel *label)
{
    return label->block->region != &p->scopes.undefined_blocks;
}

OdsBlock *ods_use_block(OdsParser *p)
{
    return take_label(p)->block;
}

OdsBlock *ods_define_block(OdsParser *p, OdsRegion *region)
{
    OdsPlace place = ods_place(p);
    OdsLabel *label = take_label(p);
    if (is_defined(p, label)) {
        ods_parser_error(p, place, "redefinition of block '%.*s'", ODS_FMT(label->name->name));
        ods_parser_note(p, label->place, "it was first defined here");
        return NULL;
    }
    label->place = place;
    ods_block_move(label->block, region, NULL);
    return label->block;
}

static bool report_undefined_block(OdsParser *p, const OdsLabel *label, OdsScopeMark mark)
{
    OdsSuggestion suggestion = ods_suggestion(label->name->name);
    for (size_t i = mark.open_labels; i < p->scopes.open_labels.count; i++)
        if (is_defined(p, p->scopes.open_labels.data[i]))
            ods_suggest(&suggestion, p->scopes.open_labels.data[i]->name->name);
    return ods_parser_error(p, label->place, "this region has no block '%.*s'%s",
                            ODS_FMT(label->name->name), ods_suggestion_text(p, &suggestion));
}

OdsScopeMark ods_scope_begin(OdsParser *p)
{
    OdsScopes *scopes = &p->scopes;
    scopes->depth++;
    scopes->deepest = ODS_MAX(scopes->deepest, scopes->depth);
    return (OdsScopeMark){scopes->bound.count, scopes->forward_uses.count,
                          scopes->open_labels.count, ods_place(p)};
}

bool ods_scope_end(OdsParser *p, OdsScopeMark mark, bool is_isolated)
{
    OdsScopes *scopes = &p->scopes;
    for (size_t i = mark.open_labels; i < scopes->open_labels.count; i++)
        if (!is_defined(p, scopes->open_labels.data[i]))
            return report_undefined_block(p, scopes->open_labels.data[i], mark);
    if (is_isolated) {
        for (size_t i = mark.forward_uses; i < scopes->forward_uses.count; i++)
            if (!scopes->forward_uses.data[i]->is_resolved)
                return report_undefined_value(p, scopes->forward_uses.data[i]->name, mark);
        scopes->forward_uses.count = mark.forward_uses;
    }

    while (scopes->open_labels.count > mark.open_labels) {
        OdsLabel *label = ODS_POP(&scopes->open_labels);
        label->name->innermost = label->outer;
    }
    while (scopes->bound.count > mark.bound) {
        OdsBinding *binding = ODS_POP(&scopes->bound);
        *binding = (OdsBinding){.place = binding->place};
    }
    scopes->depth--;
    return true;
}

void ods_scopes_free(OdsScopes *scopes)
{
    ods_region_clear(&scopes->undefined_blocks);
    ods_set_free(&scopes->values);
    ods_set_free(&scopes->labels);
    free(scopes->pages.data);
    free(scopes->bound.data);
    free(scopes->forward_uses.data);
    free(scopes->open_labels.data);
}
