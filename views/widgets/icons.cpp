#include "views/widgets/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace kinetake {
namespace {

QString iconFile(const QString& name) {
    return ":/icons/" + name + ".svg";
}

class ThemedIcon : public QIconEngine {
public:
    ThemedIcon(QString name, QColor Theme::*colour) : name_(std::move(name)), colour_(colour) {}

    QIconEngine* clone() const override { return new ThemedIcon(name_, colour_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString colour = (theme().*colour_).name();
        const bool disabled = mode == QIcon::Disabled;
        const QString key = name_ + colour + QString::number(disabled ? -size.width() : size.width());
        QPixmap drawn;
        if (size.isEmpty() || QPixmapCache::find(key, &drawn)) return drawn;
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        if (QFile file(iconFile(name_)); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&drawn);
            painter.setOpacity(disabled ? 0.35 : 1);
            QSvgRenderer(file.readAll().replace("currentColor", colour.toLatin1())).render(&painter);
        }
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString name_;
    QColor Theme::*colour_;
};

}  // namespace

QIcon icon(const QString& name, QColor Theme::*colour) {
    return name.isEmpty() ? QIcon() : QIcon(new ThemedIcon(name, colour));
}

QString typeIconName(const ObjectType& type) {
    const QString name = "type-" + QString::fromStdString(type.name);
    return QFile::exists(iconFile(name)) ? name : "type-other";
}

QIcon typeIcon(const ObjectType& type) {
    return icon(typeIconName(type));
}

QIcon applicationIcon() {
    // The window system asks for the sizes that an icon lists, and a drawn one lists none.
    QIcon sized;
    for (const int side : {16, 32, 48, 128}) sized.addPixmap(icon("kinetake").pixmap(side));
    return sized;
}

}  // namespace kinetake
