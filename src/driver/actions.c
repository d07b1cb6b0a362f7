#include "driver/actions.h"

#include "model/pass.h"
#include "model/pattern.h"

/* The two backends of a section. */
#define PIECE(flag, what, need, piece, stem)                                                       \
    {"gen-" flag "-decls", "Declare " what, ODS_WRITES_HEADER, need,                               \
     .section = {piece, stem##_decls}},                                                            \
    {                                                                                              \
        "gen-" flag "-defs", "Define " what, ODS_WRITES_SOURCE, need, .section = {                 \
            piece,                                                                                 \
            stem##_defs                                                                            \
        }                                                                                          \
    }

#define DOC(flag, what, need, emit)                                                                \
    {                                                                                              \
        "gen-" flag "-doc", "Document " what " in Markdown", ODS_WRITES_TEXT, need, .section = {   \
            ODS_PIECE_DIALECT,                                                                     \
            emit                                                                                   \
        }                                                                                          \
    }

static const OdsAction actions[] = {
    {"print-records", "Print every record (the default)", ODS_WRITES_RECORDS,
     .write_records = td_print_records},
    {"dump-json", "Print every record as JSON", ODS_WRITES_RECORDS, .write_records = td_dump_json},
    {"check", "Report every problem, and write nothing", ODS_WRITES_NOTHING,
     .need = ODS_NEEDS_NO_DOUBT},
    {"gen-dialect", "Write NAME-dialect.h and NAME-dialect.c into the folder given by -o",
     ODS_WRITES_DIALECT, .need = ODS_NEEDS_DIALECT},
    {"gen-hooks", "Write a skeleton of the functions that you supply", ODS_WRITES_SKELETON,
     ODS_NEEDS_DIALECT, .section = {ODS_PIECE_DIALECT, ods_emit_hooks}},

    PIECE("dialect", "the dialect", ODS_NEEDS_DIALECT, ODS_PIECE_DIALECT, ods_emit_dialect),
    PIECE("enum", "the enums", ODS_NEEDS_NO_DIALECT, ODS_PIECE_ENUMS, ods_emit_enum),
    PIECE("type-interface", "the type interfaces", ODS_NEEDS_NO_DIALECT, ODS_PIECE_INTERFACES,
          ods_emit_type_interface),
    PIECE("attr-interface", "the attribute interfaces", ODS_NEEDS_NO_DIALECT, ODS_PIECE_INTERFACES,
          ods_emit_attr_interface),
    PIECE("op-interface", "the op interfaces", ODS_NEEDS_NO_DIALECT, ODS_PIECE_INTERFACES,
          ods_emit_op_interface),
    PIECE("typedef", "the types", ODS_NEEDS_DIALECT, ODS_PIECE_TYPES, ods_emit_type),
    PIECE("attrdef", "the attributes", ODS_NEEDS_DIALECT, ODS_PIECE_ATTRS, ods_emit_attr),
    PIECE("op", "the ops", ODS_NEEDS_DIALECT, ODS_PIECE_OPS, ods_emit_op),

    DOC("dialect", "the whole dialect", ODS_NEEDS_DIALECT, ods_emit_dialect_doc),
    DOC("op", "the ops", ODS_NEEDS_DIALECT, ods_emit_op_doc),
    DOC("typedef", "the types", ODS_NEEDS_DIALECT, ods_emit_type_doc),
    DOC("attrdef", "the attributes", ODS_NEEDS_DIALECT, ods_emit_attr_doc),
    DOC("enum", "the enums", ODS_NEEDS_NO_DIALECT, ods_emit_enum_doc),

    {"gen-rewriters", "Compile the patterns", ODS_WRITES_SOURCE,
     .section = {ODS_PIECE_PATTERNS, ods_emit_rewriters}, .read = ods_read_patterns},
    {"gen-pass-decls", "Declare the passes", ODS_WRITES_HEADER,
     .section = {ODS_PIECE_DIALECT, ods_emit_pass_decls}, .read = ods_read_passes},
    {"gen-pass-doc", "Document the passes in Markdown", ODS_WRITES_TEXT,
     .section = {ODS_PIECE_DIALECT, ods_emit_pass_doc}, .read = ods_read_passes},
};

OdsActions ods_actions(void)
{
    return (OdsActions){actions, ODS_COUNT(actions)};
}
