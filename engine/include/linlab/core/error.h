#pragma once

#include <stdexcept>

#include "linlab/core/types.h"

namespace linlab {

/// The only exception the engine throws. A fit that fails on valid input has a Status instead.
class InvalidInput : public std::invalid_argument {
 public:
  /// `subject` is the input at fault: "target", "weights", "features" or the name of an option.
  InvalidInput(const char* code, const char* subject, const char* reason,
               std::optional<Index> row = {})
      : std::invalid_argument(reason), code_(code), subject_(subject), row_(row) {}

  [[nodiscard]] const char* code() const { return code_; }
  [[nodiscard]] const char* subject() const { return subject_; }
  [[nodiscard]] std::optional<Index> row() const { return row_; }

 private:
  const char* code_;
  const char* subject_;
  std::optional<Index> row_;
};

inline void require_option(bool holds, const char* option, const char* reason) {
  if (!holds) throw InvalidInput("invalid-option", option, reason);
}

inline void require_within_limit(bool holds, const char* subject, const char* limit) {
  if (!holds) throw InvalidInput("too-large", subject, limit);
}

}  // namespace linlab
