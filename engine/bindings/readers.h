#pragma once

#include "linlab/model/fit.h"
#include "options.h"

// The pieces that several calls take.
namespace linlab::bindings {

/// From `columns`.
Table read_table(Options& request);
/// From `formula`, or from `target` and `features`.
Formula read_formula(Options& request);
Model read_model(Options& request);

/// What `fit` takes. It refuses any key that is still unread, so a call reads its own first.
struct Request {
  Table table;
  Formula formula;
  Model model;

  explicit Request(Options& options)
      : table(read_table(options)), formula(read_formula(options)), model(read_model(options)) {
    options.refuse_unknown("options belong inside `model`");
  }
};

/// The design of a table that comes with the shared options, but with no model.
Design read_design(Options& request, const Traits& traits = {});

/// The fit under `key`: all of it, or only what prediction needs.
Fit read_fit(Options& options, const char* key = "fit");
Fit read_predictor(Options& options);

/// The points of one axis of a grid, from its two ends and the option `size`.
Vector read_axis(Options& options, const char* key);

/// A list with one buffer for each column.
Value buffers_of(const Matrix& columns);

}  // namespace linlab::bindings
