#include "model/solvers/cloth/collision/ccd_response.h"

#include <utility>

#include "model/solvers/cloth/collision/ccd.h"

namespace kinetake::cloth {
namespace {

/// Pushing pairs apart undoes the substeps' strain limit, so there is a second one, looser by this much.
constexpr float finalStrainMargin = 0.06F;
/// An edge beyond it is pulled in a little further, so that its neighbours don't pass it straight back.
constexpr float correctedStrainMargin = 0.045F;
constexpr int mostStrainSweeps = 24;
constexpr int roundsWithStrainLimit = 8, roundsOfRepulsion = 24;
/// It must come while strain is still limited, or a finger could stretch a skirt several times over.
constexpr int roundsBeforeRelease = 6;
/// A colliding pair is pushed this fraction of its gap apart, well clear of `leastGapFraction`.
constexpr float correctedGapFraction = 0.35F;

}  // namespace

CcdResponse::CcdResponse(const Assembly& assembly, const Bodies& bodies, const Shell& shell,
                         PairFinder& pairs, Exemptions& exemptions, Motion& motion,
                         const StepSchedule& schedule)
    : assembly_(assembly),
      bodies_(bodies),
      shell_(shell),
      pairs_(pairs),
      exemptions_(exemptions),
      motion_(motion),
      schedule_(schedule),
      detections_(pairs.listCount() + assembly.partitions.partitionCount()),
      overstretched_(assembly.partitions.regionCount()),
      isMoved_(bodies.starts().size()),
      isQueued_(assembly.vertices.size()),
      zones_(assembly, bodies) {}

CcdResponse::Outcome CcdResponse::resolve(Team& team) {
    assembly_.partitions.forAllAtOnce(team, [&](Region region) {
        shell_.findOverstretched(region, motion_, finalStrainMargin, overstretched_[region]);
    });
    std::vector<VertexIndex> suspects;
    for (std::vector<VertexIndex>& found : overstretched_) {
        suspects.insert(suspects.end(), found.begin(), found.end());
        found.clear();
    }
    const int sweeps = limitStrain(std::move(suspects));

    zones_.clear();
    crushed_.clear();
    yielded_.reset();
    for (int round = 0;; ++round) {
        const std::uint64_t changedBlocks = pairs_.update(team, motion_);
        if (!detectCollisions(team, changedBlocks, round > 0) || pairs_.overflowed()) break;
        if (round >= roundsBeforeRelease && !release([&](const Collision& c) { return givesWay(c); })) break;
        if (round < roundsOfRepulsion) {
            pushApart();
            if (round < roundsWithStrainLimit) limitStrain(moved_);
        } else if (!mergeImpactZones()) {
            release([&](const Collision& c) { return zones_.leavesBehind(c.vertices, motion_); });
            break;
        }
    }
    for (Detections& detections : detections_) {
        if (const auto through = std::exchange(detections.throughPlane, {}); !yielded_) yielded_ = through;
    }
    crushed_.insert(crushed_.end(), zones_.crushed().begin(), zones_.crushed().end());
    return {sweeps, crushed_, yielded_};
}

/// No impact zone can follow a deforming collider, and none should hold cloth that is being pushed out.
bool CcdResponse::givesWay(const Collision& collision) {
    const Body& body = bodies_.of(colliderSideOf(collision.vertices));
    if (body.deforms || !body.surface) return body.deforms;
    const std::span<const std::uint8_t> marks = exemptions_.marks();
    const auto crosses = [&](VertexIndex v) {
        return v < marks.size() && (marks[v] & Exemptions::CrossesCollider) != 0;
    };
    if (std::ranges::any_of(collision.vertices, crosses)) return true;
    // While nothing kinematic moves, cloth that is merely tight has the room that it had.
    if (std::ranges::none_of(bodies_.all(), &Body::moving)) return false;
    if (std::ranges::none_of(collision.vertices,
                             [&](VertexIndex v) { return isFarOverstretched(v, assembly_, motion_); }))
        return false;
    yielded_ = {std::ranges::min(collision.vertices), bodies_.indexOf(colliderSideOf(collision.vertices))};
    return true;
}

/// Stops keeping the chosen collisions apart. Returns whether any others are left.
bool CcdResponse::release(FunctionRef<bool(const Collision&)> chosen) {
    bool anyLeft = false;
    for (std::size_t task = 0; task < detections_.size(); ++task) {
        Detections& detections = detections_[task];
        std::erase_if(detections.collisions, [&](const Collision& collision) {
            if (!chosen(collision)) return false;
            pairs_.list(task).axes[collision.pair].w = -1;
            exemptions_.release(collision.vertices);
            std::ranges::copy_if(collision.vertices, std::back_inserter(crushed_),
                                 [&](VertexIndex v) { return motion_.inverseMass(v) > 0; });
            return true;
        });
        anyLeft |= !detections.collisions.empty() || !detections.planeCollisions.empty();
    }
    return anyLeft;
}

/// Moves the end of a vertex's step, and its velocity with it.
void CcdResponse::displace(VertexIndex vertex, Vec3f change) {
    motion_.displacement[vertex].xyz += change;
    motion_.end[vertex].xyz = motion_.base[vertex].xyz + motion_.displacement[vertex].xyz;
    motion_.velocity[vertex].xyz += change / static_cast<float>(schedule_.substepsPerStep());
    if (std::exchange(isMoved_[vertex], 1) == 0) moved_.push_back(vertex);
}

/// The same, with the reaction going to the body that pushed it.
void CcdResponse::displaceByContact(std::uint32_t body, VertexIndex vertex, Vec3f change) {
    displace(vertex, change);
    if (bodies_.takeImpulses())
        bodies_.returnImpulse(body, vertex, change.as<double>() / schedule_.step, motion_);
}

int CcdResponse::limitStrain(std::vector<VertexIndex> suspects) {
    std::vector<VertexIndex> next;
    // It moves the two sides of a seam one by one, which would open a tight one again.
    const bool sparesSewn = assembly_.phase.stage == SewingPhase::Stage::Sewing;
    const auto pullIn = [&](const Link& edge, float limit) {
        const auto [a, b] = edge.ends;
        if (sparesSewn && bodies_.of(a).isSewn) return;
        const Vec3f apart = motion_.end[b].xyz - motion_.end[a].xyz;
        const float rest = static_cast<float>(edge.length),
                    longest = rest * (1 + (limit + finalStrainMargin));
        const float inverseMassSum = motion_.inverseMass(a) + motion_.inverseMass(b);
        if (squaredLength(apart) <= longest * longest || inverseMassSum == 0) return;
        const Vec3f pull =
            apart * ((1 - rest * (1 + (limit + correctedStrainMargin)) / length(apart)) / inverseMassSum);
        for (const VertexIndex vertex : edge.ends) {
            if (motion_.inverseMass(vertex) == 0) continue;
            displace(vertex, pull * (vertex == a ? motion_.inverseMass(a) : -motion_.inverseMass(b)));
            if (std::exchange(isQueued_[vertex], 1) == 0) next.push_back(vertex);
        }
    };
    int sweep = 0;
    for (; sweep < mostStrainSweeps && !suspects.empty(); ++sweep) {
        for (const VertexIndex vertex : suspects) {
            for (const std::uint32_t edge : assembly_.edgesAt(vertex))
                pullIn(assembly_.edges[edge], assembly_.edgeStrainLimits[edge]);
        }
        for (const VertexIndex vertex : next) isQueued_[vertex] = 0;
        suspects.swap(next);
        next.clear();
    }
    return sweep;
}

bool CcdResponse::detectCollisions(Team& team, std::uint64_t changedBlocks, bool onlyMoved) {
    std::uint64_t blocks = onlyMoved ? changedBlocks : ~std::uint64_t{0};
    for (const VertexIndex vertex : moved_) blocks |= pairs_.blockOf(vertex);
    std::atomic<bool> any = false;
    team.run(detections_.size(), [&](std::size_t task) {
        Detections& detections = detections_[task];
        if (task >= pairs_.listCount()) {
            detectPlaneCollisions(
                static_cast<Region>(assembly_.partitions.partitionCount() + task - pairs_.listCount()),
                detections);
        } else {
            PairList& list = pairs_.list(task);
            detections.suspects.clear();
            detections.collisions.clear();
            if (pairs_.mayHold(task, blocks)) kernels_.findUnseparated(list, motion_, detections.suspects);
            for (const std::uint32_t pair : detections.suspects) {
                const Pair& v = list.pairs[pair];
                if (onlyMoved && (isMoved_[v[0]] | isMoved_[v[1]] | isMoved_[v[2]] | isMoved_[v[3]]) == 0)
                    continue;
                const float gap = list.axes[pair].w;
                if (gap < 0 || PairCcd(list.kind, v, motion_).isCollisionFree(leastGapFraction * gap))
                    continue;
                detections.collisions.push_back({list.kind, v, gap, pair});
            }
        }
        if (!detections.collisions.empty() || !detections.planeCollisions.empty()) any = true;
    });
    for (const VertexIndex vertex : moved_) isMoved_[vertex] = 0;
    moved_.clear();
    return any;
}

void CcdResponse::detectPlaneCollisions(Region partition, Detections& found) const {
    found.planeCollisions.clear();
    const auto [begin, end] = assembly_.partitions.verticesOf(partition);
    for (std::uint32_t index = 0; index < bodies_.all().size(); ++index) {
        const Body& body = bodies_.all()[index];
        if (body.kind != Body::Kind::Plane) continue;
        const Plane before(body.startPose), after(body.endPose);
        for (VertexIndex v = begin; v < end; ++v) {
            const double height = after.heightOf(motion_.end[v].xyz), thickness = bodies_.of(v).thickness;
            if (height >= thickness || motion_.inverseMass(v) == 0) continue;
            const double least = bodies_.gapAbove(body, v) - (1 - leastGapFraction) * thickness;
            if (height >= std::min(least, before.heightOf(motion_.base[v].xyz))) continue;
            if (isDraggedThrough(before, v, assembly_, motion_)) {
                found.throughPlane = {v, index};
            } else {
                found.planeCollisions.push_back({v, index});
            }
        }
    }
}

void CcdResponse::pushApart() {
    for (const Detections& detections : detections_) {
        for (const Collision& collision : detections.collisions) pushApart(collision);
        for (const auto& [vertex, index] : detections.planeCollisions) {
            const Body& body = bodies_.all()[index];
            const Plane plane(body.endPose);
            const double thickness = bodies_.of(vertex).thickness;
            // A vertex that is well below the plane rises gradually, by its contact.
            const double wanted = std::min(
                bodies_.gapAbove(body, vertex) - (1 - correctedGapFraction) * thickness,
                Plane(body.startPose).heightOf(motion_.base[vertex].xyz) + correctedGapFraction * thickness);
            displaceByContact(
                index, vertex,
                (plane.normal * std::max(wanted - plane.heightOf(motion_.end[vertex].xyz), 0.0)).as<float>());
        }
    }
}

/// Makes the axis that separates the pair at the step's start separate it at the end too.
void CcdResponse::pushApart(const Collision& collision) {
    const auto& v = collision.vertices;
    const Vec3f axis = normalized(PairCcd(collision.kind, v, motion_).closestVectorAt(0)).as<float>();
    const std::uint32_t body = bodies_.indexOf(colliderSideOf(v));
    const auto split = static_cast<std::size_t>(collision.kind);
    for (int pass = 0; pass < 3; ++pass) {
        for (std::size_t i = 0; i < split; ++i) {
            for (std::size_t j = split; j < 4; ++j) {
                const float first = motion_.inverseMass(v[i]), second = motion_.inverseMass(v[j]);
                if (first + second == 0) continue;
                const float distanceAlongAxis = dot(motion_.end[v[i]].xyz - motion_.end[v[j]].xyz, axis);
                const Vec3f push =
                    axis * (std::max(correctedGapFraction * collision.gap - distanceAlongAxis, 0.0F) /
                            (first + second));
                // A push of zero still marks the pair to be checked again.
                if (first > 0) displaceByContact(body, v[i], push * first);
                if (second > 0) displaceByContact(body, v[j], push * -second);
            }
        }
    }
}

/// Returns whether any zone changed.
bool CcdResponse::mergeImpactZones() {
    bool changed = false;
    for (const Detections& detections : detections_) {
        for (const Collision& collision : detections.collisions)
            changed |= zones_.join(collision.vertices, motion_);
        for (const auto& [vertex, plane] : detections.planeCollisions)
            changed |= zones_.attach(vertex, plane);
    }
    zones_.forEachDisplacement(
        motion_, [&](VertexIndex vertex, Vec3f displacement, std::optional<std::uint32_t> body) {
            const Vec3f velocity = displacement / static_cast<float>(schedule_.substepsPerStep());
            const Vec3f change = velocity - std::exchange(motion_.velocity[vertex].xyz, velocity);
            if (body)
                bodies_.returnImpulse(*body, vertex, change.as<double>() / schedule_.substep(), motion_);
            motion_.displacement[vertex].xyz = displacement;
            displace(vertex, {});
        });
    return changed;
}

}  // namespace kinetake::cloth
