/* "Did you mean": offer every candidate, then read `best`. */
#ifndef ODS_SUPPORT_SUGGEST_H
#define ODS_SUPPORT_SUGGEST_H

#include "ods/base.h"
#include "support/arena.h"

typedef struct {
    OdsStr written;
    OdsStr best;     /* borrowed from the offer; data is NULL while nothing is close enough */
    size_t distance; /* what the next offer must beat */
} OdsSuggestion;

OdsSuggestion ods_suggestion(OdsStr written);
/* Of equally close candidates the alphabetically first wins, whatever the order of the offers. */
void ods_suggest(OdsSuggestion *suggestion, OdsStr candidate);
/* The end of a message: "; did you mean '$best'?" for the sigil "$", or "" if nothing is close. */
const char *ods_did_you_mean(OdsArena *arena, const OdsSuggestion *suggestion, const char *sigil);

#endif
