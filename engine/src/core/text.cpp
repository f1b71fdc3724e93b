#include "linlab/core/text.h"

#include <algorithm>
#include <cmath>

namespace linlab {
namespace {

/// UTF-8 sorts by code point. UTF-16 differs only in putting U+E000 to U+FFFF last of all.
int utf16_rank(unsigned char byte) { return byte == 0xEE || byte == 0xEF ? byte + 0x100 : byte; }

}  // namespace

bool comes_before(const Label& a, const Label& b) {
  const auto* first = std::get_if<std::string>(&a);
  const auto* second = std::get_if<std::string>(&b);
  if (first != nullptr && second != nullptr) {
    return std::ranges::lexicographical_compare(*first, *second, {}, utf16_rank, utf16_rank);
  }
  return first == nullptr && (second != nullptr || std::get<double>(a) < std::get<double>(b));
}

std::string number_text(double number) {
  if (!std::isfinite(number)) return "NaN";
  if (number == 0) return "0";
  if (number < 0) return "-" + number_text(-number);
  const int exponent = std::max(static_cast<int>(std::floor(std::log10(number))), -307);
  if (exponent < -6 || exponent > 17) {
    const double leading = std::round(number / std::pow(10.0, exponent) * 1e14) / 1e14;
    return number_text(leading) + "e" + std::to_string(exponent);
  }
  std::size_t decimals = 0;
  double scale = 1;
  for (; std::round(number * scale) / scale != number && number * scale < 1e15; scale *= 10) {
    ++decimals;
  }
  std::string digits = std::to_string(static_cast<long long>(std::round(number * scale)));
  if (decimals == 0) return digits;
  if (digits.size() <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
  return digits.insert(digits.size() - decimals, 1, '.');
}

std::string label_text(const Label& label) {
  const auto* text = std::get_if<std::string>(&label);
  return text != nullptr ? *text : number_text(std::get<double>(label));
}

std::string in_quotes(const Label& label) {
  return std::holds_alternative<double>(label) ? label_text(label) : '"' + label_text(label) + '"';
}

void append(std::string& text, const char* separator, const std::string& part) {
  if (!text.empty()) text += separator;
  text += part;
}

std::vector<std::string_view> split_list(std::string_view list) {
  std::vector<std::string_view> items;
  for (std::size_t from = 0; from < list.size(); from += items.back().size() + 2) {
    items.push_back(list.substr(from, list.find(',', from) - from));
  }
  return items;
}

}  // namespace linlab
