#pragma once

// OpenGL 3.3 core through libglvnd, which serves whatever context is current, Qt's or EGL's.
// It clashes with Qt's own OpenGL headers, so no file with widgets includes it.
#define GL_GLEXT_PROTOTYPES 1
#include <GL/glcorearb.h>

#include <QSize>
#include <cstddef>
#include <span>
#include <string>
#include <unordered_map>
#include <utility>

#include "model/geometry/transform.h"

// Each of these is made, used and destroyed while the renderer's context is current.

namespace kinetake::gl {

/// Whether the current context draws on the processor rather than on a graphics card.
bool rendersInSoftware();

/// Owns one OpenGL name.
template <void (*generate)(GLsizei, GLuint*), void (*release)(GLsizei, const GLuint*)>
class Name {
public:
    Name() { generate(1, &id_); }
    Name(Name&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
    Name& operator=(Name&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }
    ~Name() { release(1, &id_); }

    GLuint id() const { return id_; }

private:
    GLuint id_ = 0;
};

using Framebuffer = Name<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Name<glGenRenderbuffers, glDeleteRenderbuffers>;

class Buffer : public Name<glGenBuffers, glDeleteBuffers> {
public:
    /// Replaces its content with a vector's or a span's.
    template <class Values>
    void upload(const Values& values) {
        uploadBytes(std::as_bytes(std::span(values)));
    }

private:
    void uploadBytes(std::span<const std::byte> bytes);
};

class VertexArray : public Name<glGenVertexArrays, glDeleteVertexArrays> {
public:
    void bind() const { glBindVertexArray(id()); }
    /// Feeds a shader input from a buffer. Whole-number types arrive as fractions from 0 to 1.
    /// A divisor of 1 advances it for each instance.
    void attribute(GLuint location, const Buffer& buffer, GLint components, GLenum type, std::size_t stride,
                   std::size_t offset, GLuint divisor = 0) const;
    void indices(const Buffer& buffer) const;
};

class Texture : public Name<glGenTextures, glDeleteTextures> {
public:
    void bind(GLuint unit, GLenum target = GL_TEXTURE_2D) const;
    /// Makes it a 2D texture without mipmaps, clamped at its edges, and leaves it bound to unit 0.
    void allocate(QSize size, GLint internalFormat, GLenum format, GLenum type, const void* pixels = nullptr,
                  GLint filter = GL_LINEAR) const;
};

/// The shaders in the resource NAME.glsl, whose stages stand under `#ifdef VERTEX` and
/// `#ifdef FRAGMENT`. Before it come the version, `defines` and common.glsl. It compiles at its first use.
class Program {
public:
    explicit Program(std::string name, std::string defines = {});
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    /// Layers call `RenderPass::use`, which also sets what common.glsl declares.
    void bind();
    /// What the driver said if it refused the shaders; otherwise empty.
    const std::string& problem() const { return problem_; }

    // For the bound program. A name that it lacks is ignored.
    void set(const char* uniform, int value);
    void set(const char* uniform, double value);
    void set(const char* uniform, Vec3 value);
    void set(const char* uniform, const Eigen::Vector2d& value);
    void set(const char* uniform, const Eigen::Matrix4d& value);
    void set(const char* uniform, const Transform& value);
    GLint location(const char* uniform);

private:
    void build();
    void attach(GLenum stage, const char* stageName);

    std::string name_, defines_, problem_;
    GLuint id_ = 0;
    std::unordered_map<std::string, GLint> locations_;
};

}  // namespace kinetake::gl
