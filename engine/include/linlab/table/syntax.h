#pragma once

#include <string_view>

#include "linlab/core/text.h"

namespace linlab {

/// The part of R's grammar that formulas use. It is only ever data: nothing here runs it.
struct Syntax {
  /// A chain is operands of one precedence, as in a + b - c. Being flat, it needs no deep
  /// recursion.
  enum class Kind { number, text, name, dot, call, group, sign, chain };

  Kind kind = Kind::name;
  /// A number as it was typed, a text, or the name of a column or a function.
  std::string text;
  double number = 0;
  /// The UTF-16 code units before it.
  Index position = 0;
  std::vector<Syntax> parts;
  /// In a chain or under a sign, the operator before it; '%' stands for %in%.
  char joint = 0;
  /// As an argument, the name that it was given.
  std::string keyword;
};

constexpr Index longest_formula = 50'000;
constexpr Index deepest_formula = 40;

/// The two sides of `response ~ terms`.
std::vector<Syntax> parse_formula(std::string_view text);

/// With R's spacing, so that two spellings of one variable get one name.
std::string spelled(const Syntax& syntax);

/// The names in it, apart from those of functions.
void collect_names(const Syntax& syntax, std::vector<const Syntax*>& names);

[[noreturn]] void refuse_formula(Index position, const std::string& reason,
                                 const char* code = "invalid-formula");

}  // namespace linlab
