/* Checks and times our way of doing a job beside a peer's, in one process. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;
    void (*run)(void *data); /* does the job once */
    void *data;
} Contender;

/* The same on every run, from -1 to 1. The caller frees them. */
float *random_floats(size_t count, unsigned seed);

/* Whether no element differs by more than `tolerance` times the largest of the peer's. Reports the
 * first that does. */
bool results_agree(const float *ours, const float *theirs, size_t count, double tolerance);

/* The wall clock, or that of BENCH_CLOCK, from some fixed moment. */
double milliseconds(void);
/* Sorts them too. */
double median(double *numbers, size_t count);

/* Prints a row of a Markdown table: the job, the threads, each one's median and best time, and our
 * speed as a share of the peer's. With BENCH_CLOCK=cpu in the environment it counts the calling
 * thread's CPU time, which suffers less on a busy machine. */
void print_race(const char *job, int threads, Contender ours, Contender peer);

#endif
