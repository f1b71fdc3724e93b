#include "linlab/model/listing.h"

#include <cmath>

namespace linlab {
namespace {

Value bound(double end) { return std::isfinite(end) ? Value(end) : Value(); }

Value field_value(const Field& field) {
  const Range& range = field.range != nullptr ? *field.range : finite_numbers;
  return Value()
      .with("name", field.name)
      .with("type", field.type)
      .with("default", field.value)
      .with("min", bound(range.least))
      .with("max", bound(range.most))
      .with("exclusive", range.is_open)
      .with("choices", field.choices != nullptr ? choices_value(field.choices) : Value())
      .with("applies", field.needs == nullptr);
}

Value variable_value(const Variable& variable) {
  const char* kinds = "plain, number, factor, polynomial, powers, offset";
  Names columns;
  variable.collect_columns(columns);
  return Value()
      .with("name", variable.name)
      .with("kind", name_among(kinds, static_cast<Index>(variable.kind)))
      .with("source", spelled(variable.source))
      .with("columns", columns)
      .with("degree", variable.degree)
      .with("baseline", variable.baseline);
}

}  // namespace

Value choices_value(const char* choices) {
  return list_of(split_list(choices), [](std::string_view name) { return std::string(name); });
}

Value describe_options(const Value& model) {
  Model read;
  Fields fields(model, "model", true);
  describe_model(fields, read);
  Value options(Value::Type::list);
  for (Index k = 1; k < count(fields.list()); ++k) options.push(field_value(fields.list()[k]));
  const auto target = static_cast<Index>(traits_of(read).target);
  return Value()
      .with("target", name_among("number, class, either", target))
      .with("options", options);
}

Value outline_value(const Outline& outline) {
  const auto term_value = [&](const Indices& term) {
    Value names;
    for (const Index k : term) names.push(outline.variables[k].name);
    return names;
  };
  return Value()
      .with("response", outline.response ? variable_value(*outline.response) : Value())
      .with("intercept", outline.intercept)
      .with("terms", list_of(outline.terms, term_value))
      .with("variables", list_of(outline.variables, variable_value))
      .with("offsets", list_of(outline.offsets, variable_value))
      .with("features", outline.features());
}

Value parts_value(const Terms& terms) {
  Value all(Value::Type::list);
  if (terms.outline.intercept) all.push(Value(Value::Type::list));
  for (const auto& parts : terms.columns()) {
    for (Index power = 1; power <= terms.map.degree; ++power) {
      all.push(list_of(parts, [&](const Part& part) -> Value {
        const Variable& variable = terms.outline.variables[part.variable];
        const Levels* factor = terms.levels_of(variable);
        const bool has_powers = variable.degree > 1 || terms.map.degree > 1;
        return Value()
            .with("variable", variable.name)
            .with("level", factor != nullptr ? Value(factor->levels[part.which]) : Value())
            .with("power", factor == nullptr && has_powers ? Value(part.which + power) : Value());
      }));
    }
  }
  return all;
}

Value design_value(const Design& design) {
  const Examples& examples = design.examples;
  return Value()
      .with("terms", design.terms.names())
      .with("parts", parts_value(design.terms))
      .with("columns",
            rows_of(Vector::Map(examples.design.data(), examples.design.size()), examples.rows()))
      .with("target", examples.target)
      .with("weights", examples.weights)
      .with("offset", examples.offset)
      .with("rows", design.rows.kept);
}

}  // namespace linlab
