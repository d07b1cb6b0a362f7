#include "driver/new_dialect.h"

#include <dirent.h>
#include <errno.h>
#include <unistd.h>

#include "model/c_names.h"
#include "support/file.h"
#include "support/flags.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"

enum { LONGEST_NAME = 64 };

static const char tool[] = "odsgen";

typedef struct {
    const char *name;  /* of its folder of templates too */
    const char *built; /* the folder where the programs end up */
    const char *commands;
    const char *reserved_words; /* it keeps the names that begin with these to itself */
} BuildSystem;

/* The first is the default. */
static const BuildSystem build_systems[] = {
    {"make", ".", "make check", ""},
    {"automake", ".", "autoreconf -i && ./configure && make check",
     "m4 dnl changecom changequote divert divnum undivert"},
    {"cmake", "build", "cmake -B build && cmake --build build && ctest --test-dir build -V", ""},
    {"meson", "build", "meson setup build && meson test -C build -v", "meson"},
};

typedef struct {
    const char *word, *replacement;
} Hole;

typedef struct {
    const char *path;
    OdsStr text;
} File;

typedef struct {
    OdsModel model; /* empty: for its arena, and to spell names as the generator will */
    const OdsInstallation *installation;
    const BuildSystem *build;
    const char *name, *folder;
    ODS_SLICE(Hole) holes;
    ODS_VEC(File) files;
} Project;

static bool choose_build_system(Project *project, const char *name)
{
    for (size_t i = 0; i < ODS_COUNT(build_systems); i++) {
        project->build = &build_systems[i];
        if (!name || strcmp(name, project->build->name) == 0)
            return true;
    }
    return ods_tool_error(tool, "-build takes make, automake, cmake or meson, not '%s'", name);
}

/* The project would take the place of a dialect that passes need. None needs hello. */
static bool is_shipped(Project *project)
{
    const char *folder =
        ODS_JOIN(&project->model, project->installation->tddir, "/dialects/", project->name);
    return strcmp(project->name, "hello") != 0 && access(folder, F_OK) == 0;
}

static bool begins_with_any(Project *project, const char *name, const char *words)
{
    OdsModel *model = &project->model;
    return strstr(ODS_JOIN(model, " ", words, " "),
                  ods_text(model, " %.*s ", (int)strcspn(name, "_"), name));
}

static bool choose_name(Project *project, const char *given)
{
    if (!strspn(given, LETTERS) || given[strspn(given, LETTERS DIGITS "_-")])
        return ods_tool_error(tool,
                              "'%s' cannot name a dialect: begin with an ASCII letter, and go on "
                              "with letters, digits, '_' or '-'%s",
                              given, strchr(given, '/') ? "; -o names the folder" : "");
    if (strlen(given) > LONGEST_NAME)
        return ods_tool_error(tool, "the name exceeds the limit of %d characters", LONGEST_NAME);
    const char *name = project->name = ods_snake_case(&project->model, given);
    if (begins_with_any(project, ods_namespace_prefix(&project->model, name), "ods"))
        return ods_tool_error(tool, "'%s' would give C names of the runtime's; try 'my_%s'", name,
                              name);
    if (begins_with_any(project, name, project->build->reserved_words))
        return ods_tool_error(tool, "%s has its own use for '%s'; try 'my_%s'",
                              project->build->name, name, name);
    if (is_shipped(project))
        return ods_tool_error(tool, "the dialect '%s' comes with odsgen; try 'my_%s'", name, name);
    return true;
}

static const Hole *hole_at(const Project *project, const char *text)
{
    ODS_EACH(hole, project->holes)
        if (strncmp(text, hole->word, strlen(hole->word)) == 0)
            return hole;
    return NULL;
}

static const char *fill_holes(Project *project, const char *text)
{
    OdsBuffer filled = {0};
    while (*text) {
        const Hole *hole = hole_at(project, text);
        ods_buffer_str(&filled, hole ? ods_str(hole->replacement) : (OdsStr){text, 1});
        text += hole ? strlen(hole->word) : 1;
    }
    text = ods_arena_text(&project->model.arena, ods_buffer_view(&filled));
    ods_buffer_free(&filled);
    return text;
}

static bool cannot(const char *verb, const char *path)
{
    return ods_tool_error(tool, "cannot %s '%s': %s", verb, path, strerror(errno));
}

static bool read_template(Project *project, const char *folder, const char *name)
{
    const char *path = ODS_JOIN(&project->model, folder, "/", name);
    const char *dot = strcmp(name, "gitignore") == 0 ? "." : "";
    OdsBuffer text = {0};
    bool is_read = ods_read_file(path, &text) || cannot("read", path);
    ODS_ARENA_PUSH(&project->model.arena, &project->files,
                   {ODS_JOIN(&project->model, project->folder, "/", dot, fill_holes(project, name)),
                    ods_str(fill_holes(project, ods_buffer_view(&text).data))});
    ods_buffer_free(&text);
    return is_read;
}

static bool read_templates(Project *project, const char *group)
{
    const char *path = ODS_JOIN(&project->model, project->installation->templatedir, "/", group);
    DIR *folder = opendir(path);
    if (!folder)
        return cannot("read", path);
    bool ok = true;
    for (const struct dirent *entry; ok && (entry = readdir(folder));)
        ok = entry->d_name[0] == '.' || read_template(project, path, entry->d_name);
    closedir(folder);
    return ok;
}

/* The templates are themselves a project, whose dialect is called sample. */
static bool prepare_files(Project *project)
{
    OdsModel *model = &project->model;
    const char *camel = ods_camel_case(model, project->name);
    const Hole holes[] = {
        /* Named after its def, and a_b comes back from AB as ab. */
        {"sample_to_arith", ods_snake_case(model, ODS_JOIN(model, camel, "_ToArith"))},
        {"sample", project->name},
        {"Sample", camel},
        {"@built@", project->build->built},
        {"@commands@", project->build->commands},
        {"@pkgconfigdir@", project->installation->pkgconfigdir},
        {"@cmakedir@", project->installation->cmakedir},
    };
    project->holes.data = ods_arena_copy(&model->arena, holes, sizeof holes);
    project->holes.count = ODS_COUNT(holes);
    return read_templates(project, "common") && read_templates(project, project->build->name);
}

static bool is_vacant(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder)
        return errno == ENOENT || cannot("make a project in", path);
    bool is_empty = true;
    for (const struct dirent *entry; is_empty && (entry = readdir(folder));)
        is_empty = strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
    closedir(folder);
    return is_empty || ods_tool_error(tool, "'%s' is not empty; give -o another folder", path);
}

static bool write_files(Project *project)
{
    size_t count = project->files.count;
    OdsOutput *outputs = ODS_NEW_ARRAY(&project->model.arena, OdsOutput, count);
    const char *failed = NULL;
    for (size_t i = 0; i < count && !failed; i++) {
        const File *file = &project->files.data[i];
        if (ods_output_open(&outputs[i], file->path))
            ods_output_write(&outputs[i], file->text);
        else
            failed = file->path;
    }
    if (!failed)
        failed = ods_outputs_commit(outputs, count);
    for (size_t i = 0; i < count; i++)
        ods_output_discard(&outputs[i]);
    return !failed || cannot("write", failed);
}

static bool write_project(Project *project)
{
    size_t made;
    /* Only once its folders exist does a path such as new/.. show where it leads. */
    bool ok = (ods_make_folders(project->folder, &made) || cannot("make", project->folder)) &&
              is_vacant(project->folder) && write_files(project);
    if (!ok)
        ods_remove_folders(project->folder, made);
    return ok;
}

static void print_for_shell(const char *path)
{
    const char *quote = path[strspn(path, LETTERS DIGITS "_-+./")] ? "'" : "";
    printf("%s%s", quote, *path == '-' ? "./" : "");
    for (; *path; path++)
        if (*path == '\'')
            fputs("'\\''", stdout);
        else
            putchar(*path);
    fputs(quote, stdout);
}

static void print_next_steps(Project *project)
{
    printf("The dialect '%s' is in %s.td. To build, test and try it:\n\n    cd ", project->name,
           project->name);
    print_for_shell(project->folder);
    printf("\n    %s\n    %s/%s-opt --canonicalize example.mlir\n", project->build->commands,
           project->build->built, project->name);
    const char *pkgconfigdir = project->installation->pkgconfigdir;
    if (access(ODS_JOIN(&project->model, pkgconfigdir, "/ods.pc"), F_OK) != 0)
        printf("\nIt needs odsgen's libraries, and %s has no ods.pc: install them first.\n",
               pkgconfigdir);
}

int ods_new_dialect(const OdsCommand *command, const OdsInstallation *installation)
{
    Project project = {.installation = installation,
                       .folder = command->output ? command->output : command->new_dialect};
    int status = EXIT_SUCCESS;
    if (!choose_build_system(&project, command->build_system) ||
        !choose_name(&project, command->new_dialect))
        status = ODS_EXIT_BAD_USAGE;
    else if (!prepare_files(&project) || !write_project(&project))
        status = ODS_EXIT_BAD_INPUT;
    else
        print_next_steps(&project);
    ods_model_free(&project.model);
    return status;
}
