#include "views/render/core/camera.h"

#include <gtest/gtest.h>

namespace kinetake::test {
namespace {

TEST(CameraMaths, TheProjectionMatrixAgreesWithPicking) {
    for (const bool orthographic : {false, true}) {
        const Camera camera{
            .target = {1, 2, 3}, .yaw = 40, .pitch = -25, .roll = 10, .orthographic = orthographic};
        const Projection projection(camera, {400, 300});
        const auto normalised = [&](Vec3 point) -> Eigen::Vector3d {
            return (projection.matrix() * toEigen(projection.view().point(point)).homogeneous())
                .hnormalized();
        };
        const Vec3 point{1.3, 1.8, 3.4};
        EXPECT_NEAR(200 + 200 * normalised(point).x(), projection.toScreen(point).value().x(), 1e-9);
        EXPECT_NEAR(150 - 150 * normalised(point).y(), projection.toScreen(point).value().y(), 1e-9);
        EXPECT_NEAR(normalised(projection.eye() + projection.forward() * projection.nearPlane()).z(), -1,
                    1e-9);
        EXPECT_NEAR(normalised(projection.eye() + projection.forward() * projection.farPlane()).z(), 1, 1e-9);
    }
}

TEST(CameraMaths, ItStandsWhereItIsPut) {
    const Vec3 eye{3, -1, 2};
    EXPECT_LT(length(Camera::lookingAt(eye, {0, 1, 0}).eye() - eye), 1e-12);
}

TEST(CameraMaths, RaysMeetPlanesLinesAndBoxes) {
    const Ray ray{{0, 0, 0}, {0.6, 0, 0.8}};
    EXPECT_LT(length(ray.intersectPlane({7, 7, 4}, {0, 0, 2}).value() - Vec3{3, 0, 4}), 1e-12);
    EXPECT_FALSE(ray.intersectPlane({0, 0, -4}, {0, 0, 1}));
    EXPECT_FALSE(ray.intersectPlane({0, 1, 0}, {0, 1, 0}));

    EXPECT_NEAR(ray.closestAlong({1, 5, 4}, {1, 0, 0}).value(), 2, 1e-12);
    EXPECT_FALSE(ray.closestAlong({1, 5, 4}, ray.direction));

    EXPECT_NEAR(ray.intersectBox({{0, -1, 4}, {9, 1, 9}}).value(), 5, 1e-12);
    EXPECT_EQ(ray.intersectBox(Aabb::around({}, 1)), 0);
    EXPECT_FALSE(ray.intersectBox({{0, 1, 4}, {9, 2, 9}}));
    EXPECT_FALSE(ray.intersectBox(Aabb::around({-3, 0, -4}, 1)));
}

}  // namespace
}  // namespace kinetake::test
