#include "views/widgets/number_field.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>
#include <array>

#include "model/document/document.h"
#include "views/widgets/quantity_text.h"
#include "views/widgets/text.h"
#include "views/widgets/theme.h"

namespace kinetake {

NumberField::NumberField(Format format, QWidget* parent) : QLineEdit(parent), format_(std::move(format)) {
    // A click must not take the focus before it is known to be no drag.
    setFocusPolicy(Qt::TabFocus);
    setAlignment(Qt::AlignCenter);
    setCursor(Qt::SizeHorCursor);
    showValue();
}

void NumberField::setValue(double value, Look look) {
    if (value == value_ && look == look_) return;
    value_ = value;
    look_ = look;
    const bool caretPlaced = hasFocus() && selectedText() != text();
    if (!isModified() && !caretPlaced) showValue();
    update();
}

void NumberField::editAsGestureOf(Document& document) {
    connect(this, &NumberField::dragBegan, &document, &Document::beginGesture);
    connect(this, &NumberField::dragEnded, &document,
            [&document](bool cancelled) { cancelled ? document.cancelGesture() : document.endGesture(); });
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("0.0000 mm"), QLineEdit::sizeHint().height()};
}

QSize NumberField::minimumSizeHint() const {
    return {fontMetrics().horizontalAdvance("0.000"), QLineEdit::sizeHint().height()};
}

void NumberField::showValue() {
    setText(look_ == Look::Mixed ? QString() : formatNumber(value_, 12));
    if (hasFocus()) selectAll();
}

bool NumberField::event(QEvent* event) {
    const bool wantsEscape = drag_ || hasFocus();
    if (event->type() == QEvent::ShortcutOverride && wantsEscape &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void NumberField::paintEvent(QPaintEvent* event) {
    if (hasFocus()) {
        QLineEdit::paintEvent(event);
        return;
    }
    const Theme& colours = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    const QColor fill = underMouse() && isEnabled() ? colours.hover : colours.field;
    painter.setPen(colours.kind == ThemeKind::Light ? colours.line : fill);
    painter.setBrush(fill);
    painter.drawPath(outline);

    const auto paintLeftPart = [&](double length, QColor colour, float opacity) {
        QPainterPath part;
        part.addRect(0, 0, length, height());
        colour.setAlphaF(opacity);
        painter.fillPath(outline.intersected(part), colour);
    };
    const auto [low, high] = format_.softRange;
    if (look_ == Look::Keyed) paintLeftPart(width(), colours.key, 0.22F);
    if (format_.showsBar && look_ != Look::Mixed && std::isfinite(high - low) && std::isfinite(value_) &&
        high > low) {
        const double fraction = std::clamp((value_ - low) / (high - low), 0.0, 1.0);
        paintLeftPart(fraction * width(), look_ == Look::Keyed ? colours.key : colours.accent,
                      look_ == Look::Preset ? 0.13F : 0.3F);
    }
    if (format_.axis >= 0) {
        constexpr std::array<QRgb, 3> axisColours{0xe5565b, 0x6fbf4a, 0x4a8fe7};
        paintLeftPart(3, axisColours.at(static_cast<std::size_t>(format_.axis)), 1);
    }

    // Digits go before the unit does, and a number is never cut off.
    QString shown = "—";
    for (int digits = 5; look_ != Look::Mixed && digits > 0; --digits) {
        shown = formatQuantity(value_, format_.showsUnit && digits > 2 ? format_.unit : QString(),
                               digits > 2 ? digits : digits + 1);
        if (fontMetrics().horizontalAdvance(shown) <= width() - 6) break;
    }
    painter.setPen(look_ == Look::Preset || !isEnabled() ? colours.dimText : colours.text);
    painter.drawText(rect().adjusted(format_.axis >= 0 ? 2 : 0, 0, 0, 0), Qt::AlignCenter, shown);
}

double NumberField::stepPerPixel(double from) const {
    constexpr double pixelsAcrossRange = 400, pixelsToDouble = 100;
    const double span = format_.softRange.high - format_.softRange.low;
    const double relative = std::abs(from) / pixelsToDouble;
    double step = std::isfinite(span) && span > 0 ? span / pixelsAcrossRange : 0.01;
    // A value far outside the usual range, or tiny within it, moves in proportion to itself.
    if (std::abs(from) > step * pixelsAcrossRange ||
        (format_.softRange.low >= 0 && from > 0 && from < 20 * step)) {
        step = relative;
    }
    return format_.whole ? std::max(step, 0.1) : step;
}

void NumberField::submit(double value) {
    value =
        std::clamp(format_.whole ? std::round(value) : value, format_.hardRange.low, format_.hardRange.high);
    const bool differs = value != value_ || look_ == Look::Mixed || look_ == Look::Preset;
    value_ = value;
    if (look_ != Look::Keyed) look_ = Look::Plain;
    showValue();
    update();
    if (differs) Q_EMIT edited(value);
}

void NumberField::submitRounded(double value, double step) {
    const double decade = std::pow(10.0, std::floor(std::log10(step)));
    submit(QString::number(std::round(value / decade) * decade, 'g', 12).toDouble() + 0.0);
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (hasFocus()) {
        QLineEdit::mousePressEvent(event);
    } else if (event->button() == Qt::LeftButton) {
        drag_ = Drag{event->globalPosition().x(), value_,
                     std::isfinite(value_) ? value_ : format_.softRange.high};
    } else if (drag_) {
        endDrag(true);
    }
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    constexpr double dragThresholdPixels = 4;
    if (!drag_) {
        if (hasFocus()) QLineEdit::mouseMoveEvent(event);
        return;
    }
    const double moved = event->globalPosition().x() - drag_->lastX;
    if (!drag_->moving) {
        if (std::abs(moved) < dragThresholdPixels) return;
        drag_->moving = true;
        grabKeyboard();
        Q_EMIT dragBegan();
    }
    const double from = std::isfinite(drag_->startValue) ? drag_->startValue : 0;
    const double step = stepPerPixel(from) * (event->modifiers() & Qt::ShiftModifier ? 0.1 : 1);
    drag_->lastX += moved;
    drag_->exactValue =
        std::clamp(drag_->exactValue + moved * step, format_.hardRange.low, format_.hardRange.high);
    submitRounded(drag_->exactValue, step * (event->modifiers() & Qt::ControlModifier ? 100 : 1));
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_) {
        QLineEdit::mouseReleaseEvent(event);
        return;
    }
    const bool clicked = !drag_->moving;
    endDrag(false);
    if (clicked) setFocus(Qt::OtherFocusReason);
}

void NumberField::endDrag(bool cancelled) {
    const Drag drag = *std::exchange(drag_, std::nullopt);
    if (!drag.moving) return;
    releaseKeyboard();
    if (cancelled) setValue(drag.startValue, look_);
    Q_EMIT dragEnded(cancelled);
}

bool NumberField::commitText() {
    if (!isModified()) return true;
    const std::optional<double> typed = parseQuantity(text(), format_.unit);
    QString errorText;
    if (!typed || (std::isinf(*typed) && !format_.mayBeInfinite)) {
        errorText = format_.unit.isEmpty()
                        ? tr("“%1” is not a number.").arg(text())
                        : tr("“%1” is not a number in %2 or a unit like it.").arg(text(), format_.unit);
    } else if (*typed < format_.hardRange.low) {
        errorText = tr("The least allowed is %1.").arg(formatQuantity(format_.hardRange.low, format_.unit));
    } else if (*typed > format_.hardRange.high) {
        errorText = tr("The most allowed is %1.").arg(formatQuantity(format_.hardRange.high, format_.unit));
    }
    if (!errorText.isEmpty()) {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainToolTip(errorText), this);
        return false;
    }
    submit(*typed);
    return true;
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (drag_) {
        if (key == Qt::Key_Escape) endDrag(true);
    } else if (key == Qt::Key_Escape) {
        showValue();
        clearFocus();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (commitText()) clearFocus();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        if (!commitText() || !std::isfinite(value_)) return;
        const double step =
            format_.whole ? 1 : std::pow(10.0, std::floor(std::log10(10 * stepPerPixel(value_))));
        submitRounded(value_ + (key == Qt::Key_Up ? step : -step), step * 1.001);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    setCursor(Qt::IBeamCursor);
    if (!isModified()) showValue();
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() == Qt::PopupFocusReason) return;
    commitText();
    showValue();
    setCursor(Qt::SizeHorCursor);
}

void NumberField::contextMenuEvent(QContextMenuEvent* event) {
    if (hasFocus()) {
        QLineEdit::contextMenuEvent(event);
    } else {
        event->ignore();
    }
}

}  // namespace kinetake
