#pragma once

#include "app/desktop/shell/formdialog.h"
#include "app/engine/publish/profile.h"

class QCheckBox;
class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;

namespace rackwright {

/// Saves an export, with its sources, as a profile for rackwright-cli watch.
class ProfileDialog : public FormDialog {
public:
    /// `profile` has the format, its options and the output.
    ProfileDialog(ExportProfile profile, const Topology& topology, QWidget* parent);

    [[nodiscard]] ExportProfile profile() const;
    void accept() override;

private:
    void judge();

    ExportProfile m_profile;
    QStringList m_leftOut;
    QLineEdit* m_output;
    QLineEdit* m_command;
    QSpinBox* m_minutes;
    QDoubleSpinBox* m_mostDropped;
    QCheckBox* m_applies = nullptr;
};

} // namespace rackwright
