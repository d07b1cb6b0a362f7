#include "tablegen/state.h"

#include "support/hash.h"
#include "tablegen/record.h"

static bool spells(const void *name, const void *text)
{
    return ods_str_equal(td_name_str(name), *(const OdsStr *)text);
}

TdName *td_find_name(const TdRecords *td, OdsStr text)
{
    return ods_set_find(&td->names, ods_hash_bytes(text.data, text.size), spells, &text);
}

TdName *td_intern(TdRecords *td, OdsStr text)
{
    uint64_t hash = ods_hash_bytes(text.data, text.size);
    TdName *name = ods_set_find(&td->names, hash, spells, &text);
    if (name)
        return name;
    name = td_alloc(td, sizeof *name + text.size + 1);
    *name = (TdName){.hash = (uint32_t)(hash >> 32), .size = (uint32_t)text.size};
    memcpy(name->text, text.data, text.size);
    name->text[text.size] = '\0';
    ods_set_add(&td->names, hash, name);
    ODS_PUSH(&td->all_names, name);
    return name;
}

int td_compare_names(const TdName *a, const TdName *b)
{
    static const char digits[] = "0123456789";
    for (const char *x = a->text, *y = b->text;; x++, y++) {
        size_t x_digits = strspn(x, digits), y_digits = strspn(y, digits);
        if (x_digits && y_digits && x_digits != y_digits)
            return x_digits < y_digits ? -1 : 1;
        if (*x != *y || !*x)
            return (unsigned char)*x - (unsigned char)*y;
    }
}

const TdRecord *td_def_named(const TdName *name)
{
    const TdRecord *def = name ? td_as_def(name->global) : NULL;
    return def && def->name == name ? def : NULL;
}

TdRecords *td_new_state(FILE *diagnostics)
{
    TdRecords *td = ods_alloc_zeroed(1, sizeof *td);
    td->diagnostics = diagnostics ? diagnostics : stderr;
    td_init_types(td);
    td_init_values(td);

    TdShape *empty = ODS_NEW(&td->arena, TdShape);
    empty->type = td->any_record_type;
    td->empty_shape = empty;

    for (int op = TD_OP_NONE + 1; op < TD_OP_VARIABLE; op++)
        td_intern(td, ods_str(td_signatures[op].spelling))->op = (uint8_t)op;
    return td;
}

void td_free(TdRecords *records)
{
    if (!records)
        return;
    ODS_EACH(file, records->files) {
        free((char *)(*file)->source.text.data);
        ods_source_free(&(*file)->source);
    }
    free(records->all_names.data);
    free(records->defs.data);
    free(records->classes.data);
    free(records->mentions.data);
    ods_set_free(&records->names);
    ods_set_free(&records->values);
    ods_set_free(&records->types);
    ods_set_free(&records->derivations);
    ods_buffer_free(&records->text);
    ods_arena_free(&records->scratch);
    ods_arena_free(&records->arena);
    free(records);
}

void td_spend(TdRecords *td, size_t iterations)
{
    td->iterations += iterations;
    if (td->iterations > TD_MAX_ITERATIONS)
        td_exceed(td, "the number of iterations", TD_MAX_ITERATIONS);
    if (td->memory_used > TD_MAX_MEMORY)
        td_exceed(td, "the memory for values and records, in bytes,", TD_MAX_MEMORY);
}

TdMentionRange td_mentions_within(const TdRecords *td, TdSpan span)
{
    uint32_t end = (uint32_t)td->mentions.count, first = end;
    while (first && td->mentions.data[first - 1].span.start - span.start < span.size)
        first--;
    return (TdMentionRange){first, end};
}

/* Jumping is safe because the evaluator holds nothing but arena memory. */
bool td_attempt(TdRecords *td, void (*action)(void *), void *context)
{
    jmp_buf on_failure;
    const TdActivity before = td->now;
    td->now.on_failure = &on_failure;
    if (setjmp(on_failure)) {
        td->now = before;
        return false;
    }
    action(context);
    td->now = before;
    return true;
}

void td_abandon(TdRecords *td)
{
    longjmp(*td->now.on_failure, 1);
}
