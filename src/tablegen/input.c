/* Finds and opens source files. */
#include <dirent.h>
#include <errno.h>

#include "support/file.h"
#include "tablegen/reader.h"

/* In place, so that the scanner and all messages see a clean file. */
static void normalise(OdsBuffer *contents)
{
    OdsStr text = ods_without_byte_order_mark(ods_buffer_view(contents));
    const char *from = text.data, *end = from + text.size;
    if (from == contents->data && !memchr(from, '\r', text.size))
        return;
    char *to = contents->data;
    for (; from < end; from++)
        if (from[0] != '\r' || from[1] != '\n')
            *to++ = *from == '\r' ? '\n' : *from;
    contents->size = (size_t)(to - contents->data);
}

static TdFile *add_file(TdReader *reader, const char *path, OdsBuffer *contents)
{
    TdRecords *td = reader->td;
    normalise(contents);
    memset(ods_buffer_reserve(contents, 1), 0, 2);
    const TdName *name = td_intern(td, ods_str(path));
    TdFile *file = ODS_NEW(&td->arena, TdFile);
    file->source = (OdsSource){.name = name->text, .text = {contents->data, contents->size}};
    ODS_ARENA_PUSH(&td->arena, &td->files, file);
    ODS_ARENA_PUSH(&td->arena, &td->paths, name->text);
    ods_map_put(&reader->files, name, file);
    return file;
}

static void focus(TdReader *reader)
{
    const TdInclusion *innermost = &ODS_LAST(&reader->open).inclusion;
    reader->text = innermost->file->source.text.data;
    reader->start = innermost->start;
}

static bool open_file(TdReader *reader, TdInclusion inclusion)
{
    TdRecords *td = reader->td;
    const OdsSource *source = &inclusion.file->source;
    size_t start = 1;
    if (td->inclusions.count) {
        const TdInclusion *last = &ODS_LAST(&td->inclusions);
        start = last->start + last->file->source.text.size + 1;
    }
    td->now.site = inclusion.included_at;
    if (reader->open.count > TD_MAX_INCLUDE_DEPTH)
        td_exceed(td, "the depth of includes", TD_MAX_INCLUDE_DEPTH);
    if (td->inclusions.count > TD_MAX_INCLUSIONS)
        td_exceed(td, "the number of includes", TD_MAX_INCLUSIONS);
    if (start + source->text.size > TD_MAX_SOURCE_BYTES)
        td_exceed(td, "the number of source bytes", TD_MAX_SOURCE_BYTES);

    inclusion.start = (uint32_t)start;
    ODS_ARENA_PUSH(&td->arena, &td->inclusions, inclusion);
    if (ods_is_utf16(source->text)) {
        td_error(td, inclusion.included_at, "'%s' is encoded as UTF-16; save it as UTF-8",
                 source->name);
        td->has_stopped = true;
        return false;
    }
    /* flex's fast tables are read past their end if a high byte follows a NUL. */
    const char *nul = memchr(source->text.data, '\0', source->text.size);
    if (nul) {
        td_error(td, (TdSpan){inclusion.start + (uint32_t)(nul - source->text.data), 1},
                 "a .td file is text, and cannot hold a NUL byte");
        td->has_stopped = true;
        return false;
    }
    ODS_ARENA_PUSH(&td->arena, &reader->open,
                   (TdOpenFile){inclusion, reader->conditionals.count, NULL});
    focus(reader);
    return true;
}

bool td_open_main(TdReader *reader, const char *path, OdsBuffer *contents)
{
    return open_file(reader, (TdInclusion){.file = add_file(reader, path, contents)});
}

void td_close_file(TdReader *reader)
{
    size_t outer = ODS_POP(&reader->open).outer_conditionals;
    if (reader->conditionals.count > outer)
        td_error(reader->td, ODS_LAST(&reader->conditionals).span, "no #endif closes this");
    reader->conditionals.count = outer;
    if (reader->open.count)
        focus(reader);
}

/* With its final slash; empty if the path has no folder. */
/* Where the numbered attempt looks for `path`, or NULL after the last. */
static const char *candidate(TdReader *reader, const char *path, size_t attempt)
{
    TdTextList dirs = reader->options->include_dirs;
    if (attempt == 0 || path[0] == '/')
        return attempt ? NULL : path;
    OdsStr dir;
    if (attempt <= dirs.count)
        dir = ods_str(dirs.data[attempt - 1]);
    else if (attempt == dirs.count + 1)
        dir = ods_folder_of(ODS_LAST(&reader->open).inclusion.file->source.name);
    else if (attempt == dirs.count + 2 && reader->options->bundled_dir)
        dir = ods_str(reader->options->bundled_dir);
    else
        return NULL;
    const char *slash = dir.size && dir.data[dir.size - 1] != '/' ? "/" : "";
    return ods_arena_format(&reader->td->scratch, "%.*s%s%s", ODS_FMT(dir), slash, path);
}

static void suggest_from_folder(TdRecords *td, OdsSuggestion *suggestion, const char *path)
{
    OdsStr folder = ods_folder_of(path);
    DIR *dir = opendir(folder.size ? ods_arena_text(&td->scratch, folder) : ".");
    if (!dir)
        return;
    for (const struct dirent *entry; (entry = readdir(dir));)
        if (entry->d_name[0] != '.')
            ods_suggest(suggestion, ods_str(ods_arena_text(&td->scratch, ods_str(entry->d_name))));
    closedir(dir);
}

static void report_missing(TdReader *reader, const char *path, TdSpan span)
{
    TdRecords *td = reader->td;
    OdsStr folder = ods_folder_of(path);
    OdsSuggestion suggestion = ods_suggestion(ods_str(path + folder.size));
    const char *tried;
    for (size_t attempt = 0; (tried = candidate(reader, path, attempt)); attempt++)
        suggest_from_folder(td, &suggestion, tried);
    if (suggestion.best.data)
        suggestion.best = ods_str(
            ods_arena_format(&td->scratch, "%.*s%s", ODS_FMT(folder), suggestion.best.data));
    td_error(td, span, "cannot find include file '%s'%s", path,
             suggestion.best.data ? td_hint(td, &suggestion) : "; add its folder with -I");
}

/* NULL, with errno set, if it cannot be read. */
static TdFile *file_at(TdReader *reader, const char *path)
{
    const TdName *name = td_find_name(reader->td, ods_str(path));
    TdFile *file = name ? ods_map_get(&reader->files, name) : NULL;
    if (file)
        return file;
    OdsBuffer contents = {0};
    if (ods_read_file(strcmp(path, "-") == 0 ? "./-" : path, &contents))
        return add_file(reader, path, &contents);
    int why = errno;
    ods_buffer_free(&contents);
    errno = why;
    return NULL;
}

bool td_open_include(TdReader *reader, const char *path, TdSpan span)
{
    const char *tried;
    for (size_t attempt = 0; (tried = candidate(reader, path, attempt)); attempt++) {
        TdFile *file = file_at(reader, tried);
        if (file) {
            bool is_library = attempt == reader->options->include_dirs.count + 2 ||
                              ODS_LAST(&reader->open).inclusion.is_library ||
                              strncmp(path, "mlir/", 5) == 0 || strncmp(path, "llvm/", 5) == 0;
            return open_file(reader, (TdInclusion){file, 0, span, is_library});
        }
        if (errno != ENOENT && errno != ENOTDIR && errno != EISDIR)
            break;
    }
    if (tried)
        td_error(reader->td, span, "cannot read '%s': %s", tried, strerror(errno));
    else
        report_missing(reader, path, span);
    reader->td->has_stopped = true;
    return false;
}
