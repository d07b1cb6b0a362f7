/* odsgen: turns a .td file into C. The build says where the files that come with it are. */
#include "driver/command.h"
#include "driver/new_dialect.h"
#include "ods/memory.h"
#include "support/flags.h"
#include "support/process.h"

static const char tool[] = "odsgen";

void ods_on_out_of_memory(void)
{
    ods_tool_error(tool, "out of memory");
    _Exit(ODS_EXIT_BAD_INPUT);
}

static int run(const OdsCommand *command)
{
    OdsInstallation installation = {.bindir = ODS_BINDIR,
                                    .tddir = ODS_DATADIR "/td",
                                    .templatedir = ODS_DATADIR "/templates",
                                    .pkgconfigdir = ODS_PKGCONFIGDIR,
                                    .cmakedir = ODS_CMAKEDIR};
    OdsArena arena = {0};
    ods_relocate(&arena, &installation);
    int status = command->new_dialect ? ods_new_dialect(command, &installation)
                                      : ods_run_command(command, installation.tddir);
    ods_arena_free(&arena);
    return status;
}

int main(int argc, char **argv)
{
    ods_ignore_write_signals();
    OdsCommand command = {0};
    int status = ods_read_command(&command, argc, argv) ? EXIT_SUCCESS : ODS_EXIT_BAD_USAGE;
    if (status == EXIT_SUCCESS && !command.is_answered)
        status = run(&command);
    if (status == EXIT_SUCCESS && !ods_flush_standard_output(tool))
        status = ODS_EXIT_BAD_INPUT;
    ods_free_command(&command);
    return status;
}
