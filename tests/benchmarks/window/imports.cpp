#include <QApplication>
#include <QFile>
#include <QSaveFile>
#include <QThreadPool>
#include <numbers>

#include "tests/benchmarks/window/cases.h"
#include "tests/benchmarks/window/watched_window.h"
#include "views/dialogs/import_dialog.h"

namespace kinetake::timing {
namespace {

constexpr int around = 1000, down = 500;

/// A pleated tube of a million triangles, with UVs. Its name decides whether it is taken for cloth.
QString largeMesh(const QString& name) {
    QString path = keptPath(name + ".obj");
    if (QFile::exists(path)) return path;
    QByteArray text = "o " + name.toUtf8() + '\n';
    const auto number = [](double value) { return ' ' + QByteArray::number(value, 'f', 6); };
    for (int row = 0; row <= down; ++row) {
        for (int column = 0; column < around; ++column) {
            const double u = double{1} * column / around, v = double{1} * row / down;
            const double angle = 2 * std::numbers::pi * u;
            const double radius = 0.2 + v * (0.2 + 0.03 * std::sin(14 * angle));
            text += 'v' + number(radius * std::cos(angle)) + number(1.3 - v) +
                    number(radius * std::sin(angle)) + "\nvt" + number(u) + number(v) + '\n';
        }
    }
    const auto corner = [](int row, int column) {
        const QByteArray index = QByteArray::number(row * around + column % around + 1);
        return QByteArray(' ' + index + '/' + index);
    };
    for (int row = 0; row < down; ++row) {
        for (int column = 0; column < around; ++column) {
            const QByteArray first = corner(row, column), opposite = corner(row + 1, column + 1);
            text += 'f' + first + corner(row, column + 1) + opposite + "\nf" + first + opposite +
                    corner(row + 1, column) + '\n';
        }
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size() || !file.commit())
        throw std::runtime_error("the mesh can't be written");
    return path;
}

bool showsLargeMesh(const WatchedWindow::Picture& picture, const SceneView* view) {
    return picture.view == view && std::ranges::any_of(picture.frame->objects, [](const ObjectFrame& part) {
               const auto* mesh = std::get_if<MeshGeometry>(&part.geometry);
               return mesh && mesh->rest->triangles.size() == std::size_t{2} * around * down;
           });
}

/// Watches the import dialog, and accepts it as soon as its preview is on the screen.
class EagerImporter : public QObject {
public:
    explicit EagerImporter(WatchedWindow& watched) : watched_(watched) { qApp->installEventFilter(this); }

    double acceptedAt = 0;

protected:
    bool eventFilter(QObject* object, QEvent* event) override {
        auto* dialog = event->type() == QEvent::Show ? qobject_cast<ImportDialog*>(object) : nullptr;
        if (!dialog) return false;
        auto* preview = dialog->findChild<SceneView*>();
        watched_.watch(*preview);
        const auto accept = [this, dialog, preview] {
            if (acceptedAt > 0 || !showsLargeMesh(watched_.lastPicture(), preview)) return;
            acceptedAt = milliseconds();
            dialog->accept();
        };
        connect(preview, &SceneView::drawn, dialog, accept, Qt::QueuedConnection);
        return false;
    }

private:
    WatchedWindow& watched_;
};

}  // namespace

void measureImports() {
    for (const bool cloth : {false, true}) {
        const QString path = largeMesh(cloth ? "skirt" : "mannequin");
        std::vector<double> toPreview, toPicture;
        for (int run = 0; run < 3; ++run) {
            WatchedWindow watched("example:dress");
            runEventsFor(1000);
            EagerImporter importer(watched);
            const double began = milliseconds();
            if (!watched.window().open(path)) throw std::runtime_error("the mesh was not imported");
            runEventsUntil([&] { return showsLargeMesh(watched.lastPicture(), &watched.viewport()); });
            toPreview.push_back((importer.acceptedAt - began) / 1000);
            toPicture.push_back((milliseconds() - began) / 1000);
            QThreadPool::globalInstance()->waitForDone();
        }
        printRow(QString("A million triangles of %1, to the preview").arg(cloth ? "cloth" : "a collider"),
                 toPreview, "s");
        printRow("The same, on to the first picture if Import is pressed at once", toPicture, "s");
    }
}

}  // namespace kinetake::timing
