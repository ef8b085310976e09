#include "model/geometry/mesh_parts.h"

#include <algorithm>
#include <set>

#include "model/core/spelling.h"

namespace kinetake {

Result<std::vector<bool>> trianglesOfParts(const MeshFile& file, std::span<const std::string> names) {
    std::vector<bool> chosen(file.mesh.triangles.size(), names.empty());
    for (const std::string& name : names) {
        const bool exact = std::ranges::find(file.parts, name, &MeshPart::name) != file.parts.end();
        bool found = false;
        for (const MeshPart& part : file.parts) {
            // A group of an object is named "object/group", and answers to either half.
            const bool half = part.name.starts_with(name + '/') || part.name.ends_with('/' + name);
            if (exact ? part.name != name : !half) continue;
            found = true;
            for (const std::uint32_t triangle : part.triangles) chosen[triangle] = true;
        }
        if (!found) {
            std::vector<std::string> known(file.parts.size());
            std::ranges::transform(file.parts, known.begin(), &MeshPart::name);
            return badInput("there is no part \"%1\"; the nearest is \"%2\""_tr, name,
                            nearestSpelling(name, known));
        }
    }
    return chosen;
}

Result<Mesh> selectParts(const MeshFile& file, std::span<const std::string> names,
                         std::vector<VertexIndex>* sources) {
    KT_ASSIGN(const std::vector<bool> chosen, trianglesOfParts(file, names));
    const Mesh& whole = file.mesh;
    Mesh mesh{.materials = whole.materials};
    std::vector<bool> used(whole.vertices.size());
    for (std::size_t t = 0; t < chosen.size(); ++t) {
        if (!chosen[t]) continue;
        mesh.triangles.push_back(whole.triangles[t]);
        if (!whole.triangleMaterials.empty()) mesh.triangleMaterials.push_back(whole.triangleMaterials[t]);
        for (std::size_t corner = 0; corner < 3; ++corner) {
            used[whole.triangles[t][corner]] = true;
            if (!whole.cornerUvs.empty()) mesh.cornerUvs.push_back(whole.cornerUvs[3 * t + corner]);
        }
    }
    std::vector<VertexIndex> renumbered(used.size());
    for (std::size_t v = 0; v < used.size(); ++v) {
        renumbered[v] = static_cast<VertexIndex>(mesh.vertices.size());
        if (used[v]) mesh.vertices.push_back(whole.vertices[v]);
        if (used[v] && sources) sources->push_back(static_cast<VertexIndex>(v));
    }
    for (Triangle& triangle : mesh.triangles) {
        for (VertexIndex& vertex : triangle) vertex = renumbered[vertex];
    }
    return mesh;
}

std::vector<VertexIndex> looseLinesOfParts(const MeshFile& file, std::span<const std::string> names) {
    std::vector<VertexIndex> sources, pairs;
    if (file.lines.empty() || !selectParts(file, names, &sources)) return pairs;
    std::set<std::pair<VertexIndex, VertexIndex>> loose;
    for (const auto& [a, b] : file.lines) loose.insert(std::minmax(a, b));
    for (const Triangle& triangle : file.mesh.triangles) {
        for (std::size_t k = 0; k < 3; ++k) loose.erase(std::minmax(triangle[k], triangle[(k + 1) % 3]));
    }
    for (const auto& [a, b] : loose) {
        if (a == b || !std::ranges::binary_search(sources, a) || !std::ranges::binary_search(sources, b))
            continue;
        for (const VertexIndex v : {a, b})
            pairs.push_back(static_cast<VertexIndex>(std::ranges::lower_bound(sources, v) - sources.begin()));
    }
    return pairs;
}

}  // namespace kinetake
