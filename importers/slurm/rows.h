#pragma once

#include "importers/slurm/columns.h"

#include <cstdint>

namespace rackwright {

/// Slurm cuts a value at its column's width and leaves no sign of that, so a value that fills it may be cut.
enum class CellFill : std::uint8_t {
    Partly,
    ToTheBlank, // that parts it from its neighbour
    Wholly,
};

struct ListingCell {
    QString text;
    CellFill fill = CellFill::Partly;
};

/// Tells the cells of a row apart. They may touch, be blank, or hold the very character that parts them.
class RowSplitter {
public:
    enum class States : std::uint8_t { Known, Any };

    explicit RowSplitter(ListingHeading heading);

    [[nodiscard]] const ListingHeading& heading() const { return m_heading; }
    /// One cell for each column; none if the line does not fit them, or fits in ways that differ in meaning.
    [[nodiscard]] std::vector<ListingCell> split(const QString& line, States states) const;

    enum class Content : std::uint8_t { Word, Text, NodeState, JobState, Count, Time, Hosts };

    /// What a column's cells are like.
    struct Rule {
        Content content = Content::Word;
        bool spans = false;      // it may hold what parts the cells
        bool mayBeBlank = false; // between blanks, where that leaves no trace
        bool matters = false;    // it is read, and not only shown
    };

private:
    ListingHeading m_heading;
    std::vector<Rule> m_rules;
};

} // namespace rackwright
