#pragma once

#include <algorithm>
#include <string_view>

#include "linlab/core/error.h"
#include "linlab/core/fields.h"

namespace linlab {

enum class Status { converged, no_finite_optimum, diverged, iteration_limit };
inline constexpr const char* status_names =
    "converged, no-finite-optimum, diverged, iteration-limit";

/// Something a reader should know about a fit. The front end translates the code.
struct Note {
  std::string_view code;
  /// The columns of the design matrix concerned, if any.
  Indices columns = {};
  /// Their names, or those of the table's columns concerned. A solver leaves this empty.
  Names names = {};
  /// The rows of the table concerned, if any.
  Indices rows = {};

  /// Records a cell, keeping the names distinct and the rows distinct and ascending.
  void add(const std::string& name, Index row);
  void add(const Note& other);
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

  /// Notes are written, but not read.
  void describe(Fields& fields);

  [[nodiscard]] bool has_note(std::string_view code) const {
    return std::ranges::any_of(notes, [&](const Note& note) { return note.code == code; });
  }
};

/// When an iterative fit stops. An empty field takes the model's default.
struct Stopping {
  std::optional<double> tolerance;
  std::optional<Index> max_iterations;

  void describe(Fields& fields);
};

inline constexpr Range step_counts = whole_numbers(0, most_steps);

Value status_value(Status status);
Value notes_value(const std::vector<Note>& notes);

}  // namespace linlab
