/* Dictionary attributes. The payload of each is its entries, sorted by name. */
#include "ir/uniquer.h"

static int compare_names(const OdsNamedAttr *a, const OdsNamedAttr *b)
{
    return ods_compare_strings(ods_stored_string(a->name), ods_stored_string(b->name));
}

/* Orders pointers into one array of entries; those of one name stay in their order. */
static int compare_places(const void *left, const void *right)
{
    const OdsNamedAttr *a = *(const OdsNamedAttr *const *)left;
    const OdsNamedAttr *b = *(const OdsNamedAttr *const *)right;
    int order = compare_names(a, b);
    return order ? order : (a > b) - (a < b);
}

static OdsNamedAttrs sort_entries(OdsArena *scratch, OdsNamedAttrs entries)
{
    const OdsNamedAttr **places = ODS_NEW_ARRAY(scratch, const OdsNamedAttr *, entries.count);
    for (size_t i = 0; i < entries.count; i++)
        places[i] = &entries.data[i];
    qsort(places, entries.count, sizeof *places, compare_places);

    OdsNamedAttr *sorted = ODS_NEW_ARRAY(scratch, OdsNamedAttr, entries.count);
    size_t count = 0;
    for (size_t i = 0; i < entries.count; i++)
        if (i + 1 == entries.count || compare_names(places[i], places[i + 1]) != 0)
            sorted[count++] = *places[i];
    return (OdsNamedAttrs){sorted, count};
}

static const OdsAttr *unique_dictionary(OdsContext *ctx, OdsNamedAttrs sorted)
{
    OdsKey key = {.kind = ODS_ATTR_DICTIONARY, .parts = {ODS_SLICE_BYTES(sorted)}};
    ODS_EACH(entry, sorted)
        key.inner_depth = ODS_MAX(key.inner_depth, entry->value->node.depth);
    return ods_unique_attr(ctx, &key);
}

const OdsAttr *ods_dictionary_attr(OdsContext *ctx, OdsNamedAttrs entries)
{
    if (!ctx)
        return NULL;
    bool is_sorted = true;
    ODS_EACH(entry, entries) {
        if (!ods_attr_is(entry->name, ODS_ATTR_STRING) || !entry->value)
            return NULL;
        is_sorted = is_sorted && (entry == entries.data || compare_names(entry - 1, entry) < 0);
    }
    if (is_sorted)
        return unique_dictionary(ctx, entries);
    OdsArena *scratch = &ctx->storage->scratch;
    OdsArenaMark mark = ods_arena_mark(scratch);
    const OdsAttr *dictionary = unique_dictionary(ctx, sort_entries(scratch, entries));
    ods_arena_release(scratch, mark);
    return dictionary;
}

/* Sets *place to where the name is, or would go. */
static bool find_entry(OdsNamedAttrs entries, OdsStr name, size_t *place)
{
    size_t low = 0, high = entries.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        int order = ods_compare_strings(ods_stored_string(entries.data[middle].name), name);
        if (order == 0) {
            *place = middle;
            return true;
        }
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    *place = low;
    return false;
}

const OdsAttr *ods_dictionary_get(const OdsAttr *attr, OdsStr name)
{
    OdsNamedAttrs entries = ods_dictionary_entries(attr);
    size_t place;
    return find_entry(entries, name, &place) ? entries.data[place].value : NULL;
}

const OdsAttr *ods_dictionary_with(OdsContext *ctx, const OdsAttr *dictionary, OdsStr name,
                                   const OdsAttr *value)
{
    if (!ctx)
        return NULL;
    OdsNamedAttrs old = ods_dictionary_entries(dictionary);
    size_t place;
    bool found = find_entry(old, name, &place);

    OdsArena *scratch = &ctx->storage->scratch;
    OdsArenaMark mark = ods_arena_mark(scratch);
    OdsNamedAttr *entries = ODS_NEW_ARRAY(scratch, OdsNamedAttr, old.count + 1);
    size_t count = 0;
    for (size_t i = 0; i < place; i++)
        entries[count++] = old.data[i];
    if (value)
        entries[count++] = (OdsNamedAttr){ods_string_attr(ctx, name), value};
    for (size_t i = place + found; i < old.count; i++)
        entries[count++] = old.data[i];
    const OdsAttr *changed = unique_dictionary(ctx, (OdsNamedAttrs){entries, count});
    ods_arena_release(scratch, mark);
    return changed;
}
