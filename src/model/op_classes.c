/* Traits such as HasParent name an op by its C++ class; the runtime needs its name in the IR. */
#include "model/c_names.h"
#include "model/op_reader.h"

typedef ODS_VEC(const TdRecord *) Namesakes;

const char *ods_op_class(OdsModel *model, const TdRecord *op)
{
    if (td_is_anonymous(op))
        return ODS_JOIN(model, ods_camel_case(model, td_get_text(op, "opName")), "Op");
    const char *name = td_name(op), *underscore = strchr(name, '_');
    return ods_camel_case(model, underscore && underscore[1] ? underscore + 1 : name);
}

static void index_classes(OdsOpReader *reader)
{
    OdsModel *model = reader->model;
    ODS_EACH(op, td_defs_of(model->records, "Op")) {
        const OdsName *name = ods_intern(&model->names, ods_str(ods_op_class(model, *op)));
        void **slot = ods_map_slot(&reader->ops_by_class, name);
        if (!*slot)
            *slot = ODS_NEW(&model->arena, Namesakes);
        ODS_ARENA_PUSH(&model->arena, (Namesakes *)*slot, *op);
    }
}

/* What follows the last "::", which *qualifier is then set to precede. */
static OdsStr last_component(OdsStr name, OdsStr *qualifier)
{
    size_t start = name.size;
    while (start && name.data[start - 1] != ':')
        start--;
    *qualifier = (OdsStr){name.data, start > 2 ? start - 2 : 0};
    return (OdsStr){name.data + start, name.size - start};
}

static OdsStr innermost_namespace(const TdRecord *op)
{
    OdsStr outer;
    return last_component(ods_str(td_get_text(op, "cppNamespace")), &outer);
}

/* As C++ would look from inside the op's namespace. */
static const TdRecord *find_class(OdsOpReader *reader, const char *class_name, OdsStr space)
{
    OdsModel *model = reader->model;
    if (!reader->ops_by_class.count)
        index_classes(reader);
    const Namesakes *namesakes =
        ods_map_get(&reader->ops_by_class, ods_intern(&model->names, ods_str(class_name)));
    if (!namesakes)
        return NULL;
    OdsStr wanted = space.size ? space : innermost_namespace(reader->op->record);
    ODS_EACH(op, *namesakes)
        if (ods_str_equal(innermost_namespace(*op), wanted))
            return *op;
    return space.size ? NULL : namesakes->data[0];
}

/* For an op that the input does not define: func::FuncOp is most likely func.func. */
static const char *guess_name(OdsModel *model, const char *class_name, const char *dialect)
{
    OdsStr words = ods_str(ods_snake_case(model, class_name));
    size_t repeated = strlen(dialect);
    if (words.size > 3 && strcmp(words.data + words.size - 3, "_op") == 0)
        words.size -= 3;
    if (words.size > repeated && strncmp(words.data, dialect, repeated) == 0 &&
        words.data[repeated] == '_')
        words = (OdsStr){words.data + repeated + 1, words.size - repeated - 1};
    return ods_text(model, "%s.%.*s", dialect, ODS_FMT(words));
}

const char *ods_op_name_without_record(OdsModel *model, const char *cpp_name)
{
    if (strchr(cpp_name, '.'))
        return cpp_name;
    OdsStr qualifier;
    const char *class_name = last_component(ods_str(cpp_name), &qualifier).data;
    OdsStr space = last_component(qualifier, &qualifier);
    if (!space.size || ods_str_is(space, "mlir"))
        return strcmp(class_name, "ModuleOp") == 0 ? "builtin.module" : NULL;
    return guess_name(model, ods_camel_case(model, class_name),
                      ods_snake_case(model, ods_arena_text(&model->arena, space)));
}

const char *ods_op_name_of_class(OdsOpReader *reader, const TdRecord *trait, const char *cpp_name)
{
    OdsModel *model = reader->model;
    if (strchr(cpp_name, '.'))
        return cpp_name;
    OdsStr qualifier;
    const char *class_name =
        ods_camel_case(model, last_component(ods_str(cpp_name), &qualifier).data);
    OdsStr space = last_component(qualifier, &qualifier);
    const TdRecord *op = find_class(reader, class_name, space);
    if (op)
        return ODS_JOIN(model, td_get_text(td_get_def(op, "opDialect"), "name"), ".",
                        td_get_text(op, "opName"));
    const char *guess = ods_op_name_without_record(model, cpp_name);
    if (guess && !ods_str_equal(space, innermost_namespace(reader->op->record)))
        return guess;
    guess = guess_name(model, class_name, model->dialect->name);
    void **was_guessed =
        ods_map_slot(&reader->guessed_ops, ods_intern(&model->names, ods_str(guess)));
    if (!space.size && !*was_guessed)
        td_warning(
            model->records, ods_trait_span(reader->op, trait),
            "no op has the class '%s', so '%s' is assumed; write the op's whole name instead",
            cpp_name, guess);
    *was_guessed = (void *)guess;
    return guess;
}
