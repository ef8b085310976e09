#include "model/animation/rig_names.h"

#include "model/core/name_words.h"

namespace kinetake {
namespace {

bool namesHand(const std::string& name) {
    const auto isHand = [](std::string_view word) {
        for (const std::string_view side : {"left", "right", "l", "r"}) {
            if (!word.starts_with(side)) continue;
            word.remove_prefix(side.size());
            break;
        }
        return word == "hand" || word == "wrist";
    };
    const std::vector<std::string> words = wordsOfName(name);
    // Inverse-kinematics targets are named after the hands that they steer.
    return std::ranges::any_of(words, isHand) && std::ranges::find(words, "ik") == words.end();
}

}  // namespace

std::vector<std::string> handBones(const Rig& rig) {
    std::vector<std::string> hands;
    std::vector<bool> inHand;
    for (const Bone& bone : rig.bones) {
        const bool belowHand = bone.parent != Bone::noParent && inHand[bone.parent];
        // Some files hang a whole skeleton from a node with the figure's name, which may hold any word.
        const bool isHand = !belowHand && bone.parent != Bone::noParent && namesHand(bone.name);
        if (isHand && std::ranges::find(hands, bone.name) == hands.end()) hands.push_back(bone.name);
        inHand.push_back(belowHand || isHand);
    }
    return hands;
}

const AnimationClip* defaultClip(const Rig& rig) {
    const auto rankOf = [](const AnimationClip& clip) {
        const std::vector<std::string> words = wordsOfName(clip.name);
        const auto has = [&](const char* word) { return std::ranges::find(words, word) != words.end(); };
        if (clip.seconds <= 0) return std::pair(3, std::size_t{0});
        if (has("walk") || has("walking")) return std::pair(0, words.size());
        return has("idle") ? std::pair(1, words.size()) : std::pair(2, std::size_t{0});
    };
    const auto best = std::ranges::min_element(rig.clips, {}, rankOf);
    return best != rig.clips.end() && best->seconds > 0 ? &*best : nullptr;
}

}  // namespace kinetake
