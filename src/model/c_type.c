#include "model/c_type.h"

#include <ctype.h>

#include "model/enum.h"
#include "model/snippet/translator.h"

#define INTEGER(name, bits, sign)                                                                  \
    {                                                                                              \
        .kind = ODS_C_INT, .c = (name), .width = (bits), .is_signed = (sign)                       \
    }

static const OdsCType usual_types[] = {
    [ODS_C_VOID] = {.kind = ODS_C_VOID, .c = "void"},
    [ODS_C_BOOL] = {.kind = ODS_C_BOOL, .c = "bool", .width = 1},
    [ODS_C_INT] = INTEGER("int64_t", 64, true),
    [ODS_C_FLOAT] = {.kind = ODS_C_FLOAT, .c = "double", .width = 64, .is_signed = true},
    [ODS_C_STRING] = {.kind = ODS_C_STRING, .c = "OdsStr"},
    [ODS_C_TYPE] = {.kind = ODS_C_TYPE, .c = "const OdsType *"},
    [ODS_C_ATTR] = {.kind = ODS_C_ATTR, .c = "const OdsAttr *"},
    [ODS_C_VALUE] = {.kind = ODS_C_VALUE, .c = "OdsValue *"},
    [ODS_C_OP] = {.kind = ODS_C_OP, .c = "OdsOp *"},
    [ODS_C_BLOCK] = {.kind = ODS_C_BLOCK, .c = "OdsBlock *"},
    [ODS_C_REGION] = {.kind = ODS_C_REGION, .c = "OdsRegion *"},
    [ODS_C_CONTEXT] = {.kind = ODS_C_CONTEXT, .c = "OdsContext *"},
    [ODS_C_BUILDER] = {.kind = ODS_C_BUILDER, .c = "OdsBuilder *"},
    [ODS_C_OTHER] = {.kind = ODS_C_OTHER},
};

static const OdsCType int32_type = INTEGER("int32_t", 32, true);
static const OdsCType uint64_type = INTEGER("uint64_t", 64, false);

static const OdsCType other_numbers[] = {
    INTEGER("int8_t", 8, true),
    INTEGER("int16_t", 16, true),
    INTEGER("uint8_t", 8, false),
    INTEGER("uint16_t", 16, false),
    INTEGER("uint32_t", 32, false),
    INTEGER("char", 8, true),
    INTEGER("short", 16, true),
    INTEGER("int", 32, true),
    INTEGER("unsigned", 32, false),
    INTEGER("unsigned int", 32, false),
    INTEGER("unsigned char", 8, false),
    INTEGER("size_t", 64, false),
    {.kind = ODS_C_FLOAT, .c = "float", .width = 32, .is_signed = true},
};

#define SLICE(name, of)                                                                            \
    {                                                                                              \
        .kind = ODS_C_SLICE, .c = (name), .element = (of)                                          \
    }

static const OdsCType slices[] = {
    SLICE("OdsInts", &usual_types[ODS_C_INT]),
    SLICE("OdsInt32s", &int32_type),
    SLICE("OdsWords", &uint64_type),
    SLICE("OdsDoubles", &usual_types[ODS_C_FLOAT]),
    SLICE("OdsBools", &usual_types[ODS_C_BOOL]),
    SLICE("OdsStrs", &usual_types[ODS_C_STRING]),
    SLICE("OdsTypes", &usual_types[ODS_C_TYPE]),
    SLICE("OdsAttrs", &usual_types[ODS_C_ATTR]),
    SLICE("OdsValues", &usual_types[ODS_C_VALUE]),
    SLICE("OdsBlocks", &usual_types[ODS_C_BLOCK]),
    SLICE("OdsRegions", &usual_types[ODS_C_REGION]),
};

/* Spellings have lost their `const`, their namespace and the space before a star. */
static const struct {
    OdsCKind kind;
    bool is_slice;
    const char *spellings;
} spelled_types[] = {
    {ODS_C_VOID, false, "void"},
    {ODS_C_BOOL, false, "bool LogicalResult ParseResult"},
    {ODS_C_INT, false, "int64_t long ptrdiff_t ssize_t APInt APSInt"},
    {ODS_C_FLOAT, false, "double APFloat"},
    {ODS_C_STRING, false, "OdsStr StringRef string string_view Twine StringLiteral"},
    {ODS_C_TYPE, false, "OdsType* Type"},
    {ODS_C_ATTR, false, "OdsAttr* OdsLoc* Attribute"},
    {ODS_C_VALUE, false, "OdsValue* Value OpResult BlockArgument"},
    {ODS_C_OP, false, "OdsOp* Operation* Operation&"},
    {ODS_C_BLOCK, false, "OdsBlock* Block* Block&"},
    {ODS_C_REGION, false, "OdsRegion* Region* Region&"},
    {ODS_C_CONTEXT, false, "OdsContext* MLIRContext* MLIRContext&"},
    {ODS_C_BUILDER, false, "OdsBuilder* OpBuilder& Builder& ImplicitLocOpBuilder&"},
    {ODS_C_TYPE, true, "TypeRange"},
    {ODS_C_VALUE, true, "ValueRange OperandRange ResultRange Operation::operand_range"},
    {ODS_C_BLOCK, true, "BlockRange SuccessorRange"},
    {ODS_C_REGION, true, "RegionRange"},
};

const OdsCType *ods_c_type(OdsCKind kind)
{
    return &usual_types[kind];
}

const OdsCType *ods_c_slice_of(const OdsCType *element)
{
    for (size_t i = 0; element && i < ODS_COUNT(slices); i++) {
        const OdsCType *own = slices[i].element;
        if (own->kind == element->kind && own->width == element->width &&
            own->is_signed == element->is_signed)
            return &slices[i];
    }
    return NULL;
}

static const OdsCType *find_spelled(const char *name)
{
    for (size_t i = 0; i < ODS_COUNT(spelled_types); i++) {
        const OdsCType *type = ods_c_type(spelled_types[i].kind);
        if (ods_is_one_of(ods_str(name), spelled_types[i].spellings))
            return spelled_types[i].is_slice ? ods_c_slice_of(type) : type;
    }
    for (size_t i = 0; i < ODS_COUNT(slices); i++) {
        if (ods_text_is(name, slices[i].c))
            return &slices[i];
        if (ods_text_is(name, slices[i].element->c))
            return slices[i].element;
    }
    for (size_t i = 0; i < ODS_COUNT(other_numbers); i++)
        if (ods_text_is(name, other_numbers[i].c))
            return &other_numbers[i];
    return NULL;
}

static const OdsCType *map_template(OdsModel *model, const char *name, CTexts arguments)
{
    if (ods_is_one_of(ods_str(name), "TypedValue"))
        return ods_c_type(ODS_C_VALUE);
    bool is_list = ods_is_one_of(ods_str(name), "ArrayRef SmallVector SmallVectorImpl vector");
    if (!is_list && !ods_is_one_of(ods_str(name), "optional FailureOr"))
        return NULL;
    const OdsCType *inner = ods_map_c_type(model, arguments.data[0]);
    if (is_list)
        return ods_c_slice_of(inner);
    return inner && ods_is_pointer(inner) ? inner : NULL;
}

/* A type of the runtime, a pointer to a C type, or one of the dialect's enums by its C name. */
static const OdsCType *map_plain_c(OdsModel *model, const char *spelling, const char *name)
{
    const char *prefix = model->dialect ? model->dialect->c_type_prefix : "";
    if (*prefix && ods_text_starts(name, prefix)) {
        const OdsEnumDef *def = ods_find_enum(model, ods_str(name + strlen(prefix)));
        if (def && ods_text_is(def->c_type, name))
            return ods_enum_c_type(model, def);
    }
    OdsStr base = {name, strcspn(name, "*")};
    bool is_ours = ods_text_starts(name, "Ods") && isupper((unsigned char)name[strlen("Ods")]);
    const char *pointee = ods_arena_text(&model->arena, base);
    bool is_c_pointer =
        name[base.size] &&
        (ods_is_type_keyword(base) || (ods_has_suffix(pointee, "_t") && find_spelled(pointee)));
    if (strpbrk(spelling, "&:<(") || (!is_ours && !is_c_pointer))
        return NULL;
    if (ods_text_is(name, "char*") && strstr(spelling, "const"))
        return &ods_literal_type;
    OdsCType type = {.kind = ODS_C_OTHER, .c = ods_trimmed(model, ods_str(spelling))};
    return ods_arena_copy(&model->arena, &type, sizeof type);
}

static const OdsCType *map_type(OdsModel *model, const char *spelling)
{
    const char *bare = ods_c_rename(model, spelling, "const", "");
    bare = ods_c_rename(model, ods_c_rename(model, bare, "static", ""), "constexpr", "");
    bare = ods_trimmed(model, ods_str(bare));
    const char *name = ods_short_name(model, bare);
    const OdsCType *type = find_spelled(name);
    if (type || !*name)
        return type;
    if (ods_has_suffix(bare, "&")) {
        /* What is not const is there to be written to, which a copy would hide. */
        const char *referred = ods_trimmed(model, (OdsStr){bare, strlen(bare) - 1});
        return ods_c_count_uses(spelling, "const") ? ods_map_c_type(model, referred) : NULL;
    }
    CTexts arguments;
    const char *template = ods_split_template(model, name, &arguments);
    if (arguments.count)
        return map_template(model, template, arguments);
    type = map_plain_c(model, spelling, name);
    return type || strpbrk(name, "*(<") ? type : ods_find_class(model, bare);
}

const OdsCType *ods_map_c_type(OdsModel *model, const char *spelling)
{
    enum { MAX_TYPE_SPELLING = 1000 }; /* also bounds the nesting of templates */
    if (!spelling || strlen(spelling) > MAX_TYPE_SPELLING)
        return NULL;
    OdsMap *known = &ods_snippet_state(model)->c_types;
    const void *key = ods_text_key(model, spelling);
    const OdsCType *type = ods_map_get(known, key), *none = ods_c_type(ODS_C_OTHER);
    if (!type) {
        type = map_type(model, spelling);
        ods_map_put(known, key, type ? type : none);
    }
    return type == none ? NULL : type;
}

const char *ods_declare(OdsModel *model, const OdsCType *type, const char *name)
{
    return ods_text(model, ods_has_suffix(type->c, "*") ? "%s%s" : "%s %s", type->c, name);
}
