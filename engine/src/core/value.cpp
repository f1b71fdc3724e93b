#include "linlab/core/value.h"

#include <algorithm>
#include <cmath>

#include "linlab/core/error.h"

namespace linlab {
namespace {

Index position_of(const Names& keys, std::string_view wanted) {
  Index at = 0;
  for (const std::string& key : keys) {
    if (key.size() == wanted.size() && key == wanted) break;
    ++at;
  }
  return at;
}

}  // namespace

Value::Value() = default;
Value::Value(Type type) : type_(type) {}
Value::Value(bool flag) : type_(Type::flag), number_(flag ? 1 : 0) {}
Value::Value(double number) : type_(Type::number), number_(number) {}
Value::Value(const char* text) : type_(Type::text), text_(text) {}
Value::Value(const std::string& text) : type_(Type::text), text_(text) {}
Value::Value(const Matrix& rows) : type_(Type::matrix), cells_(rows) {}

Value::Value(const Vector& numbers, Type type) : type_(type), cells_(numbers.size(), 1) {
  std::copy_n(numbers.data(), numbers.size(), cells_.data());
}

Value::Value(const Indices& numbers) : type_(Type::numbers), cells_(count(numbers), 1) {
  std::ranges::copy(numbers, cells_.data());
}

Value::Value(const Label& label)
    : Value(label.index() == 0 ? Value(std::get<double>(label)) : Value(label_text(label))) {}

Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) { return *this = Value(other); }
Value::~Value() = default;

Value& Value::with(const char* key, Value value) & {
  type_ = Type::record;
  const Index at = position_of(keys_, key);
  if (at == count(keys_)) {
    if (items_.size() == items_.capacity()) {
      keys_.reserve(8 + 4 * at);
      items_.reserve(8 + 4 * at);
    }
    keys_.emplace_back(key);
    items_.push_back(std::move(value));
  } else {
    items_[at] = std::move(value);
  }
  return *this;
}

Value& Value::merge(Value record) {
  for (Index k = 0; k < count(record.keys_); ++k) {
    with(record.keys_[k].c_str(), std::move(record.items_[k]));
  }
  return *this;
}

void Value::push(Value item) {
  type_ = Type::list;
  items_.push_back(std::move(item));
}

const Value& Value::operator[](std::string_view key) const {
  static const Value none;
  const Index at = position_of(keys_, key);
  return at < count(keys_) ? items_[at] : none;
}

bool Value::flag(const char* name) const {
  require_option(type_ == Type::flag, name, "it must be true or false");
  return number_ != 0;
}

double Value::number(const char* name) const {
  require_option(type_ == Type::number, name, "it must be a finite number");
  return number_;
}

const std::string& Value::text(const char* name) const {
  require_option(type_ == Type::text, name, "it must be text");
  return text_;
}

Label Value::label(const char* name) const {
  if (type_ == Type::text) return text_;
  require_option(type_ == Type::number && std::isfinite(number_), name,
                 "a label must be a finite number or text");
  return number_;
}

Vector Value::vector(const char* name) const {
  const auto is_finite_number = [](const Value& item) {
    return item.type_ == Type::number && std::isfinite(item.number_);
  };
  const bool is_listed = type_ == Type::list && std::ranges::all_of(items_, is_finite_number);
  require_option(is_listed || type_ == Type::numbers, name, "it must be a list of finite numbers");
  Vector numbers(is_listed ? count(items_) : cells_.size());
  for (Index i = 0; i < numbers.size(); ++i) numbers[i] = is_listed ? items_[i].number_ : cells_(i);
  return numbers;
}

Indices Value::indices(const char* name) const {
  Indices found;
  for (const double number : vector(name)) {
    require_option(number == std::floor(number) && number >= 0 && number < 2e9, name,
                   "it must list whole numbers, from 0");
    found.push_back(static_cast<Index>(number));
  }
  return found;
}

Matrix Value::matrix(const char* name) const {
  if (type_ == Type::matrix) return cells_;
  const bool is_empty = type_ == Type::numbers && cells_.size() == 0;
  require_option(type_ == Type::list || is_empty, name, "it must be a list of rows");
  Matrix rows;
  for (Index i = 0; i < count(items_); ++i) {
    const Vector row = items_[i].vector(name);
    if (i == 0) rows.resize(count(items_), row.size());
    require_option(row.size() == rows.cols(), name, "its rows must have one length");
    for (Index j = 0; j < row.size(); ++j) rows(i, j) = row[j];
  }
  return rows;
}

std::vector<Value> Value::list(const char* name) const {
  if (type_ == Type::list) return items_;
  require_option(type_ == Type::numbers, name, "it must be a list");
  std::vector<Value> items(cells_.size());
  for (Index i = 0; i < cells_.size(); ++i) items[i] = cells_(i);
  return items;
}

void Value::require_record(const char* name) const {
  require_option(type_ == Type::record, name, "it must be an object");
}

}  // namespace linlab
