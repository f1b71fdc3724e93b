#pragma once

#include "linlab/table/inputs.h"
#include "linlab/table/terms.h"

namespace linlab {

/// A table as a solver sees it, and the way back to the table's names and rows.
struct Design {
  Terms terms;
  Rows rows;
  Examples examples;

  /// Runs `work`. A solver's refusal then names the table's own column and row.
  void run(const std::function<void()>& work) const;
  /// Names the columns of a solver's notes, and puts the table's own notes first.
  void annotate(Report& report) const;
};

/// The terms of a formula, before anything is learned.
Terms unlearned_terms(const Table& table, const Formula& formula, const Inputs& inputs,
                      const Traits& traits);

/// It refuses terms that have none.
const Variable& response_of(const Terms& terms);

/// The rows that have every cell in use. It refuses a table with none.
Rows training_rows(const Terms& terms, const Table& table);

/// Learns levels and polynomial bases from these rows alone. A fold, unlike a whole table, may lack
/// a baseline or a class that was asked for.
void learn_features(Terms& terms, const Table& table, const Indices& rows, const Inputs& inputs,
                    bool is_fold = false, bool may_be_sparse = false);

/// Also learns the classes and the scaling, and encodes the rows.
Design learn_design(Terms terms, const Table& table, Rows rows, const Inputs& inputs,
                    const Traits& traits, bool is_fold = false);

/// All three steps.
Design make_design(const Table& table, const Formula& formula, const Inputs& inputs,
                   const Traits& traits);

/// The encoded features of every row, with no intercept. A missing cell is refused.
Matrix complete_features(const Table& table, const Formula& formula, Names* names = nullptr);

/// The design of any table that has the target, under terms that are already learned.
Design design_of(const Terms& terms, const Table& table, bool may_be_sparse = false);

}  // namespace linlab
