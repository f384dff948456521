#pragma once

#include "app/desktop/dialogs/dialog.h"
#include "importers/loader.h"

class QLineEdit;

namespace rackwright {

/// Asks for a source that is not a local file.
class ConnectDialog : public Dialog {
public:
    explicit ConnectDialog(QWidget* parent);

    [[nodiscard]] LoadRequest request() const;

private:
    QLineEdit* m_address;
};

} // namespace rackwright
