#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <optional>
#include <vector>

namespace linlab {

using Index = Eigen::Index;
using Vector = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;
using Indices = std::vector<Index>;

/// A statistic that may not exist, such as a standard error with no degrees of freedom.
using Statistic = std::optional<double>;

template <class T>
Index count(const std::vector<T>& items) {
  return static_cast<Index>(items.size());
}

template <class T>
bool has(const std::vector<T>& items, const T& item) {
  return std::ranges::find(items, item) != items.end();
}

}  // namespace linlab
