/* What the schedule ops say about each !krnl.loop, and which loops are running at a place. */
#ifndef ODS_PASSES_KRNL_SCHEDULE_H
#define ODS_PASSES_KRNL_SCHEDULE_H

#include "ods/krnl.h"
#include "passes/krnl/emit.h"

typedef struct OdsLoop OdsLoop;

typedef struct {
    OdsKrnlRange range; /* of an unsplit loop; its `loop` is NULL until it has bounds */
    OdsValue *index;    /* that of its innermost running part; NULL if none runs */
    bool is_whole;      /* whether that index visits every round */
    bool was_read;      /* whether an op has used that index as the loop's */
} OdsLoopState;

struct OdsLoop {
    OdsValue *name;
    /* The parts of a blocked loop point to it, and the inner one to the outer too. */
    OdsLoop *whole, *tiles;
    int64_t tile_size;
    unsigned num_splits; /* that led to it */
    bool is_unrolled, is_parallel;
    ODS_VEC(struct {
        size_t permutation;
        int64_t depth;
    }) places;
    OdsLoopState state;
};

typedef struct {
    OdsArena arena;
    OdsMap loops; /* from names */
    size_t num_permutations;
    ODS_VEC(struct {
        OdsLoop *loop;
        OdsLoopState state;
    }) history;
} OdsSchedule;

void ods_schedule_free(OdsSchedule *s);

/* NULL after reporting at `user` that the value comes from no op that makes loops. */
OdsLoop *ods_schedule_find(OdsSchedule *s, OdsValue *name, const OdsOp *user);
/* Takes note of a krnl.permute, krnl.unroll or krnl.parallel. */
bool ods_schedule_record(OdsSchedule *s, OdsOp *op);

/* A part inherits from the whole: both parts are unrolled, and the outer one is parallel. */
bool ods_loop_is_unrolled(const OdsLoop *loop);
bool ods_loop_is_parallel(const OdsLoop *loop);
const OdsLoop *ods_loop_root(const OdsLoop *loop);

/* Sorts nest[first..count) as the permutations say. False after reporting at `op` that they would
 * put one of these outside a loop that comes before `first`. */
bool ods_schedule_order(OdsLoop **nest, size_t first, size_t count, const OdsOp *op);

/* Changes of state. Each can be undone by going back to an earlier count of `history`. */
bool ods_schedule_bind(OdsSchedule *s, OdsLoop *loop, OdsKrnlRange range, const OdsOp *op);
void ods_schedule_enter(OdsSchedule *s, OdsLoop *loop, OdsValue *index);
void ods_schedule_undo(OdsSchedule *s, size_t count);

typedef struct {
    OdsAffineExprs lower, upper;
    int64_t step;
    int64_t start_divisor;    /* of the lower bound */
    int64_t *length_divisors; /* of the distance from there to each upper bound */
} OdsLoopBounds;

/* Those with which the loop would run now. False after reporting why it cannot. */
bool ods_loop_bounds(OdsEmitter *e, const OdsLoop *loop, OdsLoopBounds *bounds);

/* Of any two numbers; 0 divides only itself. */
int64_t ods_common_divisor(int64_t a, int64_t b);

#endif
