#include "views/panels/findinglist.h"

#include "core/model/ids.h"
#include "core/model/quantity.h"
#include "core/model/tr.h"
#include "views/panels/widgets.h"

namespace rackwright {

FindingList::FindingList(QWidget* parent)
    : QListWidget(parent)
{
    withRole(this, "flat");
    setAccessibleName(Tr::tr("Findings"));
    setWordWrap(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto choose = [this](const QListWidgetItem* item) {
        if (row(item) < countOf(m_findings)) {
            Q_EMIT findingChosen(Finding(m_findings[row(item)]));
        }
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
}

void FindingList::setFindings(Findings findings, const Theme& theme)
{
    constexpr int mostRows = 500;
    const int leftOut = countOf(findings) - mostRows;
    m_findings = std::move(findings);
    m_findings.resize(std::min(countOf(m_findings), mostRows));
    const std::array icons{severityIcon(Severity::Note, theme), severityIcon(Severity::Warning, theme),
                           severityIcon(Severity::Error, theme)};
    clear();
    for (Finding finding : m_findings) {
        const QString whole = finding.toString();
        finding.file = finding.file.section(u'/', -1);
        auto* item =
            new QListWidgetItem(icons.at(static_cast<std::size_t>(finding.severity)), finding.toString(), this);
        item->setToolTip(asHtml(severityLabel(finding.severity) + u": "_s + whole));
    }
    if (leftOut > 0) {
        addItem(Tr::tr("And %1 more; rackwright-cli check lists them all.").arg(quantity::number(leftOut)));
    }
}

} // namespace rackwright
