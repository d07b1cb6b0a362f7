/* processes JOB RUNS COMMAND... [-- COMMAND...]
 * Runs the commands in turn, and prints a row of a Markdown table: the median wall time and peak
 * memory of each, and the second's as multiples of the first's. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier): for wait4 */
#define _DEFAULT_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "measure.h"

enum { MOST_RUNS = 101 };

typedef struct {
    char **words;
    double milliseconds[MOST_RUNS], megabytes[MOST_RUNS];
} Command;

typedef struct {
    double milliseconds, megabytes;
} Cost;

static bool run(Command *command, size_t turn)
{
    double start = milliseconds();
    pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        dup2(open("stderr.log", O_WRONLY | O_CREAT | O_TRUNC, 0666), STDERR_FILENO);
        execvp(command->words[0], command->words);
        perror(command->words[0]);
        _exit(EXIT_FAILURE);
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
        fprintf(stderr, "error: %s failed; see stderr.log\n", command->words[0]);
        return false;
    }
    command->milliseconds[turn] = milliseconds() - start;
    command->megabytes[turn] = (double)usage.ru_maxrss / 1024;
    return true;
}

static Cost print_cost(Command *command, size_t runs)
{
    Cost cost = {median(command->milliseconds, runs), median(command->megabytes, runs)};
    if (cost.milliseconds < 100)
        printf(" %.1f ms, %.0f MB |", cost.milliseconds, cost.megabytes);
    else
        printf(" %.2f s, %.0f MB |", cost.milliseconds / 1000, cost.megabytes);
    return cost;
}

int main(int argc, char **argv)
{
    size_t runs = argc > 3 ? strtoul(argv[2], NULL, 10) : 0;
    if (runs < 1 || runs > MOST_RUNS) {
        fprintf(stderr, "usage: processes JOB RUNS COMMAND... [-- COMMAND...]\n");
        return 2;
    }
    Command first = {.words = argv + 3}, second = {0};
    for (int i = 4; i + 1 < argc && !second.words; i++) {
        if (strcmp(argv[i], "--") == 0) {
            argv[i] = NULL;
            second.words = argv + i + 1;
        }
    }
    for (size_t turn = 0; turn < runs; turn++)
        if (!run(&first, turn) || (second.words && !run(&second, turn)))
            return 1;

    printf("| %s |", argv[1]);
    Cost base = print_cost(&first, runs);
    if (!second.words) {
        printf(" | | |\n");
        return 0;
    }
    Cost other = print_cost(&second, runs);
    printf(" %.1fx | %.1fx |\n", other.milliseconds / base.milliseconds,
           other.megabytes / base.megabytes);
    return 0;
}
