#include <QApplication>
#include <QClipboard>
#include <QMainWindow>
#include <QUndoStack>

#include "model/catalog/insertion.h"
#include "model/io/scene/scene_file.h"
#include "model/playback/simulation_model.h"
#include "model/recording/packed_scene.h"
#include "model/scene/arrangement.h"
#include "model/scene/edits.h"
#include "model/scene/traits.h"
#include "views/widgets/file_reading.h"
#include "views/widgets/icons.h"
#include "views/widgets/text.h"
#include "views/widgets/workbench.h"

namespace kinetake::features {
namespace {

void addHistoryActions(Workbench& bench) {
    Document& document = bench.document();
    QUndoStack& stack = document.undoStack();
    QAction* undo =
        bench.actions().add({"edit.undo", {}, "undo", QKeySequence::Undo, {Menu::Edit, 0, Bar::Main}}, [&] {
            if (!document.inGesture()) stack.undo();
        });
    auto* redo = new QAction(icon("redo"), {}, &bench.window());
    redo->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
    QObject::connect(redo, &QAction::triggered, redo, [&] {
        if (!document.inGesture()) stack.redo();
    });
    bench.actions().adopt("edit.redo", redo, {Menu::Edit, 1, Bar::Main});
    const auto refresh = [&stack, undo, redo] {
        undo->setEnabled(stack.canUndo());
        redo->setEnabled(stack.canRedo());
        undo->setText(stack.canUndo() ? QObject::tr("&Undo: %1").arg(escapedForMenu(stack.undoText()))
                                      : QObject::tr("&Undo"));
        redo->setText(stack.canRedo() ? QObject::tr("&Redo: %1").arg(escapedForMenu(stack.redoText()))
                                      : QObject::tr("&Redo"));
    };
    QObject::connect(&stack, &QUndoStack::indexChanged, undo, refresh);
    refresh();
}

std::vector<ObjectId> chosenObjects(const Document& document) {
    std::vector<ObjectId> ids = document.selection();
    std::erase(ids, sceneId);
    return ids;
}

void copyChosen(const Document& document) {
    QApplication::clipboard()->setText(toQt(objectsToText(*document.scene(), chosenObjects(document))));
}

void deleteChosen(Document& document, const QString& label) {
    const std::vector<ObjectId> ids = chosenObjects(document);
    // Removing can't make a scene invalid.
    static_cast<void>(document.edit(label, [&](Scene& scene) {
        for (const ObjectId id : ids) removeObject(scene, id);
    }));
}

void pasteObjects(Workbench& bench) {
    Document& document = bench.document();
    const Result<std::vector<Object>> objects =
        objectsFromText(QApplication::clipboard()->text().toStdString());
    if (!objects) {
        bench.notify(QObject::tr("The clipboard holds no objects."));
        return;
    }
    Scene alone;
    alone.root.children = *objects;
    const Status read =
        visitPaths(alone, [&](const Object&, const Descriptor& descriptor, std::string& path) {
            const Status status = readAhead(&bench.window(), document.assets(), path, descriptor.kind);
            // The Problems dock reports a file that can't be read.
            return status || status.error().fault == Fault::Cancelled ? status : Status();
        });
    if (!read) return;
    const ObjectId near = document.selection().empty() ? sceneId : document.selection().back();
    std::vector<ObjectId> added;
    const Status pasted = document.edit(QObject::tr("Paste"),
                                        [&](Scene& scene) { added = insertObjects(scene, *objects, near); });
    if (pasted) {
        document.select(added);
    } else {
        bench.showError(QObject::tr("The objects could not be pasted."), pasted.error());
    }
}

void duplicateChosen(Workbench& bench) {
    Document& document = bench.document();
    std::vector<ObjectId> added;
    const Status done = document.edit(QObject::tr("Duplicate"), [&](Scene& scene) {
        added = duplicateObjects(scene, chosenObjects(document));
    });
    if (done) {
        document.select(added);
    } else {
        bench.showError(QObject::tr("The objects could not be duplicated."), done.error());
    }
}

void setFlagOf(Document& document, const std::vector<ObjectId>& ids, const QString& label, const char* flag,
               bool value) {
    static_cast<void>(document.edit(label, [&](Scene& scene) {
        for (const ObjectId id : ids) {
            if (Object* object = scene.find(id); object->type->has(Trait::Appearance))
                object->setValue(flag, value);
        }
    }));
}

std::vector<ObjectId> everyObject(const Document& document, bool lockedToo) {
    std::vector<ObjectId> ids;
    for (const Object* object : document.scene()->objects()) {
        if (lockedToo || !object->isLocked()) ids.push_back(object->id);
    }
    return ids;
}

}  // namespace

void editing(Workbench& bench) {
    Document& document = bench.document();
    ActionRegistry& actions = bench.actions();
    addHistoryActions(bench);
    const std::vector<QAction*> onSelection{
        actions.add({"edit.cut", QObject::tr("Cu&t"), "cut", QKeySequence::Cut, {Menu::Edit, 10}},
                    [&] {
                        copyChosen(document);
                        deleteChosen(document, QObject::tr("Cut"));
                    }),
        actions.add({"edit.copy", QObject::tr("&Copy"), "copy", QKeySequence::Copy, {Menu::Edit, 11}},
                    [&] { copyChosen(document); }),
        actions.add({"edit.duplicate", QObject::tr("&Duplicate"), "duplicate", {"Ctrl+D"}, {Menu::Edit, 13}},
                    [&] { duplicateChosen(bench); }),
        actions.add({"edit.delete", QObject::tr("De&lete"), "delete", {Qt::Key_Delete}, {Menu::Edit, 14}},
                    [&] { deleteChosen(document, QObject::tr("Delete")); }),
        actions.add(
            {"object.hide", QObject::tr("&Hide"), "hidden", {"Ctrl+H"}, {Menu::Object, 90}},
            [&] { setFlagOf(document, chosenObjects(document), QObject::tr("Hide"), "visible", false); }),
        actions.add({"object.lock", QObject::tr("&Lock"), "locked", {"Ctrl+L"}, {Menu::Object, 92}}, [&] {
            setFlagOf(document, chosenObjects(document), QObject::tr("Lock"), "locked", true);
        })};
    actions.add({"edit.paste", QObject::tr("&Paste"), "paste", QKeySequence::Paste, {Menu::Edit, 12}},
                [&] { pasteObjects(bench); });
    actions.add({"edit.select_all", QObject::tr("Select &All"), {}, {"Ctrl+A"}, {Menu::Edit, 20}},
                [&] { document.select(everyObject(document, false)); });
    actions.add({"edit.select_none", QObject::tr("Select &None"), {}, {"Ctrl+Shift+A"}, {Menu::Edit, 21}},
                [&] {
                    document.select({});
                    document.selectVertices({});
                });
    actions.add(
        {"object.show_all", QObject::tr("Show All"), "visible", {"Ctrl+Shift+H"}, {Menu::Object, 91}},
        [&] { setFlagOf(document, everyObject(document, true), QObject::tr("Show all"), "visible", true); });
    actions.add(
        {"object.unlock_all", QObject::tr("Unlock All"), "unlocked", {"Ctrl+Shift+L"}, {Menu::Object, 93}},
        [&] {
            setFlagOf(document, everyObject(document, true), QObject::tr("Unlock all"), "locked", false);
        });

    const auto refresh = [&document, onSelection] {
        for (QAction* action : onSelection) action->setEnabled(!chosenObjects(document).empty());
    };
    QObject::connect(&document, &Document::selectionChanged, &bench.window(), refresh);
    refresh();
}

}  // namespace kinetake::features
