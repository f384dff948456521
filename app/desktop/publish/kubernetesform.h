#pragma once

#include "exporters/writing/exporter.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace rackwright {

/// The options of the exports for Kubernetes, as rows of the export form's two columns.
class KubernetesForm : public QObject {
    Q_OBJECT

public:
    KubernetesForm(QFormLayout& left, QFormLayout& right, QObject* parent);

    /// Shows the fields that bear on the format, and returns what else does.
    OptionUse showFor(const Exporter& exporter);
    [[nodiscard]] Parsed<KubernetesOptions> options() const;
    void setParameters(const KubernetesOptions& options, bool hasTopologies);

Q_SIGNALS:
    void edited();

private:
    enum class SlinkyFile : std::uint8_t { Automatic, Blocks, Tree, Partitions };

    QLineEdit* addText(QFormLayout& form, const QString& label, const QString& name, const QString& hint);
    QComboBox* addChoice(QFormLayout& form, const QString& label, const QString& name, const QStringList& choices);

    QFormLayout& m_left;
    QFormLayout& m_right;
    KubernetesOptions m_loaded; // for those parameters that have no field
    QComboBox* m_file;
    QComboBox* m_contents;
    QComboBox* m_kueueVersion;
    QLineEdit* m_name;
    QLineEdit* m_space;
    QLineEdit* m_fabricKeys;
    QLineEdit* m_domainKey;
    QLineEdit* m_sourceLabel;
    QLineEdit* m_nodeSelector;
    QLineEdit* m_podSelector;
    QCheckBox* m_annotates;
};

} // namespace rackwright
