#pragma once

#include "core/base/finding.h"
#include "views/widgets/theme.h"

#include <QListWidget>

namespace rackwright {

/// Findings, a row each, wrapped so that the remedy at the end can be read.
class FindingList : public QListWidget {
    Q_OBJECT

public:
    explicit FindingList(QWidget* parent = nullptr);

    void setFindings(Findings findings, const Theme& theme);
    [[nodiscard]] const Findings& findings() const { return m_findings; }

Q_SIGNALS:
    void findingChosen(const rackwright::Finding& finding);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void chooseCurrent();

    Findings m_findings;
};

} // namespace rackwright
