#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "views/render/core/color_scale.h"
#include "views/render/core/gl.h"
#include "views/render/core/render_module.h"
#include "views/render/meshes/fabric_detail.h"

namespace kinetake {

/// An image on the graphics card, premultiplied, repeating and with mipmaps.
struct GpuImage {
    /// Nothing if it can't be read.
    static std::optional<GpuImage> from(const Bytes& file, int longestSide);
    /// As the uniforms `picture` and `uvMatrix`.
    void bindTo(gl::Program& program, const UvTransform& tiling) const;

    gl::Texture texture;
    bool hasHoles = false;
};

/// One object's mesh on the graphics card. A rigid one is sent once, and one that deforms for each frame.
class GpuMesh {
public:
    /// A mesh that deforms is fabric, unless it is `solid`.
    GpuMesh(const MeshGeometry& mesh, bool solid);

    /// Whether it was made from this topology, or an equal one such as a take's copy.
    bool adopt(const MeshGeometry& mesh, bool solid);
    /// With `fine`, fabric is drawn with its FabricDetail.
    void update(const FramePtr& frame, const ObjectFrame& part, const ColorScale* scale,
                const std::optional<FabricLook>& fine);

    bool isFabric() const { return fabric_; }
    /// From the space of its buffers to the world.
    const Transform& toWorld() const { return toWorld_; }
    const Aabb& bounds() const { return bounds_; }
    const Mesh& mesh() const { return *rest_; }
    const std::vector<MeshLayout::Batch>& batches() const {
        return fine_ ? detail_->batches : layout_.batches;
    }
    /// Null for a material without a picture that can be read.
    const GpuImage* textureOf(std::uint32_t material) const;

    void draw(const MeshLayout::Batch& batch) const;
    void drawFaces() const;
    void drawEdges() const;
    void drawVertices() const;
    /// Adds its borders, and the edges at which it turns away from the viewer.
    void traceSilhouette(const Projection& projection, DebugDraw& debugDraw, Rgba color, double width) const;

private:
    using Vertex = DrawnVertex;

    void upload(const Attribute* values, const ColorScale* scale);

    std::shared_ptr<const Mesh> rest_;
    bool deforms_, fabric_;
    MeshLayout layout_;
    std::optional<SolidNormals> solidNormals_;  ///< Of a solid that deforms.
    float foldRadius_;
    std::vector<Vec3f> positions_;
    Transform toWorld_;
    Aabb bounds_;
    std::weak_ptr<const Frame> frame_;
    const ColorScale* scale_ = nullptr;

    std::optional<FabricLook> fine_;
    std::unique_ptr<FabricDetail> detail_;  ///< Made for the first fine picture.
    gl::Buffer vertices_, faceIndices_, detailIndices_, edgeIndices_;
    gl::VertexArray array_;
    std::vector<std::optional<GpuImage>> textures_;
};

}  // namespace kinetake
