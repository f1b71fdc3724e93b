#include "linlab/classify/calibration.h"
#include "linlab/classify/generative.h"
#include "linlab/classify/multiclass.h"
#include "linlab/classify/perceptron_fit.h"
#include "linlab/classify/tagger.h"
#include "support.h"

namespace linlab::test {

TEST_CASE("the perceptron keeps within Novikoff's bound") {
  const auto seed = each_seed();
  const Examples data = drawn("thin", seed);
  const PerceptronTask task = binary_task(data, Ties::mistake);
  const ExampleOrder order(data.rows(), ExampleOrder::Kind::shuffled, seed);
  const PerceptronFit fit = run_perceptron(Perceptron(task, order), 100'000);
  REQUIRE(fit.report.status == Status::converged);
  CHECK((data.design * fit.last().weights).cwiseProduct(data.signs()).minCoeff() > 0);

  // The line x1 + x2 = 0.5 that made the data leaves a margin of 0.2 / 1.5; the best leaves more.
  const double radius = data.design.rowwise().norm().maxCoeff();
  const double bound = mistake_bound(task).mistakes.value_or(0);
  CHECK(static_cast<double>(fit.last().mistakes) <= bound);
  CHECK(bound <= std::pow(radius * 1.5 / 0.2, 2));
}

TEST_CASE("the two tie rules end where working by hand does") {
  const Examples data = drawn("four");
  const auto run = [&](Ties ties) {
    const ExampleOrder order(4, ExampleOrder::Kind::listed);
    return run_perceptron(Perceptron(binary_task(data, ties), order), 100).last().weights;
  };
  CHECK(distance(run(Ties::mistake), Vector{{0, 1, 2}}) == 0);
  CHECK(distance(run(Ties::positive), Vector{{-1, 1, 1}}) == 0);
}

TEST_CASE("Viterbi finds the first best sequence of a full enumeration") {
  Random random(each_seed());
  const Tagger tagger{.words = 4, .tags = 3, .uses_transitions = GENERATE(true, false)};
  // Small whole weights make ties common.
  const Vector weights = normal_vector(random, tagger.size()).array().round();
  const Indices words = {random.index(4), random.index(4), random.index(4), random.index(4)};
  Indices best;
  double highest = -1e300;
  for (Index code = 0; code < 81; ++code) {
    const Indices tags = {code / 27, code / 9 % 3, code / 3 % 3, code % 3};
    const double score = weights.dot(tagger.features({words, tags}));
    if (score <= highest) continue;
    highest = score;
    best = tags;
  }
  CHECK(tagger.viterbi(weights, words) == best);
}

TEST_CASE("binary rules can leave a point undecided") {
  CHECK(decide(Scheme::one_vs_rest, Vector{{-0.5, -1, -1.5}}, false) == undecided);
  CHECK(decide(Scheme::one_vs_rest, Vector{{1, 2, -6}}, false) == undecided);
  CHECK(decide(Scheme::one_vs_rest, Vector{{1, 2, -6}}, true) == 1);
  CHECK(decide(Scheme::one_vs_one, Vector{{1, -1, 1}}, false) == undecided);
  CHECK(decide(Scheme::one_vs_one, Vector{{-1, -1, -1}}, false) == 2);
}

TEST_CASE("Gaussian classes with one covariance have linear log-odds") {
  const Examples data = drawn("blobs", each_seed(), 30);
  const GaussianClasses shared = GaussianClasses::fit(data, true);
  const Matrix joint = shared.log_joint(data.features());
  const Matrix rows = shared.linear_scores().value_or(Matrix::Zero(2, 3));
  const Vector odds = data.design * (rows.row(1) - rows.row(0)).transpose();
  CHECK(distance(odds, joint.col(1) - joint.col(0)) < 1e-11);
  CHECK_FALSE(GaussianClasses::fit(data, false).linear_scores());
}

TEST_CASE("naive Bayes adds one to each count") {
  const Examples data = Examples::from(Vector{{1, 1, 0, 0, 0}}, Vector{{1, 1, 1, 0, 0}});
  CHECK(distance(NaiveBayes::fit(data, 1).rates, Vector{{1.0 / 4, 3.0 / 5}}) < 1e-15);
}

TEST_CASE("calibration error weights each bin's gap by its size") {
  const Reliability found = reliability(Vector{{0.15, 0.15, 0.15, 0.95}}, Vector{{0, 0, 1, 1}});
  CHECK(std::abs(found.calibration_error - (0.75 * (1.0 / 3 - 0.15) + 0.25 * 0.05)) < 1e-15);
}

}  // namespace linlab::test
