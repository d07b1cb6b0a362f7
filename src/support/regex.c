/* glibc gives other codes than REG_ESPACE when an allocation fails, so these go by errno too. */
#include "support/regex.h"

#include <errno.h>

#include "support/memory.h"

static int checked(int code)
{
    if (code == REG_ESPACE || (code && errno == ENOMEM))
        ods_out_of_memory();
    return code;
}

int ods_regex_compile(regex_t *regex, const char *pattern)
{
    errno = 0;
    return checked(regcomp(regex, pattern, REG_EXTENDED | REG_NOSUB));
}

bool ods_regex_matches(const regex_t *regex, const char *text)
{
    errno = 0;
    return checked(regexec(regex, text, 0, NULL, 0)) == 0;
}
