#pragma once

#include "core/base/finding.h"
#include "importers/reading/table.h"
#include <QHash>
#include <QMap>

namespace rackwright::sim {

/// A table's cells by their heading, with a count of the rows that cannot be used.
class Rows {
public:
    /// `columns` are heading keys.
    Rows(QString file, QStringList columns, std::vector<CsvRow> rows);

    /// The first heading that has one of each group of keys, which stand between bars.
    [[nodiscard]] static std::optional<Rows> under(QByteArrayView text, const QString& file, const QStringList& groups);

    /// To the next row; false after the last.
    [[nodiscard]] bool next();
    /// Of the first of these keys that the table has.
    [[nodiscard]] QString text(const QString& keys) const;
    [[nodiscard]] bool has(const QString& keys) const { return columnOf(keys) >= 0; }
    /// Empty unless the cell is a whole number from 0 to `largest`; an empty cell is `absent`.
    [[nodiscard]] std::optional<qint64> number(const QString& keys, qint64 largest,
                                               std::optional<qint64> absent = {}) const;
    /// The same, but a fraction is rounded.
    [[nodiscard]] std::optional<qint64> seconds(const QString& keys, qint64 largest,
                                                std::optional<qint64> absent = {}) const;

    void skip(const QString& cause);
    /// A warning for each cause, with its rows' count and lines; and an error if `usedCount` is 0.
    [[nodiscard]] Findings findings(std::size_t usedCount) const;

private:
    [[nodiscard]] qsizetype columnOf(const QString& keys) const;

    /// Negative if it is no number.
    [[nodiscard]] double valueOf(const QString& keys) const;

    bool m_hasDecimalComma = false; // as in files with semicolons
    QString m_file;
    QStringList m_columns;
    std::vector<CsvRow> m_rows;
    int m_row = -1;
    mutable QHash<QString, qsizetype> m_columnOfKeys;
    QMap<QString, QList<int>> m_skipped;
};

} // namespace rackwright::sim
