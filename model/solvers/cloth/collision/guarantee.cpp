#include "model/solvers/cloth/collision/guarantee.h"

#include <utility>

#include "model/solvers/cloth/collision/pair_path.h"

namespace kinetake::cloth {
namespace {

/// Pushing pairs apart undoes the substeps' strain limit, so there is a second, looser one.
constexpr float finalStrainLimit = 0.11F;
/// An edge beyond it is pulled in a little further, so that its neighbours don't pass it straight back.
constexpr float mendedStrain = 0.095F;
constexpr int mostStrainSweeps = 24;
constexpr int roundsWithStrainLimit = 8, roundsOfPushing = 24;
/// A failing pair is pushed this share of its gap apart, well clear of `leastGapShare`.
constexpr float mendedGapShare = 0.35F;

}  // namespace

Guarantee::Guarantee(const Assembly& assembly, const Bodies& bodies, const Shell& shell, PairFinder& pairs,
                     Motion& motion, const Pace& pace)
    : assembly_(assembly),
      bodies_(bodies),
      shell_(shell),
      pairs_(pairs),
      motion_(motion),
      pace_(pace),
      findings_(pairs.listCount() + assembly.patches.patchCount()),
      overstretched_(assembly.patches.regionCount()),
      isMoved_(bodies.starts().size()),
      isQueued_(assembly.vertices.size()),
      zones_(assembly, bodies) {}

Guarantee::Outcome Guarantee::enforce(Team& team) {
    assembly_.patches.forAllAtOnce(team, [&](Region region) {
        shell_.findOverstretched(region, motion_, finalStrainLimit, overstretched_[region]);
    });
    std::vector<VertexIndex> suspects;
    for (std::vector<VertexIndex>& found : overstretched_) {
        suspects.insert(suspects.end(), found.begin(), found.end());
        found.clear();
    }
    const int sweeps = limitStrain(std::move(suspects));

    zones_.clear();
    for (int round = 0;; ++round) {
        const std::uint64_t changedBlocks = pairs_.follow(team, motion_);
        if (!findFailures(team, changedBlocks, round > 0) || pairs_.overwhelmed()) break;
        if (round < roundsOfPushing) {
            pushApart();
            if (round < roundsWithStrainLimit) limitStrain(moved_);
        } else if (!joinZones()) {
            break;
        }
    }
    return {sweeps, zones_.crushed()};
}

/// Moves the end of a vertex's step, and its velocity with it.
void Guarantee::nudge(VertexIndex vertex, Vec3f change) {
    motion_.shift[vertex].xyz += change;
    motion_.end[vertex].xyz = motion_.base[vertex].xyz + motion_.shift[vertex].xyz;
    motion_.velocity[vertex].xyz += change / static_cast<float>(pace_.substepsPerStep());
    if (std::exchange(isMoved_[vertex], 1) == 0) moved_.push_back(vertex);
}

int Guarantee::limitStrain(std::vector<VertexIndex> suspects) {
    std::vector<VertexIndex> next;
    const auto pullIn = [&](const Link& edge) {
        const auto [a, b] = edge.ends;
        const Vec3f apart = motion_.end[b].xyz - motion_.end[a].xyz;
        const float rest = static_cast<float>(edge.length), longest = rest * (1 + finalStrainLimit);
        const float yield = motion_.inverseMass(a) + motion_.inverseMass(b);
        if (squaredLength(apart) <= longest * longest || yield == 0) return;
        const Vec3f pull = apart * ((1 - rest * (1 + mendedStrain) / length(apart)) / yield);
        for (const VertexIndex vertex : edge.ends) {
            if (motion_.inverseMass(vertex) == 0) continue;
            nudge(vertex, pull * (vertex == a ? motion_.inverseMass(a) : -motion_.inverseMass(b)));
            if (std::exchange(isQueued_[vertex], 1) == 0) next.push_back(vertex);
        }
    };
    int sweep = 0;
    for (; sweep < mostStrainSweeps && !suspects.empty(); ++sweep) {
        for (const VertexIndex vertex : suspects) {
            for (const std::uint32_t edge : assembly_.edgesAt(vertex)) pullIn(assembly_.edges[edge]);
        }
        for (const VertexIndex vertex : next) isQueued_[vertex] = 0;
        suspects.swap(next);
        next.clear();
    }
    return sweep;
}

bool Guarantee::findFailures(Team& team, std::uint64_t changedBlocks, bool onlyMoved) {
    std::uint64_t blocks = onlyMoved ? changedBlocks : ~std::uint64_t{0};
    for (const VertexIndex vertex : moved_) blocks |= pairs_.blockOf(vertex);
    std::atomic<bool> any = false;
    team.run(findings_.size(), [&](std::size_t task) {
        Findings& findings = findings_[task];
        if (task >= pairs_.listCount()) {
            findSinkings(static_cast<Region>(assembly_.patches.patchCount() + task - pairs_.listCount()),
                         findings.sinkings);
        } else {
            PairList& list = pairs_.list(task);
            findings.suspects.clear();
            findings.failures.clear();
            if (pairs_.mayHold(task, blocks)) kernels_.findSuspects(list, motion_, findings.suspects);
            for (const std::uint32_t pair : findings.suspects) {
                const Pair& v = list.pairs[pair];
                if (onlyMoved && (isMoved_[v[0]] | isMoved_[v[1]] | isMoved_[v[2]] | isMoved_[v[3]]) == 0)
                    continue;
                const float gap = list.axes[pair].w;
                if (PairPath(list.kind, v, motion_).staysApart(leastGapShare * gap)) continue;
                findings.failures.push_back({list.kind, v, gap});
            }
        }
        if (!findings.failures.empty() || !findings.sinkings.empty()) any = true;
    });
    for (const VertexIndex vertex : moved_) isMoved_[vertex] = 0;
    moved_.clear();
    return any;
}

void Guarantee::findSinkings(Region patch, std::vector<Sinking>& found) const {
    found.clear();
    const auto [begin, end] = assembly_.patches.verticesOf(patch);
    for (std::uint32_t index = 0; index < bodies_.all().size(); ++index) {
        const Body& body = bodies_.all()[index];
        if (body.kind != Body::Kind::Plane) continue;
        const Plane before(body.startPose), after(body.endPose);
        for (VertexIndex v = begin; v < end; ++v) {
            const double height = after.heightOf(motion_.end[v].xyz), thickness = bodies_.of(v).thickness;
            if (height >= thickness || motion_.inverseMass(v) == 0) continue;
            const double least = bodies_.gapAbove(body, v) - (1 - leastGapShare) * thickness;
            if (height < std::min(least, before.heightOf(motion_.base[v].xyz))) found.push_back({v, index});
        }
    }
}

void Guarantee::pushApart() {
    for (const Findings& findings : findings_) {
        for (const Failure& failure : findings.failures) pushApart(failure);
        for (const auto& [vertex, index] : findings.sinkings) {
            const Body& body = bodies_.all()[index];
            const Plane plane(body.endPose);
            const double wanted =
                bodies_.gapAbove(body, vertex) - (1 - mendedGapShare) * bodies_.of(vertex).thickness;
            nudge(
                vertex,
                (plane.normal * std::max(wanted - plane.heightOf(motion_.end[vertex].xyz), 0.0)).as<float>());
        }
    }
}

/// Makes the direction that parts the pair at the step's start part it at the end too.
void Guarantee::pushApart(const Failure& failure) {
    const auto& v = failure.vertices;
    const Vec3f axis = normalized(PairPath(failure.kind, v, motion_).apartAt(0)).as<float>();
    const auto split = static_cast<std::size_t>(failure.kind);
    for (int pass = 0; pass < 3; ++pass) {
        for (std::size_t i = 0; i < split; ++i) {
            for (std::size_t j = split; j < 4; ++j) {
                const float first = motion_.inverseMass(v[i]), second = motion_.inverseMass(v[j]);
                if (first + second == 0) continue;
                const float room = dot(motion_.end[v[i]].xyz - motion_.end[v[j]].xyz, axis);
                const Vec3f push =
                    axis * (std::max(mendedGapShare * failure.gap - room, 0.0F) / (first + second));
                // A push of zero still marks the pair to be checked again.
                if (first > 0) nudge(v[i], push * first);
                if (second > 0) nudge(v[j], push * -second);
            }
        }
    }
}

/// Returns whether any zone changed.
bool Guarantee::joinZones() {
    bool changed = false;
    for (const Findings& findings : findings_) {
        for (const Failure& failure : findings.failures) changed |= zones_.join(failure.vertices, motion_);
        for (const auto& [vertex, plane] : findings.sinkings) changed |= zones_.attach(vertex, plane);
    }
    zones_.forTravels(motion_, [&](VertexIndex vertex, Vec3f travel) {
        motion_.shift[vertex].xyz = travel;
        motion_.velocity[vertex].xyz = travel / static_cast<float>(pace_.substepsPerStep());
        nudge(vertex, {});
    });
    return changed;
}

}  // namespace kinetake::cloth
