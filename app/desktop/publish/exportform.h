#pragma once

#include "exporters/writing/exporter.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace rackwright {

class KubernetesForm;
class TopologyTable;

/// The format of an export and its options. Only those that bear on the format are shown.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    explicit ExportForm(const ClusterPtr& cluster);

    [[nodiscard]] const Exporter& exporter() const;
    [[nodiscard]] Release release() const;
    [[nodiscard]] Parsed<ExportOptions> options() const;
    /// Takes what a file of Topograph's parameters can set.
    void setParameters(const ExportOptions& options);
    /// Shows what an export keeps of the file that it replaces, where the user has chosen nothing else.
    void showKept(const ExportOptions& options);

    /// Adds a row above the format.
    void prependRow(const QString& label, QWidget* field);

Q_SIGNALS:
    void edited();

private:
    void arrangeFields();
    void showRelevantFields();

    bool m_hasInferredDomains;
    bool m_hasOwnTopologies = false; // the user has edited the table
    QFormLayout* m_left;
    QFormLayout* m_right;
    QComboBox* m_format;
    QComboBox* m_release;
    QComboBox* m_layout;
    QSpinBox* m_trimmedTiers;
    QLineEdit* m_blockSizes;
    QLineEdit* m_namePattern;
    QLineEdit* m_nameFormat;
    QCheckBox* m_pads;
    QCheckBox* m_acceptsInferred;
    TopologyTable* m_topologies;
    KubernetesForm* m_kubernetes = nullptr;
    OptionUse m_uses; // by the format, with its present options
};

} // namespace rackwright
