#include "linlab/model/model.h"

#include "linlab/core/error.h"
#include "linlab/model/variants.h"

namespace linlab {
namespace {

template <class... Kinds>
std::string names_of(const std::variant<Kinds...>* /*list*/) {
  std::string names;
  for (const char* name : {Kinds::kind...}) append(names, ", ", name);
  return names;
}

Fields listing(const Model& model) {
  Fields fields;
  describe_model(fields, const_cast<Model&>(model));  // Listing changes nothing.
  return fields;
}

std::vector<Fields> default_listings() {
  std::vector<Fields> by_kind;
  Model fresh;
  for (Index kind = 0; kind < Index{std::variant_size_v<Model>}; ++kind) {
    become(fresh, kind);
    by_kind.push_back(listing(fresh));
  }
  return by_kind;
}

/// Lists and records are empty by default, so their types tell enough.
bool is_same(const Value& a, const Value& b) {
  if (a.type() != b.type()) return false;
  if (a.type() == Value::Type::flag) return a.flag() == b.flag();
  if (a.type() == Value::Type::number) return a.number() == b.number();
  return a.type() != Value::Type::text || a.text() == b.text();
}

}  // namespace

const char* kind_names() {
  static const std::string names = names_of(static_cast<const Model*>(nullptr));
  return names.c_str();
}

const Inputs& inputs_of(const Model& model) {
  return *std::visit([](const auto& kind) { return &kind.inputs; }, model);
}

Traits traits_of(const Model& model) {
  return std::visit([](const auto& kind) { return kind.traits(); }, model);
}

void describe_model(Fields& fields, Model& model) {
  const auto chosen = fields.required().choose("kind", Index(model.index()), kind_names());
  if (chosen) become(model, *chosen);
  Inputs* inputs = std::visit(
      [&](auto& kind) {
        kind.describe(fields);
        return &kind.inputs;
      },
      model);
  inputs->describe(fields, traits_of(model));
}

Model model_from(const Value& options) {
  Model model;
  Fields fields(options, "model");
  describe_model(fields, model);
  fields.refuse_unknown(options);
  return model;
}

Value options_of(const Model& model) { return listing(model).take_record(); }

void check_options(const Model& model) {
  static const std::vector<Fields> by_kind = default_listings();
  const Fields& defaults = by_kind[model.index()];
  const Fields given = listing(model);
  for (Index k = 0; k < count(given.list()); ++k) {
    const Field& field = given.list()[k];
    if (field.needs == nullptr || is_same(field.value, defaults.list()[k].value)) continue;
    refuse_idle(field);
  }
}

Estimate estimate(const Model& model, Examples& examples) {
  Estimate found = std::visit([&](const auto& kind) { return kind.fit(examples); }, model);
  require_finite_coefficients(found.coefficients);
  return found;
}

}  // namespace linlab
