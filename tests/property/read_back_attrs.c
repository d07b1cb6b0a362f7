/* For each `#random.NAME_twin<...>` on standard input, makes the attribute NAME from the same
 * parameters, and checks that its text reads back as itself. The argument is the plugin. */
#include <dlfcn.h>

#include "ods/ods.h"

static bool reads_back(OdsContext *ctx, const char *line)
{
    const OdsAttr *twin = ods_attr_from_text(ctx, line);
    if (!twin)
        return false;
    const OdsAttrInfo *info = ods_attr_info(twin);
    OdsStr name = {info->name, strlen(info->name) - strlen("_twin")};
    const OdsAttr *attr =
        ods_attr_get(ctx, ods_find_attr_info(ctx, name), ods_attr_params(twin, info), NULL);
    const OdsAttr *again = ods_attr_from_text(ctx, ods_attr_text(attr));
    if (attr && again == attr)
        return true;
    fprintf(stderr, "%sis printed as %s, which does not read back\n", line, ods_attr_text(attr));
    return false;
}

int main(int argc, char **argv)
{
    void *plugin = argc == 2 ? dlopen(argv[1], RTLD_NOW) : NULL;
    const OdsDialectInfo *const *dialect = plugin ? dlsym(plugin, "ods_plugin_dialect") : NULL;
    if (!dialect) {
        fputs("usage: read-back-attrs PLUGIN\n", stderr);
        return 2;
    }
    OdsContext *ctx = ods_context_create();
    ods_context_add_dialect(ctx, *dialect);
    bool ok = true;
    for (char line[1024]; fgets(line, sizeof line, stdin);)
        ok = reads_back(ctx, line) && ok;
    ods_context_destroy(ctx);
    return ok ? 0 : 1;
}
