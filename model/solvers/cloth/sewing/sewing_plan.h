#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/geometry/mesh.h"
#include "model/scene/object.h"

namespace kinetake::cloth {

/// One stitch of a seam, which draws its two ends together. They are the same vertex once it is joined.
struct Thread {
    Edge ends{};
    ObjectId seam = sceneId;         ///< Or the cloth, for a pair in its `seams`.
    double width = 0;                ///< The length of seam that it closes (m).
    double start = 0, duration = 1;  ///< s
    /// An earlier thread, nearer the neck. Like a zip, this one waits for it.
    std::optional<std::uint32_t> leader;

    bool isJoined() const { return ends[0] == ends[1]; }
};

/// Lifts one side of a seam that faces up, so that it closes over the shoulder and not under it.
struct SeamFloor {
    VertexIndex vertex = 0;
    double from = 0, height = 0;  ///< m
    double width = 0;             ///< As for a thread.
};

struct SewingPlan {
    std::vector<Thread> threads;
    std::vector<SeamFloor> floors;

    /// The same for every thread: a second, or less if all are short.
    void setDuration(std::span<const Vec3> positions) {
        constexpr double meanSpeed = 0.3, shortest = 0.15;
        double longest = 0;
        for (const Thread& thread : threads)
            longest = std::max(longest, length(positions[thread.ends[0]] - positions[thread.ends[1]]));
        for (Thread& thread : threads) thread.duration = std::clamp(longest / meanSpeed, shortest, 1.0);
    }
};

/// What acts on the cloths that are being sewn. Other cloth feels none of it.
struct SewingPhase {
    enum class Stage : std::uint32_t {
        Sewing,    ///< Stiffened, with no gravity or friction, while the threads shorten.
        Pressing,  ///< Joined, and stiffer still, which turns collars down.
        Draping,   ///< In its own fabric, as gravity comes on.
    };

    Stage stage = Stage::Draping;
    double start = 0;

    double gravityFractionAt(double time) const {
        constexpr double rampSeconds = 0.3;
        return stage == Stage::Draping ? std::clamp((time - start) / rampSeconds, 0.0, 1.0) : 0;
    }
    /// The least damping (1/s).
    double dampingAt(double time) const {
        constexpr double whileSewing = 10, whileSettling = 5, settlingSeconds = 1;
        if (stage != Stage::Draping) return whileSewing;
        return time < start + settlingSeconds ? whileSettling : 0;
    }
};

}  // namespace kinetake::cloth
