#pragma once

#include <variant>

#include "linlab/core/types.h"

namespace linlab {

/// Makes a variant hold a new value of its alternative at `position`.
template <class... Alternatives>
void become(std::variant<Alternatives...>& variant, Index position) {
  ((position-- == 0 ? void(variant.template emplace<Alternatives>()) : void()), ...);
}

}  // namespace linlab
