// The build compiles this once for each vector width, and names the result in LINLAB_LOOPS.
#include "functions.h"
#include "passes.h"
#include "products.h"
#include "scans.h"
#include "softmax.h"

namespace linlab::kernels {

constinit const Loops LINLAB_LOOPS{
    .add_grams = add_grams,
    .add_cross_product = add_cross_product,
    .multiply = multiply,
    .add_times = add_times,
    .add_transposed_times = add_transposed_times,
    .add_folded = add_folded,
    .weigh = weigh,
    .centred_sums = centred_sums,
    .is_finite = is_finite,
    .squared_distances = squared_distances,
    .split_times = split_times,
    .split_transposed_times = split_transposed_times,
    .exponentiate = exponentiate,
    .take_logarithms = take_logarithms,
    .add_softmax_gradient = add_softmax_gradient,
    .logistic = logistic,
    .poisson = poisson,
    .highest = highest,
    .best_partner = best_partner,
    .overlap = overlap,
    .rotate = rotate,
};

}  // namespace linlab::kernels
