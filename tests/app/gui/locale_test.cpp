#include <QFile>
#include <QProcess>
#include <clocale>

#include "model/io/import/file_assets.h"
#include "tests/support/outcome.h"
#include "tests/window_support/window_test.h"

namespace kinetake::test {
namespace {

/// As Qt leaves the program on a German desktop: the C library reads and prints decimal commas.
class GermanDesktop : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        ASSERT_EQ(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", pathOf("de_DE.UTF-8")}), 0);
        qputenv("LOCPATH", pathOf("").toUtf8());
        ASSERT_TRUE(std::setlocale(LC_ALL, "de_DE.UTF-8"));
        ASSERT_EQ(std::to_string(1.5), "1,500000");
        QLocale::setDefault(QLocale(QLocale::German));
        restart();
    }

    void TearDown() override {
        WindowTest::TearDown();
        qunsetenv("LOCPATH");
        std::setlocale(LC_ALL, "C.UTF-8");
        QLocale::setDefault(before_);
    }

    QByteArray contentOf(const QString& name) const {
        QFile file(pathOf(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void exportStart(const char* name, const QString& file) const {
        must(exportObject(must(simulation().exportSource()),
                          {object(name).id, pathOf(file).toStdString(), FrameRange{}}));
    }

private:
    QLocale before_;
};

TEST_F(GermanDesktop, FilesAreReadAndWrittenWithDecimalPoints) {
    writeFile("a.mtl", "newmtl a\nKd 0.25 0.5 1\n");
    writeFile("a.obj", "mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1.5 0 0\nv 0 0 0.25\nf 1 2 3\n");
    writeFile("a.csv", "mass,x,y,z,vx,vy,vz\n1234.5,0.75,0,0,0,0,0\n");
    openScene(R"({"duration": 1.5, "fps": 10, "objects": [
        {"name": "sheet", "type": "cloth", "mesh": "a.obj", "position": [0, 2.5, 0]},
        {"name": "stars", "type": "orbits", "table": "a.csv"}]})");
    EXPECT_EQ(scene().settings().duration, 1.5);
    for (const auto& [typed, seconds] : {std::pair{"0.7", 0.7}, {"0,5", 0.5}}) {
        enter(child("timeline_duration"), typed);
        EXPECT_EQ(scene().settings().duration, seconds);
    }
    key({"Ctrl+S"});
    waitUntil([&] { return !document().isModified(); }, "the save");
    EXPECT_TRUE(contentOf("scene.kinetake").contains("\"duration\": 0.5,"));
    EXPECT_TRUE(contentOf("scene.kinetake").contains("[0, 2.5, 0]"));

    simulation().seek(2);
    waitForFrame(2);
    exportStart("stars", "out.csv");
    exportStart("sheet", "out.obj");
    exportStart("sheet", "out.glb");
    EXPECT_TRUE(contentOf("out.csv").contains(",1234.5,0,0.75,0,0,"));
    EXPECT_TRUE(contentOf("out.obj").contains("v 1.5 2.5 0\n"));
    FileAssets assets;
    EXPECT_EQ(must(assets.mesh(pathOf("a.obj").toStdString()))->mesh.materials.at(0).color,
              (Vec3{0.25, 0.5, 1}));
    const Mesh back = must(assets.mesh(pathOf("out.glb").toStdString()))->mesh;
    EXPECT_EQ(std::ranges::count(back.vertices, Vec3{1.5, 2.5, 0}), 1);
}

}  // namespace
}  // namespace kinetake::test
