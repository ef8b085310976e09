#include "views/render/core/gl.h"

#include <QFile>
#include <array>
#include <string_view>

namespace kinetake::gl {
namespace {

QByteArray shaderText(const std::string& name) {
    QFile file(QString::fromStdString(":/shaders/" + name + ".glsl"));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray("#error no such shader\n");
}

using DriverLog = std::array<char, 2048>;

}  // namespace

bool rendersInSoftware() {
    const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    const std::string_view driver = name ? name : "";
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Software"},
                               [&](const char* word) { return driver.find(word) != std::string_view::npos; });
}

void Buffer::uploadBytes(std::span<const std::byte> bytes) {
    // This target belongs to no vertex array, so filling a buffer disturbs none.
    glBindBuffer(GL_COPY_WRITE_BUFFER, id());
    glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_DYNAMIC_DRAW);
}

void VertexArray::attribute(GLuint location, const Buffer& buffer, GLint components, GLenum type,
                            std::size_t stride, std::size_t offset, GLuint divisor) const {
    bind();
    glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, components, type, GL_TRUE, static_cast<GLsizei>(stride),
                          reinterpret_cast<const void*>(offset));
    glVertexAttribDivisor(location, divisor);
}

void VertexArray::indices(const Buffer& buffer) const {
    bind();
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer.id());
}

void Texture::bind(GLuint unit, GLenum target) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, id());
}

void Texture::allocate(QSize size, GLint internalFormat, GLenum format, GLenum type, const void* pixels,
                       GLint filter) const {
    bind(0);
    glTexImage2D(GL_TEXTURE_2D, 0, internalFormat, size.width(), size.height(), 0, format, type, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

Program::Program(std::string name, std::string defines)
    : name_(std::move(name)), defines_(std::move(defines)) {}

Program::~Program() {
    glDeleteProgram(id_);
}

void Program::attach(GLenum stage, const char* stageName) {
    const QByteArray text = "#version 330 core\n#define " + QByteArray(stageName) + '\n' + defines_.c_str() +
                            '\n' + shaderText("common") + "\n#line 1\n" + shaderText(name_);
    const char* source = text.constData();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        DriverLog log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        problem_ = name_ + ": " + log.data();
    }
    glAttachShader(id_, shader);
    glDeleteShader(shader);
}

void Program::build() {
    id_ = glCreateProgram();
    attach(GL_VERTEX_SHADER, "VERTEX");
    attach(GL_FRAGMENT_SHADER, "FRAGMENT");
    glLinkProgram(id_);
    GLint linked = GL_FALSE;
    glGetProgramiv(id_, GL_LINK_STATUS, &linked);
    if (!linked && problem_.empty()) {
        DriverLog log{};
        glGetProgramInfoLog(id_, log.size(), nullptr, log.data());
        problem_ = name_ + ": " + log.data();
    }
}

void Program::bind() {
    if (id_ == 0) build();
    glUseProgram(problem_.empty() ? id_ : 0);
}

GLint Program::location(const char* uniform) {
    const auto [place, isNew] = locations_.try_emplace(uniform, -1);
    if (isNew && problem_.empty()) place->second = glGetUniformLocation(id_, uniform);
    return place->second;
}

void Program::set(const char* uniform, int value) {
    glUniform1i(location(uniform), value);
}

void Program::set(const char* uniform, double value) {
    glUniform1f(location(uniform), static_cast<float>(value));
}

void Program::set(const char* uniform, Vec3 value) {
    const Vec3f v = value.as<float>();
    glUniform3f(location(uniform), v.x, v.y, v.z);
}

void Program::set(const char* uniform, const Eigen::Vector2d& value) {
    glUniform2f(location(uniform), static_cast<float>(value.x()), static_cast<float>(value.y()));
}

void Program::set(const char* uniform, const Eigen::Matrix4d& value) {
    const Eigen::Matrix4f single = value.cast<float>();
    glUniformMatrix4fv(location(uniform), 1, GL_FALSE, single.data());
}

void Program::set(const char* uniform, const Transform& value) {
    Eigen::Matrix4d matrix = Eigen::Matrix4d::Identity();
    matrix.topRows<3>() = value.matrix();
    set(uniform, matrix);
}

}  // namespace kinetake::gl
