#include "views/timeline/track_accessibility.h"

#include <QAccessibleWidget>
#include <map>

#include "views/timeline/track_view.h"

namespace kinetake {
namespace {

/// Whatever stop has this index now.
class AccessibleStop : public QAccessibleInterface {
public:
    AccessibleStop(TrackView& view, int index) : view_(view), index_(index) {}

    int index() const { return index_; }

    bool isValid() const override { return index_ < std::ssize(view_.stops()); }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(&view_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name && isValid() ? view_.nameOf(view_.stops()[index_]) : QString();
    }

    QRect rect() const override {
        return isValid()
                   ? view_.areaOf(view_.stops()[index_]).translated(view_.viewport()->mapToGlobal(QPoint()))
                   : QRect();
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = state.selectable = true;
        state.focused = state.selected = view_.cursorIndex() == index_;
        return state;
    }

private:
    TrackView& view_;
    int index_;
};

class AccessibleTracks : public QAccessibleWidget {
public:
    explicit AccessibleTracks(TrackView& view) : QAccessibleWidget(&view, QAccessible::List), view_(view) {}

    ~AccessibleTracks() override {
        for (const auto& [index, id] : children_) QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return static_cast<int>(view_.stops().size()); }
    QAccessibleInterface* focusChild() const override { return child(view_.cursorIndex()); }

    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount()) return nullptr;
        const auto [known, isNew] = children_.try_emplace(index);
        if (isNew) known->second = QAccessible::registerAccessibleInterface(new AccessibleStop(view_, index));
        return QAccessible::accessibleInterface(known->second);
    }

    int indexOfChild(const QAccessibleInterface* candidate) const override {
        const auto* stop = dynamic_cast<const AccessibleStop*>(candidate);
        return stop ? stop->index() : -1;
    }

    QAccessibleInterface* childAt(int x, int y) const override {
        const QPoint point = view_.viewport()->mapFromGlobal(QPoint(x, y));
        // Backwards, since a line comes before what is on it.
        int index = childCount() - 1;
        while (index >= 0 && !view_.areaOf(view_.stops()[index]).contains(point)) --index;
        return child(index);
    }

private:
    TrackView& view_;
    mutable std::map<int, QAccessible::Id> children_;
};

QAccessibleInterface* makeAccessibleTracks(const QString& className, QObject* object) {
    auto* view =
        className == TrackView::staticMetaObject.className() ? qobject_cast<TrackView*>(object) : nullptr;
    return view ? new AccessibleTracks(*view) : nullptr;
}

}  // namespace

void makeTracksAccessible() {
    QAccessible::installFactory(makeAccessibleTracks);
}

}  // namespace kinetake
