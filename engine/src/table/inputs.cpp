#include "linlab/table/inputs.h"

#include "linlab/core/error.h"

namespace linlab {

void Inputs::describe(Fields& fields, const Traits& traits) {
  static constexpr Range degrees = whole_numbers(1, most_columns);
  fields.fixed_if(traits.needs_intercept, "for a model that can do without one")
      .flag("intercept", intercept);
  fields.flag("standardize", standardize);
  if (traits.has_own_degree) {
    require_option(degree == 1, "degree",
                   "this model has a degree of its own, and takes no powers");
  } else {
    fields.whole("degree", degree, degrees);
  }
  fields.only_if(degree == 1, "without `degree`").whole("screen", screen, degrees);
  fields.only_if(traits.takes_weights, "for the linear regressions, glm and softmax")
      .text("weights", weights, "column");
  fields.only_if(traits.takes_offset, "for the linear regressions and glm")
      .text("offset", offset, "column");
  fields.only_if(traits.target != Traits::Target::number, "for a classifier or a binomial model")
      .labels("classes", classes);

  Value chosen;
  for (const auto& [factor, level] : baselines) chosen.with(factor.c_str(), level);
  const Value given = fields.other("baselines", chosen);
  if (given.is_none()) return;
  given.require_record("baselines");
  for (const std::string& factor : given.keys()) {
    if (!given[factor].is_none()) baselines.push_back({factor, given[factor].label("baselines")});
  }
}

}  // namespace linlab
