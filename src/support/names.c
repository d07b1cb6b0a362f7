#include "support/names.h"

#include "support/hash.h"

static bool spells(const void *name, const void *text)
{
    return ods_str_equal(ods_name_str(name), *(const OdsStr *)text);
}

const OdsName *ods_names_find(const OdsNames *names, OdsStr text)
{
    return ods_set_find(&names->set, ods_hash_bytes(text.data, text.size), spells, &text);
}

const OdsName *ods_intern(OdsNames *names, OdsStr text)
{
    uint64_t hash = ods_hash_bytes(text.data, text.size);
    OdsName *name = ods_set_find(&names->set, hash, spells, &text);
    if (name)
        return name;
    name = ods_arena_alloc(&names->arena, sizeof *name + text.size + 1);
    name->size = text.size;
    if (text.size)
        memcpy(name->text, text.data, text.size);
    name->text[text.size] = '\0';
    ods_set_add(&names->set, hash, name);
    return name;
}

void ods_names_free(OdsNames *names)
{
    ods_set_free(&names->set);
    ods_arena_free(&names->arena);
}

const char *ods_unqualified(const char *cpp_name)
{
    const char *colon = cpp_name ? strrchr(cpp_name, ':') : NULL;
    return colon ? colon + 1 : cpp_name;
}
