/* Reads ops: their names here, and each other aspect in the file that is named after it. */
#include <strings.h>

#include "model/c_names.h"
#include "model/format.h"
#include "model/op_reader.h"

TdSpan ods_trait_span(const OdsOpDef *op, const TdRecord *trait)
{
    TdSpan span = td_reference_span(op->record, trait);
    return span.size ? span : td_span(op->record);
}

const char *ods_claim_op_name(OdsOpReader *reader, const char *infix, const char *name)
{
    const OdsOpDef *op = reader->op;
    return ods_claim_name(reader->model, ODS_JOIN(reader->model, op->c_prefix, infix, name),
                          td_span(op->record), reader->what);
}

void ods_omit_from_op(OdsOpReader *reader, const char *what)
{
    ods_omit(reader->model, td_span(reader->op->record),
             ODS_JOIN(reader->model, what, " of ", reader->what));
}

static bool has_name_of_its_own(OdsOpReader *reader, const char *mnemonic)
{
    OdsModel *model = reader->model;
    const OdsOpDef *op = reader->op;
    if (!*mnemonic) {
        td_record_error(op->record, "op '%s' has an empty mnemonic", td_name(op->record));
        return false;
    }
    void **slot = ods_map_slot(&reader->ops_by_name, ods_intern(&model->names, ods_str(op->name)));
    const TdRecord *first = *slot;
    if (first) {
        td_record_error(op->record, "two ops are called '%s'", op->name);
        td_note(model->records, td_span(first), "the first is '%s'", td_name(first));
        return false;
    }
    *slot = (void *)op->record;
    return true;
}

/* The prefix names the dialect already, so affine's AffineForOp is its ForOp. */
static const char *class_without_dialect(OdsOpReader *reader, const char *mnemonic)
{
    const char *name = ods_op_class(reader->model, reader->op->record);
    const char *dialect = reader->model->dialect->name;
    size_t size = strlen(dialect);
    bool repeats = strncasecmp(name, dialect, size) == 0 && name[size] >= 'A' &&
                   name[size] <= 'Z' && strncasecmp(mnemonic, dialect, size) != 0 &&
                   strcmp(name + size, "Op") != 0;
    return repeats ? name + size : name;
}

/* The struct is named after the def, as the C++ class would be, or else after the mnemonic. */
static bool claim_names(OdsOpReader *reader, const char *mnemonic)
{
    OdsModel *model = reader->model;
    OdsOpDef *op = reader->op;
    const char *type_prefix = model->dialect->c_type_prefix;
    size_t errors = td_error_count(model->records);
    op->c_stem = ods_snake_case(model, mnemonic);
    op->c_prefix = ODS_JOIN(model, model->dialect->c_prefix, "_", op->c_stem);
    ods_claim_op_name(reader, "_info", "");
    if (td_error_count(model->records) != errors)
        return false;

    op->c_type = ODS_JOIN(model, type_prefix, class_without_dialect(reader, mnemonic));
    if (ods_is_claimed(model, op->c_type) || ods_is_runtime_name(op->c_type))
        op->c_type = ODS_JOIN(model, type_prefix, ods_camel_case(model, mnemonic), "Op");
    ods_claim_name(model, op->c_type, td_span(op->record), reader->what);
    if (td_error_count(model->records) != errors)
        return false;
    ods_claim_name(model, ODS_JOIN(model, op->c_type, "Adaptor"), td_span(op->record),
                   reader->what);
    ods_claim_family(model, op->c_prefix, ODS_TEXTS("_cast", "_adaptor", "_adaptor_verify"),
                     td_span(op->record), reader->what);
    return true;
}

static void omit_extra_code(OdsOpReader *reader)
{
    static const char *const fields[] = {"extraClassDeclaration", "extraClassDefinition"};
    for (size_t i = 0; i < ODS_COUNT(fields); i++)
        if (!ods_is_blank(td_get_text(reader->op->record, fields[i])))
            ods_omit_from_op(reader, fields[i]);
}

/* Custom syntax opens with the op's name, and has no way to quote it. */
static void keep_syntax_readable(OdsOpReader *reader)
{
    OdsOpDef *op = reader->op;
    if ((!op->format && !op->hooks[ODS_OP_PARSE].name) || ods_is_bare_word(op->name))
        return;
    td_warning(reader->model->records, td_span(op->record),
               "%s keeps the generic form, since its name needs quotes; use only letters, digits "
               "and '_', '$' or '.'",
               reader->what);
    op->format = NULL;
    op->hooks[ODS_OP_PARSE] = op->hooks[ODS_OP_PRINT] = (OdsOpHook){0};
}

static void read_op(OdsOpReader *reader, const char *mnemonic)
{
    OdsModel *model = reader->model;
    OdsOpDef *op = reader->op;
    if (!has_name_of_its_own(reader, mnemonic) || !claim_names(reader, mnemonic))
        return;
    op->summary = td_get_text(op->record, "summary");
    op->description = td_get_text(op->record, "description");
    ODS_ARENA_PUSH(&model->arena, &model->ops, op);

    ods_flatten_traits(reader);
    ods_read_parts(reader);
    if (!reader->lacks_parts)
        ods_read_relations(reader);
    if (reader->lacks_parts)
        return;
    ods_plan_inference(reader);
    ods_read_effects(reader);
    ods_read_op_hooks(reader);
    ods_read_checks(reader);
    ods_read_builders(reader);
    omit_extra_code(reader);
    op->format = ods_read_op_format(model, op);
    keep_syntax_readable(reader);
    ods_claim_accessor_names(reader);
}

void ods_read_ops(OdsModel *model, bool (*wanted)(const void *data, const char *name),
                  const void *data)
{
    OdsOpReader reader = {
        .model = model,
        .last_user = ods_alloc_zeroed(td_defs(model->records).count + 1, sizeof(OdsOpDef *)),
        .has_inference_interface = td_find_def(model->records, "InferTypeOpInterface") != NULL,
    };
    model->piece = ODS_PIECE_OPS;
    ODS_EACH(record, td_defs_of(model->records, "Op")) {
        const OdsDialectDef *dialect = ods_dialect_def(model, td_get_def(*record, "opDialect"));
        if (!dialect) {
            td_record_error(*record, "op '%s' belongs to no dialect", td_name(*record));
            continue;
        }
        if (strcmp(dialect->name, model->dialect->name) != 0)
            continue;
        const char *mnemonic = td_get_text(*record, "opName");
        const char *name = ODS_JOIN(model, dialect->name, ".", mnemonic);
        if (!wanted(data, name))
            continue;
        reader.op = ODS_NEW(&model->arena, OdsOpDef);
        reader.op->record = *record;
        reader.op->name = name;
        reader.what = ODS_JOIN(model, "op '", name, "'");
        reader.requests = 0;
        reader.lacks_parts = false;
        read_op(&reader, mnemonic);
    }
    ods_map_free(&reader.ops_by_name);
    ods_map_free(&reader.ops_by_class);
    ods_map_free(&reader.guessed_ops);
    ods_map_free(&reader.traits);
    free(reader.last_user);
}
