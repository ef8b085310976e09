#pragma once

#include <gtest/gtest.h>

#include <QCoreApplication>
#include <QUndoStack>

#include "model/catalog/catalog.h"
#include "model/core/parallel.h"
#include "model/document/document.h"
#include "model/scene/edits.h"
#include "tests/support/outcome.h"
#include "tests/support/work_folder.h"

namespace kinetake::test {

/// A document with a small project on the disk: a sheet pinned at two corners, and a wind that is still.
class SheetProject : public ::testing::Test {
protected:
    static constexpr ObjectId sheetId = 1, windId = 2;

    SheetProject() {
        QCoreApplication::setApplicationName("Test");
        ::setenv("XDG_CACHE_HOME", (folder / "cache").c_str(), 1);
        ::setenv("XDG_DATA_HOME", (folder / "data").c_str(), 1);
        folder.write(
            "project/sheet.obj",
            "v 0 0 0\nv .2 0 0\nv .4 0 0\nv 0 0 .2\nv .2 0 .2\nv .4 0 .2\nv 0 0 .4\nv .2 0 .4\nv .4 0 .4\n"
            "vt 0.25 0.5\no left\nf 1/1 2/1 5/1 4/1\nf 4/1 5/1 8/1 7/1\no right\nf 2/1 3/1 6/1 5/1\nf 5/1 6/1 9/1 8/1\n");
        folder.write("project/a.kinetake", R"({"format": 1, "duration": 2, "objects": [
            {"name": "sheet", "type": "cloth", "mesh": "sheet.obj", "pins": [0, 2]},
            {"name": "wind", "type": "wind"}]})");
        must(document.open(project));
    }

    Status set(ObjectId object, const char* property, const Value& value, const QString& mergeKey = {}) {
        return document.edit(
            "Set", [&](Scene& scene) { scene.find(object)->setValue(property, value); }, mergeKey);
    }

    /// ThreadSanitizer can't see into TBB.
    ThreadLimit serial{1};
    int argumentCount = 0;
    QCoreApplication application{argumentCount, nullptr};
    WorkFolder folder;
    const std::string project = folder / "project/a.kinetake";
    Document document;
    QUndoStack& history = document.undoStack();
};

}  // namespace kinetake::test
