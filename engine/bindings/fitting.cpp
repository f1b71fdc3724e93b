#include "linlab/core/error.h"
#include "linlab/data/features.h"
#include "models.h"
#include "readers.h"

namespace linlab::bindings {
namespace {

val scaling_to_js(const std::optional<Scaling>& scaling) {
  if (!scaling) return val::null();
  return Result().with("means", scaling->means).with("scales", scaling->scales).done();
}

Result fit_any(const val& table, Options& options) {
  using Model = Result (*)(const Examples&, Options&);
  const std::string kind = options.text("kind");
  const auto model = options.choice<Model>("kind", {{"ols", ols_model},
                                                    {"ridge", ridge_model},
                                                    {"lad", lad_model},
                                                    {"huber", huber_model},
                                                    {"student-t", student_model},
                                                    {"lwr", lwr_model},
                                                    {"nadaraya-watson", nadaraya_watson_model},
                                                    {"glm", glm_model},
                                                    {"softmax", softmax_model},
                                                    {"svm", svm_model},
                                                    {"perceptron", perceptron_model},
                                                    {"one-vs-rest", one_vs_rest_model},
                                                    {"one-vs-one", one_vs_one_model},
                                                    {"gda", gda_model},
                                                    {"naive-bayes", naive_bayes_model}});
  read_stopping(options);  // Every model accepts these, also one that does not iterate.
  // An SVM's degree belongs to its kernel.
  const Index degree = kind == "svm" ? 1 : options.whole("degree", 1, most_columns, 1);
  const bool standardize = options.flag("standardize", false);

  Examples examples = read_examples(table, options.flag("intercept", true));
  const FeatureMap map = transform(examples, static_cast<int>(degree), standardize);
  return model(examples, options)
      .with("degree", degree)
      .with("scaling", scaling_to_js(map.scaling));
}

}  // namespace

Matrix rule_rows(const Examples& examples, const Matrix& rows) {
  if (examples.intercept) return rows;
  Matrix padded = Matrix::Zero(rows.rows(), rows.cols() + 1);
  padded.rightCols(rows.cols()) = rows;
  return padded;
}

Vector rule_coefficients(const Examples& examples, const Vector& coefficients) {
  return rule_rows(examples, coefficients.transpose()).row(0);
}

void expose_fitting() { expose("fit", fit_any); }

}  // namespace linlab::bindings
