#pragma once

#include <vector>

#include "model/solvers/cloth/assembly.h"

namespace kinetake::cloth {

/// The scene's `pin` objects, which make vertices kinematic for a time.
class TimedPins {
public:
    enum class State : std::uint8_t {
        Untouched,  ///< No pin has begun to hold it, so the cloth's own `pins` decide.
        Held,
        Released,
    };

    explicit TimedPins(const Assembly& assembly) : assembly_(assembly), states_(assembly.vertices.size()) {}

    Status update(const Scene& scene);
    /// Goes to this time, and returns the vertices whose state that changes.
    std::vector<VertexIndex> goTo(double time);
    State stateOf(VertexIndex vertex) const { return states_[vertex]; }

private:
    struct Pin {
        TimeWindow window;
        std::vector<VertexIndex> vertices;
    };

    const Assembly& assembly_;
    std::vector<Pin> pins_;
    std::vector<State> states_;
    bool anyTouched_ = false;
};

}  // namespace kinetake::cloth
