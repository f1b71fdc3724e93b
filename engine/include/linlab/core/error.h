#pragma once

#include <stdexcept>
#include <string>

#include "linlab/core/types.h"

namespace linlab {

/// Where an input is at fault.
struct Place {
  /// An option or, from a solver, the role of some numbers: "target", "weights" or "features".
  std::string option = {};
  std::optional<std::string> column = {};
  /// Counted from 0, and in a message from 1.
  std::optional<Index> row = {};
  /// The characters of a formula that come before the fault.
  std::optional<Index> position = {};
  /// From a solver, which knows no names: a position among the features.
  std::optional<Index> feature = {};
};

/// The only exception the engine throws. A fit that fails on valid input has a Status instead.
class InvalidInput : public std::invalid_argument {
 public:
  InvalidInput(const char* code, const Place& place, const std::string& reason);
  InvalidInput(const char* code, const char* subject, const char* reason,
               std::optional<Index> row = {}, std::optional<Index> feature = {});

  [[nodiscard]] const char* code() const { return code_; }
  [[nodiscard]] const Place& place() const { return place_; }
  /// `what()` is the place, then this.
  [[nodiscard]] const std::string& reason() const { return reason_; }

 private:
  const char* code_;
  Place place_;
  std::string reason_;
};

constexpr Index most_columns = 2000;
/// Of a factor that is kept sparse.
constexpr Index most_levels = 100'000;
constexpr double most_cells = 2e7;
constexpr Index most_steps = 100'000'000;

[[noreturn]] void refuse(const char* code, const char* subject, const char* reason);
[[noreturn]] void refuse_option(const char* option, const std::string& reason);
[[noreturn]] void refuse_column(const char* code, const std::string& column,
                                const std::string& reason, std::optional<Index> row = {});

inline void require_option(bool holds, const char* option, const char* reason) {
  if (!holds) refuse("invalid-option", option, reason);
}

inline void require_within_limit(bool holds, const char* subject, const char* limit) {
  if (!holds) refuse("too-large", subject, limit);
}

}  // namespace linlab
