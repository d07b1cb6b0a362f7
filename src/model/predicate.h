/* Pred records, made into conditions in C. The rules of model/constraint.h are built on these. */
#ifndef ODS_MODEL_PREDICATE_H
#define ODS_MODEL_PREDICATE_H

#include "model/constraint.h"
#include "model/snippet/translator.h"

/* With `$_self` bound to `self`, which is C over `variable`; that also gives the context. */
Translator ods_predicate_translator(OdsModel *model, SnipValue self, SnipValue variable,
                                    const char *user);
/* The condition of a constraint or a trait: "true" if it has none, NULL if it cannot be mapped and
 * t->hook_user is not set. */
const char *ods_translate_predicate(Translator *t, const TdRecord *constraint);

/* The one constraint with this condition and the record's summary. */
const OdsConstraint *ods_intern_constraint(OdsModel *model, const TdRecord *record,
                                           const char *condition);

/* Where the rule of a record is kept, for the piece being read. */
OdsMap *ods_known_rules(OdsModel *model);
/* Without Arg or Res around it. */
const TdRecord *ods_bare_constraint(const TdRecord *record);

/* Follows `field` from wrapper to wrapper, for as long as `is_wrapper`, if not NULL, holds. */
const TdRecord *ods_unwrap(OdsModel *model, const TdRecord *record, const char *field,
                           bool (*is_wrapper)(const TdRecord *));

/* A type or an attribute that takes only `ctx` to make; a hook if `user` is set and it cannot be
 * mapped. */
OdsCode ods_translate_constant(OdsModel *model, const char *text, OdsCKind kind, const char *user,
                               const char *role);

/* Fills in the rule of a Property. */
void ods_read_property(OdsModel *model, OdsAttrRule *rule, const char *user);
/* Makes it the rule of an integer attribute that holds one of the enum's cases. */
void ods_hold_enum(OdsModel *model, OdsAttrRule *rule, const OdsEnumDef *def);
/* The default, read as a value and made into an attribute; NULL text if it cannot be. */
OdsCode ods_default_from_value(OdsModel *model, const OdsAttrRule *rule, const char *text);

#endif
