/* Comparing index expressions, and choosing among them. */
#include <math.h>

#include "builders/index.h"
#include "ods/text.h"

static bool are_literals(const OdsIndex *x, const OdsIndex *y)
{
    return x->form == ODS_FORM_LITERAL && y->form == ODS_FORM_LITERAL;
}

/* The older operand comes first, so that either order gives one expression. */
static const OdsIndex *unordered_pair(OdsCreate *c, OdsIndex draft, const OdsIndex *x,
                                      const OdsIndex *y)
{
    bool is_in_order =
        y->form == ODS_FORM_LITERAL || (x->form != ODS_FORM_LITERAL && x->serial < y->serial);
    return is_in_order ? ods_index_pair(c, draft, x, y) : ods_index_pair(c, draft, y, x);
}

/* The ways in which x may stand to y. */
enum { LESS = 1, EQUAL = 2, GREATER = 4, UNORDERED = 8 };

static unsigned possible_orders(const OdsIndex *x, const OdsIndex *y)
{
    if (!ods_index_is_float(x)) {
        OdsInterval gap = ods_index_difference_range(x, y);
        return (gap.low < 0 ? LESS : 0) | (gap.low <= 0 && gap.high >= 0 ? EQUAL : 0) |
               (gap.high > 0 ? GREATER : 0);
    }
    if (!are_literals(x, y))
        return LESS | EQUAL | GREATER | UNORDERED;
    double a = ods_index_float_value(x), b = ods_index_float_value(y);
    return a < b ? LESS : a > b ? GREATER : a == b ? EQUAL : UNORDERED;
}

static const OdsIndex *compare(OdsCreate *c, OdsIndexForm form, unsigned holds_for,
                               const OdsIndex *x, const OdsIndex *y)
{
    if (!ods_index_are_numbers(c, "compare", x, y))
        return NULL;
    unsigned possible = possible_orders(x, y);
    OdsIndex draft = {form, ods_integer_type(ods_create_context(c), 1),
                      .range = {!(possible & ~holds_for), (possible & holds_for) != 0}};
    bool is_symmetric = form == ODS_FORM_EQ || form == ODS_FORM_NE;
    return is_symmetric ? unordered_pair(c, draft, x, y) : ods_index_pair(c, draft, x, y);
}

const OdsIndex *ods_index_eq(OdsCreate *c, const OdsIndex *x, const OdsIndex *y)
{
    return compare(c, ODS_FORM_EQ, EQUAL, x, y);
}

const OdsIndex *ods_index_ne(OdsCreate *c, const OdsIndex *x, const OdsIndex *y)
{
    return compare(c, ODS_FORM_NE, LESS | GREATER | UNORDERED, x, y);
}

const OdsIndex *ods_index_lt(OdsCreate *c, const OdsIndex *x, const OdsIndex *y)
{
    return compare(c, ODS_FORM_LT, LESS, x, y);
}

const OdsIndex *ods_index_le(OdsCreate *c, const OdsIndex *x, const OdsIndex *y)
{
    return compare(c, ODS_FORM_LE, LESS | EQUAL, x, y);
}

const OdsIndex *ods_index_gt(OdsCreate *c, const OdsIndex *x, const OdsIndex *y)
{
    return ods_index_lt(c, y, x);
}

const OdsIndex *ods_index_ge(OdsCreate *c, const OdsIndex *x, const OdsIndex *y)
{
    return ods_index_le(c, y, x);
}

static const OdsIndex *extreme(OdsCreate *c, OdsIndexForm form, const OdsIndex *x,
                               const OdsIndex *y)
{
    if (!ods_index_are_numbers(c, "compare", x, y))
        return NULL;
    bool is_min = form == ODS_FORM_MIN;
    unsigned possible = possible_orders(x, y);
    if (possible == UNORDERED)
        return ods_index_float(c, x->type, NAN);
    if (possible == EQUAL && ods_index_is_float(x)) /* -0 is the lesser zero */
        return (x->number < 0) == is_min ? x : y;
    if (!(possible & (GREATER | UNORDERED)))
        return is_min ? x : y;
    if (!(possible & (LESS | UNORDERED)))
        return is_min ? y : x;
    OdsInterval a = x->range, b = y->range;
    OdsIndex draft = {form, x->type,
                      .range = is_min
                                   ? (OdsInterval){ODS_MIN(a.low, b.low), ODS_MIN(a.high, b.high)}
                                   : (OdsInterval){ODS_MAX(a.low, b.low), ODS_MAX(a.high, b.high)}};
    return unordered_pair(c, draft, x, y);
}

const OdsIndex *ods_index_min(OdsCreate *c, const OdsIndex *x, const OdsIndex *y)
{
    return extreme(c, ODS_FORM_MIN, x, y);
}

const OdsIndex *ods_index_max(OdsCreate *c, const OdsIndex *x, const OdsIndex *y)
{
    return extreme(c, ODS_FORM_MAX, x, y);
}

const OdsIndex *ods_index_clamp(OdsCreate *c, const OdsIndex *x, const OdsIndex *low,
                                const OdsIndex *high)
{
    return ods_index_min(c, ods_index_max(c, x, low), high);
}

static const OdsIndex *as_truth(OdsCreate *c, const OdsIndex *x)
{
    if (!ods_index_is_usable(c, x))
        return NULL;
    if (ods_index_is(x, 0) || ods_index_is(x, 1))
        return ods_index_truth(c, x->number);
    if (ods_type_is(x->type, ODS_TYPE_INTEGER))
        return x;
    return ods_create_error(c, "a truth is needed, but the index expression is of type '%s'",
                            ods_type_text(x->type));
}

static const OdsIndex *connect(OdsCreate *c, OdsIndexForm form, const OdsIndex *x,
                               const OdsIndex *y)
{
    x = as_truth(c, x);
    y = as_truth(c, y);
    if (!x || !y)
        return NULL;
    bool neutral = form == ODS_FORM_AND;
    if (x == y || ods_index_is(y, neutral) || ods_index_is(x, !neutral))
        return x;
    if (ods_index_is(x, neutral) || ods_index_is(y, !neutral))
        return y;
    return unordered_pair(c, (OdsIndex){form, x->type, .range = {0, 1}}, x, y);
}

const OdsIndex *ods_index_and(OdsCreate *c, const OdsIndex *x, const OdsIndex *y)
{
    return connect(c, ODS_FORM_AND, x, y);
}

const OdsIndex *ods_index_or(OdsCreate *c, const OdsIndex *x, const OdsIndex *y)
{
    return connect(c, ODS_FORM_OR, x, y);
}

const OdsIndex *ods_index_select(OdsCreate *c, const OdsIndex *truth, const OdsIndex *x,
                                 const OdsIndex *y)
{
    truth = as_truth(c, truth);
    if (!truth || !ods_index_is_usable(c, x) || !ods_index_is_usable(c, y))
        return NULL;
    if (x->type != y->type)
        return ods_create_error(c, "cannot choose between index expressions of types '%s' and '%s'",
                                ods_type_text(x->type), ods_type_text(y->type));
    if (x == y || truth->form == ODS_FORM_LITERAL)
        return truth->number ? x : y;
    OdsIndexTerm operands[] = {{truth, 1}, {x, 1}, {y, 1}};
    OdsInterval range = {ODS_MIN(x->range.low, y->range.low),
                         ODS_MAX(x->range.high, y->range.high)};
    return ods_index_intern(c, (OdsIndex){ODS_FORM_SELECT, x->type,
                                          .operands = {operands, ODS_COUNT(operands)},
                                          .range = range});
}
