/* Buffer deallocation keeps one rule: while a heap buffer lives, exactly one holder owns it.
 *
 * A holder is a memref in one block. When the last use of all that may share its memory has gone
 * by, it frees what it owns; if that use passes the buffer to a block, a region or the caller, the
 * holder at the other end takes over. Only where ownership is not the same on every path does an i1
 * travel with the memref, and only where the receiver is not known are addresses compared.
 *
 *   aliases.c    which memrefs are sure to be the same buffer, which may be, and what uses them
 *   ownership.c  the holders, where they end, and whether they own
 *   frees.c      the flags, the deallocs and the copies */
#ifndef ODS_PASSES_BUFFERIZE_DEALLOCATE_H
#define ODS_PASSES_BUFFERIZE_DEALLOCATE_H

#include "passes/bufferize/flow.h"
#include "support/map.h"

typedef struct OdsBase OdsBase;
typedef struct OdsHolder OdsHolder;
typedef struct OdsHandover OdsHandover;
typedef struct OdsSite OdsSite;
typedef struct OdsBlockSite OdsBlockSite;
typedef ODS_VEC(OdsHolder *) OdsHolders;

typedef enum { ODS_OWNS_UNSEEN, ODS_OWNS_NEVER, ODS_OWNS_ALWAYS, ODS_OWNS_SOMETIMES } OdsOwnership;

struct OdsHolder {
    OdsBase *base;
    OdsBlockSite *scope;
    OdsOwnership owns;
    OdsHolder *heir_of; /* the holder outside a conditional, which it stands for in one region */
    OdsValue *flag;     /* whether it owns, if it only sometimes does */

    /* Holders that may share memory end together. The leader speaks for them. */
    OdsHolder *leader;
    OdsHolders group;
    OdsSite *last_use; /* NULL if there is none */
    bool has_ended;
    const OdsSite *ends_at;       /* the op that it is handed over by, if any */
    const OdsSite *needed_inside; /* the last loop whose regions were seen to use it */
    const OdsHandover *passed_in; /* the last one that passes it */
};

/* What all the memrefs that may share memory, at any time, have in common. */
typedef struct OdsAliasFamily OdsAliasFamily;
struct OdsAliasFamily {
    OdsAliasFamily *merged_into;
    bool has_heap;      /* a member is allocated here, or returned by a call */
    bool is_manual;     /* the program frees a member itself, or keeps it in memory */
    OdsOp *shifted_by;  /* a memref.view of a member, whose address is not the buffer's */
    const void *met_at; /* scratch: where ... */
    OdsHolder *met;     /* ... this holder was the last member seen */
};

/* A memref that is not known to be a view of another. */
struct OdsBase {
    OdsValue *value;
    OdsAliasFamily *family;
    bool is_new;                  /* allocated, or returned by a call */
    ODS_VEC(OdsValue *) incoming; /* what is passed to it */
    OdsBase *same_as;             /* a base that it always equals */
    OdsBase *seen_as;             /* itself, or such a base that is in scope wherever it is */
    OdsHolder home, *holder;      /* in the block that defines it, and in the one being planned */
    ODS_VEC(OdsBlockSite *) wanted_in; /* other blocks of its region that use it */
};

/* One memref that is passed on. */
typedef struct {
    OdsHolder *from;      /* NULL if it is only lent */
    bool is_repeat;       /* an earlier one has the same holder */
    OdsHolders receivers; /* none for a return */
    size_t operand;       /* of a return */
} OdsPassing;

/* The end of some holders, on one way out of a block or into a loop. */
struct OdsHandover {
    OdsSite *sender;
    size_t successor; /* of a branch */
    ODS_VEC(OdsPassing) passings;
    OdsHolders unpassed; /* they end here too, and may be what a passed memref refers to */
};

/* An op. */
struct OdsSite {
    OdsOp *op;
    OdsSite *parent;
    size_t number;
    OdsRegionEdges edges;
    ODS_VEC(OdsBlockSite *) scopes; /* its blocks, each after its dominators */
    ODS_VEC(OdsBase *) captured;    /* needed inside it or after it, though no operands */
    OdsHolders results;
    OdsHolders ends_after;
};

/* A block. */
struct OdsBlockSite {
    OdsBlock *block;
    OdsSite *owner;
    ODS_VEC(OdsSite *) sites;
    OdsHolders arguments;
    OdsHolders live_in; /* of bases that other blocks of the region define */
    OdsHolders heirs;   /* of bases that the op around it has taken over */
    OdsHolders unused;  /* they end at its start */
};

typedef struct {
    OdsArena arena;
    OdsMap bases;             /* memref -> OdsBase */
    OdsMap scopes;            /* block -> OdsBlockSite */
    ODS_VEC(OdsSite *) sites; /* in pre-order; the first is the function */
    ODS_VEC(OdsBase *) joins; /* the bases that something is passed to, inner ones first */
    ODS_VEC(OdsHandover *) handovers;
} OdsLifetimes;

void ods_find_aliases(OdsLifetimes *l, OdsOp *function);
OdsAliasFamily *ods_alias_family(const OdsBase *base);
/* NULL unless the value is a memref that may have to be freed. */
OdsBase *ods_tracked_base(const OdsLifetimes *l, const OdsValue *value);
/* The same, but also NULL if the value is only another name for its base. */
OdsBase *ods_own_base(const OdsLifetimes *l, const OdsValue *value);

/* False after reporting an error. */
bool ods_plan_ownership(OdsLifetimes *l);
/* Whether the memref may turn out to be the buffer that `unpassed` owns. */
bool ods_may_take_over(const OdsPassing *passing, const OdsHolder *unpassed);
/* Whether the memref arrives with the duty to free it. */
OdsOwnership ods_ownership_passed(const OdsHandover *handover, const OdsPassing *passing);

#endif
