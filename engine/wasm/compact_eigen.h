#pragma once

// The WebAssembly build includes this ahead of every file. Eigen writes out each expression up to
// twelve times, to peel its loop for alignment and to unroll it, and allocates in line. WebAssembly
// has no aligned loads, and its compilers unroll for themselves, so here an expression is written
// twice: for a pair of entries, and for an odd last one.

#include <Eigen/Version>
#include <cstddef>

// This reaches into Eigen's internals. Another version works without it, in a larger module.
#if EIGEN_MAJOR_VERSION == 5 && EIGEN_MINOR_VERSION == 0

namespace Eigen::internal {

[[gnu::noinline]] inline void throw_std_bad_alloc();
[[gnu::noinline, gnu::malloc]] inline void* aligned_malloc(std::size_t size);
[[gnu::noinline, gnu::nothrow]] inline void aligned_free(void* ptr);
template <typename T, bool Align>
[[gnu::noinline, gnu::malloc]] inline T* conditional_aligned_new_auto(std::size_t size);

}  // namespace Eigen::internal

#include <Eigen/Core>

namespace Eigen::internal {

template <class Kernel>
concept AssignsPairs = unpacket_traits<typename Kernel::PacketType>::size == 2;

// Each loop is inlined where its evaluators are made, which keeps their pointers in registers.

template <AssignsPairs Kernel>
struct dense_assignment_loop<Kernel, LinearVectorizedTraversal, NoUnrolling> {
  [[gnu::always_inline]] static void run(Kernel& kernel) {
    using Pair = typename Kernel::PacketType;
    const Index size = kernel.size();
    const Index even = size & ~1;
    for (Index i = 0; i < even; i += 2) {
      [[clang::always_inline]] kernel.template assignPacket<Unaligned, Unaligned, Pair>(i);
    }
    if (even < size) kernel.assignCoeff(even);
  }
};

template <AssignsPairs Kernel>
struct dense_assignment_loop<Kernel, SliceVectorizedTraversal, NoUnrolling> {
  [[gnu::always_inline]] static void run(Kernel& kernel) {
    using Pair = typename Kernel::PacketType;
    const Index rows = kernel.innerSize();
    const Index columns = kernel.outerSize();
    const Index even = rows & ~1;
    for (Index j = 0; j < columns; ++j) {
      for (Index i = 0; i < even; i += 2) {
        [[clang::always_inline]] kernel
            .template assignPacketByOuterInner<Unaligned, Unaligned, Pair>(j, i);
      }
      if (even < rows) kernel.assignCoeffByOuterInner(j, even);
    }
  }
};

template <class Evaluator>
struct redux_impl<scalar_sum_op<double>, Evaluator, LinearVectorizedTraversal, NoUnrolling> {
  template <class Expression>
  [[gnu::always_inline]] static double run(const Evaluator& terms, const scalar_sum_op<double>&,
                                           const Expression& expression) {
    using Pair = typename Evaluator::PacketScalar;
    const Index size = expression.size();
    const Index even = size & ~1;
    // Two sums take turns, so that an addition does not wait for the one before it.
    Pair older = pset1<Pair>(0);
    Pair newer = older;
    for (Index i = 0; i < even; i += 2) {
      Pair sum;
      [[clang::always_inline]] sum = padd(older, terms.template packet<Unaligned, Pair>(i));
      older = newer;
      newer = sum;
    }
    const double total = predux(padd(older, newer));
    return even < size ? total + terms.coeff(even) : total;
  }
};

template <class T>
constexpr bool is_stored = (traits<T>::Flags & DirectAccessBit) != 0;

/// Products of stored vectors keep Eigen's unrolled loop: they are hot, and of few types.
template <class Lhs, class Rhs>
  requires(Lhs::ColsAtCompileTime == 1 && Rhs::ColsAtCompileTime == 1 &&
           !(is_stored<Lhs> && is_stored<Rhs>))
struct dot_impl<Lhs, Rhs> {
  static auto run(const MatrixBase<Lhs>& a, const MatrixBase<Rhs>& b) {
    return a.cwiseProduct(b).sum();
  }
};

}  // namespace Eigen::internal

#endif
