#include "expose.h"
#include "linlab/classify/calibration.h"
#include "linlab/core/error.h"
#include "linlab/data/statistics.h"
#include "linlab/family/distribution.h"
#include "linlab/loss/softmax.h"
#include "readers.h"

namespace linlab::bindings {
namespace {

Distribution read_distribution(Options options) {
  const auto chosen = options.read<DistributionChoice>();
  options.refuse_unknown();
  return chosen.make();
}

const Family& read_family(Options& options) {
  return family_of(static_cast<FamilyKind>(options.position("family", family_names)));
}

Link read_link(Options& options) { return static_cast<Link>(options.position("link", link_names)); }

template <class Function>
Vector mapped(const Vector& values, const Function& function) {
  Vector results(values.size());
  for (Index i = 0; i < values.size(); ++i) results[i] = function(values[i]);
  return results;
}

Value density_at(Options& options) {
  const Vector logs =
      mapped(options.vector("at"), read_distribution(options.child("distribution")).log_density);
  return Value().with("logDensities", logs).with("densities", mapped(logs, [](double log) {
                                                   return std::exp(log);
                                                 }));
}

Value draw_values(Options& options) {
  const Distribution distribution = read_distribution(options.child("distribution"));
  Random random(options.seed(), options.seed("stream", 0));
  Vector values(options.whole("n", 0, 5'000'000));
  for (double& value : values) value = distribution.draw(random);
  return values;
}

Value shuffle(Options& options) {
  return Random(options.seed()).permutation(options.whole("n", 0, 500'000));
}

Value family_cumulants(Options& options) {
  const Cumulants found = read_family(options).cumulants(options.number("eta"));
  return Value()
      .with("logPartition", found.log_partition)
      .with("mean", found.mean)
      .with("variance", found.variance);
}

Value tilt_base(Options& options) {
  const Family& family = read_family(options);
  const double eta = options.number("eta");
  const Vector at = options.vector("at");
  const auto part = [&](double Tilt::* member) {
    return mapped(at, [&](double y) { return tilt(family, eta, y).*member; });
  };
  return Value()
      .with("base", part(&Tilt::base))
      .with("tilted", part(&Tilt::tilted))
      .with("densities", part(&Tilt::density));
}

Value respond_to(Options& options) {
  const Link link = read_link(options);
  const Vector scores = options.vector("scores");
  const auto part = [&](double Response::* member) {
    return mapped(scores, [&](double score) { return respond(link, score).*member; });
  };
  return Value()
      .with("means", part(&Response::mean))
      .with("complements", part(&Response::complement))
      .with("slopes", part(&Response::slope));
}

Value apply_link(Options& options) {
  const Link link = read_link(options);
  const Vector scores =
      mapped(options.vector("means"), [&](double mean) { return score_of(link, mean); });
  require_option(!scores.hasNaN(), "means", "one is outside the range of this link");
  return scores;
}

Value loss_value(const Iterate& loss) {
  return Value().with("value", loss.value).with("gradient", loss.gradient);
}

Value softmax_of(Options& options) {
  const Vector scores = options.vector("scores");
  require_option(scores.size() > 0, "scores", "give at least one");
  const ClassLosses losses = class_losses(scores, options.whole("label", 0, scores.size() - 1, 0));
  const Softmax found = softmax(scores);
  return Value()
      .with("probabilities", found.probabilities)
      .with("logSumExp", found.log_sum_exp)
      .with("naive", naive_softmax(scores))
      .with("crossEntropy", loss_value(losses.cross_entropy))
      .with("squared", loss_value(losses.squared));
}

Value platt_scaling(Options& options) {
  const Vector scores = options.vector("scores");
  const GlmFit fit = fit_platt(scores, options.vector("labels", scores.size()));
  return to_record(fit.report).with("coefficients", fit.coefficients);
}

Value reliability_bins(Options& options) {
  const Vector probabilities = options.vector("probabilities");
  const Reliability found =
      reliability(probabilities, options.vector("labels", probabilities.size()),
                  options.whole("count", 1, 10'000, default_bins));
  return Value()
      .with("bins", list_of(found.bins, bin_value))
      .with("calibrationError", found.calibration_error);
}

}  // namespace

void expose_probability() {
  expose("density", density_at);
  expose("draw", draw_values);
  expose("shuffle", shuffle);
  expose("cumulants", family_cumulants);
  expose("tilt", tilt_base);
  expose("respond", respond_to);
  expose("link", apply_link);
  expose("softmax", softmax_of);
  expose("platt", platt_scaling);
  expose("reliability", reliability_bins);
}

}  // namespace linlab::bindings
