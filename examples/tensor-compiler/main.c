/* Calls the functions of layers.mlir, and checks them against plain C. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* A memref of rank 2. Its elements start at `aligned`; `allocated` is what to free. */
typedef struct {
    float *allocated, *aligned;
    int64_t offset, sizes[2], strides[2];
} Matrix;

typedef void Compiled(Matrix *result, const Matrix *first, const Matrix *second);
/* NOLINTNEXTLINE(bugprone-reserved-identifier): MLIR's calling convention chose the names. */
Compiled _mlir_ciface_matmul_relu, _mlir_ciface_any_matmul_relu, _mlir_ciface_residual;

static float *at(Matrix m, int64_t row, int64_t column)
{
    return &m.aligned[row * m.strides[0] + column];
}

static Matrix zeros(int64_t rows, int64_t columns)
{
    float *elements = calloc((size_t)(rows * columns) + 1, sizeof *elements);
    if (!elements)
        abort();
    return (Matrix){elements, elements, 0, {rows, columns}, {columns, 1}};
}

/* Small whole numbers, whose sums are exact in any order. */
static Matrix sample(int64_t rows, int64_t columns)
{
    Matrix m = zeros(rows, columns);
    for (int64_t i = 0; i < rows * columns; i++)
        m.aligned[i] = (float)((i * i + i / 3) % 7 - 3);
    return m;
}

/* relu(a * b + bias), where the bias may be NULL. */
static Matrix layer(Matrix a, Matrix b, const Matrix *bias)
{
    Matrix result = zeros(a.sizes[0], b.sizes[1]);
    for (int64_t row = 0; row < a.sizes[0]; row++) {
        for (int64_t column = 0; column < b.sizes[1]; column++) {
            float sum = bias ? *at(*bias, row, column) : 0;
            for (int64_t k = 0; k < a.sizes[1]; k++)
                sum += *at(a, row, k) * *at(b, k, column);
            *at(result, row, column) = sum > 0 ? sum : 0;
        }
    }
    return result;
}

static Matrix matmul_relu(Matrix a, Matrix b)
{
    return layer(a, b, NULL);
}

static Matrix residual(Matrix x, Matrix w)
{
    Matrix hidden = layer(x, w, &x), result = layer(hidden, w, NULL);
    for (int64_t i = 0; i < x.sizes[0] * x.sizes[1]; i++)
        result.aligned[i] += x.aligned[i];
    free(hidden.allocated);
    return result;
}

/* Gives both versions of a function an m x k and a k x n matrix. */
static bool check(const char *name, Compiled *compiled, Matrix (*plain)(Matrix, Matrix), int m,
                  int k, int n)
{
    Matrix a = sample(m, k), b = sample(k, n), actual;
    compiled(&actual, &a, &b);
    Matrix wanted = plain(a, b);
    bool is_right = actual.sizes[0] == m && actual.sizes[1] == n;
    for (int i = 0; is_right && i < m * n; i++)
        is_right = actual.aligned[i] == wanted.aligned[i];
    printf("%s of %dx%d and %dx%d: %s\n", name, m, k, k, n, is_right ? "right" : "WRONG");
    free(a.allocated);
    free(b.allocated);
    free(actual.allocated);
    free(wanted.allocated);
    return is_right;
}

int main(void)
{
    bool ok = check("matmul_relu", _mlir_ciface_matmul_relu, matmul_relu, 4, 8, 16);
    ok &= check("any_matmul_relu", _mlir_ciface_any_matmul_relu, matmul_relu, 3, 0, 5);
    ok &= check("any_matmul_relu", _mlir_ciface_any_matmul_relu, matmul_relu, 523, 261, 270);
    ok &= check("residual", _mlir_ciface_residual, residual, 37, 21, 21);
    return ok ? 0 : 1;
}
