#pragma once

#include <stdexcept>

#include "linlab/core/types.h"

namespace linlab {

/// The only exception the engine throws. A fit that fails on valid input has a Status instead.
class InvalidInput : public std::invalid_argument {
 public:
  /// `subject` is the input at fault: "target", "weights", "features" or the name of an option.
  /// `feature` is a position among the features, counted like `row` from 0.
  InvalidInput(const char* code, const char* subject, const char* reason,
               std::optional<Index> row = {}, std::optional<Index> feature = {})
      : std::invalid_argument(reason),
        code_(code),
        subject_(subject),
        row_(row),
        feature_(feature) {}

  [[nodiscard]] const char* code() const { return code_; }
  [[nodiscard]] const char* subject() const { return subject_; }
  [[nodiscard]] std::optional<Index> row() const { return row_; }
  [[nodiscard]] std::optional<Index> feature() const { return feature_; }

 private:
  const char* code_;
  const char* subject_;
  std::optional<Index> row_;
  std::optional<Index> feature_;
};

constexpr Index most_columns = 2000;
constexpr double most_cells = 2e7;

inline void require_option(bool holds, const char* option, const char* reason) {
  if (!holds) throw InvalidInput("invalid-option", option, reason);
}

inline void require_within_limit(bool holds, const char* subject, const char* limit) {
  if (!holds) throw InvalidInput("too-large", subject, limit);
}

}  // namespace linlab
