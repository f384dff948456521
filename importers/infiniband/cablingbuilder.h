#pragma once

#include "importers/infiniband/kinds.h"
#include "importers/reading/fragmentbuilder.h"

namespace rackwright {

enum class DeviceRole : std::uint8_t {
    Switch,
    Host,      // `name` is the host, and `portName` its interface
    Described, // an InfiniBand adapter; `name` is its description
    Other,     // neither host nor switch
};

/// One end of a cable. A device is known by its GUID or, without one, by its name.
struct CableEnd {
    DeviceRole role = DeviceRole::Switch;
    QString name;
    QString portName;
    int port = 0; // 0 if it has only a name
    quint64 guid = 0;
};

/// Builds a fabric from a list of cables, in which each may come from both its ends.
class CablingBuilder {
public:
    explicit CablingBuilder(FragmentBuilder& builder)
        : m_builder(builder)
    {
    }

    /// Makes a device known, and that it has this port.
    void mention(const CableEnd& end);
    void connect(const CableEnd& from, const CableEnd& to, LinkRate rate = {}, int line = 0, LinkState state = {});
    /// Also records the cable as planned.
    void plan(const CableEnd& from, const CableEnd& to, int line);
    [[nodiscard]] Result<Fragment> finish(const SourceKind* kind);

private:
    struct Pending {
        CableEnd from;
        CableEnd to;
        LinkRate rate;
        int line = 0;
        LinkState state;
        bool isPlanned = false;
    };

    SwitchId switchOf(const CableEnd& end);
    AdapterId adapterOf(const CableEnd& end);
    Port portOf(const CableEnd& end);
    void numberPorts();

    FragmentBuilder& m_builder;
    QHash<QString, SwitchId> m_switches;
    QHash<QString, AdapterId> m_adapters;
    Table<SwitchId, QHash<QString, int>> m_portNumbers;
    std::vector<Pending> m_cables;
};

/// A switch's own port on the management network, which is an adapter like a host's.
[[nodiscard]] inline bool isManagementPort(const QString& name)
{
    return name == u"eth0" || name.startsWith(u"mgmt", Qt::CaseInsensitive) || name.startsWith(u"Management");
}

} // namespace rackwright
