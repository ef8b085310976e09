#include "model/document/object_tree_model.h"

#include <QMimeData>

#include "model/core/random.h"
#include "model/scene/arrangement.h"
#include "tests/model/document/model_watcher.h"
#include "tests/model/document/sheet_project.h"

namespace kinetake::test {
namespace {

class ObjectTree : public SheetProject {
protected:
    ObjectId add(const char* type, const std::string& name, ObjectId parent = sceneId) {
        ObjectId id = sceneId;
        must(document.edit("Add", [&](Scene& scene) {
            id = addObject(scene, {.name = name, .type = must(findType(type))}, parent).id;
        }));
        return id;
    }

    bool drop(const std::vector<ObjectId>& ids, const QModelIndex& parent, int row = -1) {
        QModelIndexList indexes;
        for (const ObjectId id : ids) indexes << model.indexOf(id) << model.indexOf(id, 1);
        const std::unique_ptr<QMimeData> data(model.mimeData(indexes));
        const bool allowed = model.canDropMimeData(data.get(), Qt::MoveAction, row, 0, parent);
        EXPECT_EQ(model.dropMimeData(data.get(), Qt::MoveAction, row, 0, parent), allowed);
        return allowed;
    }

    /// Such as "a b(c d)".
    std::string outline(const QModelIndex& parent) const {
        std::string text;
        for (int row = 0; row < model.rowCount(parent); ++row) {
            const QModelIndex child = model.index(row, 0, parent);
            text += (row > 0 ? " " : "") + child.data().toString().toStdString();
            if (model.hasChildren(child)) text += '(' + outline(child) + ')';
        }
        return text;
    }
    std::string outline() const { return outline(model.indexOf(sceneId)); }

    static std::string outline(const Object& parent) {
        std::string text;
        for (const Object& child : parent.children) {
            text += (text.empty() ? "" : " ") + child.name;
            if (!child.children.empty()) text += '(' + outline(child) + ')';
        }
        return text;
    }

    ObjectTreeModel model{document};
    ModelWatcher watcher{model};
};

TEST_F(ObjectTree, AnEditItsUndoAndItsRedoTouchOnlyTheirRows) {
    EXPECT_EQ(outline(), "sheet wind");
    must(set(windId, "velocity", Vec3{1, 0, 0}));
    EXPECT_EQ(watcher.events(), ModelEvents{});
    add("wind", "gust");
    EXPECT_EQ(watcher.events(), ModelEvents{"insert 2"});

    const QPersistentModelIndex wind = model.indexOf(windId);
    must(document.edit("Delete", [](Scene& scene) { removeObject(scene, sheetId); }));
    EXPECT_EQ(wind.row(), 0);
    history.undo();
    EXPECT_EQ(wind.row(), 1);
    history.redo();
    EXPECT_EQ(watcher.events(), (ModelEvents{"remove 0", "insert 0", "remove 0"}));
    EXPECT_EQ(outline(), "wind gust");

    must(document.open(project));
    EXPECT_EQ(watcher.events(), ModelEvents{"reset"});
    EXPECT_EQ(outline(), "sheet wind");
}

TEST_F(ObjectTree, SettingDataIsAnUndoStepOrIsRefusedWithAReason) {
    std::vector<Error> refusals;
    QObject::connect(&model, &ObjectTreeModel::editRefused, &watcher,
                     [&](const Error& error) { refusals.push_back(error); });
    EXPECT_TRUE(model.setData(model.indexOf(sheetId), " <b>cape "));
    EXPECT_EQ(document.scene()->find(sheetId)->name, "<b>cape");
    EXPECT_TRUE(model.indexOf(sheetId).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;cape"));
    EXPECT_FALSE(model.setData(model.indexOf(sheetId), "wind"));
    ASSERT_EQ(refusals.size(), 1U);
    EXPECT_TRUE(failsSaying(Status(refusals[0]), {"wind"}));
    EXPECT_FALSE(model.setData(model.indexOf(sceneId), "stage"));

    const QModelIndex visible = model.indexOf(sheetId, ObjectTreeModel::VisibleColumn);
    EXPECT_EQ(visible.data(Qt::EditRole), QVariant(true));
    EXPECT_TRUE(model.setData(visible, false));
    EXPECT_EQ(history.undoText(), "Hide");
    EXPECT_TRUE(model.setData(model.indexOf(sheetId, ObjectTreeModel::LockedColumn), true));
    EXPECT_FALSE(document.scene()->find(sheetId)->isVisible());
    EXPECT_TRUE(document.scene()->find(sheetId)->isLocked());
    EXPECT_EQ(visible.data(Qt::EditRole), QVariant(false));

    EXPECT_EQ(history.count(), 3);
    history.setIndex(0);
    EXPECT_EQ(outline(), "sheet wind");
    EXPECT_EQ(visible.data(Qt::EditRole), QVariant(true));
    EXPECT_EQ(watcher.events(), ModelEvents(6, "change 0"));
}

TEST_F(ObjectTree, ADropMovesRowsWhereTheirTypeMayStand) {
    const ObjectId near = add("orbits", "near"), far = add("orbits", "far");
    const ObjectId sun = add("body", "sun", near), moon = add("body", "moon", near);
    const QPersistentModelIndex moonRow = model.indexOf(moon);
    watcher.events();
    EXPECT_FALSE(drop({sun}, model.indexOf(windId)));
    EXPECT_FALSE(drop({sun}, {}));
    EXPECT_FALSE(drop({near}, model.indexOf(sun))) << "into itself";
    EXPECT_EQ(watcher.events(), ModelEvents{});

    EXPECT_TRUE(drop({moon, sun}, model.indexOf(far, ObjectTreeModel::VisibleColumn)));
    EXPECT_EQ(outline(), "sheet wind near far(sun moon)");
    EXPECT_EQ(watcher.events(), ModelEvents{"move 0-1"});
    EXPECT_TRUE(drop({sheetId}, {}));
    EXPECT_EQ(watcher.events(), ModelEvents{"move 0"}) << "one row moves down, not three up";
    EXPECT_TRUE(drop({far}, model.indexOf(sceneId), 0));
    EXPECT_EQ(outline(), "far(sun moon) wind near sheet");
    EXPECT_EQ(moonRow.parent(), model.indexOf(far));

    history.setIndex(history.index() - 3);
    EXPECT_EQ(outline(), "sheet wind near(sun moon) far");
    EXPECT_EQ(moonRow, model.indexOf(moon));
}

TEST_F(ObjectTree, FollowsRandomEditsWithNoResetAndKeepsTheIndexesOfWhatStays) {
    const Random random(11);
    std::uint64_t draws = 0;
    const auto below = [&](std::size_t count) { return random.bits(draws++) % count; };
    const auto anyId = [&](Scene& scene) {
        const std::vector<Object*> objects = scene.objects();
        return objects.empty() || below(4) == 0 ? sceneId : objects[below(objects.size())]->id;
    };
    const auto change = [&](Scene& scene) {
        const std::vector ids{anyId(scene)};
        const ObjectId other = anyId(scene);
        const std::size_t action = below(8);
        if (action < 3 || ids[0] == sceneId) {
            if (scene.objects().size() < 25) addObject(scene, {.type = must(findType("wind"))}, other);
        } else if (action == 3) {
            removeObject(scene, ids[0]);
        } else if (action == 4) {
            std::ranges::reverse(scene.find(other)->children);
        } else if (mayReparent(scene, ids, other)) {
            reparentObjects(scene, ids, other, below(4));
        }
    };
    std::set<std::string> verbs;
    for (int turn = 0; turn < 300; ++turn) {
        std::map<ObjectId, QPersistentModelIndex> before;
        for (const Object* object : document.scene()->objects())
            before[object->id] = model.indexOf(object->id);
        if (const std::size_t action = below(5); action < 2) {
            action == 0 ? history.undo() : history.redo();
        } else {
            must(document.edit("Change", [&](Scene& scene) {
                for (std::size_t count = 1 + below(6); count > 0; --count) change(scene);
            }));
        }
        ASSERT_EQ(outline(), outline(document.scene()->root)) << turn;
        for (const auto& [id, index] : before) {
            ASSERT_EQ(index.isValid(), document.scene()->find(id) != nullptr) << turn;
            ASSERT_EQ(index, model.indexOf(id)) << turn;
        }
        for (const std::string& event : watcher.structuralEvents())
            verbs.insert(event.substr(0, event.find(' ')));
    }
    EXPECT_EQ(verbs, (std::set<std::string>{"insert", "move", "remove"}));
}

}  // namespace
}  // namespace kinetake::test
