#pragma once

#include "linlab/model/model.h"
#include "linlab/table/design.h"

namespace linlab {

/// An estimate, with the terms that encode new rows and the options that made it.
struct Fit : Estimate {
  Terms terms;
  Model model;
  /// Of the coefficients.
  Names names;
  /// If the columns are dependent, a random change of the coefficients that moves no fitted score.
  /// The data do not determine a prediction that it moves. Its terms are at most about 1.
  Vector null_direction = {};

  /// Only what prediction needs. A rule written by hand has no more.
  void describe_predictor(Fields& fields);
  /// All that later calls need. The inference and the details are written, but never read.
  void describe(Fields& fields);
};

/// A fit that fails on valid input has a status in its report. Invalid input throws InvalidInput.
Fit fit(const Table& table, const Formula& formula, const Model& model);

/// The design that a model is fitted to, with no sparse columns, and the fit to it.
Design make_design(const Table& table, const Formula& formula, const Model& model);
Fit fit_design(Design design, const Model& model);

Value fit_value(const Fit& fit);

}  // namespace linlab
