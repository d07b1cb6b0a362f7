/* Arithmetic on index expressions. An integer is kept as a sum of multiples of other things. */
#include <math.h>

#include "builders/index.h"
#include "ods/text.h"

/* Intervals */

static int64_t bound_sum(int64_t a, int64_t b, int64_t none)
{
    int64_t sum;
    if (a == none || b == none)
        return none;
    if (__builtin_add_overflow(a, b, &sum))
        return a < 0 ? INT64_MIN : INT64_MAX;
    return sum;
}

static int64_t bound_product(int64_t bound, int64_t factor, int64_t none)
{
    int64_t product;
    if (__builtin_mul_overflow(bound, factor, &product) || (bound == none && factor))
        return (bound < 0) != (factor < 0) ? INT64_MIN : INT64_MAX;
    return product;
}

static OdsInterval add_scaled_range(OdsInterval sum, OdsInterval range, int64_t factor)
{
    int64_t a = bound_product(range.low, factor, INT64_MIN);
    int64_t b = bound_product(range.high, factor, INT64_MAX);
    return (OdsInterval){bound_sum(sum.low, ODS_MIN(a, b), INT64_MIN),
                         bound_sum(sum.high, ODS_MAX(a, b), INT64_MAX)};
}

/* Sums */

typedef struct {
    int64_t constant;
    size_t count;
    OdsIndexTerm terms[2 * ODS_MAX_INDEX_TERMS];
    bool has_overflowed;
} Sum;

static void add_term(Sum *sum, const OdsIndex *x, int64_t factor)
{
    size_t at = sum->count;
    while (at && sum->terms[at - 1].index->serial >= x->serial)
        at--;
    OdsIndexTerm *term = &sum->terms[at];
    if (at == sum->count || term->index != x) {
        memmove(term + 1, term, (sum->count++ - at) * sizeof *term);
        *term = (OdsIndexTerm){x, 0};
    }
    sum->has_overflowed |= __builtin_add_overflow(term->factor, factor, &term->factor);
    if (!term->factor)
        memmove(term, term + 1, (--sum->count - at) * sizeof *term);
}

static int64_t scaled(Sum *sum, int64_t a, int64_t b)
{
    sum->has_overflowed |= __builtin_mul_overflow(a, b, &a);
    return a;
}

/* A sum has room for two of these calls. */
static void gather(Sum *sum, const OdsIndex *x, int64_t factor)
{
    if (x->form != ODS_FORM_LITERAL &&
        (x->form != ODS_FORM_SUM || x->operands.count > ODS_MAX_INDEX_TERMS)) {
        add_term(sum, x, factor);
        return;
    }
    ODS_EACH(term, x->operands) {
        int64_t product = scaled(sum, term->factor, factor);
        add_term(sum, term->index, product);
    }
    bool overflows =
        factor == -1
            ? __builtin_sub_overflow(sum->constant, x->number, &sum->constant)
            : __builtin_add_overflow(sum->constant, scaled(sum, x->number, factor), &sum->constant);
    sum->has_overflowed |= overflows;
}

static Sum sum_of(const OdsIndex *x)
{
    Sum sum = {0};
    gather(&sum, x, 1);
    return sum;
}

static OdsInterval range_of(const Sum *sum)
{
    OdsInterval range = {sum->constant, sum->constant};
    for (size_t i = 0; i < sum->count; i++)
        range = add_scaled_range(range, sum->terms[i].index->range, sum->terms[i].factor);
    return range;
}

static const OdsIndex *overflow(OdsCreate *c)
{
    return ods_create_error(c, "an index expression overflows 64 bits");
}

static const OdsIndex *finish(OdsCreate *c, const Sum *sum)
{
    if (sum->has_overflowed)
        return overflow(c);
    if (sum->count == 1 && sum->terms[0].factor == 1 && !sum->constant)
        return sum->terms[0].index;
    return ods_index_intern(c, (OdsIndex){ODS_FORM_SUM, ods_index_type(ods_create_context(c)),
                                          sum->constant, .operands = {sum->terms, sum->count},
                                          .range = range_of(sum)});
}

const OdsIndex *ods_index_add_multiple(OdsCreate *c, const OdsIndex *x, int64_t factor,
                                       const OdsIndex *y)
{
    if (!x || !y)
        return NULL;
    Sum sum = sum_of(x);
    gather(&sum, y, factor);
    return finish(c, &sum);
}

OdsInterval ods_index_difference_range(const OdsIndex *x, const OdsIndex *y)
{
    Sum sum = sum_of(x);
    gather(&sum, y, -1);
    OdsInterval range = sum.has_overflowed ? ODS_UNBOUNDED : range_of(&sum);
    /* Whatever their terms, both sides fit 64 bits. */
    if (x->range.low >= y->range.high)
        range.low = ODS_MAX(range.low, x->range.low > y->range.high);
    if (x->range.high <= y->range.low)
        range.high = ODS_MIN(range.high, -(x->range.high < y->range.low));
    return range;
}

static const OdsIndex *multiple(OdsCreate *c, const OdsIndex *x, int64_t factor)
{
    return ods_index_add_multiple(c, ods_index(c, 0), factor, x);
}

/* Floats */

static const OdsIndex *float_arithmetic(OdsCreate *c, OdsIndexForm form, const OdsIndex *x,
                                        const OdsIndex *y)
{
    if (x->form != ODS_FORM_LITERAL || y->form != ODS_FORM_LITERAL)
        return ods_index_pair(c, (OdsIndex){.form = form, .type = x->type}, x, y);
    double a = ods_index_float_value(x), b = ods_index_float_value(y);
    double result = form == ODS_FORM_ADD   ? a + b
                    : form == ODS_FORM_SUB ? a - b
                    : form == ODS_FORM_MUL ? a * b
                                           : a / b;
    return ods_index_float(c, x->type, result);
}

static bool has_type(OdsCreate *c, const char *function, const OdsIndex *x, OdsTypeKind kind)
{
    return ods_index_is_usable(c, x) &&
           (ods_type_is(x->type, kind) ||
            ods_create_error(c, "%s needs %s, but is given an expression of type '%s'", function,
                             kind == ODS_TYPE_FLOAT ? "a float" : "an integer",
                             ods_type_text(x->type)));
}

static const OdsIndex *convert(OdsCreate *c, OdsIndexForm form, const OdsType *type,
                               const OdsIndex *x)
{
    return ods_index_intern(
        c, (OdsIndex){form, type, .operands = {&(OdsIndexTerm){x, 1}, 1}, .range = ODS_UNBOUNDED});
}

const OdsIndex *ods_index_to_float(OdsCreate *c, const OdsIndex *x, const OdsType *type)
{
    if (!has_type(c, __func__, x, ODS_TYPE_INDEX) || !ods_index_float(c, type, 0))
        return NULL;
    return x->form == ODS_FORM_LITERAL ? ods_index_float(c, type, (double)x->number)
                                       : convert(c, ODS_FORM_TO_FLOAT, type, x);
}

static const OdsIndex *to_integer(OdsCreate *c, OdsIndexForm form, const OdsIndex *x)
{
    if (x->form != ODS_FORM_LITERAL)
        return convert(c, form, ods_index_type(ods_create_context(c)), x);
    double whole = (form == ODS_FORM_FLOOR ? floor : ceil)(ods_index_float_value(x));
    return whole >= -0x1p63 && whole < 0x1p63 ? ods_index(c, (int64_t)whole) : overflow(c);
}

const OdsIndex *ods_index_floor(OdsCreate *c, const OdsIndex *x)
{
    return has_type(c, __func__, x, ODS_TYPE_FLOAT) ? to_integer(c, ODS_FORM_FLOOR, x) : NULL;
}

const OdsIndex *ods_index_ceil(OdsCreate *c, const OdsIndex *x)
{
    return has_type(c, __func__, x, ODS_TYPE_FLOAT) ? to_integer(c, ODS_FORM_CEIL, x) : NULL;
}

const OdsIndex *ods_index_div(OdsCreate *c, const OdsIndex *x, const OdsIndex *y)
{
    if (!ods_index_are_numbers(c, "divide", x, y) || !has_type(c, __func__, x, ODS_TYPE_FLOAT))
        return NULL;
    return float_arithmetic(c, ODS_FORM_DIV, x, y);
}

/* Adding and multiplying */

const OdsIndex *ods_index_add(OdsCreate *c, const OdsIndex *x, const OdsIndex *y)
{
    if (!ods_index_are_numbers(c, "add", x, y))
        return NULL;
    return ods_index_is_float(x) ? float_arithmetic(c, ODS_FORM_ADD, x, y)
                                 : ods_index_add_multiple(c, x, 1, y);
}

const OdsIndex *ods_index_sub(OdsCreate *c, const OdsIndex *x, const OdsIndex *y)
{
    if (!ods_index_are_numbers(c, "subtract", x, y))
        return NULL;
    return ods_index_is_float(x) ? float_arithmetic(c, ODS_FORM_SUB, x, y)
                                 : ods_index_add_multiple(c, x, -1, y);
}

static OdsIndexTerm as_multiple(const OdsIndex *x)
{
    bool is_multiple = x->form == ODS_FORM_SUM && x->operands.count == 1 && !x->number;
    return is_multiple ? x->operands.data[0] : (OdsIndexTerm){x, 1};
}

const OdsIndex *ods_index_mul(OdsCreate *c, const OdsIndex *x, const OdsIndex *y)
{
    if (!ods_index_are_numbers(c, "multiply", x, y))
        return NULL;
    if (ods_index_is_float(x))
        return float_arithmetic(c, ODS_FORM_MUL, x, y);
    if (x->form == ODS_FORM_LITERAL)
        return multiple(c, y, x->number);
    if (y->form == ODS_FORM_LITERAL)
        return multiple(c, x, y->number);

    OdsIndexTerm a = as_multiple(x), b = as_multiple(y);
    OdsIndex draft = {ODS_FORM_MUL, x->type, .range = ODS_UNBOUNDED};
    if (a.index->range.low >= 0 && b.index->range.low >= 0)
        draft.range.low = 0;
    const OdsIndex *product = a.index->serial < b.index->serial
                                  ? ods_index_pair(c, draft, a.index, b.index)
                                  : ods_index_pair(c, draft, b.index, a.index);
    return multiple(c, multiple(c, product, a.factor), b.factor);
}

const OdsIndex *ods_index_plus(OdsCreate *c, const OdsIndex *x, int64_t literal)
{
    return ods_index_add(c, x, ods_index(c, literal));
}

const OdsIndex *ods_index_times(OdsCreate *c, const OdsIndex *x, int64_t literal)
{
    return ods_index_mul(c, x, ods_index(c, literal));
}

const OdsIndex *ods_index_product(OdsCreate *c, OdsIndexes list)
{
    const OdsIndex *product = ods_index(c, 1);
    ODS_EACH(x, list)
        product = ods_index_mul(c, product, *x);
    return product;
}

/* Dividing */

/* The quotient must fit. */
static int64_t divide_literals(OdsIndexForm form, int64_t a, int64_t b)
{
    int64_t remainder = b == -1 ? 0 : a % b;
    bool is_negative = remainder && (remainder < 0) != (b < 0);
    if (form == ODS_FORM_MOD)
        return is_negative ? remainder + b : remainder;
    return form == ODS_FORM_FLOOR_DIV ? a / b - is_negative : a / b + (remainder && !is_negative);
}

static OdsInterval quotient_range(OdsIndexForm form, OdsInterval range, int64_t divisor)
{
    if (form == ODS_FORM_MOD)
        return (OdsInterval){0, divisor - 1};
    return (OdsInterval){
        range.low == INT64_MIN ? INT64_MIN : divide_literals(form, range.low, divisor),
        range.high == INT64_MAX ? INT64_MAX : divide_literals(form, range.high, divisor)};
}

/* (4a + b) floordiv 4 is a + b floordiv 4, and (4a + b) mod 4 is b mod 4. */
static const OdsIndex *divide_by_positive(OdsCreate *c, OdsIndexForm form, const OdsIndex *x,
                                          int64_t divisor)
{
    if (!x)
        return NULL;
    Sum all = sum_of(x), whole = {0}, rest = {.constant = all.constant};
    for (size_t i = 0; i < all.count; i++) {
        OdsIndexTerm term = all.terms[i];
        if (term.factor % divisor)
            add_term(&rest, term.index, term.factor);
        else if (form != ODS_FORM_MOD)
            add_term(&whole, term.index, term.factor / divisor);
    }
    const OdsIndex *left = finish(c, &rest);
    if (left->form == ODS_FORM_LITERAL) {
        left = ods_index(c, divide_literals(form, left->number, divisor));
    } else if (form != ODS_FORM_MOD || left->range.low < 0 || left->range.high >= divisor) {
        OdsIndex draft = {form, x->type, .range = quotient_range(form, left->range, divisor)};
        left = ods_index_pair(c, draft, left, ods_index(c, divisor));
    }
    return ods_index_add_multiple(c, finish(c, &whole), 1, left);
}

/* This may trap, so it must stay inside whatever guards it: it belongs to the current scope. */
static const OdsIndex *divide_by_variable(OdsCreate *c, OdsIndexForm form, const OdsIndex *x,
                                          const OdsIndex *y)
{
    if (ods_index_is(x, 0))
        return x;
    OdsIndex draft = {form, x->type, .scope = c->scope, .range = ODS_UNBOUNDED};
    if (y->range.low >= 0 && (x->range.low >= 0 || form == ODS_FORM_MOD))
        draft.range.low = 0;
    if (!ods_index_is_top_block(c->scope->block))
        draft.role = ODS_AS_NEITHER;
    return ods_index_pair(c, draft, x, y);
}

static const OdsIndex *divide(OdsCreate *c, const char *function, OdsIndexForm form,
                              const OdsIndex *x, const OdsIndex *y)
{
    if (!has_type(c, function, x, ODS_TYPE_INDEX) || !has_type(c, function, y, ODS_TYPE_INDEX))
        return NULL;
    if (y->form != ODS_FORM_LITERAL)
        return divide_by_variable(c, form, x, y);
    int64_t divisor = y->number;
    if (!divisor)
        return ods_create_error(c, "an index expression divides by zero");
    if (x->form == ODS_FORM_LITERAL) {
        bool fits = form == ODS_FORM_MOD || x->number != INT64_MIN || divisor != -1;
        return fits ? ods_index(c, divide_literals(form, x->number, divisor)) : overflow(c);
    }
    if (divisor > 0)
        return divide_by_positive(c, form, x, divisor);
    if (divisor == INT64_MIN)
        return overflow(c);
    const OdsIndex *mirrored = divide_by_positive(c, form, multiple(c, x, -1), -divisor);
    return form == ODS_FORM_MOD ? multiple(c, mirrored, -1) : mirrored;
}

const OdsIndex *ods_index_floor_div(OdsCreate *c, const OdsIndex *x, const OdsIndex *y)
{
    return divide(c, __func__, ODS_FORM_FLOOR_DIV, x, y);
}

const OdsIndex *ods_index_ceil_div(OdsCreate *c, const OdsIndex *x, const OdsIndex *y)
{
    return divide(c, __func__, ODS_FORM_CEIL_DIV, x, y);
}

const OdsIndex *ods_index_mod(OdsCreate *c, const OdsIndex *x, const OdsIndex *y)
{
    return divide(c, __func__, ODS_FORM_MOD, x, y);
}
