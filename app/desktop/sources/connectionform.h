#pragma once

#include "importers/live/connector.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QLineEdit;

namespace rackwright {

class ContextForm;

/// The fields of one kind of live source.
class ConnectionForm : public QWidget {
    Q_OBJECT

public:
    explicit ConnectionForm(const Connection& first);

    /// Without a name.
    [[nodiscard]] Connection connection() const;
    /// Why it cannot be tried yet, or nothing.
    [[nodiscard]] QString fault() const;
    void setValue(const QString& key, const QString& value);

Q_SIGNALS:
    void edited();

private:
    void addField(const ConnectorField& field, const QString& value);
    void addSecret(const QString& label, const QString& hint, const Connection& first);

    QString m_connector;
    QFormLayout* m_form;
    QMap<QString, QLineEdit*> m_texts;
    QMap<QString, QCheckBox*> m_toggles;
    ContextForm* m_context = nullptr;
    QLineEdit* m_secret = nullptr;
    QCheckBox* m_keychain = nullptr;
    QCheckBox* m_more = nullptr;
};

} // namespace rackwright
