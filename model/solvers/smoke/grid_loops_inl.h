// SIMD loops and stencils over the grid. Highway includes this once for each target, hence the toggle.
#if defined(KINETAKE_SMOKE_GRID_LOOPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef KINETAKE_SMOKE_GRID_LOOPS_INL
#undef KINETAKE_SMOKE_GRID_LOOPS_INL
#else
#define KINETAKE_SMOKE_GRID_LOOPS_INL
#endif

#include "model/core/parallel.h"
#define KINETAKE_FULL_WIDTH_FLOATS
#include "model/simd/floats_inl.h"
#include "model/solvers/smoke/mac_grid.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::smoke::HWY_NAMESPACE {

using namespace simd::HWY_NAMESPACE;

/// Signed, like cell coordinates.
inline constexpr int lanes = static_cast<int>(width);

/// One SIMD vector of consecutive cells along z. At the end of a row some lanes lie outside the box.
struct Packet {
    std::ptrdiff_t index;
    Cell first;
    int remaining;

    HWY_INLINE Real load(const float* field, std::ptrdiff_t offset = 0) const {
        return hn::LoadU(tag, field + index + offset);
    }
    /// The lanes outside the box are taken from `outside`.
    HWY_INLINE Real inside(Real values, Real outside = all(0)) const {
        if (HWY_LIKELY(remaining >= lanes)) return values;
        return hn::IfThenElse(hn::FirstN(tag, static_cast<std::size_t>(remaining)), values, outside);
    }
    HWY_INLINE void store(Real values, float* field) const {
        hn::StoreU(remaining >= lanes ? values : inside(values, load(field)), tag, field + index);
    }
};

/// The body is copied, so that the compiler keeps what it captured by value in registers.
template <class Body>
HWY_INLINE void forEachPacketInPlanes(const MacGrid& grid, CellBox box, std::size_t begin, std::size_t end,
                                      Body body) {
    for (int x = box.low.x + static_cast<int>(begin); x < box.low.x + static_cast<int>(end); ++x) {
        for (int y = box.low.y; y < box.high.y; ++y) {
            const std::ptrdiff_t row = grid.index({x, y, 0});
            for (int z = box.low.z; z < box.high.z; z += lanes)
                body(Packet{row + z, {x, y, z}, box.high.z - z});
        }
    }
}

template <class Body>
void forEachPacket(const MacGrid& grid, const CellBox& box, const Body& body) {
    if (box.empty()) return;
    parallelFor(box.size().x, planesPerTask(box),
                [&](std::size_t begin, std::size_t end)
                    HWY_ATTR HWY_FLATTEN { forEachPacketInPlanes(grid, box, begin, end, body); });
}

/// The sum of the vectors that the body returns.
template <class Body>
double sumOverPackets(const MacGrid& grid, const CellBox& box, const Body& body) {
    if (box.empty()) return 0;
    const auto sumPlanes = [&](std::size_t begin, std::size_t end) HWY_ATTR HWY_FLATTEN {
        Real sum = all(0);
        forEachPacketInPlanes(grid, box, begin, end, [&sum, body](Packet packet) HWY_ATTR {
            sum = sum + packet.inside(body(packet));
        });
        return static_cast<double>(reduceSum(sum));
    };
    return parallelReduce(box.size().x, planesPerTask(box), 0.0, sumPlanes,
                          [](double a, double b) { return a + b; });
}

/// Staggered fields as plain pointers, for kernels to capture.
struct FaceView {
    FaceView(const MacGrid& grid, const FaceFields& fields)
        : along{fields[0].data(), fields[1].data(), fields[2].data()},
          step{grid.strides.x, grid.strides.y, 1} {}

    HWY_INLINE Real low(Packet packet, std::size_t axis, std::ptrdiff_t offset = 0) const {
        return packet.load(along[axis], offset);
    }
    HWY_INLINE Real high(Packet packet, std::size_t axis, std::ptrdiff_t offset = 0) const {
        return packet.load(along[axis], offset + step[axis]);
    }
    /// Twice a component's value at the centres of cells.
    HWY_INLINE Real faceSum(Packet packet, std::size_t axis, std::ptrdiff_t offset = 0) const {
        return low(packet, axis, offset) + high(packet, axis, offset);
    }
    HWY_INLINE Real divergence(Packet packet) const {
        return (high(packet, 0) - low(packet, 0)) + (high(packet, 1) - low(packet, 1)) +
               (high(packet, 2) - low(packet, 2));
    }

    std::array<const float*, 3> along;
    std::array<std::ptrdiff_t, 3> step;
};

}  // namespace kinetake::smoke::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
