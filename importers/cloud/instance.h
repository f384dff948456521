#pragma once

#include <QStringList>

#include <vector>

namespace rackwright::cloud {

/// A machine as a service lists it. Any part may be empty.
struct Instance {
    QString id;
    QStringList names;  // that it may go by, best first
    QStringList path;   // its switches, closest first
    QString assumedTop; // what probably joins the tops of paths, though the service does not say so
    QString domain;
    QString subDomain;
    QString rack;
    QString type;
    QString region;
    QString zone;
    QString state;
    QString address;
    int reportedGpus = 0; // 0 if the service does not count them

    /// It has a state, and not one in which it is known to run jobs.
    [[nodiscard]] bool isDown() const;
};

/// Of a service's words for a machine's power, life cycle and health: the first that makes it unusable, else the first.
[[nodiscard]] QString worstState(QStringList states);

/// Each instance once, with what the directory adds, without placeholders, and with the best name that no other has.
[[nodiscard]] std::vector<Instance> distinctInstances(const std::vector<Instance>& instances,
                                                      const std::vector<Instance>& directory = {});

} // namespace rackwright::cloud
