#pragma once

#include "core/model/jobrequest.h"

#include <QWidget>

class QFormLayout;

namespace rackwright {

/// A job's options as fields. Options that it has no field for are kept as they are.
class JobForm : public QWidget {
    Q_OBJECT

public:
    explicit JobForm(const QStringList& partitions);

    /// Without a request, the fields are disabled.
    void present(const std::optional<JobRequest>& request);

Q_SIGNALS:
    void edited(const rackwright::JobRequest& request);

private:
    void addCount(QFormLayout& form, const QString& label, const QString& name, int JobRequest::* field);
    void addFlag(QFormLayout& form, const QString& label, bool JobRequest::* field);
    void addHosts(QFormLayout& form, const QString& label, QStringList JobRequest::* field);
    void addPartition(QFormLayout& form, const QStringList& partitions);
    template <typename Value>
    void change(Value JobRequest::* field, Value value);

    JobRequest m_request;
    std::vector<std::function<void()>> m_presenters;
    bool m_isPresenting = false;
};

} // namespace rackwright
