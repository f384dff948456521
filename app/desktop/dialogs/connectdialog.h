#pragma once

#include "app/desktop/dialogs/dialog.h"
#include "importers/loader.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace rackwright {

class ContextForm;

/// Asks for a source that is not a local file.
class ConnectDialog : public Dialog {
public:
    ConnectDialog(bool canMerge, QWidget* parent);

    [[nodiscard]] LoadRequest request() const;
    /// Into the open cluster, and not in place of it.
    [[nodiscard]] bool merges() const;

private:
    enum class Kind : std::uint8_t { SlurmOverSsh, LocalSlurm, Web, Kubernetes };

    [[nodiscard]] Kind kind() const;
    void explain();

    QComboBox* m_kind;
    QLineEdit* m_address;
    QCheckBox* m_merges;
    QLabel* m_explanation;
    QFormLayout* m_form;
    ContextForm* m_context = nullptr;
};

} // namespace rackwright
