#pragma once

#include <algorithm>
#include <string_view>

#include "linlab/core/types.h"

namespace linlab {

enum class Status { converged, no_finite_optimum, diverged, iteration_limit };

/// Something a reader should know about a fit. The front end translates the code.
struct Note {
  std::string_view code;
  /// The columns of the design matrix concerned, if any.
  Indices columns = {};
};

/// How a fit ended, and the evidence. It is unfinished until a solver says otherwise.
struct Report {
  Status status = Status::iteration_limit;
  std::vector<Note> notes;
  Index iterations = 0;
  std::optional<Index> rank;
  /// Of the design with its independent columns scaled to unit length.
  Statistic condition_number;
  Statistic gradient_norm;
  Statistic duality_gap;
  Statistic kkt_violation;

  [[nodiscard]] bool has_note(std::string_view code) const {
    return std::ranges::any_of(notes, [&](const Note& note) { return note.code == code; });
  }
};

/// When an iterative fit stops. An empty field takes the model's default.
struct Stopping {
  std::optional<double> tolerance;
  std::optional<Index> max_iterations;
};

}  // namespace linlab
