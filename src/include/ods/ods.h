/* All of libods but interfaces.h, memory.h and opt.h. Generated headers include this one. */
#ifndef ODS_ODS_H
#define ODS_ODS_H

#include "ods/affine.h"
#include "ods/attributes.h"
#include "ods/builder.h"
#include "ods/context.h"
#include "ods/control_flow.h"
#include "ods/conversion.h"
#include "ods/diagnostics.h"
#include "ods/dialect.h"
#include "ods/directives.h"
#include "ods/dominance.h"
#include "ods/effects.h"
#include "ods/elements.h"
#include "ods/functions.h"
#include "ods/generated.h"
#include "ods/ir.h"
#include "ods/locations.h"
#include "ods/pass.h"
#include "ods/rewrite.h"
#include "ods/symbols.h"
#include "ods/syntax.h"
#include "ods/text.h"
#include "ods/traits.h"
#include "ods/types.h"

#endif
