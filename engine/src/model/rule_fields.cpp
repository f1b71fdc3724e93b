#include "linlab/core/error.h"
#include "linlab/model/rule.h"
#include "linlab/model/variants.h"

namespace linlab {
namespace {

void describe(Fields& fields, MeanRule& rule) {
  fields.required().vector("coefficients", rule.coefficients);
  fields.choice("link", rule.link, link_names);
  if (fields.is_reading()) {
    rule.is_probability =
        rule.link == Link::logit || rule.link == Link::probit || rule.link == Link::cloglog;
  }
  fields.flag("probability", rule.is_probability);
}

void describe(Fields& fields, SignRule& rule) {
  fields.required().vector("coefficients", rule.coefficients);
}

void describe(Fields& fields, ScoresRule& rule) {
  constexpr Index softmax = 3;
  fields.required().matrix("coefficients", rule.coefficients);
  const Index current = rule.is_softmax ? softmax : static_cast<Index>(rule.scheme);
  const auto chosen = fields.choose("scheme", current, "argmax, one-vs-rest, one-vs-one, softmax");
  if (chosen) {
    rule.is_softmax = *chosen == softmax;
    rule.scheme = rule.is_softmax ? Scheme::argmax : static_cast<Scheme>(*chosen);
  }
  if (fields.is_reading() || !rule.break_ties) fields.flag("breakTies", rule.break_ties);
}

void describe(Fields& fields, VotedRule& rule) {
  fields.required().matrix("voters", rule.voters);
  fields.required().vector("counts", rule.counts);
}

void describe(Fields& fields, KernelExpansion& rule) {
  const Kernel& held = rule.kernel;
  KernelChoice kernel;
  if (!fields.is_reading()) kernel = {held.kind, held.gamma, held.coef0, held.degree};
  kernel.describe(fields, false);
  fields.required().matrix("vectors", rule.vectors);
  fields.required().vector("weights", rule.weights);
  fields.number("intercept", rule.intercept, finite_numbers);
  if (fields.is_reading() || rule.is_mean) fields.flag("mean", rule.is_mean);
  if (fields.is_reading()) rule.kernel = kernel.on(rule.vectors.cols());
}

void describe(Fields& fields, LocalRule& rule) {
  static constexpr Range degrees = whole_numbers(0, 1);
  fields.required().number("tau", rule.tau, positive);
  fields.whole("degree", rule.degree, degrees);
  fields.required().matrix("points", rule.points);
  fields.required().vector("targets", rule.targets);
}

void describe(Fields& fields, GaussianClasses& rule) {
  fields.required().vector("priors", rule.priors);
  fields.required().matrix("means", rule.means);
  const Value given = fields.required().other("covariances", rule.covariances);
  if (given.is_none()) return;
  for (const Value& one : given.list("covariances")) {
    rule.covariances.push_back(one.matrix("covariances"));
  }
}

void describe(Fields& fields, NaiveBayes& rule) {
  fields.required().vector("priors", rule.priors);
  fields.required().matrix("rates", rule.rates);
}

struct AnyRule {
  Rule* rule;

  void describe(Fields& fields) const {
    const auto kind = fields.choose("kind", static_cast<Index>(rule->index()),
                                    "mean, sign, scores, voted, kernel, local, gda, naive-bayes");
    if (kind) become(*rule, *kind);
    std::visit([&](auto& one) { linlab::describe(fields, one); }, *rule);
  }
};

}  // namespace

void describe_rule(Fields& fields, Rule& rule) {
  AnyRule any{&rule};
  const Value given =
      fields.required().other("rule", fields.is_reading() ? Value() : to_record(any));
  if (!given.is_none()) read_record(given, "rule", any);
}

}  // namespace linlab
