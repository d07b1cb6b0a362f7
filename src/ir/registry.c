/* The dialects of a context, and what they describe. Descriptors come sorted, so adding a dialect
 * reads none of them. */
#include "ir/storage.h"

/* The index of the dialect, or of the first that sorts after it. */
static size_t dialect_position(const OdsContext *ctx, OdsStr name)
{
    size_t low = 0, high = ctx->dialects.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (ods_compare_strings(name, ods_str(ctx->dialects.data[middle]->name)) > 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const OdsDialectInfo *ods_find_dialect(const OdsContext *ctx, OdsStr name)
{
    size_t position = dialect_position(ctx, name);
    const OdsDialectInfo *dialect = ODS_AT(ctx->dialects, position);
    return dialect && ods_str_is(name, dialect->name) ? dialect : NULL;
}

bool ods_context_add_dialect(OdsContext *ctx, const OdsDialectInfo *dialect)
{
    if (dialect->abi_version != ODS_ABI_VERSION)
        return ods_error(ods_unknown_loc(ctx),
                         "dialect '%s' was generated for runtime ABI %u, and this is ABI %d; "
                         "generate and compile it again",
                         dialect->name, dialect->abi_version, ODS_ABI_VERSION);
    OdsStr name = ods_str(dialect->name);
    size_t position = dialect_position(ctx, name);
    if (!ods_find_dialect(ctx, name)) {
        ODS_PUSH(&ctx->dialects, dialect);
        const OdsDialectInfo **place = &ctx->dialects.data[position];
        memmove(place + 1, place, (ctx->dialects.count - position - 1) * sizeof *place);
    }
    ctx->dialects.data[position] = dialect;
    /* A name may now mean another op. Ops already made keep their kinds, which are in the arena. */
    ods_map_free(&ctx->kinds);
    return true;
}

OdsDialects ods_context_dialects(const OdsContext *ctx)
{
    return (OdsDialects){ctx->dialects.data, ctx->dialects.count};
}

OdsStr ods_dialect_prefix(OdsStr name)
{
    const char *dot = name.size ? memchr(name.data, '.', name.size) : NULL;
    return dot ? (OdsStr){name.data, (size_t)(dot - name.data)} : name;
}

/* Every kind of descriptor opens with its name. */
static int compare_descriptor(const void *name, const void *entry)
{
    const char *const *descriptor;
    memcpy(&descriptor, entry, sizeof descriptor);
    return ods_compare_strings(*(const OdsStr *)name, ods_str(*descriptor));
}

static const void *find_descriptor(OdsStr name, const void *table, size_t count)
{
    const void *entry =
        count ? bsearch(&name, table, count, sizeof entry, compare_descriptor) : NULL;
    const void *descriptor = NULL;
    if (entry)
        memcpy(&descriptor, entry, sizeof descriptor);
    return descriptor;
}

const OdsOpInfo *ods_find_op_info(const OdsContext *ctx, OdsStr name)
{
    const OdsDialectInfo *dialect = ods_find_dialect(ctx, ods_dialect_prefix(name));
    return dialect ? find_descriptor(name, dialect->ops, dialect->num_ops) : NULL;
}

const OdsTypeInfo *ods_find_type_info(const OdsContext *ctx, OdsStr name)
{
    const OdsDialectInfo *dialect = ods_find_dialect(ctx, ods_dialect_prefix(name));
    return dialect ? find_descriptor(name, dialect->types, dialect->num_types) : NULL;
}

const OdsAttrInfo *ods_find_attr_info(const OdsContext *ctx, OdsStr name)
{
    const OdsDialectInfo *dialect = ods_find_dialect(ctx, ods_dialect_prefix(name));
    return dialect ? find_descriptor(name, dialect->attrs, dialect->num_attrs) : NULL;
}

void ods_attach_op_interface(OdsContext *ctx, const char *owner, const char *interface,
                             const void *methods)
{
    ODS_PUSH(&ctx->attachments, {ODS_OWNER_OP, owner, {interface, methods}});
}

void ods_attach_type_interface(OdsContext *ctx, const char *owner, const char *interface,
                               const void *methods)
{
    ODS_PUSH(&ctx->attachments, {ODS_OWNER_TYPE, owner, {interface, methods}});
}

void ods_attach_attr_interface(OdsContext *ctx, const char *owner, const char *interface,
                               const void *methods)
{
    ODS_PUSH(&ctx->attachments, {ODS_OWNER_ATTR, owner, {interface, methods}});
}

const OdsInterface *ods_find_interface(const OdsContext *ctx, OdsOwnerKind kind, const char *owner,
                                       const OdsInterface *declared, const char *name)
{
    for (; declared && declared->name; declared++)
        if (ods_same_name(declared->name, name))
            return declared;
    ODS_EACH(attachment, ctx->attachments)
        if (attachment->kind == kind && ods_same_name(attachment->interface.name, name) &&
            ods_same_name(attachment->owner, owner))
            return &attachment->interface;
    return NULL;
}
