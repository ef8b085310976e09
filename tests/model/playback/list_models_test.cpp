#include "model/playback/problem_list_model.h"
#include "model/playback/take_list_model.h"
#include "tests/model/document/model_watcher.h"
#include "tests/model/playback/simulated_project.h"

namespace kinetake::test {
namespace {

/// Each word is a row, and its first letter is its key.
class WordList : public RowListModel<std::string> {
public:
    void show(const std::vector<std::string>& words) {
        updateRows(words, [](const std::string& word) { return word[0]; });
        EXPECT_EQ(rows(), words);
    }
    QVariant data(const QModelIndex& index, int role) const override {
        return rowAt(index) && role == Qt::DisplayRole ? QString::fromStdString(*rowAt(index)) : QVariant();
    }
};

TEST(RowList, SignalsOnlyTheRowsThatDiffer) {
    WordList list;
    list.show({"a", "b", "c"});
    ModelWatcher watcher(list);
    const QPersistentModelIndex c = list.index(2);
    list.show({"a", "b", "c"});
    EXPECT_EQ(watcher.events(), ModelEvents{});
    list.show({"cat", "d", "a"});
    EXPECT_EQ(watcher.events(), (ModelEvents{"remove 1", "move 1", "change 0", "insert 1"}));
    EXPECT_EQ(c.data(), "cat");
    list.show({"a", "ant"});
    list.show({"a"});
    EXPECT_FALSE(c.isValid());
}

class TakeList : public SimulatedProject {
protected:
    void recordTwoTakes() {
        playToEnd();
        simulation.seek(60);
        must(blow(3));
        playToEnd();
        model.setLive(true);
        ASSERT_EQ(model.rowCount(), 2);
    }

    TakeListModel model{document, simulation};
    ModelWatcher watcher{model};
};

TEST_F(TakeList, FollowsRecordingUndoRedoAndDeleting) {
    recordTwoTakes();
    EXPECT_EQ(watcher.structuralEvents(), (ModelEvents{"insert 0", "insert 1"}));
    const std::vector<TakeRow>& rows = model.rows();
    EXPECT_EQ(rows[0].difference, "wind: Velocity");
    EXPECT_EQ(rows[1].difference, "Current");
    EXPECT_DOUBLE_EQ(rows[1].forkFraction, 59 / 120.0);
    EXPECT_DOUBLE_EQ(rows[1].endFraction, 1);

    history.undo();
    EXPECT_TRUE(rows[0].isCurrent && !rows[1].isCurrent);
    EXPECT_EQ(watcher.events(), (ModelEvents{"change 0", "change 1"}));
    history.redo();
    EXPECT_TRUE(!rows[0].isCurrent && rows[1].isCurrent);
    must(set(sheetId, "damping", 0.37));
    waitUntil([&] { return rows[1].difference == "Outdated from 0 s"; });

    const QPersistentModelIndex second = model.index(1);
    must(simulation.deleteTake(rows[0].id()));
    EXPECT_EQ(watcher.structuralEvents(), ModelEvents{"remove 0"});
    EXPECT_EQ(second.data(), "Take 2");

    must(document.open(project));
    EXPECT_EQ(watcher.structuralEvents(), (ModelEvents{"reset", "insert 0"}));
    EXPECT_FALSE(second.isValid()) << "its id may now be another take's";
}

TEST_F(TakeList, SetsTheNameAndTheGhost) {
    recordTwoTakes();
    EXPECT_TRUE(model.setData(model.index(0), "<b>calm"));
    EXPECT_EQ(simulation.takes()[0].name, "<b>calm");
    EXPECT_TRUE(model.index(0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;calm"));

    EXPECT_FALSE(model.setData(model.index(1), true, TakeListModel::ghostRole)) << "it is the current take";
    EXPECT_TRUE(model.setData(model.index(0), true, TakeListModel::ghostRole));
    EXPECT_TRUE(model.setData(model.index(1), false, TakeListModel::ghostRole));
    EXPECT_EQ(simulation.ghostTake(), model.rows()[0].id());
    EXPECT_TRUE(model.index(0).data(TakeListModel::ghostRole).toBool());
    EXPECT_TRUE(model.setData(model.index(0), false, TakeListModel::ghostRole));
    EXPECT_EQ(simulation.ghostTake(), 0);
}

TEST_F(TakeList, SaysWhyATakeCannotBeRenamed) {
    seekAndWait(5);
    must(document.open(folder / "project/a.takes/take-1.take"));
    Status refusal;
    QObject::connect(&model, &TakeListModel::renameFailed, &watcher,
                     [&](const Error& error) { refusal = error; });
    EXPECT_FALSE(model.setData(model.index(0), "mine"));
    EXPECT_TRUE(failsSaying(refusal, {"take-1.take", "can't be changed"}));
    EXPECT_EQ(model.index(0).data(), "Take 1");
}

using Problems = SimulatedProject;

TEST_F(Problems, ComeAndGoWithEditsUndoAndRedoWhileOthersKeepTheirRows) {
    ProblemListModel model(document, simulation);
    ModelWatcher watcher(model);
    // A file in place of the takes' folder gives a warning that stays.
    folder.write("project/a.takes", "");
    seekAndWait(2);
    EXPECT_EQ(watcher.events(), ModelEvents{"insert 0"});
    const QPersistentModelIndex warning = model.index(0);
    EXPECT_TRUE(warning.data().toString().contains("can't be written"));
    EXPECT_FALSE(model.rows()[0].stopsSimulation);

    must(set(sheetId, "pins", Indices{99}));
    waitUntil([&] { return model.rowCount() == 2; });
    EXPECT_TRUE(model.rows()[0].stopsSimulation);
    EXPECT_EQ(model.rows()[0].object, sheetId);
    EXPECT_EQ(warning.row(), 1);
    history.undo();
    EXPECT_EQ(warning.row(), 0);
    history.redo();
    waitUntil([&] { return model.rowCount() == 2; });
    EXPECT_EQ(watcher.events(), (ModelEvents{"insert 0", "remove 0", "insert 0"}));

    const std::string lost = folder / "project/lost.obj";
    must(set(sheetId, "mesh", lost));
    EXPECT_EQ(model.rows()[0].missingFile, lost);
    EXPECT_EQ(model.rows()[0].object, sheetId);
    EXPECT_EQ(warning.row(), 1);
}

}  // namespace
}  // namespace kinetake::test
