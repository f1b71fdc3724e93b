#include "linlab/data/statistics.h"
#include "linlab/family/distribution.h"
#include "support.h"

namespace linlab::test {

TEST_CASE("each sampler has its distribution's mean and variance") {
  struct Case {
    Distribution distribution;
    double mean;
    double variance;
  };
  Random random(1);
  for (const auto& [distribution, mean, variance] : std::vector<Case>{
           {gaussian_distribution(1, 2), 1, 4},
           {laplace_distribution(-1, 1), -1, 2},
           {student_distribution(0, 1, 10), 0, 1.25},
           {uniform_distribution(0, 6), 3, 3},
           {binomial_distribution(8, 0.25), 2, 1.5},
           {poisson_distribution(3), 3, 3},
           {poisson_distribution(400), 400, 400},
           {gamma_distribution(2, 0.5), 2, 8},
           {gamma_distribution(2, 4), 2, 1},
       }) {
    CAPTURE(mean, variance);
    Vector draws(20'000);
    for (double& draw : draws) draw = distribution.draw(random);
    const Summary summary = summarize(draws);
    CHECK(std::abs(summary.mean - mean) < 4 * std::sqrt(variance / 20'000));
    CHECK(std::abs(summary.variance / variance - 1) < 0.1);
  }
}

TEST_CASE("each continuous density integrates to 1") {
  for (const Distribution& distribution :
       {gaussian_distribution(1, 2), laplace_distribution(-1, 1), student_distribution(0, 1, 10),
        huber_distribution(0, 1, 0.8), gamma_distribution(2, 4)}) {
    double mass = 0;
    for (int i = -4000; i < 4000; ++i) mass += std::exp(distribution.log_density(i / 100.0)) / 100;
    CHECK(std::abs(mass - 1) < 1e-4);
  }
}

}  // namespace linlab::test
