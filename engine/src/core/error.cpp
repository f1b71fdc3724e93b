#include "linlab/core/error.h"

#include "linlab/core/text.h"

namespace linlab {
namespace {

std::string message_of(const Place& place, const std::string& reason) {
  std::string text;
  if (!place.option.empty()) append(text, ", ", "option " + in_quotes(place.option));
  if (place.position) append(text, ", ", "position " + std::to_string(*place.position + 1));
  if (place.column) append(text, ", ", "column " + in_quotes(*place.column));
  if (place.row) append(text, ", ", "row " + std::to_string(*place.row + 1));
  append(text, ": ", reason);
  return text;
}

}  // namespace

InvalidInput::InvalidInput(const char* code, const Place& place, const std::string& reason)
    : std::invalid_argument(message_of(place, reason)),
      code_(code),
      place_(place),
      reason_(reason) {}

InvalidInput::InvalidInput(const char* code, const char* subject, const char* reason,
                           std::optional<Index> row, std::optional<Index> feature)
    : InvalidInput(code, {.option = subject, .row = row, .feature = feature}, reason) {}

void refuse(const char* code, const char* subject, const char* reason) {
  throw InvalidInput(code, subject, reason);
}

void refuse_option(const char* option, const std::string& reason) {
  refuse("invalid-option", option, reason.c_str());
}

void refuse_column(const char* code, const std::string& column, const std::string& reason,
                   std::optional<Index> row) {
  throw InvalidInput(code, {.column = column, .row = row}, reason);
}

}  // namespace linlab
