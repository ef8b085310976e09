#pragma once

#include <QLineEdit>
#include <optional>

#include "model/scene/descriptor.h"

namespace kinetake {

class Document;

/// A number with a unit. Drag it sideways, or click and type.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    struct Format {
        QString unit;
        Range hardRange;
        Range softRange;
        bool whole = false;
        bool showsUnit = true;
        bool showsBar = false;  ///< Of the value's place in the soft range.
        bool mayBeInfinite = false;
        int axis = -1;  ///< 0, 1 or 2 marks it with that axis's colour.
    };
    enum class Look { Plain, Preset, Mixed, Keyed };

    explicit NumberField(Format format, QWidget* parent = nullptr);

    double value() const { return value_; }
    /// Emits nothing, and leaves alone what a person is typing.
    void setValue(double value, Look look = Look::Plain);

    /// Makes each drag one undo step of the document, which Esc takes back.
    void editAsGestureOf(Document& document);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// Once for a typed value, and again and again between `dragBegan` and `dragEnded`.
    void edited(double value);
    void dragBegan();
    void dragEnded(bool cancelled);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Drag {
        double lastX = 0;
        double startValue = 0;
        double exactValue = 0;
        bool moving = false;
    };

    double stepPerPixel(double from) const;
    void submit(double value);
    void submitRounded(double value, double step);
    bool commitText();
    void showValue();
    void endDrag(bool cancelled);

    Format format_;
    double value_ = 0;
    Look look_ = Look::Plain;
    std::optional<Drag> drag_;
};

}  // namespace kinetake
