#include "window/sprites/atlas_panel.h"

#include "desktop/files.h"
#include "packer/pack.h"
#include "window/sprites/bleed_preview.h"
#include "window/widgets/helpers.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace pr::editor {
namespace {

/// A number that can be off is that at one past its highest value.
Properties optionProperties(const AtlasPanel::HeadingOf& headingOf) {
    using Type = packer::Option::Type;
    using Use = packer::Option::Use;
    const std::map<Type, Property::Type> types{{Type::Flag, Property::Type::Flag},
                                               {Type::Integer, Property::Type::Integer},
                                               {Type::Choice, Property::Type::Choice}};
    Properties all;
    for (const Use use : {Use::Encoding, Use::Layout, Use::Other}) {
        for (const packer::Option& option : packer::allOptions()) {
            if (option.use != use || headingOf(option).empty() || !types.contains(option.type) ||
                (option.fallback == Value() && !option.canBeOff())) {
                continue;
            }
            Property property{
                option.key, types.at(option.type), option.fallback, option.help, option.min,
                option.max, option.choices};
            property.group = headingOf(option);
            if (option.canBeOff()) {
                property.fallback = ++property.max;
                property.choices = {"exact"};
            }
            all.push_back(std::move(property));
        }
    }
    return all;
}

Value shownValue(const Property& property, const Object& values) {
    const Value* value = findKey(values, property.key);
    if (value && value->is<List>()) {
        return joined(Node(*value, "").texts());
    }
    return value && *value != Value() ? *value : property.fallback;
}

QLabel* plainLabel(const QString& name, const QString& text = {}) {
    auto* label = new QLabel(text);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

} // namespace

AtlasPanel::AtlasPanel(const HeadingOf& headingOf, NameLists& names, const QString& action)
    : m_properties(optionProperties(headingOf)),
      m_form(new PropertyForm(m_properties, names, std::bind_front(&AtlasPanel::set, this))),
      m_summary(plainLabel("atlasFigures")), m_zoomTest(new QLabel(m_view)),
      m_exact(new QCheckBox("Show the &original pixels")) {
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    auto* button = new QPushButton(action);
    QLabel* hint = plainLabel({}, "Point at a frame for its zoom test, or click it to open it.");
    for (QWidget* widget : std::initializer_list<QWidget*>{m_form, hint}) {
        column->addWidget(widget);
    }
    column->addStretch();
    auto* side = new QWidget;
    side->setFixedWidth(280);
    auto* sideColumn = new QVBoxLayout(side);
    sideColumn->setContentsMargins(0, 0, 4, 4);
    sideColumn->addWidget(buildFigures());
    sideColumn->addWidget(scrolling(panel), 1);
    sideColumn->addWidget(button);

    auto* outlines = new QCheckBox("Out&lines");
    outlines->setChecked(true);
    outlines->setToolTip("Frames are blue, gutters dark, and merged duplicates pink.");
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 4, 8, 0);
    bar->setSpacing(12);
    bar->addWidget(m_summary, 1);
    bar->addWidget(outlines);
    bar->addWidget(m_exact);
    auto* middle = new QVBoxLayout;
    middle->addLayout(bar);
    middle->addWidget(m_view, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addLayout(middle, 1);
    row->addWidget(side);
    setFocusProxy(m_view);

    m_view->setObjectName("atlas");
    m_zoomTest->setObjectName("zoomTest");
    m_zoomTest->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_zoomTest->hide();
    m_view->onHover = std::bind_front(&AtlasPanel::showZoomTest, this);
    m_view->onClick = [this](const Names& frames) { openFrame(frames.front()); };
    connect(outlines, &QCheckBox::toggled, m_view, &AtlasView::showOutlines);
    connect(m_exact, &QCheckBox::toggled, m_view, &AtlasView::showExact);
    connect(button, &QPushButton::clicked, this, [this] { act(); });
}

QWidget* AtlasPanel::buildFigures() {
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setVerticalSpacing(2);
    const QStringList rows{"Bytes", "Error", "Pixels"};
    const QStringList columns{"Before", "Now"};
    for (int column = 0; column < columns.size(); ++column) {
        grid->addWidget(new QLabel("<b>" + columns[column] + "</b>"), 0, column + 1,
                        Qt::AlignRight);
        grid->setColumnStretch(column + 1, 2 + column);
        for (int row = 0; row < rows.size(); ++row) {
            QLabel* cell = m_cells[row][column] = new QLabel;
            cell->setObjectName(rows[row].toLower() + columns[column]);
            grid->addWidget(cell, row + 1, column + 1, Qt::AlignRight);
        }
    }
    for (int row = 0; row < rows.size(); ++row) {
        grid->addWidget(new QLabel(rows[row] == "Error" ? "Likeness" : rows[row]), row + 1, 0);
    }
    table->setToolTip(
        "<p>Of the images. Before is with the options as they are saved. The likeness "
        "is a PSNR: the more decibels, the nearer to the original.</p>");
    return table;
}

/// In the lower corner that is further from the pointer.
void AtlasPanel::showZoomTest(const Names& frames) {
    m_zoomTest->setVisible(!frames.empty());
    if (frames.empty()) {
        return;
    }
    const AtlasPreview& preview = m_view->preview();
    m_zoomTest->setPixmap(bleedPreview(preview.atlas, preview.gutter, preview.bare, frames, font(),
                                       devicePixelRatio()));
    m_zoomTest->adjustSize();
    const bool isLeft = m_view->mapFromGlobal(QCursor::pos()).x() < m_view->width() / 2;
    m_zoomTest->move(isLeft ? m_view->width() - m_zoomTest->width() : 0,
                     m_view->height() - m_zoomTest->height());
}

void AtlasPanel::showEvent(QShowEvent* /*event*/) {
    repack();
}

void AtlasPanel::showOptions(const Subject& shown) {
    m_usual = shown.usual;
    Object values;
    Object own;
    for (const Property& property : m_properties) {
        values.emplace_back(property.key, shownValue(property, shown.now));
        if (values.back().second != shownValue(property, shown.usual)) {
            own.push_back(values.back());
        }
    }
    m_form->showValues(values, own);
}

void AtlasPanel::set(const Property& property, const Value& value) {
    const Value* usual = findKey(m_usual, property.key);
    const Value wanted = value != Value() ? value : usual ? *usual : property.fallback;
    const bool isOff = property.type == Property::Type::Integer && !property.choices.empty() &&
                       wanted == property.fallback;
    change(property.key, changesFor(property.key, isOff ? Value() : wanted));
}

void AtlasPanel::repack() {
    const std::optional<Subject> shown = isVisible() ? subject() : std::nullopt;
    if (!shown) {
        return;
    }
    showOptions(*shown);
    const auto job = [pack = shown->pack](const Object& options) {
        AtlasPreview preview;
        attempt(preview.problems, [&] { preview = pack(options); });
        return preview;
    };
    if (Key key{shown->art, shown->before}; std::exchange(m_beforeKey, key) != key) {
        m_before.reset();
    }
    m_now.reset();
    m_summary->setText("Packing…");
    showFigures();
    const bool isUnchanged = shown->now == shown->before;
    m_background.forget();
    m_background.run(std::bind_front(job, shown->now), [this, isUnchanged](AtlasPreview preview) {
        m_now = figuresOf(preview);
        m_before = isUnchanged ? m_now : m_before;
        present(std::move(preview));
    });
    if (!m_before && !isUnchanged) {
        m_background.run([job, options = shown->before] { return figuresOf(job(options)); },
                         [this](const Figures& figures) {
                             m_before = figures;
                             showFigures();
                         });
    }
}

void AtlasPanel::present(AtlasPreview preview) {
    QStringList lines;
    if (!hasErrors(preview.problems)) {
        lines << io::qt(packer::summary(preview.atlas));
    }
    if (!preview.problems.empty()) {
        lines << io::qt(preview.problems.front().text());
    }
    m_summary->setText(lines.join('\n'));
    m_exact->setEnabled(!preview.exactPages.empty());
    m_view->present(std::move(preview));
    m_zoomTest->hide();
    showFigures();
}

AtlasPanel::Figures AtlasPanel::figuresOf(const AtlasPreview& preview) {
    if (preview.atlas.pages.empty()) {
        return {0, "–", "–"};
    }
    const std::vector<HeldImage>& pages = preview.atlas.pages;
    return {
        preview.bytes,
        preview.loss.squares == 0 ? "none"
                                  : QString::number(preview.loss.decibels(), 'f', 2) + " dB",
        io::qt(pages.size() == 1 ? toText(pages[0].size()) : counted(std::ssize(pages), "page"))};
}

void AtlasPanel::showFigures() {
    for (const int column : {0, 1}) {
        const std::optional<Figures>& figures = column == 0 ? m_before : m_now;
        const QString bytes = !figures ? "…"
                              : figures->bytes == 0
                                  ? "–"
                                  : QLocale(QLocale::English).toString(qlonglong{figures->bytes});
        m_cells[0][column]->setText(bytes);
        m_cells[1][column]->setText(figures ? figures->error : "…");
        m_cells[2][column]->setText(figures ? figures->pixels : "…");
    }
    if (m_before && m_now && m_before->bytes > 0 && m_now->bytes > 0 &&
        m_now->bytes != m_before->bytes) {
        const double change = 100.0 * static_cast<double>(m_now->bytes - m_before->bytes) /
                              static_cast<double>(m_before->bytes);
        m_cells[0][1]->setText(QString::asprintf("(%+.0f%%) ", change) + m_cells[0][1]->text());
    }
}

} // namespace pr::editor
