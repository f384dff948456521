#include "importers/slurm/cutdomains.h"

#include "core/base/tr.h"
#include "importers/reading/placeholders.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

/// Where there are sub-domains, Topograph names those. Only OCI has them, as its fabric's id followed by a rack.
QString domainInComment(const QString& name)
{
    constexpr int lastPartOfId = 4;
    return name.startsWith(u"ocid1.computegpumemoryfabric.") ? name.section(u'.', 0, lastPartOfId) : name;
}

} // namespace

CutDomains::CutDomains(QByteArrayView text)
{
    static const QRegularExpression commented(
        uR"(^[ \t]*# *(?:NVLink domain |([^\s=]+)=)(\S+)[ \t]*\n\s*BlockName=(\S+)[ \t]+Nodes=)"_s,
        QRegularExpression::MultilineOption);
    if (!text.contains("BlockName=")) {
        return;
    }
    QSet<QString> domains;
    for (const QRegularExpressionMatch& match : commented.globalMatch(QString::fromUtf8(text))) {
        const QString block = match.captured(3);
        if ((match.captured(1).isEmpty() || match.captured(1) == block) && !standsForNoId(match.captured(2))) {
            m_commentOfBlock.insert(block, match.captured(2));
            domains.insert(domainInComment(match.captured(2)));
        }
    }
    if (domains.size() == m_commentOfBlock.size()) {
        m_commentOfBlock.clear();
    }
}

void CutDomains::join(FragmentBuilder& builder) const
{
    if (isEmpty()) {
        return;
    }
    Topology& topology = builder.topology();
    const Table<DomainId, Domain> blocks = std::exchange(topology.domains, {});
    for (Node& node : topology.nodes) {
        if (node.domain) {
            const QString name = m_commentOfBlock.value(blocks[node.domain].name, blocks[node.domain].name);
            const QString domain = domainInComment(name);
            node.domain = builder.domain(domain);
            node.subDomain = domain == name ? QString() : name;
        }
    }
    topology.domainsAreBlocks = false;
}

} // namespace rackwright
