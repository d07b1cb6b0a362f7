#ifndef ODS_OPT_PLUGINS_H
#define ODS_OPT_PLUGINS_H

#include "ods/handles.h"

/* Adds the dialect and the passes that the file holds; false after reporting as `tool`. */
bool ods_load_plugin(OdsContext *ctx, const char *tool, const char *path);

#endif
