#include "opt/plugins.h"

#include <dlfcn.h>

#include "ods/context.h"
#include "support/buffer.h"
#include "support/flags.h"

/* The plugin is never unloaded: the context points into it. */
bool ods_load_plugin(OdsContext *ctx, const char *tool, const char *path)
{
    /* Without a slash, dlopen would look on the library path and not in this folder. */
    OdsBuffer file = {0};
    ods_buffer_format(&file, "%s%s", strchr(path, '/') ? "" : "./", path);
    void *plugin = dlopen(file.data, RTLD_NOW | RTLD_LOCAL);
    ods_buffer_free(&file);
    if (!plugin)
        return ods_tool_error(tool, "cannot load the plugin: %s", dlerror());
    const unsigned *version = dlsym(plugin, "ods_abi_version");
    if (version && *version != ODS_ABI_VERSION)
        return ods_tool_error(tool,
                              "'%s' was compiled for runtime ABI %u, and this is ABI %d; generate "
                              "and compile it again",
                              path, *version, ODS_ABI_VERSION);
    const OdsDialectInfo *const *dialect = dlsym(plugin, "ods_plugin_dialect");
    bool (*set_up)(OdsContext *) = (bool (*)(OdsContext *))dlsym(plugin, "ods_plugin_set_up");
    if (!dialect && !set_up)
        return ods_tool_error(tool,
                              "'%s' holds no dialect and no ods_plugin_set_up; compile a "
                              "dialect with -DODS_PLUGIN",
                              path);
    return (!dialect || ods_context_add_dialect(ctx, *dialect)) && (!set_up || set_up(ctx));
}
