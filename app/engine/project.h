#pragma once

#include "app/engine/records.h"
#include "core/cluster/cluster.h"
#include "core/model/fragment.h"
#include "core/transport/files.h"

namespace rackwright {

/// It stays the same while other scenarios come and go. In a call, none means the open scenario.
using ScenarioId = Id<struct ScenarioTag>;

/// The first. It may correct racks and domains and leave hosts out, but never adds or removes racks.
constexpr ScenarioId realScenario{0};

/// The file that a project came from, as it was then.
struct ProjectFile {
    QString path; // empty if there is none
    FileStamp stamp;
    bool isOfEarlierFormat = false;
};

/// All that a planner has opened and made: the sources' facts, the scenarios over them, and the records. The window and
/// the command line work on the same. A copy is cheap, and any thread may read one.
class Project {
public:
    Project() = default;
    /// With the fragment's scenario as the real cluster.
    explicit Project(Fragment facts);

    [[nodiscard]] bool isEmpty() const { return m_entries.empty(); }
    /// In the order of their list.
    [[nodiscard]] std::vector<ScenarioId> scenarioIds() const;
    [[nodiscard]] bool has(ScenarioId id) const;
    [[nodiscard]] ScenarioId findScenario(const QString& title) const;
    [[nodiscard]] ScenarioId open() const { return m_open; }
    void setOpen(ScenarioId id) { m_open = id; }

    [[nodiscard]] const Scenario& scenario(ScenarioId id = {}) const { return entry(id).scenario; }
    /// What the sources say, without any edit.
    [[nodiscard]] const TopologyPtr& facts(ScenarioId id = realScenario) const;
    /// The facts with the scenario's edits. It is made when it is first asked for, which takes a moment for a large
    /// one.
    [[nodiscard]] ClusterPtr cluster(ScenarioId id = {}) const;
    /// Likewise: what is wrong with that topology.
    [[nodiscard]] const Findings& checks(ScenarioId id = {}) const;
    /// Whether both are made.
    [[nodiscard]] bool isReady(ScenarioId id = {}) const;

    /// Of the last reading of each source.
    [[nodiscard]] Findings sourceFindings() const;
    /// Those and the checks, worst first.
    [[nodiscard]] Findings findings(ScenarioId id = {}) const;
    /// Without those that are accepted.
    [[nodiscard]] Findings openFindings(ScenarioId id = {}) const;

    /// For its name, jobs and marks. Its nodes change only through edit().
    void changeScenario(ScenarioId id, const std::function<void(Scenario&)>& change);
    /// An edit that adds or removes nodes of the real cluster goes into a copy of it, which is then opened.
    void edit(ScenarioId id, const SiteEdit& edit);
    /// Makes these the hosts that count in no scenario, such as login hosts. The sources' facts keep them.
    void leaveOut(const QStringList& hosts);
    /// Opens the copy. A name that is taken gets a number.
    ScenarioId duplicate(ScenarioId id, const QString& name);
    /// As it was stored. `facts` are those that it is laid over.
    ScenarioId add(Scenario scenario, const TopologyPtr& facts);
    /// Any but the real one.
    void remove(ScenarioId id);
    /// Changes what the sources say, as when one is read again, and carries every scenario over to it. `change` is
    /// called for the real scenario first, and then for each that differs from it. Its findings stay with their
    /// sources.
    void changeFacts(const std::function<Findings(Fragment&)>& change);

    Records records;
    ProjectFile openedFrom;

private:
    class Derivation;

    struct Entry {
        ScenarioId id;
        Scenario scenario;
        std::shared_ptr<Derivation> derivation;
    };

    [[nodiscard]] const Entry& entry(ScenarioId id) const;
    [[nodiscard]] Entry& entry(ScenarioId id);
    /// One that another scenario has already, if that has the same facts and edits.
    [[nodiscard]] std::shared_ptr<Derivation> derivationFor(const TopologyPtr& facts, const Scenario& scenario) const;

    std::vector<Entry> m_entries;
    ScenarioId m_open = realScenario;
};

/// Keeps a finding with the source that it is about, until that is read again.
void keepWithSource(Topology& topology, const Finding& finding);

} // namespace rackwright
