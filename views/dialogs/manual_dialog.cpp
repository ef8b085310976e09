#include "views/dialogs/manual_dialog.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QFile>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

#include "views/widgets/icons.h"
#include "views/widgets/theme.h"

namespace kinetake {
namespace {

constexpr int pageFileRole = Qt::UserRole;

QString manualText(const QString& path) {
    QFile file(":/manual/" + path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// As a link names it.
QString anchorOf(QString heading) {
    static const QRegularExpression dropped(R"([^\w -])");
    return heading.remove(dropped).replace(' ', '-').toLower();
}

/// Qt's Markdown has no style sheet: its tables are cramped, its links dark blue and its pictures full size.
void stylePage(QTextDocument& page) {
    constexpr double pictureWidth = 680;
    std::vector<std::pair<QTextCursor, QTextCharFormat>> changes;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1) {
            format.setTopMargin(20);
            format.setBottomMargin(6);
            QTextCursor(block).setBlockFormat(format);
        }
        for (auto each = block.begin(); !each.atEnd(); ++each) {
            QTextCharFormat format = each.fragment().charFormat();
            if (format.isAnchor()) format.setForeground(theme().accent);
            if (format.isImageFormat()) format.setProperty(QTextFormat::ImageWidth, pictureWidth);
            if (format == each.fragment().charFormat()) continue;
            QTextCursor cursor(&page);
            cursor.setPosition(each.fragment().position());
            cursor.setPosition(cursor.position() + each.fragment().length(), QTextCursor::KeepAnchor);
            changes.emplace_back(cursor, format);
        }
    }
    for (auto& [cursor, format] : changes) cursor.setCharFormat(format);
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (!table) continue;
        QTextTableFormat format = table->format();
        format.setCellPadding(5);
        format.setBorderCollapse(true);
        format.setBorderBrush(theme().dimText);
        format.setTopMargin(8);
        format.setBottomMargin(8);
        table->setFormat(format);
    }
}

}  // namespace

ManualDialog::ManualDialog(QWidget* parent)
    : QDialog(parent), query_(new QLineEdit), pages_(new QListWidget), text_(new QTextBrowser) {
    setObjectName("manual");
    setWindowTitle(tr("Manual"));
    query_->setObjectName("manual_search");
    query_->setPlaceholderText(tr("Search the manual"));
    query_->setAccessibleName(query_->placeholderText());
    query_->addAction(icon("search", &Theme::dimText), QLineEdit::LeadingPosition);
    pages_->setAccessibleName(tr("Pages"));
    pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text_->setAccessibleName(windowTitle());
    text_->setOpenLinks(false);
    text_->setSearchPaths({":/manual/docs"});
    text_->document()->setDocumentMargin(20);
    for (QWidget* side : std::initializer_list<QWidget*>{query_, pages_}) side->setFixedWidth(230);

    auto* grid = new QGridLayout(this);
    grid->addWidget(query_, 0, 0);
    grid->addWidget(pages_, 1, 0);
    grid->addWidget(text_, 0, 1, 2, 1);
    resize(QSize(1060, 760).boundedTo(screen()->availableSize() - QSize(40, 60)));

    connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item && item->data(pageFileRole) != shown_) showPage(item->data(pageFileRole).toString());
    });
    connect(text_, &QTextBrowser::anchorClicked, this, &ManualDialog::followLink);
    connect(query_, &QLineEdit::textChanged, this, &ManualDialog::search);
    connect(query_, &QLineEdit::returnPressed, this, [this] {
        if (!text_->find(query_->text())) showPage(shown_);
    });
    listPages();
    pages_->setCurrentRow(0);
}

/// In the order of the README's last table.
void ManualDialog::listPages() {
    static const QRegularExpression link(R"(\]\(docs/([\w-]+\.md)\))");
    const QString readme = manualText("README.md");
    for (auto found = link.globalMatch(readme.mid(readme.lastIndexOf("|---"))); found.hasNext();) {
        const QString file = found.next().captured(1);
        const QString title = manualText("docs/" + file).section("# ", 1, 1).section('\n', 0, 0);
        (new QListWidgetItem(title, pages_))->setData(pageFileRole, file);
    }
}

void ManualDialog::showPage(const QString& file, const QString& heading) {
    shown_ = file;
    text_->setMarkdown(manualText("docs/" + file));
    stylePage(*text_->document());
    for (int row = 0; row < pages_->count(); ++row) {
        if (pages_->item(row)->data(pageFileRole) == file) pages_->setCurrentRow(row);
    }
    text_->moveCursor(QTextCursor::Start);
    if (heading.isEmpty()) text_->find(query_->text());
    for (QTextBlock block = text_->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == heading)
            text_->verticalScrollBar()->setValue(
                qRound(text_->document()->documentLayout()->blockBoundingRect(block).top()));
    }
}

void ManualDialog::followLink(const QUrl& link) {
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
    } else if (link.path().isEmpty() || QFile::exists(":/manual/docs/" + link.path())) {
        showPage(link.path().isEmpty() ? shown_ : link.path(), link.fragment());
    }
}

void ManualDialog::search() {
    QString first;
    bool keepsPage = false;
    for (int row = 0; row < pages_->count(); ++row) {
        const QString file = pages_->item(row)->data(pageFileRole).toString();
        const bool matches = manualText("docs/" + file).contains(query_->text(), Qt::CaseInsensitive);
        pages_->setRowHidden(row, !matches);
        if (matches && first.isEmpty()) first = file;
        keepsPage = keepsPage || (matches && file == shown_);
    }
    if (!first.isEmpty()) showPage(keepsPage ? shown_ : first);
}

}  // namespace kinetake
