#include "model/dialect.h"

#include "model/c_names.h"
#include "model/def.h"
#include "model/enum.h"
#include "model/interface.h"
#include "model/op.h"
#include "support/suggest.h"

typedef ODS_VEC(const OdsDialectDef *) Dialects;

/* A reason to think that a dialect is the one meant: it owns a def of this class. */
typedef struct {
    const char *class_name;
    const char *owner_field; /* NULL if the def is the dialect */
    bool in_main_file;
} Clue;

/* The strongest first. */
static const Clue clues[] = {
    {"Op", "opDialect", true},  {"AttrOrTypeDef", "dialect", true},  {"Dialect", NULL, true},
    {"Op", "opDialect", false}, {"AttrOrTypeDef", "dialect", false}, {"Dialect", NULL, false},
};

static const OdsDialectDef *find_by_name(const Dialects *dialects, const char *name)
{
    ODS_EACH(dialect, *dialects)
        if (strcmp((*dialect)->name, name) == 0)
            return *dialect;
    return NULL;
}

/* The builtin dialect comes with many includes, so it counts only where the main file adds to it.
 */
static Dialects follow(OdsModel *model, const Clue *clue)
{
    Dialects found = {0};
    ODS_EACH(def, td_defs_of(model->records, clue->class_name)) {
        const OdsDialectDef *dialect =
            ods_dialect_def(model, clue->owner_field ? td_get_def(*def, clue->owner_field) : *def);
        if (dialect && !find_by_name(&found, dialect->name) &&
            (clue->in_main_file ? ods_is_in_main_file(model, *def)
                                : strcmp(dialect->name, "builtin") != 0))
            ODS_ARENA_PUSH(&model->arena, &found, dialect);
    }
    return found;
}

static const char *list_names(OdsModel *model, const Dialects *dialects)
{
    ODS_VEC(const char *) words = {0};
    ODS_EACH(dialect, *dialects) {
        if (words.count)
            ODS_ARENA_PUSH(&model->arena, &words, ", ");
        ODS_ARENA_PUSH(&model->arena, &words, (*dialect)->name);
    }
    return ods_join(model, (TdTextList){words.data, words.count});
}

static const OdsDialectDef *named_dialect(OdsModel *model, const char *name)
{
    Dialects all = {0};
    OdsSuggestion suggestion = ods_suggestion(ods_str(name));
    ODS_EACH(record, td_defs_of(model->records, "Dialect")) {
        const OdsDialectDef *dialect = ods_dialect_def(model, *record);
        if (strcmp(dialect->name, name) == 0)
            return dialect;
        ODS_ARENA_PUSH(&model->arena, &all, dialect);
        ods_suggest(&suggestion, ods_str(dialect->name));
    }
    const char *hint = ods_did_you_mean(&model->arena, &suggestion, "");
    td_error(model->records, (TdSpan){0}, "%s has no dialect called '%s' (it has %s)%s",
             td_files(model->records).data[0], name, all.count ? list_names(model, &all) : "none",
             hint);
    return NULL;
}

static const OdsDialectDef *evident_dialect(OdsModel *model, OdsDialectNeed need)
{
    const char *file = td_files(model->records).data[0];
    Dialects found = {0};
    for (size_t i = 0; i < ODS_COUNT(clues) && !found.count; i++)
        found = follow(model, &clues[i]);
    if (found.count == 1)
        return found.data[0];
    if (found.count && need != ODS_NEEDS_NO_DIALECT)
        td_error(model->records, td_span(found.data[1]->record),
                 "there are several dialects (%s); choose one with -dialect=NAME",
                 list_names(model, &found));
    else if (need == ODS_NEEDS_DIALECT)
        td_error(model->records, (TdSpan){0}, "%s defines no dialect", file);
    return NULL;
}

/* The name opens those of its ops, types and attributes in the IR, and those of its files. */
static bool is_valid_name(const char *name)
{
    for (const char *c = name; *c; c++)
        if ((unsigned char)*c <= ' ' || strchr("./\\\"'?*<>", *c))
            return false;
    return *name;
}

static void add_dialect_hooks(OdsModel *model)
{
    static const char verifier[] =
        "    /* TODO: report what is wrong with ods_op_error, and return false. */\n"
        "    return true;\n";
    static const struct {
        const char *field;
        OdsHook hook;
    } shapes[] = {
        {"hasConstantMaterializer",
         {"materialize_constant", "OdsOp *",
          "OdsBuilder *b, const OdsAttr *value, const OdsType *type",
          "Builds the op that gives a folded constant; NULL if the dialect has none for it.",
          .skeleton = "    /* TODO: build the op. */\n    return NULL;\n"}},
        {"hasCanonicalizer",
         {"add_canonicalizations", "void", "OdsPatternSet *patterns",
          "Adds the patterns that simplify the dialect's ops.",
          .skeleton = "    /* TODO: add them. */\n"}},
        {"hasOperationAttrVerify",
         {"verify_op_attr", "bool", "OdsOp *op, OdsNamedAttr attr",
          "Checks one of the dialect's attributes on any op.", .skeleton = verifier}},
        {"hasRegionArgAttrVerify",
         {"verify_argument_attr", "bool", "OdsOp *op, size_t argument, OdsNamedAttr attr",
          "Checks one of the dialect's attributes on an argument.", .skeleton = verifier}},
        {"hasRegionResultAttrVerify",
         {"verify_result_attr", "bool", "OdsOp *op, size_t result, OdsNamedAttr attr",
          "Checks one of the dialect's attributes on a result.", .skeleton = verifier}},
    };
    for (size_t i = 0; i < ODS_COUNT(shapes); i++) {
        OdsHook hook = shapes[i].hook;
        if (!td_get_bit(model->dialect->record, shapes[i].field))
            continue;
        hook.name = ODS_JOIN(model, model->dialect->c_prefix, "_", hook.name);
        ODS_ARENA_PUSH(&model->arena, &model->dialect_hooks,
                       (OdsDialectHook){shapes[i].hook.name, ods_add_hook(model, hook)});
    }
}

static void read_dialect(OdsModel *model)
{
    const OdsDialectDef *dialect = model->dialect;
    const TdRecord *record = dialect->record;
    const char *what = ODS_JOIN(model, "dialect '", dialect->name, "'");
    if (!is_valid_name(dialect->name))
        td_error(model->records, td_value_span(record, "name"),
                 "dialect '%s' needs a name that is one word, as in: let name = \"hello\";",
                 td_name(record));
    model->piece = ODS_PIECE_DIALECT;
    ods_claim_name(model, ODS_JOIN(model, dialect->c_prefix, "_dialect"), td_span(record), what);
    add_dialect_hooks(model);
    if (!ods_is_blank(td_get_text(record, "extraClassDeclaration")))
        ods_omit(model, td_span(record), ODS_JOIN(model, "extraClassDeclaration of ", what));
    if (td_dag_args(td_get_dag(record, "discardableAttrs")).count)
        ods_omit(model, td_span(record), ODS_JOIN(model, "the discardableAttrs helpers of ", what));
}

static bool is_selected(const void *data, const char *op_name)
{
    const OdsSelection *selection = data;
    return (!selection->include_ops || ods_regex_matches(selection->include_ops, op_name)) &&
           (!selection->exclude_ops || !ods_regex_matches(selection->exclude_ops, op_name));
}

bool ods_read_model(OdsModel *model, const OdsSelection *selection)
{
    model->dialect = selection->dialect ? named_dialect(model, selection->dialect)
                                        : evident_dialect(model, selection->need);
    if (td_error_count(model->records))
        return false;
    if (model->dialect)
        read_dialect(model);
    ods_read_enums(model);
    ods_read_interfaces(model);
    ods_read_defs(model);
    if (model->dialect)
        ods_read_ops(model, is_selected, selection);
    return !td_error_count(model->records);
}
