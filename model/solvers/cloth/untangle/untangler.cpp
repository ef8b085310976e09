#include "model/solvers/cloth/untangle/untangler.h"

#include <map>

namespace kinetake::cloth {
namespace {

Message messageOfCrossedStart(const Cloth& cloth, const Body& own, const Body& other, std::size_t pairs) {
    if (&own == &other) {
        return cloth.untangle
                   ? Message(
                         "%1 starts tangled: %2 pairs of its triangles touch or cross, and are pushed apart as it runs. If they are loose panels, weld them"_tr,
                         own.name, pairs)
                   : Message(
                         "%1 starts tangled: %2 pairs of its triangles touch or cross, and may pass through each other. If they are loose panels, weld them"_tr,
                         own.name, pairs);
    }
    return cloth.untangle
               ? Message(
                     "%1 starts touching or crossing %2 in %3 pairs of triangles, and is pushed clear as it runs"_tr,
                     own.name, other.name, pairs)
               : Message(
                     "%1 starts touching or crossing %2 in %3 pairs of triangles, and may pass through it there. Move them apart"_tr,
                     own.name, other.name, pairs);
}

}  // namespace

Untangler::Untangler(const Assembly& assembly, const Bodies& bodies, const Motion& motion, Vec3 gravity)
    : assembly_(assembly),
      bodies_(bodies),
      motion_(motion),
      up_(-gravity),
      colliders_(bodies, motion),
      exemptions_(assembly, colliders_),
      survey_(assembly, colliders_, motion),
      pushes_(assembly, bodies, colliders_, motion),
      tallies_(assembly.cloths.size()) {
    Team::gather(assembly.partitions.partitionCount(), [&](Team& team) {
        surveyEverything(team);
        if (makeContainersHollow()) surveyEverything(team);
    });
    if (exemptions_.any()) exemptions_.setStartedTangled();
}

/// Cloth that starts in a basket or a room, and clear of its walls, is meant to be there.
bool Untangler::makeContainersHollow() {
    bool any = false;
    for (std::uint32_t mesh = 0; mesh < colliders_.all().size(); ++mesh) {
        if (!colliders_.all()[mesh].mayBeContainer ||
            std::ranges::count(survey_.insideVertices(), mesh, &InsideVertex::mesh) == 0 ||
            std::ranges::count(survey_.crossings(), mesh, &Crossing::mesh) > 0)
            continue;
        colliders_.makeHollow(mesh);
        any = true;
    }
    return any;
}

void Untangler::surveyEverything(Team& team) {
    for (VertexIndex v = 0; v < assembly_.vertices.size(); ++v) exemptions_.mark(v, Exemptions::AllMarks);
    survey(team);
}

void Untangler::survey(Team& team) {
    surveyed_.clear();
    intersecting_.clear();
    std::ranges::fill(tallies_, Tally{});
    if (exemptions_.any()) {
        const std::span<const std::uint8_t> marks = exemptions_.marks();
        for (VertexIndex v = 0; v < marks.size(); ++v) {
            if (marks[v] != 0) surveyed_.push_back({v, marks[v]});
        }
        survey_.run(team, marks);
        exemptions_.clear();
        recordFindings();
    } else {
        survey_.clear();
    }
    pushes_.plan(survey_, up_, exemptions_);
    recordPlanes();
}

void Untangler::recordFindings() {
    const auto record = [&](VertexIndex vertex, Exemptions::Mark mark) {
        exemptions_.mark(vertex, mark);
        intersecting_.push_back(vertex);
    };
    for (const auto& [vertex, mesh, exit] : survey_.insideVertices()) {
        record(vertex, Exemptions::CrossesCollider);
        tallies_[bodies_.indexOf(vertex)].depth += exit.distance;
    }
    for (const Crossing& crossing : survey_.crossings()) {
        const auto& [own, other] = crossing.triangles;
        const bool withCloth = crossing.mesh == Crossing::cloth;
        for (const VertexIndex vertex : own)
            record(vertex, withCloth ? Exemptions::CrossesCloth : Exemptions::CrossesCollider);
        ++tallies_[bodies_.indexOf(own[0])].crossings;
        if (!withCloth) continue;
        for (const VertexIndex vertex : other) record(vertex, Exemptions::CrossesCloth);
        if (bodies_.indexOf(other[0]) != bodies_.indexOf(own[0]))
            ++tallies_[bodies_.indexOf(other[0])].crossings;
    }
}

/// A plane's own contacts lift what is below it, so it needs no exemption.
void Untangler::recordPlanes() {
    for (const Body& body : bodies_.all()) {
        if (body.kind != Body::Kind::Plane) continue;
        const Plane plane(body.endPose);
        const auto isBelow = [&](VertexIndex v) {
            return plane.heightOf(motion_.end[v].xyz) < -touchingDistance;
        };
        bool any = false;
        for (VertexIndex v = 0; v < assembly_.vertices.size(); ++v) {
            if (!isBelow(v)) continue;
            tallies_[bodies_.indexOf(v)].depth -= plane.heightOf(motion_.end[v].xyz);
            any = true;
        }
        if (!any) continue;
        for (const Triangle& triangle : assembly_.triangles) {
            if (std::ranges::none_of(triangle, isBelow)) continue;
            ++tallies_[bodies_.indexOf(triangle[0])].crossings;
            intersecting_.insert(intersecting_.end(), triangle.begin(), triangle.end());
        }
    }
}

void Untangler::warnOfStart(std::vector<Warning>& warnings) const {
    using BodyPair = std::pair<std::uint32_t, std::uint32_t>;
    std::map<BodyPair, std::size_t> pairs, inside;
    for (const Crossing& crossing : survey_.crossings()) {
        const std::uint32_t a = bodies_.indexOf(crossing.triangles[0][0]),
                            b = bodies_.indexOf(crossing.triangles[1][0]);
        ++pairs[{std::min(a, b), std::max(a, b)}];
    }
    for (const InsideVertex& found : survey_.insideVertices())
        ++inside[{bodies_.indexOf(found.vertex), colliders_.all()[found.mesh].body}];
    const std::span<const Body> bodies = bodies_.all();
    for (std::uint32_t index = 0; index < bodies.size(); ++index) {
        if (bodies[index].kind != Body::Kind::Plane) continue;
        for (VertexIndex v = 0; v < assembly_.vertices.size(); ++v) {
            if (bodies[index].firstPlane.heightOf(motion_.end[v].xyz) <= -bodies_.of(v).thickness)
                ++inside[{bodies_.indexOf(v), index}];
        }
    }

    for (const auto& [key, count] : pairs) {
        const Cloth& cloth = assembly_.cloths[key.first];
        warnings.push_back(
            {cloth.id, messageOfCrossedStart(cloth, bodies[key.first], bodies[key.second], count)});
    }
    for (const auto& [key, count] : inside) {
        if (pairs.contains(key)) continue;
        const Body &cloth = bodies[key.first], &collider = bodies[key.second];
        warnings.push_back(
            {assembly_.cloths[key.first].id,
             collider.kind == Body::Kind::Plane
                 ? Message("%1 starts with %2 vertices below %3"_tr, cloth.name, count, collider.name)
                 : Message(
                       "%1 starts with %2 vertices inside %3, and is pushed out as it runs. To keep it there, turn off untangle"_tr,
                       cloth.name, count, collider.name)});
    }
}

void Untangler::save(ByteWriter& out) const {
    out.write(surveyed_);
}

void Untangler::restore(ByteReader& in) {
    in.read(surveyed_);
    exemptions_.clear();
    for (const auto& [vertex, marks] : surveyed_) {
        const bool isValid = vertex < assembly_.vertices.size() && marks <= Exemptions::AllMarks;
        in.require(isValid);
        if (isValid) exemptions_.mark(vertex, static_cast<std::uint8_t>(marks));
    }
}

}  // namespace kinetake::cloth
