/* -gen-hooks */
#include "emit/backends.h"
#include "model/c_names.h"

void ods_emit_hooks(OdsOut *out)
{
    const char *name = out->model->dialect->name;
    ods_emit_comment(out, ODS_JOIN(out->model, "What the ", name,
                                   " dialect needs written by hand. This file is yours to edit."));
    ods_emit(out, "#include \"${name}-dialect.h\"\n\n", ODS_VARS({"name", name}));
    ODS_EACH(each, out->model->hooks) {
        const OdsHook *hook = *each;
        ods_emit_comment(out, hook->purpose ? hook->purpose : "");
        if (hook->original && !ods_is_blank(hook->original))
            ods_emit_comment(out, ODS_JOIN(out->model, "In C++: ", hook->original));
        ods_write_function(&out->text, hook->returns, hook->name, hook->parameters,
                           ods_str(hook->skeleton ? hook->skeleton : ""));
    }
}
