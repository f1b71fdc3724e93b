#include "readers.h"

#include <array>
#include <numbers>

#include "linlab/core/error.h"

namespace linlab::bindings {
namespace {

/// In the order of Link.
constexpr std::array link_names = {"identity", "log",    "sqrt",   "inverse",
                                   "logit",    "probit", "cloglog"};

Loss read_likelihood(Options& options) {
  const Family& family = read_family(options);
  return likelihood_loss(family, read_link(options, family.default_link));
}

Loss read_student(Options& options) {
  return student_loss(options.positive("df", 4), options.positive("scale", 1));
}

/// The features, after `ones` columns of ones.
Matrix read_design(const val& table, Index ones) {
  const val columns = table["features"];
  Matrix design(table["rows"].as<int>(), ones + length_of(columns));
  design.leftCols(ones).setOnes();
  for (Index j = ones; j < design.cols(); ++j) {
    copy_numbers(columns[j - ones], design.col(j).data(), design.rows());
  }
  return design;
}

}  // namespace

Matrix read_features(const val& table) { return read_design(table, 0); }

Vector read_column(const val& table, const char* key) {
  const val column = table[key];
  if (column.isUndefined()) return {};
  Vector values(length_of(column));
  copy_numbers(column, values.data(), values.size());
  return values;
}

Examples read_examples(const val& table, bool intercept) {
  return Examples::from_design(read_design(table, intercept ? 1 : 0), read_column(table, "target"),
                               intercept, read_column(table, "weights"),
                               read_column(table, "offset"));
}

const Family& read_family(Options& options) {
  return *options.choice<const Family*>("family", {{"gaussian", &gaussian_family},
                                                   {"binomial", &binomial_family},
                                                   {"poisson", &poisson_family},
                                                   {"gamma", &gamma_family}});
}

const char* link_name(Link link) { return link_names.at(static_cast<std::size_t>(link)); }

Link read_link(Options& options, Link fallback) {
  if (!options.has("link")) return fallback;
  const auto named = [](Link link) { return std::pair(link_name(link), link); };
  return options.choice<Link>(
      "link", {named(Link::identity), named(Link::log), named(Link::sqrt), named(Link::inverse),
               named(Link::logit), named(Link::probit), named(Link::cloglog)});
}

Loss read_loss(Options& options) {
  using Reader = Loss (*)(Options&);
  const auto read = options.choice<Reader>(
      "loss", {{"squared", [](Options&) { return squared_loss(); }},
               {"absolute", [](Options&) { return absolute_loss(); }},
               {"huber", [](Options& o) { return huber_loss(o.positive("delta", 1.345)); }},
               {"student-t", read_student},
               {"logistic", [](Options&) { return logistic_loss(); }},
               {"logistic-base-2", [](Options&) { return logistic_loss(std::numbers::ln2); }},
               {"hinge", [](Options&) { return hinge_loss(); }},
               {"squared-hinge", [](Options&) { return squared_hinge_loss(); }},
               {"perceptron", [](Options&) { return perceptron_loss(); }},
               {"squared-margin", [](Options&) { return squared_margin_loss(); }},
               {"exponential", [](Options&) { return exponential_loss(); }},
               {"zero-one", [](Options&) { return zero_one_loss(); }},
               {"glm", read_likelihood}});
  return read(options);
}

Kernel read_kernel(Options& options, Index features) {
  using enum Kernel::Kind;
  const auto kind = options.choice<Kernel::Kind>(
      "kernel", {{"linear", linear}, {"poly", polynomial}, {"rbf", rbf}});
  const double usual_gamma = kind == rbf ? 1 / double(std::max<Index>(features, 1)) : 1;
  return {.kind = kind,
          .gamma = options.positive("gamma", usual_gamma),
          .coef0 = options.non_negative("coef0", 1),
          .degree = static_cast<int>(options.whole("degree", 1, 20, 2))};
}

Stopping read_stopping(Options& options) {
  Stopping stopping;
  if (options.has("tolerance")) stopping.tolerance = options.positive("tolerance");
  if (options.has("maxIterations")) {
    stopping.max_iterations = options.whole("maxIterations", 0, most_steps);
  }
  return stopping;
}

Thinning read_thinning(Options& options, Thinning fallback) {
  if (!options.has("trace")) return fallback;
  Options trace = options.child("trace");
  const Thinning thinning{.every = trace.whole("every", 0, most_steps, 0),
                          .per_decade = trace.whole("perDecade", 0, 1000, 0)};
  trace.refuse_unknown();
  return thinning;
}

ExampleOrder read_order(Options& options, Index examples) {
  using enum ExampleOrder::Kind;
  const std::uint64_t seed = options.seed();
  if (options.is_list("order")) return {examples, options.indices("order", examples)};
  const auto kind = options.choice<ExampleOrder::Kind>(
      "order", {{"listed", listed}, {"shuffled", shuffled}, {"replacement", replacement}});
  return {examples, kind, seed};
}

Vector read_axis(Options& options, const char* key) {
  const Vector ends = options.vector(key, 2);
  return Vector::LinSpaced(options.whole("size", 2, 1000, 60), ends[0], ends[1]);
}

}  // namespace linlab::bindings
