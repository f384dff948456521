#pragma once

#include "core/base/hostlist.h"
#include "core/base/yaml.h"
#include "core/slurm/release.h"

#include <span>

namespace rackwright {

/// Reads fields with slurmctld's conversions, and notes each that it would refuse.
class YamlFields {
public:
    YamlFields(QString file, Release release, Findings& advice, HostListStyle style)
        : m_file(std::move(file))
        , m_guessesTypes(release < Release::Slurm2605)
        , m_advice(advice)
        , m_style(style)
    {
    }

    /// Empty if the key is absent or its value is no scalar.
    [[nodiscard]] std::optional<QString> text(const yaml::Value& map, QStringView key);
    [[nodiscard]] bool flag(const yaml::Value& map, QStringView key);
    [[nodiscard]] int number(const yaml::Value& value, QStringView key);
    /// With duplicates, in written order. A faulty list is reported with this severity.
    [[nodiscard]] std::optional<QStringList> hosts(const yaml::Value& map, QStringView key,
                                                   Severity ifFaulty = Severity::Error);
    /// A lone value counts as a list of one.
    [[nodiscard]] std::span<const yaml::Value> items(const yaml::Value* value, QStringView key);
    /// The items that are mappings; any other is a fault.
    [[nodiscard]] std::vector<const yaml::Value*> records(const yaml::Value* value, QStringView key);
    void checkOtherKeys(const yaml::Value& map, const QStringList& known);

    void report(Severity severity, const yaml::Value& at, const QString& code, const Message& message);
    [[nodiscard]] const QString& file() const { return m_file; }
    [[nodiscard]] const Findings& findings() const { return m_findings; }

private:
    void warnOfType(const yaml::Value& value, QStringView key, const QString& wanted);

    QString m_file;
    bool m_guessesTypes; // before 26.05, a scalar has the type that it looks like, even in quotes, and a mismatch is
                         // logged
    Findings& m_advice;
    HostListStyle m_style;
    Findings m_findings;
    int m_namesLeft = maxHostNames;
};

} // namespace rackwright
