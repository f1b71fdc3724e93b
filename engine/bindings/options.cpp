#include "options.h"

#include <algorithm>
#include <cmath>

namespace linlab::bindings {
namespace {

void require(bool holds, const char* key, const char* reason) {
  if (!holds) throw BadOption{.name = key, .reason = reason};
}

bool is_absent(const val& value) { return value.isNull() || value.isUndefined(); }

Vector finite_vector(const val& list, const char* key) {
  require(val::module_property("isFiniteList")(list).as<bool>(), key,
          "it must be a list of finite numbers");
  Vector values(length_of(list));
  copy_numbers(list, values.data(), values.size());
  return values;
}

Matrix finite_matrix(const val& rows, const char* key) {
  require(rows.isArray(), key, "it must be a list of rows");
  Matrix values;
  for (Index i = 0; i < length_of(rows); ++i) {
    const Vector row = finite_vector(rows[i], key);
    if (i == 0) values.resize(length_of(rows), row.size());
    require(row.size() == values.cols(), key, "its rows must have one length");
    values.row(i) = row;
  }
  return values;
}

}  // namespace

Index length_of(const val& list) { return list["length"].as<int>(); }

void copy_numbers(const val& source, double* destination, Index size) {
  val(emscripten::typed_memory_view(size, destination)).call<void>("set", source);
}

Options::Options(val object, const char* name) : object_(std::move(object)) {
  if (is_absent(object_)) object_ = val::object();
  require(object_.typeOf().as<std::string>() == "object", name, "it must be an object");
}

val Options::get(const char* key) {
  read_.emplace_back(key);
  return object_[key];
}

val Options::required(const char* key) {
  val value = get(key);
  require(!is_absent(value), key, "it is required");
  return value;
}

val Options::list(const char* key) {
  val value = required(key);
  require(value.isArray(), key, "it must be a list");
  return value;
}

bool Options::has(const char* key) { return !is_absent(get(key)); }

bool Options::is_text(const char* key) { return get(key).isString(); }

bool Options::is_list(const char* key) { return get(key).isArray(); }

bool Options::flag(const char* key, bool fallback) {
  const val value = get(key);
  if (is_absent(value)) return fallback;
  require(value.isTrue() || value.isFalse(), key, "it must be true or false");
  return value.isTrue();
}

std::string Options::text(const char* key, const char* fallback) {
  if (fallback != nullptr && !has(key)) return fallback;
  const val value = required(key);
  require(value.isString(), key, "it must be text");
  return value.as<std::string>();
}

double Options::number(const char* key, std::optional<double> fallback) {
  if (fallback && !has(key)) return *fallback;
  const val value = required(key);
  require(value.isNumber() && std::isfinite(value.as<double>()), key, "it must be a finite number");
  return value.as<double>();
}

double Options::positive(const char* key, std::optional<double> fallback) {
  const double value = number(key, fallback);
  require(value > 0, key, "it must be positive");
  return value;
}

double Options::non_negative(const char* key, std::optional<double> fallback) {
  const double value = number(key, fallback);
  require(value >= 0, key, "it cannot be negative");
  return value;
}

double Options::fraction(const char* key, std::optional<double> fallback) {
  const double value = number(key, fallback);
  require(value > 0 && value < 1, key, "it must be between 0 and 1");
  return value;
}

Index Options::whole(const char* key, Index least, Index most, std::optional<Index> fallback) {
  if (fallback && !has(key)) return *fallback;
  const double value = number(key);
  if (value != std::floor(value) || value < double(least) || value > double(most)) {
    throw BadOption{.name = key,
                    .reason = "it must be a whole number from " + std::to_string(least) + " to " +
                              std::to_string(most)};
  }
  return static_cast<Index>(value);
}

std::uint64_t Options::seed(const char* key, double fallback) {
  const double value = non_negative(key, fallback);
  require(value == std::floor(value) && value < 0x1p53, key, "it must be a whole number");
  return static_cast<std::uint64_t>(value);
}

Vector Options::vector(const char* key) { return finite_vector(required(key), key); }

Vector Options::vector(const char* key, Index size) {
  Vector values = vector(key);
  if (values.size() != size) {
    throw BadOption{.name = key, .reason = "its length must be " + std::to_string(size)};
  }
  return values;
}

Indices Options::indices(const char* key, Index limit) {
  Indices found;
  for (const double value : vector(key)) {
    require(value == std::floor(value) && value >= 0 && value < double(limit), key,
            "it lists a position that does not exist");
    found.push_back(static_cast<Index>(value));
  }
  return found;
}

Matrix Options::matrix(const char* key) { return finite_matrix(required(key), key); }

std::vector<Matrix> Options::matrices(const char* key) {
  const val items = list(key);
  std::vector<Matrix> found(length_of(items));
  for (Index i = 0; i < count(found); ++i) found[i] = finite_matrix(items[i], key);
  return found;
}

Options Options::child(const char* key) { return {get(key), key}; }

std::vector<Options> Options::children(const char* key) {
  const val items = list(key);
  std::vector<Options> found;
  found.reserve(length_of(items));
  for (Index i = 0; i < length_of(items); ++i) found.emplace_back(items[i], key);
  return found;
}

Index Options::position(const char* key, const std::vector<const char*>& names) {
  const std::string given = text(key, names.front());
  std::string known;
  for (Index i = 0; i < count(names); ++i) {
    if (given == names[i]) return i;
    known += std::string(i == 0 ? "" : ", ") + names[i];
  }
  throw BadOption{.name = key, .reason = "\"" + given + "\" is not one of " + known};
}

void Options::refuse_unknown() const {
  const val keys = val::global("Object").call<val>("keys", object_);
  for (Index i = 0; i < length_of(keys); ++i) {
    const auto key = keys[i].as<std::string>();
    if (std::ranges::find(read_, key) == read_.end() && !is_absent(object_[keys[i]])) {
      throw BadOption{.name = key, .reason = "there is no option of this name here"};
    }
  }
}

}  // namespace linlab::bindings
