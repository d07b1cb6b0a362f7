#include "support/suggest.h"

#include "support/strings.h"

enum { LONGEST_NAME = 96 };

static char lower(char c)
{
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

/* Insertions, deletions, replacements and swaps of neighbours; a change of case is free. */
static size_t edit_distance(OdsStr a, OdsStr b)
{
    unsigned char cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= a.size; i++)
        cost[i][0] = (unsigned char)i;
    for (size_t j = 0; j <= b.size; j++)
        cost[0][j] = (unsigned char)j;
    for (size_t i = 1; i <= a.size; i++) {
        for (size_t j = 1; j <= b.size; j++) {
            int best = cost[i - 1][j - 1] + (lower(a.data[i - 1]) != lower(b.data[j - 1]));
            best = ODS_MIN(best, ODS_MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] && a.data[i - 2] == b.data[j - 1])
                best = ODS_MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = (unsigned char)best;
        }
    }
    return cost[a.size][b.size];
}

OdsSuggestion ods_suggestion(OdsStr written)
{
    return (OdsSuggestion){.written = written, .distance = ODS_MIN(written.size / 3, 3) + 1};
}

void ods_suggest(OdsSuggestion *suggestion, OdsStr candidate)
{
    OdsStr written = suggestion->written;
    size_t longer = ODS_MAX(written.size, candidate.size);
    if (!candidate.size || longer > LONGEST_NAME || ods_str_equal(written, candidate) ||
        longer - ODS_MIN(written.size, candidate.size) > suggestion->distance)
        return;
    size_t distance = edit_distance(written, candidate);
    if (distance < suggestion->distance ||
        (distance == suggestion->distance && suggestion->best.data &&
         ods_compare_strings(candidate, suggestion->best) < 0)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

const char *ods_did_you_mean(OdsArena *arena, const OdsSuggestion *suggestion, const char *sigil)
{
    if (!suggestion->best.size)
        return "";
    return ods_arena_format(arena, "; did you mean '%s%.*s'?", sigil, ODS_FMT(suggestion->best));
}
