#ifndef BUILDER_EXAMPLES_H
#define BUILDER_EXAMPLES_H

#include <ods/builders.h>
#include <ods/ods.h>

bool lower_matmul(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *adaptor);
void build_relu(OdsCreate *c, OdsValue *input, OdsValue *output);
void build_conditional(OdsCreate *c, OdsValue *condition, OdsValue *input, OdsValue *output);
OdsValue *build_graph(OdsCreate *c, OdsValue *a, OdsValue *b);

#endif
