#include "support/process.h"

#include <errno.h>
#include <signal.h>

#include "support/flags.h"

void ods_ignore_write_signals(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool ods_cannot_write(const char *tool, const char *path)
{
    if (strcmp(path, "-") == 0)
        return ods_tool_error(tool, "cannot write to standard output: %s", strerror(errno));
    return ods_tool_error(tool, "cannot write '%s': %s", path, strerror(errno));
}

bool ods_flush_standard_output(const char *tool)
{
    return (fflush(stdout) == 0 && !ferror(stdout)) || ods_cannot_write(tool, "-");
}
