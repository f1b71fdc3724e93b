#pragma once

#include "linlab/data/examples.h"
#include "linlab/data/features.h"
#include "linlab/family/family.h"
#include "linlab/loss/loss.h"
#include "linlab/optim/driver.h"
#include "linlab/optim/gradient_descent.h"
#include "linlab/svm/kernel.h"
#include "options.h"

// The pieces that several calls take.
namespace linlab::bindings {

/// `table` is { rows, features, target, weights, offset }, already numeric and of one length.
Matrix read_features(const val& table);
/// Empty if the table has no such column.
Vector read_column(const val& table, const char* key);
Examples read_examples(const val& table, bool intercept = true);

const Family& read_family(Options& options);
Link read_link(Options& options, Link fallback);
const char* link_name(Link link);
Loss read_loss(Options& options);
Kernel read_kernel(Options& options, Index features);
Stopping read_stopping(Options& options);
/// From the option `trace`.
Thinning read_thinning(Options& options, Thinning fallback = {});
ExampleOrder read_order(Options& options, Index examples);
/// The points of one axis of a grid, from its two ends and the option `size`.
Vector read_axis(Options& options, const char* key);

constexpr Index most_steps = 100'000'000;

}  // namespace linlab::bindings
