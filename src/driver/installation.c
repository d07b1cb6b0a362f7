#include "driver/installation.h"

#include <limits.h>
#include <unistd.h>

typedef struct {
    OdsStr from, to;
} Move;

/* Takes the folders that both paths end with off them. */
static Move find_move(OdsStr from, OdsStr to)
{
    Move move = {from, to};
    while (from.size && to.size && from.data[--from.size] == to.data[--to.size])
        if (from.data[from.size] == '/')
            move = (Move){from, to};
    return move;
}

static const char *moved(OdsArena *arena, Move move, const char *path)
{
    if (strncmp(path, move.from.data, move.from.size) != 0 || path[move.from.size] != '/')
        return path;
    return ods_arena_format(arena, "%.*s%s", ODS_FMT(move.to), path + move.from.size);
}

void ods_relocate(OdsArena *arena, OdsInstallation *installation)
{
    char program[PATH_MAX] = "";
    if (!*installation->bindir || readlink("/proc/self/exe", program, sizeof program - 1) <= 0)
        return;
    OdsStr folder = {program, (size_t)(strrchr(program, '/') - program)};
    Move move = find_move(ods_str(installation->bindir), folder);
    const char *tddir = moved(arena, move, installation->tddir);
    if (access(tddir, F_OK) != 0)
        return; /* the program was copied by itself */
    *installation = (OdsInstallation){
        .bindir = ods_arena_text(arena, folder),
        .tddir = tddir,
        .templatedir = moved(arena, move, installation->templatedir),
        .pkgconfigdir = moved(arena, move, installation->pkgconfigdir),
        .cmakedir = moved(arena, move, installation->cmakedir),
    };
}
