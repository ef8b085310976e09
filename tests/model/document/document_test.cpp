#include "model/core/random.h"
#include "model/document/autosave.h"
#include "model/io/scene/scene_file.h"
#include "tests/model/document/sheet_project.h"

namespace kinetake::test {
namespace {

using Editing = SheetProject;

TEST_F(Editing, AnEditIsOneStepAndARefusedOrEmptyOneIsNone) {
    const ScenePtr before = document.scene();
    EXPECT_TRUE(failsSaying(set(sceneId, "fps", 0.0), {"fps"}));
    must(set(sceneId, "duration", 2.0));
    EXPECT_EQ(document.scene(), before);
    EXPECT_FALSE(document.isModified());

    must(set(sceneId, "duration", 3.0));
    EXPECT_TRUE(document.isModified());
    history.undo();
    EXPECT_EQ(document.scene(), before);
    EXPECT_FALSE(document.isModified());
}

TEST_F(Editing, AGestureIsOneStepAndACancelledOneKeepsTheRedo) {
    document.beginGesture();
    for (const double duration : {3.0, 4.0, 5.0}) must(set(sceneId, "duration", duration));
    EXPECT_TRUE(document.isModified());
    document.endGesture();
    EXPECT_EQ(history.count(), 1);

    history.undo();
    document.beginGesture();
    must(set(sceneId, "duration", 9.0));
    document.cancelGesture();
    EXPECT_EQ(document.scene()->settings().duration, 2);
    EXPECT_FALSE(document.isModified());
    history.redo();
    EXPECT_EQ(document.scene()->settings().duration, 5);
}

TEST_F(Editing, QuickEditsWithOneKeyMerge) {
    for (const double duration : {3.0, 4.0}) must(set(sceneId, "duration", duration, "wheel"));
    EXPECT_EQ(history.count(), 1);
    must(set(sceneId, "fps", 30.0, "other wheel"));
    EXPECT_EQ(history.count(), 2);
}

TEST_F(Editing, WhatIsDeletedIsDeselected) {
    document.select({windId, sheetId, windId, 77});
    document.selectVertices({sheetId, {4, 1, 4}});
    EXPECT_EQ(document.selection(), (std::vector{windId, sheetId}));
    EXPECT_EQ(document.vertexSelection().vertices, (Indices{1, 4}));
    must(document.edit("Delete", [](Scene& scene) { removeObject(scene, sheetId); }));
    EXPECT_EQ(document.selection(), std::vector{windId});
    EXPECT_TRUE(document.vertexSelection().vertices.empty());
}

TEST_F(Editing, AFailedOpenOrSaveChangesNothing) {
    must(set(sceneId, "duration", 3.0));
    const ScenePtr before = document.scene();
    for (const std::string& bad : {folder / "absent.kinetake", folder.write("b.kinetake", "{"),
                                   folder.write("c.take", "no"), std::string("example:nothing")}) {
        EXPECT_FALSE(document.open(bad)) << bad;
    }
    EXPECT_TRUE(failsSaying(document.saveAs(folder / "absent/d.kinetake"), {"d.kinetake"}));
    EXPECT_EQ(document.scene(), before);
    EXPECT_EQ(document.path(), project);
    EXPECT_TRUE(document.isModified());
}

TEST_F(Editing, TheCameraIsSavedButIsNoEdit) {
    document.setViewValue("view_eye", Vec3{1, 2, 3});
    EXPECT_FALSE(document.isModified());
    must(document.save());
    document.reset();
    must(document.open(project));
    EXPECT_EQ(document.scene()->settings().viewEye, (Vec3{1, 2, 3}));
}

TEST_F(Editing, NoticesAnotherProgramsWrite) {
    must(document.save());
    EXPECT_FALSE(document.changedOnDisk());
    folder.write("project/a.kinetake", R"({"format": 1})");
    EXPECT_TRUE(document.changedOnDisk());
}

TEST_F(Editing, AMissingMeshCanBeRelocated) {
    std::filesystem::rename(folder / "project/sheet.obj", folder / "moved.obj");
    must(document.open(project));
    ASSERT_EQ(document.missingFiles().size(), 1U);
    const std::string missing = document.missingFiles()[0];
    EXPECT_FALSE(document.relocate(missing, folder.write("empty.obj", "")));
    must(document.relocate(missing, folder / "moved.obj"));
    EXPECT_TRUE(document.missingFiles().empty());
}

TEST_F(Editing, AutosavedChangesOutliveACrashAndNothingElse) {
    auto* autosave = new Autosave(document);
    const std::string saved = folder.read("project/a.kinetake");
    must(set(sceneId, "duration", 3.0));
    const Scene edited = *document.scene();
    must(autosave->saveNow());
    EXPECT_TRUE(Autosave::lostWork().empty()) << "its program is still running";
    EXPECT_EQ(folder.read("project/a.kinetake"), saved);

    // A crash leaves the folder, with no live lock.
    const std::string recovery = "data/Test/recovery/";
    std::filesystem::copy(folder / (recovery + *folder.list(recovery).begin()),
                          folder / (recovery + "crashed"), std::filesystem::copy_options::recursive);

    document.reset();
    EXPECT_EQ(folder.list(recovery), std::set<std::string>{"crashed"});
    ASSERT_EQ(Autosave::lostWork().size(), 1U);
    EXPECT_EQ(Autosave::lostWork()[0].title, "a");

    const LostWork work = Autosave::lostWork()[0];
    autosave->recover(work, must(Autosave::read(work, false)));
    EXPECT_TRUE(*document.scene() == edited);
    EXPECT_TRUE(document.isModified());
    must(document.save());
    EXPECT_NE(folder.read("project/a.kinetake"), saved);
    EXPECT_TRUE(folder.list(recovery).empty());
}

TEST_F(Editing, AnAutosaveThatCannotBeWrittenSaysWhere) {
    folder.write("data", "a file in the folder's way");
    must(set(sceneId, "duration", 3.0));
    EXPECT_TRUE(failsSaying((new Autosave(document))->saveNow(), {"recovery"}));
}

/// Makes edits of every kind, to objects of every type in the catalog.
class RandomEditor {
public:
    explicit RandomEditor(std::uint64_t seed) : random_(seed) {}

    std::size_t below(std::size_t count) { return random_.bits(++draws_) % count; }

    Status edit(Scene& scene) {
        const std::vector<Object*> objects = scene.objects();
        Object& object = objects.empty() || below(12) == 0 ? scene.root : *pick(objects);
        switch (below(object.id == sceneId ? 6 : 9)) {
            case 0:
            case 1:
                return add(scene);
            case 6:
                removeObject(scene, object.id);
                return {};
            case 7:
                return renameObject(scene, object.id, "名 \"" + std::to_string(below(30)));
            case 8:
                addObject(scene, object, scene.parentOf(object.id)->id);
                return {};
            default:
                change(object, pick(object.type->properties));
                return {};
        }
    }

private:
    template <class T>
    const T& pick(const std::vector<T>& list) {
        return list[below(list.size())];
    }

    Status add(Scene& scene) {
        const ObjectType* type = pick(pick(modules()).types);
        ObjectId parent = sceneId;
        for (const Object* object : scene.objects()) {
            if (object->type->name == type->parentType) parent = object->id;
        }
        Object& added = addObject(scene, {.type = type}, parent);
        if (type->find("mesh")) added.setValue("mesh", std::string("/meshes/sheet.obj"));
        return {};
    }

    void change(Object& object, const Descriptor& descriptor) {
        const auto number = [&] {
            return random_.uniform(++draws_, std::max(descriptor.softRange.low, -9.0),
                                   std::min(descriptor.softRange.high, 1e4));
        };
        Value value = descriptor.fallback.constant;
        if (std::holds_alternative<bool>(value)) value = below(2) == 0;
        if (std::holds_alternative<double>(value))
            value = descriptor.kind == Kind::Integer ? std::round(number()) : number();
        if (std::holds_alternative<Vec3>(value)) value = Vec3{number(), number(), number()};
        if (!descriptor.choices.empty()) value = pick(descriptor.choices).name;
        Property property{value};
        if (descriptor.takesKeys && below(2) == 0) {
            property = object.get(descriptor.name);
            setKey(property, {random_.uniform(++draws_, 0, 5), value, static_cast<Ease>(below(3))});
        }
        object.set(descriptor.name, std::move(property));
    }

    Random random_;
    std::uint64_t draws_ = 0;
};

TEST_F(Editing, HundredsOfRandomEditsUndoToTheSameBytes) {
    for (const std::uint64_t seed : {1, 2}) {
        must(document.open(project));
        const std::string start = sceneToText(*document.scene());
        RandomEditor editor(seed);
        for (int k = 0; k < 700; ++k) {
            const std::size_t choice = editor.below(30);
            if (choice == 0) document.beginGesture();
            if (choice == 1) document.cancelGesture();
            if (choice >= 2 && choice < 8) document.endGesture();
            if (choice == 8) history.undo();
            if (choice == 9) history.redo();
            static_cast<void>(document.tryEdit(
                "Edit", [&](Scene& scene) { return editor.edit(scene); }, choice > 26 ? "key" : ""));
        }
        document.endGesture();
        const std::string end = sceneToText(*document.scene());
        const int steps = history.index();
        EXPECT_GT(steps, 200);
        EXPECT_EQ(sceneToText(must(sceneFromText(end))), end);

        while (history.canUndo()) history.undo();
        EXPECT_EQ(sceneToText(*document.scene()), start) << "seed " << seed;
        EXPECT_FALSE(document.isModified());
        history.setIndex(steps);
        EXPECT_EQ(sceneToText(*document.scene()), end) << "seed " << seed;
    }
}

}  // namespace
}  // namespace kinetake::test
