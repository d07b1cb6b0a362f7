/* The command line. */
#include <ctype.h>

#include "run/run.h"

typedef enum { SUCCESS, BAD_INPUT, BAD_USAGE } Status;
enum { OUTPUT, LIBRARY, THREADS, DYNAMIC, CLANG, HELP, VERSION };
enum { MOST_THREADS = 1024 };

static const OdsFlag flags[] = {
    [OUTPUT] = {"o", "DIR", "Write into DIR, which is made if need be"},
    [LIBRARY] = {"library", "NAME", "Do not run the model; write libNAME.so and NAME.h"},
    [THREADS] = {"threads", "N", "Run parallel loops on N threads, through OpenMP"},
    [DYNAMIC] = {"dynamic", NULL, "Compile as for a library, without regard to the inputs"},
    [CLANG] = {"clang", "PROGRAM", "Compile with PROGRAM, not with $ODS_CLANG or the newest clang"},
    [HELP] = {"help", NULL, "Show this text"},
    [VERSION] = {"version", NULL, "Show the version"},
};

static bool is_identifier(const char *name)
{
    const char *at = name;
    while (isalnum((unsigned char)*at) || *at == '_')
        at++;
    return !*at && isalpha((unsigned char)*name);
}

static bool read_threads(const char *digits, int *threads)
{
    char *end;
    long count = strtol(digits, &end, 10);
    if (*end || count < 1 || count > MOST_THREADS)
        return ODS_RUN_ERROR("--threads takes a number from 1 to %d, not '%s'", MOST_THREADS,
                             digits);
    *threads = (int)count;
    return true;
}

static bool take_word(OdsWord word, OdsRequest *request)
{
    if (word.kind == ODS_WORD_FILE && request->model)
        ODS_PUSH(&request->inputs, word.value);
    else if (word.kind == ODS_WORD_FILE)
        request->model = word.value;
    else if (word.flag == OUTPUT)
        request->folder = word.value;
    else if (word.flag == LIBRARY)
        request->library = word.value;
    else if (word.flag == DYNAMIC)
        request->stays_dynamic = word.is_on;
    else if (word.flag == CLANG)
        request->clang = word.value;
    else if (word.flag == THREADS)
        return read_threads(word.value, &request->threads);
    return true;
}

static bool check_request(const OdsRequest *request)
{
    if (!request->model)
        return ODS_RUN_ERROR("name a model: " ODS_RUN_TOOL " MODEL.onnx INPUT... -o DIR");
    if (!request->folder || !*request->folder)
        return ODS_RUN_ERROR("name a folder for the outputs: -o DIR");
    if (request->library && request->inputs.count)
        return ODS_RUN_ERROR("--library runs nothing, so the input '%s' has no use",
                             request->inputs.data[0]);
    return !request->library || is_identifier(request->library) ||
           ODS_RUN_ERROR("the library's name must be a C identifier, which '%s' is not",
                         request->library);
}

static void show_help(const OdsCommandLine *line)
{
    printf("Usage: " ODS_RUN_TOOL " [OPTION]... MODEL.onnx [INPUT]... -o DIR\n"
           "       " ODS_RUN_TOOL " [OPTION]... MODEL.onnx --library=NAME -o DIR\n\n"
           "Compiles an ONNX model for this machine, runs it on the inputs (.pb or .npy files, in\n"
           "the model's order), and writes DIR/output_0.pb and so on.\n\n");
    ods_list_flags(line, stdout);
    printf("\nExample:\n  " ODS_RUN_TOOL " mnist.onnx digit.npy -o results\n");
}

static Status obey(OdsCommandLine *line, OdsRequest *request)
{
    for (OdsWord word; (word = ods_next_word(line)).kind != ODS_WORD_END;) {
        if (word.kind == ODS_WORD_BAD || !take_word(word, request))
            return BAD_USAGE;
        if (word.kind == ODS_WORD_FLAG && word.flag == HELP) {
            show_help(line);
            return SUCCESS;
        }
        if (word.kind == ODS_WORD_FLAG && word.flag == VERSION) {
            printf("%s (odsgen) %s\n", ODS_RUN_TOOL, PACKAGE_VERSION);
            return SUCCESS;
        }
    }
    return !check_request(request) ? BAD_USAGE : ods_do_job(request) ? SUCCESS : BAD_INPUT;
}

int ods_run_main(int argc, char **argv)
{
    OdsCommandLine line = {ODS_RUN_TOOL, flags, ODS_COUNT(flags), argv + 1, argv + argc, false};
    const char *clang = getenv("ODS_CLANG");
    OdsRequest request = {.clang = clang && *clang ? clang : NULL, .threads = 1};
    Status status = obey(&line, &request);
    free(request.inputs.data);
    return (int)status;
}
