/* The records of an evaluated .td file, read-only. All that these functions return belongs to the
 * TdRecords and lives until td_free. Every function that reads a record or a value takes NULL for
 * it, and answers as for an absent field, so lookups chain without checks. */
#ifndef ODS_TABLEGEN_RECORDS_H
#define ODS_TABLEGEN_RECORDS_H

#include <stdarg.h>
#include <stdio.h>

#include "ods/base.h"

typedef struct TdRecords TdRecords;
typedef struct TdRecord TdRecord; /* A def or a class. Compare with ==. */
typedef struct TdValue TdValue;   /* Uniqued: equal values of one type compare equal with ==. */

typedef ODS_SLICE(const TdRecord *) TdRecordList;
typedef ODS_SLICE(const TdValue *) TdValueList;
typedef ODS_SLICE(const char *) TdTextList;

/* Bytes of one of the files read. A zeroed span is nowhere; a message there has no position. */
typedef struct {
    uint32_t start, size;
} TdSpan;

/* ---- Loading ---- */

typedef struct {
    TdTextList include_dirs; /* searched in order, then the including file's folder */
    const char *bundled_dir; /* searched last; may be NULL */
    TdTextList macros;       /* as if by #define */
    FILE *diagnostics;       /* NULL means stderr */
} TdOptions;

/* Evaluates a file; "-" is standard input. Never NULL: faults are reported and counted, and the
 * records are fit to read only if td_error_count is 0. Keeps no pointer to options or path. */
TdRecords *td_load(const char *path, const TdOptions *options);
/* The same for text in memory, which is copied. */
TdRecords *td_load_text(const char *name, OdsStr text, const TdOptions *options);
void td_free(TdRecords *records);

/* The path of each file read, once, the main file first. */
TdTextList td_files(const TdRecords *records);

/* llvm-tblgen's -print-records and -dump-json. */
void td_print_records(const TdRecords *records, FILE *out);
void td_dump_json(const TdRecords *records, FILE *out);

/* ---- Records ---- */

/* Both are in order of definition and include anonymous defs. An unknown class has no defs. */
TdRecordList td_defs(const TdRecords *records);
TdRecordList td_defs_of(const TdRecords *records, const char *class_name);

/* NULL if there is none. */
const TdRecord *td_find_def(const TdRecords *records, const char *name);
const TdRecord *td_find_class(const TdRecords *records, const char *name);

/* An anonymous def is called "anonymous_N"; NULL is called "". */
const char *td_name(const TdRecord *record);
bool td_is_anonymous(const TdRecord *record);
/* A def's index in td_defs, for side tables. */
size_t td_index(const TdRecord *def);
/* All of them, each after its own superclasses; the last one is a direct parent. */
TdRecordList td_superclasses(const TdRecord *record);
bool td_is_a(const TdRecord *record, const char *class_name);

/* ---- Fields ---- */

/* NULL if the field is absent or unset. */
const TdValue *td_get(const TdRecord *record, const char *field);
/* Whether the field is declared, be it unset. */
bool td_has_field(const TdRecord *record, const char *field);

/* A field that is absent, unset or of another kind gives NULL, "", false, `otherwise` or an empty
 * list. A string and a code block are read alike. */
const char *td_get_string(const TdRecord *record, const char *field);
const char *td_get_text(const TdRecord *record, const char *field); /* "" in place of NULL */
bool td_get_bit(const TdRecord *record, const char *field);
int64_t td_get_int(const TdRecord *record, const char *field, int64_t otherwise);
const TdRecord *td_get_def(const TdRecord *record, const char *field);
TdValueList td_get_list(const TdRecord *record, const char *field);
const TdValue *td_get_dag(const TdRecord *record, const char *field);
/* The defs, or the strings, of a list; other elements are left out. */
TdRecordList td_get_defs(const TdRecord *record, const char *field);
TdTextList td_get_strings(const TdRecord *record, const char *field);

/* ---- Values ---- */

typedef enum {
    TD_UNSET, /* `?`, and NULL */
    TD_BIT,
    TD_BITS,
    TD_INT,
    TD_STRING, /* or a code block */
    TD_LIST,
    TD_DAG,
    TD_DEF,
    TD_UNRESOLVED /* an expression left in a class, or in a field declared with `field` */
} TdKind;

TdKind td_kind(const TdValue *value);

/* A value of another kind gives NULL, `otherwise` or an empty list. */
const char *td_as_string(const TdValue *value);
OdsStr td_as_str(const TdValue *value);
int64_t td_as_int(const TdValue *value, int64_t otherwise); /* also reads a bit, and bits */
const TdRecord *td_as_def(const TdValue *value);
TdValueList td_as_list(const TdValue *value);

const TdRecord *td_dag_operator(const TdValue *dag);
TdValueList td_dag_args(const TdValue *dag);
/* Without the `$`; NULL if the operator, or the argument, has no name. */
const char *td_dag_name(const TdValue *dag);
const char *td_dag_arg_name(const TdValue *dag, size_t index);

/* The value as a .td file would spell it, for messages. */
const char *td_value_text(const TdRecords *records, const TdValue *value);

/* ---- Places ----
 * Only the first three are mere reads. The others search the source, so call them when there is
 * something to say, or once for each piece of user code, and not for every field. */

/* The def's name, or the class's name where it is used anonymously. For a def that a multiclass or
 * a library class made, the innermost such place that is not in a library file, if there is one. */
TdSpan td_span(const TdRecord *record);
/* The field's name in the `let` or declaration that last gave it a value; td_span if absent. */
TdSpan td_field_span(const TdRecord *record, const char *field);
/* A library file is bundled, or was included by a path that starts with "mlir/" or "llvm/". */
bool td_in_library(const TdRecords *records, TdSpan span);

/* Where the user wrote the field's value: its literal or reference if that can be found, else
 * td_field_span, or td_span if the former lies in a library and the latter does not. */
TdSpan td_value_span(const TdRecord *record, const char *field);
/* Where `size` bytes at `offset` of a string field stand in the one literal that they came from,
 * directly or through template arguments. Without such a literal, td_value_span. */
TdSpan td_string_span(const TdRecord *record, const char *field, size_t offset, size_t size);
/* Where an argument of a dag field, as in `I32:$x`, was written; failing that, td_value_span. */
TdSpan td_dag_arg_span(const TdRecord *record, const char *field, size_t index);
/* Where the text that made `record` names `def`, or the class of an anonymous `def`; a zeroed span
 * if that cannot be found. */
TdSpan td_reference_span(const TdRecord *record, const TdRecord *def);
/* Likewise where it first writes `$name` in a dag. `name` may be NULL. */
TdSpan td_name_span(const TdRecord *record, const char *name);

typedef struct {
    const char *file; /* as it was opened; NULL for a zeroed span */
    unsigned line, column;
} TdLocation;

TdLocation td_locate(const TdRecords *records, TdSpan span);

/* ---- Messages ----
 * Each prints "file:line:col: error: ...", the source line and the include stack. */

typedef enum { TD_ERROR, TD_WARNING, TD_NOTE } TdSeverity;

ODS_PRINTF(3, 4) void td_error(TdRecords *records, TdSpan span, const char *format, ...);
ODS_PRINTF(3, 4) void td_warning(TdRecords *records, TdSpan span, const char *format, ...);
ODS_PRINTF(3, 4) void td_note(TdRecords *records, TdSpan span, const char *format, ...);
ODS_PRINTF(4, 0)
void td_vreport(TdRecords *records, TdSeverity severity, TdSpan span, const char *format,
                va_list args);

/* An error at td_span, followed by td_note_instantiations. */
ODS_PRINTF(2, 3) void td_record_error(const TdRecord *record, const char *format, ...);
/* A note for each multiclass and class use that led to the record, other than that at td_span. */
void td_note_instantiations(const TdRecord *record);

size_t td_error_count(const TdRecords *records);

#endif
