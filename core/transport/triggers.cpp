#include "core/transport/triggers.h"

#include <QDateTime>
#include <QFileInfo>

#include <utility>

namespace rackwright {

void Coalescer::trigger(Clock::time_point now)
{
    m_first = m_count++ == 0 ? now : m_first;
    m_last = now;
}

bool Coalescer::isDue(Clock::time_point now) const
{
    return m_count > 0 && (now - m_last >= m_quiet || now - m_first >= m_longestWait);
}

int Coalescer::take()
{
    return std::exchange(m_count, 0);
}

FileStamps::FileStamps(QStringList paths)
    : m_paths(std::move(paths))
{
    std::ignore = haveChanged();
}

bool FileStamps::haveChanged()
{
    std::vector<qint64> stamps;
    for (const QString& path : std::as_const(m_paths)) {
        const QFileInfo file(path);
        stamps.insert(stamps.end(), {file.size(), file.lastModified().toMSecsSinceEpoch(),
                                     file.metadataChangeTime().toMSecsSinceEpoch()});
    }
    return std::exchange(m_stamps, stamps) != stamps;
}

} // namespace rackwright
