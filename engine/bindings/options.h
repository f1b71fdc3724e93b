#pragma once

#include <emscripten/val.h>

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "linlab/core/types.h"

namespace linlab::bindings {

using emscripten::val;

/// An option of the wrong name, type or range.
struct BadOption {
  std::string name;
  std::string reason;
};

/// Reads a JavaScript object, checking each value. Null and undefined count as absent, and a key
/// with no fallback is required.
class Options {
 public:
  Options(val object, const char* name);

  bool has(const char* key);
  bool is_text(const char* key);
  bool is_list(const char* key);
  bool flag(const char* key, bool fallback);
  std::string text(const char* key, const char* fallback = nullptr);
  double number(const char* key, std::optional<double> fallback = {});
  double positive(const char* key, std::optional<double> fallback = {});
  double non_negative(const char* key, std::optional<double> fallback = {});
  /// Strictly between 0 and 1.
  double fraction(const char* key, std::optional<double> fallback = {});
  Index whole(const char* key, Index least, Index most, std::optional<Index> fallback = {});
  std::uint64_t seed(const char* key = "seed", double fallback = 1);
  Vector vector(const char* key);
  /// With this many entries.
  Vector vector(const char* key, Index size);
  /// Whole numbers below `limit`.
  Indices indices(const char* key, Index limit);
  /// From an array of rows.
  Matrix matrix(const char* key);
  std::vector<Matrix> matrices(const char* key);
  Options child(const char* key);
  std::vector<Options> children(const char* key);

  /// The first choice is the default.
  template <class T>
  T choice(const char* key, std::initializer_list<std::pair<const char*, T>> choices) {
    std::vector<const char*> names;
    for (const auto& entry : choices) names.push_back(entry.first);
    return std::data(choices)[position(key, names)].second;
  }

  /// Refuses any key that has not been read.
  void refuse_unknown() const;

 private:
  val get(const char* key);
  val required(const char* key);
  val list(const char* key);
  Index position(const char* key, const std::vector<const char*>& names);

  val object_;
  std::vector<std::string_view> read_;
};

/// Copies an array or typed array of numbers, unchecked.
void copy_numbers(const val& source, double* destination, Index size);
Index length_of(const val& list);

}  // namespace linlab::bindings
