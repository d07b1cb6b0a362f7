/* The field layouts and lineages that records share. */
#include "support/hash.h"
#include "tablegen/record.h"

enum { FIRST_CAPACITY = 8 };

static void place(TdShape *shape, uint32_t index)
{
    uint32_t mask = 2 * shape->capacity - 1, at = shape->fields[index].name->hash & mask;
    while (shape->slots[at])
        at = (at + 1) & mask;
    shape->slots[at] = index + 1;
}

/* Gives the shape fields of its own, with room for `count`. */
static void reserve(TdRecords *td, TdShape *shape, size_t count)
{
    const TdField *old = shape->fields;
    for (shape->capacity = FIRST_CAPACITY; shape->capacity < count;)
        shape->capacity *= 2;
    size_t table_size = 2 * shape->capacity * sizeof *shape->slots;
    shape->slots = memset(td_alloc(td, table_size), 0, table_size);
    shape->fields = td_alloc(td, shape->capacity * sizeof *shape->fields);
    for (uint32_t i = 0; i < shape->count; i++) {
        shape->fields[i] = old[i];
        place(shape, i);
    }
}

static uint32_t append(TdShape *shape, TdField field)
{
    shape->fields[shape->count] = field;
    place(shape, shape->count);
    return shape->count++;
}

static TdShape *copy_shape(TdRecords *td, const TdShape *shape, const TdRecord *owner)
{
    TdShape *copy = td_alloc(td, sizeof *copy);
    *copy = *shape;
    copy->owner = owner;
    return copy;
}

size_t td_add_field(TdRecords *td, TdRecord *record, TdField field)
{
    TdShape *shape = (TdShape *)record->shape;
    if (shape->owner != record || shape->count == shape->capacity) {
        record->shape = shape = copy_shape(td, shape, record);
        reserve(td, shape, shape->count + 1);
        const TdValue **values = td_alloc(td, shape->capacity * sizeof *values);
        for (size_t i = 0; i < shape->count; i++)
            values[i] = record->values[i];
        record->values = values;
    }
    return append(shape, field);
}

static void add_superclasses(TdRecords *td, TdShape *shape, const TdRecord *class)
{
    TdRecordList own = shape->superclasses, inherited = class->shape->superclasses;
    size_t count = 0, total = own.count + inherited.count + 1;
    if (total > TD_MAX_SUPERCLASSES)
        td_exceed(td, "the number of superclasses", TD_MAX_SUPERCLASSES);
    const TdRecord **all = td_alloc(td, total * sizeof *all);
    ODS_EACH(superclass, own)
        all[count++] = *superclass;
    ODS_EACH(superclass, inherited)
        all[count++] = *superclass;
    all[count++] = class;
    shape->superclasses = (TdRecordList){all, count};
    shape->superclass_filter |= class->shape->superclass_filter | td_class_bit(class);
    shape->type = td_type_with_class(td, shape->type, class);
}

static void add_fields(TdRecords *td, TdShape *shape, const TdShape *from, uint32_t *places)
{
    if (!shape->count) {
        shape->fields = from->fields;
        shape->slots = from->slots;
        shape->count = from->count;
        shape->capacity = from->capacity;
        for (uint32_t i = 0; i < from->count; i++)
            places[i] = i;
    } else if (from->count) {
        reserve(td, shape, shape->count + from->count);
        for (uint32_t i = 0; i < from->count; i++) {
            ptrdiff_t index = td_field_index(shape, from->fields[i].name);
            places[i] = index == TD_NO_FIELD ? append(shape, from->fields[i]) : (uint32_t)index;
        }
    }
}

static bool is_same_derivation(const void *item, const void *key)
{
    const TdDerivation *a = item, *b = key;
    return a->before == b->before && a->class == b->class && a->class_shape == b->class_shape &&
           a->count == b->count;
}

const TdDerivation *td_derive_shape(TdRecords *td, const TdShape *shape, const TdRecord *class)
{
    TdDerivation key = {
        .before = shape, .class = class, .class_shape = class->shape, .count = class->shape->count};
    uint64_t hash = ods_hash_pointer(ods_hash_pointer(key.count, shape), class);
    TdDerivation *derivation = ods_set_find(&td->derivations, hash, is_same_derivation, &key);
    if (derivation)
        return derivation;

    TdShape *after = copy_shape(td, shape, NULL);
    derivation = td_alloc(td, sizeof key + key.count * sizeof *key.places);
    *derivation = key;
    derivation->after = after;
    add_superclasses(td, after, class);
    add_fields(td, after, class->shape, derivation->places);
    ods_set_add(&td->derivations, hash, derivation);
    return derivation;
}

void td_fail_no_field(TdRecords *td, TdSpan span, const char *holder, TdRecordList records,
                      const TdName *field)
{
    OdsSuggestion suggestion = ods_suggestion(td_name_str(field));
    ODS_EACH(record, records)
        for (size_t i = 0; i < (*record)->shape->count; i++)
            ods_suggest(&suggestion, td_name_str((*record)->shape->fields[i].name));
    td_fail(td, span, "'%s' has no field '%s'%s", holder, field->text, td_hint(td, &suggestion));
}
