#pragma once

#include <vector>

#include "model/solvers/cloth/untangle/survey.h"

namespace kinetake::cloth {

/// The frictionless contacts that undo what a survey found. Their targets move with the colliders.
class Pushes {
public:
    Pushes(const Assembly& assembly, const Bodies& bodies, const ColliderMeshes& colliders,
           const Motion& motion)
        : assembly_(assembly), bodies_(bodies), colliders_(colliders), motion_(motion) {}

    /// Also marks the vertices that are to pass through sheets. Cloth that lies exactly in a sheet leaves it
    /// towards `up`.
    void plan(const Survey& survey, Vec3 up, Exemptions& exemptions);
    bool empty() const { return pushes_.empty(); }
    /// Appends this step's contacts, and for each a pair that names its collider. None pushes faster than
    /// `mostSpeed` (m/s).
    void appendContacts(double step, double mostSpeed, Buffer<Contact>& contacts,
                        std::vector<Pair>& pairs) const;

private:
    /// It holds `normal · Σ weight × position` at `target` or more.
    struct Push {
        static constexpr std::size_t mostVertices = 6;

        std::array<VertexIndex, mostVertices> vertices{};  ///< The first is cloth.
        std::array<double, mostVertices> weights{};
        std::size_t count = 0;
        Vec3 normal;
        double target = 0;

        Push& with(VertexIndex vertex, double weight);
        Push& with(const Triangle& triangle, Vec3 barycentric);
        double valueAt(std::span<const Float4> points) const;
    };

    void add(Push push, Vec3 normal, double distance);
    void addBetween(const Crossing& crossing, Vec3 point, Vec3 normal, double distance);
    void pushOutOfSolid(const InsideVertex& inside);
    void pushOffSolid(std::span<const Crossing> ofOneTriangle);
    void pushThroughSheet(std::span<const Crossing> crossings, std::uint32_t mesh, Vec3 up,
                          Exemptions& exemptions);
    std::vector<Vec3> findVerticesBehind(std::span<const Crossing> crossings, std::uint32_t mesh) const;
    void liftOffSheet(const Crossing& touch, Vec3 up);
    void shortenContours(std::span<const Crossing* const> crossings);
    void separateTouchingCloth(const Crossing& touch);

    const Assembly& assembly_;
    const Bodies& bodies_;
    const ColliderMeshes& colliders_;
    const Motion& motion_;
    std::vector<Push> pushes_;
};

}  // namespace kinetake::cloth
