#include "model/io/export/usd_text.h"

#include "model/io/files/number_text.h"

#include <locale>

namespace kinetake::usd {

std::string text(double number) {
    std::string spelt;
    appendNumber(spelt, number);
    return spelt;
}

std::string text(float number) {
    std::string spelt;
    appendNumber(spelt, number);
    return spelt;
}

std::string text(std::uint32_t number) {
    return std::to_string(number);
}

std::string text(Vec3f vector) {
    return '(' + text(vector.x) + ", " + text(vector.y) + ", " + text(vector.z) + ')';
}

std::string text(Uv uv) {
    return '(' + text(uv[0]) + ", " + text(uv[1]) + ')';
}

std::string text(const Transform& transform) {
    std::string rows = "(";
    for (std::size_t k = 0; k < 4; ++k) {
        const Vec3 axis = transform.axis(k);
        rows += '(' + text(axis.x) + ", " + text(axis.y) + ", " + text(axis.z) + (k < 3 ? ", 0), " : ", 1)");
    }
    return rows + ')';
}

std::string extentText(const Aabb& bounds) {
    return listText(bounds.empty() ? std::array<Vec3f, 2>{}
                                   : std::array{bounds.low().as<float>(), bounds.high().as<float>()});
}

std::string quoted(std::string_view string) {
    std::string spelt = "\"";
    for (const char letter : string) {
        if (letter == '"' || letter == '\\') spelt += '\\';
        spelt += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    return spelt + '"';
}

std::string PrimNames::add(std::string_view name) {
    std::string plain(name);
    std::ranges::replace_if(
        plain, [](char letter) { return !std::isalnum(letter, std::locale::classic()); }, '_');
    if (plain.empty() || std::isdigit(plain.front(), std::locale::classic())) plain = '_' + plain;
    std::string unique = plain;
    for (int number = 2; !taken_.insert(unique).second; ++number)
        unique = plain + '_' + std::to_string(number);
    return unique;
}

}  // namespace kinetake::usd
