#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>
#include <stdexcept>
#include <string>

namespace kinetake::test {

/// A new folder that is removed with this object. Its name holds what paths and URIs trip over.
class WorkFolder {
public:
    WorkFolder() : path_(std::filesystem::temp_directory_path() / "kinetake 测试 %41?#-XXXXXX") {
        if (!::mkdtemp(path_.data())) throw std::runtime_error("no temporary folder");
    }
    WorkFolder(const WorkFolder&) = delete;
    WorkFolder& operator=(const WorkFolder&) = delete;
    ~WorkFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    std::string operator/(const std::string& name) const { return path_ + '/' + name; }

    std::string write(const std::string& name, const std::string& content) const {
        std::filesystem::create_directories(std::filesystem::path(*this / name).parent_path());
        std::ofstream(*this / name, std::ios::binary) << content;
        return *this / name;
    }

    std::string read(const std::string& name) const {
        std::ifstream file(*this / name, std::ios::binary);
        return {std::istreambuf_iterator<char>(file), {}};
    }

    std::set<std::string> list(const std::string& name = {}) const {
        std::set<std::string> names;
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator(*this / name, ignored)) {
            names.insert(entry.path().filename());
        }
        return names;
    }

private:
    std::string path_;
};

}  // namespace kinetake::test
