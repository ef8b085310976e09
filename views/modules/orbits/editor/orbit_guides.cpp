#include "views/modules/orbits/editor/orbit_guides.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>

#include "model/document/qt_text.h"
#include "model/playback/simulation_model.h"
#include "model/solvers/orbits/orbit_quantities.h"

namespace kinetake {
namespace {

class OrbitCard {
    Q_DECLARE_TR_FUNCTIONS(OrbitCard)

public:
    using Rows = std::vector<std::pair<QString, QString>>;

    static QString subtitleOf(const std::optional<orbits::Orbit>& orbit, const QString& primary) {
        if (!orbit) return {};
        return primary.isEmpty() ? tr("Orbit round the others' centre of mass")
                                 : tr("Orbit round %1").arg(primary);
    }

    static Rows rowsOf(const Object& system, const orbits::Body& body,
                       const std::optional<orbits::Orbit>& orbit) {
        const auto number = [&](double value, const char* unit) {
            return QLocale().toString(value, 'g', 4) + ' ' + toQt(orbits::unitInSystem(system, unit));
        };
        const auto angle = [](double radians) {
            return QLocale().toString(radians / radiansPerDegree, 'f', 1) + "°";
        };
        Rows rows{{tr("Mass"), number(body.mass, "M")},
                  {tr("Speed"), number(length(orbit ? orbit->relative.velocity : body.velocity), "L/T")}};
        if (!orbit) return rows;
        const orbits::Elements elements = elementsOf(orbit->relative, orbit->mu);
        const double period = periodOf(orbit->relative, orbit->mu);
        rows.insert(rows.end(),
                    {{tr("Semi-major axis"), number(semiMajorAxisOf(orbit->relative, orbit->mu), "L")},
                     {tr("Eccentricity"), QLocale().toString(elements.eccentricity, 'f', 4)},
                     {tr("Period"), period < infinity ? number(period, "T") : tr("escaping")},
                     {tr("Inclination"), angle(elements.inclination)},
                     {tr("Ascending node"), angle(elements.node)},
                     {tr("Argument of pericentre"), angle(elements.argument)},
                     {tr("True anomaly"), angle(elements.trueAnomaly)}});
        return rows;
    }
};

}  // namespace

bool isAtTheStart(const SimulationModel& simulation) {
    return simulation.playhead() == 0 && !simulation.isPlaying();
}

Vec3 placeInOrbitPlane(const Projection& projection, QPointF pixel, Vec3 near) {
    constexpr double leastSlant = 0.25;
    const Ray ray = projection.rayAt(pixel);
    if (std::abs(ray.direction.z) < leastSlant) return projection.toWorld(pixel, near);
    Vec3 place = ray.at((near.z - ray.origin.z) / ray.direction.z);
    place.z = near.z;
    return place;
}

void drawPrediction(Shot& shot, const orbits::Prediction& prediction, Vec3 color) {
    const PointList& path = prediction.path;
    for (std::size_t k = 1; k < path.size(); ++k) {
        if (k % 3 == 0) continue;
        shot.marks.line(
            path[k - 1], path[k],
            Rgba::of(color, 0.95 - 0.55 * static_cast<double>(k) / static_cast<double>(path.size())), 1.6);
    }
    if (!prediction.endsInImpact) return;
    const Projection& projection = shot.projection;
    shot.marksOnTop.circle(path.back(), projection.forward(), 6 * projection.metresPerPixel(path.back()),
                           Rgba::of(Vec3{1, 0.35, 0.3}), 2);
}

void paintOrbitCard(Overlay& overlay, const Object& system, const QString& name, const orbits::Body& body,
                    const std::optional<orbits::Orbit>& orbit, const QString& primary) {
    QPainter& painter = overlay.painter;
    const OrbitCard::Rows rows = OrbitCard::rowsOf(system, body, orbit);
    const QString subtitle = OrbitCard::subtitleOf(orbit, primary);
    const QFontMetricsF metrics(painter.font());
    // The width depends on no number, so that the card stands still while they change.
    double width = std::min(260.0, metrics.horizontalAdvance(subtitle) + 2);
    for (const auto& row : rows)
        width = std::max(width, metrics.horizontalAdvance(row.first + "  -0.000e+00 au"));
    const double line = metrics.height() + 2, gap = 5;
    const auto lines = static_cast<double>(rows.size() + (subtitle.isEmpty() ? 1 : 2));
    QRectF room = overlay.addCard(Qt::BottomLeftCorner, {width, lines * line + gap});
    room.setHeight(line);
    const auto write = [&](const QString& text, Qt::Alignment side, double strength) {
        painter.setPen(Rgba::of(overlay.shot.ink()).faded(strength).toQt());
        painter.drawText(room, static_cast<int>(side | Qt::AlignVCenter | Qt::TextSingleLine),
                         QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, width));
    };
    const QFont plain = painter.font();
    QFont bold = plain;
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    write(name, Qt::AlignLeft, 1);
    painter.setFont(plain);
    if (!subtitle.isEmpty()) {
        room.translate(0, line);
        write(subtitle, Qt::AlignLeft, 0.65);
    }
    room.translate(0, gap);
    for (const auto& [label, value] : rows) {
        room.translate(0, line);
        write(label, Qt::AlignLeft, 0.65);
        write(value, Qt::AlignRight, 1);
    }
}

}  // namespace kinetake
