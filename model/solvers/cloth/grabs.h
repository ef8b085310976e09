#pragma once

#include <vector>

#include "model/solvers/cloth/assembly.h"

namespace kinetake::cloth {

/// The scene's grabs: springs of limited strength, so that a drag can't tear cloth or force it through
/// things.
class Grabs {
public:
    explicit Grabs(const Assembly& assembly) : assembly_(assembly) {}

    Status update(const Scene& scene);
    bool anyActiveAt(double time) const {
        return std::ranges::any_of(grabs_, [&](const Grab& grab) { return grab.settings.activeAt(time); });
    }
    /// Starts and ends grabs for the step between these times.
    void beginStep(double from, double to, double substep, const Motion& motion);
    /// One substep's pull on the partition's vertices, at this fraction of the step.
    void pull(Region partition, Motion& motion, float fraction) const;

    /// Goes on holding what another did, whose vertices have these numbers here.
    void takeOver(const Grabs& earlier, std::span<const VertexIndex> renumbered);

    void save(ByteWriter& out) const;
    void restore(ByteReader& in);

private:
    struct Grab {
        ObjectId id;
        GrabSettings settings;
        std::vector<VertexIndex> vertices;
    };
    struct HeldVertex {
        VertexIndex vertex;
        float fraction;  ///< Of the grab's stiffness and strength.
        Vec3f origin;    ///< Where the vertex was when the grab began.
    };
    struct ActiveGrab {
        ObjectId id = sceneId;
        std::vector<HeldVertex> vertices;
        Vec3f offset, offsetChange;         ///< Over the step.
        float stiffness = 0, strength = 0;  ///< As displacements in a substep at the mean mass.
    };

    std::vector<HeldVertex> selectVertices(const Grab& grab, const Motion& motion) const;

    const Assembly& assembly_;
    std::vector<Grab> grabs_;
    std::vector<ActiveGrab> active_;
};

}  // namespace kinetake::cloth
