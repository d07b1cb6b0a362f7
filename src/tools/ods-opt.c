#include "ods/opt.h"

int main(int argc, char **argv)
{
    return ods_opt_main(argc, argv, NULL);
}
