/* Prints affine expressions, maps and sets. */
#include "ir/storage.h"
#include "text/printer.h"

typedef const OdsAffineExpr *Expr;

/* The values that stand for the variables. Without these, variables are d0 and s0. */
typedef struct {
    OdsValues dims, symbols;
} Operands;

static void print_expr(OdsPrinter *p, Expr expr, const Operands *operands);

static void print_variable(OdsPrinter *p, Expr variable, const Operands *operands)
{
    bool is_dim = variable->kind == ODS_AFFINE_DIM;
    if (!operands) {
        ods_put_char(p, is_dim ? 'd' : 's');
        ods_buffer_int(&p->out, variable->value);
    } else if (is_dim) {
        ods_print_value(p, ODS_AT(operands->dims, variable->value));
    } else {
        ods_put(p, "symbol(");
        ods_print_value(p, ODS_AT(operands->symbols, variable->value));
        ods_put_char(p, ')');
    }
}

/* In parentheses, unless it is a variable or a constant. */
static void print_factor(OdsPrinter *p, Expr expr, const Operands *operands)
{
    if (expr->lhs)
        ods_put_char(p, '(');
    print_expr(p, expr, operands);
    if (expr->lhs)
        ods_put_char(p, ')');
}

/* The least constant has no opposite, so it is added rather than subtracted. */
static bool can_subtract(Expr expr)
{
    return expr->kind == ODS_AFFINE_CONSTANT && expr->value < 0 && expr->value != INT64_MIN;
}

static void print_added_term(OdsPrinter *p, Expr term, const Operands *operands)
{
    if (can_subtract(term)) {
        ods_put(p, " - ");
        ods_buffer_int(&p->out, -term->value);
    } else if (term->kind != ODS_AFFINE_MUL || !can_subtract(term->rhs)) {
        ods_put(p, " + ");
        print_expr(p, term, operands);
    } else if (term->rhs->value == -1) {
        ods_put(p, " - ");
        (term->lhs->kind == ODS_AFFINE_ADD ? print_factor : print_expr)(p, term->lhs, operands);
    } else {
        ods_put(p, " - ");
        print_factor(p, term->lhs, operands);
        ods_put(p, " * ");
        ods_buffer_int(&p->out, -term->rhs->value);
    }
}

static void print_expr(OdsPrinter *p, Expr expr, const Operands *operands)
{
    static const char *const operators[] = {[ODS_AFFINE_MUL] = " * ",
                                            [ODS_AFFINE_MOD] = " mod ",
                                            [ODS_AFFINE_FLOOR_DIV] = " floordiv ",
                                            [ODS_AFFINE_CEIL_DIV] = " ceildiv "};
    if (expr->kind == ODS_AFFINE_CONSTANT) {
        ods_buffer_int(&p->out, expr->value);
    } else if (!expr->lhs) {
        print_variable(p, expr, operands);
    } else if (expr->kind == ODS_AFFINE_ADD) {
        print_expr(p, expr->lhs, operands);
        print_added_term(p, expr->rhs, operands);
    } else if (expr->kind == ODS_AFFINE_MUL && can_subtract(expr->rhs) && expr->rhs->value == -1) {
        ods_put_char(p, '-');
        print_factor(p, expr->lhs, operands);
    } else {
        print_factor(p, expr->lhs, operands);
        ods_put(p, operators[expr->kind]);
        print_factor(p, expr->rhs, operands);
    }
}

static void print_results(OdsPrinter *p, const OdsAttr *map, const Operands *operands)
{
    OdsAffineExprs results = ods_map_results(map);
    OdsBools equalities = ods_integer_set_equalities(map);
    for (size_t i = 0; i < results.count; i++) {
        if (i)
            ods_put(p, ", ");
        print_expr(p, results.data[i], operands);
        if (equalities.count)
            ods_put(p, equalities.data[i] ? " == 0" : " >= 0");
    }
}

static void print_names(OdsPrinter *p, char open, char letter, unsigned count, char close)
{
    ods_put_char(p, open);
    for (unsigned i = 0; i < count; i++) {
        if (i)
            ods_put(p, ", ");
        ods_put_char(p, letter);
        ods_buffer_uint(&p->out, i);
    }
    ods_put_char(p, close);
}

static void print_map_or_set(OdsPrinter *p, const OdsAttr *map, const char *separator)
{
    print_names(p, '(', 'd', ods_map_num_dims(map), ')');
    if (ods_map_num_symbols(map))
        print_names(p, '[', 's', ods_map_num_symbols(map), ']');
    ods_put(p, separator);
    ods_put_char(p, '(');
    print_results(p, map, NULL);
    ods_put_char(p, ')');
}

void ods_print_affine_map(OdsPrinter *p, const OdsAttr *map)
{
    print_map_or_set(p, map, " -> ");
}

void ods_print_integer_set(OdsPrinter *p, const OdsAttr *set)
{
    print_map_or_set(p, set, " : ");
}

void ods_print_affine_subscripts(OdsPrinter *p, const OdsAttr *map, OdsValues operands)
{
    size_t num_dims = ODS_MIN(ods_map_num_dims(map), operands.count);
    Operands split = {.dims = {operands.data, num_dims}};
    if (operands.count > num_dims)
        split.symbols = (OdsValues){operands.data + num_dims, operands.count - num_dims};
    print_results(p, map, &split);
}

void ods_print_affine_expr(OdsPrinter *p, Expr expr, OdsValues dims, OdsValues symbols)
{
    if (expr)
        print_expr(p, expr, &(Operands){dims, symbols});
}
