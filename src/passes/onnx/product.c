#include "passes/onnx/product.h"

enum {
    MAX_ROWS = 8, /* each needs a register for its address */
    MAX_VECTORS = 4,
    PANEL_BYTES = 640 * 1024, /* what a second-level cache holds beside the rows */
    USUAL_EXTENT = 768,       /* assumed of one that is not known */
};

typedef struct {
    int64_t rows, vectors, lanes;
} Tile;

static int64_t extent_or_usual(const OdsIndex *x)
{
    int64_t extent = ods_index_extent(x);
    return extent > 0 ? extent : USUAL_EXTENT;
}

static double count_pieces(const OdsIndex *x, int64_t size)
{
    int64_t pieces = (extent_or_usual(x) - 1) / size + 1;
    return (double)pieces;
}

/* The time for one step along the depth of all tiles, in multiplications. Ragged tiles cost as much
 * as whole ones, loads compete with arithmetic, and too few sums wait for each other. */
static double estimate(const OdsOnnxProduct *p, Tile tile)
{
    enum { LATENCY = 8 };
    int64_t sums = tile.rows * tile.vectors, width = tile.vectors * tile.lanes;
    double step =
        (double)(sums > LATENCY ? sums : LATENCY) + (double)(tile.rows + tile.vectors) / 2;
    double bytes =
        (double)extent_or_usual(p->depth) * (double)(width * ods_type_width(p->element)) / 8;
    double packing = (double)width / 2;
    return count_pieces(p->columns, width) *
           (packing + count_pieces(p->rows, tile.rows) * step * (bytes > PANEL_BYTES ? 1.25 : 1));
}

static Tile choose_tile(OdsCreate *c, const OdsOnnxProduct *p)
{
    Tile best = {1, 1, ods_vector_lanes(c, p->element)};
    /* Machines with 512-bit vectors have 32 registers, and the others 16. */
    int64_t registers = best.lanes * ods_type_width(p->element) >= 512 ? 32 : 16;
    for (Tile tile = best; tile.vectors <= MAX_VECTORS; tile.vectors++)
        for (tile.rows = 1; tile.rows <= MAX_ROWS; tile.rows++)
            if ((tile.rows + 1) * tile.vectors < registers && estimate(p, tile) < estimate(p, best))
                best = tile;
    return best;
}

static bool is_multiple(const OdsIndex *x, int64_t size)
{
    int64_t extent;
    return ods_index_is_literal(x, &extent) && extent % size == 0;
}

/* How much of `extent` the piece of this size that starts at `first` holds. */
static const OdsIndex *piece_size(OdsCreate *c, const OdsIndex *extent, const OdsIndex *first,
                                  int64_t size)
{
    const OdsIndex *whole = ods_index(c, size);
    return is_multiple(extent, size) ? whole
                                     : ods_index_min(c, whole, ods_index_sub(c, extent, first));
}

static void clear_if_ragged(const OdsOnnxPanel *panel)
{
    OdsCreate *c = panel->c;
    if (ods_index_is(panel->width, panel->capacity))
        return;
    ods_scf_if(c, ods_index_value(c, ods_index_lt(c, panel->width, ods_index(c, panel->capacity))));
    ods_onnx_fill(c, panel->buffer, ods_math_constant(c, panel->product->element, 0));
    ods_end(c);
}

static OdsCell vector_at(OdsCreate *c, const OdsIndex *row, int64_t vector, int64_t lanes)
{
    /* A list from ODS_INDEXES would end with this call. */
    OdsIndexes at =
        ods_indexes_join(c, ODS_INDEXES(row), ODS_INDEXES(ods_index(c, vector * lanes)));
    return (OdsCell){.indexes = at, .lanes = lanes};
}

static OdsValue *multiply_add(OdsCreate *c, OdsValue *x, OdsValue *y, OdsValue *sum)
{
    return ods_type_is(ods_value_type(x), ODS_TYPE_FLOAT)
               ? ods_math_fma(c, x, y, sum)
               : ods_math_add(c, ods_math_mul(c, x, y), sum);
}

/* Past the last row, a ragged tile repeats that one. */
static OdsValues sum_tile(const OdsOnnxPanel *panel, Tile tile, const OdsIndex *first_row)
{
    OdsCreate *c = panel->c;
    const OdsOnnxProduct *p = panel->product;
    const OdsType *vector = ods_vector_type(ODS_INTS(tile.lanes), p->element, (OdsBools){0});
    OdsValue *sums[MAX_ROWS * MAX_VECTORS], *right[MAX_VECTORS];
    OdsValues next = {sums, (size_t)(tile.rows * tile.vectors)}, carried = next;
    OdsValue *zero = ods_math_constant(c, vector, 0);
    for (size_t i = 0; i < next.count; i++)
        sums[i] = zero;

    OdsIndexes at = ods_krnl_loops_carrying(c, ODS_RANGES(ods_up_to(c, p->depth)), &carried);
    const OdsIndex *k = ODS_AT(at, 0);
    for (int64_t v = 0; v < tile.vectors; v++)
        right[v] = ods_vector_load(c, panel->buffer, vector_at(c, k, v, tile.lanes));
    for (int64_t r = 0; r < tile.rows; r++) {
        const OdsIndex *row = ods_index_plus(c, first_row, r);
        if (r > 0 && !is_multiple(p->rows, tile.rows))
            row = ods_index_min(c, row, ods_index_plus(c, p->rows, -1));
        OdsValue *left = p->load_left(panel, row, k);
        for (int64_t v = 0, i = r * tile.vectors; v < tile.vectors; v++, i++)
            sums[i] = multiply_add(c, left, right[v], ODS_AT(carried, i));
    }
    return ods_end_with(c, next);
}

/* The sums go through memory, so that one short loop stores whole and ragged tiles alike. */
static void store_tile(const OdsOnnxPanel *panel, Tile tile, const OdsIndex *first_row,
                       OdsValues sums, OdsValue *scratch)
{
    OdsCreate *c = panel->c;
    const OdsOnnxProduct *p = panel->product;
    for (int64_t i = 0; i < (int64_t)sums.count; i++)
        ods_vector_store(
            c, sums.data[i], scratch,
            vector_at(c, ods_index(c, i / tile.vectors), i % tile.vectors, tile.lanes));

    const OdsIndex *r =
        ods_krnl_loop(c, ods_up_to(c, piece_size(c, p->rows, first_row, tile.rows)));
    OdsSimd simd =
        ods_krnl_simd(c, ods_up_to(c, panel->width), p->stores_one_by_one ? 1 : tile.lanes);
    while (ods_simd_next(&simd))
        p->store(panel, &simd, ods_index_add(c, first_row, r),
                 ods_index_add(c, panel->first, simd.index),
                 ods_simd_load(&simd, scratch, ODS_CELL(r, simd.index)));
    ods_end(c);
}

static void multiply_panel(const OdsOnnxPanel *panel, Tile tile, bool is_parallel)
{
    OdsCreate *c = panel->c;
    const OdsOnnxProduct *p = panel->product;
    OdsIndexes scratch_dims = ODS_INDEXES(ods_index(c, tile.rows), ods_index(c, panel->capacity));
    OdsValue *scratch = is_parallel ? NULL : ods_onnx_allocate(c, p->element, scratch_dims);

    OdsRange rows = {ods_index(c, 0), p->rows, .step = tile.rows, .is_parallel = is_parallel};
    const OdsIndex *first_row = ods_krnl_loop(c, rows);
    if (is_parallel)
        scratch = ods_onnx_allocate(c, p->element, scratch_dims);
    store_tile(panel, tile, first_row, sum_tile(panel, tile, first_row), scratch);
    ods_end(c);
}

void ods_onnx_multiply(const OdsOnnxLowering *l, const OdsOnnxProduct *product)
{
    enum { FEW_PANELS = 4 };
    OdsCreate *c = l->c;
    Tile tile = choose_tile(c, product);
    OdsOnnxPanel panel = {c, product, .capacity = tile.vectors * tile.lanes};
    const OdsIndex *capacity = ods_index(c, panel.capacity);
    OdsIndexes counts = ods_indexes_join(
        c, product->batches, ODS_INDEXES(ods_index_ceil_div(c, product->columns, capacity)));

    /* Threads share out the panels, or the rows if there are few of those. */
    const OdsIndex *num_panels = ods_index_product(c, counts);
    bool is_parallel = ods_onnx_wants_threads(
        l, ods_index_product(c, ODS_INDEXES(num_panels, product->rows, product->depth)));
    bool shares_rows = is_parallel && extent_or_usual(num_panels) < FEW_PANELS;

    OdsIndexes at = ods_onnx_loops(c, counts, is_parallel && !shares_rows ? counts.count : 0);
    panel.batch = ods_indexes_between(at, 0, product->batches.count);
    panel.first = ods_index_mul(c, ODS_AT(at, product->batches.count), capacity);
    panel.width = piece_size(c, product->columns, panel.first, panel.capacity);
    panel.buffer = ods_onnx_allocate(c, product->element, ODS_INDEXES(product->depth, capacity));
    clear_if_ragged(&panel);
    product->pack_right(&panel);
    multiply_panel(&panel, tile, shares_rows);
    ods_end(c);
}
