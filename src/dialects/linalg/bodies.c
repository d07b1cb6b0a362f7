#include "dialects/linalg/bodies.h"

#include <stdlib.h>

#include "dialects/linalg/named.h"
#include "support/vec.h"

enum { MAX_SCALAR_OPERANDS = 3 }; /* a, b and c */

OdsValues ods_linalg_open_body(OdsBuilder *b, OdsRegion *region, OdsTypes inputs, OdsTypes outputs)
{
    OdsBlock *body = ods_build_block(b, region, (OdsTypes){0});
    ODS_EACH(type, inputs)
        ods_block_add_argument(body, ods_linalg_scalar_type(*type), b->loc);
    ODS_EACH(type, outputs)
        ods_block_add_argument(body, ods_linalg_scalar_type(*type), b->loc);
    return ods_block_arguments(body);
}

/* By name, since recipes and short forms may use any dialect. */
static OdsValue *build_scalar(OdsBuilder *b, OdsStr name, OdsValues operands, const OdsType *type,
                              const OdsAttr *attrs)
{
    OdsOpState state = {.name = name,
                        .loc = b->loc,
                        .operands = operands,
                        .results = ODS_TYPES(type),
                        .attrs = attrs};
    return ods_op_result(ods_insert(b, ods_op_create(&state)), 0);
}

/* Named ops */

static const char *conversion(const OdsType *from, const OdsType *to, bool is_unsigned)
{
    bool from_float = ods_type_is(from, ODS_TYPE_FLOAT), to_float = ods_type_is(to, ODS_TYPE_FLOAT);
    bool from_integer = ods_type_is(from, ODS_TYPE_INTEGER);
    bool to_integer = ods_type_is(to, ODS_TYPE_INTEGER);
    bool widens = ods_type_width(to) > ods_type_width(from);
    if (to_integer && ods_type_is(from, ODS_TYPE_INDEX))
        return "arith.index_cast";
    if (from_float && to_integer)
        return is_unsigned ? "arith.fptoui" : "arith.fptosi";
    if (from_integer && to_float)
        return is_unsigned ? "arith.uitofp" : "arith.sitofp";
    if (ods_type_width(to) == ods_type_width(from))
        return NULL;
    if (from_float && to_float)
        return widens ? "arith.extf" : "arith.truncf";
    if (!from_integer || !to_integer)
        return NULL;
    if (!widens)
        return "arith.trunci";
    return is_unsigned ? "arith.extui" : "arith.extsi";
}

typedef struct {
    OdsBuilder *b;
    const char *name; /* of the named op */
    bool is_unsigned;
} Writer;

static OdsValue *convert(const Writer *w, OdsValue *value, const OdsType *to)
{
    const OdsType *from = ods_value_type(value);
    if (from == to)
        return value;
    const char *name = conversion(from, to, w->is_unsigned);
    if (name)
        return build_scalar(w->b, ods_str(name), ODS_VALUES(value), to, NULL);
    ods_error(w->b->loc, "'%s' op cannot convert elements of type '%s' to '%s'", w->name,
              ods_type_text(from), ods_type_text(to));
    return NULL;
}

static const char *op_for(const OdsLinalgScalarOp *choices, const OdsType *type)
{
    switch (ods_type_kind(type)) {
    case ODS_TYPE_FLOAT:
        return choices->on_floats;
    case ODS_TYPE_INTEGER:
        return ods_type_width(type) == 1 ? choices->on_bools : choices->on_integers;
    case ODS_TYPE_COMPLEX:
        return choices->on_complex;
    default:
        return choices->on_others;
    }
}

static const OdsAttr *one_entry(OdsContext *ctx, const char *name, const OdsAttr *value)
{
    return ods_dictionary_with(ctx, NULL, ods_str(name), value);
}

/* The complex dialect is not shipped, so nothing else would fill in its ops' default. */
static OdsValue *build_foreign_arithmetic(OdsBuilder *b, const char *name, OdsValues operands,
                                          const OdsType *type)
{
    OdsOpState state = {
        .name = ods_str(name),
        .loc = b->loc,
        .operands = operands,
        .results = ODS_TYPES(type),
        .properties = one_entry(b->ctx, "fastmath", ods_enum_attr(b->ctx, "arith.fastmath", 0)),
    };
    return ods_op_result(ods_insert(b, ods_op_create(&state)), 0);
}

static OdsValue *compute(const Writer *w, const OdsLinalgScalarOp *choices, OdsValues operands)
{
    const OdsType *type = ods_value_type(operands.data[operands.count - 1]);
    const char *name = op_for(choices, type);
    if (!*name) {
        ods_error(w->b->loc, "'%s' op is not defined on elements of type '%s'", w->name,
                  ods_type_text(type));
        return NULL;
    }
    if (!ods_find_op_info(w->b->ctx, ods_str(name)))
        return build_foreign_arithmetic(w->b, name, operands, type);
    return build_scalar(w->b, ods_str(name), operands, type, NULL);
}

static OdsValue *build_one(OdsBuilder *b, const OdsType *type)
{
    const OdsAttr *value = one_entry(b->ctx, "value", ods_float_attr(type, 1));
    return build_scalar(b, ods_str("arith.constant"), (OdsValues){0}, type, value);
}

static OdsValue *follow(const Writer *w, const OdsLinalgRecipe *recipe, OdsValues elements)
{
    OdsValue *output = elements.data[recipe->num_inputs];
    OdsValue *inputs[MAX_SCALAR_OPERANDS] = {0}, *operands[MAX_SCALAR_OPERANDS];
    for (size_t i = 0; i < recipe->num_inputs && i < MAX_SCALAR_OPERANDS; i++) {
        inputs[i] = elements.data[i];
        if (recipe->casts)
            inputs[i] = convert(w, inputs[i], ods_value_type(output));
        if (!inputs[i])
            return NULL;
    }
    size_t count = 0;
    for (const char *letter = recipe->operands; *letter && count < MAX_SCALAR_OPERANDS; letter++)
        operands[count++] =
            *letter == '1' ? build_one(w->b, ods_value_type(inputs[0])) : inputs[*letter - 'a'];
    OdsValue *value = count ? compute(w, &recipe->apply, (OdsValues){operands, count}) : inputs[0];
    if (!value || !*recipe->loops)
        return value;
    return compute(w, &recipe->accumulate, ODS_VALUES(output, value));
}

bool ods_linalg_build_named_body(OdsBuilder b, OdsRegion *region, const OdsOpInfo *info,
                                 OdsTypes inputs, OdsTypes outputs, const OdsAttr *attrs)
{
    const OdsLinalgRecipe *recipe = ods_linalg_recipe(info);
    if (!recipe)
        return ods_error(b.loc, "'%s' is not a named linalg op", info->name);
    if (inputs.count != recipe->num_inputs || outputs.count != 1)
        return ods_error(b.loc, "'%s' op " ODS_LINALG_WRONG_ARITY, info->name, recipe->num_inputs,
                         inputs.count, outputs.count);
    const OdsAttr *cast = ods_dictionary_get(attrs, ods_str("cast"));
    Writer writer = {&b, info->name,
                     ods_linalg_type_fn_attr_get_value(cast) == ODS_LINALG_TYPE_FN_CAST_UNSIGNED};
    OdsValue *value = follow(&writer, recipe, ods_linalg_open_body(&b, region, inputs, outputs));
    return value && ods_linalg_yield_build(&b, ODS_VALUES(value)).base;
}

/* Looks through ops of one operand. Going only backwards keeps it finite on unverified bodies. */
static OdsValue *before_conversions(OdsValue *value)
{
    OdsOp *op = ods_value_defining_op(value);
    for (OdsOp *each = op; each; each = ods_op_previous(each))
        if (each == op && ods_op_operands(op).count == 1) {
            value = ods_op_operand(op, 0);
            op = ods_value_defining_op(value);
        }
    return value;
}

/* If `value` is that operation on `known` and one more operand, the latter. */
static OdsValue *other_operand(OdsValue *value, const OdsLinalgScalarOp *choices, OdsValue *known)
{
    OdsOp *op = ods_value_defining_op(value);
    const OdsType *type = ods_value_type(value);
    if (!op || ods_op_operands(op).count != 2 ||
        !(ods_op_is_named(op, op_for(choices, type)) || ods_op_is_named(op, choices->on_floats) ||
          ods_op_is_named(op, choices->on_integers)))
        return NULL;
    OdsValue *lhs = before_conversions(ods_op_operand(op, 0));
    OdsValue *rhs = before_conversions(ods_op_operand(op, 1));
    if (lhs == known)
        return rhs;
    return rhs == known ? lhs : NULL;
}

bool ods_linalg_body_accumulates(OdsBlock *body, const OdsLinalgRecipe *recipe)
{
    OdsValues elements = ods_block_arguments(body);
    OdsOp *yield = ods_block_last_op(body);
    if (elements.count != recipe->num_inputs + 1 || !yield)
        return false;
    OdsValue *sum = before_conversions(ods_op_operand(yield, 0));
    OdsValue *product = other_operand(sum, &recipe->accumulate, elements.data[recipe->num_inputs]);
    return other_operand(product, &recipe->apply, elements.data[0]) == elements.data[1];
}

/* Short forms */

static size_t num_payload_operands(OdsValues elements, OdsLinalgPayloadOrder order)
{
    return elements.count - (order == ODS_LINALG_INPUTS_ONLY);
}

static OdsValue *payload_operand(OdsValues elements, OdsLinalgPayloadOrder order, size_t index)
{
    if (order == ODS_LINALG_INPUTS_ONLY)
        return elements.data[index];
    return elements.data[(index ? index : elements.count) - 1];
}

void ods_linalg_build_payload(OdsBuilder *b, OdsStr name, const OdsAttr *attrs,
                              OdsLinalgPayloadOrder order)
{
    OdsValues elements = ods_block_arguments(b->block);
    ODS_VEC(OdsValue *) operands = {0};
    for (size_t i = 0; i < num_payload_operands(elements, order); i++)
        ODS_PUSH(&operands, payload_operand(elements, order, i));
    OdsValue *value = build_scalar(b, name, (OdsValues){operands.data, operands.count},
                                   ods_value_type(elements.data[elements.count - 1]), attrs);
    free(operands.data);
    ods_linalg_yield_build(b, ODS_VALUES(value));
}

OdsOp *ods_linalg_find_payload(OdsBlock *body, OdsLinalgPayloadOrder order)
{
    OdsOp *op = ods_block_first_op(body), *yield = ods_block_last_op(body);
    if (ods_op_next(op) != yield || ods_op_operands(yield).count != 1 ||
        ods_op_results(op).count != 1 || ods_op_operand(yield, 0) != ods_op_result(op, 0) ||
        ods_op_regions(op).count || (!ods_op_info(op) && ods_op_properties(op)))
        return NULL;
    OdsValues elements = ods_block_arguments(body), operands = ods_op_operands(op);
    if (!operands.count || operands.count != num_payload_operands(elements, order))
        return NULL;
    for (size_t i = 0; i < operands.count; i++)
        if (operands.data[i] != payload_operand(elements, order, i))
            return NULL;
    return op;
}
