/* Names and types are short. Their first bytes are taken as two words, so that hashing and
 * comparing them needs neither a call nor a branch on their length. */
#ifndef ODS_TEXT_SPELLING_H
#define ODS_TEXT_SPELLING_H

#include "support/hash.h"
#include "support/strings.h"

enum { ODS_SPELLING_HEAD = 16 };

typedef struct {
    OdsStr text;
    uint64_t head[2]; /* padded with zeros */
} OdsSpelling;

/* It reads past the text's end only where that is still inside the source. */
static inline OdsSpelling ods_spelling(OdsStr text, const char *source, size_t source_size)
{
    static const uint64_t window[] = {UINT64_MAX, UINT64_MAX, 0, 0};
    size_t kept = ODS_MIN(text.size, ODS_SPELLING_HEAD);
    size_t offset = (uintptr_t)text.data - (uintptr_t)source;
    const char *bytes = text.data, *mask = (const char *)window + ODS_SPELLING_HEAD - kept;
    char padded[ODS_SPELLING_HEAD] = {0};
    if (__builtin_expect(offset >= source_size || source_size - offset < ODS_SPELLING_HEAD, 0))
        bytes = kept ? memcpy(padded, text.data, kept) : padded;
    return (OdsSpelling){text,
                         {ods_load_word(bytes) & ods_load_word(mask),
                          ods_load_word(bytes + 8) & ods_load_word(mask + 8)}};
}

static inline uint64_t ods_hash_spelling(const OdsSpelling *spelling)
{
    if (spelling->text.size > ODS_SPELLING_HEAD)
        return ods_hash_bytes(spelling->text.data, spelling->text.size);
    uint64_t hash = ods_hash_word(ods_hash_word(0, spelling->head[0]), spelling->head[1]);
    return ods_hash_word(hash, spelling->text.size); /* one more round spreads the last bytes */
}

/* `padded` is followed by zeros, if it is shorter than a head. */
static inline bool ods_spells(OdsStr padded, const OdsSpelling *spelling)
{
    if (padded.size > ODS_SPELLING_HEAD)
        return ods_str_equal(padded, spelling->text);
    return padded.size == spelling->text.size && ods_load_word(padded.data) == spelling->head[0] &&
           ods_load_word(padded.data + 8) == spelling->head[1];
}

#endif
