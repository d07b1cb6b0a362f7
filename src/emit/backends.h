/* The backends. Each reads the model and raises no error. The banner, include guard and linkage
 * around a piece are the caller's. */
#ifndef ODS_EMIT_BACKENDS_H
#define ODS_EMIT_BACKENDS_H

#include "emit/out.h"

typedef void OdsBackend(OdsOut *out);

OdsBackend ods_emit_dialect_decls, ods_emit_dialect_defs;
OdsBackend ods_emit_enum_decls, ods_emit_enum_defs;
OdsBackend ods_emit_op_interface_decls, ods_emit_op_interface_defs;
OdsBackend ods_emit_type_interface_decls, ods_emit_type_interface_defs;
OdsBackend ods_emit_attr_interface_decls, ods_emit_attr_interface_defs;
OdsBackend ods_emit_type_decls, ods_emit_type_defs;
OdsBackend ods_emit_attr_decls, ods_emit_attr_defs;
OdsBackend ods_emit_op_decls, ods_emit_op_defs;
OdsBackend ods_emit_hooks, ods_emit_rewriters;
OdsBackend ods_emit_pass_decls, ods_emit_pass_doc;
OdsBackend ods_emit_dialect_doc, ods_emit_op_doc, ods_emit_type_doc, ods_emit_attr_doc,
    ods_emit_enum_doc;

#endif
