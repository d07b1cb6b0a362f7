/* Prints dense<...>, sparse<...>, dense_resource<...> and the elements of array<...>. */
#include "ir/numbers.h"
#include "text/hex.h"
#include "text/numbers.h"
#include "text/printer.h"

enum { MOST_LISTED = 100 }; /* more dense numbers than this are printed in hexadecimal */

static void print_stored_number(OdsPrinter *p, const OdsType *type, const char *bytes)
{
    size_t count = ods_number_words(type);
    uint64_t few[2];
    uint64_t *words = count <= ODS_COUNT(few) ? few : ods_alloc(count, sizeof *words);
    ods_load_number(type, bytes, words);
    ods_print_bits(p, type, words);
    if (words != few)
        free(words);
}

static void print_element(OdsPrinter *p, const OdsAttr *dense, size_t index)
{
    if (ods_attr_is(dense, ODS_ATTR_DENSE_STRINGS)) {
        ods_print_string(p, ods_string_value(ods_dense_element(dense, index)));
        return;
    }
    const OdsType *element = ods_type_element(ods_attr_type(dense)), *part = ods_part_type(element);
    const char *bytes = ods_dense_data(dense).data + index * ods_element_bytes(element);
    if (part == element) {
        print_stored_number(p, element, bytes);
        return;
    }
    ods_put_char(p, '(');
    print_stored_number(p, part, bytes);
    ods_put_char(p, ',');
    print_stored_number(p, part, bytes + ods_number_bytes(part));
    ods_put_char(p, ')');
}

/* How many nested lists begin at an element, which is also how many end before it. */
static size_t lists_at(OdsInts shape, size_t index)
{
    size_t lists = 0;
    while (lists < shape.count && index % shape.data[shape.count - 1 - lists] == 0)
        index /= shape.data[shape.count - 1 - lists++];
    return lists;
}

static void print_lists(OdsPrinter *p, const OdsAttr *dense, size_t count)
{
    OdsInts shape = ods_type_shape(ods_attr_type(dense));
    size_t lists = shape.count;
    for (size_t i = 0; i < count; i++) {
        if (i)
            ods_put(p, ", ");
        ods_buffer_repeat(&p->out, '[', lists);
        print_element(p, dense, i);
        lists = lists_at(shape, i + 1);
        ods_buffer_repeat(&p->out, ']', lists);
        ods_printer_flush(p);
    }
}

static void print_as_hex(OdsPrinter *p, const OdsAttr *dense)
{
    OdsStr data = ods_dense_data(dense);
    char *packed = NULL;
    if (ods_type_is_integer(ods_type_element(ods_attr_type(dense)), 1)) {
        size_t size = (data.size + 7) / 8;
        packed = ods_alloc_zeroed(size, 1);
        for (size_t i = 0; i < data.size; i++)
            packed[i / 8] |= data.data[i] << i % 8;
        data = (OdsStr){packed, size};
    }
    ods_put(p, "\"0x");
    ods_print_hex(p, data);
    ods_put_char(p, '"');
    free(packed);
}

static void print_body(OdsPrinter *p, const OdsAttr *dense, bool may_be_hex)
{
    size_t count = (size_t)ods_type_num_elements(ods_attr_type(dense));
    if (ods_dense_is_splat(dense))
        print_element(p, dense, 0);
    else if (may_be_hex && count > MOST_LISTED && ods_attr_is(dense, ODS_ATTR_DENSE_ELEMENTS))
        print_as_hex(p, dense);
    else
        print_lists(p, dense, count);
}

void ods_print_elements(OdsPrinter *p, const OdsAttr *attr)
{
    if (ods_attr_is(attr, ODS_ATTR_DENSE_RESOURCE)) {
        ods_put(p, "dense_resource<");
        ods_print_keyword_or_string(p, ods_dense_resource_key(attr));
    } else if (ods_attr_is(attr, ODS_ATTR_SPARSE_ELEMENTS)) {
        ods_put(p, "sparse<");
        if (ods_type_num_elements(ods_attr_type(ods_sparse_indices(attr))) != 0) {
            print_body(p, ods_sparse_indices(attr), false);
            ods_put(p, ", ");
            print_body(p, ods_sparse_values(attr), true);
        }
    } else {
        ods_put(p, "dense<");
        print_body(p, attr, true);
    }
    ods_put_char(p, '>');
}

void ods_print_dense_array_elements(OdsPrinter *p, const OdsAttr *attr)
{
    const OdsType *element = ods_dense_array_element_type(attr);
    const char *data = ods_dense_array_data(attr);
    for (size_t i = 0, count = ods_dense_array_size(attr); i < count; i++) {
        if (i)
            ods_put(p, ", ");
        print_stored_number(p, element, data + i * ods_number_bytes(element));
        ods_printer_flush(p);
    }
}
