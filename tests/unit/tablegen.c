#include "harness.h"

#include "tablegen/records.h"

static TdRecords *load(const char *text)
{
    TdRecords *records = td_load_text("test.td", ods_str(text), &(TdOptions){0});
    ck_assert_uint_eq(td_error_count(records), 0);
    return records;
}

#define assert_at(records, span, wanted_line, wanted_column)                                       \
    do {                                                                                           \
        TdLocation at = td_locate(records, span);                                                  \
        ck_assert_uint_eq(at.line, wanted_line);                                                   \
        ck_assert_uint_eq(at.column, wanted_column);                                               \
    } while (0)

TEST(fields_are_read_by_kind_and_never_crash)
{
    TdRecords *records = load("class A; class B : A; def z : B; def y : A; def op;\n"
                              "def x { string s = [{c}]; bits<3> n = 5; bit b = 1; int unset;\n"
                              "        list<A> l = [z, ?, y]; dag d = (op z:$first, 2); }");
    const TdRecord *x = td_find_def(records, "x"), *z = td_find_def(records, "z");
    ck_assert_str_eq(td_get_string(x, "s"), "c");
    ck_assert_int_eq(td_get_int(x, "n", -1), 5);
    ck_assert(td_get_bit(x, "b"));
    ck_assert(td_has_field(x, "unset") && !td_get(x, "unset") && !td_has_field(x, "absent"));
    ck_assert_int_eq(td_get_int(x, "s", -1), -1);
    ck_assert_str_eq(td_get_text(td_get_def(x, "absent"), "s"), "");
    ck_assert_uint_eq(td_get_defs(x, "l").count, 2);

    const TdValue *dag = td_get_dag(x, "d");
    ck_assert_str_eq(td_name(td_dag_operator(dag)), "op");
    ck_assert_ptr_eq(td_as_def(td_dag_args(dag).data[0]), z);
    ck_assert_str_eq(td_dag_arg_name(dag, 0), "first");
    ck_assert(!td_dag_arg_name(dag, 1) && !td_dag_arg_name(dag, 2));

    ck_assert(td_is_a(z, "A") && !td_is_a(x, "A") && !td_is_a(z, "Unknown"));
    ck_assert_uint_eq(td_defs_of(records, "A").count, 2);
    ck_assert_ptr_eq(td_defs_of(records, "A").data[0], z);
    td_free(records);
}

TEST(a_reused_buffer_may_name_another_field)
{
    TdRecords *records = load("def x { int a = 1; int b = 2; }");
    char field[] = "a";
    ck_assert_int_eq(td_get_int(td_find_def(records, "x"), field, 0), 1);
    field[0] = 'b';
    ck_assert_int_eq(td_get_int(td_find_def(records, "x"), field, 0), 2);
    td_free(records);
}

TEST(a_string_is_traced_to_its_own_literal)
{
    TdRecords *records = load("class A<string f> { string format = f; }\n"
                              "def first : A<\"a\\tb c\">;\n"
                              "def second : A<\"a\\t\" \"b c\">;\n"
                              "def third : A<\"\"> {\n"
                              "  let format = [{x\n"
                              " y}];\n"
                              "}\n"
                              "def built : A<\"p\" # \"q\">;");
    assert_at(records, td_string_span(td_find_def(records, "first"), "format", 2, 1), 2, 19);
    assert_at(records, td_string_span(td_find_def(records, "second"), "format", 2, 1), 3, 23);
    assert_at(records, td_string_span(td_find_def(records, "third"), "format", 3, 1), 6, 2);
    assert_at(records, td_field_span(td_find_def(records, "third"), "format"), 5, 7);
    assert_at(records, td_string_span(td_find_def(records, "built"), "format", 1, 1), 1, 28);
    td_free(records);
}

TEST(shared_values_are_found_where_each_record_wrote_them)
{
    TdRecords *records = load("def ins; def T; class M<dag d> { dag args = d; }\n"
                              "def first : M<(ins T:$x)>;\n"
                              "def second { list<M> all = [\n"
                              "  M<(ins T:$x)>,\n"
                              "  M<(ins 1:$y,\n"
                              "         T:$x)>]; }");
    const TdRecord *second = td_find_def(records, "second");
    const TdRecord *use = td_get_defs(second, "all").data[1];
    assert_at(records, td_dag_arg_span(td_find_def(records, "first"), "args", 0), 2, 20);
    assert_at(records, td_span(use), 5, 3);
    assert_at(records, td_dag_arg_span(use, "args", 1), 6, 10);
    assert_at(records, td_reference_span(second, td_find_def(records, "T")), 4, 10);
    td_free(records);
}
