#include "model/io/import/truncation.h"

#include <charconv>
#include <cstdint>
#include <cstring>
#include <optional>
#include <sstream>
#include <vector>

#include "model/core/file_names.h"

namespace kinetake {
namespace {

/// Assimp hangs, aborts or makes up faces on a cut-off PLY file, so its header is first held against its
/// body.
class PlyWalker {
public:
    static bool isWhole(std::string_view content) {
        const std::size_t headerEnd = content.find('\n', content.find("end_header"));
        if (headerEnd == std::string_view::npos) return false;
        PlyWalker walker;
        walker.body_ = content.substr(headerEnd + 1);
        return walker.walk(std::istringstream(std::string(content.substr(0, headerEnd))));
    }

private:
    /// The sizes of a property's numbers: one, or those of a list's length and of its items.
    using Field = std::vector<std::size_t>;
    struct Element {
        std::string name;
        std::uint64_t count = 0;
        std::vector<Field> fields;
    };

    static std::size_t sizeOfType(std::string_view type) {
        if (type.ends_with("char") || type.ends_with('8')) return 1;
        if (type.ends_with("short") || type.ends_with("16")) return 2;
        return type == "double" || type.ends_with("64") ? 8 : 4;
    }

    bool walk(std::istringstream header) {
        std::vector<Element> elements;
        for (std::string line, keyword, first, second, third; std::getline(header, line); keyword.clear()) {
            std::istringstream(line) >> keyword >> first >> second >> third;
            if (keyword == "format") format_ = first;
            if (keyword == "element") elements.push_back({first, std::strtoull(second.c_str(), nullptr, 10)});
            if (keyword != "property" || elements.empty()) continue;
            elements.back().fields.push_back(first == "list" ? Field{sizeOfType(second), sizeOfType(third)}
                                                             : Field{sizeOfType(first)});
        }
        for (const auto& [name, count, fields] : elements) {
            if (count > body_.size() || (count > 0 && fields.empty())) return false;
            for (std::uint64_t k = 0; k < count * fields.size(); ++k) {
                if (!skipField(fields[k % fields.size()], name == "face" && k % fields.size() == 0))
                    return false;
            }
        }
        return true;
    }

    /// A face's first list is its corners, of which it needs some.
    bool skipField(const Field& field, bool isCorners) {
        const std::optional<std::uint64_t> length = takeNumber(field[0]);
        if (!length || field.size() == 1) return length.has_value();
        for (std::uint64_t k = 0; k < *length; ++k) {
            if (!takeNumber(field[1])) return false;
        }
        return *length > 0 || !isCorners;
    }

    /// Its value is right only for a whole number. Nothing at the end of the file.
    std::optional<std::uint64_t> takeNumber(std::size_t size) {
        std::uint64_t number = 0;
        if (format_ == "ascii") {
            body_.remove_prefix(std::min(body_.find_first_not_of(" \t\r\n"), body_.size()));
            size = std::min(body_.find_first_of(" \t\r\n"), body_.size());
            std::from_chars(body_.data(), body_.data() + size, number);
        } else if (size <= body_.size()) {
            for (std::size_t k = 0; k < size; ++k) {
                number = number << 8 |
                         static_cast<std::uint8_t>(body_[format_ == "binary_big_endian" ? k : size - 1 - k]);
            }
        }
        if (size == 0 || size > body_.size()) return std::nullopt;
        body_.remove_prefix(size);
        return number;
    }

    std::string_view body_;
    std::string format_;
};

/// What its header promises, if it is a binary file and holds that much.
std::optional<std::size_t> binaryStlSize(std::string_view content) {
    constexpr std::size_t countOffset = 80, headerBytes = 84, triangleBytes = 50;
    if (content.size() < headerBytes) return std::nullopt;
    std::uint32_t count = 0;
    std::memcpy(&count, content.data() + countOffset, sizeof count);
    const std::size_t size = headerBytes + triangleBytes * count;
    // Four letters of text would promise more than the largest file holds.
    return count > 0 && size <= content.size() ? std::optional(size) : std::nullopt;
}

}  // namespace

bool isWholePly(std::string_view content) {
    return PlyWalker::isWhole(content);
}

bool isWholeStl(std::string_view content) {
    if (binaryStlSize(content)) return true;
    constexpr std::size_t endingBytes = 2048;
    const std::string ending =
        lowerCase(content.substr(content.size() - std::min(content.size(), endingBytes)));
    const std::size_t lastFacet = ending.rfind("endfacet");
    return ending.find("endsolid", lastFacet + 1) != std::string::npos;
}

void tidyStl(std::string& content) {
    if (const std::optional<std::size_t> size = binaryStlSize(content)) {
        content.resize(*size);
        return;
    }
    if (content.starts_with("\xEF\xBB\xBF")) content.erase(0, 3);
    if (content.find("endfacet") == std::string::npos) content = lowerCase(content);
}

}  // namespace kinetake
