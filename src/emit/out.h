/* Where a backend writes one piece. */
#ifndef ODS_EMIT_OUT_H
#define ODS_EMIT_OUT_H

#include "model/snippet.h"
#include "support/buffer.h"

enum { ODS_LINE_WIDTH = 100 };

typedef struct {
    OdsModel *model;
    OdsPiece piece;
    const char *inline_macro; /* made on first use */
    OdsBuffer text;
    /* Static functions and tables that several parts of `text` use; it ends up ahead of them. */
    OdsBuffer shared;
    OdsMap shared_by_content, shared_names, written_helpers;
} OdsOut;

typedef struct {
    const char *name, *value;
} OdsVar;
typedef ODS_SLICE(OdsVar) OdsVars;
#define ODS_VARS(...) ODS_SLICE_OF(OdsVars, OdsVar, __VA_ARGS__)

/* Appends the template with each ${name} filled in. Values are not scanned again; an unknown hole
 * is a bug, and aborts. */
void ods_fill(OdsBuffer *to, const char *template, OdsVars vars);

static inline void ods_emit(OdsOut *out, const char *template, OdsVars vars)
{
    ods_fill(&out->text, template, vars);
}

/* The same as text in the model's arena, and a number as such. */
const char *ods_filled(OdsOut *out, const char *template, OdsVars vars);
const char *ods_number(OdsOut *out, uint64_t value);

/* A line of a designated initialiser; none if `value` is NULL. */
void ods_emit_member(OdsOut *out, const char *member, const char *value);
/* What stands between a C type and a name: nothing after a `*`, else a space. */
const char *ods_gap_after(const char *type);

/* Users' text, made safe: a C string literal with its quotes, and a comment on lines of its own,
 * wrapped. An empty text gives no comment. */
const char *ods_c_string(OdsOut *out, const char *text);
void ods_emit_comment(OdsOut *out, const char *text);

/* A long condition that starts at `column`, broken after its outermost && and || operators. */
const char *ods_wrap_condition(OdsOut *out, const char *condition, size_t column);

/* The code's text, between #line directives if it is the user's, once its helpers are written. */
const char *ods_use_code(OdsOut *out, OdsCode code);

/* Writes a static function unless an equal one has been, and returns the name of the one that is
 * there. `stem` names it, made unique among all pieces. `body` is indented statements; parameters
 * that it does not use are marked so. */
const char *ods_share_function(OdsOut *out, const char *stem, const char *returns,
                               const char *parameters, OdsStr body);
/* Likewise `static const TYPE name = initializer;`, or name[] if `type` ends in "[]". */
const char *ods_share_constant(OdsOut *out, const char *stem, const char *type, OdsStr initializer);

/* Appends a function's definition, marking the parameters that `body` does not use. */
void ods_write_function(OdsBuffer *to, const char *returns, const char *name,
                        const char *parameters, OdsStr body);
void ods_write_declaration(OdsBuffer *to, const char *returns, const char *name,
                           const char *parameters);

/* The macro that opens each inline function of the dialect's header: see ODS_EXPORTED_INLINE. */
const char *ods_inline_macro(OdsModel *model);
/* Appends that macro and a space, then the template. */
void ods_emit_inline(OdsOut *out, const char *template, OdsVars vars);

/* Declares the hooks of the piece. */
void ods_emit_hook_decls(OdsOut *out);

/* Appends the finished piece to `file`, and frees `out`. */
void ods_out_finish(OdsOut *out, OdsBuffer *file);
/* Once a file is whole, makes the #line that follows each piece of user code point back into it. */
void ods_number_lines(OdsBuffer *file, const char *file_literal);

#endif
