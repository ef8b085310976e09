#include "views/widgets/quantity_text.h"

#include <QLocale>
#include <QRegularExpression>
#include <array>
#include <cmath>
#include <map>

#include <muParser.h>
#include <numbers>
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

/// So that the cosine of 90° is 0, and the sine of 30° a half.
double withoutNoise(double ratio) {
    constexpr double places = 1e15;
    return std::round(ratio * places) / places + 0.0;
}

/// Arithmetic, powers, brackets, pi and the usual functions.
std::optional<double> evaluate(QString expression) {
    static const QRegularExpression number(R"((?<![a-z\d])[\d.,]+(?:e[-+]?\d+)?)");
    QString plain;
    for (QRegularExpressionMatch match; (match = number.match(expression)).hasMatch();) {
        const std::optional<double> value = parseDecimal(match.captured());
        if (!value) return {};
        plain += expression.left(match.capturedStart()) + QString::number(*value, 'g', 17);
        expression = expression.mid(match.capturedEnd());
    }
    plain += expression;
    plain.replace("°)", ")").replace(u'×', '*').replace(u'÷', '/').replace(u'π', "pi");
    try {
        mu::Parser parser;
        parser.DefineConst("pi", std::numbers::pi);
        parser.DefineFun(
            "sin", +[](double degrees) { return withoutNoise(std::sin(degrees * radiansPerDegree)); });
        parser.DefineFun(
            "cos", +[](double degrees) { return withoutNoise(std::cos(degrees * radiansPerDegree)); });
        parser.DefineFun(
            "tan", +[](double degrees) { return withoutNoise(std::tan(degrees * radiansPerDegree)); });
        parser.DefineFun(
            "asin", +[](double ratio) { return std::asin(ratio) / radiansPerDegree; });
        parser.DefineFun(
            "acos", +[](double ratio) { return std::acos(ratio) / radiansPerDegree; });
        parser.DefineFun(
            "atan", +[](double ratio) { return std::atan(ratio) / radiansPerDegree; });
        parser.SetExpr(plain.toStdString());
        return parser.Eval();
    } catch (const mu::ParserError&) {
        return {};
    }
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
    constexpr qsizetype longest = 200;
    if (plain.size() > longest) return {};
    // The unit is what remains after the longest start that has a value.
    const QString own = plainCharacters(unit);
    QString typed;
    std::optional<double> value;
    for (qsizetype end = plain.size(); end > 0 && !value; --end) {
        typed = plain.mid(end).trimmed();
        if (typed == own || parseUnit(typed)) value = evaluate(plain.left(end));
    }
    if (!value) return {};
    if (!typed.isEmpty() && typed != own) {
        const std::optional<Unit> from = parseUnit(typed), to = parseUnit(own);
        if (!from || !to || from->powers != to->powers) return {};
        // Rounded, so that "7 cm" is stored as 0.07 and not as 0.07000000000000001.
        value = QString::number(*value * from->size / to->size, 'g', 15).toDouble();
    }
    return std::isfinite(*value) ? value : std::nullopt;
}

}  // namespace kinetake
