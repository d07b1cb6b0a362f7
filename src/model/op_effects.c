/* What an op declares that it does to memory. */
#include "model/op_hooks.h"
#include "ods/traits.h"

/* Of a SideEffect or a list of them. Effects of other families mean nothing to the runtime. */
static bool concerns_memory(const TdRecord *record)
{
    return strstr(td_get_text(record, "baseEffectName"), "MemoryEffects") != NULL;
}

static void add_effect(OdsOpReader *reader, const TdRecord *effect, const OdsPart *part)
{
    static const char *const kinds[][2] = {
        {"Allocate", "ODS_ALLOCATE"}, {"Free", "ODS_FREE"}, {"Read", "ODS_READ"}};
    const char *resource = ods_unqualified(td_get_text(effect, "resource"));
    OdsEffectDef def = {"ODS_WRITE", part,
                        strcmp(resource, "DefaultResource") == 0 ? NULL : resource};
    for (size_t i = 0; i < ODS_COUNT(kinds); i++)
        if (strcmp(ods_unqualified(td_get_text(effect, "effect")), kinds[i][0]) == 0)
            def.kind = kinds[i][1];
    ODS_ARENA_PUSH(&reader->model->arena, &reader->op->effects, def);
    reader->op->flags |= ODS_TRAIT_KNOWN_EFFECTS;
}

static void read_decorators(OdsOpReader *reader, const OdsParts *parts)
{
    ODS_EACH(part, *parts)
        ODS_EACH(decorator, td_get_defs((*part)->wrapper, "decorators"))
            if (concerns_memory(*decorator))
                add_effect(reader, *decorator, *part);
}

void ods_read_effects(OdsOpReader *reader)
{
    OdsOpDef *op = reader->op;
    ODS_EACH(trait, op->traits) {
        if (!td_is_a(*trait, "SideEffectsTraitBase") || !concerns_memory(*trait))
            continue;
        op->flags |= ODS_TRAIT_KNOWN_EFFECTS;
        ODS_EACH(effect, td_get_defs(*trait, "effects"))
            add_effect(reader, *effect, NULL);
    }
    read_decorators(reader, &op->arguments);
    read_decorators(reader, &op->results);

    const TdRecord *interface = ods_find_mlir_interface(op, "MemoryEffectOpInterface");
    if (interface && !(op->flags & ODS_TRAIT_KNOWN_EFFECTS)) {
        ods_add_op_hook(reader, ODS_OP_VISIT_EFFECTS);
        op->flags |= ODS_TRAIT_KNOWN_EFFECTS;
    }
}
