/* What the programs of this folder check with. */
#include <stdio.h>
#include <stdlib.h>

#include "post-dialect.h"

#define EXPECT(condition)                                                                          \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: expected %s\n", __FILE__, __LINE__, #condition);               \
            exit(1);                                                                               \
        }                                                                                          \
    } while (0)

static inline OdsContext *post_context(void)
{
    OdsContext *ctx = ods_context_create();
    EXPECT(ods_context_add_dialect(ctx, &post_dialect));
    return ctx;
}
