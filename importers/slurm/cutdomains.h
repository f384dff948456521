#pragma once

#include "importers/reading/fragmentbuilder.h"

namespace rackwright {

/// Topograph and our own export cut an NVLink domain into blocks of the base size, and name it in a comment above each.
class CutDomains {
public:
    /// Of a topology.conf.
    explicit CutDomains(QByteArrayView text);

    /// Whether no domain has more than one block, so that the blocks are the domains.
    [[nodiscard]] bool isEmpty() const { return m_commentOfBlock.isEmpty(); }
    /// Replaces the domains that were made of its blocks.
    void join(FragmentBuilder& builder) const;

private:
    QHash<QString, QString> m_commentOfBlock;
};

} // namespace rackwright
