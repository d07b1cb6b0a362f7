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

static const char tool[] = "odsgen";

static bool cannot_write(const char *path)
{
    return ods_tool_error(tool, "cannot write '%s': %s", path, strerror(errno));
}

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

static bool already_holds(const char *path, OdsStr text)
{
    struct stat status;
    OdsBuffer old = {0};
    bool holds = is_file(path, &status) && (size_t)status.st_size == text.size &&
                 ods_read_file(path, &old) && ods_str_equal(ods_buffer_view(&old), text);
    ods_buffer_free(&old);
    return holds;
}

/* Leaves `text` empty. */
static bool write_output(const OdsCommand *command, const char *path, OdsBuffer *text)
{
    OdsStr contents = ods_buffer_view(text);
    text->size = 0;
    return (command->writes_if_changed && already_holds(path, contents)) ||
           ods_write_file(path, contents) || cannot_write(path);
}

static bool write_depfile(const OdsCommand *command, const TdRecords *records, TdTextList targets)
{
    if (!command->depfile)
        return true;
    OdsBuffer rule = {0};
    ods_write_dependencies(records, targets, &rule);
    bool is_written = write_output(command, command->depfile, &rule);
    ods_buffer_free(&rule);
    return is_written;
}

static bool write_records(const OdsCommand *command, const TdRecords *records, const char *path)
{
    if (command->writes_if_changed) {
        OdsBuffer text = {0};
        FILE *stream = open_memstream(&text.data, &text.size);
        if (!stream)
            return cannot_write(path);
        command->action->write_records(records, stream);
        bool is_whole = fclose(stream) == 0;
        text.capacity = text.size + 1;
        bool is_written = is_whole ? write_output(command, path, &text) : cannot_write(path);
        ods_buffer_free(&text);
        return is_written;
    }
    OdsOutput output;
    if (!ods_output_open(&output, path))
        return cannot_write(path);
    command->action->write_records(records, output.stream);
    return ods_output_commit(&output) || cannot_write(path);
}

static OdsSections sections_of(OdsModel *model, OdsProduct product)
{
    ODS_VEC(OdsSection) sections = {0};
    ODS_EACH(action, ods_actions())
        if (action->product == product && !action->read)
            ODS_ARENA_PUSH(&model->arena, &sections, action->section);
    return (OdsSections){sections.data, sections.count};
}

static bool write_dialect(const OdsCommand *command, OdsModel *model, OdsBuffer *text)
{
    const char *folder = command->output;
    const char *slash = folder && *folder && strchr(folder, '\0')[-1] != '/' ? "/" : "";
    const char *header = ODS_JOIN(model, model->dialect->name, "-dialect.h");
    const char *source = ODS_JOIN(model, model->dialect->name, "-dialect.c");
    const char *paths[] = {ODS_JOIN(model, folder ? folder : "", slash, header),
                           ODS_JOIN(model, folder ? folder : "", slash, source)};
    size_t made;
    if (folder && !ods_make_folders(folder, &made))
        return cannot_write(folder);
    ods_write_header(model, sections_of(model, ODS_WRITES_HEADER), "h", text);
    if (!write_output(command, paths[0], text))
        return false;
    ods_write_source(model, sections_of(model, ODS_WRITES_SOURCE), header, source, text);
    return write_output(command, paths[1], text) &&
           write_depfile(command, model->records, (TdTextList){paths, ODS_COUNT(paths)});
}

static bool write_section(const OdsCommand *command, OdsModel *model, const char *path,
                          OdsBuffer *text)
{
    const OdsAction *action = command->action;
    OdsSections section = {&action->section, 1};
    const char *name = action->flag + strlen("gen-"), *slash = strrchr(path, '/');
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
        ods_write_source(model, section, NULL, slash ? slash + 1 : path, text);
    return write_output(command, path, text);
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

static bool generate(const OdsCommand *command, OdsModel *model, OdsBuffer *text)
{
    const char *path = command->output ? command->output : "-";
    OdsProduct product = command->action->product;
    if (product != ODS_WRITES_RECORDS) {
        if (!read_written_files(command, model, text) || !read_model(command, model))
            return false;
        report_omissions(command, model);
        if (command->shows_hook_stats)
            report_hook_stats(model);
    }
    if (product == ODS_WRITES_DIALECT)
        return write_dialect(command, model, text);
    if (product == ODS_WRITES_RECORDS && !write_records(command, model->records, path))
        return false;
    if (command->action->section.emit && !write_section(command, model, path, text))
        return false;
    return write_depfile(command, model->records, (TdTextList){&path, 1});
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
    OdsBuffer text = {0};
    bool succeeded = !td_error_count(records) && spares_inputs(records, command->output) &&
                     spares_inputs(records, command->depfile) && generate(command, &model, &text);
    ods_buffer_free(&text);
    ods_model_free(&model);
    td_free(records);
    return succeeded ? EXIT_SUCCESS : ODS_EXIT_BAD_INPUT;
}
