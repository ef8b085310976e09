#pragma once

#include <QUndoStack>

#include "model/playback/simulation_model.h"
#include "tests/window_support/window_test.h"

namespace kinetake::test {

/// The main window, with ways to aim at things in its viewport.
class ViewportTest : public WindowTest {
protected:
    /// Seen from the front, with these objects and no gravity.
    void openObjects(const QByteArray& objects) {
        openScene(R"({"format": 1, "duration": 20, "fps": 30, "gravity": [0, 0, 0], "view_eye": [0, 0.5, 5],
                      "view_target": [0, 0.5, 0], "objects": [)" +
                  objects + "]}");
    }

    /// OBJ text for an upright square metre of 5 by 5 vertices, numbered from `first` by rows from the bottom
    /// left.
    static QByteArray panel(const char* name, Vec3 corner, int first = 0) {
        QString text = QString("o %1\n").arg(name);
        for (int row = 0; row < 5; ++row) {
            for (int column = 0; column < 5; ++column) {
                text += QString("v %1 %2 %3\n")
                            .arg(corner.x + column / 4.0)
                            .arg(corner.y + row / 4.0)
                            .arg(corner.z);
            }
        }
        for (int k = 0; k < 16; ++k) {
            const int a = first + 1 + k / 4 * 5 + k % 4;
            text += QString("f %1 %2 %3\nf %1 %3 %4\n").arg(a).arg(a + 1).arg(a + 6).arg(a + 5);
        }
        return text.toUtf8();
    }

    QPoint pixelOf(Vec3 point) const { return viewport().projection().toScreen(point).value().toPoint(); }
    Vec3 vectorOf(std::string_view name, std::string_view property, double time = 0) const {
        return object(name).value<Vec3>(property, time);
    }
    int undoSteps() const { return document().undoStack().index(); }
    double pixelSize() const { return viewport().projection().metresPerPixel(viewport().camera().target); }
};

inline ::testing::AssertionResult isNear(Vec3 a, Vec3 b, double tolerance) {
    if (length(a - b) <= tolerance) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure()
           << a.x << ' ' << a.y << ' ' << a.z << " is not " << b.x << ' ' << b.y << ' ' << b.z;
}

}  // namespace kinetake::test
