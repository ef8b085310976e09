#include <QBuffer>
#include <QProcess>

#include "model/core/random.h"
#include "model/io/files/files.h"
#include "model/io/files/raster.h"
#include "model/platform/atomic_file.h"
#include "tests/views/render/rendering.h"
#include "views/modules/cloth/render/cloth_render.h"
#include "views/render/core/scene_camera.h"
#include "views/render/offscreen/picture_export.h"

namespace kinetake::test {
namespace {

TEST(Projecting, RaysAndPixelsAgreeAndFramingShowsEverythingAtAnyScale) {
    const Random random(7);
    for (std::uint64_t k = 0; k < 200; ++k) {
        const Random draw = random.stream(k);
        const double scale = std::pow(10.0, draw.uniform(0, -4, 13));
        Aabb bounds;
        for (std::uint64_t n = 1; n < 4; ++n) bounds.extend(draw.direction(n) * scale);
        Camera camera{
            .yaw = draw.uniform(4, -180, 180), .pitch = draw.uniform(5, -90, 90), .orthographic = k % 2 == 0};
        const QSizeF size(draw.uniform(6, 200, 2000), draw.uniform(7, 200, 2000));
        camera.frame(bounds, size.width() / size.height());
        const Projection projection(camera, size);
        for (const Vec3& point : {bounds.low(), bounds.high()}) {
            const QPointF pixel = projection.toScreen(point).value();
            ASSERT_TRUE(QRectF({}, size).contains(pixel)) << k;
            const Ray ray = projection.rayAt(pixel);
            ASSERT_LT(length(cross(point - ray.origin, ray.direction)), 1e-9 * scale) << k;
            ASSERT_LT(length(projection.toWorld(pixel, point) - point), 1e-9 * scale) << k;
        }
    }
}

TEST(Projecting, ACameraObjectSeesAlongItsOwnAxes) {
    Stage stage;
    const Vec3 place{1, 2, 3}, angles{-20, 50, 35};
    const ObjectId id = stage.add("camera", "eye", {{"position", place}, {"rotation", angles}});
    const Transform pose = viewThrough(*activeCamera(stage.scene), stage.scene, {}, {}).pose();
    const Transform wanted = Transform::from(place, angles);
    EXPECT_LT(length(pose.origin() - place), 1e-12);
    for (std::size_t k = 0; k < 3; ++k) EXPECT_LT(length(pose.axis(k) - wanted.axis(k)), 1e-12);

    stage.add("wind", "gust", {{"position", Vec3{1, 2, 9}}});
    stage.set(id, {{"look_at", std::string("gust")}});
    EXPECT_LT(length(viewThrough(*stage.scene.find(id), stage.scene, {}, {}).pose().axis(2) - Vec3{0, 0, -1}),
              1e-12);
}

TEST_F(Rendering, EachModeCoversWhatItShould) {
    const ObjectId cloth = addCloth(square());
    Shot shot = firstShot();
    const double side = 1 / shot.projection.metresPerPixel({});
    EXPECT_NEAR(litPixels(draw(shot)), side * side, 2 * side);
    shot.mode = DrawMode::Lines;
    // Ten straight lines and sixteen diagonals, each of which lights one pixel a column.
    EXPECT_NEAR(litPixels(draw(shot)), 14 * side, 0.5 * side);
    shot.mode = DrawMode::Points;
    EXPECT_EQ(litPixels(draw(shot)), 25 * 9);
    stage.set(cloth, {{"visible", false}});
    EXPECT_EQ(litPixels(draw(firstShot())), 0);
}

TEST_F(Rendering, WindingChangesNothing) {
    addCloth(square());
    const QImage clean = draw(firstShot());
    for (const std::size_t stride : {1, 3}) {
        Mesh turned = square();
        for (std::size_t k = 0; k < turned.triangles.size(); k += stride)
            std::swap(turned.triangles[k][0], turned.triangles[k][1]);
        stage.assets->addMesh("cloth.obj", turned);
        const QImage picture = draw(firstShot());
        for (int x = 120; x < 280; x += 7)
            ASSERT_NEAR(qRed(picture.pixel(x, x - 50)), qRed(clean.pixel(x, x - 50)), 1);
    }
}

TEST_F(Rendering, ATextureIsTheRightWayUp) {
    QImage picture(8, 8, QImage::Format_RGB32);
    for (int k = 0; k < 64; ++k)
        picture.setPixelColor(k % 8, k / 8, k % 8 < 4 && k / 8 < 4 ? Qt::green : Qt::blue);
    QBuffer file;
    picture.save(&file, "PNG");
    const QByteArray& bytes = file.data();
    Mesh mesh = square();
    mesh.materials = {{"print", {1, 1, 1}, Bytes(bytes.begin(), bytes.end())}};
    mesh.triangleMaterials.resize(mesh.triangles.size());
    for (const Triangle& face : mesh.triangles) {
        for (const VertexIndex v : face) {
            const Vec3f point = mesh.vertices[v].as<float>();
            mesh.cornerUvs.push_back({point.x + 0.5F, point.y + 0.5F});
        }
    }
    addCloth(mesh);
    EXPECT_EQ(colorAt(firstShot(), {-0.25, 0.25, 0}).hue(), 120);
    EXPECT_EQ(colorAt(firstShot(), {-0.25, -0.25, 0}).hue(), 240);
    EXPECT_EQ(colorAt(firstShot(), {0.25, 0.25, 0}).hue(), 240);
}

TEST_F(Rendering, StrainIsColouredAsItsLegendSays) {
    addCloth(square(), {{"color_by", std::string("strain")}});
    Frame frame = must(stage.start()).publish();
    for (const float strain : {1e-4F, 0.02F}) {
        frame.objects.front().attributes = {{"strain", 1, std::vector<float>(25, strain)}};
        EXPECT_NEAR(colorAt(shotOf(frame), {}).hue(), clothColorScale("strain")->colorOf(strain).toQt().hue(),
                    6);
    }
    const QRect corner(300, 250, 100, 50);
    EXPECT_GT(litPixels(draw(shotOf(frame)).copy(corner)), 500);
    stage.set(frame.objects.front().id, {{"color_by", std::string("material")}});
    EXPECT_EQ(litPixels(draw(shotOf(frame)).copy(corner)), 0);
}

TEST_F(Rendering, SelectionsGhostsAndShadowsShow) {
    const ObjectId ball = stage.add("collider", "ball",
                                    {{"shape", std::string("sphere")},
                                     {"radius", 0.2},
                                     {"position", keys({{0, Vec3{0, 0.2, 0}}, {1, Vec3{0.6, 0.2, 0}}})}});
    Shot shot = firstShot();
    const Vec3 beside{0.2 + shot.projection.metresPerPixel({}) / 2, 0.2, 0}, later{0.6, 0.2, 0};
    const QColor middle = colorAt(shot, {0, 0.2, 0});
    EXPECT_EQ(colorAt(shot, beside), QColor(Qt::black));
    EXPECT_EQ(colorAt(shot, later), QColor(Qt::black));
    shot.selection = {ball};
    shot.ghost = std::make_shared<const Frame>(stage.run(1).back());
    EXPECT_NEAR(colorAt(shot, beside).hue(), Rgba::of(selectionColor).toQt().hue(), 3);
    EXPECT_EQ(colorAt(shot, {0, 0.2, 0}), middle);
    EXPECT_GT(colorAt(shot, later).blue(), 30);

    stage.add("collider", "floor", {{"shape", std::string("plane")}});
    shot = firstShot();
    shot.projection = Projection(Camera::lookingAt({0, 0.5, 3}, {}), {400, 300});
    for (const Quality quality : {Quality::Draft, Quality::Fine}) {
        shot.quality = quality;
        EXPECT_LT(colorAt(shot, {0, 0, 0.1}).value(), 0.75 * colorAt(shot, {0.6, 0, 0.1}).value());
    }
}

TEST_F(Rendering, AVideoHoldsEveryFrame) {
    stage.set(sceneId, {{"fps", 25.0}});
    stage.add("collider", "ball", {{"shape", std::string("box")}});
    const std::string path = pathOf("-a: b's.mp4");
    must(exportPictures(renderModules(), takeOf(0.2), {.path = path, .size = {64, 48}}));
    QProcess probe;
    probe.start("ffprobe", {"-v", "error", "-count_frames", "-show_entries",
                            "stream=width,height,pix_fmt,r_frame_rate,nb_read_frames", "-of", "csv=p=0",
                            QString::fromStdString(path)});
    probe.waitForFinished(-1);
    EXPECT_EQ(probe.readAll().trimmed().toStdString(), "64,48,yuv420p,25/1,6");
    EXPECT_EQ(files().size(), 1);
}

TEST_F(Rendering, APictureIsTakenThroughTheCamera) {
    stage.add("collider", "ball", {{"shape", std::string("sphere")}, {"color", Vec3{0, 1, 0}}});
    stage.add("camera", "eye", {{"position", keys({{0, Vec3{0, 0, 4}}, {1 / 60.0, Vec3{9, 0, 4}}})}});
    must(exportPictures(renderModules(), takeOf(1 / 60.0), {.path = pathOf("p##.png"), .size = {101, 75}}));
    ASSERT_EQ(files(), (QStringList{"p00.png", "p01.png"}));
    const QImage aimed(QString::fromStdString(pathOf("p00.png"))),
        away(QString::fromStdString(pathOf("p01.png")));
    ASSERT_EQ(aimed.size(), QSize(101, 75));
    EXPECT_GT(qGreen(aimed.pixel(50, 37)), 150);
    EXPECT_LT(qGreen(away.pixel(50, 37)), 80);
}

TEST_F(Rendering, AFinePictureIsAntialiased) {
    addCloth(square(), {{"rotation", Vec3{0, 0, 20}}, {"color", Vec3{1, 1, 1}}});
    Shot shot = firstShot();
    const auto blendedPixels = [&] {
        const QImage picture = draw(shot);
        int count = 0;
        for (int k = 0; k < 400 * 300; ++k) {
            const int grey = qGray(picture.pixel(k % 400, k / 400));
            count += grey > 20 && grey < 160 ? 1 : 0;
        }
        return count;
    };
    EXPECT_EQ(blendedPixels(), 0);
    shot.quality = Quality::Fine;
    EXPECT_GT(blendedPixels(), 300);
}

TEST_F(Rendering, RefusalsAndCancellingLeaveOldFilesAlone) {
    const ExportSource take = takeOf(0.05);
    const auto attempt = [&](const QString& name, QSize size, std::optional<FrameRange> frames = {}) {
        return exportPictures(renderModules(), take,
                              {.path = pathOf(name),
                               .frames = frames,
                               .size = size,
                               .progress = [](FrameIndex done, FrameIndex) { return done < 3; }});
    };
    must(writeFileAtomically(pathOf("old.mp4"), "old"));
    EXPECT_TRUE(failsSaying(attempt("a.gif", {32, 32}), {"a.gif", ".png"}));
    EXPECT_TRUE(failsSaying(attempt("a.png", {0, 32}), {"size"}));
    EXPECT_TRUE(failsSaying(attempt("a.png", {32, 32}, FrameRange{4, 4}), {"no frame 4"}));
    EXPECT_TRUE(failsSaying(attempt("a.png", {32, 32}, FrameRange{0, 1}), {"####"}));
    EXPECT_TRUE(failsSaying(attempt("absent/a.png", {32, 32}), {"absent/a.png"}));
    EXPECT_TRUE(failsSaying(attempt("old.mp4", {33, 32}), {"even"}));
    EXPECT_TRUE(failsSaying(attempt("old.mp4", {32, 32}), {"stopped"}));
    EXPECT_TRUE(failsSaying(attempt("a##.png", {32, 32}), {"stopped"}));

    const QByteArray programs = qgetenv("PATH");
    qputenv("PATH", pathOf("").c_str());
    EXPECT_TRUE(failsSaying(attempt("old.mp4", {32, 32}), {"install ffmpeg"}));
    qputenv("PATH", programs);
    EXPECT_EQ(files(), QStringList{"old.mp4"});
    EXPECT_EQ(must(readFileBytes(pathOf("old.mp4"), 100)), "old");
}

TEST_F(Rendering, LaceIsTiledAndSeeThrough) {
    Mesh lace = square();
    for (const Triangle& triangle : lace.triangles) {
        for (const VertexIndex v : triangle)
            lace.cornerUvs.push_back({static_cast<float>(lace.vertices[v].x + 0.5), 0});
    }
    Raster stripes{{16, 1}, std::vector<Raster::Pixel>(16)};
    std::fill_n(stripes.pixels.begin(), 8, Raster::Pixel{255, 255, 255, 255});
    lace.materials = {{"lace", {1, 0, 0}, encodePng(stripes), UvTransform::from({3, 1}, 0, {})}};
    lace.triangleMaterials.resize(lace.triangles.size());
    addCloth(lace);
    stage.add("collider", "wall",
              {{"shape", std::string("box")},
               {"size", Vec3{9, 9, 0.1}},
               {"position", Vec3{0, 0, -0.5}},
               {"color", Vec3{0, 1, 0}}});
    for (const Quality quality : {Quality::Draft, Quality::Fine}) {
        Shot shot = firstShot();
        shot.quality = quality;
        const QImage picture = draw(shot);
        for (int stripe = 0; stripe < 6; ++stripe) {
            const QColor seen =
                picture.pixelColor(shot.projection.toScreen({(stripe - 2.5) / 6, 0, 0})->toPoint());
            EXPECT_GT(stripe % 2 == 0 ? seen.red() - seen.green() : seen.green() - seen.red(), 40) << stripe;
        }
    }
}

}  // namespace
}  // namespace kinetake::test
