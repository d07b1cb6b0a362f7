#include "shop-dialect.h"

bool shop_parse_price(OdsParser *p, int64_t *cents)
{
    int64_t whole;
    if (!ods_parse_int_in(p, 0, 1000, &whole) || !ods_expect(p, "/") ||
        !ods_parse_int_in(p, 0, 99, cents))
        return false;
    *cents += 100 * whole;
    return true;
}

void shop_print_price(OdsPrinter *p, int64_t cents)
{
    ods_print_int(p, cents / 100);
    ods_print(p, "/");
    ods_print_int(p, cents % 100);
}
