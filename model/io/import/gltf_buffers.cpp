#include "model/io/import/gltf_buffers.h"

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <charconv>
#include <cstring>
#include <limits>
#include <map>
#include <stdexcept>

#include "model/io/files/limits.h"

namespace kinetake {
namespace {

constexpr int floatComponent = 5126;

struct ComponentType {
    std::size_t size;
    double largest;
    double (*read)(const char*);
};

template <class T>
constexpr ComponentType componentOfType{sizeof(T), std::numeric_limits<T>::max(), [](const char* bytes) {
                                            T number;
                                            std::memcpy(&number, bytes, sizeof number);
                                            return static_cast<double>(number);
                                        }};

const ComponentType& componentTypeOf(int code) {
    static const std::map<int, ComponentType> types{
        {5120, componentOfType<std::int8_t>},   {5121, componentOfType<std::uint8_t>},
        {5122, componentOfType<std::int16_t>},  {5123, componentOfType<std::uint16_t>},
        {5125, componentOfType<std::uint32_t>}, {floatComponent, componentOfType<float>}};
    return types.at(code);
}

std::size_t byteOffsetOf(const nlohmann::json& item) {
    return item.value("byteOffset", std::size_t{0});
}

}  // namespace

std::optional<std::string> embeddedData(const std::string& uri) {
    if (!uri.starts_with("data:")) return std::nullopt;
    using namespace boost::archive::iterators;
    using Decoded = transform_width<binary_from_base64<std::string::const_iterator>, 8, 6>;
    std::string digits = uri.substr(uri.find(',') + 1);
    digits.erase(digits.find_last_not_of('=') + 1);
    const std::size_t size = digits.size() * 3 / 4;
    // The iterator reads whole groups of four.
    digits.resize((digits.size() + 3) / 4 * 4, 'A');
    return std::string(Decoded(digits.cbegin()), Decoded(digits.cend())).substr(0, size);
}

std::string pathOfUri(const std::string& uri) {
    std::string path;
    for (std::size_t k = 0; k < uri.size(); ++k) {
        std::uint8_t byte = 0;
        const char* digits = uri.data() + k + 1;
        const bool escaped = uri[k] == '%' && k + 2 < uri.size() &&
                             std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        path += escaped ? static_cast<char>(byte) : uri[k];
        if (escaped) k += 2;
    }
    return path;
}

GltfBuffers::GltfBuffers(nlohmann::json& gltf, std::string binary, const Reader& read) : gltf_(gltf) {
    buffers_.reserve(gltf["buffers"].size() + 1);
    for (nlohmann::json& buffer : gltf["buffers"]) {
        const std::string uri = buffer.value("uri", "");
        std::optional<std::string> bytes = uri.empty() ? std::exchange(binary, {}) : embeddedData(uri);
        if (!bytes) {
            // Some exporters leave a "%" in a name as it is.
            Result<std::string> file = read(pathOfUri(uri));
            if (!file && pathOfUri(uri) != uri) file = read(uri);
            if (!file) throw std::runtime_error("could not open referenced file \"" + pathOfUri(uri) + '"');
            bytes = *std::move(file);
        }
        buffer["uri"] = fileName(buffers_.size());
        buffers_.push_back(*std::move(bytes));
    }
    buffers_.emplace_back();
}

std::string_view GltfBuffers::view(std::size_t number) const {
    const nlohmann::json& view = gltf_.at("bufferViews").at(number);
    return std::string_view(buffers_.at(view.at("buffer"))).substr(byteOffsetOf(view), view.at("byteLength"));
}

std::vector<double> GltfBuffers::numbersOf(const nlohmann::json& place, int componentType, std::size_t count,
                                           std::size_t width) const {
    if (count > 3 * limits::meshTriangles) throw std::length_error("an accessor is too long");
    std::vector<double> numbers(count * width);
    if (!place.contains("bufferView")) return numbers;
    const ComponentType& type = componentTypeOf(componentType);
    const std::size_t viewNumber = place["bufferView"];
    const std::size_t stride = gltf_.at("bufferViews").at(viewNumber).value("byteStride", width * type.size);
    const std::string_view bytes = view(viewNumber).substr(byteOffsetOf(place));
    if (stride > bytes.size() + 256 || (count > 0 && (count - 1) * stride + width * type.size > bytes.size()))
        throw std::out_of_range("an accessor is longer than its buffer view");
    for (std::size_t k = 0; k < numbers.size(); ++k)
        numbers[k] = type.read(&bytes[k / width * stride + k % width * type.size]);
    return numbers;
}

void GltfBuffers::makeFloats(std::size_t accessor) {
    static const std::map<std::string, std::size_t> widths{
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}};
    nlohmann::json& source = gltf_.at("accessors").at(accessor);
    const int type = source.at("componentType");
    if (type == floatComponent && !source.contains("sparse") && source.contains("bufferView")) return;
    const std::size_t width = widths.at(source.at("type"));
    std::vector<double> numbers = numbersOf(source, type, source.at("count"), width);
    if (source.contains("sparse")) {
        const nlohmann::json& sparse = source["sparse"];
        const std::vector<double> places =
            numbersOf(sparse.at("indices"), sparse.at("indices").at("componentType"), sparse.at("count"), 1);
        const std::vector<double> values = numbersOf(sparse.at("values"), type, places.size(), width);
        for (std::size_t k = 0; k < values.size(); ++k) {
            if (!(places[k / width] >= 0)) throw std::out_of_range("a sparse accessor's index is negative");
            numbers.at(static_cast<std::size_t>(places[k / width]) * width + k % width) = values[k];
        }
    }
    const bool normalized = type != floatComponent && source.value("normalized", false);
    const double largest = componentTypeOf(type).largest;
    std::vector<float> floats(numbers.size());
    std::ranges::transform(numbers, floats.begin(), [&](double number) {
        return static_cast<float>(normalized ? std::max(number / largest, -1.0) : number);
    });
    source = addFloats(floats, source["type"], source["count"]);
}

nlohmann::json GltfBuffers::addFloats(std::span<const float> numbers, const std::string& type,
                                      std::size_t count) {
    nlohmann::json& views = gltf_["bufferViews"];
    views.push_back({{"buffer", buffers_.size() - 1},
                     {"byteOffset", buffers_.back().size()},
                     {"byteLength", numbers.size_bytes()}});
    buffers_.back().append(reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes());
    return {{"bufferView", views.size() - 1},
            {"componentType", floatComponent},
            {"count", count},
            {"type", type}};
}

std::vector<std::string> GltfBuffers::take() {
    if (!buffers_.back().empty())
        gltf_["buffers"].push_back(
            {{"uri", fileName(buffers_.size() - 1)}, {"byteLength", buffers_.back().size()}});
    return std::move(buffers_);
}

}  // namespace kinetake
