#include "app/desktop/shell/palette.h"

#include "core/base/tr.h"
#include "views/state/search.h"
#include "views/widgets/widgets.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace rackwright {

Palette::Palette(QLineEdit& field, const Actions& actions, ViewState& state, QWidget& window)
    : QTreeWidget(&window)
    , m_field(field)
    , m_actions(actions)
    , m_state(state)
{
    withRole(this, "palette");
    setObjectName(u"palette"_s);
    setAccessibleName(Tr::tr("Matching commands and things"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFocusPolicy(Qt::NoFocus);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    hide();
    field.installEventFilter(this);
    // After the state has searched, as the toolbar connected that first.
    connect(&field, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_field.hasFocus() && !text.isEmpty() ? list() : hide(); });
    connect(&field, &QLineEdit::returnPressed, this, &Palette::carryOut);
    connect(actions.search, &QAction::triggered, this, &Palette::list);
    connect(actions.deselect, &QAction::triggered, this, &QWidget::hide);
    connect(&state, &ViewState::usageChanged, this, &QWidget::hide); // its rows are of the earlier contents
    connect(this, &QTreeWidget::itemClicked, this, &Palette::carryOut);
}

bool Palette::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &m_field && event->type() == QEvent::FocusOut) {
        hide();
    } else if (watched == &m_field && event->type() == QEvent::KeyPress && isVisible()) {
        if (auto* key = static_cast<QKeyEvent*>(event); key->key() == Qt::Key_Up || key->key() == Qt::Key_Down) {
            keyPressEvent(key);
            return true;
        }
    }
    return QTreeWidget::eventFilter(watched, event);
}

void Palette::add(const QString& name, const QString& kind, std::variant<QAction*, Subject> target)
{
    auto* row = new QTreeWidgetItem(this, {excerpt(name), kind});
    row->setForeground(1, QColor(m_state.theme().mutedText));
    row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    m_targets.push_back(std::move(target));
}

void Palette::listCommands(const QStringList& words)
{
    for (QAction* action : m_actions.all) {
        const QString name = withoutMnemonic(action->text());
        const auto startsAWord = [&name](const QString& word) {
            return name.startsWith(word, Qt::CaseInsensitive)
                   || name.contains(word.front().unicode() < 0x2e80 ? QString(u' ' + word) : word, Qt::CaseInsensitive);
        };
        if (action->isEnabled() && action != m_actions.search && std::ranges::all_of(words, startsAWord)) {
            add(name,
                action->shortcut().isEmpty() ? Tr::tr("command")
                                             : action->shortcut().toString(QKeySequence::NativeText),
                action);
        }
    }
}

void Palette::listThings(const QString& text)
{
    constexpr int mostOfAKind = 5;
    const Cluster& cluster = m_state.cluster();
    const auto listKind = [&](const auto& things, const QString& kind, auto subjectOf) {
        int found = 0;
        for (const auto id : things.ids()) {
            if (things[id].name.size() > text.size() && things[id].name.contains(text, Qt::CaseInsensitive)) {
                add(things[id].name, kind, Subject(subjectOf(id)));
                if (++found == mostOfAKind) {
                    return;
                }
            }
        }
    };
    listKind(m_state.scenario().jobs, Tr::tr("job"), std::identity());
    listKind(cluster.racks.groups, Tr::tr("rack"), [](NodeGroupId id) { return RackRef{id}; });
    listKind(cluster.domains.groups, Tr::tr("NVLink domain"), [](NodeGroupId id) { return DomainRef{id}; });
    listKind(cluster.topology.nodes, Tr::tr("node"), std::identity());
    listKind(cluster.topology.switches, Tr::tr("switch"), std::identity());
}

void Palette::list()
{
    constexpr int mostShown = 12;
    clear();
    m_targets.clear();
    const QString text = m_field.text().simplified();
    // What matches comes first, so that Enter after a name never runs a command.
    if (const Subject& best = m_state.searchMatch(); !isNothing(best)) {
        add(nameOf(m_state.cluster(), m_state.scenario(), best), Tr::tr("best match"), best);
    }
    listCommands(text.split(u' ', Qt::SkipEmptyParts));
    if (!text.isEmpty()) {
        listThings(text);
    }
    setCurrentItem(text.isEmpty() ? nullptr : topLevelItem(0));
    const QPoint corner = m_field.mapTo(parentWidget(), m_field.rect().bottomRight());
    const int wide = std::min(widthOfLetters(*this, 70), corner.x());
    setGeometry(corner.x() - wide, corner.y() + space::small, wide,
                std::min(mostShown, topLevelItemCount()) * sizeHintForRow(0) + space::large);
    raise();
    setVisible(!m_targets.empty());
}

void Palette::carryOut()
{
    if (isHidden() && !m_field.text().isEmpty()) {
        list();
    }
    if (isHidden() || currentItem() == nullptr) {
        return;
    }
    const std::variant<QAction*, Subject> target = m_targets[currentIndex().row()];
    hide();
    Q_EMIT chosen();
    if (QAction* const* action = std::get_if<QAction*>(&target)) {
        m_field.clear();
        (*action)->trigger();
    } else {
        m_state.reveal(std::get<Subject>(target));
    }
}

} // namespace rackwright
