#pragma once

#include <QRectF>
#include <array>

#include "views/render/core/shot.h"

class QPainter;

namespace kinetake {

/// The 2D part of a picture, in logical pixels. Cards take their places from it, so that none overlap.
class Overlay {
public:
    Overlay(QPainter& canvas, const Shot& picture) : painter(canvas), shot(picture) {}

    QPainter& painter;  ///< Antialiased. Its state is restored after each layer and tool.
    const Shot& shot;

    /// Draws the backing of the next card in this corner, and returns the room of `size` inside it.
    QRectF addCard(Qt::Corner corner, QSizeF size);
    /// Keeps this much of a corner free of cards, measured from the top or bottom edge.
    void reserve(Qt::Corner corner, double height);

private:
    std::array<double, 4> taken_{};
};

}  // namespace kinetake
