#pragma once

#include <map>

#include "views/modules/smoke/render/turbulence.h"
#include "views/render/core/gl.h"
#include "views/render/core/layer.h"

namespace kinetake {

/// Draws smoke by marching rays through it, at as many pixels as the picture's quality can afford.
class RayMarcher {
public:
    /// The smoke of the shot's ghost is thinner, and in the ghosts' colour.
    void draw(RenderPass& pass, const Object& object, const DensityGrid& smoke, bool ghost);
    /// Frees the textures of frames that are gone.
    void dropUnused();

private:
    /// Kept while only the camera moves.
    struct Uploaded {
        std::weak_ptr<const Frame> frame;
        SmokeLighting lighting;
        CellBox box;
        double largestDepth = 0;
        bool isTinted = false, burns = false;
        gl::Texture texture, tints, fire, flow;
        Cell flowSize;
        double flowStride = 1, fastest = 0;
    };

    const Uploaded& upload(const Shot& shot, const Object& object, const DensityGrid& smoke, bool ghost);
    static void setNoiseUniforms(gl::Program& march, const Uploaded& volume, const DensityGrid& smoke,
                                 const CellBox& box, double time);
    void bindNoise(GLuint unit);
    void bindTarget(QSize pixels);
    gl::Program& program(const char* name, const std::string& defines);

    std::map<std::pair<ObjectId, bool>, Uploaded> uploaded_;
    std::map<std::string, gl::Program> programs_;
    std::optional<gl::Texture> noise_;
    gl::Framebuffer framebuffer_;
    gl::Texture marched_;
    QSize marchedSize_;
    bool warmedUp_ = false;
};

}  // namespace kinetake
