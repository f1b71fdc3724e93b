#include "js.h"

#include <emscripten/em_js.h>

// All that crosses between the two languages. `Host` in web/api/convert.ts is the other side.
// clang-format off
EM_JS(int, js_ask, (int handle, int question, const void* at, int size), {
  return Module["host"].ask(handle, question, HEAPU8, at, size);
});
EM_JS(int, js_type, (int handle), { return Module["host"].type(handle); });
EM_JS(double, js_number, (int handle), { return Module["host"].number(handle); });
EM_JS(void, js_copy, (int handle, void* to), { Module["host"].copy(handle, HEAPU8, HEAPF64, to); });
EM_JS(void, js_release, (int handle), { Module["host"].release(handle); });
EM_JS(void, js_give, (int depth, const char* key, int key_size, int type, const void* at, int size,
                      double number), {
  Module["host"].give(HEAPU8, HEAPF64, depth, key, key_size, type, at, size, number);
});
// clang-format on

namespace linlab::bindings {
namespace {

/// What `Host.ask` answers.
enum class Question { itself, field, item, keys, column, held };

Js ask(int handle, Question question, const void* text = nullptr, std::size_t size = 0) {
  return Js(js_ask(handle, static_cast<int>(question), text, static_cast<int>(size)));
}

/// A list or a record goes first, empty, and then its parts, one level deeper.
void give(const Value& value, int depth, const std::string* key) {
  using enum Value::Type;
  const Value::Type type = value.type();
  const Matrix& cells = value.cells();
  const void* at = cells.data();
  Index size = cells.size();
  auto figure = static_cast<double>(cells.rows());
  if (type == flag) figure = value.flag() ? 1 : 0;
  if (type == number) figure = value.number();
  if (type == text) {
    at = value.text().data();
    size = std::ssize(value.text());
  }
  js_give(depth, key != nullptr ? key->data() : nullptr, key != nullptr ? int(key->size()) : 0,
          static_cast<int>(type), at, size, figure);
  const std::string* keys = value.keys().data();
  for (const Value& item : value.items()) give(item, depth + 1, type == record ? keys++ : nullptr);
}

}  // namespace

Js::Js(const Js& other) : Js(ask(other.handle_, Question::itself)) {}

Js::~Js() {
  if (handle_ != 0) js_release(handle_);
}

Value::Type Js::type() const { return static_cast<Value::Type>(js_type(handle_)); }
double Js::number() const { return js_number(handle_); }
void Js::copy(void* destination) const { js_copy(handle_, destination); }

std::string Js::text() const {
  std::string bytes(size(), 0);
  copy(bytes.data());
  return bytes;
}

Js Js::operator[](std::string_view key) const {
  return ask(handle_, Question::field, key.data(), key.size());
}

Js Js::item(Index position) const { return ask(handle_, Question::item, nullptr, position); }

Names Js::keys() const {
  const Js list = ask(handle_, Question::keys);
  Names names(list.size());
  for (Index i = 0; i < count(names); ++i) names[i] = list.item(i).text();
  return names;
}

Js Js::column(std::string_view name) const {
  return ask(handle_, Question::column, name.data(), name.size());
}

Js Js::held() const { return ask(handle_, Question::held); }

void give(const Value& value) { give(value, 0, nullptr); }

}  // namespace linlab::bindings
