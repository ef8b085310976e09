#include "views/modules/cloth/editor/pattern/pattern_canvas.h"

#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>

#include "model/playback/simulation_model.h"
#include "model/solvers/cloth/drafting/body_places.h"
#include "model/solvers/cloth/garment_types.h"
#include "views/modules/cloth/editor/pattern/panel_tool.h"
#include "views/modules/cloth/editor/pattern/pattern_menu.h"
#include "views/tools/rounding.h"
#include "views/tools/viewport.h"
#include "views/widgets/theme.h"
#include "views/widgets/workbench.h"

namespace kinetake {
namespace {

/// The one that holds the selection, or else the one that was on show, or else the first.
ObjectId garmentToShow(const Document& document, ObjectId shown) {
    const Scene& scene = *document.scene();
    for (const Object* object = document.selection().empty() ? nullptr
                                                             : scene.find(document.selection().back());
         object && object->id != sceneId; object = scene.parentOf(object->id)) {
        if (object->type == &garmentType()) return object->id;
    }
    const std::vector<const Object*> garments = scene.objectsOfType(garmentType());
    if (garments.empty()) return sceneId;
    return std::ranges::count(garments, shown, &Object::id) > 0 ? shown : garments.front()->id;
}

}  // namespace

PatternCanvas::PatternCanvas(Workbench& bench) : bench_(bench), tool_(makePatternEditTool(*this)) {
    setObjectName("pattern_canvas");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&document(), &Document::sceneChanged, this, [this] {
        // An undo, or an edit from elsewhere, may have taken away what the tool holds.
        if (!isEditing_) restartTool();
        refresh();
    });
    connect(&document(), &Document::selectionChanged, this, &PatternCanvas::refresh);
    connect(&document(), &Document::replaced, this, [this] { awaitsFraming_ = true; });
    connect(&bench.simulation(), &SimulationModel::problemsChanged, this, &PatternCanvas::refresh);
    connect(&bench.simulation(), &SimulationModel::frameChanged, this, &PatternCanvas::refreshFigure);
}

PatternCanvas::~PatternCanvas() = default;

Document& PatternCanvas::document() const {
    return bench_.document();
}

void PatternCanvas::setMode(PatternMode mode) {
    mode_ = mode;
    setCursor(mode == PatternMode::Edit || mode == PatternMode::Sew ? Qt::ArrowCursor : Qt::CrossCursor);
    restartTool();
    refresh();
}

void PatternCanvas::restartTool() {
    draft_.reset();
    snapLines_.clear();
    setPendingSeam({});
    tool_ = mode_ == PatternMode::Edit  ? makePatternEditTool(*this)
            : mode_ == PatternMode::Sew ? makePatternSewTool(*this)
                                        : makePatternDrawTool(*this, mode_);
}

void PatternCanvas::showEvent(QShowEvent* /*event*/) {
    refresh();
    refreshFigure();
}

void PatternCanvas::refresh() {
    if (!isVisible()) return;
    const ObjectId shown = std::exchange(garment_, garmentToShow(document(), garment_));
    const ScenePtr& scene = draft_ ? draft_ : document().scene();
    if (scene != content().scene || garment_ != shown) setContent({scene, garment_}, document().assets());
    // A garment that is begun by drawing stays under the mouse.
    if (std::exchange(awaitsFraming_, false) || (garment_ != shown && !isEditing_)) frameAll();

    Emphasis emphasis{document().selection()};
    for (const Warning& warning : bench_.simulation().warnings()) {
        if (warning.topic == "seam") emphasis.failedSeams.push_back(warning.object);
    }
    setEmphasis(std::move(emphasis));
    const Object* active = activePanel();
    if (chosen_ && (!active || active->id != chosen_->panel ||
                    chosen_->number >= active->value<PointList>("outline").size()))
        chosen_.reset();
    Q_EMIT stateChanged();
}

void PatternCanvas::refreshFigure() {
    const FramePtr frame = isVisible() ? bench_.simulation().frame() : nullptr;
    if (!frame) return;
    const MeshGeometry* figure = drafting::findFigure(*document().scene(), *frame);
    const std::shared_ptr<const Mesh> mesh = figure ? figure->rest : nullptr;
    if (mesh && (figure_.lock() == mesh || (frame->index > 0 && !figure_.expired()))) return;
    figure_ = mesh;
    setFigure(mesh.get(), figure ? figure->transform : Transform());
}

const Object* PatternCanvas::activePanel() const {
    if (!content().garment || document().selection().empty()) return nullptr;
    const ObjectId last = document().selection().back();
    for (const Object* object : {content().scene->find(last), content().scene->parentOf(last)}) {
        if (object && content().indexOf(object->id)) return object;
    }
    return nullptr;
}

void PatternCanvas::choose(const std::optional<PatternHit>& part) {
    chosen_.reset();
    document().select(part ? std::vector{part->inner != sceneId ? part->inner : part->panel}
                           : std::vector<ObjectId>());
    if (part && (part->isOnEdge() || part->part == PatternHit::Part::Corner)) chosen_ = part;
    refresh();
}

double PatternCanvas::reach() const {
    constexpr double pixels = 7;
    return pixels * metresPerPixel();
}

std::optional<PatternHit> PatternCanvas::partAt(Vec3 point) const {
    return content().partAt(point, reach(), activePanel() ? activePanel()->id : sceneId);
}

double PatternCanvas::snappedLength(double metres, Qt::KeyboardModifiers modifiers) const {
    constexpr double leastStepInPixels = 2;
    if (modifiers.testFlag(Qt::ControlModifier)) return rounded(metres, metresPerPixel());
    for (const double steps : {1000, 200, 100}) {
        if (1 / steps >= leastStepInPixels * metresPerPixel()) return std::round(metres * steps) / steps;
    }
    return std::round(metres * 50) / 50;
}

Vec3 PatternCanvas::snapped(const PatternPointer& pointer, std::optional<Vec3> ignored,
                            std::span<const Vec3> extra) {
    Vec3 point{snappedLength(pointer.point.x, pointer.modifiers),
               snappedLength(pointer.point.y, pointer.modifiers), 0};
    snapLines_.clear();
    if (pointer.modifiers.testFlag(Qt::ControlModifier)) return point;
    // From the scene and not the draft, in which the dragged corner's mirror image follows it.
    const PatternLayout committed = draft_ ? PatternLayout(document().scene(), garment_) : PatternLayout();
    std::vector<Vec3> corners(extra.begin(), extra.end());
    for (const PatternLayout::Piece& piece : (draft_ ? committed : content()).pieces) {
        for (const Polyline& edge : piece.edges) {
            if (edge.points().front() != ignored) corners.push_back(edge.points().front());
        }
    }
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const auto offsetOf = [&](Vec3 corner) { return std::abs(corner[axis] - pointer.point[axis]); };
        const auto nearest = std::ranges::min_element(corners, {}, offsetOf);
        if (nearest == corners.end() || offsetOf(*nearest) > reach() / 2) continue;
        point[axis] = (*nearest)[axis];
        snapLines_.push_back({*nearest});
    }
    for (auto& line : snapLines_) line[1] = point;
    return point;
}

bool PatternCanvas::edit(const QString& label, Document::FallibleChange change) {
    const QScopedValueRollback editing(isEditing_, true);
    return bench_.viewport().report(document().tryEdit(label, change));
}

void PatternCanvas::showDraft(Document::FallibleChange change) {
    Scene scene = *document().scene();
    if (!bench_.viewport().report(change(scene))) return;
    draft_ = std::make_shared<const Scene>(std::move(scene));
    refresh();
}

void PatternCanvas::commitDraft(const QString& label) {
    if (const ScenePtr draft = std::exchange(draft_, nullptr)) {
        edit(label, [&](Scene& scene) {
            scene = *draft;
            return Status();
        });
    }
    snapLines_.clear();
    refresh();
}

void PatternCanvas::setPendingSeam(const std::optional<Seam>& seam) {
    bench_.viewport().tool<PanelTool>()->setPendingSeam(garment_, seam);
}

void PatternCanvas::paintGuides(QPainter& painter) {
    if (content().pieces.empty() && !content().problem && mode_ == PatternMode::Edit) {
        painter.setPen(theme().dimText);
        painter.drawText(rect().adjusted(24, 10, -24, -10), Qt::AlignHCenter | Qt::TextWordWrap,
                         tr("Draw a panel with the polygon or the rectangle tool, or import a pattern."));
    }
    painter.setPen(QPen(theme().accent, 1, Qt::DotLine));
    for (const auto& [from, to] : snapLines_) painter.drawLine(toPixel(from), toPixel(to));
    tool_->paint(painter);
}

void PatternCanvas::offer(void (PatternTool::*handler)(const PatternPointer&), const QMouseEvent& event) {
    ((*tool_).*handler)({event.position(), toPlane(event.position()), event.modifiers()});
    update();
    Q_EMIT stateChanged();
}

void PatternCanvas::mousePressEvent(QMouseEvent* event) {
    PatternView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton) offer(&PatternTool::press, *event);
}

void PatternCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testAnyFlags(Qt::RightButton | Qt::MiddleButton))
        return PatternView::mouseMoveEvent(event);
    offer(&PatternTool::move, *event);
}

void PatternCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) offer(&PatternTool::release, *event);
    if (event->button() != Qt::RightButton || hasPanned()) return;
    if (tool_->isBusy()) return setMode(mode_);
    const std::optional<PatternHit> part = partAt(toPlane(event->position()));
    choose(part);
    auto* menu = new QMenu(this);
    menu->setObjectName("pattern_menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillPatternMenu(*menu, *this, part);
    menu->popup(event->globalPosition().toPoint());
}

void PatternCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) offer(&PatternTool::doubleClick, *event);
}

bool PatternCanvas::offerKey(QKeyEvent& event) {
    const bool cancels = event.key() == Qt::Key_Escape && (tool_->isBusy() || mode_ != PatternMode::Edit);
    const bool frames = event.key() == Qt::Key_F && event.modifiers() == Qt::NoModifier;
    const bool isForTool = !cancels && tool_->wantsKey(event);
    if (event.type() == QEvent::KeyPress) {
        if (cancels) {
            setMode(tool_->isBusy() ? mode_ : PatternMode::Edit);
        } else if (isForTool) {
            tool_->key(event);
            refresh();
        } else if (frames) {
            frameAll();
        }
    }
    return cancels || isForTool || frames;
}

bool PatternCanvas::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    // The mouse's menu waits for the release, since a right drag pans.
    if (event->type() != QEvent::ContextMenu && !(isKey && offerKey(*static_cast<QKeyEvent*>(event))))
        return PatternView::event(event);
    event->accept();
    return true;
}

}  // namespace kinetake
