/* Preloaded into a tool, this brings about the faults that the environment asks for:
 *
 *   FAIL_ALLOCATION=N     the Nth allocation fails, and "failed" is written to standard output
 *   SIGNAL_AT_FLUSH=N     that signal arrives before the output is flushed
 *   SIGNAL_AT_RENAME=N    that signal arrives after an output is put in place
 *   HIDE_PROC=1           /proc is not there, so a file without a name could never get one
 */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for RTLD_NEXT */

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <regex.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NEXT(function) ((__typeof__(function) *)dlsym(RTLD_NEXT, #function))

/* 0 in any other program, such as the shell that runs libtool's wrapper of a tool. */
static long setting(const char *name)
{
    const char *text = strstr(program_invocation_short_name, "ods") ? getenv(name) : NULL;
    return text ? strtol(text, NULL, 10) : 0;
}

static bool is_in_regcomp;

static bool must_fail(void)
{
    static long count;
    if (is_in_regcomp || ++count != setting("FAIL_ALLOCATION"))
        return false;
    if (write(STDOUT_FILENO, "failed", strlen("failed")) < 0)
        abort();
    errno = ENOMEM;
    return true;
}

void *malloc(size_t size)
{
    return must_fail() ? NULL : NEXT(malloc)(size);
}

void *calloc(size_t nmemb, size_t size)
{
    return must_fail() ? NULL : NEXT(calloc)(nmemb, size);
}

void *realloc(void *ptr, size_t size)
{
    return must_fail() ? NULL : NEXT(realloc)(ptr, size);
}

/* It counts as one allocation: glibc 2.36 frees a block twice if some of those inside fail. */
int regcomp(regex_t *preg, const char *pattern, int cflags)
{
    if (must_fail())
        return REG_ESPACE;
    is_in_regcomp = true;
    int code = NEXT(regcomp)(preg, pattern, cflags);
    is_in_regcomp = false;
    return code;
}

int fflush(FILE *stream)
{
    raise((int)setting("SIGNAL_AT_FLUSH"));
    return NEXT(fflush)(stream);
}

int rename(const char *old, const char *new)
{
    int result = renameat(AT_FDCWD, old, AT_FDCWD, new);
    raise((int)setting("SIGNAL_AT_RENAME"));
    return result;
}

int access(const char *name, int type)
{
    bool is_hidden = setting("HIDE_PROC") && strncmp(name, "/proc/", strlen("/proc/")) == 0;
    return faccessat(AT_FDCWD, is_hidden ? "" : name, type, 0);
}
