#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <optional>
#include <vector>

/// The heading of a table that sinfo or squeue printed, and what it tells of the rows below.
namespace rackwright {

/// Positions count in the heading's line.
struct ListingColumn {
    QString name;
    qsizetype start = 0; // of the name as it is printed
    qsizetype end = 0;
    qsizetype roomStart = 0; // of a cell that fills the column, if that is aligned to the right
    qsizetype roomEnd = 0;   // likewise, if it is aligned to the left
};

struct ListingHeading {
    std::vector<ListingColumn> columns;
    QString marks;             // the characters that part the cells, with a blank if blanks do
    QRegularExpression breaks; // matches between cells
    bool isPadded = false;     // some columns have a width
    bool startsWithMark = false;

    /// Empty unless the line names one of the columns that these commands' listings are known by.
    [[nodiscard]] static std::optional<ListingHeading> parse(const QString& line);

    /// The first of that name; -1 if there is none.
    [[nodiscard]] int indexOf(QStringView name) const;
    [[nodiscard]] bool has(QStringView name) const { return indexOf(name) >= 0; }
    [[nodiscard]] bool listsJobs() const { return has(u"JOBID"); }
    [[nodiscard]] bool usesOnlyBlanks() const { return marks == u" "; }
    /// The column that names nodes, and the one with the fullest state; -1 if there is none.
    [[nodiscard]] int nodesColumn() const;
    [[nodiscard]] int stateColumn() const;
    [[nodiscard]] QString names() const;
};

} // namespace rackwright
