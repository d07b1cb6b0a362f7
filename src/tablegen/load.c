/* From a path or a text to its records. */
#include <errno.h>

#include "support/file.h"
#include "tablegen/reader.h"

typedef struct {
    TdReader reader;
    const char *name;
    OdsBuffer *contents;
} Load;

static void run(void *context)
{
    Load *load = context;
    if (td_open_main(&load->reader, load->name, load->contents))
        td_read_program(&load->reader);
}

static TdRecords *evaluate(const char *name, OdsBuffer *contents, const TdOptions *options)
{
    TdRecords *td = td_new_state(options->diagnostics);
    ODS_EACH(macro, options->macros)
        td_intern(td, ods_str(*macro))->is_macro = true;
    Load load = {{.td = td, .program.td = td, .options = options}, name, contents};
    td_attempt(td, run, &load);
    ods_map_free(&load.reader.files);
    /* No value is made from here on. */
    ods_set_free(&td->values);
    return td;
}

TdRecords *td_load(const char *path, const TdOptions *options)
{
    OdsBuffer contents = {0};
    if (ods_read_file(path, &contents))
        return evaluate(strcmp(path, "-") == 0 ? "<stdin>" : path, &contents, options);
    int why = errno;
    ods_buffer_free(&contents);
    TdRecords *td = td_new_state(options->diagnostics);
    td_error(td, (TdSpan){0}, "cannot read '%s': %s", path, strerror(why));
    return td;
}

TdRecords *td_load_text(const char *name, OdsStr text, const TdOptions *options)
{
    OdsBuffer contents = {0};
    ods_buffer_str(&contents, text);
    return evaluate(name, &contents, options);
}
