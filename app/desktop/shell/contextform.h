#pragma once

#include "core/transport/kubeconfig.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QWidget;

namespace rackwright {

/// The rows of a form that choose a kubeconfig and one of its contexts.
class ContextForm : public QObject {
    Q_OBJECT

public:
    ContextForm(QFormLayout& form, const KubeAddress& first, QWidget* parent);

    [[nodiscard]] KubeAddress address() const;
    /// As the kubeconfig has it. Nothing is contacted.
    [[nodiscard]] Parsed<KubeContext> context() const;
    void setVisible(bool isVisible);
    void setEnabled(bool isEnabled);

Q_SIGNALS:
    void edited();

private:
    void listContexts();

    QFormLayout& m_form;
    QLineEdit* m_file;
    QWidget* m_fileRow;
    QComboBox* m_context;
};

} // namespace rackwright
