#pragma once

#include <cmath>
#include <cstdint>
#include <functional>

#include "linlab/core/value.h"

namespace linlab {

/// The numbers that a field takes. They are always finite.
struct Range {
  double least = -HUGE_VAL;
  double most = HUGE_VAL;
  /// Whether the ends are left out.
  bool is_open = false;
  bool is_whole = false;

  void check(const char* name, double number) const;
};

inline constexpr Range finite_numbers{};
inline constexpr Range non_negative{.least = 0};
inline constexpr Range positive{.least = 0, .is_open = true};
inline constexpr Range fraction{.least = 0, .most = 1, .is_open = true};

constexpr Range whole_numbers(double least, double most) {
  return {.least = least, .most = most, .is_whole = true};
}

inline constexpr Range seeds = whole_numbers(0, 0x1p53 - 1);

struct Field {
  const char* name;
  /// "flag", "number", "whole", "choice", "column" or "other".
  const char* type;
  /// What the struct held before anything was read into it: for a new struct, the default.
  Value value;
  const Range* range = nullptr;
  /// As "a, b, c".
  const char* choices = nullptr;
  /// Set if the field has no effect as the others stand: when it would have one.
  const char* needs = nullptr;
};

/// A struct names its fields once, in `describe(Fields&)`. That one description reads the struct
/// from plain data, checks it, writes it, and lists its defaults and ranges for a form.
class Fields {
 public:
  using Source = std::function<Value(const char* name)>;

  /// Only lists, and leaves the struct as it is.
  Fields();
  /// Reads each field that the source has. A lenient reader lets pass what is out of range or has
  /// no effect, as a form that is half filled in needs.
  explicit Fields(Source source, bool is_lenient = false);
  /// The record must outlive the reader.
  Fields(const Value& record, const char* name, bool is_lenient = false);
  Fields(Fields&& other) noexcept;
  ~Fields();

  // These qualify the next field.
  /// Unless `holds`, it has no effect and is refused. `needs` finishes "it has an effect only".
  Fields& only_if(bool holds, const char* needs);
  /// The same for a flag, but it may be given the value that it has.
  Fields& fixed_if(bool is_fixed, const char* needs);
  Fields& required();
  /// What an empty optional stands for.
  Fields& usually(Value value);

  void flag(const char* name, bool& slot);
  /// A range must outlive the fields. With none, any number passes.
  void number(const char* name, double& slot, const Range& range);
  void number(const char* name, Statistic& slot, const Range& range);
  void number(const char* name, double& slot);
  void number(const char* name, Statistic& slot);
  void whole(const char* name, Index& slot, const Range& range);
  void whole(const char* name, std::optional<Index>& slot, const Range& range);
  void seed(std::uint64_t& slot);
  void text(const char* name, std::optional<std::string>& slot, const char* type = "other");
  void text(const char* name, std::string& slot);
  void names(const char* name, Names& slot);
  void labels(const char* name, Labels& slot);
  void vector(const char* name, Vector& slot);
  void matrix(const char* name, Matrix& slot);

  /// `choices` names the enumerators, in their order.
  template <class Enum>
  void choice(const char* name, Enum& slot, const char* choices) {
    const auto read = choose(name, static_cast<Index>(slot), choices);
    if (read) slot = static_cast<Enum>(*read);
  }

  /// Lists a choice that stands at `current`, and returns the one that was given, if any.
  std::optional<Index> choose(const char* name, Index current, const char* choices);
  /// Lists a field of any shape, and returns what was given for it, or none.
  Value other(const char* name, Value current, const char* type = "other",
              const char* choices = nullptr);

  [[nodiscard]] bool is_reading() const { return static_cast<bool>(source_); }
  [[nodiscard]] const std::vector<Field>& list() const { return list_; }
  /// The listed fields that have an effect, as a record. It empties the list.
  Value take_record();
  /// Refuses a key of `record` that no field has.
  void refuse_unknown(const Value& record) const;

 private:
  Statistic ranged(const char* name, Statistic current, const Range* range);

  Source source_;
  bool is_lenient_ = false;
  std::vector<Field> list_;
  const char* needs_ = nullptr;
  bool is_required_ = false;
  bool is_fixed_ = false;
  Value usual_;
};

/// Refuses a field that has no effect.
[[noreturn]] void refuse_idle(const Field& field);

/// The position of `given` in "a, b, c". Anything else is refused, as the option `name`.
Index position_among(const char* choices, const std::string& given, const char* name);
std::string name_among(const char* choices, Index position);

template <class T>
Value to_record(const T& described) {
  Fields fields;
  const_cast<T&>(described).describe(fields);  // Listing changes nothing.
  return fields.take_record();
}

template <class T>
void read_record(const Value& record, const char* name, T& described) {
  Fields fields(record, name);
  described.describe(fields);
  fields.refuse_unknown(record);
}

/// A field that is itself described.
template <class T>
void describe_part(Fields& fields, const char* name, std::optional<T>& slot) {
  const Value given = fields.other(name, slot ? to_record(*slot) : Value());
  if (!given.is_none()) read_record(given, name, slot.emplace());
}

/// A list of such.
template <class T>
void describe_parts(Fields& fields, const char* name, std::vector<T>& slot) {
  const Value given = fields.other(name, list_of(slot, to_record<T>));
  if (given.is_none()) return;
  for (const Value& item : given.list(name)) read_record(item, name, slot.emplace_back());
}

}  // namespace linlab
