/* matmul JOB THREADS M N K: races the tensor compiler's function `matmul` against OpenBLAS. */
#include <cblas.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "measure.h"

typedef struct {
    float *allocated, *aligned;
    int64_t offset, sizes[2], strides[2];
} Matrix;

void compiled_matmul(Matrix *result, const Matrix *a,
                     const Matrix *b) __asm__("_mlir_ciface_matmul");

typedef struct {
    Matrix a, b, ours, theirs;
} Product;

static Matrix random_matrix(int64_t rows, int64_t columns, unsigned seed)
{
    float *elements = random_floats((size_t)(rows * columns), seed);
    return (Matrix){elements, elements, 0, {rows, columns}, {columns, 1}};
}

/* Our time includes allocating the result. */
static void run_ours(void *data)
{
    Product *p = data;
    free(p->ours.allocated);
    compiled_matmul(&p->ours, &p->a, &p->b);
}

static void run_theirs(void *data)
{
    Product *p = data;
    int m = (int)p->a.sizes[0], k = (int)p->a.sizes[1], n = (int)p->b.sizes[1];
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, m, n, k, 1, p->a.aligned, k,
                p->b.aligned, n, 0, p->theirs.aligned, n);
}

int main(int argc, char **argv)
{
    if (argc != 6) {
        fputs("usage: matmul JOB THREADS M N K\n", stderr);
        return 2;
    }
    int threads = (int)strtol(argv[2], NULL, 10);
    int64_t m = strtol(argv[3], NULL, 10), n = strtol(argv[4], NULL, 10),
            k = strtol(argv[5], NULL, 10);
    Product p = {
        .a = random_matrix(m, k, 1), .b = random_matrix(k, n, 2), .theirs = random_matrix(m, n, 3)};
    openblas_set_num_threads(threads);
    run_ours(&p);
    run_theirs(&p);
    bool agree =
        results_agree(p.ours.aligned + p.ours.offset, p.theirs.aligned, (size_t)(m * n), 1e-5);
    char peer[64];
    snprintf(peer, sizeof peer, "OpenBLAS, %s", openblas_get_corename());
    if (agree)
        print_race(argv[1], threads, (Contender){"my-opt", run_ours, &p},
                   (Contender){peer, run_theirs, &p});
    free(p.a.allocated);
    free(p.b.allocated);
    free(p.ours.allocated);
    free(p.theirs.allocated);
    return !agree;
}
