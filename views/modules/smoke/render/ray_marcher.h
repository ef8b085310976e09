#pragma once

#include <map>

#include "views/modules/smoke/render/smoke_volume.h"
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
        gl::Texture texture;
    };

    const Uploaded& upload(const Shot& shot, const Object& object, const DensityGrid& smoke, bool ghost);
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
