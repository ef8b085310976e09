#pragma once

#include <QImage>
#include <QPolygonF>
#include <QWidget>
#include <map>

#include "model/scene/assets.h"
#include "views/modules/cloth/editor/pattern/pattern_layout.h"

namespace kinetake {

/// Shows a pattern, and lets a person pan and zoom. It edits nothing, so it serves as a preview.
class PatternView : public QWidget {
    Q_OBJECT

public:
    /// What is marked out in the picture.
    struct Emphasis {
        std::vector<ObjectId> selection;
        std::vector<ObjectId> failedSeams;
    };

    explicit PatternView(QWidget* parent = nullptr);

    const PatternLayout& content() const { return content_; }
    /// `assets` serves the prints, and may be null.
    void setContent(PatternLayout content, std::shared_ptr<Assets> assets);
    void setEmphasis(Emphasis emphasis);
    /// Shows this figure from the front, to scale, behind the pattern; null for none.
    void setFigure(const Mesh* mesh, const Transform& transform);
    void frameAll();

    QPointF toPixel(Vec3 point) const;
    QPolygonF toPixels(std::span<const Vec3> points) const;
    Vec3 toPlane(QPointF pixel) const;
    double metresPerPixel() const { return metresPerPixel_; }

    /// Two runs of edges with their directions and lengths, and the threads between them.
    void paintSeam(QPainter& painter, const Seam& seam, const QColor& color) const;
    QSize sizeHint() const override { return {460, 420}; }

protected:
    virtual void paintGuides(QPainter& /*painter*/) {}
    /// Whether the right or middle button has moved the view since it was pressed.
    bool hasPanned() const { return hasPanned_; }

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void paintGrid(QPainter& painter) const;
    void paintPanels(QPainter& painter);
    void paintPanelMarks(QPainter& painter, std::size_t index) const;
    void paintSeams(QPainter& painter) const;
    void paintLengths(QPainter& painter, std::size_t index) const;
    bool isSelected(ObjectId id) const;

    PatternLayout content_;
    std::shared_ptr<Assets> assets_;
    Emphasis emphasis_;
    std::map<std::shared_ptr<const Image>, QImage> prints_;
    QImage figure_;
    Aabb figureBounds_;
    Vec3 centre_;
    double metresPerPixel_ = 0.004;
    bool isFramed_ = true;  ///< Until the person moves the view, a new size frames it again.
    bool hasPanned_ = false;
    QPointF panPixel_;
};

/// Such as "42.5 cm".
QString centimetres(double metres);

}  // namespace kinetake
