#pragma once

#include <emscripten/val.h>

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "linlab/core/report.h"
#include "linlab/core/types.h"
#include "linlab/data/statistics.h"

// Every result is copied out, because growing the heap detaches any view of it.
namespace linlab::bindings {

using emscripten::val;

inline val to_js(const val& value) { return value; }
inline val to_js(bool value) { return val(value); }
inline val to_js(double value) { return val(value); }
inline val to_js(Index value) { return val(static_cast<double>(value)); }
inline val to_js(const char* text) { return val::u8string(text); }
inline val to_js(const std::string& text) { return val::u8string(text.c_str()); }
val to_js(const Vector& values);
/// An array of rows.
val to_js(const Matrix& values);

template <class T>
val to_js(const std::optional<T>& value) {
  return value ? to_js(*value) : val::null();
}

template <class T, class Convert>
val list_of(const std::vector<T>& items, Convert convert) {
  val list = val::array();
  for (const T& item : items) list.call<void>("push", convert(item));
  return list;
}

template <class T>
val to_js(const std::vector<T>& items) {
  return list_of(items, [](const T& item) { return to_js(item); });
}

val bin_to_js(const Bin& bin);

/// One Float64Array for each column.
val typed_columns(const Matrix& values);

/// A JavaScript object under construction.
class Result {
 public:
  Result() = default;
  explicit Result(const Report& report);

  template <class T>
  Result& with(const char* key, const T& value) {
    set(key, to_js(value));
    return *this;
  }

  [[nodiscard]] val done() const { return object_; }

 private:
  void set(const char* key, const val& value);

  val object_ = val::object();
};

}  // namespace linlab::bindings
