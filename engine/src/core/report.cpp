#include "linlab/core/report.h"

namespace linlab {

void Note::add(const std::string& name, Index row) {
  if (!has(names, name)) names.push_back(name);
  const auto at = std::ranges::lower_bound(rows, row);
  if (at == rows.end() || *at != row) rows.insert(at, row);
}

void Note::add(const Note& other) {
  for (const Index row : other.rows) add(other.names[0], row);
  for (const std::string& name : other.names) add(name, other.rows[0]);
}

Value status_value(Status status) { return name_among(status_names, static_cast<Index>(status)); }

Value notes_value(const std::vector<Note>& notes) {
  return list_of(notes, [](const Note& note) {
    Value value = Value().with("code", std::string(note.code)).with("columns", note.names);
    if (!note.rows.empty()) value.with("rows", note.rows);
    return value;
  });
}

void Report::describe(Fields& fields) {
  static constexpr Range counts = whole_numbers(0, 2'147'483'647);
  fields.choice("status", status, status_names);
  if (!fields.is_reading()) fields.other("notes", notes_value(notes));
  fields.whole("iterations", iterations, counts);
  fields.whole("rank", rank, counts);
  fields.number("conditionNumber", condition_number);
  fields.number("gradientNorm", gradient_norm);
  fields.number("dualityGap", duality_gap);
  fields.number("kktViolation", kkt_violation);
}

void Stopping::describe(Fields& fields) {
  fields.number("tolerance", tolerance, positive);
  fields.whole("maxIterations", max_iterations, step_counts);
}

}  // namespace linlab
