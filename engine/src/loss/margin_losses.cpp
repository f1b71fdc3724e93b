#include <cmath>

#include "linlab/loss/loss.h"

namespace linlab {
namespace {

int sign_of(double target) { return target > 0 ? 1 : -1; }

/// Turns a function of the margin t into a loss of the score, by the chain rule.
template <class OfMargin>
Loss by_margin(OfMargin of_margin) {
  return {.at = [of_margin](double score, double target) {
    const double sign = sign_of(target);
    LossValue loss = of_margin(sign * score);
    loss.slope *= sign;
    loss.weight = loss.curvature;
    return loss;
  }};
}

Loss never_satisfied(Loss loss) {
  loss.escape = sign_of;
  return loss;
}

}  // namespace

// snippet: logistic-loss
Loss logistic_loss(double log_of_base) {
  Loss loss = never_satisfied(by_margin([log_of_base](double t) -> LossValue {
    const double small = std::exp(-std::abs(t));  // Never overflows, whatever the margin.
    const double chance_wrong = (t > 0 ? small : 1) / (1 + small);
    return {.value = (std::fmax(-t, 0) + std::log1p(small)) / log_of_base,
            .slope = -chance_wrong / log_of_base,
            .curvature = small / ((1 + small) * (1 + small)) / log_of_base};
  }));
  if (log_of_base == 1) loss.in_bulk = logistic_rows;
  return loss;
}
// end snippet

// snippet: margin-losses
Loss hinge_loss() {
  return by_margin(
      [](double t) { return t < 1 ? LossValue{.value = 1 - t, .slope = -1} : LossValue{}; });
}

Loss perceptron_loss() {
  return by_margin(
      [](double t) { return t <= 0 ? LossValue{.value = std::abs(t), .slope = -1} : LossValue{}; });
}

Loss squared_margin_loss() {
  return by_margin([](double t) {
    return LossValue{.value = (1 - t) * (1 - t), .slope = 2 * (t - 1), .curvature = 2};
  });
}

Loss zero_one_loss() {
  return by_margin([](double t) { return LossValue{.value = t <= 0 ? 1.0 : 0.0}; });
}
// end snippet

Loss squared_hinge_loss() {
  return by_margin([](double t) {
    if (t >= 1) return LossValue{};
    return LossValue{.value = (1 - t) * (1 - t), .slope = 2 * (t - 1), .curvature = 2};
  });
}

Loss exponential_loss() {
  return never_satisfied(by_margin([](double t) {
    const double value = std::exp(-t);
    return LossValue{.value = value, .slope = -value, .curvature = value};
  }));
}

}  // namespace linlab
