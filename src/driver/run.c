/* Carries out a command: evaluates the input, reads the model and writes the outputs. */
#include <errno.h>
#include <sys/stat.h>

#include "driver/command.h"
#include "driver/depfile.h"
#include "model/op.h"
#include "model/pass.h"
#include "model/pattern.h"
#include "model/skeleton.h"
#include "support/file.h"
#include "support/flags.h"
#include "support/process.h"

static const char tool[] = "odsgen";

/* The files of a run, which are replaced together. The dependencies come first: were the run killed
 * in between, new outputs with an old rule could pass for current after an include has changed. */
enum { DEPFILE, MAIN_FILE, SECOND_FILE, NUM_FILES };

typedef struct {
    const OdsCommand *command;
    OdsOutput files[NUM_FILES];
    OdsBuffer text; /* of the next file */
} Outputs;

static bool is_file(const char *path, struct stat *status)
{
    return strcmp(path, "-") != 0 && stat(path, status) == 0 && S_ISREG(status->st_mode);
}

/* `path` may be NULL. */
static bool spares_inputs(const TdRecords *records, const char *path)
{
    struct stat output, input;
    if (path && is_file(path, &output))
        ODS_EACH(file, td_files(records))
            if (is_file(*file, &input) && input.st_dev == output.st_dev &&
                input.st_ino == output.st_ino)
                return ods_tool_error(tool, "'%s' is an input, so it cannot be an output", path);
    return true;
}

static bool open_file(Outputs *out, size_t file, const char *path)
{
    if (!ods_output_open(&out->files[file], path))
        return ods_cannot_write(tool, path);
    out->files[file].spares_equal_file = out->command->writes_if_changed;
    return true;
}

/* Leaves the text empty. */
static bool write_text(Outputs *out, size_t file, const char *path)
{
    if (!open_file(out, file, path))
        return false;
    ods_output_write(&out->files[file], ods_buffer_view(&out->text));
    out->text.size = 0;
    return !ferror(out->files[file].stream) || ods_cannot_write(tool, path);
}

static bool commit(Outputs *out, const TdRecords *records, TdTextList targets)
{
    if (out->command->depfile) {
        ods_write_dependencies(records, targets, &out->text);
        if (!write_text(out, DEPFILE, out->command->depfile))
            return false;
    }
    const char *failed = ods_outputs_commit(out->files, NUM_FILES);
    return !failed || ods_cannot_write(tool, failed);
}

static void discard(Outputs *out)
{
    for (size_t i = 0; i < NUM_FILES; i++)
        ods_output_discard(&out->files[i]);
}

static bool write_records(Outputs *out, const TdRecords *records, const char *path)
{
    if (!open_file(out, MAIN_FILE, path))
        return false;
    FILE *stream = out->files[MAIN_FILE].stream;
    out->command->action->write_records(records, stream);
    return !ferror(stream) || ods_cannot_write(tool, path);
}

static OdsSections sections_of(OdsModel *model, OdsProduct product)
{
    ODS_VEC(OdsSection) sections = {0};
    ODS_EACH(action, ods_actions())
        if (action->product == product && !action->read)
            ODS_ARENA_PUSH(&model->arena, &sections, action->section);
    return (OdsSections){sections.data, sections.count};
}

static bool write_header_and_source(Outputs *out, OdsModel *model, const char *folder)
{
    const char *slash = *folder && strchr(folder, '\0')[-1] != '/' ? "/" : "";
    const char *header = ODS_JOIN(model, model->dialect->name, "-dialect.h");
    const char *source = ODS_JOIN(model, model->dialect->name, "-dialect.c");
    const char *paths[] = {ODS_JOIN(model, folder, slash, header),
                           ODS_JOIN(model, folder, slash, source)};
    ods_write_header(model, sections_of(model, ODS_WRITES_HEADER), "h", &out->text);
    if (!write_text(out, MAIN_FILE, paths[0]))
        return false;
    ods_write_source(model, sections_of(model, ODS_WRITES_SOURCE), header, source, &out->text);
    return write_text(out, SECOND_FILE, paths[1]) &&
           commit(out, model->records, (TdTextList){paths, ODS_COUNT(paths)});
}

static bool write_dialect(Outputs *out, OdsModel *model)
{
    const char *folder = out->command->output;
    if (!folder)
        return write_header_and_source(out, model, "");
    size_t made;
    if ((ods_make_folders(folder, &made) || ods_cannot_write(tool, folder)) &&
        write_header_and_source(out, model, folder))
        return true;
    discard(out);
    ods_remove_folders(folder, made);
    return false;
}

static bool write_section(Outputs *out, OdsModel *model, const char *path)
{
    const OdsCommand *command = out->command;
    OdsBuffer *text = &out->text;
    const OdsAction *action = command->action;
    OdsSections section = {&action->section, 1};
    const char *name = action->flag + strlen("gen-");
    struct stat status;
    if (action->product == ODS_WRITES_SKELETON && is_file(path, &status))
        return ods_tool_error(tool,
                              "'%s' exists, and -%s never overwrites a file; to add what it "
                              "lacks, replace -o with: -missing-from %s >> %s",
                              path, action->flag, path, path);
    if (action->product == ODS_WRITES_HEADER)
        ods_write_header(model, section,
                         command->name ? ODS_JOIN(model, command->name, " ", name) : name, text);
    else if (action->product != ODS_WRITES_SOURCE)
        ods_write_sections(model, section, text);
    else if (strcmp(path, "-") == 0)
        ods_write_source(model, section, NULL, "<stdout>", text);
    else
        ods_write_source(model, section, NULL, ods_base_name(path), text);
    return write_text(out, MAIN_FILE, path);
}

static void report_omissions(const OdsCommand *command, const OdsModel *model)
{
    size_t count = model->omissions.count;
    if (command->lists_omissions)
        ODS_EACH(omission, model->omissions)
            td_note(model->records, omission->span, "left out: %s", omission->what);
    else if (count)
        td_note(model->records, (TdSpan){0}, "%zu C++ %s left out; -list-omitted shows which",
                count, count == 1 ? "convenience is" : "conveniences are");
}

static void report_hook_stats(const OdsModel *model)
{
    size_t mapped = 0;
    ODS_EACH(op, model->ops)
        mapped += !(*op)->has_unmapped_constraint;
    fprintf(stderr, "ops: %zu\nops whose constraints need no hook: %zu\nhooks: %zu\n",
            model->ops.count, mapped, model->hooks.count);
}

static bool read_model(const OdsCommand *command, OdsModel *model)
{
    bool checks = command->action->product == ODS_WRITES_NOTHING;
    OdsSelection selection = command->selection;
    if (checks && td_defs_of(model->records, "Pattern").count)
        selection.need = ODS_NEEDS_NO_DIALECT; /* patterns bring in each dialect that they use */
    if (command->action->read)
        command->action->read(model);
    else if (command->action->product == ODS_WRITES_SKELETON)
        ods_read_skeleton(model, &selection);
    else
        ods_read_model(model, &selection);
    if (checks) {
        ods_read_patterns(model);
        ods_read_passes(model);
    }
    return !td_error_count(model->records);
}

static bool read_written_files(const OdsCommand *command, OdsModel *model, OdsBuffer *text)
{
    ODS_EACH(path, command->written_files) {
        if (!ods_read_file(*path, text))
            return ods_tool_error(tool, "cannot read '%s': %s", *path, strerror(errno));
        ods_note_written_functions(model, ods_buffer_view(text).data);
        text->size = 0;
    }
    return true;
}

static bool generate(Outputs *out, OdsModel *model)
{
    const OdsCommand *command = out->command;
    const char *path = command->output ? command->output : "-";
    OdsProduct product = command->action->product;
    if (product != ODS_WRITES_RECORDS) {
        if (!read_written_files(command, model, &out->text) || !read_model(command, model))
            return false;
        report_omissions(command, model);
        if (command->shows_hook_stats)
            report_hook_stats(model);
    }
    if (product == ODS_WRITES_DIALECT)
        return write_dialect(out, model);
    if (product == ODS_WRITES_RECORDS && !write_records(out, model->records, path))
        return false;
    if (command->action->section.emit && !write_section(out, model, path))
        return false;
    return commit(out, model->records, (TdTextList){&path, 1});
}

int ods_run_command(const OdsCommand *command, const char *bundled_dir)
{
    TdOptions options = {
        .include_dirs = {command->include_dirs.data, command->include_dirs.count},
        .bundled_dir = bundled_dir,
        .macros = {command->macros.data, command->macros.count},
    };
    TdRecords *records = td_load(command->input, &options);
    OdsModel model = {.records = records, .bundled_dir = bundled_dir, .group_name = command->name};
    Outputs out = {.command = command};
    bool succeeded = !td_error_count(records) && spares_inputs(records, command->output) &&
                     spares_inputs(records, command->depfile) && generate(&out, &model);
    discard(&out);
    ods_buffer_free(&out.text);
    ods_model_free(&model);
    td_free(records);
    return succeeded ? EXIT_SUCCESS : ODS_EXIT_BAD_INPUT;
}
