/* Every op and block argument that is parsed has a point of its own. So that those cost sixteen
 * bytes and no hashing, the points of a file lie side by side in pages, in rising order. */
#include "ir/points.h"

#include "ir/uniquer.h"

enum { LARGEST_PAGE = 4096 };

typedef struct {
    unsigned char node[offsetof(OdsNode, size)];
    uint64_t order; /* the line, and below it the column */
} Point;

typedef struct OdsPointPage {
    const OdsAttr *file;
    uint32_t count, capacity;
    Point points[];
} Page;

/* The points of one file that were made in rising order, as a parser makes nearly all. Each of the
 * others has a page to itself, and is found by hashing. */
typedef struct {
    ODS_VEC(Page *) pages;
} Run;

static uint64_t order_of(const OdsLoc *point)
{
    return ((const Point *)point)->order;
}

const OdsAttr *ods_point_file(const OdsLoc *point)
{
    const char *first = (const char *)((const Point *)point - point->node.row);
    return ((const Page *)(first - offsetof(Page, points)))->file;
}

OdsFileRange ods_point_range(const OdsLoc *point)
{
    uint32_t line = (uint32_t)(order_of(point) >> 32), column = (uint32_t)order_of(point);
    return (OdsFileRange){line, column, line, column};
}

static Page *new_page(const OdsAttr *file, uint32_t capacity)
{
    Page *page = ods_arena_alloc(&file->node.ctx->arena, sizeof *page + capacity * sizeof(Point));
    *page = (Page){file, .capacity = capacity};
    return page;
}

static inline Point *add_point(Page *page, uint64_t order)
{
    static const OdsNode node = {ODS_ATTR_FILE_LOC, ODS_LOC_POINT, .depth = 1};
    uint16_t row = (uint16_t)page->count++;
    Point *point = &page->points[row];
    memcpy(point->node, &node, sizeof point->node);
    memcpy(point->node + offsetof(OdsNode, row), &row, sizeof row);
    point->order = order;
    return point;
}

static uint64_t last_order(const Page *page)
{
    return page->points[page->count - 1].order;
}

static Run *run_of_file(OdsContext *ctx, const OdsAttr *file)
{
    void **run = ods_map_slot(&ctx->storage->runs_by_file, file);
    if (!*run)
        *run = ODS_NEW(&ctx->arena, Run);
    return *run;
}

static int compare_to_point(const void *order, const void *point)
{
    uint64_t wanted = *(const uint64_t *)order, found = ((const Point *)point)->order;
    return (wanted > found) - (wanted < found);
}

static int compare_to_page(const void *order, const void *entry)
{
    const Page *page = *(Page *const *)entry;
    if (compare_to_point(order, page->points) < 0)
        return -1;
    return compare_to_point(order, &page->points[page->count - 1]) > 0;
}

static Point *find_in_run(const Run *run, uint64_t order)
{
    Page **page = bsearch(&order, run->pages.data, run->pages.count, sizeof *page, compare_to_page);
    return page ? bsearch(&order, (*page)->points, (*page)->count, sizeof(Point), compare_to_point)
                : NULL;
}

typedef struct {
    const OdsAttr *file;
    uint64_t order;
} StrayKey;

static bool stray_matches(const void *point, const void *key)
{
    const StrayKey *wanted = key;
    return order_of(point) == wanted->order && ods_point_file(point) == wanted->file;
}

static Point *stray_point(const OdsAttr *file, uint64_t order)
{
    OdsSet *strays = &file->node.ctx->storage->stray_points;
    uint64_t hash = ods_hash_pointer(ods_hash_word(0, order), file);
    Point *point = ods_set_find(strays, hash, stray_matches, &(StrayKey){file, order});
    if (!point) {
        point = add_point(new_page(file, 1), order);
        ods_set_add(strays, hash, point);
    }
    return point;
}

/* Kept apart, so that a point that goes next on the same page does not pay for its registers. */
__attribute__((noinline)) static Point *find_or_add_point(const OdsAttr *file, uint64_t order)
{
    OdsContext *ctx = file->node.ctx;
    Run *run = run_of_file(ctx, file);
    Page *last = run->pages.count ? ODS_LAST(&run->pages) : NULL;
    if (last && order <= last_order(last)) {
        Point *point = find_in_run(run, order);
        return point ? point : stray_point(file, order);
    }
    if (!last || last->count == last->capacity) {
        last = new_page(file, last ? ODS_MIN(2 * last->capacity, LARGEST_PAGE) : 1);
        ODS_ARENA_PUSH(&ctx->arena, &run->pages, last);
    }
    ctx->storage->last_page = last;
    return add_point(last, order);
}

const OdsLoc *ods_file_loc(const OdsAttr *file, uint32_t line, uint32_t column)
{
    if (!file || file->node.kind != ODS_ATTR_STRING)
        return NULL;
    uint64_t order = (uint64_t)line << 32 | column;
    Page *last = file->node.ctx->storage->last_page;
    bool goes_next =
        last && last->file == file && last->count < last->capacity && order > last_order(last);
    return (const OdsLoc *)(goes_next ? add_point(last, order) : find_or_add_point(file, order));
}
