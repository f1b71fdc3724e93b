#pragma once

#include "linlab/data/examples.h"
#include "linlab/diagnose/halfspaces.h"
#include "linlab/optim/gradient_descent.h"

namespace linlab {

/// What the current weights make of one example.
struct Verdict {
  /// The class, or for a sentence its tags.
  Indices predicted;
  /// The true output's score less that of the best rival; for a sentence, of the prediction.
  double margin = 0;
  /// phi(x, y) - phi(x, predicted) after a mistake, and empty otherwise.
  Vector correction = {};
};

/// All that differs between the binary, multiclass and structured perceptrons.
struct PerceptronTask {
  Index examples;
  Index size;
  std::function<Verdict(const Vector& weights, Index example)> judge;
  /// phi(x, y) - phi(x, rival) for every example and rival.
  std::function<Halfspaces()> differences;
};

/// A tie in the scores is always a mistake, or goes to the later class.
enum class Ties { mistake, positive };

/// The examples must outlive the task.
PerceptronTask binary_task(const Examples& examples, Ties ties);
PerceptronTask multiclass_task(const Examples& examples, Index classes, Ties ties);

struct PerceptronRecord {
  Vector weights;
  /// The mean of the weights after each step so far.
  Vector average;
  Index mistakes = 0;
  /// The example just seen, and how the weights before this step judged it.
  std::optional<Index> example;
  Verdict verdict;
};

/// A weight vector, and the number of examples after which it was the current one.
struct Survivor {
  Vector weights;
  Index lifetime = 0;
};

struct PerceptronOptions {
  double step_size = 1;
  /// Zero if empty.
  Vector start = {};
  bool keep_survivors = false;
  /// An average or a vote needs the final weights to last, so it goes on past a clean epoch.
  bool runs_on = false;
};

/// Visits one example in each step. It has converged after an epoch with no mistake.
class Perceptron {
 public:
  Perceptron(PerceptronTask task, ExampleOrder order, PerceptronOptions options = {});

  void step();
  [[nodiscard]] std::optional<Status> outcome() const;
  [[nodiscard]] bool has_had_clean_epoch() const;
  [[nodiscard]] PerceptronRecord record() const;
  [[nodiscard]] const std::vector<Survivor>& survivors() const { return survivors_; }
  [[nodiscard]] const Indices& mistakes_by_epoch() const { return mistakes_by_epoch_; }
  [[nodiscard]] Index epoch_length() const { return order_.epoch_length(); }

 private:
  void count_survival(bool changed);

  PerceptronTask task_;
  ExampleOrder order_;
  PerceptronOptions options_;
  PerceptronRecord now_;
  Vector total_;
  Index t_ = 0;
  Indices mistakes_by_epoch_;
  std::vector<Survivor> survivors_;
};

/// Novikoff: from 0, the perceptron makes at most (radius / margin)^2 mistakes, in any order.
struct MistakeBound {
  double radius;
  /// The best margin and its direction; empty if the examples cannot be separated.
  std::optional<Direction> widest;
  Statistic mistakes;
};
MistakeBound mistake_bound(const PerceptronTask& task);

}  // namespace linlab
