// Times the native library's public call: linlab_bench WORKLOAD ROWS FEATURES [GLM_TOLERANCE].
// It speaks as native-peers.js describes.
#include <linlab/linlab.h>

#include <chrono>
#include <cstdio>
#include <string>

namespace {

using namespace linlab;

Model model_for(const std::string& workload) {
  if (workload == "W1") return Ols{};
  if (workload == "W3") return Glm{.family = FamilyKind::poisson};
  if (workload == "W4") return SoftmaxRegression{.lambda = 1};
  if (workload != "W5") return Glm{.family = FamilyKind::binomial};
  Svm svm;
  svm.kernel = {.kind = Kernel::Kind::rbf, .gamma = 0.1};
  svm.stopping.tolerance = 1e-3;
  return svm;
}

Table read_table(std::size_t rows, int features) {
  Table table;
  for (int j = 0; j <= features; ++j) {
    std::vector<double> cells(rows);
    if (std::fread(cells.data(), sizeof(double), rows, stdin) != rows) {
      throw std::runtime_error("the columns ended early");
    }
    table.add(j < features ? "x" + std::to_string(j) : "y", std::move(cells));
  }
  return table;
}

void print_list(const Vector& values) {
  for (Index i = 0; i < values.size(); ++i) std::printf("%c%.17g", i == 0 ? '[' : ',', values[i]);
  std::puts("]");
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 4) return 1;
  Model model = model_for(argv[1]);
  if (argc > 4) std::get<Glm>(model).stopping.tolerance = std::stod(argv[4]);
  const Table table = read_table(std::stoul(argv[2]), std::stoi(argv[3]));
  const Fit first = fit(table, "y ~ .", model);
  print_list(std::holds_alternative<Svm>(model) ? predict(first, table).values
                                                : first.coefficients);

  using Clock = std::chrono::steady_clock;
  while (std::fflush(stdout) == 0 && std::getchar() != EOF) {
    const auto start = Clock::now();
    fit(table, "y ~ .", model);
    std::printf("%g\n", std::chrono::duration<double, std::milli>(Clock::now() - start).count());
  }
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
