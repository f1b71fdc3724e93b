#include "linlab/classify/multiclass.h"

#include <cmath>

#include "linlab/core/error.h"

namespace linlab {
namespace {

Index argmax(const Vector& values) { return std::ranges::max_element(values) - values.begin(); }

Index classes_of_pairs(Index pairs) {
  const auto classes = static_cast<Index>(std::lround((1 + std::sqrt(1 + 8 * double(pairs))) / 2));
  require_option(classes * (classes - 1) / 2 == pairs, "coefficients",
                 "one-vs-one needs a row for each pair of classes");
  return classes;
}

/// Class `positive` against class `negative`, or against all the others.
Examples binary_problem(const Examples& examples, Index positive, std::optional<Index> negative) {
  Indices rows;
  for (Index i = 0; i < examples.rows(); ++i) {
    const Index label = examples.label(i);
    if (!negative || label == positive || label == *negative) rows.push_back(i);
  }
  Examples binary = examples.subset(rows);
  binary.target = (binary.target.array() == double(positive)).cast<double>();
  return binary;
}

}  // namespace

// snippet: multiclass
Index decide(Scheme scheme, const Vector& scores, bool break_ties) {
  if (scheme != Scheme::one_vs_one) {
    const bool has_one_claim = (scores.array() > 0).count() == 1;
    return scheme == Scheme::argmax || has_one_claim || break_ties ? argmax(scores) : undecided;
  }
  const Index classes = classes_of_pairs(scores.size());
  Vector votes = Vector::Zero(classes);
  Vector support = Vector::Zero(classes);
  Index pair = 0;
  for (Index i = 0; i < classes; ++i) {
    for (Index j = i + 1; j < classes; ++j, ++pair) {
      votes[scores[pair] > 0 ? i : j] += 1;
      support[i] += scores[pair];
      support[j] -= scores[pair];
    }
  }
  const auto leaders = votes.array() == votes.maxCoeff();
  if (leaders.count() > 1 && !break_ties) return undecided;
  return argmax(leaders.select(support, -HUGE_VAL));
}
// end snippet

ReductionFit fit_reduction(const Examples& examples, Scheme scheme,
                           const std::function<LinearFit(const Examples&)>& fit_binary) {
  const Index classes = examples.class_count();
  require_within_limit(classes <= 100, "target", "binary reductions take at most 100 classes");
  const bool by_pairs = scheme == Scheme::one_vs_one;
  ReductionFit fit;
  fit.report.status = Status::converged;
  fit.coefficients.resize(by_pairs ? classes * (classes - 1) / 2 : classes, examples.columns());
  Index next = 0;
  const auto add = [&](Index positive, std::optional<Index> negative) {
    const LinearFit part = fit_binary(binary_problem(examples, positive, negative));
    fit.coefficients.row(next++) = part.coefficients;
    fit.report.iterations += part.report.iterations;
    if (fit.report.status == Status::converged) fit.report.status = part.report.status;
    for (const auto measure :
         {&Report::gradient_norm, &Report::duality_gap, &Report::kkt_violation}) {
      fit.report.*measure = std::max(fit.report.*measure, part.report.*measure);
    }
    for (const Note& note : part.report.notes) {
      if (!fit.report.has_note(note.code)) fit.report.notes.push_back(note);
    }
  };
  for (Index i = 0; i < classes; ++i) {
    if (!by_pairs) add(i, std::nullopt);
    for (Index j = i + 1; by_pairs && j < classes; ++j) add(i, j);
  }
  return fit;
}

}  // namespace linlab
