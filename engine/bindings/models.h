#pragma once

#include "expose.h"
#include "linlab/classify/perceptron_fit.h"
#include "linlab/data/examples.h"
#include "linlab/regression/inference.h"

// One function for each kind of model. Each reads its options, refuses any others, and fits.
namespace linlab::bindings {

Result ols_model(const Examples& examples, Options& options);
Result ridge_model(const Examples& examples, Options& options);
Result lad_model(const Examples& examples, Options& options);
Result huber_model(const Examples& examples, Options& options);
Result student_model(const Examples& examples, Options& options);
Result lwr_model(const Examples& examples, Options& options);
Result nadaraya_watson_model(const Examples& examples, Options& options);
Result glm_model(const Examples& examples, Options& options);

Result softmax_model(const Examples& examples, Options& options);
Result svm_model(const Examples& examples, Options& options);
Result perceptron_model(const Examples& examples, Options& options);
Result one_vs_rest_model(const Examples& examples, Options& options);
Result one_vs_one_model(const Examples& examples, Options& options);
Result gda_model(const Examples& examples, Options& options);
Result naive_bayes_model(const Examples& examples, Options& options);

/// Rows of coefficients as a rule takes them: with an intercept of 0 if the model has none.
Matrix rule_rows(const Examples& examples, const Matrix& rows);
Vector rule_coefficients(const Examples& examples, const Vector& coefficients);

/// The fields that the binary, multiclass and structured perceptrons share.
Result perceptron_result(const PerceptronFit& fit);

}  // namespace linlab::bindings
