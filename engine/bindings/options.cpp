#include "options.h"

#include "linlab/core/error.h"

namespace linlab::bindings {

Options::Options(Js object, const char* name) : object_(std::move(object)) {
  require_option(object_.is_absent() || object_.type() == Value::Type::record, name,
                 "it must be an object");
  read_.reserve(32);
}

Js Options::get(const char* key) {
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

bool Options::has(const char* key) { return !get(key).is_absent(); }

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
  const Js items = get(key);
  const Value::Type type = items.type();
  require_option(type == Value::Type::list || type == Value::Type::numbers, key,
                 "it must be a list");
  std::vector<Options> found;
  found.reserve(items.size());
  for (Index i = 0; i < items.size(); ++i) found.emplace_back(items.item(i), key);
  return found;
}

Index Options::position(const char* key, const char* choices) {
  return has(key) ? position_among(choices, text(key), key) : 0;
}

void Options::refuse_unknown(const char* reason) const {
  for (const std::string& key : object_.keys()) {
    const bool is_read = linlab::has(read_, std::string_view(key));
    require_option(is_read || object_[key].is_absent(), key.c_str(), reason);
  }
}

}  // namespace linlab::bindings
