/* The native op traits that the runtime knows. */
#ifndef ODS_MODEL_NATIVE_TRAITS_H
#define ODS_MODEL_NATIVE_TRAITS_H

#include "ods/base.h"

typedef struct {
    const char *name;
    uint32_t flags;    /* of OdsTrait; a trait with none is listed by name in the descriptor */
    const char *check; /* a function of ods/generated.h that takes the op alone, or NULL */
    unsigned requests; /* of OdsTraitRequest */
} OdsNativeTrait;

/* By its C++ name, without namespace or parameters; NULL if it is unknown. */
const OdsNativeTrait *ods_find_native_trait(const char *name);

/* How C spells one OdsTrait flag, by the number of its bit; NULL past the last. */
const char *ods_trait_flag_name(size_t bit);

#endif
