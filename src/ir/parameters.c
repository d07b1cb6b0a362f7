/* The types and attributes of dialects. The payload of each is its struct of parameters. */
#include "ir/uniquer.h"

/* A type or attribute that may not exist yet. */
typedef struct {
    bool is_type;
    const void *info;
    const OdsParamLayout *layout;
    const void *params;
    bool (*verify)(OdsContext *ctx, const OdsLoc *loc, const void *params);
} Instance;

typedef ODS_SLICE(char) Elements; /* each of its spec's size */

/* A parameter that is not a slice counts as a slice of one. */
static Elements elements_of(const OdsParamSpec *spec, const void *params)
{
    Elements elements = {(const char *)params + spec->offset, 1};
    if (spec->is_slice)
        memcpy(&elements, (const char *)params + spec->offset, sizeof elements);
    return elements;
}

/* A parameter is compared in pieces: each of its strings, or else all its bytes at once. */
static size_t num_pieces(const OdsParamSpec *spec, Elements elements)
{
    return spec->kind == ODS_PARAM_STRING ? elements.count : 1;
}

static OdsStr piece_at(const OdsParamSpec *spec, Elements elements, size_t index)
{
    if (spec->kind == ODS_PARAM_STRING)
        return ((const OdsStr *)elements.data)[index];
    return (OdsStr){elements.data, elements.count * spec->size};
}

static uint64_t hash_instance(const Instance *instance)
{
    uint64_t hash = ods_hash_pointer(0, instance->info);
    for (size_t i = 0; i < instance->layout->count; i++) {
        const OdsParamSpec *spec = &instance->layout->specs[i];
        Elements elements = elements_of(spec, instance->params);
        for (size_t k = 0; k < num_pieces(spec, elements); k++) {
            OdsStr piece = piece_at(spec, elements, k);
            hash = ods_hash_word(hash, ods_hash_bytes(piece.data, piece.size));
        }
    }
    return hash;
}

static void *params_of(const void *object, bool is_type)
{
    return is_type ? ((OdsType *)object)->payload : ((OdsAttr *)object)->payload;
}

static bool instance_matches(const void *item, const void *key)
{
    const Instance *instance = key;
    if (((const OdsNode *)item)->ref != instance->info)
        return false;
    for (size_t i = 0; i < instance->layout->count; i++) {
        const OdsParamSpec *spec = &instance->layout->specs[i];
        Elements a = elements_of(spec, params_of(item, instance->is_type));
        Elements b = elements_of(spec, instance->params);
        if (a.count != b.count)
            return false;
        for (size_t k = 0; k < num_pieces(spec, a); k++)
            if (!ods_str_equal(piece_at(spec, a, k), piece_at(spec, b, k)))
                return false;
    }
    return true;
}

static unsigned inner_depth(const Instance *instance)
{
    unsigned depth = 0;
    for (size_t i = 0; i < instance->layout->count; i++) {
        const OdsParamSpec *spec = &instance->layout->specs[i];
        Elements elements = elements_of(spec, instance->params);
        const OdsType *const *types = (const void *)elements.data;
        const OdsAttr *const *attrs = (const void *)elements.data;
        for (size_t k = 0; spec->kind == ODS_PARAM_TYPE && k < elements.count; k++)
            depth = ODS_MAX(depth, ods_type_depth(types[k]));
        for (size_t k = 0; spec->kind == ODS_PARAM_ATTR && k < elements.count; k++)
            depth = ODS_MAX(depth, ods_attr_depth(attrs[k]));
    }
    return depth;
}

/* Moves what a parameter points to into the arena. A string that is absent stays NULL. */
static void own_parameter(OdsArena *arena, const OdsParamSpec *spec, char *params)
{
    Elements elements = elements_of(spec, params);
    if (spec->is_slice) {
        size_t size = ods_array_size(elements.count, spec->size);
        elements.data = size ? ods_arena_copy(arena, elements.data, size) : NULL;
        memcpy(params + spec->offset, &elements, sizeof elements);
    }
    OdsStr *strings = (OdsStr *)elements.data;
    for (size_t i = 0; spec->kind == ODS_PARAM_STRING && i < elements.count; i++)
        if (strings[i].data)
            strings[i].data = ods_arena_text(arena, strings[i]);
}

static const void *unique_instance(OdsContext *ctx, const Instance *instance, const OdsLoc *loc)
{
    const OdsParamLayout *layout = instance->layout;
    if (!ctx || (layout->count && !instance->params))
        return NULL;
    OdsSet *set = instance->is_type ? &ctx->storage->types : &ctx->storage->attrs;
    uint64_t hash = hash_instance(instance);
    void *object = ods_set_find(set, hash, instance_matches, instance);
    if (object || (instance->verify && !instance->verify(ctx, loc, instance->params)))
        return object;

    OdsKey key = {.kind = instance->is_type ? (int)ODS_TYPE_DIALECT : (int)ODS_ATTR_DIALECT,
                  .inner_depth = inner_depth(instance),
                  .ref = instance->info,
                  .parts = {{instance->params, instance->params ? layout->size : 0}}};
    object = instance->is_type ? (void *)ods_new_type(ctx, &key) : ods_new_attr(ctx, &key);
    if (!object) {
        ods_error(loc, "%s", ods_refusal(ctx));
        return NULL;
    }
    for (size_t i = 0; i < layout->count; i++)
        own_parameter(&ctx->arena, &layout->specs[i], params_of(object, instance->is_type));
    ods_set_add(set, hash, object);
    return object;
}

const OdsType *ods_type_get(OdsContext *ctx, const OdsTypeInfo *info, const void *params,
                            const OdsLoc *loc)
{
    if (!info)
        return NULL;
    return unique_instance(ctx, &(Instance){true, info, &info->params, params, info->verify}, loc);
}

const OdsAttr *ods_attr_get(OdsContext *ctx, const OdsAttrInfo *info, const void *params,
                            const OdsLoc *loc)
{
    if (!info)
        return NULL;
    return unique_instance(ctx, &(Instance){false, info, &info->params, params, info->verify}, loc);
}

const OdsTypeInfo *ods_type_info(const OdsType *type)
{
    return ods_type_is(type, ODS_TYPE_DIALECT) ? type->node.ref : NULL;
}

const OdsAttrInfo *ods_attr_info(const OdsAttr *attr)
{
    return ods_attr_is(attr, ODS_ATTR_DIALECT) ? attr->node.ref : NULL;
}

const void *ods_type_params(const OdsType *type, const OdsTypeInfo *info)
{
    return info && ods_type_info(type) == info ? type->payload : NULL;
}

const void *ods_attr_params(const OdsAttr *attr, const OdsAttrInfo *info)
{
    return info && ods_attr_info(attr) == info ? attr->payload : NULL;
}

bool ods_type_is_named(const OdsType *type, const char *name)
{
    const OdsTypeInfo *info = ods_type_info(type);
    return info && strcmp(info->name, name) == 0;
}

bool ods_attr_is_named(const OdsAttr *attr, const char *name)
{
    const OdsAttrInfo *info = ods_attr_info(attr);
    return info && strcmp(info->name, name) == 0;
}

static const void *find_parameter(const OdsParamLayout *layout, const void *params,
                                  const char *name)
{
    for (size_t i = 0; i < layout->count; i++)
        if (strcmp(layout->specs[i].name, name) == 0)
            return (const char *)params + layout->specs[i].offset;
    return NULL;
}

const void *ods_type_param(const OdsType *type, const char *parameter)
{
    const OdsTypeInfo *info = ods_type_info(type);
    return info ? find_parameter(&info->params, type->payload, parameter) : NULL;
}

const void *ods_attr_param(const OdsAttr *attr, const char *parameter)
{
    const OdsAttrInfo *info = ods_attr_info(attr);
    return info ? find_parameter(&info->params, attr->payload, parameter) : NULL;
}

static bool holds_enum(const OdsAttrInfo *info)
{
    return info && info->params.count == 1 && info->params.size == sizeof(uint64_t) &&
           info->params.specs[0].kind == ODS_PARAM_SCALAR;
}

const OdsAttr *ods_enum_attr(OdsContext *ctx, const char *name, uint64_t value)
{
    const OdsAttrInfo *info = ctx ? ods_find_attr_info(ctx, ods_str(name)) : NULL;
    return holds_enum(info) ? ods_attr_get(ctx, info, &value, NULL) : NULL;
}

uint64_t ods_enum_attr_value(const OdsAttr *attr)
{
    return holds_enum(ods_attr_info(attr)) ? attr->payload[0] : ods_unsigned_value(attr);
}

static const OdsInterface *type_interface(const OdsType *type, const char *name)
{
    const OdsTypeInfo *info = ods_type_info(type);
    if (!info)
        return NULL;
    return ods_find_interface(type->node.ctx, ODS_OWNER_TYPE, info->name, info->interfaces, name);
}

static const OdsInterface *attr_interface(const OdsAttr *attr, const char *name)
{
    const OdsAttrInfo *info = ods_attr_info(attr);
    if (!info)
        return NULL;
    return ods_find_interface(attr->node.ctx, ODS_OWNER_ATTR, info->name, info->interfaces, name);
}

const void *ods_type_interface(const OdsType *type, const char *name)
{
    const OdsInterface *interface = type_interface(type, name);
    return interface ? interface->methods : NULL;
}

const void *ods_attr_interface(const OdsAttr *attr, const char *name)
{
    const OdsInterface *interface = attr_interface(attr, name);
    return interface ? interface->methods : NULL;
}

bool ods_type_implements(const OdsType *type, const char *name)
{
    return type_interface(type, name) != NULL;
}

bool ods_attr_implements(const OdsAttr *attr, const char *name)
{
    return attr_interface(attr, name) != NULL;
}
