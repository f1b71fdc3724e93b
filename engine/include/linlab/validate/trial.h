#pragma once

#include "linlab/validate/scoring.h"

namespace linlab {

/// A model to score, on a table that must outlive it. Each fit runs the whole pipeline on its
/// training rows alone, so nothing that is learned can leak.
class Trial {
 public:
  using Sink = std::function<void(const Scored& scored)>;

  Trial(const Table& table, const Formula& formula, Model model);

  [[nodiscard]] const Table& table() const { return *table_; }
  [[nodiscard]] const Terms& terms() const { return terms_; }
  [[nodiscard]] const Model& model() const { return model_; }
  [[nodiscard]] Design design(const Indices& rows, bool is_fold = true) const;
  /// The design without most of its plain numbers, which are slow to copy and cannot be at fault.
  [[nodiscard]] Design outcomes(const Indices& rows) const;

  /// Fits the training rows' design once, or once for each of the `penalties`, and scores each fit
  /// on `held_out`.
  void run(const Truth& truth, Design fitted, const Indices& held_out, const Vector& penalties,
           const Sink& sink) const;

  /// Whether leaving out a row changes the fit only as the hat matrix says. It changes more if the
  /// fit depends on the scaling or on the bases, which are learned.
  [[nodiscard]] bool has_shortcut() const;

  /// Scores each row by a fit to all the others: y - r / (1 - h), from a single fit. Only a row
  /// that is alone in its level, or has a leverage of 1, needs a fit of its own.
  void leave_each_out(const Truth& truth, const Indices& rows, const Sink& sink) const;

 private:
  const Table* table_;
  Model model_;
  Terms terms_;
};

}  // namespace linlab
