/* Every kind of unresolved expression, and what is known of each bang operator. */
#ifndef ODS_TABLEGEN_OPERATORS_H
#define ODS_TABLEGEN_OPERATORS_H

/* X(NAME, spelling, result, operands), where each letter stands for a type:
 *
 *     b bit    i int, bit or bits    s string    l list    d dag    r record
 *     z string, list or dag    k int or string    c what can be ordered    e what can be equal
 *     a anything but `?`    * anything    - worked out from the operands
 *
 * A capital also admits `?`. Operands after `|` may be left out, and `+` repeats the last. They
 * follow a `<` if the operator needs a type, as in !cast<int>, and a `[` if it may have one. */
#define TD_BANG_OPERATORS(X)                                                                       \
    X(ADD, "add", 'i', "ii+")                                                                      \
    X(AND, "and", 'i', "ii+")                                                                      \
    X(CAST, "cast", '-', "<*")                                                                     \
    X(CON, "con", 'd', "dd+")                                                                      \
    X(COND, "cond", '-', "**+")                                                                    \
    X(DAG, "dag", 'd', "*LL")                                                                      \
    X(DIV, "div", 'i', "ii")                                                                       \
    X(EMPTY, "empty", 'i', "z")                                                                    \
    X(EQ, "eq", 'b', "ee")                                                                         \
    X(EXISTS, "exists", 'i', "<s")                                                                 \
    X(FILTER, "filter", '-', "***")                                                                \
    X(FIND, "find", 'i', "SS|I")                                                                   \
    X(FOLDL, "foldl", '-', "*****")                                                                \
    X(FOREACH, "foreach", '-', "***")                                                              \
    X(GE, "ge", 'b', "cc")                                                                         \
    X(GETDAGARG, "getdagarg", '-', "<dk")                                                          \
    X(GETDAGNAME, "getdagname", 's', "di")                                                         \
    X(GETDAGOP, "getdagop", '-', "[d")                                                             \
    X(GETDAGOPNAME, "getdagopname", 's', "d")                                                      \
    X(GT, "gt", 'b', "cc")                                                                         \
    X(HEAD, "head", '-', "l")                                                                      \
    X(IF, "if", '-', "I**")                                                                        \
    X(INITIALIZED, "initialized", 'i', "*")                                                        \
    X(INSTANCES, "instances", '-', "<|s")                                                          \
    X(INTERLEAVE, "interleave", 's', "ls")                                                         \
    X(ISA, "isa", 'i', "<*")                                                                       \
    X(LE, "le", 'b', "cc")                                                                         \
    X(LISTCONCAT, "listconcat", '-', "ll+")                                                        \
    X(LISTFLATTEN, "listflatten", '-', "l")                                                        \
    X(LISTREMOVE, "listremove", '-', "ll")                                                         \
    X(LISTSPLAT, "listsplat", '-', "ai")                                                           \
    X(LOGTWO, "logtwo", 'i', "i")                                                                  \
    X(LT, "lt", 'b', "cc")                                                                         \
    X(MATCH, "match", 'b', "ss")                                                                   \
    X(MUL, "mul", 'i', "ii+")                                                                      \
    X(NE, "ne", 'b', "ee")                                                                         \
    X(NOT, "not", 'i', "i")                                                                        \
    X(OR, "or", 'i', "ii+")                                                                        \
    X(RANGE, "range", '-', "a|ii")                                                                 \
    X(REPR, "repr", 's', "*")                                                                      \
    X(SETDAGARG, "setdagarg", 'd', "dk*")                                                          \
    X(SETDAGNAME, "setdagname", 'd', "dkS")                                                        \
    X(SETDAGOP, "setdagop", 'd', "dr")                                                             \
    X(SETDAGOPNAME, "setdagopname", 'd', "ds")                                                     \
    X(SHL, "shl", 'i', "ii")                                                                       \
    X(SIZE, "size", 'i', "z")                                                                      \
    X(SRA, "sra", 'i', "ii")                                                                       \
    X(SRL, "srl", 'i', "ii")                                                                       \
    X(STRCONCAT, "strconcat", 's', "ss+")                                                          \
    X(SUB, "sub", 'i', "ii")                                                                       \
    X(SUBST, "subst", '-', "**a")                                                                  \
    X(SUBSTR, "substr", 's', "SI|I")                                                               \
    X(TAIL, "tail", '-', "l")                                                                      \
    X(TOLOWER, "tolower", 's', "s")                                                                \
    X(TOUPPER, "toupper", 's', "s")                                                                \
    X(XOR, "xor", 'i', "ii+")

typedef enum {
    TD_OP_NONE,
#define X(NAME, spelling, result, operands) TD_OP_##NAME,
    TD_BANG_OPERATORS(X)
#undef X
        TD_OP_VARIABLE, /* as.variable */
    TD_OP_FIELD,        /* as.name, in the record that will hold the expression */
    TD_OP_SELF_NAME,    /* the name of that record */
    TD_OP_MEMBER,       /* record.name */
    TD_OP_BIT,          /* bits{as.integer} */
    TD_OP_ELEMENT,      /* list[index] */
    TD_OP_SLICE,        /* list[indices] */
    TD_OP_INTERVAL,     /* first...last */
    TD_OP_INSTANCE      /* as.record<arguments>; see td_positional_count */
} TdOperator;

typedef struct {
    const char *spelling;
    char result;
    const char *operands;
} TdSignature;

/* Indexed by TdOperator, up to TD_OP_VARIABLE. */
extern const TdSignature td_signatures[TD_OP_VARIABLE];

/* The items of !foreach and !filter, and with the last two those of !foldl. */
enum { TD_LOOP_SEQUENCE, TD_LOOP_BODY, TD_LOOP_ITEM, TD_LOOP_START, TD_LOOP_ACCUMULATOR };

#endif
