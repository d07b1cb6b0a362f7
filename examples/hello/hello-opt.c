/* hello-opt FILE: lowers a program that uses the hello dialect, and prints it as LLVM IR. */
#include <stdlib.h>

#include <ods/dialects.h>
#include <ods/llvm_ir.h>

#include "hello-passes.h"

static OdsOp *read_module(OdsContext *ctx, const char *path)
{
    FILE *file = fopen(path, "rb");
    char *text = NULL;
    size_t capacity = 0;
    ssize_t size = file ? getdelim(&text, &capacity, '\0', file) : -1;
    OdsOp *module = NULL;
    if (!file || ferror(file))
        perror(path);
    else
        module = ods_parse_module(ctx, path, size > 0 ? text : "", size > 0 ? (size_t)size : 0);
    if (file)
        fclose(file);
    free(text);
    return module;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: hello-opt FILE.mlir\n", stderr);
        return 2;
    }
    OdsContext *ctx = ods_context_create();
    ods_add_shipped_dialects(ctx);
    ods_add_shipped_passes(ctx);
    add_hello_passes(ctx); /* this program's own, in the place of the shipped copies */

    OdsOp *module = read_module(ctx, argv[1]);
    bool ok = module && ods_run_passes(module, "canonicalize,lower-hello") &&
              ods_write_llvm_ir(module, stdout) && fflush(stdout) == 0;
    ods_context_destroy(ctx);
    return ok ? 0 : 1;
}
