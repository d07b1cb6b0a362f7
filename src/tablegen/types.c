#include "tablegen/types.h"

#include "support/hash.h"
#include "tablegen/record.h"

typedef struct {
    TdKind kind;
    size_t count;
    const TdRecord **classes;
} TypeKey;

static TdType *new_type(TdRecords *td, TdKind kind, size_t class_count)
{
    TdType *type = td_alloc(td, sizeof *type + class_count * sizeof *type->classes);
    *type = (TdType){.kind = kind};
    return type;
}

static bool matches(const void *item, const void *wanted)
{
    const TdType *type = item;
    const TypeKey *key = wanted;
    return type->kind == key->kind && type->count == key->count &&
           (!key->classes || !memcmp(type->classes, key->classes, key->count * sizeof(void *)));
}

static const TdType *unique_type(TdRecords *td, TypeKey key)
{
    size_t class_count = key.classes ? key.count : 0;
    uint64_t hash = ods_hash_word(key.kind, key.count);
    for (size_t i = 0; i < class_count; i++)
        hash = ods_hash_pointer(hash, key.classes[i]);
    TdType *type = ods_set_find(&td->types, hash, matches, &key);
    if (type)
        return type;
    type = new_type(td, key.kind, class_count);
    type->count = (uint32_t)key.count;
    for (size_t i = 0; i < class_count; i++)
        type->classes[i] = key.classes[i];
    ods_set_add(&td->types, hash, type);
    return type;
}

void td_init_types(TdRecords *td)
{
    td->unset_type = new_type(td, TD_UNSET, 0);
    td->bit_type = new_type(td, TD_BIT, 0);
    td->int_type = new_type(td, TD_INT, 0);
    td->string_type = new_type(td, TD_STRING, 0);
    td->dag_type = new_type(td, TD_DAG, 0);
    td->any_record_type = new_type(td, TD_DEF, 0);
}

const TdType *td_bits_type(TdRecords *td, size_t width)
{
    if (width > TD_MAX_BITS)
        td_exceed(td, "the width of bits", TD_MAX_BITS);
    return unique_type(td, (TypeKey){TD_BITS, width, NULL});
}

const TdType *td_list_type(TdRecords *td, const TdType *element)
{
    if (!element->list) {
        unsigned depth = 0;
        for (const TdType *inner = element; inner; inner = inner->element)
            if (++depth > TD_MAX_NESTING)
                td_exceed(td, "the nesting of list types", TD_MAX_NESTING);
        TdType *list = new_type(td, TD_LIST, 0);
        list->element = element;
        ((TdType *)element)->list = list;
    }
    return element->list;
}

static bool implies_class(const TdType *type, const TdRecord *class)
{
    for (size_t i = 0; i < type->count; i++)
        if (type->classes[i] == class || td_derives(type->classes[i], class))
            return true;
    return false;
}

/* The classes are kept in order of name, and without those that another implies. */
const TdType *td_type_with_class(TdRecords *td, const TdType *type, const TdRecord *class)
{
    if (implies_class(type, class))
        return type;
    const TdRecord **classes = ods_arena_alloc(&td->scratch, (type->count + 1) * sizeof *classes);
    size_t count = 0;
    for (size_t i = 0; i < type->count; i++)
        if (!td_derives(class, type->classes[i]))
            classes[count++] = type->classes[i];
    size_t at = count++;
    for (; at && strcmp(classes[at - 1]->name->text, class->name->text) > 0; at--)
        classes[at] = classes[at - 1];
    classes[at] = class;
    return unique_type(td, (TypeKey){TD_DEF, count, classes});
}

bool td_type_is_a(const TdType *from, const TdType *to)
{
    if (from == to)
        return true;
    if (from->kind != to->kind)
        return false;
    if (from->kind == TD_LIST)
        return td_type_is_a(from->element, to->element);
    if (from->kind != TD_DEF)
        return false;
    for (size_t i = 0; i < to->count; i++)
        if (!implies_class(from, to->classes[i]))
            return false;
    return true;
}

bool td_type_converts(const TdType *from, const TdType *to)
{
    if (from == to)
        return true;
    switch (from->kind) {
    case TD_BIT:
        return to->kind == TD_INT || (to->kind == TD_BITS && to->count == 1);
    case TD_BITS:
        return to->kind == TD_INT || (to->kind == TD_BIT && from->count == 1);
    case TD_INT:
        return to->kind == TD_BIT || to->kind == TD_BITS;
    case TD_LIST:
        return to->kind == TD_LIST && td_type_converts(from->element, to->element);
    default:
        return td_type_is_a(from, to);
    }
}

static const TdType *shared_classes(TdRecords *td, const TdType *a, const TdType *b)
{
    const TdType *common = td->any_record_type;
    for (size_t i = 0; i < a->count; i++) {
        const TdRecord *class = a->classes[i];
        if (implies_class(b, class)) {
            common = td_type_with_class(td, common, class);
            continue;
        }
        TdRecordList above = class->shape->superclasses;
        for (size_t j = above.count; j--;)
            if (implies_class(b, above.data[j]))
                common = td_type_with_class(td, common, above.data[j]);
    }
    return common;
}

static const TdType *common_record_type(TdRecords *td, const TdType *a, const TdType *b)
{
    size_t slot = ods_hash_pointer(ods_hash_pointer(0, a), b) % TD_TYPE_CACHE_SIZE;
    if (td->common_types[slot].a != a || td->common_types[slot].b != b) {
        td->common_types[slot].common = shared_classes(td, a, b);
        td->common_types[slot].a = a;
        td->common_types[slot].b = b;
    }
    return td->common_types[slot].common;
}

const TdType *td_common_type(TdRecords *td, const TdType *a, const TdType *b)
{
    if (a == b || b->kind == TD_UNSET)
        return a;
    if (a->kind == TD_UNSET)
        return b;
    if (a->kind == TD_DEF && b->kind == TD_DEF)
        return common_record_type(td, a, b);
    if (td_type_converts(a, b))
        return b;
    if (td_type_converts(b, a))
        return a;
    if (a->kind != TD_LIST || b->kind != TD_LIST)
        return NULL;
    const TdType *element = td_common_type(td, a->element, b->element);
    return element ? td_list_type(td, element) : NULL;
}

static void write_classes(OdsBuffer *out, const TdType *type)
{
    ods_buffer_text(out, type->count == 1 ? "" : "{");
    for (size_t i = 0; i < type->count; i++) {
        ods_buffer_text(out, i ? ", " : "");
        ods_buffer_text(out, type->classes[i]->name->text);
    }
    ods_buffer_text(out, type->count == 1 ? "" : "}");
}

void td_write_type(OdsBuffer *out, const TdType *type)
{
    static const char *const simple[] = {[TD_UNSET] = "?",
                                         [TD_BIT] = "bit",
                                         [TD_INT] = "int",
                                         [TD_STRING] = "string",
                                         [TD_DAG] = "dag"};
    if (type->kind == TD_BITS) {
        ods_buffer_format(out, "bits<%u>", type->count);
    } else if (type->kind == TD_LIST) {
        ods_buffer_text(out, "list<");
        td_write_type(out, type->element);
        ods_buffer_char(out, '>');
    } else if (type->kind == TD_DEF) {
        write_classes(out, type);
    } else {
        ods_buffer_text(out, simple[type->kind]);
    }
}

const char *td_type_text(TdRecords *td, const TdType *type)
{
    if (type == td->any_record_type)
        return "def";
    td->text.size = 0;
    td_write_type(&td->text, type);
    return ods_arena_text(&td->scratch, ods_buffer_view(&td->text));
}
