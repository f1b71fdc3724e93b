#include "expose.h"
#include "linlab/core/error.h"
#include "linlab/validate/cross_validation.h"
#include "readers.h"

namespace linlab::bindings {
namespace {

/// A cross-validation between two of its steps, with the table that it reads.
struct Paused {
  Table table;
  std::unique_ptr<CrossValidation> run;
};

std::unique_ptr<Paused> start(Options& options) {
  auto paused = std::make_unique<Paused>(read_table(options));
  const Formula formula = read_formula(options);
  const Value model = options.value("model");
  ValidationOptions chosen;
  Fields fields = options.fields();
  chosen.read(fields, formula, model);
  options.refuse_unknown();
  const Model first = chosen.grid.empty() ? model_from(model) : chosen.grid[0].model;
  paused->run = std::make_unique<CrossValidation>(paused->table, formula, first, std::move(chosen));
  return paused;
}

std::vector<std::unique_ptr<Paused>>& slots() {
  static std::vector<std::unique_ptr<Paused>> all;
  return all;
}

std::unique_ptr<Paused>& slot_of(Options& options) {
  return slots()[options.whole("slot", 0, count(slots()) - 1)];
}

Value open_validation(Options& options) {
  std::unique_ptr<Paused> paused = start(options);
  const Index steps = paused->run->steps();
  Index slot = 0;
  while (slot < count(slots()) && slots()[slot]) ++slot;
  if (slot == count(slots())) slots().emplace_back();
  slots()[slot] = std::move(paused);
  return Value().with("slot", slot).with("total", steps);
}

/// The result after the last step, and null before.
Value step_validation(Options& options) {
  CrossValidation& run = *slot_of(options)->run;
  run.step();
  return run.is_done() ? validation_value(run.result()) : Value();
}

Value close_validation(Options& options) {
  slot_of(options).reset();
  return {};
}

Value assign_folds(Options& options) { return folds_value(start(options)->run->result().folds); }

}  // namespace

void expose_validation() {
  expose("openValidation", open_validation);
  expose("stepValidation", step_validation);
  expose("closeValidation", close_validation);
  expose("folds", assign_folds);
}

}  // namespace linlab::bindings
