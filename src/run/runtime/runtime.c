/* Compiled into every model. It checks the inputs, calls the compiled graph and copies the outputs.
 *
 * The linker's --wrap sends the graph's calls of malloc, free, puts and abort here. A failed
 * assertion or allocation can thus return to the caller, and lose no memory. */
#include <setjmp.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "tensor.h"

/* In a port's shape, a negative size is one of these. Symbols count down from the first. */
enum { ANY_SIZE = -1, FIRST_SYMBOL = -2 };

typedef struct {
    int32_t type, rank;
    int64_t shape[ODS_MODEL_MAX_RANK];
    size_t element_size;
    const char *complaint;
} Port;

typedef struct {
    const Port *inputs, *outputs;
    size_t num_inputs, num_outputs, num_symbols;
    void (*call)(void *results, void *const *arguments);
} Model;

/* As the lowering to LLVM lays out a memref. */
typedef struct {
    void *allocated, *aligned;
    int64_t offset, sizes_then_strides[];
} Descriptor;

typedef struct Block {
    _Alignas(max_align_t) struct Block *previous;
    struct Block *next;
    size_t size;
} Block;

/* Blocks of this size and more are kept for the next tensor, and the next call. malloc would give
 * them back to the kernel, and faulting them in again takes longer than most operators do. */
enum { LARGE_BLOCK = 64 * 1024 };
static Block *_Atomic idle_spares;

/* Work that a failure ends: a call of the model, or one thread's share of a parallel loop. */
typedef struct {
    jmp_buf escape;
    const char *message;
    Block blocks;  /* a ring of all that it has allocated */
    Block *spares; /* a list, smallest first */
} Task;

static _Thread_local Task *task;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker and LLVM choose these names. */
void *__real_malloc(size_t size);
void __real_free(void *memory);

static _Noreturn void fail(const char *message)
{
    task->message = message;
    longjmp(task->escape, 1);
}

static void *allocate(size_t size, size_t extra)
{
    void *memory = size < PTRDIFF_MAX ? __real_malloc(size + extra) : NULL;
    if (!memory)
        fail("a tensor does not fit in memory, or has a negative size");
    return memory;
}

static void free_spares(Block *spares)
{
    for (Block *next; spares; spares = next) {
        next = spares->next;
        __real_free(spares);
    }
}

__attribute__((destructor)) static void free_idle_spares(void)
{
    free_spares(atomic_exchange(&idle_spares, NULL));
}

/* The smallest that fits. If none does, the largest goes, so that spares cannot pile up. */
static Block *take_spare(size_t size)
{
    Block **link = &task->spares;
    if (!*link || size < LARGE_BLOCK)
        return NULL;
    while ((*link)->size < size && (*link)->next)
        link = &(*link)->next;
    Block *spare = *link;
    *link = spare->next;
    if (spare->size >= size)
        return spare;
    __real_free(spare);
    return NULL;
}

static void keep_spare(Block *block)
{
    Block **link = &task->spares;
    while (*link && (*link)->size < block->size)
        link = &(*link)->next;
    block->next = *link;
    *link = block;
}

void *__wrap_malloc(size_t size)
{
    Block *block = take_spare(size);
    if (block)
        size = block->size;
    else
        block = allocate(size, sizeof *block);
    *block = (Block){&task->blocks, task->blocks.next, size};
    block->previous->next = block->next->previous = block;
    return block + 1;
}

/* LLVM makes this of a malloc and a memset. */
void *__wrap_calloc(size_t count, size_t size)
{
    return memset(__wrap_malloc(count * size), 0, count * size);
}

void __wrap_free(void *memory)
{
    if (!memory)
        return;
    Block *block = (Block *)memory - 1;
    block->previous->next = block->next;
    block->next->previous = block->previous;
    if (block->size >= LARGE_BLOCK)
        keep_spare(block);
    else
        __real_free(block);
}

/* A failed cf.assert puts its message, then aborts. */
int __wrap_puts(const char *message)
{
    task->message = message;
    return 0;
}

_Noreturn void __wrap_abort(void)
{
    fail(task->message ? task->message : "the model aborted");
}

/* LLVM calls these to round to bf16, and libgcc before 13 lacks them. A bf16 is returned in the low
 * bits of the register that a float would be. */
float __truncsfbf2(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits = __builtin_isnan(value) ? bits >> 16 | 0x40 : (bits + 0x7FFF + (bits >> 16 & 1)) >> 16;
    memcpy(&value, &bits, sizeof bits);
    return value;
}

float __truncdfbf2(double value)
{
    return __truncsfbf2((float)value);
}

/* Leaves a message in `inner` if the work fails, and of what it has allocated only the spares. */
static void attempt(Task *inner, void (*work)(void *), void *data)
{
    Task *outer = task;
    task = inner;
    inner->blocks = (Block){&inner->blocks, &inner->blocks, 0};
    if (setjmp(inner->escape) == 0) {
        work(data);
        inner->message = NULL;
    }
    while (inner->blocks.next != &inner->blocks)
        __wrap_free(inner->blocks.next + 1);
    task = outer;
}

#ifdef ODS_MODEL_THREADS
void __real_GOMP_parallel(void (*body)(void *), void *data, unsigned threads, unsigned flags);

typedef struct {
    void (*body)(void *);
    void *data;
    const char *_Atomic failure;
} Loop;

/* A model's loops hold no barrier, so no thread waits for one that has left early. */
static void run_share(void *data)
{
    Loop *loop = data;
    Task share = {0};
    attempt(&share, loop->body, loop->data);
    free_spares(share.spares);
    if (share.message)
        loop->failure = share.message;
}

/* A failure is passed on once all the threads have ended. */
void __wrap_GOMP_parallel(void (*body)(void *), void *data, unsigned threads, unsigned flags)
{
    Loop loop = {body, data, NULL};
    __real_GOMP_parallel(run_share, &loop, threads, flags);
    if (loop.failure)
        fail(loop.failure);
}
#endif
/* NOLINTEND(bugprone-reserved-identifier) */

static size_t descriptor_size(const Port *port)
{
    return sizeof(Descriptor) + 2 * (size_t)port->rank * sizeof(int64_t);
}

static bool size_fits(int64_t size, int64_t wanted, int64_t *symbols)
{
    if (wanted <= FIRST_SYMBOL) {
        int64_t *symbol = &symbols[FIRST_SYMBOL - wanted];
        wanted = *symbol = *symbol == ANY_SIZE ? size : *symbol;
    }
    return size >= 0 && (wanted == ANY_SIZE || size == wanted);
}

static Descriptor *describe_input(const Port *port, const OdsModelTensor *input, int64_t *symbols)
{
    if (input->type != port->type || input->rank != port->rank)
        fail(port->complaint);
    Descriptor *descriptor = __wrap_malloc(descriptor_size(port));
    *descriptor = (Descriptor){input->data, input->data, 0};
    int64_t stride = 1;
    for (int i = port->rank - 1; i >= 0; i--) {
        descriptor->sizes_then_strides[i] = input->shape[i];
        descriptor->sizes_then_strides[port->rank + i] = stride;
        if (!size_fits(input->shape[i], port->shape[i], symbols) ||
            __builtin_mul_overflow(stride, input->shape[i], &stride))
            fail(port->complaint);
    }
    return descriptor;
}

/* A copy, since a result may be an input, a constant or another result. */
static void copy_output(const Port *port, const Descriptor *result, OdsModelTensor *output)
{
    size_t size = port->element_size;
    output->type = port->type;
    output->rank = port->rank;
    for (int i = 0; i < port->rank; i++) {
        output->shape[i] = result->sizes_then_strides[i];
        if (output->shape[i] < 0 || __builtin_mul_overflow(size, output->shape[i], &size))
            fail("an output has a negative or an impossibly large size");
    }
    output->data = allocate(size, size == 0);
    if (size)
        memcpy(output->data, result->aligned, size);
}

typedef struct {
    const Model *model;
    const OdsModelTensor *inputs;
    OdsModelTensor *outputs;
} Request;

static void run(void *data)
{
    const Request *request = data;
    const Model *model = request->model;
    int64_t *symbols = __wrap_malloc(model->num_symbols * sizeof *symbols);
    for (size_t i = 0; i < model->num_symbols; i++)
        symbols[i] = ANY_SIZE;
    void **arguments = __wrap_malloc(model->num_inputs * sizeof *arguments);
    for (size_t i = 0; i < model->num_inputs; i++)
        arguments[i] = describe_input(&model->inputs[i], &request->inputs[i], symbols);

    size_t size = 0;
    for (size_t i = 0; i < model->num_outputs; i++)
        size += descriptor_size(&model->outputs[i]);
    char *result = __wrap_malloc(size);
    model->call(result, arguments);
    for (size_t i = 0; i < model->num_outputs; i++) {
        copy_output(&model->outputs[i], (const Descriptor *)result, &request->outputs[i]);
        result += descriptor_size(&model->outputs[i]);
    }
}

const char *run_model(const Model *model, const OdsModelTensor *inputs, OdsModelTensor *outputs)
{
    memset(outputs, 0, model->num_outputs * sizeof *outputs);
    Task call = {.spares = atomic_exchange(&idle_spares, NULL)};
    attempt(&call, run, &(Request){model, inputs, outputs});
    free_spares(call.message ? call.spares : atomic_exchange(&idle_spares, call.spares));
    for (size_t i = 0; call.message && i < model->num_outputs; i++) {
        __real_free(outputs[i].data);
        outputs[i] = (OdsModelTensor){0};
    }
    return call.message;
}
