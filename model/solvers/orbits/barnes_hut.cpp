#include <array>

#include "model/core/parallel.h"
#include "model/geometry/aabb.h"
#include "model/solvers/orbits/force_kernels.h"
#include "model/solvers/orbits/force_sums.h"

namespace kinetake::orbits {
namespace {

using TreePoint = BarnesHut::Point;
using TreeNode = BarnesHut::Node;

constexpr std::size_t bodiesInLeaf = 8, bodiesInGroup = 384, minBodiesPerTask = 8192;
/// Deeper than this, nodes are halved by count, so that no spread of bodies can overflow the stack.
constexpr int maxSpatialSplitDepth = 96;

/// A node is opened within this many times the distance from its centre of mass to its farthest corner.
/// Heavy nodes make most of the error, so they must be farther off. The figures were fitted to give a
/// Plummer sphere a median error of 0.09%, as an octree does at an opening angle of 0.5.
double openingFactor(double massFraction) {
    return std::max(1.75, 6.8 * std::sqrt(std::sqrt(std::sqrt(massFraction))));
}

Aabb boundsOf(std::span<const TreePoint> points) {
    Aabb box;
    for (const TreePoint& point : points) box.extend(point.position);
    return box;
}

/// Splits the points' tight AABB at the middle of its longest side, so an escaper costs one level however far
/// it is. Returns the size of the first part, which is neither empty nor everything.
std::size_t splitPoints(std::span<TreePoint> points, const Aabb& box, int depth) {
    const Vec3 size = box.size();
    const auto axis = size.x >= size.y && size.x >= size.z ? &Vec3::x
                      : size.y >= size.z                   ? &Vec3::y
                                                           : &Vec3::z;
    const double middle = box.centre().*axis;
    std::size_t lower = 0;
    // A branchless partition: a branch here would be mispredicted half of the time.
    for (TreePoint& point : points) {
        const bool below = point.position.*axis < middle;
        std::swap(point, points[lower]);
        lower += below ? 1 : 0;
    }
    return lower == 0 || lower == points.size() || depth > maxSpatialSplitDepth ? points.size() / 2 : lower;
}

void appendSubtree(std::span<TreePoint> points, std::size_t first, int depth, std::vector<TreeNode>& nodes) {
    const Aabb box = boundsOf(points);
    const std::size_t self = nodes.size();
    nodes.emplace_back();
    double mass = 0;
    Vec3 moment;
    const auto addMass = [&](Vec3 position, double part) {
        mass += part;
        moment += (position - box.low()) * part;
    };
    if (points.size() <= bodiesInLeaf) {
        for (const TreePoint& point : points) addMass(point.position, point.mass);
    } else {
        const std::size_t lower = splitPoints(points, box, depth);
        std::vector<TreeNode> upperNodes;
        const auto appendHalf = [&](std::size_t half, std::vector<TreeNode>& target) {
            appendSubtree(half == 0 ? points.first(lower) : points.subspan(lower), first + half * lower,
                          depth + 1, target);
        };
        if (std::min(lower, points.size() - lower) >= minBodiesPerTask) {
            parallelFor(2, 1, [&](std::size_t half, std::size_t) {
                appendHalf(half, half == 0 ? nodes : upperNodes);
            });
            nodes.insert(nodes.end(), upperNodes.begin(), upperNodes.end());
        } else {
            appendHalf(0, nodes);
            appendHalf(1, nodes);
        }
        for (std::size_t child = self + 1; child < nodes.size(); child += nodes[child].span) {
            addMass(nodes[child].centre, nodes[child].mass);
        }
    }
    const Vec3 centre = mass > 0 ? box.low() + moment / mass : box.centre();
    const double squaredReach =
        mass > 0 ? squaredLength(componentMax(centre - box.low(), box.high() - centre)) : -1;
    nodes[self] = {centre,
                   mass,
                   squaredReach,
                   static_cast<std::uint32_t>(first),
                   static_cast<std::uint32_t>(points.size()),
                   static_cast<std::uint32_t>(nodes.size() - self)};
}

/// Builds and sums the interaction list of one group after another. Single precision is enough, once lengths
/// are measured from the group's centre in units of its size, and masses in units of the total.
class GroupSum {
public:
    GroupSum(std::span<const TreePoint> points, std::span<const TreeNode> nodes, double softening)
        : points_(points), nodes_(nodes), softening_(softening) {}

    /// Returns twice the group's contribution to the potential energy.
    double run(const TreeNode& group, std::span<Vec3> accelerations) {
        const auto members = points_.subspan(group.first, group.count);
        const Aabb box = boundsOf(members);
        // The floors keep the cubes of all distances within a float's range.
        constexpr double minSizeFraction = 1e-12;
        constexpr float minSquaredSoftening = 1e-20F;
        const double systemSize =
            std::sqrt(nodes_[0].squaredOpening) + length(box.centre() - nodes_[0].centre);
        const double unit =
            std::max({largestComponent(box.size()), softening_, systemSize * minSizeFraction, 1e-100});
        origin_ = box.centre();
        perLength_ = 1 / unit;
        perMass_ = 1 / nodes_[0].mass;
        buildInteractionList(group, box.size() * 0.5);

        std::array<std::array<float, bodiesInGroup + widestVector>, 4> sums;
        const auto soft = static_cast<float>(softening_ * perLength_);
        sumOverSources({x_.data(), y_.data(), z_.data(), mass_.data(), count_}, members.size(),
                       soft * soft + minSquaredSoftening, {sums[0].data(), sums[1].data(), sums[2].data()},
                       sums[3].data());
        const double potentialUnit = nodes_[0].mass * perLength_;
        double potential = 0;
        for (std::size_t k = 0; k < members.size(); ++k) {
            accelerations[members[k].body] =
                Vec3{sums[0][k], sums[1][k], sums[2][k]} * (potentialUnit * perLength_);
            potential -= members[k].mass * sums[3][k];
        }
        return potential * potentialUnit;
    }

private:
    void buildInteractionList(const TreeNode& group, Vec3 halfSize) {
        count_ = 0;
        makeRoom();
        appendBodies(group);
        const Vec3 origin = origin_;
        for (const TreeNode *node = nodes_.data(), *end = node + nodes_.size(); node != end;) {
            const Vec3 offset = node->centre - origin;
            const Vec3 outside = componentMax(componentAbs(offset), halfSize) - halfSize;
            if (node == &group) {
                node += node->span;
            } else if (squaredLength(outside) > node->squaredOpening) {
                appendSource(offset, node->mass);
                node += node->span;
            } else {
                if (node->span == 1) appendBodies(*node);
                ++node;
            }
            if (count_ + headroom > x_.size()) makeRoom();
        }
    }

    void makeRoom() {
        for (auto* column : {&x_, &y_, &z_, &mass_}) column->resize(std::max(x_.size(), 2 * count_ + 4096));
    }

    void appendBodies(const TreeNode& node) {
        for (const TreePoint& point : points_.subspan(node.first, node.count))
            appendSource(point.position - origin_, point.mass);
    }

    void appendSource(Vec3 offset, double mass) {
        x_[count_] = static_cast<float>(offset.x * perLength_);
        y_[count_] = static_cast<float>(offset.y * perLength_);
        z_[count_] = static_cast<float>(offset.z * perLength_);
        mass_[count_++] = static_cast<float>(mass * perMass_);
    }

    static constexpr std::size_t headroom = bodiesInLeaf + columnSlack;

    std::span<const TreePoint> points_;
    std::span<const TreeNode> nodes_;
    double softening_;
    Vec3 origin_;
    double perLength_ = 1, perMass_ = 1;
    std::vector<float> x_, y_, z_, mass_;
    std::size_t count_ = 0;
};

}  // namespace

double BarnesHut::run(const Masses& masses, std::span<Vec3> accelerations) {
    points_.resize(masses.mass.size());
    for (std::uint32_t k = 0; k < points_.size(); ++k) points_[k] = {masses.position[k], masses.mass[k], k};
    nodes_.clear();
    appendSubtree(points_, 0, 0, nodes_);
    if (!(nodes_[0].mass > 0)) {
        std::ranges::fill(accelerations, Vec3{});
        return 0;
    }

    for (Node& node : nodes_) {
        const double factor = openingFactor(node.mass / nodes_[0].mass);
        node.squaredOpening *= factor * factor;
    }

    std::vector<const Node*> groups;
    for (std::size_t k = 0; k < nodes_.size();) {
        const bool small = nodes_[k].count <= bodiesInGroup;
        if (small) groups.push_back(&nodes_[k]);
        k += small ? nodes_[k].span : 1;
    }
    const auto sumGroups = [&](std::size_t begin, std::size_t end) {
        GroupSum sum(points_, nodes_, masses.softening);
        double potential = 0;
        for (std::size_t k = begin; k < end && !masses.stopped(); ++k)
            potential += sum.run(*groups[k], accelerations);
        return potential;
    };
    return parallelReduce(groups.size(), 4, 0.0, sumGroups, std::plus()) / 2;
}

}  // namespace kinetake::orbits
