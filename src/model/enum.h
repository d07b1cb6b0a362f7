/* An integer or bit enum. */
#ifndef ODS_MODEL_ENUM_H
#define ODS_MODEL_ENUM_H

#include "model/model.h"

typedef struct {
    const char *symbol, *spelling; /* "Food", "food-safe" */
    const char *c_name;            /* "LAB_GRADE_FOOD" */
    uint64_t value;
} OdsEnumCaseDef;

struct OdsEnumDef {
    const TdRecord *record;
    const char *cpp_class; /* "Grade" */
    const char *c_type;    /* "LabGrade" */
    const char *c_prefix;  /* "lab_grade"; `lab_grade_enum()` returns its const OdsEnumInfo * */
    const char *c_macro;   /* "LAB_GRADE" */
    const char *summary;
    unsigned width;
    bool is_bit_enum;
    const char *separator; /* of a bit enum, as printed */
    bool prints_groups, is_quoted;
    ODS_VEC(OdsEnumCaseDef) cases;
};

/* Reads an EnumInfo record. The header then declares the enum, whichever dialect it is from. */
const OdsEnumDef *ods_enum_def(OdsModel *model, const TdRecord *record);
/* By its class name, qualified or not; NULL if the input has none. */
const OdsEnumDef *ods_find_enum(OdsModel *model, OdsStr cpp_name);

/* Adds the enums that the output defines though nothing uses them. */
void ods_read_enums(OdsModel *model);

#endif
