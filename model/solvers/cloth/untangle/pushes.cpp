#include "model/solvers/cloth/untangle/pushes.h"

#include "model/core/union_find.h"
#include "model/solvers/cloth/untangle/contours.h"

namespace kinetake::cloth {
namespace {

/// In metres: how far beyond a surface a vertex is sent, and how far a survey moves a crossing.
constexpr double exitMargin = 1e-3, contourStep = 1e-3, solidCrossingStep = 1.5e-3;
/// Closer than this (m) to a surface, the way to it is mostly rounding.
constexpr double leastExitDistance = 1e-4;
/// Of a triangle's normal with the mean normal of what it crosses. Below it, neither side is the way out.
constexpr double leastAlignment = 0.05;
constexpr double leastMobility = 1e-4;

Vec3 middleOf(const Crossing& crossing, std::span<const Float4> points) {
    if (crossing.segment) return ((*crossing.segment)[0].point + (*crossing.segment)[1].point) / 2;
    const TriangleCorners own = cornersOf(crossing.triangles[0], points);
    return pointAt(own, nearestWeights(own, centreOf(cornersOf(crossing.triangles[1], points))));
}

}  // namespace

Pushes::Push& Pushes::Push::with(VertexIndex vertex, double weight) {
    vertices[count] = vertex;
    weights[count++] = weight;
    return *this;
}

Pushes::Push& Pushes::Push::with(const Triangle& triangle, Vec3 barycentric) {
    for (std::size_t k = 0; k < 3; ++k) with(triangle[k], barycentric[k]);
    return *this;
}

double Pushes::Push::valueAt(std::span<const Float4> points) const {
    Vec3 sum;
    for (std::size_t k = 0; k < count; ++k) sum += points[vertices[k]].xyz.as<double>() * weights[k];
    return dot(sum, normal);
}

/// The push is to move its points this much further apart than they are.
void Pushes::add(Push push, Vec3 normal, double distance) {
    const auto untangles = [&](VertexIndex v) {
        return v < assembly_.vertices.size() && assembly_.clothOf(v).untangle;
    };
    if (normal == Vec3{} || !(untangles(push.vertices[0]) || untangles(push.vertices[push.count - 1])))
        return;
    push.normal = normal;
    push.target = push.valueAt(motion_.end) + distance;
    pushes_.push_back(push);
}

/// Between a triangle of cloth and one of a collider, where they are nearest to this point.
void Pushes::addBetween(const Crossing& crossing, Vec3 point, Vec3 normal, double distance) {
    const auto& [cloth, collider] = crossing.triangles;
    add(Push{}
            .with(cloth, nearestWeights(cornersOf(cloth, motion_.end), point))
            .with(collider, -nearestWeights(cornersOf(collider, motion_.end), point)),
        normal, distance);
}

void Pushes::plan(const Survey& survey, Vec3 up, Exemptions& exemptions) {
    pushes_.clear();
    for (const InsideVertex& inside : survey.insideVertices()) pushOutOfSolid(inside);

    const std::span<const Crossing> crossings = survey.crossings();
    std::vector<const Crossing*> withinCloth;
    std::vector<bool> crossedSheets(colliders_.all().size());
    for (std::size_t first = 0, end = 0; first < crossings.size(); first = end) {
        const Crossing& crossing = crossings[end++];
        if (crossing.mesh == Crossing::cloth) {
            crossing.segment ? withinCloth.push_back(&crossing) : separateTouchingCloth(crossing);
        } else if (colliders_.all()[crossing.mesh].isSolid) {
            while (end < crossings.size() && crossings[end].mesh == crossing.mesh &&
                   crossings[end].triangles[0] == crossing.triangles[0])
                ++end;
            pushOffSolid(crossings.subspan(first, end - first));
        } else {
            crossedSheets[crossing.mesh] = true;
        }
    }
    shortenContours(withinCloth);
    for (std::uint32_t mesh = 0; mesh < crossedSheets.size(); ++mesh) {
        if (crossedSheets[mesh]) pushThroughSheet(crossings, mesh, up, exemptions);
    }
}

void Pushes::pushOutOfSolid(const InsideVertex& inside) {
    const TriangleBvh& solid = colliders_.all()[inside.mesh].bvh;
    const auto& [triangle, weights, distance] = inside.exit;
    const TriangleCorners corners = solid.corners(triangle);
    const Vec3 way = pointAt(corners, weights) - motion_.end[inside.vertex].xyz.as<double>();
    const Vec3 normal = normalOf(corners);
    const bool isBehind = distance > leastExitDistance && dot(way, normal) > 0;
    add(Push{}.with(inside.vertex, 1).with(solid.triangles()[triangle], -weights),
        isBehind ? normalized(way) : normal, distance + exitMargin);
}

/// A bulge can come through a triangle that has no corner inside.
void Pushes::pushOffSolid(std::span<const Crossing> ofOneTriangle) {
    const Triangle& triangle = ofOneTriangle[0].triangles[0];
    if (std::ranges::any_of(triangle, [&](VertexIndex v) { return motion_.inverseMass(v) == 0; })) return;
    Vec3 point, outward;
    double total = 0;
    for (const Crossing& crossing : ofOneTriangle) {
        const auto& ends = crossing.segment;
        const double weight = touchingDistance + (ends ? length((*ends)[0].point - (*ends)[1].point) : 0);
        point += middleOf(crossing, motion_.end) * weight;
        outward += normalOf(cornersOf(crossing.triangles[1], motion_.end)) * weight;
        total += weight;
    }
    const Vec3 normal = normalOf(cornersOf(triangle, motion_.end));
    const double alignment = dot(normal, outward) / total;
    if (std::abs(alignment) < leastAlignment) return;
    addBetween(ofOneTriangle[0], point / total, alignment < 0 ? -normal : normal,
               solidCrossingStep * std::abs(alignment));
}

/// A sheet has no inside. Where its contour cuts the cloth in two, the lighter part is on the wrong side
/// (Baraff, Witkin and Kass 2003). Returns for each of its vertices a direction through the sheet, and zero
/// for the others.
std::vector<Vec3> Pushes::findVerticesBehind(std::span<const Crossing> crossings, std::uint32_t mesh) const {
    std::vector<Edge> cut;
    for (const Crossing& crossing : crossings) {
        if (crossing.mesh != mesh || !crossing.segment) continue;
        for (const Piercing& end : *crossing.segment) {
            if (end.side == 0) cut.push_back(end.edge);
        }
    }
    std::ranges::sort(cut);
    const std::size_t count = assembly_.vertices.size();
    UnionFind parts(count);
    for (const Link& edge : assembly_.edges) {
        if (!std::ranges::binary_search(cut, edge.ends)) parts.unite(edge.ends[0], edge.ends[1]);
    }
    std::vector<double> masses(count);
    for (VertexIndex v = 0; v < count; ++v)
        masses[parts.find(v)] += motion_.inverseMass(v) == 0 ? infinity : assembly_.vertices[v].mass;

    std::vector<Vec3> directions(count);
    for (auto [behind, ahead] : cut) {
        const auto rank = [&](VertexIndex v) { return std::pair(masses[parts.find(v)], parts.find(v)); };
        if (rank(ahead) < rank(behind)) std::swap(behind, ahead);
        if (rank(behind) == rank(ahead) || rank(behind).first == infinity) continue;
        directions[parts.find(behind)] += (motion_.end[ahead].xyz - motion_.end[behind].xyz).as<double>();
    }
    for (VertexIndex v = 0; v < count; ++v) directions[v] = directions[parts.find(v)];
    return directions;
}

void Pushes::pushThroughSheet(std::span<const Crossing> crossings, std::uint32_t mesh, Vec3 up,
                              Exemptions& exemptions) {
    constexpr std::uint8_t passes = Exemptions::CrossesCollider | Exemptions::PassesSheets;
    const TriangleBvh& sheet = colliders_.all()[mesh].bvh;
    const std::vector<Vec3> directions = findVerticesBehind(crossings, mesh);
    const auto isBehind = [&](VertexIndex v) { return directions[v] != Vec3{}; };
    for (VertexIndex v = 0; v < directions.size(); ++v) {
        if (!isBehind(v) || !assembly_.clothOf(v).untangle) continue;
        const auto [triangle, weights, distance] =
            sheet.nearest(motion_.end[v].xyz, std::numeric_limits<float>::infinity());
        if (triangle == TriangleBvh::none) continue;
        const TriangleCorners corners = sheet.corners(triangle);
        const Vec3 way = pointAt(corners, weights) - motion_.end[v].xyz.as<double>(),
                   normal = normalOf(corners);
        const double side = dot(normal, distance > touchingDistance ? way : directions[v]);
        add(Push{}.with(v, 1).with(sheet.triangles()[triangle], -weights), side < 0 ? -normal : normal,
            distance + exitMargin);
        exemptions.mark(v, passes);
    }

    std::vector<const Crossing*> undivided;
    for (const Crossing& crossing : crossings) {
        if (crossing.mesh != mesh || std::ranges::any_of(crossing.triangles[0], isBehind)) continue;
        if (!crossing.segment) {
            liftOffSheet(crossing, up);
            continue;
        }
        undivided.push_back(&crossing);
        for (const VertexIndex vertex : crossing.triangles[0]) exemptions.mark(vertex, passes);
    }
    shortenContours(undivided);
}

void Pushes::liftOffSheet(const Crossing& touch, Vec3 up) {
    const auto& [cloth, sheet] = touch.triangles;
    const TriangleCorners own = cornersOf(cloth, motion_.end), other = cornersOf(sheet, motion_.end);
    Vec3 normal = normalOf(other);
    const double height = dot(centreOf(own) - other[0], normal);
    if ((std::abs(height) > touchingDistance ? height : dot(up, normal)) < 0) normal = -normal;
    for (std::size_t k = 0; k < 3; ++k) {
        const double above = dot(own[k] - other[0], normal);
        if (std::abs(above) < exitMargin)
            add(Push{}.with(cloth[k], 1).with(sheet, -nearestWeights(other, own[k])), normal,
                exitMargin - above);
    }
}

void Pushes::shortenContours(std::span<const Crossing* const> crossings) {
    const std::vector<Vec3> descents = contourDescents(crossings, motion_.end);
    for (std::size_t k = 0; k < crossings.size(); ++k) {
        const Crossing& crossing = *crossings[k];
        if (crossing.mesh != Crossing::cloth) {
            addBetween(crossing, middleOf(crossing, motion_.end), descents[k], contourStep);
            continue;
        }
        // A contact has four vertices: the piercing edge, and the nearest edge of what it pierces.
        const auto& [point, side, edge] = (*crossing.segment)[0];
        const Triangle& pierced = crossing.triangles[1 - side];
        const Vec3 from = motion_.end[edge[0]].xyz.as<double>();
        const double along = nearestFraction(point - from, motion_.end[edge[1]].xyz.as<double>() - from);
        const Vec3 weights = nearestWeights(cornersOf(pierced, motion_.end), point);
        const std::size_t i = (largestAxis(-weights) + 1) % 3, j = (i + 1) % 3;
        const double fraction = weights[i] / (weights[i] + weights[j]);
        add(Push{}
                .with(edge[0], 1 - along)
                .with(edge[1], along)
                .with(pierced[i], -fraction)
                .with(pierced[j], fraction - 1),
            side == 0 ? descents[k] : -descents[k], contourStep);
    }
}

/// Layers that lie in one plane must all part the same way, so the earlier one goes along its own normal.
void Pushes::separateTouchingCloth(const Crossing& touch) {
    auto [first, second] = touch.triangles;
    const auto rank = [&](const Triangle& t) { return std::pair(assembly_.vertices[t[0]].component, t); };
    if (rank(second) < rank(first)) std::swap(first, second);
    const TriangleCorners a = cornersOf(first, motion_.end), b = cornersOf(second, motion_.end);
    Vec3 normal = normalOf(a);
    if (dot(centreOf(b) - a[0], normal) > touchingDistance) normal = -normal;

    Push nearest;
    double least = infinity;
    for (std::size_t k = 0; k < 6; ++k) {
        const bool ofFirst = k < 3;
        const Vec3 corner = (ofFirst ? a : b)[k % 3], weights = nearestWeights(ofFirst ? b : a, corner);
        const double distance = length(pointAt(ofFirst ? b : a, weights) - corner);
        if (distance >= least) continue;
        least = distance;
        nearest = ofFirst ? Push{}.with(first[k], 1).with(second, -weights)
                          : Push{}.with(first, weights).with(second[k % 3], -1);
    }
    if (nearest.count > 0) add(nearest, normal, contourStep);
}

void Pushes::appendContacts(double step, double mostSpeed, Buffer<Contact>& contacts,
                            std::vector<Pair>& pairs) const {
    for (const Push& push : pushes_) {
        Pair vertices{};
        std::array<float, 4> weights{}, gains{};
        std::size_t moved = 0;
        Vec3f kinematic;
        float mobility = 0;
        for (std::size_t k = 0; k < push.count; ++k) {
            const VertexIndex vertex = push.vertices[k];
            const auto weight = static_cast<float>(push.weights[k]);
            if (motion_.inverseMass(vertex) == 0 || weight == 0) {
                kinematic += motion_.stepDisplacement[vertex].xyz * weight;
                continue;
            }
            vertices[moved] = vertex;
            weights[moved] = weight;
            gains[moved] = weight * motion_.inverseMass(vertex);
            mobility += gains[moved++] * weight;
        }
        if (mobility < leastMobility) continue;
        for (std::size_t k = moved; k < 4; ++k) vertices[k] = vertices[0];

        // A moving body can bury cloth quickly. Elsewhere, speed would only fling it.
        const VertexIndex last = push.vertices[push.count - 1];
        const double speed = bodies_.of(last).deforms ? mostSpeed : std::min(mostSpeed, gentlePushSpeed);
        const double clearance =
            std::max(push.valueAt(motion_.base) - push.target, -speed * step / recoveryPerStep);
        Contact* contact = contacts.roomFor(1);
        *contact = {vertices,
                    {{weights[0], weights[1], weights[2]}, weights[3]},
                    {Vec3f{gains[0], gains[1], gains[2]} / mobility, gains[3] / mobility},
                    {push.normal.as<float>(), static_cast<float>(clearance)},
                    {kinematic, 0}};
        contacts.keepUpTo(contact + 1);
        pairs.push_back({{vertices[0], vertices[0], vertices[0], last}});
    }
}

}  // namespace kinetake::cloth
