#pragma once

#include <QCoreApplication>
#include <QString>
#include <string>
#include <vector>

#include "model/frame/frame.h"

namespace kinetake {

/// One number that can be read from every frame.
struct Channel {
    enum class Source { Time, Diagnostic, Element };
    /// In place of an axis: for a vector, its length; for what is one number, that.
    static constexpr int magnitude = -1, only = -2;

    Source source = Source::Time;
    ObjectId object = sceneId;
    std::string name;
    int component = only;
    std::uint32_t element = 0;  ///< A point's id, or the number of a vertex or cell.

    /// NaN where the frame has no such value, as before an element is born. `previous` is the frame before,
    /// and may be null.
    double valueIn(const Scene& scene, const Frame& frame, const Frame* previous) const;
    bool needsPreviousFrame() const;
    /// Otherwise a frame's diagnostics will do.
    bool needsWholeFrame(const Scene& scene) const;

    /// The same quantity, of whatever object and element.
    bool measuresLike(const Channel& other) const {
        return source == other.source && name == other.name && component == other.component;
    }

    friend bool operator==(const Channel&, const Channel&) = default;
};

/// An object's diagnostics, and then the quantities of its elements; or an instrument's reading.
std::vector<Channel> channelsOf(const Object& object, const Frame& frame);

/// Those that have channels, or would in a frame that held them.
bool isPlottable(const Object& object, const Frame& frame);

/// What a channel is called.
struct ChannelText {
    Q_DECLARE_TR_FUNCTIONS(ChannelText)

public:
    /// The frame, which may be null, gives the names of elements.
    ChannelText(const Channel& channel, const Scene& scene, const Frame* frame);

    QString withUnit() const;

    QString subject;  ///< The object, or its element.
    QString quantity;
    QString unit;
};

}  // namespace kinetake
