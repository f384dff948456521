#pragma once

#include "views/state/description.h"

#include <QSet>
#include <QTextBrowser>

namespace rackwright {

/// The selection's totals, jobs, owners and facts. Its ports, its labels and the source and age of each fact unfold.
class Inspector : public QTextBrowser {
public:
    explicit Inspector(ViewState& state, QWidget* parent = nullptr);

    /// Follows one of its links, such as "fold:sources".
    void follow(const QUrl& link);

private:
    void present();
    void presentInPlace();
    [[nodiscard]] QString linkTo(const Subject& subject, const QString& text);
    [[nodiscard]] QString heading(const QString& text) const;
    [[nodiscard]] QString folded(const QString& key, const QString& title, const QString& body) const;
    [[nodiscard]] QString totals() const;
    [[nodiscard]] QString work();
    [[nodiscard]] QString facts(FactKind kind);
    [[nodiscard]] QString codes() const;
    [[nodiscard]] QString sources() const;

    ViewState& m_state;
    Description m_description;
    std::vector<Subject> m_links;
    QSet<QString> m_unfolded;
};

} // namespace rackwright
