#include "options.h"

#include "linlab/core/error.h"

namespace linlab::bindings {

Options::Options(val object, const char* name) : object_(std::move(object)) {
  if (is_absent(object_)) object_ = val::object();
  require_option(is_record(object_), name, "it must be an object");
}

val Options::get(const char* key) {
  read_.emplace_back(key);
  return object_[key];
}

Value Options::value(const char* key) { return to_value(get(key)); }

Value Options::required(const char* key) {
  Value given = value(key);
  require_option(!given.is_none(), key, "it is required");
  return given;
}

Fields Options::fields() {
  return Fields([this](const char* key) { return value(key); });
}

bool Options::has(const char* key) { return !is_absent(get(key)); }

bool Options::flag(const char* key, bool fallback) {
  return has(key) ? value(key).flag(key) : fallback;
}

std::string Options::text(const char* key) { return required(key).text(key); }

double Options::number(const char* key, std::optional<double> fallback, const Range& range) {
  if (fallback && !has(key)) return *fallback;
  const double given = required(key).number(key);
  range.check(key, given);
  return given;
}

double Options::positive(const char* key, std::optional<double> fallback) {
  return number(key, fallback, linlab::positive);
}

double Options::non_negative(const char* key, std::optional<double> fallback) {
  return number(key, fallback, linlab::non_negative);
}

Index Options::whole(const char* key, Index least, Index most, std::optional<Index> fallback) {
  return static_cast<Index>(number(key, fallback, whole_numbers(least, most)));
}

std::uint64_t Options::seed(const char* key, double fallback) {
  return static_cast<std::uint64_t>(number(key, fallback, seeds));
}

Vector Options::vector(const char* key) { return required(key).vector(key); }

Vector Options::vector(const char* key, Index size) {
  Vector values = vector(key);
  if (values.size() != size) refuse_option(key, "its length must be " + std::to_string(size));
  return values;
}

Indices Options::indices(const char* key, Index limit) {
  Indices found = required(key).indices(key);
  for (const Index position : found) {
    require_option(position < limit, key, "it lists a position that does not exist");
  }
  return found;
}

Matrix Options::matrix(const char* key) { return required(key).matrix(key); }

Options Options::child(const char* key) { return {get(key), key}; }

std::vector<Options> Options::children(const char* key) {
  const val items = get(key);
  require_option(items.isArray(), key, "it must be a list");
  std::vector<Options> found;
  found.reserve(items["length"].as<int>());
  for (int i = 0; i < items["length"].as<int>(); ++i) found.emplace_back(items[i], key);
  return found;
}

Index Options::position(const char* key, const char* choices) {
  return has(key) ? position_among(choices, text(key), key) : 0;
}

void Options::refuse_unknown(const char* reason) const {
  for (const std::string& key : keys_of(object_)) {
    const bool is_read = linlab::has(read_, std::string_view(key));
    require_option(is_read || is_absent(object_[key]), key.c_str(), reason);
  }
}

}  // namespace linlab::bindings
