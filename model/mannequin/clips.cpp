#include "model/mannequin/clips.h"

#include <numbers>

#include "model/mannequin/body_shape.h"

namespace kinetake::figure {
namespace {

using Rotation = Eigen::Quaterniond;

constexpr double degree = std::numbers::pi / 180;
constexpr std::array sides{1.0, -1.0};

/// In degrees. Positive pitch tips the top forward, yaw turns to the left, and roll lifts the left side.
Rotation pitch(double angle) {
    return Rotation(Eigen::AngleAxisd(angle * degree, Eigen::Vector3d::UnitX()));
}
Rotation yaw(double angle) {
    return Rotation(Eigen::AngleAxisd(angle * degree, Eigen::Vector3d::UnitY()));
}
Rotation roll(double angle) {
    return Rotation(Eigen::AngleAxisd(angle * degree, Eigen::Vector3d::UnitZ()));
}
Vec3 rotated(const Rotation& rotation, Vec3 vector) {
    return fromEigen(rotation * toEigen(vector));
}

/// A cosine of period 1 that is highest at `peak`.
double wave(double phase, double peak) {
    return std::cos(2 * std::numbers::pi * (phase - peak));
}

/// A uniform cubic B-spline of period 1.
double periodicSpline(std::span<const double> controls, double phase) {
    const double place = phase * static_cast<double>(controls.size()), t = place - std::floor(place),
                 s = 1 - t;
    const auto at = [&](std::size_t k) {
        return controls[(static_cast<std::size_t>(place) + controls.size() + k - 1) % controls.size()];
    };
    return (s * s * s * at(0) + (4 - 3 * t * t * (1 + s)) * at(1) + (4 - 3 * s * s * (1 + t)) * at(2) +
            t * t * t * at(3)) /
           6;
}

struct FootPlacement {
    Vec3 ankle;
    Rotation rotation = Rotation::Identity();
};

/// One instant, before the legs are solved to reach the feet.
struct Posture {
    RigPose pose;
    std::array<FootPlacement, 2> feet;  ///< In the order of `sides`.
};

/// The motions, each as a function of a phase from 0 to 1. Lengths are those of the modelled height.
class Animator {
public:
    using Motion = Posture (Animator::*)(double) const;

    Animator(const Rig& rig, const FittedBody& body)
        : rest_(rig.rest), body_(body), scale_(body.joints[Head].y / modelledJoints()[Head].y) {
        for (const Vec3 point : body.vertices) {
            if (point.x > 0 && point.y < 0.03 * scale_) sole_.push_back(point - body.joints[Foot]);
        }
    }

    /// One gait cycle from the left heel's strike, as on a treadmill. Each foot is down for 60% of it.
    Posture walk(double phase) const {
        constexpr double stride = 1.14, stance = 0.6, strikeAhead = 0.255;
        // The sole's angle to the floor at every 5%: heel rocker, foot flat, toe rocker, swing.
        static constexpr std::array<double, 20> footPitch{-17, -5, 0,  0,  0,  0,  0,  0,  2,   6,
                                                          13,  25, 43, 54, 46, 29, 12, -2, -13, -19};
        Posture posture{rest_, {}};
        auto& bones = posture.pose.bones;
        bones[Pelvis].translation +=
            Vec3{0.018 * wave(phase, 0.28), 0.0115 * wave(2 * phase, 0.55), 0} * scale_;
        turnTrunk(posture, -6 * wave(phase, 0), 4.5 * wave(phase, 0.2), 4 * wave(phase, 0.02));
        for (std::size_t k = 0; k < 2; ++k) {
            const double side = sides[k], own = std::fmod(phase + (side < 0 ? 0.5 : 0), 1.0);
            const double swing = std::max(own - stance, 0.0) / (1 - stance);
            const double arch = (1 - wave(swing, 0)) / 2;
            const double ahead = strikeAhead + stride * (smoothRamp(0, 1, swing) - own);
            const double track = 0.72 * body_.joints[Thigh].x + 0.022 * scale_ * arch;
            const Vec3 place{track, 0.02 * scale_ * arch, ahead * scale_};
            posture.feet[k] = placeFoot(side, place, 4, periodicSpline(footPitch, own));
            hangArm(posture, side, -4 + 14 * wave(own, 0.52), 9 + 8 * wave(own, 0.58));
        }
        return posture;
    }

    /// A full turn to the left at a steady rate. The pelvis sways over the foot that stays down.
    Posture turn(double phase) const {
        constexpr double cycles = 7, swingPart = 0.4, turnPerCycle = 360 / cycles;
        const double cycle = phase * cycles;
        Posture posture{rest_, {}};
        BonePose& pelvis = posture.pose.bones[Pelvis];
        turnTrunk(posture, 0, 2.5 * wave(cycle, 0.7), 3);
        pelvis.translation.x += 0.024 * scale_ * wave(cycle, 0.7);
        pelvis.translation = rotated(yaw(360 * phase), pelvis.translation);
        pelvis.rotation = yaw(360 * phase) * pelvis.rotation;
        for (std::size_t k = 0; k < 2; ++k) {
            const double side = sides[k], delay = side < 0 ? 0.5 : 0, begun = std::floor(cycle - delay);
            const double swing = std::min((cycle - delay - begun) / swingPart, 1.0);
            const double arch = (1 - wave(swing, 0)) / 2;
            const Rotation heading =
                yaw(turnPerCycle * (begun + delay + smoothRamp(0, 1, swing) - (1 - swingPart) / 2));
            const Vec3 place{0.95 * body_.joints[Foot].x, 0.012 * scale_ * arch, body_.joints[Foot].z};
            const FootPlacement foot = placeFoot(side, place, 6, 12 * arch);
            posture.feet[k] = {rotated(heading, foot.ankle), heading * foot.rotation};
            hangArm(posture, side, 3 * side * wave(cycle, 0.7), 10);
        }
        return posture;
    }

    /// Sideways from rest to above the head, and back. The shoulder girdle gives part of the lift.
    Posture raiseArms(double phase) const {
        const double raised = smoothRamp(0, 0.44, std::min(phase, 1 - phase));
        const double lift = (135 - body_.restAbduction / degree) * raised, shrug = 0.26 * lift * raised;
        Posture posture{rest_, {}};
        for (std::size_t k = 0; k < 2; ++k) {
            const double side = sides[k];
            posture.pose.bones[sided(Clavicle, side)].rotation = roll(side * shrug);
            posture.pose.bones[sided(UpperArm, side)].rotation =
                yaw(-12 * side * raised) * roll(side * (lift - shrug));
            posture.feet[k].ankle = componentProduct(body_.joints[Foot], {side, 1, 1});
        }
        return posture;
    }

    /// `seconds` is for the modelled height. Like a pendulum's, the period goes as the root of the length.
    AnimationClip bake(std::string name, Motion motion, double seconds, int intervals) const {
        std::vector<Posture> postures;
        double sink = 0;
        for (int key = 0; key < intervals; ++key) {
            postures.push_back((this->*motion)(static_cast<double>(key) / intervals));
            sink = std::max({sink, sinkToReach(postures.back(), 0), sinkToReach(postures.back(), 1)});
        }
        // Moving legs keep a little slack, since a knee that straightens fully would snap.
        if (motion != &Animator::raiseArms) {
            for (Posture& posture : postures) {
                posture.pose.bones[Pelvis].translation.y -= sink + 0.002 * scale_;
                solveLeg(posture, 0);
                solveLeg(posture, 1);
            }
        }

        AnimationClip clip{.name = std::move(name), .seconds = seconds * std::sqrt(scale_)};
        AnimationChannel root;
        for (int key = 0; key <= intervals; ++key)
            root.times.push_back(clip.seconds * (key / double(intervals)));
        for (std::uint32_t bone = 0; bone < boneCount; ++bone) {
            AnimationChannel channel{
                .target = AnimationChannel::Target::Rotation, .index = bone, .times = root.times};
            for (int key = 0; key <= intervals; ++key) {
                const BonePose& pose = postures[static_cast<std::size_t>(key % intervals)].pose.bones[bone];
                const Rotation& q = pose.rotation;
                const Vec3 place = pose.translation;
                channel.values.insert(channel.values.end(), {q.x(), q.y(), q.z(), q.w()});
                if (bone == Pelvis) root.values.insert(root.values.end(), {place.x, place.y, place.z});
            }
            clip.channels.push_back(std::move(channel));
        }
        clip.channels.push_back(std::move(root));
        return clip;
    }

private:
    /// The spine takes up the difference between pelvis and chest, and the head stays level and forward.
    static void turnTrunk(Posture& posture, double pelvisYaw, double pelvisRoll, double chestYaw) {
        auto& bones = posture.pose.bones;
        const double chestRoll = -0.3 * pelvisRoll;
        bones[Pelvis].rotation = yaw(pelvisYaw) * roll(pelvisRoll);
        const auto bend = [&](BoneId bone, double rollFraction) {
            bones[bone].rotation =
                yaw((chestYaw - pelvisYaw) / 3) * roll((chestRoll - pelvisRoll) * rollFraction);
        };
        bend(LowerSpine, 0.5);
        bend(MiddleSpine, 0.35);
        bend(UpperSpine, 0.15);
        bones[Neck].rotation = bones[Head].rotation = yaw(-chestYaw / 2) * roll(-chestRoll / 2);
    }

    /// Forward by `swing` degrees, and far enough out for the hand to pass a flared skirt.
    void hangArm(Posture& posture, double side, double swing, double elbowFlexion) const {
        constexpr double skirtRoom = 8, shoulderDrop = 2;
        const double abduction = body_.leastAbduction / degree + skirtRoom;
        const double lowering = body_.restAbduction / degree - abduction;
        auto& bones = posture.pose.bones;
        bones[sided(Clavicle, side)].rotation = yaw(-0.15 * side * swing) * roll(-side * shoulderDrop);
        bones[sided(UpperArm, side)].rotation = pitch(-swing) * roll(side * (shoulderDrop - lowering));
        const Rotation toArm = roll(side * body_.restAbduction / degree);
        bones[sided(LowerArm, side)].rotation = toArm * pitch(-elbowFlexion) * toArm.conjugate();
        bones[sided(Hand, side)].rotation = toArm * pitch(-0.3 * swing) * toArm.conjugate();
    }

    /// `place` has the left ankle's x and z were the foot flat, and the sole's height above the floor.
    FootPlacement placeFoot(double side, Vec3 place, double toeOut, double footPitch) const {
        const Rotation tipped = pitch(footPitch);
        const Vec3 up = rotated(tipped.conjugate(), {0, 1, 0});
        double depth = 0;
        for (const Vec3 point : sole_) depth = std::max(depth, -dot(point, up));
        // It rolls about the ball of the foot or about the heel.
        const Vec3 pivot{0, -body_.joints[Foot].y, (footPitch > 0 ? 0.15 : -0.03) * scale_};
        const Vec3 ankle = place + Vec3{0, depth, (pivot - rotated(tipped, pivot)).z};
        return {componentProduct(ankle, {side, 1, 1}), yaw(side * toeOut) * tipped};
    }

    Vec3 hipToAnkle(const Posture& posture, std::size_t leg) const {
        const BonePose& pelvis = posture.pose.bones[Pelvis];
        const Vec3 hip = rotated(pelvis.rotation, rest_.bones[sided(Thigh, sides[leg])].translation);
        return posture.feet[leg].ankle - pelvis.translation - hip;
    }

    /// How far the pelvis must come down for a straight leg to reach its foot.
    double sinkToReach(const Posture& posture, std::size_t leg) const {
        const double reach = length(rest_.bones[Calf].translation) + length(rest_.bones[Foot].translation);
        const Vec3 span = hipToAnkle(posture, leg);
        return -span.y - std::sqrt(reach * reach - span.x * span.x - span.z * span.z);
    }

    /// Two-bone inverse kinematics. The knee points between where the pelvis and the foot do.
    void solveLeg(Posture& posture, std::size_t leg) const {
        auto& bones = posture.pose.bones;
        BonePose &thigh = bones[sided(Thigh, sides[leg])], &calf = bones[sided(Calf, sides[leg])],
                 &foot = bones[sided(Foot, sides[leg])];
        const Rotation &pelvis = bones[Pelvis].rotation, &sole = posture.feet[leg].rotation;
        const Vec3 span = hipToAnkle(posture, leg), along = normalized(span);
        const Vec3 hinge = rotated(pelvis, {1, 0, 0}) + rotated(sole, {1, 0, 0});
        const double upper = squaredLength(calf.translation), lower = squaredLength(foot.translation);
        const double down = (upper - lower + squaredLength(span)) / (2 * length(span));
        const Vec3 knee = along * down + normalized(cross(along, hinge)) * std::sqrt(upper - down * down);

        const auto frame = [](Vec3 bone, Vec3 across) {
            const Vec3 y = normalized(bone), z = normalized(cross(across, y));
            return Rotation(Eigen::Matrix3d(Transform({cross(y, z), y, z}).linear()));
        };
        const Rotation ofThigh = frame(knee, hinge) * frame(calf.translation, {1, 0, 0}).conjugate();
        const Rotation ofCalf = frame(span - knee, hinge) * frame(foot.translation, {1, 0, 0}).conjugate();
        thigh.rotation = pelvis.conjugate() * ofThigh;
        calf.rotation = ofThigh.conjugate() * ofCalf;
        foot.rotation = ofCalf.conjugate() * sole;
    }

    const RigPose& rest_;
    const FittedBody& body_;
    double scale_;            ///< The height over the modelled one.
    std::vector<Vec3> sole_;  ///< The left foot's lowest vertices, from its ankle.
};

}  // namespace

std::vector<AnimationClip> makeClips(const Rig& rig, const FittedBody& body) {
    const Animator animator(rig, body);
    return {animator.bake("walk", &Animator::walk, 1.2, 80), animator.bake("turn", &Animator::turn, 7, 280),
            animator.bake("raise_arms", &Animator::raiseArms, 5, 100)};
}

}  // namespace kinetake::figure
