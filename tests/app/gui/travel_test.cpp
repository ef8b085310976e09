// Projects that are moved, sent on, and come back to.

#include <QLineEdit>
#include <QStatusBar>

#include "model/io/import/mesh_file.h"
#include "tests/support/outcome.h"
#include "tests/window_support/window_test.h"

namespace kinetake::test {
namespace {

class Travel : public WindowTest {
protected:
    /// A printed sheet and a table, all in the folder "library", with a take of ten frames.
    void openProjectAmongItsFiles(const QString& imagePath = "../images/print.png") {
        for (const char* folder : {"library/meshes", "library/images", "work"})
            ASSERT_TRUE(QDir().mkpath(pathOf(folder)));
        QImage print(2, 2, QImage::Format_RGB32);
        print.fill(Qt::red);
        ASSERT_TRUE(print.save(pathOf("library/images/print.png")));
        writeFile("library/meshes/sheet.mtl", "newmtl print\nmap_Kd " + imagePath.toUtf8() + '\n');
        writeFile(
            "library/meshes/sheet.obj",
            "mtllib sheet.mtl\nusemtl print\nv 0 1 0\nv 0.3 1 0\nv 0 0.7 0.1\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n");
        writeFile("library/stars.csv", "mass,x,y,z,vx,vy,vz\n1,0,0,0,0,0,0\n");
        openScene(
            R"({"duration": 1, "objects": [{"name": "sheet", "type": "cloth", "mesh": "meshes/sheet.obj", "pins": [0]},
                      {"name": "stars", "type": "orbits", "table": "stars.csv"}]})",
            "library/scene.kinetake");
        simulation().seek(9);
        waitUntil([&] { return simulation().recordedFrames() == 10; }, "the take");
    }

    void expectWholeWithoutTheLibrary(const QString& name) {
        restart();
        ASSERT_TRUE(QDir(pathOf("library")).removeRecursively());
        ASSERT_TRUE(QDir().rename(pathOf("work"), pathOf("elsewhere")));
        ASSERT_TRUE(window().open(pathOf("elsewhere/" + name)));
        EXPECT_FALSE(document().isModified());
        EXPECT_EQ(simulation().recordedFrames(), 10);
        EXPECT_FALSE(must(readMeshFile(object("sheet").value<std::string>("mesh")))
                         .mesh.materials.at(0)
                         .texture.empty());
    }
};

TEST_F(Travel, SaveAsOffersToCopyTheFilesAndTheFolderThenMovesAlone) {
    openProjectAmongItsFiles();
    expectFileDialog(pathOf("work/dress.kinetake"));
    expectMessage(QMessageBox::Yes, {"sheet.obj", "stars.csv"});
    key({"Ctrl+Shift+S"});
    waitForExpected();
    EXPECT_TRUE(QFile::exists(pathOf("work/dress_files/images/print.png")));
    expectWholeWithoutTheLibrary("dress.kinetake");
}

TEST_F(Travel, TheCommandCopiesLaterEvenAnImageWithAnAbsolutePathAndReplacesNothing) {
    openProjectAmongItsFiles(pathOf("library/images/print.png"));
    expectFileDialog(pathOf("work/dress.kinetake"));
    expectMessage(QMessageBox::No);
    key({"Ctrl+Shift+S"});
    waitForExpected();
    ASSERT_TRUE(QDir().mkdir(pathOf("work/dress_files")));
    writeFile("work/dress_files/stars.csv", "mine");
    trigger("file.collect");
    EXPECT_EQ(QFileInfo(pathOf("work/dress_files/stars.csv")).size(), 4);
    expectWholeWithoutTheLibrary("dress.kinetake");
}

TEST_F(Travel, MissingFilesComeBackFromTheTake) {
    openProjectAmongItsFiles();
    expectFileDialog(pathOf("work/dress.kinetake"));
    expectMessage(QMessageBox::No);
    key({"Ctrl+Shift+S"});
    restart();
    ASSERT_TRUE(QDir(pathOf("library")).removeRecursively());
    ASSERT_TRUE(window().open(pathOf("work/dress.kinetake")));
    EXPECT_TRUE(window().statusBar()->currentMessage().contains("sheet.obj, stars.csv"));
    EXPECT_EQ(simulation().recordedFrames(), 10);
    EXPECT_FALSE(simulation().error());
    key({"Ctrl+S"});
    expectWholeWithoutTheLibrary("dress.kinetake");
}

TEST_F(Travel, NoExportReplacesAFileThatTheProjectReads) {
    openProjectAmongItsFiles();
    const QString mesh = pathOf("library/meshes/sheet.obj"), print = pathOf("library/images/print.png");
    const auto written = [&] {
        return std::pair(QFileInfo(mesh).lastModified(), QFileInfo(print).lastModified());
    };
    const auto before = written();
    const auto expectRefusal = [&] {
        expectMessage(QMessageBox::Yes);
        expectMessage(QMessageBox::Ok, {"the project reads this file"});
    };
    document().select({object("sheet").id});
    expectPopup([&](QWidget& dialog) {
        choose(child("frames", &dialog), "The one at the playhead");
        child<QLineEdit>("path", &dialog).setText(mesh);
        expectRefusal();
        click(child("export", &dialog));
        dialog.close();
    });
    trigger("file.export");
    waitForExpected();

    expectPopup([&](QWidget&) { key({"Return"}); });
    expectFileDialog(print);
    expectRefusal();
    trigger("file.render");
    waitForExpected();
    EXPECT_EQ(written(), before);
}

TEST_F(Travel, TheProgramStartsWhereItWasLeft) {
    studio().start({});
    EXPECT_EQ(document().origin(), "example:dress");
    openProjectAmongItsFiles();
    key({"Left"});
    document().select({object("stars").id});
    restart();
    studio().start({});
    EXPECT_EQ(document().title(), "scene");
    EXPECT_EQ(simulation().playhead(), 8);
    EXPECT_EQ(document().selection(), std::vector{object("stars").id});

    restart();
    ASSERT_TRUE(QDir(pathOf("library")).removeRecursively());
    studio().start({});
    EXPECT_EQ(document().origin(), "example:dress");
}

}  // namespace
}  // namespace kinetake::test
