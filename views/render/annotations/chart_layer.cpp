#include "views/render/annotations/chart_layer.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>

#include "model/catalog/catalog.h"
#include "model/core/round_numbers.h"
#include "model/scene/display_options.h"
#include "views/render/annotations/chart_data.h"
#include "views/render/core/per_frame_cache.h"

namespace kinetake {
namespace {

constexpr double chartWidth = 216, plotHeight = 72;

QString axisNumber(double value, int digits = 4) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const bool whole = std::abs(value) >= 100 && std::abs(value) < 1e7;
    return locale.toString(value + 0.0, whole ? 'f' : 'g', whole ? 0 : digits).replace(u'-', u'−');
}

QString withUnit(const QString& number, const QString& unit) {
    return unit.isEmpty() ? number : number + (unit.startsWith(u'°') ? "" : " ") + unit;
}

/// What a card says about its numbers.
struct Caption {
    QString quantity;
    QString object;
    QString unit;
    QColor color;

    static Caption of(const Shot& shot, const Object& object, const char* property, const std::string& name) {
        const Descriptor& descriptor = *object.type->find(property);
        const Phrase label = descriptor.choices[descriptor.choiceIndex(name)].label;
        const bool ofPosition = name.size() == 1 || name == "distance";
        const Quantity* quantity = findQuantity(*object.type, ofPosition        ? "position"
                                                              : name == "speed" ? "velocity"
                                                                                : name);
        return {QCoreApplication::translate("Model", label.english()), QString::fromStdString(object.name),
                quantity ? QString::fromStdString(quantity->unit) : QString(),
                Rgba::of(shot.colorOf(object)).toQt()};
    }
};

/// One card with its heading, and the room under that.
class ChartCard {
public:
    ChartCard(Overlay& overlay, const Caption& caption, double plot)
        : painter(overlay.painter), ink(overlay.shot.ink()), line(painter.fontMetrics().height()) {
        const QRectF whole = overlay.addCard(Qt::BottomRightCorner, {chartWidth, 2 * line + plot + 10});
        const QFontMetrics metrics = painter.fontMetrics();
        const QString title =
            metrics.elidedText(caption.quantity, Qt::ElideRight, static_cast<int>(chartWidth));
        const int left = static_cast<int>(chartWidth) - metrics.horizontalAdvance(title) - 12;
        write(whole, Qt::AlignLeft | Qt::AlignTop, title, 1);
        write(whole, Qt::AlignRight | Qt::AlignTop, metrics.elidedText(caption.object, Qt::ElideRight, left),
              0.55);
        room = whole.adjusted(0, line + 6, 0, -line - 4);
        footer = QRectF(whole.left(), whole.bottom() - line, whole.width(), line);
    }

    QColor inkAt(double opacity) const { return Rgba::of(ink).faded(opacity).toQt(); }

    void write(const QRectF& place, int alignment, const QString& text, double opacity = 0.7) {
        painter.setPen(inkAt(opacity));
        painter.drawText(place, alignment | Qt::TextSingleLine, text);
    }

    /// Columns from the line of zero, on a scale from `low` to `high`.
    void drawColumns(const std::vector<double>& values, double low, double high, const QColor& color) {
        const auto heightOf = [&](double value) {
            return room.bottom() - room.height() * (value - low) / (high - low);
        };
        const double pitch = room.width() / static_cast<double>(std::max<std::size_t>(values.size(), 1));
        const double width = std::min(pitch - (pitch > 3 ? 1 : 0), 28.0), zero = heightOf(0);
        double left = room.left() + (pitch - width) / 2;
        for (const double value : values) {
            painter.fillRect(QRectF(left, zero, width, heightOf(value) - zero).normalized(), color);
            left += pitch;
        }
        painter.fillRect(QRectF(room.left(), zero, room.width(), 1), inkAt(0.35));
    }

    QPainter& painter;
    const QColor ink;
    const double line;
    QRectF room, footer;
};

void paintHistogram(Overlay& overlay, const Caption& caption, const Histogram& histogram) {
    ChartCard card(overlay, caption, plotHeight);
    const double tallest = histogram.counts.empty() ? 1 : std::ranges::max(histogram.counts);
    card.drawColumns(histogram.counts, 0, tallest, caption.color);
    if (histogram.counts.empty()) return;
    card.write(card.footer, Qt::AlignLeft, axisNumber(histogram.low, 6));
    card.write(card.footer, Qt::AlignRight, withUnit(axisNumber(histogram.high(), 6), caption.unit));
    const QString peak =
        QCoreApplication::translate("Charts", "peak %1", "the count in a histogram's tallest column");
    card.write(card.footer, Qt::AlignHCenter, peak.arg(axisNumber(tallest)), 0.45);
}

void paintBars(Overlay& overlay, const Caption& caption, const Measurements& bars) {
    ChartCard card(overlay, caption, plotHeight);
    double low = 0, high = 0;
    for (const double value : bars.values) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
    const double limit = high > low ? roundedUp(std::max(high, -low)) : 1;
    card.drawColumns(bars.values, low < 0 ? -limit : 0, limit, caption.color);
    const QString range = QCoreApplication::translate("Charts", "%1 to %2", "the range of a chart's scale");
    card.write(card.footer, Qt::AlignLeft,
               range.arg(axisNumber(low < 0 ? -limit : 0), withUnit(axisNumber(limit), caption.unit)));
    if (bars.weight > 1) {
        const QString fraction =
            QCoreApplication::translate("Charts", "1 in %1", "the share of elements that have a bar");
        card.write(card.footer, Qt::AlignRight, fraction.arg(axisNumber(bars.weight)), 0.45);
    }
}

struct Dial {
    double value = 0;
    double low = 0;
    double high = 1;
};

void paintGauge(Overlay& overlay, const Caption& caption, const Dial& dial) {
    constexpr double radius = 74, band = 8;
    constexpr int ticks = 10;
    ChartCard card(overlay, caption, radius + band);
    QPainter& painter = card.painter;
    const QPointF centre(card.room.center().x(), card.room.bottom() - 3);
    const QRectF circle(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    const auto degreesOf = [&](double value) {
        return 180 * (1 - std::clamp((value - dial.low) / (dial.high - dial.low), 0.0, 1.0));
    };
    const auto toward = [&](double degrees, double reach) {
        return centre +
               QPointF(std::cos(degrees * radiansPerDegree), -std::sin(degrees * radiansPerDegree)) * reach;
    };
    const auto arc = [&](double from, double to, const QColor& color) {
        painter.setPen(QPen(color, band, Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(circle, qRound(16 * from), qRound(16 * (to - from)));
    };
    arc(0, 180, card.inkAt(0.13));
    arc(degreesOf(0), degreesOf(dial.value), caption.color);
    painter.setPen(QPen(card.inkAt(0.4), 1));
    for (int k = 0; k <= ticks; ++k) {
        const double degrees = 180.0 * k / ticks;
        painter.drawLine(toward(degrees, radius - band),
                         toward(degrees, radius - band - (k % 5 == 0 ? 8 : 4)));
    }
    painter.setPen(QPen(card.ink, 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre, toward(degreesOf(dial.value), radius - band - 3));
    painter.setBrush(card.ink);
    painter.drawEllipse(centre, 3, 3);

    card.write(card.footer.adjusted(14, 0, 0, 0), Qt::AlignLeft, axisNumber(dial.low), 0.55);
    card.write(card.footer.adjusted(0, 0, -14, 0), Qt::AlignRight, axisNumber(dial.high), 0.55);
    card.write(card.footer, Qt::AlignHCenter, withUnit(axisNumber(dial.value, 3), caption.unit), 1);
}

class ChartLayer final : public RenderLayer {
public:
    /// Earlier frames are read here, where another picture can be asked for.
    void drawTransparent(RenderPass& pass) override {
        const Shot& shot = pass.shot;
        std::map<ObjectId, Charts> earlier = std::exchange(charts_, {});
        for (const ObjectFrame& part : shot.frame->objects) {
            const Object* object = shot.shown(part);
            if (!object) continue;
            Charts& charts = charts_[part.id] = std::move(earlier[part.id]);
            const bool counted = count(shot, part, chartOptionsOf(*object), charts);
            const bool fitted = fit(shot, part, gaugeOptionsOf(*object), charts);
            if (!counted || !fitted) pass.askForAnother();
        }
    }

    void paint(Overlay& overlay) override {
        constexpr std::size_t mostBars = 100;
        const Shot& shot = overlay.shot;
        for (const ObjectFrame& part : shot.frame->objects) {
            const Object* object = shot.shown(part);
            const auto found = charts_.find(part.id);
            if (!object || found == charts_.end()) continue;
            const ChartOptions options = chartOptionsOf(*object);
            const std::string gauge = gaugeOptionsOf(*object).diagnostic;
            if (!gauge.empty() && found->second.dial) {
                paintGauge(overlay, Caption::of(shot, *object, "gauge", gauge), *found->second.dial);
            }
            if (!options.histogram.empty()) {
                paintHistogram(overlay, Caption::of(shot, *object, "histogram", options.histogram),
                               found->second.histogram);
            }
            if (!options.bars.empty()) {
                paintBars(overlay, Caption::of(shot, *object, "bars", options.bars),
                          measure(part, options.bars, mostBars));
            }
        }
    }

private:
    struct Charts {
        Histogram histogram;
        std::optional<Dial> dial;
        PerFrameCache<Measurements> pastMeasurements;
        PerFrameCache<double> pastValues;
    };

    static bool count(const Shot& shot, const ObjectFrame& part, const ChartOptions& options,
                      Charts& charts) {
        constexpr std::size_t mostValues = 131'072, mostFromEachFrame = 1024;
        if (options.histogram.empty()) return true;
        if (!options.accumulates) {
            const Measurements present = measure(part, options.histogram, mostValues);
            charts.histogram = Histogram::of({&present}, options.bins);
            return true;
        }
        const FrameIndex shown = shot.frame->index;
        const std::size_t elements = elementCountOf(part);
        const FrameIndex stride = readingStride(
            shown + 1, elements, mostValues / std::clamp<std::size_t>(elements, 1, mostFromEachFrame));
        const bool complete =
            charts.pastMeasurements.gather(shot, 0, stride, options.histogram, [&](const Frame& frame) {
                const ObjectFrame* then = frame.find(part.id);
                return then ? measure(*then, options.histogram, mostFromEachFrame) : Measurements{};
            });
        std::vector<const Measurements*> samples;
        charts.pastMeasurements.forEach(
            0, shown, [&](FrameIndex, const Measurements& past) { samples.push_back(&past); });
        charts.histogram = Histogram::of(samples, options.bins);
        for (double& counted : charts.histogram.counts) counted *= static_cast<double>(stride);
        return complete;
    }

    static bool fit(const Shot& shot, const ObjectFrame& part, const GaugeOptions& options, Charts& charts) {
        constexpr std::size_t mostFrames = 512;
        const Diagnostic* present =
            options.diagnostic.empty() ? nullptr : part.diagnostic(options.diagnostic);
        charts.dial.reset();
        if (!present || !std::isfinite(present->value)) return true;
        const FrameIndex shown = shot.frame->index;
        const FrameIndex stride = readingStride(shown + 1, elementCountOf(part), mostFrames);
        const bool complete =
            charts.pastValues.gather(shot, 0, stride, options.diagnostic, [&](const Frame& frame) {
                const ObjectFrame* then = frame.find(part.id);
                const Diagnostic* diagnostic = then ? then->diagnostic(options.diagnostic) : nullptr;
                return diagnostic && std::isfinite(diagnostic->value) ? diagnostic->value : 0;
            });
        double least = present->value, largest = std::abs(least);
        charts.pastValues.forEach(0, shown, [&](FrameIndex, double value) {
            least = std::min(least, value);
            largest = std::max(largest, std::abs(value));
        });
        const double limit = options.limit > 0 ? options.limit : largest > 1e-300 ? roundedUp(largest) : 1;
        charts.dial = {present->value, least < 0 || options.centred ? -limit : 0, limit};
        return complete;
    }

    std::map<ObjectId, Charts> charts_;
};

}  // namespace

std::unique_ptr<RenderLayer> makeChartLayer() {
    return std::make_unique<ChartLayer>();
}

}  // namespace kinetake
