#include "passes.h"

bool kiln_fire_pass(OdsOp *op, const KilnFirePassOptions *options,
                    KilnFirePassStatistics *statistics)
{
    ods_report(ODS_REMARK, ods_op_loc(op), "@%s: %d degrees, %s, in \"%.*s\", %zu cones",
               ods_string_value(ods_symbol_name(op)).data, (int)options->degrees,
               options->glaze ? "glazed" : "bare", ODS_FMT(options->default_),
               options->cones.count);
    statistics->num_pots++;
    return true;
}

bool ods_plugin_set_up(OdsContext *ctx)
{
    add_kiln_passes(ctx);
    return true;
}
