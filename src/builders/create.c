/* An OdsCreate, and its stack of open regions. */
#include "builders/scope.h"
#include "ods/diagnostics.h"

static OdsBlock *current_block(const OdsCreate *c)
{
    return c->builder ? c->builder->block : NULL;
}

OdsCreate *ods_create_begin(OdsBuilder *b, const OdsLoc *loc)
{
    OdsArena arena = {0};
    OdsCreate *c = ODS_NEW(&arena, OdsCreate);
    *c = (OdsCreate){.builder = b, .loc = loc, .scope = &c->root, .arena = arena};
    if (b) {
        c->builders_own_loc = b->loc;
        c->loc = b->loc = loc ? loc : b->loc;
        c->root.block = b->block;
    }
    return c;
}

bool ods_create_end(OdsCreate *c)
{
    if (c->scope->depth && !c->has_failed)
        ods_create_error(c, "each region needs an ods_end, but %zu had none", c->scope->depth);
    if (c->builder)
        c->builder->loc = c->builders_own_loc;
    bool succeeded = !c->has_failed;
    ods_set_free(&c->indexes);
    OdsArena arena = c->arena;
    ods_arena_free(&arena);
    return succeeded;
}

OdsContext *ods_create_context(const OdsCreate *c)
{
    return ods_attr_context(c->loc);
}

const OdsLoc *ods_create_loc(const OdsCreate *c)
{
    return c->loc;
}

void ods_create_set_loc(OdsCreate *c, const OdsLoc *loc)
{
    c->loc = loc;
    if (c->builder)
        c->builder->loc = loc;
}

OdsBuilder *ods_create_builder(OdsCreate *c)
{
    return c->builder ? c->builder : ods_create_error(c, "cannot build an op in analysis mode");
}

bool ods_create_is_analysis(const OdsCreate *c)
{
    return !c->builder;
}

bool ods_create_has_failed(const OdsCreate *c)
{
    return c->has_failed;
}

void *ods_create_array(OdsCreate *c, size_t count, size_t element_size)
{
    return ods_arena_zeroed(&c->arena, ods_array_size(count, element_size));
}

void *ods_create_error(OdsCreate *c, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    ods_vreport(ODS_ERROR, c->loc, format, args);
    va_end(args);
    c->has_failed = true;
    return NULL;
}

void *ods_create_checked(OdsCreate *c, void *built)
{
    c->has_failed |= !built;
    return built;
}

static void push_scope(OdsCreate *c, OdsOpenRegion region)
{
    OdsScope *scope = ODS_NEW(&c->arena, OdsScope);
    *scope = (OdsScope){c->scope, current_block(c), c->scope->depth + 1, false, region};
    c->scope = scope;
}

static OdsOpenRegion pop_scope(OdsCreate *c)
{
    OdsScope *scope = c->scope;
    scope->is_closed = true;
    c->scope = scope->outer;
    return scope->region;
}

void ods_create_open(OdsCreate *c, OdsOpenRegion open)
{
    c->has_failed |= !open.op;
    push_scope(c, open);
}

void ods_scope(OdsCreate *c)
{
    push_scope(c, (OdsOpenRegion){0});
}

void ods_else_with(OdsCreate *c, OdsValues yielded)
{
    OdsOpenRegion *open = &c->scope->region;
    if (!open->op && c->has_failed)
        return;
    if (!open->enter_else) {
        ods_create_error(c, "ods_else needs the first branch of a conditional to be open");
        return;
    }
    open->enter_else(c, open, yielded);
    open->enter_else = NULL;
    push_scope(c, pop_scope(c));
}

void ods_else(OdsCreate *c)
{
    ods_else_with(c, (OdsValues){0});
}

OdsValues ods_end_with(OdsCreate *c, OdsValues yielded)
{
    OdsOpenRegion *open = &c->scope->region;
    OdsValues results = {0};
    if (!c->scope->depth) {
        ods_create_error(c, "ods_end needs an open region, but there is none");
        return results;
    }
    if (open->op) {
        results = open->close(c, open, yielded);
    } else if (yielded.count) {
        if (!c->has_failed)
            ods_create_error(c, "a scope of ods_scope has no op to yield values to");
        /* So that the caller may still index the results. */
        results =
            (OdsValues){ods_create_array(c, yielded.count, sizeof(OdsValue *)), yielded.count};
    }
    pop_scope(c);
    return results;
}

void ods_end(OdsCreate *c)
{
    ods_end_with(c, (OdsValues){0});
}
