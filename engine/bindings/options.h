#pragma once

#include <string_view>

#include "convert.h"
#include "linlab/core/fields.h"

namespace linlab::bindings {

/// The arguments of a call, each converted when it is asked for. Null and undefined count as
/// absent, and a key with no fallback is required.
class Options {
 public:
  Options(Js object, const char* name);

  Js get(const char* key);
  Value value(const char* key);
  Value required(const char* key);
  /// A reader for a struct that describes itself. These options must outlive it.
  Fields fields();

  template <class T>
  T read() {
    T described;
    Fields reader = fields();
    described.describe(reader);
    return described;
  }

  bool has(const char* key);
  bool flag(const char* key, bool fallback);
  std::string text(const char* key);
  double number(const char* key, std::optional<double> fallback = {},
                const Range& range = finite_numbers);
  double positive(const char* key, std::optional<double> fallback = {});
  double non_negative(const char* key, std::optional<double> fallback = {});
  Index whole(const char* key, Index least, Index most, std::optional<Index> fallback = {});
  std::uint64_t seed(const char* key = "seed", double fallback = 1);
  Vector vector(const char* key);
  /// With this many entries.
  Vector vector(const char* key, Index size);
  /// Whole numbers below `limit`.
  Indices indices(const char* key, Index limit);
  /// From an array of rows.
  Matrix matrix(const char* key);
  Options child(const char* key);
  std::vector<Options> children(const char* key);

  /// A position in "a, b, c". The first is the default.
  Index position(const char* key, const char* choices);

  /// Refuses any key that has not been read.
  void refuse_unknown(const char* reason = "there is no option of this name here") const;

 private:
  Js object_;
  std::vector<std::string_view> read_;
};

}  // namespace linlab::bindings
