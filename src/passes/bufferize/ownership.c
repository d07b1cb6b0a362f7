/* Gives each block its holders, ends each after its last use, and works out which of them own. */
#include "dialects/common/regions.h"
#include "ods/ods.h"
#include "passes/bufferize/deallocate.h"

static OdsOwnership ownership_of(const OdsHolder *holder)
{
    while (holder && holder->heir_of)
        holder = holder->heir_of;
    return holder ? holder->owns : ODS_OWNS_NEVER;
}

/* Holders and their groups */

static void begin_holding(OdsLifetimes *l, OdsBlockSite *scope, OdsHolder *holder, OdsBase *base)
{
    holder->base = base;
    holder->scope = scope;
    holder->leader = holder;
    ODS_ARENA_PUSH(&l->arena, &holder->group, holder);
    base->holder = holder;
}

/* Whether one that is passed something owns is found later. */
static void hold_values(OdsLifetimes *l, OdsBlockSite *scope, OdsValues values, OdsHolders *holders)
{
    ODS_EACH(value, values) {
        OdsBase *base = ods_own_base(l, *value);
        if (!base)
            continue;
        begin_holding(l, scope, &base->home, base);
        if (!base->incoming.count)
            base->home.owns = base->is_new ? ODS_OWNS_ALWAYS : ODS_OWNS_NEVER;
        ODS_ARENA_PUSH(&l->arena, holders, &base->home);
    }
}

/* NULL if the base is not this block's to free. */
static OdsHolder *holder_in(const OdsBlockSite *scope, const OdsBase *base)
{
    OdsHolder *holder = base ? base->holder : NULL;
    return holder && holder->scope == scope && !holder->leader->has_ended ? holder : NULL;
}

static OdsSite *later(OdsSite *a, OdsSite *b)
{
    return !a || (b && b->number > a->number) ? b : a;
}

static void join_groups(OdsLifetimes *l, const OdsHolder *a, const OdsHolder *b)
{
    bool a_is_larger = a->leader->group.count >= b->leader->group.count;
    OdsHolder *kept = (a_is_larger ? a : b)->leader, *other = (a_is_larger ? b : a)->leader;
    if (kept == other)
        return;
    kept->last_use = later(kept->last_use, other->last_use);
    ODS_EACH(member, other->group) {
        (*member)->leader = kept;
        ODS_ARENA_PUSH(&l->arena, &kept->group, *member);
    }
}

/* Joins each holder to the others of its family met at that place, unless its buffer is new. */
static void meet(OdsLifetimes *l, const void *place, OdsHolders holders)
{
    ODS_EACH(holder, holders) {
        OdsAliasFamily *family = ods_alias_family((*holder)->base);
        if ((*holder)->base->is_new && *holder == &(*holder)->base->home)
            continue;
        if (family->met_at == place)
            join_groups(l, family->met, *holder);
        family->met_at = place;
        family->met = *holder;
    }
}

static void end_group(OdsLifetimes *l, OdsHolder *holder, OdsHolders *ended)
{
    if (holder->leader->has_ended)
        return;
    holder->leader->has_ended = true;
    ODS_EACH(member, holder->leader->group)
        ODS_ARENA_PUSH(&l->arena, ended, *member);
}

/* The holders of the block that an op uses, as operands or inside it. Some may repeat. */
static OdsHolders used_by(OdsLifetimes *l, const OdsBlockSite *scope, const OdsSite *site)
{
    OdsHolders used = {0};
    OdsValues operands = ods_op_operands(site->op);
    for (size_t i = 0; i < operands.count + site->captured.count; i++) {
        OdsHolder *holder =
            holder_in(scope, i < operands.count ? ods_tracked_base(l, operands.data[i])
                                                : site->captured.data[i - operands.count]);
        if (holder)
            ODS_ARENA_PUSH(&l->arena, &used, holder);
    }
    return used;
}

static OdsBlockSite *successor_of(const OdsLifetimes *l, const OdsSite *site, size_t i)
{
    return ods_map_get(&l->scopes, ods_op_successor(site->op, i));
}

static void find_last_uses(OdsLifetimes *l, OdsBlockSite *scope)
{
    ODS_EACH(site, scope->sites) {
        for (size_t i = 0; i < ods_op_successors((*site)->op).count; i++)
            ODS_EACH(wanted, successor_of(l, *site, i)->live_in)
                ODS_ARENA_PUSH(&l->arena, &(*site)->captured, (*wanted)->base);
        ODS_EACH(used, used_by(l, scope, *site))
            (*used)->last_use = *site;
        hold_values(l, scope, ods_op_results((*site)->op), &(*site)->results);
        ODS_EACH(result, (*site)->results)
            (*result)->last_use = *site;
    }
}

/* Handovers */

static OdsHandover *begin_handover(OdsLifetimes *l, OdsSite *sender, size_t successor)
{
    OdsHandover *handover = ODS_NEW(&l->arena, OdsHandover);
    *handover = (OdsHandover){.sender = sender, .successor = successor};
    ODS_ARENA_PUSH(&l->arena, &l->handovers, handover);
    return handover;
}

/* Only a holder that ends here has anything to give. */
static OdsPassing *pass(OdsLifetimes *l, OdsHandover *handover, const OdsBase *base)
{
    OdsPassing passing = {0};
    OdsHolder *from = base ? base->holder : NULL;
    if (from && from->leader->ends_at == handover->sender) {
        passing = (OdsPassing){.from = from, .is_repeat = from->passed_in == handover};
        from->passed_in = handover;
    }
    ODS_ARENA_PUSH(&l->arena, &handover->passings, passing);
    return &ODS_LAST(&handover->passings);
}

static void pass_to(OdsLifetimes *l, OdsHandover *handover, const OdsBase *base, OdsHolder *to)
{
    OdsPassing *passing = pass(l, handover, base);
    ODS_ARENA_PUSH(&l->arena, &passing->receivers, to);
}

static void pass_values(OdsLifetimes *l, OdsHandover *handover, OdsValues passed, OdsValues inputs)
{
    for (size_t i = 0; i < inputs.count; i++) {
        OdsBase *input = ods_own_base(l, inputs.data[i]);
        if (input)
            pass_to(l, handover, ods_tracked_base(l, passed.data[i]), &input->home);
    }
}

static void finish_handover(OdsLifetimes *l, OdsHandover *handover, OdsHolders ending)
{
    ODS_EACH(holder, ending)
        if ((*holder)->passed_in != handover)
            ODS_ARENA_PUSH(&l->arena, &handover->unpassed, *holder);
}

/* The sender has one list of operands, wherever control goes next. */
static bool hand_to_regions(OdsLifetimes *l, OdsSite *sender, const OdsSite *owner,
                            OdsHolders ending)
{
    OdsHandover *handover = begin_handover(l, sender, 0);
    const OdsRegionEdge *first = NULL;
    ODS_EACH(edge, owner->edges) {
        if (edge->sender != sender->op)
            continue;
        if (!first) {
            first = edge;
            pass_values(l, handover, edge->passed, edge->inputs);
            continue;
        }
        size_t next = 0;
        ODS_EACH(value, edge->inputs) {
            OdsBase *input = ods_own_base(l, *value);
            if (input && next < handover->passings.count)
                ODS_ARENA_PUSH(&l->arena, &handover->passings.data[next].receivers, &input->home);
            next += input != NULL;
        }
        if (next != handover->passings.count || (next && edge->passed.data != first->passed.data))
            return ods_op_error(sender->op, "passes different buffers to different regions, so "
                                            "their owners cannot be followed");
    }
    finish_handover(l, handover, ending);
    return true;
}

static void hand_to_blocks(OdsLifetimes *l, OdsSite *sender, OdsHolders ending)
{
    for (size_t i = 0; i < ods_op_successors(sender->op).count; i++) {
        const OdsBlockSite *to = successor_of(l, sender, i);
        OdsHandover *handover = begin_handover(l, sender, i);
        pass_values(l, handover, ods_branch_op_get_successor_operands(sender->op, i),
                    ods_block_arguments(to->block));
        ODS_EACH(holder, to->live_in)
            pass_to(l, handover, (*holder)->base, *holder);
        finish_handover(l, handover, ending);
    }
}

static void hand_to_caller(OdsLifetimes *l, OdsSite *sender, OdsHolders ending)
{
    OdsHandover *handover = begin_handover(l, sender, 0);
    OdsValues results = ods_op_operands(sender->op);
    for (size_t i = 0; i < results.count; i++) {
        const OdsBase *base = ods_map_get(&l->bases, results.data[i]);
        if (ods_type_is_base_memref(ods_value_type(results.data[i])) &&
            !(base && ods_alias_family(base)->is_manual))
            pass(l, handover, ods_tracked_base(l, results.data[i]))->operand = i;
    }
    finish_handover(l, handover, ending);
}

static void end_at(OdsLifetimes *l, const OdsSite *site, OdsHolder *holder, OdsHolders *ending)
{
    holder->leader->ends_at = site;
    end_group(l, holder, ending);
}

static OdsWalkStep stop_at_outer_value(OdsOp *op, void *root)
{
    ODS_EACH(operand, ods_op_operands(op))
        if (op != root && !ods_is_defined_in(*operand, root))
            return ODS_WALK_STOP;
    return ODS_WALK_ON;
}

/* Whether the terminator of a region does nothing with the block's buffers but pass them. */
static bool only_passes_on(const OdsLifetimes *l, const OdsBlockSite *scope, const OdsSite *site)
{
    bool has_edge = false;
    ODS_EACH(edge, scope->owner->edges)
        has_edge |= edge->sender == site->op && edge->passed.count;
    ODS_EACH(operand, ods_op_operands(site->op))
        if (!has_edge && ods_tracked_base(l, *operand))
            return false;
    /* Its own regions reach no buffer, by name or by address, if they use nothing from outside. */
    return !ods_op_successors(site->op).count &&
           (!site->captured.count ||
            ods_walk(site->op, ODS_PRE_ORDER, stop_at_outer_value, site->op));
}

static bool plan_terminator(OdsLifetimes *l, OdsBlockSite *scope, OdsSite *site)
{
    OdsHolders ending = {0};
    ODS_EACH(holder, used_by(l, scope, site))
        end_at(l, site, *holder, &ending);

    if (ods_is_return(site->op)) {
        hand_to_caller(l, site, ending);
        return true;
    }
    if (ods_branch_op_is(site->op)) {
        hand_to_blocks(l, site, ending);
        return true;
    }
    if (ending.count && !only_passes_on(l, scope, site))
        return ods_op_error(site->op, "needs a buffer that must be freed, but does not say where "
                                      "that buffer goes");
    return hand_to_regions(l, site, scope->owner, ending);
}

/* Ops with regions */

static bool has_buffers_passed(const OdsLifetimes *l, OdsValues inputs)
{
    ODS_EACH(input, inputs)
        if (ods_own_base(l, *input))
            return true;
    return false;
}

/* A loop takes over the buffers that it starts with, unless something else still needs them. */
static bool enter_loop(OdsLifetimes *l, OdsBlockSite *scope, OdsSite *site)
{
    ODS_EACH(base, site->captured)
        if (holder_in(scope, *base))
            (*base)->holder->leader->needed_inside = site;
    OdsHolders ending = {0};
    const OdsRegionEdge *entry = site->edges.data;
    for (size_t i = 0; i < entry->inputs.count; i++) {
        OdsHolder *holder = holder_in(scope, ods_tracked_base(l, entry->passed.data[i]));
        if (holder && ods_own_base(l, entry->inputs.data[i]) && holder->leader->last_use == site &&
            holder->leader->needed_inside != site)
            end_at(l, site, holder, &ending);
    }
    return hand_to_regions(l, site, site, ending);
}

static bool runs_one_block(const OdsSite *site)
{
    ODS_EACH(edge, site->edges)
        if (!edge->from && (!edge->to || ods_region_num_blocks(edge->to) > 1))
            return false;
    return ods_is_choice(site->op, site->edges);
}

/* A conditional takes over what it may yield and nothing else needs, so that each of its regions
 * knows what to free. */
static void enter_choice(OdsLifetimes *l, OdsSite *site, OdsHolders used)
{
    OdsHolders taken = {0};
    ODS_EACH(result, site->results)
        ods_alias_family((*result)->base)->met_at = &site->results;
    ODS_EACH(holder, used)
        if ((*holder)->leader->last_use == site &&
            ods_alias_family((*holder)->base)->met_at == &site->results)
            end_group(l, *holder, &taken);
    ODS_EACH(scope, site->scopes) {
        ODS_EACH(holder, taken) {
            OdsHolder *heir = ODS_NEW(&l->arena, OdsHolder);
            *heir = (OdsHolder){.base = (*holder)->base, .heir_of = *holder};
            ODS_ARENA_PUSH(&l->arena, &(*scope)->heirs, heir);
        }
    }
}

static bool plan_block(OdsLifetimes *l, OdsBlockSite *scope);

static bool plan_regions(OdsLifetimes *l, const OdsSite *site)
{
    ODS_EACH(scope, site->scopes)
        if (!plan_block(l, *scope))
            return false;
    return true;
}

static bool plan_op(OdsLifetimes *l, OdsBlockSite *scope, OdsSite *site)
{
    OdsHolders used = used_by(l, scope, site);
    if (runs_one_block(site))
        enter_choice(l, site, used);
    else if (site->edges.count && has_buffers_passed(l, site->edges.data->inputs) &&
             !enter_loop(l, scope, site))
        return false;
    if (!plan_regions(l, site))
        return false;

    /* A result may be any of its family that the op only borrowed. */
    meet(l, site, site->results);
    ODS_EACH(holder, used) {
        const OdsAliasFamily *family = ods_alias_family((*holder)->base);
        if (!(*holder)->leader->has_ended && family->met_at == site)
            join_groups(l, family->met, *holder);
    }
    const OdsHolders touched[] = {used, site->results};
    for (size_t i = 0; i < ODS_COUNT(touched); i++)
        ODS_EACH(holder, touched[i])
            if ((*holder)->leader->last_use == site)
                end_group(l, *holder, &site->ends_after);
    return true;
}

static bool plan_block(OdsLifetimes *l, OdsBlockSite *scope)
{
    hold_values(l, scope, ods_block_arguments(scope->block), &scope->arguments);
    ODS_EACH(holder, scope->live_in)
        begin_holding(l, scope, *holder, (*holder)->base);
    ODS_EACH(holder, scope->heirs)
        begin_holding(l, scope, *holder, (*holder)->base);
    find_last_uses(l, scope);

    const OdsHolders entering[] = {scope->arguments, scope->live_in, scope->heirs};
    for (size_t i = 0; i < ODS_COUNT(entering); i++)
        meet(l, scope, entering[i]);
    for (size_t i = 0; i < ODS_COUNT(entering); i++)
        ODS_EACH(holder, entering[i])
            if (!(*holder)->leader->last_use)
                end_group(l, *holder, &scope->unused);

    ODS_EACH(site, scope->sites) {
        OdsOp *op = (*site)->op;
        bool is_last = ods_op_has_trait(op, ODS_TRAIT_TERMINATOR) || ods_op_successors(op).count;
        if (!(is_last ? plan_regions(l, *site) && plan_terminator(l, scope, *site)
                      : plan_op(l, scope, *site)))
            return false;
    }
    return true;
}

/* Who owns */

bool ods_may_take_over(const OdsPassing *passing, const OdsHolder *unpassed)
{
    OdsOwnership owns = ownership_of(passing->from);
    return passing->from && !passing->is_repeat && passing->from->leader == unpassed->leader &&
           owns != ODS_OWNS_ALWAYS && owns != ODS_OWNS_UNSEEN &&
           ownership_of(unpassed) != ODS_OWNS_NEVER && ownership_of(unpassed) != ODS_OWNS_UNSEEN;
}

OdsOwnership ods_ownership_passed(const OdsHandover *handover, const OdsPassing *passing)
{
    OdsOwnership owns = passing->is_repeat ? ODS_OWNS_NEVER : ownership_of(passing->from);
    if (owns == ODS_OWNS_NEVER && passing->from)
        ODS_EACH(unpassed, handover->unpassed)
            if (ods_may_take_over(passing, *unpassed))
                return ODS_OWNS_SOMETIMES;
    return owns;
}

static bool receive(OdsHolder *holder, OdsOwnership owns)
{
    if (owns == ODS_OWNS_UNSEEN || owns == holder->owns || holder->owns == ODS_OWNS_SOMETIMES)
        return false;
    holder->owns = holder->owns == ODS_OWNS_UNSEEN ? owns : ODS_OWNS_SOMETIMES;
    return true;
}

bool ods_plan_ownership(OdsLifetimes *l)
{
    if (!plan_regions(l, l->sites.data[0]))
        return false;
    for (bool changed = true; changed;) {
        changed = false;
        ODS_EACH(handover, l->handovers) {
            ODS_EACH(passing, (*handover)->passings) {
                OdsOwnership owns = ods_ownership_passed(*handover, passing);
                ODS_EACH(receiver, passing->receivers)
                    changed |= receive(*receiver, owns);
            }
        }
    }
    return true;
}
