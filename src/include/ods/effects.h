/* What running an op does to memory. An effect is valid only while its visitor runs. */
#ifndef ODS_EFFECTS_H
#define ODS_EFFECTS_H

#include "ods/handles.h"

ODS_BEGIN_DECLS

typedef enum { ODS_ALLOCATE, ODS_FREE, ODS_READ, ODS_WRITE } OdsEffectKind;

typedef struct {
    OdsEffectKind kind;
    OdsValue *value;       /* what it acts on, if that is known to be a value ... */
    const OdsAttr *symbol; /* ... or a symbol */
    const char *resource;  /* NULL for the default one */
} OdsEffect;

typedef struct {
    void (*visit)(void *data, const OdsEffect *effect);
    void *data;
} OdsEffectVisitor;

/* Visits op's effects, and those of nested ops if it has them too. False if any are unknown. */
bool ods_op_visit_effects(OdsOp *op, OdsEffectVisitor visitor);
bool ods_op_is_effect_free(OdsOp *op);
/* Whether erasing it changes nothing: it is unused, and at most reads or allocates its results. */
bool ods_op_is_dead(OdsOp *op);

ODS_END_DECLS

#endif
