/* How the value of a slot, a parameter or a type() is written. */
#include "model/enum.h"
#include "model/format_reader.h"
#include "model/predicate.h"

static const char *skip_spacing(const char *format)
{
    for (;;) {
        format += strspn(format, " \t\r\n");
        if (strncmp(format, "``", 2) != 0 && strncmp(format, "` `", 3) != 0)
            return format;
        format = strchr(format + 1, '`') + 1;
    }
}

/* The literal that another def's syntax opens with, if it is not empty. That def may be of another
 * dialect, whose formats are not read, so only the plain cases are told. */
static const char *opening_literal(OdsModel *model, const TdRecord *def)
{
    const char *format = skip_spacing(td_get_text(def, "assemblyFormat"));
    if (*format == '(') {
        const char *close = strstr(format, ")?");
        if (!close || *skip_spacing(close + 2) || strstr(format, ") :") || strstr(format, "):"))
            return NULL;
        format = skip_spacing(format + 1);
    }
    size_t size = *format == '`' ? strcspn(format + 1, "`\\\n") : 0;
    return size ? ods_arena_text(&model->arena, (OdsStr){format + 1, size}) : NULL;
}

/* Without its prefix, an optional value can be recognised only by how its syntax opens. */
static void strip(OdsModel *model, OdsWritten *written, const TdRecord *def, bool may_be_absent)
{
    const char *format = skip_spacing(td_get_text(def, "assemblyFormat"));
    written->opening = opening_literal(model, def);
    if (*format != '$')
        written->enum_def = NULL;
    if (may_be_absent && !written->opening && !written->enum_def)
        return;
    written->kind =
        written->kind == ODS_WRITTEN_TYPE ? ODS_WRITTEN_STRIPPED_TYPE : ODS_WRITTEN_STRIPPED_ATTR;
}

static bool is_not_attr_def(const TdRecord *record)
{
    return !td_is_a(record, "AttrDef");
}

static OdsWritten written_slot(OdsModel *model, const OdsElement *element)
{
    const OdsAttrRule *rule = element->part->attr;
    OdsWritten written = {.kind = ODS_WRITTEN_ATTR, .storage_class = rule->storage_class};
    if (rule->is_property && rule->is_optional && !element->is_assured)
        written.absent = "none";
    switch (rule->syntax) {
    case ODS_SYNTAX_ATTR:
        break;
    case ODS_SYNTAX_UNTYPED_ATTR:
        written.kind = ODS_WRITTEN_UNTYPED_ATTR;
        written.type = rule->value_type;
        break;
    case ODS_SYNTAX_UNIT:
        written.kind = ODS_WRITTEN_UNIT;
        written.absent = rule->is_property && !element->is_assured ? "unit_absent" : NULL;
        break;
    case ODS_SYNTAX_SYMBOL_NAME:
        written.kind = ODS_WRITTEN_SYMBOL_NAME;
        break;
    case ODS_SYNTAX_ENUM:
        written.kind = ODS_WRITTEN_ENUM;
        written.enum_def = rule->enum_def;
        written.type = rule->value_type;
        break;
    case ODS_SYNTAX_DIALECT:
        written.name = rule->dialect_attr;
        written.enum_def = element->is_qualified ? NULL : rule->enum_def;
        written.type = rule->value_type;
        if (!element->is_qualified)
            strip(model, &written, ods_unwrap(model, rule->record, "baseAttr", is_not_attr_def),
                  element->is_first || (rule->is_optional && !element->is_assured));
        break;
    case ODS_SYNTAX_DENSE_ARRAY:
        written.kind = element->is_qualified ? ODS_WRITTEN_ATTR : ODS_WRITTEN_DENSE_ARRAY;
        written.type = element->is_qualified ? (OdsCode){0} : rule->value_type;
        break;
    }
    return written;
}

static OdsWritten written_handle(OdsModel *model, const OdsElement *element, const OdsCType *type)
{
    OdsWritten written = {.kind = type->kind == ODS_C_TYPE ? ODS_WRITTEN_TYPE : ODS_WRITTEN_ATTR};
    const char *cpp_class = ods_unqualified(type->cpp_class);
    written.storage_class = cpp_class;
    if (!cpp_class)
        return written;
    if (strcmp(cpp_class, "AffineMap") == 0) {
        written.kind = ODS_WRITTEN_AFFINE_MAP;
        return written;
    }
    const TdRecord *def = ods_find_def_record(model, ods_str(type->cpp_class));
    if (*td_get_text(def, "mnemonic"))
        written.name = ods_def_name(model, def);
    if (element->is_qualified)
        return written;

    const OdsDenseArrayClass *array = ods_dense_array_class(cpp_class);
    if (written.name) {
        const TdRecord *enum_record = td_get_def(def, "enum");
        written.enum_def = enum_record ? ods_enum_def(model, enum_record) : NULL;
        bool is_list = element->param->type != type;
        strip(model, &written, def,
              element->is_first ||
                  (!element->is_assured && (is_list || element->param->is_optional)));
    } else if (array) {
        written.type.text = array->element_type;
        written.kind = ODS_WRITTEN_DENSE_ARRAY;
    }
    return written;
}

static OdsWritten written_param(OdsModel *model, const OdsElement *element)
{
    const OdsCType *type = element->param->type;
    type = type->kind == ODS_C_SLICE ? type->element : type;
    switch (type->kind) {
    case ODS_C_BOOL:
        return (OdsWritten){.kind = ODS_WRITTEN_BOOL};
    case ODS_C_INT:
        return (OdsWritten){.kind = ODS_WRITTEN_INT};
    case ODS_C_FLOAT:
        return (OdsWritten){.kind = ODS_WRITTEN_FLOAT};
    case ODS_C_STRING:
        return (OdsWritten){.kind = ODS_WRITTEN_STRING};
    case ODS_C_ENUM:
        /* In MLIR such a parameter has a printer of its own, which never quotes. */
        if (type->enum_def->is_quoted && td_is_a(element->param->record, "EnumParameter") &&
            td_is_a(type->enum_def->record, "EnumAttrInfo"))
            return (OdsWritten){.kind = ODS_WRITTEN_BARE_FLAGS, .enum_def = type->enum_def};
        return (OdsWritten){.kind = ODS_WRITTEN_ENUM, .enum_def = type->enum_def};
    default:
        return written_handle(model, element, type);
    }
}

static OdsWritten written_type(OdsModel *model, const OdsElement *element)
{
    const OdsPart *part = ods_typed_part(element);
    OdsWritten written = {.kind = ODS_WRITTEN_TYPE};
    if (part && part->multiplicity == ODS_ONE && part->type->dialect_type &&
        !element->is_qualified) {
        written.name = part->type->dialect_type;
        strip(model, &written, part->type->record, false);
    }
    return written;
}

OdsWritten ods_written_form(OdsModel *model, const OdsElement *element)
{
    if (element->kind == ODS_FORMAT_TYPE)
        return written_type(model, element);
    OdsWritten written =
        element->param ? written_param(model, element) : written_slot(model, element);
    /* A string would take the colon for the start of its type. */
    if (element->is_before_colon) {
        written.kind = ODS_WRITTEN_UNTYPED_ATTR;
        written.type.text = "ods_none_type(ctx)";
    }
    return written;
}

bool ods_may_open_with_bracket(const OdsWritten *written)
{
    switch (written->kind) {
    case ODS_WRITTEN_ATTR:
        return !written->name &&
               (!written->storage_class || strcmp(written->storage_class, "Attribute") == 0 ||
                strcmp(written->storage_class, "ArrayAttr") == 0);
    case ODS_WRITTEN_STRIPPED_ATTR:
    case ODS_WRITTEN_STRIPPED_TYPE:
        return written->opening ? strcmp(written->opening, "[") == 0 : !written->enum_def;
    default:
        return written->kind == ODS_WRITTEN_DENSE_ARRAY;
    }
}
