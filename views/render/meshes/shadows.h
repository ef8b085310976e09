#pragma once

#include <array>
#include <span>

#include "views/render/core/layer.h"
#include "views/render/meshes/gpu_mesh.h"

namespace kinetake {

using Casters = std::span<const GpuMesh* const>;

/// The depth of the nearest surface as the key light sees it.
class KeyShadow {
public:
    void draw(RenderPass& pass, Casters casters);
    /// Gives the map to a program of surface.glsl, on this texture unit.
    void bindTo(const RenderPass& pass, gl::Program& program, int unit) const;

private:
    gl::Program program_{"caster"};
    gl::Texture depth_;
    gl::Framebuffer framebuffer_;
    bool allocated_ = false;
    Transform worldToLight_;
    double texel_ = 0;
};

/// A soft shadow on the ground, darkest and sharpest where something touches it.
class GroundShadow {
public:
    /// `side` is that of its texture.
    explicit GroundShadow(int side);

    /// `light` points up, towards what casts it.
    void prepare(RenderPass& pass, Casters casters, double groundHeight, Vec3 light);
    /// The opacities of its tight part and its wide one.
    void draw(RenderPass& pass, double tight, double wide);

private:
    int side_;
    gl::Program caster_{"caster"}, blur_{"contact_shadow", "#define BLUR"}, ground_{"contact_shadow"};
    std::array<gl::Texture, 2> textures_;
    std::array<gl::Framebuffer, 2> framebuffers_;
    gl::VertexArray noVertices_;
    /// From the cube of side 2 that the shadow is made in, whose face at z = -1 is the ground.
    std::optional<Transform> cubeToWorld_;
};

}  // namespace kinetake
