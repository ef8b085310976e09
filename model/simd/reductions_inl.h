// Horizontal reductions of a vector of any type and width. Highway includes this once for each target, hence
// the toggle in place of an include guard.

#if defined(KINETAKE_SIMD_REDUCTIONS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KINETAKE_SIMD_REDUCTIONS_INL
#undef KINETAKE_SIMD_REDUCTIONS_INL
#else
#define KINETAKE_SIMD_REDUCTIONS_INL
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kinetake::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class Vector>
HWY_INLINE auto reduceSum(Vector values) {
    return hn::GetLane(hn::SumOfLanes(hn::DFromV<Vector>(), values));
}

template <class Vector>
HWY_INLINE auto reduceMax(Vector values) {
    return hn::GetLane(hn::MaxOfLanes(hn::DFromV<Vector>(), values));
}

}  // namespace kinetake::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
