#include "convert.h"

#include <cmath>

#include "linlab/core/error.h"

namespace linlab::bindings {
namespace {

/// Deeper than any option, and a bound on an object that holds itself.
constexpr int deepest_value = 6;

/// The functions of web/api/convert.ts.
struct Helpers {
  val from_tape = val::module_property("fromTape");
  val to_column = val::module_property("toColumn");
  val is_finite_list = val::module_property("isFiniteList");
  val is_record = val::module_property("isRecord");
};

const Helpers& helpers() {
  static const Helpers found;
  return found;
}

val view_of(const double* data, Index size) {
  return val(emscripten::typed_memory_view(size, data));
}

/// A value laid flat, so that it crosses to JavaScript in one call and not in one for each field.
/// Each part is its type and then its sizes; its numbers are read where they lie in the heap.
struct Tape {
  std::vector<double> cells;
  /// Every key and text, end to end.
  std::string texts;

  void put(double cell) { cells.push_back(cell); }

  void write(const std::string& part) {
    Index units = 0;  // of UTF-16
    for (const unsigned char byte : part)
      units += byte >= 0xF0 ? 2 : (byte & 0xC0U) == 0x80 ? 0 : 1;
    put(units);
    texts += part;
  }

  void write(const Value& value) {
    using enum Value::Type;
    const Value::Type type = value.type();
    put(static_cast<int>(type));
    if (type == flag) put(value.flag() ? 1 : 0);
    if (type == number) put(value.number());
    if (type == text) write(value.text());
    if (type == numbers || type == buffer || type == matrix) {
      put(reinterpret_cast<std::uintptr_t>(value.cells().data()));
      put(value.cells().size());
      put(value.cells().rows());
    }
    if (type != list && type != record) return;
    put(count(value.items()));
    for (Index k = 0; k < count(value.items()); ++k) {
      if (type == record) write(value.keys()[k]);
      write(value.items()[k]);
    }
  }
};

Index length_of(const val& list) { return list["length"].as<int>(); }

Value to_value(const val& given, int depth) {
  if (is_absent(given)) return {};
  if (given.isTrue() || given.isFalse()) return given.isTrue();
  if (given.isNumber()) return given.as<double>();
  if (given.isString()) return given.as<std::string>();
  if (helpers().is_finite_list(given).isTrue()) {
    Vector numbers(length_of(given));
    view_of(numbers.data(), numbers.size()).call<void>("set", given);
    return numbers;
  }
  if (depth == deepest_value) return double(NAN);
  if (given.isArray()) {
    Value list(Value::Type::list);
    const Index size = length_of(given);
    for (Index i = 0; i < size; ++i) list.push(to_value(given[i], depth + 1));
    return list;
  }
  // Whatever else it is, no field takes a NaN.
  if (!is_record(given)) return double(NAN);
  Value record(Value::Type::record);
  for (const std::string& key : keys_of(given)) {
    record.with(key.c_str(), to_value(given[key], depth + 1));
  }
  return record;
}

std::optional<Column> to_column(const val& columns, const std::string& name) {
  const val found = helpers().to_column(columns, name);
  if (found.isNull()) return {};
  if (found.isFalse()) refuse_column("invalid-feature", name, "not a list");
  if (found.isNumber()) {
    refuse_column("invalid-feature", name, "a cell must be a finite number, text or missing",
                  found.as<int>());
  }
  const val cells = found[0];
  Column column{.size = length_of(cells)};
  column.read = [cells, size = column.size](double* to) {
    require_option(length_of(cells) == size, "columns", "they changed while they were in use");
    view_of(to, size).call<void>("set", cells);
  };
  const val labels = found[1];
  if (is_absent(labels)) return column;
  for (const Value& label : to_value(labels, 0).list()) column.labels.push_back(label.label());
  return column;
}

}  // namespace

bool is_absent(const val& value) { return value.isNull() || value.isUndefined(); }

bool is_record(const val& value) { return helpers().is_record(value).isTrue(); }

Names keys_of(const val& object) {
  static const val keys_in = val::global("Object")["keys"];
  const val keys = keys_in(object);
  Names names(length_of(keys));
  for (Index i = 0; i < count(names); ++i) names[i] = keys[i].as<std::string>();
  return names;
}

val to_js(const Value& value) {
  Tape tape;
  tape.write(value);
  return helpers().from_tape(
      view_of(tape.cells.data(), count(tape.cells)),
      val(emscripten::typed_memory_view(tape.texts.size(),
                                        reinterpret_cast<const std::uint8_t*>(tape.texts.data()))));
}

Value to_value(const val& given) { return to_value(given, 0); }

Table to_table(const val& columns) {
  require_option(is_record(columns), "columns", "it must be an object");
  return Table({.names = [columns] { return keys_of(columns); },
                .find = [columns](const std::string& name) { return to_column(columns, name); }});
}

}  // namespace linlab::bindings
