#pragma once

#include <string>
#include <utility>

#include "linlab/core/text.h"
#include "linlab/core/types.h"

namespace linlab {

/// Plain data, as JSON has it: how options and results enter and leave the engine by name.
class Value {
 public:
  /// `buffer` is a list of numbers that is meant for drawing, and need not be converted one by one.
  enum class Type { none, flag, number, text, numbers, buffer, matrix, list, record };

  Value();
  explicit Value(Type type);
  Value(bool flag);
  Value(double number);
  Value(int number) : Value(static_cast<double>(number)) {}
  Value(Index number) : Value(static_cast<double>(number)) {}
  Value(const char* text);
  Value(const std::string& text);
  Value(const Label& label);
  Value(const Vector& numbers, Type type = Type::numbers);
  Value(const Indices& numbers);
  Value(const Matrix& rows);
  template <class T>
  Value(const std::optional<T>& value) : Value(value ? Value(*value) : Value()) {}
  template <class T>
  Value(const std::vector<T>& items) : Value(Type::list) {
    for (const T& item : items) push(item);
  }

  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  /// Makes this a record, and sets one of its fields.
  Value& with(const char* key, Value value) &;
  Value&& with(const char* key, Value value) && { return std::move(with(key, std::move(value))); }
  /// Sets each field that `record` has.
  Value& merge(Value record);
  /// Makes this a list, and adds to it.
  void push(Value item);

  [[nodiscard]] Type type() const { return type_; }
  [[nodiscard]] bool is_none() const { return type_ == Type::none; }
  [[nodiscard]] const Names& keys() const { return keys_; }
  /// Of a list, or of a record in the order of its keys.
  [[nodiscard]] const std::vector<Value>& items() const { return items_; }
  /// The cells of a matrix, or a list of numbers as one column.
  [[nodiscard]] const Matrix& cells() const { return cells_; }
  /// A field of a record; none if it has no such field.
  const Value& operator[](std::string_view key) const;

  // Each refuses a value of another type, as the option `name`.
  [[nodiscard]] bool flag(const char* name = "value") const;
  [[nodiscard]] double number(const char* name = "value") const;
  [[nodiscard]] const std::string& text(const char* name = "value") const;
  [[nodiscard]] Label label(const char* name = "value") const;
  [[nodiscard]] Vector vector(const char* name = "value") const;
  /// Whole numbers that are not negative.
  [[nodiscard]] Indices indices(const char* name = "value") const;
  [[nodiscard]] Matrix matrix(const char* name = "value") const;
  [[nodiscard]] std::vector<Value> list(const char* name = "value") const;
  void require_record(const char* name) const;

 private:
  Type type_ = Type::none;
  double number_ = 0;
  std::string text_;
  Matrix cells_;
  Names keys_;
  std::vector<Value> items_;
};

template <class T, class Convert>
Value list_of(const std::vector<T>& items, Convert convert) {
  Value list(Value::Type::list);
  for (const T& item : items) list.push(convert(item));
  return list;
}

}  // namespace linlab
