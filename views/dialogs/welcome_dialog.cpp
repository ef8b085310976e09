#include "views/dialogs/welcome_dialog.h"

#include <QCheckBox>
#include <QDialog>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QMainWindow>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QVBoxLayout>

#include "model/io/files/examples.h"
#include "views/dialogs/recent_files.h"
#include "views/widgets/icons.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

constexpr const char* welcomeSetting = "welcome_at_start";

class ExampleCard : public QAbstractButton {
public:
    static constexpr int cardWidth = 204, pictureHeight = 122;

    explicit ExampleCard(const Example& example) : sentence_(translated(example.sentence)) {
        setObjectName(toQt(example.path()));
        setText(translated(example.title));
        setAccessibleDescription(sentence_);
        setToolTip(plainToolTip(sentence_));
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setFixedSize(cardWidth, pictureHeight + 4 * fontMetrics().height() + 12);
        picture_.loadFromData(reinterpret_cast<const uchar*>(example.thumbnail.data()),
                              static_cast<uint>(example.thumbnail.size()));
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter
            ? click()
            : QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& colours = theme();
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        QPainterPath outline;
        outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
        painter.fillPath(outline, colours.field);

        const QRect frame(0, 0, width(), pictureHeight);
        painter.setClipPath(outline);
        if (picture_.isNull()) {
            painter.fillRect(frame, colours.window);
            kinetake::icon("type-scene", &Theme::dimText).paint(&painter, frame.adjusted(0, 40, 0, -40));
        } else {
            const QPixmap scaled = picture_.scaled(frame.size() * devicePixelRatioF(),
                                                   Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
            QRect middle({}, frame.size() * devicePixelRatioF());
            middle.moveCenter(scaled.rect().center());
            painter.drawPixmap(frame, scaled, middle);
        }
        painter.setClipping(false);
        painter.strokePath(outline,
                           underMouse() || hasFocus() ? QPen(colours.accent, 2) : QPen(colours.line, 1));

        const QRect words = rect().adjusted(10, pictureHeight + 7, -8, -4);
        QFont heavy = font(), small = font();
        heavy.setWeight(QFont::DemiBold);
        small.setPixelSize(QFontInfo(small).pixelSize() - 2);
        painter.setFont(heavy);
        painter.setPen(colours.text);
        painter.drawText(words, Qt::AlignTop,
                         painter.fontMetrics().elidedText(text(), Qt::ElideRight, words.width()));
        painter.setFont(small);
        painter.setPen(colours.dimText);
        const QRect below = words.adjusted(0, fontMetrics().height() + 2, 0, 0);
        QString shown = sentence_;
        while (shown.size() > 2 &&
               painter.boundingRect(below, Qt::TextWordWrap, shown).height() > below.height())
            shown = shown.chopped(2) + "…";
        painter.drawText(below, Qt::TextWordWrap, shown);
    }

private:
    QString sentence_;
    QPixmap picture_;
};

class WelcomeDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(WelcomeDialog)

public:
    explicit WelcomeDialog(Workbench& bench) : QDialog(&bench.window()), bench_(bench) {
        constexpr int sideWidth = 230, margins = 46, cardPitch = ExampleCard::cardWidth + 10;
        setObjectName("welcome");
        setWindowTitle(tr("Welcome"));
        const QSize room = screen()->availableSize() - QSize(60, 80);
        const int columns = std::clamp((room.width() - sideWidth - margins) / cardPitch, 2, 4);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(0);
        row->addWidget(buildSide(sideWidth));
        row->addWidget(buildGallery(columns), 1);
        setFixedWidth(sideWidth + margins + columns * cardPitch);
        resize(width(), std::min(760, room.height()));
        setFocus();
    }

    /// What to do once it has closed.
    std::function<void()> choice;

private:
    void choose(std::function<void()> outcome) {
        choice = std::move(outcome);
        accept();
    }

    void chooseFile(const QString& path) {
        choose([&bench = bench_, path] { bench.open(path); });
    }

    QWidget* buildSide(int width) {
        auto* side = new QWidget;
        side->setFixedWidth(width);
        side->setBackgroundRole(QPalette::Base);
        side->setAutoFillBackground(true);
        auto* column = new QVBoxLayout(side);
        column->setContentsMargins(18, 20, 18, 14);
        auto* logo = new QLabel;
        logo->setPixmap(icon("kinetake").pixmap(QSize(40, 40), devicePixelRatioF()));
        auto* brand = new QHBoxLayout;
        brand->addWidget(logo);
        brand->addWidget(plainLabel("Kinetake", "title"), 1);
        column->addLayout(brand);
        column->addSpacing(14);
        for (const char* id : {"file.new", "file.open", "file.import"}) {
            QAction* action = bench_.actions().find(id);
            auto* button = new QPushButton(action->icon(), "  " + action->text());
            button->setProperty("role", "large");
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this,
                    [this, action] { choose([action] { action->trigger(); }); });
            column->addWidget(button);
        }
        column->addSpacing(14);
        column->addWidget(plainLabel(tr("Recent"), "heading"));
        addRecent(*column);
        auto* always = new QCheckBox(tr("Show this at the start"));
        always->setChecked(welcomesAtStart());
        connect(always, &QCheckBox::toggled, this, [](bool on) { QSettings().setValue(welcomeSetting, on); });
        column->addWidget(always);
        return side;
    }

    void addRecent(QVBoxLayout& column) {
        const QStringList paths = recentFiles();
        if (paths.isEmpty()) {
            column.addWidget(plainLabel(tr("No projects yet"), "hint"), 1, Qt::AlignTop);
            return;
        }
        auto* list = new QListWidget;
        list->setAccessibleName(tr("Recent"));
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setCursor(Qt::PointingHandCursor);
        for (const QString& path : paths) {
            auto* item =
                new QListWidgetItem(icon("new", &Theme::dimText), QFileInfo(path).completeBaseName(), list);
            item->setToolTip(plainToolTip(path));
        }
        const auto open = [this, list, paths](QListWidgetItem* item) { chooseFile(paths[list->row(item)]); };
        connect(list, &QListWidget::itemClicked, this, open);
        connect(list, &QListWidget::itemActivated, this, open);
        column.addWidget(list, 1);
    }

    QWidget* buildGallery(int columns) {
        auto* page = new QWidget;
        auto* column = new QVBoxLayout(page);
        column->setContentsMargins(22, 8, 0, 20);
        column->setSpacing(8);
        QGridLayout* grid = nullptr;
        std::string_view group;
        for (const Example& example : examples()) {
            if (std::exchange(group, example.group.english()) != example.group.english()) {
                column->addSpacing(10);
                column->addWidget(plainLabel(translated(example.group), "heading"));
                column->addLayout(grid = new QGridLayout);
                grid->setSpacing(10);
                grid->setColumnStretch(columns, 1);
            }
            auto* card = new ExampleCard(example);
            connect(card, &QAbstractButton::clicked, this, [this, card] { chooseFile(card->objectName()); });
            grid->addWidget(card, grid->count() / columns, grid->count() % columns);
        }
        column->addStretch();
        auto* area = new QScrollArea;
        area->setAccessibleName(tr("Examples"));
        area->setWidgetResizable(true);
        area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        area->setWidget(page);
        return area;
    }

    Workbench& bench_;
};

}  // namespace

void showWelcome(Workbench& bench) {
    WelcomeDialog dialog(bench);
    if (dialog.exec() == QDialog::Accepted && dialog.choice) dialog.choice();
}

bool welcomesAtStart() {
    return QSettings().value(welcomeSetting).toBool();
}

}  // namespace kinetake
