#pragma once

#include "linlab/model/fit.h"
#include "linlab/regression/basis.h"

namespace linlab {

/// Rows that were encoded once, to be predicted by many rules.
struct Probe {
  Matrix features;
  /// Empty if there is none.
  Vector offset;
  /// Empty unless the rows are a test.
  Vector target;

  /// It refuses a row with a missing cell.
  static Probe at(const Terms& terms, const Table& table);
  /// It leaves such a row out.
  static Probe test(const Terms& terms, const Table& table);

  [[nodiscard]] Vector values(const Rule& rule) const;
  [[nodiscard]] double mean_squared_error(const Rule& rule) const;
};

/// A column of the table on these rows, none of which may lack it.
Vector complete_cells(const Table& table, const std::string& column, const Rows& rows);

/// Fits one model to many sets of examples. For least squares and ridge it finds the coefficients
/// alone, and factors a design only once.
class Learner {
 public:
  /// The model must outlive the learner.
  explicit Learner(const Model& model);

  /// `is_same_design` says that only the targets and offsets differ from the last call's.
  Estimate fit(const Examples& examples, bool is_same_design);

 private:
  const Model* model_;
  /// Empty for the other kinds.
  std::optional<double> lambda_;
  std::optional<Basis> basis_;
};

}  // namespace linlab
