/* odsgen: turns a .td file into C. The build says where the bundled library is. */
#include "driver/command.h"

int main(int argc, char **argv)
{
    OdsCommand command = {0};
    int status = ods_read_command(&command, argc, argv) ? EXIT_SUCCESS : ODS_EXIT_BAD_USAGE;
    if (status == EXIT_SUCCESS && command.action)
        status = ods_run_command(&command, ODS_BUNDLED_DIR);
    ods_free_command(&command);
    return status;
}
