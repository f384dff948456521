#pragma once

#include "importers/reading/fragmentbuilder.h"

namespace rackwright {

/// Collects what node lines say in NodeHostname=, NodeAddr= and Topology=, which bears on other sources too.
class NodeDetails {
public:
    explicit NodeDetails(FragmentBuilder& builder)
        : m_builder(builder)
    {
    }

    /// The host list names each node's host, or gives its address, in the same order.
    void addHosts(const NodeList& nodes, const QString& hostList);
    void addPlaces(const NodeList& nodes, const QString& places);
    /// Puts it all into the fragment, once that has its nodes.
    void finish();

private:
    FragmentBuilder& m_builder;
    QMap<QString, QString> m_nodeOfHost; // empty where several nodes share a host
    QMap<QString, NodeList> m_nodesOfPlaces;
};

} // namespace rackwright
