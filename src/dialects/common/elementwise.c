#include "dialects/common/elementwise.h"

#include "ods/elements.h"
#include "ods/types.h"
#include "support/memory.h"

/* Each element is interned on its way, so folding a large tensor would cost more than it saves. */
enum { MAX_FOLDED_ELEMENTS = 4096 };

static bool is_number(const OdsAttr *attr)
{
    return ods_attr_is(attr, ODS_ATTR_INTEGER) || ods_attr_is(attr, ODS_ATTR_FLOAT);
}

const OdsAttr *ods_uniform_number(const OdsAttr *constant)
{
    if (ods_attr_is(constant, ODS_ATTR_DENSE_ELEMENTS) && ods_dense_is_splat(constant))
        constant = ods_dense_element(constant, 0);
    return is_number(constant) ? constant : NULL;
}

const OdsAttr *ods_uniform_constant(const OdsType *type, const OdsAttr *number)
{
    if (!number || !ods_type_is_shaped(type))
        return number;
    return ods_type_has_static_shape(type) ? ods_dense_attr_of(type, ODS_ATTRS(number)) : NULL;
}

const OdsAttr *ods_uniform_integer(const OdsType *type, int64_t value)
{
    return ods_uniform_constant(type, ods_integer_attr(ods_type_element_or_self(type), value));
}

static const OdsAttr *map_dense(OdsAttrs constants, const OdsType *type, OdsElementRule *rule,
                                const void *data)
{
    int64_t count = ods_type_num_elements(type);
    if (count <= 0 || count > MAX_FOLDED_ELEMENTS)
        return NULL;
    const OdsAttr **elements = ods_alloc((size_t)count, sizeof *elements);
    size_t done = 0;
    for (; done < (size_t)count; done++) {
        const OdsAttr *operands[ODS_MAX_ELEMENTWISE_OPERANDS] = {0};
        for (size_t i = 0; i < constants.count; i++) {
            const OdsAttr *constant = constants.data[i];
            operands[i] = is_number(constant) ? constant : ods_dense_element(constant, done);
        }
        elements[done] = rule(data, operands, ods_type_element(type));
        if (!elements[done])
            break;
    }
    const OdsAttr *result =
        done == (size_t)count ? ods_dense_attr_of(type, (OdsAttrs){elements, done}) : NULL;
    free(elements);
    return result;
}

const OdsAttr *ods_map_elements(OdsAttrs constants, const OdsType *type, OdsElementRule *rule,
                                const void *data)
{
    const OdsAttr *numbers[ODS_MAX_ELEMENTWISE_OPERANDS] = {0};
    bool are_known = true, are_uniform = true;
    for (size_t i = 0; i < constants.count; i++) {
        const OdsAttr *constant = constants.data[i];
        if (ods_is_poison(constant))
            return constant;
        numbers[i] = constant ? ods_uniform_number(constant) : NULL;
        are_uniform = are_uniform && numbers[i];
        are_known = are_known && (numbers[i] || ods_attr_is(constant, ODS_ATTR_DENSE_ELEMENTS));
    }
    if (!are_known || ods_type_is_base_memref(type))
        return NULL;
    if (!are_uniform)
        return map_dense(constants, type, rule, data);
    return ods_uniform_constant(type, rule(data, numbers, ods_type_element_or_self(type)));
}
