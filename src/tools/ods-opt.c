#include "ods/dialects.h"
#include "ods/opt.h"

int main(int argc, char **argv)
{
    return ods_opt_main(argc, argv, ods_add_shipped_dialects);
}
