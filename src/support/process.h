/* What the `main` of each tool does, so that no failed write goes unreported. */
#ifndef ODS_SUPPORT_PROCESS_H
#define ODS_SUPPORT_PROCESS_H

#include <stdbool.h>

/* After this, a closed pipe or a limit on file size fails the write instead of ending the process.
 */
void ods_ignore_write_signals(void);

/* Reports errno for the path, which may be "-", and returns false. */
bool ods_cannot_write(const char *tool, const char *path);

/* Whether all that was printed has been written. If not, that has been reported. */
bool ods_flush_standard_output(const char *tool);

#endif
