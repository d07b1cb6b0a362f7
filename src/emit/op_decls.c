/* -gen-op-decls */
#include "emit/backends.h"
#include "emit/op.h"
#include "model/c_names.h"
#include "model/op_builder.h"

static void emit_handle(OdsOut *out, const OdsOpDef *op)
{
    OdsVars vars = ODS_VARS({"Op", op->c_type}, {"op", op->c_prefix});
    const char *colon = ods_is_blank(op->summary) ? "" : ": ";
    ods_emit_comment(out, ODS_JOIN(out->model, op->name, colon, op->summary));
    ods_emit(out,
             "\n"
             "typedef struct { OdsOp *base; } ${Op};\n"
             "extern const OdsOpInfo ${op}_info;\n"
             "\n",
             vars);
    ods_emit_inline(out,
                    "${Op} ${op}_cast(OdsOp *op)\n"
                    "{\n"
                    "    ${Op} cast = {ods_op_is(op, &${op}_info) ? op : NULL};\n"
                    "    return cast;\n"
                    "}\n"
                    "\n",
                    vars);
}

/* Hand-written syntax reaches groups and slots by number. */
static void emit_numbers(OdsOut *out, const OdsOpDef *op, const OdsParts *parts)
{
    if (!parts->count)
        return;
    ods_buffer_text(&out->text, "enum {\n");
    ODS_EACH(part, *parts)
        ods_emit(out, "    ${NAME},\n",
                 ODS_VARS({"NAME", ods_part_constant(out->model, op, *part)}));
    ods_buffer_text(&out->text, "};\n\n");
}

static void emit_op(OdsOut *out, const OdsOpDef *op)
{
    emit_handle(out, op);
    if (op->hooks[ODS_OP_PARSE].name) {
        emit_numbers(out, op, &op->operands);
        emit_numbers(out, op, &op->results);
        emit_numbers(out, op, &op->attrs);
        emit_numbers(out, op, &op->regions);
        emit_numbers(out, op, &op->successors);
    }
    size_t start = out->text.size;
    ODS_EACH(builder, op->builders)
        if (!(*builder)->is_hook)
            ods_write_declaration(&out->text, (*builder)->returns, (*builder)->name,
                                  (*builder)->parameters);
    if (out->text.size != start)
        ods_buffer_char(&out->text, '\n');
    ods_emit_accessor_decls(out, op);
    ods_emit_adaptor_decls(out, op);
}

void ods_emit_op_decls(OdsOut *out)
{
    if (out->model->ops.count)
        ods_buffer_text(&out->text, "/* A cast's base is NULL if the op is NULL or of another "
                                    "kind. A builder gives NULL, or\n"
                                    " * such a base, after reporting why it failed. An adaptor "
                                    "borrows its operands. */\n\n");
    ODS_EACH(op, out->model->ops)
        emit_op(out, *op);
    ods_emit_hook_decls(out);
}
