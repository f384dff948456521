#pragma once

#include "importers/reading/jsonfields.h"

namespace rackwright {

/// Reads a project's snapshots. A large one would take gigabytes as one parsed value, so its records are parsed one
/// at a time. Faults are thrown.
class SnapshotReader {
public:
    [[nodiscard]] static json::Value parsedPart(const json::Members& object, const char* key,
                                                std::string_view absent = "null");

    /// The list being read, for messages.
    [[nodiscard]] QString place() const
    {
        return u"%1[%2]"_s.arg(QString::fromLatin1(m_list), QString::number(m_position));
    }

protected:
    static constexpr int largestPort = 65'535;

    [[nodiscard]] static std::string_view partOf(const json::Members& object, const char* key, std::string_view absent);
    void each(const json::Value& object, const char* key, const std::function<void(const json::Value&)>& read);
    void each(const json::Members& object, const char* key, const std::function<void(const json::Value&)>& read);
    [[nodiscard]] static QDateTime timeOf(const json::Value& record);
    [[nodiscard]] NodeList nodeList(const json::Value& record, const char* key) const;
    [[nodiscard]] static QStringList texts(const json::Value& record, const char* key);
    [[nodiscard]] static Resources resources(const json::Value& list);
    [[nodiscard]] SourceId sourceOf(const json::Value& record) const;
    [[nodiscard]] Topology readSnapshot(std::string_view text);

    template <typename IdType, typename Item>
    static IdType reference(const json::Value& record, const char* key, const Table<IdType, Item>& table)
    {
        return record.contains(key) ? IdType(json::number(record.at(key), table.size() - 1)) : IdType();
    }

    void setPlace(const char* list, int position)
    {
        m_list = list;
        m_position = position;
    }

    /// The one being read, or referred to.
    [[nodiscard]] Topology& topology() { return m_topology; }
    [[nodiscard]] const Topology& topology() const { return m_topology; }

private:
    static constexpr int tallestRack = 100;

    [[nodiscard]] static quint64 guid(const json::Value& record);
    [[nodiscard]] Origin origin(const json::Value& record, const char* key = "origin") const;
    [[nodiscard]] static qint64 amount(const json::Value& value);
    [[nodiscard]] std::shared_ptr<const KubeNode> kubeNode(const json::Value& node) const;
    void readKubernetes(const json::Members& snapshot);
    [[nodiscard]] static QMap<QString, QString> labels(const json::Value& record, const char* name = "labels");
    void readSlurm(const json::Value& record);
    void readPlaces(const json::Members& snapshot);
    void readFabric(const json::Members& snapshot);
    void readPlansAndNames(const json::Members& snapshot);
    [[noreturn]] static void rejectCable();
    static int takeIndex(std::string_view& rest, int count);
    [[nodiscard]] Port takePort(std::string_view& rest) const;
    [[nodiscard]] Cable cable(std::string_view rest) const;

    Topology m_topology;
    const char* m_list = "snapshot";
    int m_position = 0;
};

} // namespace rackwright
