/* What the parts of the translation share. A value with NULL text could not be mapped, and makes
 * whatever is built from it unmapped in turn. */
#ifndef ODS_MODEL_SNIPPET_TRANSLATOR_H
#define ODS_MODEL_SNIPPET_TRANSLATOR_H

#include "model/snippet.h"
#include "model/snippet/c_text.h"
#include "model/snippet/syntax.h"

/* Each piece of the output has helpers of its own, so code is kept for one piece alone. */
typedef struct {
    OdsMap helpers_by_definition, conditions, constraints, rules;
} SnipPieceState;

/* Maps whose keys are text hold it interned. */
typedef struct OdsSnippetState {
    OdsMap c_types, idioms;
    OdsMap functions; /* helpers and hooks, by name */
    OdsMap hooks_by_meaning, name_counts;
    OdsMap own_defs; /* by record: those of model->types and model->attrs seen so far */
    size_t types_seen, attrs_seen;
    SnipPieceState pieces[ODS_NUM_PIECES];
} OdsSnippetState;

OdsSnippetState *ods_snippet_state(OdsModel *model);

static inline const void *ods_text_key(OdsModel *model, const char *text)
{
    return ods_intern(&model->names, ods_str(text));
}

typedef struct {
    const char *text;
    const OdsCType *type;
} SnipValue;
typedef ODS_VEC(SnipValue) SnipValues;
typedef ODS_SLICE(SnipNode *) SnipNodes;

#define UNMAPPED ((SnipValue){0})

static inline SnipValue snip_value(const char *text, OdsCKind kind)
{
    return (SnipValue){text, ods_c_type(kind)};
}

static inline bool snip_is(SnipValue value, OdsCKind kind)
{
    return value.text && value.type->kind == kind;
}

typedef struct {
    OdsModel *model;
    const OdsOpDef *op;
    ODS_VEC(OdsBinding) variables; /* the innermost last */
    size_t num_captured;           /* the first of them are copies, and cannot be assigned */
    const OdsCType *returns;       /* NULL until the first `return` tells */
    bool is_plain_c;
    unsigned inlined_methods; /* being translated now */
    /* If set, a condition that cannot be mapped becomes a hook. Never so under a negation, where a
     * hook that fails would make the whole true. */
    const char *hook_user;
    const char *unknown; /* the last name that could not be mapped, for naming a hook */
} Translator;

/* snippet.c */

Translator ods_translator(OdsModel *model, const OdsSnippet *snippet);
SnipValue ods_translate_text(Translator *t, const char *text, const OdsCType *wanted);
const OdsBinding *ods_find_variable(const Translator *t, const char *name);
/* `wish`, or that with a number if a variable in scope uses it. */
const char *ods_fresh_variable(const Translator *t, const char *wish);
/* From the variables, or else from one of the values; NULL if there is none. */
const char *ods_find_context(const Translator *t, SnipValues values);

/* classes.c */

/* The types of `nullptr`, `{}` and a string literal. Like all untyped C they are ODS_C_OTHER. */
extern const OdsCType ods_null_type, ods_empty_type, ods_literal_type;
/* Without white space, a leading "::", and the namespaces mlir, llvm and std. */
const char *ods_short_name(OdsModel *model, const char *name);
/* Cuts "a<b, c>" into "a", which it returns, and its arguments. */
const char *ods_split_template(OdsModel *model, const char *name, CTexts *arguments);
CTexts ods_split_at_commas(OdsModel *model, OdsStr text);
/* A class of types or attributes, or an enum; NULL if there is none. */
const OdsCType *ods_find_class(OdsModel *model, const char *name);
const OdsCType *ods_enum_c_type(OdsModel *model, const OdsEnumDef *def);

/* conversions.c */

bool ods_is_pointer(const OdsCType *type);
/* Without a cast, with one, and as the condition of an `if`. */
SnipValue ods_convert_value(OdsModel *model, SnipValue value, const OdsCType *wanted);
SnipValue ods_force(OdsModel *model, SnipValue value, const OdsCType *wanted);
const char *ods_as_condition(OdsModel *model, SnipValue value);
SnipValue ods_as_slice(OdsModel *model, SnipValue value);
SnipValue ods_make_slice(OdsModel *model, SnipValues elements);
SnipValue ods_compare(OdsModel *model, SnipValue left, const char *sign, SnipValue right);

/* expressions.c, calls.c, statements.c. `hint` is the type that is wanted, or NULL. */

SnipValue ods_translate_node(Translator *t, const SnipNode *node, const OdsCType *hint);
SnipValue ods_translate_as(Translator *t, const SnipNode *node, const OdsCType *wanted);
const char *ods_translate_condition(Translator *t, const SnipNode *node);
/* Hooks come last, so that they are asked only when the rest has not decided. */
const char *ods_join_conditions(Translator *t, const char *joint, CTexts conditions);
SnipValues ods_translate_nodes(Translator *t, SnipNodes nodes);
SnipValue ods_range_element(OdsModel *model, SnipValue range, const char *index);
SnipValue ods_translate_call(Translator *t, const SnipNode *node, const OdsCType *hint);
/* Their declarations stay in scope. */
CTexts ods_translate_statements(Translator *t, SnipNodes statements);
/* `later` is code after the statements, which may use their variables. */
const char *ods_join_statements(Translator *t, CTexts lines, size_t first_local, const char *later);
SnipValue ods_call_lambda(Translator *t, const SnipNode *lambda, SnipValues arguments);
/* `name` is all_of, any_of or none_of. */
SnipValue ods_quantify(Translator *t, const char *name, SnipValue range, const SnipNode *lambda);
SnipValue ods_contains(OdsModel *model, SnipValue range, SnipValue element);

/* idioms.c, with the tables of idiom_table.c */

typedef struct {
    const char *prototype; /* "bool Type.isInteger(int)" */
    const char *c;         /* $0 is the receiver if there is one, $9 the context */
} SnipIdiom;

/* Each ends with a NULL prototype. In the C of either, `@name(` calls one of the second. */
extern const SnipIdiom ods_idioms[], ods_library_helpers[];

/* A method's name starts with a dot, and its receiver is the first argument. */
SnipValue ods_apply_idiom(Translator *t, const char *name, SnipValues arguments);
SnipValue ods_apply_method(OdsModel *model, SnipValue receiver, const char *name);
bool ods_is_idiom(OdsModel *model, const char *name);
/* Puts real names in the place of each `@name`. */
const char *ods_link_library(OdsModel *model, const char *text);

/* defined.c: what the input defines */

const char *ods_class_test(OdsModel *model, const OdsCType *class, SnipValue value);
const char *ods_enum_test(OdsModel *model, const OdsEnumDef *def, const char *attr);
SnipValue ods_make_defined(Translator *t, const OdsCType *class, SnipValues arguments);
SnipValue ods_read_defined(OdsModel *model, SnipValue object, const char *getter);
SnipValue ods_enum_case(OdsModel *model, const OdsEnumDef *def, const char *symbol);
/* C++ sees an attribute as its getter gives it, and plain C sees the attribute. */
SnipValue ods_op_part(Translator *t, const char *name, bool as_attribute);
SnipValue ods_op_getter(Translator *t, const char *getter);

/* functions.c: helpers and hooks */

/* `stem`, with a number from its second use on. */
const char *ods_numbered_name(OdsModel *model, const char *stem);
/* Returns the name of a static function; equal ones are one. `body` is not indented. */
const char *ods_define_helper(OdsModel *model, const char *stem, const OdsCType *returns,
                              const char *parameters, const char *body);
const char *ods_indented(OdsModel *model, const char *lines);
/* A call of a hook that stands for `original`, and is given the variables that it mentions. */
SnipValue ods_call_hook(Translator *t, OdsStr original, const OdsCType *returns, const char *role);
/* A call of a C function of the user's, which becomes a hook of that name. */
SnipValue ods_call_users_function(Translator *t, const char *name, SnipValues arguments,
                                  const OdsCType *returns);
bool ods_calls_hook(OdsModel *model, const char *text);
/* Lists the helpers that the value calls, and adds its hooks to the model. */
OdsCode ods_finish_code(OdsModel *model, SnipValue value);

/* plain_c.c */

typedef enum { WORD_UNKNOWN, WORD_STANDARD, WORD_OURS } SnipWordKind;
/* WORD_OURS is a name of the runtime or of generated code, and so a sign of C rather than C++. */
SnipWordKind ods_classify_word(OdsModel *model, const char *word);
bool ods_is_users_function(OdsModel *model, const char *name);
bool ods_is_plain_c(const Translator *t, SnipTokens tokens);
/* The text as it stands, but for its variables. */
const char *ods_pass_through(Translator *t, const char *text, SnipTokens tokens);

#endif
