#include "expose.h"
#include "linlab/classify/calibration.h"
#include "linlab/core/error.h"
#include "linlab/family/distribution.h"
#include "linlab/loss/softmax.h"
#include "readers.h"

namespace linlab::bindings {
namespace {

Distribution read_distribution(Options options) {
  using Reader = Distribution (*)(Options&);
  const auto read = options.choice<Reader>(
      "kind",
      {{"gaussian",
        [](Options& o) {
          return gaussian_distribution(o.number("mean", 0), o.positive("scale", 1));
        }},
       {"laplace",
        [](Options& o) {
          return laplace_distribution(o.number("mean", 0), o.positive("scale", 1));
        }},
       {"student-t",
        [](Options& o) {
          return student_distribution(o.number("mean", 0), o.positive("scale", 1),
                                      o.positive("df", 4));
        }},
       {"huber",
        [](Options& o) {
          return huber_distribution(o.number("mean", 0), o.positive("scale", 1),
                                    o.positive("delta", 1.345));
        }},
       {"uniform",
        [](Options& o) { return uniform_distribution(o.number("low", 0), o.number("high", 1)); }},
       {"binomial",
        [](Options& o) {
          return binomial_distribution(static_cast<int>(o.whole("trials", 1, 10'000, 1)),
                                       o.number("probability"));
        }},
       {"poisson", [](Options& o) { return poisson_distribution(o.positive("mean")); }},
       {"gamma", [](Options& o) {
          return gamma_distribution(o.positive("mean"), o.positive("shape", 1));
        }}});
  Distribution distribution = read(options);
  options.refuse_unknown();
  return distribution;
}

template <class Function>
Vector mapped(const Vector& values, const Function& function) {
  Vector results(values.size());
  for (Index i = 0; i < values.size(); ++i) results[i] = function(values[i]);
  return results;
}

Result density_at(const val& /*table*/, Options& options) {
  const Vector logs =
      mapped(options.vector("at"), read_distribution(options.child("distribution")).log_density);
  return Result().with("logDensities", logs).with("densities", mapped(logs, [](double log) {
                                                    return std::exp(log);
                                                  }));
}

Result draw_values(const val& /*table*/, Options& options) {
  const Distribution distribution = read_distribution(options.child("distribution"));
  Random random(options.seed(), options.seed("stream", 0));
  Vector values(options.whole("n", 0, 5'000'000));
  for (double& value : values) value = distribution.draw(random);
  return Result().with("values", values);
}

Result shuffle(const val& /*table*/, Options& options) {
  return Result().with("values",
                       Random(options.seed()).permutation(options.whole("n", 0, 500'000)));
}

Result family_cumulants(const val& /*table*/, Options& options) {
  const Cumulants found = read_family(options).cumulants(options.number("eta"));
  return Result()
      .with("logPartition", found.log_partition)
      .with("mean", found.mean)
      .with("variance", found.variance);
}

Result tilt_base(const val& /*table*/, Options& options) {
  const Family& family = read_family(options);
  const double eta = options.number("eta");
  const Vector at = options.vector("at");
  const auto part = [&](double Tilt::* member) {
    return mapped(at, [&](double y) { return tilt(family, eta, y).*member; });
  };
  return Result()
      .with("base", part(&Tilt::base))
      .with("tilted", part(&Tilt::tilted))
      .with("densities", part(&Tilt::density));
}

Result respond_to(const val& /*table*/, Options& options) {
  const Link link = read_link(options, Link::identity);
  const Vector scores = options.vector("scores");
  const auto part = [&](double Response::* member) {
    return mapped(scores, [&](double score) { return respond(link, score).*member; });
  };
  return Result()
      .with("means", part(&Response::mean))
      .with("complements", part(&Response::complement))
      .with("slopes", part(&Response::slope));
}

Result apply_link(const val& /*table*/, Options& options) {
  const Link link = read_link(options, Link::identity);
  const Vector scores =
      mapped(options.vector("means"), [&](double mean) { return score_of(link, mean); });
  require_option(!scores.hasNaN(), "means", "one is outside the range of this link");
  return Result().with("values", scores);
}

val loss_to_js(const Iterate& loss) {
  return Result().with("value", loss.value).with("gradient", loss.gradient).done();
}

Result softmax_of(const val& /*table*/, Options& options) {
  const Vector scores = options.vector("scores");
  require_option(scores.size() > 0, "scores", "give at least one");
  const ClassLosses losses = class_losses(scores, options.whole("label", 0, scores.size() - 1, 0));
  const Softmax found = softmax(scores);
  return Result()
      .with("probabilities", found.probabilities)
      .with("logSumExp", found.log_sum_exp)
      .with("naive", naive_softmax(scores))
      .with("crossEntropy", loss_to_js(losses.cross_entropy))
      .with("squared", loss_to_js(losses.squared));
}

Result platt_scaling(const val& /*table*/, Options& options) {
  const Vector scores = options.vector("scores");
  const GlmFit fit = fit_platt(scores, options.vector("labels", scores.size()));
  return Result(fit.report).with("coefficients", fit.coefficients);
}

Result reliability_bins(const val& /*table*/, Options& options) {
  const Vector probabilities = options.vector("probabilities");
  const Reliability found =
      reliability(probabilities, options.vector("labels", probabilities.size()),
                  options.whole("count", 1, 10'000, 10));
  return Result()
      .with("bins", list_of(found.bins, bin_to_js))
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
