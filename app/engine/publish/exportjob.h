#pragma once

#include "app/engine/publish/guards.h"
#include "app/engine/publish/publishrecord.h"
#include "app/engine/publish/replacement.h"
#include "app/engine/scenariochoice.h"
#include "core/transport/writing.h"

namespace rackwright {

struct ExportOrder {
    const Exporter* exporter = nullptr;
    ExportOptions options;
    QString output; // empty for no file
    ScenarioChoice scenario;
    bool startsAfresh = false; // it keeps nothing that the site chose in the file that it replaces
    double mostDroppedPercent = usualDropPercent;
};

/// The scenario that a format takes unless one is named: the real cluster for a scheduler, else the open one.
[[nodiscard]] ScenarioId usualScenarioFor(const Exporter& exporter, const Project& project);

/// One export, for the dialog, export, apply and watch alike. Making it drafts the text, compares it with what is
/// there, and guards against a wrong one. That changes nothing, and blocks.
class ExportJob {
public:
    /// Without a record, it reads the one beside the output.
    ExportJob(const Project& project, ExportOrder order, const std::optional<PublishRecord>& record = std::nullopt);

    /// Its findings say why it is refused, if it is.
    [[nodiscard]] const Artifact& artifact() const { return m_artifact; }
    [[nodiscard]] const Replacement& replacement() const { return m_replacement; }
    /// With the scenario open that it exports; empty if there is no such scenario.
    [[nodiscard]] const Project& project() const { return m_project; }
    [[nodiscard]] bool isWhatIf() const { return !m_project.isEmpty() && m_project.open() != realScenario; }
    /// With what it keeps of the file that it replaces.
    [[nodiscard]] const ExportOptions& options() const { return m_order.options; }
    /// Whether it is refused only for what it would take away, which the user may accept.
    [[nodiscard]] bool isShrunk() const;
    /// Whether the file that is there is one that we wrote, unchanged since.
    [[nodiscard]] bool replacesOurOwn() const { return m_replacesOurOwn; }

    /// Notes in a record what the guards must know once it is published.
    void enterInto(PublishRecord& record) const;
    /// Replaces the file, unless it is refused. The value is the backup's path, or empty; there is none if nothing was
    /// written.
    [[nodiscard]] Result<QString> write(Backup backup) const;
    /// The same for a program that keeps no state of its own. It leaves a record only where the topology has shrunk, or
    /// the file cannot be read back as one.
    [[nodiscard]] Result<QString> writeAndRecord(Backup backup) const;
    /// Asks the cluster what would change. It changes nothing.
    [[nodiscard]] kube::ApplyPlan planApply(KubeClient& client, const kube::ApplyProgress& progress = {}) const;

private:
    void draft(const DeployedFile& existing);
    void guard(const QByteArray& existing);
    /// Whether the format's text can be read as a topology, so that a file is its own record.
    [[nodiscard]] bool readsBack() const;
    [[nodiscard]] bool placesByObjects() const;
    [[nodiscard]] Footprint footprint() const;
    void refuse(const Findings& errors);

    ExportOrder m_order;
    PublishRecord m_record;
    Project m_project;
    Artifact m_artifact;
    Replacement m_replacement;
    FileStamp m_stamp; // of the file that it was compared with
    bool m_replacesOurOwn = false;
    std::optional<Footprint> m_footprint; // if the guard needed it
};

} // namespace rackwright
