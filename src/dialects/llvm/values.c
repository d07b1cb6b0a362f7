/* Comparisons, casts, and the parts of aggregates and vectors. */
#include "dialects/common/lists.h"
#include "dialects/llvm/llvm.h"
#include "ods/text.h"

/* Comparisons */

static bool parse_predicate(OdsParser *p, const OdsEnumInfo *info, const OdsAttr **predicate)
{
    if (!ods_at_string(p))
        return ods_expected(p, "a predicate in quotes");
    return ods_parse_enum_attr(p, info, ods_integer_type(ods_parser_context(p), 64), predicate);
}

static void print_predicate(OdsPrinter *p, const OdsEnumInfo *info, const OdsAttr *predicate)
{
    ods_print_string(p, ods_str(ods_enum_spelling(info, ods_unsigned_value(predicate))));
}

bool ods_llvm_parse_int_predicate(OdsParser *p, const OdsAttr **predicate)
{
    return parse_predicate(p, ods_llvm_int_predicate_enum(), predicate);
}

void ods_llvm_print_int_predicate(OdsPrinter *p, OdsOp *op, const OdsAttr *predicate)
{
    (void)op;
    print_predicate(p, ods_llvm_int_predicate_enum(), predicate);
}

bool ods_llvm_parse_float_predicate(OdsParser *p, const OdsAttr **predicate)
{
    return parse_predicate(p, ods_llvm_float_predicate_enum(), predicate);
}

void ods_llvm_print_float_predicate(OdsPrinter *p, OdsOp *op, const OdsAttr *predicate)
{
    (void)op;
    print_predicate(p, ods_llvm_float_predicate_enum(), predicate);
}

/* Casts */

static bool refuse_cast(const OdsOp *op, const char *rule)
{
    return ods_op_error(op, "cannot turn '%s' into '%s': %s",
                        ods_type_text(ods_op_operand_type(op, 0)),
                        ods_type_text(ods_op_result_type(op, 0)), rule);
}

bool ods_llvm_verify_extension(OdsOp *op)
{
    const OdsType *from = ods_op_operand_type(op, 0);
    const OdsType *to = ods_op_result_type(op, 0);
    if (ods_type_with_element(from, ods_type_element_or_self(to)) != to)
        return refuse_cast(op, "the lanes must stay as many");
    return ods_type_width(ods_type_element_or_self(to)) >
               ods_type_width(ods_type_element_or_self(from)) ||
           refuse_cast(op, "the result must be wider");
}

bool ods_llvm_bitcast_verify(OdsLlvmBitcastOp op)
{
    const OdsType *from = ods_value_type(ods_llvm_bitcast_get_arg(op));
    const OdsType *to = ods_value_type(ods_llvm_bitcast_get_res(op));
    const OdsType *from_lane = ods_type_element_or_self(from);
    const OdsType *to_lane = ods_type_element_or_self(to);
    if (ods_llvm_pointer_type_is(from_lane) != ods_llvm_pointer_type_is(to_lane))
        return refuse_cast(op.base, "use 'llvm.ptrtoint' or 'llvm.inttoptr'");
    if (!ods_llvm_pointer_type_is(from_lane))
        return true;
    if ((from == from_lane) != (to == to_lane))
        return refuse_cast(op.base, "both or neither must be a vector of pointers");
    return from_lane == to_lane || refuse_cast(op.base, "use 'llvm.addrspacecast'");
}

/* Aggregates */

bool ods_llvm_parse_member_type(OdsParser *p, OdsTypes *res_type, OdsTypes container_type,
                                const OdsAttr *position)
{
    const OdsType *member =
        ods_llvm_type_at(container_type.data[0], ods_i64_array_values(position));
    if (!member)
        return ods_parser_error(p, ods_parser_place(p), "'%s' has no member at %s",
                                ods_type_text(container_type.data[0]), ods_attr_text(position));
    ODS_APPEND(p, res_type, member);
    return true;
}

void ods_llvm_print_member_type(OdsPrinter *p, OdsOp *op, const OdsType *res_type,
                                const OdsType *container_type, const OdsAttr *position)
{
    (void)p, (void)op, (void)res_type, (void)container_type, (void)position;
}

static bool check_member(const OdsOp *op, const OdsAttr *position, const OdsValue *value)
{
    const OdsType *container = ods_op_operand_type(op, 0);
    const OdsType *member = ods_llvm_type_at(container, ods_i64_array_values(position));
    if (!member)
        return ods_op_error(op, "finds no member of '%s' at %s", ods_type_text(container),
                            ods_attr_text(position));
    return member == ods_value_type(value) ||
           ods_op_error(op, "takes the member to be '%s', but it is '%s'",
                        ods_type_text(ods_value_type(value)), ods_type_text(member));
}

bool ods_llvm_extractvalue_verify(OdsLlvmExtractValueOp op)
{
    return check_member(op.base, ods_llvm_extractvalue_get_position_attr(op),
                        ods_llvm_extractvalue_get_res(op));
}

bool ods_llvm_insertvalue_verify(OdsLlvmInsertValueOp op)
{
    return check_member(op.base, ods_llvm_insertvalue_get_position_attr(op),
                        ods_llvm_insertvalue_get_value(op));
}

/* Finds the value that was inserted there, if that was lately. */
bool ods_llvm_extractvalue_fold(OdsLlvmExtractValueOp op, OdsAttrs constants, OdsFolded *results)
{
    enum { MOST_INSERTIONS_PASSED = 64 };
    (void)constants;
    OdsInts wanted = ods_llvm_extractvalue_get_position(op);
    OdsValue *container = ods_llvm_extractvalue_get_container(op);
    for (int passed = 0; passed < MOST_INSERTIONS_PASSED; passed++) {
        OdsLlvmInsertValueOp insert = ods_llvm_insertvalue_cast(ods_value_defining_op(container));
        if (!insert.base)
            break;
        OdsInts position = ods_llvm_insertvalue_get_position(insert);
        if (ods_positions_overlap(position, wanted)) {
            results->value = ods_llvm_insertvalue_get_value(insert);
            return position.count == wanted.count;
        }
        container = ods_llvm_insertvalue_get_container(insert);
    }
    return false;
}

/* Vectors */

bool ods_llvm_parse_shuffled_type(OdsParser *p, OdsTypes *res_type, OdsTypes v1_type,
                                  const OdsAttr *mask)
{
    const OdsType *source = v1_type.data[0];
    const OdsType *result =
        ods_vector_type(ODS_INTS((int64_t)ods_dense_array_size(mask)), ods_type_element(source),
                        ods_vector_scalable_dims(source));
    if (!result)
        return ods_parser_error(p, ods_parser_place(p),
                                "a shuffle takes one lane or more from 1-D vectors");
    ODS_APPEND(p, res_type, result);
    return true;
}

void ods_llvm_print_shuffled_type(OdsPrinter *p, OdsOp *op, const OdsType *res_type,
                                  const OdsType *v1_type, const OdsAttr *mask)
{
    (void)p, (void)op, (void)res_type, (void)v1_type, (void)mask;
}

bool ods_llvm_shufflevector_verify(OdsLlvmShuffleVectorOp op)
{
    if (!ods_vector_is_scalable(ods_value_type(ods_llvm_shufflevector_get_v1(op))))
        return true;
    ODS_EACH(lane, ods_llvm_shufflevector_get_mask(op))
        if (*lane != 0)
            return ods_op_error(op.base, "can take only lane 0 of a scalable vector");
    return true;
}
