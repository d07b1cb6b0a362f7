/* What to say about an op or a dialect that the context does not know. */
#include "text/parser.h"

enum { MOST_NAMESAKES_SHOWN = 4 };

bool ods_unknown_dialect(OdsParser *p, OdsPlace place, const char *what, OdsStr name,
                         const OdsSuggestion *suggestion)
{
    return ods_parser_error(
        p, place,
        "%s '%.*s' is of the unregistered dialect '%.*s': load that with "
        "--load-dialect-plugin, or allow it with --allow-unregistered-dialect%s",
        what, ODS_FMT(name), ODS_FMT(ods_dialect_prefix(name)), ods_suggestion_text(p, suggestion));
}

static const OdsOpInfo *find_op_in(OdsParser *p, OdsStr dialect, OdsStr mnemonic)
{
    char *name = ods_arena_format(&p->scratch, "%.*s.%.*s", ODS_FMT(dialect), ODS_FMT(mnemonic));
    return ods_find_op_info(p->ctx, ods_str(name));
}

/* "'a.name' or 'b.name'", for the dialects that have an op so called; NULL if none has. */
static const char *namesakes(OdsParser *p, OdsStr mnemonic)
{
    const OdsOpInfo *info = find_op_in(p, mnemonic, mnemonic);
    if (info)
        return ods_arena_format(&p->scratch, "'%s'", info->name);
    const char *list = NULL;
    size_t count = 0;
    ODS_EACH(dialect, ods_context_dialects(p->ctx)) {
        info = find_op_in(p, ods_str((*dialect)->name), mnemonic);
        if (info && count++ < MOST_NAMESAKES_SHOWN)
            list = ods_arena_format(&p->scratch, "%s%s'%s'", list ? list : "", list ? " or " : "",
                                    info->name);
    }
    return list;
}

/* Offers the ops of one dialect, or of all if `only` is NULL; whole, or without their prefix. */
static void suggest_ops(OdsParser *p, OdsSuggestion *suggestion, const char *only, bool whole)
{
    ODS_EACH(entry, ods_context_dialects(p->ctx)) {
        const OdsDialectInfo *dialect = *entry;
        size_t skipped = whole ? 0 : strlen(dialect->name) + 1;
        if (!only || strcmp(only, dialect->name) == 0)
            for (size_t i = 0; i < dialect->num_ops; i++)
                ods_suggest(suggestion, ods_str(dialect->ops[i]->name + skipped));
    }
}

static bool unknown_bare_op(OdsParser *p, OdsPlace place, OdsStr name, OdsSuggestion *suggestion)
{
    const char *whole_names = namesakes(p, name);
    if (whole_names)
        return ods_parser_error(p, place, "op '%.*s' needs its dialect's name here; write %s",
                                ODS_FMT(name), whole_names);
    if (p->frame.default_dialect)
        suggest_ops(p, suggestion, p->frame.default_dialect, false);
    return ods_parser_error(p, place, "expected an op, found the unregistered name '%.*s'%s",
                            ODS_FMT(name), ods_suggestion_text(p, suggestion));
}

bool ods_unknown_op(OdsParser *p, OdsPlace place, OdsStr name, bool is_generic)
{
    OdsStr prefix = ods_dialect_prefix(name);
    OdsSuggestion suggestion = ods_suggestion(name);
    suggest_ops(p, &suggestion, NULL, true);
    if (prefix.size == name.size && !is_generic)
        return unknown_bare_op(p, place, name, &suggestion);

    if (ods_find_dialect(p->ctx, prefix))
        return ods_parser_error(
            p, place, "unregistered op '%.*s': dialect '%.*s' has none so called%s", ODS_FMT(name),
            ODS_FMT(prefix), ods_suggestion_text(p, &suggestion));
    if (is_generic)
        return ods_unknown_dialect(p, place, "op", name, &suggestion);
    return ods_parser_error(p, place,
                            "op '%.*s' is of the unregistered dialect '%.*s': load that with "
                            "--load-dialect-plugin, or write the op in generic form and pass "
                            "--allow-unregistered-dialect%s",
                            ODS_FMT(name), ODS_FMT(prefix), ods_suggestion_text(p, &suggestion));
}
