#include "model/io/import/obj_reader.h"

#include <charconv>
#include <limits>
#include <map>
#include <optional>

#include "model/geometry/triangulator.h"
#include "model/io/files/files.h"
#include "model/io/files/limits.h"

namespace kinetake {
namespace {

bool isObjSpace(char c) {
    return c == ' ' || c == '\t' || c == '\f' || c == '\v';
}

std::string_view withoutSpaces(std::string_view text) {
    while (!text.empty() && isObjSpace(text.front())) text.remove_prefix(1);
    while (!text.empty() && isObjSpace(text.back())) text.remove_suffix(1);
    return text;
}

/// Takes the next word off `rest`. It is empty at the end and at a comment.
std::string_view takeWord(std::string_view& rest) {
    std::size_t begin = 0;
    while (begin < rest.size() && isObjSpace(rest[begin])) ++begin;
    std::size_t end = begin;
    // The "#" of Microsoft's "1.#INF" starts no comment.
    while (end < rest.size() && !isObjSpace(rest[end]) &&
           (rest[end] != '#' || (end > begin && rest[end - 1] == '.'))) {
        ++end;
    }
    const std::string_view word = rest.substr(begin, end - begin);
    rest.remove_prefix(end);
    return word;
}

/// At most this many bytes from the start, in whole characters.
std::string_view cutShort(std::string_view text, std::size_t end) {
    while (end > 0 && end < text.size() && (text[end] & 0xC0) == 0x80) --end;
    return text.substr(0, end);
}

/// Names such as "Material #25" are common, so a comment after a name needs a space on both sides of its "#".
std::string_view objName(std::string_view rest) {
    return cutShort(withoutSpaces(rest.substr(0, std::min(rest.find(" # "), rest.find("\t# ")))),
                    limits::nameBytes);
}

/// The start of a word, to quote in a message.
std::string_view quotedWord(std::string_view word) {
    return cutShort(word, 40);
}

class ObjParser {
public:
    Result<ObjContent> parse(std::string_view text) {
        if (text.empty()) return badInput("the file is empty"_tr);
        rest_ = text;
        while (!rest_.empty()) {
            line_ = linesRead_ + 1;
            if (const Status status = readStatement(takeLine()); !status)
                return onLine(line_, status.error());
        }
        for (const auto& [line, vertex] : forwardReferences_) {
            if (vertex >= mesh_.vertices.size())
                return onLine(line, missingVertex(std::to_string(vertex + 1)));
        }
        if (mesh_.triangles.empty())
            return badInput("it has no faces; export a surface, not only points or lines"_tr);
        KT_TRY(cutPolygons());
        attachUvs();
        attachMaterials();
        content_.file.parts = parts();
        content_.file.mesh = std::move(mesh_);
        return std::move(content_);
    }

private:
    static constexpr VertexIndex noUv = std::numeric_limits<VertexIndex>::max();
    /// Further out, single precision could not hold a vertex's square.
    static constexpr double largestCoordinate = 1e15;

    struct Corner {
        VertexIndex vertex;
        VertexIndex uv;
    };
    /// Its triangles are a fan until all the vertices are known.
    struct Polygon {
        std::uint32_t firstTriangle, corners;
    };
    /// What holds from one triangle until the next run.
    struct Run {
        std::size_t firstTriangle = 0;
        std::string_view object, group, material;
    };

    std::string_view takeLine() {
        const std::size_t end = std::min(rest_.find('\n'), rest_.size());
        const std::string_view line = rest_.substr(0, end);
        rest_.remove_prefix(std::min(end + 1, rest_.size()));
        ++linesRead_;
        return withoutSpaces(line);
    }

    /// Only lines of numbers go on after a backslash: one that ends a name or a comment belongs to it.
    std::string_view continued(std::string_view line) {
        const auto goesOn = [](std::string_view part) {
            return part.ends_with('\\') && part.find('#') == std::string_view::npos;
        };
        if (!goesOn(line)) return line;
        joined_.clear();
        for (; goesOn(line); line = takeLine()) joined_.append(line, 0, line.size() - 1) += ' ';
        return joined_ += line;
    }

    Status readStatement(std::string_view line) {
        const std::string_view word = takeWord(line);
        if (word.empty()) return {};
        if (word == "v" || word == "V") return readVertex(continued(line));
        if (word == "f" || word == "F") return readFace(continued(line));
        const std::string keyword = lowerCase(word);
        if (keyword == "vt") return readUv(continued(line));
        if (keyword == "l") return readLine(continued(line));
        if (keyword == "o") {
            run_.object = objName(line);
            run_.group = {};
        } else if (keyword == "g") {
            const std::string_view name = objName(line);
            run_.group = name == "default" || name == "(null)" ? "" : name;
        } else if (keyword == "usemtl") {
            run_.material = objName(line);
        } else if (keyword == "mtllib") {
            if (content_.materialLibraries.size() < limits::materialLibraries)
                content_.materialLibraries.emplace_back(objName(line));
        } else {
            continued(line);
            return skipStatement(keyword, word);
        }
        runChanged_ = true;
        return {};
    }

    Status skipStatement(std::string_view keyword, std::string_view word) {
        constexpr std::array<std::string_view, 7> harmless{"vn", "s", "p", "vp", "vc", "mg", "usemap"};
        if (std::ranges::find(harmless, keyword) != harmless.end()) return {};
        // A digit may end a statement, as in "curv2" or "vt1". After one letter, a space is missing.
        const std::size_t letters = keyword.find_first_not_of("abcdefghijklmnopqrstuvwxyz_");
        if (letters != std::string_view::npos &&
            (letters < 2 || keyword.find_first_not_of("0123456789", letters) != std::string_view::npos)) {
            return badInput("\"%1\" is not a statement of an OBJ file"_tr, quotedWord(word));
        }
        if (!std::exchange(warnedOfStatement_, true)) {
            content_.warnings.push_back(
                onLine(line_, badInput("\"%1\" statements are not read"_tr, quotedWord(word))).message);
        }
        return {};
    }

    Status readVertex(std::string_view rest) {
        if (mesh_.vertices.size() == limits::meshVertices)
            return badInput("there are more than %1 vertices"_tr, limits::meshVertices);
        Vec3 position;
        std::size_t count = 0;
        // What follows the third number is a weight for curves or a colour.
        for (std::string_view word; !(word = takeWord(rest)).empty(); ++count) {
            const std::optional<double> number = objNumber(word);
            if (!number) return badInput("\"%1\" is not a number"_tr, quotedWord(word));
            if (count >= 3) continue;
            if (!std::isfinite(*number)) return badInput("%1 is not a finite number"_tr, quotedWord(word));
            if (std::abs(*number) > largestCoordinate)
                return badInput("%1 is too large for a coordinate"_tr, quotedWord(word));
            position[count] = *number;
        }
        if (count < 3) return badInput("a vertex needs 3 coordinates, but this one has %1"_tr, count);
        mesh_.vertices.push_back(position);
        return {};
    }

    /// A bad texture coordinate spoils no geometry, so it is read as 0.
    Status readUv(std::string_view rest) {
        if (uvs_.size() == 3 * limits::meshTriangles) {
            return badInput("there are more than %1 texture coordinates"_tr, uvs_.size());
        }
        for (float& coordinate : uvs_.emplace_back()) {
            const std::string_view word = takeWord(rest);
            const std::optional<double> number = word.empty() ? 0 : objNumber(word);
            const bool usable = number && std::abs(*number) <= largestCoordinate;
            coordinate = usable ? static_cast<float>(*number) : 0;
            if (!usable) faultyUvs_ = true;
        }
        return {};
    }

    Error missingVertex(std::string_view number) const {
        return badInput("the face uses vertex %1, but the vertices are numbered from 1 to %2"_tr,
                        quotedWord(number), mesh_.vertices.size());
    }

    /// From 0. A negative number counts back from the latest of `count`.
    static std::optional<VertexIndex> takeIndex(std::string_view& word, std::size_t count) {
        if (word.starts_with('+')) word.remove_prefix(1);
        std::int64_t number = 0;
        word.remove_prefix(std::from_chars(word.data(), word.data() + word.size(), number).ptr - word.data());
        const std::int64_t index = number < 0 ? number + static_cast<std::int64_t>(count) : number - 1;
        if (index < 0 || index >= noUv) return std::nullopt;
        return static_cast<VertexIndex>(index);
    }

    Status readCorner(std::string_view word) {
        std::string_view rest = word;
        const std::optional<VertexIndex> vertex = takeIndex(rest, mesh_.vertices.size());
        const std::string_view number = word.substr(0, word.size() - rest.size());
        const bool onlyIndices = std::ranges::all_of(
            rest, [](char c) { return c == '/' || c == '-' || c == '+' || (c >= '0' && c <= '9'); });
        if (number.empty() || !onlyIndices || (!rest.empty() && rest.front() != '/')) {
            return badInput("\"%1\" is not a vertex number"_tr, quotedWord(word));
        }
        if (!vertex) return missingVertex(number);
        if (*vertex >= mesh_.vertices.size() &&
            (forwardReferences_.empty() || *vertex > forwardReferences_.back().second)) {
            forwardReferences_.emplace_back(line_, *vertex);
        }
        if (!rest.empty()) rest.remove_prefix(1);
        corners_.push_back({*vertex, takeIndex(rest, uvs_.size()).value_or(noUv)});
        return {};
    }

    Status readFace(std::string_view rest) {
        corners_.clear();
        for (std::string_view word; !(word = takeWord(rest)).empty();) {
            if (corners_.size() == limits::faceCorners)
                return badInput("the face has more than %1 corners"_tr, limits::faceCorners);
            KT_TRY(readCorner(word));
        }
        if (corners_.size() < 3)
            return badInput("a face needs 3 corners, but this one has %1"_tr, corners_.size());
        // Some programs write a triangle as a quad with one corner twice.
        for (std::size_t k = corners_.size(); k-- > 0 && corners_.size() > 3;) {
            if (corners_[k].vertex == corners_[(k + 1) % corners_.size()].vertex)
                corners_.erase(corners_.begin() + k);
        }
        const auto first = static_cast<std::uint32_t>(mesh_.triangles.size());
        if (first + corners_.size() - 2 > limits::meshTriangles)
            return badInput("there are more than %1 triangles"_tr, limits::meshTriangles);
        if (std::exchange(runChanged_, false)) {
            run_.firstTriangle = first;
            runs_.push_back(run_);
        }
        if (corners_.size() > 3) polygons_.push_back({first, static_cast<std::uint32_t>(corners_.size())});
        for (std::size_t k = 2; k < corners_.size(); ++k) {
            mesh_.triangles.push_back({corners_[0].vertex, corners_[k - 1].vertex, corners_[k].vertex});
            triangleUvs_.push_back({corners_[0].uv, corners_[k - 1].uv, corners_[k].uv});
        }
        return {};
    }

    /// Lines are no part of the surface, so one that can't be read spoils nothing.
    Status readLine(std::string_view rest) {
        std::optional<VertexIndex> last;
        for (std::string_view word; !(word = takeWord(rest)).empty();) {
            const std::optional<VertexIndex> vertex = takeIndex(word, mesh_.vertices.size());
            if (last && vertex && content_.file.lines.size() < limits::meshVertices)
                content_.file.lines.push_back({*last, *vertex});
            last = vertex;
        }
        return {};
    }

    Status cutPolygons() {
        Triangulator cutter;
        std::vector<Vec3> points;
        for (const Polygon& polygon : polygons_) {
            corners_.clear();
            points.clear();
            for (std::uint32_t k = 0; k < polygon.corners; ++k) {
                const std::size_t triangle = polygon.firstTriangle + (k < 2 ? 0 : k - 2),
                                  place = std::min(k, 2U);
                corners_.push_back({mesh_.triangles[triangle][place], triangleUvs_[triangle][place]});
                points.push_back(mesh_.vertices[corners_.back().vertex]);
            }
            std::size_t triangle = polygon.firstTriangle;
            for (const auto [a, b, c] : cutter.cut(points)) {
                mesh_.triangles[triangle] = {corners_[a].vertex, corners_[b].vertex, corners_[c].vertex};
                triangleUvs_[triangle++] = {corners_[a].uv, corners_[b].uv, corners_[c].uv};
            }
            if (cutter.work() > limits::earTests)
                return badInput("its faces are too intricate; export them as triangles"_tr);
        }
        return {};
    }

    void attachUvs() {
        if (uvs_.empty()) return;
        bool used = false;
        mesh_.cornerUvs.reserve(3 * triangleUvs_.size());
        for (const Triangle& triangle : triangleUvs_) {
            for (const VertexIndex uv : triangle) {
                mesh_.cornerUvs.push_back(uv < uvs_.size() ? uvs_[uv] : Uv{});
                used = used || uv < uvs_.size();
                faultyUvs_ = faultyUvs_ || (uv >= uvs_.size() && uv != noUv);
            }
        }
        if (!used) mesh_.cornerUvs.clear();
        if (faultyUvs_)
            content_.warnings.emplace_back("some texture coordinates are missing or are not numbers"_tr);
    }

    std::size_t endOf(const Run& run) const {
        return &run == &runs_.back() ? mesh_.triangles.size() : (&run + 1)->firstTriangle;
    }

    void attachMaterials() {
        if (content_.materialLibraries.empty()) return;
        std::map<std::string_view, std::uint32_t> numbers;
        for (const Run& run : runs_) {
            const auto [entry, fresh] = numbers.emplace(run.material, numbers.size());
            if (fresh) mesh_.materials.push_back({std::string(run.material)});
            if (mesh_.materials.size() > limits::meshParts) break;
            mesh_.triangleMaterials.resize(endOf(run), entry->second);
        }
    }

    /// The groups of an object are its parts, and the object's name is kept where it tells them from others'.
    std::vector<MeshPart> parts() const {
        struct Grouping {
            std::string_view firstGroup;
            bool severalGroups = false, looseFaces = false;
        };
        std::map<std::string_view, Grouping> objects;
        for (const Run& run : runs_) {
            Grouping& object = objects.emplace(run.object, Grouping{run.group}).first->second;
            object.severalGroups = object.severalGroups || run.group != object.firstGroup;
            object.looseFaces = object.looseFaces || run.group.empty();
        }
        std::vector<MeshPart> parts;
        std::map<std::string, std::size_t> numbers;
        for (const Run& run : runs_) {
            const Grouping& object = objects.at(run.object);
            std::string name(run.object);
            if (!run.group.empty() && (object.severalGroups || name.empty())) {
                const bool qualified = !name.empty() && objects.size() > 1 && !object.looseFaces;
                if (!qualified) name.clear();
                if (qualified) name += '/';
                name += run.group;
            }
            if (name.empty() && objects.size() == 1 && !object.severalGroups) return {};
            if (name.empty()) name = "default";
            const auto [entry, fresh] = numbers.emplace(name, parts.size());
            if (fresh) parts.push_back({name});
            if (parts.size() > limits::meshParts) break;
            for (std::size_t t = run.firstTriangle; t < endOf(run); ++t)
                parts[entry->second].triangles.push_back(t);
        }
        return parts;
    }

    std::string_view rest_;
    std::size_t linesRead_ = 0, line_ = 0;
    std::string joined_;

    ObjContent content_;
    Mesh mesh_;
    std::vector<Uv> uvs_;
    std::vector<Triangle> triangleUvs_;
    std::vector<Corner> corners_;
    std::vector<Polygon> polygons_;
    /// Lines that use a vertex before its `v` line, each a higher one than the last.
    std::vector<std::pair<std::size_t, VertexIndex>> forwardReferences_;
    std::vector<Run> runs_;
    Run run_;
    bool runChanged_ = true, faultyUvs_ = false, warnedOfStatement_ = false;
};

}  // namespace

std::optional<double> objNumber(std::string_view word) {
    if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
    const char* end = word.data() + word.size();
    double number = 0;
    const auto [stop, problem] = std::from_chars(word.data(), end, number);
    if (stop == end && problem == std::errc()) return number;
    if (stop == end && problem == std::errc::result_out_of_range) {
        const bool tiny =
            word.find("e-") != std::string_view::npos || word.find("E-") != std::string_view::npos;
        return tiny ? 0 : std::numeric_limits<double>::infinity();
    }
    // Programs that print in the user's locale write decimal commas.
    const std::size_t comma = word.find(',');
    if (comma == std::string_view::npos || word.find('.') != std::string_view::npos) return std::nullopt;
    return objNumber(std::string(word).replace(comma, 1, "."));
}

Result<ObjContent> parseObj(std::string_view text) {
    return ObjParser().parse(text);
}

}  // namespace kinetake
