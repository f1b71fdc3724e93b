#include "linlab/table/formula.h"

#include <algorithm>
#include <cmath>

#include "linlab/core/error.h"

namespace linlab {
namespace {

/// A term is an ascending list of variables.
using TermList = std::vector<Indices>;

Indices interaction(Indices term, const Indices& other) {
  for (const Index variable : other) {
    const auto at = std::ranges::lower_bound(term, variable);
    if (at == term.end() || *at != variable) term.insert(at, variable);
  }
  return term;
}

Indices all_in(const TermList& terms) {
  Indices all;
  for (const Indices& term : terms) all = interaction(all, term);
  return all;
}

/// Multiplies out the right side of a formula, by the rules of Wilkinson and Rogers as R has them.
class Expander {
 public:
  Expander(Outline& outline, const std::function<Names()>& columns)
      : outline_(&outline), columns_(&columns) {}

  void run(const Syntax& response, const Syntax& right) {
    collect_names(response, predicted_);
    const Index own = variable_of(response);
    TermList terms = expand(right);
    std::erase(terms, Indices{own});
    if (has(all_in(terms), own)) {
      refuse_formula(right.position,
                     variables_[own].name + " is predicted, so it cannot be in an interaction");
    }
    const Variable::Kind kind = variables_[own].kind;
    if (kind > Variable::Kind::factor) {
      refuse_formula(response.position, "poly and offset belong after the ~");
    }
    outline_->response = variables_[own];

    // Variables that no term is left with are forgotten, and the others keep their order.
    std::erase_if(terms, [&](const Indices& term) { return take_offset(term); });
    const Indices used = all_in(terms);
    for (const Index variable : used) outline_->variables.push_back(variables_[variable]);
    for (std::size_t size = 1; outline_->terms.size() < terms.size(); ++size) {
      for (const Indices& term : terms) {
        if (term.size() != size) continue;
        for (Index& variable : outline_->terms.emplace_back(term)) {
          variable = std::ranges::lower_bound(used, variable) - used.begin();
        }
      }
    }
  }

 private:
  bool take_offset(const Indices& term) {
    for (const Index k : term) {
      if (variables_[k].kind != Variable::Kind::offset) continue;
      if (term.size() > 1) {
        refuse_formula(variables_[k].source.position, "an offset cannot be in an interaction");
      }
      outline_->offsets.push_back(variables_[k]);
      return true;
    }
    return false;
  }

  Index variable_of(const Syntax& syntax) {
    Variable variable = Variable::of(syntax);
    for (Index k = 0; k < count(variables_); ++k) {
      Variable& known = variables_[k];
      spend(1);
      if (known.name != variable.name || known.source.text != variable.source.text) continue;
      if (variable.baseline) known = std::move(variable);
      return k;
    }
    variables_.push_back(std::move(variable));
    return count(variables_) - 1;
  }

  TermList expand_dot(const Syntax& dot) {
    if (!has_dot_) {
      for (const std::string& name : (*columns_)()) {
        const auto is_it = [&](const Syntax* used) { return used->text == name; };
        if (std::ranges::none_of(predicted_, is_it)) outline_->dot.push_back(name);
      }
    }
    has_dot_ = true;
    TermList terms;
    for (const std::string& name : outline_->dot) {
      add(terms, {variable_of({.text = name, .position = dot.position})});
    }
    return terms;
  }

  /// Bounds the time that any formula can take.
  void spend(std::size_t comparisons) {
    work_ += static_cast<double>(comparisons);
    if (work_ > 1e8) refuse_formula(position_, "it takes too long to multiply out", "too-large");
  }

  void add(TermList& terms, const Indices& term) {
    spend(terms.size() + term.size() * term.size());
    if (has(terms, term)) return;
    if (count(terms) == most_columns) {
      refuse_formula(position_, "the limit is 2,000 terms, once multiplied out", "too-large");
    }
    terms.push_back(term);
  }

  TermList products(const TermList& left, const TermList& right) {
    TermList terms;
    for (const Indices& a : left) {
      for (const Indices& b : right) add(terms, interaction(a, b));
    }
    return terms;
  }

  TermList raised(const TermList& base, const Syntax& power) {
    if (power.number < 1 || power.number != std::floor(power.number)) {
      refuse_formula(power.position,
                     "a power of terms must be a whole number; arithmetic goes inside I()");
    }
    TermList terms = base;
    for (Index k = 1; double(k) < power.number && k < count(base); ++k) {
      terms = products(base, terms);
    }
    return terms;
  }

  void apply(TermList& left, const Syntax& operand) {
    const char joint = operand.joint;
    position_ = operand.position;
    if (joint == '^') {
      left = raised(left, operand);
      return;
    }
    is_removing_ = is_removing_ != (joint == '-');
    TermList right = expand(operand);
    is_removing_ = is_removing_ != (joint == '-');
    position_ = operand.position;
    if (joint == '-') {
      spend(left.size() * right.size());
      std::erase_if(left, [&](const Indices& term) { return has(right, term); });
    } else if (joint == ':' || joint == '%') {
      left = products(left, joint == ':' ? right : TermList{all_in(right)});
    } else {
      if (joint == '/') right = products({all_in(left)}, right);
      const TermList crossed = joint == '*' ? products(left, right) : TermList();
      for (const Indices& term : right) add(left, term);
      for (const Indices& term : crossed) add(left, term);
    }
  }

  TermList expand(const Syntax& syntax) {
    using enum Syntax::Kind;
    TermList terms;
    if (syntax.kind == dot) return expand_dot(syntax);
    if (syntax.kind == number) {
      if (syntax.number != 0 && syntax.number != 1) {
        refuse_formula(syntax.position, "only 0 and 1 are terms; arithmetic goes inside I()");
      }
      outline_->intercept = (syntax.number == 1) != is_removing_;
    } else if (syntax.kind == group || syntax.kind == sign || syntax.kind == chain) {
      for (const Syntax& part : syntax.parts) apply(terms, part);
    } else {
      const Index variable = variable_of(syntax);
      if (is_removing_ && variables_[variable].kind == Variable::Kind::offset) {
        refuse_formula(syntax.position, "to subtract an offset, write + offset(-x)");
      }
      terms.push_back({variable});
    }
    return terms;
  }

  Outline* outline_;
  const std::function<Names()>* columns_;
  std::vector<Variable> variables_;
  std::vector<const Syntax*> predicted_;
  bool has_dot_ = false;
  bool is_removing_ = false;
  Index position_ = 0;
  double work_ = 0;
};

/// Also a column that is only removed must be there, or a misspelling would leave it in.
void require_columns(const Syntax& syntax, const Names& known) {
  const bool is_setting = syntax.keyword == "raw";
  if (syntax.kind == Syntax::Kind::name && !is_setting && !has(known, syntax.text)) {
    throw InvalidInput("unknown-column",
                       {.option = "formula", .column = syntax.text, .position = syntax.position},
                       "there is no such column");
  }
  for (const Syntax& part : syntax.parts) require_columns(part, known);
}

}  // namespace

void Formula::describe(Fields& fields) {
  fields.text("formula", text);
  const char* needs = "without a formula";
  if (!text) fields.required();
  fields.only_if(!text, needs).text("target", target);
  if (!text) fields.required();
  fields.only_if(!text, needs).names("features", features);
}

Outline Outline::of(const Formula& formula, const std::function<Names()>& columns) {
  Outline outline{.text = formula.text};
  if (formula.text) {
    const std::vector<Syntax> sides = parse_formula(*formula.text);
    Expander(outline, columns).run(sides[0], sides[1]);
    return outline;
  }
  if (formula.target) outline.response = Variable::column(*formula.target);
  outline.variables.reserve(formula.features.size());
  for (const std::string& name : formula.features) {
    outline.terms.push_back({count(outline.variables)});
    outline.variables.push_back(Variable::column(name));
  }
  return outline;
}

Outline Outline::of(const Formula& formula, const Table& table) {
  Outline outline = of(formula, [&] { return table.names(); });
  if (!formula.text) return outline;
  const Names known = table.names();
  for (const Syntax& side : parse_formula(*formula.text)) require_columns(side, known);
  return outline;
}

Names Outline::features() const {
  Names columns;
  for (const Variable& variable : variables) {
    if (text) {
      variable.collect_columns(columns);
    } else {
      columns.push_back(variable.name);
    }
  }
  return columns;
}

}  // namespace linlab
