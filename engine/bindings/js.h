#pragma once

#include <string_view>

#include "linlab/core/value.h"

namespace linlab::bindings {

/// A JavaScript value, which web/api/convert.ts keeps under a number for as long as this lives.
class Js {
 public:
  /// Takes over a handle. 0 stands for null and undefined.
  explicit Js(int handle = 0) : handle_(handle) {}
  Js(const Js& other);
  Js(Js&& other) noexcept : handle_(std::exchange(other.handle_, 0)) {}
  Js& operator=(const Js&) = delete;
  ~Js();

  [[nodiscard]] bool is_absent() const { return handle_ == 0; }
  /// `numbers` is a list whose items are all finite. It is `none` for what plain data cannot be.
  [[nodiscard]] Value::Type type() const;
  /// A flag or a number itself, a list's length, or the bytes of a text in UTF-8.
  [[nodiscard]] double number() const;
  [[nodiscard]] Index size() const { return static_cast<Index>(number()); }
  /// Writes a list's numbers, or a text's bytes.
  void copy(void* destination) const;
  [[nodiscard]] std::string text() const;

  Js operator[](std::string_view key) const;
  [[nodiscard]] Js item(Index position) const;
  [[nodiscard]] Names keys() const;
  /// What `toColumn` and `toHeld` of convert.ts return.
  [[nodiscard]] Js column(std::string_view name) const;
  [[nodiscard]] Js held() const;

 private:
  int handle_;
};

/// Copies a result out, for `Host.takeResult`. Growing the heap would detach a view of it.
void give(const Value& value);

}  // namespace linlab::bindings
