#include "linlab/resample/learner.h"
#include "linlab/resample/refit.h"

namespace linlab {
namespace {

template <class... Kinds>
bool is_one_of(const Model& model) {
  return (std::holds_alternative<Kinds>(model) || ...);
}

}  // namespace

BiasVariance bias_variance(const Table& table, const Formula& formula, const Model& model,
                           const std::string& mean, double noise, const Table* at) {
  require_option(is_one_of<Ols, Ridge, KernelRidge, Lwr, NadarayaWatson>(model), "kind",
                 "it must be linear in the targets: ols, ridge, kernel-ridge or a local model");
  require_option(!inputs_of(model).screen, "screen", "with it, a fit is not linear in the targets");
  const Design design = make_design(table, formula, model);
  Examples examples = design.examples;
  require_within_limit(examples.rows() <= 300, "columns", "exact variances take at most 300 rows");
  Probe own{examples.features(), examples.offset};
  Probe probe = at != nullptr ? Probe::at(design.terms, *at) : own;
  Learner learner(model);
  BiasVariance found;

  // snippet: bias-variance
  // The fit is linear in y, so its mean is the fit to the true means...
  examples.target = complete_cells(table, mean, design.rows);
  design.run([&] { found.means = probe.values(learner.fit(examples, false).rule); });
  if (at == nullptr) found.biases = found.means - examples.target;

  // ...and each row adds its noise through the fit to a 1 on that row and 0 on the others.
  examples.offset.setZero();
  own.offset = probe.offset = Vector();
  found.variances = Vector::Zero(found.means.size());
  for (Index i = 0; i < examples.rows(); ++i) {
    if (examples.weights[i] == 0) continue;
    examples.target = Vector::Unit(examples.rows(), i);
    const Rule response = learner.fit(examples, true).rule;
    found.variances += noise * noise / examples.weights[i] * probe.values(response).cwiseAbs2();
    found.effective_df += Probe{own.features.row(i)}.values(response)[0];
  }
  // end snippet

  if (at != nullptr && at->find(mean) != nullptr) {
    found.biases = found.means - complete_cells(*at, mean, design.terms.complete_rows(*at, false));
  }
  found.variance = found.variances.mean();
  if (found.biases.size() == 0) return found;
  const double bias_squared = found.biases.squaredNorm() / double(found.biases.size());
  found.bias_squared = bias_squared;
  found.expected_error = noise * noise + bias_squared + found.variance;
  return found;
}

}  // namespace linlab
