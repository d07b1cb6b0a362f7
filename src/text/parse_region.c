/* Parsing the values, blocks and regions that an op names. */
#include "text/parser.h"

/* Whether `%a, %b:2 =` comes next. */
bool ods_at_results(const OdsParser *p)
{
    OdsToken token = p->token;
    while (token.kind == ODS_TOKEN_VALUE) {
        ods_lex(&token, ods_token_end(&token), p->end);
        if (token.kind == ':') {
            ods_lex(&token, ods_token_end(&token), p->end);
            if (token.kind != ODS_TOKEN_INTEGER)
                return false;
            ods_lex(&token, ods_token_end(&token), p->end);
        }
        if (token.kind != ',')
            return token.kind == '=';
        ods_lex(&token, ods_token_end(&token), p->end);
    }
    return false;
}

bool ods_at_operand(const OdsParser *p)
{
    if (!ods_at_token(p, ODS_TOKEN_VALUE))
        return false;
    const char *gap = p->previous_end;
    char before = gap > p->start ? gap[-1] : ',';
    if (before == ',' || before == '(' || before == '[')
        return true;
    while (gap < p->token.text.data && *gap != '\n')
        gap++;
    return gap == p->token.text.data || !ods_at_results(p);
}

bool ods_parse_operand(OdsParser *p, OdsValueNames *operands)
{
    OdsValueName name;
    if (!ods_parse_value_name(p, &name))
        return false;
    if (ods_at_token(p, ODS_TOKEN_ATTR_NAME) &&
        ods_char_is(p->token.text.data[1], ODS_CHAR_DIGIT)) {
        OdsStr digits = {p->token.text.data + 1, p->token.text.size - 1};
        uint64_t number;
        if (!ods_integer_token_value(digits, &number) || number > UINT32_MAX)
            return ods_parser_error(p, ods_place(p), "no op has this many results");
        name.number = (uint32_t)number;
        ods_advance(p);
    }
    ODS_APPEND(p, operands, name);
    return true;
}

/* Takes a comma, if a token of this kind follows it. */
static bool accept_comma_before(OdsParser *p, int kind)
{
    if (!ods_at_token(p, ','))
        return false;
    OdsToken next = ods_peek(p);
    if (next.kind != kind)
        return false;
    p->previous_end = ods_token_end(&p->token);
    p->token = next;
    return true;
}

bool ods_parse_operands(OdsParser *p, OdsValueNames *operands)
{
    if (!ods_at_operand(p))
        return true;
    do {
        if (!ods_parse_operand(p, operands))
            return false;
    } while (accept_comma_before(p, ODS_TOKEN_VALUE));
    return true;
}

bool ods_parse_argument(OdsParser *p, unsigned parts, OdsArgument *argument)
{
    *argument = (OdsArgument){0};
    if (!ods_parse_value_name(p, &argument->name))
        return false;
    if ((parts & ODS_ARGUMENT_TYPE) &&
        !(ods_expect_char(p, ':') && ods_parse_type(p, &argument->type)))
        return false;
    if ((parts & ODS_ARGUMENT_ATTRS) && ods_at_token(p, '{') &&
        !ods_parse_dictionary(p, &argument->attrs))
        return false;
    return ods_parse_trailing_loc(p, &argument->loc);
}

bool ods_parse_assignments(OdsParser *p, OdsArguments *arguments, OdsValueNames *operands)
{
    if (!ods_expect_char(p, '('))
        return false;
    if (ods_accept_token(p, ')'))
        return true;
    do {
        OdsArgument argument;
        if (!ods_parse_argument(p, 0, &argument) || !ods_expect_char(p, '=') ||
            !ods_parse_operand(p, operands))
            return false;
        ODS_APPEND(p, arguments, argument);
    } while (ods_accept_token(p, ','));
    return ods_expect_list_end(p, ')');
}

/* Successors */

bool ods_at_successor(const OdsParser *p)
{
    return ods_at_token(p, ODS_TOKEN_BLOCK);
}

bool ods_parse_successor(OdsParser *p, OdsBlocks *successors)
{
    if (!ods_at_successor(p))
        return ods_expected(p, "a block such as '^name'");
    ODS_APPEND(p, successors, ods_use_block(p));
    return true;
}

bool ods_parse_successors(OdsParser *p, OdsBlocks *successors)
{
    if (!ods_at_successor(p))
        return true;
    do
        ODS_APPEND(p, successors, ods_use_block(p));
    while (accept_comma_before(p, ODS_TOKEN_BLOCK));
    return true;
}

bool ods_parse_successor_with_operands(OdsParser *p, OdsBlocks *successors, OdsValueNames *operands,
                                       OdsTypes *types)
{
    if (!ods_parse_successor(p, successors))
        return false;
    if (!ods_accept_token(p, '(') || ods_accept_token(p, ')'))
        return true;
    OdsPlace place = ods_place(p);
    size_t old_operands = operands->count, old_types = types->count;
    return ods_parse_operands(p, operands) && ods_expect_char(p, ':') &&
           ods_parse_types(p, types) && ods_expect_list_end(p, ')') &&
           ods_check_type_count(p, place, operands->count - old_operands, types->count - old_types);
}

/* Regions */

static bool add_argument(OdsParser *p, OdsBlock *block, const OdsArgument *argument)
{
    OdsValueName name = argument->name;
    if (!argument->type)
        return ods_parser_error(p, name.place, "argument '%.*s' has no type", ODS_FMT(name.name));
    const OdsLoc *loc = argument->loc ? argument->loc : ods_parser_loc(p, name.place);
    OdsValue *value = ods_block_add_argument(block, argument->type, loc);
    return !name.name.size || ods_define_value(p, name, value, 1);
}

static OdsBlock *parse_block_header(OdsParser *p, OdsRegion *region)
{
    OdsBlock *block = ods_define_block(p, region);
    if (!block)
        return NULL;
    if (ods_accept_token(p, '(') && !ods_accept_token(p, ')')) {
        do {
            OdsArgument argument;
            if (!ods_parse_argument(p, ODS_ARGUMENT_TYPE, &argument) ||
                !add_argument(p, block, &argument))
                return NULL;
        } while (ods_accept_token(p, ','));
        if (!ods_expect_list_end(p, ')'))
            return NULL;
    }
    return ods_expect_char(p, ':') ? block : NULL;
}

static OdsBlock *add_block(OdsParser *p, OdsRegion *region)
{
    OdsBlock *block = ods_block_create(p->ctx);
    ods_block_move(block, region, NULL);
    return block;
}

static bool begin_entry_block(OdsParser *p, OdsRegion *region, OdsArguments arguments)
{
    bool are_named = arguments.count && arguments.data[0].name.name.size;
    if (ods_at_successor(p))
        return !are_named || ods_parser_error(p, ods_place(p),
                                              "the entry block cannot have a label, since the op "
                                              "has named its arguments");
    if (!arguments.count && ods_at_token(p, '}'))
        return true;
    OdsBlock *block = add_block(p, region);
    for (size_t i = 0; are_named && i < arguments.count; i++)
        if (!add_argument(p, block, &arguments.data[i]))
            return false;
    return true;
}

static bool parse_blocks(OdsParser *p, OdsRegion *region, OdsPlace opening)
{
    while (!ods_at_token(p, '}')) {
        if (ods_at_token(p, ODS_TOKEN_END)) {
            ods_expected(p, "'}'");
            return ods_parser_note(p, opening, "the region opens here");
        }
        if (ods_at_successor(p) ? !parse_block_header(p, region) : !ods_parse_op(p, region->last))
            return false;
    }
    return true;
}

/* Supplies what a custom form may leave out: a single block, and its terminator. */
static void complete_region(OdsParser *p, OdsRegion *region, const OdsOpInfo *info)
{
    if (info->implicit_terminator)
        ods_ensure_terminator(region, info->implicit_terminator, p->frame.loc);
    else if (!region->first && (info->traits & ODS_TRAIT_SINGLE_BLOCK))
        add_block(p, region);
}

OdsRegion *ods_parser_add_region(OdsParser *p, OdsRegions *regions)
{
    OdsRegion *region = ODS_NEW(&p->scratch, OdsRegion);
    ODS_PUSH(&p->regions, region);
    ODS_APPEND(p, regions, region);
    return region;
}

bool ods_regions_too_deep(OdsParser *p, OdsPlace place)
{
    return ods_parser_error(p, place, "regions nest deeper than the limit of %d",
                            ODS_MAX_REGION_DEPTH);
}

bool ods_parse_region(OdsParser *p, OdsArguments arguments, OdsRegions *regions)
{
    OdsPlace opening = ods_place(p);
    if (!ods_accept_token(p, '{'))
        return ods_expected(p, "'{' to begin a region");
    /* The file's own scope is one level, and no region. */
    if (p->scopes.depth > ODS_MAX_REGION_DEPTH)
        return ods_regions_too_deep(p, opening);

    OdsRegion *region = ods_parser_add_region(p, regions);
    OdsScopeMark scope = ods_scope_begin(p);
    const OdsOpInfo *info = p->frame.info;
    if (!begin_entry_block(p, region, arguments) || !parse_blocks(p, region, opening) ||
        !ods_scope_end(p, scope, info && (info->traits & ODS_TRAIT_ISOLATED_FROM_ABOVE)))
        return false;
    ods_advance(p);
    if (p->frame.is_custom)
        complete_region(p, region, info);
    return true;
}

bool ods_parse_regions(OdsParser *p, OdsRegions *regions)
{
    if (!ods_at_token(p, '{'))
        return true;
    do {
        if (!ods_parse_region(p, (OdsArguments){0}, regions))
            return false;
    } while (accept_comma_before(p, '{'));
    return true;
}
