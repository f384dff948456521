#include "importers/infiniband/netq.h"

#include "core/base/names.h"
#include "core/base/tr.h"
#include "importers/infiniband/cablingbuilder.h"
#include "importers/reading/jsonrecord.h"

namespace rackwright {
namespace {

constexpr SourceKind netQKind{u"netq", "NetQ", traitsOf(Trait::Service)};

class NetQReader {
public:
    explicit NetQReader(const ImportContext& context)
        : m_builder(context)
    {
    }

    void read(const cloud::JsonRecord& graph)
    {
        m_devices.clear(); // an id means something else in the next graph
        for (const cloud::JsonRecord& group : graph[u"nodes"].items()) {
            for (const cloud::JsonRecord& device :
                 group[u"compounded_nodes"].exists() ? group[u"compounded_nodes"].items() : std::vector{group}) {
                readDevice(device);
            }
        }
        for (const cloud::JsonRecord& link : graph[u"links"].items()) {
            readLink(link);
        }
    }

    Result<Fragment> finish()
    {
        if (m_builder.topology().nodes.empty() && m_builder.topology().switches.empty()) {
            m_builder.report(Severity::Error, u"no-hosts"_s, Tr::say("the graph has no devices; check the premises"));
        }
        return m_cabling.finish(&netQKind);
    }

private:
    void readDevice(const cloud::JsonRecord& device)
    {
        const QString name = device[u"name"].text();
        if (name.isEmpty() || device[u"node_type"].text() == u"tier") {
            return;
        }
        const bool isSwitch = device[u"tier"].text().toInt() > 0 || device[u"device_type"].text() == u"switch";
        const CableEnd end =
            isSwitch ? CableEnd{DeviceRole::Switch, m_switchNames.claim(name)} : CableEnd{DeviceRole::Host, name};
        m_devices.insert(device[u"id"].text(), end);
        m_cabling.mention(end);
    }

    void readLink(const cloud::JsonRecord& link)
    {
        const QString id = link[u"id"].text();
        const std::vector<cloud::JsonRecord> cables = link[u"compounded_links"].items();
        if (cables.empty()) {
            connect(link[u"src"].exists() ? link[u"src"].text() : id.section(u"-*-"_s, 0, 0), {},
                    link[u"target"].exists() ? link[u"target"].text() : id.section(u"-*-"_s, 1), {});
        }
        for (const cloud::JsonRecord& cable : cables) {
            std::vector<cloud::JsonRecord> ends = cable[u"interfaces"].items();
            ends.resize(2);
            connect(ends[0][u"node"].text(), ends[0][u"interface"].text(), ends[1][u"node"].text(),
                    ends[1][u"interface"].text());
        }
    }

    void connect(const QString& fromId, const QString& fromPort, const QString& toId, const QString& toPort)
    {
        if (!m_devices.contains(fromId) || !m_devices.contains(toId)) {
            m_builder.report(Severity::Warning, u"unknown-device"_s,
                             Tr::say(R"(a link from "%1" to "%2" is left out, as the graph lacks one of them)")
                                 .arg(excerpt(fromId), excerpt(toId)));
            return;
        }
        const auto endOf = [this](const QString& id, const QString& port) {
            CableEnd end = m_devices.value(id);
            end.portName = port;
            // A switch's own management port carries no traffic of jobs.
            end.role = end.role == DeviceRole::Switch && isManagementPort(port) ? DeviceRole::Other : end.role;
            return end;
        };
        m_cabling.connect(endOf(fromId, fromPort), endOf(toId, toPort));
    }

    FragmentBuilder m_builder;
    CablingBuilder m_cabling{m_builder};
    QHash<QString, CableEnd> m_devices;
    UniqueNames m_switchNames;
};

} // namespace

Result<Fragment> readNetQGraphs(const QByteArrayList& replies, const ImportContext& context)
{
    NetQReader reader(context);
    for (const QByteArray& reply : replies) {
        const Result<std::vector<cloud::JsonRecord>> documents = cloud::parseRecords(reply, context.name);
        if (!documents.value) {
            return {std::nullopt, documents.findings};
        }
        for (const cloud::JsonRecord& document : *documents.value) {
            for (const cloud::JsonRecord& graph : document.isList() ? document.items() : std::vector{document}) {
                reader.read(graph);
            }
        }
    }
    return reader.finish();
}

extern const Importer netQImporter{
    u"netq",
    &netQKind,
    Medium::Terminal,
    [](QByteArrayView text) { return cloud::isJsonWith(text, {"\"compounded_nodes\"", "\"compounded_links\""}); },
    [](QByteArrayView text, const ImportContext& context) { return readNetQGraphs({text.toByteArray()}, context); },
};

} // namespace rackwright
