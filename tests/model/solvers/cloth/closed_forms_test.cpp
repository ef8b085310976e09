// Each case prints its row of the validation table in docs/cloth.md.

#include <cstdio>

#include "tests/model/solvers/cloth/garment_stage.h"

namespace kinetake::test {
namespace {

struct ClothClosedForm : ::testing::Test, Stage {
    static void expectRow(const char* what, double exact, double measured, double tolerance) {
        const double error = std::abs(measured / exact - 1);
        std::printf("| %s | %.4g | %.4g | %.2f%% |\n", what, exact, measured, 100 * error);
        EXPECT_LE(error, tolerance) << what;
    }

    double stripExtension(VertexIndex columns, VertexIndex rows) {
        scene = {};
        const ObjectId strip = addCloth(*this, sheet({0.1, 0, 0}, {0, -1, 0}, columns, rows),
                                        {{"pins", firstVertices(columns + 1)},
                                         {"quality", "fine"},
                                         {"areal_density", 0.2},
                                         {"stretch_stiffness", 100.0},
                                         {"poisson_ratio", 0.0},
                                         {"damping", 30.0}});
        return -meanOf(run(1).back(), strip, columns + 1).y - 1;
    }

    /// The tip's drop over its reach.
    double cantileverSlope(double gamma) {
        scene = {};
        // Two pinned rows clamp it half a cell before the second.
        constexpr double span = 0.2, cell = span / 29.5;
        const ObjectId strip = addCloth(*this, sheet({0, 0, 2 * cell}, {30 * cell, 0, 0}, 2, 30),
                                        {{"pins", firstVertices(6)},
                                         {"quality", "fine"},
                                         {"poisson_ratio", 0.0},
                                         {"damping", 25.0},
                                         {"bending_stiffness", 0.15 * gravity * span * span * span / gamma}});
        const Vec3 tip = meanOf(run(2).back(), strip, 3);
        return -tip.y / (tip.x - cell / 2);
    }

    /// Where a patch is after 0.5, 1 and 1.5 s on a slope with a friction of 0.4.
    Vec3 travelOnSlope(double slope, const char* shape) {
        scene = {};
        set(sceneId, {{"gravity", normalized(Vec3{slope, -1, 0}) * gravity}, {"air_density", 0.0}});
        const ObjectId patch = addCloth(*this, sheet({0.1, 0, 0}, {0, 0, 0.1}, 4, 4, {0, 0.002, 1}),
                                        {{"friction", 0.8}, {"damping", 0.0}});
        const double depth = std::string_view(shape) == "box" ? 0.5 : 0;
        add("collider", "floor",
            {{"shape", shape},
             {"friction", 0.2},
             {"size", Vec3{10, 1, 40}},
             {"position", Vec3{2, -depth, -12}}});
        const std::vector<Frame> frames = run(1.5);
        return {meanOf(frames[30], patch).x, meanOf(frames[60], patch).x, meanOf(frames[90], patch).x};
    }
};

TEST_F(ClothClosedForm, FreeFallFarFromTheOrigin) {
    set(sceneId, {{"air_density", 0.0}});
    const ObjectId cloth =
        addCloth(*this, sheet({0.2, 0, 0}, {0, 0, 0.2}, 4, 4, {300, 300, 0}), {{"damping", 0.0}});
    expectRow("Free fall for 1 s, 400 m from the origin (m)", gravity / 2,
              300 - meanOf(run(1).back(), cloth).y, 1e-3);
}

TEST_F(ClothClosedForm, HangingStripOnAnyMesh) {
    const double exact = 0.2 * gravity / (2 * 100);
    expectRow("Hanging strip, 10 rows: extension (m)", exact, stripExtension(2, 10), 0.015);
    expectRow("Hanging strip, 40 rows: extension (m)", exact, stripExtension(3, 40), 0.015);
}

TEST_F(ClothClosedForm, HangingStripNarrowsByPoissonsRatio) {
    const ObjectId strip = addCloth(
        *this, sheet({0.1, 0, 0}, {0, -1, 0}, 2, 20),
        {{"pins", firstVertices(3)}, {"quality", "fine"}, {"stretch_stiffness", 300.0}, {"damping", 30.0}});
    const std::vector<Vec3f> points = positionsOf(run(1).back(), strip);
    // Rows 9 and 10 together, since the diagonals alternate.
    const double width = (points[29].x - points[27].x + points[32].x - points[30].x) / 2;
    expectRow("Hanging strip, Poisson's ratio 0.3: narrowing (µm)",
              0.3 * 0.1 * 0.15 * gravity * 0.525 / 300 * 1e6, (0.1 - width) * 1e6, 0.03);
}

TEST_F(ClothClosedForm, Cantilever) {
    expectRow("Cantilever, Γ = 1: drop over reach", 0.1246, cantileverSlope(1), 0.03);
    expectRow("Cantilever, Γ = 10: drop over reach", 1.0668, cantileverSlope(10), 0.03);
    expectRow("Cantilever, Γ = 100: drop over reach", 5.888, cantileverSlope(100), 0.05);
}

TEST_F(ClothClosedForm, Catenary) {
    // It starts as a V of the right length, with nothing to resist its straightening.
    Mesh strip = sheet({0, 0, 0.04}, {1, 0, 0}, 1, 40);
    for (Vec3& point : strip.vertices) point.y = -std::sqrt(0.11) * (1 - std::abs(2 * point.x - 1));
    const ObjectId cloth = addCloth(
        *this, strip,
        {{"pins", Indices{0, 1, 80, 81}}, {"quality", "fine"}, {"bending_stiffness", 0.0}, {"damping", 8.0}});
    expectRow("Catenary, 1.2 m over a span of 1 m: sag (m)", 0.2923, -positionsOf(run(2).back(), cloth)[40].y,
              0.01);
}

TEST_F(ClothClosedForm, SticksBelowTheFrictionAngleAndSlidesAbove) {
    for (const char* shape : {"plane", "box"}) {
        const Vec3 stuck = travelOnSlope(0.36, shape), sliding = travelOnSlope(0.8, shape);
        EXPECT_NEAR(stuck.z, stuck.x, 1e-5) << shape;
        expectRow((std::string("Sliding on a ") + shape + ": acceleration (m/s²)").c_str(),
                  gravity * 0.4 / std::hypot(0.8, 1), (sliding.z - 2 * sliding.y + sliding.x) / 0.25, 0.01);
    }
}

TEST_F(ClothClosedForm, TerminalSpeed) {
    const ObjectId cloth = addCloth(*this, sheet({0.5, 0, 0}, {0, 0, 0.5}, 6, 6), {{"damping", 0.0}});
    const std::vector<Frame> frames = run(0.8);
    expectRow("Falling flat: terminal speed (m/s)", std::sqrt(2 * 0.15 * gravity / (1.2 * 1.2)),
              (meanOf(frames[42], cloth).y - meanOf(frames[48], cloth).y) * 10, 0.005);
}

TEST_F(ClothClosedForm, ContactPressureBearsTheWeight) {
    const ObjectId cloth = addCloth(*this, sheet({0.2, 0, 0}, {0, 0, 0.2}, 6, 6, {0, 0.002, 0}));
    add("collider", "floor", {{"shape", "plane"}});
    const Frame last = run(0.3).back();
    EXPECT_EQ(diagnosticOf(last, cloth, "contacts"), 49);
    expectRow("Lying on a floor: contact pressure (Pa)", 0.15 * gravity,
              last.find(cloth)->attribute("contact")->number(24), 0.01);
}

TEST_F(ClothClosedForm, SwingKeepsItsEnergy) {
    set(sceneId, {{"air_density", 0.0}});
    const ObjectId cloth = addCloth(*this, sheet({0.2, 0, 0}, {0, -0.3, 0.1}, 4, 8),
                                    {{"pins", firstVertices(5)}, {"damping", 0.0}, {"quality", "fine"}});
    const std::vector<Frame> frames = run(0.25);
    const double kinetic = diagnosticOf(frames.back(), cloth, "kinetic_energy");
    const double lost =
        diagnosticOf(frames.front(), cloth, "energy") - diagnosticOf(frames.back(), cloth, "energy");
    expectRow("Swinging for 0.25 s: kinetic energy (mJ)", 1e3 * (kinetic + lost), 1e3 * kinetic, 0.02);
}

TEST_F(ClothClosedForm, FrameRateDoesNotMatter) {
    const ObjectId banner =
        addCloth(*this, sheet({0.5, 0, 0}, {0, -0.5, 0}, 8, 8), {{"pins", firstVertices(9)}});
    add("wind", "wind", {{"velocity", Vec3{0, 0, 1.5}}});
    const auto liftAt = [&](double fps) {
        set(sceneId, {{"fps", fps}});
        return meanOf(run(0.5).back(), banner, 9).z;
    };
    expectRow("Banner rising in wind, 24 fps against 144 (m)", liftAt(144), liftAt(24), 0.005);
}

TEST_F(ClothClosedForm, StripAtThreeGrains) {
    for (const auto& [what, grain, stiffness] :
         {std::tuple("Woven strip along the warp: extension (m)", 0.0, 300.0),
          {"Woven strip along the weft: extension (m)", 90.0, 150.0},
          {"Woven strip on the bias: extension (m)", 45.0, 75.0}}) {
        scene = {};
        const ObjectId garment = add("garment", "garment",
                                     {{"quality", "fine"},
                                      {"edge_length", 0.025},
                                      {"damping", 30.0},
                                      {"poisson_ratio", 0.0},
                                      {"areal_density", 0.2},
                                      {"stretch_warp", 300.0},
                                      {"stretch_weft", 150.0},
                                      {"stretch_bias", 75.0}});
        addRectangle(*this, garment, "strip", 0.05, 1, {{"pinned_edges", Indices{2}}, {"grain", grain}});
        expectRow(what, 0.2 * gravity / (2 * stiffness), -hemOf(run(1.5).back(), garment, 0, 1).y - 1, 0.04);
    }
}

/// ISO 9073-9: the share of the overhanging ring's area that still casts a shadow.
double drapeCoefficient(const char* fabric) {
    constexpr double specimen = 0.15, support = 0.09;
    const auto circle = [](double radius) {
        return std::vector<Setting>{{"outline", PointList{{-radius, 0, 0}, {radius, 0, 0}}},
                                    {"arcs", PointList{{0, 1, 0}, {1, 1, 0}}}};
    };
    Stage stage;
    const ObjectId garment =
        stage.add("garment", "specimen", {{"fabric", fabric}, {"edge_length", 0.008}, {"damping", 8.0}});
    const ObjectId disc = stage.add("panel", "disc", circle(specimen), garment);
    stage.set(disc, {{"rotation", Vec3{-90, 0, 0}}, {"position", Vec3{0, 0.002, 0}}});
    stage.assets->addMesh("support", closedTube(support, -0.002, 0));
    stage.add("collider", "support", {{"mesh", "support"}, {"friction", 1.0}});
    const Frame last = stage.run(1.5).back();
    const auto& mesh = std::get<MeshGeometry>(last.find(garment)->geometry);
    // The shadow's radius in each of these sectors.
    std::array<double, 72> radii{};
    radii.fill(support);
    for (const Vec3f& point : mesh.positions) {
        const double turn = std::atan2(point.z, point.x) / (2 * std::numbers::pi) + 1;
        double& radius = radii[static_cast<std::size_t>(turn * radii.size()) % radii.size()];
        radius = std::max<double>(radius, std::hypot(point.x, point.z));
    }
    const double meanSquare =
        std::inner_product(radii.begin(), radii.end(), radii.begin(), 0.0) / radii.size();
    return (meanSquare - support * support) / (specimen * specimen - support * support);
}

/// It has no closed form, but rises with the bending length. The two ranges are those of ZOZO's contact
/// solver.
TEST_F(ClothClosedForm, CusickDrape) {
    std::vector<double> coefficients;
    for (const char* fabric : {"silk", "wool", "cotton", "denim"}) {
        coefficients.push_back(drapeCoefficient(fabric));
        std::printf("| `%s` | %.2f |\n", fabric, coefficients.back());
    }
    EXPECT_TRUE(std::ranges::is_sorted(coefficients));
    EXPECT_NEAR(coefficients.front(), 0.3, 0.1);
    EXPECT_NEAR(coefficients.back(), 0.8, 0.1);
}

}  // namespace
}  // namespace kinetake::test
