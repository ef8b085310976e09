#include "views/widgets/quantity_text.h"

#include <QLocale>
#include <QRegularExpression>
#include <array>
#include <cmath>
#include <map>

#include "model/core/units.h"

namespace kinetake {
namespace {

struct Unit {
    double size = 1;
    std::array<int, 4> powers{};  ///< Of length, mass, time and angle.
};

const std::map<QString, Unit>& knownUnits() {
    static const std::map<QString, Unit> units{{"1", {}},
                                               {"%", {0.01}},
                                               {"km", {1e3, {1}}},
                                               {"m", {1, {1}}},
                                               {"dm", {0.1, {1}}},
                                               {"cm", {1e-2, {1}}},
                                               {"mm", {1e-3, {1}}},
                                               {"um", {1e-6, {1}}},
                                               {"μm", {1e-6, {1}}},
                                               {"in", {0.0254, {1}}},
                                               {"\"", {0.0254, {1}}},
                                               {"ft", {0.3048, {1}}},
                                               {"yd", {0.9144, {1}}},
                                               {"t", {1e3, {0, 1}}},
                                               {"kg", {1, {0, 1}}},
                                               {"g", {1e-3, {0, 1}}},
                                               {"mg", {1e-6, {0, 1}}},
                                               {"lb", {0.45359237, {0, 1}}},
                                               {"oz", {0.028349523125, {0, 1}}},
                                               {"gsm", {1e-3, {-2, 1}}},
                                               {"h", {3600, {0, 0, 1}}},
                                               {"min", {60, {0, 0, 1}}},
                                               {"s", {1, {0, 0, 1}}},
                                               {"ms", {1e-3, {0, 0, 1}}},
                                               {"hz", {1, {0, 0, -1}}},
                                               {"fps", {1, {0, 0, -1}}},
                                               {"mph", {0.44704, {1, 0, -1}}},
                                               {"kn", {1e3, {1, 1, -2}}},
                                               {"n", {1, {1, 1, -2}}},
                                               {"mn", {1e-3, {1, 1, -2}}},
                                               {"μn", {1e-6, {1, 1, -2}}},
                                               {"°", {1, {0, 0, 0, 1}}},
                                               {"deg", {1, {0, 0, 0, 1}}},
                                               {"rad", {1 / radiansPerDegree, {0, 0, 0, 1}}}};
    return units;
}

/// Reads products and quotients of known units, such as "g/m2" and "n·m".
std::optional<Unit> parseUnit(const QString& text) {
    static const QRegularExpression factor(R"(\G\s*([/·*]?)\s*(1|[^\s\d/·*^]+)\^?([23]?)\s*)");
    Unit whole;
    for (qsizetype place = 0; place < text.size();) {
        const QRegularExpressionMatch match = factor.match(text, place);
        const auto found = knownUnits().find(match.captured(2));
        if (found == knownUnits().end()) return {};
        const int power = std::max(1, match.captured(3).toInt()) * (match.captured(1) == "/" ? -1 : 1);
        whole.size *= std::pow(found->second.size, power);
        for (std::size_t k = 0; k < whole.powers.size(); ++k)
            whole.powers[k] += found->second.powers[k] * power;
        place = match.capturedEnd();
    }
    return whole;
}

std::optional<double> parseDecimal(QString digits) {
    const qsizetype last = std::max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
    if (last >= 0) {
        const QChar mark = digits[last];
        const QChar other = mark == '.' ? ',' : '.';
        const QChar separator = digits.count(mark) > 1 ? mark : other;
        static const QRegularExpression thousands(R"(^[-+]?\d{1,3}([.,])\d{3}(\1\d{3})*((?!\1)[.,]\d*)?$)");
        if (digits.contains(separator) && !thousands.match(digits).hasMatch()) return {};
        digits.remove(separator).replace(',', '.');
    }
    bool valid = false;
    const double value = digits.toDouble(&valid);
    return valid ? std::optional(value) : std::nullopt;
}

/// Folds what input methods and word processors type: wide digits, superscripts and the true minus.
QString plainCharacters(const QString& text) {
    return text.normalized(QString::NormalizationForm_KC)
        .toLower()
        .replace(u'−', '-')
        .replace(u'。', '.')
        .trimmed();
}

}  // namespace

std::optional<double> parseQuantity(const QString& text, const QString& unit) {
    const QString plain = plainCharacters(text);
    if (plain == "∞" || plain == "inf") return infinity;
    static const QString number = R"([-+]?[\d.,]+(?:e[-+]?\d+)?)";
    static const QRegularExpression form("^(" + number + R"()\s*(?:([*/])\s*()" + number + R"())?\s*(.*)$)");
    const QRegularExpressionMatch match = form.match(plain);
    std::optional<double> value = parseDecimal(match.captured(1));
    if (!value) return {};
    if (!match.captured(2).isEmpty()) {
        const std::optional<double> operand = parseDecimal(match.captured(3));
        if (!operand) return {};
        value = match.captured(2) == "*" ? *value * *operand : *value / *operand;
    }
    const QString typed = match.captured(4), own = plainCharacters(unit);
    if (!typed.isEmpty() && typed != own) {
        const std::optional<Unit> from = parseUnit(typed), to = parseUnit(own);
        if (!from || !to || from->powers != to->powers) return {};
        // Rounded, so that "7 cm" is stored as 0.07 and not as 0.07000000000000001.
        value = QString::number(*value * from->size / to->size, 'g', 15).toDouble();
    }
    return std::isfinite(*value) ? value : std::nullopt;
}

}  // namespace kinetake
