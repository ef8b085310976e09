#include "views/render/meshes/gpu_mesh.h"

#include <QImage>
#include "model/io/files/raster.h"

namespace kinetake {
namespace {

/// As a fraction of the mesh's diagonal: about 2 cm on a dress.
constexpr double foldFraction = 0.018;

/// However many pictures a mesh has, together they hold no more texels than four of the largest.
int longestTextureSide(const Mesh& mesh) {
    constexpr double largest = 4096, fullSized = 4;
    const auto count = std::ranges::count_if(
        mesh.materials, [](const Material& material) { return !material.texture.empty(); });
    return static_cast<int>(largest * std::sqrt(fullSized / std::max(static_cast<double>(count), fullSized)));
}

bool looksTheSame(const Mesh& a, const Mesh& b) {
    return a.vertices == b.vertices && a.triangles == b.triangles && a.cornerUvs == b.cornerUvs &&
           a.triangleMaterials == b.triangleMaterials &&
           std::ranges::equal(a.materials, b.materials, {}, &Material::texture, &Material::texture);
}

}  // namespace

std::optional<GpuImage> GpuImage::from(const Bytes& file, int longestSide) {
    const Result<Raster> raster = decodeImage(file);
    if (!raster) return {};
    QImage image(raster->pixels[0].data(), static_cast<int>(raster->width), static_cast<int>(raster->height),
                 QImage::Format_RGBA8888);
    if (std::max(image.width(), image.height()) > longestSide) {
        image = image.scaled(image.size().boundedTo({longestSide, longestSide}), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    }
    // Otherwise the colour under a hole would bleed into its edge.
    image.convertTo(QImage::Format_RGBA8888_Premultiplied);
    gl::Texture texture;
    texture.allocate(image.size(), GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, image.constBits());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    return GpuImage{std::move(texture), !raster->isOpaque()};
}

void GpuImage::bindTo(gl::Program& program, const UvTransform& tiling) const {
    texture.bind(0);
    // An image's rows run down.
    const auto& [u, v, offset] = tiling;
    program.set("uvMatrix",
                Transform({{{u[0], -u[1], 0}, {v[0], -v[1], 0}, {0, 0, 1}}}, {offset[0], 1 - offset[1], 0}));
}

GpuMesh::GpuMesh(const MeshGeometry& mesh, bool solid)
    : rest_(mesh.rest),
      deforms_(!mesh.positions.empty()),
      fabric_(deforms_ && !solid),
      layout_(*rest_, !fabric_),
      foldRadius_(static_cast<float>(foldFraction *
                                     length(mesh.transform.direction(Aabb::of(rest_->vertices).size())))) {
    array_.attribute(0, vertices_, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
    array_.attribute(1, vertices_, 4, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, shape));
    array_.attribute(2, vertices_, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, color));
    array_.attribute(3, vertices_, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, uv));
    array_.attribute(4, vertices_, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, openness));
    faceIndices_.upload(layout_.cornerTriangles);
    edgeIndices_.upload(layout_.cornerEdges);
    if (!rest_->cornerUvs.empty()) {
        const int side = longestTextureSide(*rest_);
        for (const Material& material : rest_->materials)
            textures_.push_back(GpuImage::from(material.texture, side));
    }
    if (deforms_ && !fabric_) solidNormals_.emplace(layout_, rest_->vertices);
    if (!deforms_) {
        for (const Vec3& vertex : rest_->vertices) positions_.push_back(vertex.as<float>());
        upload(nullptr, nullptr);
    }
}

bool GpuMesh::adopt(const MeshGeometry& mesh, bool solid) {
    if (deforms_ == mesh.positions.empty() || fabric_ != (deforms_ && !solid)) return false;
    if (mesh.rest != rest_ && !looksTheSame(*mesh.rest, *rest_)) return false;
    rest_ = mesh.rest;
    return true;
}

void GpuMesh::update(const FramePtr& frame, const ObjectFrame& part, const ColorScale* scale,
                     const std::optional<FabricLook>& fine) {
    const std::optional<FabricLook> wanted = fabric_ && !scale ? fine : std::nullopt;
    const bool keepsDetail = std::exchange(fine_, wanted) == wanted;
    if (frame == frame_.lock() && scale == scale_ && keepsDetail) return;
    if (fine_ && !detail_) {
        detail_ = std::make_unique<FabricDetail>(layout_);
        detailIndices_.upload(detail_->triangles);
    }
    const auto& mesh = std::get<MeshGeometry>(part.geometry);
    if (deforms_ && (scale || scale_ || !keepsDetail || positions_ != mesh.positions)) {
        positions_ = mesh.positions;
        upload(scale ? part.attribute(scale->attribute) : nullptr, scale);
    }
    if (deforms_ || bounds_.empty() || toWorld_ != mesh.transform) bounds_ = part.bounds();
    if (!deforms_) toWorld_ = mesh.transform;
    frame_ = frame;
    scale_ = scale;
}

void GpuMesh::upload(const Attribute* values, const ColorScale* scale) {
    const std::vector<VertexShape> shapes =
        fabric_ ? shapeOf(layout_, positions_, foldRadius_) : std::vector<VertexShape>();
    const std::vector<Vec3f> normals =
        solidNormals_ ? solidNormals_->at(layout_, positions_) : std::vector<Vec3f>();
    // A take may be from before its attribute was recorded.
    constexpr Rgba unknownColor{188, 190, 196};
    const std::size_t valueCount = values ? values->elementCount() : 0;
    std::vector<Vertex> vertices;
    vertices.reserve(layout_.corners.size());
    for (const MeshLayout::Corner& corner : layout_.corners) {
        Vertex vertex{.position = positions_[corner.vertex],
                      .shape = fabric_
                                   ? shapes[corner.vertex]
                                   : VertexShape{solidNormals_ ? normals[vertices.size()] : corner.normal},
                      .uv = corner.uv};
        if (scale)
            vertex.color =
                corner.vertex < valueCount ? scale->colorOf(values->number(corner.vertex)) : unknownColor;
        vertices.push_back(vertex);
    }
    if (fine_)
        detail_->refine(vertices, layout_, positions_, static_cast<float>(fine_->thickness),
                        static_cast<float>(fine_->clearance));
    vertices_.upload(vertices);
}

const GpuImage* GpuMesh::textureOf(std::uint32_t material) const {
    return material < textures_.size() && textures_[material] ? &*textures_[material] : nullptr;
}

void GpuMesh::draw(const MeshLayout::Batch& batch) const {
    array_.indices(fine_ ? detailIndices_ : faceIndices_);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.triangleCount * 3), GL_UNSIGNED_INT,
                   reinterpret_cast<const void*>(batch.firstTriangle * sizeof(Triangle)));
}

void GpuMesh::drawFaces() const {
    for (const MeshLayout::Batch& batch : batches()) draw(batch);
}

void GpuMesh::drawEdges() const {
    array_.indices(edgeIndices_);
    glDrawElements(GL_LINES, static_cast<GLsizei>(layout_.cornerEdges.size() * 2), GL_UNSIGNED_INT, nullptr);
}

void GpuMesh::drawVertices() const {
    array_.bind();
    glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(layout_.corners.size()));
}

void GpuMesh::traceSilhouette(const Projection& projection, DebugDraw& debugDraw, Rgba color,
                              double width) const {
    const Transform toOwn = toWorld_.inverse();
    const Vec3f eye = toOwn.point(projection.eye()).as<float>();
    const Vec3f backward = toOwn.direction(-projection.forward()).as<float>();
    std::vector<bool> facing;
    facing.reserve(layout_.faces.size());
    for (const auto& [a, b, c] : layout_.faces) {
        const Vec3f normal = cross(positions_[b] - positions_[a], positions_[c] - positions_[a]);
        facing.push_back(dot(normal, projection.camera().orthographic ? backward : eye - positions_[a]) > 0);
    }
    const auto inWorld = [&](VertexIndex vertex) { return toWorld_.point(positions_[vertex].as<double>()); };
    for (const auto& [ends, faces] : layout_.edges) {
        if (faces[1] == MeshLayout::noFace || facing[faces[0]] != facing[faces[1]]) {
            debugDraw.line(inWorld(ends[0]), inWorld(ends[1]), color, width);
        }
    }
}

}  // namespace kinetake
