#include "driver/depfile.h"

static void write_make_word(OdsBuffer *file, const char *path)
{
    size_t backslashes = 0;
    for (const char *c = path; *c; c++) {
        if (strchr(" \t#:", *c))
            ods_buffer_repeat(file, '\\', backslashes + 1);
        else if (*c == '$')
            ods_buffer_char(file, '$');
        backslashes = *c == '\\' ? backslashes + 1 : 0;
        ods_buffer_char(file, *c == '\n' ? '?' : *c); /* make has no other way to match a newline */
    }
}

void ods_write_dependencies(const TdRecords *records, TdTextList targets, OdsBuffer *file)
{
    for (size_t i = 0; i < targets.count; i++) {
        write_make_word(file, targets.data[i]);
        ods_buffer_char(file, i + 1 == targets.count ? ':' : ' ');
    }
    ODS_EACH(path, td_files(records)) {
        if (strcmp(*path, "<stdin>") == 0)
            continue;
        ods_buffer_char(file, ' ');
        write_make_word(file, *path);
    }
    ods_buffer_char(file, '\n');
    for (size_t i = 1; i < td_files(records).count; i++) {
        write_make_word(file, td_files(records).data[i]);
        ods_buffer_text(file, ":\n");
    }
}
