#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/geometry/aabb.h"
#include "model/geometry/mesh.h"
#include "model/geometry/transform.h"
#include "model/scene/scene.h"

namespace kinetake {

/// Numbers for each element (vertex, point or cell) of an object, an element's components side by side.
struct Attribute {
    std::string name;
    std::uint32_t components = 1;
    std::variant<std::vector<float>, std::vector<double>> values;

    std::size_t elementCount() const;
    double number(std::size_t element, std::size_t component = 0) const;
    Vec3 vector(std::size_t element) const;
};

/// One number about a whole object. Its label and unit are in the catalog.
struct Diagnostic {
    std::string name;
    double value = 0;
};

/// Its attributes hold `position`, and where it has them `velocity`, `mass`, `radius` and others.
struct PointsGeometry {
    std::vector<std::uint32_t> ids;      ///< Ascending; an element keeps its id for life.
    std::shared_ptr<const Names> names;  ///< By id; null or shorter where elements have none.
};

struct LinesGeometry {
    std::vector<Vec3f> ends;  ///< Two for each segment.
};

struct SkinPose;

struct MeshGeometry {
    /// In the object's own space. Frames share it, and a take stores it once.
    std::shared_ptr<const Mesh> rest;
    Transform transform;
    /// World positions of a mesh that deforms; empty for a rigid one, which is `rest` transformed.
    std::vector<Vec3f> positions;
    /// Of a skinned mesh, whose `positions` follow from it and `transform`. Set it with `setPose`.
    std::shared_ptr<const SkinPose> pose;

    void setPose(SkinPose posed);
    Vec3 worldVertex(std::size_t vertex) const {
        return positions.empty() ? transform.point(rest->vertices[vertex]) : positions[vertex].as<double>();
    }
};

/// Cubic cells. Cell (x, y, z) is element (x · cells[1] + y) · cells[2] + z of each attribute.
struct GridGeometry {
    std::array<std::uint32_t, 3> cells{};
    Vec3 lowCorner;
    double cellSize = 0;
};

struct ObjectFrame {
    ObjectId id = sceneId;
    std::variant<PointsGeometry, LinesGeometry, MeshGeometry, GridGeometry> geometry;
    std::vector<Attribute> attributes;
    std::vector<Diagnostic> diagnostics;

    /// Null if there is none of this name.
    const Attribute* attribute(std::string_view name) const;
    const Diagnostic* diagnostic(std::string_view name) const;
    Aabb bounds() const;
};

/// All that renderers, plots and exporters know of one instant. How it looks is in the scene.
struct Frame {
    FrameIndex index = 0;
    double time = 0;
    std::vector<ObjectFrame> objects;

    const ObjectFrame* find(ObjectId id) const;
};

using FramePtr = std::shared_ptr<const Frame>;

}  // namespace kinetake
