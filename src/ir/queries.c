/* Gives the queries their symbols. */
#define ODS_QUERY extern inline
#include "ir/queries.h"
