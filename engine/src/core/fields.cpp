#include "linlab/core/fields.h"

#include <algorithm>
#include <cstring>

#include "linlab/core/error.h"

namespace linlab {
namespace {

/// The first of "a, b, c", which is then left as "b, c".
std::string_view take_name(const char*& names) {
  const char* first = names;
  const char* end = first;
  while (*end != 0 && *end != ',') ++end;
  names = *end == 0 ? end : end + 2;
  return {first, end};
}

}  // namespace

void Range::check(const char* name, double number) const {
  require_option(std::isfinite(number), name, "it must be a finite number");
  const bool is_inside =
      is_open ? number > least && number < most : number >= least && number <= most;
  if (is_inside && (!is_whole || number == std::floor(number))) return;
  if (std::isinf(most)) {
    refuse_option(name, is_open ? "it must be positive" : "it cannot be negative");
  }
  refuse_option(name, (is_whole ? "it must be a whole number from " : "it must be between ") +
                          number_text(least) + (is_whole ? " to " : " and ") + number_text(most));
}

void refuse_idle(const Field& field) {
  refuse_option(field.name, std::string("it has an effect only ") + field.needs);
}

Index position_among(const char* choices, const std::string& given, const char* name) {
  const char* rest = choices;
  for (Index at = 0; *rest != 0; ++at) {
    if (take_name(rest) == given) return at;
  }
  refuse_option(name, in_quotes(given) + " is not one of " + choices);
}

std::string name_among(const char* choices, Index position) {
  for (; position > 0; --position) take_name(choices);
  return std::string(take_name(choices));
}

Fields::Fields() : Fields(Source()) {}

Fields::Fields(Source source, bool is_lenient)
    : source_(std::move(source)), is_lenient_(is_lenient) {
  list_.reserve(40);
}

Fields::Fields(const Value& record, const char* name, bool is_lenient)
    : Fields([&record](const char* key) { return record[key]; }, is_lenient) {
  record.require_record(name);
}

Fields::Fields(Fields&& other) noexcept = default;
Fields::~Fields() = default;

Fields& Fields::only_if(bool holds, const char* needs) {
  if (!holds) needs_ = needs;
  return *this;
}

Fields& Fields::fixed_if(bool is_fixed, const char* needs) {
  is_fixed_ = is_fixed;
  return only_if(!is_fixed, needs);
}

Fields& Fields::required() {
  is_required_ = true;
  return *this;
}

Fields& Fields::usually(Value value) {
  usual_ = std::move(value);
  return *this;
}

Value Fields::other(const char* name, Value current, const char* type, const char* choices) {
  const char* needs = std::exchange(needs_, nullptr);
  const bool is_required = std::exchange(is_required_, false);
  const bool is_fixed = std::exchange(is_fixed_, false);
  if (!usual_.is_none()) {
    if (current.is_none()) current = usual_;
    usual_ = {};
  }
  list_.push_back({name, type, std::move(current), nullptr, choices, needs});
  if (!source_) return {};
  Value given = source_(name);
  require_option(!is_required || !given.is_none(), name, "it is required");
  if (needs == nullptr || given.is_none()) return given;
  if (is_fixed && given.flag(name) == list_.back().value.flag()) return {};
  if (!is_lenient_) refuse_idle(list_.back());
  return {};
}

Statistic Fields::ranged(const char* name, Statistic current, const Range* range) {
  const Value given =
      other(name, current, range != nullptr && range->is_whole ? "whole" : "number");
  list_.back().range = range;
  const Statistic read = given.is_none() ? Statistic() : given.number(name);
  const Statistic held = read ? read : current;
  if (held && range != nullptr && !is_lenient_) range->check(name, *held);
  return read;
}

void Fields::flag(const char* name, bool& slot) {
  const Value given = other(name, slot, "flag");
  if (!given.is_none()) slot = given.flag(name);
}

void Fields::number(const char* name, double& slot, const Range& range) {
  if (const Statistic read = ranged(name, slot, &range)) slot = *read;
}

void Fields::number(const char* name, Statistic& slot, const Range& range) {
  if (const Statistic read = ranged(name, slot, &range)) slot = read;
}

void Fields::number(const char* name, double& slot) {
  if (const Statistic read = ranged(name, slot, nullptr)) slot = *read;
}

void Fields::number(const char* name, Statistic& slot) {
  if (const Statistic read = ranged(name, slot, nullptr)) slot = read;
}

void Fields::whole(const char* name, std::optional<Index>& slot, const Range& range) {
  const Statistic read = ranged(name, slot ? Statistic(*slot) : Statistic(), &range);
  if (read && *read >= range.least && *read <= range.most) slot = static_cast<Index>(*read);
}

void Fields::whole(const char* name, Index& slot, const Range& range) {
  std::optional<Index> held = slot;
  whole(name, held, range);
  if (held && is_reading()) slot = *held;
}

void Fields::seed(std::uint64_t& slot) {
  const Statistic read = ranged("seed", static_cast<double>(slot), &seeds);
  if (read && !is_lenient_) slot = static_cast<std::uint64_t>(*read);
}

void Fields::text(const char* name, std::optional<std::string>& slot, const char* type) {
  const Value given = other(name, slot, type);
  if (!given.is_none()) slot = given.text(name);
}

void Fields::text(const char* name, std::string& slot) {
  const Value given = other(name, slot);
  if (!given.is_none()) slot = given.text(name);
}

void Fields::names(const char* name, Names& slot) {
  const Value given = other(name, slot);
  if (given.is_none()) return;
  for (const Value& item : given.list(name)) slot.push_back(item.text(name));
}

void Fields::labels(const char* name, Labels& slot) {
  const Value given = other(name, slot.empty() ? Value() : Value(slot));
  if (given.is_none()) return;
  for (const Value& item : given.list(name)) slot.push_back(item.label(name));
}

void Fields::vector(const char* name, Vector& slot) {
  const Value given = other(name, slot);
  if (!given.is_none()) slot = given.vector(name);
}

void Fields::matrix(const char* name, Matrix& slot) {
  const Value given = other(name, slot);
  if (!given.is_none()) slot = given.matrix(name);
}

std::optional<Index> Fields::choose(const char* name, Index current, const char* choices) {
  const Value given = other(name, name_among(choices, current), "choice", choices);
  if (given.is_none()) return {};
  return position_among(choices, given.text(name), name);
}

Value Fields::take_record() {
  Value record(Value::Type::record);
  for (Field& field : list_) {
    if (field.needs == nullptr) record.with(field.name, std::move(field.value));
  }
  list_.clear();
  return record;
}

void Fields::refuse_unknown(const Value& record) const {
  for (const std::string& key : record.keys()) {
    const auto is_it = [name = key.c_str()](const Field& field) {
      return *name == *field.name && std::strcmp(name, field.name) == 0;
    };
    const bool is_known = std::ranges::any_of(list_, is_it);
    require_option(is_known || record[key].is_none(), key.c_str(),
                   "there is no option of this name here");
  }
}

}  // namespace linlab
