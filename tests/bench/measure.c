#include "measure.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ROUNDS = 5, RUNS_IN_ROUND = 7, RUNS = ROUNDS * RUNS_IN_ROUND };

float *random_floats(size_t count, unsigned seed)
{
    float *numbers = calloc(count ? count : 1, sizeof *numbers);
    if (!numbers)
        abort();
    uint64_t state = seed;
    for (size_t i = 0; i < count; i++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        numbers[i] = (float)(state >> 40) / (float)(1 << 23) - 1;
    }
    return numbers;
}

bool results_agree(const float *ours, const float *theirs, size_t count, double tolerance)
{
    float largest = 0;
    for (size_t i = 0; i < count; i++)
        largest = fmaxf(largest, fabsf(theirs[i]));
    for (size_t i = 0; i < count; i++) {
        if (fabsf(ours[i] - theirs[i]) <= tolerance * largest)
            continue;
        fprintf(stderr, "error: element %zu is %g, but the peer's is %g\n", i, ours[i], theirs[i]);
        return false;
    }
    return true;
}

double milliseconds(void)
{
    const char *clock = getenv("BENCH_CLOCK");
    struct timespec now;
    clock_gettime(clock && strcmp(clock, "cpu") == 0 ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC,
                  &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* The pause lets the other's idle threads stop spinning. The first run warms the caches. */
static void run_round(Contender contender, double *times)
{
    nanosleep(&(struct timespec){.tv_nsec = 200000000}, NULL);
    contender.run(contender.data);
    for (int i = 0; i < RUNS_IN_ROUND; i++) {
        double start = milliseconds();
        contender.run(contender.data);
        times[i] = milliseconds() - start;
    }
}

static int compare_numbers(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double median(double *numbers, size_t count)
{
    qsort(numbers, count, sizeof *numbers, compare_numbers);
    return numbers[count / 2];
}

void print_race(const char *job, int threads, Contender ours, Contender peer)
{
    double our_times[RUNS], peer_times[RUNS];
    for (size_t done = 0; done < RUNS; done += RUNS_IN_ROUND) {
        run_round(ours, our_times + done);
        run_round(peer, peer_times + done);
    }
    double our_median = median(our_times, RUNS), peer_median = median(peer_times, RUNS);
    printf("| %s | %d | %s: %.2f (%.2f) | %s: %.2f (%.2f) | %.0f%% |\n", job, threads, ours.name,
           our_median, our_times[0], peer.name, peer_median, peer_times[0],
           100 * peer_median / our_median);
}
