#pragma once

#include <assimp/MemoryIOWrapper.h>

#include <functional>
#include <map>
#include <string>

#include "model/core/result.h"

namespace kinetake {

/// Gives Assimp its files from memory, so that it opens no pipe or device and nothing over the limit.
class GuardedFiles : public Assimp::IOSystem {
public:
    using Reader = std::function<Result<std::string>(const std::string& path)>;

    /// Other files come from `readOther`, if there is one.
    explicit GuardedFiles(std::map<std::string, std::string> files, Reader readOther = {})
        : files_(std::move(files)), readOther_(std::move(readOther)) {}

    bool Exists(const char* path) const override { return content(path) != nullptr; }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* path, const char* /*mode*/) override {
        const std::string* bytes = content(path);
        if (!bytes) return nullptr;
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()),
                                          bytes->size());
    }
    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    const std::string* content(const std::string& path) const {
        if (const auto found = files_.find(path); found != files_.end()) return &found->second;
        if (!readOther_) return nullptr;
        Result<std::string> bytes = readOther_(path);
        return bytes ? &(files_[path] = *std::move(bytes)) : nullptr;
    }

    mutable std::map<std::string, std::string> files_;
    Reader readOther_;
};

}  // namespace kinetake
