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

/* By an upper bound on what regcomp makes of it: a counted repeat copies what it repeats. */
bool ods_regex_is_too_large(const char *pattern)
{
    size_t total = 0;
    for (const char *at = pattern; *at && total <= ODS_MAX_REGEX; at++) {
        total++;
        if (*at != '{' || at == pattern)
            continue;
        char *end;
        size_t repeats = strtoul(at + 1, &end, 10);
        if (*end == ',')
            repeats += strtoul(end + 1, NULL, 10);
        total += ODS_MIN(repeats, ODS_MAX_REGEX) * (at[-1] == ')' || at[-1] == '}' ? total : 1);
    }
    return total > ODS_MAX_REGEX;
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
