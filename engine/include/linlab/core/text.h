#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "linlab/core/types.h"

namespace linlab {

// Text is UTF-8. The standard conversions of numbers would add 20 KiB to the WebAssembly module.

using Names = std::vector<std::string>;

/// A level of a factor, or a class.
using Label = std::variant<double, std::string>;
using Labels = std::vector<Label>;

/// Numbers ascending, then text by UTF-16 code unit: the same order in every locale.
bool comes_before(const Label& a, const Label& b);

/// The fewest decimals that give the number back, up to 16 digits.
std::string number_text(double number);
std::string label_text(const Label& label);
/// As a message shows it: text in quotes, and a number without.
std::string in_quotes(const Label& label);

/// Adds `part`, after `separator` unless the text is empty.
void append(std::string& text, const char* separator, const std::string& part);

/// The items of "a, b, c".
std::vector<std::string_view> split_list(std::string_view list);

}  // namespace linlab
