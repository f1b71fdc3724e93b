#include "expose.h"
#include "linlab/model/listing.h"
#include "readers.h"

namespace linlab::bindings {
namespace {

Value fit_any(Options& options) {
  const Request request(options);
  const Model& model = request.model;
  Design design;
  const auto encode = [&](const Table& table) {
    design = make_design(table, request.formula, inputs_of(model), traits_of(model));
  };
  if (!in_one_pass(options.get("columns"), encode)) encode(request.table);
  return fit_value(fit_design(std::move(design), model));
}

Value show_design(Options& options) {
  const Request request(options);
  return design_value(make_design(request.table, request.formula, request.model));
}

Value show_terms(Options& options) {
  const Table table = read_table(options);
  return outline_value(Outline::of(read_formula(options), table));
}

Value list_kinds(Options& /*options*/) { return choices_value(kind_names()); }

Value list_options(Options& options) { return describe_options(options.value("model")); }

}  // namespace

void expose_fitting() {
  expose("fit", fit_any);
  expose("design", show_design);
  expose("terms", show_terms);
  expose("kinds", list_kinds);
  expose("describe", list_options);
}

}  // namespace linlab::bindings
