#pragma once

#include "app/desktop/shell/dialog.h"

#include <QFormLayout>

class QLabel;

namespace rackwright {

/// A few labelled fields, above a sentence on what they would do.
class FormDialog : public Dialog {
public:
    FormDialog(const QString& title, const QString& mainAction, QWidget* parent);

    template <typename Field>
    Field* addField(const QString& label, Field* field, const QString& name)
    {
        field->setObjectName(name);
        m_form->addRow(label, field);
        if (m_form->rowCount() == 1) {
            field->setFocus();
        }
        return field;
    }

    /// Across the labels' column too.
    template <typename Row>
    Row* addRow(Row* row, const QString& name)
    {
        row->setObjectName(name);
        m_form->addRow(row);
        return row;
    }

    void setOutcome(const QString& text, bool isAcceptable);

private:
    QFormLayout* m_form;
    QLabel* m_outcome;
};

} // namespace rackwright
