/* What happens when an allocation fails. */
#ifndef ODS_MEMORY_H
#define ODS_MEMORY_H

#include "ods/base.h"

ODS_BEGIN_DECLS

/* A program may define this, and the libraries then call it on the thread whose allocation failed.
 * It should end the process, and must not use that thread's context. If there is none, or it
 * returns, they write a message to stderr and abort. */
void ods_on_out_of_memory(void);

ODS_END_DECLS

#endif
