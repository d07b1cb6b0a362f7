/* POSIX extended regular expressions, where a lack of memory is never taken for an answer. */
#ifndef ODS_SUPPORT_REGEX_H
#define ODS_SUPPORT_REGEX_H

#include <regex.h>
#include <stdbool.h>

enum { ODS_MAX_REGEX = 10000 }; /* bytes, with counted repeats written out */

bool ods_regex_is_too_large(const char *pattern);
/* 0, after which regfree releases it; or an error for regerror. */
int ods_regex_compile(regex_t *regex, const char *pattern);
bool ods_regex_matches(const regex_t *regex, const char *text);

#endif
