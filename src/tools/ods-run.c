#include "run/run.h"

int main(int argc, char **argv)
{
    return ods_run_main(argc, argv);
}
