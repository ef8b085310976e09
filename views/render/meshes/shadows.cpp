#include "views/render/meshes/shadows.h"

namespace kinetake {
namespace {

constexpr int keyShadowSide = 1024;

Aabb boundsOfAll(Casters casters) {
    Aabb bounds;
    for (const GpuMesh* caster : casters) bounds.extend(caster->bounds());
    return bounds;
}

void drawCasters(RenderPass& pass, gl::Program& program, Casters casters, const Transform& worldToLight) {
    pass.use(program);
    for (const GpuMesh* caster : casters) {
        program.set("modelToLight", worldToLight * caster->toWorld());
        for (const MeshLayout::Batch& batch : caster->batches()) {
            const GpuImage* image = caster->textureOf(batch.material);
            const bool holed = image && image->hasHoles;
            program.set("holed", static_cast<int>(holed));
            if (holed) image->bindTo(program, caster->mesh().materials[batch.material].uvTransform);
            caster->draw(batch);
        }
    }
}

}  // namespace

void KeyShadow::draw(RenderPass& pass, Casters casters) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    if (!std::exchange(allocated_, true)) {
        depth_.allocate({keyShadowSide, keyShadowSide}, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT,
                        GL_UNSIGNED_INT);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth_.id(), 0);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    const Aabb bounds = boundsOfAll(casters);
    const double radius = std::max(0.52 * length(bounds.size()), 1e-9);
    const std::array<Vec3, 2> across = tangentBasis(pass.keyLight);
    worldToLight_ =
        Transform{{across[0] * radius, across[1] * radius, pass.keyLight * -radius}, bounds.centre()}
            .inverse();
    texel_ = 2 * radius / keyShadowSide;

    glViewport(0, 0, keyShadowSide, keyShadowSide);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2, 2);
    drawCasters(pass, program_, casters, worldToLight_);
    glDisable(GL_POLYGON_OFFSET_FILL);
    pass.restoreTarget();
}

void KeyShadow::bindTo(const RenderPass& pass, gl::Program& program, int unit) const {
    const Vec3 half{0.5, 0.5, 0.5};
    const Transform toTexture = Transform::from(half, {}, half);
    depth_.bind(unit);
    program.set("shadowMap", unit);
    program.set("shadowTexel", texel_);
    program.set("eyeToShadow", toTexture * worldToLight_ * pass.shot.projection.camera().pose());
}

GroundShadow::GroundShadow(int side) : side_(side) {
    for (std::size_t k = 0; k < textures_.size(); ++k) {
        textures_[k].allocate({side_, side_}, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[k].id());
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, textures_[k].id(), 0);
    }
}

void GroundShadow::prepare(RenderPass& pass, Casters casters, double groundHeight, Vec3 light) {
    cubeToWorld_.reset();
    const Aabb bounds = boundsOfAll(casters);
    const Projection& projection = pass.shot.projection;
    const bool fromAbove =
        projection.camera().orthographic ? projection.forward().y < 0 : projection.eye().y > groundHeight;
    if (bounds.empty() || bounds.high().y <= groundHeight || !fromAbove || light.y < 0.2) return;

    // The square leaves room for the blur, and the shadow fades out a little above the tallest caster.
    const Vec3 slant = light / light.y;
    Aabb patch;
    for (unsigned k = 0; k < 8; ++k)
        patch.extend(bounds.corner(k) - slant * (bounds.corner(k).y - groundHeight));
    const double half = 0.72 * std::max({patch.size().x, patch.size().z, 0.3 * bounds.size().y});
    const double reach = std::max(1.5 * bounds.size().y, 2 * half);
    if (!(half > 0)) return;
    cubeToWorld_ =
        Transform{{{{half, 0, 0}, {0, 0, half}, slant * (reach / 2)}}, patch.centre() + slant * (reach / 2)};
    Transform sunken = *cubeToWorld_;
    sunken.translation().y() -= 0.002 * reach;

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[0].id());
    glViewport(0, 0, side_, side_);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendEquation(GL_MAX);
    drawCasters(pass, caster_, casters, sunken.inverse());
    glBlendEquation(GL_FUNC_ADD);
    glDisable(GL_BLEND);

    pass.use(blur_);
    for (std::size_t from = 0; from < 2; ++from) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[1 - from].id());
        textures_[from].bind(0);
        blur_.set("stride", Eigen::Vector2d(Eigen::Vector2d::Unit(from == 0 ? 0 : 1) / side_));
        pass.drawScreen();
    }
    pass.restoreTarget();
}

void GroundShadow::draw(RenderPass& pass, double tight, double wide) {
    if (!cubeToWorld_) return;
    pass.use(ground_);
    ground_.set("darkness", Eigen::Vector2d(tight, wide));
    ground_.set("squareToEye", pass.shot.projection.view() * *cubeToWorld_);
    textures_[0].bind(0);
    noVertices_.bind();
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace kinetake
