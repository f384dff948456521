#pragma once

#include <QtGlobal>

#include <csignal>
#include <sys/resource.h>
#include <tuple>

namespace rackwright::test {

/// While it lives, no file can grow past this size, as on a disk with that much room.
class NearlyFullDisk {
public:
    explicit NearlyFullDisk(rlim_t room)
    {
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit small{room, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~NearlyFullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }
    Q_DISABLE_COPY_MOVE(NearlyFullDisk)

private:
    rlimit m_usual{};
};

} // namespace rackwright::test
