// The native ceiling: linlab_bench WORKLOAD ROWS FEATURES, with the columns on standard input.
#include <chrono>
#include <cmath>
#include <cstdio>
#include <string>

#include "linlab/classify/softmax_regression.h"
#include "linlab/regression/glm.h"
#include "linlab/regression/least_squares.h"
#include "linlab/svm/svm.h"

namespace {

using namespace linlab;

SvmFit fit_rbf(const Examples& examples, double gamma) {
  return fit_svm(examples, {.kernel = {.kind = Kernel::Kind::rbf, .gamma = gamma},
                            .stopping = {.tolerance = 1e-3}});
}

void solve(const std::string& workload, const Examples& examples) {
  if (workload == "W1") {
    fit_least_squares(examples);
  } else if (workload == "W3") {
    fit_glm(examples, poisson_family, Link::log);
  } else if (workload == "W4") {
    fit_softmax(examples, 1);
  } else if (workload == "W5") {
    fit_rbf(examples, 0.1);
  } else if (workload == "W6") {
    const Vector side = Vector::LinSpaced(200, -2, 3);
    static_cast<void>(fit_rbf(examples, 1).expansion.rbf_grid(side, side));
  } else {
    fit_glm(examples, binomial_family, Link::logit);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 4) return 1;
  const Index features = std::stoi(argv[3]);
  Matrix table(std::stoi(argv[2]), features + 1);
  const auto cells = static_cast<std::size_t>(table.size());
  if (std::fread(table.data(), sizeof(double), cells, stdin) != cells) return 1;
  const Examples examples = Examples::from(table.leftCols(features), table.col(features));

  using Clock = std::chrono::steady_clock;
  double best = HUGE_VAL;
  for (double spent = 0; spent < 1500;) {
    const auto start = Clock::now();
    solve(argv[1], examples);
    const double ms = std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    best = std::fmin(best, ms);
    spent += ms;
  }
  std::printf("%g\n", best);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
