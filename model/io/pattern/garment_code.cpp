#include <map>
#include <numbers>

#include "model/io/files/json_document.h"
#include "model/io/pattern/pattern_file.h"

namespace kinetake {
namespace {

/// A "right_wrong" stitch lays one panel on the other, as a lapel lies on its front.
constexpr double lapelFold = 165;

/// GarmentCode's specification files, and those of the Garment Pattern Generator before it.
class GarmentCodeReader {
public:
    explicit GarmentCodeReader(const JsonDocument& document) : document_(document) {}

    Result<PatternFile> run() {
        KT_ASSIGN(const Json* pattern, member(document_.root, "pattern"));
        KT_ASSIGN(const Json* panels, member(*pattern, "panels"));
        if (!panels->is_object() || panels->empty()) return refuse(*panels, badInput("it has no panels"_tr));
        KT_TRY(readProperties());
        for (const auto& [name, json] : panels->get_ref<const Json::object_t&>()) {
            Result<Panel> panel = readPanel(json);
            if (!panel) return panel.error().in(name);
            numbers_[name] = pattern_.panels.size();
            pattern_.panels.emplace_back(*std::move(panel)).name = name;
        }
        if (const auto stitches = pattern->find("stitches");
            stitches != pattern->end() && !stitches->is_null()) {
            if (!stitches->is_array()) return refuse(*stitches, badInput("expected a list"_tr));
            for (const Json& stitch : *stitches) KT_TRY(readStitch(stitch));
        }
        KT_TRY(checkPattern(pattern_));
        // The smaller panel folds onto the larger.
        const auto areaOf = [&](const Seam::Side& side) {
            return std::abs(signedArea(pattern_.panels[side.panel].outline.polygon()));
        };
        for (Seam& seam : pattern_.seams) {
            if (seam.flipped && areaOf(seam.sides[0]) < areaOf(seam.sides[1]))
                std::swap(seam.sides[0], seam.sides[1]);
        }
        return PatternFile{.pattern = std::move(pattern_), .isPlaced = true};
    }

private:
    Error refuse(const Json& where, const Error& error) const { return document_.at(where, error); }

    Result<const Json*> member(const Json& object, const char* key) const {
        const auto found = object.find(key);
        if (found == object.end()) return refuse(object, badInput("\"%1\" is missing"_tr, key));
        return &*found;
    }

    /// Of these few, as x, y and z. A flag counts as 0 or 1.
    Result<Vec3> numbers(const Json& list, std::size_t count) const {
        constexpr double largest = 1e9;
        const auto isUsable = [](const Json& item) {
            return item.is_boolean() || (item.is_number() && std::abs(item.get<double>()) < largest);
        };
        if (!list.is_array() || list.size() != count || !std::all_of(list.begin(), list.end(), isUsable))
            return refuse(list, badInput("expected a list of %1 numbers"_tr, count));
        Vec3 values;
        for (std::size_t k = 0; k < count; ++k)
            values[k] = list[k].is_boolean() ? (list[k].get<bool>() ? 1 : 0) : list[k].get<double>();
        return values;
    }

    Status readProperties() {
        const auto properties = document_.root.find("properties");
        if (properties == document_.root.end()) return {};
        if (const auto units = properties->find("units_in_meter"); units != properties->end()) {
            if (!units->is_number() || !(units->get<double>() >= 1e-3))
                return refuse(*units, badInput("units_in_meter must be a positive number"_tr));
            metresPerUnit_ = 1 / units->get<double>();
        }
        const auto coordinates = properties->find("curvature_coords");
        hasAbsoluteCurves_ = coordinates != properties->end() && *coordinates == "absolute";
        return {};
    }

    Result<Panel> readPanel(const Json& json) const {
        Panel panel;
        for (const auto& [key, target] :
             {std::pair("translation", &panel.position), {"rotation", &panel.rotation}}) {
            if (!json.contains(key)) continue;
            KT_ASSIGN(*target, numbers(json[key], 3));
        }
        panel.position *= metresPerUnit_;
        KT_ASSIGN(const Json* vertices, member(json, "vertices"));
        KT_ASSIGN(const Json* edges, member(json, "edges"));
        for (const Json* list : {vertices, edges}) {
            if (!list->is_array()) return refuse(*list, badInput("expected a list"_tr));
        }
        std::vector<Vec3> ends;
        for (const Json& edge : *edges) {
            KT_ASSIGN(const Json* endpoints, member(edge, "endpoints"));
            KT_ASSIGN(const Vec3 pair, numbers(*endpoints, 2));
            if (pair.x < 0 || pair.x >= static_cast<double>(vertices->size()))
                return refuse(edge, badInput("edge %1 starts at vertex %2, which does not exist"_tr,
                                             ends.size(), pair.x));
            KT_ASSIGN(const Vec3 corner, numbers((*vertices)[static_cast<std::size_t>(pair.x)], 2));
            panel.outline.corners.push_back(corner * metresPerUnit_);
            ends.push_back(pair);
        }
        panel.outline.shapes.resize(ends.size());
        for (std::size_t k = 0; k < ends.size(); ++k) {
            const Json& edge = (*edges)[k];
            if (ends[k].y != ends[(k + 1) % ends.size()].x)
                return refuse(edge, badInput("edge %1 does not end where the next one starts"_tr, k));
            if (!edge.contains("curvature") || edge["curvature"].is_null()) continue;
            const Status read = readCurvature(edge["curvature"], k, panel.outline);
            if (!read) return read.error().in(Message("edge %1"_tr, k));
        }
        return panel;
    }

    Status readCurvature(const Json& json, std::size_t edge, Outline& outline) const {
        EdgeShape& shape = outline.shapes[edge];
        const auto addControl = [&](const Json& pair) -> Status {
            KT_ASSIGN(const Vec3 point, numbers(pair, 2));
            shape.controls.push_back(hasAbsoluteCurves_ ? outline.toChord(edge, point * metresPerUnit_)
                                                        : point);
            return {};
        };
        if (json.is_array()) return addControl(json);
        KT_ASSIGN(const Json* type, member(json, "type"));
        KT_ASSIGN(const Json* parameters, member(json, "params"));
        if (*type == "circle") {
            KT_ASSIGN(const Vec3 circle, numbers(*parameters, 3));
            const auto [radius, isLarge, isAnticlockwise] = circle;
            if (!(radius > 0)) return refuse(json, badInput("an arc needs a positive radius"_tr));
            // As in SVG, a radius that is too small to reach grows.
            const double small =
                2 * std::asin(std::min(1.0, length(outline.endOf(edge) - outline.corners[edge]) /
                                                (2 * radius * metresPerUnit_)));
            shape.bulge = std::tan((isLarge != 0 ? 2 * std::numbers::pi - small : small) / 4) *
                          (isAnticlockwise != 0 ? 1 : -1);
            return {};
        }
        if (*type != "quadratic" && *type != "cubic")
            return refuse(json, badInput("%1 is not a kind of curve"_tr, compactJson(*type)));
        const std::size_t count = *type == "cubic" ? 2 : 1;
        if (!parameters->is_array() || parameters->size() != count)
            return refuse(json, badInput("this curve needs %1 control points"_tr, count));
        for (const Json& pair : *parameters) KT_TRY(addControl(pair));
        return {};
    }

    Status readStitch(const Json& json) {
        if (!json.is_array() || json.size() < 2) return refuse(json, badInput("a stitch needs two sides"_tr));
        Seam& seam = pattern_.seams.emplace_back();
        for (std::size_t k = 0; k < 2; ++k) {
            KT_ASSIGN(const Json* panel, member(json[k], "panel"));
            KT_ASSIGN(const Json* edge, member(json[k], "edge"));
            const auto found = panel->is_string() ? numbers_.find(panel->get<std::string>()) : numbers_.end();
            if (found == numbers_.end())
                return refuse(json[k],
                              badInput("a stitch names edge %1 of the panel %2, which does not exist"_tr,
                                       compactJson(*edge), compactJson(*panel)));
            const double number = edge->is_number() ? edge->get<double>() : -1;
            if (number < 0 || number > pattern_limits::corners || number != std::floor(number))
                return refuse(json[k],
                              badInput("the outline has no edge %1"_tr, compactJson(*edge)).in(found->first));
            seam.sides[k] = {found->second, {static_cast<std::uint32_t>(number)}};
            seam.name += (k == 0 ? "" : " + ") + found->first + ':' + compactJson(*edge);
        }
        seam.flipped = std::find(json.begin() + 2, json.end(), "right_wrong") != json.end();
        seam.foldAngle = seam.flipped ? lapelFold : 0;
        return {};
    }

    const JsonDocument& document_;
    Pattern pattern_;
    std::map<std::string, std::size_t> numbers_;
    double metresPerUnit_ = 0.01;
    bool hasAbsoluteCurves_ = false;
};

}  // namespace

Result<PatternFile> parseGarmentCode(std::string_view text) {
    KT_ASSIGN(const JsonDocument document, JsonDocument::parse(text));
    return GarmentCodeReader(document).run();
}

}  // namespace kinetake
