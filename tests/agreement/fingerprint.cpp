// Prints samples and fits of the native build as JSON, for the WebAssembly build to match.
#include <cstdio>
#include <string>

#include "linlab/classify/perceptron_fit.h"
#include "linlab/classify/softmax_regression.h"
#include "linlab/data/recipes.h"
#include "linlab/regression/glm.h"
#include "linlab/regression/least_squares.h"
#include "linlab/svm/svm.h"

namespace {

using namespace linlab;

constexpr std::uint64_t seed = 7;

void print_entry(const std::string& name, const Matrix& values) {
  const char* separator = "";
  std::printf("[\"%s\", [", name.c_str());
  for (const double value : values.reshaped()) {
    std::printf("%s%.17g", separator, value);
    separator = ", ";
  }
  std::printf("]]\n");
}

Examples examples(std::string_view recipe) {
  const Sample sample = make_sample(recipe, {.seed = seed});
  const Index features = sample.feature_count;
  return Examples::from(sample.rows.leftCols(features), sample.rows.col(features));
}

void print_fits() {
  const Examples blobs = examples("blobs");
  const Perceptron perceptron(binary_task(blobs, Ties::mistake),
                              ExampleOrder(blobs.rows(), ExampleOrder::Kind::shuffled, seed));
  const SvmOptions gaussian{.kernel = {.kind = Kernel::Kind::rbf}, .cost = 10};
  print_entry("ols", fit_least_squares(examples("house")).coefficients);
  print_entry("logistic", fit_glm(blobs, binomial_family, Link::logit).coefficients);
  print_entry("poisson", fit_glm(examples("visits"), poisson_family, Link::log).coefficients);
  print_entry("softmax", fit_softmax(examples("triad")).coefficients.transpose());
  print_entry("perceptron", run_perceptron(perceptron, 1000).last().weights);
  print_entry("svm", fit_svm(examples("rings"), gaussian).last().smo.margins);
}

}  // namespace

int main() {
  for (const char* recipe : {"house", "sine", "wave", "line", "waits", "visits", "wide", "tumour",
                             "blobs", "sep", "thin", "rings", "triad", "messages"}) {
    print_entry(recipe, make_sample(recipe, {.seed = seed}).rows);
  }
  print_fits();
}
