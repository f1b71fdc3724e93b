#pragma once

#include <variant>

#include "linlab/kinds/descent.h"
#include "linlab/kinds/generative.h"
#include "linlab/kinds/glm.h"
#include "linlab/kinds/kernel_ridge.h"
#include "linlab/kinds/lasso.h"
#include "linlab/kinds/least_squares.h"
#include "linlab/kinds/local.h"
#include "linlab/kinds/perceptron.h"
#include "linlab/kinds/reduction.h"
#include "linlab/kinds/robust.h"
#include "linlab/kinds/softmax.h"
#include "linlab/kinds/svm.h"

namespace linlab {

/// The list of kinds. Each is a struct of options with their defaults, and has `kind` (its name),
/// `inputs`, `traits`, `describe` and `fit`.
using Model = std::variant<Ols, Ridge, Lasso, KernelRidge, Lad, Huber, StudentT, Lwr,
                           NadarayaWatson, Glm, SoftmaxRegression, Svm, PerceptronClassifier,
                           OneVsRest, OneVsOne, Gda, BernoulliBayes, Descent>;

/// As "ols, ridge, ...".
const char* kind_names();

const Inputs& inputs_of(const Model& model);
Traits traits_of(const Model& model);

/// Its kind, its own options and the shared ones.
void describe_model(Fields& fields, Model& model);

/// From and to plain data, such as { kind: "ridge", lambda: 2 }.
Model model_from(const Value& options);
Value options_of(const Model& model);

/// Refuses an option that is out of range, or that was set though it has no effect.
void check_options(const Model& model);

/// The solver's step. It may rewrite the examples' targets and offsets.
Estimate estimate(const Model& model, Examples& examples);

}  // namespace linlab
