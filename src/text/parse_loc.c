/* Parsing locations. */
#include "ir/storage.h"
#include "text/parser.h"

static bool parse_position(OdsParser *p, uint32_t *position)
{
    uint64_t value;
    if (!ods_at_token(p, ODS_TOKEN_INTEGER))
        return ods_expected(p, "a line or column number");
    if (!ods_parse_uint(p, UINT32_MAX, &value))
        return false;
    *position = (uint32_t)value;
    return true;
}

/* 1, 1:2, 1:2 to :5 or 1:2 to 3:4 */
static bool parse_range(OdsParser *p, OdsFileRange *range)
{
    if (!parse_position(p, &range->line))
        return false;
    range->end_line = range->line;
    if (!ods_accept_token(p, ':'))
        return true;
    if (!parse_position(p, &range->column))
        return false;
    range->end_column = range->column;
    if (!ods_accept(p, "to"))
        return true;
    return (ods_at_token(p, ':') || parse_position(p, &range->end_line)) &&
           ods_expect_char(p, ':') && parse_position(p, &range->end_column);
}

static bool parse_file_or_name(OdsParser *p, const OdsLoc **loc)
{
    OdsStr text;
    if (!ods_parse_string(p, &text))
        return false;
    const OdsAttr *name = ods_string_attr(p->ctx, text);
    if (ods_accept_token(p, ':')) {
        OdsFileRange range = {0};
        if (!parse_range(p, &range))
            return false;
        *loc = ods_file_range_loc(name, range);
        return true;
    }
    const OdsLoc *child = NULL;
    if (ods_accept_token(p, '(') && !(ods_parse_loc_body(p, &child) && ods_expect_char(p, ')')))
        return false;
    *loc = ods_name_loc(name, child);
    return true;
}

static bool parse_call_site(OdsParser *p, const OdsLoc **loc)
{
    const OdsLoc *callee, *caller;
    if (!ods_expect_char(p, '(') || !ods_parse_loc_body(p, &callee) || !ods_expect(p, "at") ||
        !ods_parse_loc_body(p, &caller))
        return false;
    *loc = ods_call_site_loc(callee, caller);
    return ods_expect_char(p, ')');
}

static bool parse_fused(OdsParser *p, const OdsLoc **loc)
{
    const OdsAttr *metadata = NULL;
    OdsAttrs parts = {0};
    if (ods_accept_token(p, '<') &&
        !(ods_parse_attr(p, NULL, &metadata) && ods_expect_char(p, '>')))
        return false;
    if (!ods_expect_char(p, '['))
        return false;
    if (!ods_at_token(p, ']')) {
        do {
            const OdsLoc *part;
            if (!ods_parse_loc_body(p, &part))
                return false;
            ODS_APPEND(p, &parts, part);
        } while (ods_accept_token(p, ','));
    }
    *loc = ods_fused_loc(p->ctx, parts, metadata);
    return ods_expect_list_end(p, ']');
}

static bool check_is_loc(OdsParser *p, OdsPlace place, const OdsAttr *attr)
{
    return ods_attr_is_loc(attr) ||
           ods_parser_error(p, place, "expected a location, found '%s'", ods_attr_text(attr));
}

static bool parse_any_loc(OdsParser *p, const OdsLoc **loc)
{
    OdsPlace place = ods_place(p);
    if (ods_at_string(p))
        return parse_file_or_name(p, loc);
    if (ods_at_token(p, ODS_TOKEN_ATTR_NAME))
        return ods_parse_dialect_attr(p, NULL, loc) && check_is_loc(p, place, *loc);
    if (ods_accept(p, "callsite"))
        return parse_call_site(p, loc);
    if (ods_accept(p, "fused"))
        return parse_fused(p, loc);
    *loc = ods_unknown_loc(p->ctx);
    return ods_accept(p, "unknown") || ods_expected(p, "a location");
}

bool ods_parse_loc_body(OdsParser *p, const OdsLoc **loc)
{
    OdsPlace place = ods_place(p);
    if (!ods_parser_enter(p))
        return false;
    bool ok = parse_any_loc(p, loc);
    ods_parser_leave(p);
    return ok &&
           ((*loc && (*loc)->node.depth <= ODS_MAX_NESTING) || ods_nested_too_deeply(p, place));
}

/* An op's own location may be an alias that the file defines further down. Until then the place of
 * that use stands in for it. */

static bool at_deferred_alias(OdsParser *p)
{
    OdsStr name = p->token.text;
    return ods_at_token(p, ODS_TOKEN_ATTR_NAME) && !memchr(name.data, '.', name.size) &&
           !ods_alias_is_defined(p, name);
}

bool ods_parse_trailing_loc(OdsParser *p, const OdsLoc **loc)
{
    if (!ods_at_token(p, ODS_TOKEN_KEYWORD) || !ods_accept(p, "loc"))
        return true;
    if (!ods_expect_char(p, '('))
        return false;
    if (at_deferred_alias(p)) {
        *loc = ods_parser_loc(p, ods_place(p));
        ods_map_put(&p->deferred, *loc, p->token.text.data);
        ods_advance(p);
    } else if (!ods_parse_loc_body(p, loc)) {
        return false;
    }
    return ods_expect_char(p, ')');
}

static bool resolve(OdsParser *p, const OdsLoc **loc)
{
    const char *use = ods_map_get(&p->deferred, *loc);
    if (!use)
        return true;
    OdsToken name;
    ods_lex(&name, use, p->end);
    const OdsAttr *attr = ods_use_alias(p, name.text);
    if (!attr || !check_is_loc(p, (OdsPlace)(use - p->start), attr))
        return false;
    *loc = attr;
    return true;
}

static OdsWalkStep resolve_in_op(OdsOp *op, void *parser)
{
    ODS_EACH(region, ods_op_regions(op))
        ODS_EACH_BLOCK(block, *region)
            ODS_EACH(argument, ods_block_arguments(block))
                if (!resolve(parser, &((OdsBlockArgument *)*argument)->loc))
                    return ODS_WALK_STOP;
    return resolve(parser, &op->loc) ? ODS_WALK_ON : ODS_WALK_STOP;
}

bool ods_resolve_deferred_locs(OdsParser *p, OdsOp *root)
{
    return !p->deferred.count || ods_walk(root, ODS_PRE_ORDER, resolve_in_op, p);
}
