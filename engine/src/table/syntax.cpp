#include "linlab/table/syntax.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "linlab/core/error.h"

namespace linlab {
namespace {

constexpr char end_of_text = 0;
/// Stands for any character beyond ASCII, all of which may be in a name.
constexpr char other_letter = 'x';

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool is_name_part(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) || c == '.' || c == '_';
}

struct Character {
  char ascii;
  std::size_t bytes;
};

/// Chinese keyboards give full-width punctuation, and word processors their own tilde, minus and
/// space. Each means what it looks like.
Character first_character(std::string_view text) {
  if (text.empty()) return {end_of_text, 0};
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead == 0 ? '?' : text[0], 1};
  const std::size_t bytes = std::min<std::size_t>(text.size(), lead < 0xE0   ? 2
                                                               : lead < 0xF0 ? 3
                                                                             : 4);
  unsigned point = lead & (0xFFU >> (bytes + 1));
  for (std::size_t k = 1; k < bytes; ++k) point = point << 6U | (text[k] & 0x3FU);
  if (point == 0xA0 || point == 0x3000) return {' ', bytes};
  if (point == 0x2DC || point == 0x223C) return {'~', bytes};
  if (point == 0x2212) return {'-', bytes};
  const char narrow = point > 0xFF00 && point <= 0xFF5E ? char(point - 0xFEE0) : other_letter;
  return {is_name_part(narrow) ? other_letter : narrow, bytes};
}

/// Recursive descent, with R's precedences from the loosest: + -, * /, %in%, :, signs, ^.
class Parser {
 public:
  explicit Parser(std::string_view text) : rest_(text) {}

  std::vector<Syntax> formula() {
    std::vector<Syntax> sides;
    if (next() == '~') refuse_formula(position_, "the column to predict must come before ~");
    sides.push_back(chain(0));
    expect('~', "~");
    sides.push_back(chain(0));
    expect(end_of_text, "an operator, such as +,");
    return sides;
  }

 private:
  static constexpr std::array<std::string_view, 4> operators = {"+-", "*/", "%", ":"};

  [[nodiscard]] char peek() const { return first_character(rest_).ascii; }

  std::string_view take() {
    const std::string_view taken = rest_.substr(0, first_character(rest_).bytes);
    rest_.remove_prefix(taken.size());
    position_ += taken.size() == 4 ? 2 : 1;
    if (position_ > longest_formula + 1) {
      refuse_formula(longest_formula, "the limit is 50,000 characters", "too-large");
    }
    return taken;
  }

  /// The next character that is not a space.
  char next() {
    while (peek() == ' ' || peek() == '\t' || peek() == '\n' || peek() == '\r') take();
    return peek();
  }

  bool accept(char wanted) {
    if (next() != wanted) return false;
    take();
    return true;
  }

  [[noreturn]] void fail(const char* wanted) {
    const Index position = position_;
    const std::string found = rest_.empty() ? "the end" : in_quotes(std::string(take()));
    refuse_formula(position, std::string(wanted) + " was expected, but here is " + found);
  }

  void expect(char wanted, const char* name) {
    if (!accept(wanted)) fail(name);
  }

  static Syntax around(Syntax::Kind kind, Syntax first) {
    Syntax whole{.kind = kind, .position = first.position};
    whole.parts.push_back(std::move(first));
    return whole;
  }

  static void join(Syntax& whole, char joint, Syntax part) {
    part.joint = joint;
    whole.parts.push_back(std::move(part));
  }

  Syntax chain(std::size_t level) {
    if (level == operators.size()) return signed_power();
    const auto continues = [&] { return operators.at(level).find(next()) != std::string::npos; };
    Syntax first = chain(level + 1);
    if (!continues()) return first;
    Syntax whole = around(Syntax::Kind::chain, std::move(first));
    while (continues()) {
      const char joint = peek();
      take();
      if (joint == '%') {
        for (const char letter : {'i', 'n', '%'}) expect(letter, "%in%");
      }
      join(whole, joint, chain(level + 1));
    }
    return whole;
  }

  /// Every recursion passes through here.
  Syntax signed_power() {
    const char sign = next();
    if (++depth_ > deepest_formula) {
      refuse_formula(position_, "the limit is 40 levels of nesting", "too-large");
    }
    Syntax whole{.kind = Syntax::Kind::sign, .position = position_};
    if (accept('-') || accept('+')) {
      join(whole, sign, signed_power());
    } else {
      whole = operand();
      if (next() == '^' || (rest_.starts_with("**") && accept('*'))) {
        take();
        whole = around(Syntax::Kind::chain, std::move(whole));
        join(whole, '^', signed_power());
      }
    }
    --depth_;
    return whole;
  }

  Syntax operand() {
    const char first = next();
    Syntax syntax{.position = position_};
    if (accept('(')) {
      syntax.kind = Syntax::Kind::group;
      join(syntax, 0, chain(0));
      expect(')', ")");
    } else if (first == '`' || first == '"' || first == '\'') {
      if (first != '`') syntax.kind = Syntax::Kind::text;
      syntax.text = quoted();
    } else if (is_digit(first) || (first == '.' && rest_.size() > 1 && is_digit(rest_[1]))) {
      read_number(syntax);
    } else if (is_name_part(first)) {
      while (is_name_part(peek())) syntax.text += take();
      if (syntax.text == ".") syntax.kind = Syntax::Kind::dot;
      if (accept('(')) read_arguments(syntax);
    } else {
      fail("a name or a number");
    }
    return syntax;
  }

  std::string quoted() {
    const Index start = position_;
    const std::string_view mark = take();
    std::string text;
    while (!rest_.starts_with(mark)) {
      if (rest_.starts_with('\\')) take();
      if (rest_.empty()) refuse_formula(start, "this quotation mark is never closed");
      text += take();
    }
    take();
    return text;
  }

  /// Appends digits to `number`, and counts them.
  double read_digits(std::string& text, double& number) {
    double digits = 0;
    for (; is_digit(peek()); ++digits) {
      number = 10 * number + (peek() - '0');
      text += take();
    }
    return digits;
  }

  /// Rounded correctly for up to 15 digits and powers of ten up to 22.
  void read_number(Syntax& syntax) {
    std::string& text = syntax.text;
    double digits = 0;
    double exponent = 0;
    read_digits(text, digits);
    if (peek() == '.') text += take();
    const double decimals = read_digits(text, digits);
    bool is_complete = true;
    if (peek() == 'e' || peek() == 'E') {
      text += take();
      const bool is_negative = peek() == '-';
      if (is_negative || peek() == '+') text += take();
      is_complete = read_digits(text, exponent) > 0;
      if (is_negative) exponent = -exponent;
    }
    if (!is_complete || is_name_part(peek())) {
      refuse_formula(syntax.position, "a name that starts with a digit needs `backticks`");
    }
    const double scale = std::pow(10.0, std::abs(exponent - decimals));
    syntax.kind = Syntax::Kind::number;
    syntax.number = exponent < decimals ? digits / scale : digits * scale;
    if (!std::isfinite(syntax.number)) refuse_formula(syntax.position, "this number is too large");
  }

  void read_arguments(Syntax& call) {
    call.kind = Syntax::Kind::call;
    do {
      Syntax argument = chain(0);
      if (argument.kind == Syntax::Kind::name && accept('=')) {
        std::string keyword = std::move(argument.text);
        argument = chain(0);
        argument.keyword = std::move(keyword);
      }
      join(call, 0, std::move(argument));
    } while (accept(','));
    expect(')', ")");
  }

  std::string_view rest_;
  Index position_ = 0;
  Index depth_ = 0;
};

bool is_plain_name(std::string_view name) {
  if (name.empty() || name == "." || is_digit(name[name.size() > 1 && name[0] == '.' ? 1 : 0])) {
    return false;
  }
  while (is_name_part(first_character(name).ascii)) name.remove_prefix(first_character(name).bytes);
  return name.empty();
}

std::string between(char mark, const std::string& text) {
  std::string escaped(1, mark);
  for (const char c : text) {
    if (c == mark || c == '\\') escaped += '\\';
    escaped += c;
  }
  return escaped + mark;
}

}  // namespace

void refuse_formula(Index position, const std::string& reason, const char* code) {
  throw InvalidInput(code, {.option = "formula", .position = position}, reason);
}

std::vector<Syntax> parse_formula(std::string_view text) { return Parser(text).formula(); }

std::string spelled(const Syntax& syntax) {
  using enum Syntax::Kind;
  if (syntax.kind == text) return between('"', syntax.text);
  if (syntax.kind == name && !is_plain_name(syntax.text)) return between('`', syntax.text);
  std::string inner;
  for (const Syntax& part : syntax.parts) {
    const bool is_spaced = part.joint == '+' || part.joint == '-' || part.joint == '*';
    const char* space = is_spaced && syntax.kind == chain ? " " : "";
    if (part.joint != 0) inner.append(space).append(1, part.joint).append(space);
    if (syntax.kind == call && !inner.empty()) inner += ", ";
    if (!part.keyword.empty()) inner.append(part.keyword).append(" = ");
    inner += spelled(part);
  }
  return syntax.text + (syntax.kind == call || syntax.kind == group ? "(" + inner + ")" : inner);
}

void collect_names(const Syntax& syntax, std::vector<const Syntax*>& names) {
  if (syntax.kind == Syntax::Kind::name) names.push_back(&syntax);
  for (const Syntax& part : syntax.parts) collect_names(part, names);
}

}  // namespace linlab
