#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QSpinBox>

#include "model/io/import/mesh_file.h"
#include "model/playback/simulation_model.h"
#include "tests/support/outcome.h"
#include "tests/window_support/window_test.h"

namespace kinetake::test {
namespace {

using Exporting = WindowTest;

TEST_F(Exporting, WritesARangeAsASequenceAndAsksBeforeReplacing) {
    writeFile("sheet.obj", "v 0 0 0\nv 1 0 0\nv 1 0 1\nv 0 0 1\nf 1 2 3 4\n");
    openScene(R"({"duration": 1, "objects": [{"name": "wind", "type": "wind"},
                  {"name": "a/b", "type": "cloth", "mesh": "sheet.obj"}]})");
    simulation().seek(10);
    waitForFrame(10);
    writeFile("a_b_0004.obj", "old");

    expectPopup([&](QWidget& dialog) {
        EXPECT_EQ(child<QComboBox>("object", &dialog).count(), 2) << "the cloth, and the whole scene";
        auto& path = child<QLineEdit>("path", &dialog);
        EXPECT_EQ(path.text(), pathOf("a_b.pc2"));
        choose(child("format", &dialog), "OBJ mesh (.obj)");
        choose(child("frames", &dialog), "A range");
        child<QSpinBox>("first", &dialog).setValue(3);
        child<QSpinBox>("last", &dialog).setValue(5);
        EXPECT_EQ(path.text(), pathOf("a_b_####.obj"));

        expectMessage(QMessageBox::Cancel, {"a_b_0004.obj"});
        click(child("export", &dialog));
        EXPECT_FALSE(QFile::exists(pathOf("a_b_0003.obj")));
        expectMessage(QMessageBox::Yes);
        click(child("export", &dialog));
    });
    trigger("file.export");
    waitForExpected();

    EXPECT_EQ(QDir(pathOf("")).entryList({"a_b*"}),
              (QStringList{"a_b.mtl", "a_b_0003.obj", "a_b_0004.obj", "a_b_0005.obj"}));
    const Mesh exported = must(readMeshFile(pathOf("a_b_0004.obj").toStdString())).mesh;
    const FramePtr recorded = simulation().frameAt(4);
    EXPECT_EQ(exported.vertices.at(2).as<float>(),
              std::get<MeshGeometry>(recorded->find(object("a/b").id)->geometry).positions.at(2));
}

}  // namespace
}  // namespace kinetake::test
