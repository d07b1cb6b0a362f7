/* Gives each file of findings/ to the target that its name begins with: TARGET-WHAT. */
#include <glob.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/file.h"
#include "targets.h"

static bool replay(const char *path, FILE *sink)
{
    const char *name = strrchr(path, '/') + 1;
    fprintf(stderr, "%s\n", name);
    FuzzTarget *target = fuzz_target((OdsStr){name, strcspn(name, "-")});
    OdsBuffer input = {0};
    bool can_run = target && ods_read_file(path, &input);
    if (can_run)
        target(ods_buffer_view(&input), sink);
    ods_buffer_free(&input);
    return can_run;
}

int main(void)
{
    FILE *sink = fopen("/dev/null", "w");
    if (!sink)
        return EXIT_FAILURE;
    glob_t findings = {0};
    bool ok = chdir(ODS_DATADIR) == 0 && glob("tests/fuzz/findings/*", 0, NULL, &findings) == 0;
    for (size_t i = 0; ok && i < findings.gl_pathc; i++)
        ok = replay(findings.gl_pathv[i], sink);
    globfree(&findings);
    fclose(sink);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
