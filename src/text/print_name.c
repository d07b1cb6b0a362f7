/* Naming values and blocks for a printing. */
#include "text/lexer.h"
#include "text/printer.h"

static const char name_punctuation[] = "$._-";

void ods_draft_name(OdsNameTable *table, const char *suggestion, const char *punctuation)
{
    OdsBuffer *draft = &table->draft;
    draft->size = 0;
    if (ods_char_is(*suggestion, ODS_CHAR_DIGIT))
        ods_buffer_char(draft, '_');
    for (const char *c = suggestion; *c; c++) {
        if (ods_char_is(*c, ODS_CHAR_LETTER | ODS_CHAR_DIGIT) || strchr(punctuation, *c))
            ods_buffer_char(draft, *c);
        else if (*c == ' ')
            ods_buffer_char(draft, '_');
        else /* An underscore keeps a name from opening with a digit. */
            ods_buffer_format(draft, "%s%X", draft->size ? "" : "_", (unsigned char)*c);
    }
}

static bool name_is(const void *name, const void *text)
{
    return ods_str_equal(((const OdsPrintedName *)name)->text, *(const OdsStr *)text);
}

OdsPrintedName *ods_drafted_name(OdsNameTable *table)
{
    OdsStr text = {table->draft.data, table->draft.size};
    uint64_t hash = ods_hash_bytes(text.data, text.size);
    OdsPrintedName *name = ods_set_find(&table->set, hash, name_is, &text);
    if (!name) {
        name = ODS_NEW(&table->arena, OdsPrintedName);
        name->text = (OdsStr){ods_arena_copy(&table->arena, text.data, text.size), text.size};
        ods_set_add(&table->set, hash, name);
    }
    return name;
}

void ods_name_table_free(OdsNameTable *table)
{
    ods_set_free(&table->set);
    ods_arena_free(&table->arena);
    ods_buffer_free(&table->draft);
}

/* Assigning. A region goes on from where the whole of the region around it stopped. In the custom
 * form its siblings each start there too; in the generic form no name is ever used twice. */

typedef struct {
    uint32_t value, argument, suffix;
} Counters;

typedef struct {
    OdsRegion *region;
    Counters counters;
    size_t taken; /* how many names the regions around it hold */
} Waiting;

struct OdsNamer {
    OdsIds *ids;
    bool is_generic;
    Counters next;
    ODS_VEC(OdsPrintedName *) taken;
    ODS_VEC(OdsPrintedName *) arguments; /* arg0, arg1 and so on, as far as any region has come */
    ODS_VEC(Waiting) waiting;
};

static OdsValueId *find_value(const OdsIds *ids, const OdsValue *value)
{
    OdsValueId *id = value->scratch < ids->values.count ? &ids->values.data[value->scratch] : NULL;
    return id && id->value == value ? id : NULL;
}

static OdsBlockId *find_block(const OdsIds *ids, const OdsBlock *block)
{
    OdsBlockId *id = block->scratch < ids->blocks.count ? &ids->blocks.data[block->scratch] : NULL;
    return id && id->block == block ? id : NULL;
}

static inline void add_value(OdsIds *ids, OdsValueId id)
{
    ((OdsValue *)id.value)->scratch = (uint32_t)ids->values.count;
    ODS_PUSH(&ids->values, id);
}

static OdsBlockId *block_id(OdsIds *ids, const OdsBlock *block)
{
    if (!find_block(ids, block)) {
        ((OdsBlock *)block)->scratch = (uint32_t)ids->blocks.count;
        ODS_PUSH(&ids->blocks, (OdsBlockId){.block = block});
    }
    return &ids->blocks.data[block->scratch];
}

static void give_number(OdsNamer *namer, const OdsValue *value)
{
    add_value(namer->ids, (OdsValueId){.value = value, .id = namer->next.value++});
}

static void give_name(OdsNamer *namer, const OdsValue *value, OdsPrintedName *stem)
{
    OdsIds *ids = namer->ids;
    OdsBuffer *draft = &ids->table.draft;
    OdsPrintedName *name = stem;
    while (name->is_taken) {
        draft->size = 0;
        ods_buffer_str(draft, stem->text);
        ods_buffer_char(draft, '_');
        ods_buffer_uint(draft, namer->next.suffix++);
        name = ods_drafted_name(&ids->table);
    }
    name->is_taken = true;
    ODS_PUSH(&namer->taken, name);
    add_value(ids, (OdsValueId){.value = value, .id = ids->texts.count, .is_named = true});
    ODS_PUSH(&ids->texts, name);
}

void ods_name_value(OdsNamer *namer, const OdsValue *value, const char *name)
{
    if (!value || find_value(namer->ids, value))
        return;
    if (!name || !*name) {
        give_number(namer, value);
        return;
    }
    ods_draft_name(&namer->ids->table, name, name_punctuation);
    give_name(namer, value, ods_drafted_name(&namer->ids->table));
}

void ods_name_block(OdsNamer *namer, const OdsBlock *block, const char *name)
{
    if (!block || !name || !*name)
        return;
    ods_draft_name(&namer->ids->table, name, name_punctuation);
    block_id(namer->ids, block)->name = ods_drafted_name(&namer->ids->table);
}

/* Each result with a name of its own starts a group, which those after it join. */
static void name_op(OdsNamer *namer, OdsOp *op)
{
    const OdsOpInfo *info = namer->is_generic ? NULL : op->kind->info;
    if (info && info->name_blocks)
        info->name_blocks(op, namer);
    if (info && info->name_results)
        info->name_results(op, namer);
    if (!op->num_results)
        return;

    OdsIds *ids = namer->ids;
    OdsValue **results = ods_result_list(op);
    if (!find_value(ids, results[0]))
        give_number(namer, results[0]);
    for (size_t i = 1; i < op->num_results; i++) {
        if (find_value(ids, results[i]))
            continue;
        OdsValueId *previous = find_value(ids, results[i - 1]);
        if (!previous->member)
            previous->member = 1;
        OdsValueId id = *previous;
        id.value = results[i];
        id.member++;
        add_value(ids, id);
    }
}

static OdsPrintedName *next_argument_name(OdsNamer *namer)
{
    OdsNameTable *table = &namer->ids->table;
    if (namer->next.argument == namer->arguments.count) {
        table->draft.size = 0;
        ods_buffer_text(&table->draft, "arg");
        ods_buffer_uint(&table->draft, namer->next.argument);
        ODS_PUSH(&namer->arguments, ods_drafted_name(table));
    }
    return namer->arguments.data[namer->next.argument++];
}

static void name_arguments(OdsNamer *namer, const OdsBlock *block)
{
    for (size_t i = 0; i < block->num_arguments; i++) {
        if (find_value(namer->ids, block->arguments[i]))
            continue;
        if (block->previous)
            give_number(namer, block->arguments[i]);
        else
            give_name(namer, block->arguments[i], next_argument_name(namer));
    }
}

static inline void add_waiting(OdsNamer *namer, const OdsOp *op)
{
    for (size_t i = 0; i < op->num_regions; i++)
        ODS_PUSH(&namer->waiting, (Waiting){.region = ods_region_list(op)[i]});
}

/* The regions that began to wait at `first` start from what holds now. */
static void settle_waiting(OdsNamer *namer, size_t first)
{
    for (size_t i = first; i < namer->waiting.count; i++) {
        namer->waiting.data[i].counters = namer->next;
        namer->waiting.data[i].taken = namer->taken.count;
    }
}

static void name_region(OdsNamer *namer, OdsRegion *region)
{
    const OdsOpInfo *info = namer->is_generic ? NULL : region->op->kind->info;
    if (info && info->name_arguments && region->first)
        info->name_arguments(region->op, region, namer);
    size_t first = namer->waiting.count;
    uint32_t number = 0;
    for (OdsBlock *block = region->first; block; block = block->next) {
        block_id(namer->ids, block)->number = number++;
        name_arguments(namer, block);
        for (OdsOp *op = block->first; op; op = op->next) {
            ods_prefetch_after(op);
            name_op(namer, op);
            add_waiting(namer, op);
        }
    }
    settle_waiting(namer, first);
}

static void release_names(OdsNamer *namer, size_t kept)
{
    while (namer->taken.count > kept)
        ODS_POP(&namer->taken)->is_taken = false;
}

static void name_regions(OdsNamer *namer, const OdsOp *op, bool may_put_off)
{
    OdsIds *ids = namer->ids;
    add_waiting(namer, op);
    settle_waiting(namer, 0);
    may_put_off &= op->num_regions == 1;
    ids->is_put_off = false;
    while (namer->waiting.count && !ids->is_put_off) {
        Waiting waiting = ODS_POP(&namer->waiting);
        if (!namer->is_generic)
            namer->next = waiting.counters;
        release_names(namer, waiting.taken);
        name_region(namer, waiting.region);
        ids->is_put_off = may_put_off && !ids->values.count;
    }
    namer->waiting.count = 0;
}

void ods_assign_ids(OdsIds *ids, OdsOp *root, bool is_generic, bool may_put_off)
{
    ids->namer = ods_alloc(1, sizeof *ids->namer);
    *ids->namer = (OdsNamer){.ids = ids, .is_generic = is_generic};
    name_op(ids->namer, root);
    /* The generic form numbers the values of all regions in one run. */
    ids->is_put_off = may_put_off && !is_generic && !ids->values.count;
    if (!ids->is_put_off)
        name_regions(ids->namer, root, false);
}

size_t ods_assign_inner_ids(OdsIds *ids, const OdsOp *op)
{
    size_t outer_blocks = ids->blocks.count;
    name_regions(ids->namer, op, true);
    return outer_blocks;
}

void ods_forget_inner_ids(OdsIds *ids, size_t outer_blocks)
{
    release_names(ids->namer, 0);
    ids->namer->next = (Counters){0};
    ids->values.count = ids->texts.count = 0;
    ids->blocks.count = outer_blocks;
    ids->is_put_off = true;
}

void ods_ids_free(OdsIds *ids)
{
    if (ids->namer) {
        free(ids->namer->taken.data);
        free(ids->namer->arguments.data);
        free(ids->namer->waiting.data);
        free(ids->namer);
    }
    free(ids->values.data);
    free(ids->blocks.data);
    free(ids->texts.data);
    ods_name_table_free(&ids->table);
}

/* Printing */

static inline void print_id(OdsPrinter *p, const OdsValueId *id)
{
    ods_put_char(p, '%');
    if (id->is_named)
        ods_buffer_str(&p->out, p->ids.texts.data[id->id]->text);
    else
        ods_buffer_uint(&p->out, id->id);
}

void ods_print_value(OdsPrinter *p, const OdsValue *value)
{
    if (p->is_collecting)
        return;
    const OdsValueId *id = value ? find_value(&p->ids, value) : NULL;
    if (!id) {
        ods_put(p, value ? "<<UNKNOWN SSA VALUE>>" : "<<NULL VALUE>>");
        return;
    }
    print_id(p, id);
    if (id->member) {
        ods_put_char(p, '#');
        ods_buffer_uint(&p->out, id->member - 1);
    }
}

void ods_print_values(OdsPrinter *p, OdsValues values)
{
    for (size_t i = 0; i < values.count; i++) {
        ods_put_comma(p, i);
        ods_print_value(p, values.data[i]);
    }
}

void ods_print_result_names(OdsPrinter *p, const OdsOp *op)
{
    OdsValue **results = ods_result_list(op);
    for (size_t i = 0, size = 1; i < op->num_results; i += size) {
        const OdsValueId *id = find_value(&p->ids, results[i]), *member;
        size = 1;
        while (i + size < op->num_results && (member = find_value(&p->ids, results[i + size])) &&
               member->member > 1)
            size++;
        ods_put_comma(p, i);
        if (id)
            print_id(p, id);
        else
            ods_print_value(p, results[i]);
        if (size > 1) {
            ods_put_char(p, ':');
            ods_buffer_uint(&p->out, size);
        }
    }
}

void ods_print_successor(OdsPrinter *p, const OdsBlock *block)
{
    const OdsBlockId *id = block ? find_block(&p->ids, block) : NULL;
    if (!id) {
        ods_put(p, block ? "<<UNKNOWN BLOCK>>" : "<<NULL BLOCK>>");
    } else if (id->name) {
        ods_put_char(p, '^');
        ods_buffer_str(&p->out, id->name->text);
    } else {
        ods_put(p, "^bb");
        ods_buffer_uint(&p->out, id->number);
    }
}

static int compare_blocks(const void *left, const void *right)
{
    const OdsBlockId *a = left, *b = right;
    return (a->number > b->number) - (a->number < b->number);
}

void ods_print_predecessors(OdsPrinter *p, const OdsBlock *block)
{
    OdsArenaMark mark = ods_arena_mark(&p->arena);
    ODS_VEC(OdsBlockId) sources = {0};
    for (const OdsUse *use = block->first_use; use; use = use->next) {
        const OdsBlock *source = use->op->block;
        const OdsBlockId *id = source ? find_block(&p->ids, source) : NULL;
        ODS_ARENA_PUSH(&p->arena, &sources, id ? *id : (OdsBlockId){source, .number = UINT32_MAX});
    }
    if (sources.count > 1) {
        qsort(sources.data, sources.count, sizeof *sources.data, compare_blocks);
        ods_put(p, "  // ");
        ods_print_uint(p, sources.count);
        ods_put(p, " preds: ");
    } else if (sources.count) {
        ods_put(p, "  // pred: ");
    } else if (block->previous) {
        ods_put(p, "  // no predecessors");
    }
    for (size_t i = 0; i < sources.count; i++) {
        ods_put_comma(p, i);
        ods_print_successor(p, sources.data[i].block);
    }
    ods_arena_release(&p->arena, mark);
}
