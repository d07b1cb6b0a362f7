#include "model/signature.h"

#include "model/c_names.h"
#include "model/snippet/translator.h"

/* Clear of the locals that surround a method's code, too. */
static const char *arg_name(OdsModel *model, const char *name)
{
    static const char *const locals[] = {"type", "attr", "methods"};
    const char *c_name = ods_variable_name(model, name);
    for (size_t i = 0; i < ODS_COUNT(locals); i++)
        if (strcmp(c_name, locals[i]) == 0)
            return ods_text(model, "%s_", c_name);
    return c_name;
}

static bool is_named_apart(OdsModel *model, const TdRecord *record, const char *field,
                           const OdsArgDef *args, size_t last)
{
    for (size_t i = 0; i < last; i++) {
        if (strcmp(args[i].c_name, args[last].c_name) != 0)
            continue;
        td_error(model->records, td_dag_arg_span(record, field, last),
                 "arguments '%s' and '%s' are both %s in C; rename one", args[i].name,
                 args[last].name, args[i].c_name);
        return false;
    }
    return true;
}

bool ods_read_args(OdsModel *model, const TdRecord *record, const char *field, const char *owner,
                   OdsArgDefs *args)
{
    const TdValue *dag = td_get_dag(record, field);
    TdValueList values = td_dag_args(dag);
    OdsArgDef *list = ODS_NEW_ARRAY(&model->arena, OdsArgDef, values.count);
    *args = (OdsArgDefs){list, values.count};

    bool is_mapped = true;
    for (size_t i = 0; i < values.count; i++) {
        const char *name = td_dag_arg_name(dag, i);
        list[i].name = name ? name : ods_text(model, "arg%zu", i);
        list[i].c_name = arg_name(model, list[i].name);

        const TdRecord *wrapper = td_as_def(values.data[i]);
        const char *spelling =
            td_is_a(wrapper, "CArg") ? td_get_text(wrapper, "type") : td_as_string(values.data[i]);
        if (spelling)
            list[i].type = ods_map_c_type(model, spelling);
        else
            td_error(model->records, td_dag_arg_span(record, field, i),
                     "argument '%s' of %s must be a C type in quotes, such as \"int32_t\":$%s, "
                     "not %s",
                     list[i].name, owner, list[i].name,
                     td_value_text(model->records, values.data[i]));
        is_mapped &= is_named_apart(model, record, field, list, i);
        is_mapped &= list[i].type && list[i].type->kind != ODS_C_VOID;
    }
    return is_mapped;
}

static const char *with_item(OdsModel *model, const char *list, const char *item)
{
    return list ? ods_text(model, "%s, %s", list, item) : item;
}

const char *ods_declare_args(OdsModel *model, const char *first, OdsArgDefs args)
{
    const char *list = first;
    ODS_EACH(arg, args)
        list = with_item(model, list, ods_declare(model, arg->type, arg->c_name));
    return list ? list : "void";
}

const char *ods_pass_args(OdsModel *model, const char *first, OdsArgDefs args)
{
    const char *list = first;
    ODS_EACH(arg, args)
        list = with_item(model, list, arg->c_name);
    return list ? list : "";
}

OdsBindings ods_bind_args(OdsModel *model, OdsArgDefs args, OdsBindings others)
{
    OdsBinding *all = ODS_NEW_ARRAY(&model->arena, OdsBinding, others.count + args.count);
    size_t count = 0;
    ODS_EACH(other, others)
        all[count++] = *other;
    ODS_EACH(arg, args)
        all[count++] = (OdsBinding){arg->name, arg->c_name, arg->type};
    return (OdsBindings){all, count};
}

OdsCode ods_as_block(OdsModel *model, OdsCode statements)
{
    const char *text = statements.text;
    if (!text || !*text)
        return statements;
    size_t size = strlen(text);
    while (size && strchr(" \t\r\n", text[size - 1]))
        size--;
    text = ods_arena_text(&model->arena, (OdsStr){text, size});
    /* Code that begins on a line of its own is indented already. */
    if (text[strspn(text, " \t\r")] != '\n')
        text = ods_indented(model, text + strspn(text, " \t"));
    statements.text = ODS_JOIN(model, text, "\n");
    return statements;
}
