#include "linlab/table/variable.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "linlab/core/error.h"

namespace linlab {
namespace {

struct Function {
  std::string_view name;
  double (*apply)(double);
};

constexpr std::array<Function, 8> functions = {{
    {"I", [](double x) { return x; }},
    {"log", [](double x) { return std::log(x); }},
    {"log2", [](double x) { return std::log(x) / std::numbers::ln2; }},
    {"log10", [](double x) { return std::log10(x); }},
    {"log1p", [](double x) { return std::log1p(x); }},
    {"sqrt", [](double x) { return std::sqrt(x); }},
    {"exp", [](double x) { return std::exp(x); }},
    {"abs", [](double x) { return std::abs(x); }},
}};

const Function& function_of(const Syntax& call) {
  const auto found = std::ranges::find(functions, call.text, &Function::name);
  if (found != functions.end()) return *found;
  refuse_formula(call.position,
                 in_quotes(call.text) +
                     " cannot be called here. The functions are I, log, log2, log10, log1p, sqrt, "
                     "exp and abs and, around a whole variable, factor, relevel, poly and offset");
}

/// The arguments in the order of `parameters`, with null for one that is absent. The first is
/// required. A parameter that ends in = must be named.
std::vector<const Syntax*> arguments_of(const Syntax& call, const char* parameters) {
  const auto names = split_list(parameters);
  std::vector<const Syntax*> matched(names.size());
  for (const bool by_name : {true, false}) {
    for (const Syntax& argument : call.parts) {
      if (argument.keyword.empty() == by_name) continue;
      const auto fits = [&](Index k) {
        if (matched[k] != nullptr) return false;
        if (!by_name) return !names[k].ends_with('=');
        return names[k].substr(0, names[k].find('=')) == argument.keyword;
      };
      Index k = 0;
      while (k < count(names) && !fits(k)) ++k;
      if (k == count(names)) {
        refuse_formula(argument.position, call.text + " takes only (" + parameters + ")");
      }
      matched[k] = &argument;
    }
  }
  if (matched[0] == nullptr) refuse_formula(call.position, call.text + " needs a variable");
  return matched;
}

std::vector<const Syntax*> numeric_arguments(const Syntax& call) {
  return arguments_of(call, call.text == "log" ? "x, base" : "x");
}

void require_arithmetic(const Syntax& syntax) {
  if (syntax.kind == Syntax::Kind::text) {
    refuse_formula(syntax.position, "a column's name goes in `backticks`, not in quotes");
  }
  if (syntax.kind == Syntax::Kind::dot) {
    refuse_formula(syntax.position, "a dot stands for other columns only among the terms");
  }
  if (syntax.kind == Syntax::Kind::call) {
    function_of(syntax);
    numeric_arguments(syntax);
  }
  for (const Syntax& part : syntax.parts) {
    if (part.joint == ':' || part.joint == '%') {
      refuse_formula(part.position, "arithmetic takes only + - * / and ^");
    }
    require_arithmetic(part);
  }
}

double combine(char joint, double a, double b) {
  switch (joint) {
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
      return a / b;
    case '^':
      return b == 2 ? a * a : std::pow(a, b);
    default:
      return a + b;
  }
}

Vector evaluate(const Syntax& syntax, const Table& table, const Indices& rows) {
  if (syntax.kind == Syntax::Kind::name) return numeric_column(table, syntax.text).cells(rows);
  if (syntax.kind == Syntax::Kind::call) {
    const auto arguments = numeric_arguments(syntax);
    const auto apply = function_of(syntax).apply;
    Vector values = evaluate(*arguments[0], table, rows);
    for (double& value : values) value = apply(value);
    if (arguments.size() == 1 || arguments[1] == nullptr) return values;
    const Vector bases = evaluate(*arguments[1], table, rows);
    for (Index i = 0; i < values.size(); ++i) values[i] /= std::log(bases[i]);
    return values;
  }
  Vector values = Vector::Constant(count(rows), syntax.number);
  for (const Syntax& part : syntax.parts) {
    const Vector operand = evaluate(part, table, rows);
    for (Index i = 0; i < values.size(); ++i)
      values[i] = combine(part.joint, values[i], operand[i]);
  }
  return values;
}

bool is_call(const Syntax& syntax, std::string_view name) {
  return syntax.kind == Syntax::Kind::call && syntax.text == name;
}

Variable polynomial_of(const Syntax& call) {
  const auto arguments = arguments_of(call, "x, degree, raw=");
  Variable variable{.kind = Variable::Kind::polynomial, .source = *arguments[0]};
  if (const Syntax* degree = arguments[1]) {
    const double given = degree->number;
    if (given < 1 || given > most_columns || given != std::floor(given)) {
      refuse_formula(degree->position, "the degree of poly must be a whole number from 1 to 2000");
    }
    variable.degree = static_cast<Index>(given);
  }
  if (const Syntax* raw = arguments[2]) {
    const std::string given = spelled(*raw);
    if (given == "TRUE" || given == "T") {
      variable.kind = Variable::Kind::powers;
    } else if (given != "FALSE" && given != "F") {
      refuse_formula(raw->position, "raw must be TRUE or FALSE");
    }
  }
  return variable;
}

/// It keeps the name of the factor inside, so that its coefficients read the same.
Variable releveled(const Syntax& call) {
  const auto arguments = arguments_of(call, "x, ref");
  Variable variable = Variable::of(*arguments[0]);
  const Syntax* level = arguments[1];
  const bool is_factor =
      variable.kind == Variable::Kind::plain || variable.kind == Variable::Kind::factor;
  if (!is_factor || level == nullptr || level->kind != Syntax::Kind::text) {
    refuse_formula(call.position, R"(write it as relevel(x, ref = "level"), where x is a factor)");
  }
  variable.kind = Variable::Kind::factor;
  variable.baseline = level->text;
  return variable;
}

}  // namespace

const Column& numeric_column(const Table& table, const std::string& name, const char* code) {
  const Column& column = table[name];
  if (column.first_text) {
    refuse_column(code, name, "text where a number is needed", column.first_text);
  }
  return column;
}

Variable Variable::column(const std::string& name) {
  return {.name = name, .source = {.text = name}};
}

Variable Variable::of(const Syntax& syntax) {
  if (is_call(syntax, "relevel")) return releveled(syntax);
  Variable variable;
  if (is_call(syntax, "poly")) {
    variable = polynomial_of(syntax);
  } else if (is_call(syntax, "factor") || is_call(syntax, "as.factor")) {
    variable = {.kind = Kind::factor, .source = *arguments_of(syntax, "x")[0]};
  } else if (is_call(syntax, "offset")) {
    variable = {.kind = Kind::offset, .source = *arguments_of(syntax, "x")[0]};
  } else {
    variable = {.kind = syntax.kind == Syntax::Kind::name ? Kind::plain : Kind::number,
                .source = syntax};
  }
  require_arithmetic(variable.source);
  variable.name = syntax.kind == Syntax::Kind::name ? syntax.text : spelled(syntax);
  return variable;
}

void Variable::collect_columns(Names& columns) const {
  std::vector<const Syntax*> names;
  collect_names(source, names);
  for (const Syntax* used : names) {
    if (!has(columns, used->text)) columns.push_back(used->text);
  }
}

Vector Variable::numbers(const Table& table, const Indices& rows) const {
  Vector values = evaluate(source, table, rows);
  for (Index i = 0; i < values.size() && !is_column(); ++i) {
    if (std::isfinite(values[i])) continue;
    const char* fault = std::isnan(values[i]) ? " is not defined here" : " is infinite here";
    throw InvalidInput("not-finite",
                       {.option = "formula", .row = rows[i], .position = source.position},
                       spelled(source) + fault);
  }
  return values;
}

}  // namespace linlab
