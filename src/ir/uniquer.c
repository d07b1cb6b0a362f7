#include "ir/uniquer.h"

enum { LIST_KIND = UINT8_MAX }; /* a kept list lives among the attributes */

void ods_storage_create(OdsContext *ctx)
{
    ctx->storage = ODS_NEW(&ctx->arena, OdsStorage);
    ctx->storage->refusal = "a part is missing";
}

void ods_storage_destroy(OdsContext *ctx)
{
    OdsStorage *storage = ctx->storage;
    ods_set_free(&storage->types);
    ods_set_free(&storage->attrs);
    ods_set_free(&storage->exprs);
    ods_set_free(&storage->stray_points);
    ods_arena_free(&storage->scratch);
    ods_map_free(&storage->runs_by_file);
    ods_map_free(&storage->resources);
    ods_map_free(&storage->part_starts);
}

void *ods_refuse(OdsContext *ctx, const char *reason)
{
    ctx->storage->refusal = reason;
    return NULL;
}

const char *ods_refusal(const OdsContext *ctx)
{
    return ctx->storage->refusal;
}

static size_t payload_size(const OdsKey *key)
{
    return key->parts[0].size + key->parts[1].size + key->parts[2].size;
}

/* Most parts are a few words, too short for a call of memcmp or of a hash function to pay. */
static inline bool is_few_words(OdsStr part)
{
    return part.size % sizeof(uint64_t) == 0 && part.size <= 6 * sizeof(uint64_t);
}

static inline uint64_t hash_part(uint64_t hash, OdsStr part)
{
    if (!is_few_words(part))
        return ods_hash_word(hash, ods_hash_bytes(part.data, part.size));
    for (size_t at = 0; at < part.size; at += sizeof hash)
        hash = ods_hash_word(hash, ods_load_word(part.data + at));
    return hash;
}

static inline bool part_matches(const char *stored, OdsStr part)
{
    if (!is_few_words(part))
        return memcmp(stored, part.data, part.size) == 0;
    for (size_t at = 0; at < part.size; at += sizeof(uint64_t))
        if (ods_load_word(stored + at) != ods_load_word(part.data + at))
            return false;
    return true;
}

static inline uint64_t hash_key(const OdsKey *key)
{
    uint64_t hash = ods_hash_pointer(0, key->ref);
    hash = hash_part(hash, key->parts[0]);
    if (key->parts[1].size || key->parts[2].size)
        hash = hash_part(hash_part(hash, key->parts[1]), key->parts[2]);
    /* Last, so that one more round spreads the high bits, where floats differ. */
    return ods_hash_word(hash, key->kind << 8 | key->tag);
}

static inline bool node_matches(const OdsNode *node, const void *payload, const OdsKey *key)
{
    if (node->kind != key->kind || node->tag != key->tag || node->ref != key->ref ||
        node->size != payload_size(key))
        return false;
    const char *at = payload;
    const OdsStr *parts = key->parts;
    return part_matches(at, parts[0]) &&
           (node->size == parts[0].size ||
            (part_matches(at + parts[0].size, parts[1]) &&
             part_matches(at + parts[0].size + parts[1].size, parts[2])));
}

static bool type_matches(const void *item, const void *key)
{
    const OdsType *type = item;
    return node_matches(&type->node, type->payload, key);
}

static inline bool attr_matches(const void *item, const void *key)
{
    const OdsAttr *attr = item;
    return node_matches(&attr->node, attr->payload, key);
}

/* The payload goes `header` bytes in, and `spare` zero bytes follow it. */
static void *new_node(OdsContext *ctx, const OdsKey *key, size_t header, size_t spare)
{
    _Static_assert(ODS_MAX_STORAGE_DEPTH == 2000, "the message names the limit");
    if (key->inner_depth >= ODS_MAX_STORAGE_DEPTH)
        return ods_refuse(ctx, "types and attributes are nested past the limit of 2000 levels");
    size_t size = payload_size(key);
    OdsNode *node = ods_arena_alloc(&ctx->arena, header + size + spare);
    *node = (OdsNode){.ctx = ctx,
                      .kind = key->kind,
                      .tag = key->tag,
                      .depth = key->inner_depth + 1,
                      .ref = key->ref,
                      .size = size};
    char *at = (char *)node + header;
    for (size_t i = 0; i < ODS_COUNT(key->parts); at += key->parts[i++].size)
        if (key->parts[i].size)
            memcpy(at, key->parts[i].data, key->parts[i].size);
    memset(at, 0, spare);
    return node;
}

OdsType *ods_new_type(OdsContext *ctx, const OdsKey *key)
{
    OdsType *type = new_node(ctx, key, sizeof *type, 0);
    if (type) {
        type->text = (OdsStr){0};
        type->self = type;
    }
    return type;
}

OdsAttr *ods_new_attr(OdsContext *ctx, const OdsKey *key)
{
    return new_node(ctx, key, sizeof(OdsAttr), key->kind == ODS_ATTR_STRING);
}

const OdsType *ods_unique_type(OdsContext *ctx, const OdsKey *key)
{
    uint64_t hash = hash_key(key);
    OdsType *type = ods_set_find(&ctx->storage->types, hash, type_matches, key);
    if (type)
        return type;
    type = ods_new_type(ctx, key);
    if (type)
        ods_set_add(&ctx->storage->types, hash, type);
    return type;
}

const OdsAttr *ods_unique_attr(OdsContext *ctx, const OdsKey *key)
{
    uint64_t hash = hash_key(key);
    OdsAttr *attr = ods_set_find(&ctx->storage->attrs, hash, attr_matches, key);
    if (attr)
        return attr;
    attr = ods_new_attr(ctx, key);
    if (attr)
        ods_set_add(&ctx->storage->attrs, hash, attr);
    return attr;
}

const OdsAttr *ods_find_string_attr(const OdsContext *ctx, OdsStr value)
{
    if (!ctx->storage->none)
        return NULL; /* every plain string has that type */
    OdsKey key = {.kind = ODS_ATTR_STRING, .ref = ctx->storage->none, .parts = {value}};
    return ods_set_find(&ctx->storage->attrs, hash_key(&key), attr_matches, &key);
}

bool ods_measure_types(OdsTypes types, unsigned *depth)
{
    ODS_EACH(type, types) {
        if (!*type)
            return false;
        *depth = ODS_MAX(*depth, (*type)->node.depth);
    }
    return true;
}

bool ods_measure_attrs(OdsAttrs attrs, unsigned *depth)
{
    ODS_EACH(attr, attrs) {
        if (!*attr)
            return false;
        *depth = ODS_MAX(*depth, (*attr)->node.depth);
    }
    return true;
}

static const void *keep_bytes(OdsContext *ctx, OdsStr bytes)
{
    return ods_unique_attr(ctx, &(OdsKey){.kind = LIST_KIND, .parts = {bytes}})->payload;
}

OdsTypes ods_keep_types(OdsContext *ctx, OdsTypes types)
{
    if (!ctx || !types.count)
        return (OdsTypes){0};
    if (types.count == 1 && types.data[0])
        return (OdsTypes){&types.data[0]->self, 1};
    return (OdsTypes){keep_bytes(ctx, ODS_SLICE_BYTES(types)), types.count};
}

OdsInts ods_keep_ints(OdsContext *ctx, OdsInts ints)
{
    if (!ctx || !ints.count)
        return (OdsInts){0};
    return (OdsInts){keep_bytes(ctx, ODS_SLICE_BYTES(ints)), ints.count};
}
