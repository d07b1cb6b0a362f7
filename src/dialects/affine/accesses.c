/* The syntax and checks of the affine ops that reach into memory. */
#include "dialects/affine/maps.h"

static const char *const dma_maps[ODS_MAX_ACCESSES] = {"src_map", "dst_map", "tag_map"};

static bool is_load(const OdsOpInfo *info)
{
    return info == &ods_affine_load_info || info == &ods_affine_vector_load_info;
}

static bool is_store(const OdsOpInfo *info)
{
    return info == &ods_affine_store_info || info == &ods_affine_vector_store_info;
}

static bool moves_vector(const OdsOpInfo *info)
{
    return info == &ods_affine_vector_load_info || info == &ods_affine_vector_store_info;
}

/* A DMA op has the maps from this one on. */
static size_t first_dma_map(const OdsOpInfo *info)
{
    return info == &ods_affine_dma_start_info ? 0 : ODS_MAX_ACCESSES - 1;
}

static OdsAccess access_at(const OdsOp *op, size_t position, const char *map_name)
{
    OdsAppliedMap subscripts = {ods_op_attr(op, map_name),
                                ods_drop_values(ods_op_operands(op), position + 1)};
    return (OdsAccess){ods_op_operand(op, position), subscripts, position, map_name};
}

static OdsAccess only_access(const OdsOp *op)
{
    return access_at(op, is_store(ods_op_info(op)), "map");
}

size_t ods_affine_accesses(const OdsOp *op, OdsAccess accesses[ODS_MAX_ACCESSES])
{
    const OdsOpInfo *info = ods_op_info(op);
    if (is_load(info) || is_store(info) || info == &ods_affine_prefetch_info) {
        accesses[0] = only_access(op);
        return 1;
    }
    if (info != &ods_affine_dma_start_info && info != &ods_affine_dma_wait_info)
        return 0;
    size_t count = 0, position = 0;
    for (size_t i = first_dma_map(info); i < ODS_MAX_ACCESSES; i++) {
        OdsAccess access = access_at(op, position, dma_maps[i]);
        size_t num_inputs = ods_map_num_inputs(access.subscripts.map);
        access.subscripts.operands = ods_take_values(access.subscripts.operands, num_inputs);
        accesses[count++] = access;
        position += 1 + num_inputs;
    }
    return count;
}

/* %memref[subscripts], as this group of operands and the next. */
static bool parse_place(OdsParser *p, OdsParsedOp *op, size_t group, size_t slot)
{
    return ods_parse_operand(p, &op->operands[group]) &&
           ods_parse_affine_subscripts(p, "[", "]", &op->attrs[slot], &op->operands[group + 1]) &&
           ods_imply_indices(p, op, group + 1);
}

static void print_place(OdsPrinter *p, OdsAccess access)
{
    ods_print(p, " ");
    ods_print_value(p, access.memref);
    ods_print(p, "[");
    ods_print_affine_subscripts(p, access.subscripts.map, access.subscripts.operands);
    ods_print(p, "]");
}

static bool parse_memref_type(OdsParser *p, const OdsType **type)
{
    OdsPlace place = ods_parser_place(p);
    return ods_parse_type(p, type) &&
           (ods_type_is(*type, ODS_TYPE_MEMREF) ||
            ods_parser_error(p, place, "expected a ranked memref type, found '%s'",
                             ods_type_text(*type)));
}

static void print_attrs_and_type(OdsPrinter *p, const OdsOp *op, OdsInts hidden)
{
    ods_print_attr_dict(p, op, 0, hidden);
    ods_print(p, " : ");
    ods_print_type(p, ods_value_type(only_access(op).memref));
}

bool ods_verify_subscript_count(OdsOp *op, const OdsType *memref, const OdsAttr *map)
{
    size_t count = ods_map_results(map).count;
    return count == ods_type_shape(memref).count ||
           ods_op_error(op, "needs a subscript for each dimension of '%s', but has %zu",
                        ods_type_text(memref), count);
}

static bool verify_place(OdsOp *op, OdsAccess access)
{
    return ods_verify_subscript_count(op, ods_value_type(access.memref), access.subscripts.map) &&
           ods_verify_subscript_operands(op, access.subscripts);
}

/* Loads and stores */

static const OdsType *moved_type(const OdsOp *op)
{
    return ods_value_type(is_store(ods_op_info(op)) ? ods_op_operand(op, 0) : ods_op_result(op, 0));
}

bool ods_affine_parse_access(OdsParser *p, OdsParsedOp *op)
{
    size_t group = is_store(op->info);
    const OdsType *memref = NULL;
    if (is_store(op->info) && (!ods_parse_operand(p, &op->operands[0]) || !ods_expect(p, ",")))
        return false;
    if (!parse_place(p, op, group, 0) || !ods_parse_attr_dict(p, op) || !ods_expect(p, ":") ||
        !parse_memref_type(p, &memref) || !ods_imply_operand_type(p, op, group, memref))
        return false;
    const OdsType *moved = ods_type_element(memref);
    if (moves_vector(op->info) && (!ods_expect(p, ",") || !ods_parse_type(p, &moved)))
        return false;
    return is_store(op->info) ? ods_imply_operand_type(p, op, 0, moved)
                              : ods_imply_result_type(p, op, 0, moved);
}

void ods_affine_print_access(OdsPrinter *p, OdsOp *op)
{
    if (is_store(ods_op_info(op))) {
        ods_print(p, " ");
        ods_print_value(p, ods_op_operand(op, 0));
        ods_print(p, ",");
    }
    print_place(p, only_access(op));
    print_attrs_and_type(p, op, ODS_INTS(0));
    if (moves_vector(ods_op_info(op))) {
        ods_print(p, ", ");
        ods_print_type(p, moved_type(op));
    }
}

bool ods_affine_verify_access(OdsOp *op)
{
    OdsAccess access = only_access(op);
    const OdsType *memref = ods_value_type(access.memref), *element = moved_type(op);
    if (moves_vector(ods_op_info(op)))
        element = ods_type_element(element);
    if (element != ods_type_element(memref))
        return ods_op_error(op, "moves '%s', which is not the element type of '%s'",
                            ods_type_text(element), ods_type_text(memref));
    return verify_place(op, access);
}

/* affine.prefetch, and krnl.prefetch, which has the same parts */

/* , yes or , no */
static bool parse_choice(OdsParser *p, const char *yes, const char *no, const OdsAttr **flag)
{
    if (!ods_expect(p, ","))
        return false;
    *flag = ods_bool_attr(ods_parser_context(p), ods_at(p, yes));
    return ods_accept(p, yes) || ods_accept(p, no) ||
           ods_parser_error(p, ods_parser_place(p), "expected '%s' or '%s'", yes, no);
}

bool ods_affine_prefetch_parse(OdsParser *p, OdsParsedOp *op)
{
    const OdsType *memref = NULL;
    return parse_place(p, op, ODS_AFFINE_PREFETCH_OPERAND_MEMREF, ODS_AFFINE_PREFETCH_ATTR_MAP) &&
           parse_choice(p, "write", "read", &op->attrs[ODS_AFFINE_PREFETCH_ATTR_IS_WRITE]) &&
           ods_expect(p, ",") && ods_expect(p, "locality") && ods_expect(p, "<") &&
           ods_parse_attr(p, ods_integer_type(ods_parser_context(p), 32),
                          &op->attrs[ODS_AFFINE_PREFETCH_ATTR_LOCALITY_HINT]) &&
           ods_expect(p, ">") &&
           parse_choice(p, "data", "instr", &op->attrs[ODS_AFFINE_PREFETCH_ATTR_IS_DATA_CACHE]) &&
           ods_parse_attr_dict(p, op) && ods_expect(p, ":") && parse_memref_type(p, &memref) &&
           ods_imply_operand_type(p, op, ODS_AFFINE_PREFETCH_OPERAND_MEMREF, memref);
}

void ods_affine_prefetch_print(OdsPrinter *p, OdsAffinePrefetchOp op)
{
    print_place(p, only_access(op.base));
    ods_print(p, ods_affine_prefetch_get_is_write(op) ? ", write, locality<" : ", read, locality<");
    ods_print_int(p, ods_affine_prefetch_get_locality_hint(op));
    ods_print(p, ods_affine_prefetch_get_is_data_cache(op) ? ">, data" : ">, instr");
    print_attrs_and_type(
        p, op.base,
        ODS_INTS(ODS_AFFINE_PREFETCH_ATTR_IS_WRITE, ODS_AFFINE_PREFETCH_ATTR_LOCALITY_HINT,
                 ODS_AFFINE_PREFETCH_ATTR_IS_DATA_CACHE, ODS_AFFINE_PREFETCH_ATTR_MAP));
}

bool ods_affine_prefetch_verify(OdsAffinePrefetchOp op)
{
    return verify_place(op.base, only_access(op.base));
}

/* DMA */

bool ods_affine_parse_dma(OdsParser *p, OdsParsedOp *op)
{
    OdsContext *ctx = ods_parser_context(p);
    OdsValueNames *operands = &op->operands[0];
    size_t first = first_dma_map(op->info), positions[ODS_MAX_ACCESSES] = {0};
    for (size_t i = first; i < ODS_MAX_ACCESSES; i++) {
        const OdsAttr *map = NULL;
        positions[i] = operands->count;
        if (!ods_parse_operand(p, operands) ||
            !ods_parse_affine_subscripts(p, "[", "]", &map, operands) || !ods_expect(p, ","))
            return false;
        op->discardable = ods_dictionary_with(ctx, op->discardable, ods_str(dma_maps[i]), map);
    }
    if (!ods_parse_operands(p, operands))
        return false;
    ods_accept(p, ","); /* MLIR lets one trail */
    if (!ods_expect(p, ":"))
        return false;

    for (size_t i = 0, next = first; i < operands->count; i++) {
        const OdsType *type = ods_index_type(ctx);
        if (next < ODS_MAX_ACCESSES && i == positions[next]) {
            if ((next != first && !ods_expect(p, ",")) || !parse_memref_type(p, &type))
                return false;
            next++;
        }
        ODS_APPEND(p, &op->operand_types[0], type);
    }
    return true;
}

/* The number of elements, and the stride if there is one. */
static OdsValues dma_counts(const OdsOp *op, OdsAccess tag)
{
    return ods_drop_values(ods_op_operands(op), tag.position + 1 + tag.subscripts.operands.count);
}

void ods_affine_print_dma(OdsPrinter *p, OdsOp *op)
{
    OdsAccess accesses[ODS_MAX_ACCESSES] = {0};
    size_t count = ods_affine_accesses(op, accesses);
    for (size_t i = 0; i < count; i++) {
        print_place(p, accesses[i]);
        ods_print(p, ",");
    }
    ods_print(p, " ");
    ods_print_values(p, dma_counts(op, accesses[count - 1]));
    for (size_t i = 0; i < count; i++) {
        ods_print(p, i ? ", " : " : ");
        ods_print_type(p, ods_value_type(accesses[i].memref));
    }
}

bool ods_affine_verify_dma(OdsOp *op)
{
    OdsAccess accesses[ODS_MAX_ACCESSES] = {0};
    size_t count = ods_affine_accesses(op, accesses);
    for (size_t i = 0; i < count; i++) {
        if (!ods_attr_is(accesses[i].subscripts.map, ODS_ATTR_AFFINE_MAP))
            return ods_op_error(op, "needs an affine map as its '%s'", accesses[i].map_name);
        if (!ods_type_is(ods_value_type(accesses[i].memref), ODS_TYPE_MEMREF))
            return ods_op_error(op, "needs a ranked memref as operand #%zu", accesses[i].position);
        if (!ods_verify_subscript_operands(op, accesses[i].subscripts))
            return false;
    }
    bool may_stride = ods_op_is(op, &ods_affine_dma_start_info);
    size_t num_counts = dma_counts(op, accesses[count - 1]).count;
    return num_counts == 1 || (may_stride && num_counts == 3) ||
           ods_op_error(op,
                        "needs a number of elements after its tag%s, but has %zu operands there",
                        may_stride ? ", and perhaps a stride and its length" : "", num_counts);
}
